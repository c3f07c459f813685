"""Numeric variables: their scale, their groups, and values that cannot be right."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise

import numpy as np

from logitreport.arrays import Floats, Mask
from logitreport.data.codes import distribution_of
from logitreport.data.column import NumberColumn
from logitreport.data.levels import rows_per_level, with_reference
from logitreport.data.read.cells import narrowest, quoted
from logitreport.data.repeats import rows_in
from logitreport.data.source import Source
from logitreport.data.suspects import likely_missing_codes
from logitreport.data.variable import Coded, Level, number_text
from logitreport.errors import listing, refusal
from logitreport.stats.distribution import Distribution

Spread = Callable[[Floats], Distribution]
"""Gives a column's distribution among the dataset's people."""


def distribution(
    values: Floats, rows: Mask, count: Floats | None, weight: Floats | None
) -> Distribution:
    count, weight = (None if each is None else each[rows] for each in (count, weight))
    return distribution_of(values[rows], count, weight)


def continuous(source: Source, spread_of: Spread) -> Coded:
    values, per = source.numbers, source.spec.per or 1.0
    for key in ("reference", "event"):
        if getattr(source.spec, key) is not None:
            raise refusal(
                source.place / key,
                f"`{key}` is for a variable with categories, but {source.name} is continuous.",
                f"Remove `{key}`, or group the variable with `cut`.",
            )
    if isinstance(per, str):
        spread = spread_of(values)
        size = spread.sd if per == "sd" else float(np.ptp(spread.quantiles(4)))
        if not size > 0:
            raise refusal(
                source.place / "per",
                f"the {per.upper()} of {source.name} is zero or unknown, so it is no scale.",
                "Give `per` as a number of units, or group the variable with `cut`.",
            )
        per = size
    assert isinstance(source.column, NumberColumn)
    return Coded(replace(source.variable(), per=per), values, is_complete=source.column.extent[2])


def grouped(source: Source, rows: Mask, spread_of: Spread) -> Coded:
    """Cut a number into groups that include their lower bound."""
    spec, values = source.spec, source.numbers
    spread = spread_of(values)
    cuts = spec.cut or spread.quantiles(spec.quantiles or 2).tolist()
    starts = [0, *np.searchsorted(spread.values, cuts).tolist(), len(spread.values)]
    if spec.quantiles and len(set(starts)) < len(starts):
        raise refusal(
            source.place / "quantiles",
            f"too many rows share a value of {source.name} to make {spec.quantiles} groups.",
            f"The cut points would be {listing(map(number_text, cuts), 'and')}. "
            "Ask for fewer groups, or choose the points with `cut`.",
        )
    levels = []
    for index, (low, high) in enumerate(pairwise([None, *cuts, None])):
        members = slice(starts[index], starts[index + 1])
        median = Distribution(spread.values[members], spread.counts[members]).quantiles(2)[0]
        default = f"Q{index + 1}" if spec.quantiles else range_text(low, high)
        label = spec.labels[index] if spec.labels else default
        levels.append(Level(label, (label,), low, high, None if np.isnan(median) else median))
    groups = np.where(np.isnan(values), -1, np.searchsorted(cuts, values, side="right"))
    variable = replace(source.variable(), levels=tuple(levels))
    coded = Coded(variable, groups.astype(narrowest(len(levels))))
    return with_reference(source, coded, rows_per_level(coded, rows, source.repeats))


def range_text(low: float | None, high: float | None) -> str:
    if low is None or high is None:
        return f"<{number_text(high or 0.0)}" if low is None else f"≥{number_text(low)}"
    return f"{number_text(low)}–<{number_text(high)}"


def check_range(source: Source, rows: Mask) -> None:
    if source.spec.range is None:
        return
    values, (low, high) = source.numbers, source.spec.range
    outside = ((values < low) | (values > high)) & rows
    if number := rows_in(outside, source.repeats):
        firsts = np.flatnonzero(outside)[:3]
        examples = (f"{number_text(values[row])} at {source.locate(row)}" for row in firsts)
        raise refusal(
            source.place / "range",
            f"{source.name} is outside {number_text(low)} to {number_text(high)} in "
            f"{number:,} of the rows: {'; '.join(examples)}.",
            "Correct the data, list such codes in `missing`, or widen `range`.",
        )


def check_missing_codes(source: Source, rows: Mask, handled: Collection[float]) -> None:
    """Refuse to take 999 for an age. `handled` holds the numbers that expressions name."""
    spec, column = source.spec, source.column
    if not isinstance(column, NumberColumn) or spec.range or spec.levels:
        return
    if source.type == "categorical" and not (spec.cut or spec.quantiles):
        return  # it is a level of its own, for all to see
    values, likely = column.values, likely_missing_codes(column, rows, source.repeats)
    if suspects := [code for code in likely if code not in handled]:
        found = np.isin(values, suspects) & rows
        texts = list(map(number_text, suspects))
        if labels := [
            column.value_labels[code] for code in suspects if code in column.value_labels
        ]:
            evidence = f"labelled {listing(map(quoted, labels))}"
        else:
            others = values[rows & ~found]
            low, high = (number_text(float(end(others))) for end in (np.nanmin, np.nanmax))
            evidence = f"and from {low} to {high} in all others"
        raise refusal(
            source.locate(int(found.argmax())),
            f"{source.name} is {listing(texts)} in {rows_in(found, source.repeats):,} of the rows, "
            f"{evidence}. That looks like a code for a missing value.",
            f"If it is, write `{source.name}: {{missing: [{', '.join(texts)}]}}` under `variables`."
            " If it is a real value, give the variable a `range` that holds it.",
        )
