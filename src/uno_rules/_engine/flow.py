"""Primitives for the flow of play. Each changes a fact of the draft and notes the event together."""

from uno_rules._state.position import Position
from uno_rules._values import events
from uno_rules._values.colors import Color
from uno_rules._values.terms import COLOR, PENALTY, TURN, AfterColor, Penalty


def begin_move(game: Position) -> None:
    """A move closes whatever the one before it left open."""
    game.decision_id = game.step
    game.empty_draws = 0
    game.jump_open = False
    if game.exposed is not None:  # Saves a call in nearly every move.
        expose(game, None)


def next_player(game: Position, seat: int) -> int:
    return game.sheet.after[game.direction][seat]


def start_turn(game: Position, seat: int) -> None:
    game.turn = seat
    game.phase = TURN


def end_turn(game: Position, seat: int) -> None:
    """Give an ordinary turn to the player after this seat."""
    game.turn = game.sheet.after[game.direction][seat]
    game.phase = TURN


def skip(game: Position, seat: int) -> int:
    """Make a seat miss its turn, and return the next one."""
    game.log += ((events.TurnSkipped, seat),)
    return next_player(game, seat)


def reverse(game: Position) -> None:
    game.direction = -game.direction
    game.log += ((events.DirectionChanged, game.direction),)


def follow_top_color(game: Position) -> None:
    color = game.discard_pile[-1].color
    if color is not game.color:
        game.color = color
        game.log += ((events.ColorChanged, color),)


def name_color(game: Position, seat: int, color: Color) -> None:
    game.color = color
    game.after_color = None
    game.log += ((events.ColorChosen, seat, color),)


def ask_for_color(game: Position, seat: int, after_color: AfterColor) -> None:
    game.turn = seat
    game.phase = COLOR
    game.after_color = after_color
    game.jump_open = False


def expose(game: Position, seat: int | None) -> None:
    if seat != game.exposed:
        game.exposed = seat
        game.log += ((events.ExposureChanged, seat),)


def owe(game: Position, seat: int, penalty: Penalty, accused_held: int = 0) -> None:
    game.turn = seat
    game.phase = PENALTY
    game.penalty = penalty
    game.accused_held = accused_held
    game.log += ((events.PenaltyChanged, seat, penalty),)


def drop_penalty(game: Position) -> None:
    if game.penalty:
        game.phase = TURN
        game.penalty = None
        game.accused_held = 0
        game.log += ((events.PenaltyChanged, game.turn, None),)
