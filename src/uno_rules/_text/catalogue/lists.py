"""How lists are joined. {a} and {b} are nouns, and {this} and {that} are clauses with verbs."""

from collections.abc import Iterable

from uno_rules._text.phrases import Joined, Sentence, Text

COMMA = Sentence("{a}, {b}", note="Between the items of a list.")
AND, OR = Sentence("{a} and {b}"), Sentence("{a} or {b}")
CLAUSE_COMMA = Sentence("{this}, {that}", note="As in 'play red 7, call UNO'.")
CLAUSE_AND = Sentence(
    "{this} and {that}", note="As in 'reverses the direction and skips a player'."
)
CLAUSE_OR = Sentence("{this} or {that}", note="As in 'play a card or draw 1'.")
THEN = Sentence("{a} {b}", note="Between two whole sentences.")


def all_of(items: Iterable[object]) -> Text:
    return Joined(items, COMMA, AND)


def one_of(items: Iterable[object]) -> Text:
    return Joined(items, COMMA, OR)


def series(items: Iterable[object]) -> Text:
    return Joined(items, COMMA)


def all_of_clauses(clauses: Iterable[object]) -> Text:
    return Joined(clauses, CLAUSE_COMMA, CLAUSE_AND, closes_asides=True)


def one_of_clauses(clauses: Iterable[object]) -> Text:
    return Joined(clauses, CLAUSE_COMMA, CLAUSE_OR, closes_asides=True)


def series_of_clauses(clauses: Iterable[object]) -> Text:
    return Joined(clauses, CLAUSE_COMMA)


def paragraph(sentences: Iterable[object]) -> Text:
    return Joined(sentences, THEN)
