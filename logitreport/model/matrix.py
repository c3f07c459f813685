"""From terms to the columns of a design matrix."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, partial
from math import prod
from typing import cast

import numpy as np

from logitreport.arrays import Floats, Index, Integers
from logitreport.data.sample import Sample
from logitreport.data.variable import Values, Variable
from logitreport.plan.jobs import INTERCEPT, Term, level_name, term_levels
from logitreport.stats import splines
from logitreport.stats.rank import untangling
from logitreport.stats.split import Split
from logitreport.stats.tall import sized, turned

SCALING_ROWS = 2_000
FEWEST_CODED, FEWEST_SPARED = 16, 100_000  # the columns, and the elements, of a term kept as codes

Scaling = tuple[float, float, bool]
"""A column's centre, its scale, and whether it varies."""


@dataclass(frozen=True)
class DesignColumn:
    term: Term
    levels: tuple[int | None, ...]
    level: str
    """The label of its level, or of its factors' levels; empty for a number."""

    @cached_property
    def is_indicator(self) -> bool:
        return None not in self.levels and not self.term.knots

    def values(self, data: Mapping[str, Values], variables: Mapping[str, Variable]) -> np.ndarray:
        """In the data's own units. It broadcasts over the rows."""
        if self.levels == (None,) and not self.term.scored:
            return data[self.term.factors[0]]
        parts: list[np.ndarray] = []
        for name, level in zip(self.term.factors, self.levels, strict=True):
            values = data[name]
            if self.term.knots:
                parts.append(splines.basis(values.astype(np.float64), self.term.knots, level or 0))
            elif self.term.scored:
                parts.append(trend_scores(variables[name])[values.astype(np.intp)])
            else:
                parts.append(values if level is None else np.equal(values, level))
        return np.asarray(prod(parts[1:], start=parts[0])) if parts else np.ones(1)


def design_columns(terms: Sequence[Term], variables: Mapping[str, Variable]) -> list[DesignColumn]:
    return [
        DesignColumn(term, levels, level_name(term, levels, variables))
        for term in (INTERCEPT, *terms)
        for levels in term_levels(term, variables)
    ]


