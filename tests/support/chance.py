"""What the tests add to the testing kit's random games. Everything takes a seeded `Random`."""

from contextlib import suppress

import uno_rules as uno
from tests.support import decks, hostile
from uno_rules.testing import _chance
from uno_rules.testing._actions import host_action, legal_action, seat_change

__all__ = ["host_action", "legal_action", "seat_change"]

VALUES = {option.name: _chance.values_of(option) for option in uno.OPTIONS}


def random_rules(rng, *, own_effects=False):
    """Half the decks have Blocks and ready-made effects. With `own_effects`, also `decks.OWN`."""
    preset = rng.choice(list(uno.PRESETS.values()))
    if rng.random() < 0.25:  # Stacked sets need all of these at once.
        preset = preset.replace(multi_play="same_symbol", stacking="any", hand_size=12)
    if rng.random() < 0.5:
        choices = decks.KNOWN_TO_LOADS + (decks.OWN if own_effects else ())
        with suppress(uno.RulesError):
            preset = preset.replace(deck=decks.with_effects(preset.deck, rng, choices))
    # A third of the options change, so that a preset stays itself.
    return _chance.varied_rules(preset, lambda items: rng.choice([items[0], *items]))


def with_random_mods(rules, rng):
    """With up to four mods of any kind, and sometimes cards whose effects add more."""
    if rng.random() < 0.25:
        with suppress(uno.RulesError):
            rules = rules.replace(deck=decks.with_effects(rules.deck, rng, hostile.EFFECTS))
    mods = [*rules.mods, *rng.choices(hostile.MODS, k=rng.choice([1, 1, 2, 3, 4]))]
    mods = [hostile.Ear()] * (rng.random() < 0.5) + rng.sample(mods, len(mods))
    return _chance.with_mods_that_fit(rules, mods)


def hostile_action(state, rng):
    """A `host_action` that may add any of the tests' mods."""
    return host_action(state, rng, hostile.MODS)


def random_game(rng, rules, names=None):
    """At a table of any size, mostly small, that takes the first of `names`."""
    sizes = _chance.table_sizes(rules)
    count = rng.choice([*sizes[:3], rng.choice(sizes)])
    players, seed = names[:count] if names else count, rng.getrandbits(32)
    return _chance.random_deal(rules, players, seed, rng.choice, handicaps=rng.random() < 0.6)


def ill_chosen_action(state, rng):
    """A player's well-formed action that is near enough to legal to test the border."""

    def any_seat():
        return rng.randrange(len(state.names) + 1)

    seat = state.turn if rng.random() < 0.6 else any_seat()
    hand = state.hands[seat] if seat < len(state.names) else ()
    color = rng.choice([*state.colors, uno.Color.PURPLE])
    if rng.random() < 0.4:
        options = ("yes", "Yes", *(state.question.options if state.question else ()))
        simple = (uno.Draw, uno.Pass, uno.Challenge, uno.CallUno, uno.Deal)
        return rng.choice(
            [
                *(kind(seat) for kind in simple),
                uno.Catch(seat, any_seat()),
                uno.ChooseColor(seat, color),
                *[uno.Choose(seat, rng.choice(options))] * (12 if state.question else 1),
            ]
        )
    card = rng.choice([*hand, state.top, rng.choice(state.rules.deck.specs).card])
    if rng.random() < (0.6 if state.phase is uno.Phase.GIVE else 0.05):
        return uno.Give(seat, card)
    return uno.Play(
        seat,
        card,
        color=color if rng.random() < (0.1 if card.color or not state.colors else 0.8) else None,
        target=any_seat() if rng.random() < (0.7 if card.number == 7 else 0.15) else None,
        uno=rng.random() < 0.2,
        more=rng.random() < (0.05 if state.rules.multi_play == "off" else 0.4),
    )


def playthrough(state, rng, **style):
    """Each `(state, action)` of a game."""
    while not state.is_over:
        action = legal_action(state, rng, **style)
        yield state, action
        state = uno.apply(state, action)
