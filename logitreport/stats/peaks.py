"""Firth's penalised likelihood can have several peaks, where few people hold the information.

Each belongs to another choice of the people who are left near even odds, and the higher ones
mostly lie further out. So the search starts from the same fit made steeper, flatter or tilted.
"""

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.families import Family
from logitreport.stats.families.firth import Firth
from logitreport.stats.families.logistic import Logistic
from logitreport.stats.families.sampled_firth import sampled
from logitreport.stats.newton import Optimum, constrained_step, maximise

SMALL = 50_000  # rows times columns squared: a search costs ten fits or more
FAR = 3.0  # in log odds
TILTS, TILT = 4, 3.0  # the least certain directions, and how many standard errors along them
ROUGH, MOST_STEPS, HIGHER = 1e-3, 30, 1e-6
UNPENALISED_STEPS, LONGEST_CLIMB = 20, 100


def penalised_peak(likelihood: Logistic, start: Floats) -> tuple[Firth, Optimum]:
    """A far value gives a second peak even in large data, so it is climbed from both sides: from
    `start`, and from maximum likelihood. In very many rows, a sample of them shows the way."""
    columns, rows = likelihood.x.shape
    firth = Firth(likelihood, is_exact=rows * columns**2 <= SMALL)
    guide = sampled(firth, start) or firth
    unpenalised = maximise(guide.plain, start, most_steps=UNPENALISED_STEPS).coef
    peak, other = maximise(guide, start), maximise(guide, unpenalised, most_steps=LONGEST_CLIMB)
    if guide is not firth:
        is_another = other.converged and (not peak.converged or _is_apart(other, peak))
        peak = _finished(firth, peak, start)
        other = _finished(firth, other, start) if is_another else peak
    if other.converged and not (peak.converged and peak.objective > other.objective - HIGHER):
        peak = other
    return firth, highest(firth, peak, likelihood.null_coef)


def _finished(firth: Firth, near: Optimum, start: Floats) -> Optimum:
    if near.converged:
        return maximise(firth, near.coef, curvature=near.curvature)
    return maximise(firth, start)


def may_branch(firth: Firth) -> bool:
    return firth.is_exact or firth.plain.far_row is not None


def highest(family: Family, found: Optimum, since: Floats, held: Floats | None = None) -> Optimum:
    """`found`, or a higher peak with the same `held @ coef`.

    It is sought only if someone's log odds are far from those at `since`: widely in small data,
    and in other data with a far value, from two starts.
    """
    if not (isinstance(family, Firth) and may_branch(family) and found.converged):
        return found
    if abs(family.plain.margins(found.coef - since)).max() < FAR:
        return found
    held = np.empty((0, len(since))) if held is None else held
    first, more = (_starts if family.is_exact else _far_starts)(family, found, held)
    peaks = [found]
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


def _far_starts(firth: Firth, found: Optimum, held: Floats) -> tuple[Floats, Floats]:
    """Maximum likelihood, which is sure of the far person; and that person at even odds."""
    far = np.asarray(firth.plain.x[:, np.array([firth.plain.far_row])])[:, 0]
    starts = [maximise(firth.plain, found.coef, held=held, most_steps=UNPENALISED_STEPS).coef]
    direction = constrained_step(found.curvature, far, held)[0]
    if far @ direction > 0:
        starts.append(found.coef - direction * (far @ found.coef) / (far @ direction))
    return np.array(starts), np.empty((0, len(far)))


def _starts(firth: Firth, found: Optimum, held: Floats) -> tuple[Floats, Floats]:
    """Those to try first, and those for a surface that has shown a second peak."""
    gram, free = firth.plain.gram(), np.linalg.svd(held)[2][len(held) :]
    basis = np.linalg.solve(np.linalg.cholesky(free @ gram @ free.T), free)
    steeper = found.coef @ gram @ basis.T @ basis
    sizes, turns = np.linalg.eigh(basis @ found.curvature @ basis.T)
    tilts = TILT * (turns / np.sqrt(np.maximum(abs(sizes), 1e-300))).T[:TILTS] @ basis
    tilts = np.vstack([tilts, -tilts])
    first = np.vstack([np.outer([-1, 1, 3], steeper), tilts])
    more = np.vstack([3 * tilts, steeper + tilts, steeper + 3 * tilts])
    return found.coef + first, found.coef + more
