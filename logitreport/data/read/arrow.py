"""From Arrow arrays to stored values.

Arrays cross to and from NumPy through their buffers, because `pyarrow.array`, `pyarrow.scalar`
and `to_numpy` all import pandas.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import methodcaller
from typing import Any, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import DTypeLike, NDArray

from logitreport.arrays import Floats, Integers, Mask
from logitreport.data.read.cells import (
    LONG_NUMBER,
    Coded,
    Values,
    categories,
    from_array,
    from_cells,
    narrowest,
)
from logitreport.data.read.numbers import NOT_AVAILABLE

_SAMPLE = 2_000


def from_arrow(column: pa.ChunkedArray, commas: bool) -> Values:
    """`commas` says that decimal commas are stated, or likely."""
    kind = column.type
    if pa.types.is_dictionary(kind):
        factor = _from_dictionary(column)
        return categories(list(factor.cells), factor.indices, kind.ordered)
    if pa.types.is_string_view(kind):
        return from_arrow(column.cast(pa.large_string()), commas)
    if pa.types.is_string(kind) or pa.types.is_large_string(kind):
        numbers = _plain_numbers(column, commas)
        return _from_dictionary(column.dictionary_encode()) if numbers is None else numbers
    if pa.types.is_boolean(kind):
        return Coded((False, True), _filled(column.cast(pa.int8()), np.int8, -1))
    if pa.types.is_float32(kind):
        return from_array(_filled(column, np.float32, np.nan))
    if pa.types.is_floating(kind) or pa.types.is_integer(kind):
        numbers = _filled(column.cast(pa.float64(), safe=False), np.float64, np.nan)
        if pa.types.is_floating(kind) or not (np.abs(numbers) >= LONG_NUMBER).any():
            return numbers
    if pa.types.is_timestamp(kind) or pa.types.is_date(kind):
        if getattr(kind, "tz", None):
            column = pc.local_timestamp(column)
        seconds = column.cast(pa.timestamp("s"), safe=False)
        return _filled(seconds, "datetime64[s]", np.datetime64("NaT", "s"))
    if pa.types.is_null(kind):
        return np.full(len(column), np.nan)
    return from_cells(column.to_pylist())


def from_texts(cells: Sequence[object], commas: bool) -> Values:
    """As `from_cells` for cells that are all text, and quicker where many are numbers."""
    return from_arrow(pa.chunked_array([_texts(cast(Sequence[str], cells))]), commas)


def distinct_texts(texts: Sequence[str]) -> tuple[Integers, Integers]:
    """Where each text first stands, and each one's place among those. Quicker than a dict."""
    indices = pa.chunked_array([_texts(texts).dictionary_encode().indices])
    places = _filled(indices, np.int32, -1).astype(np.intp)
    give_back_memory()
    return np.flatnonzero(np.diff(np.maximum.accumulate(places), prepend=-1)), places


def as_typed(singles: NDArray[np.float32]) -> Floats:
    """Widen to the shortest decimals that give these floats: 24.9, and not 24.8999996."""
    numbers = singles.astype(np.float64)
    fractional = np.isfinite(numbers) & (numbers != np.rint(numbers))
    array = to_arrow(singles[fractional])
    decimals = pa.chunked_array([array.cast(pa.string()).cast(pa.float64())])
    numbers[fractional] = _filled(decimals, np.float64, np.nan)
    return numbers


def give_back_memory() -> None:
    """Arrow keeps what it has freed, where NumPy cannot use it."""
    pa.default_memory_pool().release_unused()


def to_arrow(numbers: NDArray[Any]) -> pa.Array:
    kind = pa.from_numpy_dtype(numbers.dtype)
    return pa.Array.from_buffers(kind, len(numbers), [None, pa.py_buffer(numbers)])


def strings(data: bytes | memoryview, offsets: NDArray[np.int64]) -> pa.Array:
    """The slices of UTF-8 `data` between `offsets`, not copied."""
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.large_string(), len(offsets) - 1, buffers)


