"""Asking mods for a verdict or a number, and holding users' code to its answer."""

from typing import TypeVar

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_CARDS, MAX_POINTS
from uno_rules._base.wording import brief
from uno_rules._cards.cards import Cards
from uno_rules._custom.mod import Mod
from uno_rules._engine.table.shuffle import choice
from uno_rules._messages.actions import Action
from uno_rules._messages.events.base import Event
from uno_rules._messages.values import DrawCause
from uno_rules._state.in_force import InForce
from uno_rules._state.mod_tables import OpenTable, Table
from uno_rules._state.position import InSight, Position

_A = TypeVar("_A", bound=Action)


def culprit(mod: Mod, hook: str) -> str:
    return f"{hook} of the mod {type(mod).__name__}"


def failure(who: str, error: Exception) -> UnoError:
    return UnoError(f"{who} raised {type(error).__name__}: {error}{_hint(error)}")


def _hint(error: Exception) -> str:
    """The remedy for the slips that newcomers make."""
    if isinstance(error, attrs.exceptions.FrozenError):
        return " (it is frozen: a mod remembers by yielding its next self from react)"
    if not isinstance(error, AttributeError):
        return ""
    if isinstance(error.obj, Action | Event):
        return " (every kind comes here: check which it is first, with isinstance)"
    if isinstance(error.obj, Table) and hasattr(OpenTable, error.name or ""):
        return " (a verdict may rest only on what its player knows, such as table.hand)"
    return " (use table.hands[seat])" * (isinstance(error.obj, OpenTable) and error.name == "hand")


class Chance:
    """The game's own, for one call of users' code. What that has `used` counts once it has returned."""

    def __init__(self, game: Position) -> None:
        self._key, self._round, self.used = game.key, game.public.board.round_number, game.shuffles

    def __call__(self, size: int) -> int:
        self.used += 1
        return choice(self._key, self._round, self.used - 1, size)


class Verdicts:
    """What the mods say of one player's moves. Listing and refusing both get it from here."""

    __slots__ = ("allowing", "forbidding", "table")

    def __init__(self, mods: InForce, table: Table) -> None:
        self.allowing, self.forbidding = mods.having["allows"], mods.having["forbids"]
        self.table = table

    def allows(self, action: Action) -> bool:
        return any(self._says(mod, "allows", action) for mod in self.allowing)

    def forbidder(self, action: Action) -> Mod | None:
        for mod in self.forbidding:
            if self._says(mod, "forbids", action):
                return mod
        return None

    def unforbidden(self, actions: tuple[_A, ...]) -> tuple[_A, ...]:
        return tuple([action for action in actions if self.forbidder(action) is None])

    def _says(self, mod: Mod, hook: str, action: Action) -> bool:
        try:
            answer = getattr(mod, hook)(action, self.table)
        except Exception as error:
            raise failure(culprit(mod, hook), error) from error
        if answer is not None and type(answer) is not bool:
            raise UnoError(f"{culprit(mod, hook)} returned {brief(answer)}: return True or False")
        return answer is True


def verdicts_on(seen: InSight, hand: Cards) -> Verdicts | None:
    """`None` if no mod has a say. What is seen must not change afterwards."""
    mods = seen.public.mods
    if (
        not mods
        or seen.public.board.result
        or not (mods.having["allows"] or mods.having["forbids"])
    ):
        return None
    return Verdicts(mods, Table(seen, hand))


def cards_to_draw(game: Position, mods: InForce, seat: int, count: int, cause: DrawCause) -> int:
    for mod in mods.having["cards_to_draw"]:
        answer = _number(game, mod, "cards_to_draw", seat, min(count, MAX_CARDS), cause)
        count = min(answer, MAX_CARDS)
    return count


def points(game: Position, mods: InForce, earned: tuple[int, ...]) -> tuple[int, ...]:
    added = list(earned)
    for seat in game.public.board.in_game:
        for mod in mods.having["points"]:
            answer = _number(game, mod, "points", seat, added[seat])
            if answer > MAX_POINTS and answer != added[seat]:
                who = culprit(mod, "points")
                raise UnoError(f"{who} returned {brief(answer)}: return at most {MAX_POINTS:,}")
            added[seat] = answer
    return tuple(added)


def _number(game: Position, mod: Mod, hook: str, *arguments: object) -> int:
    chance = Chance(game)
    try:
        answer = getattr(mod, hook)(*arguments, OpenTable(game.draft(), chance))
    except Exception as error:
        raise failure(culprit(mod, hook), error) from error
    game.shuffles, number = chance.used, checks.as_int(answer)
    if number is None or number < 0:
        who = culprit(mod, hook)
        raise UnoError(f"{who} returned {brief(answer)}: always return a whole number from 0")
    return number
