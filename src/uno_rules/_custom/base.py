"""What custom effects and mods share."""

from collections import Counter
from collections.abc import Iterable
from typing import Any
from unicodedata import category

import attrs

from uno_rules._base.errors import UnoError, worded
from uno_rules._base.wording import as_words, printable
from uno_rules._text.catalogue import mods as say
from uno_rules._text.language import Language, code_of
from uno_rules._text.phrases import Text, Word


@attrs.frozen
class Custom:
    """A user's mod or effect. It is immutable, and is saved as its class's name and its fields."""

    def describe(self, *, language: Any = "en") -> str:
        """The rule in words, for players. By default it is the class's name.

        The library passes a language code such as `"de"`. You can pass it on to the library's own
        `describe` methods.
        """
        return as_words(type(self).__name__)


@attrs.frozen
class _OwnWords(Text):
    custom: Custom
    as_sentence: bool

    def _say(self, language: Language) -> str:
        try:
            text = printable(self.custom.describe(language=code_of(language)))
        except Exception as error:
            name = type(self.custom).__name__
            raise rule_failed(f"{name}.describe(language=...) must return text: {error}") from error
        is_sentence = bool(text) and category(text[-1]) == "Po"
        return (
            say.FULL_STOP(words=text)._say(language)
            if self.as_sentence and not is_sentence
            else text
        )


def described(custom: Custom, *, as_sentence: bool = False) -> Text:
    """The result of its `describe` method, made safe to print."""
    return _OwnWords(custom, as_sentence)


@attrs.frozen
class Credited(Text):
    """A sentence that ends with the name of the mod that caused it, in parentheses."""

    sentence: Text
    custom: Custom

    def _say(self, language: Language) -> str:
        name = type(self.custom).__name__
        rule = Word(as_words(name), Word(name.lower(), as_words(name)))
        full_stop = say.FULL_STOP(words="")._say(language)
        words = self.sentence._say(language).removesuffix(full_stop)
        return say.CAUSED_BY(sentence=words, rule=rule)._say(language)


def shared_name(customs: Iterable[Custom], others: Iterable[type] = ()) -> str | None:
    """A name that two of these classes share, if any. A save could not tell such classes apart."""
    names = Counter(kind.__name__ for kind in {*map(type, customs), *others})
    return next((name for name, count in names.items() if count > 1), None)


def is_ready_made(custom: Custom) -> bool:
    return type(custom).__module__.startswith("uno_rules.")


def rule_failed(cause: str) -> UnoError:
    """The error for a fault in a mod or an effect. The cause may name a card, so players never see it."""
    return worded(UnoError, say.RULE_FAILED, cause)
