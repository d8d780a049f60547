import copy
import gc
import pickle

import pytest

import uno_rules as uno
from tests.support.tables import (
    after,
    cards,
    events_of,
    table,
)
from uno_rules import (
    ChooseColor,
    Deal,
    Draw,
    Join,
    Leave,
    Pass,
    Play,
)

STATE = after(uno.new_game(["Ada", "Bo", "Cy"], rules=uno.FLIP, seed=5), Leave(2))
TABLES = [STATE, uno.view_for(STATE, 0), uno.view_for(STATE, None)]


@pytest.mark.parametrize("value", TABLES)
def test_states_and_views_are_values(value):
    copies = [pickle.loads(pickle.dumps(value)), copy.deepcopy(value)]
    assert {value, *copies} == {value}
    assert all(twin.events == value.events for twin in copies)
    assert [other == value for other in (*TABLES, "junk")].count(True) == 1


@pytest.mark.parametrize("value", TABLES)
def test_states_and_views_are_deeply_immutable_and_have_no_constructor(value):
    for name in (name for name in dir(value) if not name.startswith("_")):
        hash(getattr(value, name))
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    with pytest.raises(uno.UnoError, match="no constructor"):
        type(value)()


def test_events_are_no_part_of_equality():
    loaded = uno.from_dict(uno.to_dict(STATE) | {"events": []}, uno.State)
    assert (loaded, loaded.events) == (STATE, ())


def test_a_position_starts_an_ordinary_turn_with_the_rest_beneath_the_draw_pile():
    state = table("R1 | R+2 | B1", "G1 R+2", "W B9", jump_in=True)
    assert (state.phase, state.turn, state.dealer, state.color, state.exposed) == (
        "turn",
        0,
        2,
        "red",
        None,
    )
    assert (state.draw_pile[:2], state.draw_size, state.events) == (cards("W B9"), 103, ())
    assert uno.legal_actions(state, 1) == ()


def test_repr_and_str_give_away_neither_hands_nor_seed():
    state = table("B1 B2 | G3", seed=987654)
    assert (
        repr(state) == "<State: round 1, step 0, phase turn, turn 0, top red 5, hand sizes (2, 1)>"
    )
    texts = repr(state) + str(state) + repr(uno.Record(state))
    assert not any(secret in texts for secret in ("blue", "green", "987654"))


def test_printing_a_view_shows_the_table():
    state = table("W+4 B2 | G3 | G4", names=["Ada", "Bo", "Cy"], scores=[1, 20, 0])
    state = after(state, Play(0, "W+4", color="blue"))
    assert str(uno.view_for(state, 1)).splitlines() == [
        "Round 1: wild draw four (blue) on top, 103 to draw, play goes clockwise",
        "  0 Ada: 1 card, 1 point, has not called UNO",
        "> 1 Bo: 1 card, 20 points, owes 4 cards",
        "  2 Cy: 1 card, 0 points",
        "Your hand: green 3",
    ]
    assert str(after(state, Leave(0), Leave(2))).endswith("Game over, won by Bo")


def test_a_view_holds_no_reference_to_a_state_a_seed_or_a_hidden_pile():
    state = uno.new_game(3, seed=1)
    secrets = {id(secret) for secret in (state, state.hands, state.hands[1], state.draw_pile)}
    seen, queue = set(), [uno.view_for(state, 0)]
    while queue:
        item = queue.pop()
        if id(item) not in seen and not callable(item):
            seen.add(id(item))
            assert id(item) not in secrets
            assert not isinstance(item, bytes)
            queue += gc.get_referents(item)
    assert id(state.hands[0]) in seen


def test_a_view_refuses_any_other_players_action_but_answers_for_the_host():
    state = table("R1 | G2")
    for view in (uno.view_for(state, 1), uno.view_for(state, None)):
        assert uno.why_illegal(view, Draw(0)).reason == "not_your_seat"
        assert uno.why_illegal(view, Leave(0)) is uno.why_illegal(view, Join("Di")) is None
    spectator = uno.view_for(state, None)
    assert (spectator.hand, spectator.legal_actions, spectator.why_unplayable("R1").reason) == (
        (),
        (),
        "not_your_seat",
    )


