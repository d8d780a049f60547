"""What is wrong with the keywords of a play whose card could be played."""

from collections.abc import Sequence

from uno_rules._cards.cards import Cards
from uno_rules._engine.decisions.color import wrong_color
from uno_rules._engine.legality import hand_rules
from uno_rules._messages.actions import Action, Give, Play
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._state.position import PublicFacts
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of


def objection(
    public: PublicFacts, hand: Cards, play: Play, ways: Sequence[Play], legal: Sequence[Action]
) -> Objection | None:
    """`ways` are the plays of this card that the rules allow. The remedy names only the `legal` ones."""
    card, colors = play.card, [*dict.fromkeys(way.color for way in ways if way.color)]
    advised = [way for way in ways if way in legal]
    good_colors = [*dict.fromkeys(way.color for way in advised if way.color)]
    if found := wrong_index(hand, play):
        return found
    if play.more and (found := hand_rules.set_objection(public, play.player, hand, card)):
        return found
    if play.color and not colors:
        return Objection(Reason.COLOR_NOT_ALLOWED, say.NAMES_NO_COLOR(card=card))
    if colors and not play.color:
        phrase = say.COLOR_REQUIRED(card=card, colors=one_of(good_colors))
        return Objection(Reason.COLOR_REQUIRED, phrase)
    if play.color and play.color not in colors:
        return wrong_color(play.color, good_colors)
    if play.more:
        if play.target is None and not play.uno:
            return None
        reason = Reason.FALSE_UNO if play.target is None else Reason.TARGET_NOT_ALLOWED
        return Objection(reason, say.MORE_TO_COME(card=card))
    if play.target not in [way.target for way in ways if not way.more]:
        seats = dict.fromkeys(way.target for way in advised if way.target is not None)
        return _wrong_target(public, play, [*seats])
    if play.uno and not any(way.uno for way in ways):
        return Objection(Reason.FALSE_UNO, say.FALSE_UNO(card=card))
    return None


def wrong_index(hand: Cards, action: Play | Give) -> Objection | None:
    card, index = action.card, action.index
    if index is None or hand[index : index + 1] == (card,):
        return None
    places = one_of(place for place, held in enumerate(hand) if held is card)
    return Objection(Reason.WRONG_INDEX, say.WRONG_INDEX(card=card, index=index, places=places))


def _wrong_target(public: PublicFacts, play: Play, seats: list[int]) -> Objection:
    if not seats:
        return Objection(Reason.TARGET_NOT_ALLOWED, say.TARGET_NOT_ALLOWED(card=play.card))
    players = one_of(say.NAME_AND_SEAT(player=public.name(seat), seat=seat) for seat in seats)
    swaps = public.tables.traits[play.card].hand_move is not None
    if play.target is None:
        sentence = say.SWAP_NEEDS_TARGET if swaps else say.NEEDS_TARGET
        return Objection(Reason.TARGET_REQUIRED, sentence(card=play.card, players=players))
    if play.target == play.player:
        sentence = say.SWAP_WITH_SELF if swaps else say.TARGET_SELF
    else:
        sentence = say.SWAP_WITH_OTHER if swaps else say.TARGET_OTHER
    phrase = sentence(player=public.name(play.target), players=players)
    return Objection(Reason.WRONG_TARGET, phrase)
