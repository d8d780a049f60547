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
from uno_rules._messages.events.flow import ModChanged, Passed, TurnChanged, TurnGiven
from uno_rules._messages.host_actions import HostAction, SetTurn
from uno_rules._messages.names import Namer
from uno_rules._messages.values import DrawCause
from uno_rules._text.catalogue import mods as say
from uno_rules._text.catalogue.events import SKIPPED
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text

if TYPE_CHECKING:
    from uno_rules._state.mod_tables import OpenTable, Table


_ONE_SKIP = (Skip(),)


def _seat(value: int | None) -> int | None:
    if value is None:
        return None
    return checks.whole_number(value, "victim", 0, MAX_SEATS - 1, RulesError)


@attrs.frozen(kw_only=True)
class SkipAnswersSkip(Mod):
    """A player who is being skipped may answer with a Skip of any colour. Otherwise they pass.

    The answer skips the next player, who may answer in the same way. The rule applies to a card
    whose only effect is one `Skip`, when it is not part of a set. The skipped player is asked even
    if they hold no Skip. The mod stores its data in its fields, so you do not need to set them.

    Attributes:
        victim: The seat that has to answer or pass.
        answerable: Whether a Skip could be answered now. A Skip that ends a set or deflects a
            penalty cannot be answered.
    """

    victim: int | None = attrs.field(default=None, converter=_seat)
    answerable: bool = True

    def allows(self, action: Action, table: Table) -> bool:
        return action.player == self.victim and _is_answer(action, table)

    def forbids(self, action: Action, table: Table) -> bool:
        is_asked = action.player == self.victim == table.turn and table.phase == "turn"
        return is_asked and not _is_answer(action, table)

    def react(self, event: Event, table: OpenTable) -> Iterable[HostAction | Mod]:
        victim, answerable = self.victim, self.answerable
        if isinstance(event, CardPlayed):
            is_alone = answerable and table.phase != "more"
            victim = table.after(event.player) if is_alone and _is_skip(event.card, table) else None
        elif isinstance(event, Passed):
            victim = None
        elif isinstance(event, TurnChanged) and event.phase not in ("give", "choice"):
            victim = victim if (event.player, event.phase) == (victim, "turn") else None
            answerable = event.phase not in ("more", "penalty")
        if victim == self.victim and answerable == self.answerable:
            updates = []
        else:
            updates = [attrs.evolve(self, victim=victim, answerable=answerable)]
        if victim is not None and isinstance(event, CardPlayed) and not table.penalty:
            return [*updates, SetTurn(victim)]
        return updates

    def describe(self, *, language: str | Language = "en") -> str:
        return say.SKIP_ANSWERS_SKIP.describe(language=language)

    def _own_sentence(self, event: Event, name: Namer) -> Text | None:
        match event:
            case TurnGiven(player):
                return say.IS_BEING_SKIPPED(player=name(player))
            case Passed(player):
                return SKIPPED(player=name(player))
            case ModChanged() if event.routine:
                return say.NO_SKIP_WAITS if self.victim is None else say.SKIP_WAITS
        return None


def _is_answer(action: Action, table: Table) -> bool:
    if isinstance(action, Play):
        return _is_skip(action.card, table) and not action.more
    return isinstance(action, Pass)


def _is_skip(card: Card, table: Table | OpenTable) -> bool:
    return table.rules.deck.spec(card).effects == _ONE_SKIP


def _limit(n: int) -> int:
    return checks.whole_number(n, "StackLimit(n)", 1, error=RulesError)


@attrs.frozen
class StackLimit(Mod):
    """No card or set may be stacked on a penalty if the sum would be more than `n`.

    Attributes:
        n: The largest total that a stacked penalty may reach.

    Raises:
        RulesError: `n` is not a whole number of 1 or more. `Rules` also raises it if `stacking` is
            off.
    """

    n: int = attrs.field(converter=_limit)

    def forbids(self, action: Action, table: Table) -> bool:
        if not isinstance(action, Play) or table.penalty is None:
            return False
        if not table.rules._stacks(action.card, table.color, table.top, table.penalty.card):
            return False
        effects = table.rules.deck.spec(action.card).effects
        draws = sum(effect.n for effect in effects if isinstance(effect, DrawCards))
        cards = table.laid + 1 + action.more  # With `more`, at least one more card follows.
        return table.penalty.count + cards * draws > self.n

    def describe(self, *, language: str | Language = "en") -> str:
        return say.STACK_LIMIT(count=self.n).describe(language=language)


@attrs.frozen
class NoWildOnWild(Mod):
    """A wild cannot be played on a wild: not in a turn, not to answer a penalty and not to jump in."""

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
    """A launcher replaces drawing.

    For each card that a player would draw, they press it once and get a random number of cards.

    Attributes:
        shots: The numbers of cards that one press may give. All entries are equally likely.

    Raises:
        RulesError: `shots` is empty, or an entry is not a whole number from 0 to 1,000.
    """

    shots: tuple[int, ...] = attrs.field(default=(0, 0, 0, 0, 0, 0, 1, 2, 3, 6), converter=_shots)

    def cards_to_draw(self, player: int, count: int, cause: DrawCause, table: OpenTable) -> int:
        return sum(table.pick(self.shots) for _ in range(count))

    def describe(self, *, language: str | Language = "en") -> str:
        return say.LAUNCHER(fewest=min(self.shots), most=max(self.shots)).describe(
            language=language
        )


READY_MADE = (SkipAnswersSkip, StackLimit, NoWildOnWild, Launcher)
