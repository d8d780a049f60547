"""Draws the middle of the table: the piles, the current colour, a penalty and the direction."""

from uno_rules._cards.colors import Color
from uno_rules._messages.values import Penalty
from uno_rules._text.catalogue import pictures as say
from uno_rules._text.catalogue.table import ANTICLOCKWISE, CLOCKWISE
from uno_rules._text.language import Language
from uno_rules._text.phrases import said
from uno_rules._views.view import View
from uno_rules.svg._fitting import ems, shortened
from uno_rules.svg._glyphs import lettering
from uno_rules.svg._layout import FAINT, GOLD, PANEL, Block, centred_card, colors_of_backs
from uno_rules.svg._markup import box, element, placed, stroked, text, title
from uno_rules.svg._suits import NIGHT, PAPER, SUITS

_SCALE = 0.72
_ANGLES = (0, -7, 9)  # The rotation of the top three discards, in degrees.


def piles(view: View, language: Language) -> Block:
    """The draw pile is left of the origin, and the discard pile is right of it."""
    x, y = 60, 104
    heading = (say.ROUND_OF if view.rules.rounds else say.ROUND)(
        round=view.round_number, rounds=view.rules.rounds
    )
    next_card = (
        centred_card(view.draw_back, language, colors_of_backs(view)) if view.draw_size else ""
    )
    discards = [
        placed(0, 0, centred_card(card, language, view.colors), turn=turn)
        for card, turn in zip(reversed(view.discard_pile), _ANGLES, strict=False)
    ]
    if view.color not in (None, view.top.color):
        discards.insert(1, _frame(view.color))
    parts = [
        _caption(said(heading, language), 0, 12, 240, FAINT),
        placed(-x, y, box(-58, -88, 116, 176, 12, fill=PANEL), next_card, scale=_SCALE),
        _caption(said(say.TO_DRAW(count=view.draw_size), language), -x, y + 88, 124, PAPER),
        placed(x, y, *reversed(discards), scale=_SCALE),
        placed(x, y + 88, _color(view.color, language)) if view.color else "",
        "" if view.colors else _caption(said(say.NO_COLORS, language), x, y + 88, 108, FAINT),
        placed(x + 42, y - 62, _penalty(view.penalty)) if view.penalty else "",
        placed(0, y + 124, _direction(view.direction, language)),
    ]
    return Block(y + 136, "".join(parts))


def _frame(color: Color | None) -> str:
    """A frame in the current colour, for a top card that does not have that colour."""
    return box(-72, -102, 144, 204, 22, fill=SUITS[color].ground, stroke=PAPER, stroke_width=2)


def _color(color: Color, language: Language) -> str:
    suit = SUITS[color]
    return "".join(
        [
            box(-54, -14, 108, 28, 14, fill=suit.ground),
            placed(-37, 0, suit.mark(suit.ink), scale=0.16),
            _caption(said(color, language), 10, 0, 74, suit.ink),
        ]
    )


def _penalty(penalty: Penalty) -> str:
    badge = box(-27, -18, 54, 36, 18, fill=GOLD, stroke=NIGHT, stroke_width=2)
    return badge + lettering([f"+{penalty.count or '?'}"], NIGHT, 40, 22)


def _direction(way: int, language: Language) -> str:
    """An arrow that passes in front of the nearest seat, so that clockwise is to the left."""
    arrow = f"M{96 * way}-10Q0 22 {-96 * way}-10m{15 * way}-4l{-15 * way} 4l{10 * way} 12"
    name = said(CLOCKWISE if way == 1 else ANTICLOCKWISE, language)
    return element("g", title(name), stroked(arrow, FAINT, 4))


def _caption(words: str, x: float, y: float, room: float, color: str) -> str:
    """Text of size 15. If it does not fit, it shrinks as far as size 9, and is then shortened."""
    words = shortened(words, room / 9)
    return text(words, x, y, min(15, room / max(ems(words), 1)), color)
