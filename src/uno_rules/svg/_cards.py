"""The faces and the back."""

from textwrap import wrap

from uno_rules import Card, Color
from uno_rules._values.cards import as_card
from uno_rules.svg._glyphs import GLYPHS, lettering
from uno_rules.svg._markup import box, element, picture, placed, text
from uno_rules.svg._suits import PAPER, SUITS

WIDTH, HEIGHT = 120, 180

_SIGNS = {
    "skip": "⊘",
    "reverse": "⇄",
    "skip everyone": "⁂",
    "flip": "◧",
    "discard all": "⤓",
    "swap hands": "⟳",
    "shuffle hands": "⤨",
    "custom": "✎",
    "color roulette": "☸",
    "draw color": "+?",
    "reverse draw four": "⇄ +4",
    "draw one": "+1",
    "draw two": "+2",
    "draw four": "+4",
    "draw five": "+5",
    "draw six": "+6",
    "draw ten": "+10",
}
_RAINBOW = [
    SUITS[Color(name)].ground
    for name in ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"]
]


def card(card: Card | str, *, language: str = "en") -> str:
    """The face of a card, 120 by 180."""
    card = as_card(card)
    return picture(WIDTH, HEIGHT, str(card), face(card))


def back(*, language: str = "en") -> str:
    """The back of a card, 120 by 180."""
    return picture(
        WIDTH,
        HEIGHT,
        "a card, face down",
        _blank("#2c3566", PAPER),
        placed(60, 90, SUITS[None].mark(PAPER), scale=0.6),
    )


def face(card: Card) -> str:
    suit = SUITS[card.color]
    name = card.symbol if card.color else card.symbol.removeprefix("wild").strip()
    lines = _SIGNS.get(name, name).split()
    emblem = suit.mark(suit.tone) if card.color else _halo()
    if not lines:
        emblem, symbol, index = _burst(), "", placed(0, 0, suit.mark(suit.ink), scale=0.26)
    elif all(letter in GLYPHS for letter in "".join(lines)):
        room = (84, 66) if card.color else (62, 54)
        symbol, index = lettering(lines, suit.ink, *room), lettering(lines, suit.ink, 29, 27)
    else:
        rows = wrap(name, 9)
        symbol = "".join(
            text(row, 0, 16 * (i - (len(rows) - 1) / 2), 15, suit.ink) for i, row in enumerate(rows)
        )
        index = text(name[0].upper(), 0, 0, 28, suit.ink)
    pip = placed(0, 0, suit.mark(suit.ink), scale=0.17)
    return "".join(
        [
            _blank(suit.ground, suit.edge),
            placed(60, 90, emblem, symbol),
            placed(23, 25, index),
            placed(22, 51, pip),
            placed(97, 155, index),
            placed(98, 129, pip),
        ]
    )


def _blank(ground: str, edge: str) -> str:
    rim = box(0.5, 0.5, WIDTH - 1, HEIGHT - 1, 12, fill=edge, stroke="#8b8d9c")
    return rim + box(5, 5, WIDTH - 10, HEIGHT - 10, 8, fill=ground)


def _wheel(path: str) -> str:
    return "".join(
        placed(0, 0, element("path", d=path, fill=paint), turn=45 * step)
        for step, paint in enumerate(_RAINBOW)
    )


def _halo() -> str:
    return _wheel("M-15.5-41.2A44 44 0 0 1 15.5-41.2L12.8-34.7A37 37 0 0 0-12.8-34.7Z")


def _burst() -> str:
    return _wheel("M0-5L-11-31L0-48L11-31Z")
