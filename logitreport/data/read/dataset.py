"""Reads everything that a dataset's block names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from logitreport.data.read.files import File, find_files, reader_of, refuse_copies
from logitreport.data.read.join import match_rows
from logitreport.data.read.order import in_fixed_order
from logitreport.data.read.part import Part, Request
from logitreport.data.read.stack import Stack
from logitreport.data.read.table import Table
from logitreport.data.read.totals import count_columns, refuse_sums
from logitreport.errors import Faults, InputError, did_you_mean, listing, refusal
from logitreport.names import fold
from logitreport.spec.place import Place
from logitreport.spec.placeholders import secrets_in
from logitreport.spec.schema import DatasetSpec
from logitreport.spec.secrets import masked_error

if TYPE_CHECKING:
    import pandas

_TYPED_BY_HAND = {"delimited", "workbook"}
_FILE_KEYS = {
    "encoding": ({"delimited", "labelled"}, "text, SPSS, Stata and SAS files"),
    "sheet": ({"workbook"}, "Excel workbooks"),
    "header_row": (_TYPED_BY_HAND, "text files and Excel workbooks"),
}


def read_dataset(
    spec: DatasetSpec,
    folder: Path,
    place: Place,
    wanted: Collection[str] | None,
    frame: "pandas.DataFrame | None" = None,
    values: Mapping[str, str] = {},
    may_merge: bool = False,
) -> Table:
    """Read the columns that `wanted` may name, or all for None.

    `frame` stands in for `path` or `database`. `values` are those of the query's placeholders.
    `may_merge` says that the caller heeds the table's `repeats`.
    """
    faults = Faults()
    _check_keys(spec, place, frame is not None, faults)
    stacked = _find(spec.path if frame is None else [], folder, place / "path", faults)
    joined = _find(spec.join, folder, place / "join", faults)
    faults.raise_any()
    main_files = [file for files in stacked for file in files]
    every_file = [file for files in [*stacked, *joined] for file in files]
    _check_file_keys(spec, place, [*spec.path, *(file.path.name for file in every_file)], faults)
    faults.raise_any()

    keys = list(dict.fromkeys(map(fold, spec.key)))
    used = None if wanted is None else frozenset(map(fold, wanted)).union(keys)
    request = Request(
        spec, place, used, may_merge=may_merge and not (spec.join or count_columns(spec))
    )
    paths = [file.path for file in every_file]
    if frame is None and spec.database:
        part, database_file = _query(spec.database, folder, request, values)
        main = _stack(part.source, [part], request)
        paths += filter(None, [database_file])
    elif frame is None:
        main = _stack(listing(spec.path, "and", most=3), _read(main_files, request), request)
    else:
        from logitreport.data.read.frame import read_frame

        part = read_frame(frame, request)
        if count_columns(spec):
            refuse_sums(part, request)
        main = _stack(part.source, [part], request)
    others = [
        _stack(pattern, _read(files, replace(request, joined=True)), request)
        for pattern, files in zip(spec.join, joined, strict=True)
    ]

    for stack in [main, *others]:
        _check_key_columns(stack, spec, place, faults)
    faults.raise_any()
    matches = [(stack, match_rows(main, stack, keys, spec.missing)) for stack in others]
    table = Table(main, matches, keys, spec.missing, paths)
    for name in table.names:
        if used and fold(name) in used:
            with faults.gather():
                table.check(name)
    faults.raise_any()
    return table


def _check_keys(spec: DatasetSpec, place: Place, has_frame: bool, faults: Faults) -> None:
    if not (spec.path or spec.database or has_frame):
        advice = "Name its file, as in `path: cohort.csv`, or a `database` and a `query`."
        faults.add(place, "the dataset has no `path`.", advice)
    if spec.join and not spec.key:
        advice = "Name the column that the files share, as in `key: id`."
        faults.add(place / "join", "`join` needs a `key`.", advice)
    if spec.key and not (spec.join or spec.database):
        advice = "Name the files to match on it in `join`, or remove `key`."
        faults.add(place / "key", "`key` has no effect without `join`.", advice)
    if spec.encoding is not None:
        try:
            "a".encode(spec.encoding)
        except (LookupError, ValueError):
            advice = "Common ones are utf-8, gb18030 (Chinese) and cp1252 (Western European)."
            faults.add(place / "encoding", f'"{spec.encoding}" is not a known encoding.', advice)


def _check_file_keys(spec: DatasetSpec, place: Place, names: Sequence[str], faults: Faults) -> None:
    readers = set(map(reader_of, names))
    for key, (takers, kinds) in _FILE_KEYS.items():
        if getattr(spec, key) is not None and not readers & takers:
            faults.add(place / key, f"`{key}` has no effect: it is for {kinds}.", "Remove it.")


def _find(patterns: Sequence[str], folder: Path, place: Place, faults: Faults) -> list[list[File]]:
    found = []
    for at, pattern in enumerate(patterns):
        with faults.gather():
            found.append(find_files(pattern, folder, place / at))
    return found


def _read(files: Sequence[File], request: Request) -> list[Part]:
    faults, parts, request = Faults(), [], replace(request, files=len(files))
    for file in files:
        with faults.gather():
            parts.append(file.read(request))
            if reader_of(file.path.name) in _TYPED_BY_HAND or count_columns(request.spec):
                refuse_sums(parts[-1], request)
    try:
        faults.raise_any()
    except InputError as error:  # a library's words about a damaged file may hold its path
        secrets = secrets_in(" ".join([*request.spec.path, *request.spec.join]))
        raise masked_error(error, secrets) from None
    refuse_copies([file for file, part in zip(files, parts, strict=True) if part.rows])
    return parts


def _query(
    url: str, folder: Path, request: Request, values: Mapping[str, str]
) -> tuple[Part, Path | None]:
    from logitreport.data.read.connection import find_database
    from logitreport.data.read.database import read_query

    database = find_database(url, folder, request.place / "database")
    part = read_query(database, request, values)
    if count_columns(request.spec):
        refuse_sums(part, request)
    return in_fixed_order(part, request), database.file


def _stack(source: str, parts: Sequence[Part], request: Request) -> Stack:
    stack = Stack(source, parts, request.spec.decimal)
    if not stack.rows:
        raise refusal(source, "it has no rows of data.", "Check that this is the right file.")
    return stack


def _check_key_columns(stack: Stack, spec: DatasetSpec, place: Place, faults: Faults) -> None:
    for at, name in enumerate(spec.key):
        if fold(name) in stack.names:
            with faults.gather():
                stack.check(fold(name))
        else:
            names = stack.names.values()
            advice = did_you_mean(name, names) or f"Its columns are {listing(names, 'and')}."
            found = f'{stack.source} has no column "{name}"{" to join on" * bool(spec.join)}.'
            faults.add(place / "key" / at, found, advice)
