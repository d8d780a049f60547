import os
import pickle
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from itertools import groupby
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import uno_rules as uno
from tests.support.tables import after, table, with_cards
from uno_rules import CallUno, Catch, Challenge, Draw, Leave, Pass, Play, testing
from uno_rules.bots import BotError, ask_bots, heuristic_bot, play_game, random_bot, simulate

ONE_ROUND = uno.Rules(target_score=None)
MENDED = threading.Event()


def choice(bot, state, seat):
    return bot(uno.view_for(state, seat), Random(0))


def passer(view, rng):
    return Pass(view.player) if view.step > 20 else random_bot(view, rng)


def crasher(view, rng):
    return 1 / 0


def quitter(view, rng):
    os._exit(1)


def crasher_until_mended(view, rng):
    return random_bot(view, rng) if MENDED.is_set() else crasher(view, rng)


class Pickling(ThreadPoolExecutor):
    """Stands for any executor that sends its work elsewhere."""

    def submit(self, *arguments):
        return super().submit(*pickle.loads(pickle.dumps(arguments)))


def test_the_random_bot_plays_any_playable_card_or_else_draws():
    view = uno.view_for(table("R1 B5 G2 | G1"), 0)
    assert {random_bot(view, Random(seed)) for seed in range(20)} == {Play(0, "R1"), Play(0, "B5")}
    assert choice(random_bot, table("G2 | G1"), 0) == Draw(0)


@pytest.mark.parametrize("bot", [random_bot, heuristic_bot])
def test_bots_call_uno(bot):
    assert choice(bot, table("R1 B2 | G1"), 0) == Play(0, "R1", uno=True)


def test_the_heuristic_bot_catches_calls_late_and_jumps_in():
    state = after(table("R1 B2 | G1 | R1 Y1 Y2", jump_in=True), Play(0, "R1"))
    assert (choice(heuristic_bot, state, 0), choice(heuristic_bot, state, 2)) == (
        CallUno(0),
        Catch(2, 0),
    )
    assert choice(heuristic_bot, after(state, CallUno(0)), 2) == Play(2, "R1")


def test_the_heuristic_bot_keeps_wilds_and_names_its_longest_colour():
    assert choice(heuristic_bot, table("W R1 B1 B2 | G1 G2 G3"), 0) == Play(0, "R1")
    assert choice(heuristic_bot, table("W G1 B1 B2 | G1 G2 G3"), 0) == Play(0, "W", color="blue")


@pytest.mark.parametrize(
    ("held", "answer"), [("B1", Draw(1)), ("B1 B2 B3 B4 B6 B7 B8 B9 G3", Challenge(1))]
)
def test_the_heuristic_bot_challenges_only_a_hand_that_probably_held_the_colour(held, answer):
    state = after(table(f"W+4 {held} | G1 G2"), Play(0, "W+4", color="blue", uno=held == "B1"))
    assert choice(heuristic_bot, state, 1) == answer


@pytest.mark.parametrize("effect", [uno.effects.TargetDraws(2), uno.effects.SwapHands()])
def test_the_heuristic_bot_aims_at_the_leading_opponent_and_not_at_its_partner(effect):
    rules = with_cards(uno.CardSpec("red zap", copies=1, points=1, effects=[effect]), partners=True)
    view = uno.view_for(table("red_zap B1 B2 B3 | G1 G2 G3 | Y1 | Y2 Y3", rules=rules), 0)
    assert {heuristic_bot(view, Random(seed)).target for seed in range(9)} == {3}


def test_the_heuristic_bot_beats_the_random_one():
    found = simulate(
        [heuristic_bot, random_bot], 500, rules=ONE_ROUND.replace(bluffing="forbidden"), seed=1
    )
    assert found.win_rates[0].low > 0.55


@given(testing.rules(), st.integers(0, 99))
def test_the_bots_finish_a_game_under_any_rules(rules, seed):
    rules = rules.replace(target_score=rules.target_score and 40, hand_size=min(rules.hand_size, 2))
    record = play_game([heuristic_bot, random_bot] * 2, rules=rules, seed=seed)
    assert record.end.is_over
    assert uno.Record(record.start, record.actions).end == record.end


