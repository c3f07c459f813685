"""How well a model's predictions sort and match the outcomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

import numpy as np

from logitreport.arrays import Floats, Integers
from logitreport.stats.blocks import in_threads
from logitreport.stats.distribution import Distribution
from logitreport.stats.families.logistic import LARGEST_EXPONENT
from logitreport.stats.statistic import Statistic, chi_square_test, normal_quantile, not_estimable

TIE = 1e-9  # equal covariates can give log odds that differ in the last digits
GROUPS = 10


@dataclass(frozen=True)
class Ranking:
    """The distinct predicted log odds, rising, with the people at each."""

    log_odds: Floats
    events: Floats
    others: Floats

    @classmethod
    def of(cls, log_odds: Floats, sign: Floats, count: Floats | None) -> "Ranking":
        if count is not None:
            return cls.each(log_odds, sign, [count])[0]
        # A sort is several times quicker than finding the order: the outcome rides in the last bit.
        bits = log_odds.view(np.int64) & ~1
        bits |= sign > 0
        (ordered := bits.view(np.float64)).sort()
        starts, is_event = (
            _starts(ordered),
            np.bitwise_and(bits, 1, dtype=np.int8, casting="unsafe"),
        )
        events, others = np.add.reduceat(is_event, starts, dtype=np.float64), np.empty(len(starts))
        np.subtract(starts[1:], starts[:-1], out=others[:-1])
        others[-1:] = len(ordered) - starts[-1:]
        others -= events
        return cls(ordered[starts], events, others)

    @classmethod
    def each(cls, log_odds: Floats, sign: Floats, counts: Sequence[Floats]) -> list["Ranking"]:
        """The same predictions under several sets of counts, for the price of one sort."""
        order = np.argsort(log_odds)
        ordered, is_event = log_odds[order], (sign > 0)[order]
        starts, rankings = _starts(ordered), []
        for count in (count[order] for count in counts):
            events, people = (np.add.reduceat(c, starts) for c in (count * is_event, count))
            held = people > 0
            rankings.append(cls(ordered[starts][held], events[held], (people - events)[held]))
        return rankings

    def auc(self, confidence: float) -> Statistic:
        """The area under the ROC curve, with the limits of DeLong et al. (1988)."""
        events, others = float(self.events.sum()), float(self.others.sum())
        below, spread_of_events = _placements(self.events, self.others)
        area = below / others
        if min(events, others) < 2:
            return Statistic(area, method="delong")
        se = sqrt(
            spread_of_events / (others**2 * events * (events - 1))
            + _placements(self.others, self.events)[1] / (events**2 * others * (others - 1))
        )
        if se < 1e-12:  # perfect or constant predictions: limits of no width would mislead
            return Statistic(area, method="delong")
        margin = normal_quantile(confidence) * se
        return Statistic(area, se, max(area - margin, 0), min(area + margin, 1), method="delong")

    def roc(self, most_points: int) -> tuple[Floats, Floats]:
        """Sensitivities and specificities, from the strictest threshold to the most lenient."""
        caught = np.append(0, self.events[::-1].cumsum()) / self.events.sum()
        alarms = np.append(0, self.others[::-1].cumsum()) / self.others.sum()
        if len(caught) > most_points:
            along = caught + alarms
            kept = np.unique(np.searchsorted(along, np.linspace(0, along[-1], most_points)))
            caught, alarms = caught[kept], alarms[kept]
        return caught, 1 - alarms

    def tenths(self) -> tuple[Floats, Floats, Floats]:
        """Events, expected events and expected non-events, by tenth of predicted risk."""
        people = self.events + self.others
        starts = Distribution(self.log_odds, people).group_starts(GROUPS).tolist()

        def tenth(rows: slice) -> tuple[float, float, float]:
            odds = np.exp(self.log_odds[rows].clip(max=LARGEST_EXPONENT))
            spared = people[rows] / (1 + odds)
            return self.events[rows].sum(), spared @ odds, spared.sum()

        parts = [slice(*ends) for ends in pairwise([*starts, None])]
        observed, expected, spared = np.array(in_threads(tenth, parts)).T
        return observed, expected, spared

    def hosmer_lemeshow(self) -> Statistic:
        """Ties stay together, and df follows the groups formed."""
        observed, expected, spared = self.tenths()
        if len(observed) < 3:
            return not_estimable("few_patterns")
        variance = np.maximum(expected * spared / (expected + spared), 1e-12)
        return chi_square_test(
            float(((observed - expected) ** 2 / variance).sum()), len(observed) - 2
        )


def _starts(ordered: Floats) -> Integers:
    """Of each run of equal predictions."""
    return np.flatnonzero(np.append(len(ordered) > 0, ordered[1:] - ordered[:-1] > TIE))


def _placements(own: Floats, rivals: Floats) -> tuple[float, float]:
    """Over the people of `own`: the mean number of rivals below, and its sum of squares."""
    below = rivals.cumsum()
    below -= rivals / 2
    mean = float(own @ below / own.sum())
    below -= mean
    return mean, float(own @ np.square(below, out=below))
