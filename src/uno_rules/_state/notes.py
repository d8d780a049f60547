"""Notes: the cheap form in which a position keeps its events.

Most events are never read, so the engine only notes an event's class and its positional fields.
The keyword-only fields, such as `by`, are rarely set. If any is, the note ends with a dict of them.
"""

from itertools import dropwhile
from typing import Any

import attrs

from uno_rules._messages.events.base import Event
from uno_rules._messages.events.cards import CardsDrawn
from uno_rules._messages.events.flow import PenaltyChanged, TurnGiven, TurnSkipped
from uno_rules._messages.values import Penalty

Note = tuple[Any, ...]


def event_of(note: Note) -> Event:
    event: Event = (
        note[0](*note[1:-1], **note[-1]) if type(note[-1]) is dict else note[0](*note[1:])
    )
    return event


def note_of(event: Event) -> Note:
    fields = attrs.fields(type(event))
    values = (getattr(event, field.name) for field in fields if not field.kw_only)
    keywords = {field.name: getattr(event, field.name) for field in fields if field.kw_only}
    return type(event), *values, keywords


def with_keywords(note: Note, keywords: dict[str, object]) -> Note:
    return (*note[:-1], note[-1] | keywords) if type(note[-1]) is dict else (*note, keywords)


def is_cancelled(note: Note, log: list[Note], has_ended: bool) -> bool:
    """Whether a later part of the step made the note untrue, so that its event is left out.

    Nobody misses or gets a turn once the round has ended. A skipped player has not missed the turn
    if an effect or a mod then gives them the turn or a penalty.
    """
    if note[0] is TurnSkipped and not has_ended:
        later = dropwhile(lambda other: other is not note, log)
        is_given = (TurnGiven, note[1]) in [other[:2] for other in log]
        return is_given or any(
            _sets_penalty(event_of(other), note[1]) for other in later if type(other[-1]) is dict
        )
    return has_ended and note[0] in (TurnSkipped, TurnGiven)


def _sets_penalty(event: Event, seat: int) -> bool:
    match event:
        case PenaltyChanged(player, Penalty()) | CardsDrawn(player, "penalty"):
            return player == seat and event.by is not None
    return False
