"""The playground, in a browser, with the npm package in place of Pyodide's own address."""

import base64
import doctest
import re
import sys
import zlib
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import uno_rules as uno
from tests.pyodide.conftest import PYODIDE, ROOT, blocks, serving, shell

DOCS = ROOT / "docs"
PAGES = [
    page
    for page in sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("*.md"))
    if not page.startswith(("reference/", "contributing.md")) and blocks(page, "python|pycon")
]
AT_REST = re.compile(r"^(?!Opening|Loading|Starting|Running)")
IN_A_BROWSER = {*sys.stdlib_module_names, "attrs", "uno_rules"} - {"asyncio", "concurrent"}
NEEDS_AN_EXTRA = re.compile(r"gymnasium|pettingzoo|pydantic|testing")
WAITING = "Waiting for your answer."
# Records each status. While `keepAnswering` is true, it also answers every question with 1.
WATCH = """() => {
  const status = document.querySelector("#workbench [role=status]");
  const form = document.querySelector("#workbench form");
  window.statuses = [];
  new MutationObserver(() => {
    statuses.push(status.textContent);
    if (window.keepAnswering && status.textContent.startsWith("Waiting")) {
      form[0].value = "1";
      form.requestSubmit();
    }
  }).observe(status, { childList: true });
}"""


def fragment(code):
    return "#code=" + base64.urlsafe_b64encode(zlib.compress(code.encode())).decode().rstrip("=")


class Playground:
    def __init__(self, tab):
        self.tab, self.root = tab, tab.locator("#workbench")
        self.editor, self.answer = tab.get_by_label("Program"), tab.get_by_label("Your answer")
        self.status, self.log = self.root.get_by_role("status"), self.root.locator("[role=log]")
        tab.evaluate(WATCH)

    def press(self, name):
        self.root.get_by_role("button", name=name).click()

    def settle(self):
        expect(self.status).to_have_text(AT_REST)
        return self.status.inner_text()

    def run(self, code=None):
        """Returns the status, once the program ends or asks for input."""
        if code is not None:
            self.editor.fill(code)
        self.press("Run")
        return self.settle()

    def run_to_the_end(self):
        self.tab.evaluate("keepAnswering = true")
        status = self.run()
        self.tab.evaluate("keepAnswering = false")
        return status

    def type(self, answer):
        self.tab.keyboard.type(f"{answer}\n")
        return self.settle()

    def follow(self, link):
        self.tab.evaluate("history.replaceState(null, '', '#')")
        self.editor.evaluate("editor => editor.value = ''")
        self.tab.goto(urljoin(self.tab.url, link))
        expect(self.editor).not_to_have_value("")

    @property
    def output(self):
        """With each picture as its text."""
        return self.log.evaluate(
            "log => [...log.children].map(e => e.alt ?? e.textContent).join('')"
        )

    @property
    def pictures(self):
        """The width of each, as the browser decodes it."""
        widths = (
            "all => Promise.all(all.map(image => image.decode().then(() => image.naturalWidth)))"
        )
        return self.log.locator("img").evaluate_all(widths)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    shell(f"PYODIDE_URL=pyodide python -m mkdocs build --quiet --site-dir '{folder}'", ROOT)
    (folder / "pyodide").symlink_to(PYODIDE)
    with serving(folder) as server:
        yield server


@pytest.fixture(scope="module")
def playground(site, open_tab):
    """Most tests share this one, because Python takes seconds to start."""
    return Playground(open_tab(f"{site.url}playground.html"))


@pytest.fixture
def fresh(site, open_tab):
    """Opens a playground in which Python has not started."""
    tabs = []

    def fresh(ending="", **options):
        tabs.append(open_tab(f"{site.url}playground.html{ending}", **options))
        return Playground(tabs[-1])

    yield fresh
    for tab in tabs:
        tab.close()


def needs_more_than_a_browser(code):
    imported = re.findall(r"^(?:>>> )?(?:from|import) (\w+)", code, re.M)
    return NEEDS_AN_EXTRA.search(code) or not IN_A_BROWSER.issuperset(imported)


def only_defines(code):
    unindented = re.findall(r"^(?:>>> )?(\w+)", code, re.M)
    return {"class", "def", "async", "from", "import"}.issuperset(unindented)


