"""Converts between a card's text and its colour and symbol, without knowing the deck.

Saved games are read with this module, so its results must never change. Add new forms to `typed`.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from unicodedata import category, normalize

from uno_rules._base.limits import MAX_SYMBOL_LENGTH
from uno_rules._cards.colors import COLOR_NAMES, Color
from uno_rules._text.catalogue import cards as names
from uno_rules._text.phrases import Text, Word

Look = tuple[Color | None, str]
"""How a card looks: its colour, or `None` for a wild, and its symbol."""

# Do not extend these lists. A spelling of a new entry could be the name of a custom card in a saved
# game. The cards of later editions are read word for word, like custom cards.
_COLORED_SYMBOLS = (
    *"0123456789",
    *("skip", "reverse", "draw one", "draw two", "draw four", "draw five"),
    *("flip", "skip everyone", "discard all"),
)
_WILD_SYMBOLS = (
    *("wild", "wild draw two", "wild draw four", "wild draw six", "wild draw ten"),
    *("wild swap hands", "wild shuffle hands", "wild custom", "wild draw color"),
    *("wild reverse draw four", "wild color roulette"),
)
_INITIALS = {Color.RED: "r", Color.YELLOW: "y", Color.GREEN: "g", Color.BLUE: "b"}
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGIT_WORDS = dict(zip("0123456789", ("zero", *_NUMBER_WORDS), strict=False))
_SEPARATORS = re.compile(r"[\s_\ufeff-]+")
_JOINERS = "\u200c\u200d"  # Persian and Indic scripts spell words with these.
_LONGEST_TEXT = 4 * MAX_SYMBOL_LENGTH

_LOOKS: tuple[Look, ...] = (
    *((color, symbol) for color in Color for symbol in _COLORED_SYMBOLS),
    *((None, symbol) for symbol in _WILD_SYMBOLS),
)


def text_of(look: Look) -> str:
    color, symbol = look
    return symbol if color is None else f"{color} {symbol}"


def name_of(look: Look) -> Text:
    """The name of the card, ready to be translated."""
    color, name = look[0], symbol_name(look[1])
    return Word(text_of(look), names.CARD(color=color, symbol=name)) if color else name


def symbol_name(symbol: str) -> Text:
    return Word(symbol, names.SYMBOLS.get(symbol) or names.WILDS.get(symbol) or symbol)


def squashed(text: str) -> str:
    """The text in lower case, without separators, and with "draw two" written as "+2"."""
    key = _SEPARATORS.sub("", text)[:_LONGEST_TEXT].lower().replace("colour", "color")
    for number, word in enumerate(_NUMBER_WORDS, start=1):
        key = key.replace(f"draw{word}", f"+{number}")
    return re.sub(r"(draw\+?|plus)(?=\d)", "+", key)


@lru_cache(maxsize=4096)
def spellings(look: Look) -> tuple[str, ...]:
    """Every fixed spelling of a card, in the form that `squashed` gives."""
    return tuple(_spellings(look))


def _spellings(look: Look) -> Iterator[str]:
    color, symbol = look
    key = squashed(symbol)
    if color is None:
        yield from (key, "w" + key.removeprefix("wild"))
        if key in ("wild+4", "wild+6", "wild+10"):
            yield key.removeprefix("wild")
        return
    yield from (color + key, key + color)
    if symbol in _DIGIT_WORDS:
        yield color + _DIGIT_WORDS[symbol]
    if color in _INITIALS:
        yield _INITIALS[color] + key
        if symbol in ("skip", "reverse"):
            yield _INITIALS[color] + symbol[0]


@cache
def known_spellings() -> dict[str, Look]:
    return {spelling: look for look in _LOOKS for spelling in spellings(look)}


def read_look(text: str) -> Look | None:
    """The card of an edition that the text names, or else a custom card with exactly those words."""
    if len(text) > _LONGEST_TEXT:
        return None
    # A saved custom card may have full-width letters, so they are converted only as a last resort.
    return _read(text) or _read(normalize("NFKC", text))


def _read(text: str) -> Look | None:
    if not text.isascii() and any(map(_is_mark, text.lower())):
        text = normalize("NFC", text.lower())
    if known := known_spellings().get(squashed(text)):
        return known
    words = _SEPARATORS.sub(" ", text.lower()).split()
    color = COLOR_NAMES.get(words[0]) if words else None
    if color:
        del words[0]
    symbol = " ".join(words)
    if not (0 < len(symbol) <= MAX_SYMBOL_LENGTH and all(map(_is_word, words))):
        return None
    if color is None:
        return (None, symbol) if symbol.startswith("wild") else None
    is_wild = words[0] == "wild" or (
        symbol.startswith("wild") and squashed(symbol) in known_spellings()
    )
    return None if is_wild else (color, symbol)


def _is_word(word: str) -> bool:
    return not (_is_mark(word[0]) or word[0] in _JOINERS) and all(
        each.isalnum() or each in f"+{_JOINERS}" or _is_mark(each) for each in word
    )


def _is_mark(character: str) -> bool:
    return category(character) in ("Mn", "Mc")


def find_look(text: str, looks: Collection[Look]) -> Look | None:
    """The card among `looks` that has this text as one of its fixed spellings."""
    exact, key = _read(text) if len(text) <= _LONGEST_TEXT else None, squashed(text)
    if exact in looks:
        return exact
    found = [look for look in looks if key in spellings(look)]
    return found[0] if len(found) == 1 else None
