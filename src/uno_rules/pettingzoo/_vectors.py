"""Converts views to vectors. Seats are counted clockwise from the viewer's own."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from uno_rules import AfterColor, Card, OpenHands, Phase, Rules, Scoring, Side, View
from uno_rules._cards.cards import Cards
from uno_rules._rules.tables import RuleTables, tables_of
from uno_rules._state.scoring import opposite
from uno_rules._state.view_facts import ViewFacts
from uno_rules.pettingzoo._reach import can_ask_for_cards, colors_of, has_sets

_PHASES_OF_ANY_GAME = ("turn", "drawn", "penalty", "color", "round_over", "game_over")
_DRAWN, _DARK = Phase.DRAWN, Side.DARK
_OF_A_SEAT = _HAND_SIZE, _SCORE, _IN_ROUND, _AWAITED, _EXPOSED, _IS_SOURCE = range(6)

_Key = TypeVar("_Key")
_Faces = dict[Card, tuple[int, int]]
"""For each face, the index of its entry and its number of copies in the deck."""
_Vector = NDArray[np.float32]
_Entries = Any
"""A vector's `memoryview`, which sets an entry twice as fast as NumPy does."""


class Layout:
    """The index of each entry. A vector starts as zeros, and only the other values are written.

    Trained models depend on the order. Add a new part last, and only for rules that use it.
    """

    def __init__(self, rules: Rules, players: int) -> None:
        tables = tables_of(rules)
        colors, others = colors_of(tables), range(1, players)
        self._players, self._deck_size, self._rounds = players, len(rules.cards), rules.rounds
        self._full_score = rules.target_score or _most_points(tables)
        copies = {card: rules.deck.spec(card).copies for card in tables.traits}
        self.size = 0

        self._hand, self._discards, self._top, self._drawn = map(self._faces, [copies] * 4)
        self._color = self._one_hot(colors)
        self._phase = self._one_hot(map(Phase, _PHASES_OF_ANY_GAME))
        self._after_color = self._one_hot(AfterColor)
        self._piles, self._penalty = self._reserve(3), self._reserve(3)
        self._color_before = self._one_hot(colors)
        self._seats = [self._reserve(len(_OF_A_SEAT)) for _ in range(players)]
        if tables.dark:
            self._backs = {offset: self._faces(copies) for offset in others}
            self._draw_back = self._faces(copies)
        if has_sets(tables):
            self._phase[Phase.MORE], self._laid = self._reserve(), self._reserve()
        if can_ask_for_cards(tables):
            self._phase[Phase.GIVE] = self._reserve()
            self._give_to: dict[object, int] = self._one_hot([*range(players), "discard_pile"])
        if rules.open_hands is not OpenHands.OFF:
            seen = others if rules.open_hands is OpenHands.ALL else [opposite(0, players)]
            self._open_hands = {offset: self._faces(copies) for offset in seen}
        if rules.rounds:
            self._round = self._reserve()
        if rules.mods:
            self._phase[Phase.CHOICE] = self._reserve()

        self._last_discards: tuple[Cards, _Vector] = (), np.zeros(self.size, np.float32)

    def has(self, phase: Phase) -> bool:
        return phase in self._phase

    def vector(self, view: View) -> _Vector:
        """It reads the view's private facts, because using the properties would take twice as long."""
        facts = view._facts
        vector = self._with_discards(facts.discard_pile).copy()
        own = facts.viewer.player or 0
        self._write_cards(vector.data, facts, own)
        self._write_table(vector.data, facts, own)
        return vector

    def _with_discards(self, pile: Cards) -> _Vector:
        """A vector with only the discards. It reuses the last one, since the pile changes little."""
        known, vector = self._last_discards
        if pile is not known:
            if pile[: len(known)] == known:
                new, vector = pile[len(known) :], vector.copy()
            else:
                new, vector = pile, np.zeros(self.size, np.float32)
            _write_shares(vector.data, self._discards, new, pile)
            self._last_discards = pile, vector
        return vector

    def _write_cards(self, vector: _Entries, facts: ViewFacts, own: int) -> None:
        public, hand = facts.public, facts.hand
        _write_shares(vector, self._hand, hand, hand)
        _write_one(vector, self._top, public.top)
        if public.decision.phase is _DRAWN and public.turn == own:
            _write_one(vector, self._drawn, hand[-1])
        if facts.backs:
            _write_hands(vector, self._backs, facts.backs, own)
        if facts.draw_back:
            _write_one(vector, self._draw_back, facts.draw_back)
        if facts.open_hands:
            _write_hands(vector, self._open_hands, facts.open_hands, own)

    def _write_table(self, vector: _Entries, facts: ViewFacts, own: int) -> None:
        public, deck_size, seats = facts.public, self._deck_size, self._seats
        decision, board = public.decision, public.board
        vector[self._phase[decision.phase]] = 1.0
        if public.color:
            vector[self._color[public.color]] = 1.0
        if decision.after_color:
            vector[self._after_color[decision.after_color]] = 1.0
        if public.direction == 1:
            vector[self._piles] = 1.0
        if public.side is _DARK:
            vector[self._piles + 1] = 1.0
        vector[self._piles + 2] = facts.draw_size / deck_size

        # A seat before the viewer's gets a negative index, which counts from the end.
        for seat, size in enumerate(facts.hand_sizes):
            start = seats[seat - own]
            vector[start + _HAND_SIZE] = size / deck_size
            if seat in board.in_round:
                vector[start + _IN_ROUND] = 1.0
        vector[seats[public.turn - own] + _AWAITED] = 1.0
        if public.exposed is not None:
            vector[seats[public.exposed - own] + _EXPOSED] = 1.0
        if self._full_score:
            for seat, score in enumerate(board.scores):
                vector[seats[seat - own] + _SCORE] = min(1.0, score / self._full_score)
        if self._rounds:
            vector[self._round] = min(1.0, board.round_number / self._rounds)

        if penalty := decision.penalty:
            vector[self._penalty] = min(1.0, penalty.count / deck_size)
            vector[self._penalty + 1] = penalty.until_color is not None
            vector[self._penalty + 2] = penalty.can_challenge
            if penalty.color_before:
                vector[self._color_before[penalty.color_before]] = 1.0
            vector[seats[penalty.source - own] + _IS_SOURCE] = 1.0
        if decision.laid:
            vector[self._laid] = decision.laid / deck_size
        if decision.asks and (to := decision.give_to) is not None:
            vector[self._give_to[(to - own) % self._players if isinstance(to, int) else to]] = 1.0

    def _reserve(self, entries: int = 1) -> int:
        self.size += entries
        return self.size - entries

    def _one_hot(self, values: Iterable[_Key]) -> dict[_Key, int]:
        return {value: self._reserve() for value in values}

    def _faces(self, copies: dict[Card, int]) -> _Faces:
        return {card: (self._reserve(), count) for card, count in copies.items()}


def _write_shares(vector: _Entries, part: _Faces, faces: Cards, among: Cards) -> None:
    """For each of these faces, write the fraction of its copies that are in `among`."""
    for card in faces:
        place, copies = part[card]
        vector[place] = among.count(card) / copies


def _write_one(vector: _Entries, part: _Faces, card: Card) -> None:
    place, copies = part[card]
    vector[place] = 1 / copies


def _write_hands(
    vector: _Entries, parts: dict[int, _Faces], hands: Sequence[Cards | None], own: int
) -> None:
    for offset, part in parts.items():
        if hand := hands[(own + offset) % len(hands)]:
            _write_shares(vector, part, hand, hand)


def _most_points(tables: RuleTables) -> int:
    """The scale for scores in a game with `rounds` and no target. It is 0 for a single round."""
    rules = tables.rules
    whole_deck = max(tables.value(tables.light), tables.value(tables.dark), 1)
    return (rules.rounds or 0) * (1 if rules.scoring is Scoring.ROUNDS_WON else whole_deck)
