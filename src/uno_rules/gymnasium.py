"""A Gymnasium environment in which one agent plays against bots.

It needs the extra `rl`, which cannot be installed on Python 3.15. Importing this module registers the
id `uno_rules/Uno-v1`, for `gymnasium.make` and `gymnasium.make_vec`.

Examples:
    >>> from uno_rules.bots import heuristic_bot
    >>> from uno_rules.gymnasium import env
    >>> game = env(opponents=[heuristic_bot])
    >>> observation, info = game.reset(seed=1)
    >>> while not game.game_state.is_over:
    ...     observation, reward, terminated, truncated, info = game.step(game.action_masks().argmax())
    >>> reward  # The agent drew a card whenever it could, so it lost.
    -1.0
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from inspect import ismethod
from pkgutil import resolve_name
from random import Random
from typing import Any, Literal

try:
    import numpy as np
    from gymnasium import Env, registry, spaces
    from gymnasium.envs.registration import EnvSpec
    from numpy.typing import NDArray

    from uno_rules.pettingzoo._episodes import (
        RENDER_MODES,
        Episode,
        Series,
        check_render_mode,
        raise_not_reset,
    )
except ImportError as error:
    raise ImportError(
        "uno_rules.gymnasium needs Gymnasium and PettingZoo: install uno-rules[rl], which "
        "cannot be installed on Python 3.15"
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
from uno_rules.mods import Mod

__all__ = ["UnoEnv", "env"]

_AGENT = 0
_ID, _ENTRY_POINT = "uno_rules/Uno-v1", f"{__name__}:UnoEnv"


class UnoEnv(Env[dict[str, NDArray[Any]], Any]):
    """An environment with the agent in seat 0. Each episode is one game. Create it with `env`.

    Observations, action numbers and rewards are the same as in `uno_rules.pettingzoo`. The opponents
    move inside `reset` and `step` until the agent has a legal action, which may be out of turn.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012
    _rng: Random
    _seated: Mapping[int, Bot]
    """The opponents, including what they remember of this episode."""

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
        """The Gymnasium spec, from which this environment can be made again.

        Its `to_json` writes your own bots, mods and effects by name, so they must be importable.
        """
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        # `gymnasium.make` assigns a plain `EnvSpec`, which cannot write bots and rules as JSON.
        self._spec = spec and _Spec.like(spec, self._arguments)

    @property
    def game_state(self) -> uno.State:
        """The whole state of the game, including hidden cards.

        Raises:
            UnoError: The environment has not been reset.
        """
        return (self._episode or raise_not_reset()).state

    def action_masks(self) -> NDArray[np.bool_]:
        """Which action numbers are legal now, in the form that MaskablePPO expects."""
        mask = np.zeros(self._numbers, np.bool_)
        mask[list((self._episode or raise_not_reset()).choices)] = True
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, NDArray[Any]], dict[str, Any]]:
        """Deal a new game, or continue from the state in `options={"state": state}`.

        Without a seed, the deal and the opponents' choices come from `np_random`. If a game ends
        before the agent's first decision, another game is dealt.

        Raises:
            BotError: An opponent raised an exception or chose an illegal action.
            UnoError: The seed is invalid, or the state does not suit this environment.
        """
        if seed is not None:
            seed = checks.whole_number(seed, "a seed", high=2**128, error=uno.SetupError)
        deal = self.np_random.bytes(16).hex() if seed is None else seed
        self._episode = self._series.next_episode(deal, options, self._begin)
        super().reset(seed=seed)
        return self._observation(self._episode), {}

    def step(
        self, action: Any
    ) -> tuple[dict[str, NDArray[Any]], float, bool, bool, dict[str, Any]]:
        """Apply the agent's action, and let the opponents move.

        A masked action sets `info["masked"]`. It is replaced by `default_action`, or is ignored if it
        is not the agent's turn.

        Raises:
            BotError: An opponent raised an exception or chose an illegal action.
            UnoError: The number is outside the action space, or the episode has ended.
        """
        episode = self._episode or raise_not_reset()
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
        return self._observation(episode), reward, is_over, False, {"masked": masked}

    def render(self) -> str | None:
        """Describe the agent's view. The mode `"ansi"` returns the text, and `"human"` prints it."""
        return (self._episode or raise_not_reset()).render(_AGENT, self.render_mode)

    def _begin(self, episode: Episode, seed: str) -> None:
        state = episode.reached[0]
        is_playing = _AGENT in (state.in_game if state.result else state.in_round)
        if state.step and not is_playing:  # Only a state from the user has a step above 0.
            raise uno.SetupError(
                "the agent's seat, 0, is out in options['state']: use an earlier state"
            )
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

    def _observation(self, episode: Episode) -> dict[str, NDArray[Any]]:
        if self.render_mode == "human":
            self.render()
        return episode.observe(_AGENT)


