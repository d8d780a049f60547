"""JSON, schemas and records, and saves that must not load."""

import json
import pickle
import sys

import attrs
import jsonschema
import pytest

import uno_rules as uno
from tests.hosts.support import (
    HANDS,
    IN_PLAY,
    ROUND_OVER,
    ZAP,
    Amnesty,
    effect_of,
    reloaded,
    zap_rules,
    zap_table,
)
from tests.saving.test_impossible_states import edited
from tests.support.tables import after, table, with_cards
from uno_rules import (
    AdjustScore,
    AskForCard,
    EndGame,
    ForceDraw,
    Give,
    Leave,
    MoveCard,
    Play,
    ShowHand,
)
from uno_rules.effects import Block, GiveCard, OthersDraw, PeekHand, StealCard, TargetDraws

AS_JSON = {
    ForceDraw(1, 2): {"type": "force_draw", "player": 1, "n": 2},
    ForceDraw(1, 2, until=["R1"]): {"type": "force_draw", "player": 1, "n": 2, "until": ["red 1"]},
    MoveCard("R1", 0, "draw_pile"): {
        "type": "move_card",
        "card": "red 1",
        "source": 0,
        "to": "draw_pile",
    },
    ShowHand(0, "all"): {"type": "show_hand", "player": 0, "to": "all"},
    AskForCard(2, 0): {"type": "ask_for_card", "player": 2, "to": 0},
    Give(2, "Y2", index=1): {"type": "give", "player": 2, "card": "yellow 2", "index": 1},
    AdjustScore(0, -3): {"type": "adjust_score", "player": 0, "points": -3},
    EndGame(): {"type": "end_game"},
}


@attrs.frozen
class Tax(Amnesty):
    rate: int
    waived: bool = False


def conforms(value, cls):
    return jsonschema.Draft202012Validator(uno.json_schema(cls)).is_valid(uno.to_dict(value))


def rules_file(*effects):
    """Rules whose last card has these effects, as they are written in a file."""
    data = uno.to_dict(zap_rules(Amnesty()))
    data["deck"]["cards"][-1]["effects"] = list(effects)
    return data


def effects_in(data, *classes):
    return uno.from_dict(data, uno.Rules, effects=classes).deck.spec("red zap").effects


@pytest.mark.parametrize("action", AS_JSON, ids=repr)
def test_an_action_is_saved_as_its_fields_and_fits_its_schema_alone(action):
    own, other = (uno.Action, uno.HostAction)[:: 1 if isinstance(action, Give) else -1]
    assert uno.to_dict(action) == AS_JSON[action]
    assert uno.from_dict(AS_JSON[action], own) == action == pickle.loads(pickle.dumps(action))
    assert (conforms(action, own), conforms(action, other)) == (True, False)


@pytest.mark.parametrize(
    "data",
    [
        {"type": "force_draw", "player": 1, "n": -1},
        {"type": "force_draw", "player": 1},
        {"type": "force_draw", "player": 1, "n": 1, "until": "red 1"},
        {"type": "move_card", "card": "red 1", "source": "sleeve", "to": 0},
        {"type": "show_hand", "player": 0, "to": None},
        {"type": "ask_for_card", "player": 0, "to": "draw_pile"},
        {"type": "adjust_score", "player": 0, "points": 0.5},
        {"type": "end_game", "winner": 0},
    ],
    ids=str,
)
def test_a_malformed_host_action_does_not_load(data):
    with pytest.raises(uno.ParseError):
        uno.from_dict(data, uno.HostAction)


@pytest.mark.parametrize("rules", [uno.CLASSIC, uno.FLIP], ids=["classic", "flip"])
def test_a_record_of_host_actions_replays_and_every_step_of_it_saves(rules):
    record = uno.Record(table(HANDS, rules=rules, scores=[5, 0, 0]), list(AS_JSON))
    assert conforms(record, uno.Record)
    assert list(reloaded(record).states()) == list(record.states())
    for state in record.states():
        views = [uno.view_for(state, seat) for seat in (0, 1, None)]
        for value in (state, *views, *state.events, *views[-1].events):
            assert reloaded(value) == value
        assert conforms(state, uno.State)
        assert conforms(views[-1], uno.View)


