"""A matrix whose factors of many levels are kept as codes, so that a pass costs little more for
200 levels than for two."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from logitreport.arrays import Floats, Integers


class Split(NDArrayOperatorsMixin):
    """Shape (columns, rows). It stays split when indexed, and multiplies cheaply by `@`; for all
    else it stands in as the whole array."""

    def __init__(self, size: int, places: Integers, dense: Floats, codes: Sequence[Integers]):
        """`dense` holds the columns at `places`. Each of `codes` gives, for each row, the one of
        its columns that is 1 there, or `size` for none."""
        self.shape, self.size = (size, dense.shape[1]), size * dense.shape[1]
        self.places, self.dense, self.codes = places, dense, codes

    def __len__(self) -> int:
        return self.shape[0]

    def __array__(self, dtype: object = None, copy: object = None) -> Floats:
        whole = np.zeros((len(self) + 1, self.shape[1]))
        whole[self.places] = self.dense
        for codes in self.codes:
            whole[codes, np.arange(len(codes))] = 1
        return whole[:-1]

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        if ufunc is np.matmul and not options and sum(isinstance(x, Split) for x in inputs) == 1:
            return self._times(inputs[1]) if inputs[0] is self else self._after(inputs[0])
        arrays = (np.asarray(x) if isinstance(x, Split) else x for x in inputs)
        return getattr(ufunc, method)(*arrays, **options)

    @property
    def T(self) -> Floats:  # noqa: N802
        return np.asarray(self).T

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, tuple):
            return self if isinstance(key, slice) and key == slice(None) else self._only(key)
        own = self.take(key[-1], axis=1)
        return own[key[0]] if len(key) == 2 else np.asarray(own)[key[:-1]]

    def take(self, rows: Any, axis: int) -> "Split":
        codes = [codes[rows] for codes in self.codes]
        return Split(len(self), self.places, self.dense[:, rows], codes)

    def gram(self, weights: Floats, dense_gram: Floats) -> Floats:
        """X W X', given that of the dense columns."""
        size, weighted = len(self) + 1, self.dense * weights
        gram = np.zeros((size, size))
        for index, codes in enumerate(self.codes):
            for place, column in zip(self.places.tolist(), weighted, strict=True):
                gram[place] += np.bincount(codes, column, size)
            for other in self.codes[:index]:
                gram += np.bincount(other * size + codes, weights, size**2).reshape(size, size)
            gram.flat[:: size + 1] += np.bincount(codes, weights, size) / 2
        gram += gram.T.copy()
        gram[np.ix_(self.places, self.places)] = dense_gram
        return gram[:-1, :-1]

    def spreads(self, form: Floats) -> Floats:
        """x' A x for each row, where A is symmetric, and ends in a row and a column of zeros."""
        moves, among = form[np.ix_(self.places, self.places)] @ self.dense, np.zeros(self.shape[1])
        for index, codes in enumerate(self.codes):
            moves += (2 * form[self.places]).take(codes, axis=1)
            among += form.diagonal()[codes] + sum(2 * form[c, codes] for c in self.codes[:index])
        spreads: Floats = among + np.einsum("ij,ij->j", moves, self.dense)
        return spreads

    def squared(self) -> "Split":
        return Split(len(self), self.places, self.dense**2, self.codes)

    def _only(self, key: Any) -> "Split":
        columns = np.arange(len(self))[key]
        moved = np.full(len(self) + 1, len(columns))
        moved[columns] = range(len(columns))
        kept = np.flatnonzero(moved[self.places] < len(columns))
        codes = [own for codes in self.codes if ((own := moved[codes]) < len(columns)).any()]
        return Split(len(columns), moved[self.places[kept]], self.dense[kept], codes)

    def _times(self, right: Floats) -> Floats:
        if right.ndim > 1:
            return np.column_stack([self._times(column) for column in right.T])
        product = np.zeros(len(self) + 1)
        product[self.places] = self.dense @ right
        for codes in self.codes:
            product += np.bincount(codes, right, len(product))
        return product[:-1]

    def _after(self, left: Floats) -> Floats:
        padded = np.concatenate([left, np.zeros((*left.shape[:-1], 1))], axis=-1)
        product: Floats = left[..., self.places] @ self.dense
        for codes in self.codes:
            product += padded.take(codes, axis=-1)
        return product
