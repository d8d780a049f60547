"""The loose ways to type a card: "5 g", "r rev", "cervena 7".

Unlike `spelling`, this is always asked about a given set of cards, among which a custom card's own
name comes first. So it can grow without changing what a saved game means.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from uno_rules._base.limits import MAX_TYPED_LENGTH
from uno_rules._cards import spelling
from uno_rules._cards.colors import Color
from uno_rules._cards.spelling import Look, name_of, symbol_name
from uno_rules._cards.typed.letters import Typed, mended
from uno_rules._cards.typed.patterns import (
    Either,
    Entry,
    Pattern,
    Row,
    Words,
    as_said,
    as_typed,
    either_way,
)
from uno_rules._text import typos
from uno_rules._text.catalogue import cards as names
from uno_rules._text.catalogue import commands
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.language import Language
from uno_rules._text.phrases import Text

BOXED: tuple[Look, ...] = (
    *((color, symbol) for color in Color for symbol in (*"0123456789", *names.SYMBOLS)),
    *((None, symbol) for symbol in names.WILDS),
)
"""The cards of every edition, in every colour."""

_STANDS_IN_FOR = {"hit two": "+2", "wild forced swap": "swaphands"}
"""Players call these by the card that they replace."""


class CardWords:
    """The patterns for some cards in one language. A `card`'s value is its look."""

    def __init__(self, looks: tuple[Look, ...], language: Language) -> None:
        self.looks, self.language = looks, language
        self._by_parts: dict[tuple[Color | None, str], list[Look]] = {}
        for look in looks:
            self._by_parts.setdefault((look[0], _key(look)), []).append(look)
        for look in looks:
            if key := _STANDS_IN_FOR.get(look[1]):
                self._by_parts.setdefault((look[0], key), [look])

        self.has_colors = any(color for color, _ in looks)
        self.color = Words(self._colors() if self.has_colors else (), parts_of_cards=True)
        self.number = Words(self._numbers())
        plus = Words(as_typed(commands.PLUS, None, language), parts_of_cards=True)
        draws = Either(
            Row(plus, self.number, means=lambda number: [f"+{number}"]),
            Row(plus, plus, self.number, means=lambda number: [f"+{number}"]),
        )
        symbols = list(self._symbols())
        short = Words(symbols, parts_of_cards=True)
        draws = Either(draws, either_way(short, draws, lambda symbol, draw: [symbol + draw]))
        self.noun = Words(as_typed(commands.CARDS, None, language))
        self.symbol = self._or_with_noun(Either(short, self.number, draws))

        # After "wild", an initial is a colour's, if there are any.
        long = Words((each for each in symbols if len(each[0]) > 1), parts_of_cards=True)
        rest = self._or_with_noun(Either(long if self.has_colors else short, self.number, draws))
        wild = Words(self._wild(), parts_of_cards=True)
        self.card = Either(
            Words(self._names()),
            either_way(self.color, self.symbol, self._having),
            either_way(wild, rest, lambda key: self._having(None, key)),
            Row(wild, means=lambda: self._having(None, "")),
            Row(rest, means=self._wilds_known_by, doubt=2),
        )
        self.wild_around_color = Row(
            wild,
            self.color,
            rest,
            means=lambda color, key: [(look, color) for look in self._having(None, key)],
        )
        """As in "wild green +4". Its value is the look and the colour."""

    def find(self, text: str) -> list[Look]:
        """The card that the text names, or all that it names equally well."""
        return self.card.meanings(Typed(text)) if len(text) <= MAX_TYPED_LENGTH else []

    def suggestion(self, text: str) -> Text | None:
        """The cards that the text would name but for a typo."""
        typed = Typed(text[:MAX_TYPED_LENGTH])
        tries = [typed, *mended(typed, self.card.vocabulary)]
        return typos.suggestion(
            name_of(look) for each in tries for look in self.card.meanings(each)
        )

    def remedy(self, text: str) -> Text:
        """What to do about text that names none of these cards."""
        if meant := self.suggestion(text):
            return meant
        if card_words(BOXED, self.language).find(text):
            return say.ANOTHER_CARD
        return self.form()

    def form(self) -> Text:
        """How to write a card."""
        if self.has_colors:
            return say.GIVE_BOTH(example=self.example())
        return say.WRITE_SAY(forms=typos.any_of([self.example()]))

    def example(self) -> Text:
        usual = (Color.RED, "5")
        colored = (look for look in self.looks if look[0])
        return name_of(usual if usual in self.looks else next(colored, self.looks[0]))

    def _or_with_noun(self, symbol: Pattern) -> Pattern:
        """Rulebooks say "draw two cards" and "skip card"."""
        return Either(symbol, Row(symbol, self.noun, means=lambda key: [key]))

    def _having(self, color: Color | None, key: str) -> Iterable[Look]:
        return self._by_parts.get((color, key), ())

    def _wilds_known_by(self, key: str) -> Iterable[Look]:
        """A wild needs no "wild" if it is the only card with its symbol. A "+4" never does."""
        shared = key != "+4" and any(self._having(color, key) for color in Color)
        return () if shared else self._having(None, key)

    def _names(self) -> Iterator[Entry]:
        for look in self.looks:
            yield from as_said(name_of(look), look, self.language)
            if look not in BOXED:
                yield spelling.text_of(look), look, 0

    def _colors(self) -> Iterator[Entry]:
        for color in Color:
            yield color._say(self.language), color, 0
            yield from as_typed(commands.COLORS[color], color, self.language)

    def _numbers(self) -> Iterator[Entry]:
        for number, words in commands.NUMBERS.items():
            yield from as_typed(words, number, self.language)
        for _, key in self._by_parts:
            yield from ((number, number, 1) for number in re.findall("[0-9]+", key))

    def _wild(self) -> Iterator[Entry]:
        yield from as_said(symbol_name("wild"), None, self.language)
        yield from as_typed(commands.WILD, None, self.language)

    def _symbols(self) -> Iterator[Entry]:
        for symbol, words in (commands.SYMBOLS | commands.WILDS).items():
            key = spelling.squashed(symbol.removeprefix("wild"))
            yield from as_typed(words, key, self.language)
        for look in self.looks:
            if look[0]:
                yield from as_said(symbol_name(look[1]), _key(look), self.language)
            else:
                yield look[1].removeprefix("wild").strip(), _key(look), 0


card_words = lru_cache(maxsize=64)(CardWords)


def _key(look: Look) -> str:
    """What is left of a card without its colour or its "wild": "skip", "+4"."""
    color, symbol = look
    return spelling.squashed(symbol if color else symbol.removeprefix("wild"))
