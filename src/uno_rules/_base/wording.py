"""Small helpers for text, and for the English error messages that only programmers read."""

import re
import reprlib
from collections.abc import Iterable
from unicodedata import normalize

from uno_rules._base.typos import near

# Control codes, line breaks, direction overrides and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SHORT = reprlib.Repr()
_SHORT.maxlevel = 2
_SHORT.maxstring = _SHORT.maxother = 60


def printable(text: str) -> str:
    """Escape the characters that a terminal would treat as commands."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def brief(value: object) -> str:
    """A short, printable `repr` of a value that may be huge or hostile."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    try:
        return printable(_SHORT.repr(value))
    except ValueError:  # Python refuses to print an enormous int, also inside a list.
        return "something with a huge number in it"


def plain(value: object) -> str:
    """Convert to a plain `str`. Unlike `str`, it gives the value of a `(str, Enum)` member."""
    return str.__str__(value) if isinstance(value, str) else str(value)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def with_article(noun: str) -> str:
    return f"an {noun}" if takes_an(noun) else f"a {noun}"


def takes_an(noun: str) -> bool:
    return noun.lower().startswith(tuple("aeiou8"))


def did_you_mean(text: str, candidates: Iterable[str]) -> str:
    """A hint, if a candidate is close enough to be what was meant."""
    return "".join(f" (did you mean '{word}'?)" for word in near(text, candidates)[:1])


def as_identifier(text: str) -> str:
    """Convert a typed option or choice ("Jump-in") to the library's spelling ("jump_in")."""
    return "_".join(re.findall(r"[^\s_\ufeff-]+", normalize("NFKC", text).lower()))


def as_words(name: str) -> str:
    """Convert a class's name ("DrawCards") to words ("draw cards")."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])", " ", name)
    return " ".join(spaced.replace("_", " ").lower().split())
