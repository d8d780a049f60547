"""The last play of a set acts as one card."""

from functools import partial

import pytest

import uno_rules as uno
from tests.support import tables
from tests.support.tables import after, cards, events_of, in_set, playable, with_cards
from uno_rules import CardSpec, Draw, Play, effects

table = partial(tables.table, multi_play="same_symbol")


def laid(played, players, **settings):
    """Seat 0 plays a set and keeps two cards. The others hold one each."""
    hands = " | ".join([f"{played} Y8 Y9", *(f"G{seat}" for seat in range(1, players))])
    state = table(hands, **settings)
    return after(state, *in_set(0, played, state.rules))


@pytest.mark.parametrize(
    ("played", "players", "skipped", "turn"),
    [
        ("RS BS", 5, [1, 2], 3),
        ("RS BS GS", 5, [1, 2, 3], 4),
        ("RS BS", 3, [1, 2], 0),
        ("RS BS GS YS", 3, [1, 2], 0),
        ("RS BS", 2, [1], 0),
    ],
)
def test_a_sets_skips_add_up_but_stop_at_its_player(played, players, skipped, turn):
    state = laid(played, players)
    assert [event.player for event in events_of(state, uno.TurnSkipped)] == skipped
    assert state.turn == turn


def test_a_sets_skips_follow_the_direction_of_play():
    assert laid("RS BS", 5, direction=-1).turn == 2


@pytest.mark.parametrize(
    ("played", "players", "direction", "turn"),
    [("RR BR", 4, 1, 1), ("RR BR GR", 4, -1, 3), ("RR BR", 2, 1, 1), ("RR BR GR", 2, -1, 0)],
)
def test_a_set_reverses_if_it_has_an_odd_number_of_reverses(played, players, direction, turn):
    state = laid(played, players)
    assert (state.direction, state.turn) == (direction, turn)
    assert len(events_of(state, uno.DirectionChanged)) == (direction == -1)


def test_three_reverses_give_no_extra_turn_where_one_would_not():
    assert laid("RR BR GR", 2, two_player_reverse="reverse").turn == 1


def test_a_sets_draw_cards_add_up_on_one_player_even_without_stacking():
    state = laid("R+2 B+2 G+2", 3)
    assert (state.hand_sizes, state.turn, state.penalty) == ((2, 7, 1), 2, None)


def test_the_victim_of_a_set_keeps_the_turn_without_penalty_skips():
    state = laid("R+2 B+2", 3, penalty_skips=False)
    assert (state.hand_sizes, state.turn, state.phase) == ((2, 5, 1), 1, "turn")


def test_a_set_adds_all_its_cards_to_the_penalty_that_it_is_stacked_on():
    state = table("R+2 B+2 R1 R2 | G+2 Y+2 G1 G2 | Y1", stacking="same")
    state = after(state, *in_set(0, "R+2 B+2"), *in_set(1, "G+2 Y+2"))
    assert (state.turn, state.penalty.count) == (2, 8)
    assert after(state, Draw(2)).hand_sizes == (2, 2, 9)


def test_under_matching_only_the_first_card_of_a_stacked_set_has_to_match():
    state = table("W+4 B1 B2 | G+2 Y+2 G1 G2 | Y1", stacking="matching")
    state = after(state, Play(0, "W+4", color="green"))
    assert playable(state, 1, more=True) == cards("G+2")
    assert after(state, *in_set(1, "G+2 Y+2")).penalty.count == 8


def test_a_deflection_passes_on_the_whole_of_a_sets_penalty():
    state = table("R+2 B+2 R1 R2 | BS RS G1 | Y1", deflect=True)
    state = after(state, *in_set(0, "R+2 B+2"))
    assert playable(state, 1) == cards("BS")
    assert after(state, Play(1, "BS")).penalty.count == 4


def test_three_sevens_make_one_swap():
    state = table("R7 B7 G7 Y8 Y9 | G1 | G2 G3 G4", seven_zero=True)
    state = after(state, *in_set(0, "R7 B7 G7", target=2))
    assert state.hands == (cards("G2 G3 G4"), cards("G1"), cards("Y8 Y9"))
    assert len(events_of(state, uno.HandsMoved)) == 1


def test_two_zeros_move_the_hands_one_seat():
    assert laid("R0 B0", 3, seven_zero=True).hands == (cards("G2"), cards("Y8 Y9"), cards("G1"))


