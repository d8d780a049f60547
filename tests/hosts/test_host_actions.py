"""What the six have in common, and the two that act on the score."""

import pytest

import uno_rules as uno
from tests.hosts.support import GAME_OVER, HANDS, IN_PLAY, ROUND_OVER, reloaded
from tests.support.tables import after, events_of, refused, table
from uno_rules import (
    AdjustScore,
    AskForCard,
    EndGame,
    ForceDraw,
    Leave,
    MoveCard,
    Play,
    ShowHand,
)

ON_CARDS = [ForceDraw(2, 1), MoveCard("Y1", 2, 1), ShowHand(2, "all"), AskForCard(2, 1)]
SIX = [*ON_CARDS, AdjustScore(2, 5), EndGame()]


def about(seat):
    return [
        ForceDraw(seat, 1),
        MoveCard("G1", seat, 0),
        MoveCard("R2", 0, seat),
        ShowHand(seat, 0),
        ShowHand(0, seat),
        AskForCard(seat, 0),
        AskForCard(0, seat),
    ]


@pytest.mark.parametrize("action", SIX, ids=repr)
def test_a_host_action_is_never_taken_from_a_client(action):
    assert isinstance(action, uno.HostAction)
    assert not isinstance(action, uno.Action)
    with pytest.raises(uno.ParseError):
        uno.loads(uno.dumps(action), uno.Action)


@pytest.mark.parametrize("action", SIX, ids=repr)
def test_a_host_action_is_a_step_with_events_and_leaves_the_old_state_alone(action):
    start = table(HANDS)
    state = after(start, action)
    assert (state.step, start) == (1, table(HANDS))
    assert all(event.describe(state.names) for event in state.events)
    assert any(not event.routine for event in state.events)
    piles = (*state.hands, state.draw_pile, state.discard_pile)
    assert sorted(map(str, sum(piles, ()))) == sorted(map(str, uno.CLASSIC.cards))


@pytest.mark.parametrize("action", ON_CARDS, ids=repr)
def test_the_first_four_need_a_round_in_play(action):
    assert refused(ROUND_OVER, action) == "round_over"


@pytest.mark.parametrize("action", SIX, ids=repr)
def test_nothing_is_allowed_once_the_game_is_over(action):
    assert refused(GAME_OVER, action) == "game_over"


def test_the_first_four_need_seats_that_are_in_the_round():
    left = after(table(HANDS), Leave(1))
    knocked_out = after(table(HANDS, hand_size=3, hand_limit=4), ForceDraw(1, 1))
    gone_out = table("R1 R2 | R3 | Y1", turn=1, play_on=True, target_score=None)
    gone_out = after(gone_out, Play(1, "R3"))
    assert {refused(table(HANDS), action) for action in about(3)} == {"no_such_seat"}
    assert {refused(left, action) for action in about(1)} == {"not_in_game"}
    for state in (knocked_out, gone_out):
        assert {refused(state, action) for action in about(1)} == {"not_in_round"}


@pytest.mark.parametrize("phase", IN_PLAY)
def test_a_host_action_is_no_move(phase):
    start = IN_PLAY[phase]
    card = start.hands[2][0]
    state = after(
        start, ForceDraw(2, 1), MoveCard(card, 2, "draw_pile"), ShowHand(2, 0), AdjustScore(2, 5)
    )
    assert (state.phase, state.turn, state.penalty) == (phase, start.turn, start.penalty)
    assert (state.decision_id, state.step) == (start.decision_id, start.step + 4)


@pytest.mark.parametrize("action", [*ON_CARDS[:3], AdjustScore(0, 5), ShowHand(0, 1)], ids=repr)
def test_a_host_action_leaves_an_open_jump_and_an_exposure_alone(action):
    state = after(table("R1 R2 | G1 G2 | Y1 Y2 R1", jump_in=True), Play(0, "R1"), action)
    assert state.exposed == 0
    assert after(state, Play(2, "R1")).turn == 0


