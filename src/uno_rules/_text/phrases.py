"""Text that is translated only when someone asks for it in a language."""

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
    """A sentence's parameter in a language. A `Text`, a card and a colour translate themselves."""
    return plain(value._say(language)) if hasattr(value, "_say") else printable(plain(value))


@attrs.frozen
class Sentence(Text):
    """An entry of the catalogue. Call it with its parameters to get a `Phrase`.

    Attributes:
        english: The sentence in English, with `{parameters}`.
        plural: Its plural form, if it has one. The parameter `count` chooses between the two.
        note: A note for translators.
    """

    english: str
    plural: str | None = None
    note: str = attrs.field(default="", kw_only=True)

    def __call__(self, **parameters: object) -> Phrase:
        return Phrase(self, parameters)

    def _say(self, language: Language) -> str:
        return self()._say(language)


@attrs.frozen
class Phrase(Text):
    """A sentence with the values of its parameters."""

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
    """A list of items as text.

    Attributes:
        items: The items.
        between: A sentence with two parameters that joins two items, such as "{a}, {b}".
        last: The sentence that joins the last item, if that is another one, such as "{a} or {b}".
        closes_asides: Whether to add a comma after the second last item if it contains one. German
            needs this: "ziehen, bis Rot kommt, oder ...".
    """

    items: tuple[object, ...] = attrs.field(converter=tuple[object, ...])
    between: Sentence
    last: Sentence | None = None
    closes_asides: bool = False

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
    """The name of a colour, symbol, card or mod, which a `Language` may replace."""

    key: str
    otherwise: object

    def _say(self, language: Language) -> str:
        return language._words.get(self.key) or said(self.otherwise, language)


@attrs.frozen
class WithArticle(Text):
    """A `{name}` in the sentence with "a" or the one with "an", depending on its first letter."""

    name: object
    a: Sentence
    an: Sentence

    def _say(self, language: Language) -> str:
        name = said(self.name, language)
        return (self.an if takes_an(name) else self.a)(name=name)._say(language)


def lines(texts: Iterable[object], language: str | Language) -> str:
    spoken = language_of(language)
    return "\n".join(said(text, spoken) for text in texts)
