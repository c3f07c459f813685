"""How the counts and estimates of two runs are named and quoted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isnan

from logitreport.history.compare import CROSSINGS, Changes, CountChange, EstimateChange
from logitreport.history.manifest import AnalysisRecord, VariableRecord
from logitreport.history.run import CountKey, Estimate, EstimateKey, Run
from logitreport.report.text import Text, as_text
from logitreport.report.voice import Speaker
from logitreport.results.rows import MISSING

_URGENCY = (*CROSSINGS, "lost", "gained", "gone", "new", "moved", "withheld", "same")


@dataclass(frozen=True)
class Wording(Speaker):
    changes: Changes

    @cached_property
    def estimates(self) -> list[EstimateChange]:
        """The most notable first."""
        return sorted(self.changes.estimates, key=lambda e: (_URGENCY.index(e.kind), -e.shift))

    @cached_property
    def analysed(self) -> list[tuple[str, CountChange]]:
        """The people in each outcome's models; by exposure, only where those differ."""
        groups: dict[tuple[str, str], list[CountChange]] = {}
        for count in self.changes.counts:
            if count.key.step == MISSING:
                groups.setdefault(count.key[:2], []).append(count)
        named = []
        for group in groups.values():
            # As text, since a withheld count is NaN, which equals nothing.
            distinct = {str((c.before, c.after)): c for c in group if c.before and c.after}
            distinct = distinct or {str((c.before, c.after)): c for c in group}
            shown = group if len(distinct) > 1 else list(distinct.values())
            named += [(self._sample(each.key, len(shown) > 1), each) for each in shown]
        return named

    def analysis(self, name: str) -> AnalysisRecord:
        after, before = self.changes.after.manifest, self.changes.before.manifest
        return after.analyses.get(name) or before.analyses[name]

    def label(self, analysis: str, term: str) -> str:
        variables = (self._variable(analysis, part) for part in term.split(":"))
        return " × ".join(each.label if each else term for each in variables)

    def name(self, key: EstimateKey, with_context: bool = True) -> str:
        """As in "Smoking (Current vs Never)", after the analysis and outcome where needed."""
        is_current = key in self.changes.after.estimates
        manifest = (self.changes.after if is_current else self.changes.before).manifest
        variable = manifest.analyses[key.analysis].variables[key.term]
        name = variable.heading
        if key.level:
            reference = variable.reference or ""
            name = self.say.text("changes.versus", label=name, level=key.level, reference=reference)
        return self.within(self.context(key) if with_context else "", name)

    def context(self, key: EstimateKey) -> str:
        parts = [*self._where(key.analysis, key.outcome), key.category]
        return self.joined(parts)

    def within(self, context: str, name: str) -> str:
        return self.say.text("changes.within", context=context, name=name) if context else name

    def joined(self, parts: Sequence[str]) -> str:
        return self.say.text("changes.separator").join(filter(None, parts))

    def run(self, run: Run) -> Text:
        return self.say("changes.run", n=str(run.number), date=self.say.date(run.manifest.date))

    def measure(self, estimate: Estimate) -> Text:
        return self.say("symbol.or" if estimate.null else "changes.difference")

    @property
    def null(self) -> Text:
        """1, or 0, or "1 or 0" where there are ratios and differences."""
        nulls = sorted({each.null for each in self.changes.after.estimates.values()}, reverse=True)
        return self.say.join(map(self.numbers.exact, nulls), "or")

    def figures(self, estimate: Estimate | None) -> Text:
        if estimate is None:
            return self.say("cell.absent")
        if estimate.status != "ok":
            is_withheld = estimate.status == "suppressed"
            return self.say("changes.withheld" if is_withheld else "cell.not_estimable")
        value, lower, upper = self.rounded(estimate)
        if not lower:
            return as_text(value)
        return self.say("cell.interval", estimate=value, range=self.numbers.span(lower, upper))

    def rounded(self, estimate: Estimate) -> tuple[str, str, str]:
        numbers, values = self.numbers, (estimate.estimate, estimate.lower, estimate.upper)
        if estimate.null:
            return numbers.ratio(*values)
        return numbers.interval(*values, numbers.style.coefficient_decimals)

    def count(self, value: float) -> str:
        return self.say.text("changes.withheld") if isnan(value) else self.numbers.count(value)

    def _sample(self, key: CountKey, by_exposure: bool) -> str:
        exposure = self.label(key.analysis, key.exposure) if by_exposure and key.exposure else ""
        return self.joined([*self._where(key.analysis, key.outcome), exposure])

    def _where(self, analysis: str, outcome: str) -> list[str]:
        has_several = len(self._outcomes[analysis]) > 1
        return [self.title(analysis), self.label(analysis, outcome) if has_several else ""]

    def title(self, analysis: str) -> str:
        """Empty where there is only one."""
        return self.analysis(analysis).title if len(self._outcomes) > 1 else ""

    @cached_property
    def _outcomes(self) -> dict[str, set[str]]:
        outcomes: dict[str, set[str]] = {}
        for run in (self.changes.after, self.changes.before):
            for name, analysis in run.manifest.analyses.items():
                outcomes.setdefault(name, set()).update(m.outcome for m in analysis.models)
        return outcomes

    def _variable(self, analysis: str, name: str) -> VariableRecord | None:
        for run in (self.changes.after, self.changes.before):
            if (own := run.manifest.analyses.get(analysis)) and name in own.variables:
                return own.variables[name]
        return None
