"""What each card does under one set of rules, worked out once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

import attrs

from uno_rules._cards import effects as fx
from uno_rules._cards.cards import Card
from uno_rules._custom.effect import CustomEffect
from uno_rules._decks.specs import CardSpec, count_effects
from uno_rules._rules.choices import Bluffing, FinishOn, FirstCard, MultiPlay
from uno_rules._rules.in_play import with_house_effects
from uno_rules._rules.settings import Settings


@attrs.frozen(kw_only=True, weakref_slot=False)
class CardTraits:
    """A summary of a card's effects, combined with the options that affect it."""

    card: Card
    points: int
    effects: tuple[fx.Effect, ...]
    can_start: bool
    can_finish: bool
    can_be_jumped: bool
    can_bluff: bool
    """Whether playing it is a bluff if the player holds the current colour."""
    can_be_challenged: bool
    must_be_honest: bool
    names_color: bool
    names_target: bool
    deflects: bool
    blocks: bool
    reflects: bool
    set_key: Hashable
    """Cards form a set when this is equal, and not `None`."""

    discards_color: bool
    reverses: bool
    hand_move: fx.Effect | None
    flips: bool
    goes_again: bool
    skips: int
    penalizes: bool
    draws: int
    draws_until_color: bool
    roulette: bool
    custom: tuple[CustomEffect, ...]

    @property
    def is_plain(self) -> bool:
        """Whether the card has just one `Play`, with no keywords, if two or more cards are left after it."""
        special = self.names_target or self.discards_color or self.set_key is not None
        return self.card.color is not None and not special

    def of_set(self, cards: int, players: int) -> CardTraits:
        """The combined traits of a set of such cards. A set skips at most all the other players."""
        return attrs.evolve(
            self,
            reverses=self.reverses and cards % 2 == 1,
            skips=min(self.skips * cards, players - 1),
            draws=self.draws * cards,
        )


def traits_of(spec: CardSpec, rules: Settings, has_colors: bool) -> CardTraits:
    spec = with_house_effects(spec, rules)
    card, effects = spec.card, spec.effects
    is_wild, is_number = card.color is None, card.number is not None

    custom = tuple(effect for effect in effects if isinstance(effect, CustomEffect))

    def has(*kinds: type[fx.Effect]) -> bool:
        return bool(effects) and count_effects(spec, *kinds) > 0

    is_draw_wild = is_wild and has_colors and has(*fx.PENALTIES)
    return CardTraits(
        card=card,
        points=spec.points,
        effects=effects,
        can_start={
            FirstCard.APPLY: not (is_wild and has_colors and has(fx.ColorRoulette, *fx.PENALTIES)),
            FirstCard.NUMBER_ONLY: is_number,
        }[rules.first_card],
        can_finish={FinishOn.ANY: True, FinishOn.NO_WILD: not is_wild, FinishOn.NUMBER: is_number}[
            rules.finish_on
        ],
        can_be_jumped=rules.jump_in and not has(fx.Flip, fx.DrawUntilColor),
        can_bluff=is_draw_wild and rules.bluffing is not Bluffing.FREE,
        can_be_challenged=is_draw_wild and rules.bluffing is Bluffing.CHALLENGE,
        must_be_honest=is_draw_wild and rules.bluffing is Bluffing.FORBIDDEN,
        names_color=is_wild and has_colors and not has(fx.ColorRoulette),
        names_target=has(fx.SwapHands) or any(effect.needs_target for effect in custom),
        deflects=rules.deflect and 0 < count_effects(spec, fx.Skip, fx.Reverse) == len(effects),
        blocks=has(fx.Block),
        reflects=has(fx.Block) and fx.Block(reflect=True) in effects,
        set_key=_set_key(spec, rules.multi_play),
        discards_color=has(fx.DiscardColor),
        reverses=has(fx.Reverse),
        hand_move=next((effect for effect in effects if isinstance(effect, fx.HAND_MOVES)), None),
        flips=has(fx.Flip),
        goes_again=has(fx.SkipEveryone),
        skips=count_effects(spec, fx.Skip),
        penalizes=has(*fx.PENALTIES),
        draws=sum(effect.n for effect in effects if isinstance(effect, fx.DrawCards)),
        draws_until_color=has(fx.DrawUntilColor),
        roulette=has(fx.ColorRoulette),
        custom=custom,
    )


def _set_key(spec: CardSpec, option: MultiPlay) -> Hashable:
    card = spec.card
    if option is MultiPlay.OFF or card.color is None:
        return None
    if option is MultiPlay.SAME_NUMBER and card.number is None:
        return None
    effects = frozenset(Counter(spec.effects).items())
    return card if option is MultiPlay.IDENTICAL else card.symbol, effects
