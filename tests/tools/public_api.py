"""The public API as text: `python -m tests.tools.public_api` rewrites the snapshot."""

import importlib
import inspect
import re
from enum import Enum
from pathlib import Path

import attrs

import uno_rules as uno

MODULES = [
    "uno_rules",
    *(
        f"uno_rules.{name}"
        for name in (
            "effects",
            "mods",
            "bots",
            "rooms",
            "pydantic",
            "svg",
            "pettingzoo",
            "gymnasium",
            "testing",
        )
    ),
]
SNAPSHOT = Path(__file__).parents[1] / "release" / "public_api.txt"


def signature(function):
    """Without annotations and addresses, which differ from one Python or run to the next."""
    parameters = inspect.signature(function).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    return re.sub(r"<function (\w+) at \w+>", r"\1", str(bare))


def is_ours(kind):
    return kind.__module__.startswith("uno_rules")


def members(kind):
    if issubclass(kind, Enum):
        yield from (f".{member.name} = {member.value!r}" for member in kind)
        return
    if issubclass(kind, dict):
        yield from (f"[{key!r}]" for key in kind.__annotations__)
        return
    ours = [base for base in kind.__mro__ if is_ours(base)]
    if any("__init__" in vars(base) or "__new__" in vars(base) for base in ours):
        yield str(signature(kind.__new__ if "__new__" in vars(kind) else kind.__init__))
    if attrs.has(kind) and hasattr(kind, "__match_args__"):
        yield f" matches {kind.__match_args__}"
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(kind, name, None)
        yield f".{name}{signature(member) if inspect.isfunction(member) else ''}"


def describe(value):
    if isinstance(value, type):
        bases = [
            base.__name__
            for base in value.__bases__
            if base.__name__ in uno.__all__ or base.__name__ in ("Effect", "ValueError", "StrEnum")
        ]
        return [f": class({', '.join(bases)})", *members(value)]
    if inspect.isfunction(value):
        return [str(signature(value))]
    if isinstance(value, uno.Rules | uno.CardSpec):
        return [f" = {value!r}"]
    if value is uno.OPTIONS:
        return [
            f"[{o.name}] = {o.default!r}, {list(map(str, o.choices)) or (o.minimum, o.maximum, o.optional)}"
            for o in value
        ]
    return [f"[{name!r}]" for name in value] if value is uno.PRESETS else [""]


def public_api():
    return [
        f"{module.__name__}.{name}{line}"
        for module in map(importlib.import_module, MODULES)
        for name in sorted(module.__all__)
        for line in describe(getattr(module, name))
    ]


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(public_api()) + "\n", encoding="utf-8")
