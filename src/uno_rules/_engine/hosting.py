"""The host's actions on cards and scores. Unlike a player's, their checks may look at every secret."""

from typing import assert_never

from uno_rules._base.limits import MAX_ASKS
from uno_rules._cards.cards import Card
from uno_rules._decks.deck import not_in_deck
from uno_rules._engine.decisions import giving
from uno_rules._engine.decisions.turn import forget_empty_draws
from uno_rules._engine.legality import refusing
from uno_rules._engine.round import endings, seating
from uno_rules._engine.table import drawing, piles
from uno_rules._messages.events.cards import HandShown
from uno_rules._messages.events.seats import ScoreAdjusted
from uno_rules._messages.host_actions import (
    AdjustScore,
    AnyHostAction,
    AskForCard,
    EndGame,
    ForceDraw,
    Join,
    Leave,
    MoveCard,
    ShowHand,
)
from uno_rules._messages.names import namer, origin
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Ask, DrawCause, Place
from uno_rules._state import scoring
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.table import POINTS


def objection(game: Position, action: AnyHostAction) -> Objection | None:
    public = game.public
    if public.board.ranking:
        return refusing.GAME_IS_OVER
    match action:
        case Leave() | Join():
            return seating.objection(public, len(game.draw_pile) + len(game.discard_pile), action)
        case ForceDraw(player):
            return (
                _absent(public, player)
                or _cannot_gain(game, player)
                or _unknown(public, *action.until)
            )
        case MoveCard(card, source, to):
            return (
                _absent(public, source, to) or _unknown(public, card) or _cannot_move(game, action)
            )
        case ShowHand(player, to):
            return _absent(public, player, to)
        case AskForCard(player, to):
            return _absent(public, player, to) or _cannot_ask(game, action)
        case AdjustScore(player):
            return refusing.absence(public, player) or _out_of_range(public, action)
        case EndGame():
            return None


def perform(game: Position, action: AnyHostAction) -> None:
    public = game.public
    match action:
        case Leave():
            seating.leave(game, action)
        case Join():
            seating.join(game, action)
        case ForceDraw(player, n, until=until):
            forget_empty_draws(public)
            drawing.draw(game, player, n, DrawCause.FORCED, lambda hand: hand[-1] in until)
        case MoveCard(_, source, to):
            forget_empty_draws(public)
            drawing.move(game, source, _places_of(game, action)[0], to)
        case ShowHand(player, to):
            game.note(HandShown, player, to, game.hands[player])
        case AskForCard(player, to):
            giving.ask(game, Ask(player, to))
        case AdjustScore(player, points):
            team = scoring.team_of(public.rules, public.board, player)
            scores = tuple(
                total + points * (seat in team) for seat, total in enumerate(public.board.scores)
            )
            public.board = public.board.replace(scores=scores)
            game.note(ScoreAdjusted, player, points, scores)
        case EndGame():
            endings.settle(game, stopped=True)
        case _:
            assert_never(action)


def _absent(public: PublicFacts, *places: int | str) -> Objection | None:
    """The cards can be touched only in a round, and only a hand that is in it."""
    if public.board.result:
        return refusing.round_is_over(public)
    for seat in places:
        if isinstance(seat, int) and seat not in public.board.in_round:
            return refusing.absence(public, seat) or _out(public, seat)
    return None


def _out(public: PublicFacts, seat: int) -> Objection:
    return Objection(Reason.NOT_IN_ROUND, say.OUT_OF_ROUND(player=public.name(seat)))


def _unknown(public: PublicFacts, *cards: Card) -> Objection | None:
    """One card of the deck is enough, so that an effect can list "every 0" for any deck."""
    if cards and public.tables.traits.keys().isdisjoint(cards):
        return Objection(Reason.UNKNOWN_CARD, not_in_deck(cards[0], public.tables.traits))
    return None


def _in_use(public: PublicFacts, place: Place, *, loses_card: bool) -> Objection | None:
    if isinstance(place, int) and public.decision.rests_on(public, place, loses_card=loses_card):
        return Objection(Reason.HAND_IN_USE, say.HAND_IN_USE(player=public.name(place)))
    return None


def _gone_out(game: Position, place: Place) -> Objection | None:
    """While the effect of a last card is at work, its player is still in the round."""
    return _out(game.public, place) if isinstance(place, int) and not game.hands[place] else None


def _cannot_gain(game: Position, place: Place) -> Objection | None:
    return _gone_out(game, place) or _in_use(game.public, place, loses_card=False)


def _cannot_part(game: Position, source: Place, to: Place) -> Objection | None:
    if source == to != "draw_pile":
        return Objection(Reason.SAME_PLACE, say.SAME_PLACE())
    if isinstance(source, int) and len(game.hands[source]) < 2:
        return Objection(Reason.LAST_CARD, say.LAST_CARD(player=game.public.name(source)))
    return None


def _cannot_move(game: Position, action: MoveCard) -> Objection | None:
    public, source = game.public, action.source
    if found := _in_use(public, source, loses_card=True) or _cannot_gain(game, action.to):
        return found
    if not _places_of(game, action):
        phrase = say.NOT_THERE(card=action.card, origin=origin(source, namer(public.board.names)))
        return Objection(Reason.CARD_NOT_THERE, phrase)
    return _cannot_part(game, source, action.to)


def _cannot_ask(game: Position, action: AskForCard) -> Objection | None:
    decision = game.public.decision
    if not decision.can_be_interrupted or len(decision.asks) == MAX_ASKS:
        return Objection(Reason.CANNOT_ASK_NOW, say.CANNOT_ASK())
    return _gone_out(game, action.to) or _cannot_part(game, action.player, action.to)


def _places_of(game: Position, action: MoveCard) -> list[int]:
    """Where the card lies in its source, starting with the copy that would go."""
    cards = piles.cards_at(game, action.source)
    places = range(len(cards))[-2::-1] if action.source == "discard_pile" else range(len(cards))
    return [place for place in places if cards[place] is action.card]


def _out_of_range(public: PublicFacts, action: AdjustScore) -> Objection | None:
    most = scoring.highest_total(public.rules)
    for seat in scoring.team_of(public.rules, public.board, action.player):
        player, total = public.name(seat), public.board.scores[seat]
        if total + action.points < 0:
            phrase = say.TOTAL_TOO_LOW(player=player, total=POINTS(count=total))
            return Objection(Reason.TOTAL_OUT_OF_RANGE, phrase)
        if total + action.points > most:
            phrase = say.TOTAL_TOO_HIGH(player=player, total=total + action.points, most=most)
            return Objection(Reason.TOTAL_OUT_OF_RANGE, phrase)
    return None
