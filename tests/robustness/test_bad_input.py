import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import numpy
import pytest

import uno_rules as uno
from tests.support.tables import after, refused, table
from uno_rules import Catch, ChooseColor, Draw, Join, Leave, Pass, Play, testing
from uno_rules.bots import ask_bots, heuristic_bot, play_game, random_bot, simulate

STATE = uno.new_game(3, seed=1)
VIEW = uno.view_for(STATE, 0)
JUNK = [
    None,
    True,
    -1,
    1.5,
    10**5000,
    "",
    "junk",
    b"junk",
    [],
    [None],
    {"a": 1},
    {1},
    object(),
]
JUNK += [numpy.array(2), numpy.array([1, 2]), bytearray(b"ab"), ThreadPoolExecutor]

FUNCTIONS = {
    uno.new_game: {"players": 2, "rules": uno.CLASSIC, "seed": 1, "dealer": 0},
    uno.from_position: {
        "hands": [["R1"], ["R2"]],
        "discard_pile": ["R5"],
        "draw_pile": [],
        "color": "red",
        "turn": 0,
        "direction": 1,
        "dealer": 0,
        "scores": [0, 0],
        "names": ["a", "b"],
        "rules": uno.CLASSIC,
        "seed": 1,
    },
    uno.apply: {"state": STATE, "action": Leave(0)},
    uno.why_illegal: {"state_or_view": VIEW, "action": Draw(0)},
    uno.legal_actions: {"state": STATE, "player": 0},
    uno.view_for: {"state": STATE, "player": 0},
    uno.default_action: {"state": STATE},
    uno.sample_state: {"view": VIEW, "seed": 1},
    uno.dumps: {"value": STATE},
    uno.from_dict: {"data": {}, "cls": uno.Rules},
    uno.loads: {"text": "{}", "cls": uno.Rules},
    uno.json_schema: {"cls": uno.View},
    uno.Record: {"start": STATE, "actions": []},
    uno.Record(STATE).after: {"action": Leave(0)},
    uno.Rules: uno.to_dict(uno.CLASSIC),
    uno.Card: {"color": "red", "symbol": "5"},
    uno.Card.parse: {"text": "R5"},
    uno.CardSpec: {"card": "R5", "copies": 1, "points": 1, "effects": []},
    uno.Deck: {"specs": [uno.WILD_SHUFFLE_HANDS], "pairs": []},
    uno.CLASSIC.deck.spec: {"card": "R5"},
    uno.CLASSIC.points: {"card": "R5"},
    uno.CLASSIC.parse_card: {"text": "R5"},
    Play: {"player": 0, "card": "W", "color": "red", "target": 1, "uno": False, "index": 0},
    ChooseColor: {"player": 0, "color": "red"},
    Catch: {"player": 0, "target": 1},
    Leave: {"player": 0},
    Join: {"name": "Di"},
    VIEW.is_bluff: {"card": "W"},
    VIEW.why_unplayable: {"card": "W"},
    STATE.events[0].describe: {"names": STATE.names},
    random_bot: {"view": VIEW, "rng": Random(0)},
    heuristic_bot: {"view": VIEW, "rng": Random(0)},
    ask_bots: {"state": STATE, "bots": {}, "rng": Random(0)},
    play_game: {"bots": [random_bot] * 2, "rules": uno.KIDS, "seed": 1},
    simulate: {
        "bots": [random_bot] * 2,
        "games": 1,
        "rules": uno.KIDS,
        "seed": 1,
        "executor": None,
        "progress": None,
    },
    testing.states: {"rules": uno.KIDS, "players": 2, "max_steps": 1},
    testing.assert_invariants: {"state": STATE},
}


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__qualname__)
def test_junk_in_any_public_function_raises_nothing_but_a_uno_error(function):
    function(**FUNCTIONS[function])
    for name in FUNCTIONS[function]:
        with pytest.raises(uno.UnoError):
            function(**FUNCTIONS[function] | {name: object()})
        for junk in JUNK:
            with suppress(uno.UnoError):
                function(**FUNCTIONS[function] | {name: junk})


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (11, "from 2 to 10 players, not 11"),
        (1, "from 2 to 10 players, not 1"),
        (True, "not True"),
        ("Ada", "must be a list or tuple, not 'Ada'"),
        ({"Ada", "Bo"}, "list or tuple"),
        (["Ada", "Ada"], "two players are called 'Ada'"),
        (["Ada", " \u200b"], "not blank"),
        (["Ada", "x" * 101], "at most 100 characters"),
        (iter(str, None), "at most 100 items"),
    ],
)
def test_players_are_a_count_or_distinct_names(players, message):
    with pytest.raises(uno.SetupError, match=message):
        uno.new_game(players)


