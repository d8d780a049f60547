"""Tables kept in SQLite, and the browsers that are watching each."""

import asyncio
import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import messages
from tables import RequestError, Table, hash_of

MAX_TABLES = 10_000
MAX_WATCHERS = 50
MAX_BACKLOG = 100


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

    def show(self, table: Table) -> None:
        self.post(messages.update(table, table.seat_of(self.token), self.language))


class Rooms:
    """A table is in memory, and its clock runs, only while someone is watching it."""

    def __init__(self, database: Path, bot_pause: float) -> None:
        # Only the event loop uses it, but that need not run in the thread that made the app.
        self._db = sqlite3.connect(database, isolation_level=None, check_same_thread=False)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute(
            "CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, data TEXT NOT NULL)"
        )
        self._bot_pause = bot_pause
        self._running: dict[str, tuple[Table, asyncio.Task[None]]] = {}
        self._watchers: dict[str, list[Watcher]] = {}

    def add(self, table: Table) -> str:
        if self._db.execute("SELECT count(*) FROM tables").fetchone()[0] >= MAX_TABLES:
            raise RequestError("this server has no room for another table")
        table_id = secrets.token_urlsafe(9)
        self._changed(table_id, table)
        return table_id

    def get(self, table_id: str) -> Table:
        if table_id in self._running:
            return self._running[table_id][0]
        row = self._db.execute("SELECT data FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            raise RequestError("there is no such table: check the link")
        table = Table.from_dict(json.loads(row[0]))
        table.on_change = lambda: self._changed(table_id, table)
        return table

    @contextmanager
    def watch(self, table_id: str, watcher: Watcher) -> Iterator[Table]:
        table = self.get(table_id)
        watchers = self._watchers.setdefault(table_id, [])
        if len(watchers) >= MAX_WATCHERS:
            raise RequestError("too many are watching this table: try again later")
        if not watchers:
            self._running[table_id] = table, asyncio.create_task(table.run(self._bot_pause))

        def take_attendance() -> None:
            table.watching = {hash_of(each.token) for each in watchers}
            is_player = table.seat_of(watcher.token) is not None
            for each in watchers:
                if is_player or each is watcher:
                    each.show(table)

        watchers.append(watcher)
        try:
            take_attendance()
            yield table
        finally:
            watchers.remove(watcher)
            take_attendance()
            if not watchers:
                del self._watchers[table_id]
                self._running.pop(table_id)[1].cancel()

    def _changed(self, table_id: str, table: Table) -> None:
        """Save first, so that no browser sees a move that a crash could take back."""
        self._db.execute(
            "REPLACE INTO tables VALUES (?, ?)", (table_id, json.dumps(table.to_dict()))
        )
        for watcher in self._watchers.get(table_id, []):
            watcher.show(table)
