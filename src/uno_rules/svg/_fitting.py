"""Fits text into a width, without knowing which font will display it."""

import re
from bisect import bisect
from itertools import accumulate
from unicodedata import category, east_asian_width


def ems(words: str) -> float:
    """A generous estimate of the width of text, in multiples of the font's size."""
    return sum(map(_em, words))


def shortened(words: str, room: float) -> str:
    """The text, shortened with "…" if it is wider than `room` ems."""
    widths = list(accumulate(map(_em, words)))
    if not words or widths[-1] <= room:
        return words
    return f"{words[: bisect(widths, room - 1)].rstrip()}…"


def wrapped(words: str, room: float) -> list[str]:
    """Lines of at most `room` ems. A word is broken only if it is longer than a line."""
    lines, used = [""], 0.0
    for word in re.findall(r" *[^ ]+", words):
        for piece in [word] if ems(word.lstrip()) <= room else word:
            used += ems(piece)
            if lines[-1] and used > room:
                lines.append(piece.lstrip())
                used = ems(lines[-1])
            else:
                lines[-1] += piece
    return lines


def fitted(words: str, room: float, most_lines: int) -> list[str]:
    """Like `wrapped`, with at most `most_lines` lines. The last ends in "…" if text was left out."""
    lines = wrapped(words, room)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [shortened(f"{lines[most_lines - 1]} …", room)]
    return lines


def is_wide(letter: str) -> bool:
    return east_asian_width(letter) in "WF"


def _em(letter: str) -> float:
    if category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if is_wide(letter) or letter in "MWmw@%ЖШЩЮМФжшщюмф" or category(letter) == "So":
        return 1.1
    if letter in " .,:'!ijlI":
        return 0.35
    return 0.8 if letter.isupper() else 0.66