def test_a_record_says_which_host_action_is_illegal():
    with pytest.raises(uno.IllegalActionError, match="action number 2") as caught:
        uno.Record(table(HANDS), [MoveCard("R1", 0, 1)] * 2)
    assert caught.value.reason == "card_not_there"


def test_a_game_with_no_ask_waiting_is_saved_without_their_keys():
    asked = IN_PLAY["give"]
    assert uno.to_dict(uno.view_for(asked, None))["give_to"] == 0
    text = uno.dumps(uno.view_for(after(asked, Give(1, "G1")), None))
    assert not [key for key in ("give_to", "asks", "interrupted") if key in text]


def test_an_effect_is_saved_as_its_classs_name_and_fields():
    rules = zap_rules(Tax(3))
    saved = {"type": "custom", "name": "Tax", "fields": {"rate": 3, "waived": False}}
    assert uno.to_dict(rules) == rules_file(saved)
    assert conforms(rules, uno.Rules)


def test_whatever_holds_the_rules_loads_with_the_classes_and_says_so_without_them():
    state = zap_table(Amnesty())
    sheet = uno.ScoreSheet(2, rules=state.rules)
    for value in (state.rules, state, uno.view_for(state, 0), uno.Record(state, [ZAP]), sheet):
        assert reloaded(value, Tax, Amnesty) == value
        with pytest.raises(uno.ParseError, match=r"effects=\[Amnesty\]"):
            reloaded(value, Tax)


def test_a_loaded_or_unpickled_game_goes_on_as_the_original_does():
    state, play = zap_table(StealCard(), Amnesty()), Play(0, "red zap", target=1)
    for copy in (reloaded(state, Amnesty), pickle.loads(pickle.dumps(state))):
        assert after(copy, play) == after(state, play)


@pytest.mark.parametrize(
    ("effect", "saved"),
    [
        (OthersDraw(2), {"type": "others_draw", "n": 2}),
        (TargetDraws(3), {"type": "target_draws", "n": 3}),
        (StealCard(), {"type": "steal_card"}),
        (GiveCard(), {"type": "give_card"}),
        (PeekHand(), {"type": "peek_hand"}),
        (Block(reflect=True), {"type": "block", "reflect": True}),
    ],
    ids=repr,
)
def test_the_packages_effects_are_known_to_rules_files(effect, saved):
    assert effects_in(rules_file(saved)) == (effect,)
    assert uno.to_dict(zap_rules(effect)) == rules_file(saved)
    assert conforms(zap_rules(effect), uno.Rules)


def test_an_effect_in_a_rules_file_may_be_typed_loosely():
    data = rules_file(
        {"Type": "Others draw", "N": "2"},
        {"type": "custom", "name": "Tax", "fields": {"Rate": "3", "waived": "yes"}},
    )
    assert effects_in(data, Tax) == (OthersDraw(2), Tax(3, True))


def test_a_given_class_does_not_replace_the_ready_made_effect_of_the_same_name():
    mine = effect_of(list, "StealCard")
    assert effects_in(rules_file({"type": "steal_card"}), type(mine)) == (uno.effects.StealCard(),)
    assert reloaded(zap_rules(mine), type(mine)) == zap_rules(mine)


def test_a_ready_made_effect_never_stands_in_for_ones_own_of_that_name():
    with pytest.raises(uno.ParseError, match=r"effects=\[StealCard\]"):
        reloaded(zap_rules(effect_of(list, "StealCard")))


@pytest.mark.parametrize("name", ["planted", "planted.Effect", "planted:Effect", "print('ran')"])
def test_nothing_that_a_file_names_is_imported_or_run(name, tmp_path, monkeypatch, capsys):
    (tmp_path / "planted.py").write_text("print('ran')\nclass Effect: pass\n")
    monkeypatch.syspath_prepend(tmp_path)
    for effect in ({"type": "custom", "name": name}, {"type": name}):
        with pytest.raises(uno.ParseError):
            uno.loads(json.dumps(rules_file(effect)), uno.Rules)
    assert ("planted" in sys.modules, capsys.readouterr().out) == (False, "")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "rate"),
        ({"rate": 1, "cap": 2}, "no field 'cap'"),
        ({"rate": "high"}, "rate"),
        ({"rate": [1]}, "rate"),
        ({"rate": {"a": 1}}, "rate"),
        ([], "fields"),
    ],
)
def test_saved_fields_that_do_not_fit_the_class_are_refused(fields, message):
    with pytest.raises(uno.UnoError, match=message):
        effects_in(rules_file({"type": "custom", "name": "Tax", "fields": fields}), Tax)


