"""Codecs: each knows one JSON shape, and can write it, read it warily and give its schema."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import attrs

from uno_rules._base.errors import ParseError, UnoError
from uno_rules._base.wording import brief, listed, nearest

Schema = dict[str, Any]


class Codec(ABC):
    @abstractmethod
    def write(self, value: Any) -> Any: ...

    @abstractmethod
    def read(self, data: Any) -> Any: ...

    @abstractmethod
    def schema(self, definitions: Schema) -> Schema:
        """The schema of this shape. Named shapes add themselves to `definitions`."""


class Misread(Exception):  # noqa: N818 (it never reaches a user)
    """An error on its way out of a document, gathering the path to where it arose."""

    def __init__(self, error: UnoError) -> None:
        self.error = error
        self.path = ""


def read_part(codec: Codec, data: object, key: str | int) -> Any:
    try:
        return codec.read(data)
    except (UnoError, Misread) as error:
        misread = error if isinstance(error, Misread) else Misread(error)
        misread.path = (f"[{key}]" if isinstance(key, int) else f".{key}") + misread.path
        raise misread from None


@attrs.frozen
class Scalar(Codec):
    shape: Schema
    check: Callable[[Any], object]
    plain: Callable[[Any], object] = lambda value: value

    def write(self, value: Any) -> Any:
        return self.plain(value)

    def read(self, data: Any) -> Any:
        return self.check(data)

    def schema(self, definitions: Schema) -> Schema:
        return self.shape


@attrs.frozen
class OneOf(Codec):
    """One of a few fixed values. With a name, it is a definition in the schema."""

    values: tuple[str | int, ...]
    name: str | None = None

    def write(self, value: Any) -> Any:
        return str(value) if isinstance(value, str) else value

    def read(self, data: Any) -> Any:
        if isinstance(data, str | int) and not isinstance(data, bool) and data in self.values:
            return self.values[self.values.index(data)]
        expected = listed((repr(self.write(value)) for value in self.values), "or")
        raise ParseError(f"expected {expected}, not {brief(data)}")

    def schema(self, definitions: Schema) -> Schema:
        shape = {"enum": [self.write(value) for value in self.values]}
        return define(self.name, definitions, lambda: shape) if self.name else shape


@attrs.frozen
class Nullable(Codec):
    inner: Codec

    def write(self, value: Any) -> Any:
        return None if value is None else self.inner.write(value)

    def read(self, data: Any) -> Any:
        return None if data is None else self.inner.read(data)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.inner.schema(definitions), {"type": "null"}]}


@attrs.frozen
class WordOr(Codec):
    """One of a few words, or else something that is not text."""

    words: OneOf
    other: Codec

    def write(self, value: Any) -> Any:
        return (self.words if isinstance(value, str) else self.other).write(value)

    def read(self, data: Any) -> Any:
        return (self.words if isinstance(data, str) else self.other).read(data)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.words.schema(definitions), self.other.schema(definitions)]}


@attrs.frozen
class Many(Codec):
    item: Codec
    most: int
    fewest: int = 0

    def write(self, value: Any) -> Any:
        return [self.item.write(item) for item in value]

    def read(self, data: Any) -> Any:
        if not isinstance(data, list | tuple):
            raise ParseError(f"expected a list, not {brief(data)}")
        if not self.fewest <= len(data) <= self.most:
            raise ParseError(f"expected {self.fewest} to {self.most:,} items, not {len(data):,}")
        return tuple([read_part(self.item, item, index) for index, item in enumerate(data)])

    def schema(self, definitions: Schema) -> Schema:
        bounds = {"minItems": self.fewest, "maxItems": self.most}
        return {"type": "array", "items": self.item.schema(definitions), **bounds}


@attrs.frozen(kw_only=True)
class Struct(Codec):
    """An object with fixed keys."""

    name: str
    fields: Mapping[str, Codec]
    build: Callable[..., object]
    part: Callable[[Any, str], object] = getattr
    header: Mapping[str, str | int] = attrs.field(factory=dict)
    """Keys with one possible value: the `type`, and the `format`."""
    defaults: Mapping[str, object] = attrs.field(factory=dict)
    """Keys that are left out when they have this value."""

    def write(self, value: Any) -> Any:
        data = dict(self.header)
        for key, codec in self.fields.items():
            part = self.part(value, key)
            if key not in self.defaults or part != self.defaults[key]:
                data[key] = codec.write(part)
        return data

    def read(self, data: Any) -> Any:
        self._check_header(as_object(data))
        for key in data:
            if key not in self.fields and key not in self.header:
                raise unknown("key", key, [*self.fields, *self.header])
        for key in self.fields:
            if key not in data and key not in self.defaults:
                raise ParseError(f"the key '{key}' is missing: add it")
        parts = {
            key: read_part(codec, data[key], key) if key in data else self.defaults[key]
            for key, codec in self.fields.items()
        }
        return self.build(**parts)

    def schema(self, definitions: Schema) -> Schema:
        def shape() -> Schema:
            header = {key: {"const": value} for key, value in self.header.items()}
            properties = header | {
                key: codec.schema(definitions) for key, codec in self.fields.items()
            }
            required = [key for key in properties if key not in self.defaults]
            return {
                "type": "object",
                "properties": properties,
                "required": required,
                "additionalProperties": False,
            }

        return define(self.name, definitions, shape)

    def _check_header(self, data: Mapping[Any, Any]) -> None:
        for key, expected in self.header.items():
            found = data.get(key)
            if key == "format" and type(found) is int and found > int(expected):
                raise ParseError(
                    f"format {brief(found)} is newer than this release's {expected}: upgrade uno-rules"
                )
            if (
                isinstance(found, bool)
                or not isinstance(found, type(expected))
                or found != expected
            ):
                raise ParseError(f"expected '{key}' to be {expected!r}, not {brief(found)}")


class Tagged(Codec):
    """One of several structs, told apart by `type`."""

    def __init__(self, name: str, kinds: Mapping[type, Struct]) -> None:
        self.name = name
        self.kinds = kinds
        self.by_tag = {str(struct.header["type"]): struct for struct in kinds.values()}

    def write(self, value: Any) -> Any:
        return self.kinds[type(value)].write(value)

    def read(self, data: Any) -> Any:
        tag = as_object(data).get("type")
        if not isinstance(tag, str) or tag not in self.by_tag:
            tags = listed((f"'{known}'" for known in self.by_tag), "or")
            raise ParseError(f"{brief(tag)} is no type of {self.name}: set 'type' to {tags}")
        return self.by_tag[tag].read(data)

    def schema(self, definitions: Schema) -> Schema:
        return define(
            self.name,
            definitions,
            lambda: {"oneOf": [kind.schema(definitions) for kind in self.kinds.values()]},
        )


def as_object(data: object) -> Mapping[Any, Any]:
    if not isinstance(data, Mapping):
        raise ParseError(f"expected an object of keys and values, not {brief(data)}")
    return data


def unknown(what: str, found: object, known: Iterable[str]) -> ParseError:
    similar = nearest(found if isinstance(found, str) else "", known)
    return ParseError(f"unknown {what} {brief(found)}: remove it, or did you mean '{similar}'?")


def define(name: str, definitions: Schema, shape: Callable[[], Schema]) -> Schema:
    if name not in definitions:
        definitions[name] = {"title": name, **shape()}
    return {"$ref": f"#/$defs/{name}"}
