"""How each colour is drawn: its shades, and a mark for players who cannot tell colours apart."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Final

import attrs

from uno_rules._cards.colors import Color
from uno_rules.svg._markup import circle, filled

PAPER: Final = "#fffdf7"
NIGHT: Final = "#1d2036"


@attrs.frozen
class Suit:
    ground: str
    tone: str
    """The shade of the large mark behind a card's symbol."""
    ink: str
    edge: str
    """Light for the light side of Flip, and dark for the dark side."""
    outline: str
    """The mark, as a path about 100 wide and centred on the origin."""

    def mark(self, color: str) -> str:
        return filled(self.outline, color)


_HEART = "M0 48C-22 30-50 12-50-15C-50-46-12-52 0-25C12-52 50-46 50-15C50 12 22 30 0 48Z"
_STAR = "M0-54L17-22L53-16L28 10L33 46L0 30L-33 46L-28 10L-53-16L-17-22Z"
_CLUB = "M-22-14A25 25 0 1 1 22-14A25 25 0 1 1 7 26L16 50H-16L-7 26A25 25 0 1 1-22-14Z"
_DIAMOND = "M0-56L46 0L0 56L-46 0Z"
_FLOWER = (
    "M16-19A19 19 0 1 1 26 11A19 19 0 1 1 0 30A19 19 0 1 1-26 11A19 19 0 1 1-16-19A19 19 0 1 1 16-19Z"
    + circle(0, 3, 13)
)
_TRIANGLE = "M0-52L54 40H-54Z"
_CIRCLE = circle(0, 0, 46)
_SQUARE = "M-41-41H41V41H-41Z"
_SPARK = "M0-56Q9-9 56 0Q9 9 0 56Q-9 9-56 0Q-9-9 0-56Z"

SUITS: Final = {
    Color.RED: Suit("#d92d3a", "#a81828", PAPER, PAPER, _HEART),
    Color.YELLOW: Suit("#ffc928", "#ffe488", NIGHT, PAPER, _STAR),
    Color.GREEN: Suit("#23913f", "#13692b", PAPER, PAPER, _CLUB),
    Color.BLUE: Suit("#1f66dd", "#1346a6", PAPER, PAPER, _DIAMOND),
    Color.PINK: Suit("#ff94c6", "#ffc4df", NIGHT, NIGHT, _FLOWER),
    Color.TEAL: Suit("#2fd0c8", "#93ebe4", NIGHT, NIGHT, _TRIANGLE),
    Color.ORANGE: Suit("#fb8420", "#ffb069", NIGHT, NIGHT, _CIRCLE),
    Color.PURPLE: Suit("#7a3fd1", "#5524a0", PAPER, NIGHT, _SQUARE),
    None: Suit(NIGHT, NIGHT, PAPER, PAPER, _SPARK),
}

COLORS: Final[Mapping[Color, str]] = MappingProxyType({each: SUITS[each].ground for each in Color})
"""Maps each `Color` to the `#rrggbb` of its cards, so that your buttons can match the pictures."""

_SILVERS = ("#b9bed6", "#686e94")


def wild_paints(colors: Collection[Color]) -> Sequence[str]:
    """Up to eight fills for the ring on a wild: each colour equally often, or silver if none."""
    paints = [COLORS[color] for color in Color if color in colors] or _SILVERS
    return [*paints] * (8 // len(paints))
