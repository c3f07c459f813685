"""Finds the row of column names among the first rows of a text file or a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from logitreport.data.read.cells import text_of
from logitreport.data.read.numbers import is_number
from logitreport.data.read.part import Request
from logitreport.errors import refusal
from logitreport.names import fold

Row = Sequence[object]
_SEARCHED_ROWS = 100


@dataclass(frozen=True)
class Header:
    row: int
    """Counted from 0."""
    names: Sequence[str]
    matches: int
    """How many of the names the spec uses."""
    stated: bool = False

    @cached_property
    def width(self) -> int:
        """Up to the last name."""
        return max((at + 1 for at, name in enumerate(self.names) if name), default=0)


def head_rows(request: Request) -> int:
    """How many rows `find_header` needs."""
    return _SEARCHED_ROWS + (request.spec.header_row or 0)


def find_header(head: Sequence[Row], request: Request) -> Header | None:
    """The stated row, else the one with most names in use, else the first full row of words."""
    wanted = request.wanted or frozenset()
    rows: dict[int, Header] = {}
    for at, row in enumerate(head):
        if any(names := [text_of(cell) for cell in row]):
            matches = sum(not is_number(name) for name in wanted.intersection(map(fold, names)))
            rows[at] = Header(at, names, matches)
    if (stated := request.spec.header_row) is not None:
        header = rows.get(stated - 1)
        if header and (header.matches or not request.joined):
            return replace(header, stated=True)
        if not request.joined:
            return None
    if not rows:
        return None
    by_shape = _by_shape(list(rows.values()))
    best = max(rows.values(), key=lambda header: (header.matches, _filled(header.names)))
    # One match in a row of data is a value that happens to be spelt like a name.
    chance = best.matches == 1 and any(map(is_number, best.names))
    if best.matches == 0 or (chance and best.row > by_shape.row):
        return by_shape
    return by_shape if by_shape.matches == best.matches and by_shape.row < best.row else best


def _by_shape(rows: Sequence[Header]) -> Header:
    sizes = [_filled(row.names) for row in rows]
    usual, most = sorted(sizes)[len(sizes) * 3 // 4], max(sizes)
    wordy = []
    for row, size in zip(rows, sizes, strict=True):
        numbers = sum(map(is_number, row.names))
        if 2 * size > most and 2 * numbers < size:
            # R and pandas leave the column of row names without a name.
            if not numbers and size + (not row.names[0]) >= usual:
                return row
            wordy.append(row)
    return (wordy or rows)[0]


def _filled(names: Sequence[str]) -> int:
    return sum(map(bool, names))


def require_header(
    header: Header | None, head: Sequence[Row], source: str, request: Request
) -> Header:
    """Refuse a missing header, and one that would leave rows of data above it unread."""
    if header is None:
        if request.spec.header_row is not None and not request.joined:
            raise refusal(
                request.place / "header_row",
                f"row {request.spec.header_row} of {source} is empty.",
                "Give the row that holds the column names, or remove `header_row`.",
            )
        raise refusal(source, "it is empty.", "Save or export the data again.")
    if not header.stated and header.row:
        below = {_shape(row, header) for row in head[header.row + 1 :]}
        for at, row in enumerate(head[: header.row]):
            if (shape := _shape(row, header)) in below and "9" in shape and len(shape.strip()) > 1:
                raise refusal(
                    f"{source}, row {at + 1}",
                    f"this looks like data, but the column names are in row {header.row + 1}.",
                    "Move the names above the data. If the rows above them are not data, give the "
                    f"dataset `header_row: {header.row + 1}`.",
                )
    return header


def _shape(row: Row, header: Header) -> str:
    texts = map(text_of, row[: header.width])
    marks = (" " if not text else "9" if is_number(text) else "a" for text in texts)
    return "".join(marks).ljust(header.width)
