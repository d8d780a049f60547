"""What becomes of an action that an effect or a mod yields: it is applied, it waits, or it is dropped."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Set
from itertools import islice
from types import GeneratorType
from typing import Any

import attrs

from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_WAITING, MAX_YIELDS
from uno_rules._base.wording import brief, listed
from uno_rules._custom.base import described, rule_failed
from uno_rules._custom.effect import CustomEffect
from uno_rules._custom.mod import Mod
from uno_rules._engine.decisions.turn import TURN
from uno_rules._engine.host import checking, performing
from uno_rules._engine.table import mods, piles
from uno_rules._messages.host_actions import (
    YIELDABLE,
    AddMod,
    AdjustScore,
    Announce,
    AnyHostAction,
    MoveCard,
    RemoveMod,
)
from uno_rules._messages.refusals import Objection, Reason
from uno_rules._messages.values import Phase
from uno_rules._state import scoring
from uno_rules._state.position import Attempt, Position, Yielded
from uno_rules._text.catalogue.mods import NOT_IN_FORCE
from uno_rules._text.catalogue.refusals import ROUND_IS_ENDING


def items_of(answer: Any) -> list[Any] | None:
    """What users' code has yielded, or `None` if that has no order. It may run that code."""
    is_ordered = type(answer) in (GeneratorType, list, tuple) or (
        isinstance(answer, Iterable) and not isinstance(answer, Set | Mapping)
    )
    return list(islice(answer, MAX_YIELDS + 1)) if is_ordered else None


def without_return(answer: Generator[object, Any, object]) -> Iterator[object]:
    """What a generator returns would be lost without a word."""
    if returned := (yield from answer):
        raise UnoError(f"it yields, so returning {brief(returned)} does nothing: yield that too")


def checked(who: str, answer: object, items: list[Any] | None, *also: type) -> list[Any]:
    """The items, if they are actions that may be yielded or of the `also` kinds."""
    if items is None:
        raise rule_failed(f"{who} returned {brief(answer)}: yield its actions, or return a list")
    if len(items) > MAX_YIELDS:
        raise rule_failed(f"{who} yielded more than {MAX_YIELDS:,} actions: make it stop")
    for item in items:
        if type(item) not in also and type(item) not in YIELDABLE:
            allowed = listed((kind.__name__ for kind in (*YIELDABLE, *also)), "or")
            raise rule_failed(f"{who} yielded {brief(item)}: yield only {allowed}")
    return items


def carry_out(game: Position, yielded: Yielded) -> None:
    start, action = len(game.log), yielded.action
    if isinstance(action, AdjustScore) and not game.public.board.is_format_1:
        action = _clamped(game, action)
    if isinstance(action, RemoveMod) and _is_the_yielder(game, action.mod, yielded):
        objection = _remove_the_yielder(game, action.mod, yielded)
    elif objection := _objection(game, action, yielded):
        objection = _make_it_wait(game, yielded, objection)
        if objection is None:
            return
    else:
        _perform(game, action, yielded)
    game.attempts += (Attempt(yielded, objection),)
    if yielded.by is not None:
        game.amend(start, by=yielded.by)


def _make_it_wait(game: Position, yielded: Yielded, objection: Objection) -> Objection | None:
    """Returns why the action is dropped instead, if it is."""
    in_a_turn = game.draft()
    in_a_turn.public.decision = TURN
    if other_cause := _objection(in_a_turn, yielded.action, yielded):
        return other_cause
    if game.public.board.is_format_1 or len(game.waiting) == MAX_WAITING:
        return objection
    game.waiting += (yielded,)
    return None


def _perform(game: Position, action: AnyHostAction, yielded: Yielded) -> None:
    if isinstance(action, AdjustScore) and not action.points and not game.public.board.is_format_1:
        return
    performing.perform(game, action, yielded.by, yielded.since)
    # Cards that come back from the discards could keep a round going for ever. Mods have their own limit.
    takes_discard = isinstance(action, MoveCard) and action.source == "discard_pile"
    if takes_discard and isinstance(yielded.by, CustomEffect):
        piles.count_reshuffle(game)


def try_waiting(game: Position) -> bool:
    """If an ordinary turn is about to begin or go on, try the waiting actions. Returns whether it is."""
    if game.public.decision.phase is not Phase.TURN:
        return False
    waiting, game.waiting = game.waiting, ()
    for yielded in waiting:
        carry_out(game, yielded)
    return True


def has_rivals(game: Position) -> bool:
    """Whether more than one player or team is left in the round."""
    public = game.public
    return not scoring.is_one_team(public.rules, public.board, public.board.in_round)


def _objection(game: Position, action: AnyHostAction, yielded: Yielded) -> Objection | None:
    is_of_effect = isinstance(yielded.by, CustomEffect)
    needs_no_round = Announce if is_of_effect else (Announce, AddMod, RemoveMod, AdjustScore)
    found = checking.objection(game, action, by_mod=isinstance(yielded.by, Mod))
    if found or isinstance(action, needs_no_round) or has_rivals(game):
        return found
    return Objection(Reason.ROUND_OVER, ROUND_IS_ENDING())


def _clamped(game: Position, action: AdjustScore) -> AdjustScore:
    rules, board = game.public.rules, game.public.board
    if action.player not in board.in_game:
        return action
    totals = [board.scores[seat] for seat in scoring.team_of(rules, board, action.player)]
    room = max(scoring.highest_total(rules) - max(totals), 0)
    return attrs.evolve(action, points=max(-min(totals), min(action.points, room)))


def _is_the_yielder(game: Position, mod: Mod, yielded: Yielded) -> bool:
    """`RemoveMod(self)` means that very mod, even if it has been updated or another is equal to it."""
    place = mods.of(game).place_of(yielded.since)
    return mod == yielded.by or (place is not None and mod == mods.of(game).mods[place])


def _remove_the_yielder(game: Position, mod: Mod, yielded: Yielded) -> Objection | None:
    if (place := mods.of(game).place_of(yielded.since)) is None:
        return Objection(Reason.MOD_NOT_IN_FORCE, NOT_IN_FORCE(rule=described(mod)))
    mods.remove(game, place)
    return None
