"""A typeface of our own, drawn as paths, so that a card needs no font."""

from collections.abc import Sequence
from typing import Final

import attrs

from uno_rules.svg._markup import element, placed, stroked

_LINE_HEIGHT = 84
_HEIGHT = 72


@attrs.frozen
class Glyph:
    """The strokes of a round pen, about 60 high, with their middle at the origin."""

    width: int
    strokes: str
    pen: int = 12
    solid: str = ""

    def drawn(self, ink: str) -> str:
        solid = [element("path", d=self.solid, fill=ink, stroke_width=4)] * bool(self.solid)
        return stroked(ink, self.pen, element("path", d=self.strokes), *solid)


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1 {-2 * r} 0Z"


_PLAYERS = ((0, -30), (26, -15), (26, 15), (0, 30), (-26, 15), (-26, -15))

GLYPHS: Final = {
    "0": Glyph(52, "M-17-12a17 18 0 0 1 34 0v24a17 18 0 0 1-34 0Z"),
    "1": Glyph(36, "M-11-19L6-30V30"),
    "2": Glyph(52, "M-16-17C-13-35 16-35 16-14C16-1 0 10-16 30H17"),
    "3": Glyph(52, "M-15-21C-8-35 15-33 15-16C15-6 6-2-3-2C8-2 17 2 17 14C17 34-10 35-17 20"),
    "4": Glyph(54, "M-2-30L-19 13H19M10-6V30"),
    "5": Glyph(52, "M14-30H-11L-14-3C0-11 17-4 17 12C17 33-9 36-17 21"),
    "6": Glyph(52, "M7-30Q-17-12-17 13" + _ring(0, 13, 17)),
    "7": Glyph(50, "M-17-30H17L-6 30"),
    "8": Glyph(52, _ring(0, -16, 14) + _ring(0, 14, 16.5)),
    "9": Glyph(52, "M-7 30Q17 12 17-13" + _ring(0, -13, 17)),
    "+": Glyph(38, "M-12 0H12M0-12V12", 10),
    "?": Glyph(48, "M-15-18C-12-35 15-35 15-16C15-4 0-4 0 9", solid=_ring(0, 29, 5)),
    "⊘": Glyph(74, _ring(0, 0, 30) + "M-21-21L21 21", 11),
    "⇄": Glyph(74, "M-28-18H29M16-31L29-18L16-5M28 18H-29M-16 5L-29 18L-16 31", 10),
    "⁂": Glyph(74, "M-27-27L27 27", 10, "".join(_ring(x, y, 6) for x, y in _PLAYERS)),
    "◧": Glyph(
        74, "M8-4L30-12V34L8 26ZM-22-24Q0-42 22-25M22-37V-25H10", 7, "M-7-5L-32-14V36L-7 27Z"
    ),
    "⤓": Glyph(74, "M0-32V0M-15-14L0 1L15-14M-28 16H28M-28 32H28", 10),
    "⤨": Glyph(
        74, "M-31-18C0-18-6 18 30 18M-31 18C0 18-6-18 30-18M20-30L32-18L20-6M20 6L32 18L20 30", 9
    ),
    "⟳": Glyph(
        74,
        "M8-24H14Q23-24 23-14V-8M15-15L23-7L31-15M-8 24H-14Q-23 24-23 14V8M-15 15L-23 7L-31 15",
        7,
        "M-31-34H-7V-4H-31ZM7 4H31V34H7Z",
    ),
    "✎": Glyph(74, "M-28 28L-23 7L14-30L30-14L-7 23ZM5-21L21-5", 8),
    "☸": Glyph(74, _ring(0, 0, 31) + "M0-31V31M-27-15L27 15M-27 15L27-15", 7, _ring(0, 0, 8)),
}


def lettering(lines: Sequence[str], ink: str, width: float, height: float) -> str:
    """Lines of glyphs, as large as fits a box around the origin."""
    tall = _HEIGHT + _LINE_HEIGHT * (len(lines) - 1)
    parts = []
    for row, line in enumerate(lines):
        x, y = -_width(line) / 2, (_HEIGHT - tall) / 2 + row * _LINE_HEIGHT
        for glyph in map(GLYPHS.__getitem__, line):
            parts.append(placed(x + glyph.width / 2, y, glyph.drawn(ink)))
            x += glyph.width
    return placed(0, 0, *parts, scale=min(width / max(map(_width, lines)), height / tall))


def _width(line: str) -> int:
    return sum(GLYPHS[letter].width for letter in line)
