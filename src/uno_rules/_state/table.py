"""What a `State` and a `View` have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, Generic, NoReturn, TypeVar

from uno_rules._state.position import Facts
from uno_rules._values import checks
from uno_rules._values.actions import Action
from uno_rules._values.cards import Card
from uno_rules._values.colors import Color
from uno_rules._values.errors import UnoError
from uno_rules._values.events import Event, TurnChanged, owed
from uno_rules._values.rules import Rules
from uno_rules._values.terms import GAME_OVER, AfterColor, Penalty, Phase, RoundResult, Side
from uno_rules._values.wording import counted, listed, printable

_F = TypeVar("_F", bound=Facts)
_T = TypeVar("_T", bound="Table[Any]")


class Table(ABC, Generic[_F]):
    """A read-only front for facts. Sequences per seat cover every seat ever used."""

    __slots__ = ("_facts", "_listed")
    _facts: _F
    _listed: tuple[Action, ...]
    """The legal actions last listed from these facts, which need no second check."""

    @property
    def rules(self) -> Rules:
        """The rules of this game."""
        return self._facts.book.rules

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return self._facts.sheet.names

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total."""
        return self._facts.sheet.scores

    @property
    def in_game(self) -> tuple[int, ...]:
        """The seats that have not left or been eliminated, ascending."""
        return self._facts.sheet.in_game

    @property
    def in_round(self) -> tuple[int, ...]:
        """Those of `in_game` who have not gone out under `play_on` or been knocked out."""
        return self._facts.sheet.in_round

    @property
    def went_out(self) -> tuple[int, ...]:
        """Those of `in_game` who have played their last card this round, in the order that they did."""
        return self._facts.sheet.went_out

    @property
    def knocked_out(self) -> tuple[int, ...]:
        """Those of `in_game` whom the hand limit has put out of this round, ascending."""
        return tuple(sorted(seat for seat, _ in self._facts.sheet.knockouts))

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats in the game, grouped by who wins together. Without `partners` each is alone."""
        return tuple(dict.fromkeys(map(self._facts.team_of, self.in_game)))

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self._facts.phase

    @property
    def turn(self) -> int:
        """The seat that is awaited: the next dealer between rounds, the first winner at the end."""
        return self._facts.turn

    @property
    def dealer(self) -> int:
        """The dealer of the round in play or just ended."""
        return self._facts.sheet.dealer

    @property
    def direction(self) -> int:
        """1 when play goes left, to higher seats, or else -1."""
        return self._facts.direction

    @property
    def round_number(self) -> int:
        """The round in play or just ended, counting from 1."""
        return self._facts.sheet.round_number

    @property
    def top(self) -> Card:
        """The top discard."""
        return self._facts.discard_pile[-1]

    @property
    def color(self) -> Color | None:
        """The colour in force. `None` while it is being named, or if a last card left none."""
        return self._facts.color

    @property
    def colors(self) -> tuple[Color, ...]:
        """The colours that can be named, in deck order."""
        return self._facts.book.colors[self._facts.side]

    @property
    def after_color(self) -> AfterColor | None:
        """In `Phase.COLOR`, what follows once the colour is named. Otherwise `None`."""
        return self._facts.after_color

    @property
    def discard_pile(self) -> tuple[Card, ...]:
        """The discards, bottom first."""
        return self._facts.discard_pile

    @property
    @abstractmethod
    def draw_size(self) -> int:
        """How many cards the draw pile has."""

    @property
    @abstractmethod
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""

    @property
    def penalty(self) -> Penalty | None:
        """In `Phase.PENALTY`, what `turn` owes. Otherwise `None`."""
        return self._facts.penalty

    @property
    def exposed(self) -> int | None:
        """The seat that can be caught not calling UNO, or `None`."""
        return self._facts.exposed

    @property
    def result(self) -> RoundResult | None:
        """How the round ended, or `None` while it is in play."""
        return self._facts.sheet.result

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._facts.phase is GAME_OVER

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the game, or `()` until it is over."""
        return self.ranking[0] if self.ranking else ()

    @property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """The places, best first, each with the seats that share it. `()` until the game is over."""
        return self._facts.sheet.ranking

    @property
    def step(self) -> int:
        """How many actions have been applied."""
        return self._facts.step

    @property
    def decision_id(self) -> int:
        """The key for turn timers and stale messages.

        It changes with every move and deal, and with a call, catch, join or leave exactly when that
        changed `turn` or `phase`.
        """
        return self._facts.decision_id

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last action or the deal did, in order. They are saved, but never compared."""
        facts = self._facts
        events = [kind(*arguments) for kind, *arguments in facts.log]
        if events and facts.decision_id == facts.step:
            events.append(
                TurnChanged(facts.turn, facts.phase, facts.decision_id, facts.after_color)
            )
        return tuple(events)

    @property
    def side(self) -> Side | None:
        """The side in play, or `None` with a one-sided deck."""
        return self._facts.side

    def seat_of(self, name: str) -> int | None:
        """The seat of the player in the game with this name, or `None`.

        Case and surrounding spaces are ignored, unless that would leave several to choose from.

        Examples:
            >>> uno.new_game(["Ada", "Bo"]).seat_of("bo")
            1
        """
        wanted = checks.instance(name, str, "a name").strip().casefold()
        alike = [seat for seat in self.in_game if self.names[seat].strip().casefold() == wanted]
        if len(alike) > 1:
            alike = [seat for seat in alike if self.names[seat] == name]
        return alike[0] if alike else None

    def __init__(self, *args: NoReturn, **kwargs: NoReturn) -> None:
        raise UnoError(
            f"a {type(self).__name__} has no constructor: use new_game, from_position, view_for or loads"
        )

    def __eq__(self, other: object) -> bool:
        return self._facts == other._facts if isinstance(other, Table) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts)

    def __reduce__(self) -> tuple[object, ...]:
        return wrap, (type(self), self._facts)

    def __repr__(self) -> str:
        return (
            f"<{self._title()}: round {self.round_number}, step {self.step}, phase {self.phase}, "
            f"turn {self.turn}, top {self.top}, hand sizes {self.hand_sizes}>"
        )

    def __str__(self) -> str:
        names = [printable(name) for name in self.names]
        named = f" ({self.color})" if self.color and not self.top.color else ""
        lines = [
            f"Round {self.round_number}: {self.top}{named} on top, {self.draw_size} to draw, "
            f"play goes {'left' if self.direction == 1 else 'right'}"
        ]
        for seat in self.in_game:
            lines.append(
                f"{'>' if seat == self.turn else ' '} {seat} {names[seat]}: "
                f"{counted(self.hand_sizes[seat], 'card')}, {counted(self.scores[seat], 'point')}"
                + "".join(f", {remark}" for remark in self._remarks(seat))
            )
        if self.is_over:
            lines.append(f"Game over, won by {listed(names[seat] for seat in self.winners)}")
        return "\n".join(lines)

    def _title(self) -> str:
        return type(self).__name__

    def _remarks(self, seat: int) -> list[str]:
        remarks = []
        if seat not in self.in_round:
            remarks.append("out of the round")
        if seat == self.exposed:
            remarks.append("has not called UNO")
        if seat == self.turn and self.penalty:
            remarks.append(f"owes {owed(self.penalty)}")
        if seat == self.turn and self.phase in _AWAITED:
            remarks.append(_AWAITED[self.phase])
        return remarks


_AWAITED = {Phase.DRAWN: "has drawn", Phase.COLOR: "to name a colour", Phase.ROUND_OVER: "to deal"}
_new = object.__new__


def wrap(kind: type[_T], facts: Facts) -> _T:
    """Publish facts as a `State` or a `View`. From here on they must not change."""
    table = _new(kind)
    table._facts = facts
    table._listed = ()
    return table
