import pytest

import uno_rules as uno
from tests.hosts.support import HANDS, IN_PLAY, reloaded
from tests.support.tables import after, cards, refused, table
from uno_rules import AskForCard, Draw, ForceDraw, Give, Leave, MoveCard, Play

FOUR = HANDS + " | B1 B2 B3"


def awaited(state):
    return state.phase, state.turn, state.give_to


def test_the_game_waits_for_the_one_asked_and_everyone_knows_the_receiver():
    state = after(table(HANDS), AskForCard(1, 2))
    assert awaited(table(HANDS)) == ("turn", 0, None)
    assert awaited(state) == awaited(uno.view_for(state, None)) == (uno.Phase.GIVE, 1, 2)
    assert state.events == (
        uno.CardRequested(1, 2),
        uno.TurnChanged(1, uno.Phase.GIVE, 1, None, 2),
    )


def test_their_moves_are_gifts_in_hand_order():
    state = after(table("R1 R2 | W G2 W R3"), AskForCard(1, 0))
    assert uno.legal_actions(state, 1) == (Give(1, "W"), Give(1, "G2"), Give(1, "R3"))
    assert uno.legal_actions(state, 0) == ()


def test_gifts_are_listed_where_plays_would_be():
    state = after(table("R1 R2 | G1 G2"), Play(0, "R1"), AskForCard(1, "discard_pile"))
    assert uno.legal_actions(state, 1) == (Give(1, "G1"), Give(1, "G2"), uno.Catch(1, 0))


def test_nothing_but_a_gift_from_the_hand_will_do():
    state = after(table("R1 R2 | R3 G2"), AskForCard(1, 0))
    assert refused(state, Draw(1)) == refused(state, Play(1, "R3")) == "must_give"
    assert refused(state, Give(1, "B9")) == "card_not_held"
    assert refused(state, Give(1, "G2", index=0)) == "wrong_index"
    assert refused(state, Give(0, "R1")) == refused(state, Draw(0)) == "not_your_turn"


@pytest.mark.parametrize("phase", ["turn", "drawn", "more", "penalty", "color"])
def test_nobody_gives_unasked(phase):
    state = IN_PLAY[phase]
    reasons = {
        "turn": "not_asked",
        "drawn": "already_drawn",
        "more": "set_unfinished",
        "penalty": "penalty_owed",
        "color": "must_choose_color",
    }
    assert refused(state, Give(state.turn, state.hands[state.turn][-1])) == reasons[phase]


def test_a_gift_lands_as_a_moved_card_does():
    start = table("R1 R2 | G+2 G2 G3", "B9 R5")
    assert after(start, AskForCard(1, 0), Give(1, "G+2")).hands[0] == cards("R1 R2 G+2")
    state = after(start, AskForCard(1, "discard_pile"), Give(1, "G+2"))
    assert (state.discard_pile, state.color) == (cards("B9 G+2 R5"), "red")
    assert (state.hand_sizes, state.turn) == ((2, 2), 0)


@pytest.mark.parametrize(("index", "left"), [(None, "G2 G1"), (0, "G2 G1"), (2, "G1 G2")])
def test_index_says_which_of_two_equal_cards_goes(index, left):
    state = after(table("R1 | G1 G2 G1"), AskForCard(1, 0), Give(1, "G1", index=index))
    assert state.hands[1] == cards(left)


@pytest.mark.parametrize("phase", ["drawn", "more", "penalty", "color"])
def test_a_card_is_asked_for_only_in_a_turn_or_during_another_ask(phase):
    assert refused(IN_PLAY[phase], AskForCard(2, "discard_pile")) == "cannot_ask_now"


def test_nobody_is_asked_for_a_last_card_or_to_give_to_themselves():
    state = table("R1 R2 | G1")
    assert refused(state, AskForCard(1, 0)) == "last_card"
    assert refused(state, AskForCard(0, 0)) == "same_place"


def test_an_ask_closes_an_open_jump_for_good():
    state = after(table("R1 R2 R3 | G1 G2 G3 | R1 Y2 Y3", jump_in=True), Play(0, "R1"))
    assert Play(2, "R1") in uno.legal_actions(state, 2)
    state = after(state, AskForCard(0, 1))
    assert refused(state, Play(2, "R1")) == "not_your_turn"
    assert refused(after(state, Give(0, "R2")), Play(2, "R1")) == "not_your_turn"


def test_an_ask_leaves_an_exposure_alone_but_a_gift_is_a_move_and_ends_it():
    state = after(table("R1 R2 | G1 G2 G3 | Y1"), Play(0, "R1"), AskForCard(1, 2))
    assert after(state, uno.Catch(2, 0)).hand_sizes == (3, 3, 1)
    assert after(state, Give(1, "G1")).exposed is None


def test_giving_down_to_one_card_needs_no_call():
    assert after(table("R1 R2 | G1 G2"), AskForCard(1, 0), Give(1, "G1")).exposed is None


