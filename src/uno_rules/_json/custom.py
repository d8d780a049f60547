"""The shape of an effect: one of the package's by its `type`, and any other by its class's name."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from uno_rules._base import checks
from uno_rules._base.errors import ParseError, UnoError
from uno_rules._base.limits import MAX_CARDS
from uno_rules._base.wording import brief
from uno_rules._cards.effects import EFFECT_TYPES
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.fields import field_kinds, restored, saved_fields
from uno_rules._custom.ready_effects import READY_MADE
from uno_rules._json.codec import Codec, Reading, Scalar, Schema, Struct, tag_in
from uno_rules._json.values import TEXT, tag_of, tagged

_KNOWN = tagged("Effect", (*EFFECT_TYPES, *READY_MADE))
_CUSTOM = Struct(
    name="CustomEffect",
    header={"type": "custom"},
    fields={
        "name": TEXT,
        "fields": Scalar({"type": "object"}, Reading({}).keys),
    },
    part=lambda effect, key: type(effect).__name__ if key == "name" else saved_fields(effect),
    build=lambda name, fields: (name, fields),
    defaults={"fields": {}},
)


class _Effects(Codec):
    """A document only names a class. It is looked up among those given, and never imported."""

    def write(self, value: Any) -> Any:
        return (_KNOWN if type(value) in _KNOWN.kinds else _CUSTOM).write(value)

    def read(self, data: Any, how: Reading) -> Any:
        data = how.keys(data)
        tag = tag_in(data, how)
        if tag == "custom":
            name, fields = _CUSTOM.read(data, how)
            if name not in how.effects:
                raise ParseError(
                    f"the effect {brief(name)} was saved as one of your own: "
                    f"pass its class, as in loads(..., effects=[{name if name.isidentifier() else '...'}])"
                )
            return _made(how.effects[name], fields, how)
        for kind in READY_MADE:
            if tag == tag_of(kind):
                return _made(
                    how.effects.get(kind.__name__, kind),
                    {key: data[key] for key in data if key != "type"},
                    how,
                )
        return _KNOWN.read(data, how)

    def schema(self, definitions: Schema) -> Schema:
        return {"oneOf": [_KNOWN.schema(definitions), _CUSTOM.schema(definitions)]}


EFFECT = _Effects()


def _made(kind: type, fields: Mapping[str, object], how: Reading) -> object:
    kinds = field_kinds(kind)
    spelt = {how.word(field): field for field in kinds}
    given = fields if all(key in kinds for key in fields) else how.keys(fields)
    values = {key if key in kinds else spelt.get(key, key): value for key, value in given.items()}
    for field, value in values.items():
        if kinds.get(field, set()) & {int, bool} and not kinds[field] & {str, float, Any}:
            values[field] = how.scalar(value)
    return restored(kind, values)


def reading_with(effects: Iterable[type[CustomEffect]]) -> Reading:
    given: dict[str, type] = {}
    kinds = tuple(effects) if isinstance(effects, Set) else effects
    for kind in checks.ordered(kinds, "effects", MAX_CARDS, UnoError):
        if not isinstance(kind, type) or not issubclass(kind, CustomEffect):
            raise UnoError(f"effects must list subclasses of CustomEffect, not {brief(kind)}")
        if given.setdefault(kind.__name__, kind) is not kind:
            raise UnoError(f"effects has two classes called {kind.__name__}: keep one")
    return Reading(given)
