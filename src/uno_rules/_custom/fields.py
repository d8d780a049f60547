"""Converts the fields of a custom effect or a mod to plain data and back, and checks them."""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from math import isfinite
from typing import Any
from weakref import WeakValueDictionary

import attrs

from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_FIELD_NESTING, MAX_NUMBER
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.effects import Effect
from uno_rules._custom.base import Custom
from uno_rules._custom.field_types import JSON_TYPES, field_types

_Values = tuple[object, ...]
_SMALL_TYPES = frozenset({*JSON_TYPES, Card})
_from_saved_games: WeakValueDictionary[int, Custom] = WeakValueDictionary()


def identity_of(custom: Effect | Custom) -> tuple[type, _Values, _Values]:
    """A key that is equal only for effects or mods that behave in the same way.

    `Color.RED` equals "red" and 1.0 equals 1, but a user's code can tell them apart. So the key
    has the types of the values too.
    """
    kind: Any = type(custom)
    values = tuple([getattr(custom, field.name) for field in kind.__attrs_attrs__])
    return kind, values, _types_of(values)


def _types_of(values: Any) -> _Values:
    types = tuple(map(type, values))
    if tuple not in types:
        return types
    return tuple([_types_of(value) if type(value) is tuple else type(value) for value in values])


def check_can_be_saved(custom: Custom) -> None:
    """Raise `RulesError` unless saving and loading give an equal effect or mod."""
    kind, values, types = identity_of(custom)
    # A mod may yield a copy of itself at every step. Tuples can be long, so they are not cached.
    check = _cached_check if _SMALL_TYPES.issuperset(map(type, values)) else _check_round_trip
    check(kind, values, types)


def _check_round_trip(kind: type, values: _Values, types: _Values) -> None:
    _check_class(kind)
    fields = list(zip(attrs.fields(kind), values, strict=True))
    try:
        saved = {field.alias: _plain(value, field.alias) for field, value in fields if field.init}
        copy = restored(kind, saved)
        _, loaded_values, loaded_types = identity_of(copy)
        hash((values, loaded_values, bool(getattr(copy, "needs_target", False))))
    except Exception as error:
        raise RulesError(f"{kind.__name__} could not be saved: {error}") from error
    if (loaded_values, loaded_types) == (values, types):
        return
    for (field, given), loaded in zip(fields, loaded_values, strict=True):
        if (loaded, _types_of([loaded])) != (given, _types_of([given])):
            raise RulesError(
                f"{kind.__name__} would not load as an equal value, because {field.alias}="
                f"{brief(given)} is loaded as {brief(loaded)}: give it that value, or annotate the "
                "field with only the class of its value"
            )


_cached_check = lru_cache(maxsize=1024)(_check_round_trip)


@lru_cache(maxsize=256)
def _check_class(kind: type) -> None:
    name, fields = kind.__name__, attrs.fields(kind)
    if "__attrs_attrs__" not in vars(kind) or kind.__hash__ is None:
        raise RulesError(f"{name} must be a frozen attrs class: put @attrs.frozen above it")
    if (fields and "__eq__" not in vars(kind)) or any(each.init and not each.eq for each in fields):
        raise RulesError(f"{name} must compare all its fields: remove eq=False")


def check_annotations(custom: Custom, *, allow_blanks: bool = True) -> None:
    """Raise `RulesError` if a field has a value that its annotation does not allow.

    Code may put `None` in any field. In a file that a person wrote, `None` is a value left blank,
    and `allow_blanks=False` refuses it unless it is in the annotation or is the field's default.
    """
    if id(custom) in _from_saved_games:
        return
    kind: Any = type(custom)
    for field in (field for field in attrs.fields(kind) if field.init):
        value, expected = getattr(custom, field.name), field_types(kind)[field.alias]
        if not expected.allows(value, none_too=allow_blanks or field.default is None):
            found = "left blank" if value is None else brief(value)
            raise RulesError(f"{kind.__name__}.{field.alias} cannot be {found}: give {expected}")


def exempt_from_annotations(custom: Custom) -> None:
    """A saved game must open with the values that it had, even if they break an annotation."""
    _from_saved_games[id(custom)] = custom


def saved_fields(custom: Custom) -> dict[str, object]:
    fields = (field for field in attrs.fields(type(custom)) if field.init)
    return {field.alias: _plain(getattr(custom, field.name), field.alias) for field in fields}


def restored(kind: type, data: Mapping[str, object]) -> Any:
    """The effect or mod whose `saved_fields` are `data`."""
    classes = _classes_by_field(kind)
    if unknown := [name for name in data if name not in classes]:
        raise RulesError(f"{kind.__name__} has no field {brief(unknown[0])}: remove it")
    values = {}
    for name, value in data.items():
        try:
            values[name] = _restored(value, classes[name], name)
        except _WrongTypeError as error:
            expected = field_types(kind)[name]
            raise RulesError(f"{name} cannot be {error}: give {expected}") from None
    try:
        return kind(**values)
    except Exception as error:
        raise RulesError(f"{kind.__name__} cannot be made from {brief(data)}: {error}") from error


class _WrongTypeError(Exception):
    """Its message is the value that fits none of a field's classes."""


@lru_cache(maxsize=256)
def _classes_by_field(kind: type) -> dict[str, list[Any]]:
    return {name: each.classes_at_any_depth() for name, each in field_types(kind).items()}


def _plain(value: Any, name: str, depth: int = 0) -> object:
    kind = type(value)
    if kind in JSON_TYPES and (kind not in (int, float) or _json_keeps(value)):
        return value
    if kind is Card:
        return str(value)
    if isinstance(value, Enum):
        return _plain(value.value, name, depth)
    if kind is tuple and depth < MAX_FIELD_NESTING:
        if _are_plain_integers(value):
            return list(value)
        return [_plain(item, name, depth + 1) for item in value]
    allowed = {float: "a finite number", int: f"a number from {-MAX_NUMBER:,} to {MAX_NUMBER:,}"}
    remedy = allowed.get(kind, "text, numbers, None, cards, enums or tuples of them")
    raise RulesError(f"{name} is {brief(value)}: use {remedy}")


def _json_keeps(number: float) -> bool:
    return isfinite(number) if isinstance(number, float) else abs(number) <= MAX_NUMBER


def _are_plain_integers(items: Any) -> bool:
    """A quick test for the most common kind of long tuple."""
    return set(map(type, items)) == {int} and max(map(abs, items)) <= MAX_NUMBER


def _restored(data: object, classes: list[Any], name: str, depth: int = 0) -> object:
    if isinstance(data, list | tuple):
        if depth >= MAX_FIELD_NESTING or not (tuple in classes or Any in classes):
            raise _WrongTypeError(brief(data))
        if int in classes and _are_plain_integers(data):
            return tuple(data)
        return tuple([_restored(item, classes, name, depth + 1) for item in data])
    _plain(data, name)
    if data is None or type(data) in classes or (type(data) is int and float in classes):
        return data
    for kind in classes:
        with suppress(ValueError):
            if kind is Card or issubclass(kind, Enum):
                return as_card(data) if kind is Card else kind(data)
    if Any not in classes:
        raise _WrongTypeError(brief(data))
    return data
