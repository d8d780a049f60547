"""What the host, a custom effect or a mod can do to the table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import Any, Literal, final, get_args

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import SetupError, UnoError
from uno_rules._base.limits import (
    MAX_CARDS,
    MAX_NUMBER,
    MAX_OPTIONS,
    MAX_QUESTION_DEPTH,
    MAX_YIELDS,
)
from uno_rules._base.wording import as_identifier, brief, listed
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.colors import Color, as_color
from uno_rules._custom.base import described
from uno_rules._custom.mod import Mod, checked_mod
from uno_rules._messages.actions import as_call, as_seat
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.names import Namer, destination, namer, origin, player_name
from uno_rules._messages.values import Question, Signed, Words, as_announcement
from uno_rules._text.catalogue import actions as say
from uno_rules._text.catalogue import mods
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text


def _seat_or(value: Any, what: str, *words: str) -> Any:
    if not isinstance(value, str):
        return as_seat(value)
    if as_identifier(value) not in words:
        raise UnoError(
            f"{what} must be {listed(['a seat', *map(repr, words)], 'or')}, not {brief(value)}"
        )
    return as_identifier(value)


def _cards(cards: Iterable[Card | str], what: str) -> tuple[Card, ...]:
    ordered = sorted(cards, key=str) if isinstance(cards, Set) else cards
    return tuple(map(as_card, checks.ordered(ordered, what, MAX_CARDS, UnoError)))


@attrs.frozen(repr=False)
class HostAction:
    """The base class of the changes that players cannot make themselves.

    A host action is not an `Action`, and never appears in `legal_actions`. It is not a move either.
    Unless its description says otherwise, it does not change the turn, a penalty, a chance to jump
    in, or who can be caught. It never creates or destroys a card.

    Raises:
        UnoError: A seat, number, pile or card is not valid.
    """

    def describe(self, names: Sequence[str], *, language: str | Language = "en") -> str:
        """The action as a label for a menu or a log, given the table's `names`.

        Raises:
            UnoError: `names` has no name for a seat in the action.

        Examples:
            >>> uno.ForceDraw(1, 2).describe(["Ada", "Bo"])
            'make Bo draw 2 cards'
        """
        return self._text(namer(names)).describe(language=language)

    def _text(self, name: Namer) -> Text:
        raise UnoError("HostAction is only a base class: call describe on one of its subclasses")

    def __repr__(self) -> str:
        return as_call(self)


@final
@attrs.frozen(repr=False)
class Leave(HostAction):
    """Take a player out of the game. The seat number is never used again.

    Attributes:
        player: The seat that leaves.
    """

    player: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.LEAVE(player=name(self.player))


@final
@attrs.frozen(repr=False)
class Join(HostAction):
    """Give a new player the next unused seat.

    Attributes:
        name: A name that nobody in the game has.
        handicap: Their own hand size or UNO penalty.

    Raises:
        SetupError: The name is blank or longer than 100 characters.
    """

    name: str = attrs.field(converter=player_name)
    handicap: Handicap | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.handicap is not None:
            checks.instance(self.handicap, Handicap, "handicap", SetupError)

    def _text(self, name: Namer) -> Text:
        return say.JOIN(player=self.name)


@final
@attrs.frozen(init=False, repr=False)
class ForceDraw(HostAction):
    """Make a player in the round draw, with the usual reshuffles and hand limit.

    Attributes:
        player: The seat that draws.
        n: How many cards. With 0, the action does nothing.
        until: The player stops early after drawing any of these cards. The deck must have at least
            one of them.

    Examples:
        >>> uno.ForceDraw(1, 20, until=["red 1", "blue 1"])
        ForceDraw(1, 20, until=['red 1', 'blue 1'])
    """

    player: int
    n: int
    until: tuple[Card, ...] = attrs.field(default=(), kw_only=True)

    def __init__(self, player: int, n: int, *, until: Iterable[Card | str] = ()) -> None:
        checks.set_fields(
            self,
            player=as_seat(player),
            n=checks.whole_number(n, "n"),
            until=_cards(until, "until"),
        )

    def _text(self, name: Namer) -> Text:
        sentence = say.FORCE_DRAW_UNTIL if self.until else say.FORCE_DRAW
        return sentence(
            player=name(self.player), count=self.n, cards=one_of(dict.fromkeys(self.until))
        )


@final
@attrs.frozen(init=False, repr=False)
class MoveCard(HostAction):
    """Move one card without triggering its effect.

    It cannot move a player's last card or the top discard.

    If `source` has several copies, the first is moved: the first in a hand, the next to be drawn,
    or the highest under the top discard. The card goes to the end of a hand, on top of the draw
    pile, or just under the top discard.

    Attributes:
        card: The card.
        source: The seat or pile that has it.
        to: Where it goes. It must differ from `source`, unless both are the draw pile.
    """

    card: Card
    source: int | Literal["draw_pile", "discard_pile"]
    to: int | Literal["draw_pile", "discard_pile"]

    def __init__(
        self,
        card: Card | str,
        source: int | Literal["draw_pile", "discard_pile"],
        to: int | Literal["draw_pile", "discard_pile"],
    ) -> None:
        checks.set_fields(
            self,
            card=as_card(card),
            source=_seat_or(source, "source", "draw_pile", "discard_pile"),
            to=_seat_or(to, "to", "draw_pile", "discard_pile"),
        )

    def _text(self, name: Namer) -> Text:
        return say.MOVE(
            card=self.card, origin=origin(self.source, name), destination=destination(self.to, name)
        )


@final
@attrs.frozen(init=False, repr=False)
class ShowHand(HostAction):
    """Show a hand, or some of its cards, once. The cards appear in the `HandShown` event.

    Attributes:
        player: The seat whose cards are shown.
        to: The seat in the round that sees them, or `"all"`, which includes spectators.
        cards: The cards to show, which the player must hold. `None` shows the whole hand.
    """

    player: int
    to: int | Literal["all"]
    cards: tuple[Card, ...] | None = attrs.field(default=None, kw_only=True)

    def __init__(
        self, player: int, to: int | Literal["all"], *, cards: Iterable[Card | str] | None = None
    ) -> None:
        checks.set_fields(
            self,
            player=as_seat(player),
            to=_seat_or(to, "to", "all"),
            cards=None if cards is None else _cards(cards, "cards"),
        )

    def _text(self, name: Namer) -> Text:
        player, is_whole = name(self.player), self.cards is None
        if self.to == "all":
            return (say.SHOW_ALL if is_whole else say.SHOW_ALL_SOME)(player=player)
        if self.to == self.player:
            return say.SHOW_OWN(player=player)
        return (say.SHOW if is_whole else say.SHOW_SOME)(player=player, viewer=name(self.to))


@final
@attrs.frozen(repr=False)
class TradeHands(HostAction):
    """Make two players in the round swap hands, as after a 7 under `seven_zero`.

    It is refused in `Phase.DRAWN` and `Phase.MORE`, and while the current decision depends on
    either hand. A third player who can be caught can still be caught afterwards, unless
    `uno_after_swap` now exposes one of these two.

    Attributes:
        player: The seat that counts as having moved the hands.
        other: The other seat.
    """

    player: int = attrs.field(converter=as_seat)
    other: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.TRADE(player=name(self.player), other=name(self.other))


@final
@attrs.frozen(repr=False)
class SetPenalty(HostAction):
    """Make a player owe cards, replacing any waiting penalty.

    It is allowed in `Phase.TURN` and `Phase.PENALTY`. If the rules let players answer penalties,
    the penalty waits for the player's decision. Otherwise they draw at once. Play continues from
    that player. The penalty cannot be challenged.

    It keeps the `card` and `source` of the penalty that it replaces. If there was none, they are
    the top card and the previous player. If that card has no `DrawCards` effect and stacking is on,
    any draw card can be stacked on it.

    Attributes:
        player: A seat in the round.
        count: From 0 to 1,000. With 0, a waiting penalty ends and `player` has an ordinary turn. If
            no penalty is waiting, 0 does nothing.
    """

    player: int = attrs.field(converter=as_seat)
    count: int

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, count=checks.whole_number(self.count, "count", 0, MAX_CARDS))

    def _text(self, name: Namer) -> Text:
        sentence = say.SET_PENALTY if self.count else say.END_PENALTY
        return sentence(player=name(self.player), count=self.count)


@final
@attrs.frozen(repr=False)
class Announce(HostAction):
    """Tell all players something, in an `Announced` event. Allowed until the game is over.

    Attributes:
        text: Up to 200 characters. Everyone sees it, and it is not translated.
    """

    text: Words = attrs.field(converter=as_announcement)

    def _text(self, name: Namer) -> Text:
        return say.ANNOUNCE(text=self.text)


@final
@attrs.frozen(repr=False)
class AskForCard(HostAction):
    """Make a player choose one of their cards to give away. They must hold at least two.

    It is allowed in `Phase.TURN`, and while other questions or requests for a card are waiting.
    Players answer these in order, and then the interrupted turn begins again. It ends any chance to
    jump in.

    Attributes:
        player: The seat that has to `Give`.
        to: Another seat, or the discard pile.
    """

    player: int = attrs.field(converter=as_seat)
    to: int | Literal["discard_pile"]

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, to=_seat_or(self.to, "to", "discard_pile"))

    def _text(self, name: Namer) -> Text:
        return say.ASK(player=name(self.player), destination=destination(self.to, name))


@final
@attrs.frozen(repr=False)
class AdjustScore(HostAction):
    """Add points to the total of a player in the game, and to their partner's if still in the game.

    Attributes:
        player: The seat.
        points: A negative number takes points away. No total may become negative or reach the
            target score. The host's own action is refused if it would do that. From an effect, a
            mod or an outcome, the action adds as much as these limits allow.
    """

    player: int = attrs.field(converter=as_seat)
    points: Signed

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, points=checks.whole_number(self.points, "points", -MAX_NUMBER))

    def _text(self, name: Namer) -> Text:
        sentence = say.SUBTRACT if self.points < 0 else say.ADD
        return sentence(player=name(self.player), count=abs(self.points))


@final
@attrs.frozen(repr=False)
class EndGame(HostAction):
    """End the game now. An unfinished round is scored like a blocked round, and the best total wins."""

    def _text(self, name: Namer) -> Text:
        return say.END


@final
@attrs.frozen(repr=False)
class AddMod(HostAction):
    """Activate a mod, after the mods that are already active.

    It is allowed until the game is over. At most 100 mods can be active.

    Attributes:
        mod: The mod.
        for_game: Whether the mod lasts for the whole game. Otherwise it ends at the next deal.

    Raises:
        RulesError: `mod` is not a mod, a hook is misspelt, or a field could not be saved.
    """

    mod: Mod = attrs.field(converter=checked_mod)
    for_game: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        checks.flag(self.for_game, "for_game")

    def _text(self, name: Namer) -> Text:
        return (mods.ADD_FOR_GAME if self.for_game else mods.ADD)(rule=described(self.mod))


@final
@attrs.frozen(repr=False)
class RemoveMod(HostAction):
    """End the first active mod that equals `mod`. A mod from `rules.mods` returns at the next deal.

    Attributes:
        mod: The mod, with the field values that it now has in `state.mods`.
    """

    mod: Mod = attrs.field(converter=checked_mod)

    def _text(self, name: Namer) -> Text:
        return mods.REMOVE(rule=described(self.mod))


@final
@attrs.frozen(repr=False)
class SetTurn(HostAction):
    """Give a player an ordinary turn.

    It is allowed in `Phase.TURN` and `Phase.DRAWN`. While questions or requests for a card are
    waiting, it sets the turn that follows them. If the player already has that turn, nothing
    changes. A chance to jump in stays open.

    Attributes:
        player: A seat in the round.
    """

    player: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.SET_TURN(player=name(self.player))


@final
@attrs.frozen(init=False, repr=False)
class SetColor(HostAction):
    """Change the current colour. Cards with the top card's symbol still match.

    It is allowed in `Phase.TURN`, and while questions or requests for a card are waiting.

    Attributes:
        color: One of the table's `colors`.
    """

    color: Color

    def __init__(self, color: Color | str) -> None:
        checks.set_fields(self, color=as_color(color))

    def _text(self, name: Namer) -> Text:
        return say.SET_COLOR(color=self.color)


@final
@attrs.frozen(repr=False)
class ReversePlay(HostAction):
    """Reverse the direction of play during a round. The same player keeps the turn."""

    def _text(self, name: Namer) -> Text:
        return say.REVERSE


@final
@attrs.frozen(init=False, repr=False)
class AskToChoose(HostAction):
    """Make a player choose one of several texts. It waits in the same queue as `AskForCard`.

    Give `options` as a list of texts, or as a dict from each text to its *outcome*, which is a list
    of actions. The chosen outcome is applied straight after the `Chosen` event, as if the asker had
    yielded it then. Outcomes are secret. The question, the options and the answer are public.

    An outcome may hold any action that an effect may yield, including another question. Questions
    may be nested 3 deep, with 1,000 actions in all.

    Attributes:
        player: The seat that has to `Choose`.
        question: Up to 200 characters.
        options: From 1 to 16, of up to 100 characters each.
        advice: The option that bots and `default_action` choose. Without it, bots choose at random,
            and `default_action` takes the first option.
        outcomes: The actions for each option, in order, or `()` if there are none. A dict of
            options sets it.

    Raises:
        UnoError: A text is blank or too long, the options are not 1 to 16 distinct ones, the advice
            is not an option, or an outcome is not as described.

    Examples:
        >>> state = uno.from_position(hands=[["R1"], ["G2"]], discard_pile=["R5"])
        >>> options = {"sing": [], "draw four": [uno.ForceDraw(1, 4)]}
        >>> state = uno.apply(state, uno.AskToChoose(1, "Do you dare?", options, advice="sing"))
        >>> uno.legal_actions(state, 1)
        (Choose(1, 'sing'), Choose(1, 'draw four'))
        >>> uno.apply(state, uno.Choose(1, "draw four")).hand_sizes
        (1, 5)
    """

    player: int
    question: Words
    options: tuple[Words, ...]
    advice: Words | None = attrs.field(default=None, kw_only=True)
    outcomes: tuple[tuple[HostAction, ...], ...] = attrs.field(default=(), kw_only=True)

    def __init__(
        self,
        player: int,
        question: str,
        options: Iterable[str] | Mapping[str, Iterable[HostAction]],
        *,
        advice: str | None = None,
        outcomes: Iterable[Iterable[HostAction]] = (),
    ) -> None:
        if isinstance(options, Mapping):
            if outcomes:
                raise UnoError("a dict of options has its own outcomes: leave out outcomes=")
            outcomes = list(options.values())
            options = list(options)
        texts = checks.ordered(options, "options", MAX_OPTIONS, UnoError)
        asked = Question(question, texts, advice=advice)
        checks.set_fields(
            self,
            player=as_seat(player),
            question=asked.text,
            options=asked.options,
            advice=asked.advice,
            outcomes=_checked_outcomes(outcomes, asked.options),
        )

    def _text(self, name: Namer) -> Text:
        return say.ASK_TO_CHOOSE(player=name(self.player), question=self.question)


@final
@attrs.frozen(repr=False)
class TimeOut(HostAction):
    """Report that a player ran out of time. Only the host may apply it, until the game is over.

    It adds the event `TimedOut` and changes nothing else. So the time-out is in the record, and
    mods can react to it.

    Attributes:
        player: A seat in the game.
    """

    player: int = attrs.field(converter=as_seat)

    def _text(self, name: Namer) -> Text:
        return say.TIME_OUT(player=name(self.player))


AnyHostAction = (
    (Leave | Join | ForceDraw | MoveCard | ShowHand | AskForCard | AdjustScore | EndGame)
    | (AddMod | RemoveMod | SetTurn | SetColor | ReversePlay | AskToChoose)
    | (TimeOut | Announce | SetPenalty | TradeHands)
)
HOST_ACTION_TYPES: tuple[type[HostAction], ...] = get_args(AnyHostAction)
YIELDABLE = tuple(kind for kind in HOST_ACTION_TYPES if kind not in (Join, Leave, EndGame, TimeOut))
"""What an effect or a mod may yield, and an outcome may hold."""


def with_outcomes(actions: Iterable[object], depth: int = 0) -> Iterator[tuple[object, int]]:
    """Each action and every action in its outcomes, each with the number of questions that contain it."""
    for action in actions:
        yield action, depth
        for outcome in action.outcomes if isinstance(action, AskToChoose) else ():
            yield from with_outcomes(outcome, depth + 1)


def _checked_outcomes(given: object, options: Sequence[str]) -> tuple[tuple[Any, ...], ...]:
    lists = checks.ordered(given, "outcomes", MAX_OPTIONS, UnoError)
    if len(lists) not in (0, len(options)):
        raise UnoError(f"there are {len(options)} options: give one list of actions for each")
    outcomes = tuple(
        checks.ordered(actions, f"the outcome of {brief(option)}", MAX_YIELDS, UnoError)
        for option, actions in zip(options, lists, strict=False)
    )
    for count, (action, depth) in enumerate(with_outcomes(sum(outcomes, ()), 1), start=1):
        if type(action) not in YIELDABLE:
            allowed = listed((kind.__name__ for kind in YIELDABLE), "or")
            raise UnoError(f"an outcome cannot hold {brief(action)}: use only {allowed}")
        if isinstance(action, AskToChoose) and depth == MAX_QUESTION_DEPTH:
            raise UnoError(f"questions may be nested {MAX_QUESTION_DEPTH} deep: use fewer levels")
        if count > MAX_YIELDS:
            raise UnoError(f"the outcomes of a question may hold {MAX_YIELDS:,} actions: use fewer")
    return outcomes if any(outcomes) else ()
