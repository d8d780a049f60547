"""These tests need `npm install --prefix examples/javascript`, and connect only to this machine."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "javascript"
PYODIDE = EXAMPLE / "node_modules" / "pyodide"
CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
ONLY_LOOPBACK = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
PATIENCE = 120_000  # Milliseconds.


@pytest.fixture(scope="session", autouse=True)
def tools():
    give_up = pytest.fail if os.environ.get("REQUIRE_PYODIDE") else pytest.skip
    if not PYODIDE.exists():
        give_up("no Pyodide: run npm install --prefix examples/javascript")
    if not CHROMIUM:
        give_up("no browser: install chromium, or set CHROMIUM to its path")


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```(?:{language})\n(.*?)^```", text, re.M | re.S)


def shell(script, folder):
    """Run commands as a reader would, with this Python as `python`. Returns their output."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    run = subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env={**os.environ, "PATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


class Files(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.asked_for.append(self.path)

    def log_error(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        server.url, server.asked_for = f"http://127.0.0.1:{server.server_port}/", []
        server.folder = folder
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def open_tab():
    """Opens an address in a fresh profile. An uncaught exception in any page fails the tests."""
    errors = []
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=ONLY_LOOPBACK)

        def open_tab(url, **options):
            tab = browser.new_page(permissions=["clipboard-read", "clipboard-write"], **options)
            tab.set_default_timeout(PATIENCE)
            tab.on("pageerror", lambda error: errors.append(error))
            tab.goto(url)
            return tab

        yield open_tab
        browser.close()
    expect.set_options(timeout=None)
    assert errors == []
