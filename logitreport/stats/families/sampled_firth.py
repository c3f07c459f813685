"""Firth's objective about one point in very many rows: for profile limits, tests and rough climbs.

The penalty costs ten times what the likelihood does, and hardly bends. So its value and slope are
exact at that point, and only its bending is judged from a sample of the rows, drawn by leverage.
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


def about(firth: Firth, centre: Floats) -> Family:
    columns, rows = firth.plain.x.shape
    is_large = rows > max(LEAST_SAVING * ROWS_PER_COEFFICIENT * columns, 50_000)
    information = firth.plain.at(centre, with_curvature=True).curvature if is_large else None
    if information is None or not is_clearly_full_rank(information):
        return firth
    return SampledFirth(firth, centre, information)


class SampledFirth:
    def __init__(self, firth: Firth, centre: Floats, information: Floats) -> None:
        self.plain, self._centre = firth.plain, centre
        self._few = Firth(_by_leverage(firth.plain, centre, information))
        exact, rough = firth.at(centre, with_curvature=False), self._rough(centre, False)
        self._offset, self._tilt = (
            exact.objective - rough.objective,
            exact.gradient - rough.gradient,
        )

    def at(self, coef: Floats, with_curvature: bool) -> Point:
        rough = self._rough(coef, with_curvature)
        objective = rough.objective + self._offset + float(self._tilt @ (coef - self._centre))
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
