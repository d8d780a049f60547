"""Players' names. Users choose them, so they are checked and escaped."""

from collections.abc import Callable, Sequence
from unicodedata import category, normalize

from uno_rules._base import checks
from uno_rules._base.errors import SetupError, UnoError, worded
from uno_rules._base.limits import MAX_NAME_LENGTH, MAX_SEATS
from uno_rules._base.wording import brief, plain
from uno_rules._messages.values import Place
from uno_rules._text.catalogue import actions as say
from uno_rules._text.catalogue.mistakes import BLANK_NAME, LONG_NAME
from uno_rules._text.phrases import Text

Namer = Callable[[int], str]
"""A function that returns the name of a seat."""

_INVISIBLE = {"Zs", "Zl", "Zp", "Cc", "Cf"}  # Unicode's spaces, controls and format characters.


def player_name(value: str) -> str:
    if not isinstance(value, str) or all(category(letter) in _INVISIBLE for letter in value):
        message = f"a name must be text that is not blank, not {brief(value)}"
        raise worded(SetupError, BLANK_NAME, message)
    if len(value) > MAX_NAME_LENGTH:
        raise worded(SetupError, LONG_NAME(name=brief(plain(value)), most=MAX_NAME_LENGTH))
    return plain(value)


def namer(names: object) -> Namer:
    known = checks.ordered(names, "names", MAX_SEATS, UnoError)

    def name(seat: int) -> str:
        if seat >= len(known):
            raise UnoError(f"{brief(known)} has no name for seat {seat}: pass the table's names")
        return plain(known[seat])

    return name


def seat_named(name: str, names: Sequence[str], seats: Sequence[int]) -> int | None:
    """Which of these seats has the name. It tries an exact comparison first, and then looser ones."""
    for key in (plain, _caseless, _composed, lambda text: _composed(_caseless(_composed(text)))):
        if alike := [seat for seat in seats if key(names[seat]) == key(name)]:
            return alike[0] if len(alike) == 1 else None
    return None


def _caseless(text: str) -> str:
    return text.strip().casefold()


def _composed(text: str) -> str:
    return normalize("NFKC", text).strip()


def origin(place: Place, name: Namer) -> Text:
    return say.FROM_PLAYER(player=name(place)) if isinstance(place, int) else say.FROM_PILE[place]


def destination(place: Place, name: Namer) -> Text:
    return say.TO_PLAYER(player=name(place)) if isinstance(place, int) else say.TO_PILE[place]
