"""The table: the seats in a ring around the piles, with the viewer's at the bottom."""

from collections.abc import Sequence

import attrs

from uno_rules import Card, State, UnoError, View, view_for
from uno_rules._base.wording import brief
from uno_rules.svg._cards import HEIGHT, WIDTH, back_design, face
from uno_rules.svg._fitting import ems, shortened, wrapped
from uno_rules.svg._glyphs import lettering
from uno_rules.svg._markup import box, element, filled, picture, placed, stroked, text, title
from uno_rules.svg._suits import NIGHT, PAPER, SUITS
from uno_rules.svg._words import say

_FELT, _PANEL, _FAINT, _GOLD = "#17493f", "#0f352e", "#b5d2c8", "#ffd866"
_GAP = 12
_WIDE, _NARROW, _SIDE = 760, 496, 236  # The widths of a table, a table for two, and a side seat.
_INDEX = 45  # How much of a card's width must show for it to be read.
_MOST_BACKS = 30

_Hands = Sequence[Sequence[Card] | None]


@attrs.frozen
class _Block:
    """Part of the picture, which hangs from the origin."""

    height: float
    markup: str


def table(view_or_state: View | State, *, language: str = "en") -> str:
    """The table."""
    hands: _Hands
    if isinstance(view_or_state, State):
        view, hands = view_for(view_or_state, None), view_or_state.hands
    elif isinstance(view_or_state, View):
        view = view_or_state
        hands = [view.hand if seat == view.player else None for seat in range(len(view.names))]
    else:
        raise UnoError(f"expected a State or a View, not {brief(view_or_state)}")
    return _Painter(view, view.result.hands if view.result else hands, language).table()


