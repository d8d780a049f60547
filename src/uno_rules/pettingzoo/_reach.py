"""What can happen under a set of rules. An encoding reserves entries only for those things."""

from uno_rules import Color, effects
from uno_rules._rules.tables import RuleTables

_NEVER_ASK = (effects.OthersDraw, effects.TargetDraws, effects.StealCard, effects.PeekHand)


def colors_of(tables: RuleTables) -> list[Color]:
    return [color for color in Color if any(card.color is color for card in tables.traits)]


def has_sets(tables: RuleTables) -> bool:
    return any(traits.set_key is not None for traits in tables.traits.values())


def can_ask_for_cards(tables: RuleTables) -> bool:
    """A user's own effect always counts, because we cannot know what it will do."""
    custom = (effect for traits in tables.traits.values() for effect in traits.custom)
    return any(type(effect) not in _NEVER_ASK for effect in custom)
