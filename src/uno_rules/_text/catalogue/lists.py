"""How several things are strung together."""

from collections.abc import Iterable

from uno_rules._text.phrases import Joined, Sentence, Text

COMMA = Sentence("{a}, {b}", note="Between the items of a list, and between short clauses.")
AND = Sentence("{a} and {b}", note="Before the last item of a list.")
OR = Sentence("{a} or {b}", note="Before the last item of a list.")
THEN = Sentence("{a} {b}", note="Between two whole sentences.")


def all_of(items: Iterable[object]) -> Text:
    return Joined(items, COMMA, AND)


def one_of(items: Iterable[object]) -> Text:
    return Joined(items, COMMA, OR)


def series(items: Iterable[object]) -> Text:
    return Joined(items, COMMA)


def paragraph(sentences: Iterable[object]) -> Text:
    return Joined(sentences, THEN)
