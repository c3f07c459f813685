"""Excel workbooks: the choice of sheet, and merged cells."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import cast

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from logitreport import limits
from logitreport.collector import collector_paused
from logitreport.data.read.cells import text_of
from logitreport.data.read.formulas import refuse_oversized, uncalculated_cells
from logitreport.data.read.grid import grid_of, part_of
from logitreport.data.read.header import Header, Row, find_header, head_rows, require_header
from logitreport.data.read.numbers import comma_likely
from logitreport.data.read.part import Part, Request, column_letters, damaged
from logitreport.errors import InputError, did_you_mean, listing, refusal
from logitreport.names import fold


@dataclass(frozen=True)
class _Sheet:
    cells: CalamineSheet
    head: Sequence[Row]
    header: Header | None

    @property
    def merit(self) -> tuple[int, bool]:
        """Names in use; failing those, whether it is a table and not a note."""
        if self.header is None:
            return (-1, False)
        has_rows = self.header.row + 1 < len(self.head)
        return (self.header.matches, has_rows and self.header.width > 1)


@collector_paused()
def read(path: Path, source: str, request: Request) -> Part:
    refuse_oversized(path, source)
    try:
        # From an open file, the kind of workbook is told by its content and not by its name.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheet = _choose(book, source, request)
            if len(book.sheet_names) > 1:
                source = f'{source}, sheet "{sheet.cells.name}"'
    except PasswordError:
        raise refusal(source, "it is locked with a password.", "Save a copy without one.") from None
    except CalamineError as error:
        if "Cell limit" in str(error):
            raise _too_large(source) from None
        raise damaged(source, "an Excel workbook", error) from None

    header = require_header(sheet.header, sheet.head, source, request)
    header = _below_merged_names(sheet, header, request)
    _refuse_merges(sheet.cells, header, source, request)
    used = set(request.positions(header.names))
    for row, column in uncalculated_cells(path, source, sheet.cells.name):
        if row > header.row and column in used:
            raise refusal(
                f"{source}, row {row + 1}, column {header.names[column]}",
                "this formula has never been calculated, so the file does not hold its value.",
                "Open the workbook in Excel, recalculate it and save it.",
            )
    body = _rows(sheet.cells)[header.row + 1 :]
    grid = grid_of(body, lambda positions: (body[at] for at in positions), header, request)
    commas = comma_likely(chain.from_iterable(sheet.head[header.row + 1 :]), semicolons=False)
    return part_of(grid, header, source, request, commas)


def _choose(book: CalamineWorkbook, source: str, request: Request) -> _Sheet:
    sheets = [one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
    names = [one.name for one in sheets]
    if (asked := request.spec.sheet) is not None:
        if named := [name for name in names if fold(name) == fold(asked)]:
            return _open(book, named[0], source, request)
        if not request.joined:
            raise refusal(
                request.place / "sheet",
                f'{source} has no sheet "{asked}".',
                f"It has {_listed(names)}. {did_you_mean(asked, names)}".strip(),
            )
    visible = [one.name for one in sheets if one.visible == SheetVisibleEnum.Visible] or names
    opened = [_open(book, name, source, request) for name in visible]
    if not opened:
        raise refusal(source, "it has no sheet of cells.", "Check that this is the right file.")
    best = max(opened, key=lambda sheet: sheet.merit)
    rivals = [sheet.cells.name for sheet in opened if sheet.merit == best.merit]
    if best.header is not None and len(rivals) > 1:
        raise refusal(
            source,
            f"the data could be in several sheets: {_listed(rivals)}.",
            f'Name one in the dataset, as in `sheet: "{rivals[0]}"`.',
        )
    return best


def _listed(names: Sequence[str]) -> str:
    return listing((f'"{name}"' for name in names), "and")


def _open(book: CalamineWorkbook, name: str, source: str, request: Request) -> _Sheet:
    cells = book.get_sheet_by_name(name, load_merged_cells=True)
    last_row, last_column = cells.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.SHEET_CELLS:
        raise _too_large(f'{source}, sheet "{name}"')
    head = _rows(cells, head_rows(request))
    # A name merged downwards, beside a header of two rows, belongs to each of them.
    for (top, left), (bottom, right) in cells.merged_cell_ranges:
        if left == right and bottom < len(head) and left <= last_column:
            for row in head[top + 1 : bottom + 1]:
                row[left] = head[top][left]
    return _Sheet(cells, head, find_header(head, request))


def _rows(cells: CalamineSheet, most: int | None = None) -> list[list[object]]:
    """From A1, so that positions are those that Excel shows."""
    rows = cells.to_python(False, most, preserve_errors=True, empty_as_none=True)
    for at, row in enumerate(rows):
        if CellError in map(type, row):
            rows[at] = [cell.value if type(cell) is CellError else cell for cell in row]
    return cast(list[list[object]], rows)


def _below_merged_names(sheet: _Sheet, header: Header, request: Request) -> Header:
    """The lower row of a header of two, known by all the names in use being merged."""
    merges = [
        (left, right, bottom)
        for (top, left), (bottom, right) in sheet.cells.merged_cell_ranges
        if top <= header.row <= bottom < len(sheet.head)
    ]
    used = request.positions(header.names)
    feet = {bottom for left, right, bottom in merges if left == right and left in used}
    if len(feet) != 1 or not set(used) <= {left for left, _, _ in merges}:
        return header
    foot = feet.pop()
    return replace(header, row=foot, names=[text_of(cell) for cell in sheet.head[foot]])


def _refuse_merges(cells: CalamineSheet, header: Header, source: str, request: Request) -> None:
    used = request.positions(header.names)
    for (top, left), (bottom, right) in cells.merged_cell_ranges:
        spans_names = top <= header.row <= bottom and left < right
        hit = [at for at in used if left <= at <= right]
        if hit and (bottom > header.row or spans_names):
            area = f"{column_letters(left)}{top + 1}:{column_letters(right)}{bottom + 1}"
            raise refusal(
                f"{source}, row {top + 1}, column {header.names[hit[0]]}",
                f"the cells {area} are merged, and only the first of them holds a value.",
                "Unmerge them, and give each "
                + ("column its own name." if spans_names else "its value. Delete any notes."),
            )


def _too_large(source: str) -> InputError:
    return refusal(
        source,
        f"a sheet spans more than {limits.SHEET_CELLS:,} cells.",
        "Delete stray cells far from the table (Ctrl+End finds the last), or save the data as CSV.",
    )
