"""Timings of what bots and learning agents live on: CPU seconds an operation."""

from random import Random
from time import process_time

import rlcard

import uno_rules as uno
from tests.benchmarks.ours import ONE_ROUND, deals, history
from uno_rules.bots import heuristic_bot, simulate

EPISODES = 200


def environment_step(players, batch):
    """`last` and `step`. Like RLCard's agent, this one draws only when it cannot play."""
    from uno_rules.pettingzoo import env  # It has no release for Python 3.15.

    game, spent, steps = env(players), 0, 0
    for seed in range(batch * EPISODES, (batch + 1) * EPISODES):
        numbers = _episode(game, seed)
        game.reset(seed=seed)
        started = process_time()
        for number in numbers:
            game.last()
            game.step(number)
        spent += process_time() - started
        steps += len(numbers)
    return spent / steps


def _episode(game, seed):
    """The numbers are chosen beforehand, so that choosing them is not timed."""
    game.reset(seed=seed)
    choice, numbers = Random(seed).choice, []
    while not game.game_state.is_over:
        choices = game.choices()
        plays = [number for number, action in choices.items() if type(action) is uno.Play]
        numbers.append(choice(plays) if plays else min(choices))
        game.step(numbers[-1])
    return numbers


def rlcard_environment_step(players, batch):
    """`step`, which returns the next observation, on games that are likewise played beforehand."""
    game, spent, steps = rlcard.make("uno"), 0, 0
    game.game.configure(
        {"game_num_players": players}
    )  # `make` passes this on for other games only.
    for seed in range(batch * EPISODES, (batch + 1) * EPISODES):
        numbers = _rlcard_episode(game, seed)
        game.seed(seed)
        game.reset()
        started = process_time()
        for number in numbers:
            game.step(number)
        spent += process_time() - started
        steps += len(numbers)
        assert game.is_over(), "the replay has gone another way"
    return spent / steps


def _rlcard_episode(game, seed):
    game.seed(seed)
    (seen, _), choice, numbers = game.reset(), Random(seed).choice, []
    while not game.is_over():
        numbers.append(choice(list(seen["legal_actions"])))
        seen, _ = game.step(numbers[-1])
    return numbers


def simulated_step(players, batch):
    started = process_time()
    found = simulate([heuristic_bot] * players, 100, rules=ONE_ROUND, seed=batch)
    return (process_time() - started) / (found.games * found.steps.value)


def sample(players, batch, *, rules=ONE_ROUND, rounds=30):
    states = [state for deal in deals(players, batch, rounds, rules) for state, _ in history(deal)]
    views = [uno.view_for(state, state.turn) for state in states]
    started = process_time()
    for seed, view in enumerate(views):
        uno.sample_state(view, seed=seed)
    return (process_time() - started) / len(views)
