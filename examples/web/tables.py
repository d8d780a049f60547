"""A table: who sits at it, its game, its clock and its bots. It knows no rule and no transport."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from random import Random
from typing import Any

from results import Results, is_eliminated

import uno_rules as uno
from uno_rules.bots import ask_bots, heuristic_bot

PAUSES_TO_READ_THE_SCORES = 6


class RequestError(ValueError):
    """A request that will not be granted. The message is for the player, and the page translates it."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


@dataclass
class Seat:
    name: str
    token_hash: str | None
    """`None` for a bot. Only the browser keeps the token itself."""


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Table:
    rules: uno.Rules
    turn_seconds: int
    seats: list[Seat] = field(default_factory=list)
    state: uno.State | None = None
    results: Results = field(default_factory=Results)
    on_change: Callable[[], None] = lambda: None
    watching: set[str] = field(default_factory=set)
    """The token hashes of the browsers that are connected."""
    timed_out: int | None = None
    """The seat for which the clock took the last action, if it did."""

    def __post_init__(self) -> None:
        self._restart_clock()
        self._acted = asyncio.Event()

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": uno.to_dict(self.rules),
            "turn_seconds": self.turn_seconds,
            "seats": [asdict(seat) for seat in self.seats],
            "state": self.state and uno.to_dict(self.state),
            "results": self.results.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Table":
        rules = uno.from_dict(data["rules"], uno.Rules)
        seats = [Seat(**seat) for seat in data["seats"]]
        state = data["state"] and uno.from_dict(data["state"], uno.State)
        results = Results.from_dict(data["results"]) if "results" in data else Results.of(state)
        return cls(rules, data["turn_seconds"], seats, state, results)

    def seat_of(self, token: str) -> int | None:
        wanted = hash_of(token)
        return next((n for n, seat in enumerate(self.seats) if seat.token_hash == wanted), None)

    @property
    def seated(self) -> list[int]:
        """All who have not left. The eliminated stay for the next game."""
        state = self.state
        return [
            number
            for number in range(len(self.seats))
            if not state or number in state.in_game or is_eliminated(state, number)
        ]

    def is_here(self, seat: int) -> bool:
        return self.seats[seat].token_hash in self.watching

    @property
    def host(self) -> int | None:
        """The first person who is here, so that a closed tab holds nobody up."""
        return next(filter(self.is_here, self.seated), None)

    def removable_by(self, seat: int | None) -> list[int]:
        """Before the deal the host may remove anyone else, and after it only bots and the absent."""
        if seat is None or seat != self.host or (self.state and self.state.is_over):
            return []
        if self.state:
            return [other for other in self.state.in_game if not self.is_here(other)]
        return [other for other in self.seated if other != seat]

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def sit(self, name: str, token: str) -> None:
        """Seat a person. A token gets one seat in a game, so a request can safely be repeated."""
        if self.seat_of(token) is None:
            self._add(Seat(name, hash_of(token)))

    def handle(self, seat: int | None, message: dict[str, Any]) -> None:
        if seat is None:
            raise RequestError("take a seat first")
        match message:
            case {"do": "act", "action": data, "decision_id": decision_id} if self.state:
                action = uno.from_dict(data, uno.Action)
                if action.player != seat:
                    raise RequestError("you can act only for your own seat")
                # A late call is worth having for as long as it is legal.
                if decision_id != self.state.decision_id and not isinstance(action, uno.CallUno):
                    raise RequestError("too late: the game has moved on")
                self._apply(action)
            case {"do": "leave"}:
                self._remove(seat)
            case {"do": "again"} if self.state and self.state.is_over:
                self.seats = [self.seats[number] for number in self.seated]
                self._publish(None)
            case {"do": "add_bot" | "remove" | "start"} if seat != self.host:
                raise RequestError("only the host can do that")
            case {"do": "add_bot"}:
                taken = {other.name for other in self.seats}
                names = (f"Bot {number}" for number in count(1))
                self._add(Seat(next(name for name in names if name not in taken), None))
            case {"do": "remove", "name": name}:  # Not by number, which changes as others go.
                found = [n for n in self.removable_by(seat) if self.seats[n].name == name]
                if not found:
                    raise RequestError("that player cannot be removed now")
                self._remove(found[0])
            case {"do": "start"} if not self.state:
                state = uno.new_game([seat.name for seat in self.seats], rules=self.rules)
                self.results = Results()
                self._publish(state)
            case _:
                raise RequestError("that request means nothing here")

    async def run(self, bot_pause: float) -> None:
        """Act for bots, and for people who run out of time, until cancelled."""
        rng = Random()
        self._restart_clock()
        while True:
            self._acted.clear()
            action, wait, timed_out = None, None, None
            if (state := self.state) and not state.is_over:
                bots = {
                    n: heuristic_bot for n, seat in enumerate(self.seats) if not seat.token_hash
                }
                action = ask_bots(state, bots, rng)
                wait = bot_pause * (PAUSES_TO_READ_THE_SCORES if state.result else 1)
                if action is None:
                    action, wait = uno.default_action(state), self.seconds_left
                    timed_out = state.turn
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._acted.wait()
            if action and self.state is state:
                self._publish(uno.apply(state, action), timed_out)

    def _add(self, seat: Seat) -> None:
        join = uno.Join(seat.name)  # Making it checks the name.
        if self.state:
            state = uno.apply(self.state, join)
            # With no accounts, any newcomer could be an eliminated player under another name.
            if any(is_eliminated(self.state, number) for number in self.seated):
                raise RequestError("someone has been eliminated: join the next game")
            self.seats.append(seat)
            self._publish(state)
            return
        if self.seats:
            # A trial deal asks the library whether so many, with these names, can play.
            names = [*(other.name for other in self.seats), seat.name]
            uno.new_game(names, rules=self.rules.replace(partners=False, open_hands="off"))
        self.seats.append(seat)
        self.on_change()

    def _remove(self, seat: int) -> None:
        if self.state:
            self._apply(uno.Leave(seat))
        else:
            del self.seats[seat]
            self.on_change()

    def _apply(self, action: uno.Action | uno.HostAction) -> None:
        self._publish(uno.apply(self.state, action))

    def _publish(self, state: uno.State | None, timed_out: int | None = None) -> None:
        if not (state and self.state and state.decision_id == self.state.decision_id):
            self._restart_clock()
        if state:
            self.results.note(state)
        self.state, self.timed_out = state, timed_out
        self._acted.set()
        self.on_change()

    def _restart_clock(self) -> None:
        self._deadline = time.monotonic() + self.turn_seconds
