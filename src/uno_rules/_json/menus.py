"""The JSON form of a menu.

Its JSON nests as the tree does, down to `_LEVELS`. Small pages can make a tree deeper than any JSON
parser reads. So a menu at that level is written without its items, and again with them in the list
`continued` at the top.
"""

import re
from typing import Any

import attrs

from uno_rules._base.errors import ParseError
from uno_rules._base.limits import MAX_ACTIONS, MAX_ID_LENGTH, MAX_LABEL_LENGTH
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card
from uno_rules._json.codec import Codec, Many, Nullable, Reading, Scalar, Schema, Struct, read_part
from uno_rules._json.messages import ACTION
from uno_rules._json.values import TEXT, shape
from uno_rules._views.menu import Menu

_LEVELS = 12  # Each takes two of `MAX_NESTING`.
_ID = f"[A-Za-z0-9]{{1,{MAX_ID_LENGTH}}}"


def _checked_id(data: object) -> str:
    if not isinstance(data, str) or not re.fullmatch(_ID, data):
        raise ParseError(f"expected 1 to {MAX_ID_LENGTH} letters and digits, not {brief(data)}")
    return data


def _checked_label(data: object) -> str:
    if not isinstance(data, str) or len(data) > MAX_LABEL_LENGTH:
        raise ParseError(f"expected text of up to {MAX_LABEL_LENGTH} characters, not {brief(data)}")
    return data


def _struct(items: Codec) -> Struct:
    return Struct(
        name="Menu",
        header={"type": "menu"},
        fields={
            "prompt": Nullable(TEXT),
            "items": items,
            "label": Scalar({"type": "string", "maxLength": MAX_LABEL_LENGTH}, _checked_label),
            "card": Nullable(shape(Card)),
            "action": Nullable(ACTION),
            "id": Scalar({"type": "string", "pattern": f"^{_ID}$"}, _checked_id),
        },
        build=Menu,
    )


class _Items(Many):
    def schema(self, definitions: Schema) -> Schema:
        return {"type": "array", "items": {"$ref": "#/$defs/Menu"}}


def _tree(levels: int) -> Struct:
    """A menu with at most this many levels below it."""
    return _struct(_Items(_tree(levels - 1), MAX_ACTIONS) if levels else _Items(TEXT, 0))


_TREE = _tree(_LEVELS)
_CONTINUED = _Items(_TREE, MAX_ACTIONS)


class _Menus(Codec):
    def write(self, value: Any) -> Any:
        parts = [value]  # It grows as menus are cut off.
        top, *continued = [_TREE.write(_cut(part, _LEVELS, parts)) for part in parts]
        return top | {"continued": continued} if continued else top

    def read(self, data: Any, how: Reading) -> Any:
        data = dict(how.keys(data))
        continued = read_part(_CONTINUED, data.pop("continued", ()), "continued", how)
        top = _TREE.read(data, how)
        whole: dict[str, Menu] = {}
        for part in reversed(continued):
            whole[part.id] = _joined(part, whole)
        top = _joined(top, whole)
        if whole:
            raise ParseError(f"no item leads to the continued menu {min(whole)}: remove it")
        return top

    def schema(self, definitions: Schema) -> Schema:
        reference = _TREE.schema(definitions)
        definitions["Menu"]["properties"]["continued"] = _CONTINUED.schema(definitions) | {
            "description": (
                f"Only at the top of a menu that is more than {_LEVELS} levels deep. An item that has "
                "neither items nor an action stands for the menu with the same id in this list."
            )
        }
        return reference


def _cut(menu: Menu, levels: int, parts: list[Menu]) -> Menu:
    if menu.items and not levels:
        parts.append(menu)
        return attrs.evolve(menu, items=())
    return attrs.evolve(menu, items=tuple(_cut(item, levels - 1, parts) for item in menu.items))


def _joined(menu: Menu, whole: dict[str, Menu]) -> Menu:
    """The menu with the items that were cut off put back. It takes those out of `whole`."""
    items = []
    for item in menu.items:
        if not (item.items or item.action or item.id in whole):
            raise ParseError(f"the item {item.id} leads nowhere: give it items or an action")
        items.append(_joined(item, whole) if item.items or item.action else whole.pop(item.id))
    return attrs.evolve(menu, items=tuple(items))


MENU = _Menus()
