from collections import Counter

import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    deal_where,
    events_of,
    first_card,
    refused,
)
from uno_rules import (
    CardSpec,
    ChooseColor,
    Draw,
    Play,
)
from uno_rules import effects as fx


def test_the_deck_has_108_cards_worth_1240_points():
    expected = Counter({"wild": 4, "wild draw four": 4})
    for color in ("red", "yellow", "green", "blue"):
        expected[f"{color} 0"] = 1
        for symbol in (*"123456789", "skip", "reverse", "draw two"):
            expected[f"{color} {symbol}"] = 2
    assert Counter(map(str, uno.CLASSIC.cards)) == expected
    assert sum(map(uno.CLASSIC.points, uno.CLASSIC.cards)) == 1240


def test_a_number_is_worth_its_face_an_action_20_and_a_wild_50():
    points = [uno.CLASSIC.points(card) for card in ("R0", "G7", "BS", "YR", "R+2", "W", "W+4")]
    assert points == [0, 7, 20, 20, 20, 50, 50]


def test_children_play_with_the_76_numbers_and_nothing_else_changes():
    assert len(uno.KIDS.cards) == 76
    assert all(card.number is not None for card in uno.KIDS.cards)
    assert uno.KIDS.replace(action_cards=True, target_score=500) == uno.CLASSIC


def test_the_highest_number_deals_other_cards_count_0_and_ties_draw_again():
    ties = 0
    for seed in range(100):
        state = uno.new_game(5, seed=seed)
        draws, tied = events_of(state, uno.DealerCardDrawn), [0, 1, 2, 3, 4]
        while len(tied) > 1:
            lap, draws = draws[: len(tied)], draws[len(tied) :]
            assert [draw.player for draw in lap] == tied
            best = max(draw.card.number or 0 for draw in lap)
            tied = [draw.player for draw in lap if (draw.card.number or 0) == best]
            ties += len(tied) > 1
        assert (tied, draws) == ([state.dealer], [])
    assert ties > 5


def test_if_ties_use_up_the_deck_the_lowest_seat_deals():
    fives = uno.Rules(deck=uno.Deck([CardSpec("red 5", copies=30, points=5)]))
    state = uno.new_game(3, rules=fives, seed=1)
    assert state.dealer == 0
    assert len(events_of(state, uno.DealerCardDrawn)) == 30


def test_the_cards_drawn_for_the_deal_go_back_before_the_shuffle():
    drawn = uno.new_game(4, seed=3)
    assert drawn == uno.new_game(4, seed=3, dealer=drawn.dealer)


def test_each_gets_seven_one_is_turned_and_left_of_the_dealer_starts():
    state = first_card("5")
    assert (state.hand_sizes, state.draw_size, len(state.discard_pile)) == ((7, 7, 7, 7), 79, 1)
    assert (state.turn, state.direction, state.phase, state.color) == (
        1,
        1,
        "turn",
        state.top.color,
    )
    assert (state.round_number, state.step, state.scores) == (1, 0, (0, 0, 0, 0))


def test_a_first_skip_costs_left_of_the_dealer_the_turn():
    assert first_card("skip").turn == 2


@pytest.mark.parametrize("players", [2, 4])
def test_after_a_first_reverse_the_dealer_starts_and_play_goes_right(players):
    state = first_card("reverse", players)
    assert (state.turn, state.direction) == (0, -1)


@pytest.mark.parametrize("rules", [uno.CLASSIC, uno.PARTY.replace(deflect=True)])
def test_a_first_draw_two_is_drawn_and_no_house_rule_answers_it(rules):
    state = first_card("draw two", rules=rules)
    assert (state.hand_sizes, state.turn, state.phase) == ((7, 9, 7, 7), 2, "turn")


def test_on_a_first_wild_left_of_the_dealer_names_the_colour_then_plays():
    state = first_card("wild")
    assert (state.turn, state.phase, state.color, state.after_color) == (
        1,
        "color",
        None,
        "take_turn",
    )
    assert refused(state, Draw(1)) == "must_choose_color"
    assert refused(state, Play(1, state.hands[1][0])) == "must_choose_color"
    assert refused(state, ChooseColor(1, "teal")) == "wrong_color"
    state = after(state, ChooseColor(1, "green"))
    assert (state.turn, state.phase, state.color, state.after_color) == (1, "turn", "green", None)


def test_a_wild_draw_four_cannot_start_and_goes_into_the_middle_of_the_pile():
    state = deal_where(lambda s: events_of(s, uno.FirstCardTurned)[0].passed_over and s.top.number)
    assert events_of(state, uno.FirstCardTurned)[0].passed_over == cards("W+4")
    assert state.draw_size == 79
    assert str(state.draw_pile[39]) == "wild draw four"  # 78 others, so 39 lie above it.


def test_if_no_card_of_the_pile_can_start_the_round_is_dealt_again():
    fours = CardSpec("wild draw four", copies=14, points=50, effects=[fx.DrawCards(4)])
    rules = uno.Rules(deck=uno.Deck([fours, CardSpec("red 1", copies=1, points=1)]))
    assert {str(uno.new_game(2, rules=rules, seed=seed).top) for seed in range(10)} == {"red 1"}


def test_with_number_only_nothing_else_starts_a_round():
    rules = uno.Rules(first_card="number_only")
    assert all(uno.new_game(3, rules=rules, seed=seed).top.number is not None for seed in range(60))


def test_a_hand_may_be_any_size_that_leaves_a_card_to_turn():
    assert uno.new_game(2, rules=uno.KIDS.replace(hand_size=37), seed=1).draw_size == 1
    assert uno.new_game(3, rules=uno.KIDS.replace(hand_size=25), seed=1).draw_size == 0
    assert uno.new_game(2, rules=uno.KIDS.replace(hand_size=1), seed=1).hand_sizes == (1, 1)
    with pytest.raises(uno.SetupError, match="need 77 cards"):
        uno.new_game(4, rules=uno.KIDS.replace(hand_size=19))
    with pytest.raises(uno.RulesError, match="too few cards .* hand_size=37"):
        uno.KIDS.replace(hand_size=38)