@pytest.mark.parametrize("page", PAGES)
def test_each_try_it_link_runs_and_shows_a_result_that_agrees_with_the_page(
    site, open_tab, playground, page
):
    tab = open_tab(site.url + page.replace(".md", ".html"))
    examples = tab.locator("article :is(.language-python, .language-pycon)").evaluate_all(
        """all => all.map(block => [
          block.querySelector("code").textContent,
          block.nextElementSibling?.matches(".try-it") && block.nextElementSibling.firstChild.href,
        ])"""
    )
    tab.close()
    assert len(examples) >= len(blocks(page, "python|pycon"))
    for code, link in examples:
        if not link:
            whole_page = "".join(each for each, _ in examples)
            assert only_defines(code) or needs_more_than_a_browser(whole_page), code
            continue
        playground.follow(link)
        status, output = playground.run_to_the_end(), playground.output
        assert output.strip(), f"this example shows nothing: print its result\n{code}"
        steps = doctest.DocTestParser().get_examples(code)
        if error := next((step.exc_msg for step in steps if step.exc_msg), None):
            assert output.endswith(error), code
        else:
            assert status.startswith("Finished"), f"{code}\n{output}"
            printed = "".join(step.want for step in steps).replace("<BLANKLINE>", "")
            assert output.endswith(printed), code


def test_it_opens_on_a_mod_and_a_game_under_it(fresh, playground):
    code = fresh().editor.input_value()
    assert "class SixOnNine(mods.Mod)" in code
    assert playground.run(code) == "Finished."
    assert playground.pictures == [520]
    assert re.findall(r"plays \w+ (\d)", playground.output) == ["6", "9", "6"]


def test_each_example_to_pick_runs(playground):
    links = playground.root.get_by_role("navigation").get_by_role("link").all()
    files = sorted(DOCS.glob("playground/examples/*.py"))
    for link, file in zip(links, files, strict=True):
        link.click()
        expect(playground.editor).to_have_value(file.read_text(encoding="utf-8"))
        if "puzzle" in file.name:
            assert playground.run() == WAITING
            assert playground.type("green 4") == WAITING
            assert "green 4 does not match red 5" in playground.output
            for card in ["red reverse", "red skip", "blue skip", "green skip", "green 4"]:
                playground.type(card)
            assert playground.output.endswith("Solved!\n")
        else:
            assert playground.run_to_the_end() == "Finished.", playground.output


def test_states_views_and_cards_are_pictures(playground):
    playground.run(
        "import uno_rules as uno\n"
        "state = uno.from_position(hands=[['R1', 'B2'], ['G3']], discard_pile=['R5'])\n"
        "print(state)\n"
        "uno.view_for(state, 0)\n"
        "print('top:', state.top, state.hands, str(state.top))\n"
    )
    assert playground.pictures == [520, 520, 120, 120, 120, 120]
    assert playground.output.endswith(
        "top: red 5 ((Card('red', '1'), Card('blue', '2')), (Card('green', '3'),)) red 5\n"
    )


def test_a_program_that_prints_nothing_shows_its_variables_and_assertions(playground):
    playground.run(
        "import uno_rules as uno\n"
        "card, number = uno.Card('red', '5'), 5\n"
        "def check():\n"
        "    assert card.number == number\n"
        "check()\n"
        "check()\n"
    )
    assert playground.output == (
        "The program printed nothing. These are its variables:\n"
        "card = Card('red', '5')\nnumber = 5\n"
        "These assertions passed:\ncard.number == number\n"
    )
    assert playground.pictures == [120]
    assert playground.run("number = 5\nassert number == 6") == "Ended with an error."
    assert playground.run("import math") == "Finished, with no error and no output."


def test_a_program_has_no_origin_and_cannot_reach_the_sites_storage_or_read_its_pages(playground):
    playground.run(
        "import js\n"
        "from pyodide.ffi import JsException, run_sync\n"
        "print(js.origin)\n"
        "def read_storage(): js.indexedDB.open('site')\n"
        f"def read_page(): run_sync(js.fetch({playground.tab.url.partition('#')[0]!r}))\n"
        "for attempt in read_storage, read_page:\n"
        "    try: attempt()\n"
        "    except JsException as error: print(error.name)\n"
    )
    assert playground.output.startswith("null\nSecurityError\n")
    assert playground.output.endswith("\nTypeError\n")  # The browser refuses the fetch.


@pytest.mark.parametrize("answer", ["pass", "next.", "skip", "/find", "red 7"])
def test_after_a_click_on_the_picture_typing_goes_to_the_answer(playground, answer):
    code = "import uno_rules as uno\nprint(uno.new_game(2))\nprint(repr(input()))"
    assert playground.run(code) == WAITING
    playground.log.locator("img").click()
    assert playground.type(answer) == "Finished."
    assert playground.output.endswith(f"{answer!r}\n")


def test_typing_when_nothing_is_asked_does_not_leave_the_page(playground):
    playground.run("print('done')")
    playground.log.click()
    playground.tab.keyboard.type("np.,s")
    assert playground.run() == "Finished."
    assert "playground.html" in playground.tab.url


def test_following_a_heading_and_going_back_keeps_the_program_and_its_game(playground):
    assert playground.run("print(input() * 2)") == WAITING
    playground.tab.locator("#sharing a").dispatch_event("click")
    expect(playground.tab).to_have_url(re.compile("#sharing$"))
    playground.tab.go_back()
    playground.answer.focus()
    assert playground.type("ab") == "Finished."
    assert playground.output == "ab\nabab\n"


