"""Wald limits and tests from one sample, or pooled over its imputations (Rubin 1987).

`df` is that of the complete data: infinite for normal limits and chi-square tests.
"""

from dataclasses import dataclass
from math import inf, isinf, sqrt

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.rank import is_clearly_full_rank
from logitreport.stats.statistic import Statistic, chi_square_test, f_test, not_estimable


@dataclass(frozen=True)
class Pooled:
    estimate: float
    se: float
    df: float
    missing_information: float


def pool(estimates: Floats, variances: Floats, df: float) -> Pooled:
    """Rubin's rules, with the degrees of freedom of Barnard and Rubin (1999)."""
    m = len(estimates)
    mean, within = float(estimates.sum()) / m, float(variances.sum()) / m
    if m == 1 or not within > 0:
        return Pooled(mean, sqrt(max(within, 0)), df, 0.0)
    rise = (1 + 1 / m) * float(estimates.var(ddof=1)) / within
    df = _barnard_rubin(rise, m, df)
    missing = (rise + 2 / (df + 3)) / (1 + rise)
    return Pooled(mean, sqrt(within * (1 + rise)), df, missing)


def wald_test(estimates: Floats, covariances: Floats, df: float) -> Statistic:
    """That all are zero. Shapes are (imputations, k) and (imputations, k, k).

    Over imputations it is D1 (Li, Raghunathan and Rubin 1991).
    """
    (m, k), mean, within = estimates.shape, estimates.mean(axis=0), covariances.mean(axis=0)
    if not is_clearly_full_rank(within):
        return not_estimable("singular")
    value = float(mean @ np.linalg.solve(within, mean))
    if m > 1:
        between = np.atleast_2d(np.cov(estimates.T))
        rise = (1 + 1 / m) * float(np.linalg.solve(within, between).trace()) / k
        value, df = value / (1 + rise), _reiter(rise, k, m, df)
    return chi_square_test(value, k, "wald") if isinf(df) else f_test(value / k, k, df, "wald")


def design_wald_test(estimates: Floats, covariances: Floats, df: float) -> Statistic:
    """Hotelling's F, for a covariance on `df` degrees of freedom (Korn and Graubard 1990).

    The plain F would reject a true hypothesis of 8 terms on 15 df nearly a third of the time.
    """
    spare = df - estimates.shape[1] + 1
    if spare < 1:
        return not_estimable("too_few_clusters")
    return wald_test(estimates, covariances * (df / spare), spare)


def _barnard_rubin(rise: float, m: int, df: float) -> float:
    share = rise / (1 + rise)
    observed = inf if isinf(df) else (df + 1) / (df + 3) * df * (1 - share)
    inverse = share**2 / (m - 1) + 1 / observed
    return 1 / inverse if inverse else inf


def _reiter(rise: float, k: int, m: int, df: float) -> float:
    """The denominator's degrees of freedom (Reiter 2007). Where that expansion fails, and for one
    coefficient, whose test must agree with its limits, they are Barnard and Rubin's."""
    t, complete = k * (m - 1), (df + 1) / (df + 3) * df
    a = rise * t / max(t - 2, 1)
    if isinf(df) and k > 1 and t > 4:  # the limit of what follows
        return 4 + (t - 4) * (1 + 1 / a) ** 2 if a else inf
    twice, four_times = complete - 2 * (1 + a), complete - 4 * (1 + a)
    if k == 1 or t <= 4 or not four_times > 0:
        return _barnard_rubin(rise, m, df)
    terms = (
        twice / ((1 + a) ** 2 * four_times)
        + 8 * twice / ((1 + a) * four_times**2)
        + 4 / ((1 + a) * four_times)
        + 4 / (four_times * twice)
        + 16 * twice / four_times**3
        + 8 / four_times**2
    )
    return 4 + 1 / (1 / four_times + a * a * terms / (t - 4))
