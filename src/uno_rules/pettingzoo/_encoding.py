"""Views as vectors, and actions as numbers. Seats are counted from the agent's own, going left."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

import uno_rules as uno
from uno_rules._cards.effects import SwapHands
from uno_rules._rules.tables import tables_of

DECLINE = 0
"""The number for letting a chance to act out of turn go by."""

# A trained model observes these, so a later phase may show only under rules that have it.
_PHASES = tuple(map(uno.Phase, ("turn", "drawn", "penalty", "color", "round_over", "game_over")))

_Key = tuple[object, ...]


class Encoding:
    def __init__(self, rules: uno.Rules, players: int) -> None:
        faces = tables_of(rules).traits
        self.players = players
        self.deck_size = len(rules.cards)
        self.cards = {card: place for place, card in enumerate(faces)}
        self.copies = [rules.deck.spec(card).copies for card in faces]
        self.colors = [color for color in uno.Color if any(card.color is color for card in faces)]

        simple = (uno.Draw, uno.Pass, uno.Challenge, uno.Deal, uno.CallUno, uno.Catch)
        keys: list[_Key] = [(), *((kind,) for kind in simple)]
        keys += [(uno.ChooseColor, color) for color in self.colors]
        for card, face in faces.items():
            colors = self.colors if face.names_color else [None]
            targets = (
                [None, *range(1, players)] if isinstance(face.hand_move, SwapHands) else [None]
            )
            keys += product([card], colors, targets, [True, False])
        self.numbers = {key: number for number, key in enumerate(keys)}

    def number(self, action: uno.Action) -> int:
        if isinstance(action, uno.Play):
            target = (
                None if action.target is None else (action.target - action.player) % self.players
            )
            return self.numbers[action.card, action.color, target, action.uno]
        if isinstance(action, uno.ChooseColor):
            return self.numbers[uno.ChooseColor, action.color]
        return self.numbers[(type(action),)]

    def vector(self, view: uno.View) -> NDArray[np.float32]:
        """Every entry is from 0 to 1. The manual lists the parts, in this order."""
        seats = [((view.player or 0) + offset) % self.players for offset in range(self.players)]
        penalty, target = view.penalty, view.rules.target_score
        parts: list[Iterable[float]] = [
            self._counts(view.hand),
            self._counts(view.discard_pile),
            self._counts([view.top]),
            self._counts([view.drawn] if view.drawn else []),
            [view.color is color for color in self.colors],
            [view.phase is phase for phase in _PHASES],
            [view.after_color is after for after in uno.AfterColor],
            [view.direction == 1, view.side is uno.Side.DARK, view.draw_size / self.deck_size],
            [
                min(1, penalty.count / self.deck_size),
                bool(penalty.until_color),
                penalty.can_challenge,
            ]
            if penalty
            else [0, 0, 0],
            [penalty is not None and penalty.color_before is color for color in self.colors],
        ]
        for seat in seats:
            score = min(1, view.scores[seat] / target) if target else 0
            is_source = penalty is not None and penalty.source == seat
            flags = [seat in view.in_round, seat == view.turn, seat == view.exposed, is_source]
            parts.append([view.hand_sizes[seat] / self.deck_size, score, *flags])
        if view.backs is not None:
            parts += [self._counts(view.backs[seat]) for seat in seats[1:]]
            parts.append(self._counts([view.draw_back] if view.draw_back else []))
        return np.array([value for part in parts for value in part], dtype=np.float32)

    def _counts(self, cards: Iterable[uno.Card]) -> list[float]:
        """For each face, the share of its copies that are among these cards."""
        shares = [0] * len(self.cards)
        for card in cards:
            shares[self.cards[card]] += 1
        return [count / copies for count, copies in zip(shares, self.copies, strict=True)]
