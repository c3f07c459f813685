"""The key findings, which open the report and are echoed in the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from logitreport.plan.jobs import Job
from logitreport.report.document import Block, Bullets, Paragraph
from logitreport.report.sections import sentences
from logitreport.report.sections.comparisons import NO_P, Ranking, job_key, multiplicity_finding
from logitreport.report.sections.dose_response import dose_finding
from logitreport.report.sections.interactions import joint_finding
from logitreport.report.sections.participants import analysed
from logitreport.report.sections.prediction import prediction_finding
from logitreport.report.sections.risks import risk_finding
from logitreport.report.sections.selection import selection_finding
from logitreport.report.sections.strata import confounding_findings
from logitreport.report.sections.subgroups import interaction_findings
from logitreport.report.subject import Subject
from logitreport.report.text import Span, Text

MOST_FACTORS = 6
MOST_OF_MANY = 5


def findings(subjects: Sequence[Subject], has_notes: bool) -> list[Block]:
    say = subjects[0].say
    blocks: list[Block] = []
    for subject in subjects:
        title = (Span(subject.title, bold=True),) if len(subjects) > 1 else ()
        jobs = subject.analysis.jobs
        who = analysed(subject, jobs[0])
        is_one_sample = all(analysed(subject, job) == who for job in jobs[: MOST_OF_MANY * 4])
        size = say("findings.size", analysed=who) if is_one_sample else ()
        if lead := say("findings.lead", title=title, size=size) if title else size:
            blocks.append(Paragraph(lead))
        blocks.append(
            Bullets(tuple(_of_many(subject) if subject.analysis.is_wide else _of(subject)))
        )
    if has_notes:
        link = (Span(say.text("section.notes"), link="notes"),)
        blocks.append(Paragraph(say("findings.notes", notes=link)))
    return blocks


def _of(subject: Subject) -> list[Text]:
    items: list[Text] = []
    for job in subject.analysis.jobs:
        facets = subject.facets(job)
        items += [
            () if job.exposure else selection_finding(subject, job),
            sentences.coding_of(subject, job.outcome)
            if subject.method.allows("proportionality")
            else (),
            *_main(subject, job),
            risk_finding(subject, job),
        ]
        items += [dose_finding(subject, facets[0], dose) for dose in job.doses[:MOST_FACTORS]]
        items += [
            joint_finding(subject, f, pair) for pair in job.pairs[:MOST_FACTORS] for f in facets
        ]
        items += confounding_findings(subject, job) + interaction_findings(subject, facets[0])
        items.append(prediction_finding(subject, job))
    if subject.analysis.spec.adjust_p:
        items.append(multiplicity_finding(Ranking(subject)))
    return list(filter(None, dict.fromkeys(items)))


def _main(subject: Subject, job: Job) -> Iterator[Text]:
    for facet in subject.facets(job):
        if job.exposure:
            adjusted = sentences.exposure_sentence(subject, facet, job.last_model)
            yield subject.say.sentences(adjusted, sentences.crude_beside(subject, facet))
        else:
            yield from sentences.factor_sentences(subject, facet, job.last_model, MOST_FACTORS)


def _of_many(subject: Subject) -> list[Text]:
    """A count of the associations, and the clearest few."""
    ranking, jobs = Ranking(subject), subject.analysis.jobs
    sizes = Counter(job_key(each.job) for each in ranking.everything)
    printed = {job_key(each.job): each.p for each in ranking.everything}

    def p(job: Job) -> float:
        # A reader will count the P values in the table.
        if job.exposure and sizes[job_key(job)] == 1:
            return printed[job_key(job)]
        rows = subject.of(job, job.last_model, job.exposure)
        value = rows.value("term_test" if job.exposure else subject.method.overall_test)
        return value.p if value.estimable else NO_P

    clear = sorted((job for job in jobs if p(job) < subject.alpha), key=p)
    chance = subject.alpha * len(jobs)
    overview = subject.say(
        "findings.many",
        total=subject.numbers.count(len(jobs)),
        n=subject.numbers.count(len(clear)),
        alpha=subject.threshold,
        chance=subject.numbers.fixed(chance, 1 if chance < 10 else 0),
    )
    if absent := sum(p(job) == NO_P for job in jobs):
        untested = subject.say("findings.untested", n=subject.numbers.count(absent))
        overview = subject.say.sentences(overview, untested)
    overview = subject.say.sentences(overview, multiplicity_finding(ranking))
    if subject.analysis.spec.adjust_p:
        # What the adjustment puts down to chance is no finding.
        held = {job_key(each.job) for each in ranking.holding}
        clear = [job for job in clear if job_key(job) in held]
    return [overview, *(item for job in clear[:MOST_OF_MANY] for item in _main(subject, job))]
