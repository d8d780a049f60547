"""The Python side of index.html. It takes and returns plain values, so there are no proxies to free."""

import json

import uno_rules as uno
from uno_rules import svg
from uno_rules.rooms import Room

YOU, BOT = 0, 1


class Game:
    def __init__(self, now: float, seed_text: str = "") -> None:
        seed = int(seed_text) if seed_text.removeprefix("-").isdecimal() else seed_text or None
        state = uno.new_game(["Guest", "Robot"], seed=seed)
        self.room, self.unseen = Room(state, bots={BOT: "normal"}, now=now, seed=seed), 0

    def play(self, now: float, clicked: str = "") -> str:
        """Apply the menu item with this id, or else let the bot act. Returns what to show, as JSON."""
        item = self.room.view(YOU).menu().find(clicked)
        self.room = room = self.room.act(YOU, item.action, now=now) if item else self.room.tick(now)
        view = room.view(YOU)
        log, self.unseen = room.log(YOU, since=self.unseen), view.step + 1
        cards = {str(card): svg.card(card, colors=view.colors) for card in view.hand}
        page = {"menu": uno.to_dict(view.menu()), "hand": uno.to_dict(view.screen())["hand"]}
        page |= {"table": svg.table(view), "cards": cards, "log": log}
        return json.dumps(page | {"due": room.due, "over": view.is_over})

    def saved(self) -> str:
        return uno.dumps(self.room.record)
