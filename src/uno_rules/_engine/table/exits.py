"""The ways out of a round: going out, being knocked out, and leaving the game."""

import attrs

from uno_rules._engine.table import flow, piles
from uno_rules._messages.events.seats import KnockedOut, WentOut
from uno_rules._state.position import Position
from uno_rules._state.scoreboard import without


def go_out(game: Position, seat: int) -> None:
    public = game.public
    public.board = attrs.evolve(public.board, went_out=(*public.board.went_out, seat))
    game.note(WentOut, seat, public.rules.play_on)
    if public.rules.play_on:
        leave_round(game, seat)


def knock_out(game: Position, seat: int) -> None:
    public = game.public
    points = public.rules.knockout_points or public.tables.value(game.hands[seat])
    public.board = attrs.evolve(public.board, knockouts=(*public.board.knockouts, (seat, points)))
    game.note(KnockedOut, seat, points)
    leave_round(game, seat)


def leave_round(game: Position, seat: int) -> None:
    public = game.public
    piles.discard_hand(game, seat)
    public.board = attrs.evolve(public.board, in_round=without(seat, public.board.in_round))
    if public.exposed == seat:
        flow.expose(game, None)
    public.decision.after_leaving(game, seat)
