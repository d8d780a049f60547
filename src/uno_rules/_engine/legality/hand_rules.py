"""The rules under which a matching card depends on the rest of the hand."""

from uno_rules._cards.cards import Card, Cards
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._rules.choices import FinishOn
from uno_rules._rules.matching import followers, holds_color
from uno_rules._rules.traits import CardTraits
from uno_rules._state.position import PublicFacts
from uno_rules._text.catalogue import refusals as say


def objection(public: PublicFacts, hand: Cards, card: Card) -> Objection | None:
    traits = public.tables.traits[card]
    if _cannot_finish(hand, traits):
        on_number = public.rules.finish_on is FinishOn.NUMBER
        sentence = say.FINISH_ON_NUMBER if on_number else say.FINISH_ON_COLOR
        return Objection(Reason.CANNOT_FINISH, sentence(card=card))
    if traits.must_be_honest and holds_color(hand, public.color):
        return Objection(Reason.BLUFF_FORBIDDEN, say.BLUFF(card=card, color=public.color))
    return None


def set_objection(public: PublicFacts, player: int, hand: Cards, card: Card) -> Objection | None:
    """Why another card cannot follow this one. What mods say about that is in `verdicts.py`."""
    tables = public.tables
    allowed = player == public.turn and public.decision.allows_set(public, card)
    if not allowed or tables.traits[card].set_key is None:
        return Objection(Reason.MORE_NOT_ALLOWED, say.NO_SETS(card=card))
    rest = without_card(hand, card)
    if all(_cannot_finish(rest, tables.traits[each]) for each in followers(tables, rest, card)):
        return Objection(Reason.NO_FOLLOWER, say.NO_FOLLOWER(card=card))
    return None


def without_card(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def cards_left(hand: Cards, traits: CardTraits) -> int:
    if traits.discards_color:
        return sum(card.color is not traits.card.color for card in hand)
    return len(hand) - 1


def is_bluff(public: PublicFacts, hand: Cards, card: Card) -> bool:
    return public.tables.traits[card].can_bluff and holds_color(hand, public.color)


def _cannot_finish(hand: Cards, traits: CardTraits) -> bool:
    return not traits.can_finish and not cards_left(hand, traits)
