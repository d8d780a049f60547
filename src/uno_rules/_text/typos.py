"""What a mistyped word may have been. Only what is near is ever suggested."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product

from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.phrases import Text
from uno_rules._text.typed import Typed

_SHORTEST_WORD = 3
_LONG_WORD = 7
_MOST_LETTERS = 50
_MOST_TRIES = 8


def near(word: str, known: Iterable[str]) -> list[str]:
    """The closest of the words that are one slip of the finger away, or two if they are long."""
    if len(word) < _SHORTEST_WORD:
        return []
    others = [other for other in known if len(other) >= _SHORTEST_WORD]
    return [other for other in others if _within(word, other, 1)] or [
        other for other in others if len(other) >= _LONG_WORD and _within(word, other, 2)
    ]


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


def suggestion(meant: Iterable[object]) -> Text | None:
    forms = list({str(form): form for form in meant}.values())
    if len(forms) > 1:
        return say.WRITE_SAY(forms=any_of(forms))
    return say.DID_YOU_MEAN(nearest=forms[0]) if forms else None


def any_of(forms: Iterable[object]) -> Text:
    return one_of(say.QUOTED(text=form) for form in forms)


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
