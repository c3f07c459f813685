"""One run as it is stored: its manifest, and the counts and main estimates of its results.csv."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isnan, nan
from operator import itemgetter
from typing import NamedTuple

from logitreport.history.manifest import Manifest
from logitreport.plan.jobs import CRUDE
from logitreport.results.rows import Keys

NULLS = {"or": 1.0, "difference": 0.0}
"""The statistics that may be main estimates, and the value of each that means no association."""
Cell = tuple[str, str, str]
"""A level, a category of the outcome, and `count`, `cases` or `others`."""


class CountKey(NamedTuple):
    analysis: str
    outcome: str
    exposure: str
    step: str


class EstimateKey(NamedTuple):
    """Without the model's name, so that a new or renamed last model is compared with the old."""

    analysis: str
    outcome: str
    category: str
    term: str
    level: str


class Count(NamedTuple):
    """NaN where a figure is withheld or does not apply."""

    people: float
    events: float


@dataclass(frozen=True)
class Estimate:
    statistic: str
    status: str
    estimate: float = nan
    lower: float = nan
    upper: float = nan

    @property
    def null(self) -> float:
        return NULLS[self.statistic]

    @property
    def side(self) -> int | None:
        """1 if the interval lies above the null value, -1 if below, 0 if it includes it."""
        if isnan(self.lower) or isnan(self.upper):
            return None
        return (self.lower > self.null) - (self.upper < self.null)


@dataclass(frozen=True)
class Run:
    id: str
    manifest: Manifest
    counts: Mapping[CountKey, Count]
    estimates: Mapping[EstimateKey, Estimate]
    cells: Mapping[tuple[str, str, str], Mapping[Cell, float]] = field(default_factory=dict)
    """The table behind the estimates of each analysis, outcome and term, where it has levels."""

    @property
    def number(self) -> int:
        return number_of(self.id)


def number_of(run_id: str) -> int:
    return int(run_id.partition("-")[0])


def read_run(run_id: str, manifest: Manifest, results: bytes) -> Run:
    main = {
        (name, model.outcome, term if model.model == CRUDE else model.exposure, model.model, term)
        for name, analysis in manifest.analyses.items()
        for model in analysis.models
        for term in model.focus
    }
    lines = csv.reader(io.StringIO(results.decode(), newline=""))
    header = next(lines)
    statistic, wanted = header.index("statistic"), {"remaining", "count", "cases", *NULLS}
    keys_in = itemgetter(*map(header.index, Keys._fields))
    values_in = itemgetter(*map(header.index, ("status", "estimate", "lower", "upper", "events")))
    counts, estimates = {}, {}
    cells: dict[tuple[str, str, str], dict[Cell, float]] = {}
    for line in (line for line in lines if line[statistic] in wanted):
        keys, (status, *figures) = Keys(*keys_in(line)), values_in(line)
        if keys.sample or keys.by or status == "reference":
            continue
        value, lower, upper, events = [float(figure or nan) for figure in figures]
        if keys.statistic == "remaining":
            counts[CountKey(*keys[:3], keys.term)] = Count(value, events)
        elif keys.model == "table" and keys.statistic not in NULLS:
            table = cells.setdefault((keys.analysis, keys.outcome, keys.term), {})
            table[keys.level, keys.category, keys.statistic] = value
            if keys.statistic == "cases":
                table[keys.level, keys.category, "others"] = table[keys.level, "", "count"] - value
        elif keys.statistic in NULLS and (*keys[:4], keys.term) in main:
            key = EstimateKey(keys.analysis, keys.outcome, keys.category, keys.term, keys.level)
            estimates[key] = Estimate(keys.statistic, status, value, lower, upper)
    return Run(run_id, manifest, counts, estimates, cells)
