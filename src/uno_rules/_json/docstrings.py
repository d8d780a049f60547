"""Reads the descriptions in a schema from docstrings. Under `python -OO` they are empty."""

import re
from collections.abc import Iterable, Iterator
from inspect import cleandoc

Docs = type | str
"""A class, or text in the form of a class's docstring for an object that exists only in JSON."""

_HEADING = re.compile(r"^(Args|Attributes|Raises|Examples):\n", re.MULTILINE)
_ENTRY = re.compile(r"^ {4}(\w+): (.*(?:\n {5,}.*)*)", re.MULTILINE)


def summary(docs: Docs) -> str:
    """The text before the first section."""
    text = docs if isinstance(docs, str) else docs.__doc__
    paragraphs = _HEADING.split(cleandoc(text or ""))[0].strip().split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def attributes(sources: Iterable[Docs]) -> dict[str, str]:
    """The description of each field and property. The first source that has one wins."""
    return dict(reversed([entry for docs in sources for entry in _entries(docs)]))


def _entries(docs: Docs) -> Iterator[tuple[str, str]]:
    if isinstance(docs, str):
        section = cleandoc(docs).partition("\nAttributes:\n")[2]
        for name, text in _ENTRY.findall(_HEADING.split(section)[0]):
            yield name, " ".join(text.split())
        return
    for kind in docs.__mro__:
        yield from _entries(kind.__doc__ or "")
        for name, member in vars(kind).items():
            if isinstance(member, property) and member.__doc__:
                yield name, summary(member.__doc__)
