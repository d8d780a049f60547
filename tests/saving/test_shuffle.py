import os
import random
import subprocess
import sys
from collections import Counter

import pytest

import uno_rules as uno
from tests.support.tables import cards
from uno_rules import CardSpec
from uno_rules.bots import heuristic_bot, play_game, random_bot

# Worked out from the manual's description with Node's SHAKE-256, not with this library.
VECTORS = [
    (0, "d7bf86ff795bad9b", "B4 B7 Y6 G3 Y5 R6", "RS"),
    (7, "5b54652fd8e2b21d", "G3 R9 Y5 B7 W+4 B7", "R3"),
    ("7", "238e1b372046d697", "B5 GR G+2 R5 Y8 Y3", "YR"),
    (-255, "a21fcff59b889722", "Y4 R7 G+2 RR YR Y0", "Y+2"),
    ("né", "ac4ee36cf79c0ccc", "GS G0 B2 R3 G3 GR", "Y9"),
]


@pytest.mark.parametrize(("seed", "key", "first", "last"), VECTORS)
def test_the_shuffle_matches_its_test_vectors(seed, key, first, last):
    state = uno.new_game(2, seed=seed, dealer=1)
    assert uno.to_dict(state)["key"].startswith(key)
    assert (state.hands[0][:3], state.hands[1][:3]) == (cards(first)[0::2], cards(first)[1::2])
    assert state.draw_pile[-1:] == cards(last)


def test_a_game_is_the_same_under_any_hash_seed():
    program = (
        "import uno_rules as uno\n"
        "for rules in uno.PRESETS.values():\n"
        "    state = uno.new_game(4, rules=rules, seed='x')\n"
        "    while not state.is_over and state.step < 300:\n"
        "        state = uno.apply(state, uno.legal_actions(state, state.turn)[0])\n"
        "    print(uno.dumps(state))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert [output.count(b"\n") for output in outputs] == [len(uno.PRESETS)]


def test_every_order_of_four_cards_is_equally_likely():
    deck = uno.Deck([CardSpec(f"red {number}", copies=1, points=1) for number in range(4)])
    rules = uno.Rules(deck=deck, hand_size=1)
    deals = (uno.new_game(2, rules=rules, seed=seed, dealer=0) for seed in range(4_800))
    orders = Counter((state.hands, state.top) for state in deals)
    assert len(orders) == 24
    # 49.7 is the chi-squared value that 23 degrees of freedom exceed once in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in orders.values()) < 49.7


def test_with_no_seed_games_differ_and_global_random_is_never_touched():
    before = random.getstate()
    assert uno.new_game(2).hands != uno.new_game(2).hands
    uno.sample_state(uno.view_for(play_game([random_bot, heuristic_bot], rules=uno.KIDS).start, 0))
    assert random.getstate() == before


def test_a_seed_may_be_of_any_size():
    assert uno.new_game(2, seed=10**5000) != uno.new_game(2, seed="\ud800" * 5000)


def test_the_draw_for_the_dealer_is_the_shuffle_of_round_0():
    draws = uno.new_game(3, seed=7).events[:3]
    assert tuple(draw.card for draw in draws) == cards("blue_0 red_1 red_7")
