"""The tutorial's game, played as a reader would."""

from functools import partial

import pytest

import uno_rules as uno
from tests.manual.test_manual import ROOT, blocks
from uno_rules import rooms


@pytest.fixture
def play(monkeypatch, capsys):
    """Plays with a seed, and waits whenever it may. Gives the room, the output and the steps asked at."""

    def play(seed):
        [(_, program)] = blocks(ROOT / "docs" / "tutorial.md", "python")
        asked_at = set()

        def answer(prompt):
            state = namespace["room"].state
            asked_at.add(state.step)
            return "1" if state.turn == 0 else ""

        namespace = {"input": answer}
        monkeypatch.setattr(uno, "new_game", partial(uno.new_game, seed=seed))
        monkeypatch.setattr(rooms, "Room", partial(rooms.Room, seed=seed))
        exec(program, namespace)
        return namespace["room"], capsys.readouterr().out, asked_at

    return play


def test_the_deal_is_printed_first(play):
    _, shown, _ = play(1)
    assert "Sam is dealt" in shown.split("The first card is")[0]
    assert shown.index("The first card is") < shown.index("Your hand")


def test_every_chance_to_catch_a_bot_is_offered(play):
    out_of_turn = 0
    for seed in range(20):
        room, _, asked_at = play(seed)
        chances = [view for view in room.views(0, since=0) if view.exposed in (1, 2)]
        assert {view.step for view in chances} <= asked_at
        out_of_turn += sum(view.turn != 0 for view in chances)
    assert out_of_turn > 0
