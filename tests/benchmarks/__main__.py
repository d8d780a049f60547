"""Print the figures of the manual's performance page."""

import platform
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from tests.benchmarks import measures
from uno_rules.bots import heuristic_bot, random_bot, simulate

REPEATS = 9


def compare(title, first, second):
    """The two take turns, so that a drift in the machine's speed cancels out of each ratio."""
    pairs = [(first(), second()) for _ in range(REPEATS)]
    ratios = [a / b for a, b in pairs]
    a, b = (median(times) * 1e6 for times in zip(*pairs, strict=True))
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"  {title}: {median(ratios):.2f} ({spread}); {a:.1f} us / {b:.1f} us")


def report(players):
    print(f"{players} players")
    for title, first, second in (
        ("a decision, RLCard / ours", measures.rlcard_decision, measures.our_decision),
        ("trying a move, RLCard / ours", measures.rlcard_trial, measures.our_trial),
        ("a view with its actions / a decision", measures.our_view, measures.our_decision),
    ):
        compare(title, partial(first, players), partial(second, players))
    early, late = measures.first_and_last_tenth(players)
    timed = (partial(measures.time_applying, steps * 20) for steps in (late, early))
    compare("a step, late / early", *timed)
    print(f"  memory: {measures.bytes_per_state(players):.0f} bytes a kept state")


def main():
    print(platform.python_implementation(), platform.python_version(), platform.machine())
    report(2)
    report(4)
    rules = measures.ONE_ROUND.replace(bluffing="forbidden")
    with ProcessPoolExecutor() as pool:
        found = simulate([heuristic_bot, random_bot], 20_000, rules=rules, seed=0, executor=pool)
    print("heuristic_bot (0) against random_bot (1)", found, sep="\n")


if __name__ == "__main__":
    main()
