"""Taking what an effect or a mod yields, and carrying it out."""

from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from typing import Any

from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_YIELDS
from uno_rules._base.wording import brief, listed
from uno_rules._custom.base import Custom
from uno_rules._custom.mod import Mod
from uno_rules._engine import hosting
from uno_rules._engine.custom.hooks import Chance, failure
from uno_rules._engine.decisions.turn import TURN
from uno_rules._messages.host_actions import (
    HOST_ACTION_TYPES,
    AnyHostAction,
    EndGame,
    Join,
    Leave,
    MoveCard,
    TimeOut,
)
from uno_rules._state import scoring
from uno_rules._state.position import PassedOver, Position

_ALLOWED = tuple(kind for kind in HOST_ACTION_TYPES if kind not in (Join, Leave, EndGame, TimeOut))


def collect(game: Position, by: Custom, who: str, call: Callable[[Chance], Any]) -> list[Any]:
    """All that the call yields: host actions, and from a mod its next selves."""
    chance = Chance(game)
    try:
        answer = call(chance)
        is_ordered = isinstance(answer, Iterable) and not isinstance(answer, Set | Mapping)
        items = list(islice(answer, MAX_YIELDS + 1)) if is_ordered else None
    except Exception as error:
        raise failure(who, error) from error
    if items is None:
        raise UnoError(f"{who} returned {brief(answer)}: yield its actions, or return a list")
    if len(items) > MAX_YIELDS:
        raise UnoError(f"{who} yielded more than {MAX_YIELDS:,} actions: make it stop")
    kinds = (*_ALLOWED, type(by)) if isinstance(by, Mod) else _ALLOWED
    for item in items:
        if type(item) not in kinds:
            allowed = listed((kind.__name__ for kind in kinds), "or")
            raise UnoError(f"{who} yielded {brief(item)}: yield only {allowed}")
    game.shuffles = chance.used
    return items


def attempt(game: Position, by: Custom, action: AnyHostAction) -> None:
    """Carry out an action, or pass it over if the rules refuse it."""
    by_mod = isinstance(by, Mod)
    if found := hosting.objection(game, action, by_mod=by_mod):
        in_a_turn = game.draft()
        in_a_turn.public.decision = TURN
        for_the_phase = hosting.objection(in_a_turn, action, by_mod=by_mod) is None
        game.passed_over += (PassedOver(by, action, found, for_the_phase),)
        return
    hosting.perform(game, action)
    # Cards that come back from the discards could keep a round going for ever. Mods have their own limit.
    if isinstance(action, MoveCard) and action.source == "discard_pile" and not by_mod:
        game.public.reshuffles += 1


def has_rivals(game: Position) -> bool:
    """Whether more than one player or team is left in the round."""
    public = game.public
    return not scoring.is_one_team(public.rules, public.board, public.board.in_round)
