"""What the annotation of a field allows, in code, in a rules file and in a saved game."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Annotated, Final, Literal, NewType

import attrs
import pytest
import yaml

import uno_rules as uno
from uno_rules import Card, Color
from uno_rules.mods import Mod

Seat = NewType("Seat", int)
Trump = NewType("Trump", Card)
R5 = Card.parse("red 5")
NO_DEFAULT = attrs.NOTHING


def mod_with(annotation, default=NO_DEFAULT, base=Mod):
    field = attrs.field(type=annotation, default=default)
    return attrs.make_class("Mine", {"value": field}, bases=(base,), frozen=True)


def from_file(kind, text):
    data = yaml.safe_load(f"mods: [{{type: custom, name: Mine, fields: {{value: {text} }}}}]")
    return uno.from_dict(data, uno.Rules, mods=[kind]).mods[0].value


def reloaded(mod):
    state = uno.new_game(2, rules=uno.Rules(mods=[mod]), seed=1)
    return uno.loads(uno.dumps(state), uno.State, mods=[type(mod)]).mods[0]


@pytest.mark.parametrize("blank", ["", "null", "''"])
@pytest.mark.parametrize(
    "annotation", [float, int, bool, Card, Color, Seat, Literal["a"], tuple[int, ...]], ids=str
)
def test_a_field_left_blank_in_a_rules_file_is_refused_by_name(annotation, blank):
    with pytest.raises(uno.RulesError, match="value cannot be"):
        from_file(mod_with(annotation), blank)


def test_blank_text_and_a_blank_item_are_refused_too():
    with pytest.raises(uno.RulesError, match="Mine.value cannot be left blank: give text"):
        from_file(mod_with(str, "hello"), "")
    with pytest.raises(uno.RulesError, match="a list in which each item is a number"):
        from_file(mod_with(tuple[float, ...]), "[0.5, null]")


def test_a_blank_field_of_an_effect_or_a_ready_made_mod_is_refused():
    effect = {"type": "custom", "name": "Mine", "fields": {"value": None}}
    card = {"card": "red zap", "copies": 1, "points": 1, "effects": [effect]}
    kind = mod_with(float, base=uno.effects.CustomEffect)
    with pytest.raises(uno.RulesError, match="value cannot be left blank"):
        uno.from_dict({"deck": {"base": "classic", "cards": [card]}}, uno.Rules, effects=[kind])
    with pytest.raises(uno.RulesError, match="answerable cannot be left blank"):
        uno.from_dict({"mods": [{"type": "skip_answers_skip", "answerable": None}]}, uno.Rules)


def test_a_field_may_be_blank_if_none_is_in_its_annotation_or_is_its_default():
    assert from_file(mod_with(float | None, 0.5), "") is None
    assert from_file(mod_with(float, None), "") is None


def test_none_that_code_put_in_a_field_saves_and_loads():
    mod = mod_with(float)(None)
    rules = uno.Rules(mods=[mod])
    assert reloaded(mod) == mod
    assert uno.loads(uno.dumps(rules), uno.Rules, mods=[type(mod)]) == rules


@pytest.mark.parametrize(
    ("annotation", "text", "value"),
    [
        (float, "'0.25'", 0.25),
        (float, "2.0", 2.0),
        (float | None, "''", None),
        (Seat, "'2'", 2),
        (Color, "' Red'", Color.RED),
        (Literal["all at once", "slowly"], "All-at-once", "all at once"),
        (Literal["a", "A"], "A", "A"),
        (Literal[1, 2], "'2'", 2),
        (tuple[tuple[Color, int], ...], "[[Blue, '3']]", ((Color.BLUE, 3),)),
    ],
    ids=str,
)
def test_a_field_in_a_rules_file_may_be_typed_as_loosely_as_an_option(annotation, text, value):
    assert repr(from_file(mod_with(annotation), text)) == repr(value)


@pytest.mark.parametrize("text", [".nan", ".inf", "'inf'", "'1,500'", "yes", "'yes'", "[1]"])
def test_a_float_field_takes_only_a_plain_number(text):
    with pytest.raises(uno.RulesError, match="value"):
        from_file(mod_with(float), text)


CHECKED = [
    (Seat, 2, "two"),
    (Trump, R5, 5),
    (tuple[Trump, ...], (R5,), (5,)),
    (Literal["fast", "slow"], "slow", "medium"),
    (Literal[1, 2] | None, 2, 3),
    (Literal[Color.RED, Color.BLUE], Color.BLUE, Color.GREEN),
    (tuple[Literal["a"], ...], ("a", "a"), ("a", "b")),
    (tuple[int, ...], (1, 2), 1),
    (Annotated[int, "a note"], 1, "one"),
    (Sequence[str], "abc", 1),
    (Final[int], 1, "one"),
]


def assert_checked(kind, good, bad):
    assert repr(reloaded(kind(good)).value) == repr(good)
    with pytest.raises(uno.RulesError, match="value"):
        uno.Rules(mods=[kind(bad)])
    with pytest.raises(uno.RulesError, match="value"):
        from_file(kind, json.dumps(bad))


@pytest.mark.parametrize(("annotation", "good", "bad"), CHECKED, ids=str)
def test_a_field_is_restored_and_checked_by_its_annotation(annotation, good, bad):
    assert_checked(mod_with(annotation), good, bad)


def test_a_card_spec_checks_the_fields_of_its_effects():
    kind = mod_with(Literal["fast", "slow"], base=uno.effects.CustomEffect)
    with pytest.raises(uno.RulesError, match="cannot be 'medium': give 'fast' or 'slow'"):
        uno.CardSpec("red zap", copies=1, points=1, effects=[kind("medium")])


SOURCE = """
{future}
from typing import TYPE_CHECKING, Literal
import attrs
from uno_rules.mods import Mod