@pytest.mark.parametrize("viewer", [0, 2, None])
@pytest.mark.parametrize("action", [*SIX, MoveCard("B1", 2, 1), ForceDraw(9, 1)], ids=repr)
def test_a_view_gives_one_refusal_for_all_six_whatever_the_truth(action, viewer):
    assert uno.why_illegal(uno.view_for(table(HANDS), viewer), action).reason == "host_only"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ForceDraw(0, -1), "n must be"),
        (lambda: ForceDraw(0, True), "n must be"),
        (lambda: ForceDraw("Ada", 1), "seat"),
        (lambda: ForceDraw(-1, 1), "seat"),
        (lambda: ForceDraw(0, 2, until="red 1"), "until must be a list"),
        (lambda: ForceDraw(0, 2, until=["banana"]), "banana"),
        (lambda: MoveCard(None, 0, 1), "None"),
        (lambda: MoveCard("R1", "hand", 1), "source must be a seat, 'draw_pile' or"),
        (lambda: MoveCard("R1", 0, "all"), "to must be"),
        (lambda: ShowHand(0, "discard_pile"), "a seat or 'all'"),
        (lambda: ShowHand(0, None), "seat"),
        (lambda: AskForCard(0, "draw_pile"), "a seat or 'discard_pile'"),
        (lambda: AdjustScore(0, 1.5), "points must be"),
        (lambda: uno.Give(0, "R1", index=-1), "index"),
    ],
)
def test_an_action_that_means_nothing_cannot_be_made(make, message):
    with pytest.raises(uno.UnoError, match=message):
        make()


def test_points_are_added_to_a_total_or_taken_from_it():
    state = after(table(HANDS, scores=[0, 10, 0]), AdjustScore(0, 25), AdjustScore(1, -4))
    assert state.scores == (25, 6, 0)
    assert state.events == (uno.ScoreAdjusted(1, -4, (25, 6, 0)),)


def test_a_partner_who_is_in_the_game_gets_the_points_too():
    state = table("R1 | G1 | Y1 | B1", partners=True)
    assert after(state, AdjustScore(3, 5)).scores == (0, 5, 0, 5)
    assert after(state, Leave(1), AdjustScore(3, 5)).scores == (0, 0, 0, 5)


def test_a_total_may_be_adjusted_between_rounds_and_for_a_player_out_of_the_round():
    state = after(ROUND_OVER, AdjustScore(0, -7), AdjustScore(1, 9))
    assert (state.scores, state.result) == ((0, 9, 0), ROUND_OVER.result)
    assert reloaded(state) == state
    state = after(table(HANDS, hand_size=3, hand_limit=4), ForceDraw(1, 1), AdjustScore(1, 9))
    assert state.scores == (0, 9, 0)


def test_only_a_seat_in_the_game_has_a_total_to_adjust():
    assert refused(after(table(HANDS), Leave(1)), AdjustScore(1, 5)) == "not_in_game"
    assert refused(table(HANDS), AdjustScore(3, 5)) == "no_such_seat"


@pytest.mark.parametrize(
    "scoring", ["winner_collects", "lowest_total", "elimination", "rounds_won"]
)
def test_a_total_can_neither_be_negative_nor_reach_the_target(scoring):
    state = table(HANDS, scores=[10, 0, 0], scoring=scoring, target_score=50)
    assert after(state, AdjustScore(0, -10), AdjustScore(1, 49)).scores == (0, 49, 0)
    assert refused(state, AdjustScore(0, -11)) == "total_out_of_range"
    assert refused(state, AdjustScore(0, 40)) == "total_out_of_range"


def test_with_no_target_a_total_may_be_large():
    state = after(table(HANDS, target_score=None), AdjustScore(0, 10**9))
    assert reloaded(state).scores == (10**9, 0, 0)


def test_a_stopped_round_goes_to_the_lowest_hand_and_is_scored_as_usual():
    state = after(table("R9 | G1 G2 | W"), EndGame())
    assert (state.result.ending, state.result.winners) == ("stopped", (1,))
    assert (state.scores, state.phase, state.winners) == ((0, 59, 0), "game_over", (1,))
    assert [type(event) for event in state.events] == [
        uno.RoundEnded,
        uno.GameEnded,
        uno.TurnChanged,
    ]


