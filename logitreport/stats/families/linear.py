"""Least squares, as the normal likelihood with its variance profiled out."""

from dataclasses import dataclass
from functools import cached_property
from math import expm1, log, log1p, pi, sqrt
from typing import Any, ClassVar

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.blocks import block_sums
from logitreport.stats.families import Point
from logitreport.stats.families.likelihood import Likelihood
from logitreport.stats.rank import is_clearly_full_rank
from logitreport.stats.statistic import Statistic, f_test
from logitreport.stats.tall import extent, weighted_gram

LEAST_UNEXPLAINED = 1e-12  # a smaller share of the sum of squares is rounding
CLOSE_FIT = 1e-4


@dataclass(frozen=True)
class Linear(Likelihood):
    """`y` is the outcome over `scale`, so that steps have the size that they have in log odds."""

    scale: float = 1.0
    nuisance: ClassVar[int] = 1

    @classmethod
    def of(cls, x: Floats, y: Floats, count: Floats | None) -> "Linear":
        scale = float(y.std()) or 1.0
        return cls(x, y / scale, count, scale)

    @property
    def unit(self) -> float:
        return self.scale

    @property
    def residual_df(self) -> float:
        return self.people - self.size

    @property
    def is_informative(self) -> bool:
        return len(self.y) > 0 and bool(np.ptp(self.y))

    @property
    def null_coef(self) -> Floats:
        coef = np.zeros(self.size)
        coef[0] = self._mean
        return coef

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        (gram, _, total), (anchor, products, _) = self._moments, self._anchor
        variance = self.unexplained(coef) * total / self.people
        objective = -self.people / 2 * (log(2 * pi * variance * self.scale**2) + 1)
        gradient = (products - gram @ (coef - anchor)) / variance
        return Point(coef, objective, gradient, gram / variance if with_curvature else None)

    def unexplained(self, coef: Floats) -> float:
        """1 - R²."""
        (gram, _, total), (anchor, products, squares) = self._moments, self._anchor
        gained = float((coef - anchor) @ (2 * products - gram @ (coef - anchor)))
        return max((squares - gained) / total, LEAST_UNEXPLAINED)

    @property
    def outcome_sd(self) -> float:
        return self.scale * sqrt(self._moments[2] / (self.people - 1))

    def residuals(self, coef: Floats, rows: slice) -> tuple[Floats, Floats]:
        precision = self.people / (self.unexplained(coef) * self._moments[2])
        errors = self.y[rows] - coef @ self.x[:, rows]
        return errors * precision, np.full(len(errors), precision)

    def ratio_test(self, value: float, df: int, size: int) -> Statistic:
        """The partial F test."""
        spare = self.people - size
        return f_test(expm1(min(value / self.people, 700)) * spare / df, df, spare, "partial_f")

    def score_test(self, value: float, df: int, size: int) -> Statistic:
        explained = min(value / self.people, 1 - LEAST_UNEXPLAINED)
        return self.ratio_test(-self.people * log1p(-explained), df, size)

    @cached_property
    def _mean(self) -> float:
        return float(np.average(self.y, weights=self.count))

    @cached_property
    def _anchor(self) -> tuple[Floats, Floats, float]:
        """Coefficients, with X'r and r'r of their residuals.

        What a close fit leaves is lost in the rounding of y'y, so it is measured from the rows.
        """
        gram, products, total = self._moments
        if is_clearly_full_rank(gram):
            moved = np.linalg.solve(gram, products)
            if total - moved @ products < CLOSE_FIT * total:
                errors = self.y - self._mean - self.linear_predictor(moved)
                weighted = errors * self._counts(slice(None))
                products = self.column_totals(weighted)
                return self.null_coef + moved, products, float(errors @ weighted)
        return self.null_coef, products, total

    @cached_property
    def _moments(self) -> tuple[Floats, Floats, float]:
        """X'X, X'y and y'y, with y about its mean: all that the fit needs of the rows."""

        def block(rows: slice) -> tuple[Any, ...]:
            x, y = self.x[:, rows], self.y[rows] - self._mean
            count = None if self.count is None else self.count[rows]
            counted = y if count is None else y * count
            return weighted_gram(x, count), x @ counted, y @ counted

        gram, products, total = block_sums(block, *extent(self.x))
        return gram, products, float(total)
