"""Table 1, and the scales and cut points that were fixed for the variables."""

from dataclasses import replace
from math import isnan

import numpy as np

from logitreport.arrays import Floats
from logitreport.data.sample import Sample
from logitreport.data.variable import Variable
from logitreport.plan.jobs import Analysis, Description
from logitreport.questions.comparisons import COUNTS, MEANS, RANKS, by_design
from logitreport.results.rows import PRINTED, Rows
from logitreport.stats import comparisons, exact, tables
from logitreport.stats.blocks import in_threads
from logitreport.stats.statistic import Statistic, not_estimable

Described = tuple[list[float], tuple[Statistic, Statistic] | None]
"""Each column's people with a value; and the test and the SMD, where groups can be compared."""


def scales(analysis: Analysis, rows: Rows) -> None:
    for name, sd in {dose.name: dose.sd for job in analysis.jobs for dose in job.doses}.items():
        rows.at(model="describe", term=name).add("per_sd", sd)
    for variable in analysis.variables.values():
        own = rows.at(model="describe", term=variable.name)
        if variable.is_continuous:
            own.add("per", variable.per)
        for level in variable.levels:
            if level.low is not None:
                own.at(level=level.label).add("cut", level.low)


def describe(description: Description, sample: Sample, seed: int, rows: Rows) -> None:
    """Numbers of people are as counted; all else is weighted."""
    by = description.by or None
    sample = sample.complete([by] if by else [])
    rows = rows.at(outcome=description.outcome, model="describe").counting(sample.people)
    # The first column is everyone; then one for each group.
    labels, sizes = (sample.variables[by].labels, sample.tabulate(by).tolist()) if by else ([], [])
    columns = [rows, *(rows.at(by=description.by, stratum=label) for label in labels)]
    totals = [sample.people, *sizes]
    for column, total in zip(columns, totals, strict=True):
        column.add("count", total)
    variables = [sample.variables[name] for name in description.variables]
    groups = sample.split(by) if by and any(each.is_continuous for each in variables) else []
    for variable in variables:
        own = [column.at(term=variable.name) for column in columns]
        if variable.is_continuous:
            known, compared = _numbers(variable, sample, by, groups, own)
        else:
            known, compared = _categories(variable, sample, by, seed, own)
        for column, total, with_value in zip(own, totals, known, strict=True):
            column.add("missing", total - with_value)
        if by:
            test, smd = compared or 2 * (not_estimable("no_contrast"),)
            rows.at(by=by, term=variable.name).add("test", test)
            rows.at(by=by, term=variable.name).add("smd", smd)


def _numbers(
    variable: Variable, sample: Sample, by: str | None, groups: list[Sample], columns: list[Rows]
) -> Described:
    shown = in_threads(lambda people: people.distribution(variable.name), [sample, *groups])
    present = [group for group in shown[bool(by) :] if group.n]
    by_mean = all(group.is_bell_shaped for group in present)
    by_mean = variable.spec.summary == "mean" if variable.spec.summary else by_mean
    for column, group in zip(columns, shown, strict=True):
        q1, median, q3 = group.quantiles(4).tolist()
        summaries = {"mean": group.mean, "sd": group.sd, "median": median, "q1": q1, "q3": q3}
        column.add("count", group.n)
        for statistic, value in summaries.items():
            method = PRINTED if statistic == ("mean" if by_mean else "median") else ""
            result = not_estimable("too_few_people") if isnan(value) else Statistic(value)
            column.add(statistic, replace(result, method=method))
    known = [group.n for group in shown]
    if not by or len(present) < 2:
        return known, None
    if sample.sampling is not None:
        test = by_design(sample, variable.name, by, MEANS if by_mean else RANKS)
    else:
        test = comparisons.welch(present) if by_mean else comparisons.rank_sum(present, shown[0])
    return known, (test, comparisons.mean_smd(present))


def _categories(
    variable: Variable, sample: Sample, by: str | None, seed: int, columns: list[Rows]
) -> Described:
    def with_everyone(weighted: bool) -> Floats:
        table = sample.tabulate(variable.name, *([by] if by else []), weighted=weighted)
        return np.column_stack([table.sum(axis=1), table]) if by else table[:, None]

    counts = with_everyone(weighted=False)
    weights = counts if sample.sampling is None else with_everyone(weighted=True)
    totals = weights.sum(axis=0).tolist()
    for index, label in enumerate(variable.labels):
        for column, count, weight, total in zip(
            columns, counts[index], weights[index], totals, strict=True
        ):
            cell = column.at(level=label)
            cell.add("count", count)
            cell.add("percent", 100 * weight / total if total else not_estimable("no_rows"))
    known, table = counts.sum(axis=0).tolist(), tables.occupied(weights[:, 1:])
    if not by or min(table.shape) < 2:
        return known, None
    if sample.sampling is not None:
        test = by_design(sample, variable.name, by, COUNTS)
    else:
        test = exact.fisher(table, seed) if tables.is_sparse(table) else tables.pearson(table)
    return known, (test, comparisons.proportion_smd(table))
