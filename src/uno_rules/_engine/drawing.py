"""Drawing: from empty piles, up to the hand limit, and the ordinary draw with its options."""

from collections.abc import Callable

from uno_rules._engine import exits, flow, legality, piles
from uno_rules._state.position import Position
from uno_rules._values import events
from uno_rules._values.actions import Pass
from uno_rules._values.cards import Cards
from uno_rules._values.colors import Color
from uno_rules._values.limits import MAX_CARDS
from uno_rules._values.terms import DRAWN, DrawCause

_ORDINARY = DrawCause.TURN


def draw(
    game: Position,
    seat: int,
    count: int,
    cause: DrawCause,
    until: Callable[[Cards], bool] | None = None,
) -> int:
    """Give a seat up to `count` cards, or fewer once its hand satisfies `until`. Returns how many."""
    limit = game.book.rules.hand_limit
    if limit:
        count = min(count, limit - len(game.hands[seat]))
    if count <= len(game.draw_pile) and until is None:
        piles.take(game, seat, count, cause)
    else:
        count = _take_what_there_is(game, seat, count, cause, until)
    if limit and len(game.hands[seat]) == limit:
        exits.knock_out(game, seat)
    return count


def _take_what_there_is(
    game: Position, seat: int, count: int, cause: DrawCause, until: Callable[[Cards], bool] | None
) -> int:
    drawn = 0
    while drawn < count and (game.draw_pile or piles.reshuffle(game)):
        cards = game.draw_pile[: count - drawn]
        if until and (enough := _fewest(game.hands[seat], cards, until)):
            cards, count = cards[:enough], drawn + enough
        piles.take(game, seat, len(cards), cause)
        drawn += len(cards)
    if not drawn:
        piles.take(game, seat, 0, cause)
    return drawn


def draw_until_color(game: Position, seat: int, color: Color, cause: DrawCause) -> None:
    draw(game, seat, MAX_CARDS, cause, lambda hand: hand[-1].color is color)


def ordinary_draw(game: Position, seat: int) -> None:
    book, empty_draws = game.book, game.empty_draws
    flow.begin_move(game)
    drawn = (
        _draw_until_playable(game, seat)
        if book.draws_until_playable
        else draw(game, seat, 1, _ORDINARY)
    )
    hand = game.hands[seat]  # Empty after a knock-out.
    if drawn and hand and not book.must_keep_drawn and legality.is_playable(game, hand, hand[-1]):
        game.phase = DRAWN
        return
    if not drawn:
        game.empty_draws = empty_draws + 1
    flow.end_turn(game, seat)


def keep(game: Position, action: Pass) -> None:
    flow.begin_move(game)
    game.log += ((events.Passed, action.player),)
    flow.end_turn(game, action.player)


def _draw_until_playable(game: Position, seat: int) -> int:
    return draw(
        game, seat, MAX_CARDS, _ORDINARY, lambda hand: legality.obliges(game, hand, hand[-1])
    )


def _fewest(hand: Cards, cards: Cards, until: Callable[[Cards], bool]) -> int | None:
    """How many of the cards it takes to satisfy `until`, if they can."""
    return next((count for count in range(1, len(cards) + 1) if until(hand + cards[:count])), None)
