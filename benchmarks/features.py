"""Every feature, and some awkward data, as a whole HTML report beside the plain one.

    python benchmarks/features.py [--rows 2000 100000] [--command] [CASE ...]

Each case changes one thing in a study of one exposure and nine covariates. It is timed through
`logitreport.run` from a data frame, or with --command as a whole process from a Parquet file.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from common import best_of, heading, registry, row, whole_process

import logitreport

COVARIATES = ["age", "bmi", "crp", *(f"c{index}" for index in range(1, 7))]


def people(rows):
    """The registry, with a column for each case."""
    frame, random = registry(rows, seed=11), np.random.default_rng(12)

    def factor(levels):
        codes = random.integers(min(levels, rows // 20), size=rows)
        return pd.Categorical.from_codes(codes, [f"L{i}" for i in range(levels)])

    score = frame.y + 0.02 * frame.age + random.normal(size=rows)
    spared = random.choice(np.flatnonzero(frame.y == 0), 20, replace=False)
    return frame.assign(
        rare=frame.y * (random.random(rows) < max(0.005, 100 / rows)),
        z=np.isin(np.arange(rows), spared) * 1,
        site=factor(200),
        area=factor(5_000),
        region=factor(20),
        score=score.round(3),
        grade=np.digitize(score, [0.5, 1.5, 2.5]),
        gappy=frame.bmi.mask(random.random(rows) < 0.2),
        weight=random.lognormal(0, 0.5, rows).round(3),
        people=random.integers(1, 2_000, rows),
        set=np.arange(rows) // 5,
        case=(np.arange(rows) % 5 == 0) * 1,
    )


def adding(*covariates):
    return {"covariates": [*COVARIATES, *covariates]}


def typed(name, kind):
    return {"outcomes": name, "dataset": {"variables": {name: {"type": kind}}}}


CASES = {
    "plain": {},
    "risk factors": {"exposures": [], **adding("c0")},
    "rare outcome": {"outcomes": "rare"},
    "200-level covariate": adding("site"),
    "200-level exposure": {"exposures": "site"},
    "20 strata": {"strata": "region"},
    "5,000 strata": {"strata": "area"},
    "Firth for a rare level": adding("z"),
    "Firth with 200 levels": {"outcomes": "rare", **adding("site")},
    "Firth on request": {"method": "firth"},
    "profile limits": {"intervals": "profile"},
    "large counts": {"exposures": "c6", "strata": "c1", "dataset": {"count": "people"}},
    "Table 1 by 20 groups": {"describe": {"by": "region"}},
    "three models": {"covariates": {"1": COVARIATES[:2], "2": COVARIATES[:5], "3": COVARIATES}},
    "risks": {"measures": ["or", "rr", "rd"], "exposures": "c6"},
    "interaction": {"interactions": [["c0", "c1"]]},
    "dose-response": {"exposures": "bmi", "dose_response": True},
    "splines and products": {"covariates": ["spline(age)", "spline(bmi)", "c4", "c5", "c4:c5"]},
    "stepwise": {"select": {"method": "stepwise"}},
    "lasso": {"select": {"method": "lasso"}},
    "prediction": {"predict": {"bootstrap": 20}},
    "small cells": {"strata": "region", "report": {"suppress_below": 5}},
    "ordinal": typed("grade", "ordinal"),
    "multinomial": typed("grade", "categorical"),
    "linear": typed("score", "continuous"),
    "matched": {"outcomes": "case", "dataset": {"matched_set": "set", "design": "case-control"}},
    "cluster": {"dataset": {"cluster": "site"}},
    "survey": {"dataset": {"survey": {"weight": "weight", "cluster": "area", "strata": "c1"}}},
    "5 imputations": {"covariates": ["gappy", "age", *COVARIATES[2:]], "impute": 5},
}
MOST_ROWS = {"Firth with 200 levels": 100_000}  # which already take minutes


def study(case):
    analysis = {"outcomes": "y", "exposures": "c0", "covariates": COVARIATES, **CASES[case]}
    return {
        "datasets": {"registry": {"design": "cohort", **analysis.pop("dataset", {})}},
        "report": {"formats": "html", **analysis.pop("report", {})},
        "analyses": {"main": {key: value for key, value in analysis.items() if value}},
    }


def in_python(spec, frame, folder):
    return best_of(lambda: logitreport.run(spec, {"registry": frame}, folder / "output"), 1)[0]


def by_command(spec, frame, folder):
    frame.to_parquet(folder / "data.parquet")
    spec["datasets"]["registry"]["path"] = "data.parquet"
    (folder / "pipeline.yaml").write_text(yaml.safe_dump(spec))
    return whole_process("-m", "logitreport", "run", folder / "pipeline.yaml", repeats=1)[0]


def seconds(measure, case, frame):
    if len(frame) > MOST_ROWS.get(case, len(frame)):
        return ""
    with tempfile.TemporaryDirectory() as folder:
        return measure(study(case), frame, Path(folder))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {'; '.join(CASES)}")
    parser.add_argument("--rows", type=int, nargs="+", default=[2_000, 100_000, 1_000_000])
    parser.add_argument("--command", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(CASES):
        parser.error(f"there is no case {', '.join(unknown)}")
    measure = by_command if arguments.command else in_python
    frames = [people(rows) for rows in arguments.rows]
    seconds(measure, "plain", people(2_000))  # loads the libraries
    heading("Case", *(f"{rows:,} rows, s" for rows in arguments.rows))
    for case in arguments.cases or CASES:
        row(case, *(seconds(measure, case, frame) for frame in frames))
