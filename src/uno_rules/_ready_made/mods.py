"""The ready-made mods."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_CARDS, MAX_SEATS
from uno_rules._cards.cards import Card
from uno_rules._cards.effects import DrawCards, Skip
from uno_rules._custom.mod import Mod
from uno_rules._messages.actions import Action, Pass, Play
from uno_rules._messages.events.base import Event
from uno_rules._messages.events.cards import CardPlayed
from uno_rules._messages.events.flow import Passed, TurnChanged
from uno_rules._messages.host_actions import HostAction, SetTurn
from uno_rules._messages.values import DrawCause
from uno_rules._text.catalogue import mods as say
from uno_rules._text.language import Language

if TYPE_CHECKING:
    from uno_rules._state.mod_tables import OpenTable, Table


def _seat(value: int | None) -> int | None:
    if value is None:
        return None
    return checks.whole_number(value, "victim", 0, MAX_SEATS - 1, RulesError)


@attrs.frozen(kw_only=True)
class SkipAnswersSkip(Mod):
    """The victim of a Skip may answer with a Skip of any colour, or else passes.

    The answer skips the next player, who has the same chance. It holds for a card whose only effect is
    one `Skip`, played alone, and the victim is asked whatever they hold. The fields are its memory.
    """

    victim: int | None = attrs.field(default=None, converter=_seat)
    """The seat that has to answer or pass."""
    answerable: bool = True
    """Whether a Skip could be answered now. One that ends a set or deflects a penalty cannot."""

    def allows(self, action: Action, table: Table) -> bool:
        return action.player == self.victim and _is_answer(action, table)

    def forbids(self, action: Action, table: Table) -> bool:
        is_asked = action.player == self.victim == table.turn and table.phase == "turn"
        return is_asked and not _is_answer(action, table)

    def react(self, event: Event, table: OpenTable) -> Iterable[HostAction | Mod]:
        match event:
            case CardPlayed(player, card):
                is_alone = self.answerable and table.phase != "more"
                victim = table.after(player) if is_alone and _is_skip(card, table) else None
                yield attrs.evolve(self, victim=victim)
                if victim is not None:
                    yield SetTurn(victim)
            case Passed():
                yield attrs.evolve(self, victim=None)
            case TurnChanged(player, phase) if phase not in ("give", "choice"):
                victim = self.victim if (player, phase) == (self.victim, "turn") else None
                yield attrs.evolve(self, victim=victim, answerable=phase not in ("more", "penalty"))

    def describe(self, *, language: str | Language = "en") -> str:
        return say.SKIP_ANSWERS_SKIP.describe(language=language)


def _is_answer(action: Action, table: Table) -> bool:
    if isinstance(action, Play):
        return _is_skip(action.card, table) and not action.more
    return isinstance(action, Pass)


def _is_skip(card: Card, table: Table | OpenTable) -> bool:
    return table.rules.deck.spec(card).effects == (Skip(),)


def _limit(n: int) -> int:
    return checks.whole_number(n, "StackLimit(n)", 1, error=RulesError)


@attrs.frozen
class StackLimit(Mod):
    """No card or set may be stacked on a penalty if the sum would be more than `n`.

    Raises:
        RulesError: `n` is not a whole number from 1.
    """

    n: int = attrs.field(converter=_limit)
    """The most cards that a stack may come to."""

    def forbids(self, action: Action, table: Table) -> bool:
        if not isinstance(action, Play) or table.penalty is None:
            return False
        stacking = table.rules.stacking
        if stacking == "off" or (stacking == "same_no_wilds" and action.card.color is None):
            return False  # It is a jump, which replaces the penalty.
        effects = table.rules.deck.spec(action.card).effects
        draws = sum(effect.n for effect in effects if isinstance(effect, DrawCards))
        cards = table.laid + 1 + action.more  # A set that goes on takes at least one more.
        return draws > 0 and table.penalty.count + cards * draws > self.n

    def describe(self, *, language: str | Language = "en") -> str:
        return say.STACK_LIMIT(count=self.n).describe(language=language)


@attrs.frozen
class NoWildOnWild(Mod):
    """No wild goes on a wild: not in a turn, as an answer or as a jump."""

    def forbids(self, action: Action, table: Table) -> bool:
        return isinstance(action, Play) and action.card.color is None and table.top.color is None

    def describe(self, *, language: str | Language = "en") -> str:
        return say.NO_WILD_ON_WILD.describe(language=language)


def _shots(shots: Iterable[int]) -> tuple[int, ...]:
    if not (given := checks.ordered(shots, "shots", MAX_CARDS, RulesError)):
        raise RulesError("shots is empty: list how many cards a press may give, such as (0, 0, 2)")
    return tuple(checks.whole_number(shot, "a shot", 0, MAX_CARDS, RulesError) for shot in given)


@attrs.frozen
class Launcher(Mod):
    """Each card to be drawn is a press instead, which gives a random number of cards.

    Raises:
        RulesError: There are no shots, or one is not a whole number from 0 to 1,000.
    """

    shots: tuple[int, ...] = attrs.field(default=(0, 0, 0, 0, 0, 0, 1, 2, 3, 6), converter=_shots)
    """What a press may give. Each entry is as likely as any other."""

    def cards_to_draw(self, player: int, count: int, cause: DrawCause, table: OpenTable) -> int:
        return sum(table.pick(self.shots) for _ in range(count))

    def describe(self, *, language: str | Language = "en") -> str:
        return say.LAUNCHER(fewest=min(self.shots), most=max(self.shots)).describe(
            language=language
        )


READY_MADE = (SkipAnswersSkip, StackLimit, NoWildOnWild, Launcher)
