"""Rules that are ready to play."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from uno_rules._ready_made.mods import Launcher
from uno_rules._rules.rules import Rules

CLASSIC: Final = Rules()
"""The standard rulebook: 108 cards, and the first player to reach 500 points wins."""

KIDS: Final = Rules(action_cards=False, target_score=None)
"""One round with the 76 number cards. They are worth so little that 500 would take dozens of rounds."""

PARTY: Final = Rules(stacking="same", seven_zero=True, jump_in=True)
"""The classic deck with stacking, seven-zero and jump-in."""

DECK_112: Final = Rules(deck="deck_112")
"""The classic game with one `wild swap hands` and three `wild custom`."""

FLIP: Final = Rules(deck="flip")
"""The game with 112 two-sided cards."""

NO_MERCY: Final = Rules(
    deck="no_mercy",
    first_card="number_only",
    drawing="until_playable",
    drawn_card="must_play",
    stacking="rising",
    seven_zero=True,
    bluffing="free",
    hand_limit=25,
    knockout_points=250,
    target_score=1000,
    uno_after_swap=True,
)
"""The 168-card game in which penalties stack and 25 cards knock a player out."""

JUNIOR: Final = Rules(deck="junior", hand_size=5, target_score=None)
"""One round with the 56-card deck for small children, and hands of five."""

ALL_WILD: Final = Rules(deck="all_wild")
"""The game with 112 wilds and no colour."""

ATTACK: Final = Rules(deck="attack", drawn_card="keep", mods=[Launcher()])
"""The 112-card game with a launcher in place of drawing. It is also sold as Extreme."""

PRESETS: Final[Mapping[str, Rules]] = MappingProxyType(
    {
        "classic": CLASSIC,
        "kids": KIDS,
        "party": PARTY,
        "deck_112": DECK_112,
        "flip": FLIP,
        "no_mercy": NO_MERCY,
        "junior": JUNIOR,
        "all_wild": ALL_WILD,
        "attack": ATTACK,
    }
)
"""The presets by name. A rules file uses these names for `"preset"`."""
