"""Random rules, deals and actions."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import uno_rules as uno
from uno_rules._rules.handicaps import cards_to_deal
from uno_rules._rules.in_play import player_counts

Pick = Callable[[Sequence[Any]], Any]
"""Chooses one item. The plainest comes first, since that is where Hypothesis shrinks to."""

_NUMBERS: dict[str, tuple[int | None, ...]] = {
    "target_score": (500, None, 1, 60, 200),
    "hand_size": (7, 1, 2, 3, 10, 18),
    "uno_penalty": (2, 0, 1, 4),
    "hand_limit": (None, None, 1, 2, 6, 18),  # Above hand_size.
    "knockout_points": (None, 1, 250),
    "rounds": (None, None, 1, 3),
}
_CHANCE_OF_A_SEAT_CHANGE = 0.02
_CHANCE_OF_A_HOST_ACTION = 0.15
_CHANCE_OUT_OF_TURN = 0.3


def plain_rules(deck: uno.Deck) -> uno.Rules:
    """The classic rules, or the least that a deck which is short of cards or points can play."""
    for size, target in ((7, 500), (1, 500), (7, None)):
        with suppress(uno.RulesError):
            return uno.Rules(deck=deck, hand_size=size, target_score=target)
    return uno.Rules(deck=deck, hand_size=1, target_score=None)


def varied_rules(deck: uno.Deck, pick: Pick) -> uno.Rules:
    """Random options. One that the others or the deck refuse stays as in `plain_rules`."""
    plain = plain_rules(deck)
    changes: dict[str, Any] = {
        option.name: value
        for option in uno.OPTIONS
        if option.name != "deck" and (value := pick(_values(option))) != option.default
    }
    if "hand_limit" in changes:
        changes["hand_limit"] += changes.get("hand_size", plain.hand_size)
    if "play_on" in changes and changes.get("target_score", 500) is None:
        changes |= {"partners": False, "rounds": None}  # Or it would hardly ever be allowed.
    while True:
        try:
            return plain.replace(**changes)
        except uno.RulesError as error:
            del changes[next(name for name in (*error.options, *changes) if name in changes)]


def _values(option: uno.Option) -> Sequence[object]:
    return _NUMBERS[option.name] if option.kind == "number" else option.choices


def table_sizes(rules: uno.Rules) -> list[int]:
    counts, cards = player_counts(rules), len(rules.cards)
    return [count for count in counts if cards_to_deal(rules, [None] * count) <= cards]


def random_handicap(rules: uno.Rules, pick: Pick) -> uno.Handicap:
    """Its hand is no larger than the others, so it fits wherever they do."""
    sizes = (None, 1, (rules.hand_size + 1) // 2)
    return uno.Handicap(hand_size=pick(sizes), uno_penalty=pick((None, 0, 1, 5)))


def random_action(
    state: uno.State, rng: Random, *, seats_change: bool, host_actions: bool, handicaps: bool
) -> uno.Action | uno.HostAction:
    """A legal action. The flags say what may happen besides the players' own."""
    tries: list[uno.HostAction] = []
    if seats_change and rng.random() < _CHANCE_OF_A_SEAT_CHANGE:
        handicap = random_handicap(state.rules, rng.choice) if handicaps else None
        join = uno.Join(f"Guest {state.step}", handicap=handicap)
        tries.append(rng.choice([join, uno.Leave(rng.choice(state.in_game))]))
    if host_actions and rng.random() < _CHANCE_OF_A_HOST_ACTION:
        tries.append(_host_action(state, rng))
    for action in tries:
        if uno.why_illegal(state, action) is None:
            return action
    seats = state.in_game if rng.random() < _CHANCE_OUT_OF_TURN else (state.turn,)
    actions = [action for seat in seats for action in uno.legal_actions(state, seat)]
    # Drawing as often as playing would keep rounds from ending.
    return rng.choices(actions, [6 if isinstance(action, uno.Play) else 1 for action in actions])[0]


def _host_action(state: uno.State, rng: Random) -> uno.HostAction:
    """One of the six, which may be illegal."""
    piles: dict[Any, Sequence[uno.Card]] = {seat: state.hands[seat] for seat in state.in_game}
    piles |= {"draw_pile": state.draw_pile, "discard_pile": state.discard_pile}
    seat, other = rng.choices(state.in_game, k=2)
    source, to = rng.choices(list(piles), k=2)
    card = rng.choice(piles[source] or [state.top])
    weights: dict[uno.HostAction, int] = {
        uno.ForceDraw(seat, rng.choice([1, 2, 5]), until=[card]): 10,
        uno.MoveCard(card, source, to): 20,
        uno.ShowHand(seat, "all" if other == seat else other): 10,
        uno.AskForCard(seat, "discard_pile" if other == seat else other): 20,
        uno.AdjustScore(seat, rng.choice([-1, 1, 25])): 10,
        uno.EndGame(): 1,
    }
    return rng.choices(list(weights), list(weights.values()))[0]