def test_each_run_starts_with_no_variables(playground):
    playground.run("secret = 1")
    playground.run("print('secret' in globals(), __name__)")
    assert playground.output == "False __main__\n"


def test_input_waits_for_what_is_typed(playground):
    assert playground.run("print(repr(input('Name? ')), repr(input()))") == WAITING
    assert playground.type("Žofka 红") == WAITING
    assert playground.type("") == "Finished."
    assert playground.output == "Name? Žofka 红\n\n'Žofka 红' ''\n"
    expect(playground.answer).to_be_hidden()


def test_an_error_shows_only_the_readers_own_lines(playground):
    status = playground.run(
        "import uno_rules as uno\n"
        "from uno_rules import bots\n"
        "def clumsy(view, rng):\n"
        "    return uno.Card('mauve', '5')\n"
        "bots.play_game([clumsy, clumsy])\n"
    )
    assert status == "Ended with an error."
    frames = re.findall(r'File "(.*)", line (\d+)', playground.output)
    assert frames == [("program.py", "4"), ("program.py", "5")]
    assert "return uno.Card('mauve', '5')" in playground.output
    assert "BotError" in playground.output


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("print(1)\nif True print(2)", "SyntaxError"),
        ("print(1)\nimport numpy", "ModuleNotFoundError"),
        ("\ndef f(): f()\nf()", "RecursionError"),
        ("\nraise KeyboardInterrupt", "KeyboardInterrupt"),
    ],
)
def test_an_error_of_any_kind_names_its_line(playground, code, error):
    assert playground.run(code) == "Ended with an error."
    assert set(re.findall(r'File "(.*?)"', playground.output)) == {"program.py"}
    assert '"program.py", line 2' in playground.output
    assert error in playground.output


def test_a_program_may_exit(playground):
    assert playground.run("import sys\nprint('a')\nsys.exit()\nprint('b')") == "Finished."
    assert playground.output == "a\n"


def test_what_a_program_prints_or_draws_stays_text_or_an_image(site, playground):
    markup = '<img src="/leak" onerror="window.hacked = 1"><script>window.hacked = 1</script>'
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.hacked = 1">'
        f'<script>top.hacked = 1</script><image href="{site.url}leak"/></svg>'
    )
    playground.run(
        f"class Drawing:\n    def _repr_svg_(self): return {drawing!r}\n"
        f"print({markup!r}, Drawing())\nraise ValueError({markup!r})"
    )
    assert playground.pictures == [9]
    assert playground.output.count(markup) == 3  # The traceback has the line, and the message.
    assert playground.log.locator("span *, :not(span, img)").count() == 0
    assert playground.tab.evaluate("window.hacked") is None
    assert "/leak" not in site.asked_for


def test_an_endless_loop_can_be_stopped_and_endless_output_stops_itself(playground):
    playground.editor.fill("print('looping')\nwhile True: pass")
    playground.press("Run")
    expect(playground.log).to_have_text("looping")
    playground.press("Stop")
    assert playground.settle() == "Stopped."
    expect(playground.tab.locator("iframe[sandbox]")).to_have_count(0)
    assert "printed more than" in playground.run("while True: print('again')")
    assert playground.run("print(1 + 1)") == "Finished."
    assert playground.output == "2\n"


def test_the_editor_indents_and_runs_from_the_keyboard(playground):
    playground.editor.fill("")
    playground.editor.press_sequentially("for n in 1, 2:\nm = n\nprint(m)")
    playground.editor.press("Control+Enter")
    playground.settle()
    assert playground.output == "1\n2\n"
    playground.editor.press("Tab")
    expect(playground.editor).to_have_value("for n in 1, 2:\n    m = n\n    print(m)    ")
    playground.editor.press("Escape")
    playground.tab.keyboard.press("Tab")
    expect(playground.root.get_by_role("button", name="Run")).to_be_focused()


def test_a_link_shares_the_code_and_nothing_loads_or_runs_until_asked(site, fresh):
    code = "print('红7 </textarea> & ž')\n"
    site.asked_for.clear()
    sender = fresh()
    sender.editor.fill(code)
    sender.press("Copy link")
    expect(sender.status).to_have_text("The link is copied.")
    link = sender.tab.evaluate("navigator.clipboard.readText()")

    reader = fresh(link.removeprefix(f"{site.url}playground.html"))
    expect(reader.editor).to_have_value(code)
    expect(reader.status).to_contain_text("Read it, and then press Run")
    reader.tab.wait_for_load_state("networkidle")
    assert [path for path in site.asked_for if re.search(r"pyodide|whl|/worker\.js", path)] == []

    reader.run()
    assert reader.output == "红7 </textarea> & ž\n"
    percentages = re.findall(r"Loading Python… (\d+)%", " ".join(reader.tab.evaluate("statuses")))
    assert len(set(percentages)) > 3
    assert percentages == sorted(percentages, key=int)

    reader.follow(fragment("print('unasked')"))  # It does not run once Python has loaded, either.
    reader.tab.wait_for_timeout(500)
    assert reader.output == ""


