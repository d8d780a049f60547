"""Penalties: imposing, stacking, deflecting, taking and challenging them."""

from functools import lru_cache

from uno_rules._engine import drawing, flow, legality
from uno_rules._state.faces import Face
from uno_rules._state.position import Position
from uno_rules._values import events
from uno_rules._values.colors import Color
from uno_rules._values.terms import DrawCause, Penalty

_FAILED_CHALLENGE_EXTRA = 2
_penalty = lru_cache(maxsize=4096)(Penalty)  # Immutable and often alike, so games share them.


def impose(game: Position, face: Face, player: int, victim: int, color_before: Color) -> None:
    """Play a draw card. A waiting penalty is stacked under it or, by a jump alone, replaced."""
    book = game.book
    stacked = game.penalty.count if game.penalty and book.stacks else 0
    held = len(game.hands[player])
    if victim == player and not held:
        victim = flow.next_player(game, player)
    can_challenge = face.can_bluff and book.challenges and victim != player
    until_color = game.color if face.draws_until_color else None
    if until_color:
        game.jump_open = False
    penalty = _penalty(
        stacked + face.draws, until_color, can_challenge, player, color_before, face.card
    )
    _pass_to(game, victim, penalty)


def deflect(game: Position, face: Face, player: int, waiting: Penalty, color_before: Color) -> None:
    if face.reverses:
        flow.reverse(game)
    penalty = _penalty(waiting.count, None, False, player, color_before, waiting.card)
    _pass_to(game, flow.next_player(game, player), penalty)


def take(game: Position, seat: int, penalty: Penalty) -> None:
    flow.begin_move(game)
    flow.drop_penalty(game)
    serve(game, seat, penalty.count, penalty.until_color, DrawCause.PENALTY)
    flow.end_turn(game, seat)


def challenge(game: Position, seat: int, penalty: Penalty) -> None:
    shown = game.hands[penalty.source][: game.accused_held]
    guilty = legality.holds_color(shown, penalty.color_before)
    flow.begin_move(game)
    game.log += ((events.Challenged, seat, penalty.source, guilty, shown),)
    flow.drop_penalty(game)
    if guilty:
        serve(game, penalty.source, penalty.count, penalty.until_color, DrawCause.BLUFF)
    else:
        count = penalty.count + _FAILED_CHALLENGE_EXTRA
        serve(game, seat, count, penalty.until_color, DrawCause.FAILED_CHALLENGE)
        flow.end_turn(game, seat)


def serve(
    game: Position, seat: int, count: int, until_color: Color | None, cause: DrawCause
) -> None:
    if until_color:
        drawing.draw_until_color(game, seat, until_color, cause)
    if count and seat in game.sheet.in_round:
        drawing.draw(game, seat, count, cause)


def serve_at_once(game: Position, victim: int, count: int, until_color: Color | None) -> None:
    flow.drop_penalty(game)
    serve(game, victim, count, until_color, DrawCause.PENALTY)
    if victim in game.sheet.in_round:
        flow.skip(game, victim)
    flow.end_turn(game, victim)


def _pass_to(game: Position, victim: int, penalty: Penalty) -> None:
    """Whether a penalty waits never depends on the victim's hand, so waiting gives nothing away."""
    held = len(game.hands[penalty.source])
    answerable = penalty.can_challenge or (game.book.penalties_wait and not penalty.until_color)
    if held and answerable:
        flow.owe(game, victim, penalty, held if penalty.can_challenge else 0)
    else:
        serve_at_once(game, victim, penalty.count, penalty.until_color)
