"""Several cards in one turn: which cards form a set, and when one may be begun."""

from functools import partial

import pytest

import uno_rules as uno
from tests.support import tables
from tests.support.tables import after, cards, events_of, in_set, playable, refused, with_cards
from uno_rules import CardSpec, Catch, Challenge, Draw, Join, Leave, Pass, Play, effects

table = partial(tables.table, multi_play="same_symbol")


def test_by_default_a_turn_is_one_card():
    state = tables.table("R1 R1 B2 | G1")
    assert uno.legal_actions(state, 0) == (Play(0, "R1"), Draw(0))
    assert refused(state, Play(0, "R1", more=True)) == "more_not_allowed"


@pytest.mark.parametrize(
    ("multi_play", "openers"),
    [("identical", "R1 RS"), ("same_number", "R1 R2"), ("same_symbol", "R1 R2 RS RR")],
)
def test_the_option_decides_which_cards_can_begin_a_set(multi_play, openers):
    state = table("R1 R1 R2 B2 RS RS RR BR R3 | G1", multi_play=multi_play)
    assert playable(state, 0, more=True) == cards(openers)


@pytest.mark.parametrize(
    ("multi_play", "followers"),
    [("identical", "R1"), ("same_number", "R1 B1"), ("same_symbol", "R1 B1")],
)
def test_the_option_decides_which_cards_follow(multi_play, followers):
    state = after(table("R1 R1 B1 R2 W | G1", multi_play=multi_play), Play(0, "R1", more=True))
    assert playable(state, 0) == cards(followers)


def test_only_the_first_card_of_a_set_has_to_match():
    state = table("B1 R1 G1 Y9 Y8 | G2")
    assert refused(state, Play(0, "B1", more=True)) == "no_match"
    state = after(state, *in_set(0, "R1 G1 B1"))
    assert (state.discard_pile, state.hands[0]) == (cards("R5 R1 G1 B1"), cards("Y9 Y8"))
    assert (state.color, state.turn, state.phase) == ("blue", 1, "turn")


def test_a_set_may_end_while_its_player_still_holds_a_follower():
    assert after(table("R1 B1 G1 Y9 | G2"), *in_set(0, "R1 B1")).hands[0] == cards("G1 Y9")


def test_a_card_with_the_same_number_but_other_effects_is_no_follower():
    rules = with_cards(CardSpec("blue 1", copies=2, points=1, effects=[effects.Skip()]))
    assert refused(table("R1 B1 Y9 | G2", rules=rules), Play(0, "R1", more=True)) == "no_follower"


def test_a_card_with_the_same_effects_but_another_symbol_is_no_follower():
    rules = with_cards(CardSpec("red nap", copies=1, points=20, effects=[effects.Skip()]))
    state = table("RS red_nap Y9 | G2", rules=rules)
    assert refused(state, Play(0, "RS", more=True)) == "no_follower"


@pytest.mark.parametrize("multi_play", ["identical", "same_number", "same_symbol"])
@pytest.mark.parametrize("wild", ["W", "W+4"])
def test_wilds_never_form_a_set(multi_play, wild):
    state = table(f"{wild} {wild} B9 | G1", multi_play=multi_play)
    assert refused(state, Play(0, wild, color="red", more=True)) == "more_not_allowed"


def test_more_without_a_follower_is_refused_with_the_remedy():
    state = table("R1 B2 B3 | G1")
    assert refused(state, Play(0, "R1", more=True)) == "no_follower"
    assert str(uno.why_illegal(state, Play(0, "R1", more=True))).endswith("play it as the last")


def test_the_last_follower_cannot_promise_another():
    state = after(table("R1 B1 B3 B4 | G1"), Play(0, "R1", more=True))
    assert refused(state, Play(0, "B1", more=True)) == "no_follower"


def test_a_follower_that_could_not_empty_the_hand_does_not_count():
    pair = table("RS BS | G1 | Y1", finish_on="number")
    assert refused(pair, Play(0, "RS", more=True)) == "no_follower"
    three = after(table("RS BS GS | G1 | Y1", finish_on="number"), Play(0, "RS", more=True))
    assert (playable(three, 0), playable(three, 0, more=True)) == (cards("BS GS"), ())


def test_a_discard_all_that_would_empty_the_hand_cannot_end_a_set_that_must_finish_on_a_number():
    hand = "red_discard_all blue_discard_all {} | G1"
    stuck, free = (
        table(hand.format(rest), rules=uno.NO_MERCY, finish_on="number") for rest in ("B1", "Y1")
    )
    assert playable(stuck, 0, more=True) == ()
    assert playable(free, 0, more=True) == cards("red_discard_all")