class DesignMatrix:
    """Numbers are centred and scaled, which `unscaled` undoes. A constant column is all zeros."""

    _scalings: list[Scaling]
    turn: Floats | None = None
    """What the scaled columns were then multiplied by, if they are `untangled`."""

    def __init__(
        self, terms: Sequence[Term], sample: Sample, like: "DesignMatrix | None" = None
    ) -> None:
        """`like` lends the scaling of its columns, so that they mean the same in both."""
        self.variables, self._rows = sample.variables, len(sample)
        self.columns = design_columns(terms, sample.variables)
        self._positions: dict[Term, list[int]] = {}
        for position, column in enumerate(self.columns):
            self._positions.setdefault(column.term, []).append(position)
        self._by_level = {(c.term, c.level): position for position, c in enumerate(self.columns)}
        self.data = {name: sample[name] for term in terms for name in term.factors}
        lent = dict(zip(like.columns, like._scalings, strict=True)) if like else {}
        self._scalings = [lent.get(column) or self._scaling(column) for column in self.columns]
        self.centres, self.scales, self._varies = np.array(self._scalings).T
        self.x = self.tall(self.data)

    def tall(self, data: Mapping[str, Values]) -> Floats:
        """As `of`, for as many people as these, in the form that is cheapest to pass over."""
        wide = [term for term, positions in self._positions.items() if self._is_wide(positions)]
        places = [i for i, column in enumerate(self.columns) if column.term not in wide]
        columns, scalings = [self.columns[i] for i in places], [self._scalings[i] for i in places]
        # A partial, since a bound method would tie the matrix to this object in a cycle.
        fill = partial(_fill, columns, scalings, data, self.variables)
        x = sized((len(places), self._rows), fill)
        if wide:
            codes = [self._codes(term, data) for term in wide]
            x = cast(Floats, Split(len(self.columns), np.array(places), x, codes))
        return x if self.turn is None else turned(self.turn, x)

    def positions(self, term: Term) -> list[int]:
        return self._positions.get(term, [])

    def position(self, term: Term, level: str) -> int:
        return self._by_level[term, level]

    def unscaled(self, position: int) -> Floats:
        """The contrast of fitted coefficients that gives this one in the data's own units."""
        contrast = np.zeros(len(self.columns))
        if position == 0:
            contrast -= self._varies * self.centres / self.scales
        contrast[position] = 1 / self.scales[position]
        return contrast if self.turn is None else self.turn @ contrast

    def untangled(self, suspects: Sequence[int]) -> "DesignMatrix | None":
        """The same model, in columns that do not nearly repeat each other as powers of a year do.

        Only of whole numbers: what little others leave unexplained may be their own rounding.
        """
        if all(self.columns[i].is_indicator or not self._varies[i] for i in suspects):
            return None
        values = {i: self.columns[i].values(self.data, self.variables) for i in suspects}
        whole = [i for i, own in values.items() if self._varies[i] and not (own % 1).any()]
        if (turn := untangling(self.x, sorted({0, *whole}))) is None:
            return None
        other = copy(self)
        other.turn, other.x = turn, turned(turn, self.x)
        return other

    @property
    def tangled(self) -> list[int]:
        """The columns, other than the constant, whose coefficients `turn` mixes."""
        if self.turn is None:
            return []
        mixed = np.tril(self.turn, -1) != 0
        return [i for i in range(1, len(mixed)) if mixed[i].any() or mixed[:, i].any()]

    def of(self, data: Mapping[str, Values]) -> Floats:
        """The matrix of other people, scaled as this one is."""
        shape = np.broadcast_shapes((1,), *(values.shape for values in data.values()))
        x = np.empty((len(self.columns), *shape))
        _fill(self.columns, self._scalings, data, self.variables, slice(None), x)
        return x if self.turn is None else self.turn @ x

    def of_person(self, values: Mapping[str, float]) -> Floats:
        """The row of someone at these values or levels, and otherwise at the reference or zero."""
        usual = {name: self.variables[name].reference for name in self.data}
        return self.of({name: np.array([value]) for name, value in {**usual, **values}.items()})[
            :, 0
        ]

    def _is_wide(self, positions: list[int]) -> bool:
        is_many = len(positions) >= FEWEST_CODED and len(positions) * self._rows >= FEWEST_SPARED
        # A level that everyone has is centred, and so no longer a code.
        is_coded = self.columns[positions[0]].is_indicator and not self.centres[positions].any()
        return is_many and is_coded

    def _codes(self, term: Term, data: Mapping[str, Values]) -> Integers:
        """See `Split`."""
        columns = np.full([len(self.variables[n].levels) for n in term.factors], len(self.columns))
        for position in self.positions(term):
            columns[self.columns[position].levels] = position
        return columns[tuple(data[name].astype(np.intp) for name in term.factors)]

    def _scaling(self, column: DesignColumn) -> Scaling:
        """Any centre and scale give the same fit, so those of a few rows will do."""
        if column.term == INTERCEPT:
            return 0.0, 1.0, True
        rows = slice(None, None, max(1, self._rows // SCALING_ROWS) | 1)
        few = column.values(
            {name: self.data[name][rows] for name in column.term.factors}, self.variables
        )
        if few.min() == few.max():
            few = column.values(self.data, self.variables)
            if few.min() == few.max():
                return float(few[0]), 1.0, False
        if column.is_indicator:
            return 0.0, 1.0, True
        centre = float(few.mean())
        return centre, float(abs(few - centre).mean()), True


def _fill(
    columns: Sequence[DesignColumn],
    scalings: Sequence[Scaling],
    data: Mapping[str, Values],
    variables: Mapping[str, Variable],
    rows: Index,
    x: Floats,
) -> None:
    own = {name: values[rows] for name, values in data.items()}
    for column, (centre, scale, _), out in zip(columns, scalings, x, strict=True):
        if column.is_indicator and not centre:
            out[:] = column.values(own, variables)
        else:
            np.subtract(column.values(own, variables), centre, out=out)
            out *= 1 / scale


def trend_scores(variable: Variable) -> Floats:
    """Group medians for a variable cut from a number, else level numbers."""
    if any(level.median is not None for level in variable.levels):
        return np.array([level.median or 0.0 for level in variable.levels])
    return np.arange(1.0, len(variable.levels) + 1)
