"""Ending a round, and the game."""

import attrs

from uno_rules._base.limits import MAX_MOD_MOVES, MAX_RESHUFFLES
from uno_rules._engine.custom import hooks
from uno_rules._engine.decisions.ended import GameOver, final_ranking, pass_the_deal
from uno_rules._engine.decisions.penalty import drop_penalty
from uno_rules._engine.table import flow
from uno_rules._messages.events.seats import Eliminated, GameEnded, RoundEnded
from uno_rules._messages.values import Ending
from uno_rules._state import scoring
from uno_rules._state.position import Position
from uno_rules._state.scoreboard import clockwise_after


def settle(game: Position, *, stopped: bool = False) -> None:
    """End the round and then the game, if the action has brought either about."""
    public = game.public
    if public.board.ranking:
        return
    if public.board.result is None and (
        ending := Ending.STOPPED if stopped else round_ending(game)
    ):
        _end_round(game, ending)
    if public.board.result and (ranking := final_ranking(public, public.board.result, stopped)):
        public.board = public.board.replace(ranking=ranking)
        public.turn, public.decision = ranking[0][0], GameOver()
        game.note(GameEnded, ranking[0], ranking)


def round_ending(game: Position) -> Ending | None:
    public, board = game.public, game.public.board
    if board.went_out and not public.rules.play_on:
        return Ending.WENT_OUT
    if scoring.is_one_team(public.rules, board, board.in_round):
        return Ending.WENT_OUT if board.went_out else Ending.LAST_STANDING
    is_endless = public.reshuffles >= MAX_RESHUFFLES or public.mod_moves >= MAX_MOD_MOVES
    if is_endless or public.decision.empty_draws >= len(board.in_round):
        return Ending.BLOCKED
    return None


def _end_round(game: Position, ending: Ending) -> None:
    public, board = game.public, game.public.board
    drop_penalty(game)
    flow.expose(game, None)

    values = scoring.hand_values(public.tables, board, game.hands)
    seats = board.went_out[:1] or clockwise_after(board.dealer, board.in_round)
    winner = min(seats, key=values.__getitem__)
    result = scoring.result_of(public.rules, board, winner, ending, game.hands, values)
    if public.mods:
        result = attrs.evolve(result, points=hooks.points(game, public.mods, result.points))
    public.board, eliminated = scoring.scored(public.rules, board, result)
    game.note(RoundEnded, result, public.board.scores)
    for seat in sum(eliminated, ()):
        game.note(Eliminated, seat)
    pass_the_deal(public, board.dealer)
