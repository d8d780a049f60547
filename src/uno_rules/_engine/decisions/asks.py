"""Requests for a card, and questions. Both are an `Ask`, and they wait in one queue."""

from collections.abc import Sequence
from itertools import dropwhile, zip_longest
from typing import cast

import attrs

from uno_rules._cards.cards import Cards
from uno_rules._engine.decisions.turn import end_turn, start_turn
from uno_rules._messages.actions import Action, Choose, Give
from uno_rules._messages.host_actions import AskToChoose
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Ask, Phase, Question
from uno_rules._state.decision import Checks, Decision
from uno_rules._state.position import Position, PublicFacts, Yielded
from uno_rules._text.catalogue import refusals as say

_Queue = list[tuple[Ask, Yielded | None]]
"""Each public `Ask`, with the secret action that holds its outcomes if it has any."""


@attrs.define(unsafe_hash=True)
class Asking(Decision):
    can_be_interrupted = True

    asks: tuple[Ask, ...]
    """The one that is being answered, and then those that wait."""
    interrupted: int
    """The seat whose turn goes on afterwards."""
    turn_told: bool = False
    """Whether mods have received the `TurnChanged` of that turn."""

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat in (self.asks[0].player, self.asks[0].to):
            game.public.decision_id = game.public.step  # Even if the same player is asked next.
        _go_on(game, _queue(game))

    def invariants(self, game: Position) -> Checks:
        public, first = game.public, self.asks[0]
        yield self.interrupted < len(game.hands), "interrupted: it must be a seat"
        is_one_kind = all((ask.to is None) != (ask.question is None) for ask in self.asks)
        yield is_one_kind, "asks: each is either for a card or a question"
        yield _kind_for(first) is type(self), "phase: it does not fit the first of the asks"
        yield (
            all(_is_still_valid(public, ask) for ask in self.asks),
            "asks: each is between two in the round",
        )
        yield first.player == public.turn, "turn: it must be the one who is asked first"
        yield not _is_for_last_card(game, first), "hands: nobody is asked for a last card"
        yield public.mods or not self.turn_told, "turn_told: there are no mods to tell"
        for ask, asked in _queue(game):
            if asked and isinstance(asked.action, AskToChoose):
                expected = Ask(asked.action.player, question=question_of(asked.action))
                yield ask == expected, "outcomes: each must fit its place in asks"
            else:
                yield not asked, "outcomes: each must be a question"


@attrs.define(unsafe_hash=True)
class Giving(Asking):
    phase = Phase.GIVE

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return tuple(Give(public.turn, card) for card in dict.fromkeys(hand))

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        if not isinstance(action, Give):
            return Objection(Reason.MUST_GIVE, say.MUST_GIVE())
        return Objection(Reason.CARD_NOT_HELD, say.NOT_HELD_TO_GIVE(card=action.card))


@attrs.define(unsafe_hash=True)
class Choosing(Asking):
    phase = Phase.CHOICE

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        options = cast("Question", self.question).options
        return tuple(Choose(public.turn, option) for option in options)

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        return Objection(Reason.MUST_CHOOSE, say.MUST_CHOOSE())

    def locks_hand(self, public: PublicFacts, seat: int, *, loses_card: bool) -> bool:
        return False

    def default(self, hand: Cards, moves: Sequence[Choose]) -> Action:
        advice = cast("Question", self.question).advice
        return next((move for move in moves if move.option == advice), moves[0])


def question_of(action: AskToChoose) -> Question:
    return Question(action.question, action.options, advice=action.advice)


def ask(game: Position, new: Ask, outcomes: Yielded | None = None) -> None:
    _go_on(game, [*_queue(game), (new, outcomes)])


def finish_first(game: Position) -> None:
    """Go on once the first of the queue has been answered."""
    _go_on(game, _queue(game)[1:])


def turn_of(public: PublicFacts) -> int:
    """The seat that has the turn, even while a question or a request interrupts it."""
    interrupted = public.decision.interrupted
    return public.turn if interrupted is None else interrupted


def _queue(game: Position) -> _Queue:
    return list(zip_longest(game.public.decision.asks, game.outcomes))


def _kind_for(ask: Ask) -> type[Giving | Choosing]:
    return Choosing if ask.question else Giving


def _is_still_valid(public: PublicFacts, ask: Ask) -> bool:
    present = (*public.board.in_round, "discard_pile", None)
    return ask.player in present and ask.to in present and ask.player != ask.to


def _is_for_last_card(game: Position, ask: Ask) -> bool:
    return not ask.question and len(game.hands[ask.player]) < 2


def _go_on(game: Position, queue: _Queue) -> None:
    """Wait for the first in the queue that can still be answered, or else go back to the turn."""
    public, interrupted = game.public, turn_of(game.public)
    valid = (entry for entry in queue if _is_still_valid(public, entry[0]))
    queue = list(dropwhile(lambda entry: _is_for_last_card(game, entry[0]), valid))
    asks, outcomes = zip(*queue, strict=True) if queue else ((), ())
    game.outcomes = outcomes if any(outcomes) else ()
    if asks:
        public.turn, public.decision = asks[0].player, _kind_for(asks[0])(asks, interrupted)
    elif interrupted in public.board.in_round:
        start_turn(public, interrupted)
    else:
        end_turn(public, interrupted)
