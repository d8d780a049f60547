"""Ending a step in which mods may react, or actions wait."""

from collections import Counter
from types import GeneratorType
from typing import Any

import attrs

from uno_rules._base.errors import RulesError, UnoError
from uno_rules._base.limits import MAX_EVENTS, MAX_YIELDS
from uno_rules._base.wording import listed
from uno_rules._custom.base import rule_failed
from uno_rules._custom.fields import check_can_be_saved
from uno_rules._custom.mod import Mod
from uno_rules._engine.custom import yields
from uno_rules._engine.decisions.asks import Asking, turn_of
from uno_rules._engine.round import endings
from uno_rules._engine.table import hooks, mods
from uno_rules._messages.events.base import Event
from uno_rules._messages.events.flow import ModChanged, TurnGiven, TurnSkipped
from uno_rules._state.in_force import Moment
from uno_rules._state.mod_tables import OpenTable
from uno_rules._state.notes import Note, event_of, is_cancelled
from uno_rules._state.position import Position, PublicFacts, Yielded


def finish(game: Position, before: Position, *, moved: bool) -> None:
    """Each thing here can cause more of the earlier ones, so it starts again until none is left."""
    sender = _EventSender(game, before.public, moved) if mods.of(game).reacting else None
    while True:
        if sender:
            sender.send_events()
        endings.settle(game, before)
        if sender and sender.sent < len(game.log):
            continue
        if not (game.waiting and yields.try_waiting(game)) and not (
            sender and sender.send_decision()
        ):
            return


class _EventSender:
    """Sends a step's events to the mods that react, and knows how much they have received."""

    def __init__(self, game: Position, before: PublicFacts, moved: bool) -> None:
        self.game = game
        self.sent = 0
        self.own_events = len(game.log)
        self.snapshot, self.snapshot_at = game.draft(), len(game.log)
        self.chained: list[type] = []
        """The class of the mod behind each action that did not answer one of the step's own events."""

        # A move or a `SetPenalty` starts a new decision, even if it looks like the one before.
        old = before.decision
        is_new = moved or (game.public.decision_id == game.public.step and not old.asks)
        self.decision = None if is_new else _identity_of_decision(before)
        """The last decision that was sent."""
        same_turn_goes_on = old.turn_told or (old.phase == "turn" and not is_new)
        self.turn = turn_of(before) if same_turn_goes_on else None
        """Whose ordinary turn was sent last. It is sent once, even if a question interrupts it."""

    def send_events(self) -> None:
        game, log = self.game, self.game.log
        while self.sent < len(log):
            now, note = (game.public.step, self.sent), log[self.sent]
            self.sent += 1
            if note[0] is ModChanged:
                continue
            event, may_be_cancelled = event_of(note), note[0] in (TurnSkipped, TurnGiven)
            for since in mods.of(game).reacting:
                if since < now and not (may_be_cancelled and self._is_cancelled(note)):
                    self._send(event, since, self.sent > self.own_events)

    def send_decision(self) -> bool:
        """Send the `TurnChanged` of a decision that is new to the mods. Returns whether there was one."""
        public, current = self.game.public, _identity_of_decision(self.game.public)
        is_turn = public.decision.phase == "turn"
        if current == self.decision or (is_turn and public.turn == self.turn):
            if isinstance(public.decision, Asking):  # The next step has to know this.
                was_sent = turn_of(public) == self.turn
                public.decision = attrs.evolve(public.decision, turn_told=was_sent)
            return False
        self.decision, event = current, public.turn_changed(public.step)
        self.turn = public.turn if is_turn else self.turn
        for since in mods.of(self.game).reacting:
            # An earlier mod may have ended this decision already.
            if (
                turn_of(public) == event.player
                if is_turn
                else _identity_of_decision(public) == current
            ):
                self._send(event, since, is_chained=True)
        return True

    def _is_cancelled(self, note: Note) -> bool:
        return is_cancelled(note, self.game.log, bool(endings.round_ending(self.game)))

    def _send(self, event: Event, since: Moment, is_chained: bool) -> None:
        game, in_force = self.game, mods.of(self.game)
        if (place := in_force.place_of(since)) is None:
            return
        mod = in_force.mods[place]
        if self.snapshot_at != len(game.log):  # Whatever changes the table also notes an event.
            self.snapshot, self.snapshot_at = game.draft(), len(game.log)
        for item in _reaction(game, mod, event, self.snapshot):
            if isinstance(item, Mod):
                _update(game, since, item)
            else:
                self.chained += [type(mod)] * is_chained
                yields.carry_out(game, Yielded(item, mod, since))
            if len(self.chained) > MAX_YIELDS or len(game.log) >= MAX_EVENTS:
                raise _endless(self.chained or [type(mod)])


def _identity_of_decision(public: PublicFacts) -> object:
    return public.turn, public.decision.phase, public.decision.asks[:1]


def _reaction(game: Position, mod: Mod, event: Event, snapshot: Position) -> list[Any]:
    """All that the mod yields: host actions, and updated copies of itself."""
    chance = hooks.Chance(game)
    try:
        answer: Any = mod.react(event, OpenTable(snapshot, chance))
        if type(answer) is GeneratorType:
            answer = yields.without_return(answer)
        items = [] if answer is None else yields.items_of(answer)
    except Exception as error:
        raise hooks.failure(hooks.culprit(mod, "react"), error) from error
    game.shuffles = chance.used
    if items == []:
        return items
    return yields.checked(hooks.culprit(mod, "react"), answer, items, type(mod))


def _update(game: Position, since: Moment, copy: Mod) -> None:
    if (place := mods.of(game).place_of(since)) is None:
        return
    try:
        check_can_be_saved(copy)
    except RulesError as error:
        who = hooks.culprit(copy, "react")
        raise rule_failed(f"{who} yielded a faulty copy of itself: {error}") from error
    mods.replace(game, place, copy)


def _endless(suspects: list[type]) -> UnoError:
    names = listed((kind.__name__ for kind, _ in Counter(suspects).most_common(3)), "or")
    return rule_failed(
        f"mods yielded more than {MAX_YIELDS:,} times in one step: "
        f"make {names} stop reacting to what it has caused"
    )
