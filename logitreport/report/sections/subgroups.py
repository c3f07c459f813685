"""The last model within each stratum, with P for interaction, as a table and a forest plot."""

from math import inf

from logitreport.plan.jobs import Job, Stratifier, Term
from logitreport.report.document import Block, Figure, Paragraph, Table
from logitreport.report.exhibits import Exhibits
from logitreport.report.grid import Footnotes, Grid, Over
from logitreport.report.sections import sentences
from logitreport.report.sections.forests import forest_figure, forest_line, heading_line
from logitreport.report.subject import Subject
from logitreport.report.text import Text
from logitreport.results.rows import Row, Rows
from logitreport.stats.statistic import Note

MOST_TABLES = 12
MOST_FORESTS = 6
FEWEST_DF = 15
_TOO_MANY = Note("too_many_strata")


def subgroups(subject: Subject, exhibits: Exhibits) -> list[Block]:
    say = subject.say
    cases = [
        (job, *case)
        for job in subject.facets(*subject.analysis.jobs)
        for case in _cases(subject, job)
    ]
    if len(cases) > MOST_TABLES:
        return [Paragraph(say("subgroups.too_many"))]
    blocks: list[Block] = []
    for job, name, stratifiers in cases:
        shown: list[Table | Figure] = [_table(subject, job, name, stratifiers, exhibits)]
        if len(cases) <= MOST_FORESTS:
            shown += filter(None, [_forest(subject, job, name, stratifiers, exhibits)])
        names = {"label": subject.noun(name), "outcome": subject.outcome_of(job)}
        see = say(
            "subgroups.see_also" if blocks else "subgroups.see",
            exhibits=exhibits.cite(*shown),
            **names,
        )
        words = [
            _in_words(subject, job, name, stratifiers, differing)
            for differing in (True, False)
            if subject.is_first(job)
        ]
        blocks += [Paragraph(say.sentences(see, *words)), *shown]
    return blocks + _unfitted(subject)


def is_refitted(test: Row | None) -> bool:
    """Whether there is a model in each stratum, by the test of interaction that goes with them."""
    return test is not None and test.value.note != _TOO_MANY


def _unfitted(subject: Subject) -> list[Block]:
    names = dict.fromkeys(
        by.name
        for job in subject.analysis.jobs
        for by in job.strata
        for name in job.focus
        if _rows(subject, job, name, by).value("interaction_test").note == _TOO_MANY
    )
    reason = subject.reason(_TOO_MANY)
    return [
        Paragraph(subject.say("subgroups.unfitted", by=subject.noun(by), reason=reason))
        for by in names
    ]


def interaction_findings(subject: Subject, job: Job) -> list[Text]:
    cases = _cases(subject, job)[:MOST_TABLES]
    kinds = (True, False) if job.exposure and len(subject.analysis.jobs) == 1 else (True,)
    found = (_in_words(subject, job, *case, differing) for case in cases for differing in kinds)
    return list(filter(None, found))


def _cases(subject: Subject, job: Job) -> list[tuple[str, list[Stratifier]]]:
    cases = [
        (
            name,
            [
                by
                for by in job.strata
                if is_refitted(_rows(subject, job, name, by).get("interaction_test"))
            ],
        )
        for name in job.focus
        if sentences.contrasts(subject, job, job.last_model, name)
    ]
    return [(name, by) for name, by in cases if by and sentences.compared_levels(subject, name)]


def _rows(subject: Subject, job: Job, name: str, by: Stratifier) -> Rows:
    return subject.of(job, job.last_model, name).at(by=by.name)


def _names(subject: Subject, job: Job, name: str) -> dict[str, str]:
    return {"label": subject.noun(name), "outcome": subject.outcome(job.outcome)}


def _strata(subject: Subject, rows: Rows, level: str) -> list[tuple[str, Rows, Row]]:
    """Each stratum's label, its rows, and its odds ratio at this level."""
    levels = subject.levels(Term((rows.keys.by,)))
    found = [(label, rows.at(stratum=key)) for key, label in levels]
    return [
        (label, own, row)
        for label, own in found
        if (row := own.at(level=level).get(subject.measure))
    ]


def note_unstratified(notes: Footnotes, job: Job, by: Stratifier, known: float) -> None:
    """`known` people of the job's have a value of the stratifier."""
    subject = notes.subject
    everyone = subject.analysed(job)["remaining"].n
    if known < everyone:
        sizes = {"n": subject.numbers.count(known), "total": subject.numbers.count(everyone)}
        notes.note(subject.say("subgroups.unknown", by=subject.noun(by.name), **sizes))