def test_bots_are_asked_out_of_turn_first_and_people_are_waited_for():
    state = after(table("R1 B2 | G1 G2 | Y1 Y2"), Play(0, "R1"))
    assert ask_bots(state, {1: random_bot, 2: heuristic_bot}, Random(0)) == Catch(2, 0)
    assert ask_bots(state, {2: random_bot}, Random(0)) is None


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (crasher, "raised ZeroDivisionError"),
        (passer, "which is illegal"),
        (lambda view, rng: None, "returned None"),
        (lambda view, rng: Leave(view.player), "not an action for its seat"),
        (lambda view, rng: Draw(0), "not an action for its seat"),
    ],
)
def test_a_failing_bot_is_reported_with_its_seat_and_seed(bot, message):
    with pytest.raises(BotError, match=f"{message}.*seed=3") as caught:
        play_game([random_bot, bot], seed=3)
    assert (caught.value.seat, caught.value.seed) == (1, 3)


@given(testing.states(max_steps=60))
def test_every_seat_with_a_legal_action_is_asked_and_the_awaited_one_last(state):
    asked = []

    def declining(view, rng):
        asked.append(view.player)
        return view.legal_actions[0] if view.player == view.turn else None

    ask_bots(state, dict.fromkeys(range(len(state.names)), declining), Random(0))
    seats = [*range(state.turn + 1, len(state.names)), *range(state.turn + 1)]
    assert asked == [seat for seat in seats if uno.legal_actions(state, seat)]


def test_a_game_goes_on_from_a_start_under_its_own_rules():
    start = after(table("RS R1 | G1 | B1", rules=ONE_ROUND), Leave(1))
    record = play_game([heuristic_bot] * 3, start=start)
    assert record == uno.Record(start, [Play(0, "RS", uno=True), Play(0, "R1")])
    assert play_game([random_bot] * 3, start=record.end).actions == ()


def test_with_a_start_the_seed_decides_the_bots_choices():
    start = uno.new_game(2, rules=ONE_ROUND, seed=1)
    first, again, other = (play_game([random_bot] * 2, start=start, seed=n) for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("bots", "keywords", "message"),
    [
        (2, {"rules": uno.CLASSIC}, "its own rules"),
        (3, {}, "2 seats"),
        (2, {"start": uno.view_for(table("R1 | G1"), 0)}, "must be a State"),
    ],
)
def test_a_start_that_does_not_fit_is_refused(bots, keywords, message):
    with pytest.raises(uno.SetupError, match=message):
        play_game([random_bot] * bots, **{"start": table("R1 | G1")} | keywords)


def test_a_failure_in_a_worker_comes_with_the_seed_and_seating_that_repeat_it():
    bots = [random_bot, passer, heuristic_bot]
    with ProcessPoolExecutor(2) as pool, pytest.raises(BotError) as caught:
        simulate(bots, 100, rules=ONE_ROUND, seed=1, executor=pool)
    error = caught.value
    with pytest.raises(BotError) as repeated:
        play_game([bots[index] for index in error.seating], rules=ONE_ROUND, seed=error.seed)
    assert str(repeated.value) in str(error)
    assert error.seating[error.seat] == 1


def test_simulate_rotates_seats_and_reports_progress():
    seats, reports = [], []

    def watcher(view, rng):
        seats.append(view.player)
        return random_bot(view, rng)

    found = simulate(
        [watcher, random_bot, random_bot],
        30,
        rules=uno.KIDS,
        seed=1,
        progress=lambda *report: reports.append(report),
    )
    assert [seat for seat, _ in groupby(seats)] == [0, 1, 2] * 10
    assert reports == [(25, 30), (30, 30)]
    assert (sum(found.wins), found.rounds.value) == (30, 1)
    assert found.steps.low < found.steps.value < found.steps.high
    assert str(found).count("wins") == 3


