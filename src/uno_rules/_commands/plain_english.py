"""A play spelt out in English, in the usual order: the card, a colour, a name, and "uno".

This is tried before the loose forms, so that no new short form can change what such a play means.
"""

from collections.abc import Callable, Collection

from uno_rules._cards.cards import Card
from uno_rules._cards.colors import COLOR_NAMES
from uno_rules._cards.spelling import Look, find_look
from uno_rules._messages.actions import Play


def spelt_out(
    text: str, player: int, looks: Collection[Look], seat_of: Callable[[str], int | None]
) -> Play | None:
    words = text.split()
    uno = len(words) > 1 and (_take(words, -1, _is_call) or _take(words, 0, _is_call)) is not None
    for length in range(len(words), 0, -1):
        look, rest = find_look(" ".join(words[:length]), looks), words[length:]
        # In "wild draw fuor red", the wild that reads is not the one that was meant.
        if look and not (rest and rest[0].lower() == "draw"):
            color = None if look[0] else _take(rest, 0, _is_color) or _take(rest, -1, _is_color)
            target = seat_of(" ".join(rest)) if rest else None
            if rest and target is None:
                return None
            return Play(player, Card(*look), color=color, target=target, uno=uno)
    return None


def _take(words: list[str], place: int, fits: Callable[[str], bool]) -> str | None:
    return words.pop(place) if words and fits(words[place].lower()) else None


def _is_call(word: str) -> bool:
    return word.rstrip("!") == "uno"


def _is_color(word: str) -> bool:
    return word in COLOR_NAMES
