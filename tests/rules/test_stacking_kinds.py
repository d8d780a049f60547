"""Stacking without wilds, and stacking by an ordinary match."""

import pytest

import uno_rules as uno
from tests.support.tables import after, cards, playable, refused, table, with_cards
from uno_rules import CardSpec, Challenge, Draw, Play, effects

GREEN_FOUR = Play(0, "W+4", color="green")


@pytest.mark.parametrize(
    ("stacking", "on_two", "on_four"),
    [("same_no_wilds", "G+2 B+2", ""), ("matching", "G+2 B+2 W+4", "G+2 W+4")],
)
def test_which_draw_cards_answer_a_red_two_and_a_green_four(stacking, on_two, on_four):
    state = table("R+2 W+4 B1 | G+2 B+2 W+4 R1 G1 W | Y1", stacking=stacking)
    assert playable(after(state, Play(0, "R+2")), 1) == cards(on_two)
    assert playable(after(state, GREEN_FOUR), 1) == cards(on_four)


@pytest.mark.parametrize("stacking", ["same_no_wilds", "matching"])
def test_the_total_adds_up(stacking):
    state = table("R+2 B1 B2 | G+2 G1 G2 | Y1", stacking=stacking)
    state = after(state, Play(0, "R+2"), Play(1, "G+2"), Draw(2))
    assert (state.hand_sizes, state.turn) == ((2, 2, 5), 0)


def test_a_wilds_penalty_waits_though_nothing_stacks_on_it():
    state = table("W+4 B1 B2 | W+4 G1 | Y1", stacking="same_no_wilds", bluffing="free")
    state = after(state, GREEN_FOUR)
    assert (state.phase, uno.legal_actions(state, 1)) == ("penalty", (Draw(1),))
    assert refused(state, Play(1, "W+4", color="red")) == "penalty_owed"


def test_a_wild_that_nothing_stacks_on_can_be_challenged():
    state = after(table("W+4 R1 R2 | G1 | Y1", stacking="same_no_wilds"), GREEN_FOUR, Challenge(1))
    assert (state.hand_sizes, state.turn) == ((6, 1, 1), 1)


def test_a_wild_that_nothing_stacks_on_can_be_deflected_and_still_takes_no_stack():
    state = table("W+4 B1 B2 | GS G1 G2 | G+2 W+4 Y1", stacking="same_no_wilds", deflect=True)
    state = after(state, GREEN_FOUR, Play(1, "GS"))
    assert (state.turn, state.penalty.count, playable(state, 2)) == (2, 4, ())


def test_a_wild_that_nothing_stacks_on_can_be_blocked():
    rules = with_cards(CardSpec("red wall", copies=1, points=20, effects=[effects.Block()]))
    state = table("W+4 B1 B2 | red_wall G1 G2 | Y1", rules=rules, stacking="same_no_wilds")
    state = after(state, GREEN_FOUR, Play(1, "red wall"))
    assert (state.penalty, state.turn, state.hand_sizes) == (None, 2, (2, 2, 1))


@pytest.mark.parametrize("jumper", [1, 2])
@pytest.mark.parametrize(("stacking", "count"), [("same_no_wilds", 4), ("matching", 8)])
def test_a_jump_on_a_wild_replaces_its_penalty_where_wilds_do_not_stack(jumper, stacking, count):
    state = table("W+4 B1 B2 | W+4 B3 B4 | W+4 B5 B6 | Y1", stacking=stacking, jump_in=True)
    state = after(state, GREEN_FOUR, Play(jumper, "W+4", color="red"))
    assert (state.turn, state.penalty.count) == (jumper + 1, count)


def test_a_jump_on_a_coloured_card_adds_where_wilds_do_not_stack():
    state = table("R+2 B1 B2 | G1 | R+2 Y1 Y2", stacking="same_no_wilds", jump_in=True)
    assert after(state, Play(0, "R+2"), Play(2, "R+2")).penalty.count == 4


@pytest.mark.parametrize(
    ("stacking", "answers"), [("matching", "R+2"), ("same_no_wilds", "R+2 G+2")]
)
def test_after_a_deflection_matching_looks_at_the_skip_on_top(stacking, answers):
    state = table("R+2 B1 B2 | RS G1 G2 | R+2 G+2 Y1", stacking=stacking, deflect=True)
    assert playable(after(state, Play(0, "R+2"), Play(1, "RS")), 2) == cards(answers)


@pytest.mark.parametrize(
    ("stacking", "answers"),
    [("same_no_wilds", "green_draw_four"), ("matching", "R+2 green_draw_four wild_draw_six")],
)
def test_in_no_mercy_on_a_red_draw_four(stacking, answers):
    hands = "red_draw_four B1 B2 | R+2 G+2 green_draw_four wild_draw_six wild_color_roulette"
    state = after(table(hands, rules=uno.NO_MERCY, stacking=stacking), Play(0, "red draw four"))
    assert playable(state, 1) == cards(answers)


@pytest.mark.parametrize(
    ("stacking", "answers"), [("same_no_wilds", ""), ("matching", "green_draw_one wild_draw_two")]
)
def test_in_flip_on_a_green_wild_draw_two(stacking, answers):
    hands = "wild_draw_two B1 B2 | red_draw_one green_draw_one wild_draw_two"
    state = table(hands, rules=uno.FLIP, stacking=stacking)
    assert playable(after(state, Play(0, "wild draw two", color="green")), 1) == cards(answers)
