"""Annotations for pydantic 2 and FastAPI. Needs the extra `pydantic`.

Each annotation reads, writes and describes the JSON of `dumps`. The values are the library's own
classes, and a type checker sees those classes. Bad input raises pydantic's `ValidationError`.

The annotations write your own mods and effects, but they cannot read them from JSON. For that,
use `from_dict`.

Examples:
    >>> from pydantic import BaseModel
    >>> from uno_rules.pydantic import Action
    >>> class Move(BaseModel):
    ...     action: Action
    >>> Move.model_validate_json('{"action": {"type": "draw", "player": 0}}').action
    Draw(0)
"""

from typing import Annotated, Any, TypeAlias

try:
    from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
    from pydantic_core import (
        PydanticCustomError,
        PydanticSerializationUnexpectedValue,
        core_schema,
    )
except ImportError as error:
    raise ImportError("uno_rules.pydantic needs pydantic 2: install uno-rules[pydantic]") from error

import attrs

import uno_rules as uno
from uno_rules._base.wording import brief, with_article
from uno_rules._cards.cards import as_card
from uno_rules._json.values import shape

__all__ = ["Action", "Card", "Event", "HostAction", "Menu", "Rules", "Screen", "View"]


@attrs.frozen
class _AsJson:
    """Tells pydantic how to read, write and describe one of the library's classes."""

    cls: Any

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self._read, serialization=core_schema.plain_serializer_function_ser_schema(self._write)
        )

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        if self.cls is uno.Card:
            return dict(shape(uno.Card).schema({}))
        # pydantic decides where definitions go and what they are called, so it makes each reference.
        ours = uno.json_schema(self.cls)
        references = {f"#/$defs/{name}": _new_definition(name, handler) for name in ours["$defs"]}
        for name, definition in ours["$defs"].items():
            empty = handler.resolve_ref_schema(references[f"#/$defs/{name}"])
            empty.update(_with_references(definition, references))
        return references[ours["$ref"]]

    def _read(self, data: object) -> object:
        if isinstance(data, self.cls):
            return data
        try:
            if data is None:  # `from_dict` would take it for an empty rules file.
                raise uno.ParseError(f"expected {with_article(self.cls.__name__)}, not null")
            return as_card(data) if self.cls is uno.Card else uno.from_dict(data, self.cls)
        except uno.UnoError as error:
            raise PydanticCustomError("value_error", "{error}", {"error": str(error)}) from error

    def _write(self, value: Any) -> object:
        if not isinstance(value, self.cls):  # In a union, pydantic then tries the next member.
            raise PydanticSerializationUnexpectedValue(
                f"expected {with_article(self.cls.__name__)}, not {brief(value)}"
            )
        return str(value) if self.cls is uno.Card else uno.to_dict(value)


def _new_definition(name: str, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    """Add an empty definition to pydantic's schema, and return the reference to it."""
    key = f"uno_rules.{name}"
    reference = core_schema.definition_reference_schema(key)
    return handler(core_schema.definitions_schema(reference, [core_schema.any_schema(ref=key)]))


def _with_references(schema: Any, references: dict[str, dict[str, Any]]) -> Any:
    if isinstance(schema, list):
        return [_with_references(item, references) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: _with_references(value, references) for key, value in schema.items()}
    return copy | references[copy["$ref"]] if "$ref" in copy else copy


Action: TypeAlias = Annotated[uno.Action, _AsJson(uno.Action)]
"""A player's action. As a whole request body in FastAPI, write `Annotated[Action, Body()]`."""
HostAction: TypeAlias = Annotated[uno.HostAction, _AsJson(uno.HostAction)]
"""A host action. Accept one only from someone who is allowed to run the table."""
Card: TypeAlias = Annotated[uno.Card, _AsJson(uno.Card)]
"""A card, as text such as `"red 5"`."""
Rules: TypeAlias = Annotated[uno.Rules, _AsJson(uno.Rules)]
"""Rules. The input may have a `"preset"` and any of the options, as in a rules file."""
View: TypeAlias = Annotated[uno.View, _AsJson(uno.View)]
"""What one player can see."""
Screen: TypeAlias = Annotated[uno.Screen, _AsJson(uno.Screen)]
"""The text and buttons for one player."""
Menu: TypeAlias = Annotated[uno.Menu, _AsJson(uno.Menu)]
"""The legal actions as a tree of questions."""
Event: TypeAlias = Annotated[uno.Event, _AsJson(uno.Event)]
"""An event. Send players only the events of their own view."""
