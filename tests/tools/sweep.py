"""Play a round under every pair of option values and ready-made mods: `python -m tests.tools.sweep`."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, product
from random import Random

import uno_rules as uno
from tests.support import chance, decks
from uno_rules import mods, testing

CUSTOM_DECKS = tuple(
    decks.with_effects(preset.deck, Random(seed), choices, spared={"0", "7"})
    for seed, (preset, choices) in enumerate(
        product([uno.CLASSIC, uno.FLIP], [decks.KNOWN_TO_LOADS, decks.OWN])
    )
)
MODS = {
    type(mod).__name__: (None, mod)
    for mod in (mods.SkipAnswersSkip(), mods.StackLimit(4), mods.NoWildOnWild(), mods.Launcher())
}
VALUES = chance.VALUES | MODS | {"deck": (*chance.VALUES["deck"], *CUSTOM_DECKS)}
DEFAULTS = {option.name: option.default for option in uno.OPTIONS}
PAIRS = [
    {name: first, other: second}
    for name, other in combinations(VALUES, 2)
    for first, second in product(VALUES[name], VALUES[other])
]


def completed(options):
    """With whatever else these options need, unless they say otherwise."""
    needs = {"partners": True} if options.get("open_hands") == "partner" else {}
    if options.get("scoring") == "rounds_won":
        needs["target_score"] = 2
    if options.get("StackLimit"):
        needs["stacking"] = "any"
    if options.get("play_on"):
        needs["target_score"] = None
    if (options.get("hand_limit") or 99) <= DEFAULTS["hand_size"]:
        needs["hand_size"] = 1
    return needs | options


def rules_of(options):
    """Each of `MODS` is swept as if it were a switch."""
    chosen = [options[name] for name in MODS if options.get(name)]
    return uno.Rules(mods=chosen, **{name: options[name] for name in options.keys() - MODS})


def is_refused(options):
    """The refusals that the rules state."""
    rules = DEFAULTS | options
    is_two_sided = rules["deck"] == "flip" or getattr(rules["deck"], "pairs", ())
    needs_numbers = not rules["action_cards"] or rules["first_card"] == "number_only"
    return bool(
        (rules["play_on"] and (rules["partners"] or rules["target_score"] or rules["rounds"]))
        or (rules["partners"] and rules["scoring"] in ("lowest_total", "elimination"))
        or (rules["open_hands"] == "partner" and not rules["partners"])
        or (rules["scoring"] == "rounds_won" and (rules["target_score"] or 0) > 100)
        or (rules["hand_limit"] and rules["hand_limit"] <= rules["hand_size"])
        or (is_two_sided and not rules["action_cards"])
        or (rules["deck"] == "all_wild" and needs_numbers)
        or (
            rules["deck"] == "all_wild"
            and (rules["finish_on"] != "any" or rules.get("NoWildOnWild"))
        )
        or (rules.get("StackLimit") and rules["stacking"] == "off")
        or (rules["partners"] and _is_too_small_for_four(rules))
    )


def _is_too_small_for_four(rules):
    """Junior has 36 numbers."""
    return rules["deck"] == "junior" and not rules["action_cards"] and rules["hand_size"] > 8


def first_legal(state):
    return uno.legal_actions(state, state.turn)[0]


def always_draw(state):
    actions = uno.legal_actions(state, state.turn)
    return next((each for each in actions if isinstance(each, uno.Draw | uno.Pass)), actions[0])


def policies(seed):
    return first_legal, always_draw, partial(chance.legal_action, rng=Random(seed), meddling=0.03)


def play_a_round(options, seed, policy):
    rules = rules_of(options)
    most = (len(rules.cards) - 1) // rules.hand_size
    players = 4 if rules.partners else min(2 + seed % 4, most)
    handicaps = {0: uno.Handicap(hand_size=1, uno_penalty=3)} if seed % 5 == 0 else None
    state = uno.new_game(players, rules=rules, seed=seed, handicaps=handicaps)
    while state.result is None:
        state = uno.apply(state, policy(state))
        assert state.step < 50_000, options
    testing.assert_invariants(state)
    return state


def _tally(seed):
    options = completed(PAIRS[seed])
    if is_refused(options):
        return Counter(["pairs", "pairs refused"])
    ends = [play_a_round(options, seed, policy) for policy in policies(seed)]
    tally = Counter(["pairs", *(f"rounds {end.result.ending}" for end in ends)])
    return tally + Counter(steps=sum(end.step for end in ends))


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        tallies = pool.map(_tally, range(len(PAIRS)), chunksize=50)
        for name, times in sorted(sum(tallies, Counter()).items()):
            print(f"{times:>10,} {name}")
