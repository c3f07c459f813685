"""The group lasso (Yuan and Lin 2006), with its penalty chosen by cross-validation.

It minimises -loglik/n + penalty * sum(sqrt(df) * norm) over terms whose columns have been made
orthonormal. For terms of one column, that is the lasso of standardised covariates.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from logitreport.arrays import Floats
from logitreport.stats.blocks import block_sums
from logitreport.stats.families.logistic import LARGEST_EXPONENT, Logistic
from logitreport.stats.newton import maximise
from logitreport.stats.rank import dependencies
from logitreport.stats.submodels import Terms
from logitreport.stats.tall import weighted_gram

PENALTIES = 40
SMALLEST_SHARE = 1e-3
SMALLEST_GAIN = 1e-9  # of a Newton step, per person
SMALLEST_PULL = 5e-7  # the slope that the quadratic may be left with
SLOW_PROGRESS = 0.01
LONGEST_STEP = 1.0
MOST_NEWTON_STEPS = 30
MOST_INNER_STEPS = 500


@dataclass(frozen=True)
class LassoPath:
    penalties: Floats
    """Falling."""
    deviances: Floats
    """The mean held-out deviance per person, at each penalty."""
    errors: Floats
    sizes: Floats
    """Shape (penalties, terms): the norm of each term's standardised coefficients."""

    @property
    def best(self) -> int:
        return int(self.deviances.argmin())

    @property
    def simplest_as_good(self) -> int:
        """The largest penalty within one standard error of the best."""
        return int((self.deviances <= (self.deviances + self.errors)[self.best]).argmax())

    def terms(self, index: int) -> Terms:
        return frozenset(np.flatnonzero(self.sizes[index]).tolist())


def cross_validate(
    likelihood: Logistic,
    groups: Sequence[Sequence[int]],
    forced: Terms,
    folds: Sequence[Floats],
) -> LassoPath:
    """`folds` add up to the counts of `likelihood`. A term out of play has an empty group."""
    whole, membership = _orthonormal(likelihood, groups)
    assert whole.count is not None
    weights = np.sqrt(membership.sum(axis=0)) * [term not in forced for term in range(len(groups))]
    free = np.flatnonzero(membership @ weights == 0)
    base, start = replace(whole, x=whole.x[free]), np.zeros(len(whole.x))
    start[free] = maximise(base, base.null_coef, objective_only=True).coef
    pulls = np.sqrt(whole.at(start, False).gradient ** 2 @ membership) / whole.people
    largest = float((pulls / np.where(weights > 0, weights, np.inf)).max(initial=1e-9))
    penalties = largest * (1 + 1e-6) * np.geomspace(1, SMALLEST_SHARE, PENALTIES)
    held_out = np.array([fold for fold in folds if fold.any()])
    fits, people = _Fits(whole, held_out, membership, start), held_out.sum(axis=1)
    losses, sizes = [], []
    for penalty in penalties:
        fits.solve(penalty * weights)
        sizes.append(np.sqrt(fits.coefs[0] ** 2 @ membership))
        losses.append(2 * fits.held_out_losses / people)
    means = np.average(losses, axis=1, weights=people)
    variances = np.average((losses - means[:, None]) ** 2, axis=1, weights=people)
    errors = np.sqrt(variances / max(len(people) - 1, 1))
    return LassoPath(penalties, means, errors, np.array(sizes))


def _orthonormal(likelihood: Logistic, groups: Sequence[Sequence[int]]) -> tuple[Logistic, Floats]:
    """The likelihood in new columns, and which term each belongs to: shape (columns, terms)."""
    assert likelihood.count is not None
    shares, blocks, owners = likelihood.count / likelihood.people, [likelihood.x[:1]], [-1]
    for term, group in enumerate(groups):
        block = likelihood.x[[0, *group]]
        moments = weighted_gram(block, shares)
        kept = sorted(set(range(len(block))) - dependencies(moments).keys())
        root = np.linalg.cholesky(moments[np.ix_(kept, kept)])
        blocks.append(np.linalg.inv(root)[1:] @ block[kept])
        owners += [term] * (len(kept) - 1)
    membership = np.equal.outer(owners, np.arange(len(groups))).astype(np.float64)
    return replace(likelihood, x=np.vstack(blocks)), membership


