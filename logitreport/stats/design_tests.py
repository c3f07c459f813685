"""Comparisons of groups under a sampling design. Groups are numbered from 0, without gaps."""

from math import copysign, sqrt

import numpy as np

from logitreport.arrays import Floats, Integers
from logitreport.stats.pooling import design_wald_test
from logitreport.stats.statistic import Statistic, f_test, not_estimable
from logitreport.stats.variance import NO_VARIANCE, ByRows, Units

MOST_CELLS = 1_000


def equal_means(
    values: Floats, groups: Integers, weights: Floats, units: Units, name: str
) -> Statistic:
    """Wald's F; for two groups its root t, second minus first. The method is `name` with that."""
    totals = np.bincount(groups, weights)
    means = np.bincount(groups, weights * (values - values[0])) / totals
    gaps = values - values[0] - means[groups]
    if abs(gaps).max() <= 1e-12 * abs(means).max():
        return not_estimable("no_spread")
    covariance = units.covariance(_scattered(gaps / totals[groups], groups, len(totals)))
    contrasts = np.diff(np.eye(len(totals)), axis=0)
    covariance = contrasts @ covariance @ contrasts.T
    least = NO_VARIANCE * (weights @ gaps**2) / weights.sum() ** 2
    if np.linalg.eigvalsh(covariance)[0] <= least:
        return not_estimable("too_few_clusters")
    test = design_wald_test((contrasts @ means)[None], covariance[None], units.df)
    if not test.estimable:
        return test
    if len(totals) == 2:
        t = copysign(sqrt(test.estimate), means[1] - means[0])
        return Statistic(t, df=units.df, p=test.p, method=f"{name}_t")
    return f_test(test.estimate, test.df, test.df2, f"{name}_f")


def mid_ranks(positions: Integers, weights: Floats) -> Floats:
    """As shares of the population (Lumley and Scott 2013), from positions among distinct values."""
    tied = np.bincount(positions, weights)
    ranks: Floats = ((tied.cumsum() - tied / 2) / tied.sum())[positions]
    return ranks


def rao_scott(levels: Integers, groups: Integers, weights: Floats, units: Units) -> Statistic:
    """Pearson's statistic with the second-order correction, as an F (Rao and Scott 1984)."""
    rows, columns = int(levels.max()) + 1, int(groups.max()) + 1
    if rows * columns > MOST_CELLS:
        return not_estimable("too_many_cells")
    cells, size = levels * columns + groups, rows * columns
    shares = np.bincount(cells, weights, size) / weights.sum()
    table = shares.reshape(rows, columns)
    expected = np.outer(table.sum(axis=1), table.sum(axis=0))
    totals = units.covariance(_scattered(np.ones(len(cells)), cells, size))
    to_shares = (np.eye(size) - shares[:, None]) / weights.sum()
    contrasts = np.kron(np.diff(np.eye(rows), axis=0), np.diff(np.eye(columns), axis=0))
    scaled = contrasts * np.divide(1, shares, out=np.zeros(size), where=shares > 0)
    by_design = scaled @ to_shares @ totals @ to_shares.T @ scaled.T
    effects = np.linalg.lstsq(scaled @ contrasts.T, by_design)[0]
    trace = float(effects.trace())
    if not (units.df > 0 and trace * weights.sum() > 1e-9):
        return not_estimable("too_few_clusters")
    df = trace**2 / float((effects * effects.T).sum())
    value = float(((table - expected) ** 2 / expected).sum()) / trace
    return f_test(value, df, df * units.df, "rao_scott")


def _scattered(values: Floats, columns: Integers, width: int) -> ByRows:
    """A sparse matrix with one value in each row."""
    from scipy import sparse

    def block(rows: slice) -> object:
        size = len(own := values[rows])
        return sparse.csr_array((own, columns[rows], np.arange(size + 1)), (size, width))

    return block
