"""Plot how house rules change the length of a round: `python examples/compare_rules.py`."""

import argparse
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path

from matplotlib.figure import Figure
from rich.progress import Progress

import uno_rules as uno
from uno_rules.bots import Estimate, heuristic_bot, simulate

TABLES = {
    "Classic": uno.CLASSIC,
    "Stacking": uno.Rules(stacking="any"),
    "Deflecting": uno.Rules(deflect=True),
    "Seven-zero": uno.Rules(seven_zero=True),
    "Jump-in": uno.Rules(jump_in=True),
    "Draw until playable": uno.Rules(drawing="until_playable"),
    "Keep the drawn card": uno.Rules(drawn_card="keep"),
    "Finish on a number": uno.Rules(finish_on="number"),
    "Party": uno.PARTY,
}


def round_length(name: str, players: int, rounds: int, pool: Executor, bar: Progress) -> Estimate:
    task = bar.add_task(name, total=rounds)
    return simulate(
        [heuristic_bot] * players,
        rounds,
        rules=TABLES[name].replace(target_score=None),
        seed=1,
        executor=pool,
        progress=lambda done, total: bar.update(task, completed=done),
    ).steps


def plot(lengths: dict[str, Estimate], title: str, path: Path) -> None:
    names = sorted(lengths, key=lambda name: lengths[name].value, reverse=True)
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(
        names,
        [lengths[name].value for name in names],
        xerr=[lengths[name].value - lengths[name].low for name in names],
        color=["#444444" if name == "Classic" else "#4f86c6" for name in names],
    )
    axes.bar_label(bars, fmt="%.0f", padding=4)
    axes.set(title=title, xlabel="Actions in a round: mean and 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=120)


def main() -> None:
    sys.stdout.reconfigure(errors="replace")  # A letter that the console lacks becomes "?".
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--output", type=Path, default=Path("round-lengths.png"))
    args = parser.parse_args()
    try:
        with ProcessPoolExecutor() as pool, Progress() as bar:
            lengths = {
                name: round_length(name, args.players, args.rounds, pool, bar) for name in TABLES
            }
        plot(lengths, f"{args.players} heuristic bots, {args.rounds:,} rounds each", args.output)
    except (OSError, uno.UnoError) as error:
        parser.error(str(error))
    print(f"Wrote {args.output}")


if __name__ == "__main__":
    main()
