"""The Telegram example, through python-telegram-bot, against a stand-in on the loopback address."""

import asyncio
import os
import re
import signal
import sqlite3
import ssl
import string
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import attrs
import pytest
from telegram.ext import Application
from telegram.request import HTTPXRequest
from telegram_bot import UnoBot
from telegram_game import WORDS

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.examples.telegram_api import TOKEN, BotApi, RefusedError
from tests.support.tables import table
from uno_rules import mods

GROUP, STALE = -100, "That button is out of date."
# Nothing here uses TLS, and loading the certificates would take longer than most tests.
CLIENT = {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "trust_env": False}


def person(id, name, language="en"):
    return {"id": id, "is_bot": False, "first_name": name, "language_code": language}


ADA, BO, CY = person(1, "Ada"), person(2, "Bo"), person(3, "Cy")


class World:
    """The bot and the stand-in, on a clock that moves only when a test waits."""

    def __init__(self, path):
        self.now, self.path, self.offset, self.errors = 0.0, path, 0, []
        self.api = BotApi(lambda: self.now)
        # Playwright's tests may have a loop running in the main thread.
        self.thread, self.loop = ThreadPoolExecutor(1), asyncio.new_event_loop()
        self.start()

    def run(self, coroutine):
        return self.thread.submit(self.loop.run_until_complete, coroutine).result()

    def start(self):
        request = HTTPXRequest(httpx_kwargs=CLIENT)
        builder = Application.builder().token(TOKEN).base_url(self.api.url)
        self.app = builder.request(request).get_updates_request(request).build()
        self.app.add_error_handler(self.note_error)
        self.database = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        self.database.execute("PRAGMA synchronous = OFF")
        self.bot = UnoBot(self.app, self.database, 60, lambda: self.now)
        self.run(self.app.initialize())
        self.run(self.app.start())

    def stop(self):
        self.run(self.app.stop())
        self.run(self.app.shutdown())
        self.database.close()

    def restart(self, after=10):
        self.stop()
        self.now += after
        self.start()

    async def note_error(self, update, context):
        self.errors.append(context.error)

    async def deliver(self):
        for update in await self.app.bot.get_updates(self.offset):
            self.offset = update.update_id + 1
            await self.app.process_update(update)

    def wait(self, seconds=4, step=0.5):
        async def waiting():
            for _ in range(round(seconds / step)):
                self.now += step
                await asyncio.gather(*self.bot.poll())

        self.run(waiting())

    def type(self, user, text, chat=GROUP):
        self.api.type(user, chat, text)
        self.run(self.deliver())

    def send(self, user, data):
        key = self.api.press(user, data)
        self.run(self.deliver())
        return self.api.answers[key]

    def press(self, user, label, chat=None):
        return self.send(user, self.api.buttons(chat or user["id"])[label])

    def lobby(self, *people, bots=0, chat=GROUP):
        self.type(ADA, "/uno", chat)
        self.wait()
        for user in people:
            self.api.started.add(user["id"])
            assert self.press(user, "Join", chat) == ""
        for _ in range(bots):
            self.press(people[0], "+ 🤖 Hard", chat)
        self.wait()

    def begin(self, hands, *people, **settings):
        """A game at this position. Bots have the seats that are left."""
        self.lobby(*people, bots=hands.count("|") + 1 - len(people))
        self.game.begin(table(hands, names=[each.name for each in self.game.players], **settings))
        self.bot.changed(self.game)
        self.wait(0.5)

    @property
    def game(self):
        return [*self.bot.games.values()][-1]

    @property
    def state(self):
        return self.game.room.state

    @property
    def saved(self):
        return self.database.execute("SELECT * FROM games").fetchall()


@pytest.fixture
def world(tmp_path, monkeypatch):
    monkeypatch.setattr(uno, "new_game", partial(uno.new_game, seed=1))
    monkeypatch.setattr("telegram_game.Room", partial(uno.rooms.Room, seed=1))
    world = World(tmp_path / "games.sqlite3")
    with world.api:
        yield world
        world.stop()
    world.loop.close()
    world.thread.shutdown()
    assert (world.api.breaches, world.errors) == ([], [])


