"""The game as one player sees it."""

from collections.abc import Iterator
from typing import final

from uno_rules._base.errors import UnoError, worded
from uno_rules._cards.cards import Card, Cards, as_card
from uno_rules._commands import labels
from uno_rules._commands.parsing import read_command, read_play
from uno_rules._custom.base import described
from uno_rules._decks.deck import not_in_deck
from uno_rules._engine import step
from uno_rules._engine.legality import hand_rules, listing, refusing
from uno_rules._messages.actions import Action, Play
from uno_rules._messages.host_actions import HostAction
from uno_rules._messages.refusals import Refusal, as_refusal
from uno_rules._messages.values import Phase
from uno_rules._state.position import Position
from uno_rules._state.snapshot import Snapshot
from uno_rules._state.state import State, draw_back, not_a_state
from uno_rules._state.view_facts import ViewFacts
from uno_rules._text.catalogue import table
from uno_rules._text.catalogue.lists import paragraph, series
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text
from uno_rules._views import prompts
from uno_rules._views.frame import Frame
from uno_rules._views.frame_building import frames_of
from uno_rules._views.menu import Menu
from uno_rules._views.menu_building import menu_of
from uno_rules._views.redaction import redacted, viewer_at
from uno_rules._views.screen import Screen

_new = object.__new__


