"""The manual's tables, made from the code: `python -m tests.tools.manual_tables` renews them."""

import ast
import inspect
import re
from itertools import pairwise
from pathlib import Path

import attrs

import uno_rules as uno

EVENTS = [
    kind
    for kind in map(vars(uno).get, uno.__all__)
    if isinstance(kind, type) and uno.Event in kind.__bases__
]


def markdown(header, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def options():
    def values(option):
        if option.kind == "number":
            return f"{option.minimum:,} to {option.maximum:,}{', or `None`' * option.optional}"
        return ", ".join(map(code, option.choices))

    def code(value):
        return f'`"{value}"`' if isinstance(value, str) else f"`{value}`"

    rows = (
        [f"`{option.name}`", code(option.default), values(option), option.help]
        for option in uno.OPTIONS
    )
    return markdown(["Option", "Default", "Values", "Meaning"], rows)


def events():
    schemas = uno.json_schema(uno.Event)["$defs"]
    rows = (
        [
            f"[`{kind.__name__}`][uno_rules.{kind.__name__}]",
            f"`{schemas[kind.__name__]['properties']['type']['const']}`",
            ", ".join(f"`{name}`" for name in attrs.fields_dict(kind)),
        ]
        for kind in EVENTS
    )
    return markdown(["Event", "JSON `type`", "Fields"], rows)


def reasons():
    [definition] = ast.parse(inspect.getsource(uno.Reason)).body
    rows = (
        [f"`{member.value.value}`", meaning.value.value]
        for member, meaning in pairwise(definition.body)
        if isinstance(member, ast.Assign)
    )
    return markdown(["Reason", "Meaning"], rows)


TABLES = {"rules.md": options, "events.md": events, "errors.md": reasons}

if __name__ == "__main__":
    for name, make in TABLES.items():
        page, table = Path(__file__).parents[2] / "docs" / "reference" / name, make()
        old = re.escape(table.splitlines()[0]) + r"(\n\|.*)+"
        page.write_text(re.sub(old, table, page.read_text(encoding="utf-8")), encoding="utf-8")
