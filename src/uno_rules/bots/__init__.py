"""Computer players, and ways to let them play.

A bot is any callable `(view, rng) -> Action | None`. It is also asked out of turn whenever it has a
legal action, and only then may it return `None`. Bots' choices may change between releases.

Examples:
    >>> from uno_rules.bots import heuristic_bot, play_game, random_bot
    >>> play_game([heuristic_bot, random_bot], rules=uno.KIDS, seed=1).end.is_over
    True
"""

from uno_rules.bots._asking import Bot, BotError, ask_bots
from uno_rules.bots._estimates import Estimate
from uno_rules.bots._evaluate import evaluate
from uno_rules.bots._expert import expert_bot
from uno_rules.bots._heuristic import heuristic_bot
from uno_rules.bots._levels import opponent
from uno_rules.bots._play import play_game
from uno_rules.bots._random import random_bot
from uno_rules.bots._simulate import Simulation, simulate

__all__ = [
    "Bot",
    "BotError",
    "Estimate",
    "Simulation",
    "ask_bots",
    "evaluate",
    "expert_bot",
    "heuristic_bot",
    "opponent",
    "play_game",
    "random_bot",
    "simulate",
]
