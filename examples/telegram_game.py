"""One game of `telegram_bot.py`: its lobby, what its messages show and what its buttons do.

The rules, the bots, the timer and every sentence about the game come from the library.
"""

import json
import logging
import re
import tomllib
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, User

import uno_rules as uno
from uno_rules.rooms import Room

WORDS = tomllib.loads(Path(__file__).with_name("telegram_words.toml").read_text("utf-8"))
LEVELS = ("easy", "normal", "hard")
MARKS = {"red": "🟥", "yellow": "🟨", "green": "🟩", "blue": "🟦"}
MARKS |= {"pink": "🩷", "teal": "🩵", "orange": "🟧", "purple": "🟪"}
PAUSES, IDLE_LIMIT = {"bot_pause": 2, "call_pause": 7}, 3600  # In seconds.

Buttons = list[tuple[str, str]]  # Each has its label, and the choice that it sends.
log = logging.getLogger("telegram_bot")


def say(key: str, language: str, **values: object) -> str:
    return WORDS.get(language, WORDS["en"])[key].format(**values)


def language_of(user: User, fallback: str = "en") -> str:
    return uno.Language.best(user.language_code or fallback).code


def label_of(item: uno.Menu) -> str:
    color = getattr(item.action, "color", None) or (item.card and item.card.color)
    return f"{MARKS.get(color, '')} {item.label}".strip()


@dataclass
class Player:
    name: str
    user: int | None = None  # Telegram's id for a person, which is also that of their private chat.
    level: str | None = None


@dataclass
class Panel:
    """The message that shows a game in one chat."""

    language: str
    message_id: int | None = None
    menu_id: str = ""
    shown: tuple[str, InlineKeyboardMarkup] | None = None
    shown_step: int | None = None
    is_outdated: bool = True
    is_unreachable: bool = False
    has_turn: bool = False
    wants_new_message: bool = False

    def repost(self) -> None:
        self.is_outdated, self.is_unreachable, self.wants_new_message = True, False, True


