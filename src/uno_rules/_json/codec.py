"""Codecs. Each one writes one shape of JSON, reads and checks it, and gives its schema."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, TypeGuard
from unicodedata import normalize

import attrs

from uno_rules._base.errors import ParseError, RulesError, UnoError, worded
from uno_rules._base.limits import MAX_KEYS, MAX_TYPED_LENGTH
from uno_rules._base.wording import as_identifier, as_words, brief, did_you_mean, listed
from uno_rules._json.docstrings import Docs, attributes, summary
from uno_rules._text.catalogue.settings import SET_TWICE

Schema = dict[str, Any]

_WORDS = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
    **dict.fromkeys(("null", ""), None),
}
_DIGITS = re.compile(r"(-?[0-9]{1,16}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4})(\.0{1,2})?")
_HEADER_DESCRIPTIONS = {
    "type": "The kind of this object.",
    "format": "The version of the saved format.",
}


@attrs.frozen
class Reading:
    """The settings for reading one document."""

    classes: Mapping[str, Mapping[str, type]]
    """The user's classes that the document may name, under the keys "effects" and "mods"."""
    loose: bool = False
    """A person may have typed this, so accept quoted numbers, "yes", and words in any case."""
    by_hand: bool = False
    """The library did not write this document, so a field that is `None` was left blank."""

    def word(self, data: object) -> Any:
        return as_identifier(data) if self.is_typed(data) else data

    def is_typed(self, data: object) -> TypeGuard[str]:
        """Whether this is text that a person may have typed. Very long text is left as it is."""
        return self.loose and isinstance(data, str) and len(data) <= MAX_TYPED_LENGTH

    def scalar(self, data: object) -> Any:
        """Read a number or a boolean. JSON does not tell 1.0 from 1, so 1.0 is always read as 1."""
        if isinstance(data, float) and data.is_integer():
            return int(data)
        if not self.is_typed(data):
            return data
        text = normalize("NFKC", data).strip().lower()
        digits = _DIGITS.fullmatch(text)
        return int(digits[1].replace(",", "")) if digits else _WORDS.get(text, data)

    def keys(self, data: object) -> Mapping[Any, Any]:
        if not isinstance(data, Mapping):
            raise ParseError(f"expected an object of keys and values, not {brief(data)}")
        if len(data) > MAX_KEYS:
            raise ParseError(
                f"an object has {len(data):,} keys, and the limit is {MAX_KEYS:,}: "
                "is it the right file?"
            )
        if not self.loose:
            return data
        for key, count in Counter(map(self.word, data)).items():
            if count > 1:
                raise worded(RulesError, SET_TWICE(option=key))
        return {self.word(key): value for key, value in data.items()}


class Codec(ABC):
    @abstractmethod
    def write(self, value: Any) -> Any: ...

    @abstractmethod
    def read(self, data: Any, how: Reading) -> Any: ...

    @abstractmethod
    def schema(self, definitions: Schema) -> Schema:
        """The schema of this shape. A shape with a name adds itself to `definitions`."""


class Misread(Exception):  # noqa: N818 (it never reaches a user)
    """Carries an error out of nested codecs, and collects the path to the value that caused it."""

    def __init__(self, error: UnoError) -> None:
        self.error = error
        self.path = ""


def read_part(codec: Codec, data: object, key: str | int, how: Reading) -> Any:
    try:
        return codec.read(data, how)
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

    def read(self, data: Any, how: Reading) -> Any:
        return self.check(data if self.shape["type"] == "string" else how.scalar(data))

    def schema(self, definitions: Schema) -> Schema:
        return self.shape


@attrs.frozen
class OneOf(Codec):
    """One of a few fixed values. With a name, it becomes a definition in the schema."""

    values: tuple[str | int, ...]
    name: str | None = None

    def write(self, value: Any) -> Any:
        return str(value) if isinstance(value, str) else value

    def read(self, data: Any, how: Reading) -> Any:
        data = how.word(data) if isinstance(data, str) else how.scalar(data)
        if isinstance(data, str | int) and not isinstance(data, bool) and data in self.values:
            return self.values[self.values.index(data)]
        expected = listed((repr(self.write(value)) for value in self.values), "or")
        raise ParseError(f"expected {expected}, not {brief(data)}")

    def schema(self, definitions: Schema) -> Schema:
        shape = {"enum": [self.write(value) for value in self.values]}
        first = self.values[0]
        docs = type(first) if isinstance(first, Enum) else ""
        return define(self.name, summary(docs), definitions, lambda: shape) if self.name else shape


@attrs.frozen
class Nullable(Codec):
    inner: Codec

    def write(self, value: Any) -> Any:
        return None if value is None else self.inner.write(value)

    def read(self, data: Any, how: Reading) -> Any:
        return None if data is None else self.inner.read(data, how)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.inner.schema(definitions), {"type": "null"}]}


@attrs.frozen
class WordOr(Codec):
    """One of a few words, or else something that is not text."""

    words: OneOf
    other: Codec

    def write(self, value: Any) -> Any:
        return (self.words if isinstance(value, str) else self.other).write(value)

    def read(self, data: Any, how: Reading) -> Any:
        return (self.words if isinstance(data, str) else self.other).read(data, how)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.words.schema(definitions), self.other.schema(definitions)]}


