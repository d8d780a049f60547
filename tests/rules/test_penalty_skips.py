"""With `penalty_skips=False`, drawing a penalty does not cost the turn."""

from functools import partial

import pytest

import uno_rules as uno
from tests.support import tables
from tests.support.tables import after, cards, deal_where, events_of, first_card, playable
from uno_rules import Catch, Challenge, ChooseColor, Draw, Play

table = partial(tables.table, penalty_skips=False)
GREEN_FOUR = Play(0, "W+4", color="green")


def test_by_default_a_penalty_costs_the_turn():
    assert after(tables.table("R+2 B1 B2 | G1 | Y1"), Play(0, "R+2")).turn == 2


def test_whoever_is_dealt_a_penalty_takes_an_ordinary_turn_with_their_whole_hand():
    state = after(table("R+2 B1 B2 | R1 G1 | Y1", draws="R2 G2"), Play(0, "R+2"))
    assert (state.phase, state.turn, events_of(state, uno.TurnSkipped)) == ("turn", 1, [])
    assert uno.legal_actions(state, 1) == (Play(1, "R1"), Play(1, "R2"), Draw(1))


def test_whoever_takes_a_waiting_penalty_may_then_draw_again():
    state = table("R+2 B1 B2 | G1 | Y1", draws="G2 G3 G4", stacking="same")
    owing = after(state, Play(0, "R+2"))
    taken = after(owing, Draw(1))
    assert (taken.phase, taken.turn, taken.penalty) == ("turn", 1, None)
    assert taken.decision_id != owing.decision_id
    state = after(taken, Draw(1))
    assert (state.hands[1], state.turn) == (cards("G1 G2 G3 G4"), 2)


def test_a_draw_card_played_after_taking_a_penalty_starts_a_new_one():
    state = table("R+2 B1 B2 | G+2 | Y1", stacking="same")
    assert after(state, Play(0, "R+2"), Draw(1), Play(1, "G+2")).penalty.count == 2


def test_a_first_card_that_makes_a_player_draw_leaves_them_the_turn():
    state = first_card("draw two", rules=uno.Rules(penalty_skips=False))
    assert (state.hand_sizes, state.turn, state.phase) == ((7, 9, 7, 7), 1, "turn")


@pytest.mark.parametrize(("held", "sizes"), [("B1", (2, 7, 1)), ("R1", (6, 1, 1))])
def test_a_challenger_takes_a_turn_whether_wrong_or_right(held, sizes):
    state = after(table(f"W+4 {held} B2 | G1 | Y1"), GREEN_FOUR, Challenge(1))
    assert (state.hand_sizes, state.turn, state.phase) == (sizes, 1, "turn")


@pytest.mark.parametrize("answer", [Draw(2), Challenge(2)])
def test_whoever_draws_to_a_colour_takes_a_turn(answer):
    rules, wild = uno.FLIP.replace(penalty_skips=False), uno.Card.parse("wild draw color")
    state = deal_where(
        lambda dealt: (
            dealt.turn == 1
            and wild in playable(dealt, 1)
            and not uno.view_for(dealt, 1).is_bluff(wild)
        ),
        rules=rules,
    )
    state = after(state, Play(1, wild, color="teal"), answer)
    assert "teal" in [card.color for card in state.hands[2][7:]]
    assert (state.turn, state.phase) == (2, "turn")


def test_the_roulette_still_costs_the_turn():
    state = table("wild_color_roulette B1 B2 | G1 | Y1", draws="B3 G2", rules=uno.NO_MERCY)
    state = after(state, Play(0, "wild color roulette"), ChooseColor(1, "green"))
    assert (state.hands[1], state.turn) == (cards("G1 B3 G2"), 2)


def test_a_skip_still_skips():
    assert after(table("RS B1 B2 | G1 | Y1"), Play(0, "RS")).turn == 2


def test_whoever_takes_a_deflected_penalty_takes_the_turn():
    state = table("R+2 B1 B2 | RR G1 G2 | Y1", deflect=True)
    state = after(state, Play(0, "R+2"), Play(1, "RR"), Draw(0))
    assert (state.hand_sizes, state.turn, state.direction) == ((4, 2, 1), 0, -1)


def test_a_penalty_that_falls_on_its_own_player_leaves_them_the_turn():
    state = table("wild_reverse_draw_four B1 B2 | G1", rules=uno.NO_MERCY)
    state = after(state, Play(0, "wild reverse draw four", color="blue"), Draw(0))
    assert (state.hand_sizes, state.turn) == ((6, 1), 0)


def test_whoever_a_penalty_knocks_out_takes_no_turn():
    state = after(table("R+2 B1 B2 | G1 G2 | Y1", hand_size=1, hand_limit=4), Play(0, "R+2"))
    assert (state.knocked_out, state.turn) == ((1,), 2)


def test_the_victim_of_a_last_card_takes_the_turn_when_the_others_play_on():
    state = after(table("R+2 | G1 | Y1", play_on=True, target_score=None), Play(0, "R+2"))
    assert (state.hand_sizes, state.turn) == ((0, 3, 1), 1)


def test_taking_a_penalty_closes_the_jump():
    state = after(table("R+2 B1 B2 | G1 | R+2 Y1", jump_in=True), Play(0, "R+2"))
    assert (playable(state, 2), playable(after(state, Draw(1)), 2)) == (cards("R+2"), ())


def test_being_caught_gives_nobody_a_turn():
    state = after(table("R1 B1 | G1 | Y1"), Play(0, "R1"), Catch(2, 0))
    assert (state.hand_sizes, state.turn) == ((3, 1, 1), 1)
