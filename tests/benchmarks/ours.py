"""This library's timings: CPU seconds an operation, leaving out the first deal.

Each repeat of a timing has its own `batch` of deals, so that it does not replay the last one's.
"""

from random import Random
from time import process_time

import uno_rules as uno
from uno_rules import Play, apply, legal_actions, view_for

ONE_ROUND = uno.Rules(target_score=None)
WITH_A_VETO = ONE_ROUND.replace(mods=[uno.mods.NoWildOnWild()])
WITH_A_REACTION = ONE_ROUND.replace(mods=[uno.mods.SkipAnswersSkip()])
ROUNDS = 400


def deals(players, batch, rounds, rules=ONE_ROUND):
    seeds = range(batch * rounds, (batch + 1) * rounds)
    return [uno.new_game(players, rules=rules, seed=seed) for seed in seeds]


def choose(actions, choice):
    """A random play, or else the first action, which is usually the draw."""
    plays = [action for action in actions if type(action) is Play]
    return choice(plays) if plays else actions[0]


def choose_and_rebuild(actions, choice):
    """The same choice, made again from text, as by a frontend that has read a command."""
    action = choose(actions, choice)
    if type(action) is Play:
        color = action.color and str(action.color)
        return Play(
            action.player, str(action.card), color=color, target=action.target, uno=action.uno
        )
    if type(action) is uno.ChooseColor:
        return uno.ChooseColor(action.player, str(action.color))
    return type(action)(action.player)


def history(state):
    """Each state of a game, with the action that was chosen in it."""
    choice = Random(0).choice
    while not state.is_over:
        action = choose(legal_actions(state, state.turn), choice)
        yield state, action
        state = apply(state, action)


def decision(players, batch, *, rules=ONE_ROUND, rounds=ROUNDS, choose=choose):
    states, choice, decisions = deals(players, batch, rounds, rules), Random(batch).choice, 0
    started = process_time()
    for state in states:
        while not state.is_over:
            state = apply(state, choose(view_for(state, state.turn).legal_actions, choice))
        decisions += state.step
    return (process_time() - started) / decisions


def decision_without_view(players, batch):
    states, choice, decisions = deals(players, batch, ROUNDS), Random(batch).choice, 0
    started = process_time()
    for state in states:
        while not state.is_over:
            state = apply(state, choose(legal_actions(state, state.turn), choice))
        decisions += state.step
    return (process_time() - started) / decisions


def trial(players, batch):
    return _time_applying([step for deal in deals(players, batch, 200) for step in history(deal)])


def step_of_a_long_game(players, batch, *, late):
    """In the first or last tenth of a game to 5,000, which is ten times the usual length."""
    steps = list(history(uno.new_game(players, rules=uno.Rules(target_score=5_000), seed=batch)))
    tenth = len(steps) // 10
    return _time_applying((steps[-tenth:] if late else steps[:tenth]) * 20)


def _time_applying(steps):
    started = process_time()
    for state, action in steps:
        apply(state, action)
    return (process_time() - started) / len(steps)
