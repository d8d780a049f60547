"""The choices that options offer, and the types that let a checker catch a misspelt one."""

from enum import StrEnum
from typing import Literal, TypedDict

from uno_rules._values.deck import Deck


class Scoring(StrEnum):
    """How rounds are scored and the game is won."""

    WINNER_COLLECTS = "winner_collects"
    """The round's winner adds the other hands, and the first to the target wins."""
    LOWEST_TOTAL = "lowest_total"
    """Each adds their own hand. When a total reaches the target, the lowest wins."""
    ELIMINATION = "elimination"
    """Each adds their own hand and leaves at the target. The last one left wins."""


class FirstCard(StrEnum):
    """What may start the discard pile."""

    APPLY = "apply"
    """Anything but a wild that makes someone draw. The card has its effect."""
    NUMBER_ONLY = "number_only"
    """Only a number."""


class TwoPlayerReverse(StrEnum):
    """What a Reverse does when two are in the round."""

    SKIP = "skip"
    """Its player goes again."""
    REVERSE = "reverse"
    """Only the direction turns."""


class Bluffing(StrEnum):
    """What happens to a draw wild played while holding the colour in force."""

    CHALLENGE = "challenge"
    """It is legal, and its victim may challenge it."""
    FORBIDDEN = "forbidden"
    """It is refused."""
    FREE = "free"
    """It is legal and honest."""


class Drawing(StrEnum):
    """How many cards an ordinary draw takes."""

    ONE = "one"
    """One."""
    UNTIL_PLAYABLE = "until_playable"
    """As many as it takes to find one that can be played."""


class DrawnCard(StrEnum):
    """What happens to a drawn card that can be played."""

    MAY_PLAY = "may_play"
    """It is played or kept."""
    MUST_PLAY = "must_play"
    """It is played, unless it would be a bluff."""
    KEEP = "keep"
    """It is kept, and the turn ends."""


class FinishOn(StrEnum):
    """Which cards may empty a hand."""

    ANY = "any"
    """Any card."""
    NO_WILD = "no_wild"
    """Any but a wild."""
    NUMBER = "number"
    """Only a number."""


class Stacking(StrEnum):
    """Which draw cards answer a penalty and add to it."""

    OFF = "off"
    """None."""
    SAME = "same"
    """One with the last draw card's symbol."""
    RISING = "rising"
    """One that draws as many as the last, or more."""
    ANY = "any"
    """Any."""


_Off = Literal[False, "off", "none"] | None
_Switch = bool | Literal["on", "off", "none"]


class RuleOptions(TypedDict, total=False):
    """The keywords of `Rules` and `Rules.replace`, for typing a dictionary of options."""

    deck: (
        Deck
        | Literal[
            "classic",
            "deck_112",
            "deck 112",
            "deck-112",
            "flip",
            "no_mercy",
            "no mercy",
            "no-mercy",
        ]
    )
    action_cards: _Switch
    target_score: int | _Off
    scoring: (
        Scoring
        | Literal[
            "winner_collects",
            "winner collects",
            "winner-collects",
            "lowest_total",
            "lowest total",
            "lowest-total",
            "elimination",
        ]
    )
    hand_size: int
    uno_penalty: int
    first_card: FirstCard | Literal["apply", "number_only", "number only", "number-only"]
    two_player_reverse: TwoPlayerReverse | Literal["skip", "reverse"]
    bluffing: Bluffing | Literal["challenge", "forbidden", "free"]
    drawing: Drawing | Literal["one", "until_playable", "until playable", "until-playable"]
    drawn_card: (
        DrawnCard
        | Literal["may_play", "may play", "may-play", "must_play", "must play", "must-play", "keep"]
    )
    voluntary_draw: _Switch
    finish_on: FinishOn | Literal["any", "no_wild", "no wild", "no-wild", "number"]
    stacking: Stacking | Literal["same", "rising", "any"] | _Off
    deflect: _Switch
    seven_zero: _Switch
    jump_in: _Switch
    hand_limit: int | _Off
    knockout_points: int | _Off
    play_on: _Switch
    partners: _Switch
