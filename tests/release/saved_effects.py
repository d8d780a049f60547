"""The custom effect that the saved games name. Like them, it never changes."""

import attrs

import uno_rules as uno


@attrs.frozen
class Toll(uno.effects.CustomEffect):
    n: int
    until: tuple[uno.Card, ...]

    def resolve(self, scene):
        yield uno.ForceDraw(scene.pick(scene.others), self.n, until=self.until)
        for seat in scene.others:
            yield uno.AskForCard(seat, "discard_pile")
