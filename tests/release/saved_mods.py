"""The mods and effects that the games saved by 1.2 name. Like those games, they never change."""

import attrs

import uno_rules as uno


@attrs.frozen
class Heckler(uno.mods.Mod):
    """Asks a question after each wild, even while a Wild Draw Four can still be challenged."""

    def react(self, event, table):
        match event:
            case uno.CardPlayed(player, card) if card.color is None:
                yield uno.AskToChoose(player, "Proud of that?", ["yes", "no"])
            case uno.Chosen(player, _, "yes"):
                yield uno.ForceDraw(player, 1)


@attrs.frozen
class Robbery(uno.effects.CustomEffect):
    """Takes 30 points from the next player, and gives its player 600."""

    def resolve(self, scene):
        yield uno.AdjustScore(scene.others[0], -30)
        yield uno.AdjustScore(scene.player, 600)
        yield uno.AdjustScore(scene.player, 0)


@attrs.frozen
class NoBlue(uno.mods.Mod):
    def forbids(self, action, table):
        return isinstance(action, uno.Play) and action.card.color == "blue"
