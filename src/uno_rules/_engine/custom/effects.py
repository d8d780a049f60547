"""Running a card's custom effects, within the step in which it is played."""

from collections.abc import Iterable
from types import GeneratorType
from typing import Any

from uno_rules._custom.effect import CustomEffect
from uno_rules._engine.custom import yields
from uno_rules._engine.table import flow, hooks
from uno_rules._messages.actions import Play
from uno_rules._messages.host_actions import AnyHostAction
from uno_rules._messages.values import Seats
from uno_rules._state.mod_tables import Scene
from uno_rules._state.position import Position, Yielded


def run(game: Position, effects: Iterable[CustomEffect], play: Play) -> None:
    order = flow.seats_after(game.public, play.player)[:-1]
    for effect in effects:
        for action in _resolved(game, effect, play, order) if yields.has_rivals(game) else ():
            yields.carry_out(game, Yielded(action, effect))


def _resolved(
    game: Position, effect: CustomEffect, play: Play, order: Seats
) -> list[AnyHostAction]:
    who, chance = f"the effect {type(effect).__name__} of {play.card}", hooks.Chance(game)
    scene = Scene(game.draft(), chance, play, order)
    try:
        answer: Any = effect.resolve(scene)
        if type(answer) is GeneratorType and not game.public.board.is_format_1:
            answer = yields.without_return(answer)
        items = yields.items_of(answer)
    except Exception as error:
        if scene._target_was_read and play.target is None:
            who += ", which has no target unless needs_target is set,"
        raise hooks.failure(who, error) from error
    game.shuffles = chance.used
    return yields.checked(who, answer, items)
