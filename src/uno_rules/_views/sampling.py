"""Dealing out the cards that a view does not show."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card, Cards
from uno_rules._engine import legality
from uno_rules._engine.shuffle import key_of
from uno_rules._state.front import wrap
from uno_rules._state.position import Layer, Position
from uno_rules._state.state import State
from uno_rules._views.facts import ViewFacts
from uno_rules._views.pairing import Seen, pair_up
from uno_rules._views.view import View

_ATTEMPTS = 2_000


def sample_state(view: View, *, seed: int | str | None = None) -> State:
    """A full state whose view is this one, for search. The unseen cards are dealt uniformly.

    Hidden facts follow from the sampled hands: a waiting draw wild is a bluff if its player was dealt
    the colour, and a player who is deciding about a drawn card, or is within a set, is dealt a card
    to play. Open hands are kept. Nothing is inferred from earlier play, and the sample has no `events`.

    Raises:
        UnoError: `view` is not a `View`, or the seed is of the wrong type.

    Examples:
        >>> view = uno.view_for(uno.new_game(3, seed=1), 0)
        >>> uno.view_for(uno.sample_state(view, seed=2), 0) == view
        True
    """
    facts = checks.instance(view, View, "the view to sample from")._facts
    key = key_of(seed)
    public, rng = facts.public, Random(key)
    known = public.decision.gives_away(public, facts.hand_sizes[public.turn])
    if known is None or public.turn in facts.viewer.sees:
        return wrap(State, deal_unseen(facts, key, rng))
    places, cards = known[0], frozenset(known[1])
    for _ in range(_ATTEMPTS):
        place = sum(facts.hand_sizes[: public.turn]) + rng.choice(places)
        try:
            game = deal_unseen(facts, key, rng, {place: cards})
        except UnoError:  # The back at that place rules them all out.
            continue
        hand = game.hands[public.turn]
        # A hand with two such cards comes up twice as often, so it is kept half the time.
        fitting = sum(hand[each] in cards for each in places)
        if legality.can_play(public, hand) and not rng.randrange(fitting):
            return wrap(State, game)
    raise UnoError("no unseen card can be the one that is about to be played: use view_for")


def deal_unseen(
    facts: ViewFacts, key: bytes, rng: Random, among: Mapping[int, frozenset[Card]] = {}
) -> Position:
    """A position that agrees with a view. `among` narrows places, counted on from the first hand."""
    public = facts.public
    sizes = (*facts.hand_sizes, facts.draw_size, len(facts.discard_pile))
    faces = _laid_end_to_end([*_hands_seen(facts), (), facts.discard_pile], sizes)
    if facts.backs is None:
        cards = _fill(faces, public.tables.light, rng, among)
        return Position(*_split(cards, sizes), public=public, key=key)
    backs = _laid_end_to_end(
        [*facts.backs, (facts.draw_back,) if facts.draw_back else (), ()], sizes
    )
    seen = [
        Seen(among.get(place, face and frozenset([face])), back)
        for place, (face, back) in enumerate(zip(faces, backs, strict=True))
    ]
    pairs = pair_up(seen, public.tables.pairs(public.side), rng)
    front, back = (_split([pair[side] for pair in pairs], sizes) for side in (0, 1))
    return Position(*front, public=public, backs=Layer(*back), key=key)


def _hands_seen(facts: ViewFacts) -> Iterator[Cards]:
    result = facts.public.board.result
    for seat in range(len(facts.hand_sizes)):
        if seat == facts.viewer.player:
            yield facts.hand
        elif facts.open_hands and (hand := facts.open_hands[seat]) is not None:
            yield hand
        else:
            yield result.hands[seat] if result else ()


def _laid_end_to_end(piles: list[Cards], sizes: tuple[int, ...]) -> list[Card | None]:
    """Every place of every pile, with `None` beyond the cards that show."""
    places: list[Card | None] = []
    for pile, size in zip(piles, sizes, strict=True):
        places += [*pile[:size], *[None] * (size - len(pile))]
    return places


def _fill(
    faces: list[Card | None], deck: Cards, rng: Random, among: Mapping[int, frozenset[Card]]
) -> list[Card]:
    unseen = list((Counter(deck) - Counter(filter(None, faces))).elements())
    for place, cards in among.items():
        if fitting := [card for card in unseen if card in cards]:
            faces[place] = card = rng.choice(fitting)
            unseen.remove(card)
    rng.shuffle(unseen)
    return [face or unseen.pop() for face in faces]


def _split(cards: list[Card], sizes: tuple[int, ...]) -> tuple[tuple[Cards, ...], Cards, Cards]:
    rest = iter(cards)
    *hands, draw_pile, discard_pile = (tuple(islice(rest, size)) for size in sizes)
    return tuple(hands), draw_pile, discard_pile
