"""What a careful reader must know before quoting the results, and what to do about it."""

from collections.abc import Iterator, Sequence

from logitreport.data.evident import looks_missing
from logitreport.plan.jobs import CRUDE, LARGE_LOSS_PERCENT, Job, Term
from logitreport.report.document import Block, Bullets
from logitreport.report.naming import FAILURES
from logitreport.report.sections.coefficients import model_names
from logitreport.report.sections.comparisons import NO_P, Ranking, job_key, scan_of
from logitreport.report.sections.diagnostics import diagnostic_notes
from logitreport.report.sections.sentences import on_available_rows
from logitreport.report.subject import Subject
from logitreport.report.text import Text
from logitreport.results.rows import MISSING, Rows
from logitreport.stats.statistic import Note

FEWEST_EVENTS_PER_PARAMETER = 10
COMMON_OUTCOME_PERCENT = 10
MOST_NOTES = 40
MOST_NAMED = 5
MOST_OF_A_KIND = 3
FEWEST_CLUSTERS = 30
OWN_NOTES = ("separation", "infinite", "aliased", "constant", "matched_on")
MODEL_TROUBLES = (*OWN_NOTES, *FAILURES, "limits_not_found", "too_few_clusters")


def notes(subjects: Sequence[Subject]) -> list[Block]:
    say = subjects[0].say
    titles: dict[Text, list[str]] = {}
    for subject in subjects:
        for note in dict.fromkeys(_of_analysis(subject)):
            titles.setdefault(note, []).append(subject.title)
    items = [
        say("notes.in_analysis", analysis=say.join(names, "clause"), note=note)
        if len(names) < len(subjects)
        else note
        for note, names in titles.items()
    ]
    if len(items) > MOST_NOTES:
        items[MOST_NOTES:] = [say("notes.more", n=str(len(items) - MOST_NOTES))]
    return [Bullets(tuple(items), numbered=True)] if items else []


def shows_available(subject: Subject, job: Job) -> bool:
    found = (on_available_rows(subject, job, name) for name in job.focus)
    return not subject.analysis.is_wide and any(found)


def _of_analysis(subject: Subject) -> Iterator[Text]:
    say, analysis = subject.say, subject.analysis
    for variable in analysis.variables.values():
        for label in () if variable.spec.levels else variable.labels:
            if looks_missing(label) and len(variable.levels) < 30:
                yield say("notes.looks_missing", label=subject.noun(variable.name), level=label)
    if subject.least and any(row.status == "suppressed" for row in subject.rows):
        yield say("notes.suppressed", most=str(subject.least - 1))
    if not (ranking := scan_of(subject)):
        for job in analysis.jobs:
            yield from (note for kind in _KINDS for note in kind(subject, job))
    if analysis.spec.select and any(job.last_terms for job in analysis.jobs):
        yield say("selection.optimistic")
    for outcome in analysis.outcomes if analysis.has_probabilities else ():
        flow = subject.analysed(analysis.jobs_of(outcome)[0])
        if COMMON_OUTCOME_PERCENT < flow.value("percent_events").estimate < 100:
            key = f"notes.common_{subject.risk_word if analysis.has_risks else 'undeclared'}"
            yield say(key, outcome=subject.outcome(outcome), threshold=str(COMMON_OUTCOME_PERCENT))
    if analysis.is_wide and not analysis.spec.adjust_p:
        yield say("notes.multiplicity", n=subject.numbers.count(len(analysis.jobs)))
    yield from _of_scan(ranking) if ranking else ()


def _of_scan(ranking: Ranking) -> Iterator[Text]:
    """Of each kind of note, those on the leading associations, and a count of the others."""
    subject = ranking.subject
    least_p = {job_key(each.job): each.p for each in reversed(ranking.everything)}
    jobs = sorted(subject.analysis.jobs, key=lambda job: least_p.get(job_key(job), NO_P))
    for kind in _KINDS:
        found = list(dict.fromkeys(note for job in jobs for note in kind(subject, job)))
        if (rest := len(found) - MOST_OF_A_KIND) > 0:
            more = subject.say("notes.more_alike", n=subject.numbers.count(rest))
            found[MOST_OF_A_KIND - 1 :] = [subject.say.sentences(found[MOST_OF_A_KIND - 1], more)]
        yield from found


