"""The distinct codes of a column, and how a spec's words find them."""

import re
from dataclasses import dataclass, replace

import numpy as np

from logitreport.arrays import Floats, Integers, Mask
from logitreport.data.column import Column, NumberColumn, TextColumn
from logitreport.data.read.cells import narrowest, text_of
from logitreport.data.read.numbers import read_number
from logitreport.data.repeats import tally
from logitreport.data.variable import number_text
from logitreport.names import fold
from logitreport.stats.distribution import Distribution

GLANCE = 2_000
LOOKUP_RANGE = 65_536
_BLOCK = 1 << 15  # rows that stay in the cache
_BOUND = re.compile(r"\s*([<≤>≥]?)=?\s*(-?\d+(?:\.\d+)?)")


@dataclass(frozen=True)
class Code:
    value: float | str
    text: str
    """As the data spells it."""
    label: str
    """The file's label for it, else `text`."""


def glance(values: Floats, rows: Mask | None = None) -> Floats:
    """The distinct values of a few rows, spread over the column."""
    stride = max(1, len(values) // GLANCE) | 1
    few = values[::stride] if rows is None else values[::stride][rows[::stride]]
    return np.unique(few[~np.isnan(few)])


def factorize(values: Floats) -> tuple[Floats, Integers]:
    """The distinct numbers, rising, and each row's position among them (-1 for NaN)."""
    low, high = (float(end.reduce(values, initial=np.nan)) for end in (np.fmin, np.fmax))
    few = glance(values)
    if high - low < LOOKUP_RANGE and abs(low) < 1e15 and (few == np.floor(few)).all():
        # Whole numbers in a short range need no sort.
        span = int(high - low) + 1
        if low.is_integer() and (slots := _steps_above(values, low, span)) is not None:
            is_held = tally(slots, size=span) > 0
            return np.flatnonzero(is_held) + low, recode(slots, (is_held.cumsum() - 1).tolist())
    # As `np.unique` would, in half its memory.
    order = np.argsort(values)[: len(values) - np.count_nonzero(np.isnan(values))]
    ordered = values[order]
    is_first = _firsts(ordered)
    distinct = ordered if is_first.all() else ordered[is_first]
    indices = np.full(len(values), -1, narrowest(len(distinct)))
    indices[order] = is_first.cumsum(dtype=indices.dtype) - 1
    return distinct, indices


def _firsts(ordered: Floats) -> Mask:
    is_first = np.ones(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_first[1:])
    return is_first


def _steps_above(values: Floats, low: float, span: int) -> Integers | None:
    """-1 for NaN; None unless all are whole."""
    steps = np.empty(len(values), narrowest(span))
    for start in range(0, len(values), _BLOCK):
        shifted, own = np.fmax(values[start : start + _BLOCK] - low, -1), steps[start:][:_BLOCK]
        own[:] = shifted
        if (own != shifted).any():
            return None
    return steps


def frequencies(values: Floats, weights: Floats | Integers | None) -> tuple[Floats, Floats]:
    """The distinct numbers, rising, and the total weight of the rows that hold each."""
    if weights is None:  # a sort is several times quicker than finding each row's position
        ordered = np.sort(values)
        ordered = ordered[: np.searchsorted(ordered, np.nan)]
        if (is_first := _firsts(ordered)).all():
            return ordered, np.ones(len(ordered))
        starts = np.flatnonzero(is_first)
        return ordered[starts], np.diff(starts, append=float(len(ordered)))
    distinct, indices = factorize(values)
    return distinct, np.bincount(indices + 1, weights, len(distinct) + 1)[1:].astype(np.float64)


def distribution_of(values: Floats, count: Floats | None, weight: Floats | None) -> Distribution:
    """`weight` is the sampling weight of one person in each row."""
    distinct, counts = frequencies(values, count)
    if weight is None:
        return Distribution(distinct, counts)
    weights = frequencies(values, weight if count is None else weight * count)[1]
    return Distribution.weighted(distinct, counts, weights)


def codes_of(column: NumberColumn | TextColumn) -> tuple[list[Code], Integers]:
    """The column's codes in their natural order, and each row's position among them."""
    if isinstance(column, NumberColumn):
        distinct, indices = factorize(column.values)
        spelt = [(v, column.spellings.get(v) or number_text(v)) for v in distinct.tolist()]
        return [Code(v, text, column.value_labels.get(v, text)) for v, text in spelt], indices
    order = list(range(len(column.texts)))
    if not column.ordered:
        order.sort(key=lambda index: natural_key(column.texts[index]))
    texts = [column.texts[index] for index in order]
    codes = [Code(text, text, column.value_labels.get(text, text)) for text in texts]
    return codes, recode(column.indices, np.argsort(order).tolist())


def recode(indices: Integers, targets: list[int]) -> Integers:
    """Send position i to `targets[i]`; missing stays missing."""
    if targets == list(range(len(targets))):
        return indices
    return np.array([*targets, -1], dtype=narrowest(max(targets) + 1))[indices]


def natural_key(text: str) -> tuple[object, ...]:
    """Order "<40" before "40-59" before "≥60", and "site 2" before "site 10"."""
    folded = fold(text)
    pieces = [int(p) if i % 2 else p for i, p in enumerate(re.split(r"(\d{1,18})", folded))]
    if bound := _BOUND.match(folded):
        side = {"<": -1, "≤": -1, ">": 1, "≥": 1}.get(bound[1], 0)
        return 0, float(bound[2]), side, pieces, text
    return 1, 0.0, 0, pieces, text


def as_number(word: str) -> float | None:
    return read_number(text_of(word))


def spellings(word: str) -> list[float | str]:
    """The values in the data that a code typed in the spec may stand for."""
    truth = {"true": 1.0, "false": 0.0}.get(fold(word))
    return [value for value in (text_of(word), as_number(word), truth) if value is not None]


def without_codes(column: Column, words: list[str]) -> Column:
    """Apply `missing` to a computed column."""
    codes = [value for word in words for value in spellings(word)]
    if isinstance(column, NumberColumn) and words:
        is_code = np.isin(column.values, [code for code in codes if isinstance(code, float)])
        return replace(column, values=np.where(is_code, np.nan, column.values))
    if isinstance(column, TextColumn) and words:
        kept = [text for text in column.texts if text not in codes]
        targets = [kept.index(text) if text in kept else -1 for text in column.texts]
        return replace(column, indices=recode(column.indices, targets), texts=tuple(kept))
    return column
