"""Ending a round, and the game."""

import attrs

from uno_rules._base.limits import MAX_MOD_MOVES, MAX_RESHUFFLES
from uno_rules._engine.decisions.ended import GameOver, final_ranking, pass_the_deal
from uno_rules._engine.decisions.penalty import drop_penalty
from uno_rules._engine.table import flow, hooks, piles
from uno_rules._messages.events.seats import Eliminated, GameEnded, RoundEnded
from uno_rules._messages.values import Ending
from uno_rules._state import scoring
from uno_rules._state.position import Position
from uno_rules._state.scoreboard import clockwise_after


def settle(game: Position, before: Position) -> None:
    """End the round and the game if that is due, and note what the draw pile shows now."""
    public = game.public
    if (  # This cheap test is true in every step that can end a round.
        public.board is not before.public.board
        or public.decision.empty_draws
        or public.mod_moves >= MAX_MOD_MOVES
    ):
        _end(game, round_ending(game))
    if game.backs:
        piles.show_draw_back(game, before)


def stop(game: Position) -> None:
    _end(game, Ending.STOPPED)


def round_ending(game: Position) -> Ending | None:
    public, board = game.public, game.public.board
    if board.went_out and not public.rules.play_on:
        return Ending.WENT_OUT
    if scoring.is_one_team(public.rules, board, board.in_round):
        return Ending.WENT_OUT if board.went_out else Ending.LAST_STANDING
    is_endless = board.reshuffles >= MAX_RESHUFFLES or public.mod_moves >= MAX_MOD_MOVES
    if is_endless or public.decision.empty_draws >= len(board.in_round):
        return Ending.BLOCKED
    return None


def _end(game: Position, ending: Ending | None) -> None:
    public = game.public
    if ending and not public.board.result:
        _end_round(game, ending)
    result = None if public.board.ranking else public.board.result
    if result and (ranking := final_ranking(public, result, ending is Ending.STOPPED)):
        public.board = attrs.evolve(public.board, ranking=ranking)
        public.turn, public.decision = ranking[0][0], GameOver()
        game.note(GameEnded, ranking[0], ranking)


def _end_round(game: Position, ending: Ending) -> None:
    drop_penalty(game)
    flow.expose(game, None)
    public, board = game.public, game.public.board
    game.waiting = game.outcomes = ()

    values = scoring.hand_values(public.tables, board, game.hands)
    seats = board.went_out[:1] or clockwise_after(board.dealer, board.in_round)
    winner = min(seats, key=values.__getitem__)
    result = scoring.result_of(public.rules, board, winner, ending, game.hands, values)
    by = None
    if public.mods:
        points, by = hooks.points(game, public.mods, result.points)
        result = attrs.evolve(result, points=points)
    public.board, eliminated = scoring.scored(public.rules, board, result)
    game.note(RoundEnded, result, public.board.scores)
    if by:
        game.amend_last(by=by)
    for seat in sum(eliminated, ()):
        game.note(Eliminated, seat)
    pass_the_deal(public, board.dealer)
