import json
from functools import cache
from itertools import islice, product
from random import Random

import jsonschema
import pytest

import uno_rules as uno
from tests.support import chance
from tests.support.tables import after, table, with_cards
from uno_rules import CallUno, Catch, Challenge, ChooseColor, Deal, Draw, Join, Leave, Pass, Play

STATE = after(table("W+4 R1 R2 | G1 G2 | Y1"), Play(0, "W+4", color="red"))


@pytest.mark.parametrize(
    ("action", "data"),
    [
        (
            Play(0, "W", color="red", uno=True),
            {"type": "play", "player": 0, "card": "wild", "color": "red", "uno": True},
        ),
        (
            Play(0, "R7", target=0, index=0),
            {"type": "play", "player": 0, "card": "red 7", "target": 0, "index": 0},
        ),
        (Draw(0), {"type": "draw", "player": 0}),
        (Pass(1), {"type": "pass", "player": 1}),
        (Challenge(1), {"type": "challenge", "player": 1}),
        (ChooseColor(1, "red"), {"type": "choose_color", "player": 1, "color": "red"}),
        (CallUno(1), {"type": "call_uno", "player": 1}),
        (Catch(1, 0), {"type": "catch", "player": 1, "target": 0}),
        (Deal(1), {"type": "deal", "player": 1}),
        (Leave(1), {"type": "leave", "player": 1}),
        (Join("Di"), {"type": "join", "name": "Di"}),
    ],
)
def test_actions_have_this_json(action, data):
    family = uno.Action if isinstance(action, uno.Action) else uno.HostAction
    assert uno.to_dict(action) == data
    assert uno.from_dict(data, family) == uno.from_dict(data, type(action)) == action


def test_data_of_another_kind_is_refused():
    values = {
        uno.State: STATE,
        uno.View: uno.view_for(STATE, 0),
        uno.Action: Draw(0),
        uno.HostAction: Leave(0),
        uno.Event: uno.Passed(0),
        uno.Rules: uno.PARTY,
        uno.Record: uno.Record(STATE),
    }
    for (kind, value), cls in product(values.items(), values):
        if cls is kind:
            assert uno.loads(uno.dumps(value), cls) == value
        else:
            with pytest.raises(uno.UnoError):
                uno.loads(uno.dumps(value), cls)


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_and_crlf_make_no_difference(encoding):
    text = "\ufeff" + json.dumps(uno.to_dict(STATE), indent=2).replace("\n", "\r\n") + "\r\n"
    assert uno.loads(text.encode(encoding) if encoding else text, uno.State) == STATE


def test_a_record_holds_the_start_and_the_actions_and_yields_each_state():
    actions = (Challenge(1), Join("Di"), Leave(2))
    record = uno.Record(STATE, iter(actions))
    assert set(uno.to_dict(record)) == {"type", "format", "start", "actions"}
    assert list(record.states()) == [after(STATE, *actions[:count]) for count in range(4)]
    assert record.end == after(STATE, *actions)
    assert uno.Record(STATE, actions[:2]).after(actions[2]) == record


def test_a_record_with_an_illegal_action_names_its_number():
    data = uno.to_dict(uno.Record(STATE, [Draw(1)]))
    data["actions"].append({"type": "pass", "player": 2})
    with pytest.raises(uno.IllegalActionError, match=r"actions\[1\], action number 2") as caught:
        uno.from_dict(data, uno.Record)
    assert (caught.value.reason, caught.value.action) == ("must_draw_first", Pass(2))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda data: data.update(format=3), "format 3 is newer"),
        (lambda data: data.update(format=True), "State.format: expected 1 or 2"),
        (lambda data: data.update(trun=0), "unknown key 'trun'.*did you mean 'turn'"),
        (lambda data: data.pop("key"), "'key' is missing"),
        (lambda data: data["rules"].pop("deflect"), "State.rules: the key 'deflect' is missing"),
        (lambda data: data.update(key="abc"), "State.key: expected 64"),
        (lambda data: data.update(turn="1"), "State.turn: it must be a whole number"),
        (lambda data: data.update(turn=3), "turn: it must be a seat"),
        (lambda data: data.update(direction=True), "State.direction"),
        (lambda data: data["hands"][1].append(5), r"State.hands\[1\]\[2\]"),
        (lambda data: data["hands"][1].append("red 0"), "2 of red 0, but the deck has 1"),
        (lambda data: data.update(draw_pile=["wild"] * 1001), "0 to 1,000 items"),
        (lambda data: data.update(phase="turn"), "penalty: it is set exactly"),
        (lambda data: data["penalty"].update(count=40), "penalty.count"),
        (lambda data: data["penalty"].update(card="pink 1"), "penalty.card"),
        (lambda data: data["bookkeeping"].update(accused_held=3), "accused_held"),
        (lambda data: data.update(exposed=1), "exposed"),
        (lambda data: data.update(scores=[500, 0, 0]), "scores: a total at the target"),
        (lambda data: data.update(in_round=[0, 1]), "in_round"),
        (lambda data: data.update(names=["a", "a", "b"]), "names"),
        (lambda data: data["events"][0].update(player=7), r"events\[0\]"),
        (lambda data: data["events"][0].update(type="cheated"), "not a type of Event"),
    ],
)
def test_a_broken_state_is_refused_with_the_place(edit, message):
    data = uno.to_dict(STATE)
    edit(data)
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(data, uno.State)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"player": 3}, "player"),
        ({"hand": ["red 1"]}, "hand"),
        ({"hand_sizes": [2, 2]}, "hand_sizes"),
        ({"draw_size": 10**15}, "add up to 108"),
        ({"side": "dark"}, "two-sided"),
        ({"legal_actions": []}, "legal_actions"),
        ({"top": "red 1"}, "top"),
    ],
)
def test_a_broken_view_is_refused_with_the_place(changes, message):
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(uno.to_dict(uno.view_for(STATE, 1)) | changes, uno.View)


