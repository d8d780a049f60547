"""Removing from events what a viewer may not see. Each event marks such fields with `secret`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import attrs

from uno_rules._messages.events import EVENT_TYPES
from uno_rules._messages.events.base import Viewer
from uno_rules._state.notes import Note
from uno_rules._state.position import PublicFacts
from uno_rules._state.scoring import team_of


def redacted(log: list[Note], viewer: Viewer) -> list[Note]:
    seen = []
    for note in log:
        for place, may_see, fields in _SECRETS[note[0]]:
            if note[place] is None or (fields and may_see(viewer, *note[fields])):
                continue
            values = [*note]
            values[place] = None if fields else _by_seat(note[place], may_see, viewer)
            note = tuple(values)
        seen.append(note)
    return seen


def viewer_at(public: PublicFacts, player: int | None) -> Viewer:
    rules, board, backs_show = public.rules, public.board, public.side is not None
    viewer = _with_own_hand(player, backs_show)
    if rules.open_hands == "off":
        return viewer
    if rules.open_hands == "all":
        viewer = viewer._replace(sees=tuple(range(len(board.names))))
    elif player is not None and player in board.in_game:
        viewer = viewer._replace(sees=team_of(rules, board, player))
    return viewer._replace(open_hands=True)


@lru_cache(maxsize=256)
def _with_own_hand(player: int | None, backs_show: bool) -> Viewer:
    return Viewer(player, () if player is None else (player,), backs_show)


def _by_seat(entries: Any, may_see: Callable[..., bool], viewer: Viewer) -> tuple[Any, ...]:
    return tuple(each if may_see(viewer, seat) else None for seat, each in enumerate(entries))


def _secrets_of(kind: Any) -> list[tuple[int, Callable[..., bool], slice | None]]:
    """For each secret field: its place in a note, its rule, and the places that the rule looks at."""
    fields = [field for field in attrs.fields(kind) if not field.kw_only]
    places = {field.name: place for place, field in enumerate(fields, start=1)}
    secrets = []
    for field in fields:
        if field.metadata:
            used = [places[name] for name in field.metadata["fields"]]
            span = slice(used[0], used[-1] + 1) if used else None
            secrets.append((places[field.name], field.metadata["may_see"], span))
    return secrets


_SECRETS = {kind: _secrets_of(kind) for kind in EVENT_TYPES}
