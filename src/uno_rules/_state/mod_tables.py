"""The game as a mod's hooks are shown it."""

from collections.abc import Callable, Iterable
from typing import final

from uno_rules._base import checks
from uno_rules._cards.cards import Card, Cards
from uno_rules._custom.base import Item, picked
from uno_rules._state.common import CommonKnowledge
from uno_rules._state.position import InSight, Position


class _AnyTable(CommonKnowledge):
    __slots__ = ("_discard_pile", "_hand_sizes")

    _discard_pile: Cards
    _hand_sizes: tuple[int, ...]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._hand_sizes

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discards, bottom first."""
        return self._discard_pile

    @property
    def laid(self) -> int:
        """How many cards of a set are down, in `Phase.MORE`. Otherwise 0."""
        return self._public.decision.laid

    def after(self, seat: int) -> int:
        """The player in the round who comes after a seat, in the order of play.

        Raises:
            UnoError: It is no seat of this game.
        """
        return self._neighbour(seat, self.direction)

    def before(self, seat: int) -> int:
        """The player in the round who comes before a seat, in the order of play.

        Raises:
            UnoError: It is no seat of this game.
        """
        return self._neighbour(seat, -self.direction)

    def _neighbour(self, seat: int, direction: int) -> int:
        neighbours = self._public.board.after[direction]
        return neighbours[checks.whole_number(seat, "a seat", 0, len(neighbours) - 1)]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: phase {self.phase}, turn {self.turn}, top {self.top}>"


@final
class Table(_AnyTable):
    """What `allows` and `forbids` are shown: a snapshot of only what the acting player may know."""

    __slots__ = ("_hand",)

    def __init__(self, seen: InSight, hand: Cards) -> None:
        self._public, self._discard_pile = seen.public, seen.discard_pile
        self._hand_sizes, self._hand = seen.hand_sizes, hand

    @property
    def hand(self) -> tuple[Card, ...]:
        """The acting player's cards, with the one that they would play."""
        return self._hand


@final
class OpenTable(_AnyTable):
    """What the other hooks are shown: a snapshot with every secret, which may be later than the event.

    What you yield does not update it.
    """

    __slots__ = ("_chance", "_draw_pile", "_hands")

    def __init__(self, game: Position, chance: Callable[[int], int]) -> None:
        self._public, self._discard_pile = game.public, game.discard_pile
        self._hand_sizes = game.hand_sizes
        self._hands, self._draw_pile, self._chance = game.hands, game.draw_pile, chance

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, in the order received."""
        return self._hands

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The draw pile, next card first."""
        return self._draw_pile

    def pick(self, items: Iterable[Item]) -> Item:
        """One of the items. Each call is a fresh choice, and all follow from the game's seed.

        It is the only chance that a mod may use, or its games would not replay.

        Raises:
            UnoError: There are no items, or they are in a set or a dict, which has no fixed order.
        """
        return picked(items, self._chance)