class _Fits:
    """The fit to everyone, then to all but each fold: advanced together, as one matrix product."""

    def __init__(
        self, whole: Logistic, held_out: Floats, membership: Floats, start: Floats
    ) -> None:
        assert whole.count is not None
        self._signed, self._membership = whole.x * whole.sign, membership
        counts = np.vstack([whole.count, whole.count - held_out])
        self._shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        self._fold, self._row = np.nonzero(held_out)
        self._held_out = held_out[self._fold, self._row]
        self._odds_against = np.empty_like(counts)
        self._move(np.tile(start, (len(counts), 1)), with_curvature=True)

    def solve(self, limits: Floats) -> None:
        """Proximal Newton steps. The curvature is formed anew only when progress is slow."""
        previous = np.inf
        for _ in range(MOST_NEWTON_STEPS):
            slopes = self._gradients, self._curvatures, self._rates
            target = _descend(self.coefs, *slopes, self._membership, limits)
            steps = target - self.coefs
            gain = float(np.einsum("fi,fij,fj->f", steps, self._curvatures, steps).max())
            if gain < SMALLEST_GAIN and previous < np.inf:
                return
            share = LONGEST_STEP / abs(steps).max(axis=1, keepdims=True, initial=LONGEST_STEP)
            self._move(target * share + self.coefs * (1 - share), gain > SLOW_PROGRESS * previous)
            previous = gain

    @property
    def held_out_losses(self) -> Floats:
        losses = self._held_out * np.log1p(self._odds_against[self._fold + 1, self._row])
        return np.bincount(self._fold, losses).astype(np.float64)

    def _move(self, coefs: Floats, with_curvature: bool) -> None:
        def block(rows: slice) -> tuple[Floats, ...]:
            x, odds = self._signed[:, rows], self._odds_against[:, rows]
            np.exp(np.minimum(-coefs @ x, LARGEST_EXPONENT), out=odds)
            hit = 1 / (1 + odds)
            miss = self._shares[:, rows] * odds * hit
            bends = [np.array([weighted_gram(x, w) for w in miss * hit])] if with_curvature else []
            return miss @ x.T, *bends

        columns, rows = self._signed.shape
        self.coefs = coefs
        self._gradients, *curvatures = block_sums(block, rows, columns + 5 * len(coefs))
        if curvatures:
            self._curvatures = curvatures[0]
            self._rates = 1 / (np.linalg.eigvalsh(self._curvatures)[:, -1:] + 1e-12)


def _descend(
    start: Floats,
    gradients: Floats,
    curvatures: Floats,
    rates: Floats,
    membership: Floats,
    limits: Floats,
) -> Floats:
    """Minimise the penalised quadratic by accelerated shrinkage, restarted when it overshoots."""
    coefs, ahead, momentum = start, start, np.zeros((len(start), 1))
    is_free, shrinkage = 1 - membership.sum(axis=1), rates * limits
    for _ in range(MOST_INNER_STEPS):
        moved = ahead + rates * (gradients - (curvatures @ (ahead - start)[..., None])[..., 0])
        norms = np.sqrt(moved**2 @ membership) + 1e-300
        moved *= np.maximum(norms - shrinkage, 0) / norms @ membership.T + is_free
        change, correction = moved - coefs, moved - ahead
        momentum = (momentum + 1) * ((correction * change).sum(axis=1, keepdims=True) >= 0)
        coefs, ahead = moved, moved + momentum / (momentum + 3) * change
        if abs(correction / rates).max() < SMALLEST_PULL:
            break
    return coefs
