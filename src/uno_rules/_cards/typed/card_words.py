"""The informal ways to type a card: "5 g", "r rev", "cervena 7".

Unlike `spelling`, this module always chooses from a given set of cards, and a custom card's own name
comes first. So new forms can be added here without changing what a saved game means.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from uno_rules._base.limits import MAX_TYPED_LENGTH
from uno_rules._cards import spelling
from uno_rules._cards.colors import Color
from uno_rules._cards.spelling import Look, name_of, symbol_name
from uno_rules._cards.typed.letters import Typed, corrections
from uno_rules._cards.typed.patterns import (
    Either,
    Entry,
    Pattern,
    Row,
    Unless,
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
from uno_rules._text.phrases import Sentence, Text

BOXED: tuple[Look, ...] = (
    *((color, symbol) for color in Color for symbol in (*"0123456789", *names.SYMBOLS)),
    *((None, symbol) for symbol in names.WILDS),
)
"""The cards of every edition, in every colour."""

_NICKNAMES = {
    "hit two": ("+2",),
    "skip everyone": ("skip",),
    "wild forced swap": ("swaphands",),
    "wild reverse draw four": ("+4", "reverse"),
}
"""Players also call these cards by the name of a similar card, if the deck lacks that card."""


class CardWords:
    """The patterns for a set of cards in one language. A match of `card` has a `Look` as value."""

    def __init__(self, looks: tuple[Look, ...], language: Language) -> None:
        self.looks, self.language = looks, language
        self._by_parts: dict[tuple[Color | None, str], list[Look]] = {}
        for look in looks:
            self._by_parts.setdefault((look[0], _key(look)), []).append(look)
        for look in looks:
            for key in _NICKNAMES.get(look[1], ()):
                self._by_parts.setdefault((look[0], key), [look])
            if re.search(r"\bdraw |\+|^hit two$", look[1]):  # The key "+" is any draw card.
                self._by_parts.setdefault((look[0], "+"), []).append(look)

        self.has_colors = any(color for color, _ in looks)
        self.color = Words(self._colors() if self.has_colors else (), parts_of_cards=True)
        self.number = Words(self._numbers())
        self.noun = Words(self._typed(commands.CARDS), parts_of_cards=True)
        # Each of these patterns has a key as its value, such as "skip" or "+4".
        symbols = list(self._symbols())
        short = Words(symbols, parts_of_cards=True)
        long = Words((each for each in symbols if len(each[0]) > 1), parts_of_cards=True)
        draws = self._draws()
        draw_word = Words((word, "+", 3) for word, _, _ in self._typed(commands.DRAW_CARD))
        any_draw = Unless(draw_word, Either(long, draws))
        self.symbol = self._or_with_noun(short, self.number, draws, any_draw)

        # Beside a wild, an initial is a colour: "wd4r" names red, and is not a Reverse.
        wild_symbol = long if self.has_colors else short
        rest = self._or_with_noun(
            wild_symbol, self.number, draws, either_way(wild_symbol, draws, _joined)
        )
        reverse_draws = Row(short, draws, means=_joined)  # The exception is "wr+4".
        # These forms are too vague to name a wild unless the word "wild" is there too.
        amount = Row(self.number, means=lambda number: [f"+{number}"], doubt=1)
        vague = Either(amount, any_draw, Row(short, amount, means=lambda *keys: ["".join(keys)]))
        wild = self._or_with_noun(Words(self._wild(), parts_of_cards=True))
        black = Words(self._typed(commands.BLACK), parts_of_cards=True)
        prefix = Either(wild, black, Row(Either(wild, black), wild, means=lambda: [None], doubt=1))
        after_prefix = Either(rest, reverse_draws, vague)
        self.card = Either(
            Words(self._names()),
            either_way(self.color, self.symbol, self._having),
            Row(prefix, means=lambda: self._having(None, "")),
            Row(prefix, after_prefix, means=lambda key: self._having(None, key)),
            Row(Either(rest, amount), wild, means=lambda key: self._having(None, key)),
            Row(Either(rest, reverse_draws), means=self._wilds_known_by, doubt=2),
        )
        self.wild_around_color = Row(
            prefix,
            self.color,
            Either(rest, amount),
            means=lambda color, key: [(look, color) for look in self._having(None, key)],
            doubt=1,
        )
        """Matches "wild green +4". Its value is the look and the colour."""

    def find(self, text: str) -> list[Look]:
        """The card that the text names, or several if it fits them equally well."""
        return self.card.meanings(Typed(text)) if len(text) <= MAX_TYPED_LENGTH else []

    def suggestion(self, text: str) -> Text | None:
        """Suggests the cards that the text would name if a typo were corrected."""
        typed = Typed(text[:MAX_TYPED_LENGTH])
        tries = [typed, *corrections(typed, self.card.vocabulary)]
        return typos.suggestion(
            name_of(look) for each in tries for look in self.card.meanings(each)
        )

    def remedy(self, text: str) -> Text:
        """Advice for a player whose text names none of these cards."""
        if meant := self.suggestion(text):
            return meant
        if card_words(BOXED, self.language).find(text):
            return say.ANOTHER_CARD
        return self.form()

    def form(self) -> Text:
        """Advice on how to write a card."""
        if self.has_colors:
            return say.GIVE_BOTH(example=self.example())
        return say.WRITE_SAY(forms=typos.any_of([self.example()]))

    def example(self) -> Text:
        usual = (Color.RED, "5")
        colored = (look for look in self.looks if look[0])
        return name_of(usual if usual in self.looks else next(colored, self.looks[0]))

    def _typed(self, words: Sentence) -> Iterator[Entry]:
        return as_typed(words, None, self.language)

    def _draws(self) -> Pattern:
        """Matches "+2", "draw 2", "draw +2" and "2+"."""
        plus = Words(self._typed(commands.PLUS), parts_of_cards=True)
        sign = Words([("+", None, 3), ("plus", None, 3)])
        orders = (plus, self.number), (plus, plus, self.number), (self.number, sign)
        return Either(*(Row(*parts, means=lambda number: [f"+{number}"]) for parts in orders))

    def _or_with_noun(self, *parts: Pattern) -> Pattern:
        """Any of the parts, perhaps followed by "card", as in "skip card" and "draw two cards"."""
        either = Either(*parts)
        return Either(either, Row(either, self.noun, means=lambda key=None: [key]))

    def _having(self, color: Color | None, key: str) -> Iterable[Look]:
        return self._by_parts.get((color, key), ())

    def _wilds_known_by(self, key: str) -> Iterable[Look]:
        """The word "wild" is optional for a Wild Draw Four, and for a symbol that only wilds have."""
        is_shared = any(self._having(color, key) for color in Color)
        wilds = self._having(None, key)
        return [look for look in wilds if not is_shared or look[1] == "wild draw four"]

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
        yield from self._typed(commands.WILD)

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


def _joined(symbol: str, draw: str) -> list[str]:
    """The key of a symbol with a draw. The key of "target" already ends in "+2"."""
    return [symbol.removesuffix(draw) + draw]


def _key(look: Look) -> str:
    """A card's name without its colour or the word "wild", such as "skip" or "+4"."""
    color, symbol = look
    return spelling.squashed(symbol if color else symbol.removeprefix("wild"))
