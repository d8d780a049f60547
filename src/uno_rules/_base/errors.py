"""The errors."""

from typing import Any, Protocol, TypeVar


class _Phrase(Protocol):
    def describe(self, *, language: Any) -> str: ...


class UnoError(ValueError):
    """The base of every error in this library. Its message names the cause and the remedy."""

    _phrase: _Phrase | None = None

    def describe(self, *, language: object = "en") -> str:
        """The error for a player, in the language of a code or a `Language`.

        That covers an illegal action, a mistyped command, a bad name and refused settings, all with
        no Python syntax. An error that is meant for the programmer stays as `str` gives it.
        """
        return str(self) if self._phrase is None else self._phrase.describe(language=language)


class RulesError(UnoError):
    """An option, a combination of options or a deck that cannot be played."""

    options: tuple[str, ...] = ()
    """The names of the options that are at fault, so that a form can point at them."""


class SetupError(UnoError):
    """Players, a seed or a position from which no game can start."""


class ParseError(UnoError):
    """Text or data that does not read as the card, colour or saved value that was asked for."""


_E = TypeVar("_E", bound=UnoError)


def worded(kind: type[_E], phrase: _Phrase, for_programmers: str = "") -> _E:
    """An error that a player may be shown. Its `str` may put the same thing in terms of the API."""
    error = kind(for_programmers or str(phrase))
    error._phrase = phrase
    return error


def recast(error: UnoError, kind: type[_E], message: str) -> _E:
    """The error as another kind or with more context, and the same to a player."""
    new = kind(message)
    vars(new).update(vars(error))
    return new


# Tracebacks name an error by its module, which should be the one that users import it from.
for _error in (UnoError, *UnoError.__subclasses__()):
    _error.__module__ = "uno_rules"
