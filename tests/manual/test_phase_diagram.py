"""The arrows of the manual's diagram are the moves of real games: no more, and no fewer."""

import re
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import attrs

import uno_rules as uno
from tests.support.tables import with_cards
from uno_rules.effects import CustomEffect

DOCS = Path(__file__).parents[2] / "docs"
DIAGRAM = DOCS / "images" / "phases.svg"


@attrs.frozen
class AskEveryone(CustomEffect):
    def resolve(self, scene):
        for seat in scene.others:
            question = uno.AskToChoose(seat, "Truth or dare?", ["truth", "dare"])
            yield scene.pick([uno.AskForCard(seat, "discard_pile"), question])


ASKS = uno.CardSpec("wild ask", copies=12, points=40, effects=[AskEveryone()])
RULES = [
    *uno.PRESETS.values(),
    with_cards(ASKS, multi_play="same_symbol", stacking="any", jump_in=True),
    uno.FLIP.replace(multi_play="same_symbol", target_score=100),
]


def arrows_of(before, move, after):
    if after.result:
        return {("round", after.phase, "")}
    if isinstance(move, uno.Play):
        return {(before.phase, "Play", "Play"), ("Play", after.phase, "Play")}
    return {(before.phase, after.phase, type(move).__name__)}


def test_the_diagram_has_exactly_the_arrows_that_games_take():
    taken = set()
    for seed, rules in enumerate(RULES * 4):
        rng, state = Random(seed), uno.new_game(3, rules=rules.replace(hand_size=3), seed=seed)
        while not state.is_over and state.step < 600:
            actions = uno.legal_actions(state, state.turn)
            moves = [each for each in actions if not isinstance(each, uno.CallUno | uno.Catch)]
            [move] = rng.choices(moves, [9 if isinstance(each, uno.Play) else 1 for each in moves])
            before, state = state, uno.apply(state, move)
            taken |= arrows_of(before, move, state)
    drawn = {
        (arrow.get("data-from"), arrow.get("data-to"), move)
        for arrow in ElementTree.parse(DIAGRAM).iterfind("*[@data-from]")
        for move in arrow.get("data-by").split(" ")
    }
    assert drawn == taken


def test_the_table_under_it_has_a_row_for_each_phase():
    guide = (DOCS / "guides" / "frontends.md").read_text(encoding="utf-8")
    section = guide.split("## The phases")[1].split("\n## ")[0]
    assert sorted(re.findall(r'^\| `"(\w+)"`', section, re.M)) == sorted(uno.Phase)
