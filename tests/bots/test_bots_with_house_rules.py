"""The bots under sets and open hands, and what `play_game` advises when a game will not end."""

from random import Random

import pytest

import uno_rules as uno
from tests.support.tables import after, table
from uno_rules import Challenge, Draw, Play
from uno_rules.bots import heuristic_bot, play_game, random_bot


def turn_by(bot, state, seed=1):
    """The state once the bot has made a move, and finished any set."""
    rng, seat = Random(seed), state.turn
    while True:
        state = after(state, bot(uno.view_for(state, seat), rng))
        if state.phase != "more":
            return state


@pytest.mark.parametrize("rules", [uno.CLASSIC, uno.FLIP, uno.NO_MERCY, uno.JUNIOR])
def test_the_heuristic_bot_sheds_the_whole_of_its_largest_set(rules):
    state = table("R2 R1 B1 G1 Y8 | G2 G3 G4", rules=rules, multi_play="same_number")
    assert list(map(str, turn_by(heuristic_bot, state).hands[0])) == ["red 2", "yellow 8"]


def test_the_heuristic_bot_goes_out_with_a_set():
    state = table("R7 B7 G7 | G2", multi_play="same_number", seven_zero=True)
    assert turn_by(heuristic_bot, state).result.winners == (0,)


def test_the_heuristic_bot_calls_uno_with_the_last_card_of_a_set():
    state = turn_by(heuristic_bot, table("R1 B1 Y8 | G2", multi_play="same_number"))
    assert (state.hand_sizes[0], state.exposed) == (1, None)


def test_the_heuristic_bot_stacks_a_set():
    state = table("R+2 R1 R2 | G+2 B+2 G1 G2 | Y1", multi_play="same_symbol", stacking="same")
    assert turn_by(heuristic_bot, after(state, Play(0, "R+2"))).penalty.count == 6


def test_the_random_bot_plays_sets_of_every_length():
    state = table("R1 B1 G1 Y8 Y9 | G2", multi_play="same_number", voluntary_draw=False)
    assert {turn_by(random_bot, state, seed).hand_sizes[0] for seed in range(40)} == {2, 3, 4}


@pytest.mark.parametrize(
    ("held", "answer"), [("R1 B1", Challenge(1)), ("B1 B2 B3 B4 B5 B6 B7 B8 B9 G1 G2", Draw(1))]
)
def test_the_heuristic_bot_challenges_an_open_hand_only_if_it_is_a_bluff(held, answer):
    state = table(f"W+4 {held} | Y1 Y2 | Y3", open_hands="all")
    state = after(state, Play(0, "W+4", color="blue"))
    assert heuristic_bot(uno.view_for(state, 1), Random(1)) == answer


# The one card with a point is the only one that can start a round, so nobody ever holds it.
NOBODY_SCORES = uno.Rules(
    deck=uno.Deck(
        [uno.CardSpec("red 1", copies=1, points=1), uno.CardSpec("red nap", copies=4, points=0)]
    ),
    first_card="number_only",
    hand_size=1,
    target_score=1,
)


@pytest.fixture
def advice(monkeypatch):
    """What `play_game` says on giving up, which here it does after 200 actions."""
    monkeypatch.setattr("uno_rules.bots._play.MAX_ACTIONS", 200)

    def ask(rules):
        with pytest.raises(uno.UnoError, match="has not ended after 200 actions") as caught:
            play_game([heuristic_bot] * 2, rules=rules, seed=1)
        return str(caught.value)

    return ask


@pytest.mark.parametrize("target", [1, 500])
def test_where_nobody_can_score_the_advice_is_rounds_and_it_works(advice, target):
    rules = NOBODY_SCORES.replace(target_score=target)
    assert "rounds" in advice(rules)
    assert "target_score" not in advice(rules)
    assert play_game([heuristic_bot] * 2, rules=rules.replace(rounds=3), seed=1).end.winners == (
        0,
        1,
    )


def test_where_the_target_is_only_far_off_the_advice_is_to_lower_it(advice):
    assert "lower target_score" in advice(uno.KIDS.replace(hand_size=2, target_score=100_000))


def test_where_there_is_no_target_the_advice_does_not_name_one(advice):
    text = advice(uno.KIDS.replace(hand_size=2, rounds=1000))
    assert "rounds" in text
    assert "target_score" not in text