@pytest.mark.parametrize("preset", uno.PRESETS)
def test_two_people_and_a_bot_play_every_preset_to_the_end(world, preset, monkeypatch):
    short = uno.PRESETS[preset].replace(target_score=None, hand_size=2)
    monkeypatch.setattr(uno, "PRESETS", {**uno.PRESETS, preset: short})
    people = [ADA, person(2, "Žofka", "sk")]
    world.lobby(*people, bots=1)
    world.send(ADA, f"{world.game.key}:{preset}")
    world.press(ADA, "▶ Begin", GROUP)
    game = world.game
    while not game.is_over:
        world.wait(2, step=2)
        for user in people:
            if choices := world.api.buttons(user["id"]):
                assert world.send(user, next(iter(choices.values()))) == ""
                break
    world.wait(12)
    end = game.room.state
    assert end.rules == short
    assert f"Game over, won by {end.names[end.winners[0]]}" in world.api.text(GROUP)
    assert not any(isinstance(action, uno.TimeOut) for action in game.room.record.actions)
    assert not any("Your hand" in text for _, _, text in world.api.history[GROUP])
    assert [world.api.buttons(chat) for chat in (GROUP, 1, 2)] == [{}, {}, {}]
    assert (world.bot.games, world.saved) == ({}, [])


def test_a_match_goes_on_to_its_next_round_and_ends_at_the_target(world):
    world.begin("R1 | B2", ADA, BO, target_score=3, hand_size=1)
    world.press(ADA, "🟥 play red 1")
    world.wait()
    assert "Ada: 0 cards, 2 points" in world.api.text(GROUP)
    game = world.game
    while not game.is_over:
        dealer = [ADA, BO][game.room.state.turn]
        world.send(dealer, next(iter(world.api.buttons(dealer["id"]).values())))
        world.wait(1.5, step=1.5)
    assert game.room.state.round_number > 1
    assert max(game.room.state.scores) >= 3


def test_a_hand_and_a_drawn_card_are_shown_only_to_their_player(world):
    world.begin("B1 B2 | G3 G4", ADA, BO, draws="Y9")
    world.press(ADA, "draw 1")
    world.wait()
    assert "Your hand: blue 1, blue 2, yellow 9" in world.api.text(1)
    assert "Your hand: green 3, green 4" in world.api.text(2)
    for chat, secret in ((GROUP, "blue|green|yellow"), (1, "green"), (2, "blue|yellow")):
        assert not any(re.search(secret, text) for _, _, text in world.api.history[chat])


def test_a_wild_asks_for_its_colour_and_the_player_can_go_back(world):
    world.begin("W B2 B3 | G3 G4", ADA, BO)
    first = world.api.buttons(1)
    world.press(ADA, "play wild")
    world.wait()
    assert world.api.text(1).endswith("Which colour do you name for wild?")
    world.press(ADA, [*world.api.buttons(1)][-1])
    world.wait()
    assert world.api.buttons(1) == first
    world.press(ADA, "play wild")
    world.wait()
    world.press(ADA, "🟦 name blue")
    assert (world.state.color, world.state.turn) == ("blue", 1)


def test_a_turn_begins_with_a_new_message_that_replaces_the_old_one(world):
    world.begin("R1 B2 B3 | G3 G4", ADA, BO)
    world.press(ADA, "🟥 play red 1")
    world.wait()
    assert [world.api.history[chat][-1][1] for chat in (1, 2)] == ["editMessageText", "sendMessage"]
    assert [len(world.api.chats[chat]) for chat in (GROUP, 1, 2)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("code", "language"),
    [("de", "de"), ("pt-br", "pt"), ("zh-hans", "zh"), ("fr", "en"), (None, "en")],
)
def test_each_player_reads_their_own_language(world, code, language):
    user = person(2, "Bo", code)
    world.lobby(ADA, user)
    assert WORDS[language]["lobby"].format(players="Ada, Bo") in world.api.text(2)
    world.press(ADA, "▶ Begin")
    world.wait(1)
    assert world.game.room.view(1).describe(language=language) in world.api.text(2)
    assert "Your hand" in world.api.text(1)
    assert world.send(user, "nonsense") == WORDS[language]["stale"]


def test_every_language_has_every_sentence_with_the_same_fields():
    def fields(words):
        return {
            k: {part[1] for part in string.Formatter().parse(v)} - {None} for k, v in words.items()
        }

    assert set(WORDS) == set(uno.LANGUAGES)
    assert all(fields(words) == fields(WORDS["en"]) for words in WORDS.values())


def test_a_second_press_of_a_button_changes_nothing(world):
    world.begin("RS RS B3 B4 | G3 G4", ADA, BO)
    assert [world.press(ADA, "🟥 play red skip") for _ in range(2)] == ["", STALE]
    assert (world.state.turn, world.state.hand_sizes) == (0, (3, 2))


