"""The mods in force."""

from collections.abc import Iterable

import attrs

from uno_rules._custom.fields import identity_of
from uno_rules._custom.mod import HOOKS, Mod, has_hook


@attrs.frozen
class Entry:
    mod: Mod = attrs.field(eq=identity_of)
    for_game: bool
    since: tuple[int, int] = attrs.field(eq=False)
    """The step and the place in its log after which it hears. It also tells equal mods apart."""


@attrs.frozen(slots=False)
class InForce:
    """A round has one from when it first has a mod, even once all have ended."""

    entries: tuple[Entry, ...]
    ended: frozenset[type] = attrs.field(default=frozenset(), eq=False)
    """The classes of those that have ended, which the events of a save may still name."""

    mods: tuple[Mod, ...] = attrs.field(init=False, eq=False)
    having: dict[str, list[Mod]] = attrs.field(init=False, eq=False)
    """For each hook, the mods that have written it. No other is asked."""

    def __attrs_post_init__(self) -> None:
        mods = tuple(entry.mod for entry in self.entries)
        having = {hook: [mod for mod in mods if has_hook(mod, hook)] for hook in HOOKS}
        vars(self).update(mods=mods, having=having)

    def for_game(self) -> list[Mod]:
        return [entry.mod for entry in self.entries if entry.for_game]

    def place_of(self, entry: Entry) -> int | None:
        """Where that mod is now, perhaps as a later self."""
        places = (place for place, each in enumerate(self.entries) if each.since == entry.since)
        return next(places, None)


def in_force(mods: Iterable[tuple[Mod, bool]]) -> InForce:
    """Of mods that hear all that is to come, each with whether it is for the game."""
    return InForce(tuple(Entry(*each, since=(-1, place)) for place, each in enumerate(mods)))
