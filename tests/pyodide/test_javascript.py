"""The guide "From JavaScript", followed as it is written."""

import json
import re
import shutil
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import uno_rules as uno
from docs.playground.wheels import wheels
from tests.pyodide.conftest import EXAMPLE, ROOT, blocks, serving, shell
from uno_rules import bots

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


def test_the_page_plays_a_whole_game_and_its_record_is_cpythons(folder, open_tab):
    record = uno.Record(uno.new_game(["Guest", "Robot"], seed="7"))
    bot, rng = bots.opponent("normal"), Random("7")
    labels = []
    while not record.end.is_over:
        if not (action := bots.ask_bots(record.end, {1: bot}, rng)):
            view = uno.view_for(record.end, 0)
            action = view.legal_actions[0]
            labels.append(view.label(action))
        record = record.after(action)

    with serving(folder) as server:
        tab = open_tab(f"{server.url}?seed=7", viewport={"width": 360, "height": 640})
        tab.get_by_role("button", name=labels[0], exact=True).click()
    # The server is gone. A real click for each of the other moves would take a minute.
    clicked = tab.evaluate(
        """() => {
          const labels = [];
          for (let button; (button = document.querySelector("button")); button.click()) {
            labels.push(button.ariaLabel);
          }
          return labels;
        }"""
    )
    assert clicked == labels[1:]
    end = uno.view_for(record.end, 0)
    expect(tab.get_by_role("status")).to_have_text(end.prompt())
    expect(tab.get_by_role("log")).to_contain_text(end.events[-1].describe(end.names))
    expect(tab.locator("#table > svg")).to_be_in_viewport(ratio=1)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    with tab.expect_download() as download:
        tab.get_by_text("Save the record").click()
    assert download.value.path().read_text(encoding="utf-8") == uno.dumps(record)


def test_the_page_says_what_to_do_when_it_is_not_set_up(open_tab, tmp_path):
    shutil.copy(EXAMPLE / "index.html", tmp_path)
    with serving(tmp_path) as server:
        status = open_tab(server.url).get_by_role("status")
        expect(status).to_contain_text(f"see docs/{GUIDE}")


def test_node_makes_the_same_move_as_cpython(folder):
    (folder / "move.mjs").write_text(*blocks(GUIDE, "js"))
    state = uno.new_game(["Ada", "Bo"], seed=7)
    expected = uno.apply(state, uno.legal_actions(state, state.turn)[0])
    assert uno.loads(shell("node move.mjs", folder), uno.State) == expected


def test_the_types_have_the_names_in_the_guide_and_fit_real_data(folder):
    state = uno.new_game(2, rules=uno.FLIP, seed=1)
    view = uno.view_for(state, state.turn)
    samples = {
        "Screen": view.screen(),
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
    shell(blocks(GUIDE, "sh")[1], folder)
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
