"""Mods made to order."""

import attrs

import uno_rules as uno
from tests.support import tables
from uno_rules.mods import Mod

HANDS = "R1 R2 B3 | G1 G2 G3 | Y1 Y2 Y3"


def mod_of(name="Mine", **hooks):
    """A mod of a new class, from functions that take all but `self`."""
    members = {key: lambda self, *args, hook=hook: hook(*args) for key, hook in hooks.items()}
    return attrs.frozen(type(name, (Mod,), members))()


def table(hands=HANDS, discards="R5", draws="", *, mods, rules=uno.CLASSIC, **settings):
    return tables.table(hands, discards, draws, rules=rules, mods=mods, **settings)


def forbidding(test, name="Veto"):
    return mod_of(name, forbids=lambda action, table: test(action))


def on(kind, *actions, name="Reaction", **fields):
    """A mod that yields these on each such event."""

    def react(event, table):
        fits = isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
        return actions if fits else ()

    return mod_of(name, react=react)


def listener(heard, name="Listener"):
    return mod_of(name, react=lambda event, table: heard.append(event))


def turns_in(heard):
    return [(each.player, each.phase) for each in heard if isinstance(each, uno.TurnChanged)]


def told(state):
    return [event.describe(state.names) for event in state.events if not event.routine]


def reloaded(value, *mods):
    return uno.loads(uno.dumps(value), type(value), mods={type(mod) for mod in mods})


@attrs.frozen
class Tally(Mod):
    """Counts the plays."""

    plays: int = 0

    def react(self, event, table):
        if isinstance(event, uno.CardPlayed):
            yield attrs.evolve(self, plays=self.plays + 1)


@attrs.frozen
class Flag(Mod):
    """Does nothing."""

    number: int = 0


ALLOW_ALL = mod_of("AllowAll", allows=lambda action, table: True)
FORBID_ALL = forbidding(lambda action: True, "ForbidAll")
NO_DRAW = forbidding(lambda action: isinstance(action, uno.Draw), "NoDraw")
NO_WILDS = forbidding(lambda each: isinstance(each, uno.Play) and not each.card.color, "NoWilds")
