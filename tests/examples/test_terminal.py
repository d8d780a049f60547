import os
import signal
import subprocess
import sys
from random import Random

import pytest

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from uno_rules.bots import heuristic_bot

COMMAND = [sys.executable, "-X", "utf8", EXAMPLES / "terminal.py", "--pause=0"]


def run(folder, *arguments, typed="", **settings):
    return subprocess.run(
        [*COMMAND, *arguments],
        input=typed,
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        **settings,
    )


def start(folder, *arguments):
    return subprocess.Popen(
        [*COMMAND, *arguments], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    )


def saved(folder):
    return uno.loads((folder / "uno-save.json").read_bytes(), uno.Record)


def screen(process):
    """What is printed up to the next question, or `None` at the end."""
    text = b""
    while not text.endswith(b"> "):
        if not (chunk := process.stdout.read(65536)):
            return None
        text += chunk
    return text.decode()


def line_for(action, view):
    match action:
        case None:
            return ""
        case uno.Play(card=card):
            return f"{view.hand.index(card) + 1 if view.step % 2 else card}{' uno' * action.uno}"
        case uno.ChooseColor(color=color):
            return color
    return type(action).__name__.lower().removeprefix("call")


@pytest.mark.parametrize("preset", ["classic", "party", "flip"])
def test_a_whole_game_is_played_through_its_input(tmp_path, preset):
    rng, meant = Random(0), []
    with start(tmp_path, f"--preset={preset}", "--seed=1") as process:
        while (shown := screen(process)) is not None:
            question = shown.splitlines()[-1]
            if question.startswith("Which colour"):
                line = meant[-1].color
            elif question.startswith("Swap hands"):
                line = saved(tmp_path).end.names[meant[-1].target]
            else:
                view = uno.view_for(saved(tmp_path).end, 0)
                meant.append(heuristic_bot(view, rng))
                line = line_for(meant[-1], view)
            process.stdin.write(f"{line}\n".encode())
    record = saved(tmp_path)
    assert (process.returncode, record.end.rules) == (0, uno.PRESETS[preset])
    assert max(record.end.scores) >= 500
    done = [uno.to_dict(action) | {"index": 0} for action in record.actions if action.player == 0]
    assert done == [uno.to_dict(action) | {"index": 0} for action in meant if action]


def test_typos_and_the_end_of_input_lose_nothing_and_the_game_resumes(tmp_path):
    run(tmp_path, "--seed=1")
    before = saved(tmp_path)
    shown = run(tmp_path, typed="rde 5\n99\n\ndeal\nrules\n²\n").stdout
    assert all(
        part in shown
        for part in ("did you mean 'red 5'", "numbered from 1", "not on offer", "Saved in")
    )
    assert saved(tmp_path) == before
    run(tmp_path, typed="draw\nquit\n")
    assert saved(tmp_path).actions[: len(before.actions) + 1] == (*before.actions, uno.Draw(0))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_saves_and_leaves_quietly(tmp_path):
    previous = signal.signal(
        signal.SIGINT, signal.default_int_handler
    )  # A child inherits "ignore".
    with start(tmp_path, "--seed=1") as process:
        signal.signal(signal.SIGINT, previous)
        screen(process)
        process.send_signal(signal.SIGINT)
        assert b"Saved in" in process.communicate()[0]
    assert (process.returncode, saved(tmp_path).end.turn) == (0, 0)


def test_a_saved_game_is_replaced_only_on_request(tmp_path):
    run(tmp_path, "--seed=1")
    assert "--new" in run(tmp_path, "--preset=flip").stderr
    assert saved(tmp_path).end.rules == uno.CLASSIC
    run(tmp_path, "--preset=flip", "--new")
    assert saved(tmp_path).end.rules == uno.FLIP


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_house_rules_load_however_an_editor_saved_them(tmp_path, encoding):
    text = (EXAMPLES / "house.toml").read_text(encoding="utf-8")
    (tmp_path / "house.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert "wild draw eight" in run(tmp_path, "--rules=house.toml").stdout
    assert saved(tmp_path).end.rules.stacking == "rising"


def test_a_bad_file_is_explained_and_left_alone(tmp_path):
    (tmp_path / "house.toml").write_text('stackng = "same"')
    assert "did you mean 'stacking'" in run(tmp_path, "--rules=house.toml").stderr
    (tmp_path / "uno-save.json").write_text("{")
    assert run(tmp_path).stderr.startswith("Cannot start: not valid JSON")
    assert (tmp_path / "uno-save.json").read_text() == "{"


def test_a_name_stays_text_and_unplayable_cards_are_dimmed(tmp_path):
    coloured = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}
    shown = run(tmp_path, "--name=[/b]\x1b[2J", "--seed=1", env=coloured).stdout
    assert "[/b]?[2J" in shown
    assert "\x1b[2J" not in shown
    view = uno.view_for(saved(tmp_path).end, 0)
    for card in view.hand:
        assert (f"\x1b[2m {card} " in shown) == (view.why_unplayable(card) is not None)
