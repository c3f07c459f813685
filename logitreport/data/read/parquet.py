"""Parquet files."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from logitreport.arrays import Integers
from logitreport.data.read.alike import kinds_of_rows
from logitreport.data.read.arrow import from_arrow, give_back_memory, to_arrow
from logitreport.data.read.cells import Stored, Values, text_of
from logitreport.data.read.part import Part, Request, damaged, nested_cells


def read(path: Path, source: str, request: Request) -> Part:
    columns: dict[int, Values] = {}
    try:
        # Not `read_table`, which imports pandas.
        with path.open("rb") as stream, pq.ParquetFile(stream, pre_buffer=False) as file:
            fields, rows = list(file.schema_arrow), file.metadata.num_rows
            names = [text_of(field.name) for field in fields]
            flat = [
                at for at in request.positions(names) if not pa.types.is_nested(fields[at].type)
            ]
            # DuckDB rounds the longest decimals, and so would take some for alike that are not.
            may_merge = request.may_merge and not any(
                pa.types.is_decimal256(fields[at].type) for at in flat
            )
            kinds = (
                kinds_of_rows(path, rows, len(fields), flat, request.files) if may_merge else None
            )
            merged = kinds and _rows_at(file, [fields[at].name for at in flat], kinds[0])
            for at in flat:  # one at a time, so that the file is never in memory twice
                columns[at] = _values(file, merged, fields[at].name, request)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise damaged(source, "a Parquet file", error) from None
    give_back_memory()

    def load(position: int) -> Stored:
        if position not in columns:
            raise nested_cells(source, names[position])
        return Stored(columns[position])

    if kinds is None:
        return Part(source, names, rows, load)
    firsts, repeats = kinds
    return Part(source, names, len(firsts), load, lambda at: f"row {firsts[at] + 1}", {}, repeats)


def _values(file: pq.ParquetFile, merged: pa.Table | None, name: str, request: Request) -> Values:
    table = file.read([name]) if merged is None else merged
    column = table.column(table.column_names.index(name))
    column.validate(full=True)
    return from_arrow(column, commas=request.spec.decimal == ",")


def _rows_at(file: pq.ParquetFile, names: Sequence[str], rows: Integers) -> pa.Table:
    """Every batch is read, since any may add to the levels of a factor."""
    batches, start = [], 0
    for batch in file.iter_batches(columns=list(names)):
        first, end = np.searchsorted(rows, [start, start + len(batch)])
        batches.append(batch.take(to_arrow(rows[first:end] - start)))
        start += len(batch)
    return pa.Table.from_batches(batches)
