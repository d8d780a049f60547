"""Patterns of words. A pattern finds all its matches, so that an ambiguous text can be refused."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from uno_rules._cards.typed.letters import Typed, caseless, letters_of
from uno_rules._text.language import ENGLISH, Language
from uno_rules._text.phrases import Sentence, Text


class Match(NamedTuple):
    end: int
    value: Any
    doubt: int
    """0 for the library's own wording. Each short form or changed spelling adds to it."""


Entry = tuple[str, Any, int]
"""A word or phrase, its meaning, and its doubt."""


class Pattern(ABC):
    parts: tuple[Pattern, ...] = ()

    @abstractmethod
    def _find(self, typed: Typed, start: int) -> Iterable[Match]: ...

    def at(self, typed: Typed, start: int) -> list[Match]:
        """Every match that starts at this position, with the least doubtful first."""
        found: list[Match] | None = typed.matches.get((self, start))
        if found is None:
            found = list(self._find(typed, start))
            if len(found) > 1:
                least: dict[tuple[int, Any], Match] = {}
                for match in sorted(found, key=lambda match: match.doubt):
                    least.setdefault(match[:2], match)
                found = list(least.values())
            typed.matches[self, start] = found
        return found

    def meanings(self, typed: Typed) -> list[Any]:
        """The most likely meaning of the whole text, or several if they are equally likely."""
        whole = [match for match in self.at(typed, 0) if match.end == len(typed.letters)]
        return [match.value for match in whole if match.doubt == whole[0].doubt]

    @cached_property
    def vocabulary(self) -> dict[str, str]:
        """Each word in the pattern, keyed by its normalised letters."""
        return {key: word for part in self.parts for key, word in part.vocabulary.items()}


class Words(Pattern):
    """Matches any listed word. With `parts_of_cards`, an initial may touch it, as in "rskip"."""

    def __init__(self, entries: Iterable[Entry], *, parts_of_cards: bool = False) -> None:
        self._parts_of_cards = parts_of_cards
        self._entries: dict[str, list[Entry]] = {}
        for text, value, doubt in dict.fromkeys(entries):
            self._entries.setdefault(letters_of(text), []).append((text, value, doubt))
        self._lengths = sorted({len(key) for key in self._entries if key})

    def _find(self, typed: Typed, start: int) -> Iterator[Match]:
        for length in self._lengths:
            end = start + length
            if end > len(typed.letters):
                return
            for text, value, doubt in self._entries.get(typed.letters[start:end], ()):
                if self._takes_an_initial(typed, start, end, text):
                    continue
                if self._parts_of_cards or not typed.touches_an_initial(start, end):
                    differs = caseless(typed.text[typed.span(start, end)]) != caseless(text)
                    yield Match(end, value, doubt + differs)

    def _takes_an_initial(self, typed: Typed, start: int, end: int, entry: str) -> bool:
        """Whether the entry swallows a separate letter, as "color changer" would in "color change r"."""
        has_shorter_entry = typed.letters[start : end - 1] in self._entries
        return has_shorter_entry and typed.ends_with_an_initial(end) and len(entry.split()[-1]) > 1

    @cached_property
    def vocabulary(self) -> dict[str, str]:
        texts = (text for entries in self._entries.values() for text, _, _ in entries)
        return {letters_of(word): word for text in texts for word in text.split()}


class Either(Pattern):
    """Matches whatever any of its parts matches."""

    def __init__(self, *parts: Pattern) -> None:
        self.parts = parts

    def _find(self, typed: Typed, start: int) -> Iterator[Match]:
        return (match for part in self.parts for match in part.at(typed, start))


class Unless(Pattern):
    """Matches `pattern`, except where `longer` matches more of the text."""

    def __init__(self, pattern: Pattern, longer: Pattern) -> None:
        self.parts, self._longer = (pattern,), longer

    def _find(self, typed: Typed, start: int) -> Iterator[Match]:
        for match in self.parts[0].at(typed, start):
            if all(other.end <= match.end for other in self._longer.at(typed, start)):
                yield match


class Row(Pattern):
    """Matches its parts one after another.

    `means` receives the values of the parts, except those that are `None`. It returns the values of
    the whole row, or nothing to reject the match.
    """

    def __init__(
        self, *parts: Pattern, means: Callable[..., Iterable[Any]], doubt: int = 0
    ) -> None:
        self.parts, self._means, self._doubt = parts, means, doubt

    def _find(self, typed: Typed, start: int) -> Iterator[Match]:
        rows = [Match(start, (), self._doubt)]
        for part in self.parts:
            rows = [
                Match(end, row.value if value is None else (*row.value, value), row.doubt + doubt)
                for row in rows
                for end, value, doubt in part.at(typed, row.end)
            ]
        return (row._replace(value=value) for row in rows for value in self._means(*row.value))


def either_way(first: Pattern, second: Pattern, means: Callable[..., Iterable[Any]]) -> Pattern:
    return Either(
        Row(first, second, means=means),
        Row(second, first, means=lambda *values: means(*reversed(values))),
    )


def as_said(text: Text, value: object, language: Language) -> Iterator[Entry]:
    """Entries for the library's own name for something, in the language and in English."""
    yield text.describe(language=language), value, 0
    yield str(text), value, 1


def as_typed(listed: Sentence, value: object, language: Language) -> Iterator[Entry]:
    """Entries for one of the catalogue's lists of words, in the language and in English."""
    for each in (language, ENGLISH):
        for word in re.split("[,\N{FULLWIDTH COMMA}、،]", listed.describe(language=each)):
            yield word.strip(), value, 1


def as_worded(
    sentence: Sentence, language: Language, means: Callable[..., Iterable[Any]], **slots: Pattern
) -> Pattern:
    """Matches a sentence, with a pattern for each parameter. `means` gets their values by name."""

    def row(wording: str, doubt: int) -> Row:
        pieces = re.split(r"\{(\w+)\}", wording)
        parts = [
            slots[piece] if place % 2 else Words([(piece, None, 0)])
            for place, piece in enumerate(pieces)
            if letters_of(piece)
        ]
        names = pieces[1::2]
        return Row(
            *parts,
            means=lambda *values: means(**dict(zip(names, values, strict=True))),
            doubt=doubt,
        )

    phrase = sentence(**{name: f"{{{name}}}" for name in slots})
    return Either(*(row(wording, doubt) for wording, _, doubt in as_said(phrase, None, language)))
