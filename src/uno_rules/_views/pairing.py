"""Choosing two-sided cards at random for places where one face, or none, can be seen.

First we find any assignment of cards to places that fits. Then we randomise it with chains of
exchanges. In a chain, one place gives up its card and takes a random card that fits. The place that
held that card chooses next, and so on until a free card is taken. A chain is as likely as its
reverse, so the result tends to the uniform distribution.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from random import Random
from typing import TypeVar

from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card

_CHAINS_PER_PLACE = 8
_LINKS = range(50)

_T = TypeVar("_T")
Pair = tuple[Card, Card]
Seen = tuple[Collection[Card] | None, Card | None]
"""The faces that the card at one place may have, and its back. `None` allows anything."""


def shuffled(items: Iterable[_T], rng: Random) -> list[_T]:
    """The items in a random order. This takes half the time of `rng.shuffle`."""
    random = rng.random
    return sorted(items, key=lambda _: random())


def pair_up(seen: dict[int, Seen], pairs: list[Pair], rng: Random) -> list[Pair]:
    """The pairs in a random order, in which each of these places has one that fits."""
    assignment = _Assignment(_fitting(seen, pairs, rng), rng)
    places = shuffled(seen, rng)
    for place in places:
        assignment.fill(place)
    undecided = [place for place in places if len(assignment.fitting[place]) > 1]
    assignment.stir(rng.choices(undecided, k=_CHAINS_PER_PLACE * len(undecided)))

    held, holder = assignment.held, assignment.holder
    free = shuffled([pair for card, pair in enumerate(pairs) if card not in holder], rng)
    return [pairs[held[place]] if place in held else free.pop() for place in range(len(pairs))]


def _fitting(seen: dict[int, Seen], pairs: list[Pair], rng: Random) -> dict[int, list[int]]:
    """The cards that each place may have. Places that look alike share one list."""
    by_face: dict[Card, list[int]] = defaultdict(list)
    by_back: dict[Card | None, list[int]] = defaultdict(list)
    by_back[None] = shuffled(range(len(pairs)), rng)
    for card in by_back[None]:
        face, back = pairs[card]
        by_face[face].append(card)
        by_back[back].append(card)

    def cards_for(faces: Collection[Card] | None, back: Card | None) -> list[int]:
        if faces is None:
            return by_back[back]
        if back is None and len(faces) == 1:
            return by_face[next(iter(faces))]
        return [card for card in by_back[back] if pairs[card][0] in faces]

    return {place: cards_for(*known) for place, known in seen.items()}


class _Assignment:
    """Cards are numbered by their place in the table of pairs."""

    def __init__(self, fitting: dict[int, list[int]], rng: Random) -> None:
        self.fitting, self.rng = fitting, rng
        self.held: dict[int, int] = {}
        self.holder: dict[int, int] = {}

    def fill(self, place: int) -> None:
        """Give a place a card, by the shortest series of exchanges that frees one."""
        wanted_by: dict[int, int] = {}
        queue, tried = [place], set()
        for asker in queue:
            if id(cards := self.fitting[asker]) in tried:
                continue
            tried.add(id(cards))
            for card in cards:
                if card in wanted_by:
                    continue
                wanted_by[card] = asker
                if card not in self.holder:
                    self._pass_along(card, wanted_by)
                    return
                queue.append(self.holder[card])
        raise UnoError("no deal of this deck shows these faces and backs")

    def stir(self, starts: list[int]) -> None:
        """Try a chain from each start. A chain that is too long is abandoned, so chains stay reversible."""
        fitting, held, holder, random = self.fitting, self.held, self.holder, self.rng.random
        for place in starts:
            taken: dict[int, int | None] = {held[place]: None}
            for _ in _LINKS:
                cards = fitting[place]
                card = cards[int(random() * len(cards))]
                loser = taken[card] if card in taken else holder.get(card)
                taken[card] = place
                if loser is None:
                    self._hand_over(taken)
                    break
                place = loser

    def _hand_over(self, taken: dict[int, int | None]) -> None:
        for card, taker in taken.items():
            if taker is None:
                del self.holder[card]
            else:
                self.holder[card], self.held[taker] = taker, card

    def _pass_along(self, card: int | None, wanted_by: dict[int, int]) -> None:
        while card is not None:
            taker = self.holder[card] = wanted_by[card]
            self.held[taker], card = card, self.held.get(taker)
