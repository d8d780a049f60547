import pytest

import uno_rules as uno
from tests.hosts.support import HANDS, IN_PLAY, ROUND_OVER, ZAP, does, reloaded, zap_table
from tests.support.tables import after, cards, events_of, playable, refused, table
from uno_rules import Draw, Play, ReversePlay, SetColor, SetTurn


@pytest.mark.parametrize(
    ("action", "phases"),
    [
        (SetTurn(2), ["turn", "drawn", "give"]),
        (SetColor("blue"), ["turn", "give"]),
        (ReversePlay(), list(IN_PLAY)),
    ],
    ids=repr,
)
def test_each_is_allowed_in_its_phases(action, phases):
    for phase, state in IN_PLAY.items():
        if phase in phases:
            assert reloaded(after(state, action)) == after(state, action)
        else:
            assert refused(state, action) == "wrong_phase"
    assert refused(ROUND_OVER, action) == "round_over"


def test_set_turn_begins_a_new_decision_unless_the_player_has_the_turn():
    state = table(HANDS)
    assert after(state, SetTurn(2)).events == (
        uno.TurnGiven(2),
        uno.TurnChanged(2, "turn", 1, None),
    )
    same = after(state, SetTurn(0))
    assert (same.events, same.decision_id) == ((), state.decision_id)


def test_set_turn_after_a_draw_gives_a_whole_turn_even_to_the_same_player():
    state = after(IN_PLAY["drawn"], SetTurn(0))
    assert (state.phase, playable(state, 0)) == ("turn", cards("R1 R2 R3 R9"))


def test_set_turn_leaves_an_open_jump_and_an_exposure():
    state = after(table("R1 R2 | G1 G2 | R1 Y2 Y3 | B1", jump_in=True), Play(0, "R1"), SetTurn(3))
    assert (state.turn, state.exposed, playable(state, 2)) == (3, 0, cards("R1"))


def test_while_asks_wait_set_turn_gives_the_turn_that_follows_them():
    state = after(IN_PLAY["give"], SetTurn(2))
    assert (state.turn, after(state, uno.Give(1, "G1")).turn) == (1, 2)


def test_the_turn_goes_only_to_a_player_in_the_round():
    assert refused(after(table(HANDS), uno.Leave(2)), SetTurn(2)) == "not_in_game"
    assert refused(table(HANDS), SetTurn(3)) == "no_such_seat"


def test_nobody_is_said_to_miss_a_turn_that_an_effect_gives_back():
    state = after(zap_table(uno.effects.Skip(), does(SetTurn(1))), ZAP)
    assert (state.turn, events_of(state, uno.TurnSkipped)) == (1, [])


def test_after_set_color_that_colour_and_the_top_cards_symbol_match():
    state = after(table("R1 B2 G5 | G1"), SetColor("Blue"))
    assert playable(state, 0) == cards("B2 G5")
    assert [(each.describe(state.names), each.routine) for each in state.events] == [
        ("The colour becomes blue.", False)
    ]
    assert "red 5 (blue) on top" in str(state)
    assert str(uno.why_illegal(state, Play(0, "R1"))).endswith(
        "colour, blue: play a blue card, a 5 or a wild"
    )
    assert [uno.CLASSIC.can_play(card, "R5", color="blue") for card in state.hands[0]] == [
        False,
        True,
        True,
    ]
    assert after(state, Play(0, "G5")).color == "green"


def test_a_bluff_is_judged_by_the_colour_that_was_set():
    state = after(
        table("W+4 R1 R2 | G1"), SetColor("blue"), Play(0, "W+4", color="red"), uno.Challenge(1)
    )
    assert not events_of(state, uno.Challenged)[0].guilty


def test_only_a_colour_of_this_side_can_be_set():
    assert refused(table("R1 | G1", rules=uno.FLIP), SetColor("pink")) == "wrong_color"
    assert refused(table("W | W", "W", rules=uno.ALL_WILD), SetColor("red")) == "wrong_color"


def test_reverse_play_turns_the_direction_and_leaves_the_turn():
    state = after(table(HANDS), ReversePlay())
    assert (state.turn, state.events) == (0, (uno.DirectionChanged(-1),))
    assert after(state, Play(0, "R1")).turn == 2


@pytest.mark.parametrize("action", [SetTurn(0), SetColor("blue"), ReversePlay()], ids=repr)
def test_each_breaks_a_lap_of_empty_draws(action):
    state = after(table("B1 | G1", rest_to=1), Draw(0), action)
    assert after(state, Draw(state.turn)).result is None
