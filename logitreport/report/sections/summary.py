"""Many exposures or outcomes in one table, as in an outbreak's table of attack rates."""

from logitreport.plan.jobs import CRUDE, Term
from logitreport.report.document import Block, Figure, Paragraph, Table
from logitreport.report.exhibits import Exhibits
from logitreport.report.grid import Grid, Over
from logitreport.report.phrases import Words
from logitreport.report.sections import sentences
from logitreport.report.sections.comparisons import (
    LEADING,
    MOST_NAMED,
    Comparison,
    Ranking,
    multiplicity_finding,
)
from logitreport.report.sections.forests import people_at
from logitreport.report.sections.scan import ranked_forest
from logitreport.report.sections.side_by_side import describe_models, note_categories
from logitreport.report.subject import Subject
from logitreport.report.text import Span, Text

FEWEST_JOBS = 5
MOST_LINES = 100
MOST_LISTED = 2_000


def summary(subject: Subject, exhibits: Exhibits) -> list[Block]:
    analysis, say = subject.analysis, subject.say
    if len(analysis.jobs) < FEWEST_JOBS and not analysis.spec.adjust_p:
        return []
    ranking = Ranking(subject)
    if not (chosen := ranking.everything):
        return []
    if is_cut := _has_full_list(ranking):
        chosen = chosen[: max(len(ranking.holding) if analysis.spec.adjust_p else 0, LEADING)]
    shown: list[Table | Figure] = [_table(ranking, chosen[:MOST_LINES], exhibits)]
    if analysis.is_wide and not ranking.is_scan:
        shown += filter(None, [ranked_forest(ranking, exhibits)])
    cited, link = exhibits.cite(*shown), (Span(say.text("section.list"), link="list"),)
    see = say("summary.see_leading" if is_cut else "summary.see", exhibits=cited, list=link)
    return [Paragraph(say.sentences(see, multiplicity_finding(ranking))), *shown]


def full_list(subject: Subject, exhibits: Exhibits) -> list[Block]:
    """For an appendix, where the summary holds only the leading associations."""
    if not (subject.analysis.is_wide and _has_full_list(ranking := Ranking(subject))):
        return []
    say, chosen = subject.say, ranking.everything[:MOST_LISTED]
    last = Over(subject.model(subject.analysis.jobs[0].last_model), _tested_headings(subject))
    grid = Grid(subject, say("column.exposure"), subject.people_heading(), last)
    _describe(grid, ranking, len(chosen))
    for band, group in ranking.bands(chosen).items():
        if band:
            grid.across(band, role="band")
        for each in group:
            people = people_at(subject, each.job, Term((each.name,)), each.level)
            grid.line(_label(grid, each), people, *_tested(grid, ranking, each))
    return [exhibits.table("main", _caption(subject), grid)]


def _has_full_list(ranking: Ranking) -> bool:
    return ranking.is_scan and len(ranking.everything) > MOST_LINES


def _table(ranking: Ranking, chosen: list[Comparison], exhibits: Exhibits) -> Table:
    subject = ranking.subject
    say, analysis, last = subject.say, subject.analysis, subject.analysis.jobs[0].last_model
    has_levels, is_adjusted = any(each.level for each in chosen), last != CRUDE
    with_ratio = analysis.has_risks and has_levels and subject.method.allows("tables")
    groups = (
        [say("summary.exposed"), say("summary.unexposed")] if has_levels else [say("baseline.all")]
    )
    crude = [subject.interval_heading(f"{subject.risk_word}_ratio")] * with_ratio
    tested = _tested_headings(subject)
    grid = Grid(
        subject,
        say("column.exposure"),
        Over(subject.people_heading(with_percent=True), groups),
        Over(subject.model(CRUDE), [*crude, *(tested[:1] if is_adjusted else tested)]),
        Over(subject.model(last), tested if is_adjusted else []),
    )
    grid.note(say("summary.note") if has_levels else ())
    for outcome in analysis.outcomes[:MOST_NAMED]:
        note_categories(grid, outcome)
    _describe(grid, ranking, len(chosen))
    for band, group in ranking.bands(chosen).items():
        if band:
            grid.across(band, role="band")
        for each in group:
            job, term, variable = each.job, Term((each.name,)), analysis.variables[each.name]
            base = (
                people_at(subject, job, term, variable.labels[variable.reference], True)
                if each.level
                else ""
            )
            cells: list[Words] = [people_at(subject, job, term, each.level, True), base]
            del cells[len(groups) :]
            crude_rows = [(("table", "rr"), with_ratio), ((CRUDE, subject.measure), is_adjusted)]
            for (model, statistic), is_shown in crude_rows:
                row = subject.of(job, model, each.name).at(level=each.level).get(statistic)
                cells += [grid.effect(row)] * is_shown
            cells += _tested(grid, ranking, each)
            grid.line(_label(grid, each), *cells)
    is_leading = _has_full_list(ranking)
    return exhibits.table(
        "main", say("summary.caption_leading") if is_leading else _caption(subject), grid
    )


def _caption(subject: Subject) -> Text:
    outcomes = subject.analysis.outcomes
    key = "summary.caption" if len(outcomes) <= MOST_NAMED else "summary.caption_many"
    return subject.say(key, outcomes=subject.say.listing(map(subject.outcome, outcomes)))


def _describe(grid: Grid, ranking: Ranking, shown: int) -> None:
    analysis = grid.subject.analysis
    if method := analysis.spec.adjust_p:
        grid.note(grid.subject.say(f"summary.{method}_note"))
    describe_models(grid, list(analysis.jobs), [analysis.jobs[0].last_model])
    ranking.note_cut(grid, shown)


def _label(grid: Grid, each: Comparison) -> Words:
    caveat = sentences.conditional(grid.subject, each.job, each.job.last_model, each.name)
    return grid.marked(each.label, caveat) if caveat else each.label


def _tested_headings(subject: Subject) -> list[Text]:
    method = subject.analysis.spec.adjust_p
    adjusted = [subject.say(f"summary.{method}_p")] if method else []
    return [subject.interval_heading(), subject.say("column.p"), *adjusted]


def _tested(grid: Grid, ranking: Ranking, each: Comparison) -> list[Words]:
    adjusted = [each.rows.value("adjusted_p")] if grid.subject.analysis.spec.adjust_p else []
    return [grid.effect(each.row), *map(ranking.p, [each.row.value, *adjusted])]
