"""ForceDraw, MoveCard and ShowHand."""

from collections import Counter

import pytest

import uno_rules as uno
from tests.hosts.support import HANDS, IN_PLAY
from tests.support.tables import after, cards, events_of, refused, table
from uno_rules import Challenge, Draw, ForceDraw, MoveCard, Play, ShowHand


def test_a_forced_draw_takes_the_next_cards_to_the_end_of_the_hand():
    state = after(table(HANDS, draws="B1 B2 B3"), ForceDraw(1, 2))
    assert (state.hands[1], state.draw_pile[:1]) == (cards("G1 G2 G3 B1 B2"), cards("B3"))
    assert state.events == (uno.CardsDrawn(1, uno.DrawCause.FORCED, 2, 3, cards("B1 B2"), None),)


def test_a_forced_draw_is_not_the_draw_of_a_turn():
    state = after(table(HANDS, draws="R9 R8", drawn_card="must_play"), ForceDraw(0, 1))
    assert (state.turn, state.phase, state.drawn) == (0, "turn", None)
    assert after(state, Draw(0)).drawn == uno.Card.parse("R8")


def test_a_forced_draw_reshuffles_and_then_takes_what_there_is():
    state = after(table(HANDS, "B7 B8 R5", "B1", rest_to=2), ForceDraw(1, 9))
    assert Counter(state.hands[1]) == Counter(cards("G1 G2 G3 B1 B7 B8"))
    assert (state.discard_pile, state.draw_pile) == (cards("R5"), ())
    assert [event.count for event in state.events] == [1, 2, 2]
    assert events_of(state, uno.Reshuffled) == [state.events[1]]


@pytest.mark.parametrize(
    ("n", "until", "drawn"),
    [
        (9, ["B1"], "B1"),
        (9, ["B4", "B3"], "B1 B2 B3"),
        (2, ["B3"], "B1 B2"),
        (3, ["G3"], "B1 B2 B3"),
        (3, {"B2", "W"}, "B1 B2"),
    ],
)
def test_a_forced_draw_stops_sooner_on_drawing_a_card_in_until(n, until, drawn):
    state = after(table(HANDS, draws="B1 B2 B3 B4"), ForceDraw(1, n, until=until))
    assert state.hands[1] == cards("G1 G2 G3 " + drawn)


def test_a_draw_until_a_card_goes_on_through_a_reshuffle_and_no_further_than_it_must():
    start = table(HANDS, "B7 B7 R5", "B1", rest_to=2)
    assert after(start, ForceDraw(1, 9, until=["B7"])).hands[1] == cards("G1 G2 G3 B1 B7")
    assert after(start, ForceDraw(1, 9, until=["B1"])).discard_pile == cards("B7 B7 R5")


def test_a_card_that_the_deck_lacks_is_refused():
    state = table(HANDS)
    assert refused(state, ForceDraw(1, 2, until=["teal 1", "pink 1"])) == "unknown_card"
    assert uno.why_illegal(state, ForceDraw(1, 2, until=["R1", "pink 1"])) is None
    assert refused(state, MoveCard("pink 1", "draw_pile", 0)) == "unknown_card"


def test_from_a_hand_the_first_such_card_goes_to_the_end_of_the_other():
    state = after(table("B1 R1 B2 R1 | G1 G2"), MoveCard("R1", 0, 1))
    assert state.hands == (cards("B1 B2 R1"), cards("G1 G2 R1"))
    assert state.events == (uno.CardMoved(0, 1, uno.Card.parse("R1"), 1, None),)


def test_from_the_draw_pile_the_copy_that_is_next_to_be_drawn_goes():
    state = after(table(HANDS, draws="B1 W B2 W"), MoveCard("W", "draw_pile", 1))
    assert (state.draw_pile[:3], state.hands[1]) == (cards("B1 B2 W"), cards("G1 G2 G3 W"))


def test_from_the_discards_the_uppermost_copy_under_the_top_goes():
    state = after(table(HANDS, "W B1 W B2 W", color="red"), MoveCard("W", "discard_pile", 1))
    assert (state.discard_pile, state.color) == (cards("W B1 B2 W"), "red")


def test_the_top_discard_never_moves():
    assert refused(table(HANDS, "B1 R5"), MoveCard("R5", "discard_pile", 0)) == "card_not_there"


def test_a_card_lands_on_top_of_the_draw_pile():
    state = after(table(HANDS, draws="B1"), MoveCard("G2", 1, "draw_pile"))
    assert state.draw_pile[:2] == cards("G2 B1")


