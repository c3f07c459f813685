"""Finding, stacking and joining files."""

import pandas as pd
import pytest

JOIN = {"join": ["more.csv"], "key": ["id"]}


@pytest.fixture
def joined(read, cells):
    """For each of our keys, the position of its match among theirs."""

    def joined(ours, theirs, **keys):
        files = {
            "data.csv": "x,id\n" + "".join(f"0,{key}\n" for key in ours.split("|")),
            "more.csv": "y,ID\n"
            + "".join(f"{at},{key}\n" for at, key in enumerate(theirs.split("|"))),
        }
        return cells(read(files, "y", **JOIN, **keys).column("y"))

    return joined


def test_files_stack_by_column_name(read, cells, workbook, tmp_path):
    files = {
        "exam-b.csv": "Title\nSEX;id;extra\nNA;3;x\n",
        "exam-a.csv": "id,sex\n1,M\n2,F\n",
        "exam-c.csv": "id,sex\n",
        **workbook(["id", "sex"], [4, "M"]),
    }
    table = read(files, "id sex", path=["exam-*.csv", "data.xlsx"])
    assert table.names == ("id", "sex", "extra")
    assert cells(table.column("id")) == [1, 2, 3, 4]
    assert cells(table.column("sex")) == ["M", "F", "NA", "M"]
    assert table.locate(2, "sex") == "exam-b.csv, row 3, column SEX"
    assert table.locate(3) == "data.xlsx, row 2"
    assert table.paths[0] == tmp_path / "exam-a.csv"
    assert (table.find(" Sex"), table.find("age")) == ("sex", None)


def test_a_stacked_file_must_have_each_used_column(read, refused):
    files = {"a.csv": "id,smoker\n1,0\n", "b.csv": "id,smokes\n2,1\n"}
    message = refused(read, files, "smoker", path=["*.csv"])
    assert 'b.csv: it has no column "smoker"' in message
    assert 'Did you mean "smokes"?' in message


def test_codes_in_one_file_and_words_in_another_are_refused(read, refused):
    table = read({"a.csv": "sex\n1\n2\n", "b.csv": "sex\nM\nF\nM\n"}, path=["*.csv"])
    assert 'numbers such as "1", but b.csv has text such as "M"' in refused(table.column, "sex")
    assert table.column("sex", keep_text=True).texts == ("1", "2", "M", "F")


def test_no_file_is_stacked_twice(read, refused):
    files = {"a.csv": "x\n1\n", "a (1).csv": "x\n1\n"}
    assert "a.csv is a copy of a (1).csv" in refused(read, files, path=["*.csv"])
    assert "named twice" in refused(read, files, path=["a.csv", "./a.csv"])
    assert read({"a.csv": "x\n1\n", "b.csv": "x\n2\n"}, path=["a.csv", "b.csv"]).rows == 2


def test_brackets_lock_files_and_hidden_files(read, tmp_path):
    files = {"[v2]/a[1].CSV": "x\n1\n", "~$b.csv": "junk", "._b.csv": "junk", "b.csv": "x\n2\n3\n"}
    assert read(files).rows == 1
    assert read(files, path=["*.csv"]).rows == 2
    assert read(files, path=[str(tmp_path / "*.csv")]).rows == 2


def test_a_join_keeps_every_row_and_counts_both_sides(read, cells):
    files = {
        "data.csv": "id,x\n1,a\n2,b\n,c\n1,d\n",
        "more.csv": "id,town,seen\n9,Oslo,2020-01-01\n1,Rome,2020-02-02\n,Bern,2020-03-03\n",
    }
    table = read(files, "x town seen", **JOIN)
    (join,) = table.joins
    assert (join.source, join.matched.tolist(), join.unused) == ("more.csv", [1, 0, 0, 1], 2)
    assert cells(table.column("town")) == ["Rome", None, None, "Rome"]
    assert table.column("town").texts == ("Rome",)
    assert cells(table.column("seen")) == ["2020-02-02", None, None, "2020-02-02"]
    assert table.locate(3, "town") == "more.csv, row 3, column town"
    assert table.locate(1, "town") == "data.csv, row 3, which has no row in more.csv"


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("73|74", "74.0|073", [1, 0]),
        ("73|74", "A1|74.0|073", [2, 1]),
        ("A1|NA||B2", "NA||B2", [None, None, None, 2]),
        ("a1|A1", "A1|a1", [1, 0]),
        ("9007199254740993|5", "9007199254740992|9007199254740993|5", [1, 2]),
        ("2020-01-31|2020-02-01", "2020/2/1", [None, 0]),
    ],
)
def test_keys_match_however_they_are_stored(joined, ours, theirs, expected):
    assert joined(ours, theirs) == expected


