"""The data behind a `View`."""

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._messages.events.base import Viewer
from uno_rules._state.notes import Note
from uno_rules._state.position import PublicFacts


@attrs.define(unsafe_hash=True, repr=False, weakref_slot=False)
class ViewFacts:
    """The public facts, shared with the state, and what one player sees of the cards."""

    public: PublicFacts
    viewer: Viewer
    hand: Cards
    hand_sizes: tuple[int, ...]
    draw_size: int
    discard_pile: Cards
    log: list[Note] = attrs.field(eq=False)
    backs: tuple[Cards, ...] | None = None
    draw_back: Card | None = None
    open_hands: tuple[Cards | None, ...] | None = None
