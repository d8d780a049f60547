"""Dealing out the cards that a view does not show."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._cards.cards import Card, Cards
from uno_rules._engine.legality import listing
from uno_rules._engine.legality.verdicts import verdicts_on
from uno_rules._engine.table.shuffle import key_of
from uno_rules._messages.values import Phase
from uno_rules._rules.tables import RuleTables
from uno_rules._state.position import Layer, Position
from uno_rules._state.state import State, as_state
from uno_rules._state.view_facts import ViewFacts
from uno_rules._views.pairing import Seen, pair_up, shuffled
from uno_rules._views.view import View

_ATTEMPTS = 2_000
_ATTEMPTS_UNDER_MODS = 200


class _Clue(NamedTuple):
    """One hidden card is known to be among `cards`. `place` counts from the start of the first hand."""

    place: int
    cards: frozenset[Card]


def sample_state(view: View, *, seed: int | str | None = None) -> State:
    """A random full state that agrees with this view, for bots that search.

    The unseen cards are dealt uniformly at random, and open hands are kept. Hidden facts follow
    from the sampled hands: a waiting wild draw card is a bluff if its player was dealt the colour.
    A player who is deciding about a drawn card, or is in the middle of a set, is always dealt a
    card that they can play. Nothing is inferred from earlier play, and the sample has no `events`.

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
    known = public.decision.revealed_cards(public, facts.hand_sizes[public.turn])
    if public.turn in facts.viewer.sees or not (known or public.decision.phase is Phase.DRAWN):
        return as_state(deal_unseen(facts, key, rng))
    if known is None:
        return as_state(_likely_playable(facts, key, rng))
    places, cards = known[0], frozenset(known[1])
    if len(places) > 1:  # The loop below is slow exactly when a plain deal nearly always works.
        game = deal_unseen(facts, key, rng)
        if listing.plays_of(public, public.turn, game.hands[public.turn], None):
            return as_state(game)
    for _ in range(_ATTEMPTS):
        place = sum(facts.hand_sizes[: public.turn]) + rng.choice(places)
        try:
            game = deal_unseen(facts, key, rng, _Clue(place, cards))
        except UnoError:  # None of the cards has the back that shows at that position.
            continue
        hand = game.hands[public.turn]
        # A hand with two such cards comes up twice as often, so it is kept half the time.
        fitting = sum(hand[each] in cards for each in places)
        if listing.plays_of(public, public.turn, hand, None) and not rng.randrange(fitting):
            return as_state(game)
    raise UnoError("no unseen card can be the one that is about to be played: use view_for")


def _likely_playable(facts: ViewFacts, key: bytes, rng: Random) -> Position:
    """Try for a playable drawn card. That depends on the mods, which may no longer allow any card."""
    for _ in range(_ATTEMPTS_UNDER_MODS):
        game = deal_unseen(facts, key, rng)
        hand = game.hands[game.public.turn]
        if listing.plays_of(game.public, game.public.turn, hand, verdicts_on(game, hand)):
            break
    return game


def deal_unseen(facts: ViewFacts, key: bytes, rng: Random, clue: _Clue | None = None) -> Position:
    """A position that agrees with a view."""
    public = facts.public
    sizes = (*facts.hand_sizes, facts.draw_size, len(facts.discard_pile))
    faces = _by_place([*_hands_seen(facts), (), facts.discard_pile], sizes)
    if facts.backs is None:
        cards = _fill(faces, public.tables, rng, clue)
        return Position(*_split(cards, sizes), public=public, key=key)
    backs = _by_place([*facts.backs, (facts.draw_back,) if facts.draw_back else (), ()], sizes)
    seen: dict[int, Seen] = {place: (None, back) for place, back in backs.items()}
    seen |= {place: ((face,), backs.get(place)) for place, face in faces.items()}
    if clue:
        seen[clue.place] = clue.cards, backs.get(clue.place)
    pairs = pair_up(seen, public.tables.pairs(public.side), rng)
    front, back = (_split(side, sizes) for side in zip(*pairs, strict=True))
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


def _by_place(piles: list[Cards], sizes: tuple[int, ...]) -> dict[int, Card]:
    """The visible cards, by their positions in the concatenation of the piles."""
    cards: dict[int, Card] = {}
    start = 0
    for pile, size in zip(piles, sizes, strict=True):
        cards.update(enumerate(pile[:size], start))
        start += size
    return cards


def _fill(faces: dict[int, Card], tables: RuleTables, rng: Random, clue: _Clue | None) -> Cards:
    copies = _copies(tables).copy()
    for card in faces.values():
        if card in copies:  # A view that is being loaded may show any card.
            copies[card] -= 1
    unseen: list[Card] = []
    for card, count in copies.items():
        if count > 0:
            unseen += (card,) * count
    if clue and (fitting := [card for card in unseen if card in clue.cards]):
        faces[clue.place] = card = rng.choice(fitting)
        unseen.remove(card)
    cards = shuffled(unseen, rng)
    for place in sorted(faces):
        cards.insert(place, faces[place])
    return tuple(cards)


@lru_cache(maxsize=16)
def _copies(tables: RuleTables) -> dict[Card, int]:
    return dict(Counter(tables.light))


def _split(cards: Cards, sizes: tuple[int, ...]) -> tuple[tuple[Cards, ...], Cards, Cards]:
    piles = [cards[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    return tuple(piles[:-2]), piles[-2], piles[-1]
