"""Calling UNO and catching, which a bot settles apart from its choice of move."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from uno_rules import Action, CallUno, Catch, Play, View
from uno_rules._base import checks
from uno_rules.bots._outlook import team

Strategy: TypeAlias = Callable[[View, Sequence[Action], Random], Action]
"""Chooses one of two or more moves."""


def act(
    strategy: Strategy, view: View, rng: Random, catch_rate: float = 1, forget_rate: float = 0
) -> Action | None:
    """A catch or a late call if the bot makes one, or else the strategy's move if there is any."""
    checks.instance(rng, Random, "rng")
    moves = checks.instance(view, View, "a bot's view").legal_actions
    if moves and isinstance(call := moves[-1], CallUno | Catch):  # They are listed last.
        moves = moves[:-1]
        if isinstance(call, CallUno):
            if not forget_rate:  # Only one's own play exposes one, so any other bot has forgotten.
                return call
        elif call.target not in team(view) and _happens(catch_rate, rng):
            return call
    if any(type(move) is Play and move.uno for move in moves):
        moves = _each_once(moves, calling=not _happens(forget_rate, rng))
    if len(moves) < 2:
        return moves[0] if moves else None
    return strategy(view, moves, rng)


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
