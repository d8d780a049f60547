import json
import os
import signal
import subprocess
import sys
from itertools import chain, islice, repeat
from random import Random

import attrs
import pytest
import tavern

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.examples.faulty import Faulty
from tests.support.tables import after, cards, table
from uno_rules import testing

RELIC = tavern.Horseshoe(tavern.YOU)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def run(path, monkeypatch, capsys):
    """Type these lines and then end the input. Returns what was printed."""

    def run(lines=(), save=path):
        lines = iter(lines)

        def typed(prompt):
            for line in lines:
                return line
            raise EOFError

        monkeypatch.setattr("builtins.input", typed)
        monkeypatch.setattr(sys, "argv", ["tavern.py", f"--save={save}", "--seed=3"])
        tavern.main()
        return capsys.readouterr().out

    return run


def at_table(hands, **settings):
    return table(hands, rules=tavern.RULES, names=tavern.NAMES, **settings)


def seated(path, hands, **world):
    tavern.save(tavern.World(3, "tavern", table=at_table(hands), **world), path)


def test_the_story_can_be_finished_and_then_begins_afresh(run, path):
    assert "board the ferry" not in run(["enter", *["wash"] * 9, "quay"])
    assert "The end." in run(["enter", "wash", "quay", "board"])
    assert not path.exists()


def test_an_ale_and_a_game_cost_gold_and_the_round_is_inside_the_save(run, path):
    run(["enter", "buy", "play"])
    data = json.loads(path.read_text())
    assert (data["gold"], data["ales"], data["table"]["type"]) == (10 - 2 - 4, 1, "state")


def test_nothing_is_offered_that_the_purse_cannot_pay_for(run, path):
    tavern.save(tavern.World(3, "tavern", gold=1), path)
    printed = run()
    assert ("play cards" in printed, "buy an ale" in printed, "wash" in printed) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("hands", "gold", "ending"),
    [("R1 | G1 | G2", 22, "sweep up the pot"), ("R1 B2 B3 | W | G2", 10, "stake is gone")],
)
def test_only_the_winner_takes_the_pot(run, path, hands, gold, ending):
    seated(path, hands)
    assert ending in run(["play red 1"])
    assert (tavern.load(path).gold, tavern.load(path).table) == (gold, None)


def test_the_power_up_is_spent_costs_no_turn_and_shows_no_secret(run, path):
    seated(path, "R1 R2 | G1 | G2", ales=1)
    printed = run(["spill an ale on the smuggler"])
    world = tavern.load(path)
    assert (world.ales, world.table.hand_sizes, world.table.turn) == (0, (2, 1, 3), 0)
    before, since = printed.split("Smuggler draws 2 cards.")
    assert ("spill" in before, "spill" in since, "green" in printed) == (True, False, False)


def test_a_toast_passes_a_card_round_the_table():
    state = after(at_table("red_toast R1 R2 | G1 G2 | Y1 Y2"), uno.Play(0, "red toast"))
    state = after(state, uno.Give(0, "R2"), uno.Give(1, "G1"), uno.Give(2, "Y1"))
    assert (state.hands, state.turn) == ((cards("R1 Y1"), cards("G2 R2"), cards("Y2 G1")), 1)


def test_a_tab_costs_its_target_one_to_three_cards():
    play = uno.Play(0, "red tab", target=2)
    states = [after(at_table("red_tab R1 R2 | G1 | Y1", seed=seed), play) for seed in range(20)]
    assert {state.hand_sizes for state in states} == {(2, 1, 2), (2, 1, 3), (2, 1, 4)}


def test_the_taverns_deck_and_relic_pass_the_conformance_check():
    testing.check_deck(tavern.RULES.replace(mods=[RELIC]), games=3)


def test_the_horseshoe_is_bought_once_and_is_in_force_in_every_later_game(run, path):
    assert run(["enter", *["wash"] * 10, "haggle"]).split("yours for good")[1].count("haggle") == 0
    for game in (1, 2):
        assert "bearer of the horseshoe" in run(["play"])
        world = tavern.load(path)
        assert (world.gold, world.table.mods) == (20 - 6 - 4 * game, (RELIC,))
        tavern.save(attrs.evolve(world, table=None), path)


