"""Choosing two-sided cards at random for places where one face, or none, can be seen.

A place takes a random card that fits it. If another place held that card, that one chooses next, and
so on until a free card is taken. This finds an assignment. Such a chain is as likely as its reverse,
so repeating it from random places also spreads the result evenly over all the assignments.
"""

from collections import defaultdict
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from uno_rules._values.cards import Card
from uno_rules._values.errors import UnoError

_CHAINS_PER_PLACE = 8
_STEPS_PER_PLACE = 5_000

Pair = tuple[Card, Card]


class Seen(NamedTuple):
    """What is known of the card at one place. `None` allows anything."""

    faces: Collection[Card] | None
    back: Card | None


def pair_up(seen: list[Seen], pairs: list[Pair], rng: Random) -> list[Pair]:
    """One of the pairs for each place."""
    options = _options(seen, pairs)
    holder: dict[int, int] = {}
    held: dict[int, int] = {}
    steps = iter(range(_STEPS_PER_PLACE * len(options)))

    def start_chain(place: int | None) -> None:
        while place is not None:
            if not options[place] or next(steps, None) is None:
                raise UnoError("no deal of this deck shows these faces and backs")
            card = held[place] = rng.choice(options[place])
            holder[card], place = place, holder.get(card)

    places = list(options)
    for place in places:
        start_chain(place)
    for place in rng.choices(places, k=_CHAINS_PER_PLACE * len(places)):
        del holder[held[place]]
        start_chain(place)

    free = [card for card in range(len(pairs)) if card not in holder]
    rng.shuffle(free)
    return [pairs[held[place] if place in held else free.pop()] for place in range(len(seen))]


def _options(seen: list[Seen], pairs: list[Pair]) -> dict[int, list[int]]:
    """The cards that fit each place of which something is known."""
    by_face: dict[Card, list[int]] = defaultdict(list)
    by_back: dict[Card, list[int]] = defaultdict(list)
    for card, (face, back) in enumerate(pairs):
        by_face[face].append(card)
        by_back[back].append(card)
    options = {}
    for place, (faces, seen_back) in enumerate(seen):
        if seen_back:
            options[place] = [
                card for card in by_back[seen_back] if not faces or pairs[card][0] in faces
            ]
        elif faces:
            options[place] = [card for face in faces for card in by_face[face]]
    return options
