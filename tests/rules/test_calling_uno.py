import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    events_of,
    refused,
    table,
)
from uno_rules import (
    CallUno,
    Catch,
    Draw,
    Join,
    Leave,
    Play,
)


def forgetful(card="R1", **settings):
    return after(table(f"{card} B2 | G1 G2 G3 | Y1 Y2 R3", **settings), Play(0, card))


def test_calling_with_the_play_is_safe():
    state = after(table("R1 B2 | G1"), Play(0, "R1", uno=True))
    assert (state.exposed, events_of(state, uno.UnoCalled)) == (None, [uno.UnoCalled(0)])
    assert refused(state, Catch(1, 0)) == "not_exposed"


def test_an_exposed_player_may_still_call_and_is_then_safe():
    state = forgetful()
    assert (state.exposed, uno.legal_actions(state, 0)) == (0, (CallUno(0),))
    assert refused(after(state, CallUno(0)), Catch(2, 0)) == "not_exposed"


@pytest.mark.parametrize("catcher", [1, 2])
def test_any_other_player_may_catch_them_once_for_two_cards(catcher):
    state = after(forgetful(), Catch(catcher, 0))
    assert (state.hand_sizes, state.exposed) == ((3, 3, 3), None)


@pytest.mark.parametrize("move", [Play(1, "G1"), Draw(1)])
def test_exposure_ends_with_the_next_move(move):
    assert after(forgetful(), move).exposed is None


def test_exposure_ends_with_the_same_players_next_move_too():
    assert after(table("RS B2 | G1", draws="B9"), Play(0, "RS"), Draw(0)).exposed is None


def test_the_cards_of_a_draw_two_are_no_move():
    assert forgetful("R+2").exposed == 0


def test_exposure_ends_when_the_player_is_given_cards():
    card = "wild reverse draw four"
    state = table("wild_reverse_draw_four B2 | G1", rules=uno.NO_MERCY, stacking="off")
    state = after(state, Play(0, card, color="red"))
    assert (state.hand_sizes, state.exposed) == ((5, 1), None)


def test_exposure_ends_when_the_player_leaves_or_the_round_ends_but_outlasts_other_seats():
    assert after(forgetful(), Leave(0)).exposed is None
    assert after(forgetful(), Leave(1), Join("Di")).exposed == 0
    assert after(forgetful(), Leave(1), Leave(2)).exposed is None


@pytest.mark.parametrize("action", [CallUno(0), Catch(2, 0)])
def test_a_call_or_catch_changes_neither_the_turn_nor_the_decision(action):
    before = after(table("W+4 B2 | G1 | Y1"), Play(0, "W+4", color="red"))
    state = after(before, action)
    assert (state.turn, state.penalty, state.decision_id) == (1, before.penalty, before.decision_id)


@pytest.mark.parametrize("action", [CallUno(1), Catch(1, 2), Catch(0, 0), Catch(1, 7)])
def test_a_call_or_catch_with_no_grounds_is_refused(action):
    assert refused(forgetful(), action) == "not_exposed"


def test_winning_does_not_depend_on_having_called():
    assert after(table("RS R2 | G1"), Play(0, "RS"), Play(0, "R2")).result.winners == (0,)


def test_the_table_sets_the_price_of_being_caught():
    assert after(forgetful(uno_penalty=4), Catch(1, 0)).hand_sizes[0] == 5


def test_with_no_uno_penalty_nobody_is_exposed_but_calling_stays_legal():
    assert forgetful(uno_penalty=0).exposed is None
    assert Play(0, "R1", uno=True) in uno.legal_actions(table("R1 B2 | G1", uno_penalty=0), 0)


def test_a_catch_is_told_as_the_cause_of_the_cards():
    assert events_of(after(forgetful(), Catch(1, 0)), uno.CardsDrawn)[0].cause == "catch"


def test_a_catch_is_offered_only_while_it_has_grounds_in_otherwise_equal_turns():
    called = after(forgetful(), CallUno(0))
    offered = [
        Catch(1, 0) in uno.legal_actions(state, 1) for state in (called, forgetful(), called)
    ]
    assert offered == [False, True, False]