def test_asks_are_answered_in_the_order_made_and_then_the_turn_begins_again():
    state = after(table(HANDS, turn=1), AskForCard(2, 0), AskForCard(0, "discard_pile"))
    assert awaited(state) == ("give", 2, 0)
    assert awaited(state := after(state, Give(2, "Y1"))) == ("give", 0, "discard_pile")
    assert awaited(after(state, Give(0, "Y1"))) == ("turn", 1, None)


def test_the_one_being_asked_may_be_asked_again_or_be_a_later_receiver():
    state = after(table(HANDS), AskForCard(1, 0), AskForCard(1, 2), AskForCard(2, 1))
    state = after(state, Give(1, "G1"), Give(1, "G2"), Give(2, "Y1"))
    assert state.hands == (cards("R1 R2 R3 G1"), cards("G3 Y1"), cards("Y2 Y3 G2"))


def test_decision_id_changes_with_each_ask_that_comes_into_force_and_no_other():
    actions = [AskForCard(0, 1), AskForCard(0, 1), Give(0, "R1"), Give(0, "R2")]
    states = uno.Record(table(HANDS), actions).states()
    assert [state.decision_id for state in states] == [0, 1, 1, 3, 4]


@pytest.mark.parametrize("leaver", [2, 3])
def test_a_waiting_ask_lapses_if_either_seat_leaves(leaver):
    state = after(table(FOUR), AskForCard(1, 0), AskForCard(2, 3), Leave(leaver))
    assert (awaited(state), state.decision_id) == (("give", 1, 0), 1)
    assert reloaded(state) == state
    assert awaited(after(state, Give(1, "G1"))) == ("turn", 0, None)


@pytest.mark.parametrize("leaver", [1, 2])
def test_the_ask_in_force_lapses_if_either_seat_leaves(leaver):
    state = after(table(FOUR), AskForCard(1, 2), Leave(leaver))
    assert (awaited(state), state.decision_id) == (("turn", 0, None), 2)


def test_decision_id_changes_when_the_ask_in_force_lapses_even_if_its_player_is_asked_next():
    state = after(table(FOUR), AskForCard(1, 2), AskForCard(1, 3), Leave(2))
    assert (awaited(state), state.decision_id) == (("give", 1, 3), 3)
    assert state.events[-1] == uno.TurnChanged(1, uno.Phase.GIVE, 3, None, 3)


def test_a_waiting_ask_lapses_if_its_player_holds_one_card_when_it_comes_up():
    state = after(
        table("R1 R2 | G1 G2 | Y1 Y2"), AskForCard(1, 0), AskForCard(1, 0), AskForCard(2, 0)
    )
    assert awaited(after(state, Give(1, "G1"))) == ("give", 2, 0)


def test_a_waiting_ask_stands_if_its_player_has_two_cards_again_by_then():
    state = after(table("R1 R2 | G1 G2 | Y1 Y2"), AskForCard(1, 2), AskForCard(2, 0))
    state = after(state, MoveCard("Y1", 2, "draw_pile"))
    assert reloaded(state) == state
    assert awaited(after(state, Give(1, "G1"))) == ("give", 2, 0)


@pytest.mark.parametrize(("direction", "turn"), [(1, 1), (-1, 3)])
def test_if_the_interrupted_player_has_left_the_next_one_plays(direction, turn):
    state = after(table(FOUR, direction=direction), AskForCard(2, 1), Leave(0))
    assert reloaded(state) == state
    assert awaited(after(state, Give(2, "Y1"))) == ("turn", turn, None)


def test_a_gift_can_knock_out_its_receiver_whose_other_asks_lapse():
    state = table(FOUR, hand_size=3, hand_limit=4)
    state = after(state, AskForCard(2, 0), AskForCard(3, 0), AskForCard(3, "discard_pile"))
    state = after(state, Give(2, "Y1"))
    assert (state.knocked_out, awaited(state)) == ((0,), ("give", 3, "discard_pile"))
    assert awaited(after(state, Give(3, "B1"))) == ("turn", 1, None)


def test_an_ask_lapses_when_the_host_knocks_its_receiver_out():
    state = after(table(FOUR, hand_size=3, hand_limit=4), AskForCard(1, 2), ForceDraw(2, 1))
    assert awaited(state) == ("turn", 0, None)


def test_asks_lapse_with_the_round():
    state = after(table("R1 R2 | G1 G2"), AskForCard(0, "discard_pile"), Leave(1))
    assert awaited(state) == ("game_over", 0, None)


def test_someone_may_join_while_a_card_is_being_chosen():
    state = after(table(HANDS), AskForCard(1, 0), uno.Join("Di"), AskForCard(3, 0), Give(1, "G1"))
    assert awaited(state) == ("give", 3, 0)


def test_at_most_a_thousand_asks_wait():
    state = after(table(HANDS), *[AskForCard(1, 0)] * 1_000)
    assert refused(state, AskForCard(2, 0)) == "cannot_ask_now"
    assert reloaded(state) == state


def test_the_default_is_to_give_the_first_card():
    state = after(table("R1 R2 | W G2 G1"), Play(0, "R1"), AskForCard(1, 0))
    assert uno.default_action(state) == Give(1, "W")
