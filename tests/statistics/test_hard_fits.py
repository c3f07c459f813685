"""Ordinary data that strain the arithmetic."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from tests.statistics.support import (
    KEYS,
    analyse,
    assert_same,
    counts,
    covariates,
    interval,
    numbers,
    row,
)
from tests.statistics.test_separation import blamed, noise


def yearly(seed, n=200):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame({"x": random.integers(2, size=n), "year": random.integers(2005, 2021, n)})
    return frame.assign(y=1 * (random.random(n) < expit(frame.x - 1)))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("covariates", [["x:year"], ["year", "square"]])
def test_firth_fits_products_and_squares_of_calendar_years(covariates, seed):
    one, other = (
        analyse(
            data.eval("square = year ** 2"), exposures="x", covariates=covariates, method="firth"
        )
        for data in (yearly(seed), yearly(seed).eval("year = year - 2005"))
    )
    found, expected = (row(results, "adjusted", "lr_test").estimate for results in (one, other))
    assert found == pytest.approx(expected, rel=1e-4)
    assert set(one.query("statistic == 'coef'").status) == {"ok"}


def test_separation_blames_no_bystander():
    frame = noise().assign(y=lambda d: 1 * (d.u > (d.g == "b")))
    results = analyse(frame, covariates=["w", "u", "v", "g"])
    assert blamed(row(results, "adjusted", "lr_test")) == {"u", "g"}


def test_a_constant_number_leaves_the_intercept():
    results = analyse(noise().assign(k=0.1), exposures="u", covariates="k")
    crude, adjusted = (row(results, m, "coef", term="(Intercept)") for m in ("crude", "adjusted"))
    assert interval(adjusted) == pytest.approx(interval(crude))


@pytest.mark.parametrize("seed", range(3))
def test_firth_converges_with_nearly_collinear_numbers(seed):
    frame = noise()
    error = np.random.default_rng(seed).normal(size=len(frame))
    one, other = (
        analyse(frame.assign(v=v), exposures="w", covariates=["u", "v"], method="firth")
        for v in (2 * frame.u + 1e-4 * error, error)
    )
    found, expected = (row(results, "adjusted", "or", term="w") for results in (one, other))
    assert interval(found) == pytest.approx(interval(expected), rel=1e-4)


def test_a_stratum_without_events_says_nothing_about_interaction():
    cells = {("a", 0): (10, 90), ("a", 1): (60, 40), ("b", 0): (0, 20), ("b", 1): (0, 200)}
    results = analyse(counts("z x", cells), exposures="x", strata="z")
    assert row(results, "crude", "interaction_test", by="z").status == "not_estimable"


def test_two_levels_without_events_have_no_odds_ratio():
    results = analyse(counts("x", {"a": (0, 200), "b": (0, 3), "c": (10, 50)}), exposures="x")
    assert row(results, "crude", "or", level="b").status == "not_estimable"


def test_the_interaction_test_does_not_depend_on_a_numbers_origin():
    frame = yearly(0).assign(z=np.arange(200) % 2)
    found = [
        row(
            analyse(data, exposures="x", covariates="x:z:year", strata="z"),
            "adjusted",
            "interaction_test",
            by="z",
        ).p
        for data in (frame, frame.eval("year = year - 2005"))
    ]
    assert found[0] == pytest.approx(found[1], rel=1e-4)


def test_firth_finds_the_higher_of_two_peaks():
    # The far value makes a lower peak near a slope of zero.
    side = np.linspace(-2, 2, 60)
    u, y = np.append(side, 2000), np.append(1 * (side + np.tile([0.5, -0.5], 30) > 0), 1)
    frame = pd.DataFrame({"u": u, "y": y})
    one, other = (analyse(data, exposures="u", method="firth") for data in (frame, frame[:-1]))
    found, expected = (row(results, "crude", "coef", term="u") for results in (one, other))
    assert found.estimate == pytest.approx(expected.estimate, rel=1e-3)


@pytest.mark.parametrize("seed", [11, 31])
def test_a_far_value_does_not_inflate_a_penalised_test_in_larger_data(seed, monkeypatch):
    """The smaller model has a low peak, at which the far person is held near even odds."""
    dose = np.exp(2 * numbers(400, [0.0], seed).x0)
    is_ill = np.random.default_rng(seed).logistic(size=400) < -2 * dose
    frame, dataset = pd.DataFrame({"x": dose, "y": 1 * is_ill}), {"x": {"range": [0, 1e9]}}
    options = {"dataset": {"variables": dataset}, "exposures": "x", "method": "firth"}
    widely_sought = analyse(frame, **options)
    monkeypatch.setattr("logitreport.stats.peaks.SMALL", 0)
    assert row(widely_sought, "crude", "nonlinearity_test").estimate < 25
    assert_same(analyse(frame, **options), widely_sought, ["estimate"], rtol=1e-5)


def test_firth_finds_the_peak_at_which_a_far_person_is_at_even_odds():
    frame = numbers(22_000, [0.04, 0.5, 0, 0], seed=0)
    frame.loc[1, ["x0", "y"]] = 1e6, 1
    x, y = np.column_stack([np.ones(len(frame)), frame[covariates(frame)]]), frame.y.to_numpy()

    def objective(coef):
        losses = np.logaddexp(0, log_odds := x @ coef)
        information = x.T * np.exp(log_odds - 2 * losses) @ x
        return (y * log_odds - losses).sum() + np.linalg.slogdet(information)[1] / 2

    dataset = {"variables": {"x0": {"range": [-9, 1e6]}}}
    found = analyse(frame, dataset, covariates=covariates(frame), method="firth", diagnostics=False)
    coef = found.query("model == 'adjusted' and statistic == 'coef'").estimate.to_numpy()
    along = [objective(np.array([coef[0], b, *coef[2:]])) for b in np.geomspace(1e-7, 0.2, 40)]
    assert objective(coef) > max(along) - 1e-6


def test_firth_limits_in_many_rows_are_those_of_the_whole_penalty(monkeypatch):
    frame = numbers(60_000, [0.5, -0.02, 0.0])
    frame["rare"] = 1 * ((frame.y == 0) & (frame.index % 4_000 == 0))
    options = {"covariates": covariates(frame), "diagnostics": False, "describe": False}
    sampled = analyse(frame, **options)
    monkeypatch.setattr("logitreport.stats.families.sampled_firth.LEAST_SAVING", 1e9)
    assert row(sampled, "adjusted", "or", term="x0").method == "firth"
    assert_same(sampled, analyse(frame, **options), ["estimate", "lower", "upper"], rtol=1e-5)


@pytest.mark.parametrize("kind", ["binary", "ordinal", "categorical", "continuous"])
def test_many_exposures_get_the_figures_that_each_gets_alone(kind):
    frame = numbers(25_000 if kind == "binary" else 600, np.linspace(0, 0.5, 11))
    frame = frame.assign(
        x1=1 * (frame.x1 > 0),
        x2=frame.x2.mask(frame.index < 5),
        x10=frame.x10.mask(frame.index > 590),
    )
    frame["x10"] = frame.x10.fillna(0) if kind == "binary" else frame.x10
    frame["y"] += (kind != "binary") * (frame.index % 3 == 0)
    dataset = {} if kind == "binary" else {"variables": {"y": {"type": kind}}}
    options = {"covariates": {"one": ["x9"], "two": ["x9", "x10"]}, "describe": False}
    many = analyse(frame, dataset, exposures=[f"x{i}" for i in range(9)], **options)
    for name in ("x0", "x1", "x2", "x8"):
        alone = analyse(frame, dataset, exposures=name, **options).set_index(KEYS)
        own = many[many.exposure == name]
        assert_same(own, alone.loc[own.set_index(KEYS).index].reset_index())


@pytest.mark.parametrize("predict", [False, {"bootstrap": 0}])
def test_table_1_has_many_exposures_only_beside_a_prediction(monkeypatch, predict):
    monkeypatch.setattr("logitreport.plan.jobs.MOST_UNSCREENED_EXPOSURES", 1)
    monkeypatch.setattr("logitreport.plan.jobs.MOST_DETAILED_JOBS", 1)
    rng = np.random.default_rng(1)
    frame = pd.DataFrame(rng.normal(size=(80, 3)), columns=["a", "b", "z"])
    frame["y"] = rng.integers(2, size=80)
    results = analyse(frame, exposures=["a", "b"], covariates=["z"], predict=predict)
    described = set(results.query("model == 'describe' and statistic == 'mean'").term)
    assert described == ({"a", "b", "z"} if predict else {"z"})


def test_a_screen_of_over_a_hundred_exposures_gives_only_what_is_about_them():
    frame = numbers(300, np.zeros(102))
    results = analyse(frame, exposures=covariates(frame)[1:], covariates="x0")
    assert set(results.query("model == 'adjusted' and exposure == 'x7'").term) == {"", "x7"}
    assert set(results.query("model == 'describe' and statistic == 'mean'").term) == {"x0"}
    alone = analyse(frame, exposures="x7", covariates="x0")
    for statistic in ("or", "term_test"):
        found = (
            row(each, "adjusted", statistic, exposure="x7", term="x7") for each in (results, alone)
        )
        assert next(found).p == pytest.approx(next(found).p)
