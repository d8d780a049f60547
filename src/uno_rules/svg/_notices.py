"""Draws the panels that hold users' own text: a question, and the mods in force."""

from collections.abc import Sequence

from uno_rules._custom.base import described
from uno_rules._custom.mod import Mod
from uno_rules._messages.values import Question
from uno_rules._text.catalogue import pictures as say
from uno_rules._text.language import Language
from uno_rules._text.phrases import said
from uno_rules.svg._fitting import ems, fitted
from uno_rules.svg._layout import FAINT, FELT, GAP, GOLD, Block, panel, stack
from uno_rules.svg._markup import box, circle, cropped, filled, placed, users_text
from uno_rules.svg._suits import PAPER

_MOST_MODS = 8
_OPTION_SIZE, _SPACING = 15, 6


def question(asked: Question, player: str, width: float, language: Language) -> Block:
    room = width - 2 * GAP
    parts = [
        _lines(said(say.QUESTION_FOR(player=player), language), room, 13, FAINT, most=1),
        _lines(said(asked.text, language), room, 17, GOLD, most=16),
        _options([said(option, language) for option in asked.options], room),
    ]
    return panel(stack(parts, gap=_SPACING), width)


def mods_in_force(mods: Sequence[Mod], width: float, language: Language) -> Block:
    room = width - 2 * GAP
    parts = [_lines(said(say.MODS, language), room, 13, FAINT, most=1)]
    for mod in mods[:_MOST_MODS]:
        words = _lines(said(described(mod), language), room - 16, 14, PAPER, most=3)
        bullet = filled(circle(4, 10, 3), GOLD)
        parts.append(Block(words.height, bullet + placed(16, 0, words.markup)))
    if more := len(mods[_MOST_MODS:]):
        parts.append(_lines(said(say.MORE_MODS(count=more), language), room, 13, FAINT, most=1))
    return panel(stack(parts, gap=4), width)


def _options(options: Sequence[str], room: float) -> Block:
    """Lay out the options in up to four columns, as long as each still fits on one line."""
    widest = _OPTION_SIZE * max(map(ems, options)) + 2 * GAP + _SPACING
    columns = max(1, min(4, len(options), int(room // widest)))
    pitch = (room + _SPACING) / columns
    rows = []
    for start in range(0, len(options), columns):
        row = [_option(each, pitch - _SPACING) for each in options[start : start + columns]]
        markup = (placed(column * pitch, 0, cell.markup) for column, cell in enumerate(row))
        rows.append(Block(row[0].height, "".join(markup)))
    return stack(rows, gap=_SPACING)


def _option(option: str, width: float) -> Block:
    words = _lines(option, width - 2 * GAP, _OPTION_SIZE, PAPER, most=7)
    height = words.height + 2 * _SPACING
    ground = box(0, 0, width, height, 8, fill=FELT)
    return Block(height, ground + placed(GAP, _SPACING, words.markup))


def _lines(words: str, room: float, size: float, color: str, *, most: int) -> Block:
    lines = [
        users_text(line, (1.4 * row + 0.7) * size, size, color)
        for row, line in enumerate(fitted(words, room / size, most))
    ]
    height = 1.4 * size * len(lines)
    return Block(height, cropped(0, room, height, *lines))
