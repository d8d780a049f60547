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

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from random import Random
from typing import Any, Literal

try:
    import numpy as np
    from gymnasium import Env, register, spaces
    from gymnasium.envs.registration import EnvSpec, load_env_creator
    from numpy.typing import NDArray

    from uno_rules.pettingzoo._episodes import (
        RENDER_MODES,
        Episode,
        Series,
        check_render_mode,
        not_dealt,
    )
except ImportError as error:
    raise ImportError(
        "uno_rules.gymnasium needs Gymnasium and PettingZoo: install uno-rules[rl]"
    ) from error

import attrs

import uno_rules as uno
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._base.wording import brief
from uno_rules.bots import Bot, opponent, random_bot
from uno_rules.bots._asking import ask, checked_bots, having_seen, rng_for
from uno_rules.bots._levels import Opponent
from uno_rules.bots._play import endless

__all__ = ["UnoEnv", "env"]

_AGENT = 0
_ID, _ENTRY_POINT = "uno_rules/Uno-v1", f"{__name__}:UnoEnv"

# The environment checks its own use, and a wrapper would hide `action_masks`.
register(_ID, _ENTRY_POINT, order_enforce=False, disable_env_checker=True)


class UnoEnv(Env[dict[str, NDArray[Any]], Any]):
    """One game an episode, with the agent in seat 0. Make one with `env`.

    Observations, action numbers and rewards are those of `uno_rules.pettingzoo`. The opponents move
    within `reset` and `step`, until the agent has a legal action, which may be one out of turn.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012
    _rng: Random
    _seated: Mapping[int, Bot]
    """The opponents, with what they remember of this episode."""

    def __init__(
        self,
        opponents: Sequence[Bot] = (random_bot,),
        rules: uno.Rules = uno.Rules(target_score=None),
        render_mode: Literal["human", "ansi"] | None = None,
    ) -> None:
        check_render_mode(render_mode)
        self.render_mode = render_mode
        bots = checked_bots(opponents, "opponents")
        if not bots:
            raise uno.SetupError("the agent needs an opponent: pass opponents=[random_bot]")
        self._opponents = dict(enumerate(bots, _AGENT + 1))
        self._series = Series(rules, 1 + len(bots), self._opponents)
        self._episode: Episode | None = None
        self._numbers = self._series.encoder.numbering.size
        self.action_space = spaces.Discrete(self._numbers)
        self.observation_space = self._series.encoder.observation_space()
        self._arguments = {"opponents": bots, "rules": rules, "render_mode": render_mode}
        self.spec = EnvSpec(_ID)

    @property
    def spec(self) -> EnvSpec | None:
        """How to make this environment again. For its `to_json`, each bot must have a name to import."""
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        # `gymnasium.make` sets one of its own, which could not write bots and rules.
        self._spec = spec and _Spec.like(spec, self._arguments)

    @property
    def game_state(self) -> uno.State:
        """The whole game, secrets too.

        Raises:
            UnoError: The environment has not been reset.
        """
        return (self._episode or not_dealt()).state

    def action_masks(self) -> NDArray[np.bool_]:
        """Which numbers are legal now, as MaskablePPO asks."""
        mask = np.zeros(self._numbers, np.bool_)
        mask[list((self._episode or not_dealt()).choices)] = True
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
        self._episode = self._series.next_episode(seed, options, self._open)
        super().reset(seed=seed)
        return self._shown(self._episode), {}

    def step(
        self, action: Any
    ) -> tuple[dict[str, NDArray[Any]], float, bool, bool, dict[str, Any]]:
        """Act. A masked number becomes `default_action`, or out of turn nothing, and sets `info["masked"]`.

        Raises:
            BotError: An opponent raised or played illegally.
            UnoError: The number is outside the action space, or the episode has ended.
        """
        episode = self._episode or not_dealt()
        if not episode.choices or episode.seat != _AGENT:
            raise uno.UnoError("the episode has ended: call reset()")
        number = checks.whole_number(action, "an action", 0, self._numbers - 1)
        masked = number not in episode.choices
        if masked and episode.state.turn == _AGENT:
            self._answer(episode, uno.default_action(episode.state))
        else:
            self._answer(episode, episode.choices.get(number))
        self._let_opponents_move(episode)
        reward, is_over = episode.reward(_AGENT), episode.state.is_over
        return self._shown(episode), reward, is_over, False, {"masked": masked}

    def render(self) -> str | None:
        """The table as the agent sees it: returned as text, or with `"human"` printed."""
        return (self._episode or not_dealt()).render(_AGENT, self.render_mode)

    def _open(self, episode: Episode, seed: str) -> None:
        state = episode.reached[0]
        is_playing = _AGENT in (state.in_game if state.result else state.in_round)
        if state.step and not is_playing:  # Only a start of the user's has steps behind it.
            raise uno.SetupError("the agent's seat, 0, is out in options['state']: start earlier")
        self._rng, self._seated = rng_for(seed), self._opponents
        self._show_opponents(episode)
        self._let_opponents_move(episode)

    def _let_opponents_move(self, episode: Episode) -> None:
        last_step = episode.state.step + MAX_ACTIONS
        while episode.seat != _AGENT and not episode.state.is_over:
            if episode.state.step >= last_step:
                raise endless(episode.state)
            self._answer(episode, ask(self._seated[episode.seat], episode.view, self._rng))

    def _answer(self, episode: Episode, action: uno.Action | None) -> None:
        episode.answer(action)
        self._show_opponents(episode)

    def _show_opponents(self, episode: Episode) -> None:
        for state in episode.reached:
            self._seated = having_seen(state, self._seated)

    def _shown(self, episode: Episode) -> dict[str, NDArray[Any]]:
        if self.render_mode == "human":
            self.render()
        return episode.observe(_AGENT)


def env(
    opponents: Sequence[Bot] = (random_bot,),
    rules: uno.Rules = uno.Rules(target_score=None),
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


class _Spec(EnvSpec):
    """A spec that holds the bots and the rules themselves, and writes them as JSON when asked."""

    @classmethod
    def like(cls, spec: EnvSpec, arguments: dict[str, Any]) -> "_Spec":
        settings = {field.name: getattr(spec, field.name) for field in fields(spec) if field.init}
        return replace(cls(**settings), entry_point=_ENTRY_POINT, kwargs=arguments)

    def to_json(self) -> str:
        plain = self.kwargs | {
            "opponents": [_written(bot) for bot in self.kwargs["opponents"]],
            "rules": uno.to_dict(self.kwargs["rules"]),
        }
        return EnvSpec.to_json(replace(self, entry_point=f"{__name__}:_from_json", kwargs=plain))


def _written(bot: Bot) -> object:
    if isinstance(bot, Opponent):
        return attrs.asdict(bot)
    name = getattr(bot, "__qualname__", "")
    if not name.isidentifier():
        raise uno.UnoError(
            f"the bot {brief(bot)} cannot be written as JSON: use opponent(level), "
            "or a function at the top level of a module"
        )
    is_ours = bot.__module__.startswith("uno_rules.bots.")  # Only the public name is sure to stay.
    return f"{'uno_rules.bots' if is_ours else bot.__module__}:{name}"


def _from_json(opponents: list[Any], rules: dict[str, Any], **others: Any) -> UnoEnv:
    bots: list[Any] = [
        load_env_creator(bot) if isinstance(bot, str) else opponent(**bot) for bot in opponents
    ]
    return UnoEnv(bots, uno.from_dict(rules, uno.Rules), **others)