@pytest.mark.parametrize("horseshoe", [False, True])
def test_after_loading_a_bot_will_not_go_out_on_the_horseshoes_bearer(run, path, horseshoe):
    state = at_table("B1 B2 | R+2 | G1", draws="Y1 Y2 Y3", turn=1, direction=-1)
    state = after(state, uno.AddMod(RELIC)) if horseshoe else state
    tavern.save(tavern.World(3, "tavern", table=state, horseshoe=horseshoe), path)
    printed = run()
    assert ("Traveller draws" in printed, "stake is gone" in printed) == (
        not horseshoe,
        not horseshoe,
    )


def test_the_horseshoe_wards_only_its_bearer_and_only_from_draw_cards_and_tabs():
    state = after(at_table("B1 | red_tab R+2 G1 | red_tab W+4 RS", turn=1), uno.AddMod(RELIC))
    assert uno.legal_actions(state, 1) == (
        uno.Play(1, "red tab", target=2),
        uno.Play(1, "R+2"),
        uno.Draw(1),
    )
    assert uno.legal_actions(after(state, uno.SetTurn(2)), 2) == (
        uno.Play(2, "red tab", target=1),
        uno.Play(2, "RS"),
        uno.Draw(2),
    )


def test_a_save_from_before_the_horseshoe_goes_on(run, path):
    seated(path, "R1 | G1 | G2")
    data = json.loads(path.read_text())
    del data["horseshoe"]
    path.write_text(json.dumps(data))
    assert "sweep up the pot" in run(["play red 1"])


def test_a_save_written_by_1_2_goes_on(run, path):
    path.write_bytes((EXAMPLES.parent / "tests/examples/tavern_save_1_2.json").read_bytes())
    printed = run(["spill an ale on the smuggler", "play blue 2"])
    assert "On top: red 2. Cards held: Innkeeper 9, Smuggler 5." in printed
    assert "Traveller plays blue 2." in printed
    world = tavern.load(path)
    assert (world.gold, world.ales, world.table.mods) == (0, 0, (RELIC,))


@pytest.mark.parametrize(("answer", "is_caught"), [("catch", True), ("say nothing", False)])
def test_the_traveller_may_catch_a_regular_out_of_turn(run, path, answer, is_caught):
    state = after(at_table("B1 B2 | R1 G1 | Y2 Y3", turn=1, draws="Y4 Y5 Y6"), uno.Play(1, "R1"))
    tavern.save(tavern.World(3, "tavern", table=state), path)
    assert "say nothing" in run()
    assert tavern.load(path).table == state
    assert ("Traveller catches Innkeeper" in run([answer])) == is_caught
    assert tavern.load(path).table.turn == tavern.YOU


@pytest.mark.parametrize("seat", [tavern.YOU, 1])
def test_when_a_mod_fails_the_player_gets_a_plain_sentence(run, path, monkeypatch, capsys, seat):
    state = after(at_table("R1 R2 R3 | R4 R6 R7 | G1"), uno.AddMod(Faulty(seat)))
    monkeypatch.setattr(tavern, "load", lambda path: tavern.World(3, "tavern", table=state))
    with pytest.raises(SystemExit, match="secret cause"):
        run(["play red 1"])
    printed = capsys.readouterr().out
    assert "special rule or card failed" in printed.splitlines()[-1]
    assert "secret cause" not in printed
    assert json.loads(path.read_text())["table"] == uno.to_dict(state)


def test_a_letter_that_cp1252_lacks_does_not_stop_the_game(path):
    seated(path, "R1 | G1 | G2")
    data = json.loads(path.read_text())
    question = uno.AskToChoose(tavern.YOU, "乾杯?", ["はい"])
    asked = after(tavern.load(path).table, question)
    path.write_text(json.dumps(data | {"table": uno.to_dict(asked)}))
    game = subprocess.run(
        [sys.executable, EXAMPLES / "tavern.py", "--save", path],
        input=b"1\n1\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        timeout=60,
    )
    assert (game.returncode, game.stderr) == (0, b"")
    assert b"sweep up the pot" in game.stdout


