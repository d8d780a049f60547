import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    refused,
    table,
)
from uno_rules import (
    Deal,
    Draw,
    Join,
    Leave,
    Play,
)


def test_the_winner_collects_the_value_of_all_other_hands():
    state = after(table("R1 | W G7 | BS B0", scores=[10, 20, 30]), Play(0, "R1"))
    assert state.result == uno.RoundResult(
        (0,), "went_out", (77, 0, 0), ((), cards("W G7"), cards("BS B0"))
    )
    assert (state.scores, state.phase, state.winners, state.ranking) == (
        (87, 20, 30),
        "round_over",
        (),
        (),
    )


@pytest.mark.parametrize(
    ("play", "points"),
    [(Play(0, "R+2"), 1 + 2 + 3), (Play(0, "W+4", color="red"), 1 + 2 + 3 + 4 + 5)],
)
def test_a_last_draw_card_is_drawn_with_no_answer_and_scored(play, points):
    state = table(f"{str(play.card).replace(' ', '_')} | G1", draws="B2 B3 B4 B5", stacking="any")
    state = after(state, play)
    assert (state.scores, state.penalty) == ((points, 0), None)


@pytest.mark.parametrize(("score", "over"), [(490, False), (491, True)])
def test_the_first_to_500_or_more_wins_the_game(score, over):
    assert after(table("R1 | G9", scores=[score, 499]), Play(0, "R1")).is_over is over


def test_after_the_game_the_turn_is_the_winners_and_nothing_is_legal():
    state = after(table("G9 | R1 | G1", scores=[100, 495, 200], turn=1), Play(1, "R1"))
    assert (state.phase, state.turn, state.winners, state.ranking) == (
        "game_over",
        1,
        (1,),
        ((1,), (2,), (0,)),
    )
    assert uno.legal_actions(state, 1) == ()
    assert {refused(state, action) for action in (Deal(1), Leave(0), Join("Di"))} == {"game_over"}


def test_under_lowest_total_each_adds_their_own_hand():
    state = after(table("R1 | W G7 | BS", scoring="lowest_total"), Play(0, "R1"))
    assert state.scores == (0, 57, 20)


def test_when_a_total_reaches_500_the_lowest_wins_and_a_tie_shares():
    state = table("R1 | W | G2 | G3", scores=[102, 450, 100, 300], scoring="lowest_total")
    state = after(state, Play(0, "R1"))
    assert (state.winners, state.ranking) == ((0, 2), ((0, 2), (3,), (1,)))


def test_a_finished_round_stays_on_show_until_the_deal():
    state = after(table("RR | G1 G2 | B3", dealer=0), Play(0, "RR"))
    assert (state.hands, state.color, state.direction) == (
        ((), cards("G1 G2"), cards("B3")),
        "red",
        -1,
    )
    assert (state.dealer, state.round_number, state.in_round) == (0, 1, (0, 1, 2))
    assert refused(state, Draw(1)) == "round_over"


def test_the_deal_passes_left_and_each_round_starts_whole_with_direction_1():
    state = after(table("RR | G1 G2 | B3", dealer=0, first_card="number_only"), Play(0, "RR"))
    assert (state.turn, uno.legal_actions(state, 1)) == (1, (Deal(1),))
    assert refused(state, Deal(0)) == "not_your_turn"
    state = after(state, Deal(1))
    assert (state.dealer, state.round_number, state.direction, state.turn) == (1, 2, 1, 2)
    assert (state.hand_sizes, state.draw_size, state.result, state.scores) == (
        (7, 7, 7),
        86,
        None,
        (6, 0, 0),
    )


def test_with_no_target_one_round_is_the_game_and_places_go_by_hand_value():
    state = table("G9 | R1 | G2 | B2", turn=1, target_score=None, scores=[900, 0, 0, 0])
    state = after(state, Play(1, "R1"))
    assert (state.scores, state.ranking) == ((900, 13, 0, 0), ((1,), (2, 3), (0,)))


def test_with_no_target_the_rounds_winner_wins_though_another_hand_is_worth_nothing():
    state = after(table("R1 | G0", target_score=None, scoring="lowest_total"), Play(0, "R1"))
    assert state.ranking == ((0,), (1,))


def test_partners_both_win_the_round_and_add_the_other_teams_hands():
    state = after(table("R1 | G1 | G2 | W | B4 | B8", partners=True), Play(0, "R1"))
    assert (state.result.winners, state.scores) == ((0, 3), (15, 0, 0, 15, 0, 0))


def test_partners_both_win_the_game():
    state = table("G1 | R1 | G9 | W", partners=True, scores=[7, 495, 7, 495], turn=1)
    assert after(state, Play(1, "R1")).ranking == ((1, 3), (0, 2))


def test_a_partner_who_has_left_neither_scores_nor_wins():
    state = table("R1 | G1 | W | G9", partners=True, scores=[495, 0, 495, 0])
    state = after(state, Leave(2), Play(0, "R1"))
    assert (state.scores, state.ranking) == ((505, 0, 495, 0), ((0,), (1, 3), (2,)))


def test_the_last_team_in_the_game_wins_it():
    state = after(table("R1 | G1 | W | G9", partners=True), Leave(0), Leave(2))
    assert (state.result.ending, state.ranking) == ("last_standing", ((1, 3), (2,), (0,)))


@pytest.mark.parametrize("players", [2, 3, 5, 9])
def test_partners_need_an_even_number_from_four(players):
    with pytest.raises(uno.SetupError, match="4, 6, 8 or 10"):
        uno.new_game(players, rules=uno.Rules(partners=True))


def test_who_reaches_the_target_is_eliminated_and_keeps_their_cards_until_the_deal():
    state = table(
        "R1 | W | G2", scores=[0, 450, 0], scoring="elimination", dealer=0, first_card="number_only"
    )
    state = after(state, Play(0, "R1"))
    assert (state.in_game, state.hands[1], state.turn) == ((0, 2), cards("W"), 2)
    assert refused(state, Leave(1)) == "not_in_game"
    assert after(state, Deal(2)).hand_sizes == (7, 0, 7)


def test_the_last_one_left_wins_and_those_eliminated_together_rank_by_total():
    state = table("R1 | W | G9 | G2 | G3", scores=[9, 499, 499, 0, 497], scoring="elimination")
    assert after(state, Leave(3), Play(0, "R1")).ranking == ((0,), (4,), (2,), (1,), (3,))


def test_if_all_reach_the_target_together_the_lowest_stays_and_wins():
    state = table("B9 | B5 | G1", "R4", rest_to=2, scores=[495, 495, 0], scoring="elimination")
    state = after(state, Draw(0), Draw(1), Draw(2))
    assert (state.in_game, state.ranking) == ((1,), ((1,), (0,), (2,)))
