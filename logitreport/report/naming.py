"""How the report names the variables, levels and models of one analysis."""

from dataclasses import dataclass, replace
from functools import cached_property
from unicodedata import east_asian_width

from logitreport.data.codes import as_number
from logitreport.data.evident import POSITIVE
from logitreport.data.steps import WEIGHTLESS
from logitreport.data.variable import Level, Variable
from logitreport.names import fold
from logitreport.plan.jobs import (
    CRUDE,
    RIDGE,
    SELECTED,
    Analysis,
    Job,
    Term,
    level_name,
    term_levels,
)
from logitreport.plan.rules import Method
from logitreport.report.text import Text, plain
from logitreport.report.voice import Speaker
from logitreport.results.rows import MISSING, SETS, Row, Rows
from logitreport.stats.statistic import Note

UNNAMED_MODEL = "adjusted"
FAILURES = (
    *("no_rows", "no_sets", "no_events", "only_events", "one_outcome"),
    *("too_few_people", "too_many_columns", "not_converged", "perfect_fit"),
)


@dataclass(frozen=True)
class Namer(Speaker):
    analysis: Analysis
    rows: Rows
    is_part: bool = False
    """Whether the analysis has outcomes of other kinds too."""
    least: int | None = None
    """The smallest count above 0 that may be shown."""

    @property
    def method(self) -> Method:
        return self.analysis.method

    @property
    def measure(self) -> str:
        """The statistic of an effect."""
        return self.method.effect

    @property
    def title(self) -> str:
        title = self.analysis.spec.title or self.analysis.name
        if not self.is_part:
            return title
        return self.say.text("name.part", title=title, outcomes=self.nouns(self.analysis.outcomes))

    def facets(self, *jobs: Job) -> list[Job]:
        """Each job, once for each category that has effects of its own."""
        return [
            replace(job, category=category)
            for job in jobs
            for category in self.method.categories(self.analysis.variables[job.outcome])
        ]

    def is_first(self, facet: Job) -> bool:
        """What holds for all categories is said with the first."""
        return facet.category == self.facets(facet)[0].category

    def category(self, facet: Job) -> str:
        """As in "viral vs none"."""
        variable = self.analysis.variables[facet.outcome]
        reference = variable.labels[variable.reference]
        return self.say.text("subgroups.versus", level=facet.category, reference=reference)

    def analysed(self, job: Job) -> Rows:
        """The last step of a job's flow."""
        step = SETS if self.method.allows("pairs") else MISSING
        return self.of(job, "flow").at(term=step, category="")

    def whole(self, rows: Rows) -> Row | None:
        """A row about a model as a whole, if the model could be fitted."""
        row = rows.get("loglik") or rows.get(self.method.overall_test)
        return None if row and row.value.note and row.value.note.key in FAILURES else row

    def step(self, label: str) -> str:
        return self.say.text("flow.weighted") if label == WEIGHTLESS else label

    def of(self, job: Job, model: str, name: str = "") -> Rows:
        """A job's rows in a model. Tables and crude models belong to their own variable."""
        exposure = name if name and model in (CRUDE, "table") else job.exposure
        return self.rows.at(
            outcome=job.outcome, exposure=exposure, model=model, category=job.category, term=name
        )

    def label(self, name: str) -> str:
        variables = self.analysis.variables
        if name in variables:
            return variables[name].label
        if name.startswith("spline("):
            return self.say.text("name.spline", label=self.label(name[len("spline(") : -1]))
        return " × ".join(variables[part].label for part in name.split(":") if part in variables)

    def noun(self, name: str) -> str:
        """The label inside a sentence. Only a word known to be no proper name loses its capital."""
        return " × ".join(map(self.lowered, self.label(name).split(" × ")))

    def lowered(self, label: str) -> str:
        word = label.split(" ")[0].split("-")[0].rstrip(",").removesuffix("'s")
        is_ordinary = word.istitle() and word.lower() in self._ordinary_words
        return label[0].lower() + label[1:] if is_ordinary else label

    def level_noun(self, name: str, level: str) -> str:
        """A variable's levels lose their capitals together, or not at all."""
        labels = self.analysis.variables[name].labels
        is_kept = any(self.lowered(label)[:1].isupper() for label in labels)
        return level if is_kept else self.lowered(level)

    def nouns(self, names: list[str] | tuple[str, ...]) -> Text:
        return self.say.listing(map(self.noun, names))

    def outcome(self, name: str) -> str:
        """The event, named so that nobody can take it for its opposite."""
        variable = self.analysis.variables[name]
        event = "".join(variable.labels[variable.event or 0 :][:1])
        if variable.event is None or not event or self.is_positive(event):
            return self.noun(name)
        key = "name.outcome_level" if as_number(event) is None else "name.outcome_code"
        return self.say.text(key, label=self.noun(name), level=self.level_noun(name, event))

    def outcome_of(self, facet: Job) -> str:
        """What an effect is on: for one category of several, that against the reference."""
        if not facet.category:
            return self.outcome(facet.outcome)
        label, level = self.noun(facet.outcome), self.category(facet)
        return self.say.text("name.outcome_level", label=label, level=level)

    def is_positive(self, level: str) -> bool:
        """Whether a level only says that what its variable names is present."""
        return fold(level) in ("1", *POSITIVE)

    def amount(self, variable: Variable, figure: str) -> str:
        unit = variable.spec.unit
        return self._with(figure, unit) if unit else figure

    def _with(self, figure: str, unit: str) -> str:
        """No space goes before a Chinese unit."""
        is_wide = east_asian_width(unit[0]) == "W"
        return figure + unit if is_wide else self.say.text("name.amount", n=figure, unit=unit)

    def with_unit(self, variable: Variable) -> str:
        if variable.spec.unit:
            return self.say.text("name.with_unit", label=variable.label, unit=variable.spec.unit)
        return variable.label

    def heading(self, term: Term) -> str:
        """The label of a term beside its odds ratio, which for a number says per how much."""
        if term.knots:
            return self.label(term.name)
        variables = [self.analysis.variables[name] for name in term.factors]
        return " × ".join(
            self.say.text("name.with_per", label=variable.label, per=self.per(variable))
            if variable.is_continuous
            else self.with_unit(variable)
            for variable in variables
        ) or self.say.text("name.intercept")

    def per(self, variable: Variable) -> str:
        size, unit = variable.per, variable.spec.unit
        if variable.per_name:
            figure = self.numbers.fixed(size, self.numbers.summary_decimals(size / 10))
            return self.say.text(
                f"name.per_{variable.per_name}", amount=self.amount(variable, figure)
            )
        amount = self.numbers.exact(size)
        if not unit:
            return self.say.text("name.per_units", n=amount)
        singulars = dict(pair.split(">") for pair in self.say.text("singular_units").split())
        unit = singulars.get(unit, unit) if size == 1 else unit
        return self.say.text("name.per_amount", amount=self._with(amount, unit))

    def level(self, variable: Variable, level: Level) -> str:
        """A group that logitreport named is printed with its range."""
        if variable.spec.labels or (level.low is None and level.high is None):
            return level.label.replace(":", " × ") if variable.is_crossed else level.label
        span = self.bounds(variable, level)
        return (
            self.say.text("name.group", label=level.label, range=span)
            if variable.spec.quantiles
            else span
        )

    def bounds(self, variable: Variable, level: Level) -> str:
        def show(value: float | None) -> str:
            value = value or 0.0
            # Computed cut points are shown to four figures; the user's own, as typed.
            is_computed = variable.spec.quantiles and abs(value) < 10_000
            return self.numbers.significant(value, 4) if is_computed else self.numbers.exact(value)

        kind = "below" if level.low is None else "from" if level.high is None else "between"
        return self.say.text(f"name.{kind}", low=show(level.low), high=show(level.high))

    def levels(self, term: Term) -> list[tuple[str, str]]:
        """The key and the printed label of each level of a term, the reference included."""
        variables = self.analysis.variables
        if len(term.factors) == 1 and (variable := variables[term.factors[0]]).levels:
            return [(level.label, self.level(variable, level)) for level in variable.levels]
        keys = (level_name(term, each, variables) for each in term_levels(term, variables))
        return [(key, key.replace(":", " × ")) for key in keys]

    def model(self, name: str) -> str:
        if name == CRUDE and self.analysis.jobs[0].exposure and self.analysis.spec.covariates:
            return self.say.text("name.unadjusted")
        if name == UNNAMED_MODEL and self.analysis.spec.select:
            return self.say.text("name.full")
        is_ours = name in (CRUDE, UNNAMED_MODEL, SELECTED, RIDGE)
        return self.say.text(f"name.{name}") if is_ours else name

    def reason(self, note: Note) -> Text:
        reason = self.say(f"reason.{note.key}", terms=self.nouns(note.terms))
        cells = [
            self.say(
                "reason.cell" if category else "reason.level",
                label=self.noun(name),
                level=level,
                category=category,
            )
            for name, level, category in note.cells
        ]
        found = self.say.join(cells, "clause")
        return self.say("effect.item", contrast=reason, quote=found) if cells else reason

    def remark(self, note: Note) -> Text:
        """A reason as a sentence of its own."""
        first, *rest = self.say("cell.how", reason=self.reason(note))
        return replace(first, text=first.text[:1].upper() + first.text[1:]), *rest

    def explain(self, row: Row) -> str:
        return plain(self.reason(row.value.note)) if row.value.note else ""

    @cached_property
    def _ordinary_words(self) -> frozenset[str]:
        return frozenset(self.say.text("ordinary_words").split())
