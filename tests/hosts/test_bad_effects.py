"""Effects that fail when played, and fields that a save could not keep."""

import dataclasses
import enum
from collections.abc import Sequence
from itertools import repeat
from typing import Any, Literal

import attrs
import pytest

import uno_rules as uno
from tests.hosts.support import ZAP, Amnesty, effect_of, reloaded, zap_rules, zap_table
from tests.support.tables import after, cards, with_cards
from uno_rules import AdjustScore, Card, CardSpec, Color, ForceDraw
from uno_rules.effects import CustomEffect, StealCard

R1 = Card.parse("R1")


class Mood(enum.Enum):
    CALM = 1
    WILD = "wild"


class Level(enum.IntEnum):
    LOW = 1


def failure(resolve):
    with pytest.raises(uno.UnoError, match="the effect Mine of red zap") as caught:
        after(zap_table(effect_of(resolve)), ZAP)
    assert not isinstance(caught.value, uno.IllegalActionError)
    return caught.value


def holding(annotation, value, **options):
    members = {"__annotations__": {"value": annotation}, "resolve": lambda self, scene: ()}
    return attrs.frozen(type("Mine", (CustomEffect,), members), **options)(value)


def spec(effect):
    return CardSpec("red zap", copies=1, points=1, effects=[effect])


def test_an_effect_that_raises_is_named_and_the_error_is_chained_to_the_cause():
    assert isinstance(failure(lambda scene: 1 / 0).__cause__, ZeroDivisionError)


def test_an_effect_that_fails_half_way_changes_nothing_and_other_moves_are_still_open():
    def resolve(scene):
        yield ForceDraw(scene.pick(scene.others), 2)
        raise KeyError("oops")

    state = zap_table(Amnesty(), effect_of(resolve))
    saved = uno.dumps(state)
    with pytest.raises(uno.UnoError, match="Mine.*KeyError"):
        after(state, ZAP)
    assert uno.dumps(state) == saved
    assert after(state, uno.Play(0, "R1")).hand_sizes == (3, 3, 3)


def test_ctrl_c_in_an_effect_is_not_swallowed():
    def resolve(scene):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        after(zap_table(effect_of(resolve)), ZAP)


@pytest.mark.parametrize(
    "rubbish",
    [
        *(None, 3, "draw", ForceDraw, [ForceDraw(1, 1)], uno.Draw(1), uno.HostAction()),
        *(uno.Join("Di"), uno.Leave(1), uno.EndGame()),
    ],
    ids=repr,
)
def test_an_effect_yields_only_the_actions_that_it_may(rubbish):
    message = str(failure(lambda scene: [ForceDraw(1, 1), rubbish]))
    assert "ForceDraw, MoveCard, ShowHand, AskForCard, AdjustScore, AddMod" in message


@pytest.mark.parametrize("answer", [None, 3, ForceDraw(1, 1)], ids=repr)
def test_an_effect_that_returns_no_list_is_told_to_yield(answer):
    assert "yield" in str(failure(lambda scene: answer))


def test_a_set_of_actions_is_refused_since_its_order_would_not_replay():
    assert "list" in str(failure(lambda scene: {ForceDraw(1, 1), ForceDraw(2, 1)}))


def test_an_effect_that_never_stops_is_cut_off_after_a_thousand_actions():
    assert "1,000" in str(failure(lambda scene: repeat(AdjustScore(0, 0))))
    assert "1,000" in str(failure(lambda scene: repeat(AdjustScore(0, 0), 1_001)))
    state = zap_table(effect_of(lambda scene: repeat(AdjustScore(0, 1), 1_000)), target_score=None)
    assert after(state, ZAP).scores == (1_000, 0, 0)


@pytest.mark.parametrize("items", [[], (), "", {1, 2}, {1: 2}, 3, None], ids=repr)
def test_pick_needs_items_in_a_fixed_order(items):
    assert "pick from" in str(failure(lambda scene: [scene.pick(items)]))


def test_an_effect_with_no_resolve_is_told_to_have_one():
    @attrs.frozen
    class Idle(CustomEffect):
        pass

    with pytest.raises(uno.UnoError, match="Idle.*resolve"):
        after(zap_table(Idle()), ZAP)


@pytest.mark.parametrize(
    "describe", [lambda self: "x", lambda self, language: None, lambda self, language: 1 / 0]
)
def test_a_describe_that_fails_is_named(describe):
    with pytest.raises(uno.UnoError, match="Mine.describe"):
        zap_rules(effect_of(list, describe=describe)).explain("red zap")


