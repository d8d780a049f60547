"""Text as somebody typed it, with the differences that mean nothing taken out."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice, pairwise, product
from typing import Any
from unicodedata import category, decimal, normalize

from uno_rules._base.typos import near
from uno_rules._base.wording import plain

_MOST_LETTERS = 50
_MOST_TRIES = 8

# Accents and emoji's modifiers go. The marks of scripts such as Thai are letters, and stay.
_PLAINER = {
    **dict.fromkeys([*range(0x300, 0x370), *range(0xFE00, 0xFE10), 0x20E3]),
    **str.maketrans("øłđı\N{HEAVY PLUS SIGN}", "oldi+"),
}


class Typed:
    """A text's `letters`: no case, accents, width, spaces or punctuation. Places count those."""

    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self.letters = ""
        self.edges = set[int]()
        """Where a word starts or ends. "r7" is two words."""
        self.matches: dict[tuple[object, int], Any] = {}
        """What each pattern found at each place."""
        self._spans: list[tuple[int, int]] = []
        before = None
        for start, end in _characters(self.text):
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
        """Where these letters lie in `text`."""
        return slice(self._spans[start][0], self._spans[end - 1][1])

    def around(self, start: int, end: int) -> str:
        """These letters as they were typed, with the punctuation on either side."""
        first = self._spans[start - 1][1] if start else 0
        return self.text[first : self._spans[end][0] if end < len(self._spans) else None]

    def touches_an_initial(self, start: int, end: int) -> bool:
        """Whether these letters are all of a word but one, as "one" is of "gone"."""
        edges = self.edges
        return (start not in edges and start - 1 in edges and self.letters[start].islower()) or (
            end not in edges and end + 1 in edges and self.letters[end].islower()
        )


def letters_of(text: str) -> str:
    return "".join(_folded(text[start:end]) for start, end in _characters(text)).replace(" ", "")


def caseless(text: str) -> str:
    """The text but for case and encoding. Unlike `letters_of`, it tells "z" from "ž"."""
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
    """An emoji is none: it may stand for a colour, so to pass over it could misread a card."""
    kind = category(character)
    return kind[0] in "PZ" or kind in ("Cc", "Cf") or character in "~^`|<>="


def mended(typed: Typed, vocabulary: Mapping[str, str]) -> Iterator[Typed]:
    """The text with known words in place of unknown ones that are near them."""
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
