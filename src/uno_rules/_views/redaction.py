"""Removing from events what a viewer may not see. Each event marks such fields with `secret`."""

from collections.abc import Callable
from typing import Any

import attrs

from uno_rules._base.limits import MAX_SEATS
from uno_rules._messages.events import EVENT_TYPES
from uno_rules._messages.events.base import Viewer
from uno_rules._state.notes import Note
from uno_rules._state.position import PublicFacts
from uno_rules._state.scoring import team_of

_Rule = Callable[..., bool]

_WITH_OWN_HAND = {
    player: [Viewer(player, () if player is None else (player,), backs) for backs in (False, True)]
    for player in (None, *range(MAX_SEATS))
}


def redacted(log: list[Note], viewer: Viewer) -> list[Note]:
    seen = []
    for note in log:
        for place, may_see, by_seat in _SECRETS[note[0]]:
            if note[place] is not None and (by_seat or not may_see(viewer, note[1], note[2])):
                values = [*note]
                values[place] = _by_seat(note[place], may_see, viewer) if by_seat else None
                note = tuple(values)
        seen.append(note)
    return seen


def viewer_at(public: PublicFacts, player: int | None) -> Viewer:
    viewer = _WITH_OWN_HAND[player][public.side is not None]
    if public.rules.open_hands == "off":
        return viewer
    rules, board, sees = public.rules, public.board, viewer.sees
    if rules.open_hands == "all":
        sees = tuple(range(len(board.names)))
    elif player is not None and player in board.in_game:
        sees = team_of(rules, board, player)
    return Viewer(player, sees, viewer.backs_show, open_hands=True)


def _by_seat(entries: Any, may_see: _Rule, viewer: Viewer) -> tuple[Any, ...]:
    return tuple(each if may_see(viewer, seat) else None for seat, each in enumerate(entries))


def _secrets_of(kind: Any) -> list[tuple[int, _Rule, bool]]:
    """For each secret field: its place in a note, its rule, and whether that applies by seat."""
    fields = [field for field in attrs.fields(kind) if not field.kw_only]
    return [
        (place, field.metadata["may_see"], field.metadata["by_seat"])
        for place, field in enumerate(fields, start=1)
        if field.metadata
    ]


_SECRETS = {kind: _secrets_of(kind) for kind in EVENT_TYPES}
