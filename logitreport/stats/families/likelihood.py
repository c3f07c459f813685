"""What all likelihoods share: their rows, and how columns map to coefficients."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf, nan, pi, sqrt
from typing import Any, ClassVar, Self

import numpy as np

from logitreport.arrays import Floats, Index, Integers
from logitreport.stats.blocks import block_sums, in_threads, row_blocks
from logitreport.stats.families import Point
from logitreport.stats.statistic import Statistic, chi_square_test
from logitreport.stats.tall import extent, squared, uncoded, weighted_gram

FAR_SHARE = 0.2  # of a column's sum of squares


@dataclass(frozen=True)
class Likelihood(ABC):
    """Coefficients lie column by column: first the constant's, then each other column's."""

    x: Floats
    """Shape (columns, rows); the first column is the constant."""
    y: np.ndarray
    count: Floats | None = None
    """The people in each row, times any sampling weight."""

    constant_sign: ClassVar[int] = 1
    """-1 where the constants are reported as cut-points."""
    nuisance: ClassVar[int] = 0
    """Parameters that are estimated beside the coefficients."""

    @abstractmethod
    def at(self, coef: Floats, with_curvature: bool) -> Point: ...

    @property
    @abstractmethod
    def null_coef(self) -> Floats:
        """The fit of the constant alone."""

    @property
    @abstractmethod
    def is_informative(self) -> bool:
        """Whether the outcome varies enough for any fit."""

    def scores(self, coef: Floats, rows: slice) -> Floats:
        """One person's gradient in each of these rows: shape (coefficients, rows)."""
        return self.x[:, rows] * self.residuals(coef, rows)[0]

    def margins(self, direction: Floats) -> Floats:
        """Linear functions of a direction. It raises the likelihood for ever if none is negative
        and some are positive."""
        return np.empty(0)

    def margin_rows(self, chosen: Integers, direction: Floats) -> Floats:
        """The gradients of these margins: shape (chosen, coefficients)."""
        raise NotImplementedError

    def margin_total(self) -> Floats:
        """A sum of the gradients of all margins, each with a positive weight."""
        nowhere = np.zeros(self.size)
        every = np.arange(len(self.margins(nowhere)))
        blocks = row_blocks(len(every), self.size)
        return sum((self.margin_rows(every[b], nowhere).sum(axis=0) for b in blocks), nowhere)

    def residuals(self, coef: Floats, rows: slice) -> tuple[Floats, Floats]:
        """One person's slope and curvature of the log-likelihood in the linear predictor."""
        raise NotImplementedError

    def reach(self, curvature: Floats) -> float:
        """A bound on how fast the curvature can fall over one standard error, if one is known."""
        return inf

    @property
    def constants(self) -> int:
        return 1

    @property
    def slopes(self) -> int:
        """How many coefficients each other column has."""
        return 1

    @property
    def unit(self) -> float:
        """Of the coefficients, on the scale that they are reported on."""
        return 1.0

    @property
    def outcome_sd(self) -> float:
        """On that scale: for log odds, that of the logistic distribution."""
        return pi / sqrt(3)

    @property
    def size(self) -> int:
        return self.constants + self.slopes * (len(self.x) - 1)

    def positions(self, columns: Iterable[int]) -> list[int]:
        """Of these columns' coefficients."""
        first, each = self.constants, self.slopes
        spans = (
            range(first + each * (c - 1), first + each * c) if c else range(first) for c in columns
        )
        return [position for span in spans for position in span]

    def layout(self) -> Integers:
        """For each equation and column, the position of its coefficient, or -1."""
        number = max(self.constants, self.slopes, 1)
        layout = np.full((number, len(self.x)), -1)
        layout[:, 1:] = np.arange(self.constants, self.size).reshape(-1, self.slopes).T
        if self.constants:
            layout[:, 0] = np.arange(self.constants)
        return layout

    def ratio_test(self, value: float, df: int, size: int) -> Statistic:
        """From twice the log-likelihood that `df` of a model's `size` coefficients add."""
        return chi_square_test(value, df, "likelihood_ratio")

    def score_test(self, value: float, df: int, size: int) -> Statistic:
        return chi_square_test(value, df, "score")

    @property
    def residual_df(self) -> float:
        """Infinite where estimates are taken to be normal."""
        return inf

    @cached_property
    def people(self) -> float:
        return float(len(self.y) if self.count is None else self.count.sum())

    @cached_property
    def events(self) -> float:
        """NaN unless the outcome is binary."""
        return nan

    @cached_property
    def null(self) -> Point:
        return self.at(self.null_coef, with_curvature=True)

    @cached_property
    def null_loglik(self) -> float:
        return self.at(self.null_coef, with_curvature=False).objective

    def linear_predictor(self, coef: Floats) -> Floats:
        """`coef` has one entry for each column."""
        blocks = row_blocks(*extent(self.x))
        return np.concatenate(in_threads(lambda rows: coef @ self.x[:, rows], blocks))

    def column_totals(self, values: Floats) -> Floats:
        """X'v, for one value in each row."""
        sums = block_sums(lambda rows: (self.x[:, rows] @ values[rows],), *extent(self.x))
        totals: Floats = sums[0]
        return totals

    def gram(self) -> Floats:
        """X'X over rows, whatever their counts."""
        sums = block_sums(lambda rows: (weighted_gram(self.x[:, rows]),), *extent(self.x))
        gram: Floats = sums[0]
        return gram

    @cached_property
    def far_row(self) -> int | None:
        """One with a value that can outweigh the rest of its column, which is scaled."""

        def farthest(rows: slice) -> tuple[float, int]:
            sizes = abs(uncoded(self.x)[:, rows]).max(axis=0)
            return float(sizes.max()), rows.start + int(sizes.argmax())

        size, row = max(in_threads(farthest, row_blocks(*extent(self.x))))
        return row if size * size > FAR_SHARE * len(self.y) else None

    def column_variances(self) -> Floats:
        """Over people, with n as the divisor."""

        def block(rows: slice) -> tuple[Any, ...]:
            x, count = self.x[:, rows], self._counts(rows)
            return x @ count, squared(x) @ count

        first, second = (total / self.people for total in block_sums(block, *extent(self.x)))
        variances: Floats = np.maximum(second - first**2, 0)
        return variances

    def among(self, count: Floats) -> Self:
        """With other counts, and without the rows that then stand for nobody."""
        counted = replace(self, count=count)
        return counted if count.all() else counted._take(np.flatnonzero(count))

    def thinned(self, stride: int) -> Self:
        return self._take(np.arange(0, len(self.y), stride))

    def _take(self, rows: Integers) -> Self:
        count = None if self.count is None else self.count[rows]
        return replace(self, x=self.x.take(rows, axis=1), y=self.y[rows], count=count)

    def _counts(self, rows: slice) -> Floats:
        return np.ones(len(self.y[rows])) if self.count is None else self.count[rows]


