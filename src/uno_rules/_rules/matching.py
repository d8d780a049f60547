"""Which card may go on which: ordinary matches, and answers to a penalty."""

from collections.abc import Iterable

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import Color
from uno_rules._rules.choices import Stacking
from uno_rules._rules.tables import RuleTables


def matching(cards: Iterable[Card], color: Color | None, top: Card) -> list[Card]:
    """The cards that match in an ordinary turn, without duplicates."""
    found: list[Card] = []
    symbol = top.symbol
    for card in cards:
        own = card.color
        if (own is color or own is None or card.symbol == symbol) and card not in found:
            found.append(card)
    return found


def followers(tables: RuleTables, cards: Iterable[Card], last: Card) -> list[Card]:
    """The cards that may come after `last` in a set."""
    key = tables.traits[last].set_key
    return [card for card in cards if key is not None and tables.traits[card].set_key == key]


def stacks(tables: RuleTables, card: Card, color: Color | None, top: Card, last: Card) -> bool:
    """Whether a card can be stacked on a penalty with a fixed count, whose `card` is `last`."""
    draws, last_draws = tables.traits[card].draws, tables.traits[last].draws
    if not draws:
        return False
    if not last_draws:  # The penalty comes from `SetPenalty`.
        return tables.rules.stacking is not Stacking.OFF
    match tables.rules.stacking:
        case Stacking.OFF:
            return False
        case Stacking.SAME:
            return card.symbol == last.symbol
        case Stacking.RISING:
            return draws >= last_draws
        case Stacking.ANY:
            return True
        case Stacking.SAME_NO_WILDS:
            return card.symbol == last.symbol and None not in (card.color, last.color)
        case Stacking.MATCHING:
            return bool(matching([card], color, top))


def answers(tables: RuleTables, card: Card, color: Color | None, top: Card, last: Card) -> bool:
    """Whether a card stacks on that penalty, deflects it or blocks it."""
    if tables.traits[card].deflects:
        return bool(matching([card], color, top))
    return tables.traits[card].blocks or stacks(tables, card, color, top, last)


def holds_color(hand: Iterable[Card], color: Color | None) -> bool:
    """Whether a wild draw card from this hand would be a bluff."""
    return color is not None and color in [card.color for card in hand]
