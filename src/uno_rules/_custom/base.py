"""What custom effects and mods share."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar
from unicodedata import category

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._base.wording import as_words, printable
from uno_rules._text.catalogue.mods import FULL_STOP
from uno_rules._text.language import Language, code_of
from uno_rules._text.phrases import Text

Item = TypeVar("Item")


@attrs.frozen
class Custom:
    """A rule of one's own: a frozen value, which is saved as its class's name and its fields."""

    def describe(self, *, language: Any = "en") -> str:
        """The rule in words, for players. By default it is the class's name.

        The library passes a code such as `"de"`, which you can also hand on to its other `describe`s.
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
            raise UnoError(f"{name}.describe(language=...) must return text: {error}") from error
        is_sentence = bool(text) and category(text[-1]) == "Po"
        return (
            FULL_STOP(words=text)._say(language) if self.as_sentence and not is_sentence else text
        )


def described(custom: Custom, *, as_sentence: bool = False) -> Text:
    """What its author says of it, made safe to print."""
    return _OwnWords(custom, as_sentence)


def shared_name(customs: Iterable[Custom], others: Iterable[type] = ()) -> str | None:
    """A name that two of their classes, or the others, have. A save could not tell those apart."""
    names = Counter(kind.__name__ for kind in {*map(type, customs), *others})
    return next((name for name, count in names.items() if count > 1), None)


def picked(items: Iterable[Item], chance: Callable[[int], int]) -> Item:
    if not isinstance(items, Sequence):
        items = checks.ordered(items, "the items to pick from", MAX_ACTIONS, UnoError)
    if not items:
        raise UnoError("there is nothing to pick from: check that there are items first")
    item: Item = items[chance(len(items))]
    return item
