"""SPSS, Stata and SAS files, with their labels and missing codes."""

import codecs
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyreadstat

from logitreport.data.read.cells import Stored, Values, from_array, from_cells, text_of
from logitreport.data.read.part import Part, Request, damaged, wrongly_encoded
from logitreport.errors import refusal

_FORMATS: Mapping[str, tuple[str, Callable[..., Any]]] = {
    ".sav": ("an SPSS file", pyreadstat.read_sav),
    ".zsav": ("an SPSS file", pyreadstat.read_sav),
    ".dta": ("a Stata file", pyreadstat.read_dta),
    ".sas7bdat": ("a SAS data set", pyreadstat.read_sas7bdat),
    ".xpt": ("a SAS transport file", pyreadstat.read_xport),
    ".sas7bcat": ("a SAS format catalog", pyreadstat.read_sas7bcat),
}
_XPORT_LINE = 80


def read(path: Path, source: str, request: Request) -> Part:
    suffix = path.suffix.lower()
    parse = partial(_parse, path, source, request)
    # Only SPSS calls ordinary values missing, and pyreadstat lists them only on request.
    _, about = parse(metadataonly=True, **({"user_missing": True} if "sav" in suffix else {}))
    stored_names: list[str] = about.column_names
    names = [text_of(name) for name in stored_names]
    positions = request.positions(names)
    chosen = [stored_names[at] for at in positions]
    # Stata keeps its value labels after its rows, so they come from this second reading.
    data, whole = parse(usecols=chosen or stored_names[:1])
    rows = len(next(iter(data.values()), ()))
    value_labels = whole.variable_value_labels
    if suffix == ".xpt":
        _refuse_broken_transport(path, source, rows, sum(about.variable_storage_width.values()))
    if suffix in (".xpt", ".sas7bdat") and whole.variable_to_label:
        formats = _sas_formats(path, request)
        value_labels = {
            name: formats.get(_format_name(key), {})
            for name, key in whole.variable_to_label.items()
        }

    def stored(position: int) -> Stored:
        name = stored_names[position]
        storage = about.readstat_variable_types[name]
        return Stored(
            _values(data.pop(name), storage),  # a list takes four times the memory
            text_of(about.column_labels[position]),
            _labels(value_labels.get(name, {}), storage, about.missing_ranges.get(name, [])),
        )

    columns = {position: stored(position) for position in positions}
    return Part(source, names, rows, columns.__getitem__)


def _parse(path: Path, source: str, request: Request, **options: object) -> tuple[Any, Any]:
    suffix = path.suffix.lower()
    kind, reader = _FORMATS[suffix]
    # Stata and transport files name no encoding, and an old one would be taken for Western.
    encoding = request.spec.encoding or ("utf-8" if suffix in (".dta", ".xpt") else None)
    try:
        with path.open("rb") as file:
            name = encoding and codecs.lookup(encoding).name.removesuffix("-sig")
            data, about = reader(file, encoding=name, output_format="dict", **options)
    except UnicodeError:
        raise wrongly_encoded(source, request) from None
    except (
        pyreadstat.ReadstatError,
        pyreadstat.PyreadstatError,
        OverflowError,
        ValueError,
    ) as error:
        if "encoding" in str(error) or "character set" in str(error):
            raise wrongly_encoded(source, request) from None
        raise damaged(source, kind, error) from None
    return data, about


def _values(cells: Sequence[object], storage: str) -> Values:
    if isinstance(next((cell for cell in cells if cell is not None), None), date):
        return np.array(cells, dtype="datetime64[s]")
    values = from_cells(cells)
    if storage == "float" and isinstance(values, np.ndarray):
        return from_array(values.astype(np.float32))
    return values


def _labels(
    labels: Mapping[float | str, str], storage: str, missing: Sequence[Mapping[str, Any]]
) -> dict[float | str, str]:
    """Less those of user-missing codes, and of .a to .z, which come as text among numbers."""
    return {
        code: text_of(label)
        for code, label in labels.items()
        if isinstance(code, str) == (storage == "string")
        and code == code
        and text_of(label)
        and not any(codes["lo"] <= code <= codes["hi"] for codes in missing)
    }


def _sas_formats(path: Path, request: Request) -> Mapping[str, Mapping[float | str, str]]:
    """SAS keeps value labels in a catalog beside the data."""
    for catalog in (path.with_suffix(".sas7bcat"), path.with_name("formats.sas7bcat")):
        if catalog.is_file():
            formats = _parse(catalog, catalog.name, request)[1].value_labels
            return {_format_name(name): labels for name, labels in formats.items()}
    return {}


def _format_name(written: str) -> str:
    """Without its width: YESNO for yesno8."""
    return written.upper().rstrip("0123456789.")


def _refuse_broken_transport(path: Path, source: str, rows: int, row_bytes: int) -> None:
    """The format has no count of rows: whole rows, padded with blanks, must fill the file."""
    members = start = 0
    with path.open("rb") as file:
        # Each header is a line, so none spans two blocks of whole lines.
        while block := file.read(10_000 * _XPORT_LINE):
            members += block.count(b"HEADER RECORD*******MEMB")
            if not start and (at := block.find(b"HEADER RECORD*******OBS")) >= 0:
                start = file.tell() - len(block) + at + _XPORT_LINE
        size = file.tell()
        file.seek(start + rows * row_bytes)
        rest = file.read()
    if members > 1:
        raise refusal(source, "it holds several data sets.", "Export each to a file of its own.")
    if size % _XPORT_LINE or rest.strip(b" \0"):
        raise refusal(
            source,
            f"it is truncated: it breaks off after row {rows:,}.",
            "Download or copy it again.",
        )
