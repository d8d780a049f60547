"""Why a host action is refused. Unlike the checks on a player's action, these may use secrets."""

from collections import Counter

from uno_rules._base.limits import MAX_ASKS, MAX_MODS
from uno_rules._cards.cards import Card
from uno_rules._custom.base import described, shared_name
from uno_rules._decks.deck import not_in_deck
from uno_rules._engine.decisions.color import wrong_color
from uno_rules._engine.decisions.ended import round_is_over
from uno_rules._engine.legality import refusing
from uno_rules._engine.round import seating
from uno_rules._engine.table import mods, piles
from uno_rules._messages.host_actions import (
    AddMod,
    AdjustScore,
    Announce,
    AnyHostAction,
    AskForCard,
    AskToChoose,
    EndGame,
    ForceDraw,
    Join,
    Leave,
    MoveCard,
    RemoveMod,
    ReversePlay,
    SetColor,
    SetPenalty,
    SetTurn,
    ShowHand,
    TimeOut,
    TradeHands,
    with_outcomes,
)
from uno_rules._messages.names import namer, origin
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Phase, Place
from uno_rules._state import scoring
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say
from uno_rules._text.catalogue.mods import NOT_IN_FORCE, SAME_NAME, TOO_MANY
from uno_rules._text.catalogue.table import POINTS


def objection(game: Position, action: AnyHostAction, *, by_mod: bool = False) -> Objection | None:
    """A mod may also give cards to a hand that is in use."""
    public = game.public
    if public.board.ranking:
        return refusing.GAME_IS_OVER
    match action:
        case Leave() | Join():
            return seating.objection(public, len(game.draw_pile) + len(game.discard_pile), action)
        case ForceDraw(player, 0):
            return _absent(public, player)
        case ForceDraw(player):
            return (
                _absent(public, player)
                or _cannot_gain(game, player, by_mod)
                or _unknown(public, *action.until)
            )
        case MoveCard(card, source, to):
            return (
                _absent(public, source, to)
                or _unknown(public, card)
                or _cannot_move(game, action, by_mod)
            )
        case ShowHand(player, to):
            return _absent(public, player, to) or _cannot_show(game, action)
        case TradeHands(player, other):
            return _absent(public, player, other) or _cannot_trade(game, player, other)
        case SetPenalty(player):
            in_time = public.decision.phase in (Phase.TURN, Phase.PENALTY)
            return _absent(public, player) or _gone_out(game, player) or _unless(in_time)
        case AskForCard(player, to):
            return (
                _absent(public, player, to)
                or _cannot_ask(public)
                or _gone_out(game, to)
                or _cannot_part(game, player, to)
            )
        case AskToChoose(player):
            return (
                _absent(public, player)
                or _cannot_ask(public)
                or _gone_out(game, player)
                or _name_taken(game, action)
            )
        case AdjustScore(player):
            return refusing.absence(public, player) or _out_of_range(public, action)
        case AddMod():
            return _cannot_add(game, action)
        case RemoveMod(mod):
            gone = Objection(Reason.MOD_NOT_IN_FORCE, NOT_IN_FORCE(rule=described(mod)))
            return None if mod in mods.of(game).mods else gone
        case SetTurn(player):
            in_time = public.decision.can_be_interrupted or public.decision.phase is Phase.DRAWN
            return _absent(public, player) or _gone_out(game, player) or _unless(in_time)
        case SetColor(color):
            colors = public.tables.colors[public.side]
            wrong = None if color in colors else wrong_color(color, colors)
            return _absent(public) or wrong or _unless(public.decision.can_be_interrupted)
        case ReversePlay():
            return _absent(public)
        case TimeOut(player):
            return refusing.absence(public, player)
        case EndGame() | Announce():
            return None


def _unless(in_time: bool) -> Objection | None:
    return None if in_time else Objection(Reason.WRONG_PHASE, say.WRONG_PHASE())


