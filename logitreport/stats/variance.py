"""Design-based variance: that of a total over sampled units, drawn with replacement in strata."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from logitreport.arrays import Floats, Integers
from logitreport.stats.blocks import block_sums, row_blocks

NO_VARIANCE = 1e-10  # a design's variance, over that of independent people

ByRows = Callable[[slice], Any]
"""Gives one person's values in each of these rows, as an array that may be sparse."""


@dataclass(frozen=True)
class Units:
    """How some rows fall into primary sampling units. The units that hold none of them count as
    totals of zero, which makes those rows a domain."""

    cluster: Integers | None
    """None where every person is a unit."""
    stratum: Integers
    sizes: Floats
    """The number of units in each stratum."""
    weight: Floats | None
    count: Floats | None

    @cached_property
    def number(self) -> float:
        """Of the units that hold any of the rows."""
        return float(self._units[2].sum())

    @cached_property
    def strata(self) -> int:
        return int(np.count_nonzero(np.bincount(self.stratum)))

    @property
    def df(self) -> float:
        return self.number - self.strata

    def covariance(self, values: ByRows, width: int = 1, times: Floats | None = None) -> Floats:
        """Of the weighted totals of `values @ times`. `width` numbers are stored for a row."""
        from scipy import sparse

        unit, stratum, copies = self._units
        people = np.ones(len(unit)) if self.count is None or self.cluster is None else self.count
        weights = people if self.weight is None else people * self.weight
        sizes = self.sizes[stratum]
        factors = sizes / np.maximum(sizes - 1, 1)
        totals: Any = None
        if self.cluster is not None:
            size = max(row_blocks(len(unit), width)[0].stop, len(stratum))
            blocks = (slice(start, start + size) for start in range(0, len(unit), size))
            totals = sum(_summing(unit[b], weights[b], len(stratum)) @ values(b) for b in blocks)

        def block(units: slice) -> tuple[Any, ...]:
            if totals is None:
                own = sparse.diags_array(weights[units]) @ values(units)
            else:
                own = totals[units]
            # Before squaring, so that a variance of zero is not buried in rounding.
            own = own if times is None else own @ times
            spread = sparse.diags_array(np.sqrt(factors[units] * copies[units])) @ own
            shares = copies[units] * np.sqrt(factors[units] / sizes[units])
            return spread.T @ spread, _summing(stratum[units], shares, len(self.sizes)) @ own

        squares, centres = block_sums(block, len(stratum), width)
        covariance = squares - centres.T @ centres
        return (
            covariance if isinstance(covariance, np.ndarray) else np.asarray(covariance.toarray())
        )

    @cached_property
    def _units(self) -> tuple[Integers, Integers, Floats]:
        """Each row's unit; each unit's stratum, and how many like units it stands for."""
        if self.cluster is None:
            rows = len(self.stratum)
            return (
                np.arange(rows),
                self.stratum,
                np.ones(rows) if self.count is None else self.count,
            )
        is_held = np.bincount(self.cluster) > 0
        unit = (is_held.cumsum() - 1)[self.cluster]
        stratum = np.zeros(np.count_nonzero(is_held), dtype=np.intp)
        stratum[unit] = self.stratum
        return unit, stratum, np.ones(len(stratum))


def _summing(groups: Integers, weights: Floats, number: int) -> Any:
    """The matrix that adds up weighted rows by group."""
    from scipy import sparse

    return sparse.csc_array((weights, groups, np.arange(len(groups) + 1)), (number, len(groups)))
