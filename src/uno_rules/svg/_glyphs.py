"""A typeface of our own, drawn as paths, so that a card needs no font."""

from collections.abc import Sequence
from typing import Final

import attrs

from uno_rules.svg._markup import circle, placed, stroked

_HEIGHT = 72
_LEADING = 14


@attrs.frozen
class Glyph:
    """One character, 60 high and centred on the origin: strokes of a round pen, and solid parts."""

    width: int
    strokes: str
    pen: int = 12
    solid: str = ""

    def drawn(self, ink: str) -> str:
        strokes = self.strokes and stroked(self.strokes, ink, self.pen)
        return strokes + (self.solid and stroked(self.solid, ink, 4, fill=ink))


def _no_entry(x: int, y: int, radius: int) -> str:
    reach = round(radius * 0.7)
    return f"{circle(x, y, radius)}M{x - reach} {y - reach}L{x + reach} {y + reach}"


_OVAL = "M-17-12a17 18 0 0 1 34 0v24a17 18 0 0 1-34 0Z"
_BOWL = "M-15 30V-30H0a16.5 16.5 0 0 1 0 33H-15"

GLYPHS: Final = {
    "0": Glyph(52, _OVAL),
    "1": Glyph(38, "M-11-19L6-30V30"),
    "2": Glyph(52, "M-16-17C-13-35 16-35 16-14C16-1 0 10-16 30H17"),
    "3": Glyph(52, "M-15-21C-8-35 15-33 15-16C15-6 6-2-3-2C8-2 17 2 17 14C17 34-10 35-17 20"),
    "4": Glyph(54, "M-2-30L-19 13H19M10-6V30"),
    "5": Glyph(52, "M14-30H-11L-14-3C0-11 17-4 17 12C17 33-9 36-17 21"),
    "6": Glyph(52, "M7-30Q-17-12-17 13" + circle(0, 13, 17)),
    "7": Glyph(50, "M-17-30H17L-6 30"),
    "8": Glyph(52, circle(0, -16, 14) + circle(0, 14, 16)),
    "9": Glyph(52, "M-7 30Q17 12 17-13" + circle(0, -13, 17)),
    "A": Glyph(56, "M-20 30L0-30L20 30M-13 14H13"),
    "B": Glyph(52, "M-15-2H-1a14 14 0 0 0 0-28H-15V30H1a16 16 0 0 0 0-32"),
    "C": Glyph(52, "M16-20C10-35-17-34-17-12V12C-17 34 10 35 16 20"),
    "D": Glyph(54, "M-16-30H-5Q17-30 17-8V8Q17 30-5 30H-16Z"),
    "E": Glyph(48, "M14-30H-14V30H14M-14 0H9"),
    "F": Glyph(46, "M15-30H-13V30M-13 0H10"),
    "G": Glyph(54, "M16-20C10-35-17-34-17-12V12C-17 36 17 36 17 12V4H3"),
    "H": Glyph(54, "M-16-30V30M16-30V30M-16 0H16"),
    "I": Glyph(24, "M0-30V30"),
    "J": Glyph(48, "M13-30V14C13 35-14 35-15 17"),
    "K": Glyph(52, "M-15-30V30M15-30L-14 6M-4-5L17 30"),
    "L": Glyph(46, "M-13-30V30H15"),
    "M": Glyph(68, "M-23 30V-30L0 12L23-30V30"),
    "N": Glyph(56, "M-17 30V-30L17 30V-30"),
    "O": Glyph(54, _OVAL),
    "P": Glyph(52, _BOWL),
    "Q": Glyph(56, _OVAL + "M4 14L20 33"),
    "R": Glyph(52, _BOWL + "M1 4L16 30"),
    "S": Glyph(50, "M14-22C7-34-15-33-15-16C-15 2 16-4 16 15C16 34-10 34-16 21"),
    "T": Glyph(50, "M-18-30H18M0-30V30"),
    "U": Glyph(54, "M-16-30V14a16 16 0 0 0 32 0V-30"),
    "V": Glyph(54, "M-19-30L0 30L19-30"),
    "W": Glyph(76, "M-30-30L-16 30L0-18L16 30L30-30"),
    "X": Glyph(52, "M-17-30L17 30M17-30L-17 30"),
    "Y": Glyph(52, "M-18-30L0 3L18-30M0 3V30"),
    "Z": Glyph(52, "M-16-30H16L-16 30H16"),
    " ": Glyph(24, ""),
    "'": Glyph(22, "M1-30L-1-14"),
    "+": Glyph(36, "M-11 0H11M0-11V11", 10),
    "?": Glyph(48, "M-15-18C-12-35 15-35 15-16C15-4 0-4 0 9", solid=circle(0, 29, 5)),
    # The symbols of the action cards. Each key is the character that looks most like its symbol.
    "⊘": Glyph(72, _no_entry(0, 0, 30), 11),
    "⁂": Glyph(78, _no_entry(0, -18, 16) + _no_entry(-21, 18, 16) + _no_entry(21, 18, 16), 7),
    "⇄": Glyph(72, "M-28-18H29M16-31L29-18L16-5M28 18H-29M-16 5L-29 18L-16 31", 10),
    "◧": Glyph(72, "M9-20L31-31V31L9 20Z", 8, solid="M-7-21L-33-34V34L-7 21Z"),
    "⤓": Glyph(72, "M0-32V0M-15-14L0 1L15-14M-27 16H27M-27 32H27", 10),
    "⤨": Glyph(
        72,
        "M-30-18C0-18-6 18 29 18M-30 18C0 18-6-18 29-18M19-29L30-18L19-7M19 7L30 18L19 29",
        9,
    ),
    "⟳": Glyph(
        72,
        "M5-27H10Q20-27 20-17V-8M11-16L20-7L29-16M-5 27H-10Q-20 27-20 17V8M-11 16L-20 7L-29 16",
        7,
        solid="M-30-34H-9V-5H-30ZM9 5H30V34H9Z",
    ),
    "⁑": Glyph(96, _no_entry(-23, 12, 20) + _no_entry(23, -12, 20), 9),
    "⇔": Glyph(
        80,
        "M-33 23H33M-22 12L-33 23L-22 34M22 12L33 23L22 34",
        8,
        solid="M-31-34H-8V-2H-31ZM8-34H31V-2H8Z",
    ),
    "⌖": Glyph(
        84, f"{circle(0, 0, 29)}M0 19V39M0-19V-39M19 0H39M-19 0H-39", 9, solid=circle(0, 0, 5)
    ),
    "✸": Glyph(
        66,
        "",
        solid="M0-32L6-14L23-23L14-6L32 0L14 6L23 23L6 14L0 32L-6 14L-23 23L-14 6L-32 0L-14-6"
        "L-23-23L-6-14Z",
    ),
    "↯": Glyph(60, "", solid="M14-42L-26 7H-5L-14 42L26-9H5Z"),
    "✎": Glyph(72, "M-28 28L-23 7L14-30L30-14L-7 23ZM5-21L21-5", 8),
    "☸": Glyph(
        72,
        f"{circle(0, 0, 32)}{circle(0, 0, 16)}M0 16V32M0-16V-32M16 0H32M-16 0H-32"
        "M12 12L22 22M12-12L22-22M-12 12L-22 22M-12-12L-22-22",
        6,
        solid=circle(0, 0, 5),
    ),
}


def can_letter(words: str) -> bool:
    return all(letter in GLYPHS for letter in words)


def lettering(lines: Sequence[str], ink: str, width: float, height: float) -> str:
    """Lines of glyphs, scaled to fill a box around the origin."""
    tall = (_HEIGHT + _LEADING) * len(lines) - _LEADING
    parts = []
    for row, line in enumerate(lines):
        x, y = -_width(line) / 2, (_HEIGHT - tall) / 2 + row * (_HEIGHT + _LEADING)
        for letter in line:
            glyph = GLYPHS[letter]
            parts.append(placed(x + glyph.width / 2, y, glyph.drawn(ink)))
            x += glyph.width
    return placed(0, 0, *parts, scale=min(width / max(map(_width, lines)), height / tall))


def _width(line: str) -> int:
    return sum(GLYPHS[letter].width for letter in line)
