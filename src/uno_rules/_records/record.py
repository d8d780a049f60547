"""A game that can be saved and replayed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError, recast
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._custom.mod import Mod, check_names
from uno_rules._engine.step import apply
from uno_rules._messages.actions import Action
from uno_rules._messages.events.seats import RoundStarted
from uno_rules._messages.host_actions import AddMod, AskToChoose, HostAction, with_outcomes
from uno_rules._messages.names import namer
from uno_rules._messages.refusals import IllegalActionError
from uno_rules._state.state import State
from uno_rules._text.language import Language
from uno_rules._text.phrases import lines


@final
@attrs.frozen(init=False, repr=False)
class Record:
    """A starting state and the actions that followed it.

    The constructor replays the actions, so every record is a legal game. Like a `State`, a record
    contains every secret.

    Attributes:
        start: The first state.
        actions: The actions, in order.
        end: The state after the last action.

    Raises:
        IllegalActionError: An action is illegal. The message gives its number.
        UnoError: An argument has the wrong type, or there are more than 500,000 actions.

    Examples:
        >>> record = uno.Record(uno.new_game(2, seed=1), [])
        >>> record = record.after(uno.default_action(record.end))
        >>> [state.step for state in record.states()]
        [0, 1]
    """

    start: State
    actions: tuple[Action | HostAction, ...]
    end: State = attrs.field(init=False, eq=False)

    def __init__(self, start: State, actions: Iterable[Action | HostAction] = ()) -> None:
        checks.instance(start, State, "a record's start")
        actions = checks.ordered(actions, "a record's actions", MAX_ACTIONS, UnoError)
        checks.set_fields(self, start=start, actions=actions, end=replayed(start, actions).end)

    def states(self) -> Iterator[State]:
        """Replay the game. It yields `start`, and then the state after each action."""
        return accumulate(self.actions, apply, initial=self.start)

    def after(self, action: Action | HostAction) -> Record:
        """Return this record with one more action. It does not replay the earlier ones.

        Raises:
            IllegalActionError: The rules do not allow the action at `end`.
        """
        actions, end = (*self.actions, action), apply(self.end, action)
        if isinstance(action, AddMod | AskToChoose):
            one_of_each_class(self.start.mods, actions)
        return played(self.start, actions, end)

    def transcript(self, *, language: str | Language = "en") -> str:
        """Return the whole game as text, with one event on each line and a blank line between rounds.

        Like the record, it shows every card that was dealt or drawn.
        """
        sentences: list[object] = []
        for state in self.states():
            for event in state.events:
                if sentences and isinstance(event, RoundStarted) and event.round_number > 1:
                    sentences.append("")
                if not event.routine:
                    sentences.append(event._text(namer(state.names)))
        return lines(sentences, language)

    def __repr__(self) -> str:
        count = len(self.actions)
        return f"<Record of {count} action{'s' * (count != 1)}, ending at {self.end!r}>"


def one_of_each_class(
    known: Iterable[Mod], actions: Iterable[Action | HostAction]
) -> tuple[Mod, ...]:
    """Of these mods and those that the actions add. A record saves them all by name, so it checks those."""
    added = (each.mod for each, _ in with_outcomes(actions) if isinstance(each, AddMod))
    mods = tuple({type(mod): mod for mod in (*known, *added)}.values())
    check_names(mods)
    return mods


def replayed(start: State, actions: Iterable[Action | HostAction]) -> Record:
    """Apply the actions and return their record. It takes no more of them after an illegal one."""
    state, applied = start, []
    for index, action in enumerate(actions):
        try:
            state = apply(state, action)
        except IllegalActionError as error:
            error.args = (f"actions[{index}], action number {index + 1}, is illegal: {error}",)
            raise
        except UnoError as error:
            raise recast(error, UnoError, f"actions[{index}]: {error}") from error.__cause__
        applied.append(action)
    one_of_each_class(start.mods, applied)
    return played(start, applied, state)


def played(start: State, actions: Iterable[Action | HostAction], end: State) -> Record:
    """Make a record without replaying it, for actions that the caller has already applied."""
    record = object.__new__(Record)
    actions = checks.ordered(actions, "a record's actions", MAX_ACTIONS, UnoError)
    checks.set_fields(record, start=start, actions=actions, end=end)
    return record
