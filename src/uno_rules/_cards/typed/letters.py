"""Normalises typed text, so that case, accents and punctuation make no difference."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice, pairwise, product
from typing import Any
from unicodedata import category, decimal, normalize

from uno_rules._base.typos import near
from uno_rules._base.wording import plain

_MOST_LETTERS = 50
_MOST_TRIES = 8

# Removes accents and emoji modifiers. It keeps the marks of scripts such as Thai, which are letters.
_PLAINER = {
    **dict.fromkeys([*range(0x300, 0x370), *range(0xFE00, 0xFE10), 0x20E3]),
    **str.maketrans("øłđı\N{HEAVY PLUS SIGN}", "oldi+"),
}


class Typed:
    """A text, and its `letters`: the same without case, accents, spaces and punctuation.

    Every position is an index into `letters`.
    """

    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self.letters = ""
        self.edges = set[int]()
        """The positions at which a word starts or ends. "r7" is two words."""
        self.mentions = set[int]()
        """The positions that follow an "@"."""
        self.matches: dict[tuple[object, int], Any] = {}
        """A cache of what each pattern found at each position."""
        self._spans: list[tuple[int, int]] = []
        before = None
        for start, end in _characters(self.text):
            if self.text[start] in "@\N{FULLWIDTH COMMERCIAL AT}":
                self.mentions.add(len(self.letters))
            for letter in _folded(self.text[start:end]):
                kind = None if letter == " " else (letter.isdigit(), letter.islower())
                if kind != before:
                    self.edges.add(len(self.letters))
                if before := kind:
                    self.letters += letter
                    self._spans.append((start, end))
        self.edges.add(len(self.letters))

    def words(self) -> list[tuple[int, int]]:
        return list(pairwise(sorted(self.edges)))

    def span(self, start: int, end: int) -> slice:
        """Where these letters are in `text`."""
        return slice(self._spans[start][0], self._spans[end - 1][1])

    def around(self, start: int, end: int) -> str:
        """These letters as they were typed, with the punctuation on either side."""
        first = self._spans[start - 1][1] if start else 0
        return self.text[first : self._spans[end][0] if end < len(self._spans) else None]

    def ends_with_an_initial(self, end: int) -> bool:
        """Whether the letter before this position is a word of its own."""
        return end - 1 in self.edges and end in self.edges and self.letters[end - 1].islower()

    def touches_an_initial(self, start: int, end: int) -> bool:
        """Whether these letters leave out one letter of a word, as "one" does in "gone"."""
        edges = self.edges
        return (start not in edges and start - 1 in edges and self.letters[start].islower()) or (
            end not in edges and end + 1 in edges and self.letters[end].islower()
        )


def letters_of(text: str) -> str:
    return "".join(_folded(text[start:end]) for start, end in _characters(text)).replace(" ", "")


def caseless(text: str) -> str:
    """Normalises case, spacing and encoding. Unlike `letters_of`, it keeps accents."""
    return " ".join(normalize("NFC", text.casefold()).split())


def _characters(text: str) -> Iterator[tuple[int, int]]:
    """The span of each character with the marks that follow it."""
    starts = [place for place, each in enumerate(text) if not place or category(each)[0] != "M"]
    return pairwise([*starts, len(text)])


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    parts = normalize("NFKD", normalize("NFKD", character).casefold()).translate(_PLAINER)
    return "".join(" " if _is_gap(part) else str(decimal(part, part)) for part in parts)


def _is_gap(character: str) -> bool:
    """An emoji is not a gap: it may mean a colour, so ignoring it could give the wrong card."""
    kind = category(character)
    return kind[0] in "PZ" or kind in ("Cc", "Cf") or character in "~^`|<>="


def corrections(typed: Typed, vocabulary: Mapping[str, str]) -> Iterator[Typed]:
    """Versions of the text in which similar known words replace the unknown ones."""
    if len(typed.letters) > _MOST_LETTERS:
        return
    choices, done = [], 0
    for start, end in typed.words():
        word, span = typed.letters[start:end], typed.span(start, end)
        if word not in vocabulary:
            fixes = [vocabulary[key] for key in near(word, vocabulary)]
            choices += [[typed.text[done : span.start]], [*fixes, typed.text[span]]]
            done = span.stop
    for pieces in islice(product(*choices, [typed.text[done:]]), _MOST_TRIES):
        if (text := "".join(pieces)) != typed.text:
            yield Typed(text)
