"""Why an action is not among the legal ones, and what the player can do instead."""

from collections.abc import Sequence

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._decks.deck import not_in_deck
from uno_rules._engine.legality import hand_rules, keywords, listing
from uno_rules._messages.actions import Action, CallUno, Catch, Deal, Give, Play, steps_of
from uno_rules._messages.names import namer
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._state.position import PublicFacts
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of_clauses

GAME_IS_OVER = Objection(Reason.GAME_OVER, say.GAME_OVER())


def objection(public: PublicFacts, hand: Cards, action: Action) -> Objection | None:
    legal = listing.actions_of(public, action.player, hand)
    if isinstance(action, Play | Give) and action.index is not None:
        if attrs.evolve(action, index=None) in legal:
            return keywords.wrong_index(hand, action)
    elif action in legal:
        return None
    return _with_choices(_why_not(public, hand, action, legal), public, legal)


def card_objection(public: PublicFacts, player: int, hand: Cards, card: Card) -> Objection | None:
    """Why a player has no way at all to play this card."""
    legal = listing.actions_of(public, player, hand)
    if any(isinstance(each, Play) and each.card is card for each in legal):
        return None
    return _with_choices(_why_not(public, hand, Play(player, card), legal), public, legal)


def absence(public: PublicFacts, seat: int) -> Objection | None:
    """Why nothing at all can be done by or to this seat."""
    board = public.board
    if board.ranking:
        return GAME_IS_OVER
    if seat >= len(board.names):
        phrase = say.NO_SUCH_SEAT(seat=seat, last=len(board.names) - 1)
        return Objection(Reason.NO_SUCH_SEAT, phrase)
    if seat not in board.in_game:
        return Objection(Reason.NOT_IN_GAME, say.NOT_IN_GAME(player=public.name(seat)))
    return None


def round_is_over(public: PublicFacts) -> Objection:
    return Objection(Reason.ROUND_OVER, say.ROUND_OVER(player=public.name(public.turn)))


def _why_not(
    public: PublicFacts, hand: Cards, action: Action, legal: Sequence[Action]
) -> Objection:
    if found := absence(public, action.player) or _idleness(public, action):
        return found
    if isinstance(action, CallUno | Catch):
        return _no_grounds(public, action)
    if isinstance(action, Play):
        return _why_not_play(public, hand, action, legal)
    if action.player != public.turn:
        return _not_awaited(public, legal)
    return public.decision.why_not(public, hand, action)


def _why_not_play(
    public: PublicFacts, hand: Cards, play: Play, legal: Sequence[Action]
) -> Objection:
    player, card = play.player, play.card
    if card in (public.decision.takes if player == public.turn else listing.jumps)(public, hand):
        ways = listing.ways_to_play(public, player, hand, card)
        return hand_rules.objection(public, hand, card) or keywords.objection(
            public, hand, play, ways
        )
    if card not in public.tables.traits:
        return Objection(Reason.UNKNOWN_CARD, not_in_deck(card, public.tables.traits))
    if player != public.turn and not (public.decision.jump_open and card is public.top):
        return _not_awaited(public, legal)
    if card not in hand:
        return Objection(Reason.CARD_NOT_HELD, say.CARD_NOT_HELD(card=card))
    return public.decision.why_not(public, hand, play)


def _idleness(public: PublicFacts, action: Action) -> Objection | None:
    """Why the player has no part now: between rounds there is only the deal, and in one all else."""
    if isinstance(action, Deal):
        return None if public.board.result else Objection(Reason.ROUND_IN_PLAY, say.ROUND_IN_PLAY())
    if public.board.result:
        return round_is_over(public)
    if action.player not in public.board.in_round:
        return Objection(Reason.NOT_IN_ROUND, say.NOT_IN_ROUND())
    return None


def _no_grounds(public: PublicFacts, action: CallUno | Catch) -> Objection:
    if isinstance(action, CallUno):
        return Objection(Reason.NOT_EXPOSED, say.NEED_NOT_CALL())
    sentence = say.CATCH_SELF if action.target == action.player else say.NOT_EXPOSED
    return Objection(Reason.NOT_EXPOSED, sentence(player=public.name(action.target)))


def _not_awaited(public: PublicFacts, legal: Sequence[Action]) -> Objection:
    can_jump = any(isinstance(each, Play) for each in legal)
    sentence = say.WAIT_OR_JUMP if can_jump else say.NOT_YOUR_TURN
    phrase = sentence(player=public.name(public.turn), card=public.top)
    return Objection(Reason.NOT_YOUR_TURN, phrase)


def _with_choices(found: Objection, public: PublicFacts, legal: Sequence[Action]) -> Objection:
    """Any refusal's sentence may end in `{choices}`: the legal moves, each card once."""
    moves = [each for each in legal if not isinstance(each, CallUno | Catch)]
    distinct = {each.card if isinstance(each, Play) else each: each for each in moves}
    labels = [next(steps_of(move, namer(public.board.names))) for move in distinct.values()]
    sentence, parameters = found.phrase.sentence, found.phrase.parameters
    return Objection(
        found.reason, sentence(**parameters, choices=one_of_clauses(labels or [say.WAIT]))
    )
