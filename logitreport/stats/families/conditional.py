"""The exact conditional likelihood of matched sets with any numbers of cases and controls.

Given a constant for its set, everyone has a chance of being a case, and the set's likelihood is
that of its outcomes over the chance of so many cases. The constant cancels, so it is chosen to make
that number likely. The chance of it is then a short Fourier sum (Fernandez and Williams 2010),
which cannot overflow, and whose derivatives are matrix products.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from math import pi, sqrt
from typing import Any, Self

import numpy as np
from scipy.special import expit, log_expit, logit

from logitreport.arrays import Floats, Integers, Mask
from logitreport.stats.blocks import BLOCK_ELEMENTS, in_threads, total_of
from logitreport.stats.families import Point
from logitreport.stats.families.likelihood import OfEvents, point

MOST_BISECTIONS = 100
NEGLIGIBLE_EXPONENT = 50


@dataclass(frozen=True)
class Sets:
    """Sets with equally many rows. Arrays have shape (sets, rows), and `x` one more axis."""

    rows: Integers
    x: Floats
    """Centred within each set."""
    sign: Floats
    count: Floats

    @cached_property
    def cases(self) -> Floats:
        cases: Floats = (self.count * (self.sign > 0)).sum(axis=1)
        return cases

    @cached_property
    def people(self) -> Floats:
        people: Floats = self.count.sum(axis=1)
        return people

    def waves(self, variances: Floats) -> tuple[np.ndarray, np.ndarray]:
        """The roots of unity that matter, and each set's Fourier weight for each of them.

        `variances` are those of each set's number of cases. A term is at most
        exp(-variance * (1 - cos angle)), so even a huge set needs only a few dozen.
        """
        number = _nodes(self.cases, self.people, variances)
        roots, turns = np.exp(2j * pi / number * np.arange(number)), np.arange(number // 2 + 1)
        turns = turns[variances.min() * (1 - roots[turns].real) < NEGLIGIBLE_EXPONENT]
        phases = roots[-self.cases.astype(np.intp)[:, None] * turns % number]
        return roots[turns], phases * (np.where(turns, 2, 1) / number)

    def sums(self, coef: Floats, with_curvature: bool) -> tuple[Any, ...]:
        flat = self.x.reshape(self.rows.size, len(coef))
        log_odds = self._levelled((flat @ coef).reshape(self.rows.shape))
        ill, well = expit(log_odds), expit(-log_odds)
        roots, phases = self.waves(np.einsum("si,si,si->s", self.count, ill, well))
        raised = ill[:, :, None] * roots
        factors = raised + well[:, :, None]
        is_counted = self.people.sum() > self.rows.size
        weights = (factors ** self.count[:, :, None] if is_counted else factors).prod(
            axis=1
        ) * phases
        likely = weights.real.sum(axis=1)
        weights /= likely[:, None]
        shares = raised / factors
        chances = np.einsum("sil,sl->si", shares, weights).real  # of being among the cases
        objective = (self.count * log_expit(self.sign * log_odds)).sum() - np.log(likely).sum()
        sums = objective, (self.count * ((self.sign > 0) - chances)).ravel() @ flat
        if not with_curvature:
            return sums
        own = self.count * (chances - np.einsum("sil,sil,sl->si", shares, shares, weights).real)
        shares -= chances[:, :, None]
        shares *= self.count[:, :, None] * np.sqrt(weights)[:, None]
        totals = shares.view(np.float64).transpose(0, 2, 1) @ self.x
        real, imaginary = (totals[:, i::2].reshape(len(totals) * len(roots), -1) for i in (0, 1))
        return *sums, (flat.T * own.ravel()) @ flat + real.T @ real - imaginary.T @ imaginary

    def _levelled(self, log_odds: Floats) -> Floats:
        """Shifted until each set expects its number of cases, to within a half."""
        overall = logit(self.cases / self.people)
        low, high = overall - log_odds.max(axis=1), overall - log_odds.min(axis=1)
        shifts, off = overall.clip(low, high), np.arange(len(overall))
        for _ in range(MOST_BISECTIONS):
            expected = self.count[off] * expit(log_odds[off] + shifts[off, None])
            excess = expected.sum(axis=1) - self.cases[off]
            many, few = off[excess > 0.5], off[excess < -0.5]
            if not len(off := np.concatenate([many, few])):
                break
            high[many], low[few] = shifts[many], shifts[few]
            shifts[off] = (low[off] + high[off]) / 2
        levelled: Floats = log_odds + shifts[:, None]
        return levelled


@dataclass(frozen=True)
class Conditional(OfEvents):
    """The constant has no coefficient."""

    sets: Integers = field(kw_only=True)

    @property
    def constants(self) -> int:
        return 0

    @property
    def null_coef(self) -> Floats:
        return np.zeros(self.size)

    @property
    def is_informative(self) -> bool:
        return bool(self._batches)

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        parts = in_threads(lambda sets: sets.sums(coef, with_curvature), self._batches)
        return point(coef, total_of(parts))

    def gram(self) -> Floats:
        """Within sets, so that what never varies in any is redundant."""
        gram = np.zeros((len(self.x), len(self.x)))
        gram[0, 0] = len(self.y)
        for sets in self._batches:
            flat = sets.x.reshape(sets.rows.size, self.size)
            gram[1:, 1:] += flat.T @ flat
        return gram

    def margins(self, direction: Floats) -> Floats:
        """How far each case lies above its set's top control, and each control below its lowest
        case."""
        log_odds = direction @ self.x[1:]
        margins: Floats = self.y * (log_odds - log_odds[self._rivals(log_odds)])
        return margins

    def margin_rows(self, chosen: Integers, direction: Floats) -> Floats:
        rivals = self._rivals(direction @ self.x[1:])[chosen]
        gradients: Floats = (self.y[chosen] * (self.x[1:, chosen] - self.x[1:, rivals])).T
        return gradients

    def margin_total(self) -> Floats:
        return self.null.gradient

    def among(self, count: Floats) -> Self:
        """Without the sets that are then left with no case or no control."""
        return super().among(count * in_informative_set(self.sets, self.sign > 0, count))

    def thinned(self, stride: int) -> Self:
        return self._take(np.flatnonzero(self.sets % stride == 0))

    def _take(self, rows: Integers) -> Self:
        return replace(super()._take(rows), sets=self.sets[rows])

    def _rivals(self, log_odds: Floats) -> Integers:
        rivals = np.arange(len(self.y))
        for sets in self._batches:
            own, is_case = log_odds[sets.rows], sets.sign > 0
            top = np.where(is_case, -np.inf, own).argmax(axis=1, keepdims=True)
            lowest = np.where(is_case, own, np.inf).argmin(axis=1, keepdims=True)
            rivals[sets.rows] = np.take_along_axis(sets.rows, np.where(is_case, top, lowest), 1)
        return rivals

    @cached_property
    def _batches(self) -> list[Sets]:
        """The sets that hold both a case and a control."""
        count, order = self._counts(slice(None)), np.argsort(self.sets, kind="stable")
        sizes = np.bincount(self.sets)
        people, cases = (
            np.bincount(self.sets, count * w).astype(np.float64) for w in (1, self.y > 0)
        )
        starts, is_informative = sizes.cumsum() - sizes, (cases > 0) & (cases < people)
        batches = []
        for size in np.unique(sizes[is_informative]).tolist():
            alike = np.flatnonzero(is_informative & (sizes == size))
            width = size * max(_nodes(cases[alike], people[alike], people[alike] / 4), len(self.x))
            for some in np.array_split(
                alike, min(-(-len(alike) * width // BLOCK_ELEMENTS), len(alike))
            ):
                rows = order[starts[some, None] + np.arange(size)]
                x = np.ascontiguousarray(self.x[1:, rows.ravel()].T).reshape(*rows.shape, self.size)
                x -= x[:, :1].copy()  # first, so that what is constant becomes exactly zero
                x -= x.mean(axis=1, keepdims=True)
                batches.append(Sets(rows, x, self.y[rows], count[rows]))
        return batches


def in_informative_set(sets: Integers, is_case: Mask, count: Floats | None) -> Mask:
    """Whether each row's set holds both a case and a control."""
    people = 1.0 if count is None else count
    cases, controls = (np.bincount(sets, people * kind) > 0 for kind in (is_case, ~is_case))
    informative: Mask = (cases & controls)[sets]
    return informative


def _nodes(cases: Floats, people: Floats, variances: Floats) -> int:
    """An odd number that no count of cases can stray by, or (by Bernstein's inequality) only with
    a chance under 1e-17."""
    fewer = np.minimum(cases, people - cases)
    unlikely = 14 + sqrt(169 + 78 * (float(np.minimum(fewer, variances).max()) + 0.5))
    return int(min(float((people - fewer).max()) + 1, unlikely)) | 1
