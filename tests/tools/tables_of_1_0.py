"""Random tables made only of what 1.0 has.

The lists are frozen on purpose: nothing here may grow with the library, since any change to
them changes every digest.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import uno_rules as uno
from uno_rules import effects as fx

PRESETS = ("classic", "kids", "party", "deck_112", "flip", "no_mercy")
DECKS = ("classic", "deck_112", "flip", "no_mercy")
COLORS = ("red", "yellow", "green", "blue", "pink", "teal", "orange", "purple")
OPTIONS = {
    "action_cards": (True, True, True, False),
    "target_score": (500, None, None, 30, 100),
    "scoring": ("winner_collects", "lowest_total", "elimination"),
    "hand_size": (7, 1, 2, 3, 4, 12),
    "uno_penalty": (2, 0, 1, 4),
    "first_card": ("apply", "number_only"),
    "two_player_reverse": ("skip", "reverse"),
    "bluffing": ("challenge", "forbidden", "free"),
    "drawing": ("one", "until_playable"),
    "drawn_card": ("may_play", "must_play", "keep"),
    "voluntary_draw": (True, False),
    "finish_on": ("any", "no_wild", "number"),
    "stacking": ("off", "same", "rising", "any"),
    "deflect": (False, True),
    "seven_zero": (False, True),
    "jump_in": (False, True),
    "hand_limit": (None, 3, 5, 8, 13, 25),
    "knockout_points": (None, 250),
    "play_on": (False, True),
    "partners": (False, True),
}
EFFECTS = (
    *(fx.Skip(), fx.Skip(), fx.SkipEveryone(), fx.Reverse(), fx.Reverse()),
    *(fx.DrawCards(1), fx.DrawCards(2), fx.DrawCards(5), fx.DrawUntilColor()),
    *(fx.ColorRoulette(), fx.DiscardColor(), fx.Flip()),
    *(fx.SwapHands(), fx.SwapHands(optional=True), fx.RotateHands(), fx.ShuffleHands()),
)
SYMBOLS = ("star", "moon", "comet", "storm", "anchor")


class Dice:
    """Choices made with `Random.random` alone, the one method that Python keeps the same."""

    def __init__(self, seed):
        self._random = Random(seed).random

    def chance(self, probability):
        return self._random() < probability

    def below(self, limit):
        return int(self._random() * limit)

    def pick(self, items):
        return items[self.below(len(items))]


def random_rules(dice, *, custom_deck):
    while True:
        with suppress(uno.RulesError):
            deck = random_deck(dice) if custom_deck else dice.pick(DECKS)
            options = {name: dice.pick(OPTIONS[name]) for name in OPTIONS if dice.chance(0.6)}
            return uno.Rules(deck=deck, **options)


def random_deck(dice):
    """A small deck, so that its special cards meet often and its piles run out."""
    if dice.chance(0.7):
        return uno.Deck(_random_specs(dice, COLORS[: 1 + dice.below(4)], two_sided=False))
    light = _random_specs(dice, COLORS[:3], two_sided=True)
    dark = _random_specs(dice, COLORS[dice.pick((2, 4)) :][:3], two_sided=True)
    fronts = [spec.card for spec in light for _ in range(spec.copies)]
    backs = [dice.pick(dark).card for _ in fronts]
    copies = Counter(fronts) | Counter(backs)
    specs = {spec.card: spec.replace(copies=copies[spec.card]) for spec in light + dark}
    return uno.Deck(specs.values(), pairs=list(zip(fronts, backs, strict=True)))


def _random_specs(dice, colors, *, two_sided):
    kinds = [([f"{color} {n}" for color in colors], ()) for n in (0, 3, 7)]
    kinds.append(([f"{color} 5" for color in colors], None if dice.chance(0.3) else ()))
    if two_sided:
        kinds.append(([f"{color} flip" for color in colors], (fx.Flip(),)))
    for symbol in SYMBOLS[: 2 + dice.below(4)]:
        is_wild = dice.chance(0.4)
        kinds.append(([f"{color} {symbol}" for color in (["wild"] if is_wild else colors)], None))

    specs = []
    for cards, fixed in kinds:
        effects = fixed
        for card in cards:
            # Now and then, cards with one symbol differ in what they do.
            if fixed is None and (effects is None or dice.chance(0.15)):
                effects = _random_effects(dice, card, two_sided=two_sided)
            copies, points = 1 + dice.below(3 if len(cards) > 1 else 6), dice.below(30)
            specs.append(uno.CardSpec(card, copies=copies, points=points, effects=effects))
    return specs


def _random_effects(dice, card, *, two_sided):
    while True:
        effects = [dice.pick(EFFECTS) for _ in range(dice.pick((0, 1, 1, 2, 2, 2, 3, 3, 4)))]
        if two_sided or fx.Flip() not in effects:
            with suppress(uno.RulesError):
                return uno.CardSpec(card, copies=1, points=0, effects=effects).effects
