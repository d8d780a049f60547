"""Faults in users' effects and mods that a game does not notice."""

from collections.abc import Callable, Iterable, Iterator

import uno_rules as uno
from uno_rules._base.wording import listed
from uno_rules._custom.base import Custom
from uno_rules._ready_made import effects, mods
from uno_rules._state.state import position_of
from uno_rules.mods import Mod

_READY_MADE = (*effects.READY_MADE, *mods.READY_MADE)


class NotRepeatableError(AssertionError):
    def __init__(self, suspects: Iterable[Custom]) -> None:
        names = dict.fromkeys(type(each).__name__ for each in suspects if is_own(each))
        super().__init__(
            f"{listed(names, 'or')} is not repeatable: the same step from the same state went "
            "another way. Take all chance from scene.pick or table.pick, and keep nothing between "
            "calls: a mod remembers by yielding its next self"
        )


class Step:
    """A deal or an action, with all that effects and mods had a say in when it was first taken."""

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
    return type(custom) not in _READY_MADE


def _outcome(state: uno.State) -> object:
    """The mods are also kept as text, since one that changes itself does so in every state."""
    actions = [uno.legal_actions(state, seat) for seat in state.in_round]
    return state, state.events, actions, repr(state.mods)


def mods_in(state: uno.State) -> Iterator[Mod]:
    """Those in force, and those that were at some moment of the last step."""
    yield from state.mods
    for event in state.events:
        if isinstance(event, uno.ModChanged) and event.before is not None:
            yield event.before


def check_for_slips(state: uno.State, *, has_all_cards: bool, has_host: bool) -> None:
    """A game passes over a refused action in silence, even one that could never have been right.

    Nobody is to blame for cards that the check took out, or for a phase that its host brought about.
    """
    for by, action, (reason, phrase), for_the_phase in position_of(state).passed_over:
        name = type(by).__name__
        if reason is uno.Reason.NO_SUCH_SEAT or (
            reason is uno.Reason.UNKNOWN_CARD and has_all_cards
        ):
            raise AssertionError(f"{name} yielded what can never be done: {phrase}")
        if for_the_phase and isinstance(by, Mod) and not has_host:
            raise AssertionError(
                f"{name} yielded {action!r}, which was passed over only because of the phase, so it "
                'works by luck: remember it in a field, and act on a TurnChanged whose phase is "turn"'
            )
