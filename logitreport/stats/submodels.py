"""The likelihoods of many models that are made from the same candidate terms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import expm1, inf, log1p, sqrt

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.families.likelihood import Likelihood
from logitreport.stats.limit import limit_of
from logitreport.stats.newton import maximise
from logitreport.stats.rank import dependencies
from logitreport.stats.statistic import Statistic, chi_square_test

Terms = frozenset[int]
MOST_WARM_STEPS = 40
RUNNING_OFF = 10.0  # in log odds: a borrowed curvature then ends the climb too soon
SLACK = 1e-3  # in standard errors: a fit is only so near its top
NOTHING_GAINED = Statistic(0.0, df=0, p=1.0)


@dataclass(frozen=True)
class Submodel:
    positions: list[int]
    """Of its coefficients among all the candidates'."""
    coef: Floats
    loglik: float
    """The supremum, which is finite under separation too."""


@dataclass(frozen=True)
class Slopes:
    """The gradient and curvature in every candidate's direction, at one model."""

    likelihood: Likelihood
    coef: Floats
    gradient: Floats
    curvature: Floats

    @cached_property
    def reach(self) -> float:
        return self.likelihood.reach(self.curvature)

    def solve(self, positions: list[int], target: Floats) -> Floats:
        return np.linalg.lstsq(self.curvature[np.ix_(positions, positions)], target[positions])[0]

    def score(self, positions: list[int]) -> float:
        return max(float(self.gradient[positions] @ self.solve(positions, self.gradient)), 0.0)


class Submodels:
    def __init__(self, likelihood: Likelihood, groups: Sequence[Sequence[int]]) -> None:
        """`groups` holds the columns of each term."""
        self.likelihood, self.groups = likelihood, groups
        self._fits: dict[Terms, Submodel] = {}
        self._latest: dict[Terms, Slopes] = {}

    def columns(self, terms: Iterable[int]) -> list[int]:
        """The constant and these terms' columns, less any that repeat earlier ones."""
        columns = [0, *(column for term in sorted(terms) for column in self.groups[term])]
        if self._gram is None:
            return columns
        redundant = dependencies(self._gram[np.ix_(columns, columns)])
        return [column for index, column in enumerate(columns) if index not in redundant]

    def positions(self, terms: Iterable[int]) -> list[int]:
        return self.likelihood.positions(self.columns(terms))

    def fit(self, terms: Terms, near: Terms | None = None) -> Submodel:
        """Start from where the quadratic approximation at the model `near` has its top."""
        if not terms:
            coef = self.likelihood.null_coef[: self.likelihood.constants]
            return Submodel(self.positions(terms), coef, self.likelihood.null_loglik)
        if terms not in self._fits:
            positions = self.positions(terms)
            family = replace(self.likelihood, x=self.likelihood.x[self.columns(terms)])
            best = None
            if near is not None:
                slopes = self._slopes(near)
                start = slopes.solve(positions, slopes.gradient + slopes.curvature @ slopes.coef)
                own = slopes.curvature[np.ix_(positions, positions)]
                best = maximise(
                    family, start, curvature=own, objective_only=True, most_steps=MOST_WARM_STEPS
                )
            if best is None or not best.converged or abs(best.coef).max() > RUNNING_OFF:
                best = maximise(family, family.null_coef, objective_only=True)
            if not best.converged and (limit := limit_of(family)):
                best = limit.optimum
            self._fits[terms] = Submodel(positions, best.coef, best.objective)
        return self._fits[terms]

    def score_test(self, terms: Terms, added: int) -> Statistic:
        """Rao's test of one more term, which needs no further fit."""
        positions = self.positions(terms | {added})
        value, df = (
            self._slopes(terms).score(positions),
            len(positions) - len(self.fit(terms).positions),
        )
        return self.likelihood.score_test(value, df, len(positions)) if df else NOTHING_GAINED

    def ceiling(self, terms: Terms, moved: int) -> float:
        """A log-likelihood that these terms, with one added or dropped, cannot exceed.

        It needs no further fit: a change of t in someone's log odds keeps at least exp(-t) of
        their curvature (Bach 2010, Electronic Journal of Statistics 4:384).
        """
        slopes, fit = self._slopes(terms), self.fit(terms)
        if self._gram is not None or (reach := slopes.reach) > 1:  # aliased, few or sparse
            return fit.loglik if moved in terms else inf
        if moved in terms:
            own = [fit.positions.index(column) for column in self.groups[moved]]
            covariance = np.linalg.inv(slopes.curvature[np.ix_(fit.positions, fit.positions)])
            wald = fit.coef[own] @ np.linalg.solve(covariance[np.ix_(own, own)], fit.coef[own])
            t = reach * max(sqrt(wald) - SLACK, 0)
            return fit.loglik - (expm1(-t) + t) / reach**2
        t = reach * (sqrt(slopes.score(self.positions(terms | {moved}))) + SLACK)
        return fit.loglik + (t + (1 - t) * log1p(-t)) / reach**2 if t < 1 else inf

    def ratio_test(self, terms: Terms, moved: int) -> Statistic:
        """The likelihood-ratio test between these terms with and without one."""
        larger, smaller = self.fit(terms | {moved}, terms), self.fit(terms - {moved}, terms)
        df = len(larger.positions) - len(smaller.positions)
        value = 2 * (larger.loglik - smaller.loglik)
        size = len(larger.positions)
        return self.likelihood.ratio_test(value, df, size) if df else NOTHING_GAINED

    def surely_stays(self, terms: Terms, term: int, remove: float) -> bool:
        """Whether its ratio test must have P below `remove`, as far as shows without a fit."""
        least_loss = self.fit(terms).loglik - self.ceiling(terms, term)
        return chi_square_test(2 * least_loss, len(self.groups[term])).p < remove

    def criterion(self, terms: Terms, penalty: float, near: Terms | None = None) -> float:
        """AIC for a penalty of 2, BIC for one of log n."""
        fit = self.fit(terms, near)
        return penalty * len(fit.positions) - 2 * fit.loglik

    def _slopes(self, terms: Terms) -> Slopes:
        if terms not in self._latest:
            fit, coef = self.fit(terms), np.zeros(self.likelihood.size)
            coef[fit.positions] = fit.coef
            point = self.likelihood.at(coef, with_curvature=True)
            assert point.curvature is not None
            self._latest = {terms: Slopes(self.likelihood, coef, point.gradient, point.curvature)}
        return self._latest[terms]

    @cached_property
    def _gram(self) -> Floats | None:
        """None where no column repeats others."""
        gram = self.likelihood.gram()
        return gram if dependencies(gram) else None
