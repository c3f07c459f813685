"""The Statistical Methods section, written from the rows that the run produced."""

import platform
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy
import scipy

from logitreport.report.document import Block, Bullets, Paragraph, Section
from logitreport.report.sections.dose_response import median_level
from logitreport.report.sections.notes import shows_available
from logitreport.report.sections.study import Writer, study
from logitreport.report.sections.subgroups import is_refitted
from logitreport.report.subject import Subject, owners
from logitreport.report.text import Text
from logitreport.results.rows import MISSING, PRINTED, Row
from logitreport.stats.imputation import DONORS, ITERATIONS
from logitreport.version import __version__

# A sentence is written if a row has this statistic or method; it cites these references.
TABLE_METHODS = {
    "or_exact": ("woolf",),
    "chi2_yates": (),
    "cochran_armitage": ("armitage",),
    "katz": ("wilson", "katz"),
    "af_population": (),
    "or_mh": ("mantel", "robins", "breslow", "tarone"),
    "rr_mh": ("greenland",),
    "pairs": ("mcnemar",),
}
MODEL_METHODS = {
    "proportional_odds_test": ("peterson",),
    "term_test": (),
    "block_test": (),
    "model_trend": (),
    "subgroup_test": (),
    "standardised": (),
    "printed_e_value": ("vanderweele",),
    "spline_term": ("harrell",),
    "or_curve": ("harrell",),
    "printed_el50": (),
    "reri": ("knol", "hosmer_1992"),
    "product_test": (),
    "hosmer_lemeshow": ("hosmer", "delong"),
    "vif": ("fox",),
    "nonlinearity_test": (),
    "max_dfbetas": ("pregibon",),
    "threshold": (),
    "net_benefit": ("vickers",),
}
TRAIT_REFERENCES = {
    "matched": ("breslow",),
    "ordinal": ("mccullagh",),
    "cluster": ("liang",),
    "survey": ("binder",),
    "imputed": ("rubin", "barnard"),
}
MEAN_TESTS = ("welch_t", "welch_anova", "design_mean_t", "design_mean_f", "matched_mean")
RANK_TESTS = ("wilcoxon", "kruskal_wallis", "design_rank_t", "design_rank_f", "matched_rank")


@dataclass
class Done:
    """What some analyses of one method did."""

    sentences: set[str] = field(default_factory=set)
    """Keys of the two tables above."""
    summaries: set[str] = field(default_factory=set)
    comparisons: set[str] = field(default_factory=set)
    """What Table 1 printed, and its tests."""
    separating: list[str] = field(default_factory=list)
    lost_people: bool = False


def methods(subjects: Sequence[Subject]) -> list[Block]:
    say, cited = subjects[0].say, dict[str, int]()
    paragraphs = [
        say.sentences(*study(Writer(subject.say, cited), subject, len(subjects) > 1))
        for subject in subjects
    ]
    for method in dict.fromkeys(subject.method for subject in subjects):
        alike = [subject for subject in subjects if subject.method == method]
        write, done = Writer(alike[0].say, cited), _done(alike)
        titles = say.join((subject.title for subject in alike), "clause")
        lead = write("analysis", title=titles) if len(alike) < len(subjects) else ()
        paragraphs += [
            say.sentences(lead, *_missing(write, alike, done), *_describing(write, done)),
            say.sentences(*_sentences(write, TABLE_METHODS, done)),
            say.sentences(*_modelling(write, alike, done)),
        ]
    if least := subjects[0].least:
        paragraphs.append(say("methods.suppressed", most=str(least - 1)))
    versions = {"numpy": numpy.__version__, "scipy": scipy.__version__}
    python = platform.python_version()
    paragraphs.append(say("methods.software", version=__version__, python=python, **versions))
    references = Bullets(tuple(say(f"reference.{name}") for name in cited), numbered=True)
    listed = [Section("references", say("section.references"), (references,))] * bool(cited)
    return [*(Paragraph(text) for text in paragraphs if text), *listed]


def _done(subjects: Sequence[Subject]) -> Done:
    done = Done({key for subject in subjects for key in _asked(subject)})
    owned = owners(subjects)
    for row in subjects[0].rows:
        keys, value = row.keys, row.value
        if not (subject := owned.get((keys.analysis, keys.outcome))):
            continue
        if keys.model == "describe":
            done.summaries |= {keys.statistic} if value.method == PRINTED else set()
            done.comparisons |= {value.method} if keys.statistic == "test" else set()
        elif keys.model == "flow":
            is_loss = (keys.term, keys.statistic) == (MISSING, "excluded")
            done.lost_people |= is_loss and value.estimate != 0
        else:
            done.sentences |= {_sentence_of(row), value.method}
            if value.note and value.note.key == "separation":
                done.separating += map(subject.noun, value.note.terms)
    return done


