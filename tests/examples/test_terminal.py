import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import terminal
from terminal_screen import menu_of

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.examples.faulty import Faulty
from tests.support.tables import table as position
from uno_rules.bots import heuristic_bot
from uno_rules.rooms import Room

COMMAND = [sys.executable, "-X", "utf8", EXAMPLES / "terminal.py", "--pause=0"]


def run(folder, *arguments, typed=""):
    return subprocess.run(
        [*COMMAND, *arguments],
        input=typed,
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
    )


def start(folder, *arguments, **variables):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [*COMMAND, *arguments], cwd=folder, env=os.environ | variables, bufsize=0, **pipes
    )


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    """What the program exits with when it will not start. Run in this process, for speed."""

    def refusal(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["terminal.py", *arguments])
        with pytest.raises(SystemExit) as stop:
            terminal.main()
        return stop.value.code

    return refusal


def put(folder, state):
    (folder / "uno-save.json").write_text(uno.dumps(uno.Record(state)))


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
    """Numbers and words by turns, and never more than the card, so that the rest is asked for."""
    if action is None:
        return ""
    menu = menu_of(view)
    if isinstance(action, uno.Play):
        return (
            f"{menu.index(action.card) + 1 if view.step % 2 else action.card}{' uno' * action.uno}"
        )
    if view.step % 2:
        return str(menu.index(action.card if isinstance(action, uno.Give) else action) + 1)
    return view.label(action)


def answer_for(play, shown, view):
    if "Which colour" in shown:
        return play.color
    if "another card after" in shown:
        words = "then play another card" if play.more else "play no more cards"
    else:
        words = "keep your hand" if play.target is None else f"{view.names[play.target]} \\("
    return re.search(rf"(\d+) [a-z ]*{words}", shown)[1]


GIFTS = [
    {"card": "wild gift", "copies": 12, "points": 40, "effects": [{"type": "give_card"}]},
    {"card": "wild shield", "copies": 4, "points": 40, "effects": [{"type": "block"}]},
]
TABLES = {name: {"preset": name} for name in uno.PRESETS} | {
    "two rounds": {"rounds": 2},
    "sets": {"preset": "party", "multi_play": "same_symbol", "stacking": "matching"},
    "partners": {"preset": "flip", "partners": True, "open_hands": "partner"},
    "gifts": {"deck": {"base": "deck_112", "cards": GIFTS}, "penalty_skips": False},
    "places": {"play_on": True, "open_hands": "all", "hand_limit": 12},
}


@pytest.mark.parametrize("table", TABLES)
def test_a_whole_game_is_played_through_its_input(tmp_path, table):
    options = {"target_score": None} | TABLES[table]
    (tmp_path / "rules.json").write_text(json.dumps(options))
    rng, meant = Random(0), []
    with start(tmp_path, "--rules=rules.json", "--seed=1", COLUMNS="200") as process:
        while (shown := screen(process)) is not None:
            view = uno.view_for(saved(tmp_path).end, 0)
            if "Enter to go back" in shown:
                line = answer_for(meant[-1], shown, view)
            else:
                assert view.prompt() in shown
                meant.append(heuristic_bot(view, rng))
                line = line_for(meant[-1], view)
            process.stdin.write(f"{line}\n".encode())
    record = saved(tmp_path)
    assert (process.returncode, record.end.is_over) == (0, True)
    assert record.end.rules == uno.from_dict(options, uno.Rules)
    assert [action for action in record.actions if action.player == 0] == list(filter(None, meant))


@pytest.mark.parametrize(
    ("flags", "level"), [([], "normal"), (["--level=easy"], "easy"), (["--level=HARD"], "hard")]
)
def test_a_saved_game_goes_on_at_any_level(tmp_path, monkeypatch, capsys, flags, level):
    put(tmp_path, uno.new_game(2, seed=1))
    seated = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["terminal.py", "--pause=0", *flags])

    def quit_at_once(screen, room):
        seated.append(room.bots)
        raise EOFError

    monkeypatch.setattr(terminal.Screen, "ask", quit_at_once)
    terminal.main()
    assert seated == [{1: level}]
    assert (f"--level {level}" in capsys.readouterr().out) == bool(flags)


def test_a_saved_game_resumes_in_any_language_that_there_is(tmp_path, refusal):
    put(tmp_path, uno.new_game(2, seed=1))
    assert "gespeichert" in run(tmp_path, "--language=de-AT", typed="ende\n").stdout
    [line] = refusal("--language=xx").splitlines()
    assert "en, sk, de" in line


