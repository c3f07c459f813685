"""Made-up charts and nomograms. Their numbers mean nothing."""

from math import inf, nan

import numpy as np

from logitreport.report.plots import Chart, Nomogram, Panel, Ruler, Series, Spot, Volcano
from tests.render.documents import P, text

LONG = "A label that goes on and on about the second home visit"
WHOLE = (0.0, 1.0)


def series(x, y, spread=None, ratio=False, **rest):
    limits = () if spread is None else (y - spread, y + spread)
    columns = [np.exp(each) if ratio else each for each in (y, *limits)]
    return Series(*(tuple(each.tolist()) for each in (x, *columns)), **rest)


def spline(title="Body-mass index, kg/m²"):
    x = np.linspace(17.3, 41.8, 100)
    curve = series(x, (x - 24) * (x - 21) / 220, abs(x - 24) ** 1.3 / 28, ratio=True)
    counts, edges = np.histogram(np.random.default_rng(1).gamma(30, 0.87, 900), 30, (17.3, 41.8))
    panel = Panel(
        text(title),
        text("Odds ratio (95% CI)"),
        (Series((17.3, 41.8), (1, 1), look="guide"), curve),
        is_ratio=True,
        bin_edges=tuple(edges.tolist()),
        bin_counts=tuple(counts.tolist()),
        remarks=(text(P, " overall < 0.001"), text(P, " for non-linearity = 0.034")),
    )
    return Chart((panel,))


def s_curve():
    x, groups = np.linspace(20, 70, 60), np.linspace(23, 67, 8)
    seen = (groups - 48) / 9 + np.random.default_rng(2).normal(0, 0.3, 8)
    fitted = series(x, 1 / (1 + np.exp((48 - x) / 9)), 0.06, label="Fitted")
    observed = series(groups, 1 / (1 + np.exp(-seen)), 0.1, look="points", label="Observed")
    logits = (series(x, (x - 48) / 9), series(groups, seen, 0.6, look="points"))
    left = Panel(text("年龄（岁）"), text("Probability"), (fitted, observed), y_range=WHOLE)
    return Chart((left, Panel(text(LONG), text(LONG), logits)), "·")


def calibration():
    x = np.linspace(0.03, 0.8, 10)
    lines = (
        Series(WHOLE, WHOLE, look="guide", label="Ideal"),
        series(x, x**1.1, label="Smoothed"),
        series(x, x**0.9, 0.08, look="points", label="Tenths of risk"),
    )
    remarks = (text("Slope 0.93"), text("Intercept −0.02"))
    return Chart(
        (Panel(text("Predicted"), text("Observed"), lines, WHOLE, WHOLE, remarks=remarks),)
    )


def decision_curve():
    x = np.linspace(0.01, 0.8, 80)
    lines = (
        series(x, 0.3 * np.exp(-4 * x) - 0.02, label="Model"),
        series(x, 0.3 - 0.7 * x / (1 - x), label="Treat all"),
        series(x, 0 * x, look="guide", label="Treat none"),
    )
    return Chart((Panel(text("Threshold"), text("Net benefit"), lines, y_range=(-0.05, 0.32)),))


def lasso():
    x = np.linspace(-8, -2, 50)
    curve = series(x, 1.1 + (x + 5) ** 2 / 200 + np.exp(x + 0.5), 0.02, look="points")
    marks = ((-5.5, "Minimum"), (-5.3, "One standard error"))
    return Chart((Panel(text("log λ"), text("Deviance"), (curve,), marks=marks),))


def wild_chart():
    x = (1e6, 2e6, 3e6, 4e6, 5e6)
    curve = Series(x, (0, 1, nan, 3, 1e9), (0, 1, nan, 0, 0), (inf, 1, nan, 9, inf), label=LONG * 2)
    flat = Panel(text("x"), text("y"), (Series((3,), (0,), look="points"),), marks=((3, "Here"),))
    return Chart(
        (Panel(text(LONG), text(LONG), (curve,), is_ratio=True, remarks=(text(LONG),)), flat)
    )


def ruler(label, texts, end=1.0):
    texts = list(map(str, texts))
    return Ruler(label, tuple((end * i / (len(texts) - 1), each) for i, each in enumerate(texts)))


PREDICTORS = (
    ruler("Age, years", range(20, 91, 5)),
    ruler("Smoking", ["No", "Yes"], 0.02),
    ruler(LONG, range(100, 260, 10), 0.2),
    ruler("文化程度（最高学历）", ["大学及以上", "高中或中专", "初中", "小学及以下"], 0.3),
    Ruler("Spline", tuple(((x - 24) ** 2 / 400, str(x)) for x in range(16, 42, 2))),
    Ruler("Region", ((0, "North"), (0, "South"), (0.02, "East"), (0.9, LONG), (0.95, "West"))),
    ruler("Employment", ["Employed full time", "Retired or unable to work"], 0.5),
    Ruler("Site", tuple((7 * site % 10 / 60, str(site)) for site in range(10))),
)


def nomogram(predictors=PREDICTORS):
    risks = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
    risk = Ruler("Risk", tuple((0.55 + float(np.log(p / (1 - p))) / 10, str(p)) for p in risks))
    totals = (ruler("Total points", range(0, 281, 20)), risk)
    return Nomogram(ruler("Points", range(0, 101, 10)), tuple(predictors), totals)


def volcano():
    """Labels that compete for room, and an estimate beyond the axis."""
    crowd = [Spot(2 + step / 50, 9 - step / 9, True, f"Exposure {step}") for step in range(12)]
    others = [Spot(0.5, 4, True, LONG), Spot(1e9, 0.1, False), Spot(1, 0, False)]
    return Volcano((*crowd, *others), 1.3, text("Odds ratio"), text("Evidence"))


CHARTS = [spline(), s_curve(), calibration(), decision_curve(), lasso(), wild_chart()]
