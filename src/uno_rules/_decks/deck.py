"""The deck: a table of card specs and, for two-sided cards, of which faces go together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import RulesError, worded
from uno_rules._base.limits import MAX_CARDS
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card, as_card
from uno_rules._cards.effects import Flip
from uno_rules._cards.typed.card_words import card_words
from uno_rules._custom.base import shared_name
from uno_rules._custom.effect import CustomEffect
from uno_rules._decks.specs import CardSpec, count_effects, row_of
from uno_rules._text.catalogue.mistakes import ANOTHER_CARD, NOT_IN_DECK
from uno_rules._text.language import ENGLISH
from uno_rules._text.phrases import Phrase


class _WithContents:
    # These are not fields of `Deck`, or `attrs.asdict` would give them to users.
    __slots__ = ("_by_card", "_contents")
    _by_card: dict[Card, CardSpec]
    _contents: frozenset[object]


@attrs.frozen(init=False, eq=False, repr=False)
class Deck(_WithContents):
    """The cards in the box. Most decks are made from another with `with_cards`.

    Attributes:
        specs: One spec for each face. Their order is the order of the cards before a shuffle.
        pairs: The `(light, dark)` faces of every card of a two-sided deck. Otherwise `()`. A face's
            `copies` must equal the number of times it appears, on the side where it appears more
            often.

    Raises:
        RulesError: A card is listed twice, there are no cards or more than 1,000, a one-sided deck
            has a `Flip`, the pairs and the specs disagree, or two classes of effect share a name.
    """

    specs: tuple[CardSpec, ...]
    pairs: tuple[tuple[Card, Card], ...] = attrs.field(default=(), kw_only=True)

    def __init__(
        self, specs: Iterable[CardSpec], *, pairs: Iterable[tuple[Card | str, Card | str]] = ()
    ) -> None:
        checks.set_fields(
            self,
            specs=tuple(spec for spec in _distinct(specs) if spec.copies),
            pairs=tuple(map(_as_pair, checks.ordered(pairs, "pairs", MAX_CARDS, RulesError))),
        )
        if not 0 < len(self) <= MAX_CARDS:
            raise RulesError(f"a deck needs 1 to {MAX_CARDS:,} cards, and this has {len(self):,}")
        _check_effect_names(self)
        if self.pairs:
            _check_pairs(self)
        elif any(count_effects(spec, Flip) for spec in self.specs):
            raise RulesError("Flip() needs a two-sided deck: start from FLIP.deck, or give pairs")

    def with_cards(self, *specs: CardSpec) -> Deck:
        """A deck with these cards added or replaced, or removed where `copies` is 0.

        In a two-sided deck only points and effects can change. To change the cards, make a new
        `Deck` with different `pairs`.

        Raises:
            RulesError: The new deck is invalid, or a card to be removed is not in this one.

        Examples:
            >>> no_fours = uno.CardSpec("wild draw four", copies=0, points=0)
            >>> len(uno.CLASSIC.deck.with_cards(no_fours))
            104
        """
        changes = {spec.card: spec for spec in _distinct(specs)}
        for change in changes.values():
            if not change.copies:
                self.spec(change.card)  # Removing a card that is not there is a typo.
        table = {spec.card: spec for spec in self.specs} | changes
        if self.pairs and len(table) > len(self.specs):
            raise RulesError(
                "a new card in a two-sided deck needs a back: make a Deck with pairs to match"
            )
        return Deck(table.values(), pairs=self.pairs)

    def spec(self, card: Card | str) -> CardSpec:
        """The copies, points and effects of a card.

        Raises:
            RulesError: The deck has no such card.
        """
        card = as_card(card)
        if not hasattr(self, "_by_card"):  # Mods may call this for every card of every hand.
            checks.set_fields(self, _by_card={spec.card: spec for spec in self.specs})
        if card not in self._by_card:
            raise worded(RulesError, not_in_deck(card, self._by_card))
        return self._by_card[card]

    def __len__(self) -> int:
        return len(self.pairs) or sum(spec.copies for spec in self.specs)

    def __eq__(self, other: object) -> bool:
        return (
            contents_of(self) == contents_of(other) if isinstance(other, Deck) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(contents_of(self))

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} {'two-sided ' if self.pairs else ''}cards>"


def contents_of(deck: Deck) -> frozenset[object]:
    """The value by which decks of any class are compared. A frozenset is used as it caches its hash."""
    if not hasattr(deck, "_contents"):
        checks.set_fields(deck, _contents=frozenset([(*map(row_of, deck.specs), deck.pairs)]))
    return deck._contents


def not_in_deck(card: Card, cards: Iterable[Card]) -> Phrase:
    words = card_words(tuple((other.color, other.symbol) for other in cards), ENGLISH)
    return NOT_IN_DECK(card=card, remedy=words.suggestion(str(card)) or ANOTHER_CARD)


def _distinct(specs: object) -> tuple[CardSpec, ...]:
    items = checks.ordered(specs, "a deck's specs", 2 * MAX_CARDS, RulesError)
    seen: set[Card] = set()
    for item in items:
        card = checks.instance(item, CardSpec, "each card of a deck", RulesError).card
        if card in seen:
            raise RulesError(f"{card} is listed twice: give it one CardSpec")
        seen.add(card)
    return items


def _as_pair(value: object) -> tuple[Card, Card]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise RulesError(f"a pair must be two faces, (light, dark), not {brief(value)}")
    return as_card(value[0]), as_card(value[1])


def _check_effect_names(deck: Deck) -> None:
    effects = (each for spec in deck.specs for each in spec.effects)
    if name := shared_name(each for each in effects if isinstance(each, CustomEffect)):
        raise RulesError(
            f"two classes of effect are called {name}, but a save identifies them by name: rename one"
        )


def _check_pairs(deck: Deck) -> None:
    paired = Counter(light for light, _ in deck.pairs) | Counter(dark for _, dark in deck.pairs)
    copies = Counter({spec.card: spec.copies for spec in deck.specs})
    for card in paired | copies:
        if paired[card] != copies[card]:
            raise RulesError(
                f"the two-sided deck has {paired[card]} of {card} on a side, not {copies[card]}: "
                "keep that number, or make a Deck with pairs to match"
            )
