import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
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


@pytest.mark.parametrize("play", [Play(0, "R1"), Play(0, "B5"), Play(0, "W", color="blue")])
def test_a_card_matches_by_colour_or_number_or_is_wild(play):
    state = after(table("R1 B5 W | G1 G2"), play)
    assert (state.top, state.turn, state.hand_sizes) == (play.card, 1, (2, 2))
    assert state.color == (play.color or play.card.color)


def test_a_card_matches_by_symbol():
    assert after(table("BS B1 B2 | G1", "RS"), Play(0, "BS")).color == "blue"


def test_any_other_card_is_refused_with_what_would_do():
    assert uno.why_illegal(table("B3 B4 | G1"), Play(0, "B3")) == uno.Refusal(
        "no_match", "blue 3 does not match red 5: play a red card, a 5 or a wild"
    )


def test_one_plays_only_ones_own_cards_and_only_in_turn():
    state = table("R1 B2 | R2 R3")
    assert refused(state, Play(0, "R2")) == "card_not_held"
    assert refused(state, Play(1, "R2")) == "not_your_turn"
    assert refused(state, Draw(1)) == "not_your_turn"
    assert refused(state, Draw(2)) == "no_such_seat"
    assert refused(state, Play(0, "red skp")) == "unknown_card"


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Pass(0), "must_draw_first"),
        (Challenge(0), "nothing_to_challenge"),
        (Deal(0), "round_in_play"),
        (ChooseColor(0, "red"), "color_not_allowed"),
        (Play(0, "R1", color="red"), "color_not_allowed"),
        (Play(0, "R1", target=1), "target_not_allowed"),
        (Play(0, "R1", uno=True), "false_uno"),
        (Play(0, "R1", index=1), "wrong_index"),
        (Play(0, "R1", index=9), "wrong_index"),
        (Play(0, "W"), "color_required"),
        (Play(0, "W", color="pink"), "wrong_color"),
    ],
)
def test_an_action_or_keyword_is_legal_only_where_it_applies(action, reason):
    assert refused(table("R1 B2 W | G1"), action) == reason


def test_one_may_draw_while_holding_a_playable_card_and_an_unplayable_draw_ends_the_turn():
    state = after(table("R1 B2 | G1", draws="B9"), Draw(0))
    assert (state.hands[0], state.turn, state.phase, state.drawn) == (
        cards("R1 B2 B9"),
        1,
        "turn",
        None,
    )


def test_a_playable_drawn_card_is_played_or_kept_and_no_other_is():
    state = after(table("R1 B2 | G1", draws="R9"), Draw(0))
    assert (state.phase, state.turn, str(state.drawn)) == ("drawn", 0, "red 9")
    assert uno.legal_actions(state, 0) == (Play(0, "R9"), Pass(0))
    assert refused(state, Play(0, "R1")) == refused(state, Draw(0)) == "already_drawn"
    assert after(state, Play(0, "R9")).hands[0] == cards("R1 B2")
    kept = after(state, Pass(0))
    assert (kept.hands[0], kept.turn, kept.phase) == (cards("R1 B2 R9"), 1, "turn")


def test_the_table_sees_that_a_player_is_deciding_but_not_about_what():
    view = uno.view_for(after(table("R1 B2 | G1", draws="R9"), Draw(0)), 1)
    assert (view.phase, view.drawn) == ("drawn", None)


def test_of_equal_cards_the_first_goes_unless_index_picks_another():
    state = table("R1 B2 R1 G3 | G1")
    assert after(state, Play(0, "R1")).hands[0] == cards("B2 R1 G3")
    assert after(state, Play(0, "R1", index=0)).hands[0] == cards("B2 R1 G3")
    assert after(state, Play(0, "R1", index=2)).hands[0] == cards("R1 B2 G3")


def test_after_a_draw_it_is_the_drawn_one_of_equal_cards_that_goes():
    state = after(table("R1 B2 | G1", draws="R1"), Draw(0))
    assert after(state, Play(0, "R1")).hands[0] == cards("R1 B2")
    assert after(state, Play(0, "R1", index=2)).hands[0] == cards("R1 B2")
    assert after(state, Play(0, "R1", index=0)).hands[0] == cards("R1 B2")


@pytest.mark.parametrize(("direction", "turn"), [(1, 2), (-1, 3)])
def test_a_skip_costs_the_next_player_the_turn(direction, turn):
    assert (
        after(table("RS B1 B2 | G1 | G2 | G3 | G4", direction=direction), Play(0, "RS")).turn
        == turn
    )


def test_a_reverse_turns_the_direction():
    state = after(table("RR B1 B2 | G1 | GR G2 G3"), Play(0, "RR"))
    assert (state.direction, state.turn) == (-1, 2)
    state = after(state, Play(2, "GR"))
    assert (state.direction, state.turn) == (1, 0)


@pytest.mark.parametrize(("option", "turn"), [("skip", 0), ("reverse", 1)])
def test_with_two_players_a_reverse_goes_again_unless_the_table_says_otherwise(option, turn):
    state = after(table("RR B1 B2 | G1", two_player_reverse=option), Play(0, "RR"))
    assert (state.direction, state.turn) == (-1, turn)


def test_two_players_means_two_in_the_round():
    assert after(table("RR B1 B2 | G1 | G2"), Leave(1), Play(0, "RR")).turn == 0


def test_a_draw_two_is_drawn_at_once_and_costs_the_turn():
    state = after(table("R+2 B1 B2 | G+2 | Y1", draws="R1 R2"), Play(0, "R+2"))
    assert (state.hands[1], state.turn, state.phase, state.penalty) == (
        cards("G+2 R1 R2"),
        2,
        "turn",
        None,
    )


def test_a_wild_may_name_the_current_colour_whatever_else_is_held():
    state = after(table("W R1 R2 | G1"), Play(0, "W", color="red"))
    assert (state.color, str(state.top)) == ("red", "wild")


def test_a_wild_names_a_colour_also_as_the_last_card():
    state = table("W | G1")
    assert refused(state, Play(0, "W")) == "color_required"
    assert after(state, Play(0, "W", color="green")).color == "green"


def test_legal_actions_come_in_a_fixed_order():
    colors = ("red", "yellow", "green", "blue")
    state = after(table("W R2 | R1 G1 | Y1", turn=1, direction=-1), Play(1, "R1"))
    assert uno.legal_actions(state, 0) == (
        *(Play(0, "W", color=color, uno=call) for color in colors for call in (True, False)),
        *(Play(0, "R2", uno=True), Play(0, "R2"), Draw(0), Catch(0, 1)),
    )
    assert uno.legal_actions(table("R2 R1 R2 | G1"), 0) == (Play(0, "R2"), Play(0, "R1"), Draw(0))
