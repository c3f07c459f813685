"""Cells as a file stores them, before their column is given a type."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import count
from string import ascii_letters, digits
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from logitreport.arrays import Floats, Integers

LONG_NUMBER = 10**15
"""From here on, a spreadsheet or a float loses a whole number's last digits."""

# Not NFKC, which would turn 10² into 102 and rewrite Chinese punctuation in labels.
_PLAIN = {ord(character) + 0xFEE0: character for character in digits + ascii_letters}
_INVISIBLE = dict.fromkeys(map(ord, "\0\u00ad\u200b\u200e\u200f\u202a\u202c\u202d\u2060\ufeff"), "")
_TIDY = _PLAIN | _INVISIBLE


@dataclass(frozen=True, eq=False)
class Coded:
    """A column as a list of cells, and which of them each row holds (-1 for none)."""

    cells: Sequence[object]
    indices: Integers
    ordered: bool = False
    """Whether the cells are categories, in an order that their source chose."""


Item = TypeVar("Item")
Dates = NDArray[np.datetime64]
Values = Floats | Dates | Coded


@dataclass(frozen=True, eq=False)
class Stored:
    values: Values
    label: str = ""
    value_labels: Mapping[float | str, str] = field(default_factory=dict)
    comma_likely: bool = False
    """Whether the file as a whole seems to write decimal commas."""


def text_of(cell: object) -> str:
    """A cell as tidy text, which is empty if the cell is."""
    if isinstance(cell, str):
        if not (cell.isascii() and cell.isprintable()):
            cell = unicodedata.normalize("NFC", cell.translate(_TIDY))
        return " ".join(cell.split())
    if cell is None:
        return ""
    if isinstance(cell, float):
        return "" if cell != cell else repr(float(cell) + 0.0).removesuffix(".0")
    if isinstance(cell, datetime):
        moment = cell.replace(tzinfo=None, microsecond=0)
        return str(moment.date() if moment.time() == time() else moment)
    return text_of(cell.decode(errors="backslashreplace") if isinstance(cell, bytes) else str(cell))


def texts_of(cells: Sequence[object]) -> Sequence[str]:
    """A million identifiers with nothing to tidy are seen to be so all at once."""
    if set(map(type, cells)) == {str}:
        texts = cast(Sequence[str], cells)
        if (joined := "".join(texts)).isascii() and " " not in joined and joined.isprintable():
            return texts
    return list(map(text_of, cells))


def from_cells(cells: Sequence[object]) -> Values:
    """A column of Python values of any types, with None where it is empty."""
    kinds = set(map(type, cells)) - {type(None)}
    if kinds <= {float, int}:
        numbers = np.array(cells, dtype=np.float64)
        if int not in kinds or not (np.abs(numbers) >= LONG_NUMBER).any():
            return numbers
    if bool in kinds:  # True and 1 are one key of a dict
        cells = [str(cell) if isinstance(cell, bool) else cell for cell in cells]
    return Coded(*numbered(cells))


def numbered(items: Iterable[Item]) -> tuple[list[Item], Integers]:
    """The distinct items, as they are met, and each item's position among them."""
    positions: defaultdict[Item, int] = defaultdict(count().__next__)
    indices = np.fromiter(map(positions.__getitem__, items), np.intp)
    return list(positions), indices.astype(narrowest(len(positions)))


def from_array(array: NDArray[np.generic]) -> Values:
    """A NumPy column of booleans or numbers. One of float64 is not copied."""
    if array.dtype.kind == "b":
        return Coded((False, True), array.view(np.int8))
    if array.dtype.kind in "iu" and array.dtype.itemsize == 8 and len(array):
        whole = array.view(np.int64) if array.dtype.kind == "i" else array.view(np.uint64)
        if whole.max() >= LONG_NUMBER or whole.min() <= -LONG_NUMBER:
            return from_cells(whole.tolist())
    if array.dtype == np.float32:
        from logitreport.data.read.arrow import as_typed

        return as_typed(array.view(np.float32))
    return array.astype(np.float64, copy=False)


def categories(cells: Sequence[object], indices: Integers, ranked: bool) -> Coded:
    """A factor. Words in alphabetical order were sorted by a program, unless they are `ranked`."""
    words = [cell for cell in cells if isinstance(cell, str) and cell[:1].isalpha()]
    is_sorted = list(cells) in (sorted(words), sorted(words, key=str.casefold))
    return Coded(cells, indices, ordered=ranked or not is_sorted)


def coded(values: Values) -> Coded:
    if isinstance(values, Coded):
        return values
    distinct, indices = np.unique(values, return_inverse=True)
    return Coded(distinct.tolist(), indices)


def take(values: Values, rows: Integers) -> Values:
    if isinstance(values, Coded):
        return Coded(values.cells, values.indices[rows], values.ordered)
    return values[rows]


def narrowest(positions: int) -> np.dtype[np.signedinteger[Any]]:
    """The smallest type for indices of so many things, with room for -1 and for adding 1."""
    return np.min_scalar_type(-positions - 2)


def quoted(text: str) -> str:
    """A cell's text for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