def test_a_drawn_card_cannot_begin_a_set():
    state = after(table("B1 B2 B3 | G1", draws="R1"), Draw(0))
    assert refused(state, Play(0, "R1", more=True)) == "more_not_allowed"


def test_a_jump_out_of_turn_cannot_begin_a_set():
    state = after(table("R1 B8 B9 | G2 | R1 B1 Y8 Y9", jump_in=True), Play(0, "R1"))
    assert playable(state, 2) == cards("R1")
    assert refused(state, Play(2, "R1", more=True)) == "more_not_allowed"


def test_an_identical_card_in_ones_own_turn_is_no_jump_and_can_begin_a_set():
    state = after(table("R1 B8 B9 | R1 B1 Y8 Y9 | G2", jump_in=True), Play(0, "R1"))
    assert playable(state, 1, more=True) == cards("R1 B1")


@pytest.mark.parametrize(("stacking", "openers"), [("off", ""), ("same", "R+2 G+2")])
def test_a_jump_by_the_one_who_owes_begins_a_set_only_if_it_stacks(stacking, openers):
    state = table("R+2 B8 B9 | R+2 R1 G+2 | Y1", jump_in=True, stacking=stacking)
    state = after(state, Play(0, "R+2"))
    assert Play(1, "R+2") in uno.legal_actions(state, 1)
    assert playable(state, 1, more=True) == cards(openers)


def test_a_jump_that_stacks_on_another_players_penalty_cannot_begin_a_set():
    state = table("R+2 B8 B9 | Y1 | R+2 R1 G+2", jump_in=True, stacking="same")
    assert refused(after(state, Play(0, "R+2")), Play(2, "R+2", more=True)) == "more_not_allowed"


def test_a_deflection_cannot_begin_a_set():
    state = after(table("R+2 B8 B9 | RS GS G1 | Y1", deflect=True), Play(0, "R+2"))
    assert playable(state, 1) == cards("RS")
    assert refused(state, Play(1, "RS", more=True)) == "more_not_allowed"


def test_blocks_form_a_set_in_an_ordinary_turn_but_not_as_an_answer():
    rules = with_cards(CardSpec("red wall", copies=2, points=20, effects=[effects.Block()]))
    state = table("R+2 R8 B9 | red_wall red_wall G1 | Y1", rules=rules)
    owing = after(state, Play(0, "R+2"))
    assert refused(owing, Play(1, "red wall", more=True)) == "more_not_allowed"
    assert playable(after(state, Play(0, "R8")), 1, more=True) == cards("red_wall", rules)


def test_only_the_last_card_names_a_target():
    state = table("R7 B7 B1 B2 | G1 | Y1", seven_zero=True)
    assert refused(state, Play(0, "R7", target=1, more=True)) == "target_not_allowed"
    assert refused(after(state, Play(0, "R7", more=True)), Play(0, "B7")) == "target_required"


def test_a_play_with_more_takes_no_call_and_exposes_nobody():
    state = table("R1 B1 | G1 G2")
    assert refused(state, Play(0, "R1", uno=True, more=True)) == "false_uno"
    state = after(state, Play(0, "R1", more=True))
    assert (state.hand_sizes[0], state.exposed) == (1, None)
    assert refused(state, Catch(1, 0)) == "not_exposed"


@pytest.mark.parametrize(("called", "exposed"), [(True, None), (False, 0)])
def test_uno_is_called_with_the_last_card_of_a_set(called, exposed):
    assert after(table("R1 B1 Y9 | G1"), *in_set(0, "R1 B1", uno=called)).exposed == exposed


def test_beginning_a_set_is_a_move_that_ends_anothers_exposure():
    state = after(table("R1 B9 | R2 G2 Y8 Y9"), Play(0, "R1"))
    assert (state.exposed, after(state, Play(1, "R2", more=True)).exposed) == (0, None)


@pytest.mark.parametrize("pair", ["RS BS", "RR BR", "R+2 B+2", "R7 B7", "R0 B0"])
def test_a_play_with_more_has_no_effect_yet(pair):
    state = table(f"{pair} Y8 Y9 | G1 | Y1", seven_zero=True)
    state = after(state, Play(0, cards(pair)[0], more=True))
    assert (state.phase, state.turn, state.direction, state.penalty) == ("more", 0, 1, None)
    assert state.hand_sizes == (3, 1, 1)
    assert [type(event) for event in state.events] == [uno.CardPlayed, uno.TurnChanged]


def test_only_the_last_card_of_a_set_can_be_jumped_on():
    state = after(table("R1 B1 Y8 Y9 | G2 | R1 B1 G3", jump_in=True), Play(0, "R1", more=True))
    assert refused(state, Play(2, "R1")) == "not_your_turn"
    assert playable(after(state, Play(0, "B1")), 2) == cards("B1")


