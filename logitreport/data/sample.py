"""The people in an analysis: columns of values, and how many people each row stands for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import nan, prod
from typing import Any, NamedTuple

import numpy as np

from logitreport.arrays import Floats, Integers, Mask
from logitreport.data.codes import GLANCE, distribution_of, factorize, glance
from logitreport.data.read.cells import narrowest
from logitreport.data.recent import Recent
from logitreport.data.sampling import Sampling
from logitreport.data.variable import Values, Variable
from logitreport.stats.distribution import Distribution
from logitreport.stats.families.conditional import in_informative_set
from logitreport.stats.variance import Units

SMALL_TABLE = 4_096
MANY_ROWS = 50_000
ALL_BUT_A_FEW = 0.98


class Whole(NamedTuple):
    """The rows that a sample is taken from."""

    columns: Mapping[str, Values]
    counts: Floats | None
    sampling: Sampling | None


class Sample:
    is_imputed = False

    def __init__(
        self,
        variables: Mapping[str, Variable],
        columns: Mapping[str, Values],
        count: Floats | None = None,
        sampling: Sampling | None = None,
        complete: Iterable[str] = (),
        rows: Integers | None = None,
    ) -> None:
        """`complete` names columns that need no search for gaps."""
        self.variables, self.whole = variables, Whole(columns, count, sampling)
        self.rows = rows
        """Picks from `whole`, unless all are here; a column is copied only when it is read."""
        self.shared: dict[object, Any] = {}
        """What many models of these people have in common; see `model.adjustment`."""
        self._twin: Sample | None = None
        """Has the same rows, and so picks from the columns that the two share."""
        self._picked: Recent[Values] = Recent()
        self._factors: Recent[tuple[Floats, Integers]] = Recent()
        self._gaps: dict[str, Mask | None] = dict.fromkeys(complete)

    def __len__(self) -> int:
        return len(next(iter(self.whole.columns.values())) if self.rows is None else self.rows)

    def __getitem__(self, name: str) -> Values:
        column, rows = self.whole.columns[name], self.rows
        if self._twin is not None and self._twin.whole.columns.get(name) is column:
            return self._twin[name]
        return column if rows is None else self._picked.get(name, lambda: column[rows])

    @cached_property
    def count(self) -> Floats | None:
        if self.whole.counts is None or self.rows is None:
            return self.whole.counts
        return self.whole.counts[self.rows]

    @cached_property
    def people(self) -> float:
        return float(len(self) if self.count is None else self.count.sum())

    @cached_property
    def sampling(self) -> Sampling | None:
        """None where people were drawn one by one, with equal chances."""
        if self.whole.sampling is None or self.rows is None:
            return self.whole.sampling
        return self.whole.sampling.take(self.rows)

    @property
    def sets(self) -> Integers | None:
        return self.sampling.sets if self.sampling else None

    @cached_property
    def weights(self) -> Floats | None:
        """Each row's count times its sampling weight. They add up to the number of people."""
        if self._weight is None or self.count is None:
            return self.count if self._weight is None else self._weight
        return self._weight * self.count

    @cached_property
    def units(self) -> Units:
        assert self.sampling is not None
        return self.sampling.units(len(self), self._weight, self.count)

    @cached_property
    def _weight(self) -> Floats | None:
        if self.sampling is None or self.sampling.weight is None or not len(self):
            return None
        return self.sampling.weight / float(np.average(self.sampling.weight, weights=self.count))

    def completions(self, names: Iterable[str]) -> list["Sample"]:
        """The complete samples to fit a model of these variables to."""
        return [self]

    def has_rows_of(self, other: "Sample") -> bool:
        if self.rows is None or other.rows is None:
            return self.rows is other.rows
        return self.rows is other.rows or np.array_equal(self.rows, other.rows)

    def read_through(self, twin: "Sample") -> None:
        """Where `twin` has the same rows, one copy of the values that the two share will do."""
        if twin.rows is not None and self.has_rows_of(twin):
            self.rows, self._twin = twin.rows, twin

    def events(self, outcome: str) -> float:
        """NaN unless the outcome is binary."""
        event = self.variables[outcome].event
        return nan if event is None else self.people_with(self[outcome] == event)

    def share_of_events(self, outcome: str) -> float:
        """Weighted."""
        weights = self.tabulate(outcome, weighted=True)
        return float(weights[self.variables[outcome].event :][:1].sum() / (weights.sum() or 1))

    def people_with(self, rows: Mask | None) -> float:
        if rows is None:
            return 0.0
        return float(np.count_nonzero(rows) if self.count is None else self.count @ rows)

    def gaps(self, name: str) -> Mask | None:
        """The rows that lack a value, or None where no row does."""
        if name not in self._gaps:
            values = self[name]
            gaps = np.isnan(values) if self.variables[name].is_continuous else values < 0
            self._gaps[name] = gaps if gaps.any() else None
        return self._gaps[name]

    def any_gaps(self, names: Iterable[str]) -> Mask | None:
        gaps = [rows for name in names if (rows := self.gaps(name)) is not None]
        return np.logical_or.reduce(gaps) if gaps else None

    def restrict(self, rows: Mask) -> "Sample":
        return self if rows.all() else self._take(np.flatnonzero(rows))

    def complete(self, names: Iterable[str]) -> "Sample":
        gaps = self.any_gaps(names)
        return self if gaps is None else self.restrict(~gaps)

    def in_dataset(self) -> tuple["Sample", Mask]:
        """All the rows that this was taken from, and which of them it holds."""
        everyone = Sample(self.variables, *self.whole)
        held = np.zeros(len(everyone), dtype=bool)
        held[slice(None) if self.rows is None else self.rows] = True
        return everyone, held

    def informative(self, outcome: str) -> "Sample":
        """Without any matched set that lacks a case or a control."""
        if self.sets is None:
            return self
        is_case = self[outcome] == self.variables[outcome].event
        return self.restrict(in_informative_set(self.sets, is_case, None))

    def at_levels(self, name: str, wanted: Mask) -> "Sample":
        return self.restrict(wanted[self[name].astype(np.intp)])

    def split(self, name: str) -> list["Sample"]:
        """One sample for each level."""
        order = np.argsort(self[name], kind="stable")
        ends = np.searchsorted(self[name][order], np.arange(len(self.variables[name].levels) + 1))
        return [self._take(rows) for rows in np.split(order, ends)[1:-1]]

    def tabulate(self, *names: str, weighted: bool = False) -> Floats:
        """The people in each combination of levels (or distinct values), one axis a name."""
        sizes = [self._size(name) for name in names]
        cells = self._cells(names, sizes)
        known = slice(None) if (gaps := self.any_gaps(names)) is None else ~gaps
        weights = self.weights if weighted else self.count
        counts = np.bincount(cells[known], None if weights is None else weights[known], prod(sizes))
        return counts.astype(np.float64, copy=False).reshape(sizes)

    def outcome_table(self, outcome: str, *names: str) -> Floats:
        """As `tabulate`, with a last axis: events and non-events, categories, or just everyone."""
        if self.variables[outcome].is_continuous:
            return self.tabulate(*names)[..., None]
        counts = self.tabulate(*names, outcome)
        if self.variables[outcome].event is None:
            return counts
        is_event = np.arange(counts.shape[-1]) == self.variables[outcome].event
        return np.stack([counts[..., part].sum(axis=-1) for part in (is_event, ~is_event)], -1)

    def distribution(self, name: str) -> Distribution:
        return distribution_of(self._numbers(name), self.count, self._weight)

    def collapsed(self, names: Sequence[str]) -> "Sample":
        """Merge rows that agree on these complete variables, where that saves much."""
        if self.whole.sampling is not None:
            return self
        # By people and not rows, so that rows which were merged in reading give the same digits.
        most = max(2 * self.people, SMALL_TABLE)
        at_least = 1
        for name in names:
            size = len(self.variables[name].levels) or len(glance(self._numbers(name)))
            at_least *= size
            never_repeats = self.variables[name].is_continuous and size >= GLANCE * ALL_BUT_A_FEW
            if at_least > most or (never_repeats and len(self) > MANY_ROWS):
                return self
        if not len(self) or prod(sizes := list(map(self._size, names))) > most:
            return self
        held, counts = self._occupied(self._cells(names, sizes), prod(sizes))
        columns: dict[str, Values] = {}
        for name, size in zip(reversed(names), reversed(sizes), strict=True):
            held, own = np.divmod(held, size)
            if self.variables[name].is_continuous:
                columns[name] = self._factor(name)[0][own]
            else:
                columns[name] = own.astype(narrowest(size))
        return Sample(self.variables, columns, counts)

    def canonical(self, names: Sequence[str]) -> "Sample":
        """Sorted, with equal rows merged: what is drawn from it depends only on who is in it."""
        order, starts = sorted_runs([self[name] for name in names])
        count = np.ones(len(self)) if self.count is None else self.count
        columns: dict[str, Values] = {name: self[name][order[starts]] for name in names}
        return Sample(self.variables, columns, np.add.reduceat(count[order], starts))

    def filled(self, names: Iterable[str]) -> "Sample":
        """With a known value standing in each gap, for callers that keep track of the gaps."""
        columns = {name: self[name] for name in names}
        for name, values in columns.items():
            if (gaps := self.gaps(name)) is not None:
                columns[name] = np.where(gaps, 0 if gaps.all() else values[gaps.argmin()], values)
        return Sample(self.variables, columns, self.count, self.sampling)

    def _take(self, rows: Integers) -> "Sample":
        complete = [name for name, gaps in self._gaps.copy().items() if gaps is None]
        rows = rows if self.rows is None else self.rows[rows]
        return Sample(self.variables, *self.whole, complete, rows)

    def _cells(self, names: Sequence[str], sizes: Sequence[int]) -> Integers:
        """Each row's place in the flattened table. It means nothing in a row with a gap."""
        cells = np.zeros(len(self), dtype=narrowest(max([prod(sizes), *sizes])))
        for name, size in zip(names, sizes, strict=True):
            cells *= size
            np.add(cells, self.positions(name), out=cells, casting="unsafe")
        return cells

    def _factor(self, name: str) -> tuple[Floats, Integers]:
        return self._factors.get(name, lambda: factorize(self._numbers(name)))

    def _occupied(self, cells: Integers, size: int) -> tuple[Integers, Floats]:
        """The cells that hold anyone, and their people."""
        places = None
        if size > max(2 * len(self), SMALL_TABLE):
            places, cells = np.unique(cells, return_inverse=True)
        held = np.flatnonzero(counts := np.bincount(cells, self.count))
        return held if places is None else places[held].astype(np.intp), counts[held].astype(float)

    def _numbers(self, name: str) -> Floats:
        return self[name].astype(np.float64, copy=False)

    def _size(self, name: str) -> int:
        variable = self.variables[name]
        return len(self._factor(name)[0] if variable.is_continuous else variable.levels)

    def positions(self, name: str) -> Values:
        """Each row's level, or the rank of its value among the distinct ones."""
        return self._factor(name)[1] if self.variables[name].is_continuous else self[name]


def sorted_runs(columns: Sequence[Values]) -> tuple[Integers, Integers]:
    """The order of the rows by these columns, and where in it each run of equal rows starts."""
    keys = [np.nan_to_num(column, nan=np.inf) for column in columns]
    order = np.lexsort(keys)
    changes = np.logical_or.reduce([(ordered := key[order])[1:] != ordered[:-1] for key in keys])
    return order, np.flatnonzero(np.append(len(order) > 0, changes))
