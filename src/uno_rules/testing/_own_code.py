"""Faults in users' effects and mods that a game does not notice."""

from collections.abc import Callable, Iterable, Iterator

import uno_rules as uno
from uno_rules._base.wording import listed
from uno_rules._custom.base import Custom, is_ready_made
from uno_rules._messages.host_actions import with_outcomes
from uno_rules._state.state import position_of
from uno_rules.mods import Mod


class NotRepeatableError(AssertionError):
    def __init__(self, suspects: Iterable[Custom]) -> None:
        names = dict.fromkeys(type(each).__name__ for each in suspects if is_own(each))
        super().__init__(
            f"{listed(names, 'or')} is not repeatable: the same step from the same state had "
            "a different result. Use only scene.pick or table.pick for randomness. Keep no data between "
            "calls: to store data, a mod yields an updated copy of itself"
        )


class Step:
    """A deal or an action, with a record of everything that effects and mods could affect in it."""

    def __init__(self, take: Callable[[], uno.State], suspects: Iterable[Custom]) -> None:
        self._take, self.suspects = take, [*suspects]
        try:
            self.after = take()
        except uno.IllegalActionError as error:  # It was legal a moment ago.
            raise NotRepeatableError(self.suspects) from error
        self.suspects += mods_in(self.after)
        self._outcome = _outcome(self.after) if self.suspects else None

    def repeat(self, take: Callable[[], uno.State] | None = None) -> None:
        try:
            outcome = _outcome((take or self._take)())
        except uno.UnoError as error:
            raise NotRepeatableError(self.suspects) from error
        if outcome != self._outcome:
            raise NotRepeatableError(self.suspects)


def is_own(custom: Custom) -> bool:
    return not is_ready_made(custom)


def _outcome(state: uno.State) -> object:
    """The mods are also kept as text, because a mod that mutates itself changes in every state."""
    actions = [uno.legal_actions(state, seat) for seat in state.in_round]
    return state, state.events, actions, repr(state.mods)


def mods_in(state: uno.State) -> Iterator[Mod]:
    """The mods that are active now or during the last step, and those that a pending action may add."""
    yield from state.mods
    game = position_of(state)
    for action, _ in with_outcomes(each.action for each in (*game.waiting, *game.outcomes) if each):
        if isinstance(action, uno.AddMod | uno.RemoveMod):
            yield action.mod
    for event in state.events:
        if isinstance(event, uno.ModChanged) and event.before is not None:
            yield event.before
