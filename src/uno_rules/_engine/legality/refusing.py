"""Why an action is not among the legal ones, and what the player can do instead."""

from collections.abc import Sequence

import attrs

from uno_rules._base.wording import listed
from uno_rules._cards.cards import Card, Cards
from uno_rules._custom.base import described, rule_failed
from uno_rules._decks.deck import not_in_deck
from uno_rules._engine.decisions.ended import round_is_over
from uno_rules._engine.legality import hand_rules, keywords, listing
from uno_rules._engine.legality.verdicts import Verdicts, verdicts_on
from uno_rules._engine.legality.ways import ways_to_play
from uno_rules._messages.actions import Action, CallUno, Catch, Deal, Give, Play, steps_of
from uno_rules._messages.names import namer
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._state.position import PublicFacts, Visible
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.lists import one_of_clauses, series_of_clauses
from uno_rules._text.catalogue.mods import FORBIDDEN
from uno_rules._text.phrases import Text

GAME_IS_OVER = Objection(Reason.GAME_OVER, say.GAME_OVER())


def objection(seen: Visible, hand: Cards, action: Action) -> Objection | None:
    legal = listing.actions_of(seen, action.player, hand)
    if _without_index(action) not in legal:
        return _explained(seen, hand, action, legal)
    return keywords.wrong_index(hand, action) if isinstance(action, Play | Give) else None


def card_objection(seen: Visible, player: int, hand: Cards, card: Card) -> Objection | None:
    """Why a player has no way at all to play this card."""
    legal = listing.actions_of(seen, player, hand)
    if any(isinstance(each, Play) and each.card is card for each in legal):
        return None
    return _explained(seen, hand, Play(player, card), legal)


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


def _explained(seen: Visible, hand: Cards, action: Action, legal: Sequence[Action]) -> Objection:
    public, verdicts = seen.public, verdicts_on(seen, hand)
    found = absence(public, action.player) or _wrong_time(public, action)
    if not found and isinstance(action, Play):
        found = _against_play(public, hand, action, legal, verdicts)
    elif not found:
        found = _against_move(public, hand, action, legal, verdicts)
    found = found or _veto(public, action, verdicts)
    sentence, parameters = found.phrase.sentence, found.phrase.parameters
    return Objection(found.reason, sentence(**parameters, choices=_choices(public, action, legal)))


def _against_play(
    public: PublicFacts, hand: Cards, play: Play, legal: Sequence[Action], verdicts: Verdicts | None
) -> Objection | None:
    player, card, has_turn = play.player, play.card, play.player == public.turn
    playable = (public.decision.playable_cards if has_turn else listing.jumps)(public, hand)
    if card in playable or (
        has_turn and verdicts and card in listing.allowed_cards(public, hand, verdicts)
    ):
        ways = ways_to_play(public, player, hand, card)
        if any(way in legal for way in ways):
            return keywords.objection(public, hand, play, ways, legal)
        way = play if play in ways else next(iter(ways), play)
        return hand_rules.objection(public, hand, card) or _veto(public, way, verdicts)
    if card not in public.tables.traits:
        return Objection(Reason.UNKNOWN_CARD, not_in_deck(card, public.tables.traits))
    if not has_turn and not (public.decision.jump_open and card is public.top):
        return _not_their_turn(public, legal)
    if card not in hand:
        return Objection(Reason.CARD_NOT_HELD, say.CARD_NOT_HELD(card=card))
    return public.decision.why_not(public, hand, play)


def _against_move(
    public: PublicFacts,
    hand: Cards,
    move: Action,
    legal: Sequence[Action],
    verdicts: Verdicts | None,
) -> Objection | None:
    if isinstance(move, CallUno | Catch):
        return _nobody_exposed(public, move)
    if move.player != public.turn:
        return _not_their_turn(public, legal)
    is_forced = listing.is_forced(public, hand, legal)
    moves = () if is_forced else public.decision.other_moves(public, hand)
    if _without_index(move) in moves + (listing.allowed_pass(public, verdicts) if verdicts else ()):
        return None
    return public.decision.why_not(public, hand, move)


def _veto(public: PublicFacts, action: Action, verdicts: Verdicts | None) -> Objection:
    """The rules have nothing against this action, and yet it was not listed."""
    mod = verdicts.forbidder(_without_index(action)) if verdicts else None
    if mod is None:
        names = (type(each).__name__ for each in (public.mods.mods if public.mods else ()))
        raise rule_failed(
            f"the mod {listed(names, 'or')} gave two verdicts on {action!r}: keep no data between "
            "calls, except by yielding an updated copy of the mod from react"
        )
    return Objection(Reason.FORBIDDEN_BY_MOD, FORBIDDEN(rule=described(mod)))


def _without_index(action: Action) -> Action:
    if isinstance(action, Play | Give) and action.index is not None:
        return attrs.evolve(action, index=None)
    return action


def _wrong_time(public: PublicFacts, action: Action) -> Objection | None:
    """Why the player cannot act now. Between rounds there is only the deal, and during one no deal."""
    if isinstance(action, Deal):
        return None if public.board.result else Objection(Reason.ROUND_IN_PLAY, say.ROUND_IN_PLAY())
    if public.board.result:
        return round_is_over(public)
    if action.player not in public.board.in_round:
        return Objection(Reason.NOT_IN_ROUND, say.NOT_IN_ROUND())
    return None


def _nobody_exposed(public: PublicFacts, action: CallUno | Catch) -> Objection:
    if isinstance(action, CallUno):
        return Objection(Reason.NOT_EXPOSED, say.NEED_NOT_CALL())
    sentence = say.CATCH_SELF if action.target == action.player else say.NOT_EXPOSED
    return Objection(Reason.NOT_EXPOSED, sentence(player=public.name(action.target)))


def _not_their_turn(public: PublicFacts, legal: Sequence[Action]) -> Objection:
    can_jump = any(isinstance(each, Play) for each in legal)
    sentence = say.WAIT_OR_JUMP if can_jump else say.NOT_YOUR_TURN
    phrase = sentence(player=public.name(public.turn), card=public.top)
    return Objection(Reason.NOT_YOUR_TURN, phrase)


def _choices(public: PublicFacts, refused: Action, legal: Sequence[Action]) -> Text:
    """The remedy that a refusal may end with: the legal moves, with one label for each other card."""
    labels: dict[object, Text] = {}
    for move in legal:
        steps = steps_of(move, namer(public.board.names))
        if isinstance(move, Play) and move.card is not getattr(refused, "card", None):
            labels.setdefault(move.card, next(steps))
        elif not isinstance(move, CallUno | Catch):
            labels[move] = series_of_clauses(steps)
    return one_of_clauses(labels.values() or [say.WAIT])


def not_your_seat(seat: int | None) -> Objection:
    """For a person in this seat, or a spectator, who tries to act for someone else."""
    sentence = say.SPECTATOR if seat is None else say.NOT_YOUR_SEAT
    return Objection(Reason.NOT_YOUR_SEAT, sentence(seat=seat))
