from collections import Counter

import pytest

from tests.support.tables import (
    after,
    cards,
    table,
)
from uno_rules import (
    Draw,
    Leave,
    Pass,
    Play,
)


def test_the_discards_are_reshuffled_when_a_card_is_needed_and_not_sooner():
    state = after(table("B1 | Y1 | Y2", "G1 G2 G3 R5", "B9", rest_to=2), Draw(0))
    assert (state.draw_size, len(state.discard_pile)) == (0, 4)
    state = after(state, Draw(1))
    assert state.discard_pile == cards("R5")
    assert Counter(state.draw_pile + state.hands[1][1:]) == Counter(cards("G1 G2 G3"))


def test_a_penalty_goes_on_across_a_reshuffle():
    state = after(table("R+2 B1 B2 | Y1 | Y2", draws="B9", rest_to=2), Play(0, "R+2"))
    assert state.hands[1] == cards("Y1 B9 R5")


def test_what_the_piles_cannot_supply_is_forgiven():
    state = after(table("R+2 B1 B2 | Y1 | Y2", rest_to=2), Play(0, "R+2"))
    assert (state.hands[1], state.turn, state.penalty) == (cards("Y1 R5"), 2, None)


def test_drawing_with_nothing_to_draw_ends_the_turn():
    state = after(table("R1 | Y1 | Y2", rest_to=2), Draw(0))
    assert (state.hands[0], state.turn, state.phase) == (cards("R1"), 1, "turn")


def test_a_lap_of_empty_draws_blocks_the_round_and_the_lowest_hand_wins():
    state = after(table("B9 | Y1 Y2 | G1", rest_to=2), Draw(0), Draw(1))
    assert state.result is None
    result = after(state, Draw(2)).result
    assert (result.ending, result.winners, result.points) == ("blocked", (1,), (0, 1240 - 5 - 3, 0))


@pytest.mark.parametrize(("dealer", "winner"), [(0, 1), (1, 0), (2, 0)])
def test_a_tie_in_a_blocked_round_goes_to_the_first_seat_left_of_the_dealer(dealer, winner):
    state = table("B3 | Y3 | G1", rest_to=2, dealer=dealer)
    assert after(state, Draw(0), Draw(1), Draw(2)).result.winners == (winner,)


def test_a_leave_starts_the_lap_again():
    state = table("B3 | Y3 | G1 | R1", rest_to=2, turn=3, play_on=True, target_score=None)
    state = after(
        state, Play(3, "R1"), Draw(0), Pass(0), Draw(1), Draw(2), Leave(3), Draw(0), Draw(1)
    )
    assert state.result is None
    assert after(state, Draw(2)).result.ending == "blocked"


def test_any_other_move_starts_the_lap_again():
    state = table("B3 | R+2 Y3 Y4 | G1", rest_to=2)
    state = after(state, Draw(0), Play(1, "R+2"), Draw(0), Draw(1))
    assert state.result is None
    assert after(state, Draw(2)).result.ending == "blocked"


def test_the_hundredth_reshuffle_blocks_the_round():
    # Two red 5s go round: each turn reshuffles one, draws it and plays it.
    state = table("B1 B2 | Y1", "R5 R5", rest_to=1)
    for _ in range(99):
        state = after(state, Draw(state.turn), Play(state.turn, "R5"))
    assert state.result is None
    state = after(state, Draw(1))
    assert (state.result.ending, state.result.winners, state.drawn) == ("blocked", (0,), None)


def test_a_hundredth_reshuffle_by_the_winning_card_does_not_block():
    state = table("B1 B2 | R+2 | Y1", "R5 R5", rest_to=2, turn=1)
    for _ in range(99):
        state = after(state, Draw(state.turn), *[Play(state.turn, "R5", uno=state.turn == 1)])
    assert after(state, Play(1, "R+2")).result.ending == "went_out"
