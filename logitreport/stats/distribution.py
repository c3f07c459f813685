"""Summaries of a number, from its distinct values and how many people have each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import nan, sqrt

import numpy as np

from logitreport.arrays import Floats, Integers
from logitreport.stats.blocks import block_sums

TIED = 5e-11  # under one person in the most that may be counted
MOST_SKEWNESS = 1.0
MOST_EXCESS_KURTOSIS = 3.0


@dataclass(frozen=True)
class Distribution:
    values: Floats
    """Rising."""
    counts: Floats

    @classmethod
    def weighted(cls, values: Floats, counts: Floats, weights: Floats) -> "Distribution":
        """The weights are scaled to add up to the people, who alone decide the SD's n - 1."""
        return cls(values, weights * (counts.sum() / (weights.sum() or 1)))

    @cached_property
    def n(self) -> float:
        return float(self.counts.sum().round(6))

    @cached_property
    def mean(self) -> float:
        if not self.n:
            return nan
        # Measured from a value that occurs, so that a constant has exactly no spread.
        origin = float(self.values[self.counts.argmax()])
        return origin + float(self.counts @ (self.values - origin)) / self.n

    @cached_property
    def _moments(self) -> tuple[float, ...]:
        mean = self.mean

        def block(rows: slice) -> tuple[float, ...]:
            gaps = self.values[rows] - mean
            squares = self.counts[rows] * gaps * gaps
            return squares.sum(), squares @ gaps, (squares * gaps) @ gaps

        return tuple(map(float, block_sums(block, len(self.values), 1)))

    @property
    def variance(self) -> float:
        return self._moments[0] / (self.n - 1) if self.n > 1 else nan

    @property
    def sd(self) -> float:
        return sqrt(self.variance)

    @property
    def is_bell_shaped(self) -> bool:
        """Judged by shape, since a test of normality rejects every large sample."""
        if not self.variance > 0:
            return False
        second, third, fourth = (moment / self.n for moment in self._moments)
        skewness, excess_kurtosis = third / second**1.5, fourth / second**2 - 3
        return abs(skewness) <= MOST_SKEWNESS and excess_kurtosis <= MOST_EXCESS_KURTOSIS

    def quantiles(self, groups: int) -> Floats:
        """The cut points between equal groups, as SAS and Stata define them (R's type 2)."""
        return self._cuts(np.arange(1, groups), groups)

    def percentiles(self, percents: Sequence[float]) -> Floats:
        """Percentages have two decimals at most."""
        return self._cuts(np.round(np.multiply(percents, 100)), 10_000)

    def group_starts(self, groups: int) -> Integers:
        """Where each of about equal groups starts among the values. Ties stay together."""
        ends = np.searchsorted(self.values, self.quantiles(groups), side="right")
        starts: Integers = np.unique(np.append(0, ends[ends < len(self.values)]))
        return starts

    def _cuts(self, numerators: Floats | Integers, denominator: int) -> Floats:
        if not self.n:
            return np.full(len(numerators), nan)
        reached, ranks = self.counts.cumsum(), numerators * self.n
        reached *= denominator
        slack = TIED * self.n  # so that a tie among weights holds at any scale of them
        low, high = np.searchsorted(reached, ranks - slack), np.searchsorted(reached, ranks + slack)
        cuts: Floats = (self.values[low] + self.values[high]) / 2
        return cuts
