"""What a reviewer would ask of the last model."""

from dataclasses import replace

from logitreport.data.sample import Sample
from logitreport.model.model import Model
from logitreport.plan.jobs import Job, Term
from logitreport.results.rows import Rows
from logitreport.stats import influence, splines
from logitreport.stats.statistic import Note, Statistic, not_estimable

MOST_LINEARITY_TESTS = 25


def diagnose(job: Job, model: Model, sample: Sample, rows: Rows) -> None:
    if model.failure:
        return
    rows, fit = rows.counting(model.n, model.events), model.fit
    owned = {term: list(model.first.positions([term]).values()) for term in model.terms}
    groups = {term: positions for term, positions in owned.items() if positions}
    if model.method.allows("influence"):
        cooks_distance, shifts = influence.largest_influence(fit)
        rows.add("max_cooks_distance", cooks_distance)
        for term, positions in groups.items():
            rows.at(term=term.name).add("max_dfbetas", shifts[positions].max())
    inflation = [] if fit.limit else influence.variance_inflation(fit.bread, list(groups.values()))
    # A product's collinearity with its factors is harmless, and depends on where their zero lies.
    multiplied = {name for term in model.terms if term.is_product for name in term.factors}
    for index, (term, positions) in enumerate(groups.items()):
        own = rows.at(term=term.name)
        if term in model.first.aliasing.entangled:
            own.add(
                "vif", Statistic(note=own.value("term_test").note or Note("aliased", (term.name,)))
            )
        elif len(inflation) > 1 and not multiplied & set(term.factors):
            own.add("vif", Statistic(inflation[index], df=len(positions)))
    numbers = [
        t for t in groups if not t.is_product and sample.variables[t.factors[0]].is_continuous
    ]
    if len(numbers) > MOST_LINEARITY_TESTS:
        numbers = [term for term in numbers if term.name == job.exposure]
    curved = {dose.name: rows.at(term=dose.spline).get("nonlinearity_test") for dose in job.doses}
    for term in numbers:
        known = curved.get(term.name)
        test = known.value if known else _nonlinearity(model, term, sample)
        rows.at(term=term.name).add("nonlinearity_test", test)


def _nonlinearity(model: Model, term: Term, sample: Sample) -> Statistic:
    """Does a spline fit better than the straight line?"""
    if term.knots:
        bend, others = replace(term, bend_only=True), [t for t in model.terms if t != term]
        return model.refitted([*others, Term(term.factors), bend]).test([bend])
    if not (knots := splines.default_knots(sample.distribution(term.name))):
        return not_estimable("few_values")
    bend = Term(term.factors, knots=knots, bend_only=True)
    return model.test_of_adding(bend)
