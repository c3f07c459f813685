"""Firth's penalised likelihood can have several peaks, where few people hold the information.

Each belongs to another choice of the people who are left near even odds, and the higher ones
mostly lie further out. So the search starts from the same fit made steeper, flatter or tilted.
"""

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.families import Family
from logitreport.stats.families.firth import Firth
from logitreport.stats.families.logistic import Logistic
from logitreport.stats.families.sampled_firth import about
from logitreport.stats.newton import Optimum, maximise

SMALL = 50_000  # rows times columns squared: a search costs ten fits or more
FAR = 3.0  # in log odds
TILTS, TILT = 4, 3.0  # the least certain directions, and how many standard errors along them
ROUGH, MOST_STEPS, HIGHER = 1e-3, 30, 1e-6
LONGEST_CLIMB = 100


def penalised_peak(likelihood: Logistic, *starts: Floats) -> tuple[Firth, Optimum]:
    """The highest that these starts lead to."""
    columns, rows = likelihood.x.shape
    firth = Firth(likelihood, is_exact=rows * columns**2 <= SMALL)
    guide = about(firth, starts[0]) if len(starts) > 1 else firth
    peaks: list[Optimum] = []
    for start in starts:
        near = maximise(guide, start, objective_only=True, most_steps=LONGEST_CLIMB, goal=ROUGH)
        if not near.converged:
            peaks += [] if peaks else [maximise(firth, start)]
        elif all(not peak.converged or _is_apart(near, peak) for peak in peaks):
            peaks.append(maximise(firth, near.coef, curvature=near.curvature))
    peak = peaks[0]
    for other in peaks[1:]:
        if other.converged and not (peak.converged and peak.objective > other.objective - HIGHER):
            peak = other
    return firth, highest(firth, peak, likelihood.null_coef)


def highest(family: Family, found: Optimum, since: Floats, held: Floats | None = None) -> Optimum:
    """`found`, or a higher peak with the same `held @ coef`.

    It is sought only in small data, and if someone's log odds are far from those at `since`.
    """
    if not (isinstance(family, Firth) and family.is_exact and found.converged):
        return found
    if abs(family.plain.margins(found.coef - since)).max() < FAR:
        return found
    held = np.empty((0, len(since))) if held is None else held
    peaks, (first, more) = [found], _starts(family, found, held)
    for index, start in enumerate([*first, *more]):
        if index == len(first) and len(peaks) == 1:
            break
        other = maximise(
            family, start, held=held, objective_only=True, most_steps=MOST_STEPS, goal=ROUGH
        )
        if np.isfinite(other.objective) and _is_apart(other, found):
            peaks.append(other)
    if (best := max(peaks, key=lambda peak: peak.objective)) is found:
        return found
    best = maximise(family, best.coef, held=held, objective_only=bool(len(held)))
    is_higher = best.converged and best.objective > found.objective + HIGHER
    return highest(family, best, since, held) if is_higher else found


def _is_apart(one: Optimum, other: Optimum) -> bool:
    gap = one.coef - other.coef
    return bool(gap @ other.curvature @ gap > 100 * ROUGH)


def _starts(firth: Firth, found: Optimum, held: Floats) -> tuple[Floats, Floats]:
    """Those to try first, and those for a surface that has shown a second peak."""
    gram, free = firth.plain.gram(), np.linalg.svd(held)[2][len(held) :]
    basis = np.linalg.solve(np.linalg.cholesky(free @ gram @ free.T), free)
    steeper = found.coef @ gram @ basis.T @ basis
    sizes, turns = np.linalg.eigh(basis @ found.curvature @ basis.T)
    tilts = TILT * (turns / np.sqrt(abs(sizes))).T[:TILTS] @ basis
    tilts = np.vstack([tilts, -tilts])
    first = np.vstack([np.outer([-1, 1, 3], steeper), tilts])
    more = np.vstack([3 * tilts, steeper + tilts, steeper + 3 * tilts])
    return found.coef + first, found.coef + more
