import pytest

import uno_rules as uno
from tests.support.tables import after, cards, events_of, table, with_cards
from uno_rules import Challenge, Draw, Join, Leave, Play

HANDS = "R1 R7 W+4 | G1 G2 | Y1 Y2 | B1 B2"
PARTNERS = {"open_hands": "partner", "partners": True}
ALL = {"open_hands": "all"}
VIEWERS = (0, 1, 2, 3, None)


def seats_seen(state, viewer):
    """The seats whose hands show, once it is certain that they show truly."""
    hands = uno.view_for(state, viewer).visible_hands
    assert len(hands) == len(state.names)
    assert all(hand in (None, state.hands[seat]) for seat, hand in enumerate(hands))
    return [seat for seat, hand in enumerate(hands) if hand is not None]


def seen_by(state, kind, field):
    """The viewers for whom this field of the first such event is not hidden."""
    events = {each: events_of(uno.view_for(state, each), kind)[0] for each in VIEWERS}
    return [each for each, event in events.items() if getattr(event, field) is not None]


@pytest.mark.parametrize(
    ("options", "seen"),
    [
        ({}, [[0], [1], [2], [3], []]),
        ({"partners": True}, [[0], [1], [2], [3], []]),
        (PARTNERS, [[0, 2], [1, 3], [0, 2], [1, 3], []]),
        (ALL, [[0, 1, 2, 3]] * 5),
    ],
)
def test_which_hands_each_player_and_a_spectator_see(options, seen):
    assert [seats_seen(table(HANDS, **options), viewer) for viewer in VIEWERS] == seen


def test_at_a_table_of_six_a_player_sees_the_seat_opposite():
    assert seats_seen(uno.new_game(6, rules=uno.Rules(**PARTNERS), seed=1), 1) == [1, 4]


def test_whoever_has_left_no_longer_sees_their_partners_hand_or_draws():
    state = after(table(HANDS, **PARTNERS), Leave(2))
    assert (seats_seen(state, 2), seats_seen(state, 0)) == ([2], [0])
    assert seen_by(after(state, Draw(0)), uno.CardsDrawn, "cards") == [0]


def test_a_partner_who_is_knocked_out_still_sees():
    state = table("R+2 R1 R2 | G1 G2 | Y1 | B1", hand_size=1, hand_limit=4, **PARTNERS)
    state = after(state, Play(0, "R+2"))
    assert (state.knocked_out, seats_seen(state, 1)) == ((1,), [1, 3])


def test_face_up_cards_show_to_leavers_and_newcomers_and_a_newcomers_show_too():
    state = after(table(HANDS, **ALL), Leave(2), Join("Di"))
    assert seats_seen(state, 2) == seats_seen(state, 4) == [0, 1, 2, 3, 4]
    assert seen_by(state, uno.CardsDrawn, "cards") == list(VIEWERS)


@pytest.mark.parametrize(("options", "viewers"), [({}, [0]), (PARTNERS, [0, 2]), (ALL, VIEWERS)])
def test_events_hide_nothing_of_a_hand_that_the_viewer_sees(options, viewers):
    state = table(HANDS, **options)
    assert seen_by(after(state, Draw(0)), uno.CardsDrawn, "cards") == list(viewers)
    assert seen_by(after(state, Play(0, "R1")), uno.CardPlayed, "index") == list(viewers)
    state = table("red_discard_all R1 B1 B2 | G1 | G2 | G3", rules=uno.NO_MERCY, **options)
    state = after(state, Play(0, "red discard all"))
    assert seen_by(state, uno.CardsDiscarded, "indexes") == list(viewers)


def test_the_deal_shows_a_partners_cards():
    state = uno.new_game(4, rules=uno.KIDS.replace(**PARTNERS), seed=1, dealer=3)
    dealt = [event.cards for event in events_of(uno.view_for(state, 0), uno.CardsDrawn)]
    assert dealt == [state.hands[0], None, state.hands[2], None]


def test_a_swap_shows_what_the_partner_receives():
    state = after(table(HANDS, seven_zero=True, **PARTNERS), Play(0, "R7", target=1))
    (moved,) = events_of(uno.view_for(state, 2), uno.HandsMoved)
    assert moved.hands == (cards("G1 G2"), None, cards("Y1 Y2"), None)


def test_shuffled_hands_show_to_all():
    rules = with_cards(uno.WILD_SHUFFLE_HANDS, **ALL)
    state = table("wild_shuffle_hands R1 R2 | G1 G2", rules=rules)
    state = after(state, Play(0, "wild shuffle hands", color="red"))
    assert events_of(uno.view_for(state, None), uno.HandsMoved)[0].hands == state.hands


@pytest.mark.parametrize(("options", "viewers"), [(PARTNERS, [0, 1, 2]), (ALL, VIEWERS)])
def test_a_challenge_shows_the_hand_to_the_challenger_and_to_all_who_see_it(options, viewers):
    state = after(table(HANDS, **options), Play(0, "W+4", color="red"), Challenge(1))
    assert seen_by(state, uno.Challenged, "hand") == list(viewers)


@pytest.mark.parametrize("options", [PARTNERS, ALL])
def test_in_flip_a_players_own_backs_stay_hidden(options):
    state = table("red_flip R1 R2 | G1 | Y1 | B1", rules=uno.FLIP, **options)
    assert uno.view_for(state, 0).backs[0] == ()
    assert seen_by(after(state, Draw(0)), uno.CardsDrawn, "backs") == [1, 2, 3, None]
    state = after(state, Play(0, "red flip"))
    (flipped,) = events_of(uno.view_for(state, 0), uno.Flipped)
    assert (flipped.hands[2], flipped.backs[2]) == (state.hands[2], cards("Y1"))
    assert flipped.backs[0] is None


@pytest.mark.parametrize("rules", [uno.CLASSIC, uno.FLIP, uno.NO_MERCY])
@pytest.mark.parametrize(("options", "kept"), [(PARTNERS, [0, 2]), (ALL, [0, 1, 2, 3])])
def test_a_sample_keeps_the_hands_that_are_seen_and_deals_the_rest_anew(rules, options, kept):
    state = uno.new_game(4, rules=rules.replace(**options), seed=1)
    view = uno.view_for(state, 0)
    samples = [uno.sample_state(view, seed=seed) for seed in range(4)]
    same = [seat for seat in range(4) if all(s.hands[seat] == state.hands[seat] for s in samples)]
    assert same == kept
    assert len({sample.draw_pile for sample in samples}) == 4


@pytest.mark.parametrize("options", [PARTNERS, ALL])
def test_legal_actions_do_not_change_so_a_bluff_in_plain_sight_can_be_played(options):
    shut, shown = table(HANDS), table(HANDS, **options)
    for action in (Play(0, "W+4", color="red"), Challenge(1), Draw(1)):
        for seat in range(4):
            assert uno.view_for(shown, seat).legal_actions == uno.legal_actions(shut, seat)
        shut, shown = after(shut, action), after(shown, action)


def test_a_printed_view_shows_the_open_hands_and_no_other():
    text = str(uno.view_for(table(HANDS, **PARTNERS), 0))
    assert "yellow 1, yellow 2" in text
    assert "green" not in text
