"""The stratified analysis: Mantel-Haenszel estimates, homogeneity, and evidence of confounding."""

from logitreport.names import fold
from logitreport.plan.jobs import Job, Stratifier, Term
from logitreport.report.document import Block, Paragraph, Table
from logitreport.report.exhibits import Exhibits
from logitreport.report.grid import Grid, Over
from logitreport.report.phrases import Words
from logitreport.report.sections.sentences import contrast
from logitreport.report.sections.subgroups import note_unstratified
from logitreport.report.subject import Subject
from logitreport.report.text import Text
from logitreport.results.rows import Rows
from logitreport.stats.statistic import Statistic

MOST_STRATA_SHOWN = 40
MOST_TABLES = 12
NOTABLE_CHANGE = 10
CHECKS = ("or_confounder_exposure", "or_confounder_outcome")


def strata(subject: Subject, exhibits: Exhibits) -> list[Block]:
    cases = [case for job in subject.analysis.jobs for case in _cases(subject, job)]
    if len(cases) > MOST_TABLES:
        return [Paragraph(subject.say("strata.too_many"))]
    blocks: list[Block] = []
    for job, name, stratifiers in cases:
        tables = [_table(subject, job, name, stratifiers, exhibits)]
        if shown := [by for by in stratifiers if _is_shown(subject, by)]:
            tables.append(_checks_table(subject, job, name, shown, exhibits))
        see = subject.say(
            "strata.see",
            tables=exhibits.cite(*tables),
            label=subject.noun(name),
            outcome=subject.outcome(job.outcome),
        )
        words = [_in_words(subject, job, name, by)[0] for by in stratifiers]
        blocks += [Paragraph(subject.say.sentences(see, words[0]))]
        blocks += [*map(Paragraph, filter(None, words[1:])), *tables]
    return blocks


def confounding_findings(subject: Subject, job: Job) -> list[Text]:
    """What a reader must know of an exposure that no model has adjusted for the stratifier."""
    if not job.exposure:
        return []
    # Age in a model adjusts for the age groups that were cut from it.
    adjusted = {fold(factor) for term in job.last_terms for factor in term.factors}
    variables = subject.analysis.variables
    found = [
        _in_words(subject, job, name, by)
        for _, name, stratifiers in _cases(subject, job)
        for by in stratifiers
        if not all(adjusted & {fold(part), fold(variables[part].origin)} for part in by.parts)
    ]
    return [words for words, is_notable in found if is_notable or (words and not job.models)]


def _cases(subject: Subject, job: Job) -> list[tuple[Job, str, list[Stratifier]]]:
    if not subject.method.allows("tables"):
        return []
    tabulated = [name for name in job.focus if len(subject.analysis.variables[name].levels) > 1]
    cases = [(job, name, [by for by in job.strata if name not in by.parts]) for name in tabulated]
    return [case for case in cases if case[2]]


def _is_shown(subject: Subject, by: Stratifier) -> bool:
    return len(subject.analysis.variables[by.name].levels) <= MOST_STRATA_SHOWN