@pytest.mark.parametrize("seat", [True, False, -1, 3, 1.0, "0"])
def test_a_seat_is_a_whole_number_in_range(seat):
    state = table("R1 | R2 | R3", turn=1)
    for function in (uno.legal_actions, uno.view_for):
        with pytest.raises(uno.UnoError, match="from 0 to 2"):
            function(state, seat)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hands": [["R0"], ["R0"]]}, "the deck has 1 of red 0"),
        ({"hands": [["pink 1"], ["R0"]]}, "the deck has 0 of pink 1"),
        ({"hands": [["R1"], []]}, r"hands\[1\] is empty"),
        ({"hands": [["R1"]]}, "from 2 to 10"),
        ({"hands": ["R1", "R2"]}, "list or tuple"),
        ({"discard_pile": []}, "discard_pile is empty"),
        ({"discard_pile": ["W"]}, "give the current colour"),
        ({"discard_pile": ["W"], "color": "teal"}, "not in play"),
        ({"color": "blue"}, "contradicts"),
        ({"turn": 2}, "turn must be"),
        ({"dealer": 2}, "dealer must be"),
        ({"direction": 0}, "1 or -1"),
        ({"scores": [500, 0]}, "short of the target"),
        ({"scores": [0]}, "one for each"),
        ({"rules": uno.Rules(partners=True)}, "partners"),
        ({"rules": uno.Rules(hand_size=1, hand_limit=2)}, "hand_limit"),
        ({"rules": uno.FLIP, "discard_pile": [("R5", "pink 9")]}, "0 of red 5 with pink 9"),
    ],
)
def test_an_impossible_position_is_refused(changes, message):
    with pytest.raises(uno.SetupError, match=message):
        uno.from_position(**{"hands": [["R1", "R3"], ["R2"]], "discard_pile": ["R5"]} | changes)


def test_a_misspelt_card_in_a_position_names_the_nearest():
    with pytest.raises(uno.ParseError, match="did you mean 'red skip'"):
        uno.from_position(hands=[["red skp"], ["R2"]], discard_pile=["R5"])


def test_an_illegal_action_error_carries_its_reason_and_action_through_a_pickle():
    with pytest.raises(uno.IllegalActionError) as caught:
        uno.apply(table("R1 | R2"), Pass(0))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.reason, error.action, str(error)) == (
        uno.Reason.MUST_DRAW_FIRST,
        Pass(0),
        str(caught.value),
    )
    assert isinstance(error, ValueError)


def test_an_action_listed_for_one_state_is_checked_again_in_another():
    state = table("R1 R2 R3 | G2")
    play = uno.legal_actions(state, 0)[0]
    assert refused(after(state, play), play) == "not_your_turn"


def test_control_characters_in_a_name_stay_text():
    state = table("R1 | R2", names=["\x1b[2J\n", "Bo"])
    texts = (str(state), str(uno.why_illegal(state, Draw(1))), uno.Passed(0).describe(state.names))
    assert all("\\x1b[2J\\n" in text and "\x1b" not in text for text in texts)
