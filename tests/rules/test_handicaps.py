import pytest

import uno_rules as uno
from tests.support.tables import after, cards, events_of, refused, table
from uno_rules import Catch, Deal, Handicap, Join, Leave, Play

SMALL = Handicap(hand_size=3)
NAMES = ["Mum", "Mia", "Dad"]


def dealt(state):
    """The size of each seat's hand before the first card acts."""
    deals = [event for event in events_of(state, uno.CardsDrawn) if event.cause == "deal"]
    return tuple(event.count for event in sorted(deals, key=lambda event: event.player))


@pytest.mark.parametrize("player", [1, "Mia", "mia"])
def test_a_handicap_is_given_by_seat_or_by_name(player):
    state = uno.new_game(NAMES, seed=1, handicaps={player: SMALL})
    assert (dealt(state), state.handicaps) == ((7, 3, 7), (None, SMALL, None))


def test_everyone_sees_the_handicaps():
    state = table("R1 | G1 | Y1", names=NAMES, handicaps={"Mia": SMALL})
    for viewer in (0, 1, None):
        assert uno.view_for(state, viewer).handicaps == (None, SMALL, None)


def test_without_handicaps_each_seat_has_none():
    state = uno.new_game(3, seed=1)
    assert state.handicaps == uno.view_for(state, 0).handicaps == (None, None, None)


def test_a_position_keeps_its_hands_and_the_handicap_holds_in_the_next_round():
    state = table("R1 | G1 | Y1", handicaps={1: SMALL, 2: Handicap(hand_size=9)})
    assert state.hand_sizes == (1, 1, 1)
    assert dealt(after(state, Play(0, "R1"), Deal(0))) == (7, 3, 9)


@pytest.mark.parametrize("rules", [uno.KIDS, uno.FLIP, uno.NO_MERCY])
def test_the_deal_goes_round_passing_over_those_who_have_their_number(rules):
    rules = rules.replace(hand_size=3, first_card="number_only")
    even = uno.new_game(3, rules=rules, seed=1, dealer=2)
    a, b, c, d, e, f, g, *_ = (hand[lap] for lap in range(3) for hand in even.hands)
    state = uno.new_game(3, rules=rules, seed=1, dealer=2, handicaps={1: Handicap(hand_size=1)})
    assert state.hands == ((a, d, f), (b,), (c, e, g))


def test_in_flip_a_short_hand_has_as_many_backs():
    rules = uno.FLIP.replace(first_card="number_only")
    state = uno.new_game(3, rules=rules, seed=1, handicaps={1: SMALL})
    assert [len(backs) for backs in uno.view_for(state, None).backs] == [7, 3, 7]


def test_a_handicap_leaves_alone_what_it_does_not_name():
    state = uno.new_game(2, seed=1, handicaps={0: Handicap(uno_penalty=0), 1: Handicap()})
    assert state.hands == uno.new_game(2, seed=1).hands
    state = after(table("R1 B1 | G1", handicaps={0: SMALL}), Play(0, "R1"), Catch(1, 0))
    assert state.hand_sizes == (3, 1)


@pytest.mark.parametrize(("handicapped", "held"), [(0, 5), (1, 3)])
def test_a_catch_costs_the_penalty_of_the_one_who_is_caught(handicapped, held):
    state = table("R1 B1 | G1", handicaps={handicapped: Handicap(uno_penalty=4)})
    assert after(state, Play(0, "R1"), Catch(1, 0)).hand_sizes[0] == held


def test_a_child_with_no_penalty_is_never_exposed_but_can_catch_an_adult():
    state = after(table("R1 B1 | R2 G1", handicaps={0: Handicap(uno_penalty=0)}), Play(0, "R1"))
    assert refused(state, Catch(1, 0)) == "not_exposed"
    assert after(state, Play(1, "R2"), Catch(0, 1)).hand_sizes == (1, 3)


def test_an_adult_can_have_a_penalty_at_a_table_that_has_none():
    state = table("R1 B1 | G1", uno_penalty=0, handicaps={0: Handicap(uno_penalty=1)})
    assert after(state, Play(0, "R1"), Catch(1, 0)).hand_sizes == (2, 1)


def test_a_handicap_stays_with_its_player_when_hands_are_swapped():
    state = table("R7 B1 B2 | G1 | Y1", seven_zero=True, handicaps={0: SMALL})
    assert after(state, Play(0, "R7", target=1)).handicaps == (SMALL, None, None)