def test_two_flips_flip_once():
    state = laid("red_flip blue_flip", 3, rules=uno.FLIP)
    assert (state.side, len(events_of(state, uno.Flipped))) == ("dark", 1)


def test_flips_draw_ones_add_up():
    assert laid("red_draw_one blue_draw_one", 3, rules=uno.FLIP).hand_sizes == (2, 3, 1)


def test_two_skip_everyones_give_one_more_turn():
    state = laid("red_skip_everyone blue_skip_everyone", 3, rules=uno.NO_MERCY)
    assert (state.turn, len(events_of(state, uno.TurnSkipped))) == (0, 2)


def test_a_set_of_cards_with_several_effects_sums_each_by_its_own_rule():
    mixed = [effects.Reverse(), effects.Skip(), effects.DrawCards(1)]
    rules = with_cards(CardSpec("red zap", copies=2, points=20, effects=mixed))
    state = laid("red_zap red_zap", 5, rules=rules)
    assert (state.direction, state.hand_sizes, state.turn) == (1, (2, 1, 1, 3, 1), 4)


def test_a_custom_effect_happens_once_for_a_set():
    rules = with_cards(CardSpec("red rain", copies=2, points=20, effects=[effects.OthersDraw(1)]))
    assert laid("red_rain red_rain", 3, rules=rules).hand_sizes == (2, 2, 2)


def test_a_set_may_go_out_with_no_call():
    state = after(table("R1 B1 G1 | G9 | Y2"), *in_set(0, "R1 B1 G1"))
    assert (state.result.winners, state.scores) == ((0,), (11, 0, 0))


def test_a_set_of_draw_cards_that_goes_out_is_served_at_once_and_scored():
    state = table("R+2 B+2 | G+2 | Y2", draws="Y1 Y3 Y4 Y5", stacking="same")
    assert after(state, *in_set(0, "R+2 B+2")).scores == (20 + 13 + 2, 0, 0)


def test_a_set_of_sevens_that_goes_out_swaps_nothing():
    state = after(table("R7 B7 | G1 | Y2", seven_zero=True), *in_set(0, "R7 B7"))
    assert (state.result.winners, state.hand_sizes) == ((0,), (0, 1, 1))


def test_a_set_that_goes_out_still_skips_when_the_others_play_on():
    state = table("RS BS | G1 | G2 | G3 | G4", play_on=True, target_score=None)
    state = after(state, *in_set(0, "RS BS"))
    assert (state.went_out, state.turn) == ((0,), 3)


def test_a_set_can_knock_its_victim_out():
    state = laid("R+2 B+2", 3, hand_size=1, hand_limit=5)
    assert (state.knocked_out, state.turn) == ((1,), 2)


def test_the_penalty_names_the_last_card_and_the_colour_just_before_it():
    penalty = laid("R+2 B+2 G+2", 3, stacking="same").penalty
    assert (penalty.count, penalty.card, penalty.color_before) == (6, *cards("G+2"), "blue")


def test_rising_compares_with_the_last_card_and_not_with_the_sum():
    state = table("R+2 B+2 G+2 R1 R2 | Y+2 G1 G2 | Y1", rules=uno.NO_MERCY)
    state = after(state, *in_set(0, "R+2 B+2 G+2"), Play(1, "Y+2"))
    assert state.penalty.count == 8


def test_a_set_of_discard_alls_sheds_the_colour_of_the_last():
    state = table("red_discard_all blue_discard_all R1 R2 B1 B2 | G1", rules=uno.NO_MERCY)
    state = after(state, *in_set(0, "red_discard_all blue_discard_all"))
    assert state.hands[0] == cards("R1 R2")


@pytest.mark.parametrize(("stacking", "count"), [("off", 2), ("same", 6)])
def test_a_jump_replaces_the_whole_of_a_sets_penalty_unless_it_stacks(stacking, count):
    state = table("R+2 B+2 R1 R2 | G1 | B+2 Y1 Y2 | Y3", jump_in=True, stacking=stacking)
    state = after(state, *in_set(0, "R+2 B+2"), Play(2, "B+2"))
    assert (state.turn, state.penalty.count) == (3, count)


def test_a_jump_on_a_set_of_skips_is_one_skip():
    state = table("RS BS R1 R2 | BS G1 G2 | Y1 | Y2 | Y3", jump_in=True)
    assert after(state, *in_set(0, "RS BS"), Play(1, "BS")).turn == 3
