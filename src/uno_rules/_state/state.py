"""The whole game at one moment, including everything that is hidden from players."""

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
    """A whole game at one moment, including the hidden cards.

    Get a state from `new_game`, `from_position` or `apply`. It is immutable, and can be hashed,
    compared and pickled. It contains every hand and decides every future shuffle, so keep it on the
    host and give each player a `View`. Its `repr` and `str` reveal no secrets.

    The main fields are below. Each is a property with a description of its own.

    - Hidden cards: `hands` has each seat's cards, and `draw_pile` has the next card first.
    - The table: `top` is the top discard, `color` is the colour to match, and `direction` is 1 or
      -1. `hand_sizes` and `draw_size` count the cards.
    - What happens next: `turn` is the seat that the game waits for, and `phase` is the kind of
      decision. `penalty` is what that seat owes. `exposed` is the seat that can be caught for not
      calling UNO.
    - Players: `names` and `scores` have one entry for each seat. `in_game` and `in_round` list the
      seats that are still playing.
    - Results: `result` describes the round that has just ended. When `is_over` is true, see
      `winners` and `ranking`.
    - History: `events` reports what the last action did, and `step` counts the actions.
    - Rules: `rules`, and the `mods` that are active now.
    """

    __slots__ = ()

    @attrs.frozen
    class Dropped:
        """An action that a mod, an effect or an outcome yielded, and that the rules refused.

        Attributes:
            by: The mod or custom effect that yielded it. `None` for an outcome of the host's
                question.
            action: The action. It had no effect.
            refusal: Why it was refused.
        """

        by: Mod | CustomEffect | None
        action: HostAction
        refusal: Refusal

    @property
    def dropped(self) -> tuple[Dropped, ...]:
        """The actions of mods, effects and outcomes that the last step refused, for debugging.

        An action that is only waiting for an ordinary turn is not listed. This list can reveal
        secrets. It is not saved, and is ignored when states are compared.
        """
        return tuple(
            State.Dropped(yielded.by, yielded.action, refusal)
            for yielded, objection in self._facts.attempts
            if (refusal := as_refusal(objection))
        )

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, in the order in which they were received."""
        return self._facts.hands

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The draw pile, next card first."""
        return self._facts.draw_pile

    @property
    def drawn(self) -> Card | None:
        """In `Phase.DRAWN`, the card that was just drawn. It is the last card in that player's hand."""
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
    """Wrap a finished draft in a `State`. The draft must not change afterwards."""
    state = _new(State)
    state._facts, state._public, state._listed = game, game.public, ()
    return state


def draw_back(game: Position) -> Card | None:
    return game.backs.draw_pile[0] if game.backs and game.draw_pile else None


def position_of(state: State) -> Position:
    if type(state) is not State:
        raise not_a_state(state)
    return state._facts


def not_a_state(value: object) -> UnoError:
    return UnoError(f"expected a State, such as new_game returns, not {brief(value)}")
