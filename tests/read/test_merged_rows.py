"""Rows of a large Parquet file that are alike are read as one, and nothing else changes."""

from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import logitreport
from logitreport.data.engine import locked_connection, sql_text
from logitreport.data.read import alike, digest
from logitreport.errors import InputError
from logitreport.pipeline import Overrides, prepare
from logitreport.runs.fingerprint import data_records

ROWS = 6_000


def registry(rows=ROWS, seed=3):
    """Made up."""
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "id": np.arange(rows),
            "smoking": random.choice(["Never", "Former", "Current", None], rows),
            "grade": pd.Categorical.from_codes(random.integers(2, size=rows), ["low", "high", "x"]),
            "dose": random.choice([0.5, 1.5, 4.0, 7.25], rows),
            "site": random.integers(1, 4, rows),
            "day": np.datetime64("2020-01-01") + random.integers(2, size=rows) * 10**5,
        }
    )
    return frame.assign(ill=1 * (random.random(rows) < 0.2 + 0.05 * frame.dose))


def spec_of(dataset=(), report=(), **analysis):
    analysis = {"outcomes": "ill", "exposures": "smoking", "covariates": "grade", **analysis}
    return {
        "datasets": {"registry": {"path": "data.parquet", "design": "cohort", **dict(dataset)}},
        "analyses": {"main": analysis},
        "report": dict(report),
    }


@pytest.fixture
def both(tmp_path, monkeypatch):
    """What a call gives with every row kept, and then with rows merged."""
    monkeypatch.chdir(tmp_path)
    registry().to_parquet("data.parquet", row_group_size=1_000)

    def both(call):
        found = []
        for fewest in (10**9, 100):
            monkeypatch.setattr(alike, "FEWEST_ROWS", fewest)
            found.append(call())
        return found

    return both


def outcome_of(spec):
    """The rows held, and all that must not depend on them."""
    study = prepare(spec, {}, Overrides())
    results = logitreport.run(spec)
    files = [each.csv for each in results.values()] if study.sites else [results.csv]
    return study.datasets["registry"].table.rows, (files, data_records(study))


def message_of(spec):
    with pytest.raises(InputError) as caught:
        prepare(spec, {}, Overrides())
    return str(caught.value)


DOSE = {"variables": {"dose": {"per": "sd"}, "half": {"column": "dose", "quantiles": 2}}}
STUDIES = {
    "plain": spec_of(strata="site"),
    "numbers": spec_of(DOSE, exposures=["dose", "half"], covariates=["grade", "smoking"]),
    "include, from and missing": spec_of(
        {
            "include": {"Not site 2": "site <> 2"},
            "checks": {"Dosed": "dose > 0"},
            "min_rows": ROWS,
            "variables": {"smoking": {"missing": ["Former"]}, "high": {"from": "dose > 2"}},
        },
        covariates=["grade", "high"],
    ),
    "each site": spec_of(report={"each": "site"}),
    "small cells": spec_of(report={"suppress_below": 100}, strata="site"),
    "firth": spec_of(method="firth"),
    "linear": spec_of({"variables": {"dose": {"type": "continuous"}}}, outcomes="dose"),
    "ordinal": spec_of({"variables": {"site": {"type": "ordinal"}}}, outcomes="site"),
    "selection": spec_of(
        exposures=[], covariates=["grade", "dose", "site"], select={"method": "backward"}
    ),
    "prediction": spec_of(covariates=["dose"], predict={"test": 0.3, "bootstrap": 20}),
    "imputation": spec_of(impute=2),
}


@pytest.mark.parametrize("name", STUDIES)
def test_results_and_hash_are_the_same_to_the_byte(both, name):
    (every_row, expected), (merged, found) = both(lambda: outcome_of(STUDIES[name]))
    assert merged < every_row / 4
    assert found == expected


def test_small_files_are_merged_where_they_are_many_rows_in_all(both, monkeypatch):
    registry(seed=4).to_parquet("more.parquet")
    monkeypatch.setattr(alike, "FEWEST_STACKED_ROWS", 2 * ROWS)
    study = prepare(spec_of({"path": "*.parquet"}), {}, Overrides())
    assert study.datasets["registry"].table.rows == 2 * 16


def test_merged_files_stack_with_others(both):
    registry(seed=4).to_parquet("more.parquet")
    registry(50).to_csv("few.csv", index=False)
    spec = spec_of({"path": ["data.parquet", "few.csv", "more.parquet"]})
    (every_row, expected), (merged, found) = both(lambda: outcome_of(spec))
    assert (every_row, merged) == (2 * ROWS + 50, 2 * 16 + 50)
    assert found == expected


