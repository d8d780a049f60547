"""Seeded random games for the properties of menus and frames, with mods and host actions."""

from itertools import islice
from random import Random

import uno_rules as uno
from tests.support import chance, decks


def _with_every_effect(preset, **options):
    return preset.replace(deck=decks.with_every_effect(preset.deck), seven_zero=True, **options)


RULES = {
    **uno.PRESETS,
    "sets": _with_every_effect(uno.DECK_112, multi_play="same_symbol", jump_in=True),
    "open partners": _with_every_effect(uno.FLIP, partners=True, open_hands="partner"),
    "all open": _with_every_effect(uno.FLIP, open_hands="all"),
    "random": None,
}


def steps(name, game, count):
    """Each `(state before, state)` of a game, from `(None, the deal)`. Odd games have mods."""
    rng = Random(f"{name} {game}")
    rules = RULES[name] or chance.random_rules(rng, own_effects=True)
    state = chance.random_game(rng, chance.with_random_mods(rules, rng) if game % 2 else rules)
    host = chance.hostile_action if game % 2 else None
    yield None, state
    played = chance.playthrough(state, rng, eagerness=20, meddling=0.1, host=host)
    for before, action in islice(played, count):
        yield before, uno.apply(before, action)


def viewers(state):
    return (None, *range(len(state.names)))


def earlier_view(before, seat):
    """What `View.frames` needs for this seat."""
    return before and uno.view_for(before, seat if seat in viewers(before) else None)