def _table(
    subject: Subject, job: Job, name: str, stratifiers: list[Stratifier], exhibits: Exhibits
) -> Table:
    say, numbers, variable = subject.say, subject.numbers, subject.analysis.variables[name]
    levels = subject.levels(Term((name,)))
    base, others = (
        levels[variable.reference],
        [v for v in levels if v != levels[variable.reference]],
    )
    grid = Grid(
        subject,
        say("strata.stratum"),
        Over(say("strata.reference", level=base[1]), [subject.people_heading()]),
        *(
            Over(label, [subject.people_heading(), subject.interval_heading()])
            for _, label in others
        ),
    )
    grid.note(say("strata.note", label=subject.noun(name)))

    def people(rows: Rows) -> str:
        return subject.people(rows.value("cases").estimate, rows.value("count").estimate)

    def with_counts(label: Words, rows: Rows) -> None:
        own = [rows.at(level=key) for key, _ in others]
        cells = [cell for level in own for cell in (people(level), grid.effect(level["or"]))]
        grid.line(label, people(rows.at(level=base[0])), *cells, indent=1)

    def change(value: Statistic) -> str:
        return numbers.fixed(value.estimate, numbers.style.percent_decimals)

    for by in stratifiers:
        rows = subject.of(job, "table", name).at(by=by.name)
        note_unstratified(grid, job, by, rows["cmh"].n)
        if not _is_shown(subject, by):
            total = numbers.count(len(subject.analysis.variables[by.name].levels))
            grid.note(say("strata.unlisted", n=total, by=subject.noun(by.name)))
        grid.line(subject.heading(Term((by.name,))), role="group")
        for key, label in subject.levels(Term((by.name,))) if _is_shown(subject, by) else ():
            with_counts(label, rows.at(stratum=key))
        with_counts(say("strata.crude"), rows)
        own = [rows.at(level=key) for key, _ in others]
        for statistic, show in (
            ("or_mh", subject.effect),
            ("or_change", change),
            ("rr_mh", subject.effect),
        ):
            if own[0].get(statistic):
                cells = [cell for level in own for cell in ("", grid.cell(level[statistic], show))]
                ratio = say(f"symbol.{subject.risk_word}_ratio")
                grid.line(say(f"strata.{statistic}", ratio=ratio), "", *cells, indent=1)
        for statistic in ("breslow_day", "tarone"):
            tests = [(grid.cell(level[statistic], subject.test), 2) for level in own]
            grid.spanned(say(f"strata.{statistic}"), [("", 1), *tests], indent=1)
        test = grid.cell(rows["cmh"], subject.test)
        grid.spanned(say("strata.cmh"), [("", 1), (test, 2 * len(own))], indent=1)
    caption = say("strata.caption", label=subject.noun(name), outcome=subject.outcome(job.outcome))
    return exhibits.table("strata", caption, grid)


def _checks_table(
    subject: Subject, job: Job, name: str, stratifiers: list[Stratifier], exhibits: Exhibits
) -> Table:
    say, heading = subject.say, [subject.interval_heading()]
    names = {"label": subject.noun(name), "outcome": subject.outcome(job.outcome)}
    grid = Grid(
        subject, say("strata.stratum"), *(Over(say(f"strata.{c}"), heading) for c in CHECKS)
    )
    grid.note(say("strata.checks_note", **names))
    if len(subject.analysis.variables[name].levels) > 2:
        grid.note(say("strata.any_exposure"))
    for by in stratifiers:
        rows = subject.of(job, "table", name).at(by=by.name, term=by.name)
        grid.line(subject.heading(Term((by.name,))), role="group")
        for key, label in subject.levels(Term((by.name,))):
            grid.line(
                label, *(grid.effect(rows.at(level=key)[check]) for check in CHECKS), indent=1
            )
    return exhibits.table("strata", say("strata.checks_caption", **names), grid)


def _in_words(subject: Subject, job: Job, name: str, by: Stratifier) -> tuple[Text, bool]:
    """About the level that stratifying moves most; and whether it moves it notably."""
    say, rows = subject.say, subject.of(job, "table", name).at(by=by.name)
    levels = [(rows.at(level=key), label) for key, label in subject.levels(Term((name,)))]
    usable = [(level, label) for level, label in levels if level.value("or_change").estimable]
    if not usable:
        return (), False
    level, label = max(usable, key=lambda pair: abs(pair[0].value("or_change").estimate))
    is_notable = abs(level.value("or_change").estimate) >= NOTABLE_CHANGE
    checked = [rows.at(term=by.name, level=key) for key, _ in subject.levels(Term((by.name,)))]
    names = {"by": subject.noun(by.name), "outcome": subject.outcome(job.outcome)}
    words = [
        say(
            "strata.compared",
            **names,
            contrast=contrast(subject, name, label),
            crude=subject.quote(level.value("or"), with_p=False),
            pooled=subject.quote(level.value("or_mh"), "or_mh", with_p=False),
        ),
        say(f"strata.{_verdict(subject, checked) if is_notable else 'steady'}", **names),
    ]
    if subject.is_significant(test := level.value("tarone")) and not test.note:
        # A verdict on confounding rests on a common odds ratio, and there is none.
        words[1] = say("strata.heterogeneous", p=subject.p_phrase(test))
    return say.sentences(*words), is_notable


def _verdict(subject: Subject, levels: list[Rows]) -> str:
    """On a notable change. A check that an empty cell prevents is no evidence against it."""
    checks = [[level.value(check) for level in levels] for check in CHECKS]
    unmet = [values for values in checks if not any(map(subject.is_significant, values))]
    if not unmet:
        return "confounded"
    return "moved" if any(value.estimable for values in unmet for value in values) else "unchecked"
