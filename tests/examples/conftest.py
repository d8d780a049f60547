import hashlib
import json
import os
import secrets
import shutil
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
CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
# The address bar's pop-ups are pages too. They would nearly double the cost of each context.
FLAGS = ["--disable-quic", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1440, "height": 900}
SIDEWAYS = {"width": 640, "height": 360}
IDLE = "/page/icon.svg"
KEEP_ONLY = "(items) => (sessionStorage.clear(), localStorage.clear(), Object.assign(localStorage, items), 0)"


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

    def copy_tables(self, dump):
        with closing(sqlite3.connect(":memory:")) as old:
            old.executescript(Path(__file__).with_name(dump).read_text())
            rows = old.execute("SELECT id, data FROM tables").fetchall()
        with closing(sqlite3.connect(self.database)) as database, database:
            database.executemany("REPLACE INTO tables VALUES (?, ?)", rows)

    def table_at(self, game, turn_seconds=600):
        """Save a table at a state or record. Players named Bot are bots. The others use `token_of`."""
        state = game.end if isinstance(game, uno.Record) else game
        hashes = {n: hashlib.sha256(token_of(n).encode()).hexdigest() for n in state.names}
        seats = [{"name": n, "token_hash": None if "Bot" in n else hashes[n]} for n in state.names]
        saved = {"rules": uno.to_dict(state.rules), "state": uno.to_dict(state)}
        if game is not state:
            saved["round"] = uno.to_dict(game)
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


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("no browser: install chromium, or set CHROMIUM to its path")
    from playwright.sync_api import sync_playwright  # Only these tests need it.

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def spare_pages():
    """A new browser context costs more than most tests, so tests reuse them."""
    return []


@pytest.fixture
def visit(browser, spare_pages, server):
    """Open a table, or the form if none is given, in a separate browser context."""
    errors, pages = [], []

    def complain(error):
        errors.append(error)

    def visit(table=None, name=None, *, size=PHONE, language=None, script=None):
        page = spare_pages.pop() if spare_pages else new_page(browser, server)
        pages.append(page)
        page.on("pageerror", complain)
        page.on("dialog", complain)
        page.set_viewport_size(size)
        kept = {table: name and token_of(name), "language": language}
        page.evaluate(KEEP_ONLY, {key: value for key, value in kept.items() if value})
        if script:  # Playwright's `add_init_script` could not be removed from the page again.
            session = page.context.new_cdp_session(page)
            session.send("Page.enable")
            session.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        page.goto(f"{server.url}/t/{table}" if table else server.url)
        page.wait_for_selector("#create:visible, #lobby:visible, #game:visible, #dead-end:visible")
        if script:
            session.detach()
        return page

    yield visit
    for page in pages:
        page.unroute_all()
        page.remove_listener("pageerror", complain)
        page.remove_listener("dialog", complain)
        page.goto(server.url + IDLE)
    spare_pages.extend(pages)
    assert errors == []


def new_page(browser, server):
    page = browser.new_page(has_touch=True, locale="en-GB")
    page.goto(server.url + IDLE)
    return page
