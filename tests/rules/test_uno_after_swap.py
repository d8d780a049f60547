"""Under `uno_after_swap`, a player who receives a hand of one card has to call UNO."""

from random import Random

import pytest

import uno_rules as uno
from tests.support.tables import after, table, with_cards
from uno_rules import CallUno, Catch, Play
from uno_rules.bots import ask_bots, expert_bot, heuristic_bot, opponent, random_bot
from uno_rules.rooms import Room

SWAP = Play(0, "R7", target=1)


def swapping(hands, **settings):
    return table(hands, **{"seven_zero": True, "uno_after_swap": True, **settings})


def test_it_is_on_in_no_mercy_alone():
    assert [name for name, rules in uno.PRESETS.items() if rules.uno_after_swap] == ["no_mercy"]
    assert after(swapping("R7 B1 B2 | G1 | Y1", uno_after_swap=False), SWAP).exposed is None


def test_a_player_who_takes_a_hand_of_one_card_can_call_late_or_be_caught():
    state = after(swapping("R7 B1 B2 | G1 | Y1"), SWAP)
    assert (state.exposed, after(state, CallUno(0)).exposed) == (0, None)
    assert after(state, Catch(2, 0)).hand_sizes == (3, 2, 1)


def test_a_call_with_the_play_does_not_count_for_the_one_who_gets_that_hand():
    assert after(swapping("R7 B1 | G1 G2 | Y1"), Play(0, "R7", target=1, uno=True)).exposed == 1


@pytest.mark.parametrize(("direction", "exposed"), [(1, 2), (-1, 1)])
def test_of_several_it_is_the_first_in_the_order_of_play(direction, exposed):
    hands = "R0 B1 B2 | G1 | Y1 | G3 G4" if direction == 1 else "R0 B1 B2 | G1 G2 | Y1 | G3 G4"
    assert after(swapping(hands, direction=direction), Play(0, "R0")).exposed == exposed


def test_the_player_who_moved_the_hands_comes_first_unless_a_handicap_exempts_them():
    hands = "R7 B1 | G1 | Y1 Y2"
    assert after(swapping(hands), SWAP).exposed == 0
    assert after(swapping(hands, handicaps={0: uno.Handicap(uno_penalty=0)}), SWAP).exposed == 1
    assert after(swapping(hands, uno_penalty=0), SWAP).exposed is None


def test_a_shuffle_exposes_the_first_who_is_dealt_one_card():
    rules = with_cards(uno.WILD_SHUFFLE_HANDS, uno_after_swap=True)
    state = table("wild_shuffle_hands B1 B2 | G1 | Y1", rules=rules)
    state = after(state, Play(0, "wild shuffle hands", color="red"))
    assert (state.hand_sizes, state.exposed) == ((1, 2, 1), 0)


@pytest.mark.parametrize("bot", [random_bot, heuristic_bot, expert_bot, opponent("hard")])
@pytest.mark.parametrize(("hands", "seat"), [("R7 B1 B2 | G1 | Y1", 0), ("R7 B1 | G1 G2 | Y1", 1)])
def test_a_bot_that_received_one_card_calls_before_another_can_catch_it(bot, hands, seat):
    bots = dict.fromkeys(range(3), expert_bot) | {seat: bot}
    assert ask_bots(after(swapping(hands), SWAP), bots, Random(0)) == CallUno(seat)


@pytest.mark.parametrize(("hands", "seat"), [("R7 B1 B2 | G1 | Y1", 0), ("R7 B1 | G1 G2 | Y1", 1)])
def test_a_bot_forgets_that_call_at_its_usual_rate_and_is_then_caught(hands, seat):
    state = after(swapping(hands), SWAP)
    bots = dict.fromkeys(range(3), expert_bot) | {seat: opponent("easy")}
    actions = [ask_bots(state, bots, Random(seed)) for seed in range(400)]
    assert set(actions) == {CallUno(seat), Catch(2, seat)}
    assert 92 < actions.count(Catch(2, seat)) < 148  # 30%, within three standard deviations.


def test_a_bot_that_forgot_the_call_with_its_own_play_does_not_make_it_late():
    state = after(swapping("R1 B1 | G1 G2 | Y1 Y2"), Play(0, "R1"))
    bots = {0: opponent("easy"), 2: expert_bot}
    assert {ask_bots(state, bots, Random(seed)) for seed in range(20)} == {Catch(2, 0)}


def test_the_chance_to_call_outlasts_a_host_action_and_a_save():
    state = after(swapping("R7 B1 B2 | G1 | Y1 Y2"), SWAP, uno.Announce("Hello"))
    state = uno.loads(uno.dumps(state), uno.State)
    assert ask_bots(state, {0: opponent("normal", forget_rate=0.01)}, Random(0)) == CallUno(0)
    assert (Room(state).seat_to_call, Room(after(state, CallUno(0))).seat_to_call) == (0, None)
