"""What the rest of the hand allows a card that the table takes."""

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._rules.choices import FinishOn
from uno_rules._rules.matching import followers
from uno_rules._rules.traits import CardTraits
from uno_rules._state.position import PublicFacts
from uno_rules._text.catalogue import refusals as say


def objection(public: PublicFacts, hand: Cards, card: Card) -> Objection | None:
    if _cannot_finish(hand, public.tables.traits[card]):
        on_number = public.rules.finish_on is FinishOn.NUMBER
        sentence = say.FINISH_ON_NUMBER if on_number else say.FINISH_ON_COLOR
        return Objection(Reason.CANNOT_FINISH, sentence(card=card))
    if public.tables.forbids_bluffs and is_bluff(public, hand, card):
        return Objection(Reason.BLUFF_FORBIDDEN, say.BLUFF(card=card, color=public.color))
    return None


def set_objection(public: PublicFacts, player: int, hand: Cards, card: Card) -> Objection | None:
    """Why another card cannot follow this one.

    It looks ahead by the hand alone, as the table will have changed by then. So a rule about the
    table, such as a cap on stacks, is a mod: those strand nobody.
    """
    tables = public.tables
    allowed = player == public.turn and public.decision.allows_set(public, card)
    if not allowed or tables.traits[card].set_key is None:
        return Objection(Reason.MORE_NOT_ALLOWED, say.NO_SETS(card=card))
    place = hand.index(card)
    rest = hand[:place] + hand[place + 1 :]
    if all(_cannot_finish(rest, tables.traits[each]) for each in followers(tables, rest, card)):
        return Objection(Reason.NO_FOLLOWER, say.NO_FOLLOWER(card=card))
    return None


def cards_left(hand: Cards, traits: CardTraits) -> int:
    if traits.discards_color:
        return sum(card.color is not traits.card.color for card in hand)
    return len(hand) - 1


def is_bluff(public: PublicFacts, hand: Cards, card: Card) -> bool:
    return public.tables.traits[card].can_bluff and holds_color(hand, public.color)


def holds_color(hand: Cards, color: Color | None) -> bool:
    return color is not None and color in [card.color for card in hand]


def _cannot_finish(hand: Cards, traits: CardTraits) -> bool:
    return not traits.can_finish and not cards_left(hand, traits)
