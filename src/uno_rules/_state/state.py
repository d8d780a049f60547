"""The whole truth about a game."""

from typing import final

from uno_rules._base.errors import UnoError
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card
from uno_rules._messages.values import Phase
from uno_rules._state.position import Position
from uno_rules._state.snapshot import Snapshot

_new = object.__new__


@final
class State(Snapshot[Position]):
    """A game at one moment: immutable, hashable, comparable by value and picklable.

    It knows every hand and every shuffle to come, so only the host holds it; players get a `View`.
    Its `repr` and `str` give away neither. Get one from `new_game`, `from_position` or `apply`.
    """

    __slots__ = ()

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, in the order received."""
        return self._facts.hands

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The draw pile, next card first."""
        return self._facts.draw_pile

    @property
    def drawn(self) -> Card | None:
        """In `Phase.DRAWN`, the card just drawn, which is the last of `turn`'s hand."""
        return self.hands[self.turn][-1] if self.phase is Phase.DRAWN else None

    @property
    def draw_size(self) -> int:
        """How many cards the draw pile has."""
        return len(self._facts.draw_pile)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._facts.hand_sizes

    @property
    def backs(self) -> tuple[tuple[Card, ...], ...] | None:
        """The other faces of each seat's cards, in hand order. `None` with a one-sided deck."""
        backs = self._facts.backs
        return None if backs is None else backs.hands

    @property
    def draw_back(self) -> Card | None:
        """The back of the next card to be drawn. `None` with a one-sided deck or an empty pile."""
        return draw_back(self._facts)

    def __reduce__(self) -> tuple[object, ...]:
        return as_state, (self._facts,)


def as_state(game: Position) -> State:
    """Publish a draft. From here on it must not change."""
    state = _new(State)
    state._facts, state._public, state._listed = game, game.public, ()
    return state


def draw_back(game: Position) -> Card | None:
    return game.backs.draw_pile[0] if game.backs and game.draw_pile else None


def position_of(state: State) -> Position:
    if type(state) is not State:
        raise UnoError(f"expected a State, such as new_game returns, not {brief(state)}")
    return state._facts
