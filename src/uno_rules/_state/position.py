"""The data behind a `State`: the public facts, the decision that is awaited, and the secrets.

These classes are mutable, because that makes them several times cheaper to build. The engine edits
only a fresh `draft()`, and once a `State` wraps the draft nothing writes to it again. A decision is
replaced, and never edited.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import (
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    Protocol,
    TypeVarTuple,
    get_origin,
    get_type_hints,
)

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color, Side
from uno_rules._custom.base import Custom
from uno_rules._messages.actions import Action, Give, Play
from uno_rules._messages.events.base import Event
from uno_rules._messages.events.flow import TurnChanged
from uno_rules._messages.host_actions import HostAction
from uno_rules._messages.refusals import Objection
from uno_rules._messages.values import AfterColor, Ask, Penalty, Phase, Question
from uno_rules._rules.rules import Rules
from uno_rules._rules.tables import RuleTables, tables_of
from uno_rules._state.in_force import InForce
from uno_rules._state.scoreboard import Scoreboard
from uno_rules._text.catalogue.refusals import SEAT
from uno_rules._text.phrases import Text

Note = tuple[Any, ...]
"""An event's class and arguments. Most events are never read, so they are built on demand."""
Checks = Iterator[tuple[object, str]]
"""What must be true, and what to say if it is not. Each may rely on those before it."""

_Fields = TypeVarTuple("_Fields")
_new = object.__new__


class Decision(ABC):
    """What the game waits for from `turn`.

    A kind has as fields those of these facts that it can have. The others keep their defaults.
    """

    __slots__ = ()

    phase: ClassVar[Phase]
    can_be_interrupted: ClassVar[bool] = False
    """Whether a player can be asked now, for a card or an answer."""
    last_resort: ClassVar[type[Action] | None] = None
    """The move that comes back if mods forbid all. Where there is none, they all come back."""

    penalty: Penalty | None = None
    after_color: AfterColor | None = None
    accused_held: int = 0
    jump_open: bool = False
    empty_draws: int = 0
    laid: int = 0
    asks: tuple[Ask, ...] = ()
    interrupted: int | None = None
    turn_told: bool = False

    @property
    def give_to(self) -> int | Literal["discard_pile"] | None:
        return self.asks[0].to if self.asks else None

    @property
    def question(self) -> Question | None:
        return self.asks[0].question if self.asks else None

    def takes(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        """The cards of the awaited hand that may go on the table, each once, in hand order."""
        return ()

    def need_only_match(self, hand: Cards) -> Cards:
        """The cards that it would take if they matched, and so if a mod allowed them."""
        return ()

    def allows_set(self, public: PublicFacts, card: Card) -> bool:
        """Whether more cards may follow one that it takes."""
        return False

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        """The moves other than plays, in the order in which to list them."""
        return ()

    def forces_play(self, public: PublicFacts) -> bool:
        """Whether an option withdraws the offers from a player who could play."""
        return False

    @abstractmethod
    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        """Explain a move that is not legal. It sees a play only if it does not take the card."""

    def perform(self, game: Position, action: Any) -> None:  # noqa: B027 (some offer nothing)
        """Carry out one of the offers."""

    @abstractmethod
    def after_leaving(self, game: Position, seat: int) -> None:
        """Go on without a seat that has just left the round, whether or not it was awaited."""

    @abstractmethod
    def invariants(self, game: Position) -> Checks: ...

    def opened_to_jumps(self) -> Decision:
        """This decision as it follows a card that can be jumped on. The window closes with it."""
        return self

    def rests_on(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        """Whether the host must leave a hand alone, that would gain or lose a card."""
        return seat == public.turn

    def place_of(self, hand: Cards, action: Play | Give) -> int:
        """Which of equal cards goes."""
        return hand.index(action.card) if action.index is None else action.index

    def default(self, hand: Cards, moves: Sequence[Any]) -> Action:
        """Which of the legal offers to make for a player who has run out of time."""
        first: Action = moves[0]
        return first

    def gives_away(self, public: PublicFacts, held: int) -> tuple[range, Collection[Card]] | None:
        """If it shows that the awaited player can play: at which places, and with which cards."""
        return None

    @abstractmethod
    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        """What the awaited player is told to do, with what is at stake."""

    def wait(self, public: PublicFacts, player: str) -> Text | None:
        """What the others are told, if that is more than the event `TurnChanged` says."""
        return None

    def remark(self) -> Text | None:
        """What a printed table says of the awaited player."""
        return None


FACTS = {
    name: hint
    for name, hint in get_type_hints(Decision).items()
    if get_origin(hint) is not ClassVar
}
"""The facts that a decision can have, with their types. Saving and loading follow from these."""


@attrs.define(kw_only=True, unsafe_hash=True, repr=False, weakref_slot=False)
class PublicFacts:
    """What everyone knows, but for the cards. Views share it with their state."""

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
    reshuffles: int = 0
    step: int = 0
    decision_id: int = 0
    """The step at which the awaited decision arose."""
    mods: InForce | None = None
    mod_moves: int = 0
    """The moves since the round first had a mod."""

    def __reduce__(self) -> tuple[object, ...]:
        # The tables may have been made for another game's equal rules, so they stay behind.
        return _with_tables, (attrs.asdict(self, recurse=False) | {"tables": None},)

    def turn_changed(self, decision_id: int) -> TurnChanged:
        """The event for the awaited decision. No log has it, since these facts say it all."""
        awaited = self.decision
        return TurnChanged(
            self.turn,
            awaited.phase,
            decision_id,
            awaited.after_color,
            awaited.give_to,
            awaited.question,
        )

    def name(self, seat: int) -> str | Text:
        """For a sentence, which may have to speak of a seat that nobody has."""
        return self.board.names[seat] if seat < len(self.board.names) else SEAT(seat=seat)


def _with_tables(facts: dict[str, Any]) -> PublicFacts:
    facts["tables"] = tables_of(facts["rules"])
    return PublicFacts(**facts)


class InSight(Protocol):
    """What everyone sees of a position or a view. With one's own hand, it decides what is legal."""

    public: PublicFacts
    discard_pile: Cards

    @property
    def hand_sizes(self) -> tuple[int, ...]: ...


class PassedOver(NamedTuple):
    """An action that an effect or a mod yielded in the last step, and that the rules refused."""

    by: Custom
    action: HostAction
    objection: Objection
    for_the_phase: bool
    """Whether it would have been accepted in an ordinary turn."""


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
    log: tuple[Note, ...] = attrs.field(default=(), eq=False)
    passed_over: tuple[PassedOver, ...] = attrs.field(default=(), eq=False)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def note(self, *note: *tuple[Callable[[*_Fields], Event], *_Fields]) -> None:
        """Note an event's class and its fields, which the type checker holds against each other."""
        self.log += (note,)

    def layers(self) -> tuple[Layer, ...]:
        """The faces in play and then the backs, if any. Whatever moves cards moves both alike."""
        return (self,) if self.backs is None else (self, self.backs)

    def draft(self) -> Position:
        """The next step, for the engine to edit. Spelt out, as a loop would slow it fourfold."""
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
        public.reshuffles = old.reshuffles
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
        draft.log = draft.passed_over = ()
        return draft