@attrs.frozen
class _Painter:
    view: View
    hands: _Hands
    language: str

    def table(self) -> str:
        seats = self.view.in_game
        first = seats.index(self.view.player) if self.view.player in seats else 0
        near, *others = seats[first:] + seats[:first]
        width = _WIDE if len(others) > 1 else _NARROW
        whole = _stack(
            [self.ring(others, width), self.prompt(width), self.seat(near, width, scale=0.65)]
        )
        width, height = width + 2 * _GAP, round(whole.height) + 2 * _GAP
        felt = box(0, 0, width, height, 20, fill=_FELT)
        return picture(width, height, str(self.view), felt, placed(_GAP, _GAP, whole.markup))

    def ring(self, seats: Sequence[int], width: float) -> _Block:
        """The piles, with seats up the left, an odd one across from the viewer, and down the right."""
        pairs, odd = divmod(len(seats), 2)
        margin = _SIDE + _GAP if pairs else 0
        left = _stack([self.seat(seat, _SIDE) for seat in reversed(seats[:pairs])])
        right = _stack([self.seat(seat, _SIDE) for seat in seats[pairs + odd :]])
        far = self.seat(seats[pairs], width - 2 * margin) if odd else _Block(0, "")
        piles = self.piles()
        height = max(left.height, right.height, far.height + _GAP + piles.height)
        parts = [
            placed(0, (height - left.height) / 2, left.markup),
            placed(margin, 0, far.markup),
            placed(width - _SIDE, (height - right.height) / 2, right.markup),
            placed(width / 2, (height + far.height + _GAP - piles.height) / 2, piles.markup),
        ]
        return _Block(height, "".join(parts))

    def prompt(self, width: float) -> _Block:
        view = self.view
        words = say("prompt", self.language, name=view.names[view.turn], phase=view.phase)
        return _paragraph(words, width / 2, width, 17, _GOLD, "middle")

    def piles(self) -> _Block:
        """Centred on the origin: the draw pile to its left, and the discards to its right."""
        view = self.view
        x, y, scale = 60, 104, 0.72
        discards = [
            self.card(card, x, y, scale, turn)
            for card, turn in zip(reversed(view.discard_pile), (0, -7, 9), strict=False)
        ]
        parts = [
            text(say("round", self.language, number=view.round_number), 0, 12, 15, _FAINT),
            box(-x - 41, y - 63, 82, 126, 8, fill=_PANEL),
            self.card(view.draw_back, -x, y, scale) if view.draw_size else "",
            _line(say("to_draw", self.language, count=view.draw_size), -x, y + 88, 120, PAPER),
            *reversed(discards),
            placed(x, y + 88, self.color()),
            placed(x + 42, y - 62, self.penalty()),
            placed(0, y + 124, self.direction()),
        ]
        return _Block(y + 136, "".join(parts))

    def color(self) -> str:
        if not self.view.color:
            return ""
        suit = SUITS[self.view.color]
        return "".join(
            [
                box(-54, -14, 108, 28, 14, fill=suit.ground),
                placed(-37, 0, suit.mark(suit.ink), scale=0.16),
                _line(self.view.color, 10, 0, 74, suit.ink),
            ]
        )

    def penalty(self) -> str:
        if not self.view.penalty:
            return ""
        badge = box(-27, -18, 54, 36, 18, fill=_GOLD, stroke=NIGHT, stroke_width=2)
        return badge + lettering([f"+{self.view.penalty.count or '?'}"], NIGHT, 40, 22)

    def direction(self) -> str:
        """An arrow that passes in front of the nearest seat, whose left is ours."""
        way = self.view.direction
        arrow = f"M{96 * way}-10Q0 22 {-96 * way}-10m{15 * way}-4l{-15 * way} 4l{10 * way} 12"
        name = say("left" if way == 1 else "right", self.language)
        return element("g", title(name), stroked(arrow, _FAINT, 4))

    def seat(self, seat: int, width: float, scale: float = 0.4) -> _Block:
        view, room = self.view, width - 2 * _GAP
        awaited = seat in view.winners if view.is_over else seat == view.turn
        score = say("points", self.language, count=view.scores[seat])
        indent = 16 if awaited else 0
        name_room = max(room - indent - 13 * ems(score), 40)
        name = text(
            shortened(view.names[seat], name_room / 16),
            0,
            12,
            16,
            _GOLD if awaited else PAPER,
            "start",
        )
        heading = [
            filled("M0 5L11 12L0 19Z", _GOLD) if awaited else "",
            # An inner picture crops a name that is wider or taller than could be guessed.
            element("svg", name, x=indent, width=name_room, height=24),
            text(score, room, 12, 13, PAPER, "end"),
        ]
        remarks = _paragraph(" · ".join(self.remarks(seat)), 0, room, 13, _FAINT, "start")
        inside = _stack(
            [_Block(20, "".join(heading)), remarks, self.hand(seat, room, scale)], gap=4
        )
        height = inside.height + 8 + _GAP
        panel = box(
            0,
            0,
            width,
            height,
            12,
            fill=_PANEL,
            stroke=_GOLD if awaited else _PANEL,
            stroke_width=2,
        )
        return _Block(height, panel + placed(_GAP, 8, inside.markup))

    def remarks(self, seat: int) -> list[str]:
        view = self.view
        remarks = [say("cards", self.language, count=view.hand_sizes[seat])]
        if view.backs and view.backs[seat] and self.hands[seat] is None:
            remarks.append(say("backs", self.language))
        if view.rules.partners:
            remarks.append(say("team", self.language, number=seat % (len(view.names) // 2) + 1))
        if seat not in view.in_round:
            remarks.append(say("out", self.language))
        if seat == view.exposed:
            remarks.append(say("exposed", self.language))
        return remarks

    def hand(self, seat: int, room: float, scale: float) -> _Block:
        """Cards overlap as far as leaves them legible, and then go on in another row."""
        cards: Sequence[Card | None] | None = self.hands[seat]
        if cards is None and self.view.backs:
            cards = self.view.backs[seat]
        span = room - WIDTH * scale
        most = int(span / (_INDEX * scale)) + 1
        if cards is None:
            cards, most = [None] * min(self.view.hand_sizes[seat], _MOST_BACKS), _MOST_BACKS
        if not cards:
            return _Block(0, "")
        rows = -(-len(cards) // most)
        per_row = -(-len(cards) // rows)
        step = min(span / max(per_row - 1, 1), (WIDTH + 8) * scale)
        left = (room - step * (per_row - 1)) / 2
        parts = []
        for index, card in enumerate(cards):
            row, column = divmod(index, per_row)
            x, y = left + column * step, (HEIGHT / 2 + row * (HEIGHT + 8)) * scale
            parts.append(self.card(card, x, y + 2, scale))
        return _Block(rows * (HEIGHT + 8) * scale, "".join(parts))

    def card(self, card: Card | None, x: float, y: float, scale: float, turn: float = 0) -> str:
        """A face, or with `None` a back, with its middle at a point."""
        drawn = title(str(card)) + face(card) if card else back_design()
        return placed(x, y, placed(-WIDTH / 2, -HEIGHT / 2, drawn), scale=scale, turn=turn)


def _stack(blocks: Sequence[_Block], gap: float = _GAP) -> _Block:
    y, parts = 0.0, []
    for block in blocks:
        parts.append(placed(0, y, block.markup))
        y += block.height + gap
    return _Block(y - gap, "".join(parts))


def _line(words: str, x: float, y: float, room: float, color: str) -> str:
    """Centred, and set smaller if it would not fit."""
    return text(words, x, y, min(15, room / max(ems(words), 1)), color)


def _paragraph(words: str, x: float, room: float, size: float, color: str, anchor: str) -> _Block:
    lines = [text(line, x, 0.7 * size, size, color, anchor) for line in wrapped(words, room / size)]
    return _stack([_Block(1.4 * size, line) for line in lines], gap=0)
