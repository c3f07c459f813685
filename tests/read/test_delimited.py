import csv
import io
import subprocess
import sys
import unicodedata

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from logitreport.data.read import delimited
from logitreport.errors import InputError

pytestmark = pytest.mark.usefixtures("either_reader")
seeded = settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)

CLEAN = "id,città,bmi\n1,Forlì,24.5\n2,None,31\n3,Forlì,\n"
ORDINARY = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "byte-order mark": "\ufeff" + CLEAN,
    "ctrl-z": CLEAN + "\x1a",
    "title": "Baseline survey, 2020\n\n" + CLEAN,
    "padded title": "Survey,,\nExported,2020-01-31,\n,,\n" + CLEAN,
    "title on two lines": '"Survey\nwave one",,\n' + CLEAN,
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "group names": "Person,,Measures\n" + CLEAN,
    "empty rows": CLEAN.replace("\n2", "\n\n  \n,,\n2") + ",,\n\n",
    "rows of separators": CLEAN.replace("\n2", '\n, ,""\n2') + ",,\n",
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "rows end in a separator": CLEAN.replace("\n", ",\n").replace("bmi,", "bmi"),
    "header ends in a separator": CLEAN.replace("bmi", "bmi,"),
    "spaces": CLEAN.replace(",", " ,\u00a0 "),
    "space before a quote": CLEAN.replace(",None", ', "None"'),
    "all quoted": '"id","città","bmi"\n"1","Forlì","24.5"\n"2","None","31"\n"3","Forlì",""\n',
    "other letter case": CLEAN.replace("id,città,bmi", "ID,CITTÀ,Bmi"),
    "decomposed": unicodedata.normalize("NFD", CLEAN[:20]) + CLEAN[20:],
    "full width": CLEAN.replace("24.5", "２４．５").replace("None", "Ｎｏｎｅ"),
    "invisible characters": CLEAN.replace("31", "\u200b31\0"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
}


@pytest.mark.parametrize("wanted", ["id città bmi unknown_name", None])
@pytest.mark.parametrize("text", ORDINARY.values(), ids=ORDINARY)
def test_ordinary_files_give_the_clean_result(read, cells, text, wanted):
    table = read(text, wanted)
    assert [name.lower() for name in table.names] == ["id", "città", "bmi"]
    assert cells(table.column("id")) == [1, 2, 3]
    assert cells(table.column("città")) == ["Forlì", "None", "Forlì"]
    assert cells(table.column("bmi")) == [24.5, 31, None]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    table = read('Title\n\nid,CRP,note\n1,2,"two\nlines"\n\n2,3,\n', "crp")
    assert table.locate(1, "crp") == "data.csv, row 6, column CRP"
    assert table.locate(0) == "data.csv, row 4"
    assert read("id,crp\n1,2\n\n,\n2,3\n", "crp").locate(1) == "data.csv, row 5"


def test_a_row_that_is_empty_only_in_the_used_columns_is_kept(read, cells):
    assert cells(read("age,id\n40,1\n,2\n,\n50,3\n", "age").column("age")) == [40, None, 50]


def test_a_hash_does_not_start_a_comment(read, cells):
    assert cells(read("id,x\n#5,1\n#6,2\n").column("id")) == ["#5", "#6"]


