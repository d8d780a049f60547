"""After a round: waiting for the next deal, or for nothing."""

import attrs

from uno_rules._cards.cards import Cards
from uno_rules._messages.actions import Action, Deal, for_each_seat
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Ending, Phase, RoundResult
from uno_rules._rules.choices import winners_score
from uno_rules._state import scoring
from uno_rules._state.decision import Checks, Decision
from uno_rules._state.position import Position, PublicFacts
from uno_rules._state.scoreboard import ascends, clockwise_after
from uno_rules._text.catalogue import refusals as say

_DEALS = for_each_seat(Deal)


@attrs.define(unsafe_hash=True)
class RoundOver(Decision):
    phase = Phase.ROUND_OVER

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return _DEALS[public.turn]

    def why_not(self, public: PublicFacts, hand: Cards, action: Action) -> Objection:
        return round_is_over(public)

    def after_leaving(self, game: Position, seat: int) -> None:
        if seat == game.public.turn:
            pass_the_deal(game.public, seat)

    def invariants(self, game: Position) -> Checks:
        public, board = game.public, game.public.board
        yield public.exposed is None, "exposed: the end of a round clears them all"
        yield public.turn in board.in_game, "turn: it must be a seat in the game"
        if board.result:
            yield from _result_invariants(game, board.result)
            # The host may have stopped any game. That does not change the ranking of one that had ended.
            stopped = bool(board.ranking) or board.result.ending is Ending.STOPPED
            ranking = final_ranking(public, board.result, stopped)
            yield (
                bool(ranking) == bool(board.ranking),
                "phase: it does not fit the scores and the players left",
            )
            yield ranking == board.ranking, "ranking: it does not fit the scores"


@attrs.define(unsafe_hash=True)
class GameOver(RoundOver):
    phase = Phase.GAME_OVER

    def other_moves(self, public: PublicFacts, hand: Cards) -> tuple[Action, ...]:
        return ()

    def invariants(self, game: Position) -> Checks:
        yield from super().invariants(game)
        winners = game.public.board.ranking[0]
        yield (
            set(winners) <= set(game.public.board.in_game),
            "result.winners: they must be in the game",
        )
        yield game.public.turn == winners[0], "turn: at the end it is the first winner"


def round_is_over(public: PublicFacts) -> Objection:
    return Objection(Reason.ROUND_OVER, say.ROUND_OVER(player=public.name(public.turn)))


def pass_the_deal(public: PublicFacts, seat: int) -> None:
    public.turn, public.decision = clockwise_after(seat, public.board.in_game)[0], RoundOver()


def final_ranking(public: PublicFacts, result: RoundResult, stopped: bool) -> scoring.Places:
    values = scoring.hand_values(public.tables, public.board, result.hands)
    return scoring.ranking(public.rules, public.board, result, values, stopped=stopped)


def _result_invariants(game: Position, result: RoundResult) -> Checks:
    rules, board, count = game.public.rules, game.public.board, len(game.hands)
    winners = result.winners
    yield len(result.points) == len(result.hands) == count, "result: it must cover every seat"
    yield (
        winners and ascends(winners) and winners[-1] < count,
        "result.winners: they must be seats, ascending",
    )
    known = all(card in game.public.tables.traits for hand in result.hands for card in hand)
    yield known, "result.hands: a card is not of this deck"
    for seat, hand in enumerate(game.hands):
        shown = hand == result.hands[seat] or (not hand and seat not in board.in_game)
        yield shown, "result.hands: they must be the hands on the table"
    opposite = (scoring.opposite(winners[0], count),) if rules.partners else ()
    yield winners[1:] in ((), opposite), "result.winners: they must be one player or one team"
    went_out = any(not result.hands[seat] for seat in winners)
    yield went_out or result.ending is not Ending.WENT_OUT, "result.ending: no winner went out"
    reached = set(scoring.at_target(rules, board))
    yield (
        reached <= set(winners) or game.public.mods or not winners_score(rules.scoring),
        "scores: only a winner can reach the target",
    )
