"""The mods in force."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import attrs

from uno_rules._custom.fields import identity_of
from uno_rules._custom.mod import HOOKS, Mod, hooks_of

Moment = tuple[int, int]
"""A step, and a place in its log."""


@attrs.frozen
class Entry:
    mod: Mod = attrs.field(eq=identity_of)
    for_game: bool
    since: Moment = attrs.field(eq=False)
    """The mod receives the events after this moment. No two entries have the same one."""


@attrs.frozen(slots=False)
class InForce:
    """A round has this from the moment that it first has a mod, even after all its mods have ended."""

    entries: tuple[Entry, ...]
    ended: frozenset[type] = attrs.field(default=frozenset(), eq=False)
    """The classes of the mods that have ended. A saved state may still name them."""

    mods: tuple[Mod, ...] = attrs.field(init=False, eq=False)
    having: Mapping[str, list[int]] = attrs.field(init=False, eq=False)
    """For each hook, the places of the mods that define it. The others are never called."""
    reacting: list[Moment] = attrs.field(init=False, eq=False)
    """The `since` of each mod that defines `react`. Unlike a place, it stays the same as mods end."""

    def __attrs_post_init__(self) -> None:
        mods = tuple([entry.mod for entry in self.entries])
        having = _places_by_hook(*map(type, mods))
        reacting = [self.entries[place].since for place in having["react"]]
        vars(self).update(mods=mods, having=having, reacting=reacting)

    def for_game(self) -> list[Mod]:
        return [entry.mod for entry in self.entries if entry.for_game]

    def place_of(self, since: Moment | None) -> int | None:
        """Where the mod that began then is now, or `None` if it has ended."""
        for place, entry in enumerate(self.entries):
            if entry.since == since:
                return place
        return None


def in_force(mods: Iterable[tuple[Mod, bool]]) -> InForce:
    """For mods that receive every event from now on. Each comes with its `for_game`."""
    return InForce(tuple(Entry(*each, from_the_start(place)) for place, each in enumerate(mods)))


def from_the_start(place: int) -> Moment:
    return -1, place


@lru_cache(maxsize=256)
def _places_by_hook(*kinds: type) -> dict[str, list[int]]:
    return {
        hook: [place for place, kind in enumerate(kinds) if hook in hooks_of(kind)]
        for hook in HOOKS
    }
