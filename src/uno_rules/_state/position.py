"""The data behind a `State`: public facts, and the secrets that only the host has.

These classes are mutable, because that makes them several times cheaper to build. The engine edits
only a fresh `draft()`, and once a `State` wraps the draft nothing writes to it again.
"""

from __future__ import annotations

from operator import attrgetter
from typing import Any

import attrs

from uno_rules._state.book import Book
from uno_rules._state.sheet import Sheet
from uno_rules._values.cards import Cards
from uno_rules._values.colors import Color
from uno_rules._values.terms import Naming, Penalty, Phase, Side

Note = tuple[Any, ...]
"""An event's class and arguments. Most events are never read, so they are built on demand."""


@attrs.define(kw_only=True, unsafe_hash=True, repr=False, weakref_slot=False)
class Facts:
    """What everyone at the table knows. With one's own hand, it decides what is legal."""

    book: Book = attrs.field(eq=attrgetter("rules"))
    sheet: Sheet
    side: Side | None
    turn: int
    phase: Phase = Phase.TURN
    direction: int = 1
    color: Color | None = None
    discard_pile: Cards = ()
    exposed: int | None = None
    penalty: Penalty | None = None
    accused_held: int = 0
    """While a challenge is open, the accused's hand size just after the play.

    A catch only appends to a hand, so that many cards from its start decide the verdict.
    """
    naming: Naming | None = None
    jump_open: bool = False
    empty_draws: int = 0
    reshuffles: int = 0
    step: int = 0
    decision_id: int = 0
    log: tuple[Note, ...] = attrs.field(default=(), eq=False)

    def copy_facts_to(self, other: Facts) -> None:
        """Copy all but the log. Spelt out, since a loop here would slow every action by a third."""
        other.book = self.book
        other.sheet = self.sheet
        other.side = self.side
        other.turn = self.turn
        other.phase = self.phase
        other.direction = self.direction
        other.color = self.color
        other.discard_pile = self.discard_pile
        other.exposed = self.exposed
        other.penalty = self.penalty
        other.accused_held = self.accused_held
        other.naming = self.naming
        other.jump_open = self.jump_open
        other.empty_draws = self.empty_draws
        other.reshuffles = self.reshuffles
        other.step = self.step
        other.decision_id = self.decision_id


@attrs.define(unsafe_hash=True, repr=False, weakref_slot=False)
class Backs:
    """The other face of every card of a two-sided deck, laid out as the faces in play are."""

    hands: tuple[Cards, ...]
    draw_pile: Cards
    discard_pile: Cards


@attrs.define(kw_only=True, unsafe_hash=True, repr=False, weakref_slot=False)
class Position(Facts):
    hands: tuple[Cards, ...]
    draw_pile: Cards = ()
    backs: Backs | None = None
    key: bytes
    """The seed, hashed. Every shuffle of the game follows from it."""
    shuffles: int = 0
    """Shuffles so far in this round."""

    def draft(self) -> Position:
        """A copy with an empty log, for the engine to edit."""
        draft = object.__new__(Position)
        self.copy_facts_to(draft)
        draft.log = ()
        draft.hands = self.hands
        draft.draw_pile = self.draw_pile
        backs = self.backs
        draft.backs = backs and Backs(backs.hands, backs.draw_pile, backs.discard_pile)
        draft.key = self.key
        draft.shuffles = self.shuffles
        return draft

    def layers(self) -> tuple[Position | Backs, ...]:
        """The faces in play and then the backs, if any. Whatever moves cards moves both alike."""
        return (self,) if self.backs is None else (self, self.backs)
