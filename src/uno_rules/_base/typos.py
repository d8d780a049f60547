"""What a mistyped word may have been. Only what is near is ever suggested."""

from collections.abc import Iterable

_SHORTEST_WORD = 3
_LONG_WORD = 7


def near(word: str, known: Iterable[str]) -> list[str]:
    """The closest of the words that are one slip of the finger away, or two if they are long."""
    if len(word) < _SHORTEST_WORD:
        return []
    others = [other for other in known if len(other) >= _SHORTEST_WORD]
    return [other for other in others if _within(word, other, 1)] or [
        other for other in others if len(other) >= _LONG_WORD and _within(word, other, 2)
    ]


def _within(a: str, b: str, slips: int) -> bool:
    """A slip is a letter that is wrong, missing or extra, or two that have changed places."""
    if abs(len(a) - len(b)) > slips:
        return False
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if a == b or not slips:
        return a == b
    rests = [(a[1:], b[1:]), (a[1:], b), (a, b[1:])]
    if a[:2] == b[1::-1]:
        rests.append((a[2:], b[2:]))
    return any(_within(*rest, slips - 1) for rest in rests)