def to_mask(flags: pa.Array) -> Mask:
    bits = np.frombuffer(flags.buffers()[1] or b"", np.uint8)
    end = flags.offset + len(flags)
    return np.unpackbits(bits, count=end, bitorder="little")[flags.offset :].view(np.bool_)


def _filled(column: pa.ChunkedArray, dtype: DTypeLike, absent: object) -> NDArray[Any]:
    pieces = [np.empty(0, dtype)]
    for chunk in filter(len, column.chunks):
        piece = np.frombuffer(chunk.buffers()[1], dtype, chunk.offset + len(chunk))[chunk.offset :]
        if chunk.null_count:
            piece = piece.copy()
            piece[to_mask(chunk.is_null())] = absent
        pieces.append(piece)
    return pieces[1] if len(pieces) == 2 else np.concatenate(pieces)


def _from_dictionary(column: pa.ChunkedArray) -> Coded:
    array = column.combine_chunks()
    dtype = narrowest(len(array.dictionary))
    indices = _filled(pa.chunked_array([array.indices.cast(pa.from_numpy_dtype(dtype))]), dtype, -1)
    return Coded(_Cells(array.dictionary), indices)


class _Cells(Sequence[object]):
    """Left in Arrow until they are read: as objects, identifiers take five times the memory."""

    def __init__(self, array: pa.Array) -> None:
        self._array = array

    def __len__(self) -> int:
        return len(self._array)

    def __iter__(self) -> Iterator[object]:
        cells: list[object] = self._array.to_pylist()
        return iter(cells)

    def __getitem__(self, at: Any) -> Any:
        return self._array[at].as_py()


def _plain_numbers(column: pa.ChunkedArray, commas: bool) -> Floats | None:
    """A column of many different numbers, none with a spelling to keep; None for any other."""
    if 2 * len(column.slice(0, _SAMPLE).unique()) < _SAMPLE:
        return None
    if commas:
        # Unless the sample settles what a mark means, the whole column must.
        proven = _holds(column.slice(0, _SAMPLE), r",(\d\d?|\d{4,})$")
        if _holds(column, r"\.|^,$" if proven else "[.,]"):
            return None
        column = pc.replace_substring(column, ",", ".")
    # A cast that fails is slow to do so, hence the sample first.
    if _cast(column.slice(0, _SAMPLE)) is None or (numbers := _cast(column)) is None:
        return None
    if (np.abs(numbers) >= LONG_NUMBER).any() or any(map(_has_padding, column.chunks)):
        return None
    return numbers


def _holds(column: pa.ChunkedArray, pattern: str) -> bool:
    return bool(pc.any(pc.match_substring_regex(column, pattern)).as_py())


def _cast(column: pa.ChunkedArray) -> Floats | None:
    absent = pc.is_in(column, value_set=_texts(["", *NOT_AVAILABLE]).cast(column.type))
    if pc.any(absent).as_py():
        column = pc.if_else(absent, pa.nulls(1, column.type)[0], column)
    try:
        return _filled(column.cast(pa.float64()), np.float64, np.nan)
    except pa.ArrowInvalid:
        return None


def _has_padding(chunk: pa.Array) -> bool:
    """Whether some text starts with a zero and another digit."""
    width = "int64" if pa.types.is_large_string(chunk.type) else "int32"
    _, offsets, data = chunk.buffers()
    if data is None or not len(chunk):
        return False
    bounds: Integers = np.frombuffer(offsets, width, chunk.offset + len(chunk) + 1)[chunk.offset :]
    starts, characters = bounds[:-1][np.diff(bounds) > 1], np.frombuffer(data, np.uint8)
    seconds = characters[starts[characters[starts] == ord("0")] + 1]
    return bool(((seconds >= ord("0")) & (seconds <= ord("9"))).any())


def _texts(texts: Sequence[str]) -> pa.Array:
    encode = methodcaller("encode", errors="surrogatepass")
    joined = "".join(texts)
    sizes = map(len, texts if joined.isascii() else map(encode, texts))
    return strings(encode(joined), np.fromiter(chain([0], sizes), np.int64).cumsum())