@pytest.mark.parametrize(
    "dataset",
    [
        {"cluster": "site"},
        {"survey": {"weight": "dose"}},
        {"matched_set": "site", "design": "case-control"},
        {"count": "site"},
        {"join": "sites.csv", "key": "site"},
        {"checks": {"A column that tells all rows apart": "id >= 0"}},
    ],
    ids=lambda keys: next(iter(keys)),
)
def test_some_datasets_keep_their_rows(both, dataset):
    Path("sites.csv").write_text("site,region\n1,North\n2,South\n3,South\n")
    rows = both(lambda: prepare(spec_of(dataset), {}, Overrides()).datasets["registry"].table.rows)
    assert rows == [ROWS, ROWS]


def variables(**stated):
    return {"variables": stated}


@pytest.mark.parametrize(
    "spec",
    [
        spec_of({"min_rows": ROWS + 1}),
        spec_of({"max_age": {"column": "day", "days": 1}}),
        spec_of(variables(smoking={"levels": ["Never", "Current"]})),
        spec_of(variables(smoking={"reference": "Seldom"})),
        spec_of(variables(logged={"from": "ln(site - 1)"})),
        spec_of(variables(ill={"from": "site"})),
        spec_of({"include": {"Nobody": "site > 5"}}),
    ],
)
def test_messages_are_the_same(both, spec):
    expected, found = both(lambda: message_of(spec))
    assert found == expected


@pytest.mark.parametrize(
    ("usual", "odd", "stated", "message"),
    [
        # Counted by kinds of row, these would pass: two values of each sort, and too few rows.
        (["1", "2"], ["low", "high"], {}, "rows hold"),
        ([0, 1], [9], {"type": "continuous"}, "looks like a code for a missing value"),
        ([0, 1], [9], {"from": "value = 1"}, "would count as an answer"),
    ],
)
def test_doubts_about_values_weigh_every_row(both, usual, odd, stated, message):
    values = np.resize(usual, ROWS).astype(object)
    values[4_000:4_040] = np.resize(odd, 40)
    pd.DataFrame({"ill": np.arange(ROWS) // 2 % 2, "value": values}).to_parquet("data.parquet")
    name = "derived" if "from" in stated else "value"
    spec = spec_of(variables(**{name: stated}), exposures=name, covariates=[])
    expected, found = both(lambda: message_of(spec))
    assert found == expected
    assert all(part in found for part in (message, "row 4001", "40 "))


@pytest.mark.parametrize(
    "dataset", [{"checks": {"Low": "dose < 7"}}, variables(dose={"range": [0, 7]})]
)
def test_a_gate_counts_every_row_and_names_rows_at_fault(both, dataset):
    at_fault = np.flatnonzero(registry().dose > 7) + 1
    message = both(lambda: message_of(spec_of(dataset)))[1]
    named = [int(word.strip(";.,\n")) for word in (w.split()[0] for w in message.split("row ")[1:])]
    assert f"in {len(at_fault):,} of the rows" in message
    assert named[0] == at_fault[0]
    assert set(named) <= set(at_fault)


@pytest.mark.parametrize("name", ["it's [1].parquet", "year=2020/data.parquet"])
def test_a_path_is_only_a_path(both, name):
    Path("year=2020").mkdir()
    registry(seed=5).to_parquet("it's 1.parquet")
    Path("data.parquet").rename(name)
    (every_row, expected), (merged, found) = both(lambda: outcome_of(spec_of({"path": name})))
    assert merged < every_row
    assert found == expected


def test_columns_are_found_by_position(both):
    table = pa.Table.from_pandas(registry())
    nested = pa.array([{"ill": row, "b": 1} for row in range(ROWS)])
    table = table.add_column(0, "record", nested).rename_columns({"dose": "c1", "id": "position"})
    pq.write_table(table, "data.parquet")
    (_, expected), (merged, found) = both(lambda: outcome_of(spec_of()))
    assert (merged, found) == (16, expected)


def test_without_enough_memory_the_rows_are_kept_and_nothing_is_spilled(both, monkeypatch):
    monkeypatch.setattr(alike, "MEMORY", "1KB")
    (every_row, expected), (merged, found) = both(lambda: outcome_of(spec_of()))
    assert (merged, found) == (every_row, expected)
    assert [path.name for path in Path().iterdir()] == ["data.parquet"]


def test_the_connection_reads_only_its_file(tmp_path):
    own, other = (tmp_path / name for name in ("own.parquet", "other.parquet"))
    for path in (own, other):
        registry(10).to_parquet(path)
    with locked_connection([str(own)]) as connection:
        assert len(connection.execute(f"from {sql_text(str(own))}").fetchall()) == 10
        assert connection.execute("select current_setting('temp_directory')").fetchall() == [("",)]
        for statement in (f"from {sql_text(str(other))}", "set enable_external_access = true"):
            with pytest.raises(duckdb.Error):
                connection.execute(statement)


@pytest.mark.parametrize("block", [1, 7, 375])
def test_the_hash_does_not_depend_on_where_blocks_end(both, monkeypatch, block):
    monkeypatch.setattr(digest, "_BLOCK", block)
    expected, found = both(lambda: data_records(prepare(spec_of(), {}, Overrides())))
    assert found == expected
