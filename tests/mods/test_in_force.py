import json
import pickle

import attrs
import jsonschema
import pytest

import uno_rules as uno
from tests.hosts.support import GAME_OVER, ZAP, Amnesty, effect_of, zap_rules
from tests.mods.support import Flag, Tally, mod_of, reloaded, table, told
from tests.saving.test_impossible_states import edited
from tests.support.tables import after, events_of, refused
from uno_rules import AddMod, Deal, Play, RemoveMod
from uno_rules.mods import Launcher, Mod, NoWildOnWild, StackLimit

LAST = Play(0, "R1")


def test_each_deal_puts_the_rules_mods_in_force_afresh_and_then_those_for_the_game():
    state = table("R1 | G1", mods=[Tally(), Flag(1)])
    state = after(state, AddMod(Flag(2)), AddMod(Tally(5), for_game=True), RemoveMod(Flag(1)), LAST)
    assert state.mods == (Tally(1), Flag(2), Tally(6))
    dealt = after(state, Deal(0))
    assert dealt.mods == (Tally(), Flag(1), Tally(6))
    assert after(reloaded(state, Tally(), Flag()), Deal(0)) == dealt


def test_a_deals_events_say_which_mods_came_and_went():
    state = after(
        table("R1 | G1", mods=[Tally(), NoWildOnWild()]),
        RemoveMod(NoWildOnWild()),
        AddMod(Flag()),
        LAST,
    )
    assert events_of(after(state, Deal(0)), uno.ModChanged) == [
        uno.ModChanged(1, Flag(), None),
        uno.ModChanged(0, Tally(1), Tally()),
        uno.ModChanged(1, None, NoWildOnWild()),
    ]


def test_adding_and_removing_a_mod_is_no_move():
    state = table(mods=[])
    added = after(state, AddMod(NoWildOnWild()))
    removed = after(added, RemoveMod(NoWildOnWild()))
    assert state.decision_id == added.decision_id == removed.decision_id
    assert told(added) + told(removed) == [
        "A rule comes into force: A wild cannot be played on a wild.",
        "A rule ends: A wild cannot be played on a wild.",
    ]


def test_the_first_equal_mod_goes():
    state = table(mods=[Flag(1), Flag(2), Flag(1)])
    assert after(state, RemoveMod(Flag(1))).mods == (Flag(2), Flag(1))
    assert refused(state, RemoveMod(Flag(3))) == "mod_not_in_force"


def test_mods_come_and_go_until_the_game_is_over():
    assert (
        refused(GAME_OVER, AddMod(Flag())) == refused(GAME_OVER, RemoveMod(Flag())) == "game_over"
    )


def test_an_effect_lasts_by_adding_a_mod():
    rules = zap_rules(effect_of(lambda scene: [AddMod(Flag(scene.player))]))
    assert after(table("red_zap R1 R2 | G1", mods=[], rules=rules), ZAP).mods == (Flag(0),)


def test_at_most_a_hundred_are_in_force_now_or_at_the_next_deal():
    with pytest.raises(uno.RulesError, match="at most 100"):
        uno.Rules(mods=[Flag()] * 101)
    full = table(mods=[Flag()] * 100)
    assert refused(full, AddMod(Flag())) == "too_many_mods"
    room = after(full, RemoveMod(Flag()))
    assert refused(room, AddMod(Flag(), for_game=True)) == "too_many_mods"
    assert len(after(room, AddMod(Flag())).mods) == 100


def test_a_second_class_of_one_name_is_refused():
    first, second = mod_of("Twin"), mod_of("Twin")
    with pytest.raises(uno.RulesError, match="two classes of mod are called Twin"):
        uno.Rules(mods=[first, second])
    assert refused(after(table(mods=[first]), RemoveMod(first)), AddMod(second)) == "name_taken"
    record = uno.Record(table("R1 | G1", mods=[]), [AddMod(first), RemoveMod(first)])
    assert refused(record.end, AddMod(second)) == "name_taken"
    record = record.after(LAST).after(Deal(0))
    with pytest.raises(uno.RulesError, match="called Twin"):
        record.after(AddMod(second))


def test_mods_are_part_of_the_rules_but_no_option():
    rules = uno.Rules(stacking="any", mods=[StackLimit(8)])
    assert repr(rules) == "Rules(stacking='any', mods=[StackLimit(n=8)])"
    assert rules.replace(jump_in=True).mods == (StackLimit(8),)
    assert uno.ATTACK.replace(mods=[NoWildOnWild()]).mods == (NoWildOnWild(),)
    assert rules != rules.replace(mods=[StackLimit(6)])
    assert len({rules, rules.replace()}) == 1
    assert "mods" not in [option.name for option in uno.OPTIONS]


def test_a_printed_table_lists_the_mods_in_force():
    assert (
        "In force: A wild cannot be played on a wild."
        in str(table(mods=[NoWildOnWild()])).splitlines()
    )


