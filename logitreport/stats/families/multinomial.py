"""Baseline-category logits: each other category has an equation against category 0."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from logitreport.arrays import Floats, Integers
from logitreport.stats.blocks import block_sums
from logitreport.stats.families import Point
from logitreport.stats.families.likelihood import OfCategories, point
from logitreport.stats.tall import extent, weighted_gram


@dataclass(frozen=True)
class Multinomial(OfCategories):
    @property
    def slopes(self) -> int:
        return self.constants

    @property
    def null_coef(self) -> Floats:
        coef = np.zeros(self.size)
        coef[: self.constants] = np.log(self.totals[1:] / self.totals[0])
        return coef

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        k = self.constants

        def block(rows: slice) -> tuple[Any, ...]:
            x, count, is_in = self.x[:, rows], self._counts(rows), self._indicators(rows)
            chances, logs = self.chances(coef, rows)
            gradient = x @ ((is_in[1:] - chances[1:]) * count).T
            sums = np.einsum("ij,ij,j->", logs, is_in, count), gradient.ravel()
            if not with_curvature:
                return sums
            curvature = np.empty((self.size, self.size))
            for j, own in enumerate(chances[1:]):
                curvature[j::k, j::k] = weighted_gram(x, own * (1 - own) * count)
                for i, other in enumerate(chances[1 : j + 1]):
                    shared = -weighted_gram(x, own * other * count)
                    curvature[i::k, j::k] = curvature[j::k, i::k] = shared
            return *sums, curvature

        return point(coef, block_sums(block, len(self.y), extent(self.x)[1] + 3 * k))

    def chances(self, coef: Floats, rows: slice) -> tuple[Floats, Floats]:
        """Of every category, and their logarithms: shape (categories, rows)."""
        logs = self._log_odds(coef, rows)
        logs -= logs.max(axis=0)
        chances = np.exp(logs)
        total = chances.sum(axis=0)
        return chances / total, logs - np.log(total)

    def scores(self, coef: Floats, rows: slice) -> Floats:
        residuals = self._indicators(rows) - self.chances(coef, rows)[0]
        scores: Floats = (self.x[:, None, rows] * residuals[1:]).reshape(self.size, -1)
        return scores

    def margins(self, direction: Floats) -> Floats:
        """The log odds of the observed category against each category."""
        log_odds = self._log_odds(direction, slice(None))
        margins: Floats = (np.take_along_axis(log_odds, self.y[None], 0) - log_odds).ravel()
        return margins

    def margin_rows(self, chosen: Integers, direction: Floats) -> Floats:
        rivals, rows = np.divmod(chosen, len(self.y))
        signs = self._indicators(rows) - np.eye(self.categories)[:, rivals]
        gradients: Floats = (self.x[:, None, rows] * signs[1:]).reshape(self.size, -1).T
        return gradients

    def _log_odds(self, coef: Floats, rows: slice) -> Floats:
        by_category = np.pad(coef.reshape(len(self.x), -1), ((0, 0), (1, 0)))
        log_odds: Floats = by_category.T @ self.x[:, rows]
        return log_odds
