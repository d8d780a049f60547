"""Running a card's custom effects, within the step of its play."""

from collections.abc import Iterable, Mapping, Set
from itertools import count, islice, takewhile
from typing import Any

from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_EFFECT_ACTIONS
from uno_rules._base.wording import brief, listed
from uno_rules._cards.colors import Color
from uno_rules._custom.effect import Scene
from uno_rules._engine import hosting
from uno_rules._engine.table import flow
from uno_rules._engine.table.shuffle import choice
from uno_rules._messages.actions import Play
from uno_rules._messages.host_actions import (
    HOST_ACTION_TYPES,
    AnyHostAction,
    EndGame,
    Join,
    Leave,
    MoveCard,
)
from uno_rules._messages.values import Seats
from uno_rules._state import scoring
from uno_rules._state.position import Position

_ALLOWED = tuple(kind for kind in HOST_ACTION_TYPES if kind not in (Join, Leave, EndGame))


def run(game: Position, effects: Iterable[Any], play: Play, color: Color) -> None:
    order = flow.seats_after(game.public, play.player)[:-1]
    for effect in effects:
        actions = _resolved(game, effect, play, color, order) if _goes_on(game) else []
        for action in takewhile(lambda _: _goes_on(game), actions):
            if found := hosting.objection(game, action):
                game.passed_over += (found,)
                continue
            hosting.perform(game, action)
            # Cards that come back from the discards could keep a round going for ever.
            if isinstance(action, MoveCard) and action.source == "discard_pile":
                game.public.reshuffles += 1


def _goes_on(game: Position) -> bool:
    public = game.public
    return not scoring.is_one_team(public.rules, public.board, public.board.in_round)


def _resolved(
    game: Position, effect: Any, play: Play, color: Color, order: Seats
) -> list[AnyHostAction]:
    board, key, shuffles = game.public.board, game.key, count(game.shuffles)
    scene = Scene(
        rules=game.public.rules,
        player=play.player,
        target=play.target,
        card=play.card,
        color=color,
        others=tuple(seat for seat in order if seat in board.in_round),
        teams=scoring.teams(game.public.rules, board),
        hands=game.hands,
        draw_pile=game.draw_pile,
        discard_pile=game.discard_pile,
        scores=board.scores,
        chance=lambda size: choice(key, board.round_number, next(shuffles), size),
    )
    culprit = f"the effect {type(effect).__name__} of {play.card}"
    try:
        answer = effect.resolve(scene)
        is_ordered = isinstance(answer, Iterable) and not isinstance(answer, Set | Mapping)
        actions = list(islice(answer, MAX_EFFECT_ACTIONS + 1)) if is_ordered else None
    except Exception as error:
        message = f"{culprit} raised {type(error).__name__}: {error}"
        if play.target is None and "None" in str(error):
            message += " (scene.target is None unless needs_target is set)"
        raise UnoError(message) from error
    if actions is None:
        raise UnoError(f"{culprit} returned {brief(answer)}: yield its actions, or return a list")
    if len(actions) > MAX_EFFECT_ACTIONS:
        raise UnoError(f"{culprit} yielded more than {MAX_EFFECT_ACTIONS:,} actions: make it stop")
    for action in actions:
        if type(action) not in _ALLOWED:
            allowed = listed((kind.__name__ for kind in _ALLOWED), "or")
            raise UnoError(f"{culprit} yielded {brief(action)}: yield only {allowed}")
    game.shuffles = next(shuffles)
    return actions
