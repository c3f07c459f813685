"""Collinearity, and how far one person can move a fit."""

from collections.abc import Sequence

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.blocks import in_threads, row_blocks
from logitreport.stats.families.firth import Firth
from logitreport.stats.fitting import Fit


def variance_inflation(covariance: Floats, groups: Sequence[Sequence[int]]) -> list[float]:
    """Each term's generalised VIF (Fox and Monette 1992). No group holds a constant."""
    first = min((group[0] for group in groups), default=len(covariance))
    slopes = covariance[first:, first:]
    information, blocks = np.linalg.inv(slopes), (np.array(group) - first for group in groups)
    return [float(np.linalg.det(slopes[np.ix_(b, b)] @ information[np.ix_(b, b)])) for b in blocks]


def largest_influence(fit: Fit) -> tuple[float, Floats]:
    """The largest Cook's distance, and each coefficient's largest change in standard errors, from
    leaving one person out. Both are Pregibon's (1981) one-step approximations.

    Firth's penalty stays as it is, so someone who is alone at a level moves it a finite way.
    """
    likelihood, coef, turn = fit.likelihood, fit.optimum.coef, fit.turn
    curvature: Floats | None = fit.optimum.curvature
    if isinstance(fit.family, Firth) and fit.family.is_exact:
        curvature = Firth(fit.family.plain).at(coef, with_curvature=True).curvature
    assert curvature is not None
    give = np.linalg.inv(curvature)

    def block(rows: slice) -> Floats:
        x = likelihood.x[:, rows]
        (residual, weight), moves = likelihood.residuals(coef, rows), give @ x
        spread = np.einsum("ij,ij->j", moves, x)
        pull = residual / np.maximum(1 - spread * weight, 1e-9)
        moves *= pull
        moves = moves if turn is None else turn @ moves
        return np.append((pull**2 * spread).max() / len(coef), np.abs(moves, out=moves).max(axis=1))

    largest = np.max(in_threads(block, row_blocks(*likelihood.x.shape[::-1])), axis=0)
    bread = fit.bread if turn is None else turn @ fit.bread @ turn.T
    errors = np.sqrt(bread.diagonal() * fit.dispersion)
    return float(largest[0]) / fit.dispersion, largest[1:] / errors