def test_neither_a_reload_nor_another_example_loses_the_readers_code(fresh):
    playground = fresh()
    playground.editor.fill("mine = 1")
    playground.root.get_by_role("link", name="A puzzle").click()
    expect(playground.editor).to_have_value(re.compile("Solved"))
    playground.tab.go_back()
    expect(playground.editor).to_have_value("mine = 1")
    playground.tab.reload()
    expect(playground.editor).to_have_value("mine = 1")


@pytest.mark.parametrize("ending", ["", fragment("theirs = 1")], ids=["plain", "shared"])
def test_following_a_heading_and_reloading_keeps_the_program(fresh, ending):
    playground = fresh(ending)
    playground.editor.fill("mine = 1")
    playground.tab.locator("#sharing a").dispatch_event("click")
    expect(playground.tab).to_have_url(re.compile("#sharing$"))
    for step in (playground.tab.reload, playground.tab.go_back, playground.tab.reload):
        step()
        expect(playground.editor).to_have_value("mine = 1")


@pytest.mark.parametrize(
    "ending",
    [fragment("print('a long program')")[:-8], "#code=%%%", fragment("#" * 2_000_000)],
    ids=["cut", "junk", "huge"],
)
def test_a_damaged_link_says_so(fresh, ending):
    playground = fresh(ending)
    expect(playground.status).to_contain_text("incomplete or damaged")
    expect(playground.editor).to_have_value("")


@contextmanager
def without(site, name, stand_in):
    """Serve Pyodide with one file gone, or with something else in its place."""
    folder, whole = site.folder / "pyodide", site.folder / "whole"
    folder.rename(whole)
    folder.mkdir()
    for file in PYODIDE.iterdir():
        if file.name != name:
            (folder / file.name).symlink_to(file)
        elif stand_in:
            (folder / file.name).write_text(stand_in)
    try:
        yield
    finally:
        for file in folder.iterdir():
            file.unlink()
        folder.rmdir()
        whole.rename(folder)


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [
        ("pyodide.mjs", None),
        ("pyodide.asm.wasm", None),
        ("pyodide.asm.wasm", "Please log in"),
        ("python_stdlib.zip", None),
    ],
)
def test_a_failure_to_load_says_what_to_do(site, fresh, name, stand_in):
    playground = fresh()
    with without(site, name, stand_in):
        assert "press Run again" in playground.run("print(1)")
    if name == "pyodide.mjs":
        assert playground.run() == "Finished."


def test_opened_from_a_folder_it_says_how_to_serve_it(site, open_tab):
    playground = Playground(open_tab((site.folder / "playground.html").as_uri()))
    assert "python -m http.server" in playground.run()
    playground.tab.close()


def test_the_tutorials_game_can_be_played_on_a_phone_in_the_dark(site, fresh):
    playground = fresh(viewport={"width": 360, "height": 640}, color_scheme="dark", has_touch=True)
    tab = playground.tab
    expect(playground.root.get_by_role("button", name="Run")).to_be_in_viewport(ratio=1)
    tab.goto(f"{site.url}tutorial.html")
    tab.get_by_role("link", name="Try it").last.tap()
    expect(playground.editor).to_have_value(blocks("tutorial.md", "python")[-1])
    playground = Playground(tab)

    assert playground.run() == WAITING
    assert playground.type("no") == WAITING
    assert "Type one of the numbers." in playground.output
    expect(playground.answer).to_be_in_viewport(ratio=1)
    expect(playground.root.get_by_role("button", name="Stop")).to_be_in_viewport(ratio=1)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    for part in (playground.editor, playground.log, playground.answer):
        colour = part.evaluate("part => getComputedStyle(part).color")
        assert min(map(int, re.findall(r"\d+", colour)[:3])) > 180

    tab.evaluate("keepAnswering = true")
    assert playground.type("1") == "Finished."
    assert "wins the game" in playground.output


def test_the_playground_has_this_trees_library(playground):
    playground.run(
        "import importlib.metadata, uno_rules as uno\n"
        "print(importlib.metadata.version('uno-rules'), uno.Color.RED.describe(language='de'))\n"
        "print(uno.dumps(uno.new_game(3, rules=uno.FLIP, seed=1)))"
    )
    game = uno.dumps(uno.new_game(3, rules=uno.FLIP, seed=1))
    assert playground.output == f"{uno.__version__} Rot\n{game}\n"
