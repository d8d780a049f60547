from functools import partial
from itertools import product
from random import Random

import pytest

import uno_rules as uno
from tests.support import chance
from uno_rules import (
    Draw,
    Pass,
    testing,
)


def first_legal(state):
    return uno.legal_actions(state, state.turn)[0]


def always_draw(state):
    actions = uno.legal_actions(state, state.turn)
    return next((action for action in actions if isinstance(action, Draw | Pass)), actions[0])


def pairs_with(name):
    """Rules for each of this option's values with each value of every later option."""
    names = list(chance.VALUES)
    for other in names[names.index(name) + 1 :]:
        for first, second in product(chance.VALUES[name], chance.VALUES[other]):
            options = {name: first, other: second}
            needs = {"target_score": None} if options.get("play_on") else {}
            yield needs | options


def is_refused(options):
    """The refusals that the rules state."""
    rules = uno.to_dict(uno.CLASSIC) | options
    return (
        (rules["play_on"] and (rules["partners"] or rules["target_score"] is not None))
        or (rules["partners"] and rules["scoring"] != "winner_collects")
        or (rules["deck"] == "flip" and not rules["action_cards"])
    )


@pytest.mark.parametrize("name", list(chance.VALUES)[:-1])
def test_every_round_ends_under_every_pair_of_option_values(name):
    for seed, options in enumerate(pairs_with(name)):
        if is_refused(options):
            with pytest.raises(uno.RulesError):
                uno.Rules(**options)
            continue
        rules, rng = uno.Rules(**options), Random(seed)
        players = 4 if rules.partners else 2 + seed % 4
        for policy in (first_legal, always_draw, partial(chance.legal_action, rng=rng)):
            state = uno.new_game(players, rules=rules, seed=seed)
            while state.result is None:
                state = uno.apply(state, policy(state))
                assert state.step < 50_000, options
            testing.assert_invariants(state)
