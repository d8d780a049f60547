"""Questions, and the actions that follow from their answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import (
    MAX_OPTIONS,
    MAX_QUESTION_DEPTH,
    MAX_YIELDS,
)
from uno_rules._base.wording import brief, listed
from uno_rules._messages.actions import as_seat
from uno_rules._messages.host_actions.base import HostAction
from uno_rules._messages.host_actions.cards import (
    AskForCard,
    ForceDraw,
    MoveCard,
    ShowHand,
    TradeHands,
)
from uno_rules._messages.host_actions.flow import (
    AddMod,
    Announce,
    RemoveMod,
    ReversePlay,
    SetColor,
    SetPenalty,
    SetTurn,
)
from uno_rules._messages.host_actions.seats import AdjustScore
from uno_rules._messages.names import Namer
from uno_rules._messages.values import Question, Words
from uno_rules._text.catalogue import actions as say
from uno_rules._text.phrases import Text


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


YIELDABLE: tuple[type[HostAction], ...] = (
    *(ForceDraw, MoveCard, ShowHand, AskForCard, AdjustScore),
    *(AddMod, RemoveMod, SetTurn, SetColor, ReversePlay, AskToChoose),
    *(Announce, SetPenalty, TradeHands),
)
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
