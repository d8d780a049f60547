"""A fixed number of rounds, and scoring by rounds won."""

from functools import partial

import pytest

import uno_rules as uno
from tests.support.tables import after, refused, table
from uno_rules import Deal, Draw, Join, Leave, Play
from uno_rules.bots import heuristic_bot, play_game


def won_by_seat_0(others="G3 | G9", **settings):
    return after(table(f"R1 | {others}", **settings), Play(0, "R1"))


last_round = partial(won_by_seat_0, rounds=1, target_score=None)
one_win = partial(won_by_seat_0, scoring="rounds_won", target_score=3)


@pytest.mark.parametrize("preset", uno.PRESETS)
def test_the_game_ends_when_the_last_round_has_been_scored(preset):
    rules = uno.PRESETS[preset].replace(rounds=3, target_score=None)
    state = play_game([heuristic_bot] * 3, rules=rules, seed=1).end
    assert (state.round_number, state.phase) == (3, "game_over")
    assert refused(state, Deal(state.turn)) == "game_over"


def test_with_rounds_and_no_target_the_game_is_not_one_round():
    state = won_by_seat_0(rounds=2, target_score=None)
    assert (state.phase, state.scores, state.winners) == ("round_over", (12, 0, 0), ())


@pytest.mark.parametrize(
    ("scoring", "scores", "ranking"),
    [
        ("winner_collects", (22, 5, 30), ((2,), (0,), (1,))),
        ("rounds_won", (11, 5, 30), ((2,), (0,), (1,))),
        ("lowest_total", (10, 8, 39), ((1,), (0,), (2,))),
        ("elimination", (10, 8, 39), ((1,), (0,), (2,))),
    ],
)
def test_the_best_total_wins_and_places_go_by_total(scoring, scores, ranking):
    state = last_round(scoring=scoring, scores=[10, 5, 30])
    assert (state.scores, state.ranking, state.winners) == (scores, ranking, ranking[0])


@pytest.mark.parametrize(
    ("scoring", "scores"), [("winner_collects", [0, 5, 12]), ("lowest_total", [9, 20, 0])]
)
def test_a_tie_for_the_best_total_is_shared(scoring, scores):
    assert last_round(scoring=scoring, scores=scores).ranking == ((0, 2), (1,))


def test_partners_win_together_on_the_better_of_their_totals():
    state = last_round("G3 | G9 | G4", partners=True, scores=[0, 8, 0, 2])
    assert (state.scores, state.ranking) == ((7, 8, 7, 2), ((1, 3), (0, 2)))


def test_two_teams_that_tie_all_win():
    assert last_round("G3 | G9 | G4", partners=True, scores=[0, 7, 0, 7]).winners == (0, 1, 2, 3)


def test_the_best_total_of_someone_who_has_left_does_not_win():
    state = table("R1 | G3 | G9", rounds=1, target_score=None, scores=[0, 1, 99])
    assert after(state, Leave(2), Play(0, "R1")).ranking == ((0,), (1,), (2,))


def test_the_last_player_left_wins_before_the_last_round():
    state = won_by_seat_0("G3", rounds=5, target_score=None)
    assert after(state, Leave(0)).winners == (1,)


def test_a_newcomer_plays_only_the_rounds_that_are_left():
    state = table("R1 | G3", draws="B1", hand_size=1, rounds=1, target_score=None)
    assert after(state, Join("Di"), Play(0, "R1")).ranking == ((0,), (1, 2))


def test_a_blocked_round_counts_as_one():
    state = table("G1 | G2", rules=uno.KIDS, rest_to=1, rounds=1)
    state = after(state, Draw(0), Draw(1))
    assert (state.result.ending, state.winners) == ("blocked", (0,))


def test_a_target_that_comes_first_ends_the_game():
    state = won_by_seat_0(rounds=5, scores=[488, 0, 0])
    assert (state.round_number, state.winners) == (1, (0,))


def test_a_last_round_that_comes_first_ends_the_game():
    assert won_by_seat_0(rounds=1, scores=[0, 499, 0]).winners == (1,)


def test_in_the_last_round_elimination_applies_first():
    state = won_by_seat_0(rounds=1, scoring="elimination", target_score=20, scores=[15, 0, 11])
    assert (state.in_game, state.ranking) == ((0, 1), ((1,), (0,), (2,)))
    assert uno.Eliminated(2) in state.events


def test_a_rounds_winner_adds_one_whatever_the_others_hold():
    state = one_win("W W+4 | G0")
    assert (state.result.points, state.scores, state.is_over) == ((1, 0, 0), (1, 0, 0), False)


def test_a_target_of_three_is_first_to_three():
    assert not one_win(scores=[1, 2, 2]).is_over
    assert one_win(scores=[2, 0, 2]).ranking == ((0,), (2,), (1,))


def test_partners_add_one_each_and_win_together():
    state = one_win("G3 | G9 | G4", partners=True, scores=[2, 1, 2, 1])
    assert (state.scores, state.winners) == ((3, 1, 3, 1), (0, 2))


def test_a_newcomer_has_won_no_round():
    assert after(one_win(scores=[1, 2, 0]), Join("Di")).scores == (2, 2, 0, 0)


def test_a_knock_out_adds_nothing_to_a_round_won():
    settings = {"scoring": "rounds_won", "target_score": 3, "hand_size": 1, "hand_limit": 4}
    state = table("R+2 B1 B2 | G1 G2", rules=uno.NO_MERCY, **settings)
    state = after(state, Play(0, "R+2"), Draw(1))
    assert (state.result.ending, state.scores) == ("last_standing", (1, 0))


def test_rounds_won_without_a_target_is_one_round_placed_by_hand():
    assert one_win("G9 | G3", target_score=None).ranking == ((0,), (2,), (1,))


def test_when_the_others_play_on_only_the_first_out_wins_the_round():
    state = one_win("R2 | G9", target_score=None, play_on=True)
    assert after(state, Play(1, "R2")).scores == (1, 0, 0)
