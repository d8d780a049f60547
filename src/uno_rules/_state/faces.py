"""What each card does under one set of rules, worked out once."""

import attrs

from uno_rules._values import effects as fx
from uno_rules._values.cards import Card
from uno_rules._values.choices import Bluffing, FinishOn
from uno_rules._values.in_play import can_start, with_house_effects
from uno_rules._values.rules import Rules
from uno_rules._values.specs import CardSpec, count_effects


@attrs.frozen(kw_only=True)
class Face:
    """A card's effects summed up, and the options that bear on it."""

    card: Card
    points: int
    can_start: bool
    can_finish: bool
    names_color: bool
    can_bluff: bool
    """It is honest only when its player lacks the colour in force."""
    has_effects: bool
    deflects: bool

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


def compile_face(spec: CardSpec, rules: Rules) -> Face:
    spec = with_house_effects(spec, rules)
    card, effects = spec.card, spec.effects
    is_wild = card.color is None

    def has(*kinds: type[fx.Effect]) -> bool:
        return count_effects(spec, *kinds) > 0

    return Face(
        card=card,
        points=spec.points,
        can_start=can_start(spec, rules),
        can_finish={
            FinishOn.ANY: True,
            FinishOn.NO_WILD: not is_wild,
            FinishOn.NUMBER: card.number is not None,
        }[rules.finish_on],
        names_color=is_wild and not has(fx.ColorRoulette),
        can_bluff=is_wild and has(*fx.PENALTIES) and rules.bluffing is not Bluffing.FREE,
        has_effects=bool(effects),
        deflects=rules.deflect and 0 < count_effects(spec, fx.Skip, fx.Reverse) == len(effects),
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
    )
