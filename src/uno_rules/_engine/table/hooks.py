"""Calling the hooks that return a number, and reporting a failure in any of users' code."""

import attrs

from uno_rules._base import checks
from uno_rules._base.errors import UnoError
from uno_rules._base.limits import MAX_CARDS, MAX_POINTS
from uno_rules._base.wording import brief
from uno_rules._custom.base import rule_failed
from uno_rules._custom.mod import Mod
from uno_rules._engine.table.shuffle import choice
from uno_rules._messages.actions import Action
from uno_rules._messages.events.base import Event
from uno_rules._messages.values import DrawCause
from uno_rules._state.in_force import InForce
from uno_rules._state.mod_tables import OpenTable, Table
from uno_rules._state.position import Position


def culprit(mod: Mod, hook: str) -> str:
    return f"{hook} of the mod {type(mod).__name__}"


def failure(who: str, error: Exception) -> UnoError:
    return rule_failed(f"{who} raised {type(error).__name__}: {error}{_hint(error)}")


def _hint(error: Exception) -> str:
    """The remedy for the most common mistakes."""
    if isinstance(error, attrs.exceptions.FrozenError):
        return " (it is frozen: to store data, a mod yields an updated copy of itself from react)"
    if not isinstance(error, AttributeError):
        return ""
    if isinstance(error.obj, Action | Event):
        return " (the hook receives every kind: check which it is first, with isinstance)"
    if isinstance(error.obj, Table) and hasattr(OpenTable, error.name or ""):
        return " (this hook may use only what the player knows, such as table.hand)"
    return " (use table.hands[seat])" * (isinstance(error.obj, OpenTable) and error.name == "hand")


class Chance:
    """The game's random numbers, for one call of users' code. Afterwards, store `used` in the game."""

    __slots__ = ("_key", "_round", "used")

    def __init__(self, game: Position) -> None:
        self._key, self._round, self.used = game.key, game.public.board.round_number, game.shuffles

    def __call__(self, size: int) -> int:
        self.used += 1
        return choice(self._key, self._round, self.used - 1, size)


def cards_to_draw(
    game: Position, in_force: InForce, seat: int, count: int, cause: DrawCause
) -> tuple[int, Mod | None]:
    """How many cards the player draws, and the last mod that changed that number."""
    by = None
    for place in in_force.having["cards_to_draw"]:
        mod, given = in_force.mods[place], min(count, MAX_CARDS)
        count = min(_number(game, mod, "cards_to_draw", seat, given, cause), MAX_CARDS)
        by = by if count == given else mod
    return count, by


def points(
    game: Position, in_force: InForce, earned: tuple[int, ...]
) -> tuple[tuple[int, ...], Mod | None]:
    """What each seat adds to its total, and the last mod that changed any of that."""
    added, changers = list(earned), []
    for seat in game.public.board.in_game:
        for place in in_force.having["points"]:
            answer = _number(game, in_force.mods[place], "points", seat, added[seat])
            if answer == added[seat]:
                continue
            if answer > MAX_POINTS:
                who = culprit(in_force.mods[place], "points")
                raise rule_failed(f"{who} returned {brief(answer)}: return at most {MAX_POINTS:,}")
            added[seat] = answer
            changers.append(place)
    return tuple(added), in_force.mods[max(changers)] if changers else None


def _number(game: Position, mod: Mod, hook: str, *arguments: object) -> int:
    chance = Chance(game)
    try:
        answer = getattr(mod, hook)(*arguments, OpenTable(game.draft(), chance))
    except Exception as error:
        raise failure(culprit(mod, hook), error) from error
    game.shuffles, number = chance.used, checks.as_int(answer)
    if number is None or number < 0:
        who = culprit(mod, hook)
        raise rule_failed(f"{who} returned {brief(answer)}: always return a whole number from 0")
    return number