@attrs.frozen
class Many(Codec):
    item: Codec
    most: int
    fewest: int = 0

    def write(self, value: Any) -> Any:
        return [self.item.write(item) for item in value]

    def read(self, data: Any, how: Reading) -> Any:
        if not isinstance(data, list | tuple):
            raise ParseError(f"expected a list, not {brief(data)}")
        if not self.fewest <= len(data) <= self.most:
            raise ParseError(f"expected {self.fewest} to {self.most:,} items, not {len(data):,}")
        return tuple([read_part(self.item, item, index, how) for index, item in enumerate(data)])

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
    """The `type` and the newest `format`, which are checked before any other key."""
    defaults: Mapping[str, object] = attrs.field(factory=dict)
    """Keys that are left out when they have this value."""
    docs: tuple[Docs, ...] = ()
    """Where the schema's descriptions come from, before `build` if that is a class. The first
    describes the object, and a key gets its description from the first that has one."""

    def write(self, value: Any) -> Any:
        data = dict(self.header)
        for key, codec in self.fields.items():
            part = self.part(value, key)
            if key not in self.defaults or part != self.defaults[key]:
                data[key] = codec.write(part)
        return data

    def read(self, data: Any, how: Reading) -> Any:
        data = how.keys(data)
        self._check_header(data, how)
        for key in data:
            if key not in self.fields and key not in self.header:
                raise unknown("key", key, [*self.fields, *self.header])
        for key in self.fields:
            if key not in data and key not in self.defaults:
                raise ParseError(f"the key '{key}' is missing: add it")
        parts = {
            key: read_part(codec, data[key], key, how) if key in data else self.defaults[key]
            for key, codec in self.fields.items()
        }
        return self.build(**parts)

    def schema(self, definitions: Schema) -> Schema:
        docs = (*self.docs, self.build if isinstance(self.build, type) else "")

        def shape() -> Schema:
            descriptions = _HEADER_DESCRIPTIONS | attributes(docs)
            header = {key: {"const": value} for key, value in self.header.items()}
            properties = header | {
                key: codec.schema(definitions) for key, codec in self.fields.items()
            }
            properties = {
                key: _described(each, descriptions.get(key)) for key, each in properties.items()
            }
            required = [key for key in properties if key not in self.defaults]
            # Other keys stay allowed, so that a client accepts the keys that a later release adds.
            return {"type": "object", "properties": properties, "required": required}

        return define(self.name, summary(docs[0]), definitions, shape)

    def _check_header(self, data: Mapping[Any, Any], how: Reading) -> None:
        for key, expected in self.header.items():
            found = how.scalar(data.get(key)) if key == "format" else tag_in(data, how)
            if key == "format" and type(found) is int and found > int(expected):
                raise ParseError(
                    f"format {brief(found)} is newer than this release's {expected}: upgrade uno-rules"
                )
            if key in self.fields:  # It may have an older value, which its codec checks.
                continue
            if (
                isinstance(found, bool)
                or not isinstance(found, type(expected))
                or found != expected
            ):
                raise ParseError(f"expected '{key}' to be {expected!r}, not {brief(found)}")


class Tagged(Codec):
    """One of several structs, chosen by the key `type`."""

    def __init__(self, name: str, kinds: Mapping[type, Struct]) -> None:
        self.name = name
        self.kinds = kinds
        self.by_tag = {str(struct.header["type"]): struct for struct in kinds.values()}

    def write(self, value: Any) -> Any:
        return self.kinds[type(value)].write(value)

    def read(self, data: Any, how: Reading) -> Any:
        tag = tag_in(how.keys(data), how)
        if not isinstance(tag, str) or tag not in self.by_tag:
            tags = listed((f"'{known}'" for known in self.by_tag), "or")
            raise ParseError(f"{brief(tag)} is not a type of {self.name}: set 'type' to {tags}")
        return self.by_tag[tag].read(data, how)

    def schema(self, definitions: Schema) -> Schema:
        first, *others = self.kinds
        bases = (base for base in first.__mro__ if all(base in kind.__mro__ for kind in others))
        base = next(bases)
        about = "" if base is object else summary(base).partition("\n")[0]
        return define(
            self.name,
            f"{about} The key `type` says which kind it is.".lstrip(),
            definitions,
            lambda: {"oneOf": [kind.schema(definitions) for kind in self.kinds.values()]},
        )


def tag_in(data: Mapping[Any, Any], how: Reading) -> object:
    tag = data.get("type")
    return how.word(as_words(tag)) if how.is_typed(tag) else tag


def unknown(what: str, found: object, known: Sequence[str]) -> ParseError:
    hint = did_you_mean(found if isinstance(found, str) else "", known)
    remedy = (
        f"{hint}: remove or correct it" if hint else f": remove it, or use {listed(known, 'or')}"
    )
    return ParseError(f"unknown {what} {brief(found)}{remedy}")


def define(name: str, description: str, definitions: Schema, shape: Callable[[], Schema]) -> Schema:
    """Add a named definition unless it is there already, and return a reference to it."""
    if name not in definitions:
        definitions[name] = {}  # A shape may contain itself.
        definitions[name] = _described({"title": name}, description) | shape()
    return {"$ref": f"#/$defs/{name}"}


def _described(schema: Schema, description: str | None) -> Schema:
    return schema | {"description": description} if description else schema