@final
class View(Snapshot[ViewFacts]):
    """Everything that one player may know about a game, so it is safe to send to that player.

    Get a view from `view_for`. Like a `State`, it is immutable, and can be hashed, compared and
    pickled. It contains no hidden hand, no draw pile and no seed, and secrets are removed from its
    `events`. `print(view)` shows the table.

    The main fields are below. Each is a property with a description of its own.

    - This player: `player` is their seat, `hand` has their cards, and `legal_actions` lists what
      they may do now.
    - The table: `top` is the top discard, `color` is the colour to match, and `direction` is 1 or
      -1. `hand_sizes` and `draw_size` count the cards.
    - What happens next: `turn` is the seat that the game waits for, and `phase` is the kind of
      decision. `penalty` is what that seat owes. `exposed` is the seat that can be caught for not
      calling UNO.
    - Players: `names` and `scores` have one entry for each seat. `in_game` and `in_round` list the
      seats that are still playing.
    - Results: `result` describes the round that has just ended. When `is_over` is true, see
      `winners` and `ranking`.
    - History: `events` reports what the last action did, and `step` counts the actions.
    - Rules: `rules`, and the `mods` that are active now.

    To build a frontend, use the methods `prompt`, `label`, `menu`, `screen` and `frames`.

    Examples:
        >>> state = uno.from_position(hands=[["B3", "R7"], ["Y4"]], discard_pile=["R5"])
        >>> view = uno.view_for(state, 0)
        >>> view.hand, view.hand_sizes
        ((Card('blue', '3'), Card('red', '7')), (2, 1))
        >>> [view.label(action) for action in view.legal_actions]
        ['play red 7, call UNO', 'play red 7', 'draw 1']
    """

    __slots__ = ()

    @property
    def player(self) -> int | None:
        """The seat that this view belongs to, or `None` for a spectator."""
        return self._facts.viewer.player

    @property
    def hand(self) -> tuple[Card, ...]:
        """This player's cards, in the order in which they were received."""
        return self._facts.hand

    @property
    def visible_hands(self) -> tuple[tuple[Card, ...] | None, ...]:
        """Each seat's cards, with `None` for each hand that this player cannot see.

        Without `open_hands`, a player sees only their own hand. The hands that are shown to
        everyone at the end of a round are in `result`.
        """
        own = (self.hand if seat == self.player else None for seat in range(len(self.names)))
        return self._facts.open_hands or tuple(own)

    @property
    def drawn(self) -> Card | None:
        """The card that this player has just drawn and may now play or keep, or `None`."""
        return self.hand[-1] if self.phase is Phase.DRAWN and self.turn == self.player else None

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """Every action that this player may take now. A spectator has none."""
        if not self._listed and self.player is not None:
            self._listed = listing.actions_of(self._facts, self.player, self.hand)
        return self._listed

    @property
    def draw_size(self) -> int:
        """How many cards the draw pile has."""
        return self._facts.draw_size

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._facts.hand_sizes

    @property
    def backs(self) -> tuple[tuple[Card, ...], ...] | None:
        """The other faces of each seat's cards, or `None` with a one-sided deck.

        The entry for this player's own seat is `()`.
        """
        return self._facts.backs

    @property
    def draw_back(self) -> Card | None:
        """The back of the next card to be drawn. `None` with a one-sided deck or an empty pile."""
        return self._facts.draw_back

    def is_bluff(self, card: Card | str) -> bool:
        """Whether playing this card now would be a bluff.

        A bluff is a wild draw card that is played while the player holds the current colour.

        Raises:
            UnoError: The deck has no such card.
        """
        card, in_play = as_card(card), self._public.tables.traits
        if card not in in_play:
            raise worded(UnoError, not_in_deck(card, in_play))
        return hand_rules.is_bluff(self._public, self.hand, card)

    def why_unplayable(self, card: Card | str) -> Refusal | None:
        """Why there is no way to play this card now, or `None` if there is. Use it to grey out a card.

        Examples:
            >>> state = uno.from_position(hands=[["B3", "W"], ["Y4"]], discard_pile=["R5"])
            >>> print(uno.view_for(state, 0).why_unplayable("blue 3"))
            blue 3 does not match red 5: play a red card, a 5 or a wild
        """
        card = as_card(card)
        if self.player is None:
            return as_refusal(refusing.not_your_seat(None))
        return as_refusal(refusing.card_objection(self._facts, self.player, self.hand, card))

    def prompt(self, *, language: str | Language = "en") -> str:
        """Sentences that tell this player what to do or who they are waiting for, and what is at stake.

        Examples:
            >>> state = uno.from_position(hands=[["B3", "W"], ["Y4"]], discard_pile=["R5"])
            >>> uno.view_for(state, 0).prompt()
            'It is your turn: play a card or draw 1.'
        """
        return paragraph(prompts.prompt(self._facts, self.legal_actions)).describe(
            language=language
        )

    def label(self, action: Action | HostAction, *, language: str | Language = "en") -> str:
        """The text for an action's button. Unlike `Action.describe`, it can use the table: "draw 4".

        Raises:
            UnoError: `action` is not an action, or it names a seat that does not exist.
        """
        step.check_is_action(action)
        if isinstance(action, HostAction):
            return action.describe(self.names, language=language)
        return labels.label(self._facts, action).describe(language=language)

    def screen(self, *, language: str | Language = "en") -> Screen:
        """The prompt, buttons, hand and events as text, which you can send to a client with `dumps`.

        Examples:
            >>> state = uno.from_position(hands=[["B3", "R7", "G1"], ["Y4"]], discard_pile=["R5"])
            >>> screen = uno.view_for(state, 0).screen()
            >>> [button.label for button in screen.buttons]
            ['play red 7', 'draw 1']
            >>> screen.hand[0].why_not
            'blue 3 does not match red 5: play a red card, a 5 or a wild'
        """
        actions, held = self.legal_actions, {}
        for card in dict.fromkeys(self.hand):
            refusal = self.why_unplayable(card)
            held[card] = Screen.HandCard(
                card,
                card.describe(language=language),
                self.rules.explain(card, language=language),
                refusal.describe(language=language) if refusal else None,
            )
        events = [(event, event.describe(self.names, language=language)) for event in self.events]
        return Screen(
            self.prompt(language=language),
            tuple(Screen.Button(each, self.label(each, language=language)) for each in actions),
            tuple(held[card] for card in self.hand),
            tuple(sentence for _, sentence in events),
            mods=tuple(described(mod).describe(language=language) for mod in self.mods),
            log=tuple(sentence for event, sentence in events if not event.routine),
        )

    def menu(
        self, *, language: str | Language = "en", calls_uno: bool = True, max_items: int = 25
    ) -> Menu:
        """The legal actions, offered one question at a time.

        The root has an item for each card that can be played or given, sorted by `Rules.sort_key`,
        and then one for each other action. A card then asks whether more cards follow, then for the
        colour, then for the player. A question with one answer is skipped, and that answer joins
        the label.

        A player's label has their hand size, and the label of a card that would be a bluff says so.
        A label that is too long is shortened in the middle. If two answers to a question would
        still read the same, all of its answers are numbered.

        Args:
            language: The language of the prompts and labels.
            calls_uno: Every legal action is exactly one leaf, but a play that may call UNO appears
                only once: with the call if this is true, and otherwise without it. If a mod forbids
                one of the two, the other appears.
            max_items: The most items that a menu may have, from 2 up.

        Raises:
            UnoError: The language is unknown, or another argument is not as described.

        Examples:
            >>> state = uno.from_position(hands=[["W", "R7", "G1"], ["Y4"]], discard_pile=["R5"])
            >>> menu = uno.view_for(state, 0).menu()
            >>> [item.label for item in menu.items]
            ['play red 7', 'play wild', 'draw 1']
            >>> wild = menu.items[1]
            >>> wild.prompt, wild.items[0].action
            ('Which colour do you name for wild?', Play(0, 'wild', color='red'))
        """
        return menu_of(self, language, calls_uno, max_items)

    def frames(self, before: "View | None") -> tuple[Frame, ...]:
        """One `Frame` for each of `events`: the cards that it moves, and the table after it.

        It uses only the two views, so it also works on a client that is sent views as JSON. A view
        with no events, such as one from `from_position`, has no frames.

        Args:
            before: The same seat's view one step earlier. For a seat that has just joined, pass a
                spectator's view. For a game's first view, pass `None`.

        Raises:
            UnoError: `before` is a view of another seat or step, or the events do not follow from it.

        Examples:
            >>> state = uno.from_position(hands=[["R7", "G1", "B3"], ["Y4"]], discard_pile=["R5"])
            >>> view = uno.view_for(uno.apply(state, uno.Play(0, "red 7")), 1)
            >>> frame = view.frames(uno.view_for(state, 1))[0]
            >>> frame.moves
            (Frame.Move(card=Card('red', '7'), source=0, to='discard_pile'),)
            >>> frame.hands
            ((None, None), (Card('yellow', '4'),))
        """
        return frames_of(self, before)

    def parse_play(self, text: str, *, language: str | Language = "en") -> Play:
        """Read one typed play: a card, followed by a colour, a player and "uno" where they apply.

        It accepts the same text as `parse_command`, but refuses sets and all other kinds of action.

        Raises:
            ParseError: Part of the text is not a card of this deck, a colour or a player, or the
                text is ambiguous.
            UnoError: This is a spectator's view.

        Examples:
            >>> view = uno.view_for(uno.new_game(["Ada", "Bo"], rules=uno.PARTY), 0)
            >>> view.parse_play("+4 Blue uno"), view.parse_play("red 7 bo")
            (Play(0, 'wild draw four', color='blue', uno=True), Play(0, 'red 7', target=1))
        """
        return read_play(text, self._facts, language)

    def parse_command(self, text: str, *, language: str | Language = "en") -> tuple[Action, ...]:
        """Read any action that this player has typed, in the given language or in English.

        It returns one action, or all the plays of a set. It does not check that they are legal,
        because `apply` does that.

        Raises:
            ParseError: The text is not a command, or is ambiguous. The error's `describe` method
                says what to type.
            UnoError: This is a spectator's view.

        Examples:
            >>> view = uno.view_for(uno.new_game(["Ada", "Bo"]), 0)
            >>> view.parse_command("wg!"), view.parse_command("catch @bo")
            ((Play(0, 'wild', color='green'),), (Catch(0, 1),))
            >>> view.parse_command("r7 b7 uno")
            (Play(0, 'red 7', more=True), Play(0, 'blue 7', uno=True))
        """
        return read_command(text, self._facts, language)

    def _lines(self) -> Iterator[Text]:
        yield from super()._lines()
        for seat, hand in enumerate(self.visible_hands):
            if hand and seat != self.player:
                yield table.OPEN_HAND(player=self.names[seat], cards=series(hand))
        for seat, backs in enumerate(self.backs or ()):
            if backs:
                yield table.BACKS(player=self.names[seat], cards=series(backs))
        if self.draw_back:
            yield table.DRAW_BACK(card=self.draw_back)
        if self.player is not None:
            yield table.HAND(cards=series(self.hand)) if self.hand else table.EMPTY_HAND

    def __reduce__(self) -> tuple[object, ...]:
        return as_view, (self._facts,)

    def _title(self) -> str:
        return "View of a spectator" if self.player is None else f"View of seat {self.player}"


