"""Colours and layout functions that the parts of a table share."""

from collections.abc import Sequence
from typing import Final

import attrs

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color, Side
from uno_rules._rules.tables import tables_of
from uno_rules._text.language import Language
from uno_rules._text.phrases import said
from uno_rules._views.view import View
from uno_rules.svg._cards import HEIGHT, WIDTH, back_design, face
from uno_rules.svg._fitting import wrapped
from uno_rules.svg._markup import box, placed, text, title

FELT: Final = "#17493f"
PANEL: Final = "#0f352e"
FAINT: Final = "#b5d2c8"
GOLD: Final = "#ffd866"
GAP: Final = 12


@attrs.frozen
class Block:
    """A part of a picture, with its top edge at the origin."""

    height: float = 0
    markup: str = ""


def stack(blocks: Sequence[Block], gap: float = GAP) -> Block:
    y, parts = 0.0, []
    for block in blocks:
        parts.append(placed(0, y, block.markup))
        y += block.height + gap
    return Block(y - gap, "".join(parts))


def paragraph(words: str, room: float, size: float, color: str, *, centred: bool = False) -> Block:
    x, anchor = (room / 2, "middle") if centred else (0, "start")
    lines = [text(line, x, 0.7 * size, size, color, anchor) for line in wrapped(words, room / size)]
    return stack([Block(1.4 * size, line) for line in lines], gap=0)


def panel(inside: Block, width: float, *, highlighted: bool = False) -> Block:
    """A rounded box around a block, with a margin of `GAP` on the left and right."""
    height = inside.height + 8 + GAP
    edge = GOLD if highlighted else PANEL
    ground = box(0, 0, width, height, 12, fill=PANEL, stroke=edge, stroke_width=2)
    return Block(height, ground + placed(GAP, 8, inside.markup))


def centred_card(card: Card | None, language: Language, colors: Sequence[Color]) -> str:
    """A card's face, or a back for `None`, centred on the origin."""
    drawn = title(said(card, language)) + face(card, language, colors) if card else back_design()
    return placed(-WIDTH / 2, -HEIGHT / 2, drawn)


def colors_of_backs(view: View) -> Sequence[Color]:
    """The colours of the side that is not in play."""
    return tables_of(view.rules).colors[Side.LIGHT if view.side is Side.DARK else Side.DARK]
