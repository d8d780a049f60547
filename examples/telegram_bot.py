"""UNO on Telegram. Put your bot's token in TELEGRAM_BOT_TOKEN, run this, and send /uno in a group.

A game has one message in its group, and one in each player's private chat with their hand and
buttons. The handlers only change a game, and `UnoBot.poll` brings its messages up to date as fast
as Telegram allows. The game itself is in `telegram_game.py`.
"""

import argparse
import asyncio
import logging
import math
import os
import re
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, closing, suppress

from telegram import Update
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError
from telegram.ext import Application, CallbackQueryHandler, CommandHandler
from telegram_game import IDLE_LIMIT, Game, Panel, language_of, log, say

import uno_rules as uno

MAX_MESSAGE, MAX_ANSWER = 4096, 200  # Telegram's limits, in characters.
GROUP_PAUSE, PRIVATE_PAUSE = 3.1, 1.0  # It allows 20 messages a minute, or one a second in private.
RETRY_PAUSE = 5

os.environ["PTB_TIMEDELTA"] = "1"  # Makes `RetryAfter.retry_after` a timedelta.


def command_of(update: Update) -> str:
    return re.match(r"/(\w+)", update.effective_message.text, re.ASCII)[1].lower()


class UnoBot:
    """All the games. No method awaits in the middle of a change, so they need no locks."""

    def __init__(
        self,
        app: Application,
        database: sqlite3.Connection,
        turn_seconds: float,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.app, self.database, self.turn_seconds, self.clock = app, database, turn_seconds, clock
        self.games: dict[str, Game] = {}
        self.quiet_until: dict[int, float] = {}
        self.polled_at = clock()
        database.execute("CREATE TABLE IF NOT EXISTS games (key TEXT PRIMARY KEY, data TEXT)")
        for key, data in database.execute("SELECT key, data FROM games"):
            try:
                self.games[key] = Game.loads(key, data)
            except (ValueError, TypeError, KeyError) as error:
                log.error("Game %s cannot be loaded, and stays in the database: %r", key, error)
        app.add_handler(CommandHandler(["uno", "leave", "end"], self.on_game_command))
        app.add_handler(CommandHandler(["start", "help", "rules"], self.on_private_command))
        app.add_handler(CallbackQueryHandler(self.on_button))

    def save(self, game: Game) -> None:
        self.database.execute("REPLACE INTO games VALUES (?, ?)", (game.key, game.dumps()))

    def changed(self, game: Game) -> None:
        for panel in game.panels.values():
            panel.is_outdated = not panel.is_unreachable
        self.save(game)

    async def on_game_command(self, update: Update, _: object) -> None:
        chat, user, command = update.effective_chat.id, update.effective_user, command_of(update)
        game = next((g for g in self.games.values() if g.chat == chat and not g.is_over), None)
        if command == "uno":
            panels = {chat: Panel(language_of(user))}
            game = game or Game(secrets.token_hex(6), chat, self.turn_seconds, panels)
            self.games[game.key] = game
            game.panels[chat].repost()
        elif not game or (seat := game.seat_of(user.id)) is None:
            return
        elif command == "end":
            game.is_closed = True
        else:
            try:
                game.remove(seat)
            except uno.UnoError as error:
                game.fail(error)
        self.changed(game)

    async def on_private_command(self, update: Update, _: object) -> None:
        chat, user, command = update.effective_chat, update.effective_user, command_of(update)
        games, language = [g for g in self.games.values() if chat.id in g.panels], language_of(user)
        if chat.id != user.id:
            return
        if games and command == "start":
            for game in games:
                game.panels[chat.id].repost()
                self.changed(game)
        elif games and command == "rules":
            await chat.send_message(games[-1].rules.describe(language=language)[:MAX_MESSAGE])
        else:
            await chat.send_message(say("help", language))

    async def on_button(self, update: Update, _: object) -> None:
        query, language = update.callback_query, language_of(update.effective_user)
        key, _, choice = (query.data or "").partition(":")
        game = self.games.get(key)
        try:
            refusal = game.press(query.from_user, choice) if game else "stale"
        except uno.UnoError as error:
            log.warning("Game %s: %s", key, error)  # This text may name hidden cards.
            await query.answer(error.describe(language=language)[:MAX_ANSWER], show_alert=True)
        else:
            if not refusal:
                self.changed(game)
            await query.answer(refusal and say(refusal, language))

    def poll(self) -> list[asyncio.Task]:
        """Let time pass in each game, and start to send the messages that may go out now."""
        now, tasks = self.clock(), []
        elapsed, self.polled_at = now - self.polled_at, now
        self.quiet_until = {chat: until for chat, until in self.quiet_until.items() if until > now}
        for game in list(self.games.values()):
            try:
                if not game.is_over and game.advance(elapsed):
                    self.changed(game)
            except uno.UnoError as error:
                game.fail(error)
                self.changed(game)
            for chat, panel in game.panels.items():
                if panel.is_outdated and chat not in self.quiet_until:
                    self.quiet_until[chat] = math.inf
                    tasks.append(self.app.create_task(self.show(game, chat, panel)))
            if game.is_over and game.panels.keys().isdisjoint(self.quiet_until):  # All is sent.
                self.database.execute("DELETE FROM games WHERE key = ?", (game.key,))
                del self.games[game.key]
        return tasks

    async def show(self, game: Game, chat: int, panel: Panel) -> None:
        pause = GROUP_PAUSE if chat < 0 else PRIVATE_PAUSE
        try:
            await self.send(game, chat, panel)
        except ChatMigrated as error:  # A group gets a new id when it becomes a supergroup.
            game.chat = error.new_chat_id
            game.panels[game.chat] = Panel(game.panels.pop(chat).language)
            self.changed(game)
        except (Forbidden, BadRequest) as error:  # They have not started the bot, or blocked it.
            log.info("Chat %s cannot be reached: %s", chat, error)
            panel.is_unreachable = True
            self.changed(game)
        except TelegramError as error:
            log.warning("A message to chat %s has to wait: %s", chat, error)
            panel.is_outdated, is_flood = True, isinstance(error, RetryAfter)
            pause = max(pause, error.retry_after.total_seconds() if is_flood else RETRY_PAUSE)
        finally:
            self.quiet_until[chat] = self.clock() + pause

    async def send(self, game: Game, chat: int, panel: Panel) -> None:
        bot, state, old_id = self.app.bot, game.room and game.room.state, panel.message_id
        text, keyboard = game.render(chat, panel, bot.username)
        text = text[-MAX_MESSAGE:]  # The oldest news comes first.
        # An edit makes no sound, so a player's turn begins with a new message.
        has_turn = bool(state) and not game.is_over and state.turn == game.seat_of(chat)
        panel.wants_new_message |= old_id is None or (has_turn and not panel.has_turn)
        panel.is_outdated, panel.has_turn = False, has_turn
        if panel.wants_new_message:
            panel.message_id = (await bot.send_message(chat, text, reply_markup=keyboard)).id
            panel.wants_new_message = False
            self.save(game)
            if old_id:
                with suppress(TelegramError):  # It may be gone already, or too old to delete.
                    await bot.delete_message(chat, old_id)
        elif panel.shown != (text, keyboard):
            try:
                await bot.edit_message_text(text, chat, old_id, reply_markup=keyboard)
            except BadRequest as error:
                if "not modified" not in error.message:  # Someone has deleted it.
                    panel.repost()
                    return
        panel.shown, panel.shown_step = (text, keyboard), state and state.step


class HideToken(logging.Formatter):
    """The token is part of every URL, so it appears in httpx's log and in some exceptions."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.secret = token.partition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self.secret, "<token>")


async def serve(bot: UnoBot) -> None:
    async with bot.app as app, AsyncExitStack() as on_exit:
        await app.updater.start_polling(allowed_updates=["message", "callback_query"])
        on_exit.push_async_callback(app.updater.stop)
        await app.start()
        on_exit.push_async_callback(app.stop)
        print(f"Add @{app.bot.username} to a group and send /uno. Ctrl+C stops it.", flush=True)
        while True:
            bot.poll()
            await asyncio.sleep(0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", default="telegram.sqlite3", help="the file of saved games")
    parser.add_argument("--turn-seconds", type=int, default=60, help="the time for each decision")
    parser.add_argument("--api-url", default="https://api.telegram.org/bot", help="the Bot API")
    parser.add_argument("--verbose", action="store_true", help="log every request")
    args, token = parser.parse_args(), os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        parser.error("set TELEGRAM_BOT_TOKEN to the token from @BotFather, such as 123456:ABC-def")
    if not 0 < args.turn_seconds < IDLE_LIMIT:
        parser.error(f"--turn-seconds must be from 1 to {IDLE_LIMIT - 1}")
    logging.basicConfig(level=logging.INFO if args.verbose else logging.WARNING)
    logging.root.handlers[0].setFormatter(HideToken(token))
    try:
        app = Application.builder().token(token).base_url(args.api_url).concurrent_updates(True)
        with closing(sqlite3.connect(args.database, isolation_level=None)) as database:
            asyncio.run(serve(UnoBot(app.build(), database, args.turn_seconds)))
    except KeyboardInterrupt:
        pass
    except Exception as error:  # Python's own traceback would show the token.
        log.error("The bot has stopped: %s", error, exc_info=args.verbose)
        raise SystemExit(1) from None


if __name__ == "__main__":
    main()
