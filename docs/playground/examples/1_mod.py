"""A rule of your own: a 6 goes on a 9, and a 9 on a 6."""

import attrs

import uno_rules as uno
from uno_rules import bots, mods


@attrs.frozen
class SixOnNine(mods.Mod):
    def allows(self, action, table):
        return isinstance(action, uno.Play) and {action.card.number, table.top.number} == {6, 9}


state = uno.from_position(
    names=["Ada", "Bo"],
    hands=[["blue 6", "yellow 6"], ["green 9", "green 2"]],
    discard_pile=["red 9"],
    rules=uno.Rules(mods=[SixOnNine()], target_score=None),
)
print(state)

# Two bots play it out. They know nothing of the rule, and the engine offers them its moves.
for later in bots.play_game([bots.heuristic_bot] * 2, start=state).states():
    for event in later.events:
        if not event.routine:
            print(event.describe(state.names))
