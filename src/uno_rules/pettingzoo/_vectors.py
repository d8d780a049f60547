"""Views as vectors. Seats are counted from the viewer's own, going left."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from uno_rules import AfterColor, Card, OpenHands, Phase, Rules, Scoring, Side, View
from uno_rules._rules.tables import RuleTables, tables_of
from uno_rules._views.facts import ViewFacts
from uno_rules.pettingzoo._reach import colors_of, has_asks, has_sets

_PHASES_OF_ANY_GAME = ("turn", "drawn", "penalty", "color", "round_over", "game_over")
_DRAWN, _DARK = Phase.DRAWN, Side.DARK

_Key = TypeVar("_Key")
_Faces = dict[Card, int]
_Cells = Any  # A memoryview of floats, which takes an entry several times faster than an array.


class _Seat(NamedTuple):
    hand_size: int
    score: int
    in_round: int
    awaited: int
    exposed: int
    is_source: int


class Layout:
    """The place of each entry. A vector is filled with counts, and then divided by their scales.

    Trained models depend on the order. A new part goes last, and only where the rules have it.
    """

    def __init__(self, rules: Rules, players: int) -> None:
        tables = tables_of(rules)
        colors, others, deck = colors_of(tables), range(1, players), len(rules.cards)
        self._players, self._deck_size, self._rounds = players, deck, rules.rounds
        self._full_score = rules.target_score or _most_points(tables)
        self._copies = {card: rules.deck.spec(card).copies for card in tables.traits}
        self._scales: list[int] = []

        self._hand, self._discards, self._top, self._drawn = (self._faces() for _ in range(4))
        self._color = self._one_hot(colors)
        self._phase = self._one_hot(map(Phase, _PHASES_OF_ANY_GAME))
        self._after_color = self._one_hot(AfterColor)
        self._clockwise, self._dark, self._draw_size = map(self._entry, (1, 1, deck))
        self._owed, self._until_color, self._can_challenge = map(self._entry, (deck, 1, 1))
        self._color_before = self._one_hot(colors)
        self._seats = [_Seat(*map(self._entry, (deck, 1, 1, 1, 1, 1))) for _ in range(players)]
        if tables.dark:
            self._backs = {offset: self._faces() for offset in others}
            self._draw_back = self._faces()
        if has_sets(tables):
            self._phase[Phase.MORE], self._laid = map(self._entry, (1, deck))
        if has_asks(tables):
            self._phase[Phase.GIVE] = self._entry()
            self._give_to: dict[object, int] = self._one_hot([*range(players), "discard_pile"])
        if tables.hands_open:
            seen = others if rules.open_hands is OpenHands.ALL else [players // 2]
            self._open_hands = {offset: self._faces() for offset in seen}
        if rules.rounds:
            self._round = self._entry(rules.rounds)

        self.size = len(self._scales)
        self._divisors = np.array(self._scales, np.float32)

    def has(self, phase: Phase) -> bool:
        return phase in self._phase

    def vector(self, view: View) -> NDArray[np.float32]:
        """It reads the view's facts, since a property for each entry would double the time."""
        facts, vector = view._facts, np.zeros(self.size, np.float32)
        own, cells = facts.viewer.player or 0, vector.data
        self._write_cards(cells, facts, own)
        self._write_table(cells, facts, own)
        self._write_seats(cells, facts, own)
        vector /= self._divisors
        return vector

    def _write_cards(self, cells: _Cells, facts: ViewFacts, own: int) -> None:
        public = facts.public
        _count(cells, self._hand, facts.hand)
        _count(cells, self._discards, facts.discard_pile)
        cells[self._top[public.top]] = 1
        if public.decision.phase is _DRAWN and public.turn == own:
            cells[self._drawn[facts.hand[-1]]] = 1
        if facts.backs:
            self._write_others(cells, self._backs, facts.backs, own)
        if facts.draw_back:
            cells[self._draw_back[facts.draw_back]] = 1
        if facts.open_hands:
            self._write_others(cells, self._open_hands, facts.open_hands, own)

    def _write_others(
        self,
        cells: _Cells,
        parts: dict[int, _Faces],
        by_seat: Sequence[Iterable[Card] | None],
        own: int,
    ) -> None:
        for offset, places in parts.items():
            _count(cells, places, by_seat[(own + offset) % self._players] or ())

    def _write_table(self, cells: _Cells, facts: ViewFacts, own: int) -> None:
        public, decision = facts.public, facts.public.decision
        cells[self._phase[decision.phase]] = 1
        cells[self._clockwise] = public.direction == 1
        cells[self._dark] = public.side is _DARK
        cells[self._draw_size] = facts.draw_size
        if public.color:
            cells[self._color[public.color]] = 1
        if decision.after_color:
            cells[self._after_color[decision.after_color]] = 1
        if penalty := decision.penalty:
            cells[self._owed] = min(penalty.count, self._deck_size)
            cells[self._until_color] = penalty.until_color is not None
            cells[self._can_challenge] = penalty.can_challenge
            cells[self._color_before[penalty.color_before]] = 1
            cells[self._seats[penalty.source - own].is_source] = 1
        if decision.laid:
            cells[self._laid] = decision.laid
        if decision.asks:
            to = decision.give_to
            cells[self._give_to[(to - own) % self._players if isinstance(to, int) else to]] = 1
        if self._rounds:
            cells[self._round] = public.board.round_number

    def _write_seats(self, cells: _Cells, facts: ViewFacts, own: int) -> None:
        """A seat before one's own has a negative index, which counts from the end."""
        public, seats = facts.public, self._seats
        cells[seats[public.turn - own].awaited] = 1
        if public.exposed is not None:
            cells[seats[public.exposed - own].exposed] = 1
        for seat, size in enumerate(facts.hand_sizes, -own):
            cells[seats[seat].hand_size] = size
        for seat in public.board.in_round:
            cells[seats[seat - own].in_round] = 1
        if self._full_score:
            for seat, score in enumerate(public.board.scores, -own):
                cells[seats[seat].score] = min(1, score / self._full_score)

    def _entry(self, scale: int = 1) -> int:
        self._scales.append(scale)
        return len(self._scales) - 1

    def _one_hot(self, values: Iterable[_Key]) -> dict[_Key, int]:
        return {value: self._entry() for value in values}

    def _faces(self) -> _Faces:
        return {card: self._entry(copies) for card, copies in self._copies.items()}


def _count(cells: _Cells, places: _Faces, cards: Iterable[Card]) -> None:
    for card in cards:
        cells[places[card]] += 1.0


def _most_points(tables: RuleTables) -> int:
    """What stands for the target in a game of so many `rounds`. A single round shows no score."""
    rules = tables.rules
    whole_deck = max(tables.value(tables.light), tables.value(tables.dark), 1)
    return (rules.rounds or 0) * (1 if rules.scoring is Scoring.ROUNDS_WON else whole_deck)