def test_a_forged_button_changes_nothing(world):
    world.begin("R1 B2 B3 | R3 G4", ADA, BO)
    real, key, before = world.api.buttons(1)["draw 1"], world.game.key, (world.state, world.saved)
    assert world.send(BO, real) == STALE
    assert world.send(CY, real) == "Join the game first."
    assert world.send(BO, f"{key}:join") == "You have already joined."
    choices = ["", "begin", "hard", "flip", "0" * 16, "🃏", "'; DROP TABLE games"]
    for data in [None, "", ":", key, real[1:], f"{real}:", *(f"{key}:{each}" for each in choices)]:
        assert world.send(ADA, data) == STALE
    assert (world.state, world.saved) == before


def test_a_button_of_an_earlier_game_does_not_act_in_the_next(world):
    world.begin("R1 B2 B3 | R3 G4", ADA, BO)
    old = world.api.buttons(1)["draw 1"]
    world.type(ADA, "/end")
    assert world.send(ADA, old) == STALE
    world.wait()
    world.begin("R1 B2 B3 | R3 G4", ADA, BO)
    assert world.api.buttons(1)["draw 1"].partition(":")[2] == old.partition(":")[2]
    assert (world.send(ADA, old), world.state.step) == (STALE, 0)


def test_a_player_who_runs_out_of_time_draws(world):
    world.begin("R1 B2 | G3 G4", ADA, BO, draws="Y9")
    late = world.api.buttons(1)["🟥 play red 1, call UNO"]
    world.wait(59)
    assert world.state.step == 0
    world.wait(5)
    assert "Ada runs out of time." in world.api.text(GROUP)
    assert (world.state.turn, world.state.hand_sizes, world.send(ADA, late)) == (1, (3, 2), STALE)


def test_a_game_goes_on_after_a_restart_with_its_buttons_bots_and_a_full_clock(world):
    world.begin("R1 B2 B3 | R3 G4 G5", person(1, "Ada", "de"))
    before, buttons = world.state, world.api.buttons(1)
    world.wait(50)
    world.restart(after=10_000)
    world.wait(50)
    assert (world.state, world.api.buttons(1)) == (before, buttons)
    assert [len(world.api.chats[chat]) for chat in (GROUP, 1)] == [1, 1]
    assert world.send(ADA, next(iter(buttons.values()))) == ""
    world.restart()
    world.wait(8)
    assert world.state.discard_pile[-2:] == (uno.Card.parse("R1"), uno.Card.parse("R3"))


def test_a_lobby_survives_a_restart_and_so_does_a_damaged_save(world, caplog):
    world.lobby(ADA, bots=1)
    world.press(ADA, "flip")
    world.database.execute("INSERT INTO games VALUES ('damaged', '{')")
    world.restart()
    world.press(ADA, "▶ Begin")
    assert (world.state.rules, world.game.room.bots) == (uno.FLIP, {1: "hard"})
    assert "damaged cannot be loaded" in caplog.text
    assert ("damaged", "{") in world.saved


def test_a_player_who_has_not_started_the_bot_is_told_how_in_their_language(world):
    world.lobby(ADA)
    user, advice = person(2, "Bo", "de"), "Öffne @stand_in_bot und drücke auf Starten."
    world.press(user, "Join", GROUP)
    world.wait(8)
    assert advice in world.api.text(GROUP)
    world.type(user, "/start cards", chat=2)
    world.wait()
    assert "Spieler: Ada, Bo" in world.api.text(2)
    assert advice not in world.api.text(GROUP)


def test_a_player_who_blocks_the_bot_is_timed_out_and_can_come_back(world):
    world.begin("R1 B2 B3 | G3 G4", ADA, BO, draws="Y9")
    world.api.blocked.add(2)
    world.press(ADA, "🟥 play red 1")
    world.wait(66)
    assert "Bo, I cannot send you your cards" in world.api.text(GROUP)
    assert "Bo runs out of time." in world.api.text(1)
    world.type(BO, "/start", chat=2)
    world.wait()
    assert "Your hand: green 3, green 4, yellow 9" in world.api.text(2)


def test_names_stay_text(world):
    names = [
        "<b>*x*</b> {0}",
        "@admin /end",
        "evil.com",
        "A\nB\u202e",
        "\u200b",
        "Al",
        "Al",
        "🃏" * 64,
    ]
    world.lobby(*(person(id, name) for id, name in enumerate(names, 1)))
    world.press(person(1, names[0]), "▶ Begin")
    world.wait()
    text = world.api.text(GROUP)
    assert not re.search(r"[@/]\w|\w\.\w", text)
    shown = re.findall(r"\d (.*): \d+ cards,", text.replace("\u2060", ""))
    assert shown == [*names[:3], "AB", "?", "Al", "Al 2", "🃏" * 24]


