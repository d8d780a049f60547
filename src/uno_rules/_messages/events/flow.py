"""Events in the flow of play: the colour, the turn, penalties and calls."""

from typing import Literal, assert_never

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._custom.base import described
from uno_rules._custom.mod import Mod
from uno_rules._messages.events.base import Event, Viewer, secret
from uno_rules._messages.names import Namer, destination
from uno_rules._messages.values import (
    AfterColor,
    Direction,
    Penalty,
    Phase,
    Question,
    Words,
)
from uno_rules._text.catalogue import events as say
from uno_rules._text.catalogue import mods
from uno_rules._text.catalogue.lists import all_of, series
from uno_rules._text.phrases import Text


def _sees_accused(viewer: Viewer, challenger: int, accused: int) -> bool:
    return viewer.player == challenger or (viewer.open_hands and accused in viewer.sees)


@attrs.frozen
class ColorChosen(Event):
    """A player named the colour in force."""

    player: int
    color: Color

    def _sentence(self, name: Namer) -> Text:
        return say.NAMES(player=name(self.player), color=self.color)


@attrs.frozen
class ColorChanged(Event):
    """A new top card or a `SetColor` changed the colour in force, or a wild left `None`."""

    color: Color | None
    forced: bool = False
    """Whether it was by `SetColor`."""

    @property
    def routine(self) -> bool:
        """It is routine unless it was `forced`."""
        return not self.forced

    def _sentence(self, name: Namer) -> Text:
        if self.forced:
            return say.COLOR_BECOMES(color=self.color)
        return say.COLOR_IS(color=self.color) if self.color else say.NO_COLOR


@attrs.frozen
class DirectionChanged(Event):
    """The direction of play turned."""

    direction: Direction
    """1 for left, which is clockwise, or -1."""

    def _sentence(self, name: Namer) -> Text:
        return say.CLOCKWISE if self.direction == 1 else say.ANTICLOCKWISE


@attrs.frozen
class TurnSkipped(Event):
    """A player missed the turn with no decision to make."""

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.SKIPPED(player=name(self.player))


@attrs.frozen
class Passed(Event):
    """A player kept the card just drawn, or ended an ordinary turn as a mod allowed."""

    player: int
    drew: bool = True
    """Whether they had drawn a card."""

    def _sentence(self, name: Namer) -> Text:
        return (say.KEEPS if self.drew else say.PASSES)(player=name(self.player))


@attrs.frozen
class TurnGiven(Event):
    """A `SetTurn` gave `player` the turn, or the one that follows the asks."""

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.TURN_GOES(player=name(self.player))


@attrs.frozen
class PenaltyChanged(Event):
    """A penalty began to wait for `player` or changed, or it ended and is `None`."""

    player: int
    penalty: Penalty | None
    blocked: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)
    """Whether a card with `Block` ended the penalty, or sent it back to `player`."""

    @property
    def routine(self) -> bool:
        """The end of a penalty is routine, unless it was `blocked`."""
        return self.penalty is None and not self.blocked

    def _sentence(self, name: Namer) -> Text:
        player, penalty = name(self.player), self.penalty
        if penalty is None:
            return (say.BLOCKED if self.blocked else say.OWES_NOTHING)(player=player)
        if self.blocked:
            return say.SENT_BACK(player=player, count=penalty.count)
        sentence = say.OWES_UNTIL if penalty.until_color else say.OWES
        return sentence(player=player, count=penalty.count, color=penalty.until_color)


@attrs.frozen
class Challenged(Event):
    """A draw wild was challenged."""

    player: int
    accused: int
    guilty: bool
    hand: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_accused, "player", "accused"))
    """The accused's hand just after the play. `None` but for the challenger, or under `open_hands`."""

    def _sentence(self, name: Namer) -> Text:
        if self.hand:
            sentence = say.SHOWN_GUILTY if self.guilty else say.SHOWN_HONEST
        else:
            sentence = say.GUILTY if self.guilty else say.HONEST
        return sentence(
            player=name(self.player), accused=name(self.accused), cards=all_of(self.hand or ())
        )


