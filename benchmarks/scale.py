"""The whole command on very long and very wide files, and on each kind of source.

    python benchmarks/scale.py [--share 0.1] [CASE ...]

The files, of up to 2 GB, go to a temporary folder and are removed.
"""

import argparse
import sqlite3
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq
import pyreadstat
import yaml
from common import LEVELS, heading, numbers, registry, row, whole_process

FACTORS = [f"c{index}" for index in range(len(LEVELS))]
COVARIATES = ["age", "bmi", "crp", *FACTORS]
PIECE = 1_000_000


def people(rows, seed=2):
    """With plain text, as most programs write it."""
    return registry(rows, seed).astype(dict.fromkeys(FACTORS, str))


def with_more_columns(rows, columns):
    """Codes and measurements in turn, none of them related to the outcome."""
    random = np.random.default_rng(3)
    more = {
        f"e{index}": random.normal(size=rows).round(2)
        if index % 2
        else random.integers(3, size=rows)
        for index in range(columns)
    }
    return pd.concat([people(rows), pd.DataFrame(more)], axis=1)


def write(frame, path):
    if path.suffix == ".csv":
        table = pa.Table.from_pandas(frame, preserve_index=False)
        pyarrow.csv.write_csv(table, path, pyarrow.csv.WriteOptions(quoting_style="none"))
    elif path.suffix == ".sav":
        pyreadstat.write_sav(frame, path, row_compress=True)
    elif path.suffix == ".dta":
        frame.to_stata(path, write_index=False)
    elif path.suffix == ".xpt":
        pyreadstat.write_xport(frame, path)
    elif path.suffix == ".xlsx":
        frame.to_excel(path, index=False)
    else:
        frame.to_parquet(path)
    return {"path": path.name}


def categorical(folder, rows):
    piece = pa.Table.from_pandas(people(min(rows, PIECE))[[*FACTORS, "y"]])
    random = np.random.default_rng(4)
    with pq.ParquetWriter(folder / "data.parquet", piece.schema) as file:
        for start in range(0, rows, PIECE):
            file.write_table(piece.take(random.integers(len(piece), size=min(PIECE, rows - start))))
    return {"path": "data.parquet"}, {"covariates": FACTORS}


def restricted(folder, rows):
    dataset, _ = categorical(folder, rows)
    variables = {"either": {"from": "c3 in ('a', 'b')"}, "c6": {"missing": "g"}}
    analysis = {"covariates": ["c0", "c1", "c2", "either", "c6"], "strata": "c4"}
    return {**dataset, "include": {"Eligible": "c5 != 'a'"}, "variables": variables}, analysis


def continuous(folder, rows):
    frame = numbers(rows, 20)
    return write(frame, folder / "data.parquet"), {"covariates": list(frame.columns.drop("y"))}


def wide(suffix):
    return lambda folder, rows: (write(with_more_columns(rows, 489), folder / f"data.{suffix}"), {})


def exposures(folder, rows):
    names = [f"e{index}" for index in range(1_000)]
    return write(with_more_columns(rows, len(names)), folder / "data.csv"), {"exposures": names}


def plain(suffix):
    return lambda folder, rows: (write(people(rows), folder / f"data.{suffix}"), {})


def stacked(folder, rows):
    frame = people(rows)
    for index, part in enumerate(np.array_split(np.arange(rows), 500)):
        write(frame.iloc[part], folder / f"part{index}.csv")
    return {"path": "part*.csv"}, {}


def stamped(folder, rows):
    seconds = np.random.default_rng(6).integers(1_000_000_000, 1_600_000_000, rows)
    frame = people(rows).assign(seen=pd.to_datetime(seconds, unit="s").strftime("%d/%m/%Y %H:%M"))
    return {**write(frame, folder / "data.csv"), "include": {"Recent": "seen >= '2005-01-01'"}}, {}


