import copy
import os
import pickle
import subprocess
import sys

import attrs
import jsonschema
import pytest

import uno_rules as uno
from tests.support.tables import after, table, with_cards
from tests.views.test_menu_properties import actions_by_id, walk
from uno_rules import effects as fx
from uno_rules.mods import Mod

NAMES = ["Ada", "Bo", "Cy"]
WILD_SWAP = uno.CardSpec("wild trade", copies=2, points=40, effects=[fx.SwapHands()])


def menu_at(hands, *, seat=0, menu={}, **settings):  # noqa: B006
    state = table(hands, **{"names": NAMES[: hands.count("|") + 1], **settings})
    return uno.view_for(state, seat).menu(**menu)


def labels(menu):
    return [item.label for item in menu.items]


def test_the_root_has_each_card_once_in_sorted_order_and_then_the_other_actions():
    menu = menu_at("W B5 R9 G1 R2 R9 | Y4")
    assert labels(menu) == ["play red 2", "play red 9", "play blue 5", "play wild", "draw 1"]
    assert [str(item.card) for item in menu.items] == ["red 2", "red 9", "blue 5", "wild", "None"]
    assert (menu.prompt, menu.label) == ("It is your turn: play a card or draw 1.", "back")
    assert menu.items[-1].action == uno.Draw(0)


def test_a_wild_that_swaps_asks_for_the_colour_and_then_for_the_player():
    card = menu_at("wild_trade G1 G2 | Y4 | B1 B2 B3", rules=with_cards(WILD_SWAP)).items[0]
    assert card.prompt == "Which colour do you name for wild trade?"
    assert labels(card) == ["name red", "name yellow", "name green", "name blue"]
    green = card.items[2]
    assert green.prompt == "Who do you swap hands with?"
    assert labels(green) == ["swap hands with Bo (1 card)", "swap hands with Cy (3 cards)"]
    assert green.items[1].action == uno.Play(0, "wild trade", color="green", target=2)
    assert {each.card for each in walk(card)} == {uno.Card(None, "wild trade")}


def test_whether_more_cards_follow_is_asked_first():
    card = menu_at("R7 B7 G1 | Y4 | B1 B2", multi_play="same_number", seven_zero=True).items[0]
    assert card.prompt == "Do you play another card after red 7?"
    last, more = card.items
    assert (last.label, last.prompt) == ("play no more cards", "Who do you swap hands with?")
    assert (more.label, more.action) == ("then play another card", uno.Play(0, "R7", more=True))


def test_a_question_with_one_answer_is_skipped_and_the_answer_joins_the_label():
    item = menu_at("R7 G1 G2 | Y4 Y5", seven_zero=True).items[0]
    assert item.label == "play red 7, swap hands with Bo (2 cards)"
    assert item.action == uno.Play(0, "red 7", target=1)


def test_an_optional_swap_offers_to_keep_the_hand():
    rules = with_cards(WILD_SWAP.replace(effects=[fx.SwapHands(optional=True)]))
    red = menu_at("wild_trade G1 G2 | Y4", rules=rules).items[0].items[0]
    assert labels(red) == ["keep your hand", "swap hands with Bo (1 card)"]


def test_the_label_of_a_bluff_says_so():
    assert labels(menu_at("W+4 R1 G2 | Y4"))[1] == "play wild draw four (a bluff)"
    assert labels(menu_at("W+4 B1 G2 | Y4"))[0] == "play wild draw four"


@pytest.mark.parametrize(
    ("calls", "label"), [(True, "play red 1, call UNO"), (False, "play red 1")]
)
def test_a_play_that_may_call_uno_appears_once(calls, label):
    play, _ = menu_at("R1 G2 | Y4", menu={"calls_uno": calls}).items
    assert (play.label, play.action) == (label, uno.Play(0, "red 1", uno=calls))


@attrs.frozen
class Silence(Mod):
    def forbids(self, action, table):
        return getattr(action, "uno", False)


def test_a_play_whose_call_is_forbidden_appears_without_the_call():
    menu = menu_at("R1 G2 | Y4", rules=uno.Rules(mods=[Silence()]))
    assert menu.items[0].action == uno.Play(0, "red 1")