def test_simulate_hands_over_a_row_for_each_game_in_order_also_from_a_pool():
    bots, rows, pooled = [heuristic_bot, random_bot, random_bot], [], []
    found = simulate(bots, 30, rules=ONE_ROUND, seed=1, on_game=rows.append)
    with ProcessPoolExecutor(2) as pool:
        simulate(bots, 30, rules=ONE_ROUND, seed=1, executor=pool, on_game=pooled.append)
    assert rows == pooled
    assert [row["game"] for row in rows] == list(range(30))
    assert tuple(sum(row[f"won_{index}"] for row in rows) for index in range(3)) == found.wins

    seed = rows[1]["seed"]
    end = play_game([bots[2], bots[0], bots[1]], rules=ONE_ROUND, seed=seed).end
    assert rows[1] == {
        "game": 1,
        "seed": seed,
        "steps": end.step,
        "rounds": 1,
        "seat_0": 1,
        "won_0": end.winners == (1,),
        "score_0": end.scores[1],
        "seat_1": 2,
        "won_1": end.winners == (2,),
        "score_1": end.scores[2],
        "seat_2": 0,
        "won_2": end.winners == (0,),
        "score_2": end.scores[0],
    }


@pytest.mark.parametrize("kind", [ProcessPoolExecutor, Pickling])
@pytest.mark.parametrize(
    "bot",
    [lambda view, rng: None, partial(random_bot, lock=threading.Lock())],
    ids=["lambda", "lock"],
)
def test_a_bot_that_cannot_be_pickled_is_named(kind, bot):
    with (
        kind(1) as pool,
        pytest.raises(uno.UnoError, match="bot 1, .* cannot be pickled.*top level"),
    ):
        simulate([random_bot, bot], 30, executor=pool)


def test_threads_take_a_bot_that_cannot_be_pickled():
    bots = [random_bot, lambda view, rng: random_bot(view, rng)]
    with ThreadPoolExecutor(1) as threads:
        assert sum(simulate(bots, 2, rules=uno.KIDS, executor=threads).wins) == 2


def test_a_worker_that_dies_gets_a_hint_about_notebooks():
    with ProcessPoolExecutor(1) as pool, pytest.raises(BrokenExecutor, match="move it to a module"):
        simulate([quitter] * 2, 1, executor=pool)


def test_dask_does_not_repeat_the_error_of_a_bot_that_has_been_mended():
    from distributed import Client

    MENDED.clear()
    cluster = {
        "processes": False,
        "protocol": "tcp",
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with Client(**cluster) as client:
        executor = client.get_executor()
        run = partial(simulate, [crasher_until_mended] * 2, 2, rules=uno.KIDS, seed=1)
        with pytest.raises(BotError) as kept:
            run(executor=executor)
        MENDED.set()
        assert run(executor=executor) == run()
    assert "ZeroDivisionError" in str(kept.value)


def test_win_rates_have_wilson_intervals():
    def drawer(view, rng):
        return next(action for action in view.legal_actions if isinstance(action, Draw | Pass))

    winner, loser = simulate([random_bot, drawer], 10, rules=uno.KIDS, seed=1).win_rates
    # For 10 of 10 the lower bound is 10 / (10 + 1.96 ** 2).
    assert attrs.astuple(winner) == pytest.approx((1, 0.7225, 1), abs=1e-4)
    assert attrs.astuple(loser) == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_a_seed_gives_the_same_result_however_the_work_is_split():
    from distributed import Client

    def run(executor):
        return simulate(
            [heuristic_bot, random_bot],
            60,
            rules=uno.PARTY.replace(target_score=None),
            seed=4,
            executor=executor,
        )

    cluster = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with ProcessPoolExecutor(2) as pool, ThreadPoolExecutor(3) as threads:
        assert run(pool) == run(threads) == run(None)
    with Client(**cluster) as client:
        assert run(client.get_executor()) == run(None)


def test_simulate_does_not_queue_every_game_at_once():
    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *arguments):
            self.submitted += 1
            return super().submit(*arguments)

    with Counting(1) as executor, pytest.raises(ZeroDivisionError):
        simulate([random_bot] * 2, 10**12, rules=uno.KIDS, executor=executor, progress=crasher)
    assert executor.submitted == 256


def test_a_bots_generator_is_not_seeded_with_the_key_to_the_shuffles():
    states = []

    def curious(view, rng):
        states.append(rng.getstate())
        return random_bot(view, rng)

    key = uno.to_dict(play_game([curious] * 2, rules=uno.KIDS, seed=1).start)["key"]
    assert states[0] != Random(bytes.fromhex(key)).getstate()