def test_a_missing_code_is_no_key_unless_it_lies_among_the_keys(joined):
    assert joined("1|-9|999", "1|-9|999|999", missing=["-9", "999"]) == [0, None, None]
    assert joined("98|99|100", "100|99|98", missing=["99"]) == [2, 1, 0]
    assert joined("A|unknown", "A|unknown", missing=["unknown"]) == [0, None]


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("72|73", "73|72|73.0", 'more.csv, row 4: the key ID "73" is repeated'),
        ("P1|P2", "1|2", "none of its keys is in data.csv"),
        ("P1|p2", "P1|P2", 'row 3, column id: the key "p2" is written "P2" in more.csv'),
        ("1|1.10101E+17", "1", "too long to keep its digits"),
        ("1X|1.10101E+17", "1X", "too long to keep its digits"),
    ],
)
def test_doubtful_keys_are_refused(joined, refused, ours, theirs, expected):
    assert expected in refused(joined, ours, theirs)


def test_several_keys_and_several_files(read, cells):
    files = {
        "data.csv": "site,id\nA,1\nB,1\n,2\nB,2\n",
        "lab-1.csv": "id,site,y\n1,B,10\n2,,20\n",
        "lab-2.csv": "id,site,y\n1,A,30\n",
        "z.parquet": pd.DataFrame({"site": ["B"], "id": [2.0], "z": [True]}).to_parquet(),
    }
    table = read(files, "y z", join=["lab-*.csv", "z.parquet"], key=["site", "id"])
    assert cells(table.column("y")) == [30, 10, None, None]
    assert cells(table.column("z")) == [None, None, None, 1]
    assert len(table.paths) == 4


def test_a_column_on_both_sides_matters_only_if_used(read, refused):
    files = {"data.csv": "id,age\n1,40\n", "more.csv": "id,Age,y\n1,41,0\n"}
    assert read(files, "y", **JOIN).names == ("id", "age", "y")
    assert 'more.csv: the column "age" is also in data.csv' in refused(read, files, "age", **JOIN)


def test_header_row_leaves_alone_a_joined_file_that_it_does_not_fit(read, cells):
    files = {"data.csv": "Title\nid,x\n1,0\n", "more.csv": "id,y\n1,7\n"}
    assert cells(read(files, "y", header_row=2, **JOIN).column("y")) == [7]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"path": []}, "no `path`"),
        ({"path": ["date.csv"]}, 'Did you mean "data.csv"?'),
        ({"path": ["absent/*.csv"]}, "path.0: no file"),
        ({"path": ["."]}, "is not a file"),
        ({"path": ["a\0b/c.csv"]}, "path.0: "),
        ({"path": ["a" * 5000]}, "path.0: "),
        ({"path": ["notes.docx"]}, "not a kind of file"),
        ({"sheet": "Data"}, "sheet: `sheet` has no effect"),
        ({"path": ["a.parquet"], "encoding": "gbk"}, "encoding: `encoding` has no effect"),
        ({"path": ["a.parquet"], "header_row": 2}, "header_row: `header_row` has no effect"),
        ({"encoding": "ansi-ish"}, "not a known encoding"),
        ({"encoding": "hex"}, "not a known encoding"),
        ({"key": ["id"]}, "key: `key` has no effect without `join`"),
        ({"join": ["more.csv"]}, "join: `join` needs a `key`"),
        (JOIN, 'key.0: more.csv has no column "id" to join on'),
    ],
    ids=lambda value: str(value)[:40],
)
def test_keys_that_cannot_take_effect_are_refused(read, refused, keys, expected):
    files = {"data.csv": "id\n1\n", "more.csv": "pid\n1\n", "notes.docx": "", "a.parquet": ""}
    assert expected in refused(read, files, **keys)
