"""Text that has yet to be put into a language."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import reduce
from typing import Any

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._base.wording import brief, plain, printable, takes_an
from uno_rules._text.language import ENGLISH, Language, language_of, translations_of

_PARAMETER = re.compile(r"\{(\w+)\}")


class Text(ABC):
    __slots__ = ()

    @abstractmethod
    def _say(self, language: Language) -> str: ...

    def describe(self, *, language: str | Language = "en") -> str:
        return self._say(language_of(language))

    def __str__(self) -> str:
        return self._say(ENGLISH)


def said(value: Any, language: Language) -> str:
    """Any parameter of a sentence. A `Text`, a card and a colour each know how to say themselves."""
    return plain(value._say(language)) if hasattr(value, "_say") else printable(plain(value))


@attrs.frozen
class Sentence(Text):
    """An entry of the catalogue. Call it with its parameters, of which `count` picks the plural."""

    english: str
    plural: str | None = None
    note: str = attrs.field(default="", kw_only=True)
    """For translators."""

    def __call__(self, **parameters: object) -> Phrase:
        return Phrase(self, parameters)

    def _say(self, language: Language) -> str:
        return self()._say(language)


@attrs.frozen
class Phrase(Text):
    sentence: Sentence
    parameters: dict[str, Any]

    def _say(self, language: Language) -> str:
        sentence, translations = self.sentence, translations_of(language)
        if sentence.plural is None:
            form = translations.gettext(sentence.english)
        else:
            form = translations.ngettext(
                sentence.english, sentence.plural, self.parameters["count"]
            )

        def fill(found: re.Match[str]) -> str:
            if found[1] not in self.parameters:
                raise UnoError(
                    f"the translation {brief(form)} has {found[0]}: "
                    f"use the parameters of {sentence.english!r}"
                )
            return said(self.parameters[found[1]], language)

        return _PARAMETER.sub(fill, form)  # `str.format` would let a translation read attributes.


@attrs.frozen
class Joined(Text):
    """Items with a sentence of two parameters between them, and perhaps another before the last."""

    items: tuple[object, ...] = attrs.field(converter=tuple[object, ...])
    between: Sentence
    last: Sentence | None = None
    closes_asides: bool = False
    """An item with a comma in it gets another before the last: "ziehen, bis Rot kommt, oder"."""

    def _say(self, language: Language) -> str:
        def join(a: str, b: str, sentence: Sentence = self.between) -> str:
            first, second = _PARAMETER.findall(sentence.english)
            return sentence(**{first: a, second: b})._say(language)

        *most, last = [said(item, language) for item in self.items] or [""]
        if self.closes_asides and most and "," in most[-1]:
            most[-1] += ","
        return join(reduce(join, most), last, self.last or self.between) if most else last


@attrs.frozen
class Word(Text):
    """The name of a colour, symbol or card, which a `Language` may replace."""

    key: str
    otherwise: object

    def _say(self, language: Language) -> str:
        return language._words.get(self.key) or said(self.otherwise, language)


@attrs.frozen
class WithArticle(Text):
    """A `{name}` in whichever of two sentences suits its first letter."""

    name: object
    a: Sentence
    an: Sentence

    def _say(self, language: Language) -> str:
        name = said(self.name, language)
        return (self.an if takes_an(name) else self.a)(name=name)._say(language)


def lines(texts: Iterable[object], language: str | Language) -> str:
    spoken = language_of(language)
    return "\n".join(said(text, spoken) for text in texts)