def test_a_card_lands_directly_under_the_top_discard_with_no_effect():
    state = table("R1 B+2 BR | G1", "B9 R5")
    state = after(state, MoveCard("B+2", 0, "discard_pile"), MoveCard("BR", 0, "discard_pile"))
    assert state.discard_pile == cards("B9 B+2 BR R5")
    assert (state.color, state.turn, state.direction, state.hand_sizes) == ("red", 0, 1, (1, 1))


def test_a_card_moves_between_the_piles():
    state = table(HANDS, "B9 R5", "B1 B2")
    state = after(
        state,
        MoveCard("B2", "draw_pile", "discard_pile"),
        MoveCard("B9", "discard_pile", "draw_pile"),
    )
    assert (state.discard_pile, state.draw_pile[:2]) == (cards("B2 R5"), cards("B9 B1"))


def test_only_the_draw_pile_can_be_both_ends():
    state = table(HANDS, "B9 R5", "B1 B2 B3 B4")
    stacked = after(state, MoveCard("B3", "draw_pile", "draw_pile"))
    assert stacked.draw_pile[:4] == cards("B3 B1 B2 B4")
    assert refused(state, MoveCard("R1", 0, 0)) == "same_place"
    assert refused(state, MoveCard("B9", "discard_pile", "discard_pile")) == "same_place"


@pytest.mark.parametrize("source", [1, "draw_pile", "discard_pile"])
def test_no_card_is_made_for_a_source_that_lacks_it(source):
    assert refused(table("R0 R1 | G1 G2 | Y1"), MoveCard("R0", source, 2)) == "card_not_there"


@pytest.mark.parametrize("to", [0, "draw_pile", "discard_pile"])
def test_only_a_play_takes_a_last_card(to):
    assert refused(table("R1 R2 | G1"), MoveCard("G1", 1, to)) == "last_card"


def test_being_left_with_one_card_by_a_move_needs_no_call_and_exposes_nobody():
    state = after(table("R1 R2 | G1 G2"), MoveCard("G1", 1, 0))
    assert (state.hand_sizes, state.exposed) == ((3, 1), None)
    assert refused(state, uno.Catch(0, 1)) == refused(state, uno.CallUno(1)) == "not_exposed"


@pytest.mark.parametrize("gift", [ForceDraw(0, 1), MoveCard("G1", 1, 0)])
def test_whoever_is_given_a_card_is_no_longer_exposed(gift):
    state = after(table("R1 R2 | G1 G2"), Play(0, "R1"))
    assert (state.exposed, after(state, gift).exposed) == (0, None)


def test_a_forced_draw_that_finds_nothing_leaves_the_player_exposed():
    state = after(table("R1 R2 | G1 G2 | Y1", rest_to=2), Play(0, "R1"))
    state = after(state, MoveCard("R5", "discard_pile", 1), ForceDraw(0, 1))
    assert (state.hand_sizes[0], state.exposed) == (1, 0)


@pytest.mark.parametrize("gift", [ForceDraw(0, 9), MoveCard("B1", "draw_pile", 0)])
def test_whoever_reaches_the_hand_limit_is_knocked_out(gift):
    state = after(table(HANDS, draws="B1 B2", hand_size=3, hand_limit=4), gift)
    assert (state.knocked_out, state.turn) == ((0,), 1)
    assert (state.discard_pile, state.draw_pile[:1]) == (cards("R1 R2 R3 B1 R5"), cards("B2"))


def test_a_knock_out_by_the_host_can_end_the_round():
    state = table("R1 R2 | G1 G2 G3", draws="B4", hand_size=3, hand_limit=4)
    state = after(state, ForceDraw(1, 1))
    assert (state.result.ending, state.scores) == ("last_standing", (1 + 2 + 3 + 4, 0))


def test_a_penalty_lapses_when_the_host_knocks_its_victim_out():
    state = table("R+2 R1 R2 | G1 G2 G3 | Y1", stacking="same", hand_size=3, hand_limit=4)
    state = after(state, Play(0, "R+2"), ForceDraw(1, 1))
    assert (state.turn, state.penalty, state.hand_sizes) == (2, None, (2, 0, 1))


@pytest.mark.parametrize(
    ("action", "is_blocked"),
    [
        (ForceDraw(1, 1), False),
        (MoveCard("R2", 0, 1), False),
        (ShowHand(0, 1), True),
        (uno.AdjustScore(0, 1), True),
    ],
)
def test_only_a_forced_draw_or_a_move_resets_the_count_of_empty_draws(action, is_blocked):
    state = after(table("R1 R2 | G1", rest_to=1), Draw(0), action, Draw(1))
    assert (state.result is not None) == is_blocked


