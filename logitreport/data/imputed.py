"""Several completions of the same people, which answer as one sample does."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np

from logitreport.arrays import Floats, Mask
from logitreport.data.sample import Sample
from logitreport.stats.distribution import Distribution


class Imputed(Sample):
    """Counts are averages over the imputations, rounded. Columns are those of the first."""

    is_imputed = True

    def __init__(self, parts: Sequence[Sample]) -> None:
        """The parts share each array that has nothing imputed."""
        first, self.parts = parts[0], parts
        super().__init__(first.variables, *first.whole, rows=first.rows)
        for part in parts[1:]:
            part.read_through(first)

    def completions(self, names: Iterable[str]) -> list[Sample]:
        """Just one, where imputation touched neither these variables nor who is here."""
        first, names = self.parts[0], list(names)

        def is_same(part: Sample) -> bool:
            shared = (part.whole.columns[name] is first.whole.columns[name] for name in names)
            return all(shared) and part.has_rows_of(first)

        return [first] if all(map(is_same, self.parts[1:])) else list(self.parts)

    @cached_property
    def people(self) -> float:
        return float(self._average(lambda part: part.people))

    def events(self, outcome: str) -> float:
        return float(self._average(lambda part: part.events(outcome)))

    def tabulate(self, *names: str, weighted: bool = False) -> Floats:
        tables = [part.tabulate(*names, weighted=weighted) for part in self.completions(names)]
        average: Floats = np.mean(tables, axis=0)
        return average if weighted else average.round()

    def distribution(self, name: str) -> Distribution:
        return self.parts[0].distribution(name)

    def complete(self, names: Iterable[str]) -> Sample:
        names = list(names)
        return Imputed([part.complete(names) for part in self.parts])

    def at_levels(self, name: str, wanted: Mask) -> Sample:
        return Imputed([part.at_levels(name, wanted) for part in self.parts])

    def split(self, name: str) -> list[Sample]:
        return [Imputed(each) for each in zip(*(p.split(name) for p in self.parts), strict=True)]

    def collapsed(self, names: Sequence[str]) -> Sample:
        return self

    def _average(self, count: Callable[[Sample], float]) -> np.floating:
        return np.mean([count(part) for part in self.parts]).round()
