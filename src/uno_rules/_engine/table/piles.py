"""Moving cards between the hands and the piles."""

from collections.abc import Iterable

import attrs

from uno_rules._cards.cards import Card, Cards
from uno_rules._engine.table import flow
from uno_rules._engine.table.shuffle import permutation
from uno_rules._messages.events.cards import (
    CardMoved,
    CardPlayed,
    CardsDiscarded,
    CardsDrawn,
    DrawBackChanged,
    HandDiscarded,
    Reshuffled,
)
from uno_rules._messages.values import DrawCause, Place
from uno_rules._state.position import Layer, Position
from uno_rules._state.state import draw_back


def next_shuffle(game: Position, size: int) -> list[int]:
    order = permutation(game.key, game.public.board.round_number, game.shuffles, size)
    game.shuffles += 1
    return order


def arranged(cards: Cards, places: list[int]) -> Cards:
    return tuple([cards[place] for place in places])


def dealt(cards: Cards, takers: Iterable[int], seat_count: int) -> tuple[Cards, ...]:
    """Every seat's hand when each card in turn goes to the next of the takers."""
    hands: list[list[Card]] = [[] for _ in range(seat_count)]
    for card, seat in zip(cards, takers, strict=False):
        hands[seat].append(card)
    return tuple(map(tuple, hands))


def discard(game: Position, seat: int, place: int) -> None:
    card = game.public.top = _remove(game, seat, place)
    game.discard_pile += (card,)
    if game.backs:
        game.backs.discard_pile += (_remove(game.backs, seat, place),)
    game.note(CardPlayed, seat, card, place, seat != game.public.turn)


def _remove(layer: Layer, seat: int, place: int) -> Card:
    hands = [*layer.hands]
    hand = [*hands[seat]]
    card = hand.pop(place)
    hands[seat] = tuple(hand)
    layer.hands = tuple(hands)
    return card


def discard_under_top(game: Position, seat: int, places: list[int]) -> None:
    game.note(CardsDiscarded, seat, arranged(game.hands[seat], places), tuple(places))
    kept = sorted(set(range(len(game.hands[seat]))).difference(places))
    for layer in game.layers():
        hand, pile = layer.hands[seat], layer.discard_pile
        layer.discard_pile = (*pile[:-1], *arranged(hand, places), pile[-1])
        lay(layer, seat, arranged(hand, kept))


def discard_hand(game: Position, seat: int) -> None:
    if game.hands[seat]:
        game.note(HandDiscarded, seat, game.hands[seat])
    for layer in game.layers():
        layer.discard_pile = layer.hands[seat] + layer.discard_pile
        lay(layer, seat, ())


def take(game: Position, seat: int, count: int, cause: DrawCause, spared: bool = False) -> None:
    """Move cards that the draw pile has to the end of a hand."""
    held = len(game.hands[seat])
    cards = _take(game, seat, count)
    backs = _take(game.backs, seat, count) if game.backs else None
    game.note(CardsDrawn, seat, cause, count, held, cards, backs, spared)
    if game.public.exposed == seat and count:
        flow.expose(game, None)


def _take(layer: Layer, seat: int, count: int) -> Cards:
    hands, pile = [*layer.hands], layer.draw_pile
    cards = pile[:count]
    hands[seat] += cards
    layer.hands = tuple(hands)
    layer.draw_pile = pile[count:]
    return cards


def cards_at(layer: Layer, place: Place) -> Cards:
    if isinstance(place, int):
        return layer.hands[place]
    return layer.draw_pile if place == "draw_pile" else layer.discard_pile


def move(game: Position, source: Place, index: int, to: Place) -> None:
    """Move a card to the end of a hand, onto the draw pile, or under the top discard."""
    card, back = (
        cards_at(game, source)[index],
        cards_at(game.backs, source)[index] if game.backs else None,
    )
    for layer in game.layers():
        cards = cards_at(layer, source)
        lay(layer, source, cards[:index] + cards[index + 1 :])
        there = cards_at(layer, to)
        spot = len(there) if isinstance(to, int) else 0 if to == "draw_pile" else -1
        lay(layer, to, (*there[:spot], cards[index], *there[spot:]))
    game.note(CardMoved, source, to, card, index, back)
    if game.public.exposed == to:
        flow.expose(game, None)


def show_draw_back(game: Position, before: Position) -> None:
    """Note what the draw pile of a two-sided deck shows, if that has changed."""
    shown = [draw_back(before)] if before.backs else []  # Nothing shows before the first deal.
    shown += [note[1] for note in game.log if note[0] is DrawBackChanged]
    if shown[-1:] != [draw_back(game)]:
        game.note(DrawBackChanged, draw_back(game))


def reshuffle(game: Position) -> bool:
    """Make a new draw pile of the discards under the top card, if there are any."""
    count = len(game.discard_pile) - 1
    if not count:
        return False
    order = next_shuffle(game, count)
    for layer in game.layers():
        layer.draw_pile = arranged(layer.discard_pile, order)
        layer.discard_pile = layer.discard_pile[-1:]
    count_reshuffle(game)
    game.note(Reshuffled, count)
    return True


def count_reshuffle(game: Position) -> None:
    """A round is blocked after many of these, so that every round ends."""
    board = game.public.board
    game.public.board = attrs.evolve(board, reshuffles=board.reshuffles + 1)


def lay(layer: Layer, place: Place, cards: Cards) -> None:
    if isinstance(place, int):
        layer.hands = (*layer.hands[:place], cards, *layer.hands[place + 1 :])
    elif place == "draw_pile":
        layer.draw_pile = cards
    else:
        layer.discard_pile = cards
