"""Statistics from many games between bots."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import attrs

from uno_rules import CLASSIC, Rules, UnoError
from uno_rules._base import checks
from uno_rules._base.wording import brief
from uno_rules._engine.table.shuffle import key_of
from uno_rules.bots._asking import Bot, checked_bots
from uno_rules.bots._estimates import Estimate, mean_of, win_rate
from uno_rules.bots._play import deal, play_game
from uno_rules.bots._workers import in_order

_BATCH_SIZE = 25

_Row = dict[str, Any]


@attrs.frozen(kw_only=True)
class Simulation:
    """The results of `simulate`. Print it for a summary. Figures for each bot are in your list's order.

    Attributes:
        games: How many games were played.
        seed: The seed that repeats the simulation.
        wins: Each bot's wins. A shared win counts for all who share it.
        win_rates: Each bot's share of the games, with a Wilson interval.
        steps: The mean number of actions in a game.
        rounds: The mean number of rounds in a game.
    """

    games: int
    seed: int | str
    wins: tuple[int, ...]
    win_rates: tuple[Estimate, ...]
    steps: Estimate
    rounds: Estimate

    def __str__(self) -> str:
        lines = [
            f"{self.games:,} games of {self.steps.value:.1f} actions and {self.rounds.value:.1f} rounds each"
        ]
        for index, rate in enumerate(self.win_rates):
            lines.append(f"bot {index} wins {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})")
        return "\n".join(lines)


def simulate(
    bots: Sequence[Bot],
    games: int,
    *,
    rules: Rules = CLASSIC,
    seed: int | str | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    on_game: Callable[[dict[str, Any]], object] | None = None,
) -> Simulation:
    """Play many games, moving every bot to the next seat after each. Memory use stays constant.

    A seed gives the same result however the work is split, if bots keep no state of their own.

    Args:
        bots: One for each seat. With a process pool or a cluster they must be picklable.
        games: How many to play.
        rules: The rules of every game.
        seed: `None` uses a random seed, which the result reports.
        executor: Any `concurrent.futures.Executor`. `None` plays in this thread.
        progress: Called in this thread with the number of finished games and the total number.
        on_game: Called in this thread with a row for each game, in order. A row is a flat `dict`
            with the keys `game`, `seed`, `steps` and `rounds`. It also has `seat_0`, `won_0` and
            `score_0` for the first bot in your list, and likewise for the other bots.

    Raises:
        BotError: From the first game in which a bot failed, with the seed and seating that repeat
            it.
        UnoError: An effect or a mod failed, in which case the error also has a `seed` and a
            `seating`. It is also raised if an argument is not valid, or if the executor cannot
            pickle a bot, the deck or a mod.

    Examples:
        >>> from uno_rules.bots import random_bot, simulate
        >>> sum(simulate([random_bot, random_bot], 10, rules=uno.KIDS, seed=1).wins)
        10
    """
    bots = checked_bots(bots)
    games = checks.whole_number(games, "games", 1)
    seed = secrets.randbits(128) if seed is None else seed
    key = key_of(seed).hex()[:32]
    with _seated(len(bots), 0):
        deal(len(bots), rules, f"{key}-0")  # Refuse a bad table here, not in a worker.
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise UnoError(
            f"executor must be a concurrent.futures.Executor or None, not {brief(executor)}"
        )
    _check_callback(progress, "progress", "(done, total)")
    _check_callback(on_game, "on_game", "a row, such as rows.append,")

    play = partial(_play_batch, bots, rules, key)
    batches = (
        range(first, min(first + _BATCH_SIZE, games)) for first in range(0, games, _BATCH_SIZE)
    )
    user_objects = {
        **{f"bot {index}": bot for index, bot in enumerate(bots)},
        **{f"mod {index}": mod for index, mod in enumerate(rules.mods)},
        "the deck": rules.deck,
    }
    total: Counter[str] = Counter()
    with closing(in_order(play, batches, executor, user_objects)) as played:
        for rows in played:
            for row in rows:
                total.update(_summands(row, len(bots)))
                if on_game is not None:
                    on_game(row)
            if progress is not None:
                progress(total["games"], games)
    wins = tuple(total[f"won_{index}"] for index in range(len(bots)))
    return Simulation(
        games=games,
        seed=seed,
        wins=wins,
        win_rates=tuple(win_rate(won, games) for won in wins),
        steps=mean_of(total["steps"], total["steps squared"], games),
        rounds=mean_of(total["rounds"], total["rounds squared"], games),
    )


def _check_callback(callback: object, name: str, takes: str) -> None:
    if callback is not None and not callable(callback):
        raise UnoError(f"{name} must be a function of {takes} or None, not {brief(callback)}")


def _play_batch(bots: tuple[Bot, ...], rules: Rules, key: str, numbers: range) -> list[_Row]:
    return [_play_one(bots, rules, f"{key}-{number}", number) for number in numbers]


@contextmanager
def _seated(bots: int, number: int) -> Iterator[tuple[int, ...]]:
    """The seating of a game, which is also added to any error that has the game's seed."""
    seating = tuple((seat - number) % bots for seat in range(bots))
    try:
        yield seating
    except UnoError as error:
        if hasattr(error, "seed"):
            error.args = (f"in game {number}, {error}, seating your bots in the order {seating}",)
            vars(error).update(seating=seating)
        raise


def _play_one(bots: tuple[Bot, ...], rules: Rules, seed: str, number: int) -> _Row:
    with _seated(len(bots), number) as seating:
        end = play_game([bots[index] for index in seating], rules=rules, seed=seed).end
    row: _Row = {"game": number, "seed": seed, "steps": end.step, "rounds": end.round_number}
    for index in range(len(bots)):
        seat = row[f"seat_{index}"] = seating.index(index)
        row[f"won_{index}"], row[f"score_{index}"] = seat in end.winners, end.scores[seat]
    return row


def _summands(row: _Row, bots: int) -> dict[str, int]:
    """Whole numbers only, so that no rounding builds up."""
    counts = {"games": 1} | {f"won_{index}": int(row[f"won_{index}"]) for index in range(bots)}
    for name in ("steps", "rounds"):
        counts |= {name: row[name], f"{name} squared": row[name] ** 2}
    return counts
