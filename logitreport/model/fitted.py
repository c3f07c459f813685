"""One fit to one complete sample, with the covariance that its design calls for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import inf, isinf

import numpy as np

from logitreport import limits
from logitreport.arrays import Floats
from logitreport.data.sample import Sample
from logitreport.model.aliasing import Aliasing, untangled
from logitreport.model.families import likelihood_of
from logitreport.model.matrix import DesignMatrix
from logitreport.model.separated import separation_note
from logitreport.plan.jobs import Term, column_count
from logitreport.plan.rules import Method
from logitreport.stats import fitting
from logitreport.stats.families.likelihood import Likelihood
from logitreport.stats.families.linear import Linear
from logitreport.stats.families.ordinal import Ordinal
from logitreport.stats.rank import FAINT, is_clearly_full_rank
from logitreport.stats.statistic import Note
from logitreport.stats.tall import turned
from logitreport.stats.variance import NO_VARIANCE

PERFECT_FIT = 1e-10  # the share of the outcome's variance that is left
RUNNING_OFF = 1e-3  # the variance from directions without information, over that from the rest

Normal = tuple[Floats, Floats]
"""Estimates and their covariance."""


@dataclass(frozen=True, eq=False)
class Solution:
    """One equation of a fit, as an estimand sees it."""

    coef: Floats
    """One for each column of the matrix; zero for those left out."""
    matrix: DesignMatrix
    sample: Sample


class Fitted:
    """A contrast has an entry for each column of the matrix; a category names its equation."""

    matrix: DesignMatrix
    aliasing: Aliasing
    categories: list[str]
    fit: fitting.Fit

    def __init__(
        self,
        sample: Sample,
        outcome: str,
        terms: Sequence[Term],
        method: Method,
        firth: fitting.Penalty,
        like: "Fitted | None" = None,
        untangles: bool = False,
    ) -> None:
        """`like` lends a scaling and a start: the first imputation's fit, or one of fewer terms."""
        self.sample, self.outcome, self.terms, self.method = sample, outcome, terms, method
        self._solutions: dict[str, Solution] = {}
        self.failure = self._obstacle() or self._fit(firth, like, untangles)
        """Why there is no fit. All other attributes exist only where this is None."""

    def _obstacle(self) -> Note | None:
        sample = self.sample
        if not sample.people:
            return Note("no_rows")
        if (events := sample.events(self.outcome)) in (0, sample.people):
            return Note("only_events" if events else "no_events")
        equations = len(self.method.categories(sample.variables[self.outcome]))
        if equations * column_count(self.terms, sample.variables) > limits.MODEL_COLUMNS:
            return Note("too_many_columns")
        if self.method.variance != "model" and not sample.units.df > 0:
            return Note("too_few_clusters")
        return None

    def _fit(self, firth: fitting.Penalty, like: "Fitted | None", untangles: bool) -> Note | None:
        self.matrix = DesignMatrix(self.terms, self.sample, like.matrix if like else None)
        likelihood, self.categories = likelihood_of(
            self.method.family, self.matrix.x, self.sample, self.outcome
        )
        if not likelihood.is_informative:
            return Note("one_outcome")
        if redundant := fitting.redundant_columns(likelihood, FAINT):
            if untangles:
                self.matrix = untangled(self.matrix, likelihood, redundant)
                likelihood = replace(likelihood, x=self.matrix.x)
            redundant = fitting.redundant_columns(likelihood)
        self.aliasing = Aliasing(self.matrix, redundant, self.sample.sets is not None)
        self._renumbered = {old: new for new, old in enumerate(self.aliasing.kept)}
        if len(kept := self.aliasing.kept) < len(self.matrix.columns):
            likelihood = replace(likelihood, x=likelihood.x[kept])
        if likelihood.size >= self.sample.people:
            return Note("too_few_people")
        self._layout, self._unit = likelihood.layout(), likelihood.unit
        self.constant_sign = likelihood.constant_sign
        groups = [likelihood.positions(self.columns([term])) for term in self.terms]
        near = self._start(like, likelihood) if like else None
        self.fit = fit = fitting.fit(likelihood, groups, firth, near)
        if self.matrix.turn is not None:
            self.fit = fit = replace(fit, turn=self.matrix.turn[np.ix_(kept, kept)].T)
        if not fit.optimum.converged:
            return Note("not_converged")
        self.coef, self.bread = fit.optimum.coef, fit.bread
        self._flat = fit.limit.flat if fit.limit else None
        self._separating = [self.terms[index] for index in fit.separating]
        return Note("perfect_fit") if self.unexplained < PERFECT_FIT else None

    def _start(self, like: "Fitted", likelihood: Likelihood) -> fitting.Start | None:
        own, theirs = ([f.matrix.columns[i] for i in f.aliasing.kept] for f in (self, like))
        if like.fit.separating or like.categories != self.categories or not set(theirs) <= set(own):
            return None
        if self.matrix.turn is not None or like.matrix.turn is not None:
            return None
        if own == theirs:
            return like.coef, like.fit.optimum.curvature
        places = {column: place for place, column in enumerate(own)}
        return like.fit.within(likelihood, likelihood.positions(places[c] for c in theirs))

    def release(self) -> None:
        """Keep what pooling needs, and let the matrix go: there may be a hundred of them."""
        _ = self.covariance, self.df, self.spreads, self.unexplained, self.departures
        del self.fit, self.matrix.x

    @cached_property
    def covariance(self) -> Floats:
        if self.method.variance == "model":
            return self.bread * self.fit.dispersion
        scores, units = partial(self.fit.likelihood.scores, self.coef), self.sample.units
        # Binder (1983)
        return units.covariance(lambda rows: scores(rows).T, len(self.coef), self.bread)

    @cached_property
    def df(self) -> float:
        """Of its tests and limits, before any pooling. Infinite for normal ones."""
        if self.method.variance != "model":
            return self.sample.units.df
        df = self.fit.likelihood.residual_df
        return self.sample.people - len(self.coef) if isinf(df) and self.method.imputed else df

    @cached_property
    def spreads(self) -> Floats:
        """Each column's SD in the data's units, over the outcome's on the coefficients' scale."""
        likelihood, n = self.fit.likelihood, self.sample.people
        if self.fit.turn is not None:
            likelihood = replace(likelihood, x=turned(np.linalg.inv(self.fit.turn).T, likelihood.x))
        spreads = np.zeros(len(self.matrix.columns))
        spreads[self.aliasing.kept] = np.sqrt(likelihood.column_variances() * n / (n - 1))
        spreads *= self.matrix.scales
        return spreads / likelihood.outcome_sd

    @cached_property
    def unexplained(self) -> float:
        """1 - R², where there is one."""
        likelihood = self.fit.likelihood
        return likelihood.unexplained(self.coef) if isinstance(likelihood, Linear) else inf

    @cached_property
    def departures(self) -> Normal | Note:
        """How far slopes differ between successive cut-points, one Newton step from this fit.

        Under the model's own variance, Wald's test of these is the score test.
        """
        likelihood = self.fit.likelihood
        if self._flat is not None:
            return self.separation
        if not isinstance(likelihood, Ordinal) or likelihood.constants < 2 or len(likelihood.x) < 2:
            return Note("no_contrast")
        if likelihood.constants * len(likelihood.x) > limits.MODEL_COLUMNS:
            return Note("too_many_columns")
        gradient, information = likelihood.freed(self.coef)
        steps = np.diff(np.eye(likelihood.constants), axis=0)
        contrasts = np.kron(np.eye(len(likelihood.x))[1:], steps)
        if not is_clearly_full_rank(information):
            return Note("singular")
        moves = np.linalg.solve(information, contrasts.T).T
        if self.method.variance == "model":
            return moves @ gradient, moves @ contrasts.T
        scores, units = partial(likelihood.freed_scores, self.coef), self.sample.units
        return moves @ gradient, units.covariance(lambda b: scores(b).T, len(gradient), moves.T)

    def solution(self, category: str) -> Solution:
        if category not in self._solutions:
            coef = np.zeros(len(self.matrix.columns))
            coef[self.aliasing.kept] = np.append(self.coef, 0)[self._equation(category)]
            self._solutions[category] = Solution(coef * self._unit, self.matrix, self.sample)
        return self._solutions[category]

    def lacks(self, category: str) -> Note | None:
        return Note("empty_category") if category and category not in self.categories else None

    def obstacle(self, contrast: Floats, category: str) -> Note | None:
        """Why these data cannot determine this combination, if they cannot."""
        contrast = contrast[: len(self.matrix.columns)]
        if note := self.lacks(category) or self.aliasing.obstacle(contrast):
            return note
        return self.separation if self._runs_off(self.reduced(contrast, category)[None]) else None

    def normal(self, positions: list[int]) -> Normal | Note:
        """Of these fitted coefficients, for a Wald test."""
        if self._runs_off(np.eye(len(self.coef))[positions]):
            return self.separation
        own = np.ix_(positions, positions)
        if (self.covariance[own].diagonal() <= NO_VARIANCE * self.bread[own].diagonal()).any():
            return Note("too_few_clusters")
        return self.coef[positions], self.covariance[own]

    def reduced(self, contrast: Floats, category: str) -> Floats:
        """The same combination, of the coefficients that were fitted."""
        reduced = np.zeros(len(self.coef) + 1)
        reduced[self._equation(category)] = contrast[self.aliasing.kept] * self._unit
        return reduced[:-1]

    def variance(self, gradient: Floats, category: str) -> float:
        """Of an estimand. Zero where too few clusters differ for the design to show any."""
        reduced, own = self.reduced(gradient, category), gradient[len(self.matrix.columns) :]
        variance = float(reduced @ self.covariance @ reduced)
        if len(own):
            x = self.matrix.tall(self.matrix.data)[self.aliasing.kept]  # the fit's may be released
            likelihood = likelihood_of(self.method.family, x, self.sample, self.outcome)[0]
            pull, scores = reduced @ self.bread, partial(likelihood.scores, self.coef)
            variance = self.sample.units.covariance(
                lambda rows: (own[rows] + pull @ scores(rows))[:, None], len(pull)
            ).item()
        return variance if variance > NO_VARIANCE * (reduced @ self.bread @ reduced) else 0.0

    def columns(self, terms: Collection[Term]) -> list[int]:
        """Of these terms, among those that were fitted."""
        own = sorted({old for term in terms for old in self.matrix.positions(term)})
        return [self._renumbered[old] for old in own if old in self._renumbered]

    def positions(self, terms: Collection[Term]) -> dict[tuple[int, str], int]:
        """Of these terms' coefficients, by their column of the matrix and their category."""
        categories = self.method.categories(self.sample.variables[self.outcome])
        return {
            (self.aliasing.kept[column], category): int(self._equation(category)[column])
            for column in self.columns(terms)
            for category in categories
            if not self.lacks(category)
        }

    @cached_property
    def separation(self) -> Note:
        def runs_off(column: int) -> bool:
            contrast = self.matrix.unscaled(column)
            return self._runs_off(np.array([self.reduced(contrast, c) for c in self.categories]))

        return separation_note(self._separating, self.matrix, self.sample, self.outcome, runs_off)

    def _runs_off(self, held: Floats) -> bool:
        if self._flat is None:
            return False
        flat = ((held @ self._flat.T) ** 2).sum(axis=1)
        return bool((flat > RUNNING_OFF * ((held @ self.bread) * held).sum(axis=1)).any())

    def _equation(self, category: str) -> np.ndarray:
        return np.asarray(self._layout[self.categories.index(category) if category else 0])
