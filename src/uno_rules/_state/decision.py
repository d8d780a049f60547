"""The base of what a game can wait for. The kinds are in `_engine/decisions`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, get_origin, get_type_hints

from uno_rules._cards.cards import Card, Cards
from uno_rules._messages.actions import Action, Give, Play
from uno_rules._messages.refusals import Objection
from uno_rules._messages.values import AfterColor, Ask, Penalty, Phase, Question

if TYPE_CHECKING:  # A position holds its decision.
    from uno_rules._state.position import Position, PublicFacts

Checks = Iterator[tuple[object, str]]
"""Pairs of a condition and the message for when it is false. Each may rely on the earlier ones."""


class Decision(ABC):
    """What the game is waiting for from the player whose turn it is. It is replaced, never edited.

    The facts below are listed here with their defaults. Each kind of decision declares, as its own
    fields, those that it can have.
    """

    __slots__ = ()

    phase: ClassVar[Phase]
    can_be_interrupted: ClassVar[bool] = False
    """Whether a player can now be asked for a card or asked a question."""
    last_resort: ClassVar[type[Action] | None] = None
    """The move that is legal again if mods forbid every move. With `None`, every move is."""

    penalty: Penalty | None = None
    after_color: AfterColor | None = None
    accused_held: int = 0
    jump_open: bool = False
    empty_draws: int = 0
    laid: int = 0
    asks: tuple[Ask, ...] = ()
    interrupted: int | None = None
    turn_told: bool = False
    passes: int = 0

    @property
    def give_to(self) -> int | Literal["discard_pile"] | None:
        return self.asks[0].to if self.asks else None

    @property
    def question(self) -> Question | None:
        return self.asks[0].question if self.asks else None

    def playable_cards(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        """The cards of the player's hand that may go on the table, each once, in hand order."""
        return ()

    def cards_that_mods_may_allow(self, hand: Cards) -> Cards:
        """The cards that would be playable if they matched the top card."""
        return ()

    def allows_set(self, public: PublicFacts, card: Card) -> bool:
        """Whether more cards may follow this playable card."""
        return False

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        """The moves that are not plays, in the order in which they are listed."""
        return ()

    def forces_play(self, public: PublicFacts) -> bool:
        """Whether an option takes the other moves away from a player who could play a card."""
        return False

    @abstractmethod
    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        """Explain an illegal move. It is given a play only if the card is not playable."""

    @abstractmethod
    def after_leaving(self, game: Position, seat: int) -> None:
        """Go on without a seat that has just left the round, whether or not it had the turn."""

    @abstractmethod
    def invariants(self, game: Position) -> Checks: ...

    def opened_to_jumps(self) -> Decision:
        """This decision after a card on which others may jump in, until the decision is made."""
        return self

    def locks_hand(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        """Whether the host may not add a card to this hand now, or take one from it."""
        return seat == public.turn

    def place_of(self, hand: Cards, action: Play | Give) -> int:
        """Which of several equal cards leaves the hand."""
        return hand.index(action.card) if action.index is None else action.index

    def default(self, hand: Cards, moves: Sequence[Any]) -> Action:
        """Which of the legal other moves to make for a player who has run out of time."""
        first: Action = moves[0]
        return first

    def revealed_cards(
        self, public: PublicFacts, held: int
    ) -> tuple[range, Collection[Card]] | None:
        """If the decision shows that its player holds a playable card: where, and what it may be."""
        return None


FACTS = {
    name: hint
    for name, hint in get_type_hints(Decision).items()
    if get_origin(hint) is not ClassVar
}
"""The facts that a decision can have, with their types. Saving and loading follow from these."""
