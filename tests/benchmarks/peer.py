"""RLCard's timings, which match those of `ours`. RLCard does no work here that goes unused."""

from copy import deepcopy
from random import Random
from time import process_time

from rlcard.games.uno.game import UnoGame

from tests.benchmarks.ours import ROUNDS


def deals(players, batch, rounds):
    """Each game, with its first player's view."""
    games = [UnoGame(num_players=players) for _ in range(rounds)]
    for seed, game in enumerate(games, batch * rounds):
        game.np_random.seed(seed)
    return [(game, game.init_game()[0]) for game in games]


def decision(players, batch):
    """`step` makes the move, and returns the next player's view with its legal actions."""
    games, choice, decisions = deals(players, batch, ROUNDS), Random(batch).choice, 0
    started = process_time()
    for game, view in games:
        while not game.is_over():
            view, _ = game.step(choice(view["legal_actions"]))
            decisions += 1
    return (process_time() - started) / decisions


def decision_without_view(players, batch):
    games, choice, decisions = deals(players, batch, ROUNDS), Random(batch).choice, 0
    started = process_time()
    for game, _ in games:
        while not game.is_over():
            game.round.proceed_round(game.players, choice(game.get_legal_actions()))
            decisions += 1
    return (process_time() - started) / decisions


def trial(players, batch):
    choice, spent, trials = Random(batch).choice, 0, 0
    for game, _ in deals(players, batch, 4):
        while not game.is_over():
            action = choice(game.get_legal_actions())
            started = process_time()
            copy = deepcopy(game)
            copy.round.proceed_round(copy.players, action)
            spent += process_time() - started
            trials += 1
            game.round.proceed_round(game.players, action)
    return spent / trials
