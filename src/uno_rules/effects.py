"""What cards do. Every edition is built from these effects. For anything else, write a `CustomEffect`.

Examples:
    >>> from uno_rules.effects import DrawCards
    >>> eight = uno.CardSpec("wild draw eight", copies=2, points=80, effects=[DrawCards(8)])
    >>> len(uno.Rules(deck=uno.CLASSIC.deck.with_cards(eight)).cards)
    110
"""

from uno_rules._cards.effects import (
    Block,
    ColorRoulette,
    DiscardColor,
    DrawCards,
    DrawUntilColor,
    Effect,
    Flip,
    Reverse,
    RotateHands,
    ShuffleHands,
    Skip,
    SkipEveryone,
    SwapHands,
)
from uno_rules._custom.effect import CustomEffect
from uno_rules._ready_made.effects import GiveCard, OthersDraw, PeekHand, StealCard, TargetDraws
from uno_rules._state.mod_tables import Scene

__all__ = [
    "Block",
    "ColorRoulette",
    "CustomEffect",
    "DiscardColor",
    "DrawCards",
    "DrawUntilColor",
    "Effect",
    "Flip",
    "GiveCard",
    "OthersDraw",
    "PeekHand",
    "Reverse",
    "RotateHands",
    "Scene",
    "ShuffleHands",
    "Skip",
    "SkipEveryone",
    "StealCard",
    "SwapHands",
    "TargetDraws",
]
