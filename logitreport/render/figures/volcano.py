"""A volcano plot: many estimates against the strength of their evidence."""

from itertools import product

from matplotlib.transforms import Bbox

from logitreport.render import page
from logitreport.render.figures.frame import SPACE, Frame, margin
from logitreport.render.figures.scales import difference_scale, even_scale, ratio_scale
from logitreport.render.figures.sheet import ACCENT, GREY, LEADING, TYPE_SIZE, Point, Sheet
from logitreport.render.measure import shortened, width
from logitreport.report.plots import Interval, Volcano

_HEIGHT, _RIGHT = 190.0, 16.0
_PALE = "#aab3bc"
_RADIUS = 2.1
_LONGEST_LABEL = 20  # ems
_SHIFTS = (0, -1, 1, -2, 2, -3, -4, -5)  # in lines, from a point to its label


def volcano_sheets(plot: Volcano) -> list[Sheet]:
    sheet = Sheet(page.TEXT_WIDTH, 0)
    highest = max(plot.threshold, *(spot.y for spot in plot.spots))
    y = even_scale(0, 1.08 * highest, SPACE + _HEIGHT, SPACE)
    scale = ratio_scale if plot.is_ratio else difference_scale
    estimates = [Interval(spot.x, spot.x, spot.x) for spot in plot.spots]
    x = scale(estimates, margin(y, plot.y_axis), sheet.width - _RIGHT)
    frame = Frame(sheet, x, y, (plot.x_axis, plot.y_axis), plot.decimal_mark)
    frame.draw_axes()
    sheet.line([(x.no_effect, y.start), (x.no_effect, y.end)], GREY, 0.7)
    level = y.place(plot.threshold)
    sheet.line([(x.start, level), (x.end, level)], GREY, 0.7, (2, 2))
    placed = [((x.place(spot.x), y.place(spot.y)), spot) for spot in plot.spots]
    # Most points lie on top of each other, and one of each heap is enough.
    for at in {(round(at[0]), round(at[1])): at for at, spot in placed if not spot.holds}.values():
        sheet.dot(at, 1.3, _PALE, corners=8)
    taken = []
    for at in (at for at, spot in placed if spot.holds):
        sheet.dot(at, _RADIUS, ACCENT)
        taken.append(Bbox([at, at]).padded(_RADIUS))
    for at, spot in placed:
        if spot.label:
            _label(frame, shortened(spot.label, _LONGEST_LABEL), at, taken)
    return [sheet]


def _label(frame: Frame, label: str, at: Point, taken: list[Bbox]) -> None:
    """In the nearest free place, outwards for choice. Where there is none, it is left out."""
    length, outwards = width(label, TYPE_SIZE), 1 if at[0] >= frame.x.no_effect else -1
    for shift, side in product(_SHIFTS, (outwards, -outwards)):
        x, y = at[0] + side * (_RADIUS + 2 + 6 * bool(shift)), at[1] + shift * LEADING
        box = Bbox.from_bounds(x - length * (side < 0), y - LEADING / 2, length, LEADING)
        if all(frame.area.contains(*each) for each in box.corners()) and not box.count_overlaps(
            taken
        ):
            taken.append(box.padded(3, 0))
            frame.sheet.write(label, (x, y), "left" if side > 0 else "right")
            if shift:
                frame.sheet.line([at, (x - side, y)], GREY, 0.4)
            return
