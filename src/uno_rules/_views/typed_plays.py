"""Reading a whole play as people type it: "wild blue uno", "red 7 Bo"."""

from collections.abc import Callable

from uno_rules._base.errors import ParseError, worded
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Card
from uno_rules._cards.colors import COLOR_NAMES, Color
from uno_rules._protocol.actions import Play
from uno_rules._rules.rules import Rules, find_card
from uno_rules._text.catalogue import mistakes as say

_LONGEST_TEXT = 300


def read_play(
    text: object, player: int, rules: Rules, seat_of: Callable[[str], int | None]
) -> Play:
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise ParseError(f"a play must be a short text such as 'wild blue', not {brief(text)}")
    words = text.split()
    uno = len(words) > 1 and (_take(words, -1, _is_call) or _take(words, 0, _is_call)) is not None
    card, rest = _leading_card(words, rules)
    color = None
    if card.color is None:
        color = _take(rest, 0, _is_color) or _take(rest, -1, _is_color)
    name = " ".join(rest)
    target = seat_of(name) if name else None
    if name and target is None:
        if card.color is None and color is None:
            remedy = say.WRITE_SAY(forms=say.QUOTED(text=f"{card} {Color.RED}"))
            raise worded(ParseError, say.NO_COLOR_OR_PLAYER(text=brief(name), remedy=remedy))
        raise worded(ParseError, say.NO_PLAYER(text=brief(name), remedy=say.ONLY_A_NAME(card=card)))
    return Play(player, card, color=color, target=target, uno=uno)


def _leading_card(words: list[str], rules: Rules) -> tuple[Card, list[str]]:
    """The card that the most words at the start can be read as, and the words after it."""
    for length in range(len(words), 0, -1):
        card, rest = find_card(rules, " ".join(words[:length])), words[length:]
        # In "wild draw fuor red", the wild that reads is not the one that was meant.
        if card and not (rest and rest[0].lower() == "draw"):
            return card, rest
    return rules.parse_card(" ".join(words)), []


def _take(words: list[str], place: int, fits: Callable[[str], bool]) -> str | None:
    return words.pop(place) if words and fits(words[place].lower()) else None


def _is_call(word: str) -> bool:
    return word.rstrip("!") == "uno"


def _is_color(word: str) -> bool:
    return word in COLOR_NAMES
