"""The most that an objective reaches with some combinations of its coefficients held.

`carefully` is for data in which a rough refit could stop on a plateau, or leave its branch.
"""

from functools import partial
from math import nan, sqrt

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.families import Family
from logitreport.stats.newton import OBJECTIVE_DECREMENT, Optimum, maximise
from logitreport.stats.peaks import highest
from logitreport.stats.roots import rising_root

MOST_BRANCHES = 10
# Each refit's decrement, and the last step in standard errors. Rough refits find the neighbourhood
# of a limit, mostly in one pass each; only exact ones may bracket it.
ROUGH, EXACT, CAREFUL = (1e-2, 0.05), (1e-7, 3e-4), (OBJECTIVE_DECREMENT, 1e-4)
STEEP = OBJECTIVE_DECREMENT, 1e-6  # a far value can make a profile turn in a sliver of an SE


def highest_at_zero(
    family: Family, peak: Optimum, held: Floats, origin: Floats, carefully: bool
) -> Optimum:
    """With `held @ coef` at zero, as it is at `origin`."""
    best = _refit(
        family, peak, held, np.zeros(len(held)), against=None if carefully else peak.objective
    )
    if not best.converged:  # after a strong term the predicted start can be far off
        best = maximise(family, origin, held=held, objective_only=True)
    return highest(family, best, peak.coef, held)


def profile_limit(
    family: Family, peak: Optimum, contrast: Floats, se: float, z: float, carefully: bool
) -> float:
    """The value of `contrast @ coef` where the signed root of the likelihood ratio is `z`."""
    side, held = np.sign(z), contrast[None, :]
    estimate, nearest = float(contrast @ peak.coef), peak

    def shortfall(goal: float, distance: float) -> tuple[float, float]:
        nonlocal nearest
        fit = _refit(family, nearest, held, np.array([estimate + side * distance]), goal)
        if not fit.converged:
            return np.inf, nan  # too far out: the root lies nearer
        root = sqrt(max(2 * (peak.objective - fit.objective), 1e-30))
        if root < 2 * abs(z):
            nearest = fit
        return root - abs(z), float(-side * fit.slopes[0] / root)

    def search(start: float, goal: float, close: float) -> float:
        return rising_root(partial(shortfall, goal), start, se, below=0, close=close)

    def miss() -> float:
        return abs(2 * (peak.objective - nearest.objective) - z * z)

    rough = nan if carefully else search(abs(z) * se, *ROUGH)
    distance = search(rough if rough > 0 else abs(z) * se, *(CAREFUL if carefully else EXACT))
    if not miss() < 2e-3 and distance > 0:
        distance = search(distance, *STEEP)
    # A limit on a lower branch of the profile is too narrow: go on along the higher one.
    for _ in range(MOST_BRANCHES):
        higher = highest(family, nearest, peak.coef, held)
        if higher is nearest:
            break
        nearest = higher
        distance = search(abs(float(contrast @ higher.coef) - estimate), *CAREFUL)
    return float(estimate + side * distance) if miss() < 1e-2 else nan


def _refit(
    family: Family,
    near: Optimum,
    held: Floats,
    values: Floats,
    goal: float | None = None,
    against: float | None = None,
) -> Optimum:
    """Maximise with `held @ coef == values`, from where the curvature at `near` predicts."""
    gaps = values - held @ near.coef
    try:
        directions = np.linalg.solve(near.curvature, held.T)
        start = near.coef + directions @ np.linalg.solve(held @ directions, gaps)
    except np.linalg.LinAlgError:
        start = near.coef + np.linalg.pinv(held) @ gaps
    return maximise(
        family,
        start,
        curvature=near.curvature,
        held=held,
        objective_only=True,
        goal=goal,
        against=against,
    )
