"""Calling UNO, and catching those who do not."""

from uno_rules._engine.table import drawing, flow
from uno_rules._messages.actions import CallUno, Catch
from uno_rules._messages.events.flow import Caught, UnoCalled
from uno_rules._messages.values import DrawCause
from uno_rules._state.position import Position


def down_to_one(game: Position, player: int, called: bool) -> None:
    if called:
        game.note(UnoCalled, player)
    elif flow.uno_penalty_of(game.public, player):
        flow.expose(game, player)


def call_late(game: Position, action: CallUno) -> None:
    game.note(UnoCalled, action.player)
    flow.expose(game, None)


def catch(game: Position, action: Catch) -> None:
    game.note(Caught, action.player, action.target)
    flow.expose(game, None)
    drawing.draw(
        game, action.target, flow.uno_penalty_of(game.public, action.target), DrawCause.CATCH
    )
