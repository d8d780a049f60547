"""The shapes of values, derived from their annotations."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import ParseError
from uno_rules._base.limits import MAX_CARDS, MAX_NAME_LENGTH, MAX_NUMBER
from uno_rules._base.wording import as_identifier, as_words
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.colors import Color, as_color
from uno_rules._json.codec import (
    Codec,
    Many,
    Nullable,
    OneOf,
    Reading,
    Scalar,
    Struct,
    Tagged,
    WordOr,
)
from uno_rules._messages.names import player_name
from uno_rules._messages.values import Direction, Signed, Words


def number(low: int, high: int) -> Scalar:
    return Scalar(
        {"type": "integer", "minimum": low, "maximum": high},
        lambda data: checks.whole_number(data, "it", low, high, ParseError),
    )


class _Colors(OneOf):
    def read(self, data: Any, how: Reading) -> Any:
        return as_color(data)


TEXT = Scalar({"type": "string"}, lambda data: checks.instance(data, str, "it", ParseError))
_SIMPLE: dict[object, Codec] = {
    int: number(0, MAX_NUMBER),
    bool: Scalar({"type": "boolean"}, lambda data: checks.flag(data, "it", ParseError)),
    str: Scalar({"type": "string", "minLength": 1, "maxLength": MAX_NAME_LENGTH}, player_name),
    Words: TEXT,
    Signed: number(-MAX_NUMBER, MAX_NUMBER),
    Direction: OneOf((1, -1)),
    Card: Scalar(
        {"type": "string", "description": "A card, such as 'red 5' or 'wild'."}, as_card, str
    ),
    Color: _Colors(tuple(Color), "Color"),
}


@cache
def shape(hint: Any) -> Codec:
    """The codec for a type annotation."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    if origin in (Union, UnionType):
        inner = shape(arguments[0])
        if get_origin(arguments[1]) is Literal:
            inner = WordOr(OneOf(get_args(arguments[1])), inner)
        return Nullable(inner) if NoneType in arguments else inner
    if origin is tuple and arguments[-1] is ...:
        return Many(shape(arguments[0]), MAX_CARDS)
    if origin is tuple:  # Our fixed tuples are all pairs of one type.
        return Many(shape(arguments[0]), len(arguments), len(arguments))
    if issubclass(hint, StrEnum):
        return OneOf(tuple(hint), hint.__name__)
    return struct_of(hint)


def tagged(name: str, kinds: Iterable[type], own: Mapping[object, Codec] = {}) -> Tagged:
    return Tagged(name, {kind: struct_of(kind, {"type": tag_of(kind)}, own) for kind in kinds})


def tag_of(kind: type) -> str:
    return as_identifier(as_words(kind.__name__))


def struct_of(
    kind: Any, header: Mapping[str, str | int] = {}, own: Mapping[object, Codec] = {}
) -> Struct:
    """`own` has the codecs for the annotations that `shape` does not know."""
    hints = get_type_hints(kind, include_extras=True)
    fields = sorted(attrs.fields(kind), key=lambda field: field.kw_only)
    return Struct(
        name=kind.__name__,
        fields={
            field.name: own.get(hints[field.name]) or shape(hints[field.name]) for field in fields
        },
        build=kind,
        header=header,
        defaults={
            field.name: field.default for field in fields if field.default is not attrs.NOTHING
        },
    )
