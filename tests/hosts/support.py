"""Effects made to order, and a table in each phase."""

from typing import ClassVar

import attrs

import uno_rules as uno
from tests.support.tables import after, events_of, first_card, table, with_cards
from uno_rules import AskForCard, CardSpec, Draw, Play
from uno_rules.effects import CustomEffect

HANDS = "R1 R2 R3 | G1 G2 G3 | Y1 Y2 Y3"
ZAP = Play(0, "red zap")


@attrs.frozen
class Scripted(CustomEffect):
    script: tuple[str, ...]

    def resolve(self, scene):
        return [uno.loads(line, uno.HostAction) for line in self.script]


@attrs.frozen
class Amnesty(CustomEffect):
    """Every other player discards their highest number."""

    needs_target: ClassVar[bool] = False

    def resolve(self, scene):
        for seat in scene.others:
            if numbers := [card for card in scene.hands[seat] if card.number is not None]:
                yield uno.MoveCard(max(numbers, key=lambda card: card.number), seat, "discard_pile")


def does(*actions):
    """An effect that always yields these."""
    return Scripted(tuple(map(uno.dumps, actions)))


def effect_of(resolve, name="Mine", **members):
    """An effect of a new class, from a function of the scene."""
    members["resolve"] = lambda self, scene: resolve(scene)
    return attrs.frozen(type(name, (CustomEffect,), members))()


def spy(scenes, **members):
    """An effect that only adds its scene to a list."""
    return effect_of(lambda scene: scenes.append(scene) or (), "Spy", **members)


def zap_rules(*effects, card="red zap", **options):
    return with_cards(CardSpec(card, copies=4, points=20, effects=effects), **options)


def zap_table(*effects, hands="red_zap R1 R2 R3 | G1 G2 G3 | Y1 Y2 Y3", **settings):
    return table(hands, rules=zap_rules(*effects), **settings)


def seen(state, kind, field):
    """That field of the step's one such event, for each seat and then for a spectator."""
    found = []
    for viewer in (*range(len(state.names)), None):
        (event,) = events_of(uno.view_for(state, viewer), kind)
        found.append(getattr(event, field))
    return found


def reloaded(value, *effects):
    return uno.loads(uno.dumps(value), type(value), effects=effects)


# Seat 0 has the turn in the first three, and seat 1 in the rest.
IN_PLAY = {
    "turn": table(HANDS),
    "drawn": after(table(HANDS, draws="R9"), Draw(0)),
    "more": after(
        table("R1 B1 R3 | G1 G2 G3 | Y1 Y2 Y3", multi_play="same_number"), Play(0, "R1", more=True)
    ),
    "give": after(table(HANDS), AskForCard(1, 0)),
    "penalty": after(table("R+2 " + HANDS, stacking="same"), Play(0, "R+2")),
    "color": first_card("wild", players=3),
}
ROUND_OVER = after(table("R1 | G1 G2 | Y1 Y3"), Play(0, "R1"))
GAME_OVER = after(table("R1 | G1 G2 | Y1 Y3", target_score=None), Play(0, "R1"))
