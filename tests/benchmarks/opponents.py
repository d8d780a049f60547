"""Print the figures of the manual's guide to bots. None of these seeds was fitted on."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, quantiles
from time import process_time

import uno_rules as uno
from uno_rules.bots import expert_bot, heuristic_bot, opponent, play_game, random_bot, simulate

HONEST = uno.Rules(bluffing="forbidden")
TABLES = {name: (rules, 2) for name, rules in uno.PRESETS.items()} | {
    "classic, 4 players": (uno.CLASSIC, 4),
    "classic, 10 players": (uno.CLASSIC, 10),
}


def rounds_of(bots, rounds, rules=HONEST, *, pool):
    one_round = rules.replace(target_score=None)
    return simulate(bots, rounds, rules=one_round, seed="benchmark", executor=pool)


def wins(found):
    rate = found.win_rates[0]
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}) of {found.games:,} rounds"


def strength(play):
    for name, others in {
        "random_bot": [random_bot],
        "heuristic_bot": [heuristic_bot],
        "three of heuristic_bot": [heuristic_bot] * 3,
    }.items():
        found = play([expert_bot, *others], 10_000)
        yield f"expert_bot against {name}: {wins(found)}, of {found.steps.value:.1f} actions"


def baseline(play):
    found = play([heuristic_bot, random_bot], 20_000)
    yield f"heuristic_bot against random_bot: {wins(found)}, of {found.steps.value:.1f} actions"


def length(play):
    for players in (2, 4):
        ours, theirs = (
            play([bot] * players, 1_000).steps.value for bot in (expert_bot, heuristic_bot)
        )
        yield f"{players} experts: {ours:.1f} actions, {ours / theirs:.2f} times the heuristics' {theirs:.1f}"


def tables(play):
    for name, (rules, players) in TABLES.items():
        found = play([expert_bot] + [heuristic_bot] * (players - 1), 2_000, rules)
        usual = play([heuristic_bot] * players, 400, rules).steps.value
        yield f"{name}: the expert wins {wins(found)}, {found.steps.value / usual:.2f} times as long"


def levels(play):
    for pair in (("normal", "easy"), ("hard", "normal")):
        yield f"{' against '.join(pair)}: {wins(play([*map(opponent, pair)], 3_000, uno.CLASSIC))}"


def speed(_play):
    for name, (rules, players) in TABLES.items():
        times = []
        for seed in range(40):
            bots = [partial(timed, times)] * players
            play_game(bots, rules=rules.replace(target_score=None), seed=f"benchmark {seed}")
        yield f"{name}: {fmean(times):.2f} ms a move, and 99% within {quantiles(times, n=100)[-1]:.2f}"


def timed(times, view, rng):
    started = process_time()
    action = expert_bot(view, rng)
    times.append((process_time() - started) * 1000)
    return action


ROWS = {row.__name__: row for row in (strength, baseline, length, tables, levels, speed)}


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.benchmarks.opponents", description=__doc__
    )
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    given = parser.parse_args()
    if unknown := [row for row in given.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}: choose from {', '.join(ROWS)}")
    with ProcessPoolExecutor(given.workers) as pool:
        for row in given.rows or ROWS:
            for line in ROWS[row](partial(rounds_of, pool=pool)):
                print(f"{row}, {line}", flush=True)


if __name__ == "__main__":
    main()
