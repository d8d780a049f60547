"""Dealing out the cards that a view does not show."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from uno_rules._engine import legality
from uno_rules._engine.shuffle import key_of
from uno_rules._state.position import Backs, Position
from uno_rules._state.state import State
from uno_rules._state.table import wrap
from uno_rules._values import checks
from uno_rules._values.cards import Card, Cards
from uno_rules._values.errors import UnoError
from uno_rules._values.terms import DRAWN
from uno_rules._views.pairing import Seen, pair_up
from uno_rules._views.view import Sight, View

_DRAWN_CARD_ATTEMPTS = 2_000


def sample_state(view: View, *, seed: int | str | None = None) -> State:
    """A full state whose view is this one, for search. The unseen cards are dealt uniformly.

    Hidden facts follow from the sampled hands: a waiting draw wild is a bluff if its player was dealt
    the colour, and a player who is deciding about a drawn card is dealt a playable one. Nothing is
    inferred from earlier play, and the sample has no `events`.

    Raises:
        UnoError: `view` is not a `View`, or the seed is of the wrong type.

    Examples:
        >>> view = uno.view_for(uno.new_game(3, seed=1), 0)
        >>> uno.view_for(uno.sample_state(view, seed=2), 0) == view
        True
    """
    sight = checks.instance(view, View, "the view to sample from")._facts
    key = key_of(seed)
    rng = Random(key)
    if sight.phase is not DRAWN or sight.turn == sight.player:
        return wrap(State, deal_unseen(sight, key, rng))
    fitting = sight.book.matching(sight.color, sight.discard_pile[-1])
    for _ in range(_DRAWN_CARD_ATTEMPTS):
        game = deal_unseen(sight, key, rng, drawn_from=fitting)
        hand = game.hands[game.turn]
        if legality.is_playable(game, hand, hand[-1]):
            return wrap(State, game)
    raise UnoError("no unseen card can be the playable one just drawn: take the view from view_for")


def deal_unseen(
    sight: Sight, key: bytes, rng: Random, drawn_from: frozenset[Card] | None = None
) -> Position:
    """A position that agrees with the sight. With `drawn_from`, `turn`'s last card is one of those."""
    sizes = (*sight.hand_sizes, sight.draw_size, len(sight.discard_pile))
    drawn = sum(sight.hand_sizes[: sight.turn + 1]) - 1
    game = object.__new__(Position)
    sight.copy_facts_to(game)
    game.log, game.key, game.shuffles, game.backs = (), key, 0, None
    faces = [
        face
        for pile, size in zip(_seen_faces(sight), sizes, strict=True)
        for face in _padded(pile, size)
    ]

    if sight.backs is None:
        cards = _fill(faces, sight.book.light, rng, drawn, drawn_from)
    else:
        seen_backs = (*sight.backs, (sight.draw_back,) if sight.draw_back else (), ())
        backs = [
            back
            for pile, size in zip(seen_backs, sizes, strict=True)
            for back in _padded(pile, size)
        ]
        seen = [
            Seen(face and frozenset([face]), back) for face, back in zip(faces, backs, strict=True)
        ]
        if drawn_from is not None:
            seen[drawn] = Seen(drawn_from, backs[drawn])
        pairs = pair_up(seen, sight.book.pairs(sight.side), rng)
        cards = [face for face, _ in pairs]
        game.backs = Backs(*_split([back for _, back in pairs], sizes))
    game.hands, game.draw_pile, game.discard_pile = _split(cards, sizes)
    return game


def _seen_faces(sight: Sight) -> Iterator[Cards]:
    """The faces that show in each hand, the draw pile and the discard pile."""
    result = sight.sheet.result
    for seat in range(len(sight.hand_sizes)):
        yield sight.hand if seat == sight.player else result.hands[seat] if result else ()
    yield ()
    yield sight.discard_pile


def _padded(seen: Cards, size: int) -> list[Card | None]:
    return [*seen[:size], *[None] * (size - len(seen))]


def _fill(
    faces: list[Card | None],
    deck: Cards,
    rng: Random,
    drawn: int,
    drawn_from: frozenset[Card] | None,
) -> list[Card]:
    unseen = list((Counter(deck) - Counter(filter(None, faces))).elements())
    if drawn_from is not None and (fitting := [card for card in unseen if card in drawn_from]):
        faces[drawn] = card = rng.choice(fitting)
        unseen.remove(card)
    rng.shuffle(unseen)
    return [face or unseen.pop() for face in faces]


def _split(cards: list[Card], sizes: tuple[int, ...]) -> tuple[tuple[Cards, ...], Cards, Cards]:
    rest = iter(cards)
    *hands, draw_pile, discard_pile = (tuple(islice(rest, size)) for size in sizes)
    return tuple(hands), draw_pile, discard_pile