@pytest.mark.parametrize(
    ("annotation", "value", "saved"),
    [
        (int, -3, -3),
        (int, 2**53 - 1, 2**53 - 1),
        (float, 0.5, 0.5),
        (bool, True, True),
        (str, "né", "né"),
        (str, "3", "3"),
        (str, "yes", "yes"),
        (str, "red 1", "red 1"),
        (int | str, "3", "3"),
        (int | None, None, None),
        (Literal["a", "b"], "b", "b"),
        (Card, R1, "red 1"),
        (Card | None, R1, "red 1"),
        (Color, Color.RED, "red"),
        (Card | Color, Color.RED, "red"),
        (Mood, Mood.CALM, 1),
        (Mood, Mood.WILD, "wild"),
        (Level, Level.LOW, 1),
        (tuple[Card, ...], cards("R1 W"), ["red 1", "wild"]),
        (tuple[tuple[Color, int], ...], ((Color.RED, 2),), [["red", 2]]),
        (Sequence[int], (1, 2), [1, 2]),
        (tuple, (), []),
        (Any, (1, "a", None), [1, "a", None]),
        ("NotImported", 3, 3),
        ("enum.NoSuchThing", 3, 3),
    ],
    ids=repr,
)
def test_a_field_may_hold_text_numbers_cards_enums_and_tuples_of_them(annotation, value, saved):
    effect = holding(annotation, value)
    rules = zap_rules(effect)
    written = uno.to_dict(rules)["deck"]["cards"][-1]["effects"]
    assert written == [{"type": "custom", "name": "Mine", "fields": {"value": saved}}]
    (loaded,) = reloaded(rules, type(effect)).deck.spec("red zap").effects
    assert repr(loaded.value) == repr(value)


@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (list[int], [1]),
        (dict[str, int], {"a": 1}),
        (frozenset[int], frozenset([1])),
        (tuple[list, ...], ([],)),
        (bytes, b"x"),
        (float, float("nan")),
        (float, float("inf")),
        (int, 2**53),
        (int, "3"),
        (Any, len),
        (Any, Amnesty()),
        (uno.Rules, uno.CLASSIC),
    ],
    ids=lambda part: repr(part)[:20],
)
def test_a_field_that_json_cannot_hold_is_refused_by_name(annotation, value):
    with pytest.raises(uno.RulesError, match="Mine.*value"):
        spec(holding(annotation, value))


@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (Any, R1),
        (Card | str, R1),
        (Any, Mood.WILD),
        (Any, Color.RED),
        ("NotImported", Color.RED),
        (tuple[str, ...], (Color.RED,)),
        (int, Level.LOW),
    ],
    ids=repr,
)
def test_a_card_or_enum_that_would_load_as_plain_data_is_refused(annotation, value):
    with pytest.raises(uno.RulesError, match="Mine"):
        spec(holding(annotation, value))


def test_an_effect_must_be_a_frozen_attrs_class():
    class Plain(Amnesty):
        pass

    @dataclasses.dataclass(frozen=True)
    class Data(Amnesty):
        n: int = 1

    for effect in (Plain(), Data()):
        with pytest.raises(uno.RulesError, match="put @attrs.frozen above it"):
            spec(effect)


def test_an_effect_whose_fields_are_not_compared_is_refused():
    @attrs.frozen
    class Mine(Amnesty):
        n: int = attrs.field(eq=False)

    for effect in (Mine(1), holding(int, 1, eq=False)):
        with pytest.raises(uno.RulesError, match="Mine"):
            spec(effect)


def test_an_effect_that_cannot_be_hashed_is_refused():
    @attrs.frozen
    class Counting(Amnesty):
        plays: list = attrs.field(init=False, factory=list)

    with pytest.raises(uno.RulesError, match="Counting"):
        spec(Counting())


def test_an_effect_that_would_change_each_time_it_is_loaded_is_refused():
    @attrs.frozen
    class Growing(Amnesty):
        n: int = attrs.field(converter=lambda n: n + 1)

    with pytest.raises(uno.RulesError, match="Growing"):
        spec(Growing(1))


def test_a_class_is_not_an_effect():
    with pytest.raises(uno.RulesError, match="StealCard"):
        spec(StealCard)


@pytest.mark.parametrize("first", [Amnesty(), StealCard()], ids=repr)
def test_a_deck_refuses_two_classes_of_one_name(first):
    name = type(first).__name__
    other = CardSpec("blue zap", copies=1, points=1, effects=[effect_of(list, name)])
    with pytest.raises(uno.RulesError, match=name):
        with_cards(spec(first), other)