def _describe(notes: Footnotes, job: Job, name: str, stratifiers: list[Stratifier]) -> None:
    subject, model = notes.subject, job.last_model
    others = [each for each in sentences.covariates(job, model) if each != name]
    key = "crude" if not others else "named" if len(job.models) > 1 else "adjusted"
    say, parts = subject.say, {part for by in stratifiers for part in by.parts}
    notes.note(
        say(f"subgroups.{key}", covariates=subject.nouns(others), model=subject.model(model))
    )
    notes.note(say("subgroups.except") if parts & set(others) else (), say("subgroups.test"))
    notes.note(say("subgroups.sets") if subject.method.allows("pairs") else ())
    if caveat := sentences.conditional(subject, job, model, name):
        notes.note(caveat, say("subgroups.own_level") if parts & set(others) else ())
    level = sentences.compared_levels(subject, name)[-1][0]
    strata = (
        each
        for by in stratifiers
        for each in _strata(subject, _rows(subject, job, name, by), level)
    )
    least = min((row.value.df for *_, row in strata if row.value.estimable), default=inf)
    if subject.method.variance != "model" and least < FEWEST_DF:
        notes.note(say("subgroups.few_clusters", n=f"{least:.0f}"))
    for by in stratifiers:
        note_unstratified(notes, job, by, _rows(subject, job, name, by)["interaction_test"].n)


def _table(
    subject: Subject, job: Job, name: str, stratifiers: list[Stratifier], exhibits: Exhibits
) -> Table:
    say, compared = subject.say, sentences.compared_levels(subject, name)
    variable = subject.analysis.variables[name]
    headings = [
        say("subgroups.versus", level=label, reference=sentences.reference(subject, name))
        if key
        else subject.per(variable)
        for key, label in compared
    ]
    columns = Over(subject.interval_heading(), headings)
    grid = Grid(
        subject, say("subgroups.subgroup"), subject.people_heading(), columns, say("subgroups.p")
    )
    _describe(grid, job, name, stratifiers)

    def line(label: str, rows: Rows, indent: int) -> None:
        found = [rows.at(level=key)[subject.measure] for key, _ in compared]
        people = subject.people(found[0].events, found[0].n)
        grid.line(label, people, *map(grid.effect, found), indent=indent)

    line(say.text("subgroups.overall"), subject.of(job, job.last_model, name), 0)
    for by in stratifiers:
        rows, blank = _rows(subject, job, name, by), [""] * (1 + len(compared))
        grid.line(
            subject.heading(Term((by.name,))),
            *blank,
            grid.p(rows["interaction_test"]),
            role="group",
        )
        for label, own, _ in _strata(subject, rows, compared[0][0]):
            line(label, own, 1)
    return exhibits.table(
        "subgroups",
        say("subgroups.caption", label=subject.noun(name), outcome=subject.outcome_of(job)),
        grid,
    )


def _forest(
    subject: Subject, job: Job, name: str, stratifiers: list[Stratifier], exhibits: Exhibits
) -> Figure | None:
    """Of several levels it shows the last: for an ordinal exposure, the highest."""
    say, notes = subject.say, Footnotes(subject)
    level, label = sentences.compared_levels(subject, name)[-1]
    _describe(notes, job, name, stratifiers)
    lines = []
    for by in stratifiers:
        rows = _rows(subject, job, name, by)
        p = subject.p(rows.value("interaction_test"))
        lines.append(heading_line(subject.heading(Term((by.name,))), last=p))
        for stratum, _, row in _strata(subject, rows, level):
            lines.append(
                forest_line(notes, stratum, subject.people(row.events, row.n), row, 1, last="")
            )
    row = subject.of(job, job.last_model, name).at(level=level)[subject.measure]
    people = subject.people(row.events, row.n)
    lines.append(forest_line(notes, say.text("subgroups.overall"), people, row, 0, "pooled", ""))
    if len(sentences.compared_levels(subject, name)) > 1:
        notes.note(say("subgroups.all_levels", label=subject.noun(name)))
    compared = sentences.contrast(subject, name, label)
    caption = say("subgroups.figure", contrast=compared, outcome=subject.outcome_of(job))
    headings = say("subgroups.subgroup"), say("subgroups.p")
    return forest_figure("subgroups", caption, headings, lines, notes, exhibits)


def _in_words(
    subject: Subject, job: Job, name: str, stratifiers: list[Stratifier], differing: bool
) -> Text:
    say = subject.say
    tests = {by.name: _rows(subject, job, name, by).value("interaction_test") for by in stratifiers}
    items = [
        say(
            "effect.item",
            contrast=subject.noun(by),
            quote=subject.p_phrase(test, say("symbol.p_interaction")),
        )
        for by, test in tests.items()
        if test.estimable and subject.is_significant(test) == differing
    ]
    key = "subgroups.differ" if differing else "subgroups.alike"
    listed = (
        say.listing(items)
        if differing
        else say.join([say.join(items[:-1], "comma"), *items[-1:]], "or")
    )
    return say(key, items=listed, **_names(subject, job, name)) if items else ()
