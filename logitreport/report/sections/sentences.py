"""An odds ratio in words: which way the association runs, and how sure that is."""

from collections.abc import Collection, Iterator, Sequence

from logitreport.plan.jobs import CRUDE, SELECTED, Job, Term
from logitreport.report.naming import UNNAMED_MODEL
from logitreport.report.phrases import Words
from logitreport.report.subject import Subject
from logitreport.report.text import Text
from logitreport.results.rows import SUPPRESSED, Row
from logitreport.stats.statistic import Statistic

MOST_LEVELS_IN_WORDS = 5
MOST_COVARIATES_IN_WORDS = 6
SLIGHT = 0.005  # an odds ratio this near 1 points neither way


def direction(subject: Subject, value: Statistic) -> str:
    if not value.estimable:
        return "withheld" if value.note == SUPPRESSED else "unknown"
    if not subject.is_significant(value):
        return "unclear"
    return "higher" if value.estimate > subject.method.no_effect else "lower"


def coding_of(subject: Subject, outcome: str) -> Text:
    """Which way an effect points, for an outcome with several categories or a unit."""
    variable, say = subject.analysis.variables[outcome], subject.say
    label = subject.noun(outcome)
    if variable.is_continuous:
        unit = variable.spec.unit
        return say("effect.in_units", outcome=label, unit=unit) if unit else ()
    if variable.event is not None:
        return ()
    levels = [subject.level(variable, level) for level in variable.levels]
    if variable.type == "ordinal":
        order = say.join(levels, "order")
        return say("effect.ordered", outcome=label, order=order, last=levels[-1])
    return say("effect.against", outcome=label, reference=levels[variable.reference])


def contrasts(subject: Subject, job: Job, model: str, name: str) -> list[tuple[str, Row]]:
    """Each level's printed label and odds ratio, less the reference."""
    rows = subject.of(job, model, name)
    found = [
        (label, rows.at(level=key).get(subject.measure))
        for key, label in subject.levels(Term((name,)))
    ]
    others = [(label, row) for label, row in found if row and not row.is_reference]
    constant = rows.get(subject.measure)
    return others or ([("", constant)] if constant else [])


def compared_levels(subject: Subject, name: str) -> list[tuple[str, str]]:
    """The key and label of each level but the reference; for a number, one empty pair."""
    variable, levels = subject.analysis.variables[name], subject.levels(Term((name,)))
    return [v for i, v in enumerate(levels) if variable.is_continuous or i != variable.reference]


def quoted_levels(subject: Subject, name: str) -> list[tuple[str, str]]:
    """Those worth a sentence each: a few categories, or the far end of an order."""
    levels = compared_levels(subject, name)
    if subject.analysis.variables[name].type == "ordinal":
        return levels[-1:]
    return levels if len(levels) < MOST_LEVELS_IN_WORDS else []


def on_available_rows(subject: Subject, job: Job, name: str) -> list[tuple[str, Row]]:
    """The crude odds ratios on all available data, if that is more people than the models had."""
    crude = subject.of(job, CRUDE, name)
    levels = compared_levels(subject, name) if name in job.focus else []
    found = [
        (label, crude.at(sample="available", level=key).get(subject.measure))
        for key, label in levels
    ]
    return [
        (label, row) for label, row in found if row and row.n > subject.analysed(job)["remaining"].n
    ]


def reference(subject: Subject, name: str) -> str:
    variable = subject.analysis.variables[name]
    return subject.level(variable, variable.levels[variable.reference])


def contrast(subject: Subject, name: str, level: str, quote: Text = ()) -> Text:
    """As in "smoking (current vs never)" and "higher age (per 10 years: OR 1.23, ...)"."""
    variable, label = subject.analysis.variables[name], subject.noun(name)
    quoted = subject.say("effect.quoted", quote=quote) if quote else ()
    if variable.is_continuous:
        return subject.say("effect.increase", label=label, per=subject.per(variable), quote=quoted)
    if not level:
        return subject.say("effect.bare", label=label)
    level, other = (subject.level_noun(name, each) for each in (level, reference(subject, name)))
    return subject.say("effect.versus", label=label, level=level, reference=other, quote=quoted)


def covariates(job: Job, model: str) -> list[str]:
    return [term.name for term in job.models.get(model, ()) if term.name != job.exposure]


