"""What cards do, as plain data. Every edition is written with these, and so are your own cards.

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

__all__ = [
    "Block",
    "ColorRoulette",
    "DiscardColor",
    "DrawCards",
    "DrawUntilColor",
    "Effect",
    "Flip",
    "Reverse",
    "RotateHands",
    "ShuffleHands",
    "Skip",
    "SkipEveryone",
    "SwapHands",
]
