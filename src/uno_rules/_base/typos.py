"""Finds the words that someone may have meant by a mistyped word."""

from collections.abc import Iterable

_SHORTEST_WORD = 3
_LONG_WORD = 7


def near(word: str, known: Iterable[str]) -> list[str]:
    """The known words that are one typo away. If there are none, the long ones that are two away."""
    if len(word) < _SHORTEST_WORD:
        return []
    others = [other for other in known if len(other) >= _SHORTEST_WORD]
    return [other for other in others if _within(word, other, 1)] or [
        other for other in others if len(other) >= _LONG_WORD and _within(word, other, 2)
    ]


def _within(a: str, b: str, typos: int) -> bool:
    """A typo is a wrong, missing or extra letter, or two neighbouring letters that are swapped."""
    if abs(len(a) - len(b)) > typos:
        return False
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if a == b or not typos:
        return a == b
    rests = [(a[1:], b[1:]), (a[1:], b), (a, b[1:])]
    if a[:2] == b[1::-1]:
        rests.append((a[2:], b[2:]))
    return any(_within(*rest, typos - 1) for rest in rests)
