"""The effects that cards can have."""

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError
from uno_rules._base.limits import MAX_CARDS


@attrs.frozen
class Effect:
    """The base class of all effects. Combine the built-in ones, or write a `CustomEffect`."""


@attrs.frozen
class Skip(Effect):
    """The next player misses their turn."""


@attrs.frozen
class SkipEveryone(Effect):
    """All other players are skipped, so the same player has another turn."""


@attrs.frozen
class Reverse(Effect):
    """The direction of play is reversed."""


@attrs.frozen(init=False)
class DrawCards(Effect):
    """The next player must draw cards, and misses their turn.

    A wild with this effect follows the Wild Draw Four's rules for bluffing and challenges.

    Attributes:
        n: The number of cards to draw.

    Raises:
        RulesError: `n` is not a whole number from 1 to 1,000.
    """

    n: int

    def __init__(self, n: int) -> None:
        checks.set_fields(self, n=checks.whole_number(n, "DrawCards(n)", 1, MAX_CARDS, RulesError))


@attrs.frozen
class DrawUntilColor(Effect):
    """The next player draws until they get a card of the current colour, and misses their turn.

    A wild with this effect can be challenged. Nobody can stack on it, deflect it or jump in on it.
    """


@attrs.frozen
class ColorRoulette(Effect):
    """The next player names a colour, draws face up until it appears, and misses their turn.

    Only a wild can have this effect. Its player does not name a colour.
    """


@attrs.frozen
class DiscardColor(Effect):
    """The player also discards all their other cards of this colour.

    Those cards go under the played card, and their effects do not apply.
    """


@attrs.frozen(kw_only=True)
class SwapHands(Effect):
    """The player swaps hands with the `target` of the play.

    Attributes:
        optional: Whether the card may also be played without a target.
    """

    optional: bool = False

    def __attrs_post_init__(self) -> None:
        checks.flag(self.optional, "optional", RulesError)


@attrs.frozen
class RotateHands(Effect):
    """Every hand moves one seat in the direction of play."""


@attrs.frozen
class ShuffleHands(Effect):
    """All hands are shuffled together and dealt out again, starting with the next player."""


@attrs.frozen
class Flip(Effect):
    """Both piles and all hands are turned over. Only a two-sided deck can have this effect."""


@attrs.frozen(kw_only=True)
class Block(Effect):
    """Cancels a penalty that the player owes, whatever the current colour is.

    It cannot cancel a penalty of drawing until a colour appears. It must be the only effect of its
    card. If the deck has such a card, a penalty waits until its victim answers it or draws.

    Attributes:
        reflect: Whether the penalty goes back to the player who caused it, instead of being
            cancelled. That player may answer it, but may not challenge it.
    """

    reflect: bool = False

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
