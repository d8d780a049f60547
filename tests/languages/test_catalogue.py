"""The files of translations agree with the catalogue. `tests/tools/translations.py` renews them."""

import ast
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

import uno_rules as uno
from tests.tools import translations as tool
from uno_rules._text.phrases import Sentence

CODES = uno.LANGUAGES[1:]
RENEW = "run python -m tests.tools.translations"


def entries(catalog):
    """What translators are given. A longer note is wrapped, so it is compared word by word."""
    return {
        message.id: (" ".join(message.auto_comments).split(), message.flags - {"fuzzy"})
        for message in catalog
        if message.id
    }


def compiled(data):
    """The translations and the plural rule. The rest of the header names Babel's version."""
    translations = GNUTranslations(BytesIO(data))
    return translations._catalog | {"": translations.info()["plural-forms"]}


def test_each_language_has_its_two_files_and_there_are_no_others():
    expected = {f"{code}.{suffix}" for code in CODES for suffix in ("po", "mo")}
    assert {path.name for path in tool.LOCALE.iterdir()} == {tool.TEMPLATE.name, *expected}


def test_the_template_has_todays_sentences():
    saved = read_po(BytesIO(tool.TEMPLATE.read_bytes()))
    assert entries(saved) == entries(tool.template()), RENEW


@pytest.mark.parametrize("code", CODES)
def test_a_translation_is_complete_current_and_compiled(code):
    catalog = tool.read(code)
    assert entries(catalog) == entries(tool.template()), RENEW
    assert list(tool.faults(catalog)) == []
    saved = (tool.LOCALE / f"{code}.mo").read_bytes()
    assert compiled(saved) == compiled(tool.as_mo(catalog)), RENEW


@pytest.mark.parametrize(
    ("english", "translated", "flags", "fault"),
    [
        ("play {card}", "", [], "missing"),
        (("{count} card", "{count} cards"), ("{count} karta", "{count} karty"), [], "missing"),
        ("play {card}", "hrať {card}", ["fuzzy"], "fuzzy"),
        ("play {card}", "hrať {karta}", [], "parameters differ"),
        ("play {card}", "hrať", [], "parameters differ"),
    ],
)
def test_each_fault_of_a_translation_is_found(english, translated, flags, fault):
    catalog = Catalog(locale="sk")
    catalog.add(english, translated, flags=flags)
    assert [found.split(":")[0] for found in tool.faults(catalog)] == [fault]


def test_an_obsolete_translation_is_found():
    catalog = read_po(BytesIO(b'#~ msgid "gone"\n#~ msgstr "fort"\n'))
    assert list(tool.faults(catalog)) == ["obsolete: 'gone'"]


def test_one_english_text_has_one_plural_with_the_same_parameters():
    plurals = {}
    for _, sentence in tool.sentences():
        english, plural = sentence.english, sentence.plural
        assert plurals.setdefault(english, plural) == plural
        if plural:
            assert tool.parameters(plural) == tool.parameters(english)


def uses(path):
    """Each `(module, name)` of the catalogue that a file of the package reads."""
    nodes, modules = list(ast.walk(ast.parse(path.read_bytes()))), {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and ".catalogue" in (node.module or ""):
            for alias in node.names:
                modules[alias.asname or alias.name] = alias.name
                yield node.module.rpartition(".")[2], alias.name
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            yield modules.get(node.value.id), node.attr
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            yield (path.stem if path.parent.name == "catalogue" else None), node.id


def test_every_sentence_is_in_the_catalogue_and_is_used():
    sources = list(Path(uno.__file__).parent.rglob("*.py"))
    readers = [
        path
        for path in sources
        if b"Sentence" in path.read_bytes() or b".catalogue" in path.read_bytes()
    ]
    used = {use for path in readers for use in uses(path)}
    defined = {
        (module.__name__.rpartition(".")[2], name)
        for module in {module for module, _ in tool.sentences()}
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, Sentence | dict)
    }
    assert defined - used == set()
    makers = [path for path in readers if b" Sentence(" in path.read_bytes()]
    assert [path.name for path in makers if path.parent.name != "catalogue"] == ["phrases.py"]
