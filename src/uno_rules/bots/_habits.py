"""What all bots do alike: calling UNO, catching, following advice, and passing instead of drawing."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from uno_rules import Action, CallUno, Catch, Choose, Draw, Pass, Play, View
from uno_rules._base import checks
from uno_rules.bots._outlook import team

Strategy: TypeAlias = Callable[[View, Sequence[Action], Random], Action]
"""Chooses one of the moves. There is at least one."""


def act(
    strategy: Strategy, view: View, rng: Random, catch_rate: float = 1, forget_rate: float = 0
) -> Action | None:
    """A catch or a late call if the bot makes one, or else the strategy's move if there is any."""
    checks.instance(rng, Random, "rng")
    moves = checks.instance(view, View, "a bot's view").legal_actions
    if moves and isinstance(call := moves[-1], CallUno | Catch):  # They are listed last.
        moves = moves[:-1]
        if isinstance(call, CallUno):
            if _calls_late(view, forget_rate, rng):
                return call
        elif call.target not in team(view) and _happens(catch_rate, rng):
            return call
    if any(type(move) is Play and move.uno for move in moves):
        moves = _each_once(moves, calling=not _happens(forget_rate, rng))
    if len(moves) < 2:
        return moves[0] if moves else None
    return chosen_move(strategy, view, moves, rng)


def chosen_move(strategy: Strategy, view: View, moves: Sequence[Action], rng: Random) -> Action:
    """The strategy's move, unless a question has advice or a mod allows a pass instead of a draw."""
    decision = view._public.decision
    if not view._public.mods and not decision.asks:
        return strategy(view, moves, rng)
    advice = decision.question.advice if decision.question else None
    for move in moves:
        if isinstance(move, Choose) and move.option == advice:
            return move
    free_pass = Pass(view.turn)
    if free_pass not in moves or Draw(view.turn) not in moves:
        return strategy(view, moves, rng)
    move = strategy(view, [each for each in moves if each != free_pass], rng)
    # Once everyone has passed in a row, someone has to draw or the round would never go on.
    is_stuck = decision.passes >= len(view.in_round)
    return free_pass if isinstance(move, Draw) and not is_stuck else move


def _calls_late(view: View, forget_rate: float, rng: Random) -> bool:
    """A bot that forgot the call with its own play does not remember it afterwards."""
    if view._public.board.exposed_by_swap:
        return not _happens(forget_rate, rng)
    return not forget_rate


def _each_once(moves: Sequence[Action], *, calling: bool) -> tuple[Action, ...]:
    """A play is listed with the call and without. Keep the one wanted, unless a mod forbids it."""
    kept: dict[object, Action] = {}
    for move in moves:
        if not isinstance(move, Play):
            kept[move] = move
        elif (
            way := (move.card, move.color, move.target, move.more)
        ) not in kept or move.uno == calling:
            kept[way] = move
    return tuple(kept.values())


def _happens(rate: float, rng: Random) -> bool:
    return rate == 1 or (rate > 0 and rng.random() < rate)
