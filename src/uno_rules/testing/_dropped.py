"""Finding the actions of a user's mod or effect that the rules always refuse."""

from collections import defaultdict

import uno_rules as uno
from uno_rules._messages.refusals import Objection
from uno_rules._state.state import position_of
from uno_rules.testing._own_code import is_own

_ENOUGH_TO_BE_SURE = 10

_Kind = tuple[type, type]
"""The class of a mod or an effect, and the class of an action that it yields."""


class DroppedActions:
    def __init__(self) -> None:
        self._applied: set[_Kind] = set()
        self._dropped: dict[_Kind, list[tuple[uno.HostAction, Objection]]] = defaultdict(list)

    def add(self, state: uno.State, *, has_all_cards: bool) -> None:
        """Count the last step's actions. A missing card is not an error if the check itself removed it."""
        for yielded, objection in position_of(state).attempts:
            if yielded.by is None:
                continue
            kind = type(yielded.by), type(yielded.action)
            if objection is None:
                self._applied.add(kind)
            elif objection.reason is uno.Reason.UNKNOWN_CARD and not has_all_cards:
                continue
            elif objection.reason in (uno.Reason.NO_SUCH_SEAT, uno.Reason.UNKNOWN_CARD):
                name = kind[0].__name__
                raise AssertionError(f"{name} yielded an impossible action: {objection.phrase}")
            elif is_own(yielded.by):
                self._dropped[kind].append((yielded.action, objection))

    def need_more_games(self) -> bool:
        """Whether an action has always been dropped, but so seldom that it may be bad luck."""
        return any(len(drops) < _ENOUGH_TO_BE_SURE for drops in self._never_applied().values())

    def check(self) -> None:
        reports = []
        for (by, action), drops in self._never_applied().items():
            reports.append(
                f"every {action.__name__} that {by.__name__} yielded was dropped "
                f"({len(drops)} of {len(drops)}):"
            )
            one_for_each_reason = {objection.reason: (each, objection) for each, objection in drops}
            reports += [
                f"  {each!r}, for the reason {reason}: {phrase}"
                for each, (reason, phrase) in one_for_each_reason.values()
            ]
        if reports:
            raise AssertionError("\n".join(reports))

    def _never_applied(self) -> dict[_Kind, list[tuple[uno.HostAction, Objection]]]:
        return {kind: drops for kind, drops in self._dropped.items() if kind not in self._applied}
