"""Table 1's test that a variable differs between groups, where people were not drawn one by one."""

from dataclasses import replace

import numpy as np

from logitreport.arrays import Floats, Integers
from logitreport.data.sample import Sample
from logitreport.stats import design_tests
from logitreport.stats.families.conditional import Conditional
from logitreport.stats.statistic import Statistic, not_estimable
from logitreport.stats.submodels import Submodels

MEANS, RANKS, COUNTS = "mean", "rank", "count"


def by_design(sample: Sample, name: str, by: str, of: str) -> Statistic:
    """`of` says what is compared. At least two groups have values."""
    sample = sample.complete([name])
    if sample.sets is not None and sample.variables[by].is_outcome:
        return _within_sets(sample.informative(by), name, by, of)
    groups, weights = _without_gaps(sample[by]), _weights(sample)
    if of == COUNTS:
        return design_tests.rao_scott(_without_gaps(sample[name]), groups, weights, sample.units)
    values = _numbers(sample, name, of)
    return design_tests.equal_means(values, groups, weights, sample.units, f"design_{of}")


def _within_sets(sample: Sample, name: str, by: str, of: str) -> Statistic:
    """The conditional score test, which for pairs and two levels is McNemar's."""
    if not len(sample):
        return not_estimable("no_sets")
    assert sample.sets is not None
    if of == COUNTS:
        columns = sample[name] == np.arange(1, len(sample.variables[name].levels))[:, None]
    else:
        columns = _numbers(sample, name, of)[None]
    x, signs = np.vstack([np.ones(len(sample)), columns]), np.where(sample[by] == 0, 1.0, -1.0)
    likelihood = Conditional(x, signs, sample.count, sets=sample.sets)
    test = Submodels(likelihood, [range(1, len(x))]).score_test(frozenset(), 0)
    return replace(test, method=f"matched_{of}") if test.df else not_estimable("matched_on", name)


def _numbers(sample: Sample, name: str, of: str) -> Floats:
    if of == RANKS:
        return design_tests.mid_ranks(sample.positions(name).astype(np.intp), _weights(sample))
    return sample[name].astype(np.float64)


def _weights(sample: Sample) -> Floats:
    return np.ones(len(sample)) if sample.weights is None else sample.weights


def _without_gaps(levels: np.ndarray) -> Integers:
    positions: Integers = ((np.bincount(levels) > 0).cumsum() - 1)[levels]
    return positions
