"""Tables kept in SQLite, and the browsers that are watching each."""

import asyncio
import json
import logging
import secrets
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import messages
from tables import RequestError, Table, hash_of

MAX_TABLES = 10_000
MAX_WATCHERS = 50
MAX_BACKLOG = 100
LOCK_SECONDS = 1
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Watcher:
    token: str
    language: str
    outbox: asyncio.Queue[dict[str, Any]] = field(
        default_factory=lambda: asyncio.Queue(MAX_BACKLOG)
    )

    def post(self, message: dict[str, Any]) -> None:
        """Never wait for a slow browser. Each update is a whole view, so it can miss old ones."""
        if self.outbox.full():
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


@dataclass
class Room:
    table: Table
    watchers: list[Watcher] = field(default_factory=list)
    timer: asyncio.Task[None] | None = None

    def show(self, watchers: list[Watcher], newcomer: Watcher | None = None) -> None:
        self.table.watching = frozenset(hash_of(each.token) for each in self.watchers)
        for each in watchers:
            each.post(messages.update(self.table, each.token, each.language, each is newcomer))


class Rooms:
    """A table is in memory, and its clock runs, only while someone is watching it."""

    def __init__(self, database: Path, bot_pause: float) -> None:
        self._db = sqlite3.connect(
            database, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute(
            "CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, data TEXT NOT NULL)"
        )
        self._db_thread = ThreadPoolExecutor(1)  # So that a locked file holds up nothing else.
        self._one_change = asyncio.Lock()
        self._bot_pause = bot_pause
        self._rooms: dict[str, Room] = {}

    async def add(self, table: Table) -> str:
        if (await self._query("SELECT count(*) FROM tables"))[0] >= MAX_TABLES:
            raise RequestError("this server has no room for another table")
        table_id = secrets.token_urlsafe(9)
        await self._save(table_id, table)
        return table_id

    async def get(self, table_id: str) -> Table:
        if room := self._rooms.get(table_id):
            return room.table
        row = await self._query("SELECT data FROM tables WHERE id = ?", table_id)
        if row is None:
            raise RequestError("there is no such table: check the link")
        return Table.from_dict(json.loads(row[0]))

    async def change(self, table_id: str, edit: Callable[[Table], None]) -> None:
        """Edit a draft, save it, and only then let it be the table. So a failure changes nothing."""
        async with self._one_change:
            draft = copy(table := await self.get(table_id))
            edit(draft)
            if draft == table:
                return
            await self._save(table_id, draft)
            if room := self._rooms.get(table_id):
                room.timer.cancel()
                room.table, room.timer = draft, asyncio.create_task(self._move(table_id, draft))
                room.show(room.watchers)

    @asynccontextmanager
    async def watch(self, table_id: str, watcher: Watcher) -> AsyncIterator[None]:
        table = await self.get(table_id)
        room = self._rooms.setdefault(table_id, Room(table))
        if len(room.watchers) >= MAX_WATCHERS:
            raise RequestError("too many are watching this table: try again later")
        room.timer = room.timer or asyncio.create_task(self._move(table_id, table))
        room.watchers.append(watcher)
        try:
            is_player = room.table.seat_of(watcher.token) is not None
            room.show(room.watchers if is_player else [watcher], newcomer=watcher)
            yield
        finally:
            room.watchers.remove(watcher)
            if not room.watchers:
                self._rooms.pop(table_id).timer.cancel()
            room.show([] if room.table.seat_of(watcher.token) is None else room.watchers)

    async def _move(self, table_id: str, table: Table) -> None:
        """Act for a bot, or for a person who runs out of time. Any change to the table cancels it."""
        while table.state and not table.state.is_over:
            try:
                seconds, action, late = table.next_move(self._bot_pause)
                await asyncio.sleep(seconds)
                await self.change(table_id, partial(Table.apply, action=action, late=late))
                return
            except RequestError:
                pass  # The database has failed, and that is in the log.
            except Exception:
                log.exception("Table %s could not make its move, and will try again", table_id)
            await asyncio.sleep(RETRY_SECONDS)

    async def _save(self, table_id: str, table: Table) -> None:
        await self._query(
            "REPLACE INTO tables VALUES (?, ?)", table_id, json.dumps(table.to_dict())
        )

    async def _query(self, sql: str, *values: str) -> tuple[Any, ...] | None:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._db_thread, lambda: self._db.execute(sql, values).fetchone()
            )
        except sqlite3.Error as error:
            log.error("The database failed at %r: %s", sql, error)
            raise RequestError("the server cannot save tables just now: try again") from error