def _cannot_add(game: Position, action: AddMod) -> Objection | None:
    in_force, dealt = mods.of(game), game.public.rules.mods
    at_next_deal = len(dealt) + len(in_force.for_game()) + action.for_game
    if max(len(in_force.mods) + 1, at_next_deal) > MAX_MODS:
        return Objection(Reason.TOO_MANY_MODS, TOO_MANY(most=MAX_MODS))
    return _name_taken(game, action)


def _name_taken(game: Position, action: AddMod | AskToChoose) -> Objection | None:
    """A saved state has only the names of the mods' classes, also in actions that are still pending."""
    in_force, pending = mods.of(game), filter(None, (*game.waiting, *game.outcomes))
    actions = with_outcomes([action, *(each.action for each in pending)])
    named = [each.mod for each, _ in actions if isinstance(each, AddMod | RemoveMod)]
    if name := shared_name([*game.public.rules.mods, *in_force.mods, *named], in_force.ended):
        return Objection(Reason.NAME_TAKEN, SAME_NAME(name=name))
    return None


def _absent(public: PublicFacts, *places: int | str) -> Objection | None:
    """Cards can change only during a round, and only in the hands of the players who are in it."""
    if public.board.result:
        return round_is_over(public)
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
    if isinstance(place, int) and public.decision.locks_hand(public, place, loses_card=loses_card):
        return Objection(Reason.HAND_IN_USE, say.HAND_IN_USE(player=public.name(place)))
    return None


def _gone_out(game: Position, place: Place) -> Objection | None:
    """While the effects of a last card are applied, its player is in the round with no cards."""
    return _out(game.public, place) if isinstance(place, int) and not game.hands[place] else None


def _cannot_gain(game: Position, place: Place, by_mod: bool) -> Objection | None:
    in_use = None if by_mod else _in_use(game.public, place, loses_card=False)
    return _gone_out(game, place) or in_use


def _cannot_part(game: Position, source: Place, to: Place) -> Objection | None:
    if source == to != "draw_pile":
        return Objection(Reason.SAME_PLACE, say.SAME_PLACE())
    if isinstance(source, int) and len(game.hands[source]) < 2:
        return Objection(Reason.LAST_CARD, say.LAST_CARD(player=game.public.name(source)))
    return None


def _cannot_move(game: Position, action: MoveCard, by_mod: bool) -> Objection | None:
    public, source = game.public, action.source
    if found := _in_use(public, source, loses_card=True) or _cannot_gain(game, action.to, by_mod):
        return found
    if not places_of(game, action):
        phrase = say.NOT_THERE(card=action.card, origin=origin(source, namer(public.board.names)))
        return Objection(Reason.CARD_NOT_THERE, phrase)
    return _cannot_part(game, source, action.to)


def _cannot_show(game: Position, action: ShowHand) -> Objection | None:
    for card in Counter(action.cards) - Counter(game.hands[action.player]):
        phrase = say.NOT_HELD_TO_SHOW(player=game.public.name(action.player), card=card)
        return Objection(Reason.CARD_NOT_THERE, phrase)
    return None


def _cannot_trade(game: Position, player: int, other: int) -> Objection | None:
    public = game.public
    if player == other:
        return Objection(Reason.SAME_PLACE, say.TRADE_WITH_SELF(player=public.name(player)))
    for seat in (player, other):
        if found := _gone_out(game, seat) or _in_use(public, seat, loses_card=True):
            return found
    return _unless(public.decision.phase not in (Phase.DRAWN, Phase.MORE))


def _cannot_ask(public: PublicFacts) -> Objection | None:
    decision = public.decision
    if not decision.can_be_interrupted or len(decision.asks) == MAX_ASKS:
        return Objection(Reason.CANNOT_ASK_NOW, say.CANNOT_ASK())
    return None


def places_of(game: Position, action: MoveCard) -> list[int]:
    """Where the card lies in its source, starting with the copy that would be moved."""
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
