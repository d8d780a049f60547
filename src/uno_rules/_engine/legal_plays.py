"""The ways to play a card that the table takes: what the rest of the hand allows, and the keywords."""

from functools import lru_cache
from itertools import product

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._cards.colors import Color
from uno_rules._cards.effects import SwapHands
from uno_rules._messages.actions import Play
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._rules.choices import FinishOn
from uno_rules._rules.matching import followers, matching
from uno_rules._rules.traits import CardTraits
from uno_rules._state.position import PublicFacts
from uno_rules._state.scoreboard import without
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of

_Colors = tuple[Color | None, ...]
_Targets = tuple[int | None, ...]


@attrs.frozen
class Ways:
    """The values that each keyword of a play may have, and the plays that they make."""

    colors: _Colors
    targets: _Targets
    leaves_one: bool
    plays: tuple[Play, ...]


def ways_to_play(public: PublicFacts, player: int, hand: Cards, card: Card) -> Ways | Objection:
    traits = public.tables.traits[card]
    left = _cards_left(public, hand, traits)
    if not isinstance(left, int):
        return left
    colors = public.tables.colors[public.side] if traits.names_color else (None,)
    targets = _targets(public, player, traits, left) if traits.names_target else (None,)
    more = traits.set_key is not None and not more_objection(public, player, hand, card)
    return _ways(player, card, colors, targets, left == 1, more)


def _cards_left(public: PublicFacts, hand: Cards, traits: CardTraits) -> int | Objection:
    """What a card would leave. A rule by which the hand forbids it goes here, and holds everywhere."""
    card, left = traits.card, len(hand) - 1
    if traits.discards_color:
        left = len(hand) - _count_of_color(hand, card.color)
    if not left and not traits.can_finish:
        on_number = public.rules.finish_on is FinishOn.NUMBER
        sentence = say.FINISH_ON_NUMBER if on_number else say.FINISH_ON_COLOR
        return Objection(Reason.CANNOT_FINISH, sentence(card=card))
    if traits.can_bluff and public.tables.forbids_bluffs and holds_color(hand, public.color):
        sentence = say.BLUFF_AS_ANSWER if public.decision.penalty else say.BLUFF
        return Objection(Reason.BLUFF_FORBIDDEN, sentence(card=card, color=public.color))
    return left


@lru_cache(maxsize=4096)
def _ways(
    player: int, card: Card, colors: _Colors, targets: _Targets, leaves_one: bool, more: bool
) -> Ways:
    """Plays are slow to make and never change, so all games share them."""
    plays = tuple(
        Play(player, card, color=color, target=target, uno=uno)
        for color, target, uno in product(
            colors, targets, (True, False) if leaves_one else (False,)
        )
    )
    return Ways(
        colors, targets, leaves_one, (*plays, Play(player, card, more=True)) if more else plays
    )


def _targets(public: PublicFacts, player: int, traits: CardTraits, left: int) -> _Targets:
    others = without(player, public.board.in_round)
    if not isinstance(traits.hand_move, SwapHands):
        return others
    if not left:
        return (None,)
    return (None, *others) if traits.hand_move.optional else others


def keyword_objection(public: PublicFacts, hand: Cards, ways: Ways, play: Play) -> Objection | None:
    if play.more and (found := more_objection(public, play.player, hand, play.card)):
        return found
    if play.color not in ways.colors:
        if ways.colors == (None,):
            return Objection(Reason.COLOR_NOT_ALLOWED, say.NAMES_NO_COLOR(card=play.card))
        if play.color is None:
            phrase = say.COLOR_REQUIRED(card=play.card, colors=one_of(ways.colors))
            return Objection(Reason.COLOR_REQUIRED, phrase)
        return wrong_color(play.color, ways.colors)
    if play.more:
        reason = Reason.FALSE_UNO if play.target is None else Reason.TARGET_NOT_ALLOWED
        is_bare = play.target is None and not play.uno
        return None if is_bare else Objection(reason, say.MORE_TO_COME(card=play.card))
    if play.target not in ways.targets:
        return _wrong_target(public, ways, play)
    if play.uno and not ways.leaves_one:
        return Objection(Reason.FALSE_UNO, say.FALSE_UNO(card=play.card))
    return None


def wrong_color(color: Color, colors: _Colors) -> Objection:
    return Objection(Reason.WRONG_COLOR, say.WRONG_COLOR(color=color, colors=one_of(colors)))


def _wrong_target(public: PublicFacts, ways: Ways, play: Play) -> Objection:
    seats = [seat for seat in ways.targets if seat is not None]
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
    return Objection(
        Reason.WRONG_TARGET, sentence(player=public.name(play.target), players=players)
    )


def more_objection(public: PublicFacts, player: int, hand: Cards, card: Card) -> Objection | None:
    """Why another card cannot follow this one."""
    tables = public.tables
    allowed = player == public.turn and public.decision.allows_set(public, card)
    if not allowed or tables.traits[card].set_key is None:
        return Objection(Reason.MORE_NOT_ALLOWED, say.NO_SETS(card=card))
    place = hand.index(card)
    rest = hand[:place] + hand[place + 1 :]
    endings = (tables.traits[each] for each in followers(tables, rest, card))
    if all(isinstance(_cards_left(public, rest, each), Objection) for each in endings):
        return Objection(Reason.NO_FOLLOWER, say.NO_FOLLOWER(card=card))
    return None


def holds_color(hand: Cards, color: Color | None) -> bool:
    return color is not None and _count_of_color(hand, color) > 0


def _count_of_color(hand: Cards, color: Color | None) -> int:
    return [card.color for card in hand].count(color)


def is_bluff(public: PublicFacts, hand: Cards, card: Card) -> bool:
    return public.tables.traits[card].can_bluff and holds_color(hand, public.color)


def is_playable(public: PublicFacts, hand: Cards, card: Card) -> bool:
    """Whether the awaited player could play a card of this hand in an ordinary turn."""
    fits = bool(matching((card,), public.color, public.top))
    return fits and isinstance(ways_to_play(public, public.turn, hand, card), Ways)


def obliges(public: PublicFacts, hand: Cards, card: Card) -> bool:
    """Whether an option that forces a play can force this one. Nobody is forced to bluff."""
    return is_playable(public, hand, card) and not is_bluff(public, hand, card)
