"""Many games between bots, summed up."""

import secrets
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from functools import partial
from math import inf, sqrt

import attrs

from uno_rules import CLASSIC, Rules, UnoError, new_game
from uno_rules._base import checks
from uno_rules._base.wording import brief
from uno_rules._engine.shuffle import key_of
from uno_rules.bots._play import Bot, BotError, checked_bots, play_game

_BATCH_SIZE = 25
_BATCHES_IN_FLIGHT = 256
_Z_95 = 1.959964

# Whole numbers only, so that the sum is the same however the games are split.
_Tally = Counter[int | str]


@attrs.frozen
class Estimate:
    """A measured mean or rate, with its 95% confidence interval."""

    value: float
    """What was measured."""
    low: float
    """The lower end of the interval."""
    high: float
    """The upper end of the interval."""


@attrs.frozen(kw_only=True)
class Simulation:
    """What `simulate` found. `print` it for a summary. Figures per bot follow the order of your list."""

    games: int
    """How many games were played."""
    seed: int | str
    """The seed that repeats the simulation."""
    wins: tuple[int, ...]
    """Each bot's wins. A shared win counts for all who share it."""
    win_rates: tuple[Estimate, ...]
    """Each bot's share of the games, with a Wilson interval."""
    steps: Estimate
    """The mean number of actions in a game."""
    rounds: Estimate
    """The mean number of rounds in a game."""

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
) -> Simulation:
    """Play many games, moving every bot one seat on each time. Memory does not grow with `games`.

    A seed gives the same result however the work is split, if bots keep no state of their own.

    Args:
        bots: One for each seat. With a process pool or a cluster they must be picklable.
        games: How many to play.
        rules: The rules of every game.
        seed: `None` takes a random one, which the result reports.
        executor: Any `concurrent.futures.Executor`. `None` plays in this thread.
        progress: Called in this thread with the games finished and the games in all.

    Raises:
        BotError: From the first game in which a bot failed, with the seed and seating that repeat it.
        UnoError: An argument does not fit.

    Examples:
        >>> from uno_rules.bots import random_bot, simulate
        >>> sum(simulate([random_bot, random_bot], 10, rules=uno.KIDS, seed=1).wins)
        10
    """
    bots = checked_bots(bots)
    games = checks.whole_number(games, "games", 1)
    seed = secrets.randbits(128) if seed is None else seed
    new_game(len(bots), rules=rules, seed=seed)  # Refuse a bad table here, not in a worker.
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise UnoError(
            f"executor must be a concurrent.futures.Executor or None, not {brief(executor)}"
        )
    if progress is not None and not callable(progress):
        raise UnoError(
            f"progress must be a function of (done, total) or None, not {brief(progress)}"
        )

    play = partial(_play_batch, bots, rules, key_of(seed).hex())
    batches = (
        range(first, min(first + _BATCH_SIZE, games)) for first in range(0, games, _BATCH_SIZE)
    )
    total: _Tally = Counter()
    with closing(_in_order(play, batches, executor)) as tallies:
        for tally in tallies:
            total.update(tally)
            if progress:
                progress(total["games"], games)
    wins = tuple(total[index] for index in range(len(bots)))
    return Simulation(
        games=games,
        seed=seed,
        wins=wins,
        win_rates=tuple(_rate(won, games) for won in wins),
        steps=_mean(total["steps"], total["steps squared"], games),
        rounds=_mean(total["rounds"], total["rounds squared"], games),
    )


def _in_order(
    play: Callable[[range], _Tally], batches: Iterator[range], executor: Executor | None
) -> Generator[_Tally, None, None]:
    """Like `executor.map`, which would submit every batch at once."""
    if executor is None:
        yield from map(play, batches)
        return
    pending: deque[Future[_Tally]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(play, batch))
            if len(pending) == _BATCHES_IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _play_batch(bots: tuple[Bot, ...], rules: Rules, key: str, numbers: range) -> _Tally:
    tally: _Tally = Counter()
    for number in numbers:
        seating = tuple((seat - number) % len(bots) for seat in range(len(bots)))
        seed = f"{key[:32]}-{number}"
        try:
            end = play_game([bots[index] for index in seating], rules=rules, seed=seed).end
        except BotError as error:
            message = f"in game {number}, {error}, seating your bots in the order {seating}"
            raise BotError(message, error.seat, seed, seating) from error.__cause__
        tally.update(seating[seat] for seat in end.winners)
        tally["games"] += 1
        for name, length in (("steps", end.step), ("rounds", end.round_number)):
            tally[name] += length
            tally[f"{name} squared"] += length**2
    return tally


def _rate(wins: int, games: int) -> Estimate:
    centre = wins + _Z_95**2 / 2
    spread = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    rate = wins / games
    # Rounding must not push a bound past 0, 1 or the rate itself.
    return Estimate(
        rate,
        min(rate, max(0, centre - spread) / scale),
        max(rate, min(1, (centre + spread) / scale)),
    )


def _mean(total: int, squares: int, games: int) -> Estimate:
    """One game says nothing of the spread, so its interval is unbounded."""
    mean = total / games
    if games == 1:
        return Estimate(mean, 0.0, inf)
    spread = _Z_95 * sqrt((games * squares - total**2) / (games - 1)) / games
    return Estimate(mean, max(0.0, mean - spread), mean + spread)