@pytest.mark.parametrize(
    "effects", [Amnesty, [Amnesty()], ["Amnesty"], [Block], [Tax, type(effect_of(list, "Tax"))]]
)
def test_effects_lists_classes_of_different_names(effects):
    with pytest.raises(uno.UnoError, match="effects"):
        uno.loads("{}", uno.Rules, effects=effects)


def test_a_record_whose_effect_fails_names_it_and_the_action():
    effect = effect_of(lambda scene: 1 / 0)
    data = uno.to_dict(uno.Record(zap_table(effect))) | {"actions": [uno.to_dict(ZAP)]}
    with pytest.raises(uno.UnoError, match=r"actions\[0\].*Mine"):
        uno.from_dict(data, uno.Record, effects=[type(effect)])


TURN, ASKED = IN_PLAY["turn"], IN_PLAY["give"]
SHORT_HANDED = after(table(HANDS + " | B1 | B2"), Leave(4), AskForCard(1, 0))
STOPPED = after(table("R1 | G2 | Y3"), EndGame())
SHIELDED = with_cards(
    uno.CardSpec("blue shield", copies=1, points=1, effects=[Block()]),
    uno.CardSpec("blue mirror", copies=1, points=1, effects=[Block(reflect=True)]),
)
REFLECTED = after(
    table("R+2 blue_shield R2 | blue_mirror G1 G2", rules=SHIELDED),
    Play(0, "R+2"),
    Play(1, "blue mirror"),
)


def asks(*pairs):
    return {"bookkeeping.asks": [{"player": player, "to": to} for player, to in pairs]}


@pytest.mark.parametrize(
    ("state", "changes", "message"),
    [
        (TURN, asks((0, 1)), "asks: it is set exactly"),
        (TURN, {"bookkeeping.interrupted": 0}, "interrupted: it is set exactly"),
        (ROUND_OVER, asks((1, 2)), "asks: it is set exactly"),
        (ASKED, asks(), "asks: it is set exactly"),
        (ASKED, {"bookkeeping.interrupted": None}, "interrupted: it is set exactly"),
        (ASKED, {"bookkeeping.interrupted": 3}, "interrupted: it must be a seat"),
        (ASKED, {"bookkeeping.empty_draws": 1}, "empty_draws"),
        (ASKED, {"rules.jump_in": True, "bookkeeping.jump_open": True}, "jump_open"),
        (ASKED, {"turn": 2}, "asked first"),
        (ASKED, asks((1, 1)), "between two in the round"),
        (ASKED, asks((1, 3)), "between two in the round"),
        (ASKED, asks((1, 0), (7, 0)), "between two in the round"),
        (ASKED, asks((1, "draw_pile")), "asks"),
        (ASKED, asks(*[(1, 0)] * 1_001), "asks"),
        (SHORT_HANDED, asks((1, 0), (2, 4)), "between two in the round"),
        (SHORT_HANDED, asks((3, 0)) | {"turn": 3}, "last card"),
        (ROUND_OVER, {"result.ending": "stopped"}, "phase: it does not fit"),
        (STOPPED, {"ranking": [[1], [0], [2]], "turn": 1}, "ranking: it does not fit"),
        (REFLECTED, {"penalty.can_challenge": True, "bookkeeping.accused_held": 2}, "challenge"),
    ],
)
def test_a_state_that_breaks_one_invariant_is_refused(state, changes, message):
    assert uno.from_dict(edited(state, {}), uno.State).hands == state.hands
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(edited(state, changes), uno.State)


@pytest.mark.parametrize("changes", [{"give_to": 2}, {"give_to": None}, {"turn": 2}, asks((1, 1))])
def test_a_view_of_an_ask_that_does_not_add_up_is_refused(changes):
    with pytest.raises(uno.ParseError):
        uno.from_dict(edited(uno.view_for(ASKED, 0), changes), uno.View)