def view_for(state: State, player: int | None) -> View:
    """The view of one seat: everything that its player may know. Pass `None` for a spectator.

    Raises:
        UnoError: `player` is not a seat in this game.

    Examples:
        >>> state = uno.from_position(hands=[["B3", "W"], ["Y4"]], discard_pile=["R5"], names=["Ada", "Bo"])
        >>> print(uno.view_for(state, 0))
        Round 1: red 5 on top, 104 to draw, play goes clockwise
        > 0 Ada: 2 cards, 0 points
          1 Bo: 1 card, 0 points
        Your hand: blue 3, wild
    """
    if type(state) is not State:
        raise not_a_state(state)
    game = state._facts
    public, hands = game.public, game.hands
    hand: Cards = ()
    listed: tuple[Action, ...] = ()
    if player is not None:
        if type(player) is not int or not 0 <= player < len(hands):
            player = step.checked_player(game, player)
        hand = hands[player]
        # The state remembers them too, so that `apply` only has to look one up.
        listed = state._listed = listing.actions_of(game, player, hand)
    viewer = viewer_at(public, player)
    sizes, log = tuple(map(len, hands)), redacted(game.log, viewer)
    facts = ViewFacts(public, viewer, hand, sizes, len(game.draw_pile), game.discard_pile, log)
    if game.backs or viewer.open_hands:
        _show_other_hands(facts, game)
    return as_view(facts, listed)


def as_view(facts: ViewFacts, listed: tuple[Action, ...] = ()) -> View:
    """Wrap the facts in a `View`. They must not change afterwards."""
    view = _new(View)
    view._facts, view._public, view._listed = facts, facts.public, listed
    return view


def _show_other_hands(facts: ViewFacts, game: Position) -> None:
    player, sees = facts.viewer.player, facts.viewer.sees
    if game.backs:
        backs = [() if seat == player else backs for seat, backs in enumerate(game.backs.hands)]
        facts.backs, facts.draw_back = tuple(backs), draw_back(game)
    if facts.viewer.open_hands:
        hands = [hand if seat in sees else None for seat, hand in enumerate(game.hands)]
        facts.open_hands = tuple(hands)
