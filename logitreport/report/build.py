"""Put the sections in order, and number them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import count
from string import ascii_uppercase

from logitreport.history.compare import Changes
from logitreport.plan.jobs import Plan
from logitreport.plan.rules import Method
from logitreport.report.document import Block, Document, Section
from logitreport.report.exhibits import Exhibits
from logitreport.report.phrases import Phrases
from logitreport.report.sections.associations import associations
from logitreport.report.sections.changes import changes
from logitreport.report.sections.coding import coding
from logitreport.report.sections.counts import counts
from logitreport.report.sections.dose_response import dose_response
from logitreport.report.sections.findings import findings
from logitreport.report.sections.imputation import imputation
from logitreport.report.sections.interactions import interactions
from logitreport.report.sections.matching import matching
from logitreport.report.sections.methods import methods
from logitreport.report.sections.models import model_details
from logitreport.report.sections.notes import notes
from logitreport.report.sections.own import OwnSection
from logitreport.report.sections.participants import participants
from logitreport.report.sections.prediction import prediction
from logitreport.report.sections.risks import risks
from logitreport.report.sections.scan import overview
from logitreport.report.sections.selection import selection
from logitreport.report.sections.strata import strata
from logitreport.report.sections.strobe import strobe
from logitreport.report.sections.subgroups import subgroups
from logitreport.report.sections.summary import full_list, summary
from logitreport.report.subject import Subject
from logitreport.report.text import as_text
from logitreport.report.voice import Voice
from logitreport.results.rows import Rows
from logitreport.version import __version__

RESULTS = {
    "overview": overview,
    "participants": participants,
    "selection": selection,
    "summary": summary,
    "associations": associations,
    "imputation": imputation,
    "matching": matching,
    "counts": counts,
    "risks": risks,
    "dose_response": dose_response,
    "strata": strata,
    "subgroups": subgroups,
    "interactions": interactions,
    "prediction": prediction,
}


def subjects_of(plan: Plan, rows: Rows, voice: Voice) -> list[Subject]:
    """One for each kind of outcome in each analysis."""
    voices = cache(lambda method: voice.varied(_variations(method)))
    return [
        Subject(
            voices(part.method),
            part,
            rows.at(analysis=analysis.name),
            len(analysis.parts) > 1,
            plan.spec.report.suppress_below,
        )
        for analysis in plan.analyses
        for part in analysis.parts
    ]


def _variations(method: Method) -> list[str]:
    """The blocks of a language's `when` that apply, the most general first."""
    general = {
        "no_firth": not method.allows("firth"),
        "f_tests": not method.allows("chi_squares"),
    }
    family, *others = method.traits
    wald = [] if method.allows("likelihood") else ["no_likelihood"]
    return [*(name for name, applies in general.items() if applies), family, *wald, *others]


def build_document(
    plan: Plan,
    subjects: Sequence[Subject],
    own: Sequence[OwnSection],
    today: date,
    steps: Sequence[Changes],
) -> Document:
    """`steps` lead back from this run through the earlier ones that differed."""
    say, is_single = subjects[0].say, len(subjects) == 1
    exhibits = Exhibits(say, names_analyses=not is_single)

    def section(
        key: str, blocks: Sequence[Block], prefix: str = "", say: Phrases = say
    ) -> list[Section]:
        return [Section(prefix + key, say(f"section.{key}"), tuple(blocks))] if blocks else []

    def per_analysis(key: str, made: Sequence[Sequence[Block]]) -> list[Block]:
        if is_single:
            return list(made[0])
        return [
            Section(f"{key}-{index}", as_text(subject.title), tuple(blocks))
            for index, (subject, blocks) in enumerate(zip(subjects, made, strict=True), start=1)
            if blocks
        ]

    def written(position: str) -> list[Section]:
        return [each.section(subjects) for each in own if each.spec.position == position]

    # Tables and figures are numbered as they are made, so sections are made in reading order.
    results = [
        [
            part
            for key, make in RESULTS.items()
            if key != "counts" or subject.analysis.spec.exposures
            for part in section(
                _titled(key, subject),
                make(subject, exhibits),
                "" if is_single else f"a{index}-",
                subject.say,
            )
        ]
        for index, subject in enumerate(subjects, start=1)
    ]
    body = [*written("start"), *per_analysis("analysis", results), *written("end")]
    body += section("methods", methods(subjects))
    details = [model_details(subject, exhibits) for subject in subjects]
    # With every factor in them, the tables of counts are too long to stand among the results.
    tabulated = [[] if s.analysis.spec.exposures else counts(s, exhibits) for s in subjects]
    cautions = notes(subjects)
    appendices = [
        *section("models", per_analysis("models", details)),
        *section("counts", per_analysis("counts", tabulated)),
        *section("coding", coding(plan, subjects, exhibits)),
        *section("notes", cautions),
        *section("strobe", strobe(subjects[0], exhibits)),
        *section("list", per_analysis("list", [full_list(s, exhibits) for s in subjects])),
    ]
    opening = section("findings", findings(subjects, has_notes=bool(cautions)))[0]
    news, news_in_detail = changes(steps, subjects[0].voice)
    return Document(
        title=plan.spec.title or _default_title(subjects),
        authors=tuple(plan.spec.authors),
        byline=say.text("byline", date=say.date(today), version=__version__),
        language=say.text("tag"),
        decimal_mark=subjects[0].numbers.style.decimal_mark,
        words={
            key: say.text(f"words.{key}") for key in ("contents", "copy", "copied", "continued")
        },
        sections=(
            *news,
            replace(opening, role="findings"),
            *news_in_detail,
            *_numbered(body, map(str, count(1))),
            *(replace(s, role="appendix") for s in _numbered(appendices, iter(ascii_uppercase))),
        ),
    )


def _titled(key: str, subject: Subject) -> str:
    has_risks = {"rr", "rd"} & set(subject.analysis.spec.measures)
    return "e_values" if key == "risks" and not has_risks else key


def _default_title(subjects: Sequence[Subject]) -> str:
    first = subjects[0]
    if len(subjects) == 1 and first.analysis.spec.title:
        return first.analysis.spec.title
    outcomes = {subject.outcome(name) for subject in subjects for name in subject.analysis.outcomes}
    if len({subject.method.family for subject in subjects}) > 1:
        return first.say.text("title.mixed")
    if len(outcomes) > 1:
        return first.say.text("title.general")
    return first.say.text("title.outcome", outcome=outcomes.pop())


def _numbered(blocks: Sequence[Block], numbers: Iterator[str]) -> list[Section]:
    def number(section: Section, own: str) -> Section:
        inner = count(1)
        parts = (
            number(part, f"{own}.{next(inner)}") if isinstance(part, Section) else part
            for part in section.blocks
        )
        return replace(section, number=own, blocks=tuple(parts))

    return [number(block, next(numbers)) for block in blocks if isinstance(block, Section)]
