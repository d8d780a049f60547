"""The measurements. Times are CPU seconds an operation, and leave out dealing the first hands."""

import gc
import tracemalloc
from copy import deepcopy
from random import Random
from time import process_time

from rlcard.games.uno.game import UnoGame

import uno_rules as uno
from uno_rules import Play, apply, legal_actions, view_for

ONE_ROUND = uno.Rules(target_score=None)
ROUNDS = 400


def our_deals(players, rounds=ROUNDS):
    return [uno.new_game(players, rules=ONE_ROUND, seed=seed) for seed in range(rounds)]


def rlcard_deals(players, rounds=ROUNDS):
    games = [UnoGame(num_players=players) for _ in range(rounds)]
    for seed, game in enumerate(games):
        game.np_random.seed(seed)
        game.init_game()
    return games


def choose(state, choice):
    """A random playable card, or else a draw: the first action that is not a play."""
    actions = legal_actions(state, state.turn)
    plays = [action for action in actions if type(action) is Play]
    return choice(plays) if plays else actions[0]


def history(state, seed=0):
    """Each state of a game, with the action that was chosen in it."""
    choice = Random(seed).choice
    while not state.is_over:
        action = choose(state, choice)
        yield state, action
        state = apply(state, action)


def our_decision(players):
    deals, choice, decisions = our_deals(players), Random(0).choice, 0
    started = process_time()
    for state in deals:
        while not state.is_over:
            state = apply(state, choose(state, choice))
        decisions += state.step
    return (process_time() - started) / decisions


def rlcard_decision(players):
    games, choice, decisions = rlcard_deals(players), Random(0).choice, 0
    started = process_time()
    for game in games:
        while not game.is_over():
            game.step(choice(game.get_legal_actions()))
            decisions += 1
    return (process_time() - started) / decisions


def time_applying(steps):
    started = process_time()
    for state, action in steps:
        apply(state, action)
    return (process_time() - started) / len(steps)


def our_trial(players):
    return time_applying([step for deal in our_deals(players, 200) for step in history(deal)])


def rlcard_trial(players):
    choice, spent, trials = Random(0).choice, 0, 0
    for game in rlcard_deals(players, 4):
        while not game.is_over():
            action = choice(game.get_legal_actions())
            started = process_time()
            deepcopy(game).step(action)
            spent += process_time() - started
            trials += 1
            game.step(action)
    return spent / trials


def our_view(players):
    states = [state for deal in our_deals(players, 200) for state, _ in history(deal)]
    started = process_time()
    for state in states:
        view_for(state, state.turn).legal_actions  # noqa: B018
    return (process_time() - started) / len(states)


def bytes_per_state(players):
    deals = our_deals(players, 200)
    gc.collect()
    tracemalloc.start()
    kept = [state for deal in deals for state, _ in history(deal)]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def first_and_last_tenth(players):
    """The steps at each end of a game to 5,000, which is ten times the usual length."""
    steps = list(history(uno.new_game(players, rules=uno.Rules(target_score=5_000), seed=0)))
    tenth = len(steps) // 10
    return steps[:tenth], steps[-tenth:]
