"""The language of the text that players read. It is always an argument, and never global."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from typing import Any, Final, final

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.wording import brief, listed, plain, printable

LANGUAGES: Final = ("en", "sk", "de", "es", "pt", "zh")
"""The codes of the languages that come with the package."""

# A language, and then a region, script or encoding, as in "de-AT", "zh-Hans" or "pt_BR.UTF-8".
_CODE = re.compile(r"([a-z]{2,8})(?:[-_.@][a-z0-9]+)*", re.IGNORECASE)
# One entry of an Accept-Language header, such as "de-AT;q=0.8".
_WISH = re.compile(rf"{_CODE.pattern}(?:\s*;\s*q\s*=\s*([01]?\.[0-9]+|[01]\.?))?", re.IGNORECASE)


@final
@attrs.frozen(init=False, repr=False, match_args=False)
class Language:
    """A language with your own names for colours, cards and mods, or one that the package lacks.

    Your names appear in the text that players read, and players can type them in commands.
    `str(card)` and JSON never change.

    Args:
        code: The language that `words` changes, or any code if there are `translations`.
        words: Your names. A key is a colour (`"red"`), a symbol (`"skip"`) or a card
            (`"wild steal"`) as `str` spells it, or a mod's class name in words (`"ember relic"`).
        translations: A `gettext` translation of the package's sentences. A sentence that it lacks
            appears in English.

    Attributes:
        code: One of `LANGUAGES`, or any code if there are `translations`. It has no region.

    Raises:
        UnoError: The code is unknown and there are no translations, or a word is not text.

    Examples:
        >>> elements = uno.Language("en", words={"red": "fire"})
        >>> uno.Card("red", "5").describe(language=elements)
        'fire 5'
    """

    code: str
    _words: dict[str, str] = attrs.field(hash=False)
    _translations: NullTranslations | None

    def __init__(
        self,
        code: str,
        *,
        words: Mapping[str, str] | None = None,
        translations: NullTranslations | None = None,
    ) -> None:
        found = _CODE.fullmatch(code.strip()) if isinstance(code, str) else None
        if not found or (translations is None and found[1].lower() not in LANGUAGES):
            raise UnoError(
                f"there is no language {brief(code)}: use {listed(LANGUAGES, 'or')}, "
                "or a Language with translations"
            )
        if translations is not None:
            checks.instance(translations, NullTranslations, "translations")
        checks.set_fields(
            self, code=found[1].lower(), _words=_checked_words(words), _translations=translations
        )

    @staticmethod
    def best(*wishes: object) -> Language:
        """The first of these languages that the package has, or else English.

        Args:
            *wishes: Codes, `Accept-Language` headers, and objects whose `str` is a code, such as
                Discord's locales. A header's languages are tried in the order of their `q` values.
                A `Language` is returned unchanged. `None` and anything unknown are ignored.

        Examples:
            >>> uno.Language.best(None, "fr", "pt-BR")
            Language('pt')
            >>> uno.Language.best("fr-CH, en;q=0.5, de;q=0.8")
            Language('de')
        """
        for wish in wishes:
            if isinstance(wish, Language | Code):
                return language_of(wish)
            header = wish.decode("latin-1") if isinstance(wish, bytes) else plain(wish)
            entries = filter(None, (_WISH.fullmatch(part.strip()) for part in header.split(",")))
            weighted = [(entry[1].lower(), float(entry[2] or 1)) for entry in entries]
            if known := [(code, q) for code, q in weighted if q and code in LANGUAGES]:
                return _coded(max(known, key=lambda entry: entry[1])[0])
        return ENGLISH

    def __repr__(self) -> str:
        return f"Language({self.code!r}{f', words={self._words!r}' if self._words else ''})"


def _checked_words(words: object) -> dict[str, str]:
    if words is None:
        return {}
    if not isinstance(words, Mapping):
        raise UnoError(f"words must be a dict such as {{'red': 'fire'}}, not {brief(words)}")
    for key, word in words.items():
        if not all(isinstance(text, str) and text.strip() for text in (key, word)):
            raise UnoError(f"words must map text to text, not {brief(key)} to {brief(word)}")
    return {" ".join(key.lower().split()): printable(plain(word)) for key, word in words.items()}


class Code(str):
    """The `language` that a user's `describe` method receives.

    It equals the language's code. If the method passes it back to the library, it still has the
    language's own words and translations.
    """

    language: Language

    @property
    def code(self) -> str:
        return self.language.code


def code_of(language: Language) -> Code:
    code = Code(language.code)
    code.language = language
    return code


ENGLISH: Final = Language("en")


def language_of(language: Any) -> Language:
    if isinstance(language, Language):
        return language
    if isinstance(language, Code):
        return language.language
    return _coded(language) if isinstance(language, str) else Language(language)


_coded = lru_cache(maxsize=64)(Language)


def translations_of(language: Language) -> NullTranslations:
    return _shipped(language.code) if language._translations is None else language._translations


@cache
def _shipped(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    from importlib.resources import files  # Slow to import, and English never needs it.

    with (files(__package__) / "locale" / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
