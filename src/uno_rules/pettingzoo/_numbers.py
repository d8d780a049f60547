"""Actions as numbers. A target is counted from the player's own seat, going left."""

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
from uno_rules.pettingzoo._reach import colors_of, has_asks

DECLINE = 0
"""The number for letting a chance to act out of turn go by."""

Choices = dict[int, Action | None]


class Numbering:
    def __init__(self, tables: RuleTables, players: int) -> None:
        self._players = players
        self._numbers = {key: number for number, key in enumerate(_keys(tables, players))}
        self.size = len(self._numbers)

    def choices(self, view: View) -> Choices:
        """What each number that is not masked stands for."""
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
    """Trained models depend on this order. A new kind goes last, and only where the rules have it."""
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
    if has_asks(tables):
        yield from product([Give], tables.traits)
    if tables.rules.mods:
        yield from product([Choose], range(MAX_OPTIONS))
