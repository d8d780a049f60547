"""Events report what happened, in enough detail to animate it and to rebuild the table."""

from uno_rules._messages.events import cards, flow, seats
from uno_rules._messages.events.base import Event

EVENT_TYPES: tuple[type[Event], ...] = tuple(
    value
    for module in (cards, flow, seats)
    for value in vars(module).values()
    if Event in getattr(value, "__bases__", ())
)
