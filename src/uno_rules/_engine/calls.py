"""Calling UNO, and catching those who do not."""

from functools import lru_cache

from uno_rules._engine.table import drawing, flow
from uno_rules._messages.actions import CallUno, Catch
from uno_rules._messages.events.flow import Caught, UnoCalled
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import DrawCause
from uno_rules._rules.handicaps import uno_penalty
from uno_rules._state.position import Position, PublicFacts
from uno_rules._text.catalogue import refusals as say


@lru_cache(maxsize=1024)
def candidate(player: int, exposed: int) -> CallUno | Catch:
    return CallUno(player) if player == exposed else Catch(player, exposed)


def objection(public: PublicFacts, action: CallUno | Catch) -> Objection | None:
    if isinstance(action, CallUno):
        phrase = None if action.player == public.exposed else say.NEED_NOT_CALL()
    elif action.target == action.player:
        phrase = say.CATCH_SELF()
    else:
        phrase = (
            None
            if action.target == public.exposed
            else say.NOT_EXPOSED(player=public.name(action.target))
        )
    return Objection(Reason.NOT_EXPOSED, phrase) if phrase else None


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
