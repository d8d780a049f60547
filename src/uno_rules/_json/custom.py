"""The JSON of effects and mods. Ours are saved by their `type`, and a user's by its class's name."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from typing import Any

from uno_rules._base import checks
from uno_rules._base.errors import ParseError, RulesError, UnoError
from uno_rules._base.limits import MAX_CARDS
from uno_rules._base.wording import brief, listed
from uno_rules._cards.effects import EFFECT_TYPES
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.field_types import FieldType, field_types
from uno_rules._custom.fields import (
    check_annotations,
    exempt_from_annotations,
    restored,
    saved_fields,
)
from uno_rules._custom.mod import Mod, checked_mod
from uno_rules._json.codec import Codec, Reading, Scalar, Schema, Struct, tag_in
from uno_rules._json.values import TEXT, tag_of, tagged
from uno_rules._ready_made import effects, mods

_USERS_CLASS = """A user's own {}. To load it, pass its class to `loads` or `from_dict`.

Attributes:
    name: The name of its class.
    fields: The value of each of its fields. Cards are text, and tuples are lists.
"""


class MissingClassError(ParseError):
    """A class was not given. `missing_classes` replaces this error with one that names them all."""


class _Customs(Codec):
    """A document only names a class, which is looked up among the given ones and never imported."""

    def __init__(
        self,
        family: str,
        ready_made: Iterable[type],
        built_in: Iterable[type] = (),
        check: Callable[[Any], object] = lambda value: value,
    ) -> None:
        self.keyword, self.check = f"{family.lower()}s", check
        self.ready_made = {tag_of(kind): kind for kind in ready_made}
        self.known = tagged(family, (*built_in, *self.ready_made.values()))
        self.own = Struct(
            name=f"Custom{family}",
            header={"type": "custom"},
            fields={"name": TEXT, "fields": Scalar({"type": "object"}, Reading({}).keys)},
            part=lambda value, key: type(value).__name__ if key == "name" else saved_fields(value),
            build=lambda name, fields: (name, fields),
            defaults={"fields": {}},
            docs=(_USERS_CLASS.format(family.lower()),),
        )

    def write(self, value: Any) -> Any:
        return (self.known if type(value) in self.known.kinds else self.own).write(value)

    def read(self, data: Any, how: Reading) -> Any:
        data, given = how.keys(data), how.classes[self.keyword]
        tag = tag_in(data, how)
        if tag == "custom":
            name, fields = self.own.read(data, how)
            if name not in given:
                raise MissingClassError
            return self.check(_made(given[name], fields, how))
        if isinstance(tag, str) and (kind := self.ready_made.get(tag)):
            fields = {key: data[key] for key in data if key != "type"}
            _check_list_sizes(fields)
            return self.check(_made(kind, fields, how))
        return self.known.read(data, how)

    def schema(self, definitions: Schema) -> Schema:
        return {"oneOf": [self.known.schema(definitions), self.own.schema(definitions)]}


EFFECT = _Customs("Effect", effects.READY_MADE, EFFECT_TYPES)
MOD = _Customs("Mod", mods.READY_MADE, check=checked_mod)


def _check_list_sizes(fields: Mapping[str, object]) -> None:
    """A ready-made class takes only short, flat lists. Refuse others before converting them."""
    for key, value in fields.items():
        if isinstance(value, list | tuple) and (
            len(value) > MAX_CARDS or any(isinstance(item, list | tuple) for item in value)
        ):
            raise RulesError(
                f"{brief(key)} is over the limit: give at most {MAX_CARDS:,} items, and no lists "
                "inside the list"
            )


def _made(kind: type, fields: Mapping[str, object], how: Reading) -> object:
    types = field_types(kind)
    by_spelling = {how.word(name): name for name in types}
    values = {}
    for key, value in (fields if fields.keys() <= types.keys() else how.keys(fields)).items():
        name = key if key in types else by_spelling.get(key, key)
        values[name] = _as_meant(value, types[name], how) if name in types else value
    custom = restored(kind, values)
    if how.loose:
        check_annotations(custom, allow_blanks=not how.by_hand)
    else:
        exempt_from_annotations(custom)
    return custom


def _as_meant(data: object, expected: FieldType, how: Reading) -> object:
    """Read a field's value as leniently as an option's, unless the field takes it as it is."""
    if isinstance(data, list) and expected.items:
        if {str, float, list}.isdisjoint(map(type, data)):
            return data
        return [_as_meant(item, expected.items, how) for item in data]
    if not isinstance(data, str | float) or expected.allows(data, none_too=False):
        return data
    if not how.loose:
        is_checked = Any not in expected.classes_at_any_depth()
        return how.scalar(data) if is_checked and int in expected.classes else data
    choices = expected.choices()
    if data in choices and isinstance(data, str):
        return data
    if len(alike := [each for each in choices if how.word(each) == how.word(data)]) == 1:
        return alike[0]
    scalar = how.scalar(data)
    if float in expected.classes and isinstance(data, str):
        with suppress(ValueError):
            return float(data)
        if "," in data:  # "1,500" is 1.5 in much of the world.
            return data
    return scalar if scalar in choices or expected.allows(scalar, none_too=False) else data


def reading_with(effects: Iterable[type[CustomEffect]], mods: Iterable[type[Mod]]) -> Reading:
    return Reading(
        {"effects": _by_name(effects, "effects", CustomEffect), "mods": _by_name(mods, "mods", Mod)}
    )


def _by_name(classes: Iterable[type], keyword: str, base: type) -> dict[str, type]:
    given: dict[str, type] = {}
    kinds = tuple(classes) if isinstance(classes, Set) else classes
    for kind in checks.ordered(kinds, keyword, MAX_CARDS, UnoError):
        if not isinstance(kind, type) or not issubclass(kind, base):
            raise UnoError(f"{keyword} must list subclasses of {base.__name__}, not {brief(kind)}")
        if given.setdefault(kind.__name__, kind) is not kind:
            raise UnoError(f"{keyword} has two classes called {kind.__name__}: keep one")
    return given


def missing_classes(data: object, how: Reading) -> ParseError:
    """An error that names every class that the document needs but the caller did not give."""
    named = sorted(set(_classes_named(data)))
    needed = {keyword: [name for each, name in named if each == keyword] for keyword in how.classes}
    missing = [(keyword, name) for keyword, name in named if name not in how.classes[keyword]]
    what = listed(f"the {keyword[:-1]} {brief(name)}" for keyword, name in missing)
    arguments = ", ".join(
        f"{keyword}=[{', '.join(name if name.isidentifier() else '...' for name in names)}]"
        for keyword, names in needed.items()
        if names
    )
    cause = "was saved as one of your own: pass its class"
    if len(missing) > 1:
        cause = "were saved as your own: pass their classes"
    return ParseError(f"{what} {cause}, as in loads(..., {arguments})")


def _classes_named(data: object) -> Iterator[tuple[str, str]]:
    """The keyword and name of each user's class. One that is not under `effects` or `effect` is a mod."""
    how, queue, seen = Reading({}, loose=True), [("mods", data)], set()
    for keyword, part in queue:
        if id(part) in seen:
            continue
        seen.add(id(part))
        if isinstance(part, list | tuple):
            queue += ((keyword, item) for item in part if not isinstance(item, str | int | float))
        elif isinstance(part, Mapping):
            keys = {how.word(key): value for key, value in part.items()}
            if tag_in(keys, how) == "custom" and isinstance(keys.get("name"), str):
                yield keyword, keys["name"]
            queue += (
                ("effects" if key in ("effects", "effect") else "mods", keys[key]) for key in keys
            )
