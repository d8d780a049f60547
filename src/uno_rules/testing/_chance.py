"""Random rules and deals."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import uno_rules as uno
from uno_rules import mods
from uno_rules._rules.handicaps import cards_to_deal
from uno_rules._rules.in_play import player_counts

Pick = Callable[[Sequence[Any]], Any]
"""Chooses one item. Put the simplest first, because Hypothesis shrinks towards the first item."""

READY_MADE_MODS = (
    *(mods.NoWildOnWild(), mods.SkipAnswersSkip(), mods.StackLimit(4), mods.StackLimit(8)),
    *(mods.Launcher(), mods.Launcher((0, 2))),
)


def values_of(option: uno.Option) -> tuple[Any, ...]:
    """The values to try. For a number: the usual value, the minimum, and some up to twice the usual."""
    if option.minimum is None or option.maximum is None:
        return option.choices
    usual = next(filter(None, (getattr(each, option.name) for each in uno.PRESETS.values())), 3)
    steps = range(option.minimum, min(2 * usual, option.maximum) + 1)
    numbers = [each for each in (usual, option.minimum, 3, 12, 100) if each in steps]
    return tuple(dict.fromkeys([option.default, *[None] * option.optional, *numbers]))


def plain_rules(deck: uno.Deck) -> uno.Rules:
    """The classic rules, with smaller hands or no target if the deck has too few cards or points."""
    for size, target in ((7, 500), (1, 500), (7, None)):
        with suppress(uno.RulesError):
            return uno.Rules(deck=deck, hand_size=size, target_score=target)
    return uno.Rules(deck=deck, hand_size=1, target_score=None)


def varied_rules(rules: uno.Rules, pick: Pick) -> uno.Rules:
    """These rules with random options.

    An option that conflicts with the others or the deck is unchanged.
    """
    changes: dict[str, Any] = {}
    for option in uno.OPTIONS[1:]:  # All but the deck.
        present = getattr(rules, option.name)
        others = [each for each in values_of(option) if each != present]
        if pick([False, True]):
            changes[option.name] = pick(others)
    if changes.get("hand_limit"):
        changes["hand_limit"] += changes.get("hand_size", rules.hand_size) - 1
    if changes.get("play_on") and pick([False, False, True]):  # Or it would hardly ever be allowed.
        changes |= {"target_score": None, "partners": False, "rounds": None}
    while True:
        try:
            return rules.replace(**changes)
        except uno.RulesError as error:
            del changes[next(name for name in (*error.options, *changes) if name in changes)]


def with_mods_that_fit(rules: uno.Rules, added: Sequence[mods.Mod]) -> uno.Rules:
    """These rules with exactly those of the mods that they accept."""
    rules = rules.replace(mods=[])
    for mod in added:
        with suppress(uno.RulesError):
            rules = rules.replace(mods=[*rules.mods, mod])
    return rules


def table_sizes(rules: uno.Rules) -> list[int]:
    counts, cards = player_counts(rules), len(rules.cards)
    return [count for count in counts if cards_to_deal(rules, [None] * count) <= cards]


def random_handicap(pick: Pick) -> uno.Handicap:
    return uno.Handicap(hand_size=pick((None, 1, 3, 13)), uno_penalty=pick((None, 0, 1, 5)))


def random_deal(
    rules: uno.Rules, players: int | Sequence[str], seed: int, pick: Pick, *, handicaps: bool
) -> uno.State:
    """With `handicaps`, up to two players have one, if the deck and the hand limit allow it."""
    seats = range(players if isinstance(players, int) else len(players))
    given = {pick(seats): random_handicap(pick) for _ in range(handicaps and pick((0, 1, 2)))}
    with suppress(uno.SetupError):
        return uno.new_game(players, rules=rules, seed=seed, handicaps=given)
    return uno.new_game(players, rules=rules, seed=seed)
