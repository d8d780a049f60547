"""The choices that options offer."""

from enum import StrEnum


class Scoring(StrEnum):
    """How rounds are scored and the game is won."""

    WINNER_COLLECTS = "winner_collects"
    """The round's winner scores the other players' hands. The first to reach the target wins."""
    LOWEST_TOTAL = "lowest_total"
    """Each player scores their own hand. When a total reaches the target, the lowest total wins."""
    ELIMINATION = "elimination"
    """Each player scores their own hand, and is out on reaching the target. The last player wins."""
    ROUNDS_WON = "rounds_won"
    """Each winner of a round scores 1. The first to reach the target wins."""


class FirstCard(StrEnum):
    """Which cards may start the discard pile."""

    APPLY = "apply"
    """Any card except a wild that makes someone draw. The card's effect is applied."""
    NUMBER_ONLY = "number_only"
    """Only a number."""


class TwoPlayerReverse(StrEnum):
    """What a Reverse does when only two players are in the round."""

    SKIP = "skip"
    """It acts as a Skip, so the same player goes again."""
    REVERSE = "reverse"
    """It only changes the direction, so the other player goes next."""


class Bluffing(StrEnum):
    """What happens if a player plays a wild draw card while holding the current colour."""

    CHALLENGE = "challenge"
    """The play is legal, but the player who has to draw may challenge it."""
    FORBIDDEN = "forbidden"
    """The play is refused."""
    FREE = "free"
    """The play is legal, and cannot be challenged."""


class Drawing(StrEnum):
    """How many cards an ordinary draw takes."""

    ONE = "one"
    """One card."""
    UNTIL_PLAYABLE = "until_playable"
    """The player draws until they get a card that can be played."""


class DrawnCard(StrEnum):
    """What happens to a drawn card that can be played."""

    MAY_PLAY = "may_play"
    """The player may play it or keep it."""
    MUST_PLAY = "must_play"
    """The player must play it, unless that would be a bluff."""
    KEEP = "keep"
    """The player keeps it, and the turn ends."""


class FinishOn(StrEnum):
    """Which cards may be played as the last card."""

    ANY = "any"
    """Any card."""
    NO_WILD = "no_wild"
    """Any card except a wild."""
    NUMBER = "number"
    """Only a number."""


class Stacking(StrEnum):
    """Which draw cards may be played on a penalty, to add to it and pass it on."""

    OFF = "off"
    """No card can be stacked."""
    SAME = "same"
    """A card with the same symbol as the latest draw card."""
    RISING = "rising"
    """A card that draws at least as many cards as the latest draw card."""
    ANY = "any"
    """Any draw card."""
    SAME_NO_WILDS = "same_no_wilds"
    """Like `SAME`, but a wild cannot be stacked, and nothing can be stacked on a wild."""
    MATCHING = "matching"
    """A draw card that could be played on the top card in an ordinary turn."""


class MultiPlay(StrEnum):
    """Which cards may be played together in one turn, as a set. A set never contains a wild."""

    OFF = "off"
    """Only one card can be played in a turn."""
    IDENTICAL = "identical"
    """Cards of the same colour and symbol."""
    SAME_NUMBER = "same_number"
    """Cards with the same number, in any colours."""
    SAME_SYMBOL = "same_symbol"
    """Cards with the same number or symbol, in any colours."""


class OpenHands(StrEnum):
    """Whose hands a player sees, besides their own."""

    OFF = "off"
    """Players see only their own hand."""
    PARTNER = "partner"
    """Players also see their partner's hand."""
    ALL = "all"
    """Players and spectators see every hand."""


def winners_score(scoring: Scoring) -> bool:
    """Whether a round's winners add to their totals, so that a high total is good."""
    return scoring in (Scoring.WINNER_COLLECTS, Scoring.ROUNDS_WON)
