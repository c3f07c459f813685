"""Firth's objective about its peak in very many rows, for profile limits and tests.

The penalty costs ten times what the likelihood does, and hardly bends. So its value and slope are
exact at the peak, and only its bending is judged from a sample of the rows, drawn by leverage.
"""

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.blocks import in_threads, row_blocks
from logitreport.stats.families import Family, Point
from logitreport.stats.families.firth import Firth
from logitreport.stats.families.logistic import Logistic
from logitreport.stats.rank import is_clearly_full_rank
from logitreport.stats.tall import extent, squared_lengths

ROWS_PER_COEFFICIENT = 1_500
LEAST_SAVING = 2.5


def sampled(firth: Firth, centre: Floats) -> Firth | None:
    """In rows drawn by their leverage there, which stand for all. None if that saves little."""
    columns, rows = firth.plain.x.shape
    if rows <= max(LEAST_SAVING * ROWS_PER_COEFFICIENT * columns, 50_000):
        return None
    information = firth.plain.at(centre, with_curvature=True).curvature
    if information is None or not is_clearly_full_rank(information):
        return None
    return Firth(_by_leverage(firth.plain, centre, information))


def about_its_peak(firth: Firth, peak: Floats) -> Family:
    few = sampled(firth, peak) if firth.plain.far_row is None else None  # else it bends sharply
    return SampledFirth(firth, few, peak) if few else firth


class SampledFirth:
    def __init__(self, firth: Firth, few: Firth, peak: Floats) -> None:
        self.plain, self._few, self._peak = firth.plain, few, peak
        exact, rough = firth.at(peak, with_curvature=False), self._rough(peak, False)
        self._offset, self._tilt = (
            exact.objective - rough.objective,
            exact.gradient - rough.gradient,
        )

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        rough = self._rough(coef, with_curvature)
        objective = rough.objective + self._offset + float(self._tilt @ (coef - self._peak))
        return Point(coef, objective, rough.gradient + self._tilt, rough.curvature)

    def _rough(self, coef: Floats, with_curvature: bool) -> Point:
        whole, penalised, bare = (
            family.at(coef, with_curvature) for family in (self.plain, self._few, self._few.plain)
        )
        curvature = None
        if not (whole.curvature is None or penalised.curvature is None or bare.curvature is None):
            curvature = whole.curvature + (penalised.curvature - bare.curvature)
        objective = whole.objective + (penalised.objective - bare.objective)
        return Point(
            coef, objective, whole.gradient + (penalised.gradient - bare.gradient), curvature
        )


def _by_leverage(plain: Logistic, coef: Floats, information: Floats) -> Logistic:
    """Every row of a rare level is taken; the others stand for those that are not."""

    spreads = squared_lengths(np.linalg.inv(np.linalg.cholesky(information)), plain.x)

    def leverages(rows: slice) -> Floats:
        return spreads(plain.x[:, rows]) * plain.residuals(coef, rows)[1]

    count = np.ones(len(plain.y)) if plain.count is None else plain.count
    leverage = count * np.concatenate(in_threads(leverages, row_blocks(*extent(plain.x))))
    # A row with no leverage here may gain some along a profile, so all keep a chance.
    chances = np.minimum(ROWS_PER_COEFFICIENT * (leverage + leverage.mean() / 4), 1)
    is_taken = np.diff(np.floor(chances.cumsum() + 0.5), prepend=0) > 0
    return plain.among(count * is_taken / chances)
