"""Where options change the deck: `action_cards`, `seven_zero` and `first_card`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uno_rules._values import effects as fx
from uno_rules._values.choices import FirstCard
from uno_rules._values.errors import RulesError
from uno_rules._values.specs import CardSpec, count_effects

if TYPE_CHECKING:
    from uno_rules._values.rules import Rules

_SEVEN_ZERO: dict[int | None, fx.Effect] = {7: fx.SwapHands(), 0: fx.RotateHands()}


def is_in_play(spec: CardSpec, rules: Rules) -> bool:
    return rules.action_cards or spec.card.number is not None


def specs_in_play(rules: Rules) -> list[CardSpec]:
    return [spec for spec in rules.deck.specs if is_in_play(spec, rules)]


def with_house_effects(spec: CardSpec, rules: Rules) -> CardSpec:
    effect = _SEVEN_ZERO.get(spec.card.number) if rules.seven_zero else None
    if effect is None:
        return spec
    try:
        return spec.replace(effects=(*spec.effects, effect))
    except RulesError as error:
        raise RulesError(f"seven_zero adds {effect!r} to {error}") from None


def can_start(spec: CardSpec, rules: Rules) -> bool:
    if rules.first_card is FirstCard.NUMBER_ONLY:
        return spec.card.number is not None
    return spec.card.color is not None or not count_effects(spec, fx.ColorRoulette, *fx.PENALTIES)


def cards_to_deal(players: int, rules: Rules) -> int:
    """Every hand, and one card to turn."""
    return players * rules.hand_size + 1