def model_contents(
    subject: Subject, jobs: Sequence[Job], models: Sequence[str]
) -> Iterator[tuple[str, dict[str, Words]]]:
    """For each model, the kind of sentence that says what is in it, and the words to fill in."""
    before: list[str] = []
    for index, model in enumerate(models):
        names = list(dict.fromkeys(name for job in jobs for name in covariates(job, model)))
        kind = "bare" if not names else "adjusted" if jobs[0].exposure else "holds"
        listed = names
        if model == SELECTED and len({tuple(covariates(job, model)) for job in jobs}) > 1:
            kind = "varying"
        elif before and set(before) < set(names):
            kind, listed = "further", [name for name in names if name not in before]
        elif model == UNNAMED_MODEL and len(models) == 1 and names:
            kind += "_only"
        earlier = subject.model(models[index - 1])
        yield (
            kind,
            {"model": subject.model(model), "covariates": subject.nouns(listed), "before": earlier},
        )
        before = names


def adjustment(subject: Subject, job: Job, model: str, of: str = "") -> Text:
    others = [name for name in covariates(job, model) if name != of]
    if not others:
        return subject.say("effect.unadjusted")
    if len(others) > MOST_COVARIATES_IN_WORDS:
        return subject.say("effect.adjusted_many", n=str(len(others)))
    return subject.say("effect.adjusted", covariates=subject.nouns(others))


def exposure_sentence(subject: Subject, job: Job, model: str) -> Text:
    say, name = subject.say, job.exposure
    found = contrasts(subject, job, model, name)
    common: dict[str, Words] = {
        "adjustment": adjustment(subject, job, model),
        "outcome": subject.outcome_of(job),
        "label": subject.noun(name),
    }
    rows = subject.of(job, model, name)
    if not any(row.value.estimable for _, row in found):
        note = found[0][1].value.note
        if note == SUPPRESSED:
            return say("effect.withheld", **common)
        return say("effect.unknown", **common, reason=subject.reason(note) if note else "")
    if len(found) == 1:
        level, value = found[0][0], found[0][1].value
        kind = direction(subject, value)
        if kind == "unclear" and subject.method.is_ratio and abs(value.estimate - 1) >= SLIGHT:
            kind = "leaning_higher" if value.estimate > 1 else "leaning_lower"
        compared = contrast(subject, name, level)
        sentence = say(
            f"effect.{kind}",
            **common,
            contrast=compared,
            quote=subject.quote(value, outcome=job.outcome),
        )
    else:
        test = rows.value("term_test")
        kind = (
            "untested"
            if not test.estimable
            else "differ"
            if subject.is_significant(test)
            else "alike"
        )
        p = subject.p_phrase(test) if test.estimable else ()
        whole = {**common, "outcome": subject.outcome(job.outcome)}
        sentence = say(f"effect.levels_{kind}", **whole, p=p) if subject.is_first(job) else ()
        if len(found) <= MOST_LEVELS_IN_WORDS:
            other = subject.level_noun(name, reference(subject, name))
            clauses = _by_direction(subject, name, found)
            sentence = say.sentences(
                sentence, say("effect.levels", **common, reference=other, clauses=clauses)
            )
    trend = rows.value("trend")
    if trend.estimable:
        kind = "trend" if subject.is_significant(trend) else "no_trend"
        p = subject.p_phrase(trend, say("symbol.p_trend"))
        sentence = say.sentences(sentence, say(f"effect.{kind}", **common, p=p))
    return say.sentences(sentence, conditional(subject, job, model, name))


def crude_beside(subject: Subject, job: Job) -> Text:
    """What adjustment did to the exposure's odds ratio, or to that of its last level."""
    found = contrasts(subject, job, CRUDE, job.exposure)
    level, row = found[-1]
    is_quoted = len(found) <= MOST_LEVELS_IN_WORDS
    if not (is_quoted and covariates(job, job.last_model) and row.value.estimable):
        return ()
    key, quote = (
        "effect.crude" if len(found) == 1 else "effect.crude_level",
        subject.quote(row.value, with_p=False, outcome=job.outcome),
    )
    return subject.say(key, level=subject.level_noun(job.exposure, level), quote=quote)


