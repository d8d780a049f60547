"""Draws the faces and the back of the cards."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.colors import Color, as_color
from uno_rules._cards.spelling import symbol_name
from uno_rules._text.catalogue.pictures import BACK
from uno_rules._text.language import Language, language_of
from uno_rules._text.phrases import Word, said
from uno_rules.svg._fitting import ems, is_wide, wrapped
from uno_rules.svg._glyphs import can_letter, lettering
from uno_rules.svg._markup import box, element, filled, picture, placed, stroked, text
from uno_rules.svg._suits import PAPER, SUITS, Suit, wild_paints

WIDTH, HEIGHT = 120, 180
INDEX = 45  # A strip this wide, at the left or the top of a face, shows its symbol and its mark.

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# The lines of glyphs for a symbol, without its "wild". Any other symbol is written as words.
_SIGNS = {
    "skip": ["⊘"],
    "skip two": ["⁑"],
    "skip everyone": ["⁂"],
    "reverse": ["⇄"],
    "flip": ["◧"],
    "discard all": ["⤓"],
    "swap hands": ["⟳"],
    "forced swap": ["⇔"],
    "shuffle hands": ["⤨"],
    "custom": ["✎"],
    "color roulette": ["☸"],
    "draw color": ["+?"],
    "reverse draw four": ["⇄", "+4"],
    "target draw two": ["⌖", "+2"],
    "hit two": ["✸2"],
    "attack": ["↯"],
    **{f"draw {word}": [f"+{count}"] for count, word in enumerate(_COUNTS, start=1)},
}
_SHORT_NUMBER = re.compile(r"\+?[0-9]{1,4}")
_PETAL = "M0-5L-11-31L0-48L11-31Z"
_ARC = "M-16.5-44A47 47 0 0 1 16.5-44L14-37.5A40 40 0 0 0-14-37.5Z"
_LONGEST_WORD = 9  # In ems. A longer one is broken, or its letters would be too small to read.


def card(
    card: Card | str, *, language: str | Language = "en", colors: Iterable[Color | str] = ()
) -> str:
    """Draw the face of any card, 120 by 180 pixels. Its `<title>` is the name of the card.

    A wild shows the given `colors`, such as `view.colors`. Without them it is silver.

    Raises:
        UnoError: The text is not a card, or the language or a colour is unknown.

    Examples:
        >>> from uno_rules import svg
        >>> "<title>yellow draw two</title>" in svg.card("Y+2")
        True
    """
    card, language = as_card(card), language_of(language)
    named = set(map(as_color, checks.ordered(colors, "colors", len(Color), UnoError)))
    return picture(WIDTH, HEIGHT, said(card, language), face(card, language, named))


def back(*, language: str | Language = "en") -> str:
    """Draw the back of a card, 120 by 180 pixels. For a two-sided deck, use `card` instead."""
    return picture(WIDTH, HEIGHT, BACK.describe(language=language), back_design())


def face(card: Card, language: Language, colors: Collection[Color]) -> str:
    suit = SUITS[card.color]
    middle, corner = _design(card, suit, language, colors)
    mark = placed(0, 0, suit.mark(suit.ink), scale=0.2)
    return "".join(
        [
            _blank(suit.ground, suit.edge),
            placed(60, 90, middle),
            placed(26, 26, corner),
            placed(96, 25, mark),
            placed(24, 155, mark),
            placed(94, 154, corner),
        ]
    )


@cache
def back_design() -> str:
    spark = SUITS[None].mark
    corners = [(x, y) for x in (27, 93) for y in (27, 153)]
    return "".join(
        [
            _blank("#343c78", PAPER),
            box(12, 12, WIDTH - 24, HEIGHT - 24, 4, fill="none", stroke="#7f8ad6", stroke_width=2),
            stroked("M60 20L102 90L60 160L18 90Z", "#7f8ad6", 2, fill="#272d5e"),
            *(placed(x, y, spark("#7f8ad6"), scale=0.16) for x, y in corners),
            placed(60, 90, spark(PAPER), scale=0.5),
        ]
    )


def _blank(ground: str, edge: str) -> str:
    # The grey rim separates a light edge from a light page, and a dark one from a dark page.
    rim = box(
        0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5, 12, fill=edge, stroke="#8b8d9c", stroke_width=1.5
    )
    return rim + box(5, 5, WIDTH - 10, HEIGHT - 10, 8, fill=ground)


def _design(
    card: Card, suit: Suit, language: Language, colors: Collection[Color]
) -> tuple[str, str]:
    """The design for the middle of a face, and the design for two of its corners."""
    if card.symbol == "wild":
        flower = _wheel(_PETAL, colors)
        return flower, placed(0, 0, flower, scale=0.35)
    symbol = card.symbol.removeprefix("wild ")
    emblem = placed(0, 0, suit.mark(suit.tone), scale=0.94) if card.color else _wheel(_ARC, colors)
    if signs := [symbol] if _SHORT_NUMBER.fullmatch(symbol) else _SIGNS.get(symbol):
        width, height = (80, 60) if card.color else (66, 50)
        more = 12 * (len(signs) - 1)
        middle = lettering(signs, suit.ink, width, height + 1.5 * more)
        return emblem + middle, lettering(signs, suit.ink, 34, 30 + more / 2)
    name = said(Word(str(card), symbol_name(card.symbol)), language).strip().removeprefix("wild ")
    if not card.color:
        emblem = element("g", emblem, opacity=0.4)
    return emblem + _written(name, suit.ink, 98, 88), _written(_initials(name), suit.ink, 32, 28)


def _initials(name: str) -> str:
    if name.isdigit():  # Its first two digits would look like a different number.
        return name
    first, *rest = name.split()
    return (first[0] + rest[0][0] if rest else first[:2]).upper()


def _wheel(path: str, colors: Collection[Color]) -> str:
    paints = wild_paints(colors)
    return "".join(
        placed(0, 0, filled(path, paint), turn=360 * step / len(paints))
        for step, paint in enumerate(paints)
    )


def _written(words: str, ink: str, width: float, height: float) -> str:
    """Words that fill a box around the origin. They use our own typeface if it has every letter."""

    def size(lines: list[str]) -> float:
        return min(width / max(1, *map(ems, lines)), height / (1.15 * len(lines)), 46)

    whole = 0 if any(map(is_wide, words)) else min(max(map(ems, words.split())), _LONGEST_WORD)
    lines = max((wrapped(words, whole + extra) for extra in range(12, -1, -1)), key=size)
    if can_letter(words.upper()):
        return lettering([line.upper() for line in lines], ink, width, min(height, 44 * len(lines)))
    step = 1.15 * size(lines)
    top = -step * (len(lines) - 1) / 2
    return "".join(
        text(line, 0, top + row * step, size(lines), ink) for row, line in enumerate(lines)
    )