def test_the_lobby_says_why_it_refuses(world):
    world.lobby(ADA)
    assert world.press(BO, "▶ Begin", GROUP) == "Join the game first."
    assert "2 to 10 players, not 1" in world.press(ADA, "▶ Begin")
    answers = [world.press(ADA, "+ 🤖 Easy") for _ in range(10)]
    assert answers[:9] == [""] * 9
    assert "2 to 10 players, not 11" in answers[9]


def test_a_huge_hand_fits_in_a_message(world):
    world.begin("R1 | G3 G4", ADA, BO, rules=uno.NO_MERCY.replace(hand_limit=None), rest_to=0)
    for _ in range(2):
        world.game.room = world.game.room.host(uno.ShowHand(0, 1), now=0)
    world.type(BO, "/start", chat=2)
    world.wait()
    assert len(world.api.text(2)) == 4096
    assert "Your hand: green 3, green 4" in world.api.text(2)


def test_a_busy_group_stays_within_the_limit_and_ends_up_to_date(world):
    world.lobby(ADA)
    for _ in range(65):
        world.type(BO, "/uno")
        world.wait(1, step=0.1)
    world.press(BO, "Join", GROUP)
    world.wait()
    assert len(world.api.history[GROUP]) > 20
    assert "Players: Ada, Bo" in world.api.text(GROUP)


@pytest.mark.parametrize(
    "faults",
    [
        [RefusedError(429, "Too Many Requests", retry_after=100)],
        [RefusedError(502, "Bad Gateway")] * 20,
    ],
    ids=["flood control", "outage"],
)
def test_a_delayed_message_is_sent_later_and_costs_the_player_no_time(world, faults):
    world.begin("R1 B2 B3 | G3 G4", ADA, BO)
    world.api.faults[2] += faults
    world.press(ADA, "🟥 play red 1")
    world.wait(99)
    assert "Ada plays red 1." in world.api.text(GROUP)
    assert world.api.buttons(2) == {}
    world.wait(55)
    assert (world.press(BO, "draw 1"), world.state.step) == ("", 2)


def test_a_deleted_message_is_sent_again(world):
    world.begin("R1 B2 B3 | G3 G4", ADA, BO)
    world.api.chats[GROUP].clear()
    world.press(ADA, "🟥 play red 1")
    world.wait(8)
    assert "Ada plays red 1." in world.api.text(GROUP)


def test_a_game_follows_its_group_to_a_new_id(world):
    world.begin("R1 B2 B3 | G3 G4", ADA, BO)
    world.api.faults[GROUP] += [RefusedError(400, "Bad Request", migrate_to_chat_id=-200)]
    world.press(ADA, "🟥 play red 1")
    world.wait()
    world.type(ADA, "/end", chat=-200)
    world.wait()
    assert "This game has been closed." in world.api.text(-200)


def test_one_person_plays_in_two_groups_and_alone_with_a_bot(world):
    for chat in (1, GROUP, -200):
        world.lobby(ADA, bots=1, chat=chat)
        world.press(ADA, "▶ Begin", chat)
    world.wait(8)
    hands = [message for message in world.api.chats[1].values() if "Your hand" in message["text"]]
    assert len(hands) == len(world.api.chats[1]) == 3


def test_people_join_and_leave_a_game_that_has_begun(world):
    world.begin("R1 B2 B3 | G3 G4", ADA, BO)
    world.api.started.add(3)
    world.press(CY, "Join", GROUP)
    world.type(ADA, "/leave")
    world.restart()
    world.wait()
    assert (world.state.in_game, world.press(ADA, "draw 1")) == ((1, 2), "Join the game first.")
    assert "Your hand" in world.api.text(3)
    world.type(BO, "/leave@stand_in_bot")
    world.wait()
    assert "Game over, won by Cy" in world.api.text(GROUP)


def test_only_a_player_can_end_a_game_and_it_ends_when_the_last_person_leaves(world):
    world.lobby(ADA, BO, bots=2)
    world.type(CY, "/end")
    world.type(ADA, "/leave")
    world.press(BO, "▶ Begin")
    assert world.game.room.bots == {1: "hard", 2: "hard"}
    world.type(BO, "/leave")
    world.wait(8)
    assert ("has been closed" in world.api.text(GROUP), world.saved) == (True, [])


