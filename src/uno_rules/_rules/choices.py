"""The choices that options offer."""

from enum import StrEnum


class Scoring(StrEnum):
    """How rounds are scored and the game is won."""

    WINNER_COLLECTS = "winner_collects"
    """The round's winner adds the other hands, and the first to the target wins."""
    LOWEST_TOTAL = "lowest_total"
    """Each adds their own hand. When a total reaches the target, the lowest wins."""
    ELIMINATION = "elimination"
    """Each adds their own hand and leaves at the target. The last one left wins."""
    ROUNDS_WON = "rounds_won"
    """A round's winners add 1 each, and the first to the target wins."""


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
    SAME_NO_WILDS = "same_no_wilds"
    """As `SAME`, but a wild neither stacks nor is stacked on."""
    MATCHING = "matching"
    """One that could go on the top card in the ordinary way."""


class MultiPlay(StrEnum):
    """Which cards may go down together in one turn, as a set. Wilds never do."""

    OFF = "off"
    """None."""
    IDENTICAL = "identical"
    """Cards of the same colour and symbol."""
    SAME_NUMBER = "same_number"
    """Cards with the same number, in any colours."""
    SAME_SYMBOL = "same_symbol"
    """Cards with the same number or symbol, in any colours."""


class OpenHands(StrEnum):
    """Whose hands a player sees, besides their own."""

    OFF = "off"
    """Nobody's."""
    PARTNER = "partner"
    """Their partner's."""
    ALL = "all"
    """Everyone's, as do spectators."""


def winners_score(scoring: Scoring) -> bool:
    """Whether a round's winners add to their totals, so that a high one is good."""
    return scoring in (Scoring.WINNER_COLLECTS, Scoring.ROUNDS_WON)
