"""Reports of very many exposures or strata."""

import numpy as np
import pandas as pd
import pytest

import logitreport
from logitreport.report.plots import Volcano
from logitreport.report.text import plain
from tests.report.studies import cohort, run, words

EXPOSURES = [f"e{index}" for index in range(104)]
ESTIMATES = "statistic == 'or' and model == 'crude' and sample == ''"


def scan(exposures=EXPOSURES, **analysis):
    """Made up: only the last two matter, and each lacks a fifth of its values."""
    random = np.random.default_rng(1)
    data = pd.DataFrame(random.normal(size=(400, len(EXPOSURES))), columns=EXPOSURES)
    ill = 1 * (random.logistic(size=400) < 1.5 * data.e103 - data.e102)
    data = data.mask(random.random(data.shape) < 0.2).assign(ill=ill)
    roles = {"outcomes": "ill", "exposures": exposures, "describe": False}
    return logitreport.run({"analyses": {"main": roles | analysis}}, {"d": data})


@pytest.fixture(scope="module")
def results():
    return scan(adjust_p="holm")


def lines(table):
    return [[plain(cell.text) for cell in line.cells] for line in table.body]


def test_it_opens_with_every_estimate_and_names_those_that_hold(results):
    assert [each.id for each in results.document.sections[:2]] == ["findings", "overview"]
    volcano = results.document.figures[0].plot
    rows = results.to_frame().query(ESTIMATES).sort_values("p")
    assert [spot.x for spot in volcano.spots] == rows.estimate.tolist()
    assert [spot.y for spot in volcano.spots] == pytest.approx(-np.log10(rows.p))
    assert [spot.label for spot in volcano.spots if spot.holds] == ["e103", "e102"]


def test_the_findings_count_the_printed_p_and_quote_only_what_holds(results):
    reached = (results.to_frame().query(ESTIMATES).p < 0.05).sum()
    findings = words(results.document, "findings")
    assert reached > 2
    assert f"Of the 104 associations examined, {reached} reached" in findings
    assert findings.count("was associated") == 2


def test_the_last_table_lists_all_with_small_p_in_full(results):
    leading, *_, listed = map(lines, results.document.tables)
    assert (len(leading), len(listed)) == (20, 104)
    least = results.to_frame().query(ESTIMATES).p.min()
    assert float(listed[0][3].replace("−", "-")) == pytest.approx(least, rel=0.05, abs=0)


def test_like_codings_and_notes_are_told_once(results):
    assert "104 exposures\ne0; e1; e2; e3; e4; 99 more" in words(results.document, "coding")
    notes = words(results.document, "notes")
    assert notes.index("on e103") < notes.index("on e102") < notes.index("101 more notes of this")


def test_a_few_dozen_need_no_volcano_and_no_list():
    document = scan(EXPOSURES[-21:]).document
    assert len(document.figures[0].plot.lines) == len(document.tables[0].body) == 21
    assert not any(isinstance(each.plot, Volcano) for each in document.figures)
    assert lines(document.tables[0])[0][-1] == "<0.001"


def test_no_model_is_claimed_within_too_many_strata():
    spec = {"exposures": "sex", "strata": "site"}
    document = run(cohort().assign(site=[f"s{i % 101}" for i in range(600)]), **spec).document
    assert "There is no subgroup analysis by site" in words(document, "subgroups")
    assert "The 101 strata of site are too many to list" in words(document, "strata")
    assert "within each subgroup" not in words(document, "methods")
