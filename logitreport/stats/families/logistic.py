"""The binary logistic likelihood."""

from dataclasses import dataclass
from functools import cached_property
from math import exp, inf, log, sqrt
from typing import Any

import numpy as np

from logitreport.arrays import Floats, Integers
from logitreport.stats.blocks import block_sums, in_threads, row_blocks
from logitreport.stats.families import Point
from logitreport.stats.families.likelihood import OfEvents, point
from logitreport.stats.rank import is_clearly_full_rank
from logitreport.stats.tall import extent, squared_lengths, weighted_gram

LARGEST_EXPONENT = 700.0
CAPPED = exp(LARGEST_EXPONENT - 1)
FACTORS = 16
LARGEST_FACTOR = exp(LARGEST_EXPONENT / FACTORS)


@dataclass(frozen=True)
class Logistic(OfEvents):
    @property
    def is_informative(self) -> bool:
        return bool(len(self.y)) and bool(self.y.min() < self.y.max())

    @property
    def null_coef(self) -> Floats:
        coef = np.zeros(len(self.x))
        coef[0] = log(self.events / (self.people - self.events))
        return coef

    @cached_property
    def null_loglik(self) -> float:
        return sum(n * log(n / self.people) for n in (self.events, self.people - self.events))

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        def block(rows: slice) -> tuple[Any, ...]:
            x, sign = self.x[:, rows], self.sign[rows]
            miss, inverse_hit = chances_of(coef @ x, sign)
            count = None if self.count is None else self.count[rows]
            if (worst := inverse_hit.max()) < LARGEST_FACTOR and count is None:
                loss = _log_of_product(inverse_hit)
            else:
                losses = np.log(inverse_hit)
                if worst > CAPPED:  # there, the loss is the log odds itself
                    losses = np.maximum(losses, -sign * (coef @ x))
                loss = losses.sum() if count is None else (losses * count).sum()
            if count is not None:
                miss *= count
            sums = -loss, x @ (miss * sign)
            return (*sums, weighted_gram(x, miss / inverse_hit)) if with_curvature else sums

        return point(coef, block_sums(block, *extent(self.x)))

    def residuals(self, coef: Floats, rows: slice) -> tuple[Floats, Floats]:
        miss, inverse_hit = chances_of(coef @ self.x[:, rows], self.sign[rows])
        return miss * self.sign[rows], miss / inverse_hit

    def slopes_of(self, columns: Integers, coef: Floats) -> tuple[Floats, Floats]:
        """Just these columns' part of the gradient, and their rows of the curvature."""

        def block(rows: slice) -> tuple[Any, ...]:
            x, sign = self.x[:, rows], self.sign[rows]
            miss, inverse_hit = chances_of(coef @ x, sign)
            own = x[columns] if self.count is None else x[columns] * self.count[rows]
            return own @ (miss * sign), (x @ (own * (miss / inverse_hit)).T).T

        gradient, curvature = block_sums(block, *extent(self.x))
        return gradient, curvature

    def margins(self, direction: Floats) -> Floats:
        return self.sign * self.linear_predictor(direction)

    def margin_rows(self, chosen: Integers, direction: Floats) -> Floats:
        return (self.x[:, chosen] * self.sign[chosen]).T

    def margin_total(self) -> Floats:
        return self.column_totals(self.sign)

    def reach(self, curvature: Floats) -> float:
        """The most that a move of one standard error can change anyone's log odds."""
        if not is_clearly_full_rank(curvature, 1e-8):
            return inf
        spreads = squared_lengths(np.linalg.inv(np.linalg.cholesky(curvature)), self.x)
        blocks = row_blocks(*extent(self.x))
        return sqrt(max(in_threads(lambda rows: spreads(self.x[:, rows]).max(), blocks)))


def chances_of(log_odds: Floats, sign: Floats) -> tuple[Floats, Floats]:
    """The chance of the outcome that did not happen, and 1 over that of the one that did.

    `log_odds` is overwritten.
    """
    odds = np.negative(np.multiply(log_odds, sign, out=log_odds), out=log_odds)
    np.exp(np.minimum(odds, LARGEST_EXPONENT, out=odds), out=odds)
    inverse_hit = odds + 1
    odds /= inverse_hit
    return odds, inverse_hit


def _log_of_product(values: Floats) -> float:
    """Several are multiplied first, since a logarithm costs as much as fifteen products."""
    rest = len(values) % FACTORS
    products = values[rest:].reshape(FACTORS, -1).prod(axis=0)
    return float(np.log(products).sum()) + log(values[:rest].prod())
