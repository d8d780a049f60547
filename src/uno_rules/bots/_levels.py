"""Opponents for people, at three levels that differ in skill and in how often they make mistakes."""

from collections.abc import Sequence
from numbers import Real
from random import Random
from typing import Literal

import attrs

from uno_rules import Action, ChooseColor, Play, UnoError, View
from uno_rules._base.wording import brief, did_you_mean, listed
from uno_rules.bots._asking import Bot
from uno_rules.bots._expert import expert_move
from uno_rules.bots._habits import Strategy, act
from uno_rules.bots._heuristic import heuristic_move
from uno_rules.bots._random import random_move


def _easy_move(view: View, moves: Sequence[Action], rng: Random) -> Action:
    """Play a random legal card. Choose its colour and target well, as random ones look like bugs."""
    move = random_move(view, moves, rng)
    if isinstance(move, Play):
        ways = [each for each in moves if isinstance(each, Play) and each.card is move.card]
        return heuristic_move(view, ways, rng)
    return heuristic_move(view, moves, rng) if isinstance(move, ChooseColor) else move


_LEVELS: dict[str, tuple[Strategy, float, float]] = {  # With the rates of catching and forgetting.
    "easy": (_easy_move, 0.2, 0.3),
    "normal": (heuristic_move, 0.6, 0.1),
    "hard": (expert_move, 1.0, 0.0),
}


@attrs.frozen(repr=False)
class Opponent:
    level: str
    catch_rate: float
    forget_rate: float

    def __call__(self, view: View, rng: Random) -> Action | None:
        strategy, _, _ = _LEVELS[self.level]
        return act(strategy, view, rng, self.catch_rate, self.forget_rate)

    def __repr__(self) -> str:
        return f"opponent({self.level!r}, catch_rate={self.catch_rate}, forget_rate={self.forget_rate})"


def opponent(
    level: Literal["easy", "normal", "hard"],
    *,
    catch_rate: float | None = None,
    forget_rate: float | None = None,
) -> Bot:
    """A bot for people to play against. It never catches its partner, and it can be pickled.

    Args:
        level: `"easy"` plays a random legal card, `"normal"` plays as `heuristic_bot` and `"hard"`
            as `expert_bot`.
        catch_rate: The chance that it catches a player, each time it is asked while it could. The
            defaults for the three levels are 0.2, 0.6 and 1.
        forget_rate: The chance that it forgets to call UNO. It then does not call late either. The
            defaults for the three levels are 0.3, 0.1 and 0.

    Raises:
        UnoError: There is no such level, or a rate is not from 0 to 1.

    Examples:
        >>> from uno_rules.bots import opponent
        >>> opponent("easy", catch_rate=0)
        opponent('easy', catch_rate=0.0, forget_rate=0.3)
    """
    if not isinstance(level, str) or level not in _LEVELS:
        hint = did_you_mean(level, tuple(_LEVELS)) if isinstance(level, str) else ""
        levels = listed(map(repr, _LEVELS), "or")
        raise UnoError(f"level cannot be {brief(level)}{hint}: choose {levels}")
    _, catches, forgets = _LEVELS[level]
    return Opponent(
        level, _rate(catch_rate, "catch_rate", catches), _rate(forget_rate, "forget_rate", forgets)
    )


def _rate(rate: float | None, name: str, default: float) -> float:
    if rate is None:
        return default
    if isinstance(rate, bool) or not isinstance(rate, Real) or not 0 <= rate <= 1:
        raise UnoError(f"{name} must be a number from 0 to 1, or None, not {brief(rate)}")
    return float(rate)