def test_the_colour_follows_each_card_of_a_set():
    state = after(table("B5 G5 Y8 Y9 | G2"), Play(0, "B5", more=True))
    assert (state.color, events_of(state, uno.ColorChanged)) == ("blue", [uno.ColorChanged("blue")])


def test_within_a_set_the_only_actions_are_plays_of_followers():
    state = after(table("R1 B1 R2 W | G1 | Y1"), Play(0, "R1", more=True))
    assert [uno.legal_actions(state, seat) for seat in range(3)] == [(Play(0, "B1"),), (), ()]
    for action in (Draw(0), Pass(0), Challenge(0), Play(0, "R2"), Play(0, "W", color="red")):
        assert refused(state, action) == "set_unfinished"
    assert str(uno.why_illegal(state, Draw(0))) == "you have begun a set: play blue 1"


def test_each_card_of_a_set_is_a_decision_of_its_own():
    start = table("R1 B1 G1 Y9 Y8 | G2")
    first = after(start, Play(0, "R1", more=True))
    second = after(first, Play(0, "B1", more=True))
    assert start.decision_id < first.decision_id < second.decision_id


def test_a_penalty_that_is_being_answered_stays_and_can_no_longer_be_challenged():
    state = table("W+4 R1 R2 | G+2 B+2 G1 G2 | Y1", stacking="any")
    state = after(state, Play(0, "W+4", color="green"), Play(1, "G+2", more=True))
    assert (state.phase, state.penalty.count, state.penalty.can_challenge) == ("more", 4, False)
    assert events_of(state, uno.PenaltyChanged) == [uno.PenaltyChanged(1, state.penalty)]
    assert refused(state, Challenge(1)) == refused(state, Draw(1)) == "set_unfinished"


def test_if_its_player_leaves_a_set_lapses():
    state = after(table("R+2 B+2 Y8 Y9 | G1 | Y1"), Play(0, "R+2", more=True), Leave(0))
    assert (state.phase, state.turn, state.hand_sizes) == ("turn", 1, (0, 1, 1))
    assert (state.top, state.color) == (*cards("R+2"), "red")


def test_if_its_player_leaves_a_stacked_set_lapses_with_what_they_owed():
    state = table("R+2 R1 R2 | G+2 B+2 G1 | Y1", stacking="same")
    state = after(state, Play(0, "R+2"), Play(1, "G+2", more=True), Leave(1))
    assert (state.phase, state.turn, state.penalty, state.hand_sizes) == (
        "turn",
        2,
        None,
        (2, 0, 1),
    )


def test_a_set_goes_on_when_the_player_whose_penalty_it_answers_leaves():
    state = table("R+2 R1 R2 | G+2 B+2 G1 G2 | Y1", stacking="same")
    state = after(state, Play(0, "R+2"), Play(1, "G+2", more=True), Leave(0), Play(1, "B+2"))
    assert (state.turn, state.penalty.count) == (2, 6)


def test_the_last_player_left_wins_in_the_middle_of_a_set():
    state = after(table("R1 B1 Y9 | G1"), Play(0, "R1", more=True), Leave(1))
    assert (state.phase, state.winners) == ("game_over", (0,))


def test_someone_who_joins_during_a_set_is_one_of_those_that_it_skips():
    state = after(table("RS BS Y8 Y9 | G1"), Play(0, "RS", more=True), Join("Di"))
    assert (state.phase, state.turn) == ("more", 0)
    skipped = events_of(after(state, Play(0, "BS")), uno.TurnSkipped)
    assert skipped == [uno.TurnSkipped(1), uno.TurnSkipped(2)]


def test_a_cards_play_with_more_is_listed_after_its_other_plays():
    assert uno.legal_actions(table("R7 B7 R1 | G1 | Y1", seven_zero=True), 0) == (
        Play(0, "R7", target=1),
        Play(0, "R7", target=2),
        Play(0, "R7", more=True),
        Play(0, "R1"),
        Draw(0),
    )
    assert uno.legal_actions(table("R1 B1 | G1"), 0)[:3] == (
        Play(0, "R1", uno=True),
        Play(0, "R1"),
        Play(0, "R1", more=True),
    )


def test_the_default_action_never_begins_a_set_and_ends_one_at_once():
    state = table("R1 B1 G1 Y9 | G2", voluntary_draw=False)
    assert uno.default_action(state) == Play(0, "R1")
    assert uno.default_action(after(state, Play(0, "R1", more=True))) == Play(0, "B1")
