"""The whole truth about a game."""

from typing import final

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import Mod
from uno_rules._messages.host_actions import HostAction
from uno_rules._messages.refusals import Refusal, as_refusal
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

    @attrs.frozen
    class Dropped:
        """An action that was yielded, and that the rules refused.

        Attributes:
            by: The mod or custom effect that yielded it. `None` for an outcome of the host's question.
            action: The action. It had no effect.
            refusal: Why it was refused.
        """

        by: Mod | CustomEffect | None
        action: HostAction
        refusal: Refusal

    @property
    def dropped(self) -> tuple[Dropped, ...]:
        """The actions of mods, effects and outcomes that the last step refused, for debugging.

        An action that only waits for an ordinary turn is not listed. This list can reveal secrets.
        It is not saved, and is ignored when states are compared.
        """
        return tuple(
            State.Dropped(yielded.by, yielded.action, refusal)
            for yielded, objection in self._facts.attempts
            if (refusal := as_refusal(objection))
        )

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