def derived(folder, rows):
    rule = "case when age < {} then 'young' when bmi > 30 then 'heavy' else 'other' end"
    return {
        **write(people(rows), folder / "data.csv"),
        "include": {f"Step {n}": f"age > {n} and (bmi < {60 - n} or c2 = 'a')" for n in range(20)},
        "variables": {f"v{n}": {"from": rule.format(30 + n)} for n in range(50)},
    }, {}


def identified(rows):
    return people(rows).assign(id=[f"P{number:08d}" for number in range(rows)])


def joined(folder, rows):
    frame = identified(rows)
    write(frame[["id", "crp"]].sample(frac=0.95, random_state=5), folder / "lab.csv")
    main = write(frame.drop(columns="crp"), folder / "data.csv")
    return {**main, "join": "lab.csv", "key": "id"}, {}


def database(folder, rows):
    with closing(sqlite3.connect(folder / "data.db")) as connection:
        people(rows).to_sql("people", connection, index=False)
    return {"database": "sqlite:///data.db", "query": "select * from people"}, {}


CASES = {
    "categorical": ("Parquet, 7 categorical covariates", categorical, [5_000_000, 50_000_000]),
    "restricted": ("Parquet, with `include`, `from` and strata", restricted, [50_000_000]),
    "continuous": ("Parquet, 20 continuous covariates", continuous, [1_000_000, 10_000_000]),
    "mixed": ("Parquet, 3 continuous and 7 categorical", plain("parquet"), [1_000_000, 10_000_000]),
    "wide-csv": ("CSV, 11 of 500 columns", wide("csv"), [100_000]),
    "wide-spss": ("SPSS, 11 of 500 columns", wide("sav"), [100_000]),
    "wide-parquet": ("Parquet, 11 of 500 columns", wide("parquet"), [100_000]),
    "exposures": ("CSV, 1,000 exposures", exposures, [100_000]),
    "workbook": ("Excel", plain("xlsx"), [100_000]),
    "spss": ("SPSS", plain("sav"), [1_000_000]),
    "stata": ("Stata", plain("dta"), [1_000_000]),
    "transport": ("SAS transport", plain("xpt"), [1_000_000]),
    "stack": ("500 CSV files, stacked", stacked, [1_000_000]),
    "stamps": ("CSV, with time stamps as text", stamped, [1_000_000]),
    "derived": ("CSV, 50 derived variables and 20 steps of `include`", derived, [1_000_000]),
    "join": ("Two CSV files, joined on text", joined, [1_000_000]),
    "sqlite": ("SQLite", database, [1_000_000]),
}


def study(case, folder, rows):
    dataset, analysis = CASES[case][1](folder, rows)
    spec = {
        "datasets": {"registry": {**dataset, "design": "cohort"}},
        "analyses": {"main": {"outcomes": "y", "covariates": COVARIATES, **analysis}},
    }
    (folder / "pipeline.yaml").write_text(yaml.safe_dump(spec))
    return folder / "pipeline.yaml"


def measure(case, rows):
    with tempfile.TemporaryDirectory() as name:
        # Made in another process, since a child's peak memory starts at its parent's.
        with ProcessPoolExecutor(1) as pool:
            spec = pool.submit(study, case, Path(name), rows).result()
        return whole_process("-m", "logitreport", "run", spec, "--formats", "html", repeats=1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}")
    parser.add_argument("--share", type=float, default=1, help="of the rows, for a quicker run")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(CASES):
        parser.error(f"there is no case {', '.join(unknown)}")
    heading("Data", "Rows", "Seconds", "Peak memory, MiB", "Time ÷ that of a tenth")
    for case in arguments.cases or CASES:
        label, _, sizes = CASES[case]
        earlier = None
        for rows in (round(size * arguments.share) for size in sizes):
            seconds, memory = measure(case, rows)
            row(label, f"{rows:,}", seconds, f"{memory:,.0f}", seconds / earlier if earlier else "")
            earlier = seconds
