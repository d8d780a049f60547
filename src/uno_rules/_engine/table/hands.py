"""Effects on whole hands: swapping, rotating, shuffling and flipping."""

from itertools import cycle

from uno_rules._cards.colors import Side
from uno_rules._engine.table import flow, piles
from uno_rules._messages.events.cards import Flipped, HandsMoved
from uno_rules._messages.values import HandMove, Seats
from uno_rules._state.position import Layer, Position

_Moves = tuple[tuple[int, int], ...]
"""The giver and the taker of each hand."""


def swap(game: Position, player: int, other: int) -> None:
    _pass_on(game, player, HandMove.SWAP, ((player, other), (other, player)))


def rotate(game: Position, player: int) -> None:
    moves = ((seat, flow.next_player(game.public, seat)) for seat in game.public.board.in_round)
    _pass_on(game, player, HandMove.ROTATE, tuple(moves))


def shuffle_together(game: Position, player: int) -> None:
    takers = flow.seats_after(game.public, player)
    order = piles.next_shuffle(game, sum(map(len, game.hands)))
    for layer in game.layers():
        pool = piles.arranged(sum(layer.hands, ()), order)
        layer.hands = piles.dealt(pool, cycle(takers), len(layer.hands))
    _after_moving(game, player, HandMove.SHUFFLE, (), takers)


def _pass_on(game: Position, player: int, cause: HandMove, moves: _Moves) -> None:
    giver_to = {taker: giver for giver, taker in moves}
    for layer in game.layers():
        layer.hands = tuple(
            layer.hands[giver_to.get(seat, seat)] for seat in range(len(layer.hands))
        )
    _after_moving(game, player, cause, moves, tuple(giver_to))


def _after_moving(
    game: Position, player: int, cause: HandMove, moves: _Moves, takers: Seats
) -> None:
    """Note the event, and work out who can be caught now."""
    public, sizes = game.public, game.hand_sizes
    game.note(
        HandsMoved,
        player,
        cause,
        moves,
        sizes,
        game.hands,
        game.backs.hands if game.backs else None,
    )
    order = (player, *flow.seats_after(public, player)) if public.rules.uno_after_swap else ()
    must_call = (
        seat
        for seat in order
        if seat in takers and sizes[seat] == 1 and flow.uno_penalty_of(public, seat)
    )
    if (first := next(must_call, None)) is not None:
        flow.expose(game, first, by_swap=True)
    elif public.exposed in takers:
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
