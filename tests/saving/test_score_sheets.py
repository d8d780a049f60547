"""A score sheet's JSON, and what it refuses."""

import json
import pickle

import jsonschema
import pytest

import uno_rules as uno
from tests.support.tables import with_cards

NAMES = ["Ada", "Bo", "Cy"]
SHEET = uno.ScoreSheet(NAMES)
BO_IS_OUT = uno.ScoreSheet(NAMES, rules=uno.Rules(scoring="elimination")).after_round(
    "Ada", {"Bo": 500, "Cy": 1}
)
FINISHED = SHEET.after_round("Ada", {"Bo": 500, "Cy": 1})
RAIN = uno.CardSpec("wild rain", copies=1, points=33, effects=[uno.effects.OthersDraw(1)])
SHEETS = {
    "blank": SHEET,
    "finished": FINISHED,
    "eliminated": BO_IS_OUT.after_round("Cy", {"Ada": 3}),
    "part-way": uno.ScoreSheet(
        4, rules=uno.Rules(partners=True, scoring="rounds_won", target_score=3), scores=[1, 2, 1, 2]
    ).after_round(0),
    "own cards": uno.ScoreSheet(2, rules=with_cards(RAIN, rounds=2)).after_round(
        0, {1: ["wild rain"]}
    ),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_loads_back_as_it_was_saved(name):
    sheet = SHEETS[name]
    loaded = uno.loads(uno.dumps(sheet), uno.ScoreSheet)
    assert loaded == sheet == pickle.loads(pickle.dumps(sheet))
    assert hash(loaded) == hash(sheet)


def test_a_loaded_sheet_goes_on_where_it_stopped():
    sheet = uno.loads(uno.dumps(SHEETS["own cards"]), uno.ScoreSheet).after_round(1, {0: 5})
    assert (sheet.points, sheet.winners) == (((33, 0), (0, 5)), (0,))


def test_the_schema_fits_saved_sheets_and_no_broken_one():
    schema = uno.json_schema(uno.ScoreSheet)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for sheet in SHEETS.values():
        validator.validate(json.loads(uno.dumps(sheet)))
    assert not validator.is_valid(uno.to_dict(SHEET) | {"rounds": [{"winner": "Ada"}]})


@pytest.mark.parametrize(
    ("sheet", "changes", "message"),
    [
        (SHEET, {"format": 2}, "format"),
        (SHEET, {"names": ["Ada", "Ada", "Cy"]}, "two players are called 'Ada'"),
        (SHEET, {"start": [0, 0]}, "one for each"),
        (SHEET, {"start": [500, 0, 0]}, "short of the target"),
        (SHEET, {"rounds": [{"winner": 3, "values": [0, 1, 2]}]}, "3 is not playing"),
        (SHEET, {"rounds": [{"winner": 0, "values": [0, 1]}]}, "one for each seat"),
        (SHEET, {"rounds": [{"winner": 0, "values": [0, -1, 2]}]}, "values"),
        (SHEET, {"rounds": [{"winner": 0, "values": [0, 500, 0]}] * 2}, "the game is over"),
        (BO_IS_OUT, {"rounds": [{"winner": 0, "values": [0, 500, 1]}] * 2}, "eliminated"),
    ],
)
def test_a_sheet_that_no_game_could_fill_in_is_refused(sheet, changes, message):
    with pytest.raises(uno.ParseError, match=message):
        uno.from_dict(uno.to_dict(sheet) | changes, uno.ScoreSheet)


def test_a_sheet_and_a_state_are_not_taken_for_each_other():
    with pytest.raises(uno.ParseError, match="score_sheet"):
        uno.loads(uno.dumps(SHEET), uno.State)
    with pytest.raises(uno.ParseError, match="state"):
        uno.loads(uno.dumps(uno.new_game(2, seed=1)), uno.ScoreSheet)


@pytest.mark.parametrize(
    ("sheet", "winner", "hands", "message"),
    [
        (SHEET, "Ada", {"Bo": 1}, "'Cy' is missing: give their cards or points"),
        (SHEET, "Di", {"Bo": 1, "Cy": 1}, "'Di' is not playing: use Ada, Bo or Cy"),
        (SHEET, "Ada", {"Bo": 1, "Cy": 1, "Di": 1}, "'Di' is not playing"),
        (SHEET, 3, {0: 1, 1: 1, 2: 1}, "3 is not playing"),
        (SHEET, "Ada", {"Bo": 1, 1: 1, "Cy": 1}, "'Bo' twice: keep one"),
        (SHEET, "Ada", {"Bo": ["wild"] * 5, "Cy": 1}, "has 4 of wild, .* have 5: count again"),
        (SHEET, "Ada", {"Bo": ["red 0"], "Cy": ["R0"]}, "has 1 of red 0, .* have 2"),
        (SHEET, "Ada", {"Bo": ["rde 5"], "Cy": 1}, "did you mean 'red 5'"),
        (SHEET, "Ada", {"Bo": "red 5", "Cy": 1}, "hand of 'Bo'.* must be a list"),
        (SHEET, "Ada", {"Bo": -1, "Cy": 1}, "points of 'Bo' must be a whole number from 0"),
        (SHEET, "Ada", {"Bo": True, "Cy": 1}, "hand of 'Bo'"),
        (SHEET, "Ada", None, "hands"),
        (BO_IS_OUT, "Bo", {"Ada": 1, "Cy": 1}, "'Bo' has been eliminated"),
        (BO_IS_OUT, "Ada", {"Bo": 1, "Cy": 1}, "'Bo' has been eliminated: leave them out"),
        (FINISHED, "Ada", {"Bo": 1, "Cy": 1}, "the game is over: start a new"),
        (uno.ScoreSheet(3, rules=uno.KIDS), 0, {1: ["wild"], 2: 1}, "wild"),
        (uno.ScoreSheet(3, rules=uno.FLIP), 0, {1: ["red 5"], 2: ["pink 3"]}, "side"),
    ],
)
def test_a_round_that_cannot_have_been_played_is_refused(sheet, winner, hands, message):
    with pytest.raises(uno.UnoError, match=message):
        sheet.after_round(winner, hands)


def test_every_copy_of_a_card_can_be_held_in_round_after_round():
    hands = {"Bo": ["wild"] * 3, "Cy": ["wild"]}
    assert SHEET.after_round("Ada", hands).after_round("Ada", hands).scores == (400, 0, 0)


@pytest.mark.parametrize(
    ("players", "keywords", "message"),
    [
        (1, {}, "from 2 to 10 players"),
        (["Ada", "Ada"], {}, "two players are called 'Ada'"),
        (3, {"rules": uno.Rules(partners=True)}, "4, 6, 8 or 10"),
        (2, {"scores": [1, 2, 3]}, "give one for each"),
        (2, {"scores": [500, 0]}, "from 0 to 499"),
        (2, {"scores": [-1, 0]}, "from 0 to 499"),
    ],
)
def test_players_or_scores_that_do_not_fit_are_refused(players, keywords, message):
    with pytest.raises(uno.SetupError, match=message):
        uno.ScoreSheet(players, **keywords)


def test_a_full_sheet_takes_no_more_rounds(monkeypatch):
    monkeypatch.setattr("uno_rules._records.score_sheet.MAX_SHEET_ROUNDS", 1)
    full = SHEET.after_round("Ada", {"Bo": 1, "Cy": 1})
    with pytest.raises(uno.UnoError, match="sheet is full: start a new"):
        full.after_round("Ada", {"Bo": 1, "Cy": 1})
