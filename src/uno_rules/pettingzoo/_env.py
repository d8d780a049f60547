"""The environment."""

import secrets
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import uno_rules as uno
from uno_rules._base import checks
from uno_rules._base.wording import brief
from uno_rules._engine.shuffle import key_of
from uno_rules._state.scoreboard import clockwise_after
from uno_rules.pettingzoo._encoding import DECLINE, Encoding

_Observation = dict[str, NDArray[Any]]

ONE_ROUND = uno.CLASSIC.replace(target_score=None)
_DEALS_TO_TRY = 1_000


class UnoEnv(AECEnv[str, Any, Any]):
    """One game an episode, between agents `player_0`, `player_1` and so on. Make one with `env`.

    An observation has `"observation"`, made from that agent's view alone, and `"action_mask"`. An agent
    who could jump in, call or catch is selected out of turn, and may decline with action 0. At the
    end the winners share a reward of 1 and the others share one of -1.
    """

    metadata = {"name": "uno_rules_v1", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        rules: uno.Rules = ONE_ROUND,
        render_mode: Literal["ansi"] | None = "ansi",
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in ("ansi", None):
            raise uno.UnoError(f"render_mode must be 'ansi' or None, not {brief(render_mode)}")
        example = uno.new_game(
            checks.whole_number(players, "players", error=uno.SetupError), rules=rules, seed=0
        )
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in example.in_game]
        self.agent_selection = self.possible_agents[0]
        self._rules = rules
        self._encoding = Encoding(rules, len(self.possible_agents))
        self._state: uno.State | None = None
        self._declined: set[int] = set()
        self._key, self._deals = secrets.token_hex(16), 0

        shape, actions = (
            self._encoding.vector(uno.view_for(example, 0)).shape,
            len(self._encoding.numbers),
        )
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game_state(self) -> uno.State:
        """The whole game, secrets too.

        Raises:
            UnoError: The environment has not been reset.
        """
        if self._state is None:
            raise uno.UnoError("no game has been dealt: call reset() first")
        return self._state

    def choices(self) -> dict[int, uno.Action | None]:
        """What each number in the selected agent's mask stands for. `None` is declining."""
        state = self.game_state
        seat = self._seat(self.agent_selection)
        choices: dict[int, uno.Action | None] = (
            {} if seat == state.turn or state.is_over else {DECLINE: None}
        )
        return choices | {
            self._encoding.number(action): action for action in uno.legal_actions(state, seat)
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def reset(self, seed: int | None = None, options: dict[Any, Any] | None = None) -> None:
        """Deal a new game. Without a seed, it is the next in the series that the last seed began."""
        if seed is not None:
            self._key, self._deals = key_of(seed).hex(), 0
        self._state = self._deal()
        self._declined.clear()
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> _Observation:
        view = uno.view_for(self.game_state, self._seat(agent))
        mask = np.zeros(len(self._encoding.numbers), np.int8)
        if agent == self.agent_selection:
            mask[list(self.choices())] = 1
        return {"observation": self._encoding.vector(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Act for the selected agent, or pass `None` once the game is over.

        Raises:
            UnoError: The action is not in the mask. Nothing has changed.
        """
        if self.game_state.is_over:
            if action is not None or not self.agents:
                raise uno.UnoError(
                    "the game is over: step each agent once with None, then call reset()"
                )
            self._was_dead_step(action)
            return
        choices, number = self.choices(), checks.whole_number(action, "an action")
        if number not in choices:
            raise uno.UnoError(
                f"action {number} is masked for {self.agent_selection}: use one of {list(choices)}"
            )
        if chosen := choices[number]:
            self._state = uno.apply(self.game_state, chosen)
            self._declined.clear()
        else:
            self._declined.add(self._seat(self.agent_selection))
        self._select()
        if self.game_state.is_over:
            self._finish(self.game_state.winners)

    def render(self) -> str | None:
        """The table as the selected agent sees it, as text."""
        view = uno.view_for(self.game_state, self._seat(self.agent_selection))
        return str(view) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise uno.UnoError(
                f"there is no agent {brief(agent)}: use one of {self.possible_agents}"
            )
        return self.possible_agents.index(agent)

    def _deal(self) -> uno.State:
        """An episode needs a decision, and under a low hand limit the deal alone can end a game."""
        for _ in range(_DEALS_TO_TRY):
            self._deals += 1
            state = uno.new_game(
                self.possible_agents, rules=self._rules, seed=f"{self._key}-{self._deals}"
            )
            if not state.is_over:
                return state
        raise uno.RulesError("under these rules the deal always ends the game: raise hand_limit")

    def _select(self) -> None:
        state = self.game_state
        seats = clockwise_after(state.turn, state.in_game)
        able = (
            seat for seat in seats if seat not in self._declined and uno.legal_actions(state, seat)
        )
        self.agent_selection = self.possible_agents[next(able, state.turn)]

    def _finish(self, winners: tuple[int, ...]) -> None:
        losers = len(self.agents) - len(winners)
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = 1 / len(winners) if seat in winners else -1 / losers
            self.terminations[agent] = True
        self._accumulate_rewards()


def env(
    players: int = 2, rules: uno.Rules = ONE_ROUND, render_mode: Literal["ansi"] | None = "ansi"
) -> UnoEnv:
    """Make an environment.

    Args:
        players: How many agents.
        rules: By default, one round of the classic game.
        render_mode: With `"ansi"`, `render()` returns text.

    Raises:
        SetupError: The rules cannot seat that many.
    """
    return UnoEnv(players, rules, render_mode)
