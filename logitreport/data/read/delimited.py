"""CSV and TSV files: their text, their separator and their header."""

import codecs
import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

from logitreport.data.read.cells import from_cells
from logitreport.data.read.grid import Pack, part_of
from logitreport.data.read.header import Header, find_header, head_rows, require_header
from logitreport.data.read.numbers import comma_likely
from logitreport.data.read.part import Part, Request, wrongly_encoded
from logitreport.data.read.records import read_records, split
from logitreport.errors import refusal

_SEPARATORS = ",;\t|"
ARROW_BYTES = 500_000
"""A smaller file is read before pyarrow could be imported."""
_SHARING_FILES = 25
"""How many stacked files may make up those bytes. On smaller ones, Arrow is the slower."""


@dataclass(frozen=True)
class _Layout:
    separator: str
    head: list[list[str]]
    ends: list[int]
    """How many lines are used up by the end of each row of `head`."""
    header: Header | None

    @property
    def merit(self) -> tuple[int, int, int]:
        """Names in use, then rows that agree with the header, then columns."""
        if self.header is None:
            return (-1, 0, 0)
        width = self.header.width
        agreeing = sum(len(row) >= width for row in self.head[self.header.row :])
        return (self.header.matches, agreeing if width > 1 else 0, width)


def read(path: Path, source: str, request: Request) -> Part:
    data = _as_utf8(path.read_bytes(), source, request)
    lines = list(islice(_lines(data), 20 * head_rows(request)))
    present = [mark for mark in _SEPARATORS if any(mark in line for line in lines)] or [","]
    layout = max((_lay_out(lines, mark, request) for mark in present), key=lambda one: one.merit)
    header = require_header(layout.header, layout.head, source, request)
    sample = chain.from_iterable(layout.head[header.row + 1 :])
    commas = comma_likely(sample, semicolons=layout.separator == ";")

    grid = None
    pack: Pack = from_cells
    if len(data) * min(request.files, _SHARING_FILES) >= ARROW_BYTES:
        from logitreport.data.read.arrow import from_texts, give_back_memory
        from logitreport.data.read.lines import read_lines

        expect_commas = request.spec.decimal == "," if request.spec.decimal else commas
        pack = partial(from_texts, commas=expect_commas)
        # A header that spans lines may do so through a stray quote.
        if layout.ends[header.row] == header.row + 1:
            head = lines[: header.row + 1]
            grid = read_lines(data, head, layout.separator, header, request, expect_commas)
            give_back_memory()
    if grid is None:
        grid = read_records(_lines(data), layout.separator, header, source, request, pack)
    return part_of(grid, header, source, request, commas)


def _as_utf8(data: bytes, source: str, request: Request) -> bytes:
    encoding = request.spec.encoding or "utf-8"
    try:
        if request.spec.encoding or not data.isascii():
            data = data.decode(encoding).encode()
    except UnicodeDecodeError as error:
        row = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise wrongly_encoded(f"{source}, row {row}", request) from None
    except UnicodeError:
        raise wrongly_encoded(source, request) from None
    if data.endswith(bytes(16)):
        advice = "It was truncated while being written. Export or copy it again."
        raise refusal(source, "it ends in empty bytes.", advice)
    # Ctrl-Z ends the files of some old programs.
    return data.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a")


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8", newline="")


def _lay_out(lines: list[str], separator: str, request: Request) -> _Layout:
    head, ends = [], []
    reader = split(lines, separator)
    with suppress(csv.Error):  # reported, with its row, when the whole file is read
        for row in islice(reader, head_rows(request)):
            head.append(row)
            ends.append(reader.line_num)
    return _Layout(separator, head, ends, find_header(head, request))
