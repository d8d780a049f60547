"""Running a card's custom effects, within the step of its play."""

from collections.abc import Iterable
from functools import partial

from uno_rules._base.errors import UnoError
from uno_rules._custom.effect import CustomEffect, Scene
from uno_rules._engine.custom import yields
from uno_rules._engine.table import flow
from uno_rules._messages.actions import Play
from uno_rules._messages.host_actions import AnyHostAction
from uno_rules._messages.values import Seats
from uno_rules._state import scoring
from uno_rules._state.position import Position


def run(game: Position, effects: Iterable[CustomEffect], play: Play) -> None:
    order = flow.seats_after(game.public, play.player)[:-1]
    for effect in effects:
        for action in _resolved(game, effect, play, order) if yields.has_rivals(game) else ():
            if yields.has_rivals(game):
                yields.attempt(game, effect, action)


def _resolved(
    game: Position, effect: CustomEffect, play: Play, order: Seats
) -> list[AnyHostAction]:
    public, board = game.public, game.public.board
    scene = partial(
        Scene,
        rules=public.rules,
        player=play.player,
        target=play.target,
        card=play.card,
        color=public.color,
        others=tuple(seat for seat in order if seat in board.in_round),
        teams=scoring.teams(public.rules, board),
        hands=game.hands,
        draw_pile=game.draw_pile,
        discard_pile=game.discard_pile,
        scores=board.scores,
    )
    who = f"the effect {type(effect).__name__} of {play.card}"
    try:
        return yields.collect(
            game, effect, who, lambda chance: effect.resolve(scene(chance=chance))
        )
    except UnoError as error:
        if play.target is None and "None" in str(error.__cause__ or ""):
            error.args = (f"{error} (scene.target is None unless needs_target is set)",)
        raise
