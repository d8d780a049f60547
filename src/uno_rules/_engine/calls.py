"""Calling UNO, and catching those who do not."""

from uno_rules._engine.table import drawing, flow
from uno_rules._messages.actions import CallUno, Catch
from uno_rules._messages.events.flow import Caught, UnoCalled
from uno_rules._messages.values import DrawCause
from uno_rules._rules.handicaps import uno_penalty
from uno_rules._state.position import Position, PublicFacts


def down_to_one(game: Position, player: int, called: bool) -> None:
    if called:
        game.note(UnoCalled, player)
    elif _penalty_of(game.public, player):
        flow.expose(game, player)


def call_late(game: Position, action: CallUno) -> None:
    game.note(UnoCalled, action.player)
    flow.expose(game, None)


def catch(game: Position, action: Catch) -> None:
    game.note(Caught, action.player, action.target)
    flow.expose(game, None)
    drawing.draw(game, action.target, _penalty_of(game.public, action.target), DrawCause.CATCH)


def _penalty_of(public: PublicFacts, seat: int) -> int:
    return uno_penalty(public.rules, public.board.handicaps[seat])
