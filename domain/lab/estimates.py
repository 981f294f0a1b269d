"""Figures with their uncertainty."""

from collections.abc import Iterable, Sequence
from math import ceil, sqrt
from statistics import median
from typing import NamedTuple

Z = 1.96  # 95%


class Chance(NamedTuple):
    """A share of games, with Wilson's 95% interval, which holds near 0 and 1 too."""

    value: float
    low: float
    high: float
    tries: int

    def split(self, teams: int) -> "Chance":
        """One team's chance, if this is that of any of so many equal teams."""
        return Chance(self.value / teams, self.low / teams, self.high / teams, self.tries)


class Spread(NamedTuple):
    """The median, and the range of the middle eight games in ten."""

    value: float
    low: float
    high: float


def chance(results: Iterable[float]) -> Chance:
    """Each result is 1, 0, or a share of a win. With none, anything is possible."""
    results = list(results)
    if not (n := len(results)):
        return Chance(0, 0, 1, 0)
    share = sum(results) / n
    middle, reach = share + Z**2 / (2 * n), Z * sqrt(share * (1 - share) / n + (Z / (2 * n)) ** 2)
    scale = 1 + Z**2 / n
    low, high = (middle - reach) / scale, (middle + reach) / scale
    return Chance(share, min(share, max(0, low)), max(share, min(1, high)), n)


def spread(values: Iterable[float]) -> Spread:
    values = sorted(values)
    return Spread(median(values), percentile(values, 10), percentile(values, 90))


def percentile(ordered: Sequence[float], per_cent: int) -> float:
    """The least value that so many per cent do not exceed."""
    return ordered[ceil(len(ordered) * per_cent / 100) - 1]
