"""The custom effect and the mod that the saved games name. Like them, they never change."""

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


@attrs.frozen
class Dare(uno.mods.Mod):
    """Every so many turns, a player chooses between a card and a new colour."""

    every: int
    turns: int = 0

    def points(self, player, points, table):
        return points + self.turns

    def react(self, event, table):
        if isinstance(event, uno.TurnChanged) and event.phase == "turn":
            yield attrs.evolve(self, turns=self.turns + 1)
            if self.turns % self.every == 1:
                yield uno.AskToChoose(event.player, "Card or colour?", ["card", "colour"])
        elif isinstance(event, uno.Chosen) and event.option == "card":
            yield uno.ForceDraw(event.player, 1)
        elif isinstance(event, uno.Chosen):
            yield uno.SetColor(table.pick(table.colors))
