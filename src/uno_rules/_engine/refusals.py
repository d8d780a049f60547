"""Why an action is illegal, in words that a player can act on.

`legality` decides whether it is. This module only explains, and only once that has said no.
"""

from uno_rules._engine import legality
from uno_rules._state.position import Facts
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
from uno_rules._values.choices import FinishOn
from uno_rules._values.colors import Color
from uno_rules._values.deck import not_in_deck
from uno_rules._values.errors import Reason, Refusal
from uno_rules._values.events import owed
from uno_rules._values.terms import Phase
from uno_rules._values.wording import listed, printable, with_article

GAME_IS_OVER = Refusal(Reason.GAME_OVER, "the game is over: start a new one")


def explain(facts: Facts, hand: Cards, action: Action) -> Refusal:
    if isinstance(action, Play):
        return card_refusal(facts, action.player, hand, action.card) or _keywords(
            facts, hand, action
        )
    if refusal := absence(facts, action.player) or _idleness(facts, action.player, type(action)):
        return refusal
    if isinstance(action, CallUno | Catch):
        return _no_grounds(facts, action)
    return _not_awaited(facts, action.player) or _wrong_move(facts, hand, action)


def absence(facts: Facts, seat: int) -> Refusal | None:
    """Why nothing at all can be done by or to this seat."""
    if facts.phase is Phase.GAME_OVER:
        return GAME_IS_OVER
    if seat >= (seats := len(facts.sheet.names)):
        return Refusal(
            Reason.NO_SUCH_SEAT, f"there is no seat {seat}: use one from 0 to {seats - 1}"
        )
    if seat not in facts.sheet.in_game:
        message = f"{_name(facts, seat)} is no longer in the game: to play, join again"
        return Refusal(Reason.NOT_IN_GAME, message)
    return None


def card_refusal(facts: Facts, player: int, hand: Cards, card: Card) -> Refusal | None:
    """Why a player has no way at all to play this card."""
    if refusal := absence(facts, player) or _idleness(facts, player, Play):
        return refusal
    if card not in facts.book.faces:
        return Refusal(Reason.UNKNOWN_CARD, not_in_deck(card, facts.book.faces))
    fits = card in legality.fitting_cards(facts, player, hand)
    if not fits and (refusal := _not_awaited(facts, player)):
        return refusal
    if card not in hand:
        return Refusal(Reason.CARD_NOT_HELD, f"you hold no {card}: play a card from your hand")
    if not fits:
        return _pending(facts, hand) or _no_match(facts, card)
    face = facts.book.faces[card]
    reason = legality.hand_forbids(facts, face, hand, legality.cards_left(face, hand))
    if reason is Reason.BLUFF_FORBIDDEN:
        remedy = _what_to_do(facts, hand) if facts.penalty else "play another card"
        return Refusal(reason, f"{card} would be a bluff while you hold {facts.color}: {remedy}")
    if reason is Reason.CANNOT_FINISH:
        needed = "a number" if facts.book.rules.finish_on is FinishOn.NUMBER else "a coloured card"
        return Refusal(reason, f"you cannot go out with {card}: keep it, and finish on {needed}")
    return None


def _idleness(facts: Facts, player: int, kind: type[Action]) -> Refusal | None:
    if facts.phase is Phase.ROUND_OVER:
        if kind is Deal:
            return None
        return Refusal(
            Reason.ROUND_OVER, f"the round is over: {_name(facts, facts.turn)} is to deal"
        )
    if kind is Deal:
        return Refusal(
            Reason.ROUND_IN_PLAY, "the round is still in play: finish it before the deal"
        )
    if player not in facts.sheet.in_round:
        return Refusal(Reason.NOT_IN_ROUND, "you are out of this round: wait for it to end")
    return None


def _not_awaited(facts: Facts, player: int) -> Refusal | None:
    if player == facts.turn:
        return None
    jump = f", or jump in with {facts.discard_pile[-1]}" if facts.jump_open else ""
    return Refusal(
        Reason.NOT_YOUR_TURN, f"it is {_name(facts, facts.turn)}'s turn: wait for yours{jump}"
    )


def _pending(facts: Facts, hand: Cards) -> Refusal | None:
    """The decision that has to be made before anything else."""
    if facts.penalty:
        reason, cause = Reason.PENALTY_OWED, f"you owe {owed(facts.penalty)}"
    elif facts.phase is Phase.DRAWN:
        reason, cause = Reason.ALREADY_DRAWN, f"you have drawn {hand[-1]}"
    elif facts.phase is Phase.COLOR:
        reason, cause = Reason.MUST_CHOOSE_COLOR, "no colour is in force"
    else:
        return None
    return Refusal(reason, f"{cause}: {_what_to_do(facts, hand)}")


