"""The built site, as a reader sees it."""

import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
PAGES = [
    page.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
    for page in sorted((ROOT / "docs").rglob("*.md"))
]
SCROLLS_SIDEWAYS = """[document.documentElement, ...document.querySelectorAll("article pre > code")]
  .filter(part => part.scrollWidth > part.clientWidth).map(part => part.textContent.slice(0, 80))"""


class Buttons(HTMLParser):
    """What a page's buttons copy of its Python: a block's `data-copy`, or else its text."""

    def __init__(self, page):
        super().__init__()
        self.copied, self.is_reading = [], False
        self.feed(page.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        classes = set((attributes.get("class") or "").split())
        is_python = "data-copy" in attributes or classes & {"language-python", "language-pycon"}
        if is_python and tag != "code" and "no-copy" not in classes:  # Headings have no button.
            self.copied.append(attributes.get("data-copy", ""))
            self.is_reading = "data-copy" not in attributes

    def handle_data(self, data):
        if self.is_reading:
            self.copied[-1] += data

    def handle_endtag(self, tag):
        if tag == "pre":
            self.is_reading = False


@pytest.mark.parametrize("page", PAGES)
def test_what_the_buttons_copy_from_a_page_runs_in_order(site, page, tmp_path):
    program = "\n".join(code.rstrip() for code in Buttons(site / page).copied)
    if not program:
        assert "&gt;&gt;&gt;" not in (site / page).read_text(encoding="utf-8")
        return
    if "pettingzoo" in program:
        pytest.importorskip("pettingzoo")
    (tmp_path / "copied.py").write_text(program, encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "copied.py"],
        input="1\n" * 10_000,  # The tutorial's game asks for moves.
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("page", ["tutorial.html", "reference/functions.html"])
def test_a_browsers_buttons_copy_just_that_and_a_blank_line(site, tab, page):
    tab.set_viewport_size({"width": 1280, "height": 720})
    tab.goto((site / page).as_uri())
    # Without the blank line, Python's prompt would wait for more of a block that was pasted last.
    expected = [code.rstrip() + "\n\n" for code in Buttons(site / page).copied]
    buttons = tab.locator("article [data-clipboard-target]")
    expect(buttons).to_have_count(len(expected))
    for button, code in zip(buttons.all(), expected, strict=True):
        button.click()
        assert tab.evaluate("navigator.clipboard.readText()").splitlines() == code.splitlines()


def test_the_text_of_a_block_has_the_line_breaks_of_its_source(site, tab):
    tab.goto((site / "guides/javascript.html").as_uri())
    blocks = tab.locator("article pre > code")
    source = (ROOT / "docs/guides/javascript.md").read_text(encoding="utf-8")
    assert blocks.count()
    assert [text for text in blocks.all_inner_texts() if text not in source] == []


def open_on_a_phone(tab, page):
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.goto(page.as_uri())


@pytest.mark.parametrize("page", ["index.html", "tutorial.html"])
def test_on_a_phone_no_line_of_code_on_the_first_pages_wraps_or_scrolls(site, tab, page):
    open_on_a_phone(tab, site / page)
    lines = tab.locator("article pre .line").evaluate_all(
        """all => all.map(line => ({
          text: line.textContent,
          isOutput: line.querySelector(".go, .gr, .gt") !== null,
          rows: Math.round(line.offsetHeight / parseFloat(getComputedStyle(line).lineHeight)),
        }))"""
    )
    assert lines
    too_long = [line["text"] for line in lines if line["rows"] > 1 and not line["isOutput"]]
    assert too_long == [], "52 characters fit"
    assert tab.evaluate(SCROLLS_SIDEWAYS) == []


@pytest.mark.parametrize("page", ["guides/cookbook.html", "reference/state.html"])
def test_on_a_phone_longer_lines_wrap(site, tab, page):
    open_on_a_phone(tab, site / page)
    assert tab.evaluate(SCROLLS_SIDEWAYS) == []
