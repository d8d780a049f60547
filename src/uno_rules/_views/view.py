"""The game as one player sees it."""

from typing import Any, final

import attrs

from uno_rules._engine import legality, refusals, seating, step
from uno_rules._state.position import Facts
from uno_rules._state.state import State, draw_back, position_of
from uno_rules._state.table import Table, wrap
from uno_rules._values.actions import Action, HostAction, Play
from uno_rules._values.cards import Card, Cards, as_card
from uno_rules._values.deck import not_in_deck
from uno_rules._values.errors import Reason, Refusal, UnoError
from uno_rules._values.terms import DRAWN
from uno_rules._values.wording import brief
from uno_rules._views.redaction import redacted_log
from uno_rules._views.typed_plays import read_play


@attrs.define(kw_only=True, unsafe_hash=True, repr=False, weakref_slot=False)
class Sight(Facts):
    """The public facts, and what one player sees of the cards."""

    player: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    draw_size: int
    backs: tuple[Cards, ...] | None
    draw_back: Card | None


@final
class View(Table[Sight]):
    """All that one player may know, and so all that is safe to send them.

    Like a `State` it is immutable, hashable, comparable by value and picklable, but it holds no other
    hand, no draw pile and no seed, and its `events` are redacted. `print(view)` shows the table.
    Get one from `view_for`.
    """

    __slots__ = ()

    @property
    def player(self) -> int | None:
        """The seat that sees this, or `None` for a spectator."""
        return self._facts.player

    @property
    def hand(self) -> tuple[Card, ...]:
        """One's own cards, in the order received."""
        return self._facts.hand

    @property
    def drawn(self) -> Card | None:
        """The card that one has just drawn and is deciding about, or `None`."""
        sight = self._facts
        return sight.hand[-1] if sight.phase is DRAWN and sight.turn == sight.player else None

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What `legal_actions` gives for this player. A spectator has none."""
        sight = self._facts
        if not self._listed and sight.player is not None:
            self._listed = legality.actions_of(sight, sight.player, sight.hand)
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
        """The other faces of each seat's cards, and `()` for one's own. `None` with a one-sided deck."""
        return self._facts.backs

    @property
    def draw_back(self) -> Card | None:
        """The back of the next card to be drawn. `None` with a one-sided deck or an empty pile."""
        return self._facts.draw_back

    def is_bluff(self, card: Card | str) -> bool:
        """Whether playing this card now would be a bluff: a draw wild, while holding the colour.

        Raises:
            UnoError: The deck has no such card.
        """
        card, sight = as_card(card), self._facts
        if card not in sight.book.faces:
            raise UnoError(not_in_deck(card, sight.book.faces))
        return legality.is_bluff(sight, sight.hand, card)

    def why_unplayable(self, card: Card | str) -> Refusal | None:
        """Why there is no way to play this card now, or `None` if there is. Use it to grey out a card.

        Examples:
            >>> state = uno.from_position(hands=[["B3", "W"], ["Y4"]], discard_pile=["R5"])
            >>> print(uno.view_for(state, 0).why_unplayable("blue 3"))
            blue 3 does not match red 5: play a red card, a 5 or a wild
        """
        card, sight = as_card(card), self._facts
        if sight.player is None:
            return _not_your_seat(None)
        return refusals.card_refusal(sight, sight.player, sight.hand, card)

    def parse_play(self, text: str) -> Play:
        """Read a typed play: a card, then any colour, any player to swap with, and "uno".

        It is not checked for legality, which `apply` does.

        Raises:
            ParseError: A part is no card of this deck, colour or player.
            UnoError: This is a spectator's view.

        Examples:
            >>> view = uno.view_for(uno.new_game(["Ada", "Bo"], rules=uno.PARTY), 0)
            >>> view.parse_play("+4 Blue uno"), view.parse_play("red 7 bo")
            (Play(0, 'wild draw four', color='blue', uno=True), Play(0, 'red 7', target=1))
        """
        if self.player is None:
            raise UnoError(_not_your_seat(None).message)
        return read_play(text, self.player, self.rules, self.seat_of)

    def __str__(self) -> str:
        if self.player is None:
            return super().__str__()
        return f"{super().__str__()}\nYour hand: {', '.join(map(str, self.hand)) or 'empty'}"

    def _title(self) -> str:
        return "View of a spectator" if self.player is None else f"View of seat {self.player}"


def view_for(state: State, player: int | None) -> View:
    """What one seat may know, or with `None`, what a spectator may.

    Raises:
        UnoError: `player` is no seat of this game.

    Examples:
        >>> state = uno.from_position(hands=[["B3", "W"], ["Y4"]], discard_pile=["R5"], names=["Ada", "Bo"])
        >>> print(uno.view_for(state, 0))
        Round 1: red 5 on top, 104 to draw, play goes left
        > 0 Ada: 2 cards, 0 points
          1 Bo: 1 card, 0 points
        Your hand: blue 3, wild
    """
    game = position_of(state)
    if player is not None and (type(player) is not int or not 0 <= player < len(game.hands)):
        player = step.seat_in(game, player)
    sight = object.__new__(Sight)
    game.copy_facts_to(sight)
    sight.log = redacted_log(game, player)
    sight.player = player
    sight.hand = () if player is None else game.hands[player]
    sight.hand_sizes = tuple(map(len, game.hands))
    sight.draw_size = len(game.draw_pile)
    sight.backs = sight.draw_back = None
    if game.backs:
        sight.backs = tuple(
            [() if seat == player else backs for seat, backs in enumerate(game.backs.hands)]
        )
        sight.draw_back = draw_back(game)
    return wrap(View, sight)


def why_illegal(state_or_view: State | View, action: Action | HostAction) -> Refusal | None:
    """Why `apply` would refuse an action, or `None` exactly when it would accept it.

    A view gives the same answers as its state for its own player, and refuses any other's `Action`.

    Raises:
        UnoError: An argument is of the wrong type.

    Examples:
        >>> state = uno.from_position(hands=[["R1"], ["Y4"]], discard_pile=["R5"])
        >>> uno.why_illegal(state, uno.Pass(0)).reason
        <Reason.MUST_DRAW_FIRST: 'must_draw_first'>
    """
    step.check_is_action(action)
    if isinstance(state_or_view, State):
        return step.refusal_in(position_of(state_or_view), action)
    if not isinstance(state_or_view, View):
        raise UnoError(f"expected a State or a View, not {brief(state_or_view)}")
    return _refusal_in(state_or_view._facts, action)


def _refusal_in(sight: Sight, action: Any) -> Refusal | None:
    if not isinstance(action, Action):
        return seating.refusal_of(sight, sight.draw_size, action)
    if action.player != sight.player:
        return _not_your_seat(sight.player)
    if legality.is_legal(sight, sight.hand, action):
        return None
    return refusals.explain(sight, sight.hand, action)


def _not_your_seat(player: int | None) -> Refusal:
    who = (
        "a spectator cannot act: join the game"
        if player is None
        else f"you can act only for seat {player}"
    )
    return Refusal(Reason.NOT_YOUR_SEAT, who)
