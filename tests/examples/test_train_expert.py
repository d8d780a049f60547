import runpy
import sys

import pytest

import uno_rules as uno
from uno_rules.bots import _weights

pytest.importorskip("numpy")

import train_expert


def test_a_seed_repeats_the_fitting_and_its_file_has_the_form_of_the_shipped_one(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(train_expert, "TABLES", [(6, uno.CLASSIC, [2, 3])])

    def fitted(*flags):
        monkeypatch.setattr(sys, "argv", ["train_expert.py", str(tmp_path / "fitted.py"), *flags])
        train_expert.main()
        module = runpy.run_path(str(tmp_path / "fitted.py"))
        return module["HIDDEN"], module["OUTPUT"]

    hidden, output = fitted("--batches=2")
    assert (hidden, output) == fitted("--batches=2") != fitted("--batches=1")
    assert {"always", "draw", "in_color"} <= hidden.keys() <= _weights.HIDDEN.keys()
    assert {len(row) for row in (*hidden.values(), output)} == {len(_weights.OUTPUT)}
