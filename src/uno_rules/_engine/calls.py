"""Calling UNO, and catching those who do not."""

from uno_rules._engine import drawing, flow
from uno_rules._state.position import Position
from uno_rules._values import events
from uno_rules._values.actions import CallUno, Catch
from uno_rules._values.terms import DrawCause


def down_to_one(game: Position, player: int, called: bool) -> None:
    if called:
        game.log += ((events.UnoCalled, player),)
    elif game.book.rules.uno_penalty:
        flow.expose(game, player)


def call_late(game: Position, action: CallUno) -> None:
    game.log += ((events.UnoCalled, action.player),)
    flow.expose(game, None)


def catch(game: Position, action: Catch) -> None:
    game.log += ((events.Caught, action.player, action.target),)
    flow.expose(game, None)
    drawing.draw(game, action.target, game.book.rules.uno_penalty, DrawCause.CATCH)
