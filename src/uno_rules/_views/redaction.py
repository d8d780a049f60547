"""Taking out of events what a viewer may not see, as each event declares with `secret`."""

from collections.abc import Callable
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any

import attrs

from uno_rules._messages.events import EVENT_TYPES
from uno_rules._messages.events.base import Viewer
from uno_rules._messages.values import Seats
from uno_rules._rules.choices import OpenHands
from uno_rules._state.position import Note, PublicFacts
from uno_rules._state.scoring import team_of

_Pick = Callable[[Note], Note]


class Redactor(dict[Note, _Pick]):
    """For one viewer: from a note's grounds to what masks its secrets, each worked out once."""

    __slots__ = ("viewer",)

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    def __missing__(self, grounds: Note) -> _Pick:
        mask = self[grounds] = _mask(self.viewer, grounds)
        return mask

    def redacted(self, log: tuple[Note, ...]) -> tuple[Note, ...]:
        seen: tuple[Note, ...] = ()
        for note in log:
            if note[0] in _GROUNDS:  # The extra `None` is what a mask picks in place of a secret.
                note = self[_GROUNDS[note[0]](note)](note + (None,))  # noqa: RUF005
            seen += (note,)
        return seen


def _grounds_of(kind: Any) -> _Pick:
    """What picks from a note all that decides who sees its secrets."""
    places = [_place(kind, name) for name in _ground_names(kind)]
    return itemgetter(0, *places) if places else itemgetter(slice(1))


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


_GROUNDS = {
    kind: _grounds_of(kind)
    for kind in EVENT_TYPES
    if any(field.metadata for field in attrs.fields(kind))
}


def redactor_at(public: PublicFacts, player: int | None) -> Redactor:
    if not public.tables.hands_open:
        return _redactor(player, public.side is not None)
    board, sees = public.board, None
    if public.rules.open_hands is OpenHands.ALL:
        sees = tuple(range(len(board.names)))
    elif player is not None and player in board.in_game:
        sees = team_of(public.rules, board, player)
    return _redactor(player, public.side is not None, sees, open_hands=True)


@lru_cache(maxsize=256)
def _redactor(
    player: int | None, backs_show: bool, sees: Seats | None = None, open_hands: bool = False
) -> Redactor:
    own = () if player is None else (player,)
    return Redactor(Viewer(player, sees or own, backs_show, open_hands))
