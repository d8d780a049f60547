"""Playing a card, the order of its effects, and naming a colour afterwards."""

from uno_rules._engine import calls, drawing, exits, flow, hands, penalties, piles
from uno_rules._state.faces import Face
from uno_rules._state.position import Position
from uno_rules._values.actions import ChooseColor, Play
from uno_rules._values.colors import Color
from uno_rules._values.terms import DRAWN, AfterColor, DrawCause


def play(game: Position, action: Play) -> None:
    player, card, place = action.player, action.card, action.index
    face, color_before = game.book.faces[card], game.color
    if game.phase is DRAWN:
        place = len(game.hands[player]) - 1
    elif place is None:
        place = game.hands[player].index(card)
    flow.begin_move(game)
    game.jump_open = game.book.rules.jump_in

    piles.discard(game, player, place)
    if face.discards_color:
        _discard_color(game, player, card.color)
    if action.color:
        flow.name_color(game, player, action.color)
    elif card.color is not color_before:
        flow.follow_top_color(game)

    left = len(game.hands[player])
    if left == 1:
        calls.down_to_one(game, player, action.uno)
    if face.has_effects and color_before:
        _take_effect(game, face, action, color_before, not left)
    else:
        flow.end_turn(game, player)
    if not left:
        exits.go_out(game, player)


def choose_color(game: Position, action: ChooseColor) -> None:
    player, after_color = action.player, game.after_color
    flow.begin_move(game)
    flow.name_color(game, player, action.color)
    if after_color is AfterColor.ROULETTE:
        drawing.draw_until_color(game, player, action.color, DrawCause.ROULETTE)
    if after_color is AfterColor.TAKE_TURN:
        flow.start_turn(game, player)
    else:
        flow.end_turn(game, player)


def _discard_color(game: Position, player: int, color: Color | None) -> None:
    if places := [place for place, card in enumerate(game.hands[player]) if card.color is color]:
        piles.discard_under_top(game, player, places)


def _take_effect(
    game: Position, face: Face, action: Play, color_before: Color, is_last: bool
) -> None:
    """Effects always come in this order, however the card lists them."""
    player = action.player
    if game.penalty and face.deflects:
        penalties.deflect(game, face, player, game.penalty, color_before)
        return
    if face.reverses:
        flow.reverse(game)
    if face.hand_move and not is_last:
        hands.move_hands(game, face.hand_move, player, action.target)
    if face.flips and game.backs:
        hands.flip(game, game.backs)

    seat = _seat_reached(game, face, player)
    if face.penalizes:
        penalties.impose(game, face, player, seat, color_before)
    elif game.color:
        flow.start_turn(game, seat)
    elif is_last:  # If the round goes on, the next player only names a colour.
        flow.ask_for_color(game, seat, AfterColor.TAKE_TURN)
    elif face.roulette:
        flow.ask_for_color(game, seat, AfterColor.ROULETTE)
    else:
        flow.ask_for_color(game, player, AfterColor.END_TURN)


def _seat_reached(game: Position, face: Face, player: int) -> int:
    """Who comes next once the card's skips are done, and so owes its penalty if it has one."""
    players, skips = len(game.sheet.in_round), face.skips
    if face.goes_again:
        skips = players - 1
    elif face.reverses and players == 2 and not skips:
        if face.penalizes:
            return player
        skips = int(game.book.reverse_skips)
    seat = flow.next_player(game, player)
    for _ in range(skips):
        seat = flow.skip(game, seat)
    return seat
