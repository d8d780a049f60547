"""Choosing a card to part with, because the host or a custom effect has asked for one."""

from itertools import dropwhile

import attrs

from uno_rules._cards.cards import Cards
from uno_rules._engine.decisions.turn import end_turn, start_turn
from uno_rules._engine.table import drawing
from uno_rules._messages.actions import Action, Give
from uno_rules._messages.events.flow import CardRequested
from uno_rules._messages.names import destination, namer
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Ask, Phase
from uno_rules._state.position import Checks, Decision, Position, PublicFacts
from uno_rules._text.catalogue import prompts, table
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.phrases import Text


@attrs.define(unsafe_hash=True)
class Giving(Decision):
    phase = Phase.GIVE
    can_be_interrupted = True

    asks: tuple[Ask, ...]
    """The one in force, and then those that wait."""
    interrupted: int
    """The seat whose turn begins again afterwards."""

    def offers(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return tuple(Give(public.turn, card) for card in dict.fromkeys(hand))

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        if not isinstance(action, Give):
            return Objection(Reason.MUST_GIVE, say.MUST_GIVE())
        return Objection(Reason.CARD_NOT_HELD, say.NOT_HELD_TO_GIVE(card=action.card))

    def perform(self, game: Position, action: Give) -> None:
        place = self.place_of(game.hands[action.player], action)
        drawing.move(game, action.player, place, self.asks[0].to)
        _go_on(game, self.asks[1:], self.interrupted)

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat in (self.asks[0].player, self.asks[0].to):
            game.public.decision_id = game.public.step  # Even if the same player is asked next.
        _go_on(game, self.asks, self.interrupted)

    def invariants(self, game: Position) -> Checks:
        public = game.public
        yield self.interrupted < len(game.hands), "interrupted: it must be a seat"
        yield (
            all(_stands(public, ask) for ask in self.asks),
            "asks: each is between two in the round",
        )
        yield self.asks[0].player == public.turn, "turn: it must be the one who is asked first"
        yield len(game.hands[public.turn]) > 1, "hands: nobody is asked for a last card"

    def task(self, public: PublicFacts, hand: Cards, choices: Text) -> Text:
        to = self.asks[0].to
        return prompts.GIVE(player=public.name(to)) if isinstance(to, int) else prompts.DISCARD

    def wait(self, public: PublicFacts, player: str) -> Text | None:
        to = destination(self.asks[0].to, namer(public.board.names))
        return prompts.TO_GIVE(player=player, destination=to)

    def remark(self) -> Text:
        return table.TO_GIVE


def ask(game: Position, new: Ask) -> None:
    decision = game.public.decision
    game.note(CardRequested, new.player, new.to)
    interrupted = game.public.turn if decision.interrupted is None else decision.interrupted
    _go_on(game, (*decision.asks, new), interrupted)


def _stands(public: PublicFacts, ask: Ask) -> bool:
    present = (*public.board.in_round, "discard_pile")
    return ask.player in present and ask.to in present and ask.player != ask.to


def _go_on(game: Position, asks: tuple[Ask, ...], interrupted: int) -> None:
    """Wait for the first ask that has not lapsed, or else go back to the turn."""
    public = game.public
    standing = (ask for ask in asks if _stands(public, ask))
    asks = tuple(dropwhile(lambda ask: len(game.hands[ask.player]) < 2, standing))
    if asks:
        public.turn, public.decision = asks[0].player, Giving(asks, interrupted)
    elif interrupted in public.board.in_round:
        start_turn(public, interrupted)
    else:
        end_turn(public, interrupted)
