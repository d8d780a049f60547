"""Choosing two-sided cards at random for places where one face, or none, can be seen.

First any assignment that fits is found. Then it is stirred by chains: a place gives up its card and
takes a random one that fits, the place that held that one chooses next, and so on until a free card
is taken. A chain is as likely as its reverse, so stirring tends to the uniform distribution.
"""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card

_CHAINS_PER_PLACE = 8
_LONGEST_CHAIN = 50

Pair = tuple[Card, Card]


class Seen(NamedTuple):
    """What is known of the card at one place. `None` allows anything."""

    faces: frozenset[Card] | None
    back: Card | None


def pair_up(seen: list[Seen], pairs: list[Pair], rng: Random) -> list[Pair]:
    """One of the pairs for each place."""
    assignment = _Assignment(seen, pairs, rng)
    places = [place for place, known in enumerate(seen) if any(known)]
    rng.shuffle(places)
    for place in places:
        assignment.fill(place)
    for place in rng.choices(places, k=_CHAINS_PER_PLACE * len(places)):
        assignment.stir(place)

    held = assignment.held
    free = [card for card in range(len(pairs)) if card not in assignment.holder]
    rng.shuffle(free)
    return [pairs[held[place] if place in held else free.pop()] for place in range(len(seen))]


class _Assignment:
    """Cards are numbered by their place in the table of pairs."""

    def __init__(self, seen: list[Seen], pairs: list[Pair], rng: Random) -> None:
        self.seen, self.rng = seen, rng
        self.held: dict[int, int] = {}
        self.holder: dict[int, int] = {}
        self.fitting: dict[Seen, list[int]] = defaultdict(list)
        narrowed = [
            known
            for known in dict.fromkeys(seen)
            if known.faces and (known.back or len(known.faces) > 1)
        ]
        for card in rng.sample(range(len(pairs)), len(pairs)):
            face, back = pairs[card]
            self.fitting[Seen(frozenset([face]), None)].append(card)
            self.fitting[Seen(None, back)].append(card)
            for known in narrowed:
                if known.back in (None, back) and face in (known.faces or ()):
                    self.fitting[known].append(card)

    def fill(self, place: int) -> None:
        """Give a place a card, by the shortest series of exchanges that frees one."""
        wanted_by: dict[int, int] = {}
        queue, tried = [place], set()
        for asker in queue:
            if self.seen[asker] in tried:
                continue
            tried.add(self.seen[asker])
            for card in self.fitting[self.seen[asker]]:
                if card in wanted_by:
                    continue
                wanted_by[card] = asker
                if card not in self.holder:
                    self._pass_along(card, wanted_by)
                    return
                queue.append(self.holder[card])
        raise UnoError("no deal of this deck shows these faces and backs")

    def stir(self, start: int) -> None:
        """Try one chain. One that grows too long is dropped, which keeps chains reversible."""
        taken: dict[int, int | None] = {self.held[start]: None}
        place: int | None = start
        for _ in range(_LONGEST_CHAIN):
            if place is None:
                break
            card = self.rng.choice(self.fitting[self.seen[place]])
            taken[card], place = place, taken.get(card, self.holder.get(card))
        if place is not None:
            return
        for card, taker in taken.items():
            if taker is None:
                del self.holder[card]
            else:
                self.holder[card], self.held[taker] = taker, card

    def _pass_along(self, card: int | None, wanted_by: dict[int, int]) -> None:
        while card is not None:
            taker = self.holder[card] = wanted_by[card]
            self.held[taker], card = card, self.held.get(taker)
