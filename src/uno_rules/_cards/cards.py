"""The class `Card`, and reading a card from text."""

from __future__ import annotations

import os
from functools import lru_cache
from threading import Lock
from typing import final
from weakref import WeakValueDictionary

import attrs

from uno_rules._base.checks import set_fields
from uno_rules._base.errors import ParseError, worded
from uno_rules._base.limits import MAX_SYMBOL_LENGTH
from uno_rules._base.notebook import picture
from uno_rules._base.wording import brief, plain
from uno_rules._cards import spelling
from uno_rules._cards.colors import Color, as_color
from uno_rules._cards.typed.card_words import BOXED, card_words
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.language import ENGLISH, Language, language_of
from uno_rules._text.typos import any_of, quoted

# Cards that look the same are one object, which makes comparing and hashing them very fast.
# Defining any comparison on Card, even `<`, would make every `card in hand` several times slower.
_interned: WeakValueDictionary[spelling.Look, Card] = WeakValueDictionary()
_interning = Lock()
# Without this, a forked process could inherit the lock while another thread holds it.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_interning.acquire,
        after_in_parent=_interning.release,
        after_in_child=_interning.release,
    )


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Card:
    """One face of a card: `Card(color, symbol)`. Cards that look the same are equal.

    The deck defines what a card does and how many points it is worth. A wild stays the same card
    when a player names a colour for it.

    Attributes:
        color: The printed colour, or `None` for a wild.
        symbol: The card's text without the colour: `"5"`, `"draw two"`, `"wild draw four"`.
        number: The number on a number card, or `None` for any other card.

    Raises:
        ParseError: The colour is unknown, or `str(card)` would be read as a different card.

    Examples:
        >>> card = uno.Card("red", "5")
        >>> str(card), card.number, card == uno.Card.parse("R5")
        ('red 5', 5, True)
    """

    color: Color | None
    symbol: str
    number: int | None = attrs.field(init=False)

    def __new__(cls, color: Color | str | None, symbol: str) -> Card:
        if not isinstance(symbol, str):
            raise ParseError(f"a symbol must be text such as '5' or 'skip', not {brief(symbol)}")
        look = (None if color is None else as_color(color), plain(symbol))
        with _interning:
            card = _interned.get(look)
            if card is None:
                _check_reads_back(look)
                number = int(symbol) if symbol.isascii() and symbol.isdigit() else None
                card = object.__new__(cls)
                set_fields(card, color=look[0], symbol=look[1], number=number)
                _interned[look] = card
        return card

    @staticmethod
    def parse(text: str) -> Card:
        """Read a card of any edition as people type it. For custom cards see `Rules.parse_card`.

        Case, spaces and punctuation make no difference, and the colour may come last. "+2", "d2",
        "plus 2" and "draw 2" all mean "draw two". A colour, "wild", "skip" and "reverse" may be
        shortened to their initials. "+4" alone is the Wild Draw Four.

        Raises:
            ParseError: No edition has such a card, or the text fits several cards, as "red draw"
                does. The message suggests similar cards.

        Examples:
            >>> [str(uno.Card.parse(text)) for text in ("5 Red", "Y+2", "BS", "wild_draw_4")]
            ['red 5', 'yellow draw two', 'blue skip', 'wild draw four']
        """
        look = spelling.known_spellings().get(spelling.squashed(card_text(text)))
        return Card(*look) if look else loosely(text, BOXED)

    def describe(self, *, language: str | Language = "en") -> str:
        """The name of this card in a language. In English it is the same as `str(card)`."""
        return self._say(language_of(language))

    def _say(self, language: Language) -> str:
        return spelling.name_of((self.color, self.symbol))._say(language)

    def _repr_svg_(self) -> str:
        return picture("card", self)

    def __str__(self) -> str:
        return spelling.text_of((self.color, self.symbol))

    def __repr__(self) -> str:
        return f"Card({self.color and self.color.value!r}, {self.symbol!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.color, self.symbol)


Cards = tuple[Card, ...]


def as_card(value: object) -> Card:
    """Converts text to a `Card`. No deck is known here, so any valid custom card is accepted."""
    return value if isinstance(value, Card) else _read(card_text(value))


def card_text(value: object) -> str:
    if not isinstance(value, str):
        raise ParseError(f"a card must be a Card or text such as 'red 5', not {brief(value)}")
    return value


def loosely(text: str, looks: tuple[spelling.Look, ...]) -> Card:
    """The card among `looks` that the text names, in any of the forms that people type."""
    found = card_words(looks, ENGLISH).find(text)
    if len(found) > 1:
        forms = any_of(map(spelling.name_of, found))
        raise worded(ParseError, say.TWO_WAYS(text=quoted(text), forms=forms))
    if not found:
        raise _not_a_card(text, looks)
    return Card(*found[0])


def _not_a_card(text: str, looks: tuple[spelling.Look, ...]) -> ParseError:
    sentence = say.NO_CARD if looks is BOXED else say.NO_CARD_OF_DECK
    remedy = card_words(looks, ENGLISH).remedy(text)
    return worded(ParseError, sentence(text=quoted(text), remedy=remedy))


@lru_cache(maxsize=1024)
def _read(text: str) -> Card:
    look = spelling.read_look(text)
    if look is None:
        raise ParseError(
            f"{_not_a_card(text, BOXED)} (A custom card starts with a colour or "
            f"'wild', and has up to {MAX_SYMBOL_LENGTH} letters, digits and spaces.)"
        )
    return Card(*look)


def _check_reads_back(look: spelling.Look) -> None:
    text = spelling.text_of(look)
    read = spelling.read_look(text)
    if read == look:
        return
    remedy = (
        f"write Card({read[0] and read[0].value!r}, {read[1]!r})"
        if read
        else f"use up to {MAX_SYMBOL_LENGTH} lower-case letters, digits and single spaces, "
        "starting with 'wild' exactly when the card has no colour"
    )
    raise ParseError(f"{brief(text)} would not read back as the same card: {remedy}")
