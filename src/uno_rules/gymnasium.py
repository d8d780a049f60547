"""A Gymnasium environment, in which one agent plays against bots. Needs the extra `rl`.

Examples:
    >>> from uno_rules.bots import heuristic_bot
    >>> from uno_rules.gymnasium import env
    >>> game = env(opponents=[heuristic_bot])
    >>> observation, info = game.reset(seed=1)
    >>> while not game.game_state.is_over:
    ...     observation, reward, terminated, truncated, info = game.step(game.action_masks().argmax())
    >>> reward  # It drew whenever it could.
    -1.0
"""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal

try:
    import numpy as np
    from gymnasium import Env, spaces
    from gymnasium.envs.registration import EnvSpec
    from numpy.typing import NDArray

    from uno_rules.pettingzoo._episodes import RENDER_MODES, Episodes, check_render_mode
except ImportError as error:
    raise ImportError(
        "uno_rules.gymnasium needs Gymnasium and PettingZoo: install uno-rules[rl]"
    ) from error

import uno_rules as uno
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules.bots import Bot, random_bot
from uno_rules.bots._asking import ask, checked_bots, rng_for
from uno_rules.bots._play import endless

__all__ = ["UnoEnv", "env"]

_AGENT = 0


class UnoEnv(Env[dict[str, NDArray[Any]], Any]):
    """One game an episode, with the agent in seat 0. Make one with `env`.

    Observations, action numbers and rewards are those of `uno_rules.pettingzoo`. The opponents move
    within `reset` and `step`, until the agent has a legal action, which may be one out of turn.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012
    _rng: Random

    def __init__(
        self,
        opponents: Sequence[Bot] = (random_bot,),
        rules: uno.Rules | None = None,
        render_mode: Literal["human", "ansi"] | None = None,
    ) -> None:
        check_render_mode(render_mode)
        self.render_mode = render_mode
        bots = checked_bots(opponents, "opponents")
        if not bots:
            raise uno.SetupError("the agent needs an opponent: pass opponents=[random_bot]")
        self._opponents = dict(enumerate(bots, _AGENT + 1))
        self._episodes = Episodes(rules, 1 + len(bots))
        self.action_space = spaces.Discrete(self._episodes.action_count)
        self.observation_space = self._episodes.encoder.observation_space()
        arguments = {"opponents": bots, "rules": rules, "render_mode": render_mode}
        self.spec = EnvSpec("uno_rules/Uno-v1", f"{__name__}:UnoEnv", kwargs=arguments)

    @property
    def game_state(self) -> uno.State:
        """The whole game, secrets too.

        Raises:
            UnoError: The environment has not been reset.
        """
        return self._episodes.state

    def action_masks(self) -> NDArray[np.bool_]:
        """Which numbers are legal now, as MaskablePPO asks."""
        mask = np.zeros(self._episodes.action_count, np.bool_)
        mask[list(self._episodes.asked()[1])] = True
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, NDArray[Any]], dict[str, Any]]:
        """Deal a new game, or go on from `options={"state": state}`, as in `uno_rules.pettingzoo`.

        A game that ends before the agent's first decision is passed over.

        Raises:
            BotError: An opponent raised or played illegally.
            UnoError: The seed or the state does not fit.
        """
        if seed is not None:
            seed = checks.whole_number(seed, "a seed", high=2**128, error=uno.SetupError)
        for deal in self._episodes.attempts(seed, options):
            self._rng = rng_for(deal)
            self._let_opponents_move()
            if not self.game_state.is_over:
                break
        super().reset(seed=seed)
        return self._shown(), {}

    def step(
        self, action: Any
    ) -> tuple[dict[str, NDArray[Any]], float, bool, bool, dict[str, Any]]:
        """Act. A masked number becomes `default_action`, or out of turn nothing, and sets `info["masked"]`.

        Raises:
            BotError: An opponent raised or played illegally.
            UnoError: The number is outside the action space, or the episode has ended.
        """
        episodes, state = self._episodes, self.game_state
        if state.is_over or episodes.seat != _AGENT:
            raise uno.UnoError("the episode has ended: call reset()")
        number = checks.whole_number(action, "an action", 0, episodes.action_count - 1)
        _, choices = episodes.asked()
        masked = number not in choices
        episodes.answer(
            uno.default_action(state) if masked and state.turn == _AGENT else choices.get(number)
        )
        self._let_opponents_move()
        is_over = self.game_state.is_over
        return self._shown(), episodes.reward(_AGENT), is_over, False, {"masked": masked}

    def render(self) -> str | None:
        """The table as the agent sees it: returned as text, or with `"human"` printed."""
        return self._episodes.render(_AGENT, self.render_mode)

    def _let_opponents_move(self) -> None:
        episodes = self._episodes
        last_step = episodes.state.step + MAX_ACTIONS
        while not (state := episodes.state).is_over and (seat := episodes.seat) != _AGENT:
            if state.step == last_step:
                raise endless(state)
            episodes.answer(ask(state, seat, self._opponents[seat], self._rng))

    def _shown(self) -> dict[str, NDArray[Any]]:
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe(_AGENT)


def env(
    opponents: Sequence[Bot] = (random_bot,),
    rules: uno.Rules | None = None,
    render_mode: Literal["human", "ansi"] | None = None,
) -> UnoEnv:
    """Make an environment.

    Args:
        opponents: The bots in seats 1, 2 and so on. Under `partners`, the middle one is the agent's.
        rules: By default, one round of the classic game.
        render_mode: With `"ansi"`, `render()` returns text. With `"human"`, each step prints it.

    Raises:
        SetupError: An opponent is no bot, or the rules cannot seat that many.
    """
    return UnoEnv(opponents, rules, render_mode)
