"""The environment in which every player is an agent."""

from typing import Any, Literal

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import uno_rules as uno
from uno_rules._base import checks
from uno_rules._base.wording import brief
from uno_rules.pettingzoo._episodes import (
    RENDER_MODES,
    Episode,
    Series,
    check_render_mode,
    raise_not_reset,
)


class UnoEnv(AECEnv[str, Any, Any]):
    """An environment for the agents `player_0`, `player_1` and so on. Create it with `env`.

    Each episode is one game. An observation has the keys `"observation"` and `"action_mask"`, and
    uses only that agent's view. An agent who can jump in, call UNO or catch someone is selected out
    of turn, and may decline with action 0. At the end, the winners share a reward of 1 and the other
    players share a reward of -1.
    """

    metadata = {  # noqa: RUF012
        "name": "uno_rules_v1",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        rules: uno.Rules = uno.Rules(target_score=None),
        render_mode: Literal["human", "ansi"] | None = "ansi",
        *,
        max_cycles: int | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self._series = series = Series(rules, players)
        self._episode: Episode | None = None
        self._seats = {agent: seat for seat, agent in enumerate(series.names)}
        self._steps, self._most_steps = 0, None
        if max_cycles is not None:
            self._most_steps = checks.whole_number(max_cycles, "max_cycles", 1) * len(self._seats)

        self.possible_agents = series.names[:]
        self.agent_selection = self.possible_agents[0]
        self.action_spaces = {
            agent: spaces.Discrete(series.encoder.numbering.size) for agent in self._seats
        }
        self.observation_spaces = {
            agent: series.encoder.observation_space() for agent in self._seats
        }

    @property
    def game_state(self) -> uno.State:
        """The whole state of the game, including hidden cards.

        Raises:
            UnoError: The environment has not been reset.
        """
        return (self._episode or raise_not_reset()).state

    def choices(self) -> dict[int, uno.Action | None]:
        """The action for each legal number of the selected agent. `None` means declining."""
        episode = self._episode or raise_not_reset()
        return episode.choices.copy() if episode.seat == self._seat(self.agent_selection) else {}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def reset(self, seed: int | None = None, options: dict[Any, Any] | None = None) -> None:
        """Deal a new game. Without a seed, it is the next game of the series from the last seed.

        With `options={"state": state}` the episode continues from that state instead.

        Raises:
            UnoError: The game in that state is over, has different rules or seats, or waits for a
                card that none of its cards or mods could have asked for. Nothing has changed.
        """
        self._episode = episode = self._series.next_episode(seed, options)
        self._steps = 0
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select(episode)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        return (self._episode or raise_not_reset()).observe(self._seat(agent))

    def step(self, action: int | None) -> None:
        """Act for the selected agent, or pass `None` once it is terminated or truncated.

        Raises:
            UnoError: The action is not in the mask. Nothing has changed.
        """
        episode, agent = self._episode or raise_not_reset(), self.agent_selection
        if not self.agents or self.terminations[agent] or self.truncations[agent]:
            self._remove_agent(action)
            return
        number = action if type(action) is int else checks.whole_number(action, "an action")
        if number not in episode.choices:
            raise uno.UnoError(
                f"action {brief(number)} is masked for {agent}: use one of {list(episode.choices)}"
            )
        episode.answer(episode.choices[number])
        self._steps += 1
        if not episode.choices:
            self._terminate(episode)
        elif self._steps == self._most_steps:
            self._truncate()
        self._select(episode)

    def render(self) -> str | None:
        """Describe the selected agent's view. `"ansi"` returns the text, and `"human"` prints it."""
        return (self._episode or raise_not_reset()).render(
            self._seat(self.agent_selection), self.render_mode
        )

    def close(self) -> None:
        """Do nothing, because the environment holds no resources."""

    def _seat(self, agent: str) -> int:
        try:
            return self._seats[agent]
        except (KeyError, TypeError):
            message = f"there is no agent {brief(agent)}: use one of {self.possible_agents}"
            raise uno.UnoError(message) from None

    def _select(self, episode: Episode) -> None:
        self.agent_selection = self.possible_agents[episode.seat]
        if self.render_mode == "human":
            self.render()

    def _terminate(self, episode: Episode) -> None:
        for agent, seat in self._seats.items():
            self.rewards[agent], self.terminations[agent] = episode.reward(seat), True
        self._accumulate_rewards()

    def _truncate(self) -> None:
        self.truncations.update((each, True) for each in self.agents if not self.terminations[each])

    def _remove_agent(self, action: int | None) -> None:
        if action is not None or not self.agents:
            raise uno.UnoError(
                "the episode is over: step each agent once with None, then call reset()"
            )
        # A wrapper may have stopped only this agent. The others would then wait for it forever.
        self._truncate()
        self._was_dead_step(action)


def env(
    players: int = 2,
    rules: uno.Rules = uno.Rules(target_score=None),
    render_mode: Literal["human", "ansi"] | None = "ansi",
    *,
    max_cycles: int | None = None,
) -> UnoEnv:
    """Create a PettingZoo environment.

    Args:
        players: The number of agents.
        rules: By default, one round of the classic game.
        render_mode: With `"ansi"`, `render()` returns text. With `"human"`, each step prints it.
        max_cycles: Truncate an episode after `max_cycles * players` steps, with no reward.

    Raises:
        SetupError: The rules do not allow that many players.
    """
    return UnoEnv(players, rules, render_mode, max_cycles=max_cycles)
