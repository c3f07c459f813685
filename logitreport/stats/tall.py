"""Matrices of shape (columns, rows) that need never be held whole, and what is formed from any."""

from collections.abc import Callable
from math import prod
from typing import Any, cast

import numpy as np

from logitreport.arrays import Floats, Index
from logitreport.stats.blocks import in_threads
from logitreport.stats.split import Split

MOST_HELD_ELEMENTS = 32_000_000  # a larger matrix is made anew, in blocks, in every pass
FILLED_ROWS = 25_000  # at a time, so that what a column is made from stays in the cache

Fill = Callable[[Index, Floats], object]
"""Writes all columns of these rows into the array."""


class _Made:
    """It gives `x[columns, rows]` and `x[columns]` cheaply, and all else from the whole."""

    def __init__(self, shape: tuple[int, int], fill: Fill) -> None:
        self.shape, self.size, self.fill = shape, prod(shape), fill

    def __len__(self) -> int:
        return self.shape[0]

    def __array__(self, dtype: object = None, copy: object = None) -> Floats:
        whole = np.empty(self.shape)
        parts = [slice(at, at + FILLED_ROWS) for at in range(0, self.shape[1], FILLED_ROWS)]
        in_threads(lambda rows: self.fill(rows, whole[:, rows]), parts)
        return whole

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, tuple):
            columns = np.arange(len(self))[key]
            shape = len(columns), self.shape[1]
            return sized(shape, lambda rows, out: np.copyto(out, self[columns, rows]))
        return self.take(key[-1], axis=1)[key[:-1]]

    def take(self, rows: Index, axis: int) -> Floats:
        length = len(range(self.shape[1])[rows] if isinstance(rows, slice) else rows)
        self.fill(rows, block := np.empty((len(self), length)))
        return block


def sized(shape: tuple[int, int], fill: Fill) -> Floats:
    """Held, unless it is too large."""
    x = _Made(shape, fill)
    return cast(Floats, x) if x.size > MOST_HELD_ELEMENTS else np.asarray(x)


def turned(turn: Floats, x: Floats) -> Floats:
    return sized(x.shape, lambda rows, out: np.copyto(out, turn @ x[:, rows]))


def stacked(upper: Floats, lower: Floats) -> Floats:
    size = len(upper) + len(lower)
    if isinstance(upper, Split):
        places = np.append(upper.places, range(len(upper), size))
        codes = [np.where(codes < len(upper), codes, size) for codes in upper.codes]
        return cast(Floats, Split(size, places, stacked(upper.dense, lower), codes))

    def fill(rows: Index, out: Floats) -> None:
        for x, own in ((upper, out[: len(upper)]), (lower, out[len(upper) :])):
            if isinstance(x, _Made):
                x.fill(rows, own)
            else:
                own[:] = x[:, rows]

    return cast(Floats, _Made((size, upper.shape[1]), fill))


def extent(x: Floats) -> tuple[int, int]:
    """The rows, and the numbers that are stored for each."""
    return x.shape[1], len(x.dense) + len(x.codes) if isinstance(x, Split) else len(x)


def uncoded(x: Floats) -> Floats:
    """The columns that are not kept as codes."""
    return x.dense if isinstance(x, Split) else x


def weighted_gram(x: Floats, weights: Floats | None = None) -> Floats:
    """X W X'."""
    if isinstance(x, Split):
        each = np.ones(x.shape[1]) if weights is None else weights
        return x.gram(each, weighted_gram(x.dense, weights))
    scaled = x if weights is None else x * np.sqrt(weights)
    return scaled @ scaled.T  # NumPy hands this form to the half-price symmetric routine


def squared_lengths(whitener: Floats, like: Floats) -> Callable[[Floats], Floats]:
    """Gives that of `whitener @ x` in each row, for any block `x` of this matrix."""
    if isinstance(like, Split):
        form = np.pad(whitener.T @ whitener, (0, 1))
        return lambda x: cast(Split, x).spreads(form)
    return lambda x: np.einsum("ij,ij->j", whitened := whitener @ x, whitened)


def squared(x: Floats) -> Floats:
    return cast(Floats, x.squared()) if isinstance(x, Split) else x * x
