"""How a whole column gets its type."""

import pytest

from logitreport.data.column import TextColumn


@pytest.fixture
def column(read):
    def column(values, codes=(), keep_text=False, separator=",", **keys):
        rows = "".join(f'{at}{separator}"{value}"\n' for at, value in enumerate(values.split("|")))
        return read(f"id{separator}x\n{rows}", "x", **keys).column("x", codes, keep_text)

    return column


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("1|2.50|-3e2|+4|.5|−6|", [1, 2.5, -300, 4, 0.5, -6, None]),
        ("1|NA|n/a|NaN|.", [1, None, None, None, None]),
        ("None|NA|Heavy|", ["None", "NA", "Heavy", None]),
        ("F|F|T", ["F", "F", "T"]),
        ("a  b|a\u00a0b|Ⅱ期（轻）", ["a b", "a b", "Ⅱ期（轻）"]),
        ("0|1-5|6+|1-5", ["0", "1-5", "6+", "1-5"]),
        ("5 mg|10 mg", ["5 mg", "10 mg"]),
        ("1,234.5|12,000|7", [1234.5, 12000, 7]),
        ("1,234,567|1,000", [1234567, 1000]),
        ("12 500|1'000", [12500, 1000]),
        ("1.234|2.500", [1.234, 2.5]),
        ("24,75|1.234,5|1,250", [24.75, 1234.5, 1.25]),
        ("110101199001011234|110101199001011235|11010119900101123X", None),
        ("9007199254740992|9007199254740993", None),
        ("2020-01-31|2020/2/1|2020年2月3日|NA", ["2020-01-31", "2020-02-01", "2020-02-03", None]),
        ("31JAN2020|1 March 2020|Sept 3, 2020", ["2020-01-31", "2020-03-01", "2020-09-03"]),
        ("01/02/2020|31/01/2020", ["2020-02-01", "2020-01-31"]),
        ("1/2/2020|1/31/2020 1:05 PM", ["2020-01-02T00:00:00", "2020-01-31T13:05:00"]),
        ("2020-01-31T23:30:00+08:00", ["2020-01-31T23:30:00"]),
        ("2020-01-31 00:00:00", ["2020-01-31"]),
        ("31JAN2020:09:05:07|31JAN2020 12:00 AM", ["2020-01-31T09:05:07", "2020-01-31T00:00:00"]),
        ("2020-01-31 24:00|2020-01-31 10:60", None),
        ("01/02/2020 10:00|31/01/2020 25:00", None),
        ("01/02/2020|03/04/2020", None),
        ("31/01/2020|01/31/2020", None),
        ("31/01/20|28/02/20", None),
        ("2020-01-02|31/01/2020", None),
    ],
)
def test_values(column, cells, values, expected):
    """None stands for "stays as the text it is"."""
    assert cells(column(values)) == (expected or values.split("|"))


def test_truth_values_are_numbers_with_spellings(column, cells):
    truths = column("TRUE|FALSE|NA|TRUE")
    assert cells(truths) == [1, 0, None, 1]
    assert truths.spellings == {1: "TRUE", 0: "FALSE"}


def test_padded_codes_keep_their_spelling(column):
    assert column("01|02|10|09", ["9"]).spellings == {1: "01", 2: "02"}


def test_missing_codes_match_by_number_and_in_any_case(column, cells):
    values = "1|99.0|-9|Unknown|0|2"
    assert cells(column(values, ["99", "unknown", "0.0"], missing=["-9.0"])) == [1, *[None] * 4, 2]
    assert cells(column("a|99.0|b|9", ["99", "9"])) == ["a", None, "b", None]
    assert cells(column("2020-01-31|1900/1/1", ["1900-01-01"])) == ["2020-01-31", None]


def test_missing_codes_follow_the_decimal_mark(column, cells):
    assert cells(column("1.000|1|99,9", ["1", "99.9"], decimal=",")) == [1000, None, None]


@pytest.mark.parametrize(
    "stray", ["<0.5", "12 kg", "#DIV/0!", "unknown", "10²", "1_000", "0x1F", "2020-01-31", "(5)"]
)
def test_text_among_numbers_is_refused(column, refused, cells, stray):
    values = f"1.5|2|{stray}|4"
    message = refused(column, values)
    assert message.startswith(f'data.csv, row 4, column x: "{stray}" is not a number')
    assert cells(column(values, keep_text=True)) == ["1.5", "2", stray, "4"]
    assert cells(column(values, [stray])) == [1.5, 2, None, 4]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("1|2|3|<1|<1|<1|<1", '4 rows hold "<1"'),
        ("1|Inf", "row 3, column x: the value is infinite"),
        ("1|1e999", "infinite"),
        ("1,234|2,500|7", 'row 2, column x: "1,234" could be 1.234 or 1234'),
        ("1.5|2.5|3,5", '"3,5" and "1.5" have different decimal marks'),
        ("1|1,3|2", "a decimal comma, or a list"),
        ("2020-01-31|2020-02-30|2020-03-01", 'row 3, column x: "2020-02-30" is not a date'),
        ("yes|no|#N/A", 'missing: ["#N/A"]'),
        ("|".join(f"{n}%" for n in range(10)), '"0%" is a number with a unit'),
    ],
)
def test_doubtful_columns_are_refused(column, refused, values, expected):
    assert expected in refused(column, values)


def test_decimal_settles_the_mark(column, refused, cells):
    assert cells(column("1,234|2,500", decimal=",")) == [1.234, 2.5]
    assert cells(column("1,234|2,500", decimal=".")) == [1234, 2500]
    assert 'is not a number with `decimal: ","`' in refused(column, "1|2|3.5", decimal=",")


def test_between_semicolons_a_point_may_mark_thousands(column, refused, cells):
    assert "could be 3250 or 3.25" in refused(column, "3.250|2.900", separator=";")
    assert cells(column("3.250|2.9", separator=";")) == [3.25, 2.9]


def test_lists_of_answers_can_be_categories(column):
    assert isinstance(column("1|1,3|2", keep_text=True), TextColumn)


def test_keep_text_leaves_a_column_of_numbers_numeric(column, cells):
    assert cells(column("1|2|NA", keep_text=True)) == [1, 2, None]