def _sentence_of(row: Row) -> str:
    statistic = row.keys.statistic
    if statistic == "trend" and row.keys.model != "table":
        return "model_trend"
    if statistic == "interaction_test" and row.keys.by:
        return "subgroup_test" if is_refitted(row) else ""
    return "or_curve" if statistic == "difference_curve" else statistic


def _asked(subject: Subject) -> Iterator[str]:
    """The sentences that no row can call for, since they depend on what is printed."""
    analysis, jobs = subject.analysis, subject.analysis.jobs
    terms = (term for job in jobs for model in job.models.values() for term in model)
    asked = {
        "standardised": {"rr", "rd"} & set(analysis.spec.measures),
        "printed_e_value": set(analysis.spec.measures) - {"or"},
        "spline_term": any(term.knots for term in terms),
        "printed_el50": any(median_level(subject, job, dose) for job in jobs for dose in job.doses),
        "product_test": analysis.spec.interactions and not subject.method.allows("additive"),
    }
    return (key for key, is_asked in asked.items() if is_asked)


def _sentences(write: Writer, table: dict[str, tuple[str, ...]], done: Done) -> Iterator[Text]:
    return (write(key, *references) for key, references in table.items() if key in done.sentences)


def _missing(write: Writer, subjects: Sequence[Subject], done: Done) -> Iterator[Text]:
    if subjects[0].method.imputed:
        numbers = dict.fromkeys(str(subject.analysis.spec.impute) for subject in subjects)
        seeds = dict.fromkeys(str(subject.analysis.spec.seed) for subject in subjects)
        n, seed = (write.say.join(each, "or") for each in (numbers, seeds))
        design = write("imputed_design") if subjects[0].method.variance != "model" else ()
        settings = {"cycles": str(ITERATIONS), "donors": str(DONORS)}
        yield write("imputation", "van_buuren", n=n, seed=seed, design=design, **settings)
        return
    yield write("missing" if done.lost_people else "no_missing")
    if any(shows_available(subject, job) for subject in subjects for job in subject.analysis.jobs):
        yield write("available")


def _describing(write: Writer, done: Done) -> Iterator[Text]:
    def tests(*methods: str) -> Text:
        used = (write.say(f"test.{m}.name") for m in methods if m in done.comparisons)
        return write.say.join(dict.fromkeys(used), "or")

    for summary, methods in (("mean", MEAN_TESTS), ("median", RANK_TESTS)):
        if summary in done.summaries:
            used = tests(*methods)
            yield write(f"{summary}s", tests=used) if used else write(f"{summary}s_alone")
    if done.summaries:
        yield write("shape")
    by_count = tests("pearson", "rao_scott", "matched_count")
    exact = tests("fisher", "fisher_monte_carlo")
    if by_count or exact:
        yield write("counts", tests=by_count or exact)
    if by_count and exact:
        yield write("sparse", tests=exact)
    if done.comparisons - {""}:
        yield write("smd", "yang")


def _modelling(write: Writer, subjects: Sequence[Subject], done: Done) -> Iterator[Text]:
    say = subjects[0].say
    has_numbers = any(
        subject.analysis.variables[name].is_continuous
        for subject in subjects
        for job in subject.analysis.jobs
        for name in job.variables[1:]
    )
    is_straight = has_numbers and "spline_term" not in done.sentences
    yield write("logistic_linear" if is_straight else "logistic")
    for inference in dict.fromkeys(subject.analysis.inference for subject in subjects):
        titles = [s.title for s in subjects if s.analysis.inference == inference]
        is_all = len(titles) == len(subjects)
        where = () if is_all else write("only_in", analyses=say.listing(titles))
        references = ("firth", "heinze") if inference == "firth" else ()
        yield write(f"inference.{inference}", *references, where=where)
    for trait in subjects[0].method.traits:
        if trait != "binary":
            yield write(f"trait.{trait}", *TRAIT_REFERENCES.get(trait, ()))
    if done.separating:
        terms = say.listing(list(dict.fromkeys(done.separating))[:30])
        yield write("separation", "firth", "heinze", terms=terms)
    yield from _sentences(write, MODEL_METHODS, done)
    levels = say.join(dict.fromkeys(subject.confidence for subject in subjects), "or")
    thresholds = say.join(dict.fromkeys(subject.threshold for subject in subjects), "or")
    yield write("two_sided", level=levels, alpha=thresholds)
    if not any(subject.analysis.spec.adjust_p for subject in subjects):
        yield write("no_multiplicity")