@attrs.frozen
class UnoCalled(Event):
    """A player called UNO, with the play or after it."""

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.CALLS(player=name(self.player))


@attrs.frozen
class ExposureChanged(Event):
    """`player` can now be caught, or nobody can and it is `None`."""

    player: int | None

    _routine = True

    def _sentence(self, name: Namer) -> Text:
        return say.NOBODY_EXPOSED if self.player is None else say.EXPOSED(player=name(self.player))


@attrs.frozen
class Caught(Event):
    """`player` caught `target` not calling UNO."""

    player: int
    target: int

    def _sentence(self, name: Namer) -> Text:
        return say.CATCHES(player=name(self.player), target=name(self.target))


@attrs.frozen
class CardRequested(Event):
    """A player was asked to choose a card, once any earlier asks have been answered."""

    player: int
    to: int | Literal["discard_pile"]

    def _sentence(self, name: Namer) -> Text:
        return say.ASKED(player=name(self.player), destination=destination(self.to, name))


@attrs.frozen
class QuestionAsked(Event):
    """A player was asked a question, to answer after any earlier asks."""

    player: int
    question: Question

    def _sentence(self, name: Namer) -> Text:
        return say.IS_ASKED(player=name(self.player), question=self.question.text)


@attrs.frozen
class Chosen(Event):
    """A player answered a question. `by` is the mod or custom effect that asked it."""

    player: int
    question: Words
    option: Words

    def _sentence(self, name: Namer) -> Text:
        return say.ANSWERS(player=name(self.player), option=self.option)


@attrs.frozen
class Announced(Event):
    """The host, an effect or a mod told the table something, with `Announce`."""

    text: Words
    """What was said. It is the event's whole sentence. A user wrote it, so show it as text."""

    def _text(self, name: Namer) -> Text:
        return series([self.text])


@attrs.frozen
class ModChanged(Event):
    """A mod came into force, updated its fields, or ended. Mods do not receive this event."""

    index: int
    """Its place in `mods`."""
    before: Mod | None
    """`None` if it is new."""
    after: Mod | None
    """`None` if it has ended."""

    @property
    def routine(self) -> bool:
        """It is routine if the mod has only updated its fields."""
        return self.before is not None and self.after is not None

    def _sentence(self, name: Namer) -> Text:
        mod = self.before if self.after is None else self.after
        if mod is None:
            raise UnoError("a ModChanged needs a mod before or after: take one from state.events")
        sentence = (
            mods.CHANGED if self.routine else mods.REMOVED if self.after is None else mods.ADDED
        )
        return mod._own_sentence(self, name) or sentence(rule=described(mod, as_sentence=True))


@attrs.frozen
class TurnChanged(Event):
    """The game waits for a new decision, perhaps from the same player. It is always the last event."""

    player: int
    phase: Phase
    decision_id: int
    after_color: AfterColor | None
    give_to: int | Literal["discard_pile"] | None = None
    question: Question | None = None

    _routine = True

    def _sentence(self, name: Namer) -> Text:
        player = name(self.player)
        match self.phase:
            case Phase.TURN:
                return say.TO_PLAY(player=player)
            case Phase.DRAWN:
                return say.TO_DECIDE(player=player)
            case Phase.PENALTY:
                return say.TO_ANSWER(player=player)
            case Phase.COLOR:
                return say.TO_NAME(player=player)
            case Phase.ROUND_OVER:
                return say.TO_DEAL(player=player)
            case Phase.GAME_OVER:
                return say.GAME_OVER
            case Phase.MORE:
                return say.TO_GO_ON(player=player)
            case Phase.GIVE:
                return say.TO_GIVE(player=player)
            case Phase.CHOICE:
                return say.TO_CHOOSE(player=player)
            case _:
                assert_never(self.phase)
