"""A table: who sits at it, its game, its clock and its bots. It knows no rule and no transport."""

import asyncio
import hashlib
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from random import Random
from typing import Any

import uno_rules as uno
from uno_rules.bots import ask_bots, heuristic_bot

PAUSES_TO_READ_THE_SCORES = 6


class RequestError(ValueError):
    """A request that this table will not grant. The message is for the player."""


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
    on_change: Callable[[], None] = lambda: None

    def __post_init__(self) -> None:
        self.restart_clock()
        self._acted = asyncio.Event()

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": uno.to_dict(self.rules),
            "turn_seconds": self.turn_seconds,
            "seats": [asdict(seat) for seat in self.seats],
            "state": self.state and uno.to_dict(self.state),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Table":
        seats = [Seat(**seat) for seat in data["seats"]]
        state = data["state"] and uno.from_dict(data["state"], uno.State)
        return cls(uno.from_dict(data["rules"], uno.Rules), data["turn_seconds"], seats, state)

    def seat_of(self, token: str | None) -> int | None:
        wanted = hash_of(token) if token else "a spectator"
        return next((n for n, seat in enumerate(self.seats) if seat.token_hash == wanted), None)

    @property
    def host(self) -> int | None:
        """The first person who is still playing."""
        playing = self.state.in_game if self.state else range(len(self.seats))
        return next((number for number in playing if self.seats[number].token_hash), None)

    def sit(self, name: str) -> str:
        """Seat a person, and return the secret token that holds the seat."""
        token = secrets.token_urlsafe(24)
        self._add(Seat(name, hash_of(token)))
        return token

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
            case {"do": "leave"} if self.state:
                self._apply(uno.Leave(seat))
            case {"do": "leave"}:
                del self.seats[seat]
                self.on_change()
            case {"do": "add_bot" | "start"} if seat != self.host:
                raise RequestError("only the host can do that")
            case {"do": "add_bot"}:
                taken = {other.name for other in self.seats}
                names = (f"Bot {number}" for number in count(1))
                self._add(Seat(next(name for name in names if name not in taken), None))
            case {"do": "start"} if not self.state:
                self._publish(uno.new_game([seat.name for seat in self.seats], rules=self.rules))
            case _:
                raise RequestError("that request means nothing here")

    def message_for(self, seat: int | None) -> dict[str, Any]:
        """All that one browser is told. Whatever concerns the game comes from that seat's view."""
        message: dict[str, Any] = {
            "seat": seat,
            "host": self.host,
            "names": [seat.name for seat in self.seats],
            "rules": self.rules.describe().splitlines(),
        }
        if self.state:
            view = uno.view_for(self.state, seat)
            refusals = map(view.why_unplayable, view.hand)
            message |= {
                "view": uno.to_dict(view),
                "unplayable": [refusal and refusal.message for refusal in refusals],
                "news": [event.describe(view.names) for event in view.events if not event.routine],
                "seconds_left": max(0, self._deadline - time.monotonic()),
            }
        return message

    def restart_clock(self) -> None:
        self._deadline = time.monotonic() + self.turn_seconds

    async def run(self, bot_pause: float) -> None:
        """Act for bots, and for people who run out of time, until cancelled."""
        rng = Random()
        self.restart_clock()
        while True:
            self._acted.clear()
            action, wait = None, None
            if (state := self.state) and not state.is_over:
                bots = {
                    n: heuristic_bot for n, seat in enumerate(self.seats) if not seat.token_hash
                }
                action = ask_bots(state, bots, rng)
                wait = bot_pause * (PAUSES_TO_READ_THE_SCORES if state.result else 1)
                if action is None:
                    action, wait = uno.default_action(state), self._deadline - time.monotonic()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._acted.wait()
            if action and self.state is state:
                self._apply(action)

    def _add(self, seat: Seat) -> None:
        join = uno.Join(seat.name)  # Making it checks the name.
        if self.state:
            state = uno.apply(self.state, join)
            self.seats.append(seat)
            self._publish(state)
            return
        if self.seats:
            # A trial deal asks the library whether so many, with these names, can play.
            names = [*(other.name for other in self.seats), seat.name]
            uno.new_game(names, rules=self.rules.replace(partners=False))
        self.seats.append(seat)
        self.on_change()

    def _apply(self, action: uno.Action | uno.HostAction) -> None:
        self._publish(uno.apply(self.state, action))

    def _publish(self, state: uno.State) -> None:
        if self.state is None or state.decision_id != self.state.decision_id:
            self.restart_clock()
        self.state = state
        self._acted.set()
        self.on_change()
