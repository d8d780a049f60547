import ast
import os
import subprocess
import sys
from random import Random

import pytest
from search_bot import search_bot

import uno_rules as uno
from tests.examples.conftest import EXAMPLES
from tests.support.tables import table


def run(script, *arguments, cwd):
    """The output is cp1252, as it is when a Windows console is redirected."""
    command = [sys.executable, EXAMPLES / script, *arguments]
    variables = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.check_output(command, cwd=cwd, env=variables, encoding="cp1252")


def test_the_quickstart_plays_to_500_and_names_the_winner(tmp_path):
    lines = run("quickstart.py", cwd=tmp_path).splitlines()
    totals = dict(zip(["Ada", "Bo", "Cy"], map(int, lines[-3].split()[1:]), strict=True))
    assert [f"{name} wins." for name, total in totals.items() if total >= 500] == lines[-1:]
    assert any(" plays " in line for line in lines[:10])


def test_the_search_bot_finds_a_forced_win():
    view = uno.view_for(table("R1 RS RR | G1 G2"), 0)
    assert search_bot(view, Random(0)) in (uno.Play(0, "RS"), uno.Play(0, "RR"))


def test_the_search_bot_reports_its_win_rate(tmp_path):
    assert "bot 0 wins" in run("search_bot.py", "--games=2", "--samples=2", cwd=tmp_path)


def test_comparing_rules_shows_progress_and_draws_a_plot(tmp_path):
    assert run("compare_rules.py", "--rounds=5", "--output=李.png", cwd=tmp_path).count("100%") == 9
    assert (tmp_path / "李.png").read_bytes().startswith(b"\x89PNG")


def test_the_search_bot_spares_its_partner():
    state = uno.apply(table("R1 B2 | G1 | Y1 | B1", partners=True), uno.Play(0, "R1"))
    answers = [search_bot(uno.view_for(state, seat), Random(0)) for seat in (2, 3)]
    assert answers == [None, uno.Catch(3, 0)]


# The fitting writes a private module, from the features in another.
FRONTENDS = sorted(set(EXAMPLES.rglob("*.py")) - {EXAMPLES / "train_expert.py"})


@pytest.mark.parametrize("path", FRONTENDS, ids=lambda path: path.name)
def test_examples_use_the_public_api_alone(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert "._" not in node.module
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            assert not node.attr.startswith("_") or node.attr.endswith("__")
