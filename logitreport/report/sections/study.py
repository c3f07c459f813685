"""The paragraph of the methods that is about one analysis: who, what, and how it was chosen."""

from collections.abc import Iterator

from logitreport.data.variable import Level, Variable
from logitreport.report.phrases import Phrases, Words
from logitreport.report.sections.sentences import coding_of, model_contents
from logitreport.report.subject import Subject
from logitreport.report.text import Text

MOST_EXPOSURES_NAMED = 30


class Writer:
    """Writes sentences, numbering their references in the order of citing."""

    def __init__(self, say: Phrases, cited: dict[str, int]) -> None:
        self.say, self.cited = say, cited

    def __call__(self, key: str, *references: str, **values: Words) -> Text:
        numbers = [self.cited.setdefault(name, len(self.cited) + 1) for name in references]
        is_run = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1))
        cited = f"{numbers[0]}–{numbers[-1]}" if is_run else ",".join(map(str, numbers))
        cite = self.say("methods.cite", numbers=cited) if numbers else ()
        return self.say(f"methods.{key}", cite=cite, **values)


def study(write: Writer, subject: Subject, is_named: bool) -> Iterator[Text]:
    say, analysis = subject.say, subject.analysis
    if is_named:
        yield write("analysis", title=subject.title)
    outcomes = say.listing(map(subject.outcome, analysis.outcomes))
    yield write(f"design.{analysis.design or 'undeclared'}")
    yield write("outcomes", n=str(len(analysis.outcomes)), outcomes=outcomes)
    yield from filter(None, (coding_of(subject, outcome) for outcome in analysis.outcomes))
    if analysis.steps:
        yield write(
            "criteria",
            criteria=say.join((subject.lowered(subject.step(s)) for s in analysis.steps), "clause"),
        )
    exposures = list(dict.fromkeys(job.exposure for job in analysis.jobs if job.exposure))
    is_counted = len(exposures) > MOST_EXPOSURES_NAMED
    if exposures:
        total = subject.numbers.count(len(exposures))
        named = write("many_variables", n=total) if is_counted else ()
        yield write("exposures", n=total, exposures=named or subject.nouns(exposures))
    else:
        yield write("risk_factors")
    models = dict.fromkeys(model for job in analysis.jobs for model in job.models)
    if analysis.spec.select:  # the last set is named as the candidates, below
        models = dict.fromkeys(
            name for name in list(analysis.spec.covariates)[:-1] if name in models
        )
    for kind, values in model_contents(subject, analysis.jobs, list(models)):
        yield write(f"contents.{kind}", **values)
    printed = {name for job in analysis.jobs for name in job.variables}
    printed |= {part for job in analysis.jobs for by in job.strata for part in by.parts}
    printed |= {name for job in analysis.jobs for pair in job.pairs for name in pair}
    printed |= {dose.groups for job in analysis.jobs for dose in job.doses}
    printed -= set(exposures) if is_counted else set()  # the tables give their bounds
    for variable in [each for each in analysis.variables.values() if each.name in printed][:100]:
        if variable.spec.cut or variable.spec.quantiles:
            groups = say.join(
                (_group(subject, variable, level) for level in variable.levels), "comma"
            )
            key = "quantiles" if variable.spec.quantiles else "cut"
            yield write(key, label=subject.noun(variable.name), groups=groups)
    if stratifiers := list(dict.fromkeys(by.name for job in analysis.jobs for by in job.strata)):
        yield write("strata", variables=subject.nouns(stratifiers))
    yield from _selection(write, subject)
    yield from _prediction(write, subject)
    if method := analysis.spec.adjust_p:
        yield write(f"adjust_{method}", method)


def _group(subject: Subject, variable: Variable, level: Level) -> str:
    bounds = subject.bounds(variable, level)
    is_named = variable.spec.labels and level.label != bounds
    return subject.say.text("name.group", label=level.label, range=bounds) if is_named else bounds


def _selection(write: Writer, subject: Subject) -> Iterator[Text]:
    if not subject.analysis.spec.select:
        return
    spec = subject.analysis.selection
    say, probability = subject.say, subject.numbers.probability
    free = (t.name for job in subject.analysis.jobs for t in job.candidates if t not in job.forced)
    yield write("candidates", terms=subject.nouns(list(dict.fromkeys(free))))
    if spec.screen:
        yield write("screen", p=probability(spec.screen))
    criterion, method = spec.criterion, spec.method
    if method == "lasso":
        yield write("lasso", "yuan", rule=say(f"methods.rule_{criterion}"))
    elif method and criterion != "p":
        yield write(
            "by_criterion",
            method=say(f"selection.method.{method}"),
            criterion=say(f"fit.{criterion}"),
        )
    elif method:
        rules = [write("enter", p=probability(spec.enter))] * (method != "backward")
        rules += [write("remove", p=probability(spec.remove))] * (method != "forward")
        yield write(
            "by_p", method=say(f"selection.method.{method}"), rules=say.join(rules, "whereas")
        )
    if kept := list(
        dict.fromkeys(term.name for job in subject.analysis.jobs[:30] for term in job.forced)
    ):
        yield write("kept", terms=subject.nouns(kept))


def _prediction(write: Writer, subject: Subject) -> Iterator[Text]:
    analysis, numbers = subject.analysis, subject.numbers
    if not (spec := analysis.spec.predict):
        return
    if spec.ridge:
        yield (
            write("ridge_aic")
            if spec.ridge is True
            else write("ridge", penalty=numbers.exact(spec.ridge))
        )
    yield (
        write("youden")
        if spec.threshold == "youden"
        else write("stated_threshold", value=numbers.exact(spec.threshold))
    )
    if analysis.resamples:
        done = {
            "selection": analysis.spec.select,
            "shrinkage": spec.ridge,
            "threshold": spec.threshold == "youden",
        }
        steps = subject.say.listing(
            write(f"repeated.{key}") for key, was in {"fit": True, **done}.items() if was
        )
        yield write(
            "bootstrap",
            "harrell",
            steps=steps,
            n=numbers.count(analysis.resamples),
            seed=str(analysis.spec.seed),
        )
    if isinstance(spec.test, float):
        yield write("split", percent=numbers.exact(100 * spec.test), seed=str(analysis.spec.seed))
    elif spec.test:
        yield write("external", datasets=subject.say.listing(spec.test))