def test_cards_to_give_are_sorted_like_cards_to_play():
    state = after(table("W B3 R1 B3 | Y4", names=NAMES[:2]), uno.AskForCard(0, 1))
    menu = uno.view_for(state, 0).menu()
    assert [item.action for item in menu.items] == [uno.Give(0, each) for each in ("R1", "B3", "W")]
    assert [item.card for item in menu.items] == [item.action.card for item in menu.items]


@pytest.mark.parametrize("seat", [1, None])
def test_with_no_legal_action_the_root_has_a_prompt_and_no_items(seat):
    menu = menu_at("R1 G2 | Y4", seat=seat)
    assert (menu.items, menu.action, menu.prompt) == ((), None, "It is Ada's turn.")


def test_the_last_item_leads_to_the_rest_only_if_there_are_too_many():
    hands = "R1 R2 R3 R4 | Y4"
    assert len(menu_at(hands, menu={"max_items": 5}).items) == 5
    menu = menu_at(hands, menu={"max_items": 4})
    assert labels(menu) == ["play red 1", "play red 2", "play red 3", "more choices"]
    rest = menu.items[-1]
    assert (labels(rest), rest.prompt, rest.card) == (["play red 4", "draw 1"], menu.prompt, None)


@pytest.mark.parametrize("language", uno.LANGUAGES)
def test_long_names_are_shortened_but_stay_different_and_keep_the_hand_size(language):
    names = ["Ada", *(f"{'x' * 50}{letter}{'x' * 49}" for letter in "BC")]
    hands, options = "R7 G1 G2 | Y4 Y5 Y6 | B1 B2 B3", {"language": language}
    first, second = labels(menu_at(hands, seven_zero=True, names=names, menu=options).items[0])
    assert ["B" in first, "C" in second, "3" in first, "3" in second] == [True] * 4
    assert max(len(first), len(second)) <= 80


def test_answers_that_would_read_the_same_are_numbered():
    same = uno.Language("en", words={"red": "warm", "yellow": "warm"})
    wild = menu_at("W G1 G2 | Y4", menu={"language": same}).items[0]
    assert labels(wild) == ["1. name warm", "2. name warm", "3. name green", "4. name blue"]


@pytest.mark.parametrize(
    "arguments",
    [
        {"max_items": 1},
        {"max_items": "5"},
        {"max_items": None},
        {"calls_uno": "no"},
        {"language": "xx"},
    ],
)
def test_a_bad_argument_is_refused_by_name(arguments):
    with pytest.raises(uno.UnoError, match=next(iter(arguments))):
        menu_at("R1 | Y4", menu=arguments)


def test_find_reaches_every_menu_and_nothing_else():
    menu = menu_at("W R1 R2 | Y4", menu={"max_items": 2})
    assert all(menu.find(each.id) is each for each in walk(menu))
    assert [menu.find(junk) for junk in ("", "0", None, 7, [], menu.id + " ")] == [None] * 6


