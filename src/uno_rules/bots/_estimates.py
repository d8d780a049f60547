"""Rates and means, with their confidence intervals."""

from math import inf, sqrt

import attrs

_Z_95 = 1.959964


@attrs.frozen
class Estimate:
    """A measured mean or rate, with its 95% confidence interval.

    Attributes:
        value: What was measured.
        low: The lower end of the interval.
        high: The upper end of the interval.
    """

    value: float
    low: float
    high: float


def win_rate(wins: int, games: int) -> Estimate:
    """The share of games won, with a Wilson interval."""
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


def mean_of(total: int, squares: int, games: int) -> Estimate:
    """The mean and its interval. One game gives no variance, so its interval is unbounded."""
    mean = total / games
    if games == 1:
        return Estimate(mean, 0.0, inf)
    spread = _Z_95 * sqrt((games * squares - total**2) / (games - 1)) / games
    return Estimate(mean, max(0.0, mean - spread), mean + spread)
