import hashlib
import json
import secrets
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

import uno_rules as uno

EXAMPLES = Path(__file__).parents[2] / "examples"


def token_of(name):
    return f"the token of {name}".ljust(32, ".")


class Server:
    """The web example in a process of its own, on loopback."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / "server.log"
        self.database = folder / "tables.sqlite3"

    def start(self):
        flags = [f"--port={self.port}", f"--database={self.database}", "--bot-pause=0"]
        with self.log.open("a") as log:
            command = [sys.executable, EXAMPLES / "web/server.py", *flags]
            self.process = subprocess.Popen(command, stderr=log)
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        pytest.fail("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def save(self, data):
        table = secrets.token_hex(6)
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute("INSERT INTO tables VALUES (?, ?)", (table, json.dumps(data)))
        return table

    def table_at(self, state, turn_seconds=600):
        """Save a table with this game. Those called Bot are bots, and the rest hold `token_of` their name."""
        hashes = {n: hashlib.sha256(token_of(n).encode()).hexdigest() for n in state.names}
        seats = [{"name": n, "token_hash": None if "Bot" in n else hashes[n]} for n in state.names]
        saved = {"rules": uno.to_dict(state.rules), "state": uno.to_dict(state)}
        return self.save({**saved, "seats": seats, "turn_seconds": turn_seconds})


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("web"))
    server.start()
    yield server
    server.kill()


@pytest.fixture
def server(running_server):
    """One server for all the tests, none of which may make it log a traceback."""
    start = running_server.log.stat().st_size
    yield running_server
    assert b"Traceback" not in running_server.log.read_bytes()[start:]
