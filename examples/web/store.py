"""Saves tables in SQLite, sends their updates to browsers, and wakes each room when it is due."""

import asyncio
import json
import logging
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import messages
from tables import RequestError, Table, hash_of

import uno_rules as uno

MAX_TABLES = 10_000
MAX_WATCHERS = 50
MAX_BACKLOG = 100
LOCK_SECONDS = 1
RETRY_SECONDS = 0.5
CANNOT_MOVE = RequestError("the server could not make the next move: it is trying again")

log = logging.getLogger(__name__)


class Watcher:
    def __init__(self, token: str, language: str) -> None:
        self.token, self.language = token, language
        self.outbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue(MAX_BACKLOG)

    def post(self, message: dict[str, Any]) -> None:
        """Never wait for a slow browser. Each update has a whole view, so old ones can be lost."""
        if self.outbox.full():
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


@dataclass
class OpenTable:
    table: Table
    watchers: list[Watcher] = field(default_factory=list)
    timer: asyncio.Task[None] | None = None

    def show(self, watchers: list[Watcher], newcomer: Watcher | None = None) -> None:
        self.table.watching = frozenset(hash_of(each.token) for each in self.watchers)
        for each in watchers:
            try:
                each.post(messages.update(self.table, each.token, each.language, each is newcomer))
            except uno.UnoError as error:  # A mod can fail while it judges one seat's actions.
                each.post(messages.refusal(error, each.language))


class Store:
    """A table is in memory, and its clock runs, only while someone is watching it."""

    def __init__(self, database: Path, bot_pause: float) -> None:
        self._db = sqlite3.connect(
            database, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute(
            "CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, data TEXT NOT NULL)"
        )
        self._db_thread = ThreadPoolExecutor(1)  # A locked file must not block the event loop.
        self._one_change = asyncio.Lock()
        self._bot_pause = bot_pause
        self._open: dict[str, OpenTable] = {}

    @asynccontextmanager
    async def lifespan(self, app: object) -> AsyncIterator[None]:
        """When the server stops, close SQLite, which moves its write-ahead log into the main file."""
        yield
        self._db_thread.shutdown()
        self._db.close()

    async def add(self, table: Table) -> str:
        if (await self._query("SELECT count(*) FROM tables"))[0] >= MAX_TABLES:
            raise RequestError("this server has no room for another table")
        await self._save(table_id := secrets.token_urlsafe(9), table)
        return table_id

    async def get(self, table_id: str) -> Table:
        if opened := self._open.get(table_id):
            return opened.table
        if row := await self._query("SELECT data FROM tables WHERE id = ?", table_id):
            return Table.from_dict(json.loads(row[0]), self._bot_pause)
        raise RequestError("there is no such table: check the link")

    async def change(self, table_id: str, edit: Callable[[Table], None]) -> None:
        """Edit a copy and save it before it replaces the table, so a failure changes nothing."""
        async with self._one_change:
            edit(draft := copy(table := await self.get(table_id)))
            if has_changed := draft.state is not table.state or draft.seats != table.seats:
                await self._save(table_id, draft)
            if opened := self._open.get(table_id):
                opened.timer.cancel()
                opened.table, opened.timer = draft, asyncio.create_task(self._tick(table_id))
                opened.show(opened.watchers if has_changed else [])

    @asynccontextmanager
    async def watch(self, table_id: str, watcher: Watcher) -> AsyncIterator[None]:
        opened = self._open.setdefault(table_id, OpenTable(await self.get(table_id)))
        if len(opened.watchers) >= MAX_WATCHERS:
            raise RequestError("too many people are watching this table: try again later")
        opened.timer = opened.timer or asyncio.create_task(self._tick(table_id))
        opened.watchers.append(watcher)
        try:
            is_player = opened.table.seat_of(watcher.token) is not None
            opened.show(opened.watchers if is_player else [watcher], newcomer=watcher)
            yield
        finally:
            opened.watchers.remove(watcher)
            if not opened.watchers:
                self._open.pop(table_id).timer.cancel()
            opened.show([] if opened.table.seat_of(watcher.token) is None else opened.watchers)

    async def _tick(self, table_id: str) -> None:
        """Tick the room when it is due, and retry if that fails. Every change replaces this task."""
        while True:
            try:
                if (room := self._open[table_id].table.room) and room.due is not None:
                    await asyncio.sleep(room.due - time.monotonic())
                    await self.change(table_id, Table.tick)
                return
            except Exception as error:  # Only the log gets the cause, which may name a secret card.
                log.error("Table %s failed", table_id, exc_info=type(error) is not RequestError)
            for each in self._open[table_id].watchers:
                each.post(messages.refusal(CANNOT_MOVE, each.language))
            await asyncio.sleep(RETRY_SECONDS)

    async def _save(self, table_id: str, table: Table) -> None:
        data = json.dumps(table.to_dict())
        await self._query("REPLACE INTO tables VALUES (?, ?)", table_id, data)

    async def _query(self, sql: str, *values: str) -> tuple[Any, ...] | None:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._db_thread, lambda: self._db.execute(sql, values).fetchone()
            )
        except sqlite3.Error as error:
            log.error("The database failed at %r: %s", sql, error)
            raise RequestError("the server cannot save tables just now: try again") from error
