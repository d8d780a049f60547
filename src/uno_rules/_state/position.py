"""The data behind a `State`: the public facts, and the secrets.

These classes are mutable, because that makes them several times faster to build. The engine edits
only a fresh `draft()`. Once a `State` wraps the draft, nothing writes to it again.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVarTuple

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color, Side
from uno_rules._messages.events.base import Event
from uno_rules._messages.events.flow import TurnChanged
from uno_rules._messages.host_actions import AnyHostAction
from uno_rules._messages.refusals import Objection
from uno_rules._messages.values import Cause
from uno_rules._rules.rules import Rules
from uno_rules._rules.tables import RuleTables, tables_of
from uno_rules._state.decision import Decision
from uno_rules._state.in_force import InForce, Moment
from uno_rules._state.notes import Note, with_keywords
from uno_rules._state.scoreboard import Scoreboard
from uno_rules._text.catalogue.refusals import SEAT
from uno_rules._text.phrases import Text

_Fields = TypeVarTuple("_Fields")
_new = object.__new__


@attrs.define(kw_only=True, unsafe_hash=True, repr=False, weakref_slot=False)
class PublicFacts:
    """What everyone knows, apart from the cards. Views share this object with their state."""

    rules: Rules
    tables: RuleTables = attrs.field(eq=False)
    board: Scoreboard
    decision: Decision
    turn: int
    top: Card
    color: Color | None = None
    direction: int = 1
    side: Side | None
    exposed: int | None = None
    step: int = 0
    decision_id: int = 0
    """The step at which the current decision began."""
    mods: InForce | None = None
    mod_moves: int = 0
    """The moves since the round first had a mod."""

    def __reduce__(self) -> tuple[object, ...]:
        # The tables may have been made for another game's equal rules, so they stay behind.
        return _with_tables, (attrs.asdict(self, recurse=False) | {"tables": None},)

    def turn_changed(self, decision_id: int) -> TurnChanged:
        """The event for the current decision. It is never noted, since it follows from these facts."""
        decision = self.decision
        return TurnChanged(
            self.turn,
            decision.phase,
            decision_id,
            decision.after_color,
            decision.give_to,
            decision.question,
        )

    def name(self, seat: int) -> str | Text:
        """For a sentence, which may have to mention a seat that nobody has."""
        return self.board.names[seat] if seat < len(self.board.names) else SEAT(seat=seat)


def _with_tables(facts: dict[str, Any]) -> PublicFacts:
    facts["tables"] = tables_of(facts["rules"])
    return PublicFacts(**facts)


class Visible(Protocol):
    """What everyone sees of a position or a view. With one's own hand, it decides what is legal."""

    @property
    def public(self) -> PublicFacts: ...

    @property
    def discard_pile(self) -> Cards: ...

    @property
    def hand_sizes(self) -> tuple[int, ...]: ...


@attrs.frozen
class Yielded:
    """An action of an effect or a mod, or an outcome of a question."""

    action: AnyHostAction
    by: Cause = None
    since: Moment | None = attrs.field(default=None, eq=False)
    """For a mod, the `Entry.since` by which to find it, even after it has been updated."""


class Attempt(NamedTuple):
    """A yielded action that the last step applied, or dropped because of the `objection`."""

    yielded: Yielded
    objection: Objection | None


@attrs.define(unsafe_hash=True, repr=False, weakref_slot=False)
class Layer:
    """Where one face of every card lies. The backs of a two-sided deck are a second layer."""

    hands: tuple[Cards, ...]
    draw_pile: Cards
    discard_pile: Cards


@attrs.define(unsafe_hash=True, repr=False, weakref_slot=False)
class Position(Layer):
    public: PublicFacts
    key: bytes
    """The seed, hashed. Every shuffle of the game follows from it."""
    backs: Layer | None = None
    shuffles: int = 0
    """Shuffles so far in this round."""
    waiting: tuple[Yielded, ...] = ()
    """The actions that wait for an ordinary turn."""
    outcomes: tuple[Yielded | None, ...] = ()
    """For each of `decision.asks`, its `AskToChoose` if that has outcomes. Empty if none has."""
    log: list[Note] = attrs.field(factory=list, eq=False)
    attempts: tuple[Attempt, ...] = attrs.field(default=(), eq=False)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def note(self, *note: *tuple[Callable[[*_Fields], Event], *_Fields]) -> None:
        """Note an event's class and its fields. The type checker makes sure that they fit."""
        self.log.append(note)

    def amend_last(self, **keywords: object) -> None:
        """Set keyword-only fields on the latest note."""
        self.log[-1] = with_keywords(self.log[-1], keywords)

    def amend(self, start: int, *kinds: type[Event], **keywords: object) -> None:
        """Set keyword-only fields on the notes from `start` on, or only on those of some kinds."""
        self.log[start:] = [
            with_keywords(note, keywords) if note[0] in kinds or not kinds else note
            for note in self.log[start:]
        ]

    def layers(self) -> tuple[Layer, ...]:
        """The faces in play and then the backs, if any. Code that moves cards moves them in both."""
        return (self,) if self.backs is None else (self, self.backs)

    def draft(self) -> Position:
        """A copy for the next step to edit. A loop over the fields would be four times as slow."""
        old, public = self.public, _new(PublicFacts)
        public.rules = old.rules
        public.tables = old.tables
        public.board = old.board
        public.decision = old.decision
        public.turn = old.turn
        public.top = old.top
        public.color = old.color
        public.direction = old.direction
        public.side = old.side
        public.exposed = old.exposed
        public.decision_id = old.decision_id
        public.mods = old.mods
        public.mod_moves = old.mod_moves
        public.step = old.step + 1

        backs, draft = self.backs, _new(Position)
        draft.public = public
        draft.hands = self.hands
        draft.draw_pile = self.draw_pile
        draft.discard_pile = self.discard_pile
        draft.key = self.key
        draft.shuffles = self.shuffles
        draft.backs = backs and Layer(backs.hands, backs.draw_pile, backs.discard_pile)
        draft.waiting = self.waiting
        draft.outcomes = self.outcomes
        draft.log = []
        draft.attempts = ()
        return draft
