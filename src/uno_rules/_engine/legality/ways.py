"""The ways to play one card: with each colour, each target, a call of UNO, or more cards to follow."""

from functools import lru_cache
from itertools import product

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color
from uno_rules._cards.effects import SwapHands
from uno_rules._engine.legality import hand_rules
from uno_rules._messages.actions import Play, bare_play
from uno_rules._rules.traits import CardTraits
from uno_rules._state.position import PublicFacts
from uno_rules._state.scoreboard import without


def ways_to_play(public: PublicFacts, player: int, hand: Cards, card: Card) -> tuple[Play, ...]:
    if hand_rules.objection(public, hand, card):
        return ()
    traits = public.tables.traits[card]
    left = hand_rules.cards_left(hand, traits)
    colors = public.tables.colors[public.side] if traits.names_color else (None,)
    targets = _targets(public, player, traits, left) if traits.names_target else (None,)
    plays = _plays(player, card, colors, targets, left == 1)
    if traits.set_key is not None and not hand_rules.set_objection(public, player, hand, card):
        plays += bare_play(player, card, more=True)
    return plays


def _targets(
    public: PublicFacts, player: int, traits: CardTraits, left: int
) -> tuple[int | None, ...]:
    others = without(player, public.board.in_round)
    if not isinstance(traits.hand_move, SwapHands):
        return others
    if not left:
        return (None,)
    return (None, *others) if traits.hand_move.optional else others


# Actions are slow to make and never change, so all games share them.


@lru_cache(maxsize=4096)
def _plays(
    player: int,
    card: Card,
    colors: tuple[Color | None, ...],
    targets: tuple[int | None, ...],
    leaves_one: bool,
) -> tuple[Play, ...]:
    calls = (True, False) if leaves_one else (False,)
    return tuple(
        Play(player, card, color=color, target=target, uno=uno)
        for color, target, uno in product(colors, targets, calls)
    )
