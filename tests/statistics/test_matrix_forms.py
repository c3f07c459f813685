"""A matrix made in blocks, or with factors as codes, gives the figures of a plain one."""

import numpy as np
import pytest

from logitreport.stats import tall
from logitreport.stats.split import Split
from tests.statistics.support import analyse, assert_same, numbers

COVARIATES = ["x1", "g", "h"]
STUDIES = {
    "risks": {"measures": ["or", "rr"], "exposures": "g"},
    "products": {"covariates": [*COVARIATES, "g:h"], "strata": "h"},
    "aliased": {"covariates": [*COVARIATES, "nested"]},
    "firth": {"covariates": [*COVARIATES, "rare"]},
    "selection": {"select": {"method": "stepwise"}, "predict": {"bootstrap": 2}},
    "lasso": {"select": {"method": "lasso"}},
    "many exposures": {"exposures": ["g", "x0", *(f"x{i}" for i in range(2, 9))]},
    "cluster": {"dataset": {"cluster": "set"}, "measures": ["or", "rd"]},
    "weights": {"dataset": {"survey": {"weight": "w", "strata": "h"}}, "describe": {"by": "g"}},
    "matched": {"dataset": {"matched_set": "set", "design": "case-control"}},
    **{
        kind: {"outcomes": "grade", "dataset": {"variables": {"grade": {"type": kind}}}}
        for kind in ("ordinal", "categorical", "continuous")
    },
}


@pytest.mark.parametrize("study", STUDIES)
def test_each_form_gives_the_same_figures(study, monkeypatch):
    frame, random = numbers(400, [0.5, -0.3, *[0] * 7]), np.random.default_rng(2)
    g, h = random.integers(4, size=400), random.integers(3, size=400)
    frame = frame.assign(g=g, h=h, nested=1 * (g > 1), rare=(frame.index < 9) * frame.y)
    frame["w"] = random.lognormal(size=400)
    frame = frame.assign(set=frame.index // 4, grade=frame.y + random.integers(2, size=400))
    options = {"exposures": "x0", "covariates": COVARIATES, "describe": False, **STUDIES[study]}
    plain = analyse(frame, **options)
    with monkeypatch.context() as patch:
        patch.setattr("logitreport.model.matrix.FEWEST_CODED", 2)
        patch.setattr("logitreport.model.matrix.FEWEST_SPARED", 0)
        patch.setattr("logitreport.stats.tall.MOST_HELD_ELEMENTS", 0)
        assert_same(analyse(frame, **options), plain, rtol=1e-7)
    monkeypatch.setattr("logitreport.stats.tall.MOST_HELD_ELEMENTS", 0)
    monkeypatch.setattr("logitreport.stats.blocks.MOST_BLOCK_ROWS", 210)
    assert_same(analyse(frame, **options), plain, rtol=1e-7)


def test_a_split_matrix_multiplies_as_the_whole_one_does():
    random = np.random.default_rng(3)
    dense, codes = (
        random.normal(size=(2, 30)),
        [random.choice(c, 30) for c in ([1, 2, 6], [4, 5, 6])],
    )
    split = Split(6, np.array([0, 3]), dense, codes)
    whole = np.array(
        [dense[0], codes[0] == 1, codes[0] == 2, dense[1], codes[1] == 4, codes[1] == 5]
    )
    weights, left, right = (
        random.random(30),
        random.normal(size=(6, 6)),
        random.normal(size=(30, 2)),
    )
    pairs = [
        (split, whole),
        (split[[5, 0, 2], 4:9], whole[[5, 0, 2], 4:9]),
        (left @ split, left @ whole),
        (split @ right, whole @ right),
        (tall.weighted_gram(split, weights), (whole * weights) @ whole.T),
        (tall.squared_lengths(left, split)(split), ((left @ whole) ** 2).sum(axis=0)),
        (tall.stacked(split, right.T), np.vstack([whole, right.T])),
    ]
    for found, expected in pairs:
        np.testing.assert_allclose(np.asarray(found), expected, atol=1e-12)


@pytest.mark.parametrize("fewest_coded", [2, 99])
def test_a_level_that_nobody_has_gets_no_risk(fewest_coded, monkeypatch):
    monkeypatch.setattr("logitreport.model.matrix.FEWEST_CODED", fewest_coded)
    monkeypatch.setattr("logitreport.model.matrix.FEWEST_SPARED", 0)
    frame = numbers(300, [0.5]).assign(g=100 * ["a", "b", "c"])
    frame["x0"] = frame.x0.mask(frame.g == "c")
    found = analyse(frame, exposures="g", covariates="x0", measures=["or", "rr"])
    risks = found.query("model == 'adjusted' and statistic == 'risk'")
    assert risks.status.tolist() == ["ok", "ok", "not_estimable"]
