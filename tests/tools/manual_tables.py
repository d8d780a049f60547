"""The manual's tables, made from the code. `python -m tests.tools.manual_tables` updates them."""

import ast
import inspect
import re
from itertools import pairwise
from pathlib import Path

import uno_rules as uno


def kinds_of(base):
    kinds = [kind for kind in base.__subclasses__() if vars(uno).get(kind.__name__) is kind]
    # Actions are defined in order of use. Events are too many for that, so sort them.
    return sorted(kinds, key=lambda kind: kind.__name__) if base is uno.Event else kinds


def link(kind):
    return f"[`{kind.__name__}`][uno_rules.{kind.__name__}]"


def summary(docstring):
    """The first sentence."""
    return re.split(r"(?<=\.)\s", docstring)[0]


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


def messages(base, heading):
    schemas = uno.json_schema(base)["$defs"]
    rows = (
        [
            link(kind),
            f"`{schemas[kind.__name__]['properties']['type']['const']}`",
            summary(kind.__doc__),
        ]
        for kind in kinds_of(base)
    )
    return markdown([heading, "JSON `type`", "Meaning"], rows)


def reasons():
    [definition] = ast.parse(inspect.getsource(uno.Reason)).body
    rows = (
        [f"`{member.value.value}`", summary(meaning.value.value)]
        for member, meaning in pairwise(definition.body)
        if isinstance(member, ast.Assign)
    )
    return markdown(["Reason", "Meaning"], rows)


def tables():
    """For each page of the reference, the tables that it has."""
    return {
        "rules.md": [options()],
        "actions.md": [
            messages(uno.Action, "Action"),
            messages(uno.HostAction, "Host action"),
        ],
        "events.md": [messages(uno.Event, "Event")],
        "errors.md": [reasons()],
    }


if __name__ == "__main__":
    for name, new_tables in tables().items():
        page = Path(__file__).parents[2] / "docs" / "reference" / name
        text = page.read_text(encoding="utf-8")
        for table in new_tables:
            first_heading = table[: table.index(" | ")]
            text = re.sub(rf"(?m)^{re.escape(first_heading)} \|.*(\n\|.*)+", table, text)
        page.write_text(text, encoding="utf-8")
