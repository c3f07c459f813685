"""The one Newton loop, for every family, with linear combinations optionally held fixed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.families import Family, Point

# The decrement is the squared length of the next step, in standard errors.
ESTIMATE_DECREMENT = 1e-13
OBJECTIVE_DECREMENT = 1e-9
DIFFERENCE = 1e-7  # as a share of a difference of objectives; a hundredth of it is usually left
SMALLEST_STEP = 1e-7  # columns are scaled, so this is a change in log odds
NOISE = 1e-4
SLOW_PROGRESS = 0.2
CAUTION = 10  # one gradient too many costs less than one curvature too soon
FIRST_PROGRESS = 0.01
NARROW = 4  # coefficients, whose curvature costs little more than their gradient
MOST_STEPS = 500
MOST_HALVINGS = 60
MOST_TRIALS = 1_000  # of steps, whole or halved: a climb that needs more is lost in rounding
LONGEST_STEP = 10.0


@dataclass(frozen=True)
class Optimum:
    coef: Floats
    objective: float
    curvature: Floats
    step: Floats
    """The last step, already added to `coef`."""
    slopes: Floats
    """How the maximum changes with the value of each held combination."""
    converged: bool


def maximise(
    family: Family,
    start: Floats,
    *,
    curvature: Floats | None = None,
    held: Floats | None = None,
    objective_only: bool = False,
    most_steps: int = MOST_STEPS,
    goal: float | None = None,
    against: float | None = None,
) -> Optimum:
    """Climb from `start`, keeping `held @ coef` as it is there.

    Forming the curvature costs several gradients, so a given or earlier one is carried on with
    secant updates for as long as it makes quick progress. Unless `objective_only`, the loop ends
    on a fresh one. `against` is an objective to be compared with: the further off, the fewer
    decimals matter.
    """
    held = np.empty((0, len(start))) if held is None else held
    here = family.at(start, with_curvature=curvature is None)
    curvature = here.curvature if curvature is None else curvature
    failed = Optimum(start, -np.inf, np.empty((0, 0)), start, np.empty(0), converged=False)
    if curvature is None or not np.isfinite(here.objective):
        return failed
    goal = goal or (OBJECTIVE_DECREMENT if objective_only else ESTIMATE_DECREMENT)
    goal += (1e-15 * here.objective) ** 2  # the gradient's own rounding, with very large counts
    previous, trials = None, iter(range(MOST_TRIALS))
    for steps in range(most_steps + 1):
        try:
            step, slopes = constrained_step(curvature, here.gradient, held)
        except np.linalg.LinAlgError:
            return failed
        decrement = float(step @ curvature @ step)
        if not np.isfinite(decrement):
            return failed
        length = float(abs(step).max(initial=0)) / SMALLEST_STEP
        enough = goal if against is None else max(goal, DIFFERENCE * abs(here.objective - against))
        distance = min(abs(decrement) / enough, length * length)  # a power would raise on overflow
        converged = distance <= 1 and (objective_only or here.curvature is not None)
        if converged or steps == most_steps:
            coef = here.coef + step if converged else here.coef
            return Optimum(coef, here.objective + decrement / 2, curvature, step, slopes, converged)
        progress = FIRST_PROGRESS if previous is None else distance / previous
        last_step = not objective_only and distance * min(CAUTION * progress, 1) <= 1
        is_fresh = last_step or progress > SLOW_PROGRESS or len(start) <= NARROW
        there = _uphill(family, here, step, is_fresh, trials)
        if there is None:
            return failed
        curvature = _updated(curvature, here, there)
        here, previous = there, max(distance, 1e-300)
    return failed


def constrained_step(curvature: Floats, gradient: Floats, held: Floats) -> tuple[Floats, Floats]:
    """The Newton step with `held @ step == 0`, and its Lagrange multipliers."""
    if not len(held):
        return np.linalg.solve(curvature, gradient), np.empty(0)
    solved = np.linalg.solve(curvature, np.column_stack([gradient, held.T]))
    free, directions = solved[:, 0], solved[:, 1:]
    slopes = np.linalg.solve(held @ directions, held @ free)
    step = free - directions @ slopes
    # Rounding in a flat direction must not let the held combinations drift.
    return step - held.T @ np.linalg.solve(held @ held.T, held @ step), slopes


def _uphill(
    family: Family, here: Point, step: Floats, with_curvature: bool, trials: Iterator[int]
) -> Point | None:
    longest = max(LONGEST_STEP, float(abs(here.coef).max()))
    step = step * (longest / max(float(abs(step).max()), longest))
    floor = here.objective - 1e-13 * (abs(here.objective) + 1)
    if here.gradient @ step < NOISE:  # so small a gain is lost in the objective's rounding
        floor -= NOISE
    for _ in islice(trials, MOST_HALVINGS):
        there = family.at(here.coef + step, with_curvature)
        if there.objective >= floor:
            return there
        step, with_curvature = step / 2, True
    return None


def _updated(curvature: Floats, here: Point, there: Point) -> Floats:
    """The fresh curvature if there is one, else the BFGS update of the old."""
    if there.curvature is not None:
        return there.curvature
    moved, turned = there.coef - here.coef, here.gradient - there.gradient
    expected = curvature @ moved
    if not 0 < 1e-3 * (moved @ expected) < moved @ turned:
        return curvature
    gained = np.outer(turned, turned) / (moved @ turned)
    updated: Floats = curvature + gained - np.outer(expected, expected) / (moved @ expected)
    return updated
