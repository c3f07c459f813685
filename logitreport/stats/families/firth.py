"""The logistic log-likelihood plus half the log determinant of the information (Firth 1993)."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Any

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.blocks import block_sums
from logitreport.stats.families import Point
from logitreport.stats.families.logistic import Logistic, chances_of
from logitreport.stats.rank import is_clearly_full_rank
from logitreport.stats.tall import extent, squared_lengths, turned, weighted_gram

FLATTEST = 0.01  # a curvature, as a share of the information
VANISHED = 1e50  # a standard error; past it, leverages overflow
DISTINCT = 1e-5  # the share of a column's sum of squares that earlier columns leave unexplained


@dataclass(frozen=True)
class Firth:
    plain: Logistic
    is_exact: bool = False
    """Whether to form the penalty's own curvature, which costs rows times columns cubed."""

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        if self._orthogonal is None:
            return self._in_own_columns(coef, with_curvature)
        basis, other = self._orthogonal
        there = other._in_own_columns(coef @ basis, with_curvature)
        curvature = None if there.curvature is None else basis @ there.curvature @ basis.T
        return Point(coef, there.objective, basis @ there.gradient, curvature)

    @cached_property
    def _orthogonal(self) -> "tuple[Floats, Firth] | None":
        """The same model in orthogonal columns: a determinant of collinear ones is mostly noise."""
        gram = self.plain.gram()
        if not self.is_exact and is_clearly_full_rank(gram, DISTINCT):
            return None
        basis = np.linalg.cholesky(gram / len(self.plain.sign))
        plain = replace(self.plain, x=turned(np.linalg.inv(basis), self.plain.x))
        return basis, replace(self, plain=plain)

    def _in_own_columns(self, coef: Floats, with_curvature: bool) -> Point:
        here = self.plain.at(coef, with_curvature=True)
        assert here.curvature is not None
        try:
            root = np.linalg.cholesky(here.curvature)
            whitener = np.linalg.inv(root)
        except np.linalg.LinAlgError:
            return Point(coef, -inf, here.gradient, None)
        if not abs(whitener).max() < VANISHED:
            return Point(coef, -inf, here.gradient, None)

        def block(rows: slice) -> tuple[Any, ...]:
            x, sign, count = self.plain.x[:, rows], self.plain.sign[rows], self.plain.count
            miss, inverse_hit = chances_of(coef @ x, sign)
            variance, lean = miss / inverse_hit, (miss - 0.5) * sign
            weight = variance if count is None else variance * count[rows]
            leverage = spreads(x) * weight
            pull = x @ (leverage * lean)
            if with_curvature and self.is_exact:
                whitened = whitener @ x
                pairs = (whitened[:, None] * whitened).reshape(-1, len(lean))
                skew = pairs @ (whitened * weight * lean).T
                return pull, (whitened * leverage * (3 * variance - 0.5)) @ whitened.T, skew
            # This bounds the penalty's curvature, and equals it in a saturated model.
            return (pull, weighted_gram(x, leverage * variance)) if with_curvature else (pull,)

        spreads = squared_lengths(whitener, self.plain.x)
        pull, *bend = block_sums(block, *extent(self.plain.x))
        objective = here.objective + float(np.log(root.diagonal()).sum())
        curvature = None
        if bend and self.is_exact:
            sizes, turns = np.linalg.eigh(np.eye(len(coef)) + bend[0] + 2 * bend[1].T @ bend[1])
            # Where the surface curves upwards, a step must still climb.
            curvature = weighted_gram(root @ turns, np.maximum(abs(sizes), FLATTEST))
        elif bend:
            curvature = here.curvature + bend[0]
        return Point(coef, objective, here.gradient + pull, curvature)
