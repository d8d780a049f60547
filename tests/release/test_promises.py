import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import uno_rules as uno
from tests.release.saved_effects import Dare, Toll
from tests.release.saved_mods import Heckler, NoBlue, Robbery
from tests.tools.public_api import SNAPSHOT, public_api

HERE = Path(__file__).parent
# The folders of 1.0.0 are the first six presets, custom_elimination, partners and playing_on. 1.1.0
# wrote junior, sets, hosted and the score sheet, and 1.2.0 wrote the rest of format 1, and 1.3.0 wrote
# format 2. They are never edited.
SAVED = HERE / "saved_games"
GAMES = sorted(path.parent.relative_to(SAVED).as_posix() for path in SAVED.glob("*/*/record.json"))
SHEET = SAVED / "format-1" / "score_sheet.json"
# Only the engine makes a Scene, and the manual never showed how. It is now a kind of OpenTable.
CHANGED_IN_1_3 = [
    "uno_rules.effects.Scene: class()",
    "uno_rules.effects.Scene matches ()",
    "uno_rules.effects.Scene(self, *, rules, player, target, card, color, others, teams, hands, "
    "draw_pile, discard_pile, scores, chance)",
]
MISTAKES = [
    'uno.Rules(stackng="same")',
    'uno.Rules(stacking="smae")',
    "uno.PARTY.replace(jumpin=False)",
    'uno.PARTY.replace(drawing="forever")',
    "state.turn = 1",
    "uno.Rules(mods=[Frost])",
]


def load(saved, cls):
    text = saved.read_bytes() if isinstance(saved, Path) else saved
    return uno.loads(text, cls, effects=[Toll, Robbery], mods=[Dare, Heckler, NoBlue])


@pytest.mark.parametrize("release", ["1_0", "1_1", "1_2"])
def test_the_public_api_only_adds_to_that_of_a_release(release):
    """A line may grow at its end: by a keyword with a default, a field, a choice or a base."""
    now = [*public_api(), *CHANGED_IN_1_3]
    for line in (HERE / f"public_api_{release}.txt").read_text(encoding="utf-8").splitlines():
        stems = (f"{line.rstrip(',)]')},", line[:-1] + "," * (not line.endswith("class()")))
        assert any(new == line or new.startswith(stems) for new in now), line


def test_the_public_api_is_as_its_snapshot_says():
    assert public_api() == SNAPSHOT.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_game_loads_whole_and_replays_to_the_same_end(game):
    record = load(SAVED / game / "record.json", uno.Record)
    states = list(record.states())
    assert record.end == load(SAVED / game / "game_over.json", uno.State)
    for path in (SAVED / game).glob("*.json"):
        if path.stem != "record":
            state = load(path, uno.State)
            assert (state.phase, state, state.events) == (
                path.stem,
                states[state.step],
                states[state.step].events,
            )
            assert uno.Record(state, record.actions[state.step :]).end == record.end
            assert uno.to_dict(state) == json.loads(path.read_bytes())


def test_the_saved_games_cover_every_preset_phase_and_host_action():
    for name, rules in uno.PRESETS.items():
        assert load(SAVED / "format-2" / name / "turn.json", uno.State).rules == rules
    assert {path.stem for path in SAVED.glob("format-2/*/*.json")} == {*uno.Phase, "record"}
    records = [json.loads(path.read_bytes()) for path in SAVED.glob("format-2/*/record.json")]
    saved = {action["type"] for record in records for action in record["actions"]}
    shapes = uno.json_schema(uno.HostAction)["$defs"]
    kinds = [each["$ref"].rpartition("/")[2] for each in shapes["HostAction"]["oneOf"]]
    assert {shapes[kind]["properties"]["type"]["const"] for kind in kinds} - saved == set()


def test_a_saved_score_sheet_loads_whole():
    sheet = load(SHEET, uno.ScoreSheet)
    assert (sheet.points, sheet.scores, sheet.in_game) == (
        ((0, 55, 27), (3, 0, 0)),
        (13, 115, 27),
        (0, 2),
    )
    assert uno.to_dict(sheet) == json.loads(SHEET.read_bytes())


def test_the_typed_program_runs(capsys):
    runpy.run_path(str(HERE / "typed_program.py"))
    assert capsys.readouterr().out.startswith("draw you name a colour")


@pytest.mark.parametrize(
    "checker",
    [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]],
    ids=lambda words: words[0],
)
def test_a_type_checker_accepts_a_users_program_and_catches_each_mistake(checker, tmp_path):
    lines = (HERE / "typed_program.py").read_text(encoding="utf-8").splitlines()
    (tmp_path / "program.py").write_text("\n".join([*lines, *MISTAKES]), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-m", *checker, "program.py"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    flagged = {int(line) for line in re.findall(r"program\.py:(\d+).*error", run.stdout)}
    assert flagged == {len(lines) + 1 + index for index in range(len(MISTAKES))}, (
        run.stdout + run.stderr
    )


def test_the_package_imports_nothing_but_attrs_and_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import uno_rules, uno_rules.bots\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    unlisted = {"_missing_stdlib_info"}  # Part of Python 3.15, but not among its names.
    assert set(imported) - unlisted == {"attr", "attrs", "uno_rules"}
