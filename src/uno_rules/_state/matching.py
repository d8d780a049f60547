"""Which card may go on which: ordinary matches, stacking and deflecting."""

from collections.abc import Callable, Mapping

from uno_rules._state.faces import Face
from uno_rules._values.cards import Card
from uno_rules._values.choices import Stacking
from uno_rules._values.colors import Color

_STACKS: dict[Stacking, Callable[[Face, Face], bool]] = {
    Stacking.OFF: lambda answer, last: False,
    Stacking.SAME: lambda answer, last: answer.card.symbol == last.card.symbol,
    Stacking.RISING: lambda answer, last: answer.draws >= last.draws,
    Stacking.ANY: lambda answer, last: True,
}


def matches(card: Card, color: Color | None, top: Card) -> bool:
    return card.color is color or card.color is None or card.symbol == top.symbol


def matching(faces: Mapping[Card, Face], color: Color | None, top: Card) -> frozenset[Card]:
    """The cards that fit in an ordinary turn."""
    return frozenset(card for card in faces if matches(card, color, top))


def answers(
    faces: Mapping[Card, Face], stacking: Stacking, color: Color | None, top: Card, last_draw: Card
) -> frozenset[Card]:
    """The cards that stack on a waiting penalty or deflect it."""
    last = faces[last_draw]
    if last.draws_until_color:
        return frozenset()
    stacks = (card for card, face in faces.items() if face.draws and _STACKS[stacking](face, last))
    deflectors = (card for card in matching(faces, color, top) if faces[card].deflects)
    return frozenset((*stacks, *deflectors))
