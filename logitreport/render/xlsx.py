"""The report's tables as a workbook: a sheet of links, then a sheet a table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import quote_sheetname, xl_rowcol_to_cell

from logitreport import filenames
from logitreport.render import page
from logitreport.render.columns import INDENT, PADDING, Columns, placed
from logitreport.render.figures.sheet import ACCENT
from logitreport.render.grid import placed_head
from logitreport.render.layout import fit_table
from logitreport.render.measure import line_count, printable, width
from logitreport.report.document import Document, Table
from logitreport.report.text import Span, Text, as_text, plain

# Lengths are in points.
_SIZE, _NOTE_SIZE, _TITLE_SIZE = 10, 9, 14
_LEADING, _ROW_PADDING, _TALLEST_ROW = 1.35, 4, 409
_WIDER = 1.08  # on a screen, Excel's letters are wider than the font says
_PIXELS_PER_POINT = 96 / page.POINTS_PER_INCH
_THIN, _THICK = 1, 2
_NARROWEST = 36  # ems, for the caption and notes of a table with few columns
_A4 = 9
_SCRIPTS = {"": 0, "super": 1, "sub": 2}
_LONGEST_NAME = 31
_EXACT_DIGITS = 15

_NUMBER = re.compile(
    r"(?P<sign>[-−]?)(?P<whole>0|[1-9][0-9]{0,2}(?:,[0-9]{3})+|[1-9][0-9]*|(?=\.))"
    r"(?:\.(?P<decimals>[0-9]+)(?:E[-−](?P<places>[1-9][0-9]{0,2}))?)?"
)
# Text that Excel would mark with a green triangle. A cell may be excused from one check only.
_CHECKS = {
    "two_digit_text_year": re.compile(r"\w+([-/ ]\w+)?[-/ ]\d{1,2}"),
    "number_stored_as_text": re.compile(r"[-+($€£¥ ]*[\d.,]+([eE][-+]?\d+)?[%) ]*"),
}


def write(document: Document, templates: Path | None) -> dict[str, bytes]:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        authors = printable("; ".join(document.authors))
        workbook.set_properties({"title": printable(document.title), "author": authors})
        book = _Book(workbook, document.language, document.decimal_mark)
        _contents(book, document)
        for table in document.tables:
            _table(book, table)
    return {filenames.EXCEL: file.getvalue()}


def stored_number(text: Text, decimal_mark: str = ".") -> tuple[float, str] | None:
    """The number that a cell prints and the format that prints it so, if it is one plain number."""
    # A format's point and comma stand for the marks of the reader's own Excel.
    marks = str.maketrans(",.", ".,") if decimal_mark == "," else {}
    found = _NUMBER.fullmatch(plain(text).translate(marks))
    if not found or any(span.script for span in text):
        return None
    sign, whole, decimals = found["sign"], found["whole"], found["decimals"] or ""
    digits = whole.replace(",", "")
    number = float(f"{digits}.{decimals}e-{found['places'] or 0}")
    if len(digits + decimals) > _EXACT_DIGITS or (sign and not number):
        return None
    shape = "#,##0" if "," in whole else "0" if whole else "#"
    shape += f".{'0' * len(decimals)}" if decimals else ""
    shape += "E+0" if found["places"] else ""
    return (-number, f"{shape};\\{sign}{shape}") if sign else (number, shape)


class _Book:
    def __init__(self, workbook: Any, language: str, decimal_mark: str) -> None:
        self.workbook, self.decimal_mark = workbook, decimal_mark
        # A cell has one font. Beside Times New Roman, Excel sets Chinese in 宋体.
        self._font = "Times New Roman" if language.startswith("zh") else "Arial"
        self._formats: dict[frozenset[tuple[str, object]], Any] = {}

    def format(self, **look: object) -> Any:
        key = frozenset(look.items())
        if key not in self._formats:
            plainest = {"font_name": self._font, "font_size": _SIZE, "valign": "vcenter"}
            self._formats[key] = self.workbook.add_format(plainest | look)
        return self._formats[key]


class _Sheet:
    """A worksheet that fits its rows to their text, as Excel does not for merged cells."""

    def __init__(self, book: _Book, title: str, widths: Sequence[float]) -> None:
        self._book = book
        self._widths = widths
        self._heights: dict[int, float] = {}
        self._excused: dict[str, list[str]] = {}
        self.worksheet = sheet = book.workbook.add_worksheet(_sheet_name(title))
        for column, points in enumerate(widths):
            sheet.set_column_pixels(column, column, round(points * _WIDER * _PIXELS_PER_POINT))
        sheet.hide_gridlines(2)
        sheet.set_paper(_A4)
        sheet.fit_to_pages(1, 0)
        sheet.set_footer("&L&A&R&P")

    def put(
        self, rows: range, columns: range, text: Text, figure: bool = False, **look: Any
    ) -> None:
        """Write a cell. Only a `figure` may become a number; nothing becomes a formula or link."""
        sheet, corner = self.worksheet, (rows.start, columns.start)
        spans = [replace(span, text=printable(span.text)) for span in text if span.text]
        if len(rows) * len(columns) > 1:
            sheet.merge_range(*corner, rows[-1], columns[-1], "", self._book.format(**look))
        self._fit(rows, columns, text, look)
        if not spans:
            sheet.write_blank(*corner, None, self._book.format(**look))
        elif figure and (number := stored_number(text, self._book.decimal_mark)):
            look |= _font(spans[0], look) | {"num_format": number[1]}
            sheet.write_number(*corner, number[0], self._book.format(**look))
        else:
            self._put_text(corner, spans, look | {"text_wrap": True, "quote_prefix": True})

    def finish(self) -> None:
        for row, height in self._heights.items():
            self.worksheet.set_row(row, min(height, _TALLEST_ROW))
        if self._excused:
            excused = {check: " ".join(cells) for check, cells in self._excused.items()}
            self.worksheet.ignore_errors(excused)

    def _put_text(self, corner: tuple[int, int], spans: list[Span], look: dict[str, Any]) -> None:
        letters, styled = plain(tuple(spans)), self._book.format
        if len(spans) == 1:
            self.worksheet.write_string(*corner, letters, styled(**look | _font(spans[0], look)))
        else:
            pieces = (each for span in spans for each in (styled(**_font(span, look)), span.text))
            self.worksheet.write_rich_string(*corner, *pieces, styled(**look))
        if check := next((key for key, form in _CHECKS.items() if form.fullmatch(letters)), None):
            self._excused.setdefault(check, []).append(xl_rowcol_to_cell(*corner))

    def _fit(self, rows: range, columns: range, text: Text, look: dict[str, Any]) -> None:
        size = look.get("font_size", _SIZE)
        room = sum(self._widths[columns.start : columns.stop])
        room -= size * (2 * PADDING + INDENT * look.get("indent", 0))
        lines = line_count(text, size, room, look.get("bold", False))
        height = lines * size * _LEADING + _ROW_PADDING
        for row in rows:
            self._heights[row] = max(self._heights.get(row, 0), height / len(rows))


def _font(span: Span, look: dict[str, Any]) -> dict[str, object]:
    return {
        "bold": span.bold or look.get("bold", False),
        "italic": span.italic,
        "font_script": _SCRIPTS[span.script],
        "font_size": look.get("font_size", _SIZE),
    }


def _sheet_name(title: str) -> str:
    # Cut from the start, since a label ends in its number.
    return re.sub(r"[\[\]:*?/\\']", " ", printable(title))[-_LONGEST_NAME:]


def _one(position: int) -> range:
    return range(position, position + 1)


def _contents(book: _Book, document: Document) -> None:
    labels = max((width(table.label, _SIZE) for table in document.tables), default=0) + 2 * _SIZE
    sheet = _Sheet(book, document.words["contents"], (labels, page.TEXT_WIDTH))
    sheet.put(_one(0), range(2), as_text(document.title), bold=True, font_size=_TITLE_SIZE)
    sheet.put(_one(1), range(2), as_text(document.byline), font_size=_NOTE_SIZE, bottom=_THIN)
    link = book.format(font_color=ACCENT, underline=1)
    for row, table in enumerate(document.tables, 3):
        address = f"internal:{quote_sheetname(_sheet_name(table.label))}!A1"
        sheet.worksheet.write_url(row, 0, address, link, printable(table.label))
        sheet.put(_one(row), _one(1), table.caption)
    sheet.finish()


def _table(book: _Book, table: Table) -> None:
    """The whole table, even one that paper takes in parts."""
    layout, everything = fit_table(table), range(len(table.align))
    columns = Columns(table)
    on_paper = sum(sum(part.widths[part.continued :]) for part in layout.parts) / layout.size
    least = columns.least(everything)
    ems = max(least, min(on_paper, 2 * least), _NARROWEST)
    widths = columns.widths(everything, _SIZE, _SIZE * ems)
    sheet = _Sheet(book, table.label, widths)
    sheet.put(_one(0), everything, (Span(f"{table.label}\u2002"), *table.caption), bold=True)
    body = 1 + len(table.head)
    for top, covered, cell in placed_head(table):
        rows = range(1 + top, 1 + top + cell.rows)
        rules: dict[str, Any] = {
            "top": _THICK * (top == 0),
            "bottom": _THIN * (cell.is_group or rows.stop == body),
        }
        sheet.put(rows, covered, cell.text, align=cell.align, valign="bottom", bold=True, **rules)
    notes = body + len(table.body)
    for row, line in enumerate(table.body, body):
        for entry, covered in placed(line.cells):
            align = table.align[covered.start]
            sheet.put(
                _one(row),
                covered,
                entry.text,
                figure=align != "left",
                align=align,
                indent=0 if covered.start else line.indent,
                bold=line.role == "band",
                bottom=_THICK * (row == notes - 1),
            )
    for row, note in enumerate(table.notes, notes):
        sheet.put(_one(row), everything, note, font_size=_NOTE_SIZE)
    sheet.finish()
    sheet.worksheet.freeze_panes(body, 1)
    sheet.worksheet.repeat_rows(0, body - 1)
    if layout.landscape or len(layout.parts) > 1:
        sheet.worksheet.set_landscape()
    if layout.landscape and len(layout.parts) > 1:
        sheet.worksheet.fit_to_pages(len(layout.parts), 0)
        sheet.worksheet.repeat_columns(0)
