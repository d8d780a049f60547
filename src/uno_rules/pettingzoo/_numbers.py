"""Gives each action a number. A target is counted clockwise from the player's own seat."""

from collections.abc import Iterator
from itertools import product

from uno_rules import (
    Action,
    CallUno,
    Catch,
    Challenge,
    Choose,
    ChooseColor,
    Deal,
    Draw,
    Give,
    Pass,
    Play,
    View,
    effects,
)
from uno_rules._base.limits import MAX_OPTIONS
from uno_rules._rules.tables import RuleTables
from uno_rules.pettingzoo._reach import can_ask_for_cards, colors_of

DECLINE = 0
"""The number with which an agent declines to act out of turn."""

Choices = dict[int, Action | None]


class Numbering:
    def __init__(self, tables: RuleTables, players: int) -> None:
        self._players = players
        self._numbers = {key: number for number, key in enumerate(_keys(tables, players))}
        self.size = len(self._numbers)

    def choices(self, view: View) -> Choices:
        """The action for each number that is not masked."""
        actions, numbers = view.legal_actions, self._numbers
        choices: Choices = {DECLINE: None} if actions and actions[0].player != view.turn else {}
        for action in actions:
            if type(action) is Play:
                target = action.target
                if target is not None:
                    target = (target - action.player) % self._players
                key: object = action.card, action.color, target, action.uno, action.more
            elif type(action) is ChooseColor:
                key = ChooseColor, action.color
            elif type(action) is Give:
                key = Give, action.card
            elif type(action) is Choose and view.question:
                key = Choose, view.question.options.index(action.option)
            else:
                key = type(action)
            choices[numbers[key]] = action
        return choices


def _keys(tables: RuleTables, players: int) -> Iterator[object]:
    """Trained models depend on this order. Add a new kind last, and only for rules that use it."""
    colors = colors_of(tables)
    yield from (None, Draw, Pass, Challenge, Deal, CallUno, Catch)
    yield from product([ChooseColor], colors)
    for card, traits in tables.traits.items():
        untargeted = not traits.names_target or isinstance(traits.hand_move, effects.SwapHands)
        targets = [None] * untargeted + [*range(1, players)] * traits.names_target
        named = colors if traits.names_color else [None]
        yield from product([card], named, targets, [True, False], [False])
    for card, traits in tables.traits.items():
        if traits.set_key is not None:
            yield card, None, None, False, True
    if can_ask_for_cards(tables):
        yield from product([Give], tables.traits)
    if tables.rules.mods:
        yield from product([Choose], range(MAX_OPTIONS))
