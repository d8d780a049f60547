"""The fields of an effect or a mod as plain data, and back. A game takes only what survives the trip."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from math import isfinite
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_NUMBER
from uno_rules._base.wording import brief, listed, with_article
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.effects import Effect
from uno_rules._custom.base import Custom

_DEEPEST = 8
_SIMPLE = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    type(None): "None",
}


def saved_fields(custom: Custom) -> dict[str, object]:
    fields = (field for field in attrs.fields(type(custom)) if field.init)
    return {field.alias: _plain(getattr(custom, field.name), field.alias) for field in fields}


@lru_cache(maxsize=256)
def field_kinds(kind: type) -> dict[str, set[Any]]:
    """For each field, the types that its annotation mentions, if that can be read."""
    hints = {}
    with suppress(Exception):  # An annotation is the user's code, and may not evaluate.
        hints = get_type_hints(kind)
    fields = (field for field in attrs.fields(kind) if field.init)
    return {field.alias: set(_leaves(hints.get(field.name, Any))) for field in fields}


def restored(kind: type, data: Mapping[str, object]) -> Any:
    kinds = field_kinds(kind)
    if unknown := [brief(name) for name in data if name not in kinds]:
        raise RulesError(f"{kind.__name__} has no field {listed(unknown, 'or')}: remove it")
    values = {name: _restored(value, kinds[name], name) for name, value in data.items()}
    try:
        return kind(**values)
    except Exception as error:
        raise RulesError(f"{kind.__name__} cannot be made from {brief(data)}: {error}") from error


def check_can_be_saved(custom: Custom) -> None:
    kind, fields = type(custom), attrs.fields(type(custom))
    name = kind.__name__
    if "__attrs_attrs__" not in vars(kind) or kind.__hash__ is None:
        raise RulesError(f"{name} must be a frozen attrs class: put @attrs.frozen above it")
    if (fields and "__eq__" not in vars(kind)) or any(each.init and not each.eq for each in fields):
        raise RulesError(f"{name} must compare all its fields: drop eq=False")
    try:
        copy = restored(kind, saved_fields(custom))
        hash((identity_of(custom), identity_of(copy), bool(getattr(custom, "needs_target", False))))
    except Exception as error:
        raise RulesError(f"{name} could not be saved: {error}") from error
    for field in fields:
        given, loaded = getattr(custom, field.name), getattr(copy, field.name)
        if _typed(loaded) != _typed(given):
            raise RulesError(
                f"{name} would not load as an equal value, since {field.alias}={brief(given)} comes "
                f"back as {brief(loaded)}: give it that, or annotate it with just its class"
            )


def identity_of(custom: Effect | Custom) -> object:
    """Equal rules share their tables, so values that could act differently must differ here."""
    return type(custom), _typed(attrs.astuple(custom, recurse=False))


def _typed(value: object) -> object:
    """`Color.RED` equals "red", but users' code can tell them apart."""
    return tuple(map(_typed, value)) if isinstance(value, tuple) else (type(value), value)


def _plain(value: object, name: str, depth: int = 0) -> object:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Enum):
        return _plain(value.value, name, depth)
    if type(value) is tuple and depth < _DEEPEST:
        return [_plain(item, name, depth + 1) for item in value]
    if type(value) in _SIMPLE and (not isinstance(value, int | float) or _is_exact(value)):
        return value
    raise RulesError(
        f"{name} is {brief(value)}: use text, numbers, None, cards, enums or tuples of them"
    )


def _is_exact(number: float) -> bool:
    return isfinite(number) if isinstance(number, float) else abs(number) <= MAX_NUMBER


def _restored(data: object, kinds: set[Any], name: str, depth: int = 0) -> object:
    if isinstance(data, list | tuple) and depth < _DEEPEST and kinds & {tuple, Any}:
        return tuple(_restored(item, kinds, name, depth + 1) for item in data)
    _plain(data, name)
    if data is None or type(data) in kinds or (type(data) is int and float in kinds):
        return data
    for kind in kinds:
        with suppress(ValueError):
            if kind is Card or (isinstance(kind, type) and issubclass(kind, Enum)):
                return as_card(data) if kind is Card else kind(data)
    if Any in kinds:
        return data
    wanted = sorted(_SIMPLE.get(kind) or with_article(kind.__name__) for kind in kinds)
    raise RulesError(f"{name} cannot be {brief(data)}: give {listed(wanted, 'or')}")


def _leaves(hint: Any) -> Iterator[Any]:
    """`Any` stands for whatever says too little to check a value by."""
    if arguments := get_args(hint):
        if isinstance(get_origin(hint), type) and issubclass(get_origin(hint), Iterable):
            yield tuple
        for argument in arguments:
            yield from () if argument is ... else _leaves(argument)
    elif isinstance(hint, type) and (hint in _SIMPLE or issubclass(hint, Card | Enum)):
        yield hint
    else:
        yield type(hint) if isinstance(hint, Enum) else Any