def env(
    opponents: Sequence[Bot] = (random_bot,),
    rules: uno.Rules = uno.Rules(target_score=None),
    render_mode: Literal["human", "ansi"] | None = None,
) -> UnoEnv:
    """Create a Gymnasium environment.

    Args:
        opponents: The bots in seats 1, 2 and so on. With `partners`, the middle one is the
            agent's partner.
        rules: By default, one round of the classic game.
        render_mode: With `"ansi"`, `render()` returns text. With `"human"`, each step prints it.

    Raises:
        SetupError: An opponent is not a bot, or the rules do not allow that many players.
    """
    return UnoEnv(opponents, rules, render_mode)


class _Spec(EnvSpec):
    """A spec whose arguments may be bots and rules. It converts them when it is written as JSON."""

    @classmethod
    def like(cls, spec: EnvSpec, arguments: dict[str, Any]) -> "_Spec":
        settings = {field.name: getattr(spec, field.name) for field in fields(spec) if field.init}
        return replace(cls(**settings), entry_point=_ENTRY_POINT, kwargs=arguments)

    def to_json(self) -> str:
        plain = dict(self.kwargs)
        if "opponents" in plain:
            plain["opponents"] = [_bot_as_json(bot) for bot in plain["opponents"]]
        if "rules" in plain:
            plain |= _rules_as_json(plain["rules"])
        return EnvSpec.to_json(replace(self, entry_point=f"{__name__}:_from_json", kwargs=plain))


def _bot_as_json(bot: Bot) -> object:
    if isinstance(bot, Opponent):
        return attrs.asdict(bot)
    module, name = _import_name(bot, "use opponent(level), or a function").split(":")
    is_ours = module.startswith("uno_rules.bots.")  # Only the public name is sure to stay.
    return f"{'uno_rules.bots' if is_ours else module}:{name}"


def _rules_as_json(rules: uno.Rules) -> dict[str, object]:
    """The rules, and the names of the user's own classes, which `from_dict` needs to read them."""
    effects = [effect for spec in rules.deck.specs for effect in spec.effects]
    classes = dict.fromkeys(map(type, [*rules.mods, *effects]))
    own = [each for each in classes if not each.__module__.startswith("uno_rules.")]
    names = [_import_name(each, "define the class") for each in own]
    return {"rules": uno.to_dict(rules), "classes": names}


def _import_name(value: Any, remedy: str) -> str:
    name = getattr(value, "__qualname__", "")
    if ismethod(value) or not all(part.isidentifier() for part in name.split(".")):
        raise uno.UnoError(
            f"{brief(value)} cannot be written as JSON, because it has no name to import: "
            f"{remedy} at the top level of a module"
        )
    return f"{value.__module__}:{name}"


def _imported(name: str) -> Any:
    try:
        return resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        message = f"the spec needs {brief(name)}, which cannot be imported: define it there first"
        raise uno.SetupError(message) from error


def _from_json(classes: Sequence[str] = (), **arguments: Any) -> UnoEnv:
    """The entry point of a spec in JSON. Arguments that were passed to `make` are not converted."""
    if isinstance(opponents := arguments.get("opponents"), list):
        arguments["opponents"] = [_bot_from_json(bot) for bot in opponents]
    if isinstance(rules := arguments.get("rules"), dict):
        own = [_imported(name) for name in classes]
        mods = [each for each in own if issubclass(each, Mod)]
        effects = [each for each in own if each not in mods]
        arguments["rules"] = uno.from_dict(rules, uno.Rules, effects=effects, mods=mods)
    return UnoEnv(**arguments)


def _bot_from_json(bot: Any) -> Any:
    if isinstance(bot, str):
        return _imported(bot)
    return opponent(**bot) if isinstance(bot, dict) else bot


# The environment checks how it is used, and Gymnasium's checking wrappers would hide `action_masks`.
# `make_vec` copies this entry as its spec, so it must be a `_Spec`, which `register` cannot make.
registry[_ID] = _Spec(_ID, _ENTRY_POINT, order_enforce=False, disable_env_checker=True)
