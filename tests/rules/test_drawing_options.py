import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    refused,
    table,
)
from uno_rules import (
    Draw,
    Pass,
    Play,
)


def test_until_playable_draws_until_a_card_can_be_played_and_only_that_may_be():
    state = after(table("R1 | G1", draws="B1 B2 R9 R8", drawing="until_playable"), Draw(0))
    assert state.hands[0] == cards("R1 B1 B2 R9")
    assert uno.legal_actions(state, 0) == (Play(0, "R9"), Pass(0))


def test_until_playable_stops_when_the_piles_are_empty():
    state = after(table("B3 | G1", "G2 R5", "B1", rest_to=1, drawing="until_playable"), Draw(0))
    assert (state.hands[0], state.turn) == (cards("B3 B1 G2"), 1)


def test_until_playable_stops_before_a_needless_reshuffle():
    state = after(table("B3 | G1", "G2 R5", "B1 R1", rest_to=1, drawing="until_playable"), Draw(0))
    assert (state.hands[0], state.discard_pile) == (cards("B3 B1 R1"), cards("G2 R5"))


def test_a_bluff_does_not_stop_until_playable_but_an_honest_draw_four_does():
    settings = {"draws": "W+4 R9", "drawing": "until_playable"}
    assert after(table("R1 | G1", **settings), Draw(0)).hands[0] == cards("R1 W+4 R9")
    assert after(table("B1 | G1", **settings), Draw(0)).hands[0] == cards("B1 W+4")


def test_a_bluff_that_is_the_last_card_there_is_may_be_played_or_kept():
    state = table(
        "R1 | G1", draws="W+4", rest_to=1, drawing="until_playable", drawn_card="must_play"
    )
    assert {type(action) for action in uno.legal_actions(after(state, Draw(0)), 0)} == {Play, Pass}


def test_must_play_allows_no_pass():
    state = after(table("B1 B2 | G1", draws="R9", drawn_card="must_play"), Draw(0))
    assert refused(state, Pass(0)) == "must_play"


@pytest.mark.parametrize(("hand", "may_keep"), [("R1", True), ("B1", False)])
def test_must_play_never_forces_a_bluff(hand, may_keep):
    state = after(table(f"{hand} | G1", draws="W+4", drawn_card="must_play"), Draw(0))
    assert (Pass(0) in uno.legal_actions(state, 0)) is may_keep


def test_a_drawn_bluff_that_is_forbidden_ends_the_turn():
    assert after(table("R1 | G1", draws="W+4", bluffing="forbidden"), Draw(0)).turn == 1


@pytest.mark.parametrize("drawing", ["one", "until_playable"])
def test_keep_ends_the_turn_after_the_draw(drawing):
    state = after(table("B1 | G1", draws="R9", drawn_card="keep", drawing=drawing), Draw(0))
    assert (state.hands[0], state.turn) == (cards("B1 R9"), 1)


def test_without_voluntary_draws_a_playable_card_forbids_a_draw_but_never_a_pass():
    assert refused(table("R1 B1 | G1", voluntary_draw=False), Draw(0)) == "must_play"
    state = table("B1 | G1", draws="R9", voluntary_draw=False)
    assert after(state, Draw(0), Pass(0)).turn == 1


def test_without_voluntary_draws_an_honest_draw_four_must_be_played_but_never_a_bluff():
    state = table("W+4 R1 | G1", voluntary_draw=False)
    assert uno.default_action(state) == Play(0, "R1", uno=True)
    assert refused(table("W+4 B1 | G1", voluntary_draw=False), Draw(0)) == "must_play"


@pytest.mark.parametrize(
    ("finish_on", "allowed"), [("any", "R1 RS W"), ("no_wild", "R1 RS"), ("number", "R1")]
)
def test_finish_on_decides_which_cards_may_be_last(finish_on, allowed):
    views = [
        uno.view_for(table(f"{card} | G1", finish_on=finish_on), 0) for card in ("R1", "RS", "W")
    ]
    reasons = {view.hand[0]: view.why_unplayable(view.hand[0]) for view in views}
    assert tuple(card for card, refusal in reasons.items() if not refusal) == cards(allowed)
    assert {refusal.reason for refusal in reasons.values() if refusal} <= {"cannot_finish"}


def test_a_card_that_cannot_be_last_leaves_a_draw_even_without_voluntary_draws():
    assert uno.legal_actions(table("RS | G1", finish_on="number", voluntary_draw=False), 0) == (
        Draw(0),
    )


def test_a_card_that_cannot_be_last_is_no_answer_or_jump_either():
    state = table("R+2 B1 B2 | G+2 | R+2", finish_on="number", stacking="same", jump_in=True)
    state = after(state, Play(0, "R+2"))
    assert refused(state, Play(1, "G+2")) == refused(state, Play(2, "R+2")) == "cannot_finish"


def test_finish_on_does_not_restrict_a_drawn_card_that_is_not_the_last():
    assert after(table("B1 | G1", draws="RS", finish_on="number"), Draw(0)).phase == "drawn"
