"""Bots with a method `after`."""

import pytest

import uno_rules as uno
from tests.bots.support import Diarist
from tests.support.tables import table
from uno_rules.bots import BotError, evaluate, play_game, random_bot, simulate

SHORT = uno.Rules(rounds=2, hand_size=2)


def test_each_seat_remembers_its_own_view_of_every_state():
    diarist = Diarist(diaries := [])
    record = play_game([diarist, random_bot, diarist], rules=SHORT, seed=1)
    states = [record.start]
    for action in record.actions:
        states.append(uno.apply(states[-1], action))
    assert diaries[-2:] == [tuple(uno.view_for(state, seat) for state in states) for seat in (0, 2)]


def test_every_game_of_a_simulation_starts_from_the_bot_given():
    rows, diarist = [], Diarist(diaries := [])
    simulate([diarist, random_bot], 3, rules=SHORT, seed=1, on_game=rows.append)
    whole = [diary for diary in diaries if diary[-1].is_over]
    assert [len(diary) for diary in whole] == [row["steps"] + 1 for row in rows]


def test_a_bot_remembers_while_it_plays_out_an_evaluation():
    diarist = Diarist(diaries := [])
    evaluate(uno.view_for(table("R1 R2 | G1 G2"), 0), samples=1, bot=diarist, seed=1)
    assert [view.step for view in diaries[-1]] == list(range(1, diaries[-1][-1].step + 1))


@pytest.mark.parametrize(
    ("after", "message"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError in after"),
        (lambda view: None, "return a bot"),
    ],
)
def test_a_failure_to_remember_is_reported_with_the_seat_and_seed(after, message):
    def bot(view, rng):
        return random_bot(view, rng)

    bot.after = after
    with pytest.raises(BotError, match=message) as caught:
        play_game([random_bot, bot], seed=3)
    assert (caught.value.seat, caught.value.seed) == (1, 3)
