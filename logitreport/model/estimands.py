"""Smooth functions of a model's coefficients, each with its gradient, for `Model.derive`."""

from collections.abc import Callable
from functools import cache
from math import log, nan

import numpy as np
from scipy.special import expit

from logitreport.arrays import Floats
from logitreport.data.variable import Values
from logitreport.model.fitted import Solution
from logitreport.stats.blocks import block_sums
from logitreport.stats.tall import extent

Estimand = Callable[[Solution], tuple[float, Floats]]
"""Under a sampling design, the gradient of an average over people goes on with an entry for each
row: how far one such person moves it, with the coefficients held (Graubard and Korn 1999)."""


def standardised_risk(name: str, changed: Callable[[Values], Values]) -> Estimand:
    """The mean risk of the model's own people, were their values of one variable so changed."""

    @cache
    def risk(fit: Solution) -> tuple[float, Floats]:
        matrix, weights = fit.matrix, fit.sample.weights
        people = np.ones(len(fit.sample)) if weights is None else weights
        values = np.broadcast_to(changed(matrix.data[name]), len(people))
        data: dict[str, np.ndarray] = {**matrix.data, name: values}
        x, chances = matrix.tall(data), np.empty(len(people))

        def block(rows: slice) -> tuple[Floats]:
            chances[rows] = chance = expit(fit.coef @ (own := x[:, rows]))
            return (own @ (people[rows] * chance * (1 - chance)),)

        (gradient,) = block_sums(block, *extent(x))
        mean = float(people @ chances / people.sum())
        if fit.sample.sampling is not None:
            gradient = np.append(gradient, chances - mean)
        return mean, gradient / people.sum()

    return risk


def log_odds(risk: Estimand) -> Estimand:
    def g(fit: Solution) -> tuple[float, Floats]:
        value, gradient = risk(fit)
        if not 0 < value < 1:
            return nan, gradient
        return log(value / (1 - value)), gradient / (value * (1 - value))

    return g


def difference(first: Estimand, second: Estimand) -> Estimand:
    def g(fit: Solution) -> tuple[float, Floats]:
        (one, its_gradient), (other, gradient) = first(fit), second(fit)
        return one - other, its_gradient - gradient

    return g


def ratio(first: Estimand, second: Estimand) -> Estimand:
    def g(fit: Solution) -> tuple[float, Floats]:
        (top, its_gradient), (bottom, gradient) = first(fit), second(fit)
        if not bottom:
            return nan, gradient
        return top / bottom, (its_gradient - top / bottom * gradient) / bottom

    return g


def logarithm(inner: Estimand) -> Estimand:
    """NaN unless the inner value is positive."""

    def g(fit: Solution) -> tuple[float, Floats]:
        value, gradient = inner(fit)
        return (log(value), gradient / value) if value > 0 else (nan, gradient)

    return g


def linear(contrast: Floats) -> Estimand:
    return lambda fit: (float(contrast @ fit.coef), contrast)


def root(intercept: Floats, slope: Floats) -> Estimand:
    """Where a straight line crosses zero."""
    return ratio(linear(-intercept), linear(slope))


def excess_odds(*contrasts: Floats) -> Estimand:
    """The sum of these odds ratios, each less 1."""
    stacked = np.array(contrasts)

    def g(fit: Solution) -> tuple[float, Floats]:
        ratios = np.exp(np.minimum(stacked @ fit.coef, 300))
        return float((ratios - 1).sum()), ratios @ stacked

    return g


def odds_ratio(contrast: Floats) -> Estimand:
    excess = excess_odds(contrast)
    return lambda fit: (excess(fit)[0] + 1, excess(fit)[1])
