"""A table: who sits at it, its game, its clock and its bots. It knows no rule and no transport."""

import hashlib
import time
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from random import Random
from typing import Any

from results import Results, is_eliminated

import uno_rules as uno
from uno_rules.bots import ask_bots, opponent

PAUSES_TO_READ_THE_SCORES = 6
MAX_LOGGED_MOVES = 1_000
MAX_REMOVED = 50


class RequestError(ValueError):
    """A request that will not be granted. The message is for the player, and the page translates it."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Seat:
    name: str
    token_hash: str | None
    """`None` for a bot. Only the browser keeps the token itself."""
    level: str = "normal"
    """How well a bot plays."""
    hand_size: int | None = None
    uno_penalty: int | None = None

    @property
    def handicap(self) -> uno.Handicap | None:
        handicap = uno.Handicap(hand_size=self.hand_size, uno_penalty=self.uno_penalty)
        return None if handicap == uno.Handicap() else handicap


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Table:
    """Its fields are replaced and never changed in place, so a shallow copy will do as a draft."""

    rules: uno.Rules
    turn_seconds: int
    seats: tuple[Seat, ...] = ()
    round: uno.Record | None = None
    """The game since the last deal, from which anyone's log can be told in any language."""
    time_outs: dict[int, int] = field(default_factory=dict)
    """For each of the round's steps that the clock took, the seat that was late."""
    results: Results = field(default_factory=Results)
    removed: tuple[str | None, ...] = ()
    """The token hashes of those whom the host has removed, so that they can be told."""
    watching: frozenset[str] = frozenset()
    """The token hashes of the browsers that are connected."""

    def __post_init__(self) -> None:
        self._restart_clock()

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": uno.to_dict(self.rules),
            "turn_seconds": self.turn_seconds,
            "seats": [asdict(seat) for seat in self.seats],
            "state": self.state and uno.to_dict(self.state),
            "round": self.round and uno.to_dict(self.round),
            "time_outs": list(self.time_outs.items()),
            "results": self.results.to_dict(),
            "removed": self.removed,
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Table":
        """Earlier releases saved only the first four keys, or those and the results."""
        rules = uno.from_dict(data["rules"], uno.Rules)
        state = data["state"] and uno.from_dict(data["state"], uno.State)
        record = data.get("round") and uno.from_dict(data["round"], uno.Record)
        return cls(
            rules,
            data["turn_seconds"],
            tuple(Seat(**seat) for seat in data["seats"]),
            record or (state and uno.Record(state)),
            dict(data.get("time_outs", ())),
            Results.from_dict(data["results"]) if "results" in data else Results.of(state),
            tuple(data.get("removed", ())),
        )

    @property
    def state(self) -> uno.State | None:
        return self.round and self.round.end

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
            self.removed = tuple(each for each in self.removed if each != hash_of(token))

    def handle(self, token: str, message: dict[str, Any]) -> None:
        seat, state = self.seat_of(token), self.state
        if seat is None:
            raise RequestError("take a seat first")
        match message:
            case {"do": "act", "action": data, "decision_id": decision_id} if state:
                action = uno.from_dict(data, uno.Action)
                if action.player != seat:
                    raise RequestError("you can act only for your own seat")
                # A late call is worth having for as long as it is legal.
                if decision_id != state.decision_id and not isinstance(action, uno.CallUno):
                    raise RequestError("too late: the game has moved on")
                self.apply(action)
            case {"do": "leave"}:
                self._remove(seat)
            case {"do": "again"} if not state or state.is_over:  # Another may have been quicker.
                self.seats, self.round = tuple(self.seats[n] for n in self.seated), None
            case {"do": "add_bot" | "handicap" | "remove" | "start"} if seat != self.host:
                raise RequestError("only the host can do that")
            case {"do": "add_bot"}:
                taken = {other.name for other in self.seats}
                names = (f"Bot {number}" for number in count(1))
                opponent(level := message.get("level", Seat.level))  # Making it checks the level.
                self._add(Seat(next(name for name in names if name not in taken), None, level))
            # Players go by name, since their numbers change as others leave the lobby.
            case {"do": "handicap", "name": name} if not state:
                if name not in [each.name for each in self.seats]:
                    raise RequestError("that player has left")
                own = {key: message.get(key) for key in ("hand_size", "uno_penalty")}
                self._reseat(*(replace(s, **own) if s.name == name else s for s in self.seats))
            case {"do": "remove", "name": name}:
                found = [n for n in self.removable_by(seat) if self.seats[n].name == name]
                if not found:
                    raise RequestError("that player cannot be removed now")
                self.removed = (*self.removed, self.seats[found[0]].token_hash)[-MAX_REMOVED:]
                self._remove(found[0])
            case {"do": "start"} if not state:
                state = _deal(self.seats, self.rules)
                self.round, self.time_outs = uno.Record(state), {}
                self.results = Results().after(state)
                self._restart_clock()
            case _:
                raise RequestError("that request means nothing here")

    def next_move(self, bot_pause: float) -> tuple[float, uno.Action, int | None]:
        """Unless someone acts first: in how many seconds, what, and who has then run out of time."""
        bots = {n: opponent(s.level) for n, s in enumerate(self.seats) if not s.token_hash}
        if action := ask_bots(self.state, bots, Random()):
            return bot_pause * (PAUSES_TO_READ_THE_SCORES if self.state.result else 1), action, None
        return self.seconds_left, uno.default_action(self.state), self.state.turn

    def apply(self, action: uno.Action | uno.HostAction, late: int | None = None) -> None:
        before, self.round = self.state, self.round.after(action)
        state = self.state
        if isinstance(action, uno.Deal) or len(self.round.actions) > MAX_LOGGED_MOVES:
            self.round, self.time_outs = uno.Record(state), {}
        if late is not None:
            self.time_outs = self.time_outs | {state.step: late}
        # One time-out covers all of a turn: the draw, say, and then the card that was drawn.
        is_still_late = state.turn == late and not (before.result or state.result)
        if state.decision_id != before.decision_id and not is_still_late:
            self._restart_clock()
        self.results = self.results.after(state)

    def _add(self, seat: Seat) -> None:
        join = uno.Join(seat.name)  # Making it checks the name.
        if not self.state:
            self._reseat(*self.seats, seat)
        elif any(is_eliminated(self.state, number) for number in self.seated):
            # With no accounts, any newcomer could be an eliminated player under another name.
            raise RequestError("someone has been eliminated: join the next game")
        else:
            self.apply(join)
            self.seats += (seat,)

    def _reseat(self, *seats: Seat) -> None:
        """A trial deal asks the library whether so many, with these names and handicaps, can play."""
        company = () if len(seats) > 1 else (Seat("B" if seats[0].name == "A" else "A", None),)
        _deal(seats + company, self.rules.replace(partners=False, open_hands="off"))
        self.seats = seats

    def _remove(self, seat: int) -> None:
        if self.state:
            self.apply(uno.Leave(seat))
        else:
            self.seats = self.seats[:seat] + self.seats[seat + 1 :]

    def _restart_clock(self) -> None:
        self._deadline = time.monotonic() + self.turn_seconds


def _deal(seats: tuple[Seat, ...], rules: uno.Rules) -> uno.State:
    handicaps = {number: seat.handicap for number, seat in enumerate(seats) if seat.handicap}
    return uno.new_game([seat.name for seat in seats], rules=rules, handicaps=handicaps)
