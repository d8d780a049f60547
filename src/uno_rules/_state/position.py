"""The data behind a `State`: public facts, and the secrets that only the host has.

These classes are mutable, because that makes them several times cheaper to build. The engine edits
only a fresh `draft()`, and once a `State` wraps the draft nothing writes to it again.
"""

from __future__ import annotations

from operator import attrgetter
from typing import Any

import attrs

from uno_rules._state.book import Book
from uno_rules._state.sheet import Seats, Sheet
from uno_rules._values.cards import Cards
from uno_rules._values.colors import Color
from uno_rules._values.terms import AfterColor, Penalty, Phase, Side

Note = tuple[Any, ...]
"""An event's class and arguments. Most events are never read, so they are built on demand."""

_new = object.__new__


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
    after_color: AfterColor | None = None
    jump_open: bool = False
    empty_draws: int = 0
    reshuffles: int = 0
    step: int = 0
    decision_id: int = 0
    """The step at which the awaited decision arose."""
    log: tuple[Note, ...] = attrs.field(default=(), eq=False)

    def team_of(self, seat: int) -> Seats:
        """The seat and its partner, of those still in the game."""
        if not self.book.rules.partners:
            return (seat,)
        teams = len(self.sheet.names) // 2
        return tuple(other for other in self.sheet.in_game if other % teams == seat % teams)

    def copy_facts_to(self, other: Facts) -> None:
        for name in _FACT_NAMES:
            setattr(other, name, getattr(self, name))


_FACT_NAMES = tuple(attrs.fields_dict(Facts))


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
        """The next step, for the engine to edit. Spelt out, as a loop would slow it fourfold."""
        draft = _new(Position)
        draft.book = self.book
        draft.sheet = self.sheet
        draft.side = self.side
        draft.turn = self.turn
        draft.phase = self.phase
        draft.direction = self.direction
        draft.color = self.color
        draft.discard_pile = self.discard_pile
        draft.exposed = self.exposed
        draft.penalty = self.penalty
        draft.accused_held = self.accused_held
        draft.after_color = self.after_color
        draft.jump_open = self.jump_open
        draft.empty_draws = self.empty_draws
        draft.reshuffles = self.reshuffles
        draft.step = self.step + 1
        draft.decision_id = self.decision_id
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