@pytest.mark.parametrize("phase", ["drawn", "more", "give"])
def test_the_hand_that_the_awaited_decision_rests_on_cannot_change(phase):
    state = IN_PLAY[phase]
    turn, own = state.turn, state.hands[state.turn][-1]
    changes = [ForceDraw(turn, 1), MoveCard(own, turn, 2), MoveCard("Y1", 2, turn)]
    assert [refused(state, change) for change in changes] == ["hand_in_use"] * 3
    assert after(state, ShowHand(turn, 2), MoveCard("Y1", 2, "draw_pile")).hand_sizes[2] == 2


@pytest.mark.parametrize("phase", ["turn", "penalty", "color"])
def test_in_other_phases_the_awaited_hand_may_change(phase):
    state = IN_PLAY[phase]
    turn, hand = state.turn, state.hands[state.turn]
    changed = after(state, ForceDraw(turn, 1), MoveCard(hand[0], turn, 2))
    assert changed.hands[turn] == hand[1:] + state.draw_pile[:1]


def test_no_card_leaves_the_accused_while_a_challenge_is_open():
    state = table("W+4 R1 B2 B3 | G1 G2 | Y1 Y2")
    state = after(state, Play(0, "W+4", color="blue"))
    assert refused(state, MoveCard("B2", 0, 2)) == "hand_in_use"
    assert after(state, Draw(1), MoveCard("B2", 0, 2)).hands[0] == cards("R1 B3")


@pytest.mark.parametrize("gift", [ForceDraw(0, 1), MoveCard("R9", "draw_pile", 0)])
def test_a_card_given_to_the_accused_does_not_make_them_guilty(gift):
    state = after(table("W+4 B1 B2 | G1", draws="R9"), Play(0, "W+4", color="blue"), gift)
    (verdict,) = events_of(after(state, Challenge(1)), uno.Challenged)
    assert (verdict.guilty, verdict.hand) == (False, cards("B1 B2"))


def test_a_card_given_to_a_victim_can_answer_the_penalty():
    state = after(IN_PLAY["penalty"], MoveCard("B+2", "draw_pile", 1), Play(1, "B+2"))
    assert (state.turn, state.penalty.count) == (2, 4)


def test_a_hand_is_shown_in_that_actions_events_only():
    shown = after(table(HANDS), ShowHand(1, 0))
    assert uno.view_for(shown, 0).events == (uno.HandShown(1, 0, cards("G1 G2 G3")),)
    assert uno.view_for(shown, 0).visible_hands == (cards("R1 R2 R3"), None, None)
    assert "green 2" not in uno.dumps(uno.view_for(after(shown, Play(0, "R1")), 0))


def flip_table():
    return uno.from_position(
        hands=[[("R1", "purple 2"), ("R1", "pink 3"), ("G1", "orange 5")], [("Y2", "teal 1")]],
        discard_pile=[("Y5", "purple 9"), ("R5", "pink 2")],
        draw_pile=[("B2", "orange 8"), ("B2", "pink 6")],
        rules=uno.FLIP,
        seed=1,
    )


@pytest.mark.parametrize(
    ("actions", "backs"),
    [
        ([ForceDraw(1, 2)], "orange_8 pink_6"),
        ([MoveCard("R1", 0, 1)], "purple_2"),
        ([MoveCard("B2", "draw_pile", 1)], "orange_8"),
        ([MoveCard("Y5", "discard_pile", 1)], "purple_9"),
        ([MoveCard("G1", 0, "draw_pile"), ForceDraw(1, 1)], "orange_5"),
        ([MoveCard("G1", 0, "discard_pile"), MoveCard("G1", "discard_pile", 1)], "orange_5"),
        ([uno.AskForCard(0, 1), uno.Give(0, "R1", index=1)], "pink_3"),
    ],
)
def test_in_flip_a_card_keeps_its_other_face(actions, backs):
    assert after(flip_table(), *actions).backs[1] == cards("teal_1 " + backs)


def test_in_flip_cards_are_named_by_the_face_in_play():
    assert refused(flip_table(), MoveCard("purple 2", 0, 1)) == "card_not_there"
    state = after(flip_table(), MoveCard("red flip", "draw_pile", 0), Play(0, "red flip"))
    assert refused(state, MoveCard("R1", 0, 1)) == "card_not_there"
    state = after(state, MoveCard("pink 3", 0, 1))
    assert (state.hands[1], state.backs[1]) == (cards("teal_1 pink_3"), cards("Y2 R1"))


def test_in_flip_a_card_put_on_the_draw_pile_shows_its_back():
    view = uno.view_for(after(flip_table(), MoveCard("G1", 0, "draw_pile")), None)
    assert view.draw_back == uno.Card.parse("orange 5")
    assert events_of(view, uno.DrawBackChanged) == [uno.DrawBackChanged(view.draw_back)]
