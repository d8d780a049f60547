"""Renew the translations' template, merge it into each .po file, and compile those.

    python -m tests.tools.translations [NEW_CODE ...]

It lists what is left to translate, and fails if anything is.
"""

import pkgutil
import re
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib import import_module
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from uno_rules._text import catalogue
from uno_rules._text.phrases import Sentence

LOCALE = Path(__file__).parents[2] / "src" / "uno_rules" / "_text" / "locale"
TEMPLATE = LOCALE / "uno-rules.pot"

_HEADER = """\
# The words of uno-rules, under the same licence as the package.
# Keep each {parameter} as it is. Names and cards are put in unchanged, so word
# each sentence to need no case or gender of theirs.
"""
_CREATED = datetime(2026, 12, 25, tzinfo=UTC)  # Fixed, so that a file changes only with its words.


def sentences():
    """Each module of the catalogue, with each sentence in it."""
    for found in pkgutil.iter_modules(catalogue.__path__):
        module = import_module(f"{catalogue.__name__}.{found.name}")
        for name, value in vars(module).items():
            if name.isupper():
                yield from ((module, sentence) for sentence in _within(value))


def _within(value):
    if isinstance(value, Sentence):
        yield value
    elif isinstance(value, Mapping | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _within(part)


def parameters(text):
    return set(re.findall(r"\{(\w+)\}", text))


def template():
    catalog = Catalog(
        project="uno-rules",
        version="1",
        header_comment=_HEADER,
        creation_date=_CREATED,
        fuzzy=False,
    )
    told = {""}  # A module's docstring, or a note that entries share, is given with the first.
    for module, sentence in sentences():
        notes = [" ".join(module.__doc__.split()), sentence.note]
        catalog.add(
            (sentence.english, sentence.plural) if sentence.plural else sentence.english,
            auto_comments=[note for note in notes if note not in told],
            flags=["python-brace-format"] if parameters(sentence.english) else [],
        )
        told.update(notes)
    return catalog


def read(code):
    with (LOCALE / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def merged(catalog):
    """The catalog with the template's entries. A reworded one keeps its translation, as fuzzy."""
    catalog.update(template())
    catalog.obsolete.clear()
    return catalog


def as_po(catalog):
    file = BytesIO()
    write_po(file, catalog, width=100)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalog):
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def faults(catalog):
    """What keeps a translation from being shipped."""
    yield from (f"obsolete: {english!r}" for english in catalog.obsolete)
    for message in catalog:
        if not message.id:
            continue
        english, translated = forms(message.id)[0], forms(message.string)
        wanted = catalog.num_plurals if message.pluralizable else 1
        if len(translated) != wanted or not all(translated):
            yield f"missing: {english!r}"
        elif message.fuzzy:
            yield f"fuzzy: {english!r}"
        elif any(parameters(form) != parameters(english) for form in translated):
            yield f"parameters differ: {english!r}"


def renew(new_codes=()):
    """Write every file, and return the faults that are left."""
    TEMPLATE.write_bytes(as_po(template()))
    left = []
    for code in sorted({path.stem for path in LOCALE.glob("*.po")} | set(new_codes)):
        path = LOCALE / f"{code}.po"
        if not path.exists():
            new = template()
            new.locale, new.revision_date = code, datetime.now(UTC)
            path.write_bytes(as_po(new))
        path.write_bytes(as_po(merged(read(code))))
        path.with_suffix(".mo").write_bytes(as_mo(read(code)))
        left += (f"{path.name}: {fault}" for fault in faults(read(code)))
    return left


if __name__ == "__main__":
    sys.exit("\n".join(renew(sys.argv[1:])) or None)