@pytest.mark.parametrize(("dealer", "winner"), [(0, 2), (1, 2), (2, 0)])
def test_a_tie_for_a_stopped_round_goes_to_the_first_left_of_the_dealer(dealer, winner):
    assert after(table("R1 | G9 | Y1", dealer=dealer), EndGame()).result.winners == (winner,)


@pytest.mark.parametrize("phase", IN_PLAY)
def test_whatever_is_awaited_lapses_when_the_game_is_ended(phase):
    state = after(IN_PLAY[phase], EndGame())
    assert (state.phase, state.penalty, state.give_to) == ("game_over", None, None)
    assert state.result.hands == IN_PLAY[phase].hands
    assert reloaded(state) == state


def test_ending_the_game_ends_an_exposure():
    assert after(table("R1 R2 | G1"), Play(0, "R1"), EndGame()).exposed is None


def test_between_rounds_the_last_result_stands():
    state = after(ROUND_OVER, AdjustScore(2, 8), EndGame())
    assert (state.result, state.scores) == (ROUND_OVER.result, (7, 0, 8))
    assert (state.ranking, events_of(state, uno.RoundEnded)) == (((2,), (0,), (1,)), [])
    assert reloaded(state) == state


@pytest.mark.parametrize(
    ("scoring", "before", "ranking"),
    [
        ("winner_collects", [0, 40, 20], ((1,), (2,), (0,))),
        ("winner_collects", [35, 40, 20], ((0, 1), (2,))),
        ("lowest_total", [40, 20, 0], ((2,), (1,), (0,))),
        ("elimination", [2, 1, 30], ((0, 1), (2,))),
        ("elimination", [40, 98, 0], ((2,), (0,), (1,))),
        ("rounds_won", [1, 3, 2], ((1,), (0, 2))),
    ],
)
def test_the_best_total_wins_an_ended_game_and_ties_share(scoring, before, ranking):
    state = table("R1 | G2 | Y3", scoring=scoring, scores=before, target_score=100)
    state = after(state, EndGame())
    assert state.ranking == ranking
    assert reloaded(state) == state


def test_partners_win_an_ended_game_together():
    state = table("R1 | G2 | Y3 | B4", partners=True, scores=[0, 7, 0, 7])
    state = after(state, EndGame())
    assert (state.scores, state.winners) == ((6, 7, 6, 7), (1, 3))


def test_a_leaver_cannot_win_an_ended_game():
    state = after(table("R1 | G2 | Y3", scores=[0, 400, 0]), Leave(1), EndGame())
    assert state.ranking == ((0,), (2,), (1,))


def test_a_game_of_one_round_goes_to_the_rounds_winner_whatever_the_totals():
    state = table("R1 | G2 | Y3", target_score=None)
    assert after(state, AdjustScore(2, 100), EndGame()).ranking == ((0,), (1,), (2,))
    assert after(
        table("R1 | G2", target_score=None, rounds=1), AdjustScore(1, 9), EndGame()
    ).winners == (1,)


def test_under_play_on_the_first_one_out_wins_a_stopped_round():
    state = table("R1 | G9 | Y3", play_on=True, target_score=None)
    state = after(state, Play(0, "R1"), EndGame())
    assert (state.result.ending, state.ranking) == ("stopped", ((0,), (2,), (1,)))


def test_a_total_out_of_range_is_refused_in_words_that_a_person_would_use():
    state = table("R1 | G1", names=["Ada", "Bo"], scores=[0, 1], target_score=None)
    assert str(uno.why_illegal(state, uno.AdjustScore(1, -2))) == (
        "Bo has only 1 point: take no more than that"
    )
    state = table("R1 | G1", names=["Ada", "Bo"], target_score=100)
    assert str(uno.why_illegal(state, uno.AdjustScore(1, 100))) == (
        "Bo would have 100: keep every total at 99 or less"
    )


def test_a_player_who_is_shown_their_own_hand_looks_at_it():
    state, action = table("R1 | G1", names=["Ada", "Bo"]), uno.ShowHand(1, 1)
    assert action.describe(state.names) == "let Bo look at their own hand"
    assert uno.apply(state, action).events[0].describe(state.names) == "Bo looks at their own hand."
