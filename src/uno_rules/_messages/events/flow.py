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
    """A player named the current colour.

    Attributes:
        player: The seat that chose.
        color: The colour that they named.
    """

    player: int
    color: Color

    def _sentence(self, name: Namer) -> Text:
        return say.NAMES(player=name(self.player), color=self.color)


@attrs.frozen
class ColorChanged(Event):
    """A new top card or a `SetColor` changed the current colour.

    Attributes:
        color: The new colour, or `None` if a wild is on top and no colour has been named.
        forced: Whether `SetColor` changed it.
    """

    color: Color | None
    forced: bool = False

    @property
    def routine(self) -> bool:
        """The event is routine unless `forced` is true."""
        return not self.forced

    def _sentence(self, name: Namer) -> Text:
        if self.forced:
            return say.COLOR_BECOMES(color=self.color)
        return say.COLOR_IS(color=self.color) if self.color else say.NO_COLOR


@attrs.frozen
class DirectionChanged(Event):
    """The direction of play was reversed.

    Attributes:
        direction: 1 if play now goes to the left, which is clockwise. Otherwise -1.
    """

    direction: Direction

    def _sentence(self, name: Namer) -> Text:
        return say.CLOCKWISE if self.direction == 1 else say.ANTICLOCKWISE


@attrs.frozen
class TurnSkipped(Event):
    """A player missed their turn without making a decision.

    Attributes:
        player: The seat that was skipped.
    """

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.SKIPPED(player=name(self.player))


@attrs.frozen
class Passed(Event):
    """A player kept the card that they had just drawn, or a mod let them pass without drawing.

    Attributes:
        player: The seat that passed.
        drew: Whether they had drawn a card.
    """

    player: int
    drew: bool = True

    def _sentence(self, name: Namer) -> Text:
        return (say.KEEPS if self.drew else say.PASSES)(player=name(self.player))


@attrs.frozen
class TurnGiven(Event):
    """A `SetTurn` gave a player the turn.

    Attributes:
        player: The seat that has the turn. If questions or requests for a card are waiting, the
            turn begins after they are answered.
    """

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.TURN_GOES(player=name(self.player))


@attrs.frozen
class PenaltyChanged(Event):
    """A penalty began, changed or ended.

    Attributes:
        player: The seat that owes the penalty, or that owed it.
        penalty: The penalty, or `None` if it has ended.
        blocked: Whether a `Block` or a `SetPenalty` of 0 ended the penalty, or a `Block` sent it
            back to `player`.
    """

    player: int
    penalty: Penalty | None
    blocked: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)

    @property
    def routine(self) -> bool:
        """The end of a penalty is routine, unless `blocked` is true."""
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
    """A player challenged a wild draw card, such as a Wild Draw Four.

    Attributes:
        player: The seat that challenged.
        accused: The seat that played the card.
        guilty: Whether the card was a bluff.
        hand: The accused player's hand just after the play. `None` for everyone except the
            challenger and those who see that hand under `open_hands`.
    """

    player: int
    accused: int
    guilty: bool
    hand: tuple[Card, ...] | None = attrs.field(metadata=secret(_sees_accused))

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
    """A player called UNO, with the play or after it.

    Attributes:
        player: The seat that called.
    """

    player: int

    def _sentence(self, name: Namer) -> Text:
        return say.CALLS(player=name(self.player))


@attrs.frozen
class ExposureChanged(Event):
    """A player can now be caught for not calling UNO, or can no longer be caught.

    Attributes:
        player: The seat that can be caught, or `None` if nobody can.
    """

    player: int | None

    _routine = True

    def _sentence(self, name: Namer) -> Text:
        return say.NOBODY_EXPOSED if self.player is None else say.EXPOSED(player=name(self.player))


@attrs.frozen
class Caught(Event):
    """A player caught another player who had not called UNO.

    Attributes:
        player: The seat that made the catch.
        target: The seat that was caught.
    """

    player: int
    target: int

    def _sentence(self, name: Namer) -> Text:
        return say.CATCHES(player=name(self.player), target=name(self.target))


@attrs.frozen
class CardRequested(Event):
    """A player was asked to choose a card. Earlier questions and requests are answered first.

    Attributes:
        player: The seat that has to give a card.
        to: The seat or pile that will get the card.
    """

    player: int
    to: int | Literal["discard_pile"]

    def _sentence(self, name: Namer) -> Text:
        return say.ASKED(player=name(self.player), destination=destination(self.to, name))


@attrs.frozen
class QuestionAsked(Event):
    """A player was asked a question. Earlier questions and requests are answered first.

    Attributes:
        player: The seat that has to answer.
        question: The question and its options.
    """

    player: int
    question: Question

    def _sentence(self, name: Namer) -> Text:
        return say.IS_ASKED(player=name(self.player), question=self.question.text)


@attrs.frozen
class Chosen(Event):
    """A player answered a question. `by` is the mod or custom effect that asked it.

    Attributes:
        player: The seat that answered.
        question: The text of the question.
        option: The option that they chose.
    """

    player: int
    question: Words
    option: Words

    def _sentence(self, name: Namer) -> Text:
        return say.ANSWERS(player=name(self.player), option=self.option)


@attrs.frozen
class Announced(Event):
    """The host, an effect or a mod made an announcement with `Announce`.

    Attributes:
        text: The announcement, which is also the event's whole sentence. A user wrote it, so show
            it as plain text.
    """

    text: Words

    def _text(self, name: Namer) -> Text:
        return series([self.text])


@attrs.frozen
class ModChanged(Event):
    """A mod became active, updated its fields, or ended. Mods do not receive this event.

    Attributes:
        index: The position of the mod in `mods`.
        before: The mod before the change, or `None` if it is new.
        after: The mod after the change, or `None` if it has ended.
    """

    index: int
    before: Mod | None
    after: Mod | None

    @property
    def routine(self) -> bool:
        """Whether the mod has only updated its fields, so that a log can leave the event out."""
        return self.before is not None and self.after is not None

    def _sentence(self, name: Namer) -> Text:
        mod = self.before if self.after is None else self.after
        if mod is None:
            raise UnoError("a ModChanged needs a mod before or after: take one from state.events")
        sentence = (
            mods.CHANGED if self.routine else mods.REMOVED if self.after is None else mods.ADDED
        )
        return mod._own_sentence(self, name) or sentence(rule=described(mod, as_sentence=True))

    def _text(self, name: Namer) -> Text:
        """A mod that has no description and ends itself would otherwise be named twice."""
        kind = type(self.before)
        is_named = kind is type(self.by) and getattr(kind, "describe", None) is Mod.describe
        return self._sentence(name) if is_named else Event._text(self, name)


@attrs.frozen
class TurnChanged(Event):
    """The game waits for a new decision, perhaps from the same player. This event always comes last.

    Attributes:
        player: The seat that the game waits for, as in `state.turn`.
        phase: The kind of decision.
        decision_id: The new `state.decision_id`.
        after_color: In `Phase.COLOR`, what happens after the colour is named. Otherwise `None`.
        give_to: In `Phase.GIVE`, the seat or pile that will get the card. Otherwise `None`.
        question: In `Phase.CHOICE`, the question to answer. Otherwise `None`.
    """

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
