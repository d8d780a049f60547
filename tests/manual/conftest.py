import os
import shutil
import subprocess
import sys
from pathlib import Path

import locket
import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The built manual. The first worker that needs it builds it for all."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with locket.lock_file(shared / "site.lock"):
        if not (shared / "site").exists():
            command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
            subprocess.run([*command, "--site-dir", own / "draft"], cwd=ROOT, check=True)
            (own / "draft").rename(shared / "site")
    return shared / "site"


@pytest.fixture(scope="module")
def tab():
    """A browser's tab, with no network."""
    if not CHROMIUM:
        pytest.skip("no browser: install chromium, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        yield browser.new_page(offline=True, permissions=["clipboard-read"])
        browser.close()
