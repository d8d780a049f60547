"""The decks of the published editions, as tables.

Saved games refer to these decks by name, and shuffle them starting from this order. So never change
a table. To correct one, add a new deck with a new name.
"""

from collections.abc import Iterable
from typing import Final

from uno_rules._cards import effects as fx
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._decks.deck import Deck
from uno_rules._decks.flip_pairs import FLIP_PAIRS
from uno_rules._decks.specs import CardSpec
from uno_rules._ready_made.effects import TargetDraws

_Row = tuple[str, int, int, tuple[fx.Effect, ...]]  # Symbol, copies per colour, points, effects.

_LIGHT = (Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)
_DARK = (Color.PINK, Color.TEAL, Color.ORANGE, Color.PURPLE)
_WILD = (None,)

_ONE_TO_NINE: list[_Row] = [(str(number), 2, number, ()) for number in range(1, 10)]


def _cards(colors: Iterable[Color | None], *rows: _Row) -> list[CardSpec]:
    return [
        CardSpec(Card(color, symbol), copies=copies, points=points, effects=effects)
        for color in colors
        for symbol, copies, points, effects in rows
    ]


_CLASSIC = Deck(
    _cards(
        _LIGHT,
        ("0", 1, 0, ()),
        *_ONE_TO_NINE,
        ("skip", 2, 20, (fx.Skip(),)),
        ("reverse", 2, 20, (fx.Reverse(),)),
        ("draw two", 2, 20, (fx.DrawCards(2),)),
    )
    + _cards(
        _WILD,
        ("wild", 4, 50, ()),
        ("wild draw four", 4, 50, (fx.DrawCards(4),)),
    )
)

_DECK_112 = _CLASSIC.with_cards(
    *_cards(
        _WILD,
        ("wild swap hands", 1, 40, (fx.SwapHands(optional=True),)),
        ("wild custom", 3, 40, ()),
    )
)

WILD_SHUFFLE_HANDS: Final = CardSpec(
    "wild shuffle hands", copies=1, points=40, effects=[fx.ShuffleHands()]
)
"""The card that later 112-card decks have in place of `wild swap hands`."""

_FLIP = Deck(
    _cards(
        _LIGHT,
        *_ONE_TO_NINE,
        ("draw one", 2, 10, (fx.DrawCards(1),)),
        ("skip", 2, 20, (fx.Skip(),)),
        ("reverse", 2, 20, (fx.Reverse(),)),
        ("flip", 2, 20, (fx.Flip(),)),
    )
    + _cards(
        _DARK,
        *_ONE_TO_NINE,
        ("draw five", 2, 20, (fx.DrawCards(5),)),
        ("skip everyone", 2, 30, (fx.SkipEveryone(),)),
        ("reverse", 2, 20, (fx.Reverse(),)),
        ("flip", 2, 20, (fx.Flip(),)),
    )
    + _cards(
        _WILD,
        ("wild", 4, 40, ()),
        ("wild draw two", 4, 50, (fx.DrawCards(2),)),
        ("wild draw color", 4, 60, (fx.DrawUntilColor(),)),
    ),
    pairs=FLIP_PAIRS,
)

_NO_MERCY = Deck(
    _cards(
        _LIGHT,
        ("0", 2, 0, ()),
        *_ONE_TO_NINE,
        ("skip", 3, 20, (fx.Skip(),)),
        ("reverse", 3, 20, (fx.Reverse(),)),
        ("draw two", 3, 20, (fx.DrawCards(2),)),
        ("draw four", 2, 20, (fx.DrawCards(4),)),
        ("discard all", 3, 20, (fx.DiscardColor(),)),
        ("skip everyone", 2, 20, (fx.SkipEveryone(),)),
    )
    + _cards(
        _WILD,
        ("wild reverse draw four", 8, 50, (fx.Reverse(), fx.DrawCards(4))),
        ("wild draw six", 4, 50, (fx.DrawCards(6),)),
        ("wild draw ten", 4, 50, (fx.DrawCards(10),)),
        ("wild color roulette", 8, 50, (fx.ColorRoulette(),)),
    )
)

_JUNIOR = Deck(
    _cards(
        _LIGHT,
        *[(str(number), 1, number, ()) for number in range(9)],
        ("skip", 1, 20, (fx.Skip(),)),
        ("reverse", 1, 20, (fx.Reverse(),)),
        ("draw one", 1, 20, (fx.DrawCards(1),)),
        ("draw two", 1, 20, (fx.DrawCards(2),)),
    )
    + _cards(_WILD, ("wild", 4, 50, ()))
)

_ALL_WILD = Deck(
    _cards(
        _WILD,
        ("wild", 54, 20, ()),
        ("wild reverse", 14, 50, (fx.Reverse(),)),
        ("wild skip", 14, 50, (fx.Skip(),)),
        ("wild draw two", 10, 50, (fx.DrawCards(2),)),
        ("wild skip two", 6, 50, (fx.Skip(), fx.Skip())),
        ("wild draw four", 6, 50, (fx.DrawCards(4),)),
        ("wild target draw two", 4, 50, (TargetDraws(2),)),
        ("wild forced swap", 4, 50, (fx.SwapHands(),)),
    )
)

_ATTACK = Deck(
    _cards(
        _LIGHT,
        *_ONE_TO_NINE,
        ("skip", 2, 20, (fx.Skip(),)),
        ("reverse", 2, 20, (fx.Reverse(),)),
        ("hit two", 2, 20, (fx.DrawCards(2),)),
        ("discard all", 2, 30, (fx.DiscardColor(),)),
    )
    + _cards(_WILD, ("wild", 4, 50, ()), ("wild attack", 4, 50, (TargetDraws(2),)))
)

DECKS: Final = {
    "classic": _CLASSIC,
    "deck_112": _DECK_112,
    "flip": _FLIP,
    "no_mercy": _NO_MERCY,
    "junior": _JUNIOR,
    "all_wild": _ALL_WILD,
    "attack": _ATTACK,
}


def name_of(deck: Deck) -> str | None:
    return next((name for name, boxed in DECKS.items() if boxed == deck), None)
