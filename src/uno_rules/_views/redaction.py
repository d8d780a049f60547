"""Taking out of events what a viewer may not see, as each event declares with `secret`."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import attrs

from uno_rules._protocol.events.base import Viewer
from uno_rules._rules.choices import OpenHands
from uno_rules._state.position import Note, PublicFacts
from uno_rules._state.scoring import team_of


class _Secret(NamedTuple):
    place: int
    """In the note."""
    may_see: Callable[..., bool]
    grounds: list[int]
    """The places of the fields that decide it, or none if it goes seat by seat."""


def redacted(log: tuple[Note, ...], viewer: Viewer) -> tuple[Note, ...]:
    seen = []
    for note in log:
        for place, may_see, grounds in _secrets_of(note[0]):
            if note[place] is None or (
                grounds and may_see(viewer, *map(note.__getitem__, grounds))
            ):
                continue
            shown = None if grounds else _seat_by_seat(note[place], may_see, viewer)
            note = (*note[:place], shown, *note[place + 1 :])
        seen.append(note)
    return tuple(seen)


def _seat_by_seat(
    entries: tuple[object, ...], may_see: Callable[..., bool], viewer: Viewer
) -> tuple[object, ...]:
    return tuple(entry if may_see(viewer, seat) else None for seat, entry in enumerate(entries))


@cache
def _secrets_of(kind: Any) -> list[_Secret]:
    places = {name: place for place, name in enumerate(attrs.fields_dict(kind), start=1)}
    return [
        _Secret(places[field.name], mark["may_see"], [places[name] for name in mark["grounds"]])
        for field in attrs.fields(kind)
        if (mark := field.metadata)
    ]


def viewer_at(public: PublicFacts, player: int | None) -> Viewer:
    backs_show, board = public.side is not None, public.board
    if not public.tables.hands_open:
        return _alone(player, backs_show)
    if public.rules.open_hands is OpenHands.ALL:
        return Viewer(player, tuple(range(len(board.names))), backs_show, open_hands=True)
    if player is not None and player in board.in_game:
        return Viewer(player, team_of(public.rules, board, player), backs_show, open_hands=True)
    return _alone(player, backs_show)._replace(open_hands=True)


@lru_cache(maxsize=256)
def _alone(player: int | None, backs_show: bool) -> Viewer:
    return Viewer(player, () if player is None else (player,), backs_show)
