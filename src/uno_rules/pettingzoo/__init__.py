"""A PettingZoo AEC environment for reinforcement learning.

It needs the extra `rl`, which cannot be installed on Python 3.15.

Examples:
    >>> from uno_rules.pettingzoo import env
    >>> game = env(players=2)
    >>> game.reset(seed=1)
    >>> for agent in game.agent_iter():
    ...     observation, reward, terminated, truncated, info = game.last()
    ...     game.step(None if terminated else int(observation["action_mask"].argmax()))
    >>> game.game_state.is_over
    True
"""

try:
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError(
        "uno_rules.pettingzoo needs PettingZoo: install uno-rules[rl], "
        "which cannot be installed on Python 3.15"
    ) from error

from uno_rules.pettingzoo._encoding import Encoding
from uno_rules.pettingzoo._env import UnoEnv, env

__all__ = ["Encoding", "UnoEnv", "env"]
