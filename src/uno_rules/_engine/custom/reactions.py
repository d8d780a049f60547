"""Telling the mods what a step has done, until all is quiet."""

from collections import Counter
from collections.abc import Generator, Iterator
from inspect import isgenerator
from typing import Any

import attrs

from uno_rules._base.errors import RulesError, UnoError
from uno_rules._base.limits import MAX_YIELDS
from uno_rules._base.wording import brief, listed
from uno_rules._custom.fields import check_can_be_saved
from uno_rules._custom.mod import Mod, has_hook
from uno_rules._engine.custom import hooks, yields
from uno_rules._engine.decisions.asks import Asking, turn_of
from uno_rules._engine.round import endings
from uno_rules._engine.table import mods, piles
from uno_rules._messages.events.base import Event
from uno_rules._messages.events.flow import ModChanged, TurnGiven, TurnSkipped
from uno_rules._messages.host_actions import AddMod, AdjustScore, AnyHostAction, RemoveMod
from uno_rules._messages.values import Phase
from uno_rules._state.in_force import Entry
from uno_rules._state.mod_tables import OpenTable
from uno_rules._state.position import Position, PublicFacts
from uno_rules._state.snapshot import came_to_nothing
from uno_rules._state.state import draw_back

_NOTHING_YET = object()
"""What the draw pile showed before the first deal. `None` would be an empty pile."""
_NEED_NO_ROUND = (AddMod, RemoveMod, AdjustScore)


def finish(game: Position, before: Position | None, *, moved: bool) -> None:
    """End a step: tell the mods, and end the round if that is due. `before` is `None` for the first deal."""
    shown: object = draw_back(before) if before else _NOTHING_YET
    if not mods.of(game).having["react"]:
        endings.settle(game)
        piles.show_draw_back(game, shown)
        return

    telling = _Telling(game)
    if before and before.public.decision.turn_told:
        telling.turn = turn_of(before.public)
    if before and not moved:
        telling.decision = _awaited(before.public)
        if before.public.decision.phase is Phase.TURN:
            telling.turn = before.public.turn

    while True:
        telling.tell_events()
        endings.settle(game)
        shown = piles.show_draw_back(game, shown)
        if telling.events == len(game.log) and not telling.tell_decision():
            break
    if isinstance(asking := game.public.decision, Asking):
        game.public.decision = attrs.evolve(asking, turn_told=asking.interrupted == telling.turn)


class _Telling:
    """What the mods have been told so far."""

    def __init__(self, game: Position) -> None:
        self.game = game
        self.events = 0
        self.decision: object = None
        self.turn: int | None = None
        """Whose ordinary turn it was. It is told once, even if asks interrupt it."""
        self.yields = Counter[str]()

    def tell_events(self) -> None:
        game = self.game
        while self.events < len(game.log):
            now, note = (game.public.step, self.events), game.log[self.events]
            self.events += 1
            for entry in () if note[0] is ModChanged else self._listeners():
                has_ended = note[0] in (TurnSkipped, TurnGiven) and bool(endings.round_ending(game))
                if entry.since < now and not came_to_nothing(note, game.log, has_ended):
                    self._tell(entry, note[0](*note[1:]))

    def tell_decision(self) -> bool:
        """Whether one had begun that they had not been told of."""
        public, awaited = self.game.public, _awaited(self.game.public)
        is_turn = public.decision.phase is Phase.TURN
        if awaited == self.decision or (is_turn and public.turn == self.turn):
            return False
        self.decision, event = awaited, public.turn_changed(public.step)
        if is_turn:
            self.turn = public.turn
        for entry in self._listeners():
            if turn_of(public) == event.player if is_turn else _awaited(public) == awaited:
                self._tell(entry, event)
        return True

    def _listeners(self) -> list[Entry]:
        entries = mods.of(self.game).entries
        return [entry for entry in entries if has_hook(entry.mod, "react")]

    def _tell(self, entry: Entry, event: Event) -> None:
        game = self.game
        if (place := mods.of(game).place_of(entry)) is None:
            return
        mod = mods.of(game).mods[place]

        def react(chance: hooks.Chance) -> object:
            answer = mod.react(event, OpenTable(game.draft(), chance))
            return (
                _with_no_return(answer) if isgenerator(answer) else () if answer is None else answer
            )

        for item in yields.collect(game, mod, hooks.culprit(mod, "react"), react):
            self._count(mod)
            self._carry_out(entry, mod, item)

    def _carry_out(self, entry: Entry, mod: Mod, item: Mod | AnyHostAction) -> None:
        game, in_force = self.game, mods.of(self.game)
        place = in_force.place_of(entry)
        selves = (mod,) if place is None else (mod, in_force.mods[place])
        if isinstance(item, Mod):
            if place is not None:
                mods.replace(game, place, _checked(item))
        elif isinstance(item, RemoveMod) and item.mod in selves:
            if place is not None:
                mods.remove(game, place)
        elif isinstance(item, _NEED_NO_ROUND) or yields.has_rivals(game):
            yields.attempt(game, mod, item)

    def _count(self, mod: Mod) -> None:
        self.yields[type(mod).__name__] += 1
        if self.yields.total() > MAX_YIELDS:
            names = listed((name for name, _ in self.yields.most_common(3)), "or")
            raise UnoError(
                f"mods yielded more than {MAX_YIELDS:,} times in one step: "
                f"make {names} stop reacting to what it has caused"
            )


def _awaited(public: PublicFacts) -> object:
    return public.turn, public.decision.phase, public.decision.asks[:1]


def _with_no_return(answer: Generator[object, Any, object]) -> Iterator[object]:
    if dropped := (yield from answer):
        raise UnoError(f"it yields, so returning {brief(dropped)} does nothing: yield that too")


def _checked(next_self: Mod) -> Mod:
    try:
        check_can_be_saved(next_self)
    except RulesError as error:
        who = hooks.culprit(next_self, "react")
        raise UnoError(f"{who} yielded a faulty next self: {error}") from error
    return next_self