def test_prose_may_hold_separators_quotes_and_line_ends(read, cells):
    table = read('id,note\n1,"tall, thin\nsaid ""no"", left"\n2,5" cut\n')
    assert cells(table.column("note")) == ['tall, thin said "no", left', '5" cut']


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a,b\n1,2\n3,4,5\n6,7\n", 'row 3: this row has 3 fields, but the header has 2: "3,4,5"'),
        ("a,b\n1,2\n3,4,\n6,7\n", "row 3: this row has 3 fields"),
        ("a,b,c\n1,2,3\n4,5\n6,7,8\n", "row 3: this row has 2 fields"),
        ("a,b\nx,1,2\ny,3,4\n", "row 2: this row has 3 fields, but the header has 2"),
        ("a,b,c\n1,2,3\n4,5", "truncated"),
        ("a,b\n1,2\n" + "\0" * 100, "truncated"),
        (
            'a,b\n1,x\n2,"see chart\n3,x\n4,x\n',
            'row 3: a quotation mark is opened and not closed: "see',
        ),
        ('a,b\n1,x\n2,"cut of', "row 3: a quotation mark"),
        ('a,b\n1,"x\n2,y\n3,"z\n4,w\n', "row 2: a quotation mark"),
        ('a,b\n1,same\n2,"\n3,"\n4,w\n', "row 3: a quotation mark"),
        ('a, b\n1, same\n2, "\n3, "\n4, w\n', "row 3: a quotation mark"),
        ('a,b\n1,"x\n' + "2,y\n" * 40_000, "row 2: a quotation mark"),
        ("", "data.csv: it is empty"),
        ("a,b\n", "no rows of data"),
        ("a,b,A\n1,2,3\n", 'the name "a" is repeated, in columns A and C'),
        ("1,2\n3,4\na,b\n5,6\n", "row 1: this looks like data, but the column names are in row 3"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_broken_files_are_refused(read, refused, text, expected):
    assert expected in refused(read, text, "a b")


def test_faults_in_unused_columns_do_not_matter(read, cells):
    table = read("a,b,b,crp\n1,2,3,4\n5,6,7,<1\n", "a")
    assert table.names == ("a", "b", "crp")
    assert cells(table.column("a")) == [1, 5]


def test_a_repeated_name_waits_to_be_asked_for_when_every_column_is_read(read, refused):
    assert "repeated" in refused(read("a,b,b\n1,2,3\n").column, "b")


def test_a_value_spelt_like_a_name_is_not_the_header(read):
    assert read("status,age\nsmoker,40\nother,50\n", "smoker").names == ("status", "age")


def test_header_row_overrides_the_search(read, refused, cells):
    text = "1,2\n3,4\na,b\n5,6\n"
    assert cells(read(text, "a b", header_row=3).column("a")) == [5]
    assert "header_row: row 9 of data.csv is empty" in refused(read, text, "a", header_row=9)


def test_a_header_far_down_can_be_stated(read, cells):
    assert cells(read("note\n" * 3000 + "a,b\n5,6\n", "a", header_row=3001).column("a")) == [5]


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16"])
def test_other_encodings_must_be_stated(read, refused, cells, encoding):
    files = {"数据/调查.csv": "吸烟,年龄\n是,40\n否,50\n".encode(encoding)}
    message = refused(read, files, "吸烟")
    assert "数据/调查.csv, row 1: the text is not UTF-8" in message
    assert all(word in message for word in ("`encoding`", "gb18030", "cp1252"))
    assert cells(read(files, "吸烟", encoding=encoding).column("吸烟")) == ["是", "否"]


def test_the_row_of_a_wrongly_encoded_value_is_named(read, refused):
    assert "row 3" in refused(read, "a,b\n1,x\n2,é\n".encode("cp1252"))


@pytest.mark.parametrize(
    "odd",
    [
        "",
        "NA",
        "n/a",
        " 7 ",
        "007",
        "0.5",
        "1.000",
        "1e3",
        "-inf",
        "<1",
        "1,5",
        ",",
        "９",
        "9" * 17,
    ],
)
@pytest.mark.parametrize(
    ("separator", "form"), [(",", "{}.25"), (";", "{},25"), (";", "1,{:03}"), (";", "{}")]
)
def test_a_late_odd_value_among_many_numbers_is_read_as_in_a_small_file(
    read, cells, monkeypatch, separator, form, odd
):
    values = [*(form.format(n % 1000) for n in range(1, 2001)), f'"{odd}"']
    text = f"id{separator}x\n" + "".join(f"a{separator}{value}\n" for value in values)

    def outcome():
        try:
            column = read(text, "x").column("x")
        except InputError as error:
            return str(error)
        return cells(column), getattr(column, "spellings", None)

    here = outcome()
    monkeypatch.setattr(delimited, "ARROW_BYTES", 10**9)
    assert here == outcome()


@seeded
@given(st.text('ab1,,;"\n\n\r .', max_size=40))
def test_any_text_is_read_alike_by_both_readers_or_refused(read, cells, body):
    def outcome():
        try:
            table = read("a,b\n" + body, "a b")
            columns = [cells(table.column(name, keep_text=True)) for name in table.names]
        except InputError as error:
            return str(error)
        return columns, table.locate(table.rows - 1)

    here = outcome()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(delimited, "ARROW_BYTES", 10**9)
        assert here == outcome()


@seeded
@given(st.lists(st.text('xy,;" \t', max_size=8), min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_writes_is_read_back(read, cells, notes, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("id", "note"), *enumerate(notes)])
    table = read(text.getvalue(), "id note")
    assert cells(table.column("note")) == [" ".join(note.split()) or None for note in notes]


def test_a_large_file_is_read_exactly_and_without_pandas(tmp_path, read):
    numbers = np.random.default_rng(1).normal(size=30_000)
    rows = (f"{x!r},{'NA' if x < 0 else repr(x)},{'ab'[x < 0]}\n" for x in numbers.tolist())
    table = read("x,gaps,word\n" + "".join(rows))
    np.testing.assert_array_equal(table.column("x").values, numbers)
    np.testing.assert_array_equal(np.isnan(table.column("gaps").values), numbers < 0)
    script = """
import sys, pathlib
from logitreport.data.read import read_dataset
from logitreport.spec.place import Place
from logitreport.spec.schema import DatasetSpec
table = read_dataset(DatasetSpec(path=["data.csv"]), pathlib.Path(), Place(""), None)
[table.column(name) for name in table.names]
assert "pyarrow" in sys.modules and "pandas" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_line_breaks_in_quoted_cells_do_not_slow_a_large_file(read, cells, monkeypatch, end):
    monkeypatch.setattr(delimited, "ARROW_BYTES", 0)
    monkeypatch.delattr(delimited, "read_records")
    rows = ["n,x,note", '1,2,"he said ""no""', "", 'twice"', "3,4,ok", '5,6,"a', 'b"', ""]
    table = read(end.join(rows), "x note")
    assert cells(table.column("note")) == ['he said "no" twice', "ok", "a b"]
    assert table.locate(2) == "data.csv, row 4"


def test_many_small_files_are_read_as_a_large_one_is(read, cells, monkeypatch):
    monkeypatch.setattr(delimited, "ARROW_BYTES", 20)
    monkeypatch.delattr(delimited, "read_records")
    table = read({f"{n}.csv": f"x,y\n{n},a\n" for n in range(3)}, "x", path=["*.csv"])
    assert cells(table.column("x")) == [0, 1, 2]


def test_an_inch_mark_does_not_hide_an_open_quote(read, refused):
    assert "row 2: a quotation mark is opened" in refused(read, 'a,b\n5","open', "a b")
