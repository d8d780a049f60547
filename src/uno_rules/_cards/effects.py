"""The effects that cards can have."""

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_CARDS


@attrs.frozen
class Effect:
    """The base of the effects. Combine the ones here, or write a `CustomEffect`."""


@attrs.frozen
class Skip(Effect):
    """The next player misses the turn."""


@attrs.frozen
class SkipEveryone(Effect):
    """The card's player goes again."""


@attrs.frozen
class Reverse(Effect):
    """The direction of play turns."""


@attrs.frozen(init=False)
class DrawCards(Effect):
    """The next player owes cards and misses the turn.

    On a wild, the card follows the Wild Draw Four's rules of honesty and challenge.

    Raises:
        RulesError: `n` is not a whole number from 1 to 1,000.
    """

    n: int
    """How many cards."""

    def __init__(self, n: int) -> None:
        checks.set_fields(self, n=checks.whole_number(n, "DrawCards(n)", 1, MAX_CARDS, RulesError))


@attrs.frozen
class DrawUntilColor(Effect):
    """The next player draws until the colour in force appears, and misses the turn.

    On a wild it can be challenged. It is never stacked, deflected or jumped on.
    """


@attrs.frozen
class ColorRoulette(Effect):
    """The next player names a colour, draws face up until it appears, and misses the turn.

    For wilds only. The card is played with no colour.
    """


@attrs.frozen
class DiscardColor(Effect):
    """Every other card of this colour in the hand goes under the card, with no effect."""


@attrs.frozen(kw_only=True)
class SwapHands(Effect):
    """The card's player exchanges hands with the play's `target`."""

    optional: bool = False
    """Whether the card may also be played with no target."""

    def __attrs_post_init__(self) -> None:
        checks.flag(self.optional, "optional", RulesError)


@attrs.frozen
class RotateHands(Effect):
    """Every hand moves one seat in the direction of play."""


@attrs.frozen
class ShuffleHands(Effect):
    """All hands are pooled, shuffled and dealt one at a time, starting with the next player."""


@attrs.frozen
class Flip(Effect):
    """Both piles and every hand turn over. For two-sided decks only."""


@attrs.frozen(kw_only=True)
class Block(Effect):
    """Answers any penalty but a draw to a colour, whatever the colour in force, and drops it.

    It must be its card's only effect. With it in the deck, penalties wait for their victims.
    """

    reflect: bool = False
    """Send the penalty back to its source instead, who may answer it but not challenge."""

    def __attrs_post_init__(self) -> None:
        checks.flag(self.reflect, "reflect", RulesError)


TURN_ORDER = (Skip, SkipEveryone, Reverse)
HAND_MOVES = (SwapHands, RotateHands, ShuffleHands)
PENALTIES = (DrawCards, DrawUntilColor)
EFFECT_TYPES = (
    *(Skip, SkipEveryone, Reverse, ColorRoulette, DiscardColor, Flip, Block),
    *PENALTIES,
    *HAND_MOVES,
)