def test_typos_and_the_end_of_input_lose_nothing_and_the_game_resumes(tmp_path):
    run(tmp_path, "--seed=1")
    before = saved(tmp_path)
    shown = run(tmp_path, typed="rde 5\n99\n\ndeal\nrules\n²\n").stdout
    no_deal = uno.why_illegal(before.end, uno.Deal(0)).message
    assert all(
        part in shown
        for part in ("did you mean 'red 5'", "a number from 1 to", no_deal, "Saved in")
    )
    assert saved(tmp_path) == before
    run(tmp_path, typed="draw\nquit\n")
    assert saved(tmp_path).actions[: len(before.actions) + 1] == (*before.actions, uno.Draw(0))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_saves_and_leaves_quietly(tmp_path):
    # A child would inherit "ignore".
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with start(tmp_path, "--seed=1") as process:
        signal.signal(signal.SIGINT, previous)
        screen(process)
        process.send_signal(signal.SIGINT)
        assert b"Saved in" in process.communicate()[0]
    assert (process.returncode, saved(tmp_path).end.turn) == (0, 0)


def test_a_saved_game_is_replaced_only_on_request(tmp_path, refusal):
    put(tmp_path, uno.new_game(2))
    assert "--new" in refusal("--preset=flip")
    assert saved(tmp_path).end.rules == uno.CLASSIC
    run(tmp_path, "--preset=flip", "--new")
    assert saved(tmp_path).end.rules == uno.FLIP


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_house_rules_load_however_an_editor_saved_them(tmp_path, encoding):
    text = (EXAMPLES / "house.toml").read_text(encoding="utf-8")
    (tmp_path / "house.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert terminal.read_rules(tmp_path / "house.toml", None).stacking == "rising"


@pytest.mark.parametrize("name", ["house.json", "house.txt"])
def test_house_rules_may_be_json_and_a_preset_goes_under_them(tmp_path, name):
    (tmp_path / name).write_text('\n{"preset": "party", "hand_size": 5}', encoding="utf-16")
    assert terminal.read_rules(tmp_path / name, None) == uno.PARTY.replace(hand_size=5)
    assert terminal.read_rules(tmp_path / name, "flip") == uno.FLIP.replace(hand_size=5)


@pytest.mark.parametrize("name", ["house.json", "house.toml"])
@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b" \r\n"])
def test_a_blank_file_of_rules_is_the_classic_game(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert terminal.read_rules(tmp_path / name, None) == uno.CLASSIC


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("house.toml", b'stackng = "same"', "did you mean 'stacking'"),
        ("house.toml", b"stacking = same", "line 1"),
        ("house.toml", b"# caf\xe9 rules", "can't decode"),
        ("house.json", b'{"stacking": same}', "line 1"),
        ("house.json", b"[1]", "object"),
        pytest.param("house.json", b"[" * 100_000, "", id="deep"),
        ("absent.toml", None, "No such file"),
    ],
)
def test_a_bad_file_of_rules_is_named_with_the_cause(tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(SystemExit, match=f"{name}: .*{cause}"):
        terminal.read_rules(tmp_path / name, "party")


@pytest.mark.parametrize("content", [b"{", b"", b"\xff\x00\xfe", b'{"type": "draw", "player": 0}'])
def test_a_damaged_save_is_named_with_the_remedy_and_left_alone(tmp_path, refusal, content):
    (tmp_path / "uno-save.json").write_bytes(content)
    [line] = refusal().splitlines()
    assert line.startswith("Cannot start: uno-save.json: ")
    assert "--new" in line
    assert (tmp_path / "uno-save.json").read_bytes() == content


@pytest.mark.parametrize("path", ["absent/game.json", "folder"])
def test_a_game_does_not_start_where_it_cannot_be_saved(tmp_path, refusal, path):
    (tmp_path / "folder").mkdir()
    [line] = refusal("--new", f"--save={path}").splitlines()
    assert line.startswith(f"Cannot save in {Path(path)}: ")
    assert [each.name for each in tmp_path.iterdir()] == ["folder"]


def test_a_save_that_fails_in_play_is_never_called_saved(tmp_path):
    (tmp_path / "games").mkdir()
    with start(tmp_path, "--seed=1", "--save=games/one.json") as process:
        screen(process)
        shutil.rmtree(tmp_path / "games")
        shown, complaint = process.communicate(b"draw\nquit\n")
    assert b"You can play on" in b" ".join(shown.split())
    assert b"Saved in" not in shown
    assert (process.returncode, complaint[:14]) == (1, b"Cannot save in")


@pytest.mark.parametrize("pause", ["inf", "nan", "1e300", "soon"])
def test_a_pause_that_cannot_be_waited_is_refused(refusal, capsys, pause):
    assert refusal(f"--pause={pause}") == 2
    assert "argument --pause" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_letters_that_the_terminal_cannot_write_or_read_do_not_stop_the_game(tmp_path, encoding):
    with start(tmp_path, "--name=Ľubo李", "--seed=1", PYTHONIOENCODING=encoding) as process:
        shown, complaint = process.communicate(b"\x81\xff\ndraw\n")
    assert (process.returncode, complaint) == (0, b"")
    assert "Ľubo李".encode(encoding, "replace") in shown
    assert uno.Draw(0) in saved(tmp_path).actions


@pytest.mark.parametrize(
    "interrupted",
    ["import uno_rules; uno_rules.loads = ctrl_c", "sys.meta_path.insert(0, Importer)"],
    ids=["the saved game", "the libraries"],
)
def test_ctrl_c_while_loading_leaves_quietly(tmp_path, interrupted):
    put(tmp_path, uno.new_game(2))
    before = saved(tmp_path)
    program = f"""if True:
        import runpy, sys
        def ctrl_c(*arguments): raise KeyboardInterrupt
        class Importer:
            def find_spec(name, *rest): return ctrl_c() if name == "uno_rules" else None
        sys.path.append({str(EXAMPLES)!r})
        {interrupted}
        runpy.run_path({str(EXAMPLES / "terminal.py")!r}, run_name="__main__")"""
    left = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert (left.returncode, left.stderr, saved(tmp_path)) == (130, b"", before)


def test_names_stay_text_on_the_table_and_in_questions(tmp_path):
    names = ["Me\x1b[2J", "[/b]", "[/b] :smile:"]
    hands = [["R7", "B1", "B2"], ["G1", "G2"], ["Y1", "Y2"]]
    put(tmp_path, uno.from_position(names=names, hands=hands, discard_pile=["R5"], rules=uno.PARTY))
    shown = run(tmp_path, typed="red 7\n[/b]\n").stdout
    assert all(part in shown for part in ("Me?[2J", "swap hands with [/b] :smile:"))
    assert "\x1b[2J" not in shown
    assert saved(tmp_path).actions[0] == uno.Play(0, "red 7", target=1)


def test_a_game_saved_by_the_first_release_resumes(tmp_path):
    first = Path(__file__).parents[1] / "release/saved_games/format-1/party/record.json"
    data = json.loads(first.read_bytes())
    (tmp_path / "uno-save.json").write_text(json.dumps(data | {"actions": data["actions"][:9]}))
    assert "Saved in" in run(tmp_path).stdout
    assert uno.to_dict(saved(tmp_path))["actions"][:9] == data["actions"][:9]


def test_a_seed_gives_the_deal_that_it_always_gave_and_the_deal_is_shown(tmp_path):
    assert "Player is dealt" in run(tmp_path, "--seed=7").stdout
    assert saved(tmp_path).start == uno.new_game(["Player", "Ada", "Bo", "Cy"], seed="7")


def test_a_bot_may_catch_you_before_you_are_asked_again(tmp_path):
    put(tmp_path, position("R1 B2 | G1 G2 G3"))
    run(tmp_path, "--level=hard", typed="red 1\nuno\n")
    assert saved(tmp_path).actions[:2] == (uno.Play(0, "red 1"), uno.Catch(1, 0))


def test_you_may_catch_a_bot_before_the_next_bot_plays(tmp_path):
    put(tmp_path, uno.apply(position("B1 B2 | R1 G2 | R3 R4 R6", turn=1), uno.Play(1, "R1")))
    run(tmp_path, typed="catch\n")
    assert saved(tmp_path).actions[0] == uno.Catch(0, 1)


@pytest.mark.parametrize(
    ("hands", "turn", "typed"), [("R7 B1 B2 | G1", 0, "red 7\n"), ("B1 B2 B3 | R7 G1", 1, "")]
)
def test_you_may_call_first_when_a_swap_gives_you_one_card(tmp_path, hands, turn, typed):
    state = position(hands, turn=turn, seven_zero=True, uno_after_swap=True)
    put(tmp_path, uno.apply(state, uno.Play(1, "R7", target=0)) if turn else state)
    run(tmp_path, "--level=hard", typed=f"{typed}uno\n")
    assert saved(tmp_path).actions[len(typed.splitlines())] == uno.CallUno(0)


def test_the_result_is_shown_once_when_a_bot_deals_next(tmp_path):
    put(tmp_path, position("R1 | G1 G2", dealer=0))
    shown = run(tmp_path, typed="red 1\n").stdout
    assert len(re.findall(r"green 1 +green 2", shown.split("deals round 2")[0])) == 1
    assert saved(tmp_path).actions[1] == uno.Deal(1)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_mod_that_fails_is_reported_and_the_game_is_saved(tmp_path, monkeypatch, capsys, seat):
    room = Room(
        position("R1 R2 R3 | R6 R7 R8", rules=uno.Rules(mods=[Faulty(seat)])), bots={1: "normal"}
    )
    lines, path = iter(["red 1", "quit"]), tmp_path / "game.json"
    monkeypatch.setattr("builtins.input", lambda: next(lines))
    with suppress(SystemExit):
        terminal.play(room, path, terminal.Screen(uno.Language("en")), 0, "normal")
    shown, for_the_host = capsys.readouterr()
    assert "secret cause" in for_the_host
    assert "secret cause" not in shown
    assert len(json.loads(path.read_bytes())["actions"]) == seat
