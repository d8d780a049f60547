import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    first_card,
    refused,
    table,
)
from uno_rules import (
    Catch,
    Challenge,
    ChooseColor,
    Deal,
    Draw,
    Leave,
    Pass,
    Play,
)

LIMIT = {"hand_size": 2, "hand_limit": 4}
PLAY_ON = {"play_on": True, "target_score": None}


def knocked_out(**settings):
    """Seat 1 draws one card of a Draw Two, which makes G1 G2 G3 B9."""
    state = table("R+2 R1 | G1 G2 G3 | R2 Y2", draws="B9 B8", **LIMIT, **settings)
    return after(state, Play(0, "R+2", uno=True))


def test_drawing_stops_at_the_limit_and_the_cards_go_under_the_discards():
    state = knocked_out()
    assert (state.in_round, state.in_game, state.turn) == ((0, 2), (0, 1, 2), 2)
    assert (state.discard_pile, str(state.draw_pile[0])) == (cards("G1 G2 G3 B9 R5 R+2"), "blue 8")
    assert refused(state, Draw(1)) == "not_in_round"


@pytest.mark.parametrize(("points", "counted"), [(None, 15), (250, 250)])
def test_the_knocked_out_count_the_hand_they_held_or_the_knockout_points(points, counted):
    finish = (Play(2, "R2", uno=True), Play(0, "R1"))
    result = after(knocked_out(knockout_points=points), *finish).result
    assert (result.points, result.hands[1]) == ((counted + 2, 0, 0), ())
    assert after(knocked_out(knockout_points=points, scoring="lowest_total"), *finish).scores == (
        0,
        counted,
        2,
    )


def test_the_knocked_out_are_back_for_the_next_round():
    state = after(knocked_out(first_card="number_only"), Play(2, "R2"), Play(0, "R1"), Deal(0))
    assert (state.in_round, state.hand_sizes) == ((0, 1, 2), (2, 2, 2))


def test_a_knocked_out_player_who_leaves_counts_for_nobody():
    assert after(knocked_out(), Leave(1), Play(2, "R2"), Play(0, "R1")).scores == (2, 0, 0)


def test_a_knocked_out_player_cannot_catch():
    assert refused(after(knocked_out(), Play(2, "R2")), Catch(1, 2)) == "not_in_round"


def test_an_ordinary_draw_knocks_out_even_with_a_playable_card():
    state = after(table("B1 B2 B3 | G1 | G2", draws="R1", **LIMIT), Draw(0))
    assert (state.in_round, state.turn, state.phase) == ((1, 2), 1, "turn")


def test_a_catch_can_knock_out_and_then_the_draw_four_cannot_be_challenged():
    state = table("W+4 R1 | G1 | G2", uno_penalty=9, **LIMIT)
    before = after(state, Play(0, "W+4", color="red"))
    state = after(before, Catch(2, 0))
    assert (state.in_round, state.decision_id) == ((1, 2), before.decision_id)
    assert uno.legal_actions(state, 1) == (Draw(1),)


def test_a_penalty_ends_with_the_player_whom_it_knocks_out():
    state = table("W+4 B1 B2 | G1 G2 G3 | G4", **LIMIT)
    state = after(state, Play(0, "W+4", color="red"), Challenge(1))
    assert (state.hand_sizes, state.turn, state.penalty) == ((2, 0, 1), 2, None)


def test_the_last_player_left_in_the_round_wins_it():
    result = after(table("B1 B2 B3 | G1", draws="B4", **LIMIT), Draw(0)).result
    assert (result.winners, result.ending, result.points) == ((1,), "last_standing", (0, 10))


def test_a_knocked_out_partner_shares_the_win_and_adds_nothing_to_it():
    state = table("B1 B2 B3 | R1 G2 | R2 | G4", draws="B4", partners=True, **LIMIT)
    assert after(state, Draw(0), Play(1, "R1"), Play(2, "R2")).scores == (6, 0, 6, 0)


def test_with_a_very_low_limit_the_deal_itself_can_end_a_round():
    state = first_card("draw two", 2, uno.Rules(hand_limit=8))
    assert (state.phase, state.result.winners, state.step) == ("round_over", (0,), 0)


def test_playing_on_ranks_by_going_out_and_scores_the_hands_left_at_the_end():
    state = after(table("R1 | R2 R3 | R4 | G9 G8", draws="B7", **PLAY_ON), Play(0, "R1"))
    assert (state.in_round, state.result, state.turn) == ((1, 2, 3), None, 1)
    state = after(state, Play(1, "R2"), Play(2, "R4"), Draw(3), Play(1, "R3"))
    assert (state.ranking, state.scores, state.result.ending) == (
        ((0,), (2,), (1,), (3,)),
        (24, 0, 0, 0),
        "went_out",
    )


@pytest.mark.parametrize(
    ("card", "turn", "sizes"), [("RS", 2, (0, 1, 1)), ("RR", 2, (0, 1, 1)), ("R+2", 2, (0, 3, 1))]
)
def test_a_last_card_has_its_effect_before_its_player_leaves(card, turn, sizes):
    state = after(table(f"{card} | G1 | G2", stacking="same", **PLAY_ON), Play(0, card))
    assert (state.turn, state.hand_sizes, state.phase) == (turn, sizes, "turn")


def test_a_last_card_that_would_go_again_passes_the_turn():
    state = table("red_skip_everyone | G1 | G2", rules=uno.NO_MERCY, **PLAY_ON)
    assert after(state, Play(0, "red skip everyone")).turn == 1


def test_the_first_one_out_who_is_still_in_the_game_wins():
    state = table("R1 | R2 | R3 | G9", **PLAY_ON)
    state = after(state, Play(0, "R1"), Play(1, "R2"), Leave(0), Play(2, "R3"))
    assert state.ranking == ((1,), (2,), (3,), (0,))


def test_the_first_one_out_also_wins_a_blocked_round():
    state = table("R1 | G1 | G9", rest_to=2, **PLAY_ON)
    state = after(state, Play(0, "R1"), Draw(1), Pass(1), Draw(2), Draw(1))
    assert (state.result.ending, state.ranking) == ("blocked", ((0,), (1,), (2,)))


def test_a_last_card_may_knock_out_the_only_other_player():
    state = after(table("R+2 | G1 G2 G3", draws="B4", **PLAY_ON, **LIMIT), Play(0, "R+2"))
    assert (state.in_round, state.ranking, state.scores) == ((), ((0,), (1,)), (10, 0))


def test_if_a_last_card_leaves_no_colour_the_next_player_names_one_and_plays():
    state = table("wild_color_roulette | G1 | G2", rules=uno.NO_MERCY, **PLAY_ON)
    state = after(state, Play(0, "wild color roulette"), ChooseColor(1, "green"))
    assert (state.turn, state.phase, state.hand_sizes) == (1, "turn", (0, 1, 1))


def test_going_out_ranks_above_even_a_worthless_hand():
    assert after(table("R1 | R2 | G0", **PLAY_ON), Play(0, "R1"), Play(1, "R2")).ranking == (
        (0,),
        (1,),
        (2,),
    )


def test_in_a_game_of_one_round_the_knocked_out_rank_by_what_they_count():
    state = after(knocked_out(target_score=None), Play(2, "R2"), Play(0, "R1"))
    assert state.ranking == ((0,), (2,), (1,))
