from itertools import combinations
from random import Random

import pytest

import uno_rules as uno
from tests.tools import sweep

ALLOWED = [pair for pair in sweep.PAIRS if not sweep.is_refused(sweep.completed(pair))]


def covering_options():
    """Few sets of options, among which every pair of values that is allowed stands together."""
    waiting = Random(0).sample(ALLOWED, len(ALLOWED))
    while waiting:
        options = {}
        for pair in waiting:
            fits = all(options.get(name, value) == value for name, value in pair.items())
            if fits and not sweep.is_refused(wider := sweep.completed(options | pair)):
                options = wider
        waiting = [pair for pair in waiting if not pair.items() <= options.items()]
        yield options


def test_the_pairs_that_the_rules_refuse_are_refused():
    refused = [each for each in map(sweep.completed, sweep.PAIRS) if sweep.is_refused(each)]
    assert {"play_on": True, "rounds": 3, "target_score": None} in refused
    for options in refused:
        with pytest.raises(uno.RulesError):
            sweep.rules_of(options)


def test_every_round_ends_under_every_pair_of_option_values():
    played = set()
    for seed, options in enumerate(covering_options()):
        for policy in sweep.policies(seed):
            sweep.play_a_round(options, seed, policy)
        played.update(map(frozenset, combinations(options.items(), 2)))
    assert played >= {frozenset(pair.items()) for pair in ALLOWED}
