import doctest
import json
import re
from pathlib import Path

import pytest

import uno_rules as uno
from tests.saving.test_shuffle import VECTORS
from tests.tools.manual_tables import tables

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT / "docs" / "reference"


def read(path):
    return path.read_text(encoding="utf-8")


def blocks(path, languages):
    return re.findall(rf"^```({languages})\n(.*?)^```", read(path), re.MULTILINE | re.DOTALL)


def run_doctest(text, namespace, name):
    if "pettingzoo" in text:
        pytest.importorskip("pettingzoo")
    test = doctest.DocTestParser().get_doctest(text, namespace, name, name, 0)
    assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
    namespace.update(test.globs)


PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
    if blocks(page, "python|pycon")
]
PACKAGE = Path(uno.__file__).parent
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): read(path) for path in sorted(PACKAGE.rglob("*.py"))
}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "__main__", "input": lambda prompt: "1"}
    for language, code in blocks(page, "python|pycon"):
        if language == "pycon":
            run_doctest(code, namespace, page.name)
        else:
            exec(code, namespace)
    for name, value in namespace.items():
        if name.startswith("test_"):
            value()


@pytest.mark.parametrize("module", [name for name, source in SOURCES.items() if ">>>" in source])
def test_the_examples_in_docstrings_run(module):
    # Read from the source, since the docstring of a constant does not exist at run time.
    for docstring in re.findall(r'"""(.*?)"""', SOURCES[module], re.DOTALL):
        run_doctest(docstring, {"uno": uno, "__name__": "__main__"}, module)


def test_the_examples_of_json_load():
    (_, actions), (_, rules) = blocks(REFERENCE / "json.md", "json")
    for line in actions.splitlines():
        kind = getattr(uno, json.loads(line)["type"].title().replace("_", ""))
        cls = uno.HostAction if issubclass(kind, uno.HostAction) else uno.Action
        assert uno.to_dict(uno.loads(line, cls)) == json.loads(line)
    assert len(uno.loads(rules, uno.Rules).cards) == 111


def test_the_tables_agree_with_the_code():
    for page, expected in tables().items():
        for table in expected:
            assert table in read(REFERENCE / page), "run `python -m tests.tools.manual_tables`"


def test_the_manual_gives_the_shuffles_test_vectors():
    for seed, key, first, last in VECTORS:
        assert f"| `{seed!r}` | `{key}` | {first} | {last} |" in read(REFERENCE / "shuffle.md")


def test_a_views_json_has_every_attribute_as_the_manual_says():
    rules, handicaps = uno.KIDS.replace(open_hands="all"), {0: uno.Handicap(hand_size=3)}
    state = uno.new_game(2, rules=rules, handicaps=handicaps)
    state = uno.apply(state, uno.AddMod(uno.mods.NoWildOnWild()))
    view = uno.view_for(uno.apply(state, uno.AskForCard(0, 1)), 0)
    asked = uno.view_for(uno.apply(state, uno.AskToChoose(0, "Dare?", ["yes", "no"])), 0)
    attributes = {
        name for name in dir(view) if not name.startswith("_") and not callable(getattr(view, name))
    }
    assert {*uno.to_dict(view), *uno.to_dict(asked)} == attributes | {
        "type",
        "format",
        "bookkeeping",
    }
