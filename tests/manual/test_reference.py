"""Compares the built reference with the package."""

import builtins
import html
import inspect
import re
from collections import Counter
from enum import Enum
from typing import is_typeddict

import attrs
import pytest

import uno_rules as uno
from tests.manual.public_names import PUBLIC

CLASSES = {path: value for path, value in PUBLIC.items() if inspect.isclass(value)}
MADE_BY_THE_LIBRARY = {"State", "View", "Scene", "Table", "OpenTable"}
CUSTOM = (uno.mods.Mod, uno.effects.CustomEffect)
DOCUMENTED_BY_THE_FRAMEWORKS = {"metadata", "observe", "observation_space", "action_space"}

SIGNATURE = re.compile(r'<div class="[^"]*doc-signature.*?</div>', re.S)
TYPE_IN_A_LIST = re.compile(r"</b>\s*\((<code>.*?</code>)", re.S)


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def listed(entry, title):
    """The names in one of an entry's lists, such as its parameters."""
    items = re.search(rf">{title}:</span></p>(.*?)</ul>", entry, re.S)
    return list(map(text_of, re.findall(r"<b>(.*?)</b>", items[1], re.S))) if items else []


def is_ours(value):
    return getattr(value, "__module__", "").startswith("uno_rules")


@pytest.fixture(scope="module")
def pages(site):
    return {page.name: page.read_text(encoding="utf-8") for page in site.glob("reference/*.html")}


@pytest.fixture(scope="module")
def classes(entries):
    """The public classes that have an entry. The first test reports those that do not."""
    return {path: kind for path, kind in CLASSES.items() if path in entries}


@pytest.fixture(scope="module")
def entries(pages):
    """Maps each name's full path to the HTML under its heading."""
    entry = re.compile(r'<h\d id="(uno_rules[\w.]*)"(.*?)(?=<h\d|</article)', re.S)
    return {path: body for page in pages.values() for path, body in entry.findall(page)}


def test_every_public_name_has_an_entry_that_says_what_it_is(entries):
    assert [path for path in PUBLIC if "<p>" not in entries.get(path, "")] == []


def described(entries, path):
    """The members that a class's entry describes: in its lists, or under their own headings."""
    headings = [other.rpartition(".")[2] for other in entries if other.rpartition(".")[0] == path]
    # A property has its own meaning, even if an argument has the same name.
    arguments = [name for name in listed(entries[path], "Parameters") if name not in headings]
    return [*listed(entries[path], "Attributes"), *arguments, *headings]


def test_each_class_describes_or_links_every_public_member_even_an_inherited_one(entries, classes):
    def is_documented(path, kind, name):
        linked = re.findall(r'href="[^"]*#(uno_rules[\w.]*)"', entries[path])
        is_linked = any(other.endswith(f".{name}") and other in entries for other in linked)
        # The entry of a ready-made mod or effect leaves out its hooks, which only the library calls.
        is_ready_made = issubclass(kind, CUSTOM) and kind not in CUSTOM
        is_hook = is_ready_made and name in vars(kind) and hasattr(kind.__base__, name)
        return name in described(entries, path) or is_linked or is_hook

    missing = [
        f"{path}.{name}"
        for path, kind in classes.items()
        if kind is not uno.Reason  # Its members are a table.
        for base in filter(is_ours, kind.__mro__)
        for name in vars(base).keys() - DOCUMENTED_BY_THE_FRAMEWORKS
        if not name.startswith("_") and not is_documented(path, kind, name)
    ]
    assert missing == []


def test_the_entry_for_a_view_describes_what_it_shares_with_a_state(entries):
    for name in ("turn", "top", "scores"):
        assert "<p>" in entries[f"uno_rules.View.{name}"]


def test_no_class_describes_a_member_twice(entries, classes):
    counts = {path: Counter(described(entries, path)) for path in classes}
    assert [(path, name) for path in counts for name, n in counts[path].items() if n > 1] == []


def test_a_description_in_an_attributes_section_is_on_the_site(entries, classes):
    checked = 0
    for path, kind in classes.items():
        section = re.search(r"^Attributes:\n((?: .*\n?)+)", inspect.getdoc(kind), re.M)
        for name in re.findall(r"^    (\w+):", section[1] if section else "", re.M):
            in_a_list = re.search(
                rf"\b{name}\s+(\(.*\)\s+)?\N{{EN DASH}}", text_of(entries[path]), re.S
            )
            assert in_a_list or "<p>" in entries.get(f"{path}.{name}", ""), (path, name)
            checked += 1
    assert checked


def test_every_class_that_one_can_make_has_its_signature(entries, classes):
    for path, kind in classes.items():
        if issubclass(kind, Enum) or is_typeddict(kind) or kind.__name__ in MADE_BY_THE_LIBRARY:
            continue
        if issubclass(kind, Exception) and "__init__" not in vars(kind):
            continue
        signature = SIGNATURE.search(entries[path])
        assert signature, path
        shown = re.findall(r"(\w+): ", text_of(signature[0]))
        assert shown == list(inspect.signature(kind).parameters), path


def test_a_list_of_parameters_leaves_none_out(entries):
    for path, entry in entries.items():
        if parameters := listed(entry, "Parameters"):
            arguments = re.findall(r"(\*{0,2}\w+): ", text_of(SIGNATURE.search(entry)[0]))
            assert parameters == arguments, path


def test_every_name_in_a_signature_is_built_in_or_a_link_to_its_meaning(pages, entries):
    unexplained = set()
    for path, entry in entries.items():
        for code in SIGNATURE.findall(entry) + TYPE_IN_A_LIST.findall(entry):
            for page, anchor in re.findall(r'href="(\w+\.html)#([^"]+)"', code):
                assert f'id="{anchor}"' in pages[page]
            unlinked = text_of(re.sub(r"<a\b.*?</a>", "", code, flags=re.S))
            without_texts = re.sub(r"""(["']).*?\1""", "", unlinked)
            names = set(re.findall(r"\b[^\W\d]\w*\b(?!:| ?=)", without_texts))
            unexplained |= {(path, name) for name in names - {*dir(builtins), *path.split(".")}}
    assert unexplained == set()


def test_a_class_variable_shows_as_one(entries):
    # A reader who copied the line without `ClassVar` would declare a field.
    assert not attrs.fields(uno.effects.CustomEffect)
    entry = entries["uno_rules.effects.CustomEffect.needs_target"]
    assert "needs_target: ClassVar[bool] = False" in text_of(entry)


def test_the_reference_shows_no_private_path_or_dangling_dash_and_wraps_its_signatures(pages):
    everything = "".join(pages.values())
    assert re.findall(r'title="[^"]*\._[a-z][^"]*"', everything) == []
    assert re.findall(r"\N{EN DASH}(?:\s|<[^>]*>)*?</li>", everything) == []
    assert "from_position(\n" in text_of(everything)
