"""A user's program. It passes mypy --strict and pyright, and runs."""

from collections.abc import Iterator
from random import Random
from typing import assert_type

import attrs
from pydantic import BaseModel

import uno_rules as uno
from uno_rules import mods
from uno_rules.bots import Bot, heuristic_bot, play_game
from uno_rules.effects import DrawCards
from uno_rules.pydantic import Action


def first_choice(view: uno.View, rng: Random) -> uno.Action | None:
    return view.legal_actions[0]


def label(action: uno.Action) -> str:
    match action:
        case uno.Play(player, card, color=color):
            assert_type(card, uno.Card)
            assert_type(color, uno.Color | None)
            return f"{player} {card.symbol}"
        case uno.Catch(_, target):
            return str(target + 1)
        case _:
            return action.describe(["Ada", "Bo"])


@attrs.frozen
class Frost(mods.Mod):
    turns: int

    def describe(self, *, language: str = "en") -> str:
        return f"Frost for {self.turns} turns"

    def allows(self, action: uno.Action, table: mods.Table) -> bool:
        return isinstance(action, uno.Pass) and table.top in table.hand

    def forbids(self, action: uno.Action, table: mods.Table) -> bool | None:
        return isinstance(action, uno.Play) and action.card.color is None

    def cards_to_draw(
        self, player: int, count: int, cause: uno.DrawCause, table: mods.OpenTable
    ) -> int:
        return assert_type(table.pick([count, 1]), int)

    def points(self, player: int, points: int, table: mods.OpenTable) -> int:
        return points + len(table.hands[table.after(player)])

    def react(self, event: uno.Event, table: mods.OpenTable) -> Iterator[uno.HostAction | mods.Mod]:
        if isinstance(event, uno.TurnChanged) and event.phase == "turn":
            yield attrs.evolve(self, turns=self.turns - 1) if self.turns else uno.RemoveMod(self)


class Move(BaseModel):
    action: Action


eight = uno.CardSpec("wild draw eight", copies=2, points=80, effects=[DrawCards(8)])
options: uno.RuleOptions = {"drawing": "until playable", "hand_limit": "off"}
rules = uno.Rules(deck=uno.CLASSIC.deck.with_cards(eight), stacking="same", jump_in=True)
rules = rules.replace(bluffing=uno.Bluffing.FREE, target_score=None).replace(**options)
rules = rules.replace(mods=[Frost(3), mods.StackLimit(8), mods.Launcher([0, 2])])
assert_type(uno.loads(uno.dumps(rules), uno.Rules, mods=[Frost]).mods, tuple[mods.Mod, ...])
assert_type(rules.stacking, uno.Stacking)
assert_type(rules.points("red 5"), int)

state = uno.from_position(
    hands=[["W", uno.Card("red", "1")], ["G1"]], discard_pile=["R5"], color="red"
)
state = uno.apply(state, uno.Play(0, "wild", color="green", uno=True))
state = uno.apply(state, uno.Join("Cy"))
asking = uno.apply(state, uno.AskToChoose(0, "Well?", ["yes", "no"]))
assert_type(uno.apply(asking, uno.AddMod(Frost(1), for_game=True)).question, uno.Question | None)
view = assert_type(uno.loads(uno.dumps(uno.view_for(state, 1)), uno.View), uno.View)
action = assert_type(uno.from_dict({"type": "draw", "player": 1}, uno.Action), uno.Action)
refusal = assert_type(uno.why_illegal(view, uno.ChooseColor(1, "red")), uno.Refusal | None)
assert_type(view.hand, tuple[uno.Card, ...])
assert_type(Move(action=action).action, uno.Action)

bots: list[Bot] = [first_choice, heuristic_bot]
print(label(action), refusal, play_game(bots, rules=rules, seed="typed").end.winners)
