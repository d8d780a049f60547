"""The program that a "Try it" link contains. tests/pyodide runs the links themselves."""

import pytest

from docs.playground.try_it import programs


def last_program(*blocks):
    return list(programs(list(blocks)))[-1]


def brought(*blocks):
    return last_program(*blocks).partition("# The example")[0].split("\n", 1)[1].strip()


def test_an_example_that_needs_nothing_is_carried_as_it_is():
    assert last_program("a = 1\n", "a = 2  # Again.\nprint(a)\n") == "a = 2  # Again.\nprint(a)\n"


def test_a_session_loses_its_prompts_and_its_output():
    assert last_program(">>> for n in 1, 2:\n...     print(n)\n1\n2\n") == (
        "for n in 1, 2:\n    print(n)\n"
    )


def test_only_what_leads_to_the_examples_values_is_brought():
    earlier = "import math\na = 0\nb = 1\nunused = 2\nprint(b)\n", "a = math.sqrt(b)\n"
    assert brought(*earlier, "print(a)\n") == "import math\n\nb = 1\na = math.sqrt(b)"


@pytest.mark.parametrize(
    "change",
    ["rows.append(1)", "rows[:] = [1]", "rows += [1]", "if True:\n    rows = [1]", "id(rows)"],
)
def test_a_change_to_a_value_is_brought_with_it(change):
    assert brought("rows = []\n", f"{change}\n", "print(rows)\n") == f"rows = []\n{change}"


def test_the_librarys_values_never_change():
    earlier = "import uno_rules as uno\nstate = uno.new_game(2)\nstate.hands.count(())\n"
    assert "count" not in brought(earlier, "print(state)\n")


def test_a_function_brings_what_it_uses_even_if_that_comes_after_it():
    earlier = "@staticmethod\ndef f():\n    return g()\n", "def g():\n    return n\nn = 3\n"
    namespace = {}
    exec(last_program(*earlier, "found = f()\n"), namespace)
    assert namespace["found"] == 3


def test_a_loops_own_variable_brings_nothing():
    example = "for n in [m for m in (1, 2)]:\n    print(n)\n"
    assert last_program("n = m = input()\n", example) == example


def test_a_step_that_is_shown_to_raise_is_not_brought():
    session = ">>> rows = []\n>>> rows.pop()\nTraceback (most recent call last):\nIndexError\n"
    assert brought(session, "print(rows)\n") == "rows = []"


def test_an_example_that_only_defines_things_has_no_link_but_later_ones_can_use_it():
    page = ["import math\nclass Circle:\n    area = math.pi\n", "print(Circle.area)\n"]
    definition, use = programs(page)
    assert definition is None
    assert "class Circle" in use


def test_a_test_is_called():
    with pytest.raises(ZeroDivisionError):
        exec(last_program("def test_it():\n    1 / 0\n"), {})


@pytest.mark.parametrize(
    "line",
    [
        "import numpy as tool",
        "from concurrent.futures import ProcessPoolExecutor as tool",
        "from uno_rules import testing as tool",
        "from uno_rules.pettingzoo import env as tool",
        "from uno_rules.pydantic import Action as tool",
    ],
)
def test_an_example_has_no_link_if_it_needs_what_a_browser_lacks(line):
    page = [f"{line}\nn = 1\n", "print(tool)\n", "print(n)\n"]
    assert [program is not None for program in programs(page)] == [False, False, True]
