"""Quotes what a player typed, and suggests what to type instead."""

from collections.abc import Iterable

from uno_rules._base.limits import MAX_TYPED_LENGTH
from uno_rules._base.wording import plain
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.phrases import Text

_LONGEST_QUOTE = 60


def suggestion(meant: Iterable[object]) -> Text | None:
    forms = list({str(form): form for form in meant}.values())
    if len(forms) > 1:
        return say.WRITE_SAY(forms=any_of(forms))
    return say.DID_YOU_MEAN(nearest=forms[0]) if forms else None


def quoted(text: str) -> Text:
    """The text in quotation marks, shortened to fit in an error message."""
    shown = " ".join(plain(text)[:MAX_TYPED_LENGTH].split())
    return say.QUOTED(
        text=shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "..."
    )


def any_of(forms: Iterable[object]) -> Text:
    return one_of(say.QUOTED(text=form) for form in forms)
