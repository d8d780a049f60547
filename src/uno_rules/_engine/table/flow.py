"""The flow of play: who comes next, the direction, the colour, and who can be caught."""

import attrs

from uno_rules._cards.colors import Color
from uno_rules._messages.events.flow import (
    ColorChanged,
    ColorChosen,
    DirectionChanged,
    ExposureChanged,
    TurnSkipped,
)
from uno_rules._messages.values import Seats
from uno_rules._rules.handicaps import uno_penalty
from uno_rules._state.position import Position, PublicFacts


def next_player(public: PublicFacts, seat: int) -> int:
    return public.board.after[public.direction][seat]


def seats_after(public: PublicFacts, player: int) -> Seats:
    """The round's players in the order of play, ending with this one."""
    seats = [next_player(public, player)]
    while seats[-1] != player:
        seats.append(next_player(public, seats[-1]))
    return tuple(seats)


def skip(game: Position, seat: int, count: int = 1) -> int:
    """Make that many seats from this one miss their turns, and return the seat that is reached."""
    while count:
        game.note(TurnSkipped, seat)
        seat, count = next_player(game.public, seat), count - 1
    return seat


def reverse(game: Position) -> None:
    game.public.direction *= -1
    game.note(DirectionChanged, game.public.direction)


def follow_top_color(game: Position) -> None:
    public = game.public
    if public.top.color is not public.color:
        public.color = public.top.color
        game.note(ColorChanged, public.color, False)


def name_color(game: Position, seat: int, color: Color) -> None:
    game.public.color = color
    game.note(ColorChosen, seat, color)


def uno_penalty_of(public: PublicFacts, seat: int) -> int:
    """A player whose penalty is 0 is never exposed."""
    return uno_penalty(public.rules, public.board.handicaps[seat])


def expose(game: Position, seat: int | None, *, by_swap: bool = False) -> None:
    public = game.public
    if by_swap != public.board.exposed_by_swap:
        public.board = attrs.evolve(public.board, exposed_by_swap=by_swap)
    if seat != public.exposed:
        public.exposed = seat
        game.note(ExposureChanged, seat)
