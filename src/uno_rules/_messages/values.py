"""The named values and small records in which a table is described."""

from enum import StrEnum
from typing import Annotated, Literal

import attrs

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color

Seats = tuple[int, ...]
Place = int | Literal["draw_pile", "discard_pile"]
"""A seat's hand, or a pile."""
Signed = Annotated[int, "may be negative"]
Direction = Annotated[int, "1 or -1"]


class Phase(StrEnum):
    """What the game is waiting for from `turn`."""

    TURN = "turn"
    """A play or a draw."""
    DRAWN = "drawn"
    """Playing or keeping the card just drawn."""
    PENALTY = "penalty"
    """Taking, answering or challenging a penalty."""
    COLOR = "color"
    """Naming a colour."""
    ROUND_OVER = "round_over"
    """The deal."""
    GAME_OVER = "game_over"
    """Nothing."""
    MORE = "more"
    """The next card of a set."""
    GIVE = "give"
    """A card of their choice, for `give_to`."""


class Ending(StrEnum):
    """How a round ended."""

    WENT_OUT = "went_out"
    """The winner played their last card."""
    LAST_STANDING = "last_standing"
    """Every opponent left or was knocked out."""
    BLOCKED = "blocked"
    """A whole lap of draws found nothing, or the pile was reshuffled for the 100th time."""
    STOPPED = "stopped"
    """The host ended the game."""


class DrawCause(StrEnum):
    """Why a player took cards from the draw pile."""

    DEAL = "deal"
    """The deal."""
    TURN = "turn"
    """An ordinary draw."""
    PENALTY = "penalty"
    """A draw card."""
    BLUFF = "bluff"
    """Their bluff was challenged."""
    FAILED_CHALLENGE = "failed_challenge"
    """They challenged an honest card."""
    CATCH = "catch"
    """They were caught not calling UNO."""
    ROULETTE = "roulette"
    """A colour roulette. These cards are drawn face up."""
    JOIN = "join"
    """They joined during a round."""
    FORCED = "forced"
    """The host or a custom effect made them."""


class HandMove(StrEnum):
    """How hands changed places."""

    SWAP = "swap"
    ROTATE = "rotate"
    SHUFFLE = "shuffle"


class AfterColor(StrEnum):
    """What follows once the colour has been named, in `Phase.COLOR`."""

    TAKE_TURN = "take_turn"
    """The player takes a turn, as after a first-card Wild."""
    END_TURN = "end_turn"
    """The turn passes, as after a Flip that uncovered a wild."""
    ROULETTE = "roulette"
    """The player draws until that colour and misses the turn."""


@attrs.frozen
class Penalty:
    """What the player whose turn it is owes. It never tells whether a card was a bluff."""

    count: int
    """The cards owed in all, or 0 with `until_color`."""
    until_color: Color | None
    """The colour to draw until, or `None` for a counted penalty."""
    can_challenge: bool
    """Whether `Challenge` is legal."""
    source: int
    """The seat that played the last card onto the penalty."""
    color_before: Color
    """The colour in force before that card, by which a challenge is judged."""
    card: Card
    """The last draw card played, with which a stacking answer is compared."""


@attrs.frozen
class Ask:
    player: int
    to: int | Literal["discard_pile"]


@attrs.frozen
class RoundResult:
    """How a round ended and was scored."""

    winners: tuple[int, ...]
    """The winner's seat, with their partner's if there is one."""
    ending: Ending
    """How it ended."""
    points: tuple[int, ...]
    """What each seat added to its total."""
    hands: tuple[tuple[Card, ...], ...]
    """Each seat's cards at the end, shown to all. `()` for a player who was knocked out."""