def conditional(
    subject: Subject, job: Job, model: str, name: str, besides: Collection[str] = ()
) -> Text:
    """In a model with products, a variable's own odds ratio holds at one value of its partners."""
    products = [term for term in job.models.get(model, ()) if Term((name,)).is_part_of(term)]
    partners = dict.fromkeys(
        f for term in products for f in term.factors if f not in (name, *besides)
    )
    values = [
        subject.say(
            "effect.at_value",
            label=subject.noun(partner),
            value="0"
            if subject.analysis.variables[partner].is_continuous
            else subject.say("effect.named_level", level=reference(subject, partner)),
        )
        for partner in partners
    ]
    if not values:
        return ()
    return subject.say(
        "effect.conditional", label=subject.noun(name), values=subject.say.listing(values)
    )


def factor_sentences(subject: Subject, job: Job, model: str, most: int) -> list[Text]:
    """For a risk-factor study: the factors that go with higher odds, lower odds, or neither."""
    say, model = subject.say, model if job.models.get(model) else CRUDE  # if nothing was selected
    clear: dict[str, list[tuple[float, Text]]] = {"higher": [], "lower": []}
    rest: dict[str, list[str]] = {"overall": [], "unclear": [], "unknown": [], "withheld": []}
    names = [name for name in job.focus if model == CRUDE or Term((name,)) in job.models[model]]
    for name in names:
        found = [(level, row.value) for level, row in contrasts(subject, job, model, name)]
        kinds = [direction(subject, value) for _, value in found]
        for (level, value), kind in zip(found, kinds, strict=True):
            if kind in clear:
                item = contrast(subject, name, level, subject.quote(value, outcome=job.outcome))
                clear[kind].append((value.p, item))
        if clear.keys() & set(kinds):
            continue
        test = subject.of(job, model, name).value("term_test")
        is_overall = len(found) > 1 and not job.category and subject.is_significant(test)
        rest["overall" if is_overall else next((k for k in rest if k in kinds), "unknown")].append(
            name
        )
    is_adjusted = len(job.models.get(model, ())) > 1
    common: dict[str, Words] = {
        "adjustment": say("effect.mutually" if is_adjusted else "effect.unadjusted"),
        "outcome": subject.outcome_of(job),
    }
    sentences: list[Text] = []
    for kind, items in clear.items():
        shown = items if len(items) <= most else sorted(items, key=lambda item: item[0])[:most]
        listed = [text for _, text in shown]
        listed += [say("effect.more", n=str(len(items) - most))] if len(items) > most else []
        if listed:
            key = "effect.factors_also_lower" if sentences else f"effect.factors_{kind}"
            sentences.append(say(key, **common, items=say.listing(listed)))
    for kind, others in rest.items():
        many = say("effect.many_factors", n=str(len(others)))
        if others:
            factors = many if len(others) > 2 * most else subject.nouns(others)
            sentences.append(say(f"effect.factors_{kind}", **common, factors=factors))
    for term in (
        term for term in job.models.get(model, ()) if term.knots and subject.is_first(job)
    ):
        if (test := subject.of(job, model, term.name).value("term_test")).estimable:
            key = "effect.curve" if subject.is_significant(test) else "effect.no_curve"
            label, p = subject.noun(term.factors[0]), subject.p_phrase(test)
            sentences.append(say(key, outcome=subject.outcome(job.outcome), label=label, p=p))
    caveats = [conditional(subject, job, model, name) for name in names]
    return [*sentences, *filter(None, [say.sentences(*caveats)])]


def _by_direction(subject: Subject, name: str, found: list[tuple[str, Row]]) -> Text:
    say = subject.say
    groups: dict[str, list[Text]] = {"higher": [], "lower": [], "unclear": [], "unknown": []}
    for level, row in found:
        kind = direction(subject, row.value) if row.value.estimable else "unknown"
        quote = subject.quote(row.value, with_p=False) if row.value.estimable else ()
        key = "effect.item" if quote else "effect.bare"
        item = say(key, contrast=subject.level_noun(name, level), label=level, quote=quote)
        groups[kind].append(item)
    held = {kind: say.listing(items) for kind, items in groups.items() if items}
    return say.join((say(f"effect.clause_{kind}", items=held[kind]) for kind in held), "whereas")