if TYPE_CHECKING:
    from collections.abc import Sequence
    from elsewhere import Unknown
    import uno_rules as uno
    from uno_rules import Action, Card

{aliases}

@attrs.frozen
class Base(Mod):
    value: {annotation}
    other: Unknown[int] = 0

@attrs.frozen
class Mine(Base):
    def forbids(self, action: Action, table: Unknown) -> bool:
        return self.is_bad(action)

    def is_bad(self, action: Action) -> bool:
        return False
"""
ALIASES = """
import uno_rules
type Count = int
type Speed = Literal["fast", "slow"]
type Cards = tuple[uno_rules.Card, ...]
type Many[T] = tuple[T, ...]
type Tree = int | tuple[Tree, ...]
type Lazy = tuple[Card, ...]
"""
NEEDS_3_12 = pytest.mark.skipif(sys.version_info < (3, 12), reason="needs the type statement")
NEEDS_3_14 = pytest.mark.skipif(sys.version_info < (3, 14), reason="needs lazy annotations")


@pytest.fixture(
    params=["from __future__ import annotations", pytest.param("", marks=NEEDS_3_14)],
    ids=["postponed", "lazy"],
)
def define(request, monkeypatch):
    def mod_in_a_module(annotation, aliases=""):
        module = ModuleType("a_users_module")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(
            SOURCE.format(future=request.param, aliases=aliases, annotation=annotation),
            vars(module),
        )
        return module.Mine

    return mod_in_a_module


@pytest.mark.parametrize(
    ("annotation", "good", "bad"),
    [
        ("int", 1, "one"),
        ("Card", R5, 5),
        ("Card | None", R5, 5),
        ("uno.Color | int", Color.RED, "mauve"),
        ("tuple[Card, ...]", (R5,), (5,)),
        ("Sequence[Card]", (R5,), 5),
    ],
    ids=str,
)
def test_an_annotation_may_use_names_imported_only_for_type_checking(define, annotation, good, bad):
    assert_checked(define(annotation), good, bad)


@NEEDS_3_12
@pytest.mark.parametrize(
    ("annotation", "good", "bad"),
    [
        ("Count", 1, "one"),
        ("Speed | None", "fast", "medium"),
        ("Cards", (R5,), (5,)),
        ("Many[Many[Card]]", ((R5,),), ((5,),)),
        ("Tree", (1, (2, (3,))), (1, ("two",))),
        pytest.param("Lazy", (R5,), (5,), marks=NEEDS_3_14),
    ],
    ids=str,
)
def test_a_type_alias_stands_for_its_value(define, annotation, good, bad):
    assert_checked(define(annotation, ALIASES), good, bad)


@attrs.frozen
class Careless(Mod):
    """The saves in `careless_saves.json` hold values that these annotations do not allow."""

    rate: float
    speed: Literal["fast", "slow"]
    seat: Seat
    level: Literal[0, 1] = 0

    def react(self, event, table):
        if isinstance(event, uno.CardsDrawn) and event.cause == "turn":
            yield attrs.evolve(self, level=self.level + 2)


@pytest.mark.parametrize("cls", [uno.State, uno.Record, uno.ScoreSheet])
def test_what_release_1_2_saved_opens_even_if_it_breaks_an_annotation(cls):
    saves = json.loads(Path(__file__).with_name("careless_saves.json").read_text("utf-8"))
    loaded = uno.from_dict(saves[cls.__name__], cls, mods=[Careless])
    assert uno.to_dict(loaded) == saves[cls.__name__]
    game = loaded.end if cls is uno.Record else loaded
    assert game.rules.replace(hand_size=3).mods == (Careless(None, "medium", "dealer"),)
    if cls is not uno.ScoreSheet:
        assert game.mods == (Careless(None, "medium", "dealer", level=2),)


def test_a_users_class_named_launcher_does_not_replace_the_ready_made_mod():
    mine = attrs.make_class("Launcher", {"shots": attrs.field(default=())}, (Mod,), frozen=True)
    state = uno.new_game(2, rules=uno.ATTACK, seed=1)
    assert uno.loads(uno.dumps(state), uno.State, mods=[mine]) == state
    assert type(reloaded(mine())) is mine
