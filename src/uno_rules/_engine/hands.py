"""Effects on whole hands: swapping, rotating, shuffling and flipping."""

from uno_rules._engine import flow, piles
from uno_rules._state.position import Backs, Position
from uno_rules._state.sheet import Seats
from uno_rules._values import events
from uno_rules._values.effects import Effect, RotateHands, ShuffleHands
from uno_rules._values.terms import HandMove, Side


def move_hands(game: Position, effect: Effect, player: int, target: int | None) -> None:
    moves: tuple[tuple[int, int], ...] = ()
    if isinstance(effect, ShuffleHands):
        cause = HandMove.SHUFFLE
        _shuffle_together(game, seats_after(game, player))
    elif isinstance(effect, RotateHands):
        cause = HandMove.ROTATE
        moves = tuple((seat, flow.next_player(game, seat)) for seat in game.sheet.in_round)
    elif target is not None:
        cause = HandMove.SWAP
        moves = ((player, target), (target, player))
    else:
        return
    giver_to = {taker: giver for giver, taker in moves}
    for layer in game.layers():
        layer.hands = tuple(
            layer.hands[giver_to.get(seat, seat)] for seat in range(len(layer.hands))
        )
    sizes, backs = tuple(map(len, game.hands)), game.backs and game.backs.hands
    game.log += ((events.HandsMoved, player, cause, moves, sizes, game.hands, backs),)
    flow.expose(game, None)


def seats_after(game: Position, player: int) -> Seats:
    """The round's players in the order of play, ending with this one."""
    seats = [flow.next_player(game, player)]
    while seats[-1] != player:
        seats.append(flow.next_player(game, seats[-1]))
    return tuple(seats)


def flip(game: Position, backs: Backs) -> None:
    """Turn over both piles, each as a block, and every hand."""
    game.backs = Backs(game.hands, game.draw_pile[::-1], game.discard_pile[::-1])
    game.hands = backs.hands
    game.draw_pile = backs.draw_pile[::-1]
    game.discard_pile = backs.discard_pile[::-1]
    game.side = Side.DARK if game.side is Side.LIGHT else Side.LIGHT
    game.jump_open = False
    game.log += ((events.Flipped, game.side, game.discard_pile, game.hands, game.backs.hands),)
    flow.follow_top_color(game)


def _shuffle_together(game: Position, takers: Seats) -> None:
    order = piles.next_shuffle(game, sum(map(len, game.hands)))
    for layer in game.layers():
        pool = piles.arranged(sum(layer.hands, ()), order)
        layer.hands = piles.dealt(pool, takers, len(layer.hands))
