from collections import Counter

import pytest

import uno_rules as uno
from tests.support.tables import after, first_card, table, with_cards
from uno_rules import Play
from uno_rules.bots import heuristic_bot, play_game, random_bot

COLORS = ("red", "yellow", "green", "blue")
POINTS = {str(number): number for number in range(9)}
POINTS |= dict.fromkeys(["skip", "reverse", "draw one", "draw two"], 20)
NO_DRAW_CARDS = [
    uno.CardSpec(f"{color} draw {count}", copies=0, points=0)
    for color in COLORS
    for count in ("one", "two")
]


def test_junior_is_one_round_with_its_own_deck_and_hands_of_five():
    assert uno.Rules(deck="junior", hand_size=5, target_score=None) == uno.JUNIOR
    assert uno.from_dict({"preset": "junior"}, uno.Rules) == uno.JUNIOR


def test_junior_has_one_of_each_coloured_card_and_four_wilds():
    expected = {f"{color} {symbol}": 1 for color in COLORS for symbol in POINTS} | {"wild": 4}
    assert Counter(map(str, uno.JUNIOR.cards)) == expected
    assert len(uno.JUNIOR.cards) == 56


def test_juniors_points_are_the_classic_ones_and_a_draw_one_is_twenty():
    for card in uno.JUNIOR.cards:
        assert uno.JUNIOR.points(card) == (POINTS | {"wild": 50})[card.symbol]


@pytest.mark.parametrize(
    ("card", "held", "direction"), [("R+1", 2, 1), ("R+2", 3, 1), ("RS", 1, 1), ("RR", 1, -1)]
)
def test_juniors_action_cards_do_what_they_say(card, held, direction):
    state = after(table(f"{card} B1 B2 | G1 | Y1", rules=uno.JUNIOR), Play(0, card))
    assert (state.hand_sizes[1], state.direction, state.turn) == (held, direction, 2)


def test_a_draw_one_as_first_card_costs_a_card_and_the_turn():
    state = first_card("draw one", rules=uno.JUNIOR)
    assert (state.hand_sizes, state.turn) == ((5, 6, 5, 5), 2)


@pytest.mark.parametrize(
    ("rules", "size"),
    [
        (uno.JUNIOR.replace(action_cards=False), 36),
        (with_cards(*NO_DRAW_CARDS, rules=uno.JUNIOR), 48),
        (uno.JUNIOR, 56),
    ],
    ids=["numbers", "no draw cards", "everything"],
)
def test_each_of_the_three_levels_plays_to_its_end(rules, size):
    state = play_game([heuristic_bot, random_bot], rules=rules, seed=1).end
    assert (len(rules.cards), state.round_number, state.is_over) == (size, 1, True)


def test_ten_can_play_junior():
    state = uno.new_game(10, rules=uno.JUNIOR.replace(first_card="number_only"), seed=1)
    assert (state.hand_sizes, state.draw_size) == ((5,) * 10, 5)


def test_the_second_level_is_described_by_what_it_lacks():
    text = with_cards(*NO_DRAW_CARDS, rules=uno.JUNIOR).describe()
    assert "Junior" in text
    assert "red draw one" in text
    assert "red 1" not in text
