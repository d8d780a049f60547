"""Several cards in one turn: a set that has been begun."""

from collections.abc import Collection, Sequence

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._engine.decisions.penalty import drop_penalty, penalty_invariants
from uno_rules._engine.decisions.turn import end_turn
from uno_rules._messages.actions import Action
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Penalty, Phase
from uno_rules._rules.matching import followers, stacks
from uno_rules._state.decision import Checks, Decision
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say


@attrs.define(unsafe_hash=True)
class InSet(Decision):
    phase = Phase.MORE

    laid: int
    """How many cards are down. All have the effects of the top one, and none has acted yet."""
    penalty: Penalty | None = None
    """What the set is being stacked on."""

    def playable_cards(self, public: PublicFacts, hand: Cards) -> Sequence[Card]:
        return followers(public.tables, dict.fromkeys(hand), public.top)

    def allows_set(self, public: PublicFacts, card: Card) -> bool:
        return True

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        return Objection(Reason.SET_UNFINISHED, say.SET_UNFINISHED())

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            drop_penalty(game)
            end_turn(game.public, seat)

    def invariants(self, game: Position) -> Checks:
        public, penalty = game.public, self.penalty
        tables, top = public.tables, public.top
        alike = followers(tables, [face for face, _ in tables.pieces(public.side)], top)
        laid_again = public.mod_moves if alike else 0  # A mod may hand back a card of the set.
        yield self.laid < len(alike) + laid_again, "laid: the deck has no set so large"
        yield public.exposed is None, "exposed: nobody is, within a set"
        if penalty:
            stacked = stacks(tables, top, public.color, top, top) and not penalty.until_color
            yield from penalty_invariants(public, penalty)
            yield stacked, "penalty: this set cannot be stacked on it"
            yield not penalty.can_challenge, "penalty.can_challenge: this one cannot be"

    def revealed_cards(self, public: PublicFacts, held: int) -> tuple[range, Collection[Card]]:
        return range(held), followers(public.tables, public.tables.traits, public.top)


def next_in_set(decision: Decision) -> InSet:
    """The decision after a play with `more`."""
    penalty = decision.penalty and attrs.evolve(decision.penalty, can_challenge=False)
    return InSet(decision.laid + 1, penalty)
