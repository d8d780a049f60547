"""Tables kept in SQLite, and the browsers that are watching each."""

import asyncio
import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tables import RequestError, Table

MAX_TABLES = 10_000
MAX_WATCHERS = 50
MAX_BACKLOG = 100

Outbox = asyncio.Queue[dict[str, Any]]


def post(outbox: Outbox, message: dict[str, Any]) -> None:
    """Never wait for a slow browser. Each update is a whole view, so it can do without old ones."""
    if outbox.full():
        outbox.get_nowait()
    outbox.put_nowait(message)


class Rooms:
    """A table is in memory, and its clock runs, only while someone is watching it."""

    def __init__(self, database: Path, bot_pause: float) -> None:
        self._db = sqlite3.connect(database, isolation_level=None)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute(
            "CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, data TEXT NOT NULL)"
        )
        self._bot_pause = bot_pause
        self._running: dict[str, tuple[Table, asyncio.Task[None]]] = {}
        self._watchers: dict[str, dict[Outbox, str | None]] = {}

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
    def watch(self, table_id: str, token: str | None) -> Iterator[tuple[Table, Outbox]]:
        table = self.get(table_id)
        watchers = self._watchers.setdefault(table_id, {})
        if len(watchers) >= MAX_WATCHERS:
            raise RequestError("too many are watching this table: try again later")
        if not watchers:
            self._running[table_id] = table, asyncio.create_task(table.run(self._bot_pause))
        outbox: Outbox = asyncio.Queue(MAX_BACKLOG)
        watchers[outbox] = token
        post(outbox, table.message_for(table.seat_of(token)))
        try:
            yield table, outbox
        finally:
            del watchers[outbox]
            if not watchers:
                del self._watchers[table_id]
                self._running.pop(table_id)[1].cancel()

    def _changed(self, table_id: str, table: Table) -> None:
        """Save first, so that no browser sees a move that a crash could take back."""
        self._db.execute(
            "REPLACE INTO tables VALUES (?, ?)", (table_id, json.dumps(table.to_dict()))
        )
        for outbox, token in self._watchers.get(table_id, {}).items():
            post(outbox, table.message_for(table.seat_of(token)))
