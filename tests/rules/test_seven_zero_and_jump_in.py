import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    deal_where,
    events_of,
    first_card,
    refused,
    table,
)
from uno_rules import (
    Catch,
    Challenge,
    Draw,
    Leave,
    Play,
)


def test_a_seven_swaps_hands_with_another_player_in_the_round():
    state = after(table("R7 B1 B2 | G1 | Y1 Y2 Y3 | Y4", seven_zero=True), Leave(3))
    assert refused(state, Play(0, "R7")) == "target_required"
    assert {refused(state, Play(0, "R7", target=seat)) for seat in (0, 3, 9)} == {"wrong_target"}
    state = after(state, Play(0, "R7", target=2))
    assert (state.hands[:3], state.turn) == ((cards("Y1 Y2 Y3"), cards("G1"), cards("B1 B2")), 1)


@pytest.mark.parametrize(("direction", "hands"), [(1, "Y1 | B1 B2 | G1"), (-1, "G1 | Y1 | B1 B2")])
def test_a_zero_moves_every_hand_one_seat_in_the_direction_of_play(direction, hands):
    state = after(table("R0 B1 B2 | G1 | Y1", seven_zero=True, direction=direction), Play(0, "R0"))
    assert state.hands == tuple(map(cards, hands.split("|")))


def test_a_zero_passes_over_seats_that_are_out():
    state = after(table("R0 B1 B2 | G1 | Y1", seven_zero=True), Leave(1), Play(0, "R0"))
    assert state.hands == (cards("Y1"), (), cards("B1 B2"))


@pytest.mark.parametrize("card", ["R7", "R0"])
def test_as_a_last_card_neither_has_an_effect_or_names_anybody(card):
    state = table(f"{card} | G1", seven_zero=True)
    assert refused(state, Play(0, card, target=1)) == "target_not_allowed"
    assert after(state, Play(0, card)).hands == ((), cards("G1"))


@pytest.mark.parametrize("symbol", ["7", "0"])
def test_as_a_first_card_neither_has_an_effect(symbol):
    assert first_card(symbol, rules=uno.PARTY).hands == first_card(symbol).hands


def test_the_call_belongs_to_the_play_and_when_hands_move_nobody_is_exposed():
    state = table("R7 B1 | G1 G2 G3", seven_zero=True)
    assert Play(0, "R7", target=1, uno=True) in uno.legal_actions(state, 0)
    assert after(state, Play(0, "R7", target=1)).exposed is None
    state = table("R7 B1 B2 | G1", seven_zero=True)
    assert refused(state, Play(0, "R7", target=1, uno=True)) == "false_uno"


def jumpable(card, hands="G1 G2 | {} Y1 Y2 | B3 B4", **settings):
    """Seat 0 has played the card, and seat 2 holds its twin."""
    state = table(f"{card} B1 B2 | {hands.format(card)}", jump_in=True, **settings)
    return after(state, uno.legal_actions(state, 0)[0])


def test_an_identical_card_may_be_played_out_of_turn_and_play_goes_on_from_there():
    state = after(jumpable("R1"), Play(2, "R1"))
    assert (state.turn, events_of(state, uno.CardPlayed)[0].jumped) == (3, True)


def test_only_an_identical_card_jumps_and_only_with_the_option():
    assert refused(jumpable("R1"), Play(2, "Y1")) == "not_your_turn"
    state = after(table("R1 B1 B2 | G1 | R1 Y1"), Play(0, "R1"))
    assert refused(state, Play(2, "R1")) == "not_your_turn"


def test_jumping_ends_with_a_move_that_is_no_play_but_outlasts_a_catch_or_a_leave():
    assert refused(after(jumpable("R1", draws="R9"), Draw(1)), Play(2, "R1")) == "not_your_turn"
    state = after(
        table("R1 B1 | G1 | R1 Y1 Y2 | B3", jump_in=True), Play(0, "R1"), Catch(1, 0), Leave(1)
    )
    assert after(state, Play(2, "R1")).turn == 3


def test_nobody_jumps_on_the_first_card():
    state = deal_where(
        lambda s: s.top.number and s.top in s.hands[3], rules=uno.Rules(jump_in=True)
    )
    assert uno.legal_actions(state, 3) == ()


def test_the_player_who_just_played_may_jump():
    state = after(table("R1 R1 B1 B2 | G1 | Y1", jump_in=True), Play(0, "R1"), Play(0, "R1"))
    assert (state.hand_sizes, state.turn) == ((2, 1, 1), 1)


def test_wilds_jump_too():
    assert after(jumpable("W"), Play(2, "W", color="yellow")).color == "yellow"


def test_a_jumped_reverse_turns_the_direction_again():
    state = after(jumpable("RR"), Play(2, "RR"))
    assert (state.direction, state.turn) == (1, 3)


def test_a_jumped_seven_swaps():
    state = after(jumpable("R7", "G1 | {} Y1 Y2 | B3", seven_zero=True), Play(2, "R7", target=3))
    assert state.hands[2:] == (cards("B3"), cards("Y1 Y2"))


@pytest.mark.parametrize(("stacking", "total"), [("off", 2), ("same", 4)])
def test_a_jumped_draw_card_replaces_the_penalty_or_with_stacking_adds_to_it(stacking, total):
    state = after(jumpable("R+2", stacking=stacking), Play(2, "R+2"))
    assert (state.turn, state.penalty.count, state.hand_sizes) == (3, total, (2, 2, 2, 2))


def test_the_player_who_owes_may_jump():
    state = after(jumpable("R+2", "{} G1 G2 | Y1"), Play(1, "R+2"))
    assert (state.turn, state.penalty.count) == (2, 2)


def test_a_jumped_draw_four_is_judged_by_the_colour_that_the_first_named():
    state = after(jumpable("W+4", "G1 | {} R1 Y2 | B3"), Play(2, "W+4", color="blue"), Challenge(3))
    assert state.hand_sizes == (2, 1, 6, 1)


def test_a_jumped_deflection_deflects_from_the_jumper():
    state = table("R+2 B1 B2 | RS G1 G2 | Y1 | RS B3 B4", jump_in=True, deflect=True)
    state = after(state, Play(0, "R+2"), Play(1, "RS"), Play(3, "RS"))
    assert (state.turn, state.penalty.count) == (0, 2)


def test_moving_hands_is_told_with_who_gave_to_whom():
    state = table("R0 R7 B1 | G1 | Y1", seven_zero=True)
    moved = [
        events_of(after(state, play), uno.HandsMoved)[0]
        for play in (Play(0, "R0"), Play(0, "R7", target=2))
    ]
    assert [(event.cause, event.moves) for event in moved] == [
        ("rotate", ((0, 1), (1, 2), (2, 0))),
        ("swap", ((0, 2), (2, 0))),
    ]


def test_a_player_out_of_turn_is_offered_a_jump_only_while_it_is_open():
    closed = table("B1 B2 | G1 G2 | R1 Y1 Y2 | B3 B4", "R1", jump_in=True, turn=1)
    offered = [uno.legal_actions(state, 2) for state in (closed, jumpable("R1"), closed)]
    assert offered == [(), (Play(2, "R1"),), ()]


def test_only_who_holds_the_card_is_told_to_jump_in():
    state = after(table("R1 B1 B2 | G1 G2 | R1 Y2 | Y3 Y4", jump_in=True), uno.Play(0, "R1"))
    assert "jump in with red 1" in uno.why_illegal(state, uno.Draw(2)).message
    assert "jump" not in uno.why_illegal(state, uno.Draw(3)).message
