import json
import tomllib

import pytest
import yaml

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.support.tables import with_cards
from tests.support.typists import full_width
from uno_rules.effects import DrawCards, Skip, SwapHands

PARSERS = {"toml": tomllib.loads, "json": json.loads, "yaml": yaml.safe_load}
EIGHT = uno.CardSpec("wild draw eight", copies=2, points=80, effects=[DrawCards(8)])
HOUSE = with_cards(EIGHT, rules=uno.PARTY, stacking="rising", deflect=True, target_score=200)


@pytest.mark.parametrize("kind", PARSERS)
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"\n": "\r\n"},
        {"2,": '"2",', " 2\n": ' "2"\n', "80": '" 80"', "200": '"200"', "true": '"Yes"'},
        {"2,": "2.0,", " 2\n": " 2.0\n", "80": "80.0", "200": "200.0", " 8 ": " 8.0 "},
        {"base": "Base", "classic": "Classic", "copies": "COPIES", "type": "Type", "deck": "Deck"},
        {"draw_cards": "Draw cards", "target_score": "target-score"},
        {"draw_cards": "DrawCards", "wild draw eight": " Wild Draw-Eight"},
        {word: full_width(word) for word in ("party", "rising", "classic", "wild draw eight")},
    ],
    ids=lambda changes: ascii(next(iter(changes.values()), "as is")),
)
def test_the_example_file_reads_the_same_however_it_is_typed(kind, changes):
    text = (EXAMPLES / f"house.{kind}").read_text("utf-8")
    for old, new in changes.items():
        text = text.replace(old, new)
    assert uno.from_dict(PARSERS[kind](text), uno.Rules) == HOUSE


def test_an_effect_may_be_typed_as_loosely_as_an_option():
    effects = [{"Type": "Skip"}, {"type": "swap hands", "Optional": "yes"}]
    card = {"card": "red zap", "copies": "1", "points": 5.0, "effects": effects}
    rules = uno.from_dict({"deck": {"base": "classic", "cards": [card]}}, uno.Rules)
    assert rules.deck.spec("red zap").effects == (Skip(), SwapHands(optional=True))


@pytest.mark.parametrize("copies", [2.5, "two", True, None])
def test_a_value_that_is_not_a_whole_number_is_refused_inside_the_deck_too(copies):
    card = {"card": "red zap", "copies": copies, "points": 5}
    with pytest.raises(uno.ParseError, match=r"deck.cards\[0\].copies: .*whole number"):
        uno.from_dict({"deck": {"base": "classic", "cards": [card]}}, uno.Rules)


@pytest.mark.parametrize("kind", ["toml", "yaml"])
@pytest.mark.parametrize("text", ["", "# Nothing yet.\n"])
def test_an_empty_file_is_the_classic_game(kind, text):
    assert uno.from_dict(PARSERS[kind](text), uno.Rules) == uno.CLASSIC


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["", " \r\n", "\ufeff", "\ufeff\n"])
def test_blank_json_is_the_classic_game_and_nothing_else(text, encoding):
    data = text.encode(encoding) if encoding else text
    assert uno.loads(data, uno.Rules) == uno.CLASSIC
    with pytest.raises(uno.ParseError, match="not valid JSON"):
        uno.loads(data, uno.State)


@pytest.mark.parametrize("name", ["target_score", "knockout_points"])
@pytest.mark.parametrize(
    ("kind", "form"), [("toml", "{} = {}"), ("yaml", "{}: {}"), ("json", '{{"{}": {}}}')]
)
def test_a_small_score_with_a_decimal_point_is_refused_because_it_may_mean_thousands(
    kind, form, name
):
    def read(number, **more):
        rules = uno.from_dict(PARSERS[kind](form.format(name, number)) | more, uno.Rules)
        return getattr(rules, name)

    for few in (1, 10):
        with pytest.raises(uno.RulesError, match=f"{name} .* write {few}000 or {few}$") as caught:
            read(f"{few}.000")
        assert caught.value.options == (name,)
    assert [read(number) for number in ("1", "11.0", "500.0")] == [1, 11, 500]


def test_a_few_rounds_to_win_may_have_a_decimal_point():
    rules = uno.from_dict({"scoring": "rounds won", "target_score": 3.0}, uno.Rules)
    assert rules.target_score == 3


def test_a_whole_number_may_have_a_decimal_point_in_any_document():
    state = uno.new_game(2, rules=HOUSE, seed=1)
    for value in (state, uno.view_for(state, 0), HOUSE):
        assert uno.from_dict(json.loads(uno.dumps(value), parse_int=float), type(value)) == value
    assert uno.loads('{"type": "catch", "player": 1.0, "target": 0.0}', uno.Action) == uno.Catch(
        1, 0
    )
