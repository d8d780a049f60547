"""The Python side of index.html. Only text crosses over, so JavaScript has no proxies to free."""

import json
from random import Random

import uno_rules as uno
from uno_rules import bots, svg

YOU, BOT = 0, 1


class Game:
    def __init__(self, seed: str | None) -> None:
        self.record = uno.Record(uno.new_game(["Guest", "Robot"], seed=seed))
        self.bot, self.rng = bots.opponent("normal"), Random(seed)

    def play(self, action: str | None = None) -> str:
        """Apply a button's action, if any, and the bot's answers. Gives what to show, as JSON."""
        screens = [self.step(uno.loads(action, uno.Action))] if action else [self.screen()]
        while answer := bots.ask_bots(self.record.end, {BOT: self.bot}, self.rng):
            screens.append(self.step(answer))
        view = uno.view_for(self.record.end, YOU)
        cards = {str(card): svg.card(card, colors=view.colors) for card in view.hand}
        return json.dumps({"screens": screens, "table": svg.table(view), "cards": cards})

    def step(self, action: uno.Action) -> dict[str, object]:
        self.record = self.record.after(action)
        return self.screen()

    def screen(self) -> dict[str, object]:
        return uno.to_dict(uno.view_for(self.record.end, YOU).screen())

    def saved(self) -> str:
        return uno.dumps(self.record)
