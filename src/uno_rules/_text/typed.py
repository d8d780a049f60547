"""Text as somebody typed it, with the differences that mean nothing taken out."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any
from unicodedata import category, decimal, normalize

from uno_rules._base.wording import plain
from uno_rules._text.catalogue.mistakes import QUOTED
from uno_rules._text.phrases import Text

LONGEST_TEXT = 300
_LONGEST_QUOTE = 60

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


def quoted(text: str) -> Text:
    """Typed text, short enough to show in a refusal."""
    shown = " ".join(plain(text)[:LONGEST_TEXT].split())
    return QUOTED(text=shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "...")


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
