"""Finds the rows of a large Parquet file that are alike, without holding the file in memory.

DuckDB only says where each kind of row first stands, and how often it occurs. The cells are then
read as those of any file are, so that no second reader has a say in their types.
"""

import glob
from collections.abc import Sequence
from math import isqrt
from pathlib import Path

import numpy as np

from logitreport.arrays import Integers
from logitreport.data.engine import locked_connection, sql_text

FEWEST_ROWS = 200_000
FEWEST_STACKED_ROWS = 30_000_000
"""Merging smaller files costs time, so it waits until their rows would take about 1.5 GB."""
LEAST_SAVING = 4
"""Rows for each kind of row."""
MEMORY = "1GB"


def kinds_of_rows(
    path: Path, rows: int, width: int, positions: Sequence[int], files: int
) -> tuple[Integers, Integers] | None:
    """Each kind's first row, rising, and its number of rows; None unless that saves much."""
    if (rows < FEWEST_ROWS and rows * files < FEWEST_STACKED_ROWS) or not positions:
        return None
    import duckdb

    name = str(path.resolve())
    pattern, used = glob.escape(name), ", ".join(f"c{at}" for at in positions)
    # Of n rows drawn from k kinds, some n² / 2k repeat an earlier one.
    drawn = 10 * isqrt(rows)
    fewest_repeats = drawn**2 * LEAST_SAVING / (2 * rows)
    try:
        file = (
            f"read_parquet({sql_text(pattern)}, hive_partitioning = false, file_row_number = true) "
            f"as file({', '.join(f'c{at}' for at in range(width))}, position)"
        )
        with locked_connection([name, pattern], memory_limit=MEMORY) as connection:
            first_rows = f"select {used} from {file} limit {drawn}"
            [(kinds,)] = connection.execute(
                f"select count(*) from (select distinct * from ({first_rows}))"
            ).fetchall()
            if drawn - kinds < fewest_repeats:
                return None
            found = connection.execute(
                f"select min(position), count(*) from {file} group by {used} order by 1 "
                f"limit {rows // LEAST_SAVING}"
            ).fetchnumpy()
    except duckdb.Error:  # too many kinds for its memory; or damage, which the reader then reports
        return None
    firsts, repeats = (np.asarray(column, np.int64) for column in found.values())
    return (firsts, repeats) if repeats.sum() == rows else None