def _what_to_do(facts: Facts, hand: Cards) -> str:
    options: dict[str, None] = {}
    for action in legality.actions_of(facts, facts.turn, hand):
        if isinstance(action, Play):
            options[f"play {action.card}"] = None
        elif isinstance(action, ChooseColor):
            return f"name {_colors(facts)}"
        elif isinstance(action, Draw | Pass | Challenge):
            options[type(action).__name__.lower()] = None
    return listed(options, "or")


def _no_match(facts: Facts, card: Card) -> Refusal:
    top = facts.discard_pile[-1]
    ways = [with_article(f"{facts.color} card")]
    if top.color:
        ways.append(with_article(top.symbol))
    if any(other.color is None for other in facts.book.faces):
        ways.append("a wild")
    shown = top if top.color else f"the named colour, {facts.color}"
    return Refusal(Reason.NO_MATCH, f"{card} does not match {shown}: play {listed(ways, 'or')}")


def _keywords(facts: Facts, hand: Cards, play: Play) -> Refusal:
    card = play.card
    places = [place for place, held in enumerate(hand) if held is card]
    if play.index is not None and play.index not in places:
        message = f"{card} is not at index {play.index}: use {listed(places, 'or')}"
        return Refusal(Reason.WRONG_INDEX, message)

    ways = legality.plays_of(facts, play.player, hand, card)
    if all(way.color != play.color for way in ways):
        if play.color is None:
            return Refusal(Reason.COLOR_REQUIRED, f"{card} needs a colour: name {_colors(facts)}")
        if ways[0].color is None:
            return Refusal(Reason.COLOR_NOT_ALLOWED, f"{card} names no colour: play it without one")
        return _wrong_color(facts, play.color)

    if all(way.target != play.target for way in ways):
        targets = sorted({way.target for way in ways if way.target is not None})
        if not targets:
            return Refusal(Reason.TARGET_NOT_ALLOWED, f"{card} swaps no hands here: name no player")
        remedy = "choose " + listed(
            (f"{_name(facts, seat)} (seat {seat})" for seat in targets), "or"
        )
        if play.target is None:
            return Refusal(Reason.TARGET_REQUIRED, f"{card} swaps hands: {remedy}")
        other = "yourself" if play.target == play.player else _name(facts, play.target)
        return Refusal(Reason.WRONG_TARGET, f"you cannot swap with {other}: {remedy}")

    return Refusal(
        Reason.FALSE_UNO,
        f"UNO is for the play that leaves exactly one card: play {card} without it",
    )


def _wrong_move(facts: Facts, hand: Cards, action: Action) -> Refusal:
    match action, facts.phase:
        case ChooseColor(color=color), Phase.COLOR:
            return _wrong_color(facts, color)
        case Draw(), Phase.TURN:
            reason, cause = Reason.MUST_PLAY, "you may not draw while you can play"
        case Pass(), Phase.DRAWN:
            reason, cause = Reason.MUST_PLAY, "a drawn card that can be played must be"
        case Challenge(), Phase.TURN | Phase.PENALTY:
            reason, cause = Reason.NOTHING_TO_CHALLENGE, "there is no card that you can challenge"
        case Pass(), Phase.TURN:
            reason, cause = Reason.MUST_DRAW_FIRST, "nobody passes without drawing"
        case _ if pending := _pending(facts, hand):
            return pending
        case _:
            reason, cause = (
                Reason.COLOR_NOT_ALLOWED,
                "a colour is named with the wild that is played",
            )
    return Refusal(reason, f"{cause}: {_what_to_do(facts, hand)}")


def _no_grounds(facts: Facts, action: CallUno | Catch) -> Refusal:
    if isinstance(action, CallUno):
        message = "you need not call now: call UNO with the play that leaves you one card"
    elif action.target == action.player:
        message = "you cannot catch yourself: if you forgot to call UNO, call it now"
    else:
        message = (
            f"{_name(facts, action.target)} cannot be caught: catch a player who "
            "is down to one card without calling UNO, before the next move"
        )
    return Refusal(Reason.NOT_EXPOSED, message)


def _wrong_color(facts: Facts, color: Color) -> Refusal:
    return Refusal(Reason.WRONG_COLOR, f"{color} is not in play: name {_colors(facts)}")


def _colors(facts: Facts) -> str:
    return listed(facts.book.colors[facts.side], "or")


def _name(facts: Facts, seat: int) -> str:
    names = facts.sheet.names
    return printable(names[seat]) if seat < len(names) else f"seat {seat}"
