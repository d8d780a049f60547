"""The expert and the three levels. How strong they are is measured in tests/benchmarks."""

import pickle
from random import Random

import pytest
from hypothesis import given

import uno_rules as uno
from tests.bots.support import LEVELS, OURS
from tests.support.tables import after, table
from uno_rules import CallUno, Catch, Challenge, Draw, Play, testing
from uno_rules.bots import expert_bot, heuristic_bot, opponent, play_game, random_bot, simulate

EXPOSED = after(table("R1 B2 | G1 G2 | Y1 Y2 | B3 B4", partners=True), Play(0, "R1"))


def answers(bot, state, seat, times=200):
    view, rng = uno.view_for(state, seat), Random(1)
    return [bot(view, rng) for _ in range(times)]


@given(testing.states(max_steps=60))
def test_every_bot_gives_a_legal_action_and_declines_only_out_of_turn(state):
    for seat in state.in_game:
        view = uno.view_for(state, seat)
        may_decline = seat != state.turn or state.is_over
        for bot in OURS:
            assert bot(view, Random(1)) in view.legal_actions + (None,) * may_decline


def test_the_expert_beats_the_random_bot():
    rules = uno.Rules(target_score=None, bluffing="forbidden")
    assert simulate([expert_bot, random_bot], 200, rules=rules, seed=1).win_rates[0].low > 0.6


@pytest.mark.parametrize(
    ("state", "first"),
    [
        (table("G5 RS GS | G7"), Play(0, "RS")),
        (table("RR RS GS G+2 B+2 B1 | G7 G8"), Play(0, "RR")),
        (table("W RS R+2 | G7 G8 G9"), Play(0, "RS")),
        (
            table("wild wild_skip | wild", "wild", rules=uno.ALL_WILD),
            Play(0, "wild skip", uno=True),
        ),
    ],
)
def test_the_expert_takes_a_run_of_cards_that_wins_at_once(state, first):
    record = play_game([expert_bot] * 2, start=state, seed=1)
    assert record.actions[0] == first
    assert after(state, *record.actions[: state.hand_sizes[0]]).result.winners == (0,)


@pytest.mark.parametrize(
    ("hands", "move"),
    [("R1 R2 R+2 B3 | G1", Play(0, "R+2")), ("W B1 B2 | G1", Play(0, "W", color="blue"))],
)
def test_the_expert_does_what_it_can_against_a_last_card(hands, move):
    assert answers(expert_bot, table(hands), 0, 1) == [move]


@pytest.mark.parametrize(("held", "answer"), [("B1", Draw(1)), ("R1", Challenge(1))])
def test_with_open_hands_the_expert_challenges_exactly_the_bluffs(held, answer):
    state = after(table(f"W+4 B2 {held} | G1 G2", open_hands="all"), Play(0, "W+4", color="blue"))
    assert answers(expert_bot, state, 1, 1) == [answer]


@pytest.mark.parametrize(
    "bot", [heuristic_bot, expert_bot, *(opponent(each, catch_rate=1) for each in LEVELS)]
)
def test_a_bot_catches_an_opponent_and_never_its_partner(bot):
    assert set(answers(bot, EXPOSED, 3, 20)) == {Catch(3, 0)}
    assert set(answers(bot, EXPOSED, 2, 20)) == {None}


@pytest.mark.parametrize("bot", [heuristic_bot, expert_bot, *map(opponent, LEVELS)])
def test_a_bot_does_not_make_its_partner_draw(bot):
    hands = "wild_target_draw_two wild_target_draw_two | wild wild | wild | wild wild"
    made = answers(bot, table(hands, "wild", rules=uno.ALL_WILD, partners=True), 0, 20)
    assert {move.target for move in made} <= {1, 3}


def test_a_bot_whose_turn_follows_its_partners_slip_moves_on():
    state = after(table("RS B2 | G1 | R1 R2 R3 | B3", partners=True), Play(0, "RS"))
    assert all(isinstance(answers(bot, state, 2, 1)[0], Play) for bot in OURS)


@pytest.mark.parametrize(
    ("bot", "catches", "forgets"),
    [
        (opponent("easy"), 0.2, 0.3),
        (opponent("normal"), 0.6, 0.1),
        (opponent("hard"), 1, 0),
        (opponent("hard", catch_rate=0.5, forget_rate=0.5), 0.5, 0.5),
        (opponent("easy", catch_rate=0, forget_rate=1), 0, 1),
    ],
    ids=repr,
)
def test_an_opponent_catches_and_forgets_at_its_rates(bot, catches, forgets):
    caught = answers(bot, EXPOSED, 3).count(Catch(3, 0))
    forgot = answers(bot, table("RS R2 | G1", draws="B1"), 0)
    assert caught / 200 == pytest.approx(catches, abs=0.08 * (0 < catches < 1))
    assert sum(not play.uno for play in forgot) / 200 == pytest.approx(
        forgets, abs=0.08 * (0 < forgets < 1)
    )


def test_a_forgotten_call_is_not_made_late():
    assert set(answers(opponent("normal"), EXPOSED, 0)) == {None}
    assert set(answers(opponent("easy", forget_rate=0), EXPOSED, 0)) == {CallUno(0)}


def test_easy_plays_any_card_that_fits_and_names_a_colour_that_it_holds():
    made = set(answers(opponent("easy"), table("R1 B5 W B2 | G1"), 0))
    assert made == {Play(0, "R1"), Play(0, "B5"), Play(0, "W", color="blue")}


def test_an_opponent_pickles():
    bot = opponent("hard", forget_rate=0.25)
    assert pickle.loads(pickle.dumps(bot)) == bot


@pytest.mark.parametrize(
    ("level", "rates", "message"),
    [
        ("harde", {}, "did you mean 'hard'"),
        (["easy"], {}, "choose 'easy', 'normal' or 'hard'"),
        *[("easy", {"catch_rate": junk}, "catch_rate must be") for junk in (-0.1, 50, "1", True)],
        ("easy", {"forget_rate": float("nan")}, "forget_rate must be a number from 0 to 1"),
    ],
)
def test_a_level_or_a_rate_that_does_not_fit_is_refused(level, rates, message):
    with pytest.raises(uno.UnoError, match=message):
        opponent(level, **rates)
