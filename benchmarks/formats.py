"""Seconds to write each format, for a short report and three long ones. The fits are not timed.

    python benchmarks/formats.py [REPORT ...]

Libraries are loaded first. Each format starts from a new document, and so fits its own tables.
"""

import sys
from dataclasses import replace

import numpy as np
import pandas as pd
from common import best_of, heading, registry, row

import logitreport
from logitreport.render.files import render_files

FORMATS, FIGURES = ("html", "pdf", "docx", "xlsx", "latex"), ("svg", "pdf", "png")
COVARIATES = list(registry(1).columns.drop("y"))


def analysed(frame, variables=None, **analysis):
    spec = {
        "datasets": {"d": {"design": "cohort", "variables": variables or {}}},
        "analyses": {"main": {"outcomes": "y", **analysis}},
    }
    # A copy has no document yet.
    return replace(logitreport.run(spec, {"d": frame}))


def with_areas(levels, **analysis):
    frame = registry(60_000).assign(area=np.random.default_rng(7).integers(levels, size=60_000))
    return analysed(frame, {"area": {"type": "categorical"}}, covariates="age", **analysis)


def scan(exposures):
    more = pd.DataFrame(np.random.default_rng(6).normal(size=(5_000, exposures))).add_prefix("e")
    frame = pd.concat([registry(5_000), more], axis=1)
    return analysed(frame, exposures=list(more), covariates=COVARIATES, adjust_p="fdr")


REPORTS = {
    "short": lambda: analysed(registry(2_000), covariates=COVARIATES),
    "300 levels": lambda: with_areas(300, exposures="area"),
    "1,000 exposures": lambda: scan(1_000),
    "5,000 strata": lambda: with_areas(5_000, exposures="c0", strata="area"),
}


def measured(results):
    def seconds(formats, figures=()):
        document = replace(results).document
        return best_of(lambda: render_files(document, formats, figures, None), 1)[0]

    times = [*(seconds([name]) for name in FORMATS), seconds([], FIGURES)]
    csv_seconds, _ = best_of(lambda: results.csv, 1)
    document_seconds, document = best_of(lambda: results.document, 1)
    lines = sum(len(table.body) for table in document.tables)
    return f"{lines:,}", document_seconds, *times, csv_seconds


if __name__ == "__main__":
    measured(analysed(registry(200), covariates="age"))
    heading("Report", "Table rows", "Document", *FORMATS, "Figure files", "results.csv")
    for name in sys.argv[1:] or REPORTS:
        row(name, *measured(REPORTS[name]()))
