"""What is legal. Listing, refusing and applying all ask these functions.

They see only the public facts and the player's own hand, so no answer can leak a secret.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache

import attrs

from uno_rules._state.book import Options
from uno_rules._state.faces import Face
from uno_rules._state.matching import matches
from uno_rules._state.position import Facts
from uno_rules._state.sheet import Seats, without
from uno_rules._values.actions import (
    Action,
    CallUno,
    Catch,
    Challenge,
    ChooseColor,
    Deal,
    Draw,
    Pass,
    Play,
)
from uno_rules._values.cards import Card, Cards
from uno_rules._values.colors import Color
from uno_rules._values.effects import SwapHands
from uno_rules._values.errors import Reason
from uno_rules._values.limits import MAX_SEATS
from uno_rules._values.terms import COLOR, DRAWN, ROUND_OVER, TURN

# Actions are immutable, so every game shares the same ones.
_DRAW, _PASS, _CHALLENGE, _DEAL, _CALL = (
    [(kind(seat),) for seat in range(MAX_SEATS)] for kind in (Draw, Pass, Challenge, Deal, CallUno)
)
_choose_color = lru_cache(maxsize=1024)(ChooseColor)
_catch = lru_cache(maxsize=1024)(Catch)


def actions_of(facts: Facts, player: int, hand: Cards) -> tuple[Action, ...]:
    """Every legal action of a player, in the documented order."""
    book = facts.book
    if player == facts.turn and facts.phase is TURN and facts.exposed is None and book.turns_repeat:
        # Most turns differ in only these four things, so each case is worked out once for all cards.
        size = len(hand)
        case = player, facts.color, facts.discard_pile[-1].symbol, size if size < 3 else 3
        try:
            offers, others = book.turns[case]
        except KeyError:
            offers, others = book.turns[case] = _options(facts, player, hand, book.faces)
    else:
        offers, others = _options(facts, player, hand, hand)
    plays: tuple[Play, ...] = ()
    seen: Cards = ()
    for card in hand:
        if card in offers and card not in seen:
            seen += (card,)
            plays += offers[card]
    return plays + others


def _options(facts: Facts, player: int, hand: Cards, cards: Iterable[Card]) -> Options:
    offers = {}
    if fitting := fitting_cards(facts, player, hand):
        for card in cards:
            if card in fitting:
                offers[card] = plays_of(facts, player, hand, card)
    return offers, other_actions(facts, player, hand)


def is_legal(facts: Facts, hand: Cards, action: Action) -> bool:
    player = action.player
    if not isinstance(action, Play):
        return action in other_actions(facts, player, hand)
    card = action.card
    if action.index is not None:
        if hand[action.index : action.index + 1] != (card,):
            return False
        action = attrs.evolve(action, index=None)
    fits = card in hand and card in fitting_cards(facts, player, hand)
    return fits and action in plays_of(facts, player, hand, card)


def fitting_cards(facts: Facts, player: int, hand: Cards) -> Collection[Card]:
    """The cards that the table would take from this player now, whether or not they hold them."""
    top = facts.discard_pile[-1]
    if player == facts.turn:
        phase = facts.phase
        if phase is TURN:
            return facts.book.matching(facts.color, top)
        if phase is DRAWN:
            return hand[-1:]
        if facts.penalty:
            answers = facts.book.answers(facts.color, top, facts.penalty.card)
            return answers | {top} if facts.jump_open else answers
    return (top,) if facts.jump_open else ()


def plays_of(facts: Facts, player: int, hand: Cards, card: Card) -> tuple[Play, ...]:
    """Every way to play a card that is held and fits."""
    face = facts.book.faces[card]
    left = cards_left(face, hand)
    if hand_forbids(facts, face, hand, left):
        return ()
    colors = facts.book.colors[facts.side] if face.names_color else (None,)
    targets = _targets(face, player, facts.sheet.in_round) if face.hand_move and left else (None,)
    return _ready_plays(player, card, colors, targets, left == 1)


def cards_left(face: Face, hand: Cards) -> int:
    if face.discards_color:
        return sum(card.color is not face.card.color for card in hand)
    return len(hand) - 1


def hand_forbids(facts: Facts, face: Face, hand: Cards, left: int) -> Reason | None:
    """The options under which the rest of the hand makes a card unplayable."""
    if not left and not face.can_finish:
        return Reason.CANNOT_FINISH
    if face.can_bluff and facts.book.forbids_bluffs and holds_color(hand, facts.color):
        return Reason.BLUFF_FORBIDDEN
    return None


def holds_color(hand: Cards, color: Color | None) -> bool:
    return color is not None and color in [card.color for card in hand]


def is_bluff(facts: Facts, hand: Cards, card: Card) -> bool:
    return facts.book.faces[card].can_bluff and holds_color(hand, facts.color)


def is_playable(facts: Facts, hand: Cards, card: Card) -> bool:
    """Whether a card of this hand could be played in an ordinary turn."""
    if not matches(card, facts.color, facts.discard_pile[-1]):
        return False
    face = facts.book.faces[card]
    return not hand_forbids(facts, face, hand, cards_left(face, hand))


def obliges(facts: Facts, hand: Cards, card: Card) -> bool:
    """Whether an option that forces a play can force this one. Nobody is forced to bluff."""
    return is_playable(facts, hand, card) and not is_bluff(facts, hand, card)


def other_actions(facts: Facts, player: int, hand: Cards) -> tuple[Action, ...]:
    """Every legal action of a player that is not a play."""
    actions: tuple[Action, ...] = ()
    if player == facts.turn:
        book, phase = facts.book, facts.phase
        if phase is TURN:
            if book.rules.voluntary_draw or not must_play_one(facts, hand):
                actions = _DRAW[player]
        elif phase is DRAWN:
            if not (book.must_play_drawn and obliges(facts, hand, hand[-1])):
                actions = _PASS[player]
        elif facts.penalty:
            actions = _DRAW[player] + (_CHALLENGE[player] if facts.penalty.can_challenge else ())
        elif phase is COLOR:
            actions = tuple(_choose_color(player, color) for color in book.colors[facts.side])
        elif phase is ROUND_OVER:
            actions = _DEAL[player]
    if facts.exposed is not None and player in facts.sheet.in_round:
        actions += _CALL[player] if player == facts.exposed else (_catch(player, facts.exposed),)
    return actions


def must_play_one(facts: Facts, hand: Cards) -> bool:
    return any(obliges(facts, hand, card) for card in hand)


def _targets(face: Face, player: int, in_round: Seats) -> tuple[int | None, ...]:
    if not isinstance(face.hand_move, SwapHands):
        return (None,)
    others = without(player, in_round)
    return (None, *others) if face.hand_move.optional else others


@lru_cache(maxsize=8192)
def _ready_plays(
    player: int,
    card: Card,
    colors: tuple[Color | None, ...],
    targets: tuple[int | None, ...],
    leaves_one: bool,
) -> tuple[Play, ...]:
    return tuple(
        Play(player, card, color=color, target=target, uno=uno)
        for color in colors
        for target in targets
        for uno in ((True, False) if leaves_one else (False,))
    )
