"""Reading the answer to a question."""

from collections.abc import Callable, Sequence
from unicodedata import normalize

from uno_rules._base.errors import ParseError, worded
from uno_rules._base.wording import printable
from uno_rules._cards.typed.letters import caseless
from uno_rules._text.catalogue import mistakes as say
from uno_rules._text.catalogue.lists import one_of
from uno_rules._text.typos import any_of, quoted

# A button shows its option printable, and has to read back.
_FORMS: tuple[Callable[[str], str], ...] = (
    str.__str__,
    printable,
    str.strip,
    caseless,
    lambda text: caseless(printable(text)),
)


def option_in(text: str, options: Sequence[str]) -> str | None:
    """The option with that text, exactly or else in any case, or else with that number from 1."""
    for form in _FORMS:
        typed = form(text)
        found = [option for option in options if form(option) == typed]
        if len(found) > 1:
            raise worded(ParseError, say.TWO_WAYS(text=quoted(text), forms=any_of(found)))
        if found:
            return found[0]
    numbered = {str(number): option for number, option in enumerate(options, start=1)}
    return numbered.get(normalize("NFKC", text).strip().removesuffix("."))


def no_answer(text: str, options: Sequence[str]) -> ParseError:
    forms = one_of(
        say.NUMBERED(form=say.QUOTED(text=option), number=number)
        for number, option in enumerate(options, start=1)
    )
    return worded(ParseError, say.NO_ANSWER(text=quoted(text), forms=forms))
