"""The shape of a continuous exposure's association: by groups, by spline, and as observed."""

from collections.abc import Sequence
from dataclasses import replace
from math import nan

import numpy as np

from logitreport.data.sample import Sample
from logitreport.data.variable import number_text
from logitreport.model import estimands
from logitreport.model.model import Model
from logitreport.plan.jobs import CRUDE, INTERCEPT, Analysis, Dose, Job, Term
from logitreport.questions.effects import by_category, effects, trend
from logitreport.questions.risks import risk_at
from logitreport.questions.tables import add_counts
from logitreport.results.rows import Rows
from logitreport.stats import tables
from logitreport.stats.distribution import Distribution
from logitreport.stats.statistic import Note, Statistic, not_estimable

CURVE_POINTS = 50
CURVE_PERCENTILES = (1, 99)
BINS = 30
OBSERVED_GROUPS = 10
MOST_SEPARATE_DOSES = 15


def dose_response(
    analysis: Analysis, job: Job, dose: Dose, last: Model, sample: Sample, rows: Rows
) -> None:
    plain, own, method = Term((dose.name,)), rows.at(exposure=dose.name), job.method
    for name, terms in {CRUDE: (plain,), **job.models}.items():
        if plain in terms:
            in_model = (own if name == CRUDE else rows).at(model=name).counting(last.n, last.events)
            for _, each in by_category(last, in_model.at(term=dose.name)):
                each.add(f"{method.effect}_per_sd", method.as_effect(each.value("coef"), dose.sd))
            if dose.groups:
                grouped = Term((dose.groups,))
                swapped = [grouped if term == plain else term for term in terms]
                model = Model(sample, job.outcome, swapped, analysis.spec)
                effects(model, [grouped], in_model)
                trend(model, dose.groups, in_model)
    counted = own.at(model="table").counting(last.n, last.events)
    if dose.groups:
        table = sample.outcome_table(job.outcome, dose.groups)
        for label, cell in zip(analysis.variables[dose.groups].labels, table, strict=True):
            add_counts(
                analysis.variables[job.outcome], cell, counted.at(term=dose.groups, level=label)
            )
    if plain in last.terms and not last.failure:
        spread = sample.distribution(dose.name)
        curve = rows.at(model=job.last_model, term=dose.spline).counting(last.n, last.events)
        _spline(analysis, dose, last, spread, curve)
        if method.allows("tables"):
            _observed(analysis, job, dose.name, sample, spread, counted.at(term=dose.name))
            _fitted(last.refitted([plain]), spread, own.at(model=CRUDE, term=dose.name))


def median_effective_level(model: Model, rows: Rows) -> None:
    """The value at which the probability is one half, in a model of one continuous term."""
    (term,) = model.terms
    slope = model.coefficient(term, "")
    if slope.estimable:
        level = model.derive(
            estimands.root(model.contrast(INTERCEPT, ""), model.contrast(term, ""))
        )
        values = model.sample[term.name]
        if level.estimable and not values.min() <= level.estimate <= values.max():
            level = replace(level, note=Note("extrapolated"))
        if slope.lower < 0 < slope.upper:  # a line that may be flat may cross anywhere
            level = replace(level, lower=nan, upper=nan)
        slope = replace(level, p=nan)
    rows.at(term=term.name).counting(model.n, model.events).add("el50", slope)


def _spline(analysis: Analysis, dose: Dose, last: Model, spread: Distribution, rows: Rows) -> None:
    if not dose.knots:
        rows.add("nonlinearity_test", not_estimable("few_values"))
        return
    bend = Term((dose.name,), knots=dose.knots, bend_only=True)
    model = last.refitted([*last.terms, bend])
    rows.add("nonlinearity_test", model.test([bend]))
    rows.add("term_test", model.test([Term((dose.name,)), bend]))
    for number, knot in enumerate(dose.knots, start=1):
        rows.at(level=str(number)).add("knot", knot)
    if model.failure:
        return
    ends = [*spread.percentiles(CURVE_PERCENTILES).tolist(), *dose.at]
    along = sorted({*np.linspace(min(ends), max(ends), CURVE_POINTS).tolist(), dose.reference})
    for equation, own in by_category(model, rows):
        _against_reference(equation, dose, "at", dose.at, own)
        _against_reference(equation, dose, "curve", along, own)
    for value in dose.at if analysis.has_risks else ():
        if not (point := rows.at(level=number_text(value))).get("risk_at"):
            point.add("risk_at", risk_at(model, dose.name, value))
    counts, edges = np.histogram(spread.values, BINS, (min(ends), max(ends)), weights=spread.counts)
    for index, count in enumerate(counts.tolist()):
        rows.at(level=str(index)).add(
            "bin", Statistic(count, lower=edges[index], upper=edges[index + 1])
        )


def _against_reference(
    model: Model, dose: Dose, kind: str, values: Sequence[float], rows: Rows
) -> None:
    statistic = f"{model.method.effect}_{kind}"
    for level, value in {number_text(value): value for value in values}.items():
        if level == number_text(dose.reference):
            rows.at(level=level).add_reference(statistic)
        else:
            contrast = model.compare({dose.name: value}, {dose.name: dose.reference})
            rows.at(level=level).add(statistic, model.effect(contrast))


def _observed(
    analysis: Analysis, job: Job, name: str, sample: Sample, spread: Distribution, rows: Rows
) -> None:
    """At each dose where there are few, else in tenths."""
    table, confidence = sample.outcome_table(job.outcome, name), analysis.spec.confidence
    is_few = len(table) <= MOST_SEPARATE_DOSES
    starts = np.arange(len(table)) if is_few else spread.group_starts(OBSERVED_GROUPS)
    parts = table[:, 0], spread.counts, spread.counts * spread.values
    for index, (events, people, total) in enumerate(
        zip(*(np.add.reduceat(p, starts) for p in parts), strict=True)
    ):
        group = rows.at(level=str(index))
        group.add("dose", total / people)
        group.add("empirical_logit", tables.empirical_logit(events, people, confidence))
        if analysis.has_probabilities:
            group.add("observed", tables.risk(events, people, confidence))


def _fitted(crude: Model, spread: Distribution, rows: Rows) -> None:
    if crude.failure or len(spread.values) < 2:
        return
    name, rows = crude.terms[0].name, rows.counting(crude.n, crude.events)
    low, high = spread.percentiles(CURVE_PERCENTILES).tolist()
    for index, value in enumerate(np.linspace(low, high, CURVE_POINTS).tolist()):
        logit = crude.derive(estimands.linear(crude.matrix.of_person({name: value})))
        rows.at(level=str(index)).add("dose", value)
        rows.at(level=str(index)).add("fitted_logit", replace(logit, p=nan))