def _all_troubles(subject: Subject, job: Job) -> Iterator[Text]:
    return (note for facet in subject.facets(job) for note in _troubles(subject, facet))


def _checks(subject: Subject, job: Job) -> Iterator[Text]:
    yield from () if subject.analysis.is_wide else diagnostic_notes(subject, job)


def _troubles(subject: Subject, job: Job) -> Iterator[Text]:
    """One note for each thing that went wrong, naming the models that it went wrong in."""
    say = subject.say
    found: dict[Note, list[str]] = {}
    models = [(CRUDE, (Term((name,)),)) for name in job.focus] + list(job.models.items())
    for model, terms in models:
        for term in terms:
            for note in _notes_on(subject, term, subject.of(job, model, term.name)):
                found.setdefault(note, []).append(subject.model(model))
    for by in job.strata:
        for key, label in subject.levels(Term((by.name,))):
            for name in job.focus_within(by):
                rows = subject.of(job, job.last_model, name).at(by=by.name, stratum=key)
                where = say.text("notes.subgroup", by=subject.label(by.name), level=label)
                for note in _notes_on(subject, Term((name,)), rows):
                    found.setdefault(note, []).extend([where] * (note.key == "separation"))
    for note, places in found.items():
        named = list(dict.fromkeys(places))
        if named:
            yield say(
                f"notes.{note.key if note.key in OWN_NOTES else 'failure'}",
                regression=model_names(subject, job)["regression"],
                models=say.join(subject.some(named, str, MOST_NAMED), "clause"),
                terms=subject.nouns(note.terms),
                reason=subject.reason(note),
            )


def _notes_on(subject: Subject, term: Term, rows: Rows) -> list[Note]:
    keys = dict.fromkeys(["", *(key for key, _ in subject.levels(term))])
    found = (rows.at(level=key).value(subject.measure).note for key in keys)
    return [note for note in found if note and note.key in MODEL_TROUBLES]


def _missing(subject: Subject, job: Job) -> Iterator[Text]:
    flow, numbers = subject.of(job, "flow").at(term=MISSING), subject.numbers
    if flow.value("percent").estimate > LARGE_LOSS_PERCENT:
        gaps = {name: flow.at(level=name).value("missing").estimate for name in job.variables}
        worst = sorted((name for name in gaps if gaps[name] > 0), key=lambda name: -gaps[name])
        items = (
            subject.say("effect.item", contrast=subject.noun(name), quote=numbers.count(gaps[name]))
            for name in worst[:MOST_NAMED]
        )
        percent, say = numbers.percent(flow.value("percent").estimate), subject.say
        note = say(
            "notes.missing",
            percent=percent,
            variables=say.listing(items),
            **model_names(subject, job),
        )
        yield say.sentences(note, say("notes.available") if shows_available(subject, job) else ())


def _design(subject: Subject, job: Job) -> Iterator[Text]:
    say, numbers = subject.say, subject.numbers
    if (clusters := subject.analysed(job).value("clusters").estimate) < FEWEST_CLUSTERS:
        yield say("notes.few_clusters", n=numbers.count(clusters), limit=str(FEWEST_CLUSTERS))
    shares = [
        share.estimate
        for facet in subject.facets(job)
        for name in job.focus
        for key, _ in subject.levels(Term((name,)))
        if (share := subject.of(facet, job.last_model, name).at(level=key).value("fmi")).estimable
    ]
    # White, Royston and Wood (2011): as many imputations as the percentage of information missing.
    if (percent := 100 * max(shares, default=0)) > (subject.analysis.spec.impute or 100):
        n = str(subject.analysis.spec.impute)
        yield say(
            "notes.few_imputations",
            percent=numbers.count(percent),
            n=n,
            **model_names(subject, job),
        )


def _few_events(subject: Subject, job: Job) -> Iterator[Text]:
    ratio = subject.of(job, job.last_model).value("events_per_parameter").estimate
    if ratio < FEWEST_EVENTS_PER_PARAMETER:
        figure = subject.numbers.fixed(ratio, 1, FEWEST_EVENTS_PER_PARAMETER)
        yield subject.say("notes.few_events", ratio=figure, **model_names(subject, job))


_KINDS = (_all_troubles, _design, _missing, _few_events, _checks)
