"""Taking out of events what a viewer may not see, as each event declares with `secret`."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import Any

import attrs

from uno_rules._messages.events.base import Viewer
from uno_rules._rules.choices import OpenHands
from uno_rules._state.position import Note, PublicFacts
from uno_rules._state.scoring import team_of

_Pick = Callable[[Note], Note]


def redacted(log: tuple[Note, ...], viewer: Viewer) -> tuple[Note, ...]:
    seen: tuple[Note, ...] = ()
    for note in log:
        grounds = _grounds_of(note[0])
        # The extra `None` is what a mask picks in place of a secret.
        seen += (_mask(viewer, grounds(note))(note + (None,)) if grounds else note,)  # noqa: RUF005
    return seen


@cache
def _grounds_of(kind: Any) -> _Pick | None:
    """What picks from a note all that decides who sees its secrets, if it has any."""
    if not any(field.metadata for field in attrs.fields(kind)):
        return None
    places = [_place(kind, name) for name in _ground_names(kind)]
    return itemgetter(0, *places) if places else itemgetter(slice(1))


@lru_cache(maxsize=4096)
def _mask(viewer: Viewer, grounds: Note) -> _Pick:
    """What makes of a note with these grounds the one that this viewer gets."""
    kind, *values = grounds
    known = dict(zip(_ground_names(kind), values, strict=True))
    picks, by_seat = [0], []
    for place, field in enumerate(attrs.fields(kind), start=1):
        may_see, names = field.metadata.get("may_see"), field.metadata.get("grounds")
        picks.append(
            -1 if may_see and names and not may_see(viewer, *map(known.get, names)) else place
        )
        if may_see and not names:
            by_seat.append((place, partial(may_see, viewer)))
    return partial(_seat_by_seat, itemgetter(*picks), by_seat) if by_seat else itemgetter(*picks)


def _seat_by_seat(mask: _Pick, fields: list[tuple[int, Any]], note: Note) -> Note:
    parts = list(mask(note))
    for place, may_see in fields:
        if entries := parts[place]:
            parts[place] = tuple(
                [each if may_see(seat) else None for seat, each in enumerate(entries)]
            )
    return tuple(parts)


def _ground_names(kind: Any) -> list[str]:
    names = (name for field in attrs.fields(kind) for name in field.metadata.get("grounds", ()))
    return list(dict.fromkeys(names))


def _place(kind: Any, name: str) -> int:
    return 1 + list(attrs.fields_dict(kind)).index(name)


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