def test_a_newcomer_draws_their_own_number():
    state = after(table("R1 | G1", draws="B1 B2 B3 B4"), Join("Mia", handicap=SMALL))
    assert (state.hands[2], state.handicaps) == (cards("B1 B2 B3"), (None, None, SMALL))
    assert events_of(uno.view_for(state, 0), uno.PlayerJoined)[0].handicap == SMALL


def test_a_newcomer_between_rounds_is_dealt_their_own_number():
    state = after(table("R1 | G1"), Play(0, "R1"), Join("Mia", handicap=SMALL), Deal(0))
    assert dealt(state) == (7, 7, 3)


def test_whoever_leaves_and_joins_again_does_not_bring_their_handicap_along():
    state = table("R1 | G1 | Y1", names=NAMES, handicaps={"Mia": SMALL})
    state = after(state, Leave(1), Join("Mia"))
    assert (state.handicaps, state.hand_sizes[3]) == ((None, SMALL, None, None), 7)


def test_a_hand_size_at_the_hand_limit_is_refused():
    below, at = Handicap(hand_size=24), Handicap(hand_size=25)
    state = uno.new_game(NAMES, rules=uno.NO_MERCY, seed=1, handicaps={"Dad": below})
    assert after(state, Join("Di", handicap=below)).hand_sizes == (7, 7, 24, 24)
    assert refused(state, Join("Di", handicap=at)) == "at_hand_limit"
    with pytest.raises(uno.SetupError, match=r"Dad would be knocked out.*fewer than 25"):
        uno.new_game(NAMES, rules=uno.NO_MERCY, handicaps={"Dad": at})
    with pytest.raises(uno.SetupError, match="knocked out"):
        table("R1 | G1", rules=uno.NO_MERCY, handicaps={0: at})


def test_hands_that_leave_no_card_to_turn_are_refused():
    state = uno.new_game(2, rules=uno.KIDS, seed=1, handicaps={0: Handicap(hand_size=68)})
    assert (state.hand_sizes, state.draw_size) == ((68, 7), 0)
    with pytest.raises(uno.SetupError, match="need 77 cards, but the deck has 76: use"):
        uno.new_game(2, rules=uno.KIDS, handicaps={0: Handicap(hand_size=69)})


def test_a_newcomer_is_refused_if_the_next_deal_could_not_be_made():
    state = table("R1 | G1", rules=uno.KIDS, handicaps={0: Handicap(hand_size=65)})
    assert after(state, Join("Di", handicap=SMALL)).hand_sizes == (1, 1, 3)
    assert refused(state, Join("Di", handicap=Handicap(hand_size=4))) == "not_enough_cards"


def test_small_hands_make_room_for_a_table_that_the_deck_could_not_otherwise_deal():
    rules = uno.JUNIOR.replace(action_cards=False)  # Eight hands of five would take 40 of its 36.
    state = uno.new_game(8, rules=rules, seed=1, handicaps=dict.fromkeys(range(3), SMALL))
    assert (sum(state.hand_sizes), state.draw_size) == (34, 1)


@pytest.mark.parametrize(
    ("handicaps", "message"),
    [
        ({"Bob": SMALL}, "'Bob' is not playing: use Mum, Mia or Dad"),
        ({3: SMALL}, "3 is not playing: .* from 0 to 2"),
        ({-1: SMALL}, "-1 is not playing"),
        ({True: SMALL}, "True is not playing"),
        ({1: SMALL, "Mia": SMALL}, "'Mia' twice: keep one"),
        ({"Mia": 3}, "the handicap of 'Mia' must be a Handicap"),
        ([None, SMALL, None], "must be a dict"),
    ],
)
def test_a_handicap_for_nobody_or_in_the_wrong_form_is_refused(handicaps, message):
    with pytest.raises(uno.SetupError, match=message):
        uno.new_game(NAMES, handicaps=handicaps)


@pytest.mark.parametrize(
    ("name", "value"), [("hand_size", 0), ("hand_size", 2.5), ("uno_penalty", -1)]
)
def test_a_handicap_has_the_range_of_its_option(name, value):
    with pytest.raises(uno.SetupError, match=f"{name} must be a whole number from"):
        Handicap(**{name: value})
