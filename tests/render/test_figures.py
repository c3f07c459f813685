from io import BytesIO
from math import inf, log10
from xml.etree import ElementTree

import matplotlib
import pytest
from PIL import Image
from pypdf import PdfReader

from logitreport.render import fonts, page
from logitreport.render.figures import draw_figure
from logitreport.render.figures.scales import ratio_scale
from logitreport.render.figures.sheet import ACCENT, TALLEST
from logitreport.render.files import render_files
from logitreport.render.measure import width
from logitreport.report.plots import Curve, FlowBox, FlowDiagram, ForestLine, Interval, Roc
from tests.render.documents import (
    HOSTILE,
    document,
    figure,
    forest,
    forest_line,
    hostile,
    study,
    tall_forest,
    text,
)
from tests.render.plots import CHARTS, PREDICTORS, decision_curve, nomogram, spline, volcano

LONG = "A label that goes on and on about the second home visit " * 3
AWKWARD = [
    tall_forest(),
    forest([]),
    forest([forest_line(LONG, Interval(1e9, 0, inf)), forest_line("x" * 150, Interval(1, 1, 1))]),
    forest([ForestLine("Level", (LONG,), (LONG, LONG))], LONG, LONG, LONG),
    FlowDiagram((FlowBox((LONG, "n = 1"), (LONG, LONG)),) * 12),
    Roc((Curve(LONG, (0, 1, 1), (0, 0, 1)),) * 6, text("x"), text("y")),
    *CHARTS,
    volcano(),
    nomogram(),
    nomogram(PREDICTORS * 3),
]


def svg_texts(drawing):
    root = ElementTree.fromstring(drawing.to_bytes("svg"))
    return [each.text for each in root.iter("{http://www.w3.org/2000/svg}text")]


def pdf_fonts(drawing):
    (sheet,) = PdfReader(BytesIO(drawing.to_bytes("pdf"))).pages
    return [font.get_object() for font in sheet["/Resources"]["/Font"].values()]


@pytest.mark.parametrize("plot", [*AWKWARD, *(each.plot for each in study("zh-CN").figures)])
def test_lettering_stays_on_the_page_and_apart(plot):
    for drawing in draw_figure(figure(1, plot)):
        sheet = drawing.sheet
        assert sheet.width <= page.TEXT_WIDTH + 0.01
        assert sheet.height <= TALLEST + 2
        boxes = [
            (x, x + width(each.text, each.size, each.bold), y - 0.7 * each.size, y)
            for each in sheet.lettering
            for x, y in [each.start]
            if not each.upwards
        ]
        for number, (left, right, top, bottom) in enumerate(boxes):
            assert 0 <= left < right <= sheet.width
            assert 0 <= top < bottom <= sheet.height
            assert not any(
                left < other[1] - 0.5 and other[0] < right and top < other[3] and other[2] < bottom
                for other in boxes[:number]
            )


def test_a_tall_forest_is_split_between_groups_on_one_scale():
    drawings = draw_figure(figure(4, tall_forest()))
    assert [each.name for each in drawings[:2]] == ["figure-4-part-1", "figure-4-part-2"]
    sheets = [[each for each in svg_texts(drawing) if "Level" in each] for drawing in drawings]
    levels = [f"Level {group}.{level}" for group in range(30) for level in range(3)]
    assert [label for sheet in sheets for label in sheet] == levels
    assert all(sheet[0].endswith(".0") for sheet in sheets)
    ones = {each.start[0] for d in drawings for each in d.sheet.lettering if each.text == "1"}
    assert len(ones) == 1


def test_a_group_taller_than_a_page_repeats_its_heading():
    levels = [forest_line(f"Site {number}", Interval(2, 1, 4), 1) for number in range(100)]
    drawings = draw_figure(figure(1, forest([ForestLine("Centre", (), (), role="group"), *levels])))
    assert [svg_texts(each).count("Centre") for each in drawings] == [1, 1, 1]


@pytest.mark.parametrize(
    ("intervals", "labels"),
    [
        ([Interval(1.5, 0.55, 4.1)], "0·5 1 2 5"),
        ([Interval(1.02, 1.01, 1.035)], "0·98 1·00 1·02 1·04"),
        ([Interval(2, 1, 4), Interval(3, 1e-9, 1e9)], "0·01 0·1 1 10 100"),
        ([Interval(inf, 0, inf)], "0·5 0·7 1 1·5 2"),
    ],
)
def test_ticks_are_plain_and_enclose_one(intervals, labels):
    assert ratio_scale(intervals, 0, 100).labels("·") == labels.split()


def test_marks_lie_at_their_values_and_cut_limits_get_arrows():
    lines = [forest_line("a", Interval(2, 0.5, 5)), forest_line("b", Interval(1, 0.5, inf))]
    (drawing,) = draw_figure(figure(1, forest(lines)))
    tick = {each.text: each.anchor[0] for each in drawing.sheet.lettering}
    marks = [each for each in drawing.sheet.shapes if ACCENT in (each.stroke, each.fill)]
    whisker, square = ([x for x, _ in each.points] for each in marks[:2])
    assert whisker == pytest.approx([tick["0.5"], tick["5"]])
    assert sum(square) / 4 == pytest.approx(tick["2"])
    assert tick["2"] - tick["1"] == pytest.approx(tick["1"] - tick["0.5"])
    (arrow,) = (each for each in marks if len(each.points) == 3)
    assert arrow.points[0][0] > tick["5"]