@dataclass
class Game:
    """It is a lobby until it has a room."""

    key: str
    chat: int
    turn_seconds: float
    panels: dict[int, Panel]
    players: list[Player] = field(default_factory=list)
    preset: str = "classic"
    is_closed: bool = False
    room: Room | None = None
    error: uno.UnoError | None = None
    clock: float = 0.0
    idle: float = 0.0

    def dumps(self) -> str:
        data = {key: getattr(self, key) for key in ("chat", "turn_seconds", "preset", "is_closed")}
        data["players"] = [asdict(player) for player in self.players]
        data["panels"] = [(chat, p.language, p.message_id) for chat, p in self.panels.items()]
        return json.dumps({**data, "state": self.room and uno.to_dict(self.room.state)})

    @classmethod
    def loads(cls, key: str, text: str) -> "Game":
        data = json.loads(text)
        data["players"] = [Player(**player) for player in data["players"]]
        data["panels"] = {chat: Panel(*rest) for chat, *rest in data["panels"]}
        state, game = data.pop("state"), cls(key, **data)
        if state:
            game.begin(uno.from_dict(state, uno.State))
        return game

    @property
    def is_over(self) -> bool:
        return self.is_closed or bool(self.room and self.room.state.is_over)

    @property
    def rules(self) -> uno.Rules:
        return self.room.state.rules if self.room else uno.PRESETS[self.preset]

    def seat_of(self, user: int) -> int | None:
        return next((seat for seat, each in enumerate(self.players) if each.user == user), None)

    def begin(self, state: uno.State) -> None:
        bots = {seat: player.level for seat, player in enumerate(self.players) if player.level}
        self.room = Room(state, bots=bots, turn_seconds=self.turn_seconds, now=0, **PAUSES)

    def add(self, name: str, user: int | None = None, level: str | None = None) -> None:
        name = "".join(filter(str.isprintable, name)).strip()[:24] or "?"
        # Even in plain text, Telegram links @names, /commands and addresses. A word joiner stops it.
        name = re.sub(r"[@/#$.]", "\\g<0>\u2060", name)
        taken = [player.name for player in self.players]
        choices = (f"{name} {number}" if number > 1 else name for number in count(1))
        name = next(choice for choice in choices if choice not in taken)
        if self.room:
            self.room = self.room.host(uno.Join(name), now=self.clock)
        elif taken:
            uno.new_game([*taken, name], rules=self.rules)  # Raises if the table is full.
        self.players.append(Player(name, user, level))

    def remove(self, seat: int) -> None:
        if self.room and seat in self.room.state.in_game:
            self.room = self.room.host(uno.Leave(seat), now=self.clock)
        player = self.players[seat] if self.room else self.players.pop(seat)
        if player.user != self.chat:
            del self.panels[player.user]
        player.user = None
        self.is_closed = not self.is_over and not any(each.user for each in self.players)

    def press(self, user: User, choice: str) -> str | None:
        """If it refuses, it returns the key of a sentence. Anyone can send any `choice`."""
        seat, room = self.seat_of(user.id), self.room
        if self.is_over:
            return "stale"
        if seat is None:
            if choice != "join":
                return "join_first"
            self.add(user.first_name, user.id)
            self.panels.setdefault(user.id, Panel(language_of(user)))
        elif room and (item := room.view(seat).menu().find(choice)):
            if item.action:
                self.room, self.error = room.act(seat, item.action, now=self.clock), None
            self.panels[user.id].menu_id = "" if item.action else item.id
        elif not room and choice in LEVELS:
            self.add(f"🤖 {say(choice, self.panels[self.chat].language)}", level=choice)
        elif not room and choice in uno.PRESETS:
            self.preset = choice
        elif not room and choice == "begin":
            self.begin(uno.new_game([player.name for player in self.players], rules=self.rules))
        else:
            return "joined" if choice == "join" else "stale"
        panel, self.idle = self.panels[user.id], 0
        panel.language = language_of(user, panel.language)
        return None

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether the game has changed."""
        room, self.idle = self.room, self.idle + seconds
        self.is_closed = self.idle > IDLE_LIMIT
        if self.is_closed or self.error or not room:
            return self.is_closed
        # The clock stops until the players have the latest step, so a delay costs them nothing.
        panels = [self.panels[player.user] for player in self.players if player.user]
        if all(panel.shown_step == room.state.step or panel.is_unreachable for panel in panels):
            self.clock += seconds
        if room.due is not None and self.clock >= room.due:
            self.room = room.tick(self.clock)
        return self.room is not room

    def fail(self, error: uno.UnoError) -> None:
        log.error("Game %s: %s", self.key, error)  # This text may name hidden cards.
        self.error = error

    def lobby(self, language: str) -> tuple[list[str], Buttons]:
        names = ", ".join(player.name for player in self.players) or "…"
        parts = [self.rules.describe(language=language), say("lobby", language, players=names)]
        buttons = [(f"+ 🤖 {say(level, language)}", level) for level in LEVELS]
        buttons += [("✓ " * (p == self.preset) + p.replace("_", " "), p) for p in uno.PRESETS]
        return parts, [*buttons, (say("begin", language), "begin")]

    def table(self, seat: int | None, panel: Panel) -> tuple[list[str], Buttons]:
        view, language = self.room.view(seat), panel.language
        length = 4 + 2 * len(view.in_game)
        news = self.room.log(seat, since=max(0, view.step - length), language=language)[-length:]
        root = view.menu(language=language)
        menu = root.find(panel.menu_id) or root
        items = menu.items if menu is root else (*menu.items, root)
        parts = ["\n".join(news), view.describe(language=language), menu.prompt]
        return parts, [(label_of(item), item.id) for item in items]

    def render(self, chat: int, panel: Panel, bot_name: str) -> tuple[str, InlineKeyboardMarkup]:
        """A group has no seat, so it gets a spectator's view."""
        seat, language = self.seat_of(chat), panel.language
        try:
            parts, buttons = self.table(seat, panel) if self.room else self.lobby(language)
        except uno.UnoError as error:  # Making a view runs the mods too.
            self.fail(error)
            parts, buttons = [], []
        if self.is_closed:
            parts[-1:] = [say("closed", language)]
        elif self.error:
            parts.append(self.error.describe(language=language))
        keys = [
            InlineKeyboardButton(text, callback_data=f"{self.key}:{id}") for text, id in buttons
        ]
        width = 1 if any(len(key.text) > 22 for key in keys) else 2 if self.room else 3
        rows = [keys[start : start + width] for start in range(0, len(keys), width)]
        if seat is None and not self.is_over:
            join = InlineKeyboardButton(say("join", language), callback_data=f"{self.key}:join")
            link = f"https://t.me/{bot_name}?start=cards"
            rows.insert(0, [join, InlineKeyboardButton(say("cards", language), url=link)])
            for player in self.players:
                if (own := self.panels.get(player.user)) and own.is_unreachable:
                    parts.append(say("start_me", own.language, player=player.name, bot=bot_name))
        return "\n\n".join(filter(None, parts)), InlineKeyboardMarkup([] if self.is_over else rows)
