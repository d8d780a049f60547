"""The exception classes."""

from typing import Any, Protocol, TypeVar


class _Phrase(Protocol):
    def describe(self, *, language: Any) -> str: ...


class UnoError(ValueError):
    """The base of every error in this library. Its message names the cause and the remedy."""

    _phrase: _Phrase | None = None

    def describe(self, *, language: object = "en") -> str:
        """Return the message to show to a player. `language` is a code or a `Language`.

        Errors about an illegal action, a mistyped command, a bad name or refused settings are
        translated, and contain no Python syntax. For an error that is meant for the programmer,
        the result is the same as `str(error)`.
        """
        return str(self) if self._phrase is None else self._phrase.describe(language=language)


class RulesError(UnoError):
    """An option, a combination of options or a deck cannot be played."""

    options: tuple[str, ...] = ()
    """The names of the options that are at fault, so that a form can highlight them."""


class SetupError(UnoError):
    """A game cannot start with these players, this seed or this position."""


class ParseError(UnoError):
    """Text or data cannot be read as a card, a colour or a saved value."""


_E = TypeVar("_E", bound=UnoError)


def worded(kind: type[_E], phrase: _Phrase, for_programmers: str = "") -> _E:
    """Make an error that can be shown to a player. `for_programmers` replaces its `str`."""
    error = kind(for_programmers or str(phrase))
    error._phrase = phrase
    return error


def recast(error: UnoError, kind: type[_E], message: str) -> _E:
    """Copy an error with a new class and message. The message for players stays the same."""
    new = kind(message)
    vars(new).update(vars(error))
    return new


# A traceback shows an error's module, which should be the one that users import it from.
for _error in (UnoError, *UnoError.__subclasses__()):
    _error.__module__ = "uno_rules"
