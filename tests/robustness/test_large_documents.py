"""Large documents: what saves also loads, and junk is refused before it takes much memory."""

import json
from functools import cache

import attrs
import pytest

import uno_rules as uno
from tests.robustness.test_resources import bytes_kept_by

MIB = 2**20
START = uno.new_game(2, seed=1)
UP_TO_THE_ACTIONS = uno.dumps(uno.Record(START)).removesuffix("]}")


@attrs.frozen
class Diary(uno.mods.Mod):
    entry: str | tuple = ""


@cache
def long_record():
    """Questions and a mod, with text that takes 12 bytes a character in JSON."""
    options = [f'{number}"]}}' + "\N{GAME DIE}" * 90 for number in range(16)]
    question = [uno.AskToChoose(0, "Which?", options), uno.Choose(0, options[0])]
    return uno.Record(START, [uno.AddMod(Diary((("[",),))), *question * 480])


def test_a_record_of_more_than_8_mib_loads_whatever_its_actions_are():
    text = uno.dumps(long_record())
    assert len(text) > 8 * MIB
    assert uno.loads(text, uno.Record, mods=[Diary]) == long_record()


def test_a_long_record_may_be_indented_and_have_its_keys_in_any_order():
    text = json.dumps(uno.to_dict(long_record()), indent=1, sort_keys=True).replace("\n", "\r\n")
    assert uno.loads(text.encode("utf-16"), uno.Record, mods=[Diary]) == long_record()


@pytest.mark.parametrize("actions", [[], [uno.EndGame()]])
@pytest.mark.parametrize("place", [0, -2, None])
def test_a_record_may_be_long_because_of_white_space(actions, place):
    record = uno.Record(START, actions)
    text = uno.dumps(record)
    before = text[:place]
    assert uno.loads(before + " " * 9 * MIB + text[len(before) :], uno.Record) == record


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Diary"', '"Other"', r"actions\[0\].*mods=\[Other\]"),
        ('"choose","player":0', '"choose","player":1', "action number 3, is illegal"),
        ('"choose","player":0', '"choose","player":"x"', r"Record.actions\[2\].player: "),
        ('"choose","player":0', '"choose","player":', r"actions\[2\]: not valid JSON"),
        ('},{"type":"choose"', '}{"type":"choose"', r"actions\[1\] is not a complete"),
        ('},{"type":"choose"', '}],"actions":[{"type":"choose"', "more JSON after the actions"),
        ('"type":"record"', '"type":"state"', "expected 'type' to be 'record'"),
    ],
)
def test_an_error_in_a_long_record_says_where_it_is(old, new, message):
    with pytest.raises(uno.UnoError, match=message):
        uno.loads(uno.dumps(long_record()).replace(old, new, 1), uno.Record, mods=[Diary])


def test_a_long_record_that_was_cut_off_is_refused():
    with pytest.raises(uno.ParseError, match=r"actions\[960\].*cut off"):
        uno.loads(uno.dumps(long_record())[:-10], uno.Record, mods=[Diary])


def test_dumps_refuses_what_loads_could_not_read():
    with pytest.raises(uno.UnoError, match="size limit.*use to_dict and from_dict"):
        uno.dumps(uno.AddMod(Diary("x" * 8 * MIB)))


def test_dumps_and_loads_have_the_same_limit_on_lists(monkeypatch):
    for module in ("api", "text"):  # A million tuples would take seconds.
        monkeypatch.setattr(f"uno_rules._json.{module}.MAX_CONTAINERS", 100)
    action = uno.AddMod(Diary(((),) * 100))
    with pytest.raises(uno.UnoError, match="size limit"):
        uno.dumps(action)
    with pytest.raises(uno.ParseError, match="more lists and objects than the limit"):
        uno.loads(json.dumps(uno.to_dict(action)), uno.HostAction, mods=[Diary])


def test_to_dict_and_from_dict_take_a_record_that_is_too_large_for_text():
    record = uno.Record(START, [uno.AddMod(Diary("x" * 8 * MIB))])
    with pytest.raises(uno.UnoError, match="size limit"):
        uno.dumps(record)
    assert uno.from_dict(uno.to_dict(record), uno.Record, mods=[Diary]) == record


def test_brackets_in_text_do_not_count_as_lists():
    action = uno.AddMod(Diary("[" * 1_200_000))
    assert uno.loads(uno.dumps(action), uno.HostAction, mods=[Diary]) == action


@pytest.mark.parametrize("item", ["[],", "{},", "0,", '"",', '"a":1,', '{"ab":"cd","ef":"gh"},'])
@pytest.mark.parametrize(
    ("before", "after"),
    [("[", "0]"), ('{"start":{"hands":[', '0]},"actions":[]}'), (UP_TO_THE_ACTIONS, "{}]}")],
    ids=["alone", "start", "actions"],
)
def test_junk_is_refused_before_it_is_parsed(before, item, after):
    text = before + item * (12 * MIB // len(item)) + after

    def load():
        with pytest.raises(uno.ParseError, match="limit"):
            uno.loads(text, uno.Record)

    # Tracing every allocation is slow, so it is left out where the search for an end makes many.
    if before == UP_TO_THE_ACTIONS and item.startswith("{"):
        load()
    else:
        assert bytes_kept_by(load)[1] < MIB


def test_loading_stops_at_the_first_illegal_action():
    action = json.dumps({"type": "force_draw", "player": 9, "n": 1, "until": ["wild"] * 1_000})
    text = UP_TO_THE_ACTIONS + ",".join([action] * 2_000) + "]}"

    def load():
        with pytest.raises(uno.IllegalActionError, match="action number 1,"):
            uno.loads(text, uno.Record)

    assert bytes_kept_by(load)[1] < MIB


@pytest.mark.parametrize("shots", [[0] * 1_001, ["junk"] * 1_001, [[0] * 1_001]], ids=len)
def test_too_many_shots_are_refused_by_the_limit_before_any_is_read(shots):
    with pytest.raises(uno.RulesError, match="'shots' is over the limit: give at most 1,000"):
        uno.from_dict({"mods": [{"type": "launcher", "shots": shots}]}, uno.Rules)


def test_an_object_with_too_many_keys_is_refused_by_the_limit():
    with pytest.raises(uno.ParseError, match="1,001 keys, and the limit is 1,000"):
        uno.from_dict({f"key {number}": 0 for number in range(1_001)}, uno.Rules)
