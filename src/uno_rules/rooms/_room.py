"""The room: whose turn it is, when bots act, time-outs, and what each seat has missed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, final

from uno_rules import (
    Action,
    HostAction,
    Language,
    Phase,
    Record,
    State,
    TimeOut,
    UnoError,
    View,
    apply,
    default_action,
    view_for,
)
from uno_rules._base import checks
from uno_rules._base.limits import MAX_ACTIONS
from uno_rules._base.wording import brief
from uno_rules._records.record import one_of_each_class, played
from uno_rules._text.language import language_of
from uno_rules.bots._asking import Bot, having_seen, next_action, rng_for, seats_to_ask
from uno_rules.mods import Mod
from uno_rules.rooms._arguments import (
    actions_of_person,
    as_bot,
    bots_by_seat,
    checked_seat,
    seconds,
)
from uno_rules.rooms._chance import SmallRandom
from uno_rules.rooms._history import History

_REST_OF_A_TURN = (Phase.DRAWN, Phase.MORE, Phase.COLOR)


class _Settings(NamedTuple):
    start: State
    turn_seconds: float | None
    bot_pause: float
    result_pause: float
    call_pause: float
    given_bots: Mapping[int, Bot | str]
    mods: tuple[Mod, ...]
    """One of each class that the record names."""


@final
class Room:
    """Runs one game for people and bots.

    A room is immutable: a method that changes something returns a new room. To undo, keep the
    earlier one. It does no I/O and reads no clock, so you pass in the time, in seconds on any clock.
    If you leave out `now`, or give an earlier time, the room uses the latest time that it was given,
    or 0. With `turn_seconds`, only `tick` may leave it out.

    Args:
        game: A `State` to play on from, or a `Record` of the game so far.
        bots: From a seat to `"easy"`, `"normal"`, `"hard"` or any bot. People have the other seats.
            A seat may also be text, as JSON writes it. A bot that remembers is shown every state of
            the record.
        turn_seconds: How long a person has for each decision, or `None` for no limit.
        bot_pause: How long after the last step the bots are asked.
        result_pause: The same between rounds, so that people can read the result.
        now: The time at which the clocks start.
        seed: Decides the bots' random choices. The same seed and the same calls give the same game.
        call_pause: How long the bots wait while there is a `seat_to_call`, so that this person has
            time to call UNO. By default it is `bot_pause`.

    Raises:
        UnoError: An argument is of the wrong type or out of range, or `now` is missing.

    Examples:
        >>> from uno_rules.rooms import Room
        >>> hands = [["R1", "B3", "G2"], ["Y4"]]
        >>> state = uno.from_position(hands=hands, discard_pile=["R5"], names=["Sam", "Ada"])
        >>> room = Room(state, bots={1: "easy"}, now=100).act(0, uno.Play(0, "red 1"))
        >>> room.log(0), room.due
        (('Sam plays red 1.',), 101.0)
    """

    # A method edits only a fresh `_draft()`, as the engine does with a position.
    __slots__ = (
        "_bots",
        "_decided_at",
        "_declined",
        "_first_new_step",
        "_history",
        "_now",
        "_random",
        "_settings",
        "_state",
        "_stepped_at",
    )

    def __init__(
        self,
        game: State | Record,
        *,
        bots: Mapping[int, Bot | str] = {},
        turn_seconds: float | None = None,
        bot_pause: float = 1.0,
        result_pause: float = 6.0,
        now: float | None = None,
        seed: int | str | None = None,
        call_pause: float | None = None,
    ) -> None:
        if not isinstance(game, State | Record):
            raise UnoError(f"a room needs a State or a Record, not {brief(game)}")
        if turn_seconds is not None and not seconds(turn_seconds, "turn_seconds", 0):
            raise UnoError("turn_seconds must be more than 0: for no time limit, pass None")
        record = game if isinstance(game, Record) else Record(game)
        self._settings = _Settings(
            record.start,
            None if turn_seconds is None else float(turn_seconds),
            seconds(bot_pause, "bot_pause", 0),
            seconds(result_pause, "result_pause", 0),
            seconds(bot_pause if call_pause is None else call_pause, "call_pause", 0),
            {},
            one_of_each_class(record.start.mods, record.actions),
        )
        self._check_time_is_given(now)
        self._now = self._stepped_at = 0.0 if now is None else seconds(now, "now")
        self._decided_at = self._now
        self._state, self._first_new_step = record.end, record.end.step
        self._history: History[tuple[Any, State]] = History()
        for step in zip((None, *record.actions), record.states(), strict=True):
            self._history = self._history.plus(step)
        self._bots: Mapping[int, Bot] = {}
        self._declined: tuple[int, ...] = ()
        self._random = rng_for(seed).getrandbits(128) | 1
        for seat, bot in bots_by_seat(bots, record.end).items():
            self._seat_bot(seat, bot)

    @property
    def state(self) -> State:
        """The game as it is now. It has every secret, so give players `view` instead."""
        return self._state

    @property
    def record(self) -> Record:
        """The game so far. Time-outs are in it."""
        actions = [action for action, _ in self._history.items(1)]
        return played(self._settings.start, actions, self._state)

    @property
    def bots(self) -> dict[int, Bot | str]:
        """The bots as you gave them, with levels as names.

        To save a room, save this beside its `record` or `state`, and make a new room from the two.
        """
        return dict(self._settings.given_bots)

    @property
    def deadline(self) -> float | None:
        """When the time runs out for the person whose turn it is, or `None`.

        Their clock starts again whenever `decision_id` changes.
        """
        allowed, state = self._settings.turn_seconds, self._state
        if allowed is None or state.is_over or state.turn in self._bots:
            return None
        return self._decided_at + allowed

    @property
    def due(self) -> float | None:
        """When to call `tick` next, or `None` if only a person can make the game go on.

        It is the time at which the bots are asked, or the `deadline` if that is sooner.
        """
        can_act = not self._undecided_bots().keys().isdisjoint(seats_to_ask(self._state))
        times = (self._bots_due() if can_act else None, self.deadline)
        return min((time for time in times if time is not None), default=None)

    @property
    def seat_to_call(self) -> int | None:
        """The person who has received a hand of one card and has to call UNO, or `None`.

        That happens under `uno_after_swap`. Let them call before you `tick`, or set `call_pause`.
        """
        public = self._state._public
        must_call = public.board.exposed_by_swap and public.exposed not in self._bots
        return public.exposed if must_call else None

    def view(self, seat: int | None) -> View:
        """What a seat may know now. `None` is a spectator."""
        return view_for(self._state, seat)

    def views(self, seat: int | None, *, since: int | None = None) -> tuple[View, ...]:
        """A seat's view of each state whose `step` is `since` or later.

        By default these are the states that the call which made this room added. For a new room,
        that is the latest state. A seat gets the spectator's view of the states before it joined.
        """
        seat = None if seat is None else checked_seat(seat, self._state)
        since = self._first_new_step if since is None else checks.whole_number(since, "since")
        return tuple(
            view_for(state, seat if seat is not None and seat < len(state.names) else None)
            for _, state in self._history.items(max(0, since - self._settings.start.step))
        )

    def log(
        self, seat: int | None, *, since: int | None = None, language: str | Language = "en"
    ) -> tuple[str, ...]:
        """The sentences for the events of those `views`, without the routine ones."""
        language = language_of(language)
        return tuple(
            event.describe(view.names, language=language)
            for view in self.views(seat, since=since)
            for event in view.events
            if not event.routine
        )

    def act(
        self,
        seat: int,
        action: Action | Sequence[Action],
        *,
        decision_id: int | None = None,
        now: float | None = None,
    ) -> Room:
        """Apply a person's action, or a sequence of them: all or none.

        A move is accepted after the `deadline`, until `tick` has timed the player out.

        Args:
            seat: Who sent it. Take this from your login, and never from the message.
            action: What they do.
            decision_id: The `decision_id` of the view that they were looking at. With it, an old or
                repeated click is refused. A `CallUno` is never too late.
            now: The time.

        Raises:
            IllegalActionError: The rules refuse the action. Or it is another seat's or a bot's
                (`"not_your_seat"`), a host action (`"host_only"`), or `"too_late"`.
        """
        self._check_time_is_given(now)
        sender = None if seat is None else checks.whole_number(seat, "the seat")
        is_late = decision_id is not None and (
            checks.whole_number(decision_id, "decision_id") != self._state.decision_id
        )
        room = self._draft(now)
        for each in actions_of_person(action, sender, is_bot=sender in self._bots, is_late=is_late):
            room._apply(each)
        return room

    def host(self, action: HostAction, *, now: float | None = None) -> Room:
        """Apply a host action, such as `Join`.

        Raises:
            IllegalActionError: The rules refuse the action.
        """
        self._check_time_is_given(now)
        if not isinstance(action, HostAction):
            raise UnoError(f"{brief(action)} is not a host action: for a player's action, use act")
        room = self._draft(now)
        room._apply(action)
        room._settings = self._settings._replace(
            mods=one_of_each_class(self._settings.mods, [action])
        )
        return room

    def with_bot(self, seat: int, bot: Bot | str | None, *, now: float | None = None) -> Room:
        """Let a bot take over a seat, or with `None` give the seat back to its person.

        A person who gets the seat back during their turn gets a new clock.
        """
        self._check_time_is_given(now)
        room, seat = self._draft(now), checked_seat(seat, self._state)
        if bot is not None:
            room._seat_bot(seat, bot)
        elif seat in self._bots:
            given = {key: each for key, each in self.bots.items() if key != seat}
            room._settings = self._settings._replace(given_bots=given)
            room._bots = {key: self._bots[key] for key in given}
            if seat == self._state.turn:
                room._decided_at = room._now
        return room

    def tick(self, now: float | None = None) -> Room:
        """Carry out the one bot action or time-out that is due by `now`, if there is one.

        Without `now`, it asks the bots at once, and never times anyone out. Bots that decline to act
        out of turn are not asked again until the next step.

        A time-out applies `TimeOut`, and then `default_action` until that one turn is over. If a
        mod's reaction to the `TimeOut` changes `decision_id`, no default action follows.

        Raises:
            BotError: A bot raised an exception or chose an illegal action.
        """
        room = self._draft(now)
        if now is None:
            room._ask_bots()
            return room
        deadline = self.deadline
        until = room._now if deadline is None else min(room._now, deadline)
        has_acted = self._bots_due() <= until and room._ask_bots()
        if not has_acted and until == deadline:
            room._time_out()
        return room

    def __repr__(self) -> str:
        return f"<Room with bots in seats {sorted(self._bots)}, at {self._state!r}>"

    def _check_time_is_given(self, now: float | None) -> None:
        if now is None and self._settings.turn_seconds is not None:
            raise UnoError("a room with turn_seconds needs the time: pass now=time.monotonic()")

    def _draft(self, now: float | None) -> Room:
        room = object.__new__(Room)
        room._settings, room._history, room._state = self._settings, self._history, self._state
        room._bots, room._declined, room._random = self._bots, self._declined, self._random
        room._stepped_at, room._decided_at = self._stepped_at, self._decided_at
        room._now = self._now if now is None else max(self._now, seconds(now, "now"))
        room._first_new_step = self._state.step + 1
        return room

    def _apply(self, action: Action | HostAction) -> None:
        state = apply(self._state, action)
        if state.step > self._settings.start.step + MAX_ACTIONS:
            raise UnoError(
                f"a record holds at most {MAX_ACTIONS:,} actions: go on in a new Room(room.state)"
            )
        if state.decision_id != self._state.decision_id:
            self._decided_at = self._now
        self._state, self._history = state, self._history.plus((action, state))
        self._bots, self._declined = having_seen(state, self._bots), ()
        self._stepped_at = self._now

    def _seat_bot(self, seat: int, given: Bot | str) -> None:
        seated: Mapping[int, Bot] = {seat: as_bot(given)}
        for _, state in self._history.items():
            if seat < len(state.names):
                seated = having_seen(state, seated)
        self._bots = {**self._bots, **seated}
        self._settings = self._settings._replace(given_bots={**self.bots, seat: given})
        self._declined = tuple(other for other in self._declined if other != seat)

    def _bots_due(self) -> float:
        settings = self._settings
        if self._state.result:
            return self._stepped_at + settings.result_pause
        must_call = self.seat_to_call is not None
        return self._stepped_at + (settings.call_pause if must_call else settings.bot_pause)

    def _undecided_bots(self) -> Mapping[int, Bot]:
        if not self._declined:
            return self._bots
        return {seat: bot for seat, bot in self._bots.items() if seat not in self._declined}

    def _ask_bots(self) -> bool:
        """Returns whether one of them acted."""
        bots, rng = self._undecided_bots(), SmallRandom(self._random)
        action, self._random = next_action(self._state, bots, rng), rng.number
        if action is None:
            self._declined = tuple(self._bots)
        else:
            self._apply(action)
        return action is not None

    def _time_out(self) -> None:
        seat, decision_id = self._state.turn, self._state.decision_id
        self._apply(TimeOut(seat))
        if self._state.decision_id == decision_id:
            self._apply(default_action(self._state))
            while self._state.turn == seat and self._state.phase in _REST_OF_A_TURN:
                self._apply(default_action(self._state))
