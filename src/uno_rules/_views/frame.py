"""A frame: one event, the cards that it moves, and the table after it."""

from typing import Literal, final

import attrs

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._messages.events.base import Event
from uno_rules._messages.values import Direction


@final
@attrs.frozen
class Frame:
    """One step of an animation, from `View.frames`: animate its `moves`, and then draw its table.

    A field changes at the event that reports the change. So `color` and `draw_back` may change a few
    frames after the card that caused it. The last frame agrees with the view.

    Attributes:
        event: The event.
        moves: Each card that changes place, in order. There are none when the cards are gathered for
            a deal, reshuffled or flipped, when hands are shuffled together, or when players draw
            to choose the first dealer.
        hands: What the viewer sees of each seat's cards after the event, in hand order. Each is a
            face, or in a two-sided deck the back of another player's card, or `None` for a plain back.
        discard_pile: The discards after the event, bottom first. It is empty during a deal.
        draw_size: How many cards the draw pile has.
        draw_back: The back of the next card to be drawn. `None` with a one-sided deck or an empty pile.
        color: The colour in force, or `None`.
        colors: The colours of the side in play.
        direction: 1 for clockwise, or -1.
        scores: Each seat's total.
    """

    @attrs.frozen
    class Move:
        """One card that changes place.

        Attributes:
            card: What the viewer sees as it moves. That is its face if it is drawn face up, or if the
                viewer sees the face at either end. Otherwise it is the back of a two-sided card, or
                `None` for a plain back.
            source: Where it comes from: a seat, `"draw_pile"` or `"discard_pile"`.
            to: Where it goes: a seat, `"draw_pile"` or `"discard_pile"`.
        """

        card: Card | None
        source: int | Literal["draw_pile", "discard_pile"]
        to: int | Literal["draw_pile", "discard_pile"]

    event: Event
    moves: tuple[Move, ...]
    hands: tuple[tuple[Card | None, ...], ...]
    discard_pile: tuple[Card, ...]
    draw_size: int
    draw_back: Card | None
    color: Color | None
    colors: tuple[Color, ...]
    direction: Direction
    scores: tuple[int, ...]
