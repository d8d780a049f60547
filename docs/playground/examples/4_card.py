"""A card of your own: the opponent with the fewest cards draws three."""

import attrs

import uno_rules as uno
from uno_rules.effects import CustomEffect


@attrs.frozen
class Envy(CustomEffect):
    def resolve(self, scene):
        leader = min(scene.others, key=lambda seat: len(scene.hands[seat]))
        yield uno.ForceDraw(leader, 3)


envy = uno.CardSpec("green envy", copies=2, points=30, effects=[Envy()])
state = uno.from_position(
    names=["Ada", "Bo", "Cy"],
    hands=[["green envy", "red 1", "red 2"], ["blue 3", "blue 4"], ["yellow 9"]],
    discard_pile=["green 5"],
    rules=uno.Rules(deck=uno.CLASSIC.deck.with_cards(envy)),
)

print("Ada holds", state.hands[0])
state = uno.apply(state, uno.Play(0, "green envy"))
for event in state.events:
    print(event.describe(state.names))
print(state)
