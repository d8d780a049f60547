"""A table: its seats, its lobby, and the `Room` that runs its game. It does no I/O."""

import hashlib
import time
from dataclasses import asdict, dataclass, field, replace
from functools import reduce
from itertools import count
from typing import Any

from results import Results, is_eliminated

import uno_rules as uno
from uno_rules.bots import opponent
from uno_rules.rooms import Room

PAUSES_TO_READ_THE_SCORES = 6
SECONDS_TO_CALL_AFTER_A_SWAP = 3
MAX_LOGGED_STEPS = 1_000
MAX_REMOVED = 50


class RequestError(uno.UnoError):
    """A request that the example itself refuses. The page translates the message."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options  # The fields of the form that are at fault, as in a `RulesError`.


@dataclass(frozen=True)
class Seat:
    name: str
    token_hash: str | None  # None for a bot. Only the browser keeps the token itself.
    level: str = "normal"
    hand_size: int | None = None
    uno_penalty: int | None = None

    @property
    def bot(self) -> str | None:
        return None if self.token_hash else self.level

    @property
    def handicap(self) -> uno.Handicap | None:
        handicap = uno.Handicap(hand_size=self.hand_size, uno_penalty=self.uno_penalty)
        return None if handicap == uno.Handicap() else handicap


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Table:
    """Every field holds a value that is never changed in place, so a shallow copy is a safe draft."""

    rules: uno.Rules
    turn_seconds: int
    bot_pause: float = 0
    seats: tuple[Seat, ...] = ()
    room: Room | None = None  # The game since the last deal, or None in the lobby.
    time_outs: dict[int, int] = field(default_factory=dict)  # From a step to the late seat.
    results: Results = field(default_factory=Results)
    removed: tuple[str | None, ...] = ()  # The token hashes of people whom the host removed.
    watching: frozenset[str] = frozenset()  # The token hashes of the connected browsers.

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": uno.to_dict(self.rules),
            "turn_seconds": self.turn_seconds,
            "seats": [asdict(seat) for seat in self.seats],
            "state": self.room and uno.to_dict(self.room.state),
            "round": self.room and uno.to_dict(self.room.record),
            "time_outs": list(self.time_outs.items()),
            "results": self.results.to_dict(),
            "removed": self.removed,
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any], bot_pause: float) -> "Table":
        """Releases 1.0 and 1.1 saved only some of the keys."""
        table = cls(_saved_rules(data["rules"]), data["turn_seconds"], bot_pause)
        table.seats = tuple(Seat(**seat) for seat in data["seats"])
        if game := data.get("round") or data["state"]:
            table.open_room(uno.from_dict(game, uno.Record if data.get("round") else uno.State))
        table.time_outs = dict(data.get("time_outs", ()))
        table.results = Results.from_dict(data.get("results"), table.state)
        table.removed = tuple(data.get("removed", ()))
        return table

    @property
    def state(self) -> uno.State | None:
        return self.room and self.room.state

    def seat_of(self, token: str) -> int | None:
        wanted = hash_of(token)
        return next((n for n, seat in enumerate(self.seats) if seat.token_hash == wanted), None)

    @property
    def seated(self) -> list[int]:
        """The seats of all who have not left. Eliminated players stay for the next game."""
        state, numbers = self.state, range(len(self.seats))
        return [n for n in numbers if not state or n in state.in_game or is_eliminated(state, n)]

    def is_here(self, seat: int) -> bool:
        return self.seats[seat].token_hash in self.watching

    @property
    def host(self) -> int | None:
        """The first person who is connected, so that a closed tab cannot block the table."""
        return next(filter(self.is_here, self.seated), None)

    def removable_by(self, seat: int | None) -> list[int]:
        """The host may remove anyone else in the lobby. In a game, only bots and absent people."""
        if seat is None or seat != self.host or (self.state and self.state.is_over):
            return []
        if self.state:
            return [other for other in self.state.in_game if not self.is_here(other)]
        return [other for other in self.seated if other != seat]

    def sit(self, token: str, message: dict[str, Any]) -> None:
        """Seat a person. A token gets one seat in a game, so a request can safely be repeated."""
        if self.seat_of(token) is None:
            self._add(Seat(message.get("name"), hash_of(token)))
            self.removed = tuple(each for each in self.removed if each != hash_of(token))

    def handle(self, token: str, message: dict[str, Any]) -> None:
        seat, state = self.seat_of(token), self.state
        if seat not in self.seated:
            raise RequestError("take a seat first" if seat is None else "you have left this game")
        match message:
            case {"do": "act", "action": data, "decision_id": seen} if state:
                action = uno.from_dict(data, uno.Action)
                self._advance(self.room.act(seat, action, decision_id=seen, now=time.monotonic()))
            case {"do": "leave"}:
                self._remove(seat)
            case {"do": "again"} if not state or state.is_over:  # Someone may have been quicker.
                self.seats, self.room = tuple(self.seats[n] for n in self.seated), None
            case {"do": "add_bot" | "handicap" | "remove" | "start"} if seat != self.host:
                raise RequestError("only the host can do that")
            case {"do": "add_bot"}:
                opponent(level := message.get("level", Seat.level))  # This checks the level.
                taken = {other.name for other in self.seats}
                names = (f"Bot {number}" for number in count(1))
                self._add(Seat(next(name for name in names if name not in taken), None, level))
            # Requests give a player's name, because seat numbers change when others leave the lobby.
            case {"do": "handicap", "name": name} if not state:
                for key in ("hand_size", "uno_penalty"):
                    self._set_handicap(name, key, message.get(key))
            case {"do": "remove", "name": name}:
                found = [n for n in self.removable_by(seat) if self.seats[n].name == name]
                if not found:
                    raise RequestError("that player cannot be removed now")
                self.removed = (*self.removed, self.seats[found[0]].token_hash)[-MAX_REMOVED:]
                self._remove(found[0])
            case {"do": "start"} if not state:
                self.open_room(_deal(self.seats, self.rules))
                self.results = Results().after(self.room.view(None))
            case _:
                raise RequestError("that is not possible now")

    def tick(self) -> None:
        views = self._advance(self.room.tick(time.monotonic()))
        if views and isinstance(first := next(iter(views[0].events), None), uno.TimedOut):
            self.time_outs = self.time_outs | {view.step: first.player for view in views}

    def open_room(self, game: uno.State | uno.Record) -> None:
        self.time_outs = {}
        self.room = Room(
            game,
            bots={n: seat.bot for n, seat in enumerate(self.seats) if seat.bot},
            turn_seconds=self.turn_seconds,
            bot_pause=self.bot_pause,
            result_pause=self.bot_pause * PAUSES_TO_READ_THE_SCORES,
            call_pause=self.bot_pause + SECONDS_TO_CALL_AFTER_A_SWAP,
            now=time.monotonic(),
        )

    def _advance(self, room: Room) -> tuple[uno.View, ...]:
        """Each deal gets a new room, because the room's whole record is saved after every step."""
        is_new_round = room.state.round_number != self.state.round_number
        self.room, views = room, room.views(None)
        self.results = reduce(Results.after, views, self.results)
        if is_new_round or len(room.record.actions) > MAX_LOGGED_STEPS:
            self.open_room(room.state)
        return views

    def _add(self, seat: Seat) -> None:
        join = uno.Join(seat.name)  # This checks the name.
        if not self.state:
            self._reseat(*self.seats, seat)
        elif any(is_eliminated(self.state, number) for number in self.seated):
            # Without accounts, a newcomer could be an eliminated player under another name.
            raise RequestError("someone has been eliminated: join the next game")
        else:
            self._advance(self.room.host(join, now=time.monotonic()))
            self.room = self.room.with_bot(len(self.seats), seat.bot, now=time.monotonic())
            self.seats += (seat,)

    def _set_handicap(self, name: str, key: str, value: object) -> None:
        if name not in [seat.name for seat in self.seats]:
            raise RequestError("that player has left")
        try:
            self._reseat(*(replace(s, **{key: value}) if s.name == name else s for s in self.seats))
        except uno.SetupError as error:
            error.options = (key,)
            raise

    def _reseat(self, *seats: Seat) -> None:
        """A trial deal lets the library check the number of players, their names and handicaps."""
        company = () if len(seats) > 1 else (Seat("B" if seats[0].name == "A" else "A", None),)
        _deal(seats + company, self.rules.replace(partners=False, open_hands="off"))
        self.seats = seats

    def _remove(self, seat: int) -> None:
        if self.state:
            self._advance(self.room.host(uno.Leave(seat), now=time.monotonic()))
        else:
            self.seats = self.seats[:seat] + self.seats[seat + 1 :]


def _saved_rules(data: dict[str, Any]) -> uno.Rules:
    """Release 1.2 accepted a few settings that did nothing, or let nobody go out. Those are removed."""
    try:
        return uno.from_dict(data, uno.Rules)
    except uno.RulesError as error:
        mod = {("stacking",): "stack_limit", ("deck",): "no_wild_on_wild"}.get(error.options)
        kept = [each for each in data.get("mods", []) if each["type"] != mod]
        if (repaired := data | ({"mods": kept} if mod else {"finish_on": "any"})) == data:
            raise
        return _saved_rules(repaired)


def _deal(seats: tuple[Seat, ...], rules: uno.Rules) -> uno.State:
    handicaps = {number: seat.handicap for number, seat in enumerate(seats)}
    return uno.new_game([seat.name for seat in seats], rules=rules, handicaps=handicaps)