def test_ids_are_the_same_in_another_process():
    state = after(table("W R1 R2 | Y4"), uno.AskToChoose(0, "Ready?", ["yes", "不"]))
    states = [state, after(state, uno.Choose(0, "yes"))]
    code = (
        "import sys, uno_rules as uno\n"
        "for line in sys.stdin: print(uno.dumps(uno.loads(line, uno.View).menu()))"
    )
    views = [uno.view_for(each, 0) for each in states]
    done = subprocess.run(
        [sys.executable, "-c", code],
        input="\n".join(map(uno.dumps, views)),
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.splitlines() == [uno.dumps(view.menu()) for view in views]


def test_no_id_of_an_earlier_turn_finds_anything_although_the_same_actions_are_legal():
    state = table("W R1 R2 | Y4 Y6", draws="G1 G2")
    later = after(state, uno.Draw(0), uno.Draw(1))
    old, new = (uno.view_for(each, 0).menu() for each in (state, later))
    assert labels(old) == labels(new)
    assert {new.find(each.id) for each in walk(old)} == {None}


def test_an_id_keeps_its_action_when_a_host_changes_the_hand_within_a_decision():
    state = table("R2 R3 G1 | Y4", draws="R1")
    first, second, draw = uno.view_for(state, 0).menu().items
    state = after(state, uno.ForceDraw(0, 1), uno.MoveCard("R3", 0, 1))
    menu = uno.view_for(state, 0).menu()
    assert (menu.find(first.id), menu.find(second.id), menu.find(draw.id)) == (first, None, draw)


def test_an_id_does_not_start_to_call_uno_when_a_host_takes_a_card():
    state = table("R2 G1 G2 | Y4")
    play = uno.view_for(state, 0).menu().items[0]
    assert uno.view_for(after(state, uno.MoveCard("G1", 0, 1)), 0).menu().find(play.id) is None


def test_the_button_for_a_small_penalty_does_not_take_a_larger_one():
    state = after(table("R+2 G1 G2 | Y+2 Y4", stacking="any"), uno.Play(0, "R+2"))
    old = uno.view_for(state, 1).menu().items[-1]
    menu = uno.view_for(after(state, uno.SetPenalty(1, 9)), 1).menu()
    assert (old.label, menu.items[-1].label, menu.find(old.id)) == ("draw 2", "draw 9", None)


def test_a_late_call_keeps_its_id_into_the_next_decision_for_as_long_as_it_is_legal():
    state = after(table("R1 G2 | Y4 Y5 | B1 B2"), uno.Play(0, "R1"))
    [call] = uno.view_for(state, 0).menu().items
    moved_on = after(state, uno.SetTurn(2))
    assert moved_on.decision_id != state.decision_id
    assert uno.view_for(moved_on, 0).menu().find(call.id).action == uno.CallUno(0)
    assert uno.view_for(after(moved_on, uno.Catch(1, 0)), 0).menu().find(call.id) is None


def test_the_id_of_one_players_item_finds_nothing_for_another():
    state = after(table("R1 G2 | Y4 Y5 | B1 B2"), uno.Play(0, "R1"))
    ids = [
        key for seat in (0, 1, 2, None) for key in actions_by_id(uno.view_for(state, seat).menu())
    ]
    assert len(ids) == len(set(ids)) == 8


def test_a_menu_is_an_immutable_value():
    menu = menu_at("W R1 R2 | Y4")
    assert len({menu, menu_at("W R1 R2 | Y4"), menu_at("W R1 R3 | Y4")}) == 2
    assert repr(menu.items[0]) == "<Menu 'play red 1': Play(0, 'red 1')>"
    with pytest.raises(AttributeError):
        menu.label = ""


def deep_menu(kinds):
    specs = [uno.CardSpec(f"red sign{number}", copies=1, points=1) for number in range(kinds)]
    hands = [[spec.card for spec in specs], ["Y4"]]
    state = uno.from_position(hands=hands, discard_pile=["R5"], rules=with_cards(*specs))
    return uno.view_for(state, 0).menu(max_items=2)


def test_a_menu_of_hundreds_of_pages_can_be_saved_pickled_and_copied():
    menu = deep_menu(800)
    assert uno.loads(uno.dumps(menu), uno.Menu) == menu
    assert pickle.loads(pickle.dumps(menu)) == menu == copy.deepcopy(menu)


@pytest.mark.parametrize("kinds", [1, 11, 12, 13, 14, 25])
def test_a_menu_of_any_depth_is_written_as_its_schema_says(kinds):
    menu = deep_menu(kinds)
    jsonschema.Draft202012Validator(uno.json_schema(uno.Menu)).validate(uno.to_dict(menu))
    assert uno.loads(uno.dumps(menu), uno.Menu) == menu


def test_the_json_of_a_menu_has_the_names_of_its_fields():
    leaf = menu_at("R1 G1 G2 | Y4").items[0]
    assert uno.to_dict(leaf) == {
        "type": "menu",
        "prompt": None,
        "items": [],
        "label": "play red 1",
        "card": "red 1",
        "action": {"type": "play", "player": 0, "card": "red 1"},
        "id": leaf.id,
    }


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": "a b"}, "letters and digits"),
        ({"label": "x" * 81}, "up to 80 characters"),
        ({"continued": []}, "leads nowhere"),
        ({"items": []}, "no item leads to"),
    ],
)
def test_a_damaged_menu_is_refused_with_the_cause(change, message):
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(uno.to_dict(deep_menu(14)) | change, uno.Menu)
