"""Giving a player cards, with reshuffles, mods and the hand limit."""

from collections.abc import Callable

from uno_rules._base.limits import MAX_CARDS
from uno_rules._cards.cards import Cards
from uno_rules._cards.colors import Color
from uno_rules._engine.table import exits, hooks, piles
from uno_rules._messages.events.cards import CardsDrawn
from uno_rules._messages.values import DrawCause, Place
from uno_rules._state.position import Position


def draw(
    game: Position,
    seat: int,
    count: int,
    cause: DrawCause,
    until: Callable[[Cards], bool] | None = None,
) -> int | None:
    """Give a seat up to `count` cards, or fewer once its hand satisfies `until`.

    Returns how many cards it got, or `None` if mods made it a draw of no cards.
    """
    public, start, by = game.public, len(game.log), None
    if public.mods and until is None and cause is not DrawCause.JOIN:
        count, by = hooks.cards_to_draw(game, public.mods, seat, count, cause)
    is_spared, limit = not count, public.rules.hand_limit
    if limit:
        count = min(count, limit - len(game.hands[seat]))
    if count <= len(game.draw_pile) and until is None:
        piles.take(game, seat, count, cause, is_spared)
    else:
        count = _take_what_there_is(game, seat, count, cause, until)
    if by is not None:
        game.amend(start, CardsDrawn, by=by)
    if limit and len(game.hands[seat]) == limit:
        exits.knock_out(game, seat)
    return None if is_spared else count


def move(game: Position, source: Place, index: int, to: Place) -> None:
    piles.move(game, source, index, to)
    if isinstance(to, int) and len(game.hands[to]) == game.public.rules.hand_limit:
        exits.knock_out(game, to)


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


def _fewest(hand: Cards, cards: Cards, until: Callable[[Cards], bool]) -> int | None:
    """How many of the cards it takes to satisfy `until`, if they can."""
    return next((count for count in range(1, len(cards) + 1) if until(hand + cards[:count])), None)
