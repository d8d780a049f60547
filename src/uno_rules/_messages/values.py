"""The enums and small classes that describe a table."""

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
    """The kind of decision that the game waits for from the seat `turn`."""

    TURN = "turn"
    """An ordinary turn: the player plays or draws."""
    DRAWN = "drawn"
    """The player plays or keeps the card that they have just drawn."""
    PENALTY = "penalty"
    """The player takes, answers or challenges a penalty."""
    COLOR = "color"
    """The player names a colour."""
    ROUND_OVER = "round_over"
    """The round has ended, and the player deals the next one."""
    GAME_OVER = "game_over"
    """The game has ended, so nobody can act."""
    MORE = "more"
    """The player plays the next card of a set."""
    GIVE = "give"
    """The player chooses a card, which goes to `give_to`."""
    CHOICE = "choice"
    """The player chooses one of the options of `question`."""


class Ending(StrEnum):
    """How a round ended."""

    WENT_OUT = "went_out"
    """The winner played their last card."""
    LAST_STANDING = "last_standing"
    """Every opponent left or was knocked out."""
    BLOCKED = "blocked"
    """Play could not go on.

    Every player in turn found nothing to draw, or the round reached its limit: 100 reshuffles, or
    10,000 moves in a game with mods.
    """
    STOPPED = "stopped"
    """The host ended the game."""


class DrawCause(StrEnum):
    """Why a player took cards from the draw pile."""

    DEAL = "deal"
    """The deal."""
    TURN = "turn"
    """An ordinary draw."""
    PENALTY = "penalty"
    """The penalty of a draw card, such as a +2."""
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
    """The host, a custom effect or a mod made them draw."""


class HandMove(StrEnum):
    """How hands changed places."""

    SWAP = "swap"
    ROTATE = "rotate"
    SHUFFLE = "shuffle"


class AfterColor(StrEnum):
    """What happens after the colour is named, in `Phase.COLOR`."""

    TAKE_TURN = "take_turn"
    """The same player takes a turn, for example when the round's first card is a Wild."""
    END_TURN = "end_turn"
    """The turn goes to the next player, for example after a Flip has uncovered a wild."""
    ROULETTE = "roulette"
    """The player draws until they get that colour, and misses the turn."""


@attrs.frozen
class Penalty:
    """The cards that the current player owes. It never reveals whether a card was a bluff.

    Attributes:
        count: The total number of cards owed, or 0 if `until_color` is set.
        until_color: The player draws until they get this colour. `None` if they owe a fixed number.
        can_challenge: Whether `Challenge` is legal, unless a mod forbids it.
        source: The seat that played the latest card of the penalty.
        color_before: The current colour before that card was played, which decides a challenge.
            `None` if the deck has no colours.
        card: The card that a stacked card is compared with. It is the latest draw card, except as
            described under `SetPenalty`.
    """

    count: int
    until_color: Color | None
    can_challenge: bool
    source: int
    color_before: Color | None
    card: Card


@attrs.frozen
class Question:
    """What a player is asked in `Phase.CHOICE`. A user wrote it, so show it as plain text.

    Attributes:
        text: The question.
        options: The possible answers. Pass one of them to `Choose`.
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
        to: Where the card goes, if this is a request for a card.
        question: The question, if this is one.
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
        points: The points that each seat added to its total.
        hands: Each seat's cards at the end of the round, which everyone may see. `()` for a player
            who was knocked out.
    """

    winners: tuple[int, ...]
    ending: Ending
    points: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
