"""One model. The only place that decides how limits and tests are made, or pools imputations."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace
from math import inf, isfinite, isnan, log

import numpy as np

from logitreport.arrays import Floats
from logitreport.data.sample import Sample
from logitreport.model import estimands
from logitreport.model.estimands import Estimand
from logitreport.model.fitted import Fitted, Normal
from logitreport.model.matrix import DesignMatrix
from logitreport.plan.jobs import Term
from logitreport.plan.rules import Method
from logitreport.spec.schema import AnalysisSpec
from logitreport.stats import pooling
from logitreport.stats.fitting import Fit, Penalty
from logitreport.stats.statistic import (
    Note,
    Statistic,
    chi_square_test,
    normal_quantile,
    not_estimable,
    wald,
)
from logitreport.stats.tables import empty_margin


def penalty_of(settings: AnalysisSpec, method: Method) -> Penalty:
    if settings.method == "firth":
        return "always"
    return "if separated" if method.allows("firth") else "never"


class Model:
    """A regression of `outcome` on `terms`, in a sample that is complete on them."""

    def __init__(
        self,
        sample: Sample,
        outcome: str,
        terms: Sequence[Term],
        settings: AnalysisSpec,
        smaller: "Model | None" = None,
    ) -> None:
        """`smaller` is the maximum-likelihood fit of some of the terms, in the same people."""
        self._smaller = smaller
        self.nested = smaller.maximum if smaller else {}
        """The `maximum` of other models of the same people: each spares a test its refit."""
        self.outcome, self.terms, self.settings = outcome, tuple(terms), settings
        self.method = Method.of(sample.variables[outcome], sample.sampling, sample.is_imputed)
        self.category = ""
        """The one whose equation estimates come from, where there are several."""
        names = list(dict.fromkeys([outcome, *(name for term in terms for name in term.factors)]))
        self.sample = sample.informative(outcome).collapsed(names)
        self.n, self.events = self.sample.people, self.sample.events(outcome)
        self._ratios: dict[bytes, float] = {}
        self.fits: list[Fitted] = []
        """One for each imputation that makes a difference; else one."""
        self.failure = self._fit(names) if self.n or not sample.people else Note("no_sets")
        """Why there is no fit. Only where this is None are there a `matrix` and a `fit`."""

    def _fit(self, names: list[str]) -> Note | None:
        firth = penalty_of(self.settings, self.method)
        # Pooling, selection and shrinkage work on the columns as they were given.
        untangles = not (self.method.imputed or self.settings.select or self.settings.predict)
        for sample in self.sample.completions(names):
            first, own = next(iter(self.fits), None), sample.collapsed(names)
            like = self._smaller.first if self._smaller else first
            fitted = Fitted(own, self.outcome, self.terms, self.method, firth, like, untangles)
            if fitted.failure:
                return fitted.failure
            if first:
                fitted.release()
            self.fits.append(fitted)
        return None

    @property
    def first(self) -> Fitted:
        return self.fits[0]

    @property
    def fit(self) -> Fit:
        return self.first.fit

    @property
    def matrix(self) -> DesignMatrix:
        return self.first.matrix

    @property
    def is_penalised(self) -> bool:
        return not self.failure and self.fit.penalised

    @property
    def is_profiled(self) -> bool:
        return self.is_penalised or self.settings.intervals == "profile"

    @property
    def maximum(self) -> dict[frozenset[Term], float]:
        """The log-likelihood by the terms, if this is a finite maximum-likelihood fit."""
        is_plain = not self.failure and self.fit.family is self.fit.likelihood
        return {frozenset(self.terms): self.fit.loglik} if is_plain else {}

    def within(self, category: str) -> "Model":
        """The same model, whose estimates are then those of this category's equation."""
        view = copy(self)
        view.category = category
        return view

    def coefficient(self, term: Term, level: str) -> Statistic:
        """Per one unit of the data. For the constant of an ordinal model, the cut-point."""
        if self.failure:
            return Statistic(note=self.failure)
        contrast, variable = self.contrast(term, level), self.sample.variables.get(term.name)
        is_level = variable and level in variable.labels and not term.scored
        if variable and is_level and self.is_penalised and not self._obstacle(contrast):
            table = self.sample.outcome_table(self.outcome, term.name)
            if reason := self.uninformed(table[[variable.labels.index(level), variable.reference]]):
                return reason
        return self.estimate(contrast if term.factors else self.first.constant_sign * contrast)

    def uninformed(self, groups: Floats) -> Statistic | None:
        """Of two groups with no events, Firth's method would give the ratio of their sizes."""
        return empty_margin(groups) if self.is_penalised else None

    def contrast(self, term: Term, level: str) -> Floats:
        return self.matrix.unscaled(self.matrix.position(term, level))

    def compare(self, one: Mapping[str, float], other: Mapping[str, float]) -> Floats:
        """The contrast between two people who differ only in these values or levels."""
        return self.matrix.of_person(one) - self.matrix.of_person(other)

    def effect(self, contrast: Floats) -> Statistic:
        """As an odds ratio, or as a difference of means."""
        return self.method.as_effect(self.estimate(contrast))

    def estimate(self, contrast: Floats) -> Statistic:
        """A linear combination of the coefficients. Its limits and P come from one method."""
        result = self.derive(estimands.linear(contrast), unless="no_contrast")
        if not (result.estimable and self.is_profiled):
            return result
        reduced = self.first.reduced(contrast, self.category)
        z = normal_quantile(self.settings.confidence)
        lower, upper = self.fit.profile_limit(reduced, -z), self.fit.profile_limit(reduced, z)
        p = self.contrast_test(contrast).p
        # Limits that exclude zero though P does not reject it lie on a lower peak of the profile.
        is_narrow = p > 1.001 * (1 - self.settings.confidence) and not lower < 0 < upper
        if isnan(lower + upper + p) or is_narrow:
            return not_estimable("limits_not_found")
        return replace(result, lower=lower, upper=upper, p=p)

    def derive(self, estimand: Estimand, unless: str = "out_of_range") -> Statistic:
        """A smooth function of the coefficients, with Wald limits by the delta method.

        `unless` is the reason to give where the function has no value.
        """
        pooled = self._pooled(estimand, unless)
        if isinstance(pooled, Note):
            return Statistic(note=pooled)
        return self.stamped(
            wald(pooled.estimate, pooled.se, self.settings.confidence, df=pooled.df)
        )

    def missing_information(self, contrast: Floats) -> Statistic:
        """The share of what is unknown about a combination that is due to missing values."""
        pooled = self._pooled(estimands.linear(contrast), "no_contrast")
        if isinstance(pooled, Note):
            return Statistic(note=pooled)
        return self.stamped(Statistic(pooled.missing_information))

    def coefficient_test(self, coefficient: Statistic) -> Statistic:
        """Wald's chi-square; or t, where the limits are from t."""
        t = coefficient.estimate / coefficient.se
        if isnan(coefficient.df):
            return self.stamped(chi_square_test(t * t, 1))
        return self.stamped(Statistic(t, df=coefficient.df, p=coefficient.p))

    def contrast_test(self, contrast: Floats) -> Statistic:
        """The likelihood-ratio test that an estimable combination is zero."""
        reduced = self.first.reduced(contrast, self.category)[None]
        return self._ratio_test(reduced / abs(reduced).max())

    def test(self, terms: Collection[Term], by_wald: bool = False) -> Statistic:
        """Do these terms add to the others? Under Firth's method, by the full model's penalty."""
        if self.failure:
            return Statistic(note=self.failure)
        reordered = sorted(self.terms, key=lambda term: term in terms)
        if self.first.aliasing.entangled & set(terms) and tuple(reordered) != self.terms:
            # Put last, the terms keep only the columns that no other term supplies.
            return self.refitted(reordered).test(terms, by_wald)
        each = [fitted.positions(terms) for fitted in self.fits]
        if not (shared := [key for key in each[0] if all(key in own for own in each)]):
            columns = (index for term in terms for index in self.matrix.positions(term))
            reason = next((self._obstacle(self.matrix.unscaled(i)) for i in columns), None)
            return Statistic(note=reason or Note("constant", tuple(term.name for term in terms)))
        picked = [[own[key] for key in shared] for own in each]
        if self.is_penalised or (self.method.allows("likelihood") and not by_wald):
            held = np.eye(len(self.first.coef))[picked[0]]
            return self._ratio_test(held, self._known_ratio(terms))
        return self.wald_test([f.normal(own) for f, own in zip(self.fits, picked, strict=True)])

    def wald_test(self, each: Sequence[Normal | Note]) -> Statistic:
        """That some estimates are all zero, given them for each fit."""
        normals = [own for own in each if not isinstance(own, Note)]
        if len(normals) < len(each):
            return Statistic(note=next(own for own in each if isinstance(own, Note)))
        if len({len(estimates) for estimates, _ in normals}) > 1:
            return not_estimable("empty_category")
        estimates, covariances = map(np.array, zip(*normals, strict=True))
        test = pooling.wald_test if self.method.variance == "model" else pooling.design_wald_test
        return self.stamped(test(estimates, covariances, self._df))

    def test_of_adding(self, term: Term) -> Statistic:
        """Would one more term, made of these variables, add to this model?"""
        fit = self.fit
        if self.method.allows("likelihood") and not fit.limit:
            # The larger model's objective is then all that is needed.
            columns = DesignMatrix([term], self.first.sample).x[1:]
            if not isnan(gain := fit.gain(columns)):
                df = len(columns) * fit.likelihood.slopes
                return self.stamped(fit.likelihood.ratio_test(gain, df, fit.likelihood.size + df))
        return self.refitted([*self.terms, term]).test([term])

    def criteria(self) -> dict[str, Statistic]:
        if not self.method.allows("likelihood"):
            return {}
        loglik, k = self.fit.loglik, self.fit.likelihood.size + self.fit.likelihood.nuisance
        return {
            "loglik": self.stamped(Statistic(loglik, df=k)),
            "aic": self.stamped(Statistic(2 * k - 2 * loglik)),
            "bic": self.stamped(Statistic(k * log(self.n) - 2 * loglik)),
        }

    def refitted(self, terms: Sequence[Term]) -> "Model":
        """The model of other terms, made of these variables, in the same people."""
        return Model(self.sample, self.outcome, terms, self.settings)

    def stamped(self, result: Statistic) -> Statistic:
        """Mark a figure with how this model was fitted."""
        if not result.estimable:
            return result
        if not self.is_penalised:
            return replace(result, method=self.method.identifier)
        separating = tuple(self.terms[index].name for index in self.fit.separating)
        return replace(
            result, method="firth", note=Note("separation", separating) if separating else None
        )

    def _pooled(self, estimand: Estimand, unless: str) -> pooling.Pooled | Note:
        found = []
        for fitted in self.fits:
            if note := fitted.lacks(self.category):
                return note
            value, gradient = estimand(fitted.solution(self.category))
            if note := fitted.obstacle(gradient, self.category):
                return note
            if not (isfinite(value) and gradient.any() and np.isfinite(gradient).all()):
                return Note(unless)
            found.append((value, fitted.variance(gradient, self.category)))
        estimates, variances = np.array(found).T
        pooled = pooling.pool(estimates, variances, self._df)
        if 0 < pooled.se < inf:
            return pooled
        return Note(unless if pooled.se or self.method.variance == "model" else "too_few_clusters")

    def _obstacle(self, contrast: Floats) -> Note | None:
        return next(
            filter(None, (fitted.aliasing.obstacle(contrast) for fitted in self.fits)), None
        )

    def _known_ratio(self, terms: Collection[Term]) -> float | None:
        without = self.nested.get(frozenset(self.terms) - set(terms))
        return None if without is None or not self.maximum else 2 * (self.fit.loglik - without)

    def _ratio_test(self, held: Floats, known: float | None = None) -> Statistic:
        key, likelihood = held.tobytes(), self.fit.likelihood
        if key not in self._ratios:
            self._ratios[key] = self.fit.likelihood_ratio(held) if known is None else known
        if isnan(self._ratios[key]):
            return not_estimable("not_converged")
        return self.stamped(likelihood.ratio_test(self._ratios[key], len(held), likelihood.size))

    @property
    def _df(self) -> float:
        return min(fitted.df for fitted in self.fits)
