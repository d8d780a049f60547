import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    refused,
    table,
)
from uno_rules import (
    Challenge,
    Draw,
    Play,
)


@pytest.mark.parametrize("option", [{"stacking": "same"}, {"deflect": True}, {"jump_in": True}])
def test_a_penalty_that_could_be_answered_waits_whatever_its_victim_holds(option):
    state = after(table("R+2 B1 B2 | G1 | Y1", **option), Play(0, "R+2"))
    assert (state.phase, state.turn, state.penalty.count) == ("penalty", 1, 2)
    assert uno.legal_actions(state, 1) == (Draw(1),)


def test_taking_a_penalty_ends_the_turn_whatever_the_drawing_options():
    options = {"drawing": "until_playable", "drawn_card": "must_play", "voluntary_draw": False}
    state = table("R+2 B1 B2 | G+2 R3 | Y1", draws="R1 R2", stacking="same", **options)
    state = after(state, Play(0, "R+2"), Draw(1))
    assert (state.hands[1], state.turn) == (cards("G+2 R3 R1 R2"), 2)


@pytest.mark.parametrize(
    ("stacking", "on_two", "on_four"),
    [("same", "G+2", "W+4"), ("rising", "G+2 W+4", "W+4"), ("any", "G+2 W+4", "G+2 W+4")],
)
def test_stacking_decides_which_draw_cards_answer_with_no_colour_match(stacking, on_two, on_four):
    state = table("R+2 W+4 B1 | G+2 W+4 R1 W RS | Y1", stacking=stacking)
    for play, expected in ((Play(0, "R+2"), on_two), (Play(0, "W+4", color="red"), on_four)):
        actions = uno.legal_actions(after(state, play), 1)
        assert {action.card for action in actions if isinstance(action, Play)} == set(
            cards(expected)
        )


def test_stacked_totals_add_up():
    state = table("R+2 B1 B2 | G+2 G1 G2 | W+4 Y1 Y2", stacking="any")
    state = after(state, Play(0, "R+2"), Play(1, "G+2"), Play(2, "W+4", color="red"), Draw(0))
    assert (state.hand_sizes, state.turn) == ((10, 2, 2), 1)


@pytest.mark.parametrize(("held", "sizes", "turn"), [("R1", (2, 8, 1), 2), ("G1", (2, 2, 9), 0)])
def test_a_challenge_is_for_the_whole_total_by_the_colour_just_before(held, sizes, turn):
    state = table(f"R+2 B1 B2 | W+4 {held} B3 | Y1", "B+2", stacking="rising")
    state = after(state, Play(0, "R+2"), Play(1, "W+4", color="green"), Challenge(2))
    assert (state.hand_sizes, state.turn) == (sizes, turn)


def test_only_a_wild_draw_four_on_top_can_be_challenged():
    state = table("W+4 R1 R2 | G+2 G1 G2 | Y1", stacking="any")
    state = after(state, Play(0, "W+4", color="red"), Play(1, "G+2"))
    assert refused(state, Challenge(2)) == "nothing_to_challenge"


def test_a_forbidden_bluff_is_no_answer():
    state = table("R+2 B1 B2 | W+4 R1 | Y1", stacking="any", bluffing="forbidden")
    assert refused(after(state, Play(0, "R+2")), Play(1, "W+4", color="red")) == "bluff_forbidden"


def test_an_answer_that_is_a_last_card_gives_the_next_player_the_total_at_once():
    state = after(table("R+2 B1 B2 | G+2 | Y+2", stacking="same"), Play(0, "R+2"), Play(1, "G+2"))
    assert (state.result.winners, state.hand_sizes) == ((1,), (2, 0, 5))


def deflected(card, hands="R+2 B1 B2 | RS RR GS G1 | Y1 Y2 | Y3", **settings):
    return after(table(hands, deflect=True, **settings), Play(0, "R+2"), Play(1, card))


def test_a_skip_passes_a_penalty_on_and_does_nothing_else():
    state = deflected("RS")
    assert (state.turn, state.penalty.count, state.penalty.source, state.direction) == (2, 2, 1, 1)


def test_a_reverse_sends_a_penalty_back():
    state = deflected("RR")
    assert (state.turn, state.penalty.count, state.direction) == (0, 2, -1)
    assert after(state, Draw(0)).turn == 3


@pytest.mark.parametrize("card", ["RS", "RR"])
def test_with_two_players_a_deflection_gives_no_extra_turn(card):
    assert deflected(card, "R+2 B1 B2 | RS RR G1").turn == 0


def test_a_deflection_must_be_playable_in_the_ordinary_way():
    state = after(table("R+2 B1 B2 | GS R1 | Y1", deflect=True), Play(0, "R+2"))
    assert refused(state, Play(1, "GS")) == refused(state, Play(1, "R1")) == "penalty_owed"


def test_a_deflected_penalty_can_no_longer_be_challenged():
    state = table("W+4 R1 R2 | GS G1 G2 | Y1", deflect=True)
    state = after(state, Play(0, "W+4", color="green"), Play(1, "GS"))
    assert (state.penalty.count, state.penalty.color_before) == (4, "green")
    assert refused(state, Challenge(2)) == "nothing_to_challenge"


def test_a_deflected_penalty_is_answered_in_turn_and_stacks_on_the_last_draw_card():
    state = deflected("RS", "R+2 B1 B2 | RS G1 G2 | YS Y+2 Y1", stacking="same")
    assert after(state, Play(2, "YS")).penalty.count == 2
    assert after(state, Play(2, "Y+2")).penalty.count == 4


def test_a_last_card_that_deflects_gives_the_next_player_the_total_at_once():
    state = deflected("RR", "R+2 B1 B2 | RR | Y1")
    assert (state.result.winners, state.hand_sizes) == ((1,), (4, 0, 1))