def test_the_events_of_a_play_come_in_order_and_are_redacted():
    state = after(
        table("B1 R+2 | G3 | G4", "B+2", "Y1 Y2", names=["Ada", "Bo", "Cy"]), Play(0, "R+2")
    )
    assert state.events == (
        uno.CardPlayed(0, uno.Card.parse("R+2"), 1, False),
        uno.ColorChanged(uno.Color.RED),
        uno.ExposureChanged(0),
        uno.CardsDrawn(1, uno.DrawCause.PENALTY, 2, 1, cards("Y1 Y2"), None),
        uno.TurnSkipped(1),
        uno.TurnChanged(2, uno.Phase.TURN, 1, None),
    )
    events = uno.view_for(state, 2).events
    assert (events[0].index, events[3].cards) == (None, None)
    assert [event.describe(state.names) for event in events if not event.routine] == [
        "Ada plays red draw two.",
        "Bo draws 2 cards.",
        "Bo misses the turn.",
    ]


def test_actions_work_in_match_statements_and_host_actions_are_no_actions():
    match Play(1, "W", color="red"):
        case Play(player, uno.Card(None, symbol), color=uno.Color.RED):
            assert (player, symbol) == (1, "wild")
        case _:
            pytest.fail("no match")
    assert Draw(0) != Pass(0)
    assert not isinstance(Leave(0), uno.Action)


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (table("R1 | G1"), Draw(0)),
        (after(table("B1 | G1", draws="R1"), Draw(0)), Pass(0)),
        (after(table("R1 | G1"), Play(0, "R1")), Deal(0)),
        (after(table("W+4 R1 R2 | G1"), Play(0, "W+4", color="red")), Draw(1)),
        (table("W+4 B1 R2 R1 | G1", voluntary_draw=False), Play(0, "R2")),
        (table("W B1 G2 B2 | G1", voluntary_draw=False), Play(0, "W", color="blue")),
        (table("W B1 G2 | G1", voluntary_draw=False), Play(0, "W", color="green")),
        (
            table("B1 | R7 B2 | G1", voluntary_draw=False, seven_zero=True, turn=1),
            Play(1, "R7", target=0, uno=True),
        ),
        (
            table("wild_swap_hands B1 B2 | G1 | G2", rules=uno.DECK_112, voluntary_draw=False),
            Play(0, "wild swap hands", color="blue", target=1),
        ),
        (
            after(
                table("wild_color_roulette B1 B2 | B3 G1 B4", rules=uno.NO_MERCY),
                Play(0, "wild color roulette"),
            ),
            ChooseColor(1, "blue"),
        ),
    ],
)
def test_on_a_time_out_the_default_is_harmless(state, expected):
    assert uno.default_action(state) == expected


def test_there_is_no_default_action_after_the_game():
    with pytest.raises(uno.UnoError, match="game is over"):
        uno.default_action(after(table("R1 | G1"), Leave(0)))


def test_a_view_tells_the_teams_and_who_is_out_and_why():
    state = after(table("R1 | G1 | G2 | G3", partners=True), Leave(1))
    assert (uno.view_for(state, 0).teams, table("R1 | G1").teams) == (((0, 2), (3,)), ((0,), (1,)))
    state = table("R1 | G1 | G2 | G3", hand_size=1, hand_limit=2, play_on=True, target_score=None)
    view = uno.view_for(after(state, Play(0, "R1"), Draw(1)), None)
    assert (view.went_out, view.knocked_out, view.in_round) == ((0,), (1,), (2, 3))


def test_nobody_is_said_to_miss_a_turn_after_the_last_card():
    assert not events_of(after(table("RS | G1 | G2"), Play(0, "RS")), uno.TurnSkipped)


def test_actions_describe_themselves_for_a_menu():
    actions = [
        Play(0, "R7", target=0),
        ChooseColor(1, "red"),
        uno.CallUno(0),
        uno.Catch(0, 1),
        Deal(0),
    ]
    labels = ["play red 7, choose Ada", "name red", "call UNO", "catch Bo", "deal"]
    assert [action.describe(["Ada", "Bo"]) for action in actions] == labels


def test_the_end_of_a_round_is_told_with_its_points():
    state = after(table("R1 | G9", names=["Ada", "Bo"], scores=[5, 0]), Play(0, "R1"))
    sentence = events_of(state, uno.RoundEnded)[0].describe(state.names)
    assert sentence == "Ada wins the round: Ada scores 9 for a total of 14."
