import pytest

import uno_rules as uno
from tests.support.tables import cards, with_cards

NAMES = ["Ada", "Bo", "Cy"]


def sheet_of(rules=uno.CLASSIC, players=NAMES, scores=None, **options):
    return uno.ScoreSheet(players, rules=rules.replace(**options), scores=scores)


def test_a_new_sheet_is_blank():
    sheet = uno.ScoreSheet(NAMES)
    assert (sheet.names, sheet.rules) == (tuple(NAMES), uno.CLASSIC)
    assert (sheet.scores, sheet.points, sheet.in_game) == ((0, 0, 0), (), (0, 1, 2))
    assert (sheet.is_over, sheet.winners, sheet.ranking) == (False, (), ())


@pytest.mark.parametrize(
    ("scoring", "row"),
    [
        ("winner_collects", (82, 0, 0)),
        ("lowest_total", (0, 55, 27)),
        ("elimination", (0, 55, 27)),
        ("rounds_won", (1, 0, 0)),
    ],
)
def test_a_round_is_its_winner_and_the_others_cards_or_points(scoring, row):
    sheet = sheet_of(scoring=scoring, target_score=100)
    sheet = sheet.after_round("Ada", {"Bo": ["red 5", "wild"], "Cy": 27})
    assert (sheet.scores, sheet.points, sheet.is_over) == (row, (row,), False)


def test_a_round_makes_a_new_sheet_and_leaves_the_old_one():
    sheet = sheet_of()
    assert sheet.after_round(0, {1: 5, 2: 6}) != sheet == sheet_of()
    with pytest.raises(AttributeError):
        sheet.points = ()


def test_players_are_seats_or_names_and_cards_are_text_or_cards():
    by_name = sheet_of().after_round("Bo", {"ada": ["R5", "blue skip"], "Cy": 1})
    assert by_name == sheet_of().after_round(1, {0: cards("R5 BS"), 2: 1})
    assert by_name.scores == (0, 26, 0)
    assert uno.ScoreSheet(2).after_round(1, {0: 4}).scores == (0, 4)


def test_points_has_a_row_for_each_round_and_none_for_the_scores_that_it_began_with():
    sheet = sheet_of(scores=[100, 0, 7]).after_round(0, {1: 5, 2: 6}).after_round(2, {0: 1, 1: 2})
    assert (sheet.points, sheet.scores) == (((11, 0, 0), (0, 0, 3)), (111, 0, 10))


def test_the_first_to_the_target_wins():
    sheet = sheet_of(scores=[490, 20, 30])
    assert not sheet.after_round(0, {1: 4, 2: 5}).is_over
    sheet = sheet.after_round(0, {1: 5, 2: 5})
    assert (sheet.is_over, sheet.winners, sheet.ranking) == (True, (0,), ((0,), (2,), (1,)))


def test_at_the_target_the_lowest_total_wins_and_a_tie_is_shared():
    sheet = sheet_of(scoring="lowest_total", scores=[40, 30, 499]).after_round(0, {1: 10, 2: 1})
    assert sheet.ranking == ((0, 1), (2,))


def test_the_eliminated_drop_off_the_sheet_until_one_is_left():
    sheet = sheet_of(scoring="elimination", target_score=50).after_round(0, {1: ["W"], 2: 3})
    assert (sheet.in_game, sheet.is_over) == ((0, 2), False)
    sheet = sheet.after_round(2, {0: 60})
    assert (sheet.points[-1], sheet.ranking) == ((60, 0, 0), ((2,), (0,), (1,)))


def test_under_rounds_won_the_hands_may_be_left_out():
    sheet = sheet_of(scoring="rounds_won", target_score=2)
    sheet = sheet.after_round("Bo").after_round("Cy").after_round("Bo")
    assert (sheet.scores, sheet.ranking) == ((0, 2, 1), ((1,), (2,), (0,)))


def test_rounds_count_from_the_start_of_the_sheet():
    sheet = sheet_of(rounds=2, target_score=None, scores=[0, 0, 50]).after_round(0, {1: 5, 2: 6})
    assert not sheet.is_over
    assert sheet.after_round(1, {0: 1, 2: 2}).ranking == ((2,), (0,), (1,))


def test_a_game_of_one_round_is_placed_by_hand():
    assert sheet_of(uno.KIDS).after_round(1, {0: 9, 2: 3}).ranking == ((1,), (2,), (0,))


@pytest.mark.parametrize("partners_hand", [{}, {2: ["wild"]}])
def test_partners_both_score_the_other_team_and_not_each_other(partners_hand):
    sheet = sheet_of(players=4, partners=True, target_score=10)
    sheet = sheet.after_round(0, {1: 4, 3: 6} | partners_hand)
    assert (sheet.scores, sheet.winners) == ((10, 0, 10, 0), (0, 2))


@pytest.mark.parametrize(
    ("scoring", "row"), [("winner_collects", (13, 0, 0)), ("lowest_total", (2, 6, 7))]
)
def test_the_winner_of_a_blocked_round_holds_cards_too(scoring, row):
    assert sheet_of(scoring=scoring).after_round(0, {0: ["R2"], 1: 6, 2: 7}).scores == row


@pytest.mark.parametrize(
    ("rules", "hand", "points"),
    [
        (uno.FLIP, ["red draw one", "wild", "wild draw two"], 100),
        (uno.FLIP, ["pink skip everyone", "wild", "wild draw color"], 130),
        (uno.NO_MERCY, ["red discard all", "wild draw ten"], 70),
        (uno.JUNIOR, ["red draw one", "blue 8"], 28),
        (with_cards(uno.CardSpec("wild zap", copies=1, points=33)), ["wild zap"], 33),
    ],
)
def test_cards_are_worth_what_the_edition_says(rules, hand, points):
    assert sheet_of(rules, 2).after_round(0, {1: hand}).scores == (points, 0)


def test_a_hand_at_the_limit_counts_the_points_for_a_knock_out():
    hand = uno.NO_MERCY.cards[:25]
    assert sheet_of(uno.NO_MERCY).after_round(0, {1: hand, 2: 1}).scores == (251, 0, 0)


def test_a_hand_at_the_limit_cannot_be_the_winners():
    sheet, others = sheet_of(hand_size=1, hand_limit=3), {"Bo": 5, "Cy": 1}
    assert sheet.after_round("Ada", {"Ada": ["R0", "R1"], **others}).scores == (6, 0, 0)
    with pytest.raises(uno.UnoError, match="'Ada' holds 3 cards, .*name another winner"):
        sheet.after_round("Ada", {"Ada": ["R0", "R1", "R2"], **others})


def test_the_cards_of_a_knocked_out_hand_may_turn_up_in_another():
    sheet = sheet_of(hand_size=1, hand_limit=3)
    assert sheet.after_round(0, {1: ["R0", "R1", "R2"], 2: ["R0"]}).scores == (3, 0, 0)


def test_when_the_others_played_on_the_later_places_go_by_hand():
    sheet = sheet_of(players=4, play_on=True, target_score=None)
    assert sheet.after_round(2, {0: 9, 1: [], 3: []}).ranking == ((2,), (1, 3), (0,))
