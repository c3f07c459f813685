"""Every effect that an analysis set out to estimate, ranked by P."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from logitreport.plan.jobs import Job, Term
from logitreport.report.grid import Footnotes
from logitreport.report.phrases import Words
from logitreport.report.sections import sentences
from logitreport.report.subject import Subject
from logitreport.report.text import Text
from logitreport.results.rows import Row, Rows
from logitreport.stats.statistic import Statistic

MOST_NAMED = 8
LEADING = 20
NO_P = 2.0
"""Ranks what has no estimate after all that has."""


@dataclass(frozen=True)
class Comparison:
    job: Job
    name: str
    level: str
    label: str
    brief: str
    """The label, less the amount that an effect is per, and the bounds of quantiles."""
    rows: Rows
    """In the last model."""
    row: Row

    @property
    def p(self) -> float:
        return self.row.value.p if self.row.value.estimable else NO_P

    @property
    def judged(self) -> Statistic:
        """What holds the P to go by: the adjusted one, if there is one."""
        return (self.rows.get("adjusted_p") or self.row).value


class Ranking:
    def __init__(self, subject: Subject) -> None:
        self.subject, self._facets = subject, subject.facets(*subject.analysis.jobs)
        self.outcomes = list(dict.fromkeys(map(subject.outcome_of, self._facets)))
        found = (c for job in self._facets for name in job.focus for c in self._of(job, name))
        self.everything = sorted(found, key=lambda comparison: comparison.p)

    @property
    def is_scan(self) -> bool:
        """Whether there are so many that the report opens with a picture of them."""
        return self.subject.analysis.is_wide and len(self.everything) > LEADING

    @cached_property
    def holding(self) -> list[Comparison]:
        """Those that are significant, after any adjustment for their number."""
        return [each for each in self.everything if self.subject.is_significant(each.judged)]

    def p(self, value: Statistic) -> str:
        """Among many comparisons, the P values that matter all lie below the style's floor."""
        subject, least = self.subject, self.subject.numbers.style.p_floor
        is_wanted = value.p < least and subject.alpha / len(self.everything) < least
        return subject.numbers.small_p(value.p) if is_wanted else subject.p(value)

    def named(self, each: Comparison, label: str) -> Words:
        """With its outcome, where there are several."""
        say, outcome = self.subject.say, self.subject.outcome_of(each.job)
        return say("effect.item", contrast=label, quote=outcome) if self.outcomes[1:] else label

    def bands(self, chosen: Sequence[Comparison]) -> dict[str, list[Comparison]]:
        """By the heading of their outcome, which is empty where there is only one."""
        groups: dict[str, list[Comparison]] = {outcome: [] for outcome in self.outcomes}
        for each in chosen:
            groups[self.subject.outcome_of(each.job)].append(each)
        return {
            self.subject.say.text("summary.outcome", outcome=outcome) * (len(groups) > 1): group
            for outcome, group in groups.items()
            if group
        }

    def note_cut(self, notes: Footnotes, shown: int) -> None:
        if shown < len(self.everything):
            count = self.subject.numbers.count
            total = count(len(self.everything))
            notes.note(self.subject.say("summary.cut", n=count(shown), total=total))

    def _of(self, job: Job, name: str) -> list[Comparison]:
        subject, term, found = self.subject, Term((name,)), []
        levels, in_model = subject.levels(term), subject.of(job, job.last_model, name)
        variable = subject.analysis.variables[name]
        versus = partial(subject.say.text, "models.versus")
        for key, level in levels:
            rows = in_model.at(level=key)
            if (row := rows.get(subject.measure)) and not row.is_reference:
                label, brief = subject.heading(term), subject.label(name)
                if key and not (len(levels) == 2 and subject.is_positive(key)):
                    other = sentences.reference(subject, name)
                    label = brief = versus(label=label, level=level, reference=other)
                    if variable.spec.quantiles:
                        base = variable.labels[variable.reference]
                        brief = versus(label=variable.label, level=key, reference=base)
                found.append(Comparison(job, name, key, label, brief, rows, row))
        return found


def scan_of(subject: Subject) -> Ranking | None:
    return ranking if subject.analysis.is_wide and (ranking := Ranking(subject)).is_scan else None


def job_key(job: Job) -> tuple[str, str]:
    """The same for each of a job's facets."""
    return job.outcome, job.exposure


def multiplicity_finding(ranking: Ranking) -> Text:
    subject = ranking.subject
    say, count, method = subject.say, subject.numbers.count, subject.analysis.spec.adjust_p
    if method is None:
        return ()
    left = ranking.holding
    key = "remain_many" if len(left) > MOST_NAMED else "remain" if left else "none_remain"
    return say(
        f"summary.{key}",
        method=say(f"summary.{method}"),
        total=count(subject.rows.value("comparisons").estimate),
        alpha=subject.threshold,
        n=count(len(left)),
        items=say.join(
            (ranking.named(each, subject.lowered(each.brief)) for each in left[:MOST_NAMED]),
            "clause",
        ),
    )
