"""The game as mods and custom effects see it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar, final

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._cards.cards import Card, Cards
from uno_rules._messages.actions import Play
from uno_rules._messages.values import Seats
from uno_rules._state.common import CommonKnowledge
from uno_rules._state.position import Position, Visible

Item = TypeVar("Item")


class _AnyTable(CommonKnowledge):
    __slots__ = ("_discard_pile",)

    _discard_pile: Cards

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
            UnoError: The game has no such seat.
        """
        return self._neighbour(seat, self.direction)

    def before(self, seat: int) -> int:
        """The player in the round who comes before a seat, in the order of play.

        Raises:
            UnoError: The game has no such seat.
        """
        return self._neighbour(seat, -self.direction)

    def _neighbour(self, seat: int, direction: int) -> int:
        neighbours = self._public.board.after[direction]
        return neighbours[checks.whole_number(seat, "a seat", 0, len(neighbours) - 1)]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: phase {self.phase}, turn {self.turn}, top {self.top}>"


@final
class Table(_AnyTable):
    """The table that `allows` and `forbids` receive. It has only what the acting player may know."""

    __slots__ = ("_hand", "_hand_sizes")

    def __init__(self, seen: Visible, hand: Cards) -> None:
        self._public, self._discard_pile = seen.public, seen.discard_pile
        self._hand_sizes, self._hand = seen.hand_sizes, hand

    @property
    def hand(self) -> tuple[Card, ...]:
        """The acting player's cards, including the one that they would play."""
        return self._hand

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._hand_sizes


class OpenTable(_AnyTable):
    """The table that `cards_to_draw`, `points` and `react` receive. It has every secret.

    It is a snapshot, so the actions that you yield do not update it. In `react`, it may show a later
    moment than the event.
    """

    __slots__ = ("_chance", "_draw_pile", "_hands")

    def __init__(self, game: Position, chance: Callable[[int], int]) -> None:
        self._public, self._discard_pile = game.public, game.discard_pile
        self._hands, self._draw_pile, self._chance = game.hands, game.draw_pile, chance

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, in the order received. After a last card, that player's is empty."""
        return self._hands

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self._hands))

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The draw pile, next card first."""
        return self._draw_pile

    def pick(self, items: Iterable[Item]) -> Item:
        """One of the items, at random. Each call is a new choice that follows from the game's seed.

        Use no other source of randomness, or saved games will not replay.

        Raises:
            UnoError: There are no items, or they are in a set or a dict, which has no fixed order.
        """
        if not isinstance(items, Sequence):
            items = checks.ordered(items, "the items to pick from", MAX_ACTIONS, UnoError)
        if not items:
            raise UnoError("there is nothing to pick from: check that there are items first")
        item: Item = items[self._chance(len(items))]
        return item


@final
class Scene(OpenTable):
    """The table that a custom effect receives: an `OpenTable` just after the play, and that play."""

    __slots__ = ("_order", "_play", "_target_was_read")

    def __init__(
        self, game: Position, chance: Callable[[int], int], play: Play, order: Seats
    ) -> None:
        super().__init__(game, chance)
        self._play, self._order, self._target_was_read = play, order, False

    @property
    def player(self) -> int:
        """The seat that played the card."""
        return self._play.player

    @property
    def card(self) -> Card:
        """The card, which is now the top discard."""
        return self._play.card

    @property
    def target(self) -> int | None:
        """The seat that the play named. It is set if an effect of the card has `needs_target`."""
        self._target_was_read = True
        return self._play.target

    @property
    def others(self) -> tuple[int, ...]:
        """The other players in the round, in the order of play after any `Reverse` on the card."""
        return tuple(seat for seat in self._order if seat in self.in_round)

    def __repr__(self) -> str:
        return f"<Scene: seat {self.player} played {self.card}, others {self.others}>"
