"""Draws one player's place at the table: their name, score and cards."""

from collections.abc import Iterator, Sequence
from math import ceil

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._text.catalogue import pictures, table
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text, said
from uno_rules._views.view import View
from uno_rules.svg._cards import HEIGHT, INDEX, WIDTH
from uno_rules.svg._fitting import ems, shortened
from uno_rules.svg._layout import (
    FAINT,
    GAP,
    GOLD,
    Block,
    centred_card,
    colors_of_backs,
    panel,
    paragraph,
    stack,
)
from uno_rules.svg._markup import cropped, filled, placed, text, users_text
from uno_rules.svg._suits import PAPER

_MOST_BACKS = 30  # More could not be told apart. The exact count is written above them.


@attrs.frozen
class Seat:
    view: View
    number: int
    hand: Cards | None
    """`None` if the viewer does not see it."""
    language: Language

    def drawn(self, width: float, card_scale: float = 0.4) -> Block:
        room = width - 2 * GAP
        remarks = " · ".join(said(remark, self.language) for remark in self._remarks())
        parts = [self._heading(room), paragraph(remarks, room, 13, FAINT)]
        inside = stack([*parts, self._cards(room, card_scale)], gap=4)
        return panel(inside, width, highlighted=self._highlighted())

    def _highlighted(self) -> bool:
        return self.number in (self.view.winners or (self.view.turn,))

    def _backs(self) -> Cards:
        return self.view.backs[self.number] if self.view.backs and self.hand is None else ()

    def _heading(self, room: float) -> Block:
        score = said(table.POINTS(count=self.view.scores[self.number]), self.language)
        indent, color = (16, GOLD) if self._highlighted() else (0, PAPER)
        left_over = max(room - indent - 13 * ems(score), 40)
        name = shortened(said(self.view.names[self.number], self.language), left_over / 16)
        parts = [
            filled("M0 5L11 12L0 19Z", GOLD) if indent else "",
            cropped(indent, left_over, 24, users_text(name, 12, 16, color)),
            text(score, room, 12, 13, PAPER, "end"),
        ]
        return Block(20, "".join(parts))

    def _remarks(self) -> Iterator[Text | str]:
        view, seat = self.view, self.number
        yield table.CARDS(count=view.hand_sizes[seat])
        if self._backs():
            yield pictures.BACKS
        if view.rules.partners:
            yield pictures.TEAM(number=seat % (len(view.names) // 2) + 1)
        if seat not in view.in_round:
            yield table.OUT
        if seat == view.exposed:
            yield table.EXPOSED
        if view.result and (points := view.result.points[seat]):
            yield "+" + said(table.POINTS(count=points), self.language)

    def _cards(self, room: float, scale: float) -> Block:
        """The cards overlap as far as they stay readable, and then continue in another row."""
        span = room / scale - WIDTH
        hand = sorted(self.hand or (), key=self.view.rules.sort_key)
        cards: Sequence[Card | None] = hand or self._backs()
        rows = ceil(len(cards) / (span // INDEX + 1))
        if not cards:
            cards, rows = [None] * min(self.view.hand_sizes[self.number], _MOST_BACKS), 1
        if not cards:
            return Block()
        per_row = ceil(len(cards) / rows)
        step, pitch = min(span / max(per_row - 1, 1), WIDTH + 8), HEIGHT + 8
        colors = self.view.colors if self.hand else colors_of_backs(self.view)
        parts = []
        for index, card in enumerate(cards):
            row, column = divmod(index, per_row)
            x, y = (column - (per_row - 1) / 2) * step, (row + 0.5) * pitch
            parts.append(placed(x, y, centred_card(card, self.language, colors)))
        return Block(rows * pitch * scale, placed(room / 2, 0, *parts, scale=scale))
