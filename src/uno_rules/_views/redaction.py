"""Taking out of events what a viewer may not see, as each event declares with `secret`."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import Any

import attrs

from uno_rules._protocol.events.base import Viewer
from uno_rules._rules.choices import OpenHands
from uno_rules._state.position import Note, PublicFacts
from uno_rules._state.scoring import team_of

_Mask = Callable[[Note], Note]


def redacted(log: tuple[Note, ...], viewer: Viewer) -> tuple[Note, ...]:
    seen: tuple[Note, ...] = ()
    for note in log:
        if grounds := _grounds_of(note[0]):
            note = _mask(viewer, grounds(note))((*note, None))
        seen += (note,)
    return seen


@cache
def _ground_names(kind: Any) -> tuple[str, ...] | None:
    """The fields that decide who sees this kind's secrets, or `None` if it has none."""
    secrets = [field.metadata for field in attrs.fields(kind) if "may_see" in field.metadata]
    return tuple(name for secret in secrets for name in secret["grounds"]) if secrets else None


@cache
def _grounds_of(kind: Any) -> _Mask | None:
    """What picks from a note its kind and those fields."""
    names, fields = _ground_names(kind), list(attrs.fields_dict(kind))
    if not names:
        return None if names is None else itemgetter(slice(1))
    return itemgetter(0, *(1 + fields.index(name) for name in names))


@lru_cache(maxsize=4096)
def _mask(viewer: Viewer, grounds: Note) -> _Mask:
    """What picks the visible parts of a note that ends in an extra `None`, and that for the rest."""
    kind, *values = grounds
    known = dict(zip(_ground_names(kind) or (), values, strict=True))
    places = [0]
    by_seat: dict[int, Callable[[int], bool]] = {}
    for place, field in enumerate(attrs.fields(kind), start=1):
        secret, is_shown = field.metadata, True
        if secret.get("by_seat"):
            by_seat[place] = partial(secret["may_see"], viewer)
        elif "may_see" in secret:
            is_shown = secret["may_see"](viewer, *(known[name] for name in secret["grounds"]))
        places.append(place if is_shown else -1)
    return partial(_seat_by_seat, itemgetter(*places), by_seat) if by_seat else itemgetter(*places)


def _seat_by_seat(mask: _Mask, by_seat: dict[int, Callable[[int], bool]], note: Note) -> Note:
    parts = list(mask(note))
    for place, may_see in by_seat.items():
        if entries := parts[place]:
            parts[place] = tuple(
                each if may_see(seat) else None for seat, each in enumerate(entries)
            )
    return tuple(parts)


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
