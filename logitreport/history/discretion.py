"""Under `suppress_below`, what may be shown of earlier runs beside later ones.

As data grow, one run's people lie within the next one's, and the difference is a count too.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import isnan, nan

from logitreport.history.run import Count, CountKey, Estimate, Run
from logitreport.stats.ledger import are_ample

WITHHELD = Count(nan, nan)


def discreet(runs: Iterable[Run]) -> Iterator[Run]:
    """Each run less what would give a small count away beside those before it in `runs`.

    The first sets the rule, so it should be the latest.
    """
    shown: list[Run] = []
    for run in runs:
        least = shown[0].manifest.suppress_below if shown else None
        shown.append(_beside(run, shown, least) if least else run)
        yield shown[-1]


def _beside(run: Run, others: Sequence[Run], least: int) -> Run:
    is_released = (run.manifest.suppress_below or 0) >= least
    counts = (
        _counts_beside(run, others, least) if is_released else dict.fromkeys(run.counts, WITHHELD)
    )
    withheld = {key[:3] for key, count in counts.items() if isnan(count.people)}

    def is_safe_to_quote(table: tuple[str, str, str]) -> bool:
        cells = run.cells.get(table, {})
        changes = (
            abs(theirs.get(cell, 0) - cells.get(cell, 0))
            for other in others
            if (theirs := other.cells.get(table))
            for cell in cells.keys() | theirs.keys()
        )
        return withheld.isdisjoint([table, (*table[:2], "")]) and are_ample(changes, least)

    tables = {key: (key.analysis, key.outcome, key.term) for key in run.estimates}
    safe = set(filter(is_safe_to_quote, set(tables.values()))) if is_released else set()
    estimates = {
        key: estimate if tables[key] in safe else Estimate(estimate.statistic, "suppressed")
        for key, estimate in run.estimates.items()
    }
    quoted = {tables[key] for key, each in estimates.items() if each.status != "suppressed"}
    cells = {table: own for table, own in run.cells.items() if table in quoted}
    return replace(run, counts=counts, estimates=estimates, cells=cells)


def _counts_beside(run: Run, others: Sequence[Run], least: int) -> dict[CountKey, Count]:
    counts = dict(run.counts)
    # Two steps of a flow that grew by nearly as much tell who was newly counted out.
    growths: list[set[float]] = [set() for _ in others]
    for key, count in reversed(list(run.counts.items())):
        changes = [
            (theirs.people - count.people, theirs.events - count.events, grown)
            for other, grown in zip(others, growths, strict=True)
            if (theirs := other.counts.get(key))
        ]
        sizes = (
            abs(size)
            for people, events, grown in changes
            for size in (people, events, people - events, *(people - each for each in grown))
        )
        if not are_ample(sizes, least):
            counts[key] = WITHHELD
            continue
        for people, _, grown in changes:
            if not isnan(people):
                grown.add(people)
    return counts
