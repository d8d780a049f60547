"""The cost of a room: CPU seconds a step, with a bot in every seat."""

from random import Random
from time import process_time

import uno_rules as uno
from tests.benchmarks.ours import deals
from uno_rules.bots import ask_bots
from uno_rules.rooms import Room

GAMES = 8


def in_a_room(players, batch, *, bot):
    states, steps = deals(players, batch, GAMES, uno.CLASSIC), 0
    started = process_time()
    for state in states:
        room = Room(state, bots=dict.fromkeys(range(players), bot), seed=batch)
        while not room.state.is_over:
            room = room.tick()
        steps += room.state.step
    return (process_time() - started) / steps


def without_a_room(players, batch, *, bot):
    states, steps = deals(players, batch, GAMES, uno.CLASSIC), 0
    bots, rng = dict.fromkeys(range(players), bot), Random(batch)
    started = process_time()
    for state in states:
        while action := ask_bots(state, bots, rng):
            state = uno.apply(state, action)
        steps += state.step
    return (process_time() - started) / steps


def step_of_a_long_game(players, batch, *, bot, step):
    """The 200 steps around that step of a game."""
    state = uno.new_game(players, rules=uno.Rules(target_score=1_000_000), seed=batch)
    start = Room(state, bots=dict.fromkeys(range(players), bot), seed=batch)
    while start.state.step < step - 100:
        start = start.tick()
    started = process_time()
    for _ in range(10):
        room = start
        for _ in range(200):
            room = room.tick()
    return (process_time() - started) / 2_000
