"""Proportional odds (McCullagh 1980): logit P(Y > k) = constant k + slopes @ x."""

from dataclasses import dataclass
from math import inf
from typing import Any, ClassVar

import numpy as np
from scipy.special import expit, logit

from logitreport.arrays import Floats, Index, Integers
from logitreport.stats.blocks import block_sums
from logitreport.stats.families import Point
from logitreport.stats.families.likelihood import OfCategories, point
from logitreport.stats.tall import extent, weighted_gram


@dataclass(frozen=True)
class Ordinal(OfCategories):
    """A category's chance is the product of three factors, none of which loses digits:
    the chance of reaching it, that of not passing it, and 1 - exp(-its width)."""

    constant_sign: ClassVar[int] = -1

    @property
    def null_coef(self) -> Floats:
        coef = np.zeros(self.size)
        coef[: self.constants] = -logit(self.totals.cumsum()[:-1] / self.people)
        return coef

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        k = self.constants
        widths = -np.diff(coef[:k])
        if not (widths > 0).all():
            return Point(coef, -inf, np.zeros(self.size), None)

        def block(rows: slice) -> tuple[Any, ...]:
            x, count, is_in = self.x[:, rows], self._counts(rows), self._indicators(rows)
            margins = self._margins(coef, rows, inf)
            small = np.exp(-abs(margins))
            losses = np.log1p(small) - np.minimum(margins, 0)
            under, over = np.where(margins > 0, small, 1) / (1 + small) * count
            gradient = np.append(is_in[1:] @ under - is_in[:-1] @ over, x[1:] @ (under - over))
            sums = -(losses @ count).sum(), gradient
            if not with_curvature:
                return sums
            below, above = small / (1 + small) ** 2 * count
            crossed = (x @ (is_in[1:] * below + is_in[:-1] * above).T).T
            slopes = weighted_gram(x[1:], below + above)
            return *sums, np.block(
                [[np.diag(crossed[:, 0]), crossed[:, 1:]], [crossed[:, 1:].T, slopes]]
            )

        sums = list(block_sums(block, *extent(self.x)))
        inner, pull, widening = self.totals[1:-1], _pull(widths), -np.diff(np.eye(k), axis=0)
        sums[0] += inner @ np.log(-np.expm1(-widths))
        sums[1][:k] += (inner * pull) @ widening
        if with_curvature:
            sums[2][:k, :k] += weighted_gram(widening.T, inner * pull * (1 + pull))
        return point(coef, tuple(sums))

    def scores(self, coef: Floats, rows: slice) -> Floats:
        by_constant = self._by_constant(coef, rows)
        return np.vstack([by_constant, self.x[1:, rows] * by_constant.sum(axis=0)])

    def margins(self, direction: Floats) -> Floats:
        return self._margins(direction, slice(None), 0.0).ravel()

    def margin_rows(self, chosen: Integers, direction: Floats) -> Floats:
        is_upper, rows = np.divmod(chosen, len(self.y))
        is_in = self._indicators(rows)
        own = np.where(is_upper, -is_in[:-1], is_in[1:])
        return np.vstack([own, self.x[1:, rows] * own.sum(axis=0)]).T

    def freed_scores(self, coef: Floats, rows: slice) -> Floats:
        """As `scores`, were each cut-point to have slopes of its own."""
        by_constant = self._by_constant(coef, rows)
        return (self.x[:, None, rows] * by_constant).reshape(-1, by_constant.shape[1])

    def freed(self, coef: Floats) -> tuple[Floats, Floats]:
        """The gradient and the curvature in that wider model."""
        k, columns = self.constants, len(self.x)
        pull = np.pad(_pull(-np.diff(coef[:k])), 1)

        def block(rows: slice) -> tuple[Any, ...]:
            x, count = self.x[:, rows], self._counts(rows)
            held, margins = self._indicators(rows) * count, self._margins(coef, rows, inf)
            narrowing = (pull * (1 + pull))[self.y[rows]]
            below, above = expit(margins) * expit(-margins) + narrowing
            information = np.zeros((columns, k, columns, k))
            for j in range(k):
                information[:, j, :, j] = weighted_gram(x, held[j + 1] * below + held[j] * above)
                if j:
                    shared = -weighted_gram(x, held[j] * narrowing)
                    information[:, j - 1, :, j] = information[:, j, :, j - 1] = shared
            return x @ (self._by_constant(coef, rows) * count).T, information

        gradient, information = block_sums(block, len(self.y), extent(self.x)[1] * k)
        return gradient.ravel(), information.reshape(columns * k, -1)

    def _by_constant(self, coef: Floats, rows: slice) -> Floats:
        """One person's gradient in the constants."""
        is_in = self._indicators(rows)
        pull = np.pad(_pull(-np.diff(coef[: self.constants])), 1)[self.y[rows]]
        under, over = expit(-self._margins(coef, rows, inf)) + pull
        gradient: Floats = is_in[1:] * under - is_in[:-1] * over
        return gradient

    def _margins(self, coef: Floats, rows: Index, at_ends: float) -> Floats:
        """The log odds of reaching the observed category, and of not passing it."""
        k, y = self.constants, self.y[rows]
        shift, constants = coef[k:] @ self.x[1:, rows], np.pad(coef[:k], 1)
        reaching = np.where(y > 0, constants[y] + shift, at_ends)
        return np.array([reaching, np.where(y < k, -constants[y + 1] - shift, at_ends)])


def _pull(widths: Floats) -> Floats:
    """The slope of log(1 - exp(-width))."""
    pull: Floats = np.exp(-widths) / -np.expm1(-widths)
    return pull
