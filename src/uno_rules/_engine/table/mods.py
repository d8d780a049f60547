"""Adding, updating and removing the mods in force."""

from uno_rules._custom.fields import identity_of
from uno_rules._custom.mod import Mod
from uno_rules._messages.events.flow import ModChanged
from uno_rules._state.in_force import Entry, InForce, in_force
from uno_rules._state.position import Position

_NONE = InForce(())


def of(game: Position) -> InForce:
    return game.public.mods or _NONE


def add(game: Position, mod: Mod, *, for_game: bool, place: int | None = None) -> None:
    place = len(of(game).entries) if place is None else place
    _splice(game, place, place, Entry(mod, for_game, (game.public.step, len(game.log))))
    game.note(ModChanged, place, None, mod)


def replace(game: Position, place: int, mod: Mod) -> None:
    entry = of(game).entries[place]
    if identity_of(mod) != identity_of(entry.mod):
        _splice(game, place, place + 1, Entry(mod, entry.for_game, entry.since))
        game.note(ModChanged, place, entry.mod, mod)


def remove(game: Position, place: int) -> None:
    game.note(ModChanged, place, of(game).mods[place], None)
    _splice(game, place, place + 1)


def at_a_deal(rules_mods: tuple[Mod, ...], for_game: list[Mod]) -> InForce | None:
    mods = [*((mod, False) for mod in rules_mods), *((mod, True) for mod in for_game)]
    return in_force(mods) if mods else None


def renew(game: Position) -> None:
    """Put the mods of a new round in force. Only the differences get events."""
    fresh = at_a_deal(game.public.rules.mods, of(game).for_game())
    wanted = fresh.mods if fresh else ()
    for place, mod in reversed(list(enumerate(of(game).mods))):
        if type(mod) not in map(type, wanted):
            remove(game, place)
    for place, mod in enumerate(wanted):
        if type(mod) in map(type, of(game).mods[place : place + 1]):
            replace(game, place, mod)
        else:
            add(game, mod, for_game=False, place=place)
    while len(of(game).mods) > len(wanted):
        remove(game, len(wanted))
    game.public.mods = fresh and InForce(fresh.entries, of(game).ended)
    game.public.mod_moves = 0


def _splice(game: Position, start: int, stop: int, *new: Entry) -> None:
    entries = of(game).entries
    ended = of(game).ended.union([type(entry.mod) for entry in entries[start:stop]])
    game.public.mods = InForce((*entries[:start], *new, *entries[stop:]), ended)