def test_curves_differ_without_colour():
    curves = [each for each in draw_figure(study().figures[3])[0].sheet.shapes if each.points[9:]]
    assert len({each.dashes for each in curves}) == len(curves) == 3


def test_a_curve_lies_at_its_values_on_a_ratio_axis():
    (drawing,) = draw_figure(figure(1, spline()))
    tick = {each.text: each.anchor for each in drawing.sheet.lettering}
    (curve,) = (each.points for each in drawing.sheet.shapes if each.stroke == ACCENT)
    per_unit = (tick["35"][0] - tick["25"][0]) / 10
    assert curve[-1][0] == pytest.approx(tick["25"][0] + 16.8 * per_unit)
    ratios = spline().panels[0].series[1].y
    per_decade = tick["10"][1] - tick["1"][1]
    assert curve[-1][1] - curve[0][1] == pytest.approx(per_decade * log10(ratios[-1] / ratios[0]))


@pytest.mark.usefixtures("_arial_widths")
def test_a_curve_that_leaves_the_axes_ends_there():
    (drawing,) = draw_figure(figure(1, decision_curve()))
    tick = {each.text: each.anchor[0] for each in drawing.sheet.lettering}
    treat_all = next(each.points for each in drawing.sheet.shapes if each.dashes == (5, 2))
    assert treat_all[-1][0] == pytest.approx(tick["0.3"] + (tick["0.4"] - tick["0.3"]) / 3, abs=0.1)


def test_a_volcanos_points_lie_at_their_values():
    (drawing,) = draw_figure(figure(1, volcano()))
    tick = {each.text: each.anchor[0] for each in drawing.sheet.lettering}
    first = next(each.points for each in drawing.sheet.shapes if each.fill == ACCENT)
    assert first[0][0] == pytest.approx(tick["1"] + log10(2) * (tick["10"] - tick["1"]))
    assert first[0][0] < tick["Exposure 0"] < first[0][0] + 12


def test_a_nomogram_thins_numerals_but_names_every_level():
    texts = svg_texts(draw_figure(figure(1, nomogram(PREDICTORS[1:])))[0])
    assert "250" in texts
    assert "110" not in texts
    assert {"No", "Yes", "初中", "North", "South", "East", "West", *"0123456789"} <= set(texts)


def test_each_sheet_of_a_tall_nomogram_has_its_points():
    sheets = [svg_texts(each) for each in draw_figure(figure(1, nomogram(PREDICTORS * 3)))]
    assert [("Points" in each, "Risk" in each) for each in sheets] == [(True, False), (True, True)]


def test_labels_are_never_markup_or_mathematics():
    for each in hostile().figures:
        (drawing,) = draw_figure(each)
        assert set(HOSTILE) <= set(svg_texts(drawing))
        printed = PdfReader(BytesIO(drawing.to_bytes("pdf"))).pages[0].extract_text()
        assert all(label.replace(" ", "") in printed.replace(" ", "") for label in HOSTILE)


def test_control_characters_do_not_break_an_svg():
    (drawing,) = draw_figure(figure(1, FlowDiagram((FlowBox(("a\x00b\x0bc\nd",)),))))
    assert svg_texts(drawing) == ["a b c d"]


@pytest.mark.parametrize("suffix", ["svg", "pdf", "png", "tiff"])
def test_files_repeat_whatever_the_users_settings_and_leave_them_alone(suffix):
    plot = study().figures[2]
    first = draw_figure.__wrapped__(plot)[0].to_bytes(suffix)
    theirs = {"font.size": 30, "savefig.bbox": "tight", "text.usetex": True, "figure.dpi": 50}
    with matplotlib.rc_context(theirs):
        before = dict(matplotlib.rcParams.copy())
        assert draw_figure.__wrapped__(plot)[0].to_bytes(suffix) == first
        assert dict(matplotlib.rcParams.copy()) == before


@pytest.mark.parametrize("suffix", ["png", "tiff"])
def test_pictures_are_opaque_at_300_dpi(suffix):
    (drawing,) = draw_figure(study().figures[0])
    picture = Image.open(BytesIO(drawing.to_bytes(suffix)))
    assert picture.mode == "RGB"
    assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.1)
    assert picture.size == pytest.approx([300 * each for each in drawing.inches], abs=1)


def test_a_pdf_embeds_its_fonts_and_none_is_type_3():
    for font in pdf_fonts(draw_figure(study().figures[2])[0]):
        assert font["/Subtype"] == "/Type0"
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


@pytest.mark.usefixtures("_chinese_font")
def test_chinese_is_simplified_and_never_a_mislabelled_font():
    assert not fonts.family_of("骨").endswith(("JP", "KR", "TC", "HK"))
    for font in pdf_fonts(draw_figure(study("zh-CN").figures[2])[0]):
        program = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
        assert not program.startswith(b"OTTO")


def test_a_missing_glyph_is_named_and_spares_svg_and_html():
    unassigned = figure(1, FlowDiagram((FlowBox(("a\u0378",)),)))
    rendered = render_files(document(unassigned), ["html"], ["svg", "png"], None)
    assert set(rendered.files) == {"report.html", "figures/figure-1.svg"}
    (failure,) = rendered.failures
    assert "figure-1.png was not written" in str(failure)
    assert "U+0378" in str(failure)


def test_missing_chinese_names_the_font_for_each_system():
    message = str(fonts.missing_glyphs("report.pdf", "（表）"))
    assert all(each in message for each in ("表", "fonts-noto-cjk", "macOS", "Windows"))
