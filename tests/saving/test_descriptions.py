"""The descriptions in the schemas."""

import json
import subprocess
import sys

import pytest

import uno_rules as uno

CLASSES = [
    *(uno.State, uno.View, uno.Action, uno.HostAction, uno.Event, uno.Rules),
    *(uno.Record, uno.ScoreSheet, uno.Screen, uno.Menu),
]


def test_every_definition_and_field_has_a_description():
    missing = set()
    for cls in CLASSES:
        for name, definition in uno.json_schema(cls)["$defs"].items():
            fields = definition.get("properties", {}).items()
            parts = {name: definition} | {f"{name}.{key}": field for key, field in fields}
            missing |= {path for path, part in parts.items() if not part.get("description")}
    assert not missing, " ".join(sorted(missing))


@pytest.mark.parametrize(
    ("cls", "name", "key", "documented_in"),
    [
        (uno.Record, "Record", "actions", uno.Record),
        (uno.ScoreSheet, "ScoreSheet", "names", uno.ScoreSheet.names),
        (uno.Screen, "Button", "label", uno.Screen.Button),
    ],
)
def test_a_description_comes_from_a_docstring(cls, name, key, documented_in):
    description = uno.json_schema(cls)["$defs"][name]["properties"][key]["description"]
    assert description in " ".join(documented_in.__doc__.split())


def test_a_definition_is_described_without_the_sections_of_its_docstring():
    description = uno.json_schema(uno.Record)["$defs"]["Record"]["description"]
    assert description.startswith(uno.Record.__doc__.splitlines()[0])
    assert "Attributes:" not in description
    assert ">>>" not in description


def test_without_docstrings_the_schema_lacks_only_descriptions():
    def without_descriptions(text):
        return json.loads(text, object_hook=lambda part: {**part, "description": None})

    program = "import json, uno_rules as uno; print(json.dumps(uno.json_schema(uno.View)))"
    optimised = subprocess.check_output([sys.executable, "-B", "-OO", "-c", program])
    expected = json.dumps(uno.json_schema(uno.View))
    assert without_descriptions(optimised) == without_descriptions(expected)
