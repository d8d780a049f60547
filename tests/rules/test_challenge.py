import uno_rules as uno
from tests.support.tables import after, cards, events_of, refused, table
from uno_rules import Catch, Challenge, Draw, Pass, Play


def draw_four_from(hand, **settings):
    state = table(f"W+4 {hand} | G1 G2 | Y1 Y2", **settings)
    return after(state, Play(0, "W+4", color="blue"))


def test_a_wild_draw_four_names_a_colour_and_the_next_player_owes_four():
    state = draw_four_from("B1 B2")
    assert (state.color, state.turn, state.phase) == ("blue", 1, "penalty")
    assert state.penalty == uno.Penalty(4, None, True, 0, uno.Color.RED, uno.Card.parse("W+4"))


def test_only_the_player_who_owes_answers_by_drawing_or_challenging():
    state = draw_four_from("B1 B2")
    assert uno.legal_actions(state, 1) == (Draw(1), Challenge(1))
    assert refused(state, Challenge(2)) == "not_your_turn"
    assert refused(state, Pass(1)) == refused(state, Play(1, "G1")) == "penalty_owed"
    state = after(state, Draw(1))
    assert (state.hand_sizes, state.turn, state.penalty) == ((2, 6, 2), 2, None)


def test_matching_numbers_and_other_wilds_are_no_bluff_so_the_challenger_draws_six():
    state = after(draw_four_from("B5 W"), Challenge(1))
    assert (state.hand_sizes, state.turn, state.phase) == ((2, 8, 2), 2, "turn")
    assert (str(state.top), state.color) == ("wild draw four", "blue")


def test_a_bluff_is_legal_but_if_challenged_costs_four_and_the_challenger_plays():
    state = after(draw_four_from("B1 R1"), Challenge(1))
    assert (state.hand_sizes, state.turn, state.phase) == ((6, 2, 2), 1, "turn")
    assert (str(state.top), state.color) == ("wild draw four", "blue")


def test_honesty_goes_by_the_colour_in_force_which_a_wild_may_have_named():
    state = after(draw_four_from("G3 B1", discards="R5 W", color="green"), Challenge(1))
    assert state.hand_sizes == (6, 2, 2)


def test_the_challenger_alone_sees_the_hand_and_only_in_that_step():
    state = after(draw_four_from("B1 R1"), Challenge(1))
    shown = [
        events_of(uno.view_for(state, seat), uno.Challenged)[0].hand for seat in (0, 1, 2, None)
    ]
    assert shown == [None, cards("B1 R1"), None, None]
    assert not events_of(uno.view_for(after(state, Draw(1)), 1), uno.Challenged)


def test_the_verdict_and_the_hand_shown_are_fixed_at_the_play():
    state = after(draw_four_from("B1", draws="R1 R2"), Catch(2, 0), Challenge(1))
    assert events_of(state, uno.Challenged) == [uno.Challenged(1, 0, False, cards("B1"))]
    assert state.hand_sizes == (3, 8, 2)


def test_a_view_knows_which_of_its_cards_would_be_a_bluff():
    assert uno.view_for(table("W+4 R1 | G1"), 0).is_bluff("W+4")
    assert not uno.view_for(table("W+4 W R1 | G1"), 0).is_bluff("W")
    assert not uno.view_for(table("W+4 B5 | G1"), 0).is_bluff("W+4")
    assert not uno.view_for(table("W+4 R1 | G1", bluffing="free"), 0).is_bluff("W+4")


def test_a_forbidden_bluff_is_refused_and_an_honest_card_is_served_at_once():
    state = table("W+4 R1 B1 | G1", bluffing="forbidden")
    assert refused(state, Play(0, "W+4", color="red")) == "bluff_forbidden"
    state = draw_four_from("B1 B5", bluffing="forbidden")
    assert (state.hand_sizes, state.turn) == ((2, 6, 2), 2)


def test_with_free_bluffing_any_hand_is_honest_and_there_is_no_challenge():
    assert draw_four_from("R1 R2", bluffing="free").hand_sizes == (2, 6, 2)
    waiting = draw_four_from("R1 R2", bluffing="free", stacking="same")
    assert refused(waiting, Challenge(1)) == "nothing_to_challenge"