@dataclass(frozen=True)
class OfEvents(Likelihood):
    @property
    def sign(self) -> Floats:
        """+1 for an event, -1 otherwise."""
        return self.y

    @cached_property
    def events(self) -> float:
        balance = self.sign.sum() if self.count is None else self.sign @ self.count
        return (self.people + float(balance)) / 2


@dataclass(frozen=True)
class OfCategories(Likelihood):
    """`y` numbers the categories from 0."""

    categories: int = 2

    @cached_property
    def totals(self) -> Floats:
        return np.bincount(self.y, self.count, self.categories).astype(np.float64)

    @property
    def is_informative(self) -> bool:
        return self.categories > 1 and bool(self.totals.all())

    @property
    def constants(self) -> int:
        return self.categories - 1

    def among(self, count: Floats) -> Self:
        """Without the categories that nobody is then in."""
        kept = super().among(count)
        is_held = kept.totals > 0
        return replace(kept, y=(is_held.cumsum() - 1)[kept.y], categories=int(is_held.sum()))

    def _indicators(self, rows: Index) -> Floats:
        """Shape (categories, rows)."""
        indicators: Floats = (self.y[rows] == np.arange(self.categories)[:, None]) * 1.0
        return indicators


def point(coef: Floats, sums: tuple[Any, ...]) -> Point:
    """From the objective, the gradient and perhaps the curvature."""
    return Point(coef, float(sums[0]), sums[1], sums[2] if len(sums) > 2 else None)
