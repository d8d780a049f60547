"""What is legal. Listing filters by these checks, `apply` raises what they find, and both are one rule.

They see only the public facts and the player's own hand, so no answer can leak a secret.
"""

from collections.abc import Sequence

from uno_rules._cards.cards import Card, Cards
from uno_rules._decks.deck import not_in_deck
from uno_rules._engine import calls
from uno_rules._engine.legal_plays import Ways, keyword_objection, ways_to_play
from uno_rules._messages.actions import Action, CallUno, Catch, Deal, Play, steps_of
from uno_rules._messages.names import namer
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._state.position import PublicFacts
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of

GAME_IS_OVER = Objection(Reason.GAME_OVER, say.GAME_OVER())


def actions_of(public: PublicFacts, player: int, hand: Cards) -> tuple[Action, ...]:
    """Every legal action of a player, in the documented order."""
    decision, awaited = public.decision, player == public.turn
    actions: tuple[Action, ...] = ()
    tried: Cards = ()
    for card in decision.takes(public, hand) if awaited else _jumps(public, hand):
        if card not in tried:
            tried += (card,)
            ways = ways_to_play(public, player, hand, card)
            if type(ways) is Ways:
                actions += ways.plays
    if awaited:
        for action in decision.candidates(public, hand):
            if decision.objection(public, hand, action) is None:
                actions += (action,)
    if public.exposed is not None:
        call = calls.candidate(player, public.exposed)
        if _objection(public, hand, call) is None:
            actions += (call,)
    return actions


def objection(public: PublicFacts, hand: Cards, action: Action) -> Objection | None:
    found = _objection(public, hand, action)
    return found and _with_choices(found, public, action.player, hand)


def card_objection(public: PublicFacts, player: int, hand: Cards, card: Card) -> Objection | None:
    """Why a player has no way at all to play this card."""
    found = _ways_if_any(public, hand, Play(player, card))
    return None if isinstance(found, Ways) else _with_choices(found, public, player, hand)


def can_play(public: PublicFacts, hand: Cards) -> bool:
    """Whether the awaited player, holding this, has a play."""
    return any(isinstance(action, Play) for action in actions_of(public, public.turn, hand))


def absence(public: PublicFacts, seat: int) -> Objection | None:
    """Why nothing at all can be done by or to this seat."""
    board = public.board
    if board.ranking:
        return GAME_IS_OVER
    if seat >= len(board.names):
        return Objection(
            Reason.NO_SUCH_SEAT, say.NO_SUCH_SEAT(seat=seat, last=len(board.names) - 1)
        )
    if seat not in board.in_game:
        return Objection(Reason.NOT_IN_GAME, say.NOT_IN_GAME(player=public.name(seat)))
    return None


def round_is_over(public: PublicFacts) -> Objection:
    return Objection(Reason.ROUND_OVER, say.ROUND_OVER(player=public.name(public.turn)))


def wrong_index(hand: Cards, card: Card, index: int | None) -> Objection | None:
    if index is None or hand[index : index + 1] == (card,):
        return None
    places = one_of(place for place, held in enumerate(hand) if held is card)
    return Objection(Reason.WRONG_INDEX, say.WRONG_INDEX(card=card, index=index, places=places))


def _objection(public: PublicFacts, hand: Cards, action: Action) -> Objection | None:
    if isinstance(action, Play):
        ways = _ways_if_any(public, hand, action)
        if not isinstance(ways, Ways):
            return ways
        return wrong_index(hand, action.card, action.index) or keyword_objection(
            public, hand, ways, action
        )
    if found := _idleness(public, action):
        return found
    if isinstance(action, CallUno | Catch):
        return calls.objection(public, action)
    return _not_awaited(public, action.player) or public.decision.objection(public, hand, action)


def _jumps(public: PublicFacts, hand: Cards) -> Sequence[Card]:
    return (public.top,) if public.decision.jump_open and public.top in hand else ()


def _ways_if_any(public: PublicFacts, hand: Cards, play: Play) -> Ways | Objection:
    player, card = play.player, play.card
    if found := _idleness(public, play):
        return found
    if card in (public.decision.takes if player == public.turn else _jumps)(public, hand):
        return ways_to_play(public, player, hand, card)
    if card not in public.tables.traits:
        return Objection(Reason.UNKNOWN_CARD, not_in_deck(card, public.tables.traits))
    is_jump = public.decision.jump_open and card is public.top
    if not is_jump and (found := _not_awaited(public, player)):
        return found
    found = public.decision.objection(public, hand, play) if card in hand else None
    return found or Objection(Reason.CARD_NOT_HELD, say.CARD_NOT_HELD(card=card))


def _idleness(public: PublicFacts, action: Action) -> Objection | None:
    """Why the player has no part now: between rounds there is only the deal, and in one all else."""
    if found := absence(public, action.player):
        return found
    if isinstance(action, Deal):
        return None if public.board.result else Objection(Reason.ROUND_IN_PLAY, say.ROUND_IN_PLAY())
    if public.board.result:
        return round_is_over(public)
    if action.player not in public.board.in_round:
        return Objection(Reason.NOT_IN_ROUND, say.NOT_IN_ROUND())
    return None


def _not_awaited(public: PublicFacts, player: int) -> Objection | None:
    if player == public.turn:
        return None
    sentence = say.WAIT_OR_JUMP if public.decision.jump_open else say.NOT_YOUR_TURN
    return Objection(
        Reason.NOT_YOUR_TURN, sentence(player=public.name(public.turn), card=public.top)
    )


def _with_choices(found: Objection, public: PublicFacts, player: int, hand: Cards) -> Objection:
    """Add the remedy that lists the legal moves. A check cannot, since listing them asks the checks."""
    sentence, parameters = found.phrase.sentence, found.phrase.parameters
    if "{choices}" not in sentence.english:
        return found
    moves = (
        each for each in actions_of(public, player, hand) if not isinstance(each, CallUno | Catch)
    )
    labels = (next(steps_of(move, namer(public.board.names))) for move in moves)
    distinct = {str(label): label for label in labels}.values()
    return Objection(found.reason, sentence(**parameters, choices=one_of(distinct)))
