"""The coding table: how each variable was read, and what it is compared with."""

from collections.abc import Sequence
from dataclasses import replace

from logitreport.data.variable import Level, Variable
from logitreport.plan.jobs import DatasetPlan, Plan
from logitreport.report.document import Block
from logitreport.report.exhibits import Exhibits
from logitreport.report.grid import Grid
from logitreport.report.phrases import Words
from logitreport.report.subject import Subject
from logitreport.report.text import Text, as_text

MOST_LEVELS_SHOWN = 30
MOST_EXPOSURES_APART = 100
MOST_SOURCES_SHOWN = 5
MOST_LINES = 200


def coding(plan: Plan, subjects: Sequence[Subject], exhibits: Exhibits) -> list[Block]:
    blocks: list[Block] = []
    for dataset in plan.datasets.values():
        if users := [subject for subject in subjects if subject.analysis.dataset == dataset.name]:
            whole = replace(
                users[0], analysis=replace(users[0].analysis, variables=dataset.variables)
            )
            key = "coding.caption" if len(plan.datasets) == 1 else "coding.caption_of"
            caption = whole.say(key, dataset=dataset.name)
            grid = _grid(whole, dataset, {job.exposure for s in users for job in s.analysis.jobs})
            blocks.append(exhibits.table("coding", caption, grid, of_analysis=False))
    return blocks


def _grid(subject: Subject, dataset: DatasetPlan, exposures: set[str]) -> Grid:
    say = subject.say
    columns = (say(f"coding.{column}") for column in ("variable", "source", "type", "coding"))
    grid = Grid(subject, *columns, words=4)
    grid.note(
        say("coding.data", source=dataset.source) if dataset.source else (), say("coding.note")
    )
    spec = dataset.spec
    design = {"matched_set": spec.matched_set, "cluster": spec.cluster}
    design |= {f"survey_{role}": name for role, name in spec.survey or ()}
    grid.note(*(say(f"coding.{role}", name=name) for role, name in design.items() if name))
    if dataset.spec.missing:
        grid.note(say("coding.missing_everywhere", codes=say.join(dataset.spec.missing, "comma")))
    groups = _alike(subject, list(dataset.variables.values()), exposures)
    for variable, *others in groups[:MOST_LINES]:
        kind = f"{variable.type}_outcome" if variable.is_outcome else variable.type
        kind = kind if variable.event is None else "outcome"
        name, source = as_text(subject.with_unit(variable)), as_text(variable.origin)
        coded = _coding(subject, variable)
        if others:
            name = say("coding.exposures", n=subject.numbers.count(1 + len(others)))
            sources = [each.origin for each in (variable, *others)]
            source = say.join(subject.some(sources, as_text, MOST_SOURCES_SHOWN), "clause")
            coded = say("coding.per_own") if _is_plain_number(variable) else coded
        grid.line(name, source, say(f"coding.{kind}"), coded)
    if rest := sum(map(len, groups[MOST_LINES:])):
        grid.across(say("effect.more", n=subject.numbers.count(rest)))
    return grid


def _alike(
    subject: Subject, variables: list[Variable], exposures: set[str]
) -> list[list[Variable]]:
    """Among very many exposures, those that are coded alike share a line, after all others."""
    if len(exposures) <= MOST_EXPOSURES_APART:
        return [[variable] for variable in variables]
    apart, groups = [], dict[tuple[str, Text], list[Variable]]()
    for variable in variables:
        if variable.name not in exposures or variable.is_outcome or variable.spec.expression:
            apart.append([variable])
        else:
            key = variable.type, () if _is_plain_number(variable) else _coding(subject, variable)
            groups.setdefault(key, []).append(variable)
    return apart + sorted(groups.values(), key=len, reverse=True)


def _is_plain_number(variable: Variable) -> bool:
    return variable.is_continuous and not variable.spec.missing


def _coding(subject: Subject, variable: Variable) -> Text:
    say = subject.say
    parts: list[Words] = (
        [say("coding.per", per=subject.per(variable))]
        if variable.is_continuous and not variable.is_outcome
        else []
    )
    marked = variable.reference if variable.event is None else variable.event
    marked = (
        -1
        if variable.event is None and variable.is_outcome and variable.type == "ordinal"
        else marked
    )
    key = "coding.reference" if variable.event is None else "coding.event"

    def level(index: int) -> Words:
        text = _level(subject, variable, variable.levels[index])
        return say(key, level=text) if index == marked else text

    parts += subject.some(range(len(variable.levels)), level, MOST_LEVELS_SHOWN)
    if variable.is_continuous and variable.is_outcome:
        parts.append(say("coding.as_measured"))
    if variable.spec.missing:
        parts.append(say("coding.missing", codes=say.join(variable.spec.missing, "comma")))
    return say.join(parts, "clause")


def _level(subject: Subject, variable: Variable, level: Level) -> Text:
    say = subject.say
    is_cut = level.low is not None or level.high is not None
    codes = (subject.bounds(variable, level),) if is_cut else level.codes
    if codes == (level.label,) or (
        is_cut and not (variable.spec.labels or variable.spec.quantiles)
    ):
        return say("effect.bare", label=codes[0])
    key = "coding.group" if is_cut else "coding.level"
    return say(key, codes=say.join(codes, "comma"), label=level.label)