@pytest.mark.parametrize("back", ["pink 3", "red 3"])
def test_a_view_whose_backs_no_deal_could_show_is_refused(back):
    data = uno.to_dict(uno.view_for(table("R1 | G1 G2 G3", rules=uno.FLIP), 0))
    with pytest.raises(uno.ParseError, match="no deal"):
        uno.from_dict(data | {"backs": [[], [back] * 3]}, uno.View)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not valid JSON"),
        ('{"type": "draw",\n "player": }', "line 2, column 12"),
        ('{"type": "draw", "player": NaN}', "whole number"),
        ('{"type": "draw", "player": 0, "player": 1}', "appears twice"),
        ('{"type": "draw", "player": 1' + "0" * 5000 + "}", "beyond the limit"),
        ("[" * 100_000, "nests deeper"),
        ('"' + '\\"' * 100_000, "not valid JSON"),
        (" " * (8 * 2**20 + 1), "limit of 8 MiB"),
        (b'{"type": "\xff"}', "save the file as UTF-8"),
        ({"type": "draw"}, "use from_dict"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_malformed_or_oversized_text_is_refused(text, message):
    with pytest.raises(uno.ParseError, match=message):
        uno.loads(text, uno.Action)


def test_brackets_in_a_name_are_not_nesting():
    assert uno.loads(uno.dumps(Join('"[' * 50)), uno.HostAction) == Join('"[' * 50)


@cache
def validator(cls):
    jsonschema.Draft202012Validator.check_schema(uno.json_schema(cls))
    return jsonschema.Draft202012Validator(uno.json_schema(cls))


@pytest.mark.parametrize(
    "rules",
    [*uno.PRESETS.values(), with_cards(uno.WILD_SHUFFLE_HANDS, scoring="elimination")],
    ids=repr,
)
def test_the_messages_of_real_games_fit_the_schemas(rules):
    validators = {
        cls: validator(cls)
        for cls in (uno.View, uno.Action, uno.HostAction, uno.Event, uno.Rules, uno.State)
    }
    seen = set()
    for state, action in islice(
        chance.playthrough(uno.new_game(4, rules=rules, seed=2), Random(2)), 1500
    ):
        view = uno.view_for(state, state.step % 4)
        for value in (rules, view, state, action, *view.events):
            shape = (
                type(value),
                getattr(value, "phase", None),
                str(sorted(key for key, part in uno.to_dict(value).items() if part is None)),
            )
            if shape not in seen:
                seen.add(shape)
                family = next(cls for cls in validators if isinstance(value, cls))
                validators[family].validate(json.loads(uno.dumps(value)))
    assert len(seen) > 15
    assert not validators[uno.Action].is_valid({"type": "play", "player": 0})
    assert not validators[uno.Rules].is_valid({"stacking": "sometimes"})


@pytest.mark.parametrize(
    ("winners", "ending", "message"),
    [
        ([1], "went_out", "no winner went out"),
        ([0, 1], "went_out", "one team"),
        ([1], "blocked", "only a winner"),
    ],
)
def test_a_result_that_names_the_wrong_winner_is_refused(winners, ending, message):
    data = uno.to_dict(after(table("R1 | G9", scores=[499, 0]), Play(0, "R1")))
    data["result"].update(winners=winners, ending=ending)
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(data, uno.State)