def test_all_that_can_hold_a_mod_saves_pickles_and_fits_its_schema():
    steps = [
        AddMod(Flag(3), for_game=True),
        LAST,
        RemoveMod(Launcher()),
        uno.AskToChoose(2, "Well?", ["a"]),
    ]
    record = uno.Record(table(mods=[Tally(), Launcher()]), steps)
    states = list(record.states())
    views = [uno.view_for(state, 1) for state in states]
    for value in (record, record.start.rules, *steps, *states, *views, *states[2].events):
        loaded = reloaded(value, Flag(), Tally())
        assert loaded == value == pickle.loads(pickle.dumps(value))
        assert getattr(loaded, "events", None) == getattr(value, "events", None)
    for value, kind in ((record, uno.Record), (views[2], uno.View), (views[-1], uno.View)):
        jsonschema.validate(uno.to_dict(value), uno.json_schema(kind))


def test_loading_names_every_class_that_is_missing():
    state = table(mods=[Tally()], rules=zap_rules(Amnesty()))
    record = uno.Record(state, [AddMod(Flag()), AddMod(mod_of("Third"))])
    with pytest.raises(uno.ParseError) as caught:
        uno.loads(uno.dumps(record), uno.Record, mods=[Flag])
    cause, remedy = str(caught.value).split(" were saved ")
    assert cause.endswith("the effect 'Amnesty', the mod 'Tally' and the mod 'Third'")
    assert remedy.endswith("effects=[Amnesty], mods=[Flag, Tally, Third])")


def test_loading_takes_only_classes_of_mod():
    with pytest.raises(uno.UnoError, match="mods must list subclasses of Mod, not Flag"):
        uno.loads("{}", uno.Rules, mods=[Flag()])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"mods": [{"type": "stack_limit", "n": 0}]}, "whole number from 1"),
        ({"mods": [{"type": "stack_limit", "n": "eight"}]}, "'eight': give a whole number$"),
        ({"mods": [{"type": "skip_answers_skip", "victim": "Bo"}]}, "give None or a whole number"),
        ({"mods": [{"type": "skip"}]}, "is not a type of Mod"),
        (
            {"mods": [{"type": "custom", "name": "Flag", "fields": {"number": "x"}}]},
            "number cannot be 'x'",
        ),
        ({"mods": [{"type": "launcher"}] * 101}, "0 to 100 items"),
        ({"bookkeeping.for_game": [1]}, "for_game"),
        ({"bookkeeping.for_game": [0, 0]}, "for_game"),
        ({"bookkeeping.mod_moves": None}, "mod_moves"),
        ({"bookkeeping.mod_moves": None, "mods": []}, "mod_moves"),
        ({"bookkeeping.mod_moves": 10_000}, "blocked"),
        ({"bookkeeping.turn_told": True}, "turn_told"),
        ({"phase": "choice"}, "asks"),
        (
            {"events": [{"type": "mod_changed", "index": 0, "before": None, "after": None}]},
            "events",
        ),
    ],
)
def test_an_edited_save_is_refused(changes, message):
    with pytest.raises((uno.ParseError, uno.RulesError), match=message):
        uno.from_dict(edited(table(mods=[Flag()]), changes), uno.State, mods=[Flag])


def test_a_game_with_no_mod_saves_no_word_of_them():
    assert "mod" not in uno.dumps(uno.Record(uno.new_game(2, seed=1), []))
    assert "mods" not in uno.to_dict(uno.CLASSIC)


def test_a_mod_keeps_cards_enums_and_tuples_through_a_save():
    @attrs.frozen
    class Keeper(Mod):
        card: uno.Card
        colors: tuple[uno.Color, ...]
        points: int  # A field may have a hook's name.

    mod = Keeper(uno.Card("red", "5"), (uno.Color.BLUE,), 7)
    state = after(table("R1 | G1", mods=[mod]), LAST)
    assert (reloaded(state, mod).mods, state.scores) == ((mod,), (1, 0))


@pytest.mark.parametrize(
    "written",
    [
        [{"type": "stack_limit", "n": 8}, {"type": "launcher", "shots": [0, 2]}],
        [{"Type": "Stack Limit", "N": "8"}, {"type": "LAUNCHER", "shots": ["0", 2.0]}],
        [{"type": "StackLimit", "n": 8.0}, {"type": "launcher ", "Shots": [0, 2]}],
    ],
)
def test_a_rules_file_names_the_ready_made_mods_and_forgives_slips(written):
    rules = uno.loads(json.dumps({"preset": "party", "Mods": written}), uno.Rules)
    assert rules == uno.PARTY.replace(mods=[StackLimit(8), Launcher([0, 2])])


def test_a_rules_file_keeps_its_presets_mods_unless_it_lists_none():
    assert uno.from_dict({"preset": "attack", "jump in": "yes"}, uno.Rules).mods == (Launcher(),)
    assert uno.from_dict({"preset": "attack", "mods": []}, uno.Rules).mods == ()
    with pytest.raises(uno.RulesError, match="did you mean 'mods'"):
        uno.from_dict({"mod": []}, uno.Rules)
