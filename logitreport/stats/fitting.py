"""Fit a model of full rank, and profile its likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isinf, nan, sqrt
from typing import Literal

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.families import Family
from logitreport.stats.families.firth import Firth
from logitreport.stats.families.likelihood import Likelihood
from logitreport.stats.families.logistic import Logistic
from logitreport.stats.families.ridge import Ridge
from logitreport.stats.families.sampled_firth import about_its_peak
from logitreport.stats.limit import TETHER, Limit, Tethered, limit_of
from logitreport.stats.newton import NARROW, Optimum, maximise
from logitreport.stats.peaks import may_branch, penalised_peak
from logitreport.stats.profile import highest_at_zero, profile_limit
from logitreport.stats.rank import SMALLEST_PIVOT, dependencies, is_clearly_full_rank
from logitreport.stats.separation import proves_finite, separating_groups
from logitreport.stats.tall import stacked

STEPS_BEFORE_DOUBT = 20
ROUGH = 0.5  # a decrement: the fit of a few rows is further than that from the fit of all
# Primes, so that data which repeats every few rows is still sampled evenly.
STRIDES = (29, 19, 13, 7)

Start = tuple[Floats, Floats | None]
"""Coefficients, and roughly the curvature there."""
Penalty = Literal["always", "if separated", "never"]


@dataclass(frozen=True)
class Fit:
    likelihood: Likelihood
    family: Family
    """What was maximised: the likelihood, or its penalised form."""
    optimum: Optimum
    separating: tuple[int, ...] = ()
    """The groups of coefficients that left maximum likelihood without a finite solution."""
    limit: Limit | None = None
    """Without a penalty, what the data then still determine."""
    turn: Floats | None = None
    """Where columns were untangled, what takes their coefficients to those of the columns given."""

    @property
    def penalised(self) -> bool:
        return isinstance(self.family, Firth)

    @cached_property
    def bread(self) -> Floats:
        """The inverse of the information, in the directions that have any."""
        if self.limit:
            return self.limit.firm.T @ self.limit.firm
        information: Floats | None = self.optimum.curvature
        if self.penalised:
            information = self.likelihood.at(self.optimum.coef, with_curvature=True).curvature
        assert information is not None
        return np.linalg.inv(information)

    @cached_property
    def _about_optimum(self) -> Family:
        if isinstance(self.family, Firth):
            return about_its_peak(self.family, self.optimum.coef)
        return self.family

    @property
    def _is_delicate(self) -> bool:
        if isinstance(self.family, Firth):
            return may_branch(self.family)
        return self.likelihood.far_row is not None

    @property
    def dispersion(self) -> float:
        """Turns the maximum-likelihood estimate of a residual variance into the unbiased one."""
        df = self.likelihood.residual_df
        return 1.0 if isinf(df) else self.likelihood.people / df

    @cached_property
    def loglik(self) -> float:
        if self.family is not self.likelihood and not self.limit:
            return self.likelihood.at(self.optimum.coef, with_curvature=False).objective
        return self.optimum.objective

    def likelihood_ratio(self, held: Floats) -> float:
        """Twice the objective lost by holding `held @ coef` at zero. NaN if that fit fails."""
        first = self.likelihood.constants
        is_overall = len(held) == self.likelihood.size - first and not held[:, :first].any()
        if is_overall and not self.penalised:
            return 2 * (self.loglik - self.likelihood.null_loglik)
        origin = self.likelihood.null_coef
        if held[:, :first].any():  # then it is one row; cut-points move together, to stay in order
            origin[:first] -= (held @ origin).item() / held[:, :first].sum()
        if self.limit:
            tethered = Tethered(self.likelihood, origin, held)
            best = tethered.top(self.optimum.coef)
            return 2 * (self.loglik - tethered.supremum(best)) if best.converged else nan
        best = highest_at_zero(self._about_optimum, self.optimum, held, origin, self._is_delicate)
        return 2 * (self.optimum.objective - best.objective) if best.converged else nan

    def gain(self, columns: Floats) -> float:
        """The likelihood ratio of more columns. NaN if they are aliased, or if a fit fails."""
        larger = replace(self.likelihood, x=stacked(self.likelihood.x, columns))
        if redundant_columns(larger):
            return nan
        if self.penalised:
            assert isinstance(larger, Logistic)
            return _penalised_ratio(larger, len(columns))
        start, curvature = self.within(larger, range(self.likelihood.size))
        against = None if self._is_delicate else self.loglik
        best = maximise(larger, start, curvature=curvature, objective_only=True, against=against)
        return 2 * (best.objective - self.loglik) if best.converged else nan

    def within(self, larger: Likelihood, positions: Sequence[int]) -> Start:
        """A start for a larger model of the same people, with these coefficients at `positions`.

        Where people have one residual each, it is a Newton step on, found in one light pass.
        """
        own = np.array(positions, dtype=np.intp)
        start, new = np.zeros(larger.size), np.setdiff1d(range(larger.size), own)
        start[own] = self.optimum.coef
        if not isinstance(larger, Logistic):
            return start, None
        gradient, curvature = np.zeros(larger.size), np.empty((larger.size, larger.size))
        gradient[new], curvature[new] = larger.slopes_of(new, start)
        curvature[:, new], curvature[np.ix_(own, own)] = curvature[new].T, self.optimum.curvature
        if not is_clearly_full_rank(curvature, 1e-6):
            return start, None
        step = np.linalg.solve(curvature, gradient)
        return start + step / max(float(abs(step).max()), 1), curvature

    def profile_limit(self, contrast: Floats, z: float) -> float:
        """The value of `contrast @ coef` where the signed root of the likelihood ratio is `z`."""
        se = sqrt(max(float(contrast @ self.bread @ contrast), 0))
        return profile_limit(self._about_optimum, self.optimum, contrast, se, z, self._is_delicate)


def redundant_columns(
    likelihood: Likelihood, smallest_pivot: float = SMALLEST_PIVOT
) -> dict[int, Floats]:
    """See `rank.dependencies`. Columns that are independent in some rows are so in all."""
    stride = _stride(likelihood)
    if stride and is_clearly_full_rank(likelihood.thinned(4 * stride + 1).gram(), 1e-6):
        return {}
    return dependencies(likelihood.gram(), smallest_pivot)


def fit(
    likelihood: Likelihood,
    groups: Sequence[Sequence[int]],
    firth: Penalty,
    near: Start | None = None,
) -> Fit:
    """`groups` holds the coefficients of each term, so that separation can be laid at its door."""
    start, curvature = near or _warm_start(likelihood)
    separating: list[int] = []
    if firth != "always":
        optimum = maximise(likelihood, start, curvature=curvature, most_steps=STEPS_BEFORE_DOUBT)
        if not proves_finite(likelihood, optimum):
            separating = separating_groups(likelihood, groups)
        if not separating:
            if not optimum.converged:
                optimum = maximise(likelihood, likelihood.null_coef)
            return Fit(likelihood, likelihood, optimum)
        if firth == "never":
            return _separated(likelihood, optimum, tuple(separating))
    assert isinstance(likelihood, Logistic)
    return Fit(likelihood, *penalised_peak(likelihood, start), tuple(separating))


def _penalised_ratio(larger: Logistic, added: int) -> float:
    """Tests its last columns, under its own penalty."""
    firth, peak = penalised_peak(larger, larger.null_coef)
    if not peak.converged:
        return nan
    held = np.eye(larger.size)[-added:]
    best = highest_at_zero(firth, peak, held, larger.null_coef, may_branch(firth))
    return 2 * (peak.objective - best.objective) if best.converged else nan


def _separated(likelihood: Likelihood, reached: Optimum, separating: tuple[int, ...]) -> Fit:
    limit, null = limit_of(likelihood), likelihood.null.curvature
    assert null is not None
    optimum = limit.optimum if limit else replace(reached, converged=False)
    return Fit(likelihood, Ridge(likelihood, TETHER * null), optimum, separating, limit)


def _stride(likelihood: Likelihood) -> int | None:
    columns, rows = likelihood.x.shape
    return next((stride for stride in STRIDES if rows // stride >= max(3000, 50 * columns)), None)


def _warm_start(likelihood: Likelihood) -> Start:
    """The estimate and curvature from a small share of the rows, where there are very many."""
    if likelihood.size > NARROW and (stride := _stride(likelihood)):
        few = likelihood.thinned(stride)
        if few.is_informative:
            optimum = maximise(few, few.null_coef, most_steps=STEPS_BEFORE_DOUBT, goal=ROUGH)
            if optimum.converged and is_clearly_full_rank(optimum.curvature, 1e-9):
                return optimum.coef, optimum.curvature * (likelihood.people / few.people)
    return likelihood.null_coef, None
