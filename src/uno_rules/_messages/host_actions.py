"""What the host, a custom effect or a mod can do to the table."""

from collections.abc import Iterable, Sequence, Set
from typing import Any, Literal, final, get_args

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import SetupError, UnoError
from uno_rules._base.limits import MAX_CARDS, MAX_NUMBER, MAX_OPTIONS
from uno_rules._base.wording import as_identifier, brief, listed
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.colors import Color, as_color
from uno_rules._custom.base import described
from uno_rules._custom.mod import Mod, checked_mod
from uno_rules._messages.actions import as_call, as_seat
from uno_rules._messages.handicap import Handicap
from uno_rules._messages.names import Namer, destination, namer, origin, player_name
from uno_rules._messages.values import Question, Signed, Words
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


@attrs.frozen(repr=False)
class HostAction:
    """The base of what only the host does. These are not `Action`s, and are never listed.

    None is a move, so each leaves the turn, a penalty, an open jump and an exposure alone unless it
    says otherwise. No card is ever made or destroyed.

    Raises:
        UnoError: A seat, number, pile or card does not read as one.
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
        raise UnoError("HostAction is only the base of the host's actions: describe one of those")

    def __repr__(self) -> str:
        return as_call(self)


@final
@attrs.frozen(repr=False)
class Leave(HostAction):
    """Take a player out of the game. The seat number is never used again."""

    player: int = attrs.field(converter=as_seat)
    """The seat that leaves."""

    def _text(self, name: Namer) -> Text:
        return say.LEAVE(player=name(self.player))


@final
@attrs.frozen(repr=False)
class Join(HostAction):
    """Give a newcomer the next unused seat.

    Raises:
        SetupError: The name is blank or longer than 100 characters.
    """

    name: str = attrs.field(converter=player_name)
    """A name that nobody in the game has."""
    handicap: Handicap | None = attrs.field(default=None, kw_only=True)
    """Their own hand size or UNO penalty."""

    def __attrs_post_init__(self) -> None:
        if self.handicap is not None:
            checks.instance(self.handicap, Handicap, "handicap", SetupError)

    def _text(self, name: Namer) -> Text:
        return say.JOIN(player=self.name)


@final
@attrs.frozen(init=False, repr=False)
class ForceDraw(HostAction):
    """Make a player in the round draw, with the usual reshuffles and hand limit.

    Examples:
        >>> uno.ForceDraw(1, 20, until=["red 1", "blue 1"])
        ForceDraw(1, 20, until=['red 1', 'blue 1'])
    """

    player: int
    """The seat that draws."""
    n: int
    """How many cards, from 1."""
    until: tuple[Card, ...] = attrs.field(default=(), kw_only=True)
    """Drawing one of these cards ends the draw sooner. The deck must have at least one of them."""

    def __init__(self, player: int, n: int, *, until: Iterable[Card | str] = ()) -> None:
        ordered = sorted(until, key=str) if isinstance(until, Set) else until
        checks.set_fields(
            self,
            player=as_seat(player),
            n=checks.whole_number(n, "n", 1),
            until=tuple(map(as_card, checks.ordered(ordered, "until", MAX_CARDS, UnoError))),
        )

    def _text(self, name: Namer) -> Text:
        sentence = say.FORCE_DRAW_UNTIL if self.until else say.FORCE_DRAW
        return sentence(
            player=name(self.player), count=self.n, cards=one_of(dict.fromkeys(self.until))
        )


@final
@attrs.frozen(init=False, repr=False)
class MoveCard(HostAction):
    """Move one card, with no effect. Only a play takes a last card, and the top discard never moves.

    The first such card goes: in hand order, the next to be drawn, or the uppermost under the top
    discard. It lands at the end of a hand, on top of the draw pile, or just under the top discard.
    """

    card: Card
    """The card."""
    source: int | Literal["draw_pile", "discard_pile"]
    """The seat or pile that has it."""
    to: int | Literal["draw_pile", "discard_pile"]
    """Where it goes. Only the draw pile can be both ends."""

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
@attrs.frozen(repr=False)
class ShowHand(HostAction):
    """Show a hand once, in this action's `HandShown` event."""

    player: int = attrs.field(converter=as_seat)
    """Whose hand."""
    to: int | Literal["all"]
    """The seat in the round that is shown it, or `"all"` for spectators too."""

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, to=_seat_or(self.to, "to", "all"))

    def _text(self, name: Namer) -> Text:
        if self.to == "all":
            return say.SHOW_ALL(player=name(self.player))
        sentence = say.SHOW_OWN if self.to == self.player else say.SHOW
        return sentence(player=name(self.player), viewer=name(self.to))


@final
@attrs.frozen(repr=False)
class AskForCard(HostAction):
    """Make a player with two cards or more choose one to part with, in `Phase.TURN` or while asks wait.

    It closes an open jump. Asks are answered in order, and then the interrupted turn begins again.
    """

    player: int = attrs.field(converter=as_seat)
    """The seat that has to `Give`."""
    to: int | Literal["discard_pile"]
    """Another seat, or the discard pile."""

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, to=_seat_or(self.to, "to", "discard_pile"))

    def _text(self, name: Namer) -> Text:
        return say.ASK(player=name(self.player), destination=destination(self.to, name))


