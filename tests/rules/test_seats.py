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
    ChooseColor,
    Deal,
    Draw,
    Join,
    Leave,
    Play,
)


def test_a_leavers_cards_go_under_the_pile_in_hand_order_and_score_for_nobody():
    state = after(table("R1 | G1 W G3 | B2", "B9 R5"), Leave(1))
    assert (state.discard_pile, state.in_game, state.turn) == (cards("G1 W G3 B9 R5"), (0, 2), 0)
    assert uno.legal_actions(state, 1) == ()
    assert refused(state, Draw(1)) == refused(state, Leave(1)) == "not_in_game"
    assert refused(state, Leave(3)) == "no_such_seat"
    assert after(state, Play(0, "R1")).scores == (2, 0, 0)


def test_a_leavers_total_stays_on_the_sheet_but_cannot_win():
    state = table("R1 | G1 | W", scores=[100, 5, 450], scoring="lowest_total")
    state = after(state, Leave(1), Play(0, "R1"))
    assert (state.scores, state.ranking) == ((100, 5, 500), ((0,), (2,), (1,)))


@pytest.mark.parametrize(("direction", "turn"), [(1, 1), (-1, 2)])
def test_an_awaited_leaver_gives_way_to_the_next_player(direction, turn):
    state = after(table("B1 | G1 | G2", draws="R1", direction=direction), Draw(0), Leave(0))
    assert (state.turn, state.phase) == (turn, "turn")


def test_a_penalty_that_the_leaver_owed_is_dropped():
    state = after(table("R+2 B1 B2 | G1 | G2", stacking="same"), Play(0, "R+2"), Leave(1))
    assert (state.turn, state.penalty, state.hand_sizes) == (2, None, (2, 0, 1))


def test_a_colour_that_the_leaver_had_to_name_falls_to_the_next_who_then_plays():
    state = after(first_card("wild"), Leave(1))
    assert (state.turn, state.phase) == (2, "color")
    assert after(state, ChooseColor(2, "red")).turn == 2


def test_a_deal_that_the_leaver_had_to_make_falls_to_the_left_whatever_the_direction():
    state = after(table("RR | G1 | G2 | G3", dealer=0), Play(0, "RR"))
    assert after(state, Leave(3)).turn == 1
    state = after(state, Leave(1))
    assert (state.turn, state.hands[1], state.result.hands[1]) == (2, (), cards("G1"))
    assert after(state, Deal(2)).dealer == 2


def test_a_draw_four_whose_player_has_left_stands_but_cannot_be_challenged():
    state = after(table("W+4 R1 R2 | G1 | G2"), Play(0, "W+4", color="red"))
    assert after(state, Leave(2)).penalty.can_challenge
    state = after(state, Leave(0))
    assert (state.penalty.count, uno.legal_actions(state, 1)) == (4, (Draw(1),))


def test_the_last_one_in_the_game_wins_it_and_the_latest_leaver_ranks_first():
    state = after(table("R1 | G1 | G2", scores=[400, 0, 300]), Leave(0), Leave(2))
    assert (state.is_over, state.result.ending, state.ranking) == (
        True,
        "last_standing",
        ((1,), (2,), (0,)),
    )


def test_leaving_between_rounds_can_end_the_game():
    state = after(table("R1 | G1"), Play(0, "R1"), Leave(0))
    assert (state.winners, state.result.winners) == ((1,), (0,))


def test_the_last_one_in_the_round_wins_it_though_the_game_goes_on():
    state = table("B1 B2 | G1 | G2", draws="B3", hand_size=2, hand_limit=3)
    state = after(state, Draw(0), Leave(1))
    assert (state.phase, state.scores) == ("round_over", (0, 0, 6))


def test_a_newcomer_takes_the_next_unused_seat_and_draws_a_hand():
    before = after(table("R1 | G1 | G2", draws="B1 B2", hand_size=2, scores=[50, 60, 70]), Leave(2))
    state = after(before, Join("Di"))
    assert (state.in_round, state.names[3], state.hands[3]) == ((0, 1, 3), "Di", cards("B1 B2"))
    assert (state.scores[3], state.turn, state.decision_id) == (0, 0, before.decision_id)


def test_between_rounds_a_newcomer_waits_for_the_deal():
    state = after(table("R1 | G1", first_card="number_only"), Play(0, "R1"), Join("Di"))
    assert (state.hands[2], state.turn, state.result.points) == ((), 0, (1, 0, 0))
    assert state.result.hands == ((), cards("G1"), ())
    assert after(state, Deal(0)).hand_sizes == (7, 7, 7)


@pytest.mark.parametrize("scoring", ["lowest_total", "elimination"])
def test_where_low_wins_a_newcomer_starts_at_the_highest_total_still_in_the_game(scoring):
    state = table("R1 | G1 | G2", scores=[50, 60, 400], scoring=scoring)
    assert after(state, Leave(2), Join("Di")).scores[3] == 60


def test_a_name_is_taken_only_while_its_owner_is_in_the_game():
    state = table("R1 | G1 | G2", names=["Ada", "Bo", "Cy"])
    assert refused(state, Join("Bo")) == "name_taken"
    assert after(state, Leave(1), Join("Bo")).names == ("Ada", "Bo", "Cy", "Bo")


def test_nobody_joins_ten_players_or_partners():
    assert after(uno.new_game(9, seed=1), Join("Di")).in_game == tuple(range(10))
    assert refused(uno.new_game(10, seed=1), Join("Di")) == "table_full"
    assert refused(table("R1 | G1 | G2 | G3", partners=True), Join("Di")) == "fixed_teams"


def test_nobody_joins_after_a_hundred_seats():
    state = table("R1 | G1")
    for seat in range(2, 100):
        state = after(state, Join("Di"), Leave(seat))
    assert refused(state, Join("Di")) == "table_full"


def test_nobody_joins_when_the_piles_cannot_supply_a_hand():
    assert (
        after(table("R1 | G1", "B1 R5", "B2", rest_to=1, hand_size=2), Join("Di")).hand_sizes[2]
        == 2
    )
    state = table("R1 | G1", "B1 R5", "B2", rest_to=1, hand_size=3)
    assert refused(state, Join("Di")) == "not_enough_cards"


def test_nobody_joins_when_a_new_round_could_not_be_dealt():
    assert after(table("R1 | G1", rules=uno.KIDS, hand_size=25), Join("Di")).hand_sizes[2] == 25
    assert refused(table("R1 | G1", hand_size=36), Join("Di")) == "not_enough_cards"


def test_a_newcomer_whose_hand_takes_the_hundredth_reshuffle_can_win_the_blocked_round():
    saved = uno.to_dict(table("W | W+4", "R1 R2 G1 G2 Y1 Y2 B1 R5", rest_to=1))
    saved["bookkeeping"]["reshuffles"] = 99
    state = after(uno.from_dict(saved, uno.State), Join("Di"))
    # Di's seven cards make 10 of the deck's 1,240 points, and the red 5 stays on top.
    assert (state.result.ending, state.scores) == ("blocked", (0, 0, 1_225))
