"""What the workbook reader cannot tell, taken from the XML inside an xlsx file."""

import re
import zlib
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile, is_zipfile

from logitreport import limits
from logitreport.data.read.part import damaged
from logitreport.errors import refusal

_FORMULA_CELL = re.compile(
    rb"<(?:\w+:)?c (?P<attributes>[^<>]*)>\s*<(?:\w+:)?f\b[^<>]*(?:/>|>[^<]*</(?:\w+:)?f>)"
    rb"\s*(?:<(?:\w+:)?v\b[^<>/]*>(?P<value>[^<]*))?"
)
_FORMULA_END = re.compile(rb"f>(?<=[/:]f>)")
_ADDRESS = re.compile(rb'\br="([A-Z]+)([0-9]+)"')
_BROKEN = (BadZipFile, zlib.error, KeyError, ElementTree.ParseError, NotImplementedError)


def refuse_oversized(path: Path, source: str) -> None:
    if not is_zipfile(path):
        return
    try:
        with ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except _BROKEN as error:
        raise damaged(source, "an Excel workbook", error) from None
    if size > limits.WORKBOOK_BYTES:
        found = f"it unpacks to more than {limits.WORKBOOK_BYTES:,} bytes."
        raise refusal(source, found, "Save the data as CSV or Parquet.")


def uncalculated_cells(path: Path, source: str, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column, from 0, of each formula that a program wrote and none has calculated.

    openpyxl leaves its value out, which reads as an empty cell. XlsxWriter stores 0 for every
    formula, and asks Excel to calculate on loading.
    """
    if not is_zipfile(path):
        return
    try:
        with ZipFile(path) as archive:
            book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
            member = _member(archive, book, sheet)
            xml = archive.read(member) if _has_formulas(archive, member) else b""
    except _BROKEN as error:
        raise damaged(source, "an Excel workbook", error) from None
    cells = _FORMULA_CELL.findall(xml)
    pending = any(one.get("fullCalcOnLoad") in ("1", "true") for one in book.findall("{*}calcPr"))
    placeholders = pending and all(value == b"0" for _, value in cells)
    for attributes, value in cells:
        blank = not value and b't="str"' not in attributes
        if (placeholders or blank) and (address := _ADDRESS.search(attributes)):
            column = reduce(lambda before, letter: 26 * before + letter - ord("@"), address[1], 0)
            yield int(address[2]) - 1, column - 1


def _has_formulas(archive: ZipFile, member: str) -> bool:
    """A block at a time: a sheet's XML is larger than all its cells."""
    with archive.open(member) as file:
        block = b""
        while more := file.read(1 << 20):
            if _FORMULA_END.search(block := block[-2:] + more):
                return True
    return False


def _member(archive: ZipFile, book: ElementTree.Element, sheet: str) -> str:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    ids = {
        one.get("name"): value
        for one in book.findall("{*}sheets/{*}sheet")
        for key, value in one.items()
        if key.endswith("}id")
    }
    target = targets[ids[sheet]]
    return target[1:] if target.startswith("/") else f"xl/{target}"
