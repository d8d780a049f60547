"""Effects on whole hands: swapping, rotating, shuffling and flipping."""

from itertools import cycle

from uno_rules._cards.colors import Side
from uno_rules._cards.effects import Effect, RotateHands, ShuffleHands
from uno_rules._engine.table import flow, piles
from uno_rules._messages.events.cards import Flipped, HandsMoved
from uno_rules._messages.values import HandMove, Seats
from uno_rules._state.position import Layer, Position


def move_hands(game: Position, effect: Effect, player: int, target: int | None) -> None:
    moves: tuple[tuple[int, int], ...] = ()
    if isinstance(effect, ShuffleHands):
        cause = HandMove.SHUFFLE
        _shuffle_together(game, flow.seats_after(game.public, player))
    elif isinstance(effect, RotateHands):
        cause = HandMove.ROTATE
        moves = tuple(
            (seat, flow.next_player(game.public, seat)) for seat in game.public.board.in_round
        )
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
    sizes, backs = tuple(map(len, game.hands)), game.backs.hands if game.backs else None
    game.note(HandsMoved, player, cause, moves, sizes, game.hands, backs)
    flow.expose(game, None)


def flip(game: Position, backs: Layer) -> None:
    """Turn over both piles, each as a block, and every hand."""
    game.backs = Layer(game.hands, game.draw_pile[::-1], game.discard_pile[::-1])
    game.hands = backs.hands
    game.draw_pile = backs.draw_pile[::-1]
    game.discard_pile = backs.discard_pile[::-1]
    game.public.side = Side.DARK if game.public.side is Side.LIGHT else Side.LIGHT
    game.public.top = game.discard_pile[-1]
    game.note(Flipped, game.public.side, game.discard_pile, game.hands, game.backs.hands)
    flow.follow_top_color(game)


def _shuffle_together(game: Position, takers: Seats) -> None:
    order = piles.next_shuffle(game, sum(map(len, game.hands)))
    for layer in game.layers():
        pool = piles.arranged(sum(layer.hands, ()), order)
        layer.hands = piles.dealt(pool, cycle(takers), len(layer.hands))
