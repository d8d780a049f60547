"""What players can do. A constructor checks the arguments, and `apply` checks that the action is legal."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, final

import attrs

from uno_rules._base import checks
from uno_rules._base.limits import MAX_SEATS
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.colors import Color, as_color
from uno_rules._messages.names import Namer, namer
from uno_rules._messages.values import Words, as_option
from uno_rules._text.catalogue import actions as say
from uno_rules._text.catalogue.lists import series, series_of_clauses
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text


def as_seat(value: int) -> int:
    return checks.whole_number(value, "a seat")


def as_call(action: Any) -> str:
    """The action as Python code: `Play(0, 'wild', color='red')`."""
    parts = []
    for field in attrs.fields(type(action)):
        value = getattr(action, field.name)
        text = repr(_as_typed(value))
        if not field.kw_only:
            parts.append(text)
        elif value != field.default:
            parts.append(f"{field.name}={text}")
    return f"{type(action).__name__}({', '.join(parts)})"


def _as_typed(value: object) -> object:
    if isinstance(value, tuple):
        return [_as_typed(item) for item in value]
    return str(value) if isinstance(value, Card | Color) else value


@attrs.frozen(repr=False)
class Action:
    """The base class of everything that a player can do. Actions are hashable and work in `match`.

    Attributes:
        player: The seat that acts. A server should compare it with the sender's seat.

    Raises:
        UnoError: A seat is not a whole number of 0 or more, or a card or colour cannot be parsed.
    """

    player: int = attrs.field(converter=as_seat)

    def describe(self, names: Sequence[str], *, language: str | Language = "en") -> str:
        """The action as a label for a menu or a button, given the table's `names`.

        `View.label` also knows the state of the game, so it can say how many cards a draw takes.

        Raises:
            UnoError: `names` has no name for the action's target.

        Examples:
            >>> uno.Play(0, "W", color="red", uno=True).describe(["Ada", "Bo"])
            'play wild, name red, call UNO'
        """
        return series_of_clauses(steps_of(self, namer(names))).describe(language=language)

    def __repr__(self) -> str:
        return as_call(self)


@final
@attrs.frozen(init=False, repr=False)
class Play(Action):
    """Play a card. Use it also to stack, to deflect, to block and to jump in.

    Each keyword is legal only where it applies. For example, `apply` raises `IllegalActionError`
    for a wild without `color`, for a swap without `target`, and for `uno` on a play that does not
    leave one card.

    Attributes:
        card: The card.
        color: The colour that the player names for a wild.
        target: The seat to swap hands with, or that a custom effect is aimed at.
        uno: Whether the player calls UNO. The play must leave exactly one card.
        index: The card's position in the hand, to choose among equal cards. By default the first is
            played. After a draw, the card just drawn is always the one played.
        more: Whether another card follows in the same turn. This needs `multi_play`.

    Raises:
        ParseError: The card or the colour cannot be parsed.
        UnoError: A seat or `index` is not a whole number of 0 or more, or `uno` or `more` is not a
            bool.

    Examples:
        >>> uno.Play(0, "W", color="Blue", uno=True)
        Play(0, 'wild', color='blue', uno=True)
    """

    card: Card
    color: Color | None = attrs.field(default=None, kw_only=True)
    target: int | None = attrs.field(default=None, kw_only=True)
    uno: bool = attrs.field(default=False, kw_only=True)
    index: int | None = attrs.field(default=None, kw_only=True)
    more: bool = attrs.field(default=False, kw_only=True)

    def __init__(
        self,
        player: int,
        card: Card | str,
        *,
        color: Color | str | None = None,
        target: int | None = None,
        uno: bool = False,
        index: int | None = None,
        more: bool = False,
    ) -> None:
        checks.set_fields(
            self,
            player=as_seat(player),
            card=as_card(card),
            color=None if color is None else as_color(color),
            target=None if target is None else as_seat(target),
            uno=checks.flag(uno, "uno"),
            index=None if index is None else checks.whole_number(index, "index"),
            more=checks.flag(more, "more"),
        )


@final
@attrs.frozen(repr=False)
class Draw(Action):
    """Draw from the pile in an ordinary turn, or take the penalty that is owed."""


@final
@attrs.frozen(repr=False)
class Pass(Action):
    """Keep the card just drawn. Where a mod allows it, it also ends an ordinary turn."""


@final
@attrs.frozen(repr=False)
class Challenge(Action):
    """Accuse the previous player of bluffing with a wild draw card, such as a Wild Draw Four."""


@final
@attrs.frozen(init=False, repr=False)
class ChooseColor(Action):
    """Name the colour as a separate move, for example when a round's first card is a Wild.

    Attributes:
        color: One of the table's `colors`.
    """

    color: Color

    def __init__(self, player: int, color: Color | str) -> None:
        checks.set_fields(self, player=as_seat(player), color=as_color(color))


@final
@attrs.frozen(repr=False)
class CallUno(Action):
    """Call UNO late, while other players can still catch you. It need not be your turn."""


@final
@attrs.frozen(repr=False)
class Catch(Action):
    """Catch a player who has not called UNO. It need not be your turn.

    Attributes:
        target: The exposed seat.
    """

    target: int = attrs.field(converter=as_seat)


@final
@attrs.frozen(repr=False)
class Deal(Action):
    """Start the next round, as its dealer."""


@final
@attrs.frozen(init=False, repr=False)
class Give(Action):
    """Give a card after being asked for one, in `Phase.GIVE`.

    Attributes:
        card: Any card in the hand.
        index: The card's position in the hand, to choose among equal cards. By default the first is
            given.
    """

    card: Card
    index: int | None = attrs.field(default=None, kw_only=True)

    def __init__(self, player: int, card: Card | str, *, index: int | None = None) -> None:
        checks.set_fields(
            self,
            player=as_seat(player),
            card=as_card(card),
            index=None if index is None else checks.whole_number(index, "index"),
        )


@final
@attrs.frozen(repr=False)
class Choose(Action):
    """Answer the table's `question`, in `Phase.CHOICE`.

    Attributes:
        option: The text of one of its options.
    """

    option: Words = attrs.field(converter=as_option)


def steps_of(action: Action, name: Namer, swaps: bool = False) -> Iterator[Text]:
    """The parts of an action's label. The caller passes `swaps`, because that depends on the deck."""
    if isinstance(action, Play):
        yield say.PLAY(card=action.card)
    if isinstance(action, Give):
        yield say.GIVE(card=action.card)
    if isinstance(action, Choose):
        yield series([action.option])
    if isinstance(action, Play | ChooseColor) and action.color:
        yield say.NAME(color=action.color)
    if isinstance(action, Play) and action.target is not None:
        yield (say.SWAP if swaps else say.AIM)(player=name(action.target))
    if isinstance(action, Play) and action.more:
        yield say.MORE
    if isinstance(action, CallUno) or (isinstance(action, Play) and action.uno):
        yield say.CALL
    if isinstance(action, Catch):
        yield say.CATCH(player=name(action.target))
    if type(action) in _ONE_WORD:
        yield _ONE_WORD[type(action)]


_ONE_WORD = {Draw: say.DRAW, Pass: say.PASS, Challenge: say.CHALLENGE, Deal: say.DEAL}


ACTION_TYPES = (Play, Draw, Pass, Challenge, ChooseColor, CallUno, Catch, Deal, Give, Choose)


def for_each_seat(kind: Callable[[int], Action]) -> list[tuple[Action]]:
    """Actions are immutable, so all games can share the same objects."""
    return [(kind(seat),) for seat in range(MAX_SEATS)]


DRAWS, PASSES = for_each_seat(Draw), for_each_seat(Pass)


@lru_cache(maxsize=4096)
def bare_play(player: int, card: Card, more: bool = False) -> tuple[Play]:
    """A play without a colour, a target or a call. It is cached, because it is slow to make."""
    return (Play(player, card, more=more),)
