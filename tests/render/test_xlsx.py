import csv
import re
import shutil
import subprocess
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from logitreport.render.columns import placed
from logitreport.render.files import render_files
from logitreport.render.xlsx import stored_number
from logitreport.report.document import Line
from logitreport.report.text import plain
from tests.render.documents import HOSTILE, cells, document, mark, models_table, study, table, text

NUMBERS = {
    "189": (189, "0"),
    "0": (0, "0"),
    "0.030": (0.03, "0.000"),
    ".03": (0.03, "#.00"),
    "1,204": (1204, "#,##0"),
    "1,234,567.80": (1234567.8, "#,##0.00"),
    "−0.50": (-0.5, "0.00;\\−0.00"),
    "-12": (-12, "0;\\-0"),
}
NOT_NUMBERS = (
    *("<0.001", "30/74", "1-2", "12.5%", "007", "1e5", "+3", "−0.00", "0·034", "1,20", "１２"),
    *("1234567890123456", "∞", ".", "1.", "nan"),
)
LABELS = (*HOSTILE, "{=1+1}", "@SUM(A1)", "-1+1", "https://example.org", "<r>a</r>", "2024-01-02")


def written(content):
    return render_files(content, ["xlsx"], [], None).files["tables.xlsx"]


def opened(content, **options):
    return load_workbook(BytesIO(written(content)), **options)


def both_columns(entries):
    return document(table(1, [cells("Label", "2020")], [Line(cells(e, e)) for e in entries]))


def body(sheet):
    return list(sheet.iter_rows(min_row=3))


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_every_cell_reads_back(language):
    content = study(language)
    book = opened(content)
    assert book.sheetnames == [content.words["contents"], *(t.label for t in content.tables)]
    for source in content.tables:
        sheet = book[source.label]
        assert sheet["A1"].value == f"{source.label}\u2002{plain(source.caption)}"
        for row, line in enumerate(source.body, 2 + len(source.head)):
            for cell, covered in placed(line.cells):
                value, printed = sheet.cell(row, covered.start + 1).value, plain(cell.text)
                assert value == (float(printed) if isinstance(value, float) else printed or None)
        assert sheet.cell(sheet.max_row, 1).value == plain(source.notes[-1])


def test_the_first_sheet_links_to_each_table():
    book = opened(study())
    assert book.properties.title == book.worksheets[0]["A1"].value == study().title
    listed = [
        (label.value, label.hyperlink.location, caption.value)
        for label, caption in book.worksheets[0].iter_rows(min_row=4)
    ]
    assert listed == [(t.label, f"'{t.label}'!A1", plain(t.caption)) for t in study().tables]


def test_a_sheet_has_three_rules_merged_heads_indents_and_rich_text():
    sheet = opened(study(), rich_text=True)["Table 2"]
    assert {"A2:A3", "C2:D2", "E2:F2"} <= set(map(str, sheet.merged_cells.ranges))
    last = sheet.max_row - 2
    assert all(cell.border.top.style == "medium" for cell in sheet[2])
    assert all(cell.border.bottom.style == "thin" for cell in sheet[3])
    assert all(cell.border.bottom.style == "medium" for cell in sheet[last])
    assert not any(cell.border.bottom.style for cell in sheet[last - 1])
    assert [sheet[name].alignment.indent for name in ("A4", "A5")] == [0, 1]
    assert sheet["D3"].font.italic
    assert sheet["E2"].value[-1].font.vertAlign == "superscript"
    assert sheet.freeze_panes == "B4"
    assert sheet.print_title_rows == "$1:$3"


def test_a_plain_figure_is_a_number_and_the_same_label_is_text():
    for (label, figure), printed in zip(
        body(opened(both_columns(NUMBERS))["Table 1"]), NUMBERS, strict=True
    ):
        assert label.value == printed
        assert (figure.value, figure.number_format) == NUMBERS[printed]


def test_all_else_is_text_and_never_a_formula_or_link():
    entries = (*NOT_NUMBERS, *LABELS)
    for row, printed in zip(body(opened(both_columns(entries))["Table 1"]), entries, strict=True):
        assert {(cell.value, cell.data_type, cell.hyperlink) for cell in row} == {
            (printed, "s", None)
        }


def test_a_superscript_is_not_a_digit():
    sheet = opened(both_columns([text("10", mark("2")), "a\x07b"]))["Table 1"]
    assert [sheet["B3"].value, sheet["B4"].value] == ["102", "a b"]


def test_text_that_looks_like_a_number_or_date_has_no_warning():
    with ZipFile(BytesIO(written(both_columns(["189", "3/74", "12.5%", "Age"])))) as archive:
        source = archive.read("xl/worksheets/sheet2.xml").decode()
    excused = re.findall(r'<ignoredError sqref="(.*?)" (\w+)=', source)
    assert {check: references for references, check in excused} == {
        "numberStoredAsText": "B2 A3 A5 B5",
        "twoDigitTextYear": "A4 B4",
    }


def test_a_wide_table_stays_whole_and_rows_fit_their_text():
    sheet = opened(document(models_table(models=14, rows=3)))["Table 1"]
    assert sheet.max_column == 29
    assert sheet.page_setup.orientation == "landscape"
    assert sheet.row_dimensions[6].height > 1.5 * sheet.row_dimensions[4].height
    assert (
        sheet.column_dimensions["B"].width
        > len("1.00 (0.50–2.00)")
        > sheet.column_dimensions["C"].width
    )


def test_any_label_can_name_a_sheet():
    label = "Tableau supplémentaire de l'étude [a/b] {}"
    tables = (replace(models_table(n, 1, 1), label=label.format(n)) for n in (1, 2))
    assert [name[-1] for name in opened(document(*tables)).sheetnames[1:]] == ["1", "2"]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_shows_each_cell_as_it_was_printed(tmp_path):
    entries = (*NUMBERS, *NOT_NUMBERS, *LABELS)
    (tmp_path / "tables.xlsx").write_bytes(written(both_columns(entries)))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    # UTF-8, in US English, as shown, the second sheet.
    shown = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true,false,false,2"
    command = ["soffice", profile, "--headless", "--convert-to", shown, "tables.xlsx"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=120)
    lines = next(tmp_path.glob("*.csv")).read_text("utf-8").splitlines()
    assert list(csv.reader(lines))[2:] == [[each, each] for each in entries]


def test_a_decimal_comma_is_not_read_as_thousands():
    assert stored_number(text("1,204"), ",") == (1.204, "0.000")
    assert stored_number(text("1.204"), ",") == (1204, "#,##0")


def test_a_small_p_can_be_sorted():
    assert stored_number(text("2.1E−18")) == (2.1e-18, "0.0E+0")
