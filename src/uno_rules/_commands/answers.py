"""Reads a player's answer to a question."""

import re
from collections.abc import Callable, Sequence
from unicodedata import normalize

from uno_rules._base.errors import ParseError, worded
from uno_rules._base.wording import printable
from uno_rules._cards.typed.card_words import CardWords
from uno_rules._cards.typed.letters import Typed, caseless
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.typos import any_of, quoted

_DIGITS = re.compile(r"\d+")


def _simplified(text: str) -> str:
    return caseless(normalize("NFKC", printable(text.strip()))).removesuffix(".")


# The ways to compare a text with an option, strictest first. `printable` is among them because a
# button shows its option in that form.
_FORMS: tuple[Callable[[str], str], ...] = (
    str.__str__,
    printable,
    str.strip,
    caseless,
    _simplified,
)


def chosen_option(text: str, options: Sequence[str], words: CardWords) -> str | None:
    """The option with that text, or else the option at that position, counted from 1."""
    for form in _FORMS:
        typed = form(text)
        found = [option for option in options if form(option) == typed]
        if len(found) > 1:
            raise worded(ParseError, say.TWO_WAYS(text=quoted(text), forms=any_of(found)))
        if found:
            return found[0]
    return _by_position(options, words).get(_simplified(text))


def not_an_answer(text: str, options: Sequence[str], words: CardWords) -> ParseError:
    numbered = _by_position(options, words)
    if len(numbered) < len(options):
        return worded(ParseError, say.NO_OPTION(text=quoted(text), forms=any_of(options)))
    forms = one_of(
        say.NUMBERED(form=say.QUOTED(text=option), number=number)
        for number, option in numbered.items()
    )
    return worded(ParseError, say.NO_ANSWER(text=quoted(text), forms=forms))


def _by_position(options: Sequence[str], words: CardWords) -> dict[str, str]:
    """The options by their positions, without any position that could be taken for an amount."""
    texts = [_simplified(option) for option in options]
    # "draw 2" and "draw 4" differ only in a number, so they count as numbers too.
    are_amounts = len({_DIGITS.sub("", text) for text in texts}) < len(set(texts))
    if are_amounts or any(_is_number(text, words) for text in texts):
        return {}
    mentioned = [set(_DIGITS.findall(text)) for text in texts]
    return {
        str(position): option
        for position, option in enumerate(options, start=1)
        if str(position) in mentioned[position - 1] or str(position) not in set().union(*mentioned)
    }


def _is_number(text: str, words: CardWords) -> bool:
    has_only_digits = _DIGITS.search(text) and not any(map(str.isalpha, text))
    return bool(has_only_digits or words.number.meanings(Typed(text)))
