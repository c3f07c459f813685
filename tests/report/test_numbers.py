from fractions import Fraction
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logitreport.report.voice import load_voice

NUMBERS = {
    name: load_voice((language, ""), (style, ""), None).numbers
    for name, language, style in [
        *((each, "en", each) for each in ("default", "jama", "nejm", "lancet")),
        ("zh", "zh", "default"),
    ]
}
DEFAULT = NUMBERS["default"]
STYLES = st.sampled_from(list(NUMBERS.values()))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=250)


def near(mark):
    """Values on a mark, and to either side of it by anything from 1e-9 to a tenth."""
    steps = st.builds(lambda k, power: k / 10**power, st.integers(-99, 99), st.integers(3, 9))
    return steps.map(lambda step: round(mark + step, 12))


def value(text, numbers):
    style = numbers.style
    marks = {style.thousands_mark or "_": "", style.decimal_mark: ".", style.minus_sign: "-"}
    return float(text.lstrip("<>").translate(str.maketrans(marks)))


def side(number, mark):
    return (number > mark) - (number < mark)


@pytest.mark.parametrize(
    ("p", "jama", "nejm", "lancet"),
    [
        (0.0342, ".03", "0.03", "0·034"),
        (0.0042, ".004", "0.004", "0·0042"),
        (0.00034, "<.001", "<0.001", "0·0003"),
        (0.00004, "<.001", "<0.001", "<0·0001"),
        (0, "<.001", "<0.001", "<0·0001"),
        (0.046, ".046", "0.046", "0·046"),
        (0.0504, ".0504", "0.0504", "0·0504"),
        (0.0996, ".10", "0.10", "0·10"),
        (0.125, ".13", "0.13", "0·13"),
        (0.996, ">.99", ">0.99", ">0·99"),
    ],
)
def test_each_journal_prints_p_in_its_way(p, jama, nejm, lancet):
    assert [NUMBERS[name].p(p) for name in ("jama", "nejm", "lancet")] == [jama, nejm, lancet]


@seeded
@given(STYLES, st.floats(0, 1) | near(0.05) | near(0.01), st.sampled_from([0.05, 0.01, 0.1]))
def test_p_never_reaches_or_crosses_a_threshold(numbers, p, alpha):
    p = round(abs(p), 12)
    text = numbers.p(p, alpha)
    printed = value(text, numbers)
    assert 0 < printed < 1
    assert [side(printed, each) for each in (0.05, alpha)] == [side(p, 0.05), side(p, alpha)]
    if text[0] in "<>":
        assert side(p, printed) == (1 if text[0] == ">" else -1)
    else:
        assert printed == pytest.approx(p, abs=0.00501)


@seeded
@given(STYLES, st.lists(near(1) | st.floats(1e-9, 1e12), min_size=3, max_size=3))
def test_limits_keep_their_side_of_one_and_their_order(numbers, ratios):
    lower, estimate, upper = sorted(float(f"{each:.11g}") for each in ratios)
    middle, low, high = (value(each, numbers) for each in numbers.ratio(estimate, lower, upper))
    assert (side(low, 1), side(high, 1)) == (side(lower, 1), side(upper, 1))
    assert 0 < low <= middle <= high


@seeded
@given(STYLES, st.integers(1, 10**6), st.integers(0, 4), st.sampled_from([1, -1]))
def test_halves_round_away_from_zero(numbers, units, decimals, sign):
    half = float(Fraction(2 * units + 1, 2 * 10**decimals))
    assert value(numbers.fixed(sign * half, decimals), numbers) == sign * (units + 1) / 10**decimals


@seeded
@given(STYLES, near(0) | st.floats(-1e3, 1e3))
def test_nothing_prints_as_a_row_of_zeros(numbers, number):
    texts = [numbers.coefficient(number), numbers.statistic(number), numbers.percent(abs(number))]
    assert all(text == "0" or value(text, numbers) for text in texts)


def test_an_interval_takes_the_digits_that_show_its_effect():
    assert DEFAULT.ratio(1.004, 1.002, 1.006) == ("1.004", "1.002", "1.006")
    assert DEFAULT.ratio(1.3, 0.996, 1.7) == ("1.30", "0.996", "1.70")
    assert DEFAULT.ratio(inf, 12.2, inf) == ("∞", "12.20", "∞")
    assert DEFAULT.ratio(2500.4, 3e-8, 9.999e9) == ("2,500", "3.00E−8", "1.00E10")


def test_a_percentage_is_never_rounded_to_none_or_all():
    printed = [DEFAULT.percent(each) for each in (0, 0.04, 99.96, 100)]
    assert printed == ["0", "<0.1", ">99.9", "100.0"]


def test_a_small_p_keeps_two_figures():
    printed = [DEFAULT.small_p(p) for p in (2.15e-8, 9.96e-5, 0)]
    assert printed == ["2.2E−8", "1.0E−4", "<1E−300"]
