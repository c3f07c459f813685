"""How groups differ in one variable: the tests and standardised differences of Table 1.

Every group holds someone.
"""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt

import numpy as np
from scipy import special

from logitreport.arrays import Floats
from logitreport.stats.distribution import Distribution
from logitreport.stats.statistic import Statistic, chi_square_test, normal_p, not_estimable


def welch(groups: Sequence[Distribution]) -> Statistic:
    """Welch's t for two groups (second minus first), or his (1951) F for more."""
    if not all(group.variance > 0 for group in groups):
        return not_estimable("no_spread")
    n, means = np.array([(group.n, group.mean) for group in groups]).T
    weights = n / np.array([group.variance for group in groups])
    k = len(groups)
    unevenness = float(((1 - weights / weights.sum()) ** 2 / (n - 1)).sum()) / (k * k - 1)
    between = float(weights @ (means - np.average(means, weights=weights)) ** 2) / (k - 1)
    f, df = between / (1 + 2 * (k - 2) * unevenness), 1 / (3 * unevenness)
    p = float(special.fdtrc(k - 1, df, f))
    if k == 2:
        return Statistic(np.sign(means[1] - means[0]) * sqrt(f), df=df, p=p, method="welch_t")
    return Statistic(f, df=k - 1, df2=df, p=p, method="welch_anova")


def rank_sum(groups: Sequence[Distribution], everyone: Distribution) -> Statistic:
    """Wilcoxon's Z for two groups (second minus first), or the Kruskal-Wallis H for more.

    Both allow for ties; neither has a continuity correction.
    """
    tied = everyone.counts
    ranks = tied.cumsum() - (tied + tied.sum()) / 2  # mid-ranks, less their mean
    if np.count_nonzero(tied) < 2:
        return not_estimable("no_spread")
    variance = float(tied @ ranks**2) / (tied.sum() - 1)
    sums = [float(g.counts @ ranks[everyone.values.searchsorted(g.values)]) for g in groups]
    h = sum(total**2 / group.n for total, group in zip(sums, groups, strict=True)) / variance
    if len(groups) == 2:
        return Statistic(np.sign(sums[1]) * sqrt(h), p=normal_p(sqrt(h)), method="wilcoxon")
    return chi_square_test(h, len(groups) - 1, "kruskal_wallis")


def mean_smd(groups: Sequence[Distribution]) -> Statistic:
    """The absolute difference over the root mean variance, averaged over pairs of groups."""
    pairs = [
        (one.mean - other.mean, one.variance + other.variance)
        for one, other in combinations(groups, 2)
    ]
    if not all(variance > 0 for _, variance in pairs):
        return not_estimable("no_spread")
    return Statistic(float(np.mean([abs(gap) / sqrt(variance / 2) for gap, variance in pairs])))


def proportion_smd(table: Floats) -> Statistic:
    """Yang and Dalton's (2012) form for a table of (levels, groups), averaged over pairs."""
    distances = []
    for one, other in combinations((table / table.sum(axis=0)).T, 2):
        # The Mahalanobis distance has this closed form, as the covariance is diagonal less rank 2.
        present = one + other > 0
        apart = float(((one - other)[present] ** 2 / (one + other)[present]).sum()) / 2
        if apart > 1 - 1e-12:
            return not_estimable("no_overlap")
        distances.append(2 * sqrt(apart / (1 - apart)))
    return Statistic(float(np.mean(distances)))
