"""The little statistics that a forecast needs."""

from collections.abc import Sequence
from statistics import median_low

from msgspec import Struct


class Spread(Struct, frozen=True):
    """The middle season, and the range that holds the central four in five."""

    low: float
    middle: float
    high: float


def spread_of(values: Sequence[float]) -> Spread:
    ordered, tail = sorted(values), len(values) // 10
    return Spread(ordered[tail], median_low(ordered), ordered[-1 - tail])


def padded(seasons: Sequence[Sequence[float]]) -> list[list[float]]:
    """By round, each season's figure. A season that was won early keeps its last."""
    return [[season[min(at, len(season) - 1)] for season in seasons] for at in range(max(map(len, seasons)))]


def student(freedom: int) -> float:
    """The 97.5th centile of Student's t, by its Cornish-Fisher series: within 0.01 from 4 degrees of freedom."""
    return 1.95996 + 2.37227 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
