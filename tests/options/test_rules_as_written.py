import json
import tomllib

import attrs
import pytest
import yaml

import uno_rules as uno
from tests.support import chance
from tests.support.tables import with_cards
from uno_rules import CardSpec
from uno_rules import effects as fx


def test_a_choice_is_accepted_in_any_case_with_spaces_or_hyphens():
    for text in ("until_playable", "Until Playable", "UNTIL-PLAYABLE", uno.Drawing.UNTIL_PLAYABLE):
        assert uno.Rules(drawing=text).drawing is uno.Drawing.UNTIL_PLAYABLE


@pytest.mark.parametrize("off", [False, "off", "None"])
def test_false_off_and_none_all_mean_off(off):
    rules = uno.NO_MERCY.replace(stacking=off, seven_zero=off, hand_limit=off, target_score=off)
    assert (rules.stacking, rules.seven_zero, rules.hand_limit, rules.target_score) == (
        "off",
        False,
        None,
        None,
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stackng": "same"}, "did you mean 'stacking'"),
        ({"self": 1}, "no setting 'self'"),
        ({"stacking": "rsing"}, "did you mean 'rising'"),
        ({"stacking": True}, "choose 'off', 'same', 'rising', 'any', "),
        ({"drawing": False}, "'one' or 'until_playable'"),
        ({"deck": "flop"}, "did you mean 'flip'"),
        ({"jump_in": 1}, "True or False"),
        ({"action_cards": None}, "True or False"),
        ({"hand_size": 0}, "hand_size must be a whole number from 1"),
        ({"hand_size": True}, "whole number"),
        ({"hand_size": None}, "whole number"),
        ({"target_score": 10**5000}, "a huge number"),
        ({"knockout_points": 0}, "from 1"),
        ({"hand_limit": 7}, r"hand_limit .* higher than hand_size \(try hand_limit=8"),
        ({"play_on": True}, "target_score=None"),
        (
            {"play_on": True, "partners": True, "target_score": None},
            "does not combine with partners",
        ),
        ({"partners": True, "scoring": "elimination"}, "winner_collects"),
        ({"partners": True, "hand_size": 27}, "try hand_size=26"),
    ],
)
def test_a_mistake_in_the_rules_names_the_cause_and_the_remedy(options, message):
    for make in (uno.Rules, uno.CLASSIC.replace):
        with pytest.raises(uno.RulesError, match=message):
            make(**options)


def test_repr_shows_only_what_differs_from_the_classic_game():
    assert repr(uno.CLASSIC) == "Rules()"
    assert repr(uno.PARTY) == "Rules(stacking='same', seven_zero=True, jump_in=True)"
    assert repr(with_cards(uno.WILD_SHUFFLE_HANDS)) == "Rules(deck=<Deck of 109 cards>)"


def test_the_listing_of_options_is_complete_and_true():
    names = [option.name for option in uno.OPTIONS]
    assert (
        [*names, "mods"]
        == list(attrs.fields_dict(uno.Rules))
        == list(uno.RuleOptions.__annotations__)
    )
    assert {option.name: option.default for option in uno.OPTIONS} == uno.to_dict(uno.CLASSIC)
    for option in uno.OPTIONS:
        assert option.help.endswith(".")
        assert all(
            f"'{choice}'" in str(uno.RuleOptions.__annotations__[option.name])
            for choice in option.choices
            if isinstance(choice, str)
        )


def test_every_option_changes_the_description():
    base = uno.Rules(target_score=None, hand_size=1, hand_limit=30)
    for name, values in chance.VALUES.items():
        needs = {"scoring": {"target_score": 100}, "open_hands": {"partners": True}}
        start = base.replace(**needs.get(name, {}))
        assert len({start.replace(**{name: value}).describe() for value in values}) == len(
            values
        ), name


def test_the_description_explains_custom_cards():
    rules = with_cards(CardSpec("wild draw eight", copies=2, points=80, effects=[fx.DrawCards(8)]))
    assert (
        "The wild draw eight: 2 in the deck, 80 points, makes the next player draw 8."
        in rules.describe()
    )


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (
            tomllib.loads,
            'preset = "Party"\r\njump-in = false\r\nhand_size = 5\r\ntarget_score = "none"\r\n',
        ),
        (yaml.safe_load, "\ufeffPreset: party\nJump in: off\nhand_size: '5'\ntarget_score:\n"),
        (yaml.safe_load, "stacking: Same\nseven-zero: yes\nhand size: 5.0\ntarget_score: off"),
        (
            json.loads,
            '{"stacking": "same", "seven_zero": "TRUE", "hand_size": 5, "target_score": null}',
        ),
    ],
)
def test_a_file_of_house_rules_loads_as_people_type_it(parse, text):
    expected = uno.Rules(stacking="same", seven_zero=True, hand_size=5, target_score=None)
    assert uno.from_dict(parse(text), uno.Rules) == expected


def test_a_file_may_add_cards_to_a_boxed_deck():
    card = {
        "card": "wild draw eight",
        "copies": 2,
        "points": 80,
        "effects": [{"type": "draw_cards", "n": 8}],
    }
    rules = uno.from_dict(
        {"deck": {"base": "classic", "cards": [card]}, "target_score": "1,000"}, uno.Rules
    )
    assert (len(rules.cards), rules.target_score) == (110, 1000)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"preset": "kid"}, "did you mean 'kids'"),
        ({"jump_in": True, "jump-in": False}, "set twice"),
        ({5: True}, "no setting '5'"),
        ({"hand_size": 5.5}, "whole number"),
        (
            {"deck": {"cards": [{"card": "red zap"}]}},
            r"Rules.deck.cards\[0\]: the key 'copies' is missing",
        ),
        (
            {"deck": {"base": "flip", "cards": [], "pairs": [["R1", "R2"]]}},
            "drop 'pairs' or 'base'",
        ),
        (["stacking"], "expected an object"),
    ],
)
def test_a_mistake_in_a_file_says_where(data, message):
    with pytest.raises(uno.UnoError, match=message):
        uno.from_dict(data, uno.Rules)


def test_the_description_names_cards_that_were_taken_out():
    rules = with_cards(uno.CLASSIC.deck.spec("W+4").replace(copies=0))
    assert "There is no wild draw four." in rules.describe()


def test_only_a_card_in_play_has_points():
    for card in ("red skip", uno.Card.parse("red skip")):
        with pytest.raises(uno.UnoError):
            uno.KIDS.points(card)


def test_a_suggestion_is_made_only_when_something_is_close():
    for options in ({"stacking": "on"}, {"7-0": True}):
        with pytest.raises(uno.RulesError, match="(choose|use) ") as caught:
            uno.from_dict(options, uno.Rules)
        assert "did you mean" not in str(caught.value)


def test_an_empty_form_field_means_none_where_an_option_has_that():
    assert uno.from_dict({"target_score": ""}, uno.Rules).target_score is None


def test_the_description_explains_an_editions_special_cards():
    lines = uno.NO_MERCY.describe().splitlines()
    assert (
        "The wild reverse draw four card reverses the direction and makes the next player draw 4."
        in lines
    )
    assert not any(line.startswith("The skip card") for line in lines)