def test_stopping_after_every_answer_tells_the_same_story(run, path, tmp_path):
    answers = list(islice(chain(["enter", "buy"], repeat("1")), 30))
    run(answers, save=tmp_path / "in-one-go.json")
    for answer in answers:
        run([answer])
    assert path.read_text() == (tmp_path / "in-one-go.json").read_text()
    assert tavern.load(path).games >= 1


def test_random_answers_play_many_rounds(run):
    rng = Random(1)
    assert run(rng.choice(["1", "1", "1", "2", "3", "wash"]) for _ in range(400)).count("deals") > 3


@pytest.mark.parametrize(
    "typed",
    ["", "  ", "0", "-1", "6", "²", "1 2", "9" * 5_000, "gold", "xyzzy", "\x1b[A", "\udcff"],
    ids=lambda typed: ascii(typed[:5]),
)
def test_odd_typing_is_asked_again_and_changes_nothing(run, path, typed):
    run(["enter"])
    saved = path.read_text()
    assert "Type a number from 1 to 5" in run([typed])
    assert path.read_text() == saved


@pytest.mark.parametrize("typed", ["3", " 3. ", "WASH", "wash  dishes for 1 gold"])
def test_a_line_is_chosen_by_its_number_or_its_words(run, path, typed):
    run(["enter", typed])
    assert tavern.load(path).gold == 11


def test_quit_stops_reading(run, path):
    assert "saved" in run(["quit", "enter"])
    assert tavern.load(path).place == "quay"


DAMAGE = {
    "empty": lambda data: "",
    "cut short": lambda data: json.dumps(data)[:900],
    "not text": lambda data: "\udcff\udcfe\udcfd",
    "too deep": lambda data: "[" * 200_000,
    "a list": lambda data: "[]",
    "another program's": lambda data: uno.dumps(uno.new_game(2)),
    "gold in words": lambda data: json.dumps(data | {"gold": "ten"}),
    "a debt": lambda data: json.dumps(data | {"ales": -1}),
    "no seed": lambda data: json.dumps(data | {"seed": None}),
    "two horseshoes": lambda data: json.dumps(data | {"horseshoe": 2}),
    "a horseshoe left off the table": lambda data: json.dumps(data | {"horseshoe": True}),
    "off the map": lambda data: json.dumps(data | {"place": ["moon"]}),
    "no table": lambda data: json.dumps(data | {"table": 0}),
    "a lost card": lambda data: json.dumps(data | {"table": data["table"] | {"draw_pile": []}}),
    "an unknown effect": lambda data: json.dumps(data).replace("Toast", "Roast"),
    "another game": lambda data: json.dumps(data | {"table": uno.to_dict(uno.new_game(2))}),
    "an empty seat": lambda data: json.dumps(
        data | {"table": uno.to_dict(after(at_table("R1 | G1 | G2"), uno.Leave(1)))}
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_explained_and_left_alone(run, path, damage):
    seated(path, "R1 | G1 | G2")
    damaged = DAMAGE[damage](json.loads(path.read_text())).encode(errors="surrogateescape")
    path.write_bytes(damaged)
    with pytest.raises(SystemExit, match="Cannot open .*--save"):
        run()
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("place", [".", "no-such-folder/save.json"])
def test_a_save_that_cannot_be_written_is_explained(run, tmp_path, place):
    with pytest.raises(SystemExit, match="--save"):
        run(save=tmp_path / place)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_bytes_that_are_not_text_and_ctrl_c_give_no_traceback(path):
    command = [sys.executable, "-u", EXAMPLES / "tavern.py", "--save", path]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # A shell's background jobs inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdin.write(b"\xff\xfe\n")
        game.stdin.flush()
        assert any(b"Type a number" in line for line in game.stdout)
        game.send_signal(signal.SIGINT)
        printed = game.stdout.read()
    assert (game.returncode, b"saved" in printed, b"Traceback" in printed) == (0, True, False)
