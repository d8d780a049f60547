"""A rule of your own: you may play a 6 on a 9, and a 9 on a 6."""

import attrs

import uno_rules as uno
from uno_rules import bots, mods
from uno_rules.rooms import Room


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

# Two bots finish the round. They do not know the new rule: they choose among the legal actions.
room = Room(state, bots={0: bots.heuristic_bot, 1: bots.heuristic_bot}, seed=1)
while not room.state.is_over:
    room = room.tick()
    print(*room.log(None), sep="\n")