def test_a_game_closes_when_nobody_has_pressed_a_button_for_an_hour(world):
    world.lobby(ADA)
    world.wait(3500, step=100)
    assert "Begin" in world.api.text(GROUP)
    world.wait(300, step=100)
    assert ("has been closed" in world.api.text(GROUP), world.saved) == (True, [])


def test_the_private_chat_gives_help_and_the_rules(world):
    world.type(ADA, "/start", chat=1)
    assert "send /uno there" in world.api.text(1)
    world.begin("R1 B2 | G3 G4", ADA, BO, rules=uno.PARTY)
    world.type(ADA, "/rules", chat=1)
    assert world.api.text(1) == uno.PARTY.describe()


@pytest.mark.parametrize(("delay", "cards"), [(5, 1), (10, 3)])
def test_a_person_who_receives_one_card_in_a_swap_has_time_to_call(world, delay, cards):
    world.begin("R7 B2 B3 | G3", ADA, seven_zero=True, uno_after_swap=True)
    world.send(ADA, next(iter(world.api.buttons(1).values())))
    world.wait(1.5)
    call = world.api.buttons(1)["call UNO"]
    world.wait(delay)
    assert world.send(ADA, call) == ("" if cards == 1 else STALE)
    world.wait(3)
    assert world.state.hand_sizes[0] == cards


@attrs.frozen
class Broken(mods.Mod):
    hook: str

    def forbids(self, action, table):
        if self.hook == "forbids" and action.player == 1:
            raise RuntimeError("the secret is green 4")
        return False

    def cards_to_draw(self, player, count, cause, table):
        raise RuntimeError("the secret is green 4")


@pytest.mark.parametrize("how", ["press", "time-out", "view"])
def test_when_a_mod_raises_only_the_log_gets_the_cause(world, caplog, how):
    user = person(1, "Ada", "de")
    rules = uno.Rules(mods=[Broken("forbids" if how == "view" else "")])
    world.begin("R1 B2 B3 | G3 G4", user, BO, rules=rules)
    with pytest.raises(uno.UnoError) as caught:
        uno.apply(world.state, uno.Draw(0))
    play, draw = world.api.buttons(1).values()
    if how == "press":
        assert world.send(user, draw) == caught.value.describe(language="de")[:200]
    elif how == "view":
        world.send(user, play)
    world.wait(70)
    told = [text for chat in world.api.history.values() for _, _, text in chat]
    assert world.game.error.describe() in world.api.text(2)
    assert not any("secret" in text for text in [*told, *world.api.answers.values()])
    assert 1 <= caplog.text.count("the secret is green 4") <= 2


@contextmanager
def program(api, folder, token, *flags):
    environment = {**os.environ, "TELEGRAM_BOT_TOKEN": token, "NO_PROXY": "*", "no_proxy": "*"}
    command = [sys.executable, EXAMPLES / "telegram_bot.py", f"--api-url={api.url}", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=folder, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_the_program_survives_being_killed_and_never_logs_its_token(tmp_path):
    with BotApi() as api:
        with program(api, tmp_path, f" {TOKEN}\n"):
            api.type(ADA, 1, "/uno")
            until(lambda: api.buttons(1))
            for label in ("Join", "+ 🤖 Easy", "▶ Begin"):
                key = api.press(ADA, api.buttons(1).get(label))
            until(lambda: key in api.answers and not api.updates)
        api.faults[1] += [RefusedError(500, f"No route to /bot{TOKEN}/sendMessage")]
        api.type(ADA, 1, "/help")
        with program(api, tmp_path, TOKEN, "--verbose") as process:
            until(lambda: not api.faults[1])
            api.type(ADA, 1, "/start")
            until(lambda: "Your hand" in api.text(1))
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=60)[0]
    assert (process.returncode, api.breaches) == (0, [])
    assert "/bot123456:<token>/getUpdates" in output
    assert "No route to /bot123456:<token>" in output
    assert TOKEN.partition(":")[2] not in output


@pytest.mark.parametrize(
    ("token", "message"),
    [("1:wrong-secret", "rejected by the server"), ("wrong-secret", "set TELEGRAM_BOT_TOKEN")],
)
def test_a_bad_token_stops_the_program_and_is_not_shown(tmp_path, token, message):
    with BotApi() as api, program(api, tmp_path, token, "--verbose") as process:
        output = process.communicate(timeout=60)[0]
    assert process.returncode != 0
    assert message in output
    assert "wrong-secret" not in output
