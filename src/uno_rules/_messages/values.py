"""The named values and small records in which a table is described."""

from enum import StrEnum
from typing import Annotated, Literal

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_OPTION_LENGTH, MAX_OPTIONS, MAX_QUESTION_LENGTH
from uno_rules._base.wording import brief, listed, plain
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import Mod

Seats = tuple[int, ...]
Place = int | Literal["draw_pile", "discard_pile"]
"""A seat's hand, or a pile."""
Signed = Annotated[int, "may be negative"]
Words = Annotated[str, "any text, where a plain str is a name"]
Direction = Annotated[int, "1 or -1"]
Cause = Mod | CustomEffect | None
"""The mod or effect behind an action or event. `None` stands for the host, a player or the rules."""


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
    CHOICE = "choice"
    """One of the options of `question`."""


class Ending(StrEnum):
    """How a round ended."""

    WENT_OUT = "went_out"
    """The winner played their last card."""
    LAST_STANDING = "last_standing"
    """Every opponent left or was knocked out."""
    BLOCKED = "blocked"
    """A lap of draws found nothing, or the round reached 100 reshuffles or 10,000 moves with mods."""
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
    """The host, a custom effect or a mod made them."""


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
    """What the player whose turn it is owes. It never tells whether a card was a bluff.

    Attributes:
        count: The cards owed in all, or 0 with `until_color`.
        until_color: The colour to draw until, or `None` for a counted penalty.
        can_challenge: Whether `Challenge` is legal, unless a mod forbids it.
        source: The seat that played the last card onto the penalty.
        color_before: The colour in force before that card, by which a challenge is judged. `None`
            if the deck has none.
        card: The card that a stacking answer is compared with: the last draw card, or see
            `SetPenalty`.
    """

    count: int
    until_color: Color | None
    can_challenge: bool
    source: int
    color_before: Color | None
    card: Card


@attrs.frozen
class Question:
    """What a player is asked in `Phase.CHOICE`. These are users' words, so show them as text.

    Attributes:
        text: The question.
        options: The answers, of which `Choose` names one.
        advice: The option that bots and `default_action` choose, or `None` if the asker gave no
            advice.
    """

    text: Words
    options: tuple[Words, ...]
    advice: Words | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        given = checks.ordered(self.options, "a question's options", MAX_OPTIONS, UnoError)
        options = tuple(as_option(option) for option in given)
        if not options or len(set(options)) < len(options):
            raise UnoError(
                f"a question needs 1 to {MAX_OPTIONS} distinct options, not {brief(given)}"
            )
        advice = (
            None if self.advice is None else _short_text(self.advice, "advice", MAX_OPTION_LENGTH)
        )
        if advice is not None and advice not in options:
            choices = listed(map(brief, options), "or")
            raise UnoError(f"advice must be one of the options, {choices}, not {brief(advice)}")
        text = _short_text(self.text, "a question", MAX_QUESTION_LENGTH)
        checks.set_fields(self, text=text, options=options, advice=advice)


def as_option(value: str) -> str:
    return _short_text(value, "an option", MAX_OPTION_LENGTH)


def as_announcement(value: str) -> str:
    return _short_text(value, "an announcement", MAX_QUESTION_LENGTH)


def _short_text(value: object, what: str, most: int) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > most:
        raise UnoError(f"{what} must be text of 1 to {most} characters, not {brief(value)}")
    return plain(value)


@attrs.frozen
class Ask:
    """A request for a card, or a question, that has not been answered yet.

    Attributes:
        player: The seat that has to answer.
        to: Where the card goes, for a request for a card.
        question: The question, for a question.
        by: The mod or custom effect that asked the question.
    """

    player: int
    to: int | Literal["discard_pile"] | None = None
    question: Question | None = None
    by: Cause = attrs.field(default=None, eq=False)


@attrs.frozen
class RoundResult:
    """How a round ended and was scored.

    Attributes:
        winners: The winner's seat, with their partner's if there is one.
        ending: How it ended.
        points: What each seat added to its total.
        hands: Each seat's cards at the end, shown to all. `()` for a player who was knocked out.
    """

    winners: tuple[int, ...]
    ending: Ending
    points: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
