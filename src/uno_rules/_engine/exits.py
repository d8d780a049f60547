"""The ways out of a round: going out, being knocked out, and what any departure leaves behind."""

import attrs

from uno_rules._engine import flow, piles
from uno_rules._state.position import Position
from uno_rules._state.sheet import without
from uno_rules._values import events
from uno_rules._values.terms import AfterColor


def go_out(game: Position, seat: int) -> None:
    play_on = game.book.rules.play_on
    game.sheet = game.sheet.replace(went_out=(*game.sheet.went_out, seat))
    game.log += ((events.WentOut, seat, play_on),)
    if play_on:
        leave_round(game, seat)


def knock_out(game: Position, seat: int) -> None:
    points = game.book.rules.knockout_points or game.book.value(game.hands[seat])
    game.sheet = game.sheet.replace(knockouts=(*game.sheet.knockouts, (seat, points)))
    game.log += ((events.KnockedOut, seat, points),)
    leave_round(game, seat)


def leave_round(game: Position, seat: int) -> None:
    """Take a seat out of a round that is in play, and pass on what was awaited from it."""
    piles.discard_hand(game, seat)
    game.sheet = game.sheet.replace(in_round=without(seat, game.sheet.in_round))
    if game.exposed == seat:
        flow.expose(game, None)
    penalty = game.penalty
    if game.turn == seat:
        flow.drop_penalty(game)
        flow.end_turn(game, seat)
        if game.color is None:
            flow.ask_for_color(game, game.turn, AfterColor.TAKE_TURN)
    elif penalty and penalty.can_challenge and penalty.source == seat:
        flow.owe(game, game.turn, attrs.evolve(penalty, can_challenge=False))
