"""The guide "From JavaScript", followed as it is written."""

import json
import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import uno_rules as uno
from docs.playground.wheels import wheels
from tests.pyodide.conftest import EXAMPLE, ROOT, blocks, serving, shell
from tests.pyodide.costs import PLAY_TO_THE_END, PLAY_UNTIL
from uno_rules.rooms import Room

SEED = 923  # The guest starts, and can play a Skip and then another card, or a wild.
GUIDE = "guides/javascript.md"
TYPES = re.findall(
    r"^\| `(\w+)` \| `(\w+)` \| (`.*`) \|$", (ROOT / "docs" / GUIDE).read_text("utf-8"), re.M
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A copy of the example, set up by the guide's commands but for the first and the last."""
    folder = tmp_path_factory.mktemp("javascript")
    for name in ("index.html", "game.py", "package.json"):
        shutil.copy(EXAMPLE / name, folder)
    (folder / "node_modules").symlink_to(EXAMPLE / "node_modules")
    install, *commands, serve = blocks(GUIDE, "sh")[0].splitlines()
    assert (install, serve) == ("npm install", "python -m http.server")
    shell("\n".join(commands).replace("../..", f"'{ROOT}'"), folder)
    return folder


@pytest.fixture(scope="module")
def played():
    """The game of seed 7 in CPython, always taking the first item, and the labels of those items."""
    room = Room(uno.new_game(["Guest", "Robot"], seed=7), bots={1: "normal"}, seed=7)
    labels = []
    while not room.state.is_over:
        menu = room.view(0).menu()
        while menu.items:
            menu = menu.items[0]
            labels.append(menu.label)
        room = room.act(0, menu.action) if menu.action else room.tick()
    return room, labels


def opened(open_tab, folder, seed):
    """The server is gone by the time that this returns."""
    with serving(folder) as server:
        tab = open_tab(f"{server.url}?seed={seed}", viewport={"width": 360, "height": 640})
        tab.wait_for_selector("button")
    return tab


def saved_record(tab):
    with tab.expect_download() as download:
        tab.get_by_text("Save the record").click()
    return uno.loads(download.value.path().read_bytes(), uno.Record)


def test_the_page_plays_the_same_game_as_cpython_and_then_a_new_one(folder, open_tab, played):
    room, labels = played
    tab = opened(open_tab, folder, 7)
    expect(tab.get_by_role("log")).to_contain_text("Guest is dealt")

    pause = next(view for view in room.views(0, since=0) if view.result and view.turn == 1)
    is_paused = (
        f"() => document.getElementById('prompt').textContent == {json.dumps(pause.prompt())}"
    )
    clicked = tab.evaluate(f"({PLAY_UNTIL})({is_paused})")
    assert tab.evaluate("timer.delay") > 1000  # Longer than the pause before an ordinary move.
    assert tab.get_by_role("status").inner_text() == pause.prompt()
    assert tab.get_by_role("log").inner_text().strip().endswith(pause.screen().log[-1])

    assert clicked + tab.evaluate(PLAY_TO_THE_END) == labels
    expect(tab.get_by_role("status")).to_have_text(room.view(0).prompt())
    assert tab.get_by_role("log").inner_text().strip() == "\n".join(room.log(0, since=0))
    expect(tab.locator("#table > svg")).to_be_in_viewport(ratio=1)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert saved_record(tab) == room.record

    tab.get_by_role("button", name="New game").click()
    assert "round 2" not in tab.get_by_role("log").inner_text()
    assert saved_record(tab).start != room.record.start


def test_a_double_click_presses_one_button_and_the_bot_answers_by_itself(folder, open_tab):
    tab = opened(open_tab, folder, SEED)
    tab.get_by_role("button", name="play wild", exact=True).dblclick()
    expect(tab.get_by_role("status")).to_have_text("Which colour do you name for wild?")
    tab.get_by_role("button", name="back").click()

    # A Skip gives another turn at once, so another card's button appears under the pointer.
    skip = tab.get_by_role("button").first.element_handle()
    skip.dblclick()
    skip.evaluate("button => button.click()")  # An old button does nothing either.
    [action] = saved_record(tab).actions
    assert action.card.symbol == "skip"

    tab.get_by_role("button", name="play wild", exact=True).click()
    tab.get_by_role("button", name="name red").click()
    expect(tab.get_by_role("log")).to_contain_text(re.compile("Robot (plays|draws 1)"))


def test_the_page_says_what_to_do_when_it_is_not_set_up(open_tab, tmp_path):
    shutil.copy(EXAMPLE / "index.html", tmp_path)
    with serving(tmp_path) as server:
        status = open_tab(server.url).get_by_role("status")
        expect(status).to_contain_text(f"see docs/{GUIDE}")


def test_node_makes_the_same_move_as_cpython(folder):
    [command] = re.findall(r"`(node \S+)`", (ROOT / "docs" / GUIDE).read_text("utf-8"))
    (folder / command.split()[1]).write_text(*blocks(GUIDE, "js"))
    state = uno.new_game(["Ada", "Bo"], seed=7)
    expected = uno.apply(state, uno.view_for(state, state.turn).menu().items[0].action)
    assert uno.loads(shell(command, folder), uno.State) == expected


def test_the_types_have_the_names_in_the_guide_and_fit_real_data(folder):
    state = uno.new_game(2, rules=uno.FLIP, seed=1)
    view = uno.view_for(state, state.turn)
    samples = {
        "Screen": view.screen(),
        "Menu": view.menu(),
        "View": view,
        "Action": view.legal_actions[0],
        "HostAction": uno.Join("Di"),
        "Event": view.events[0],
        "Rules": uno.PARTY,
        "State": state,
        "Record": uno.Record(state).after(view.legal_actions[0]),
        "ScoreSheet": uno.ScoreSheet(["Ada", "Bo"]).after_round("Ada", {"Bo": 5}),
    }
    assert [name for name, _, _ in TYPES] == list(samples)
    shell("unset PYTHONPATH\n" + blocks(GUIDE, "sh")[1].replace("../..", f"'{ROOT}'"), folder)
    (folder / "guide.ts").write_text(*blocks(GUIDE, "ts"))
    (folder / "all").mkdir()
    for name, own_type, others in TYPES:
        (folder / f"all/{name}.json").write_text(json.dumps(uno.json_schema(getattr(uno, name))))
        (folder / f"all/uses{name}.ts").write_text(
            f'import type {{ {own_type}, {others.replace("`", "")} }} from "./{name}";\n'
            f"export const sample: {own_type} = {uno.dumps(samples[name])};\n"
        )
    shell("npx --no -- json2ts --input 'all/*.json' --output all", folder)
    check = "npx --no -- tsc --strict --noEmit --target es2022 guide.ts all/*.ts"
    assert shell(check, folder) == ""


def test_the_playgrounds_wheel_holds_the_same_package_as_the_real_one(folder):
    def package_in(wheel):
        with ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if name.startswith("uno_rules/")]
            return {name: archive.read(name) for name in names}

    [real] = folder.glob("uno_rules-*.whl")
    packed = wheels(ROOT / "src" / "uno_rules")[real.name]
    assert package_in(BytesIO(packed)) == package_in(real) != {}


def test_the_manual_and_the_playground_have_the_pyodide_that_is_tested():
    version = json.loads((EXAMPLE / "package.json").read_text())["dependencies"]["pyodide"]
    assert f"/pyodide/v{version}/" in (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    assert f"Pyodide {version}" in (ROOT / "docs" / GUIDE).read_text(encoding="utf-8")
