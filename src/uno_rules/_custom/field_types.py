"""Reads the annotations of a custom effect or a mod, to learn what each of its fields may hold."""

import sys
import typing
from collections.abc import Iterable, Mapping
from enum import Enum
from functools import lru_cache
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, Final, Literal, NewType, TypeVar, Union, get_args, get_origin

import attrs

from uno_rules._base.limits import MAX_FIELD_NESTING
from uno_rules._base.wording import listed, with_article
from uno_rules._cards.cards import Card

JSON_TYPES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    NoneType: "None",
}
"""The classes that JSON stores as they are, and what an error message calls them."""


@attrs.define
class FieldType:
    """The values that an annotation allows.

    Attributes:
        classes: Any value of exactly one of these classes. `Any` stands for an annotation that
            says too little to check a value against.
        literals: The values that a `Literal` lists.
        items: What a tuple may contain, or `None` if no tuple is allowed.
        is_unchecked_in_saves: Release 1.2 did not understand this annotation, so a saved game may
            have any value in the field.
    """

    classes: list[Any] = attrs.Factory(list)
    literals: list[object] = attrs.Factory(list)
    items: "FieldType | None" = None
    is_unchecked_in_saves: bool = False

    def allows(self, value: object, *, none_too: bool) -> bool:
        kind = type(value)
        if Any in self.classes or self._allows_all(kind) or (none_too and value is None):
            return True
        if isinstance(value, tuple) and (items := self.items):
            return all(map(items._allows_all, set(map(type, value)))) or all(
                items.allows(item, none_too=none_too) for item in value
            )
        return any(type(literal) is kind and literal == value for literal in self.literals)

    def _allows_all(self, kind: type) -> bool:
        return kind in self.classes or (kind is int and float in self.classes)

    def choices(self) -> list[object]:
        """The values that are allowed by name, as JSON stores them."""
        members = [each for kind in self.classes if issubclass(kind, Enum) for each in kind]
        return [getattr(each, "value", each) for each in (*self.literals, *members)]

    def classes_at_any_depth(self) -> list[Any]:
        """The classes that a saved value, or an item of a saved tuple, may be restored to."""
        enums = [type(literal) for literal in self.literals if isinstance(literal, Enum)]
        inner = [tuple, *self.items.classes_at_any_depth()] if self.items else []
        return [*self.classes, *enums, *inner, *[Any] * self.is_unchecked_in_saves]

    def __str__(self) -> str:
        names = sorted(JSON_TYPES.get(kind) or _name_of(kind) for kind in self.classes)
        names += [repr(getattr(literal, "value", literal)) for literal in self.literals]
        names += [f"a list in which each item is {self.items}"] if self.items else []
        return listed(dict.fromkeys(names), "or")


def _name_of(kind: Any) -> str:
    return "anything" if kind is Any else with_article(kind.__name__)


@lru_cache(maxsize=256)
def field_types(kind: type) -> dict[str, FieldType]:
    """The type of each argument of an attrs class."""
    types = {}
    is_any_name_missing = False
    for field in (field for field in attrs.fields(kind) if field.init):
        reader = _Reader(_class_that_declares(field.name, kind))
        types[field.alias] = FieldType()
        try:
            reader.add(reader.evaluate(field.type or Any), types[field.alias], {}, 0)
        except Exception:  # An annotation is the user's code, and may raise anything.
            types[field.alias], is_any_name_missing = FieldType([Any]), True
        is_any_name_missing |= bool(reader.missing)
    for each in types.values():
        each.is_unchecked_in_saves |= is_any_name_missing
    return types


def _class_that_declares(name: str, kind: type) -> type:
    return next(
        base
        for base in kind.__mro__
        for field in vars(base).get("__attrs_attrs__", ())
        if field.name == name and not field.inherited
    )


class _Reader:
    """Reads one annotation of a class."""

    def __init__(self, owner: type) -> None:
        self.names = {**vars(owner), **getattr(sys.modules.get(owner.__module__), "__dict__", {})}
        self.missing: dict[str, object] = {}

    def evaluate(self, hint: object) -> object:
        """Resolve the quoted and postponed parts of an annotation."""
        holder = SimpleNamespace(__annotations__={"hint": hint})
        while True:
            try:
                return typing.get_type_hints(holder, self.names, self.missing)["hint"]
            except NameError as error:
                if error.name is None or error.name in self.missing:
                    raise
                self.missing[error.name] = _imported_for_type_checking(error.name)

    def add(self, hint: Any, to: FieldType, variables: Mapping[object, Any], depth: int) -> None:
        """Add the values that `hint` allows. `variables` are the arguments of a generic alias."""
        origin, arguments = get_origin(hint) or hint, get_args(hint)
        if isinstance(hint, TypeVar) and hint in variables:
            argument, outer_variables = variables[hint]
            self.add(argument, to, outer_variables, depth)
        elif isinstance(hint, NewType) or type(origin).__name__ == "TypeAliasType":
            to.is_unchecked_in_saves = True
            given = ((argument, variables) for argument in arguments)
            inner = dict(zip(getattr(origin, "__type_params__", ()), given, strict=False))
            self.add(self.evaluate(_meaning_of(origin)), to, inner, depth)
        elif origin is Literal:
            to.is_unchecked_in_saves = True
            to.literals += arguments
        elif origin in (Union, UnionType, Final, Annotated) and arguments:
            for argument in arguments[:1] if origin is Annotated else arguments:
                self.add(argument, to, variables, depth)
        elif origin in JSON_TYPES or (isinstance(origin, type) and issubclass(origin, Card | Enum)):
            to.classes.append(origin)
        elif _is_collection(origin) and depth < MAX_FIELD_NESTING:
            if issubclass(str, origin) and arguments in ((), (str,)):  # Text is a `Sequence[str]`.
                to.classes.append(str)
            to.items = to.items or FieldType()
            for argument in (each for each in arguments or [Any] if each is not ...):
                self.add(argument, to.items, variables, depth + 1)
        else:
            to.classes.append(Any)


def _is_collection(kind: object) -> bool:
    is_iterable = isinstance(kind, type) and issubclass(kind, Iterable)
    return is_iterable and not issubclass(kind, Mapping | str | bytes)  # type: ignore[arg-type]


def _meaning_of(alias: Any) -> object:
    """The type behind a `NewType` or a `type` statement."""
    if isinstance(alias, NewType):
        return alias.__supertype__
    if sys.version_info >= (3, 14) and hasattr(alias, "evaluate_value"):
        from annotationlib import Format, call_evaluate_function

        return call_evaluate_function(alias.evaluate_value, Format.FORWARDREF, owner=alias)
    return alias.__value__


def _imported_for_type_checking(name: str) -> object:
    """What a name that is missing at run time stands for, if it is ours or from `typing`."""
    package = sys.modules["uno_rules"]
    if name in ("uno", "uno_rules"):
        return package
    return getattr(package, name, None) or getattr(typing, name, Any)