@final
@attrs.frozen(repr=False)
class AdjustScore(HostAction):
    """Add to the total of a seat in the game, and to that of a partner who is."""

    player: int = attrs.field(converter=as_seat)
    """The seat."""
    points: Signed
    """Negative to take some away. No total may become negative or reach the target."""

    def __attrs_post_init__(self) -> None:
        checks.set_fields(self, points=checks.whole_number(self.points, "points", -MAX_NUMBER))

    def _text(self, name: Namer) -> Text:
        sentence = say.SUBTRACT if self.points < 0 else say.ADD
        return sentence(player=name(self.player), count=abs(self.points))


@final
@attrs.frozen(repr=False)
class EndGame(HostAction):
    """End the game now. A round in play is scored as a blocked one is, and the best total wins."""

    def _text(self, name: Namer) -> Text:
        return say.END


@final
@attrs.frozen(repr=False)
class AddMod(HostAction):
    """Put a mod in force, after those that are. Allowed until the game is over, for up to 100.

    Raises:
        RulesError: It is no mod, a hook is misspelt, or a field could not be saved.
    """

    mod: Mod = attrs.field(converter=checked_mod)
    """The mod."""
    for_game: bool = attrs.field(default=False, kw_only=True)
    """Whether it lasts for the game, and not only until the next deal."""

    def __attrs_post_init__(self) -> None:
        checks.flag(self.for_game, "for_game")

    def _text(self, name: Namer) -> Text:
        return (mods.ADD_FOR_GAME if self.for_game else mods.ADD)(rule=described(self.mod))


@final
@attrs.frozen(repr=False)
class RemoveMod(HostAction):
    """End the first equal mod in force. One of `rules.mods` comes back at the next deal."""

    mod: Mod = attrs.field(converter=checked_mod)
    """The mod, as it now stands in `state.mods`."""

    def _text(self, name: Namer) -> Text:
        return mods.REMOVE(rule=described(self.mod))


@final
@attrs.frozen(repr=False)
class SetTurn(HostAction):
    """Give a player an ordinary turn, in `Phase.TURN` or `Phase.DRAWN`. An open jump stays open.

    While asks wait, it is the turn that follows them. If they have it already, nothing changes.
    """

    player: int = attrs.field(converter=as_seat)
    """A seat in the round."""

    def _text(self, name: Namer) -> Text:
        return say.SET_TURN(player=name(self.player))


@final
@attrs.frozen(init=False, repr=False)
class SetColor(HostAction):
    """Put a colour in force, in `Phase.TURN` or while asks wait. The top card's symbol still matches."""

    color: Color
    """One of the table's `colors`."""

    def __init__(self, color: Color | str) -> None:
        checks.set_fields(self, color=as_color(color))

    def _text(self, name: Namer) -> Text:
        return say.SET_COLOR(color=self.color)


@final
@attrs.frozen(repr=False)
class ReversePlay(HostAction):
    """Turn the direction of play, while a round is in play. The turn stays where it is."""

    def _text(self, name: Namer) -> Text:
        return say.REVERSE


@final
@attrs.frozen(init=False, repr=False)
class AskToChoose(HostAction):
    """Make a player pick one of some texts, all in public. It waits in line as `AskForCard` does.

    Raises:
        UnoError: A text is blank or too long, or the options are not 1 to 16 distinct ones.

    Examples:
        >>> state = uno.from_position(hands=[["R1"], ["G2"]], discard_pile=["R5"])
        >>> state = uno.apply(state, uno.AskToChoose(1, "Truth or dare?", ["truth", "dare"]))
        >>> uno.legal_actions(state, 1)
        (Choose(1, 'truth'), Choose(1, 'dare'))
    """

    player: int
    """The seat that has to `Choose`."""
    question: Words
    """Up to 200 characters."""
    options: tuple[Words, ...]
    """From 1 to 16, of up to 100 characters each."""

    def __init__(self, player: int, question: str, options: Iterable[str]) -> None:
        asked = Question(question, checks.ordered(options, "options", MAX_OPTIONS, UnoError))
        checks.set_fields(self, player=as_seat(player), question=asked.text, options=asked.options)

    def _text(self, name: Namer) -> Text:
        return say.ASK_TO_CHOOSE(player=name(self.player), question=self.question)


@final
@attrs.frozen(repr=False)
class TimeOut(HostAction):
    """Report that a player ran out of time. Only the host may, until the game is over.

    It adds the event `TimedOut` and changes nothing else. So the time-out is in the record, and mods
    can react to it.
    """

    player: int = attrs.field(converter=as_seat)
    """A seat in the game."""

    def _text(self, name: Namer) -> Text:
        return say.TIME_OUT(player=name(self.player))


AnyHostAction = (
    Leave | Join | ForceDraw | MoveCard | ShowHand | AskForCard | AdjustScore | EndGame
) | (AddMod | RemoveMod | SetTurn | SetColor | ReversePlay | AskToChoose | TimeOut)
HOST_ACTION_TYPES: tuple[type[HostAction], ...] = get_args(AnyHostAction)
