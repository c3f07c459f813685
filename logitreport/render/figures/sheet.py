"""A sheet of lines, shapes and lettering, placed in points from its top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import cos, sin, tau

from logitreport.render import page
from logitreport.render.measure import SCRIPT_SCALE, printable, width
from logitreport.report.document import Alignment
from logitreport.report.text import Text, as_text

TYPE_SIZE = 8.0
LEADING = 10.0
TALLEST = page.TEXT_HEIGHT - 95
"""Leaves room on the page for a heading, the caption and a few lines of notes."""

INK = "#1c2329"
ACCENT = "#17456b"
GREY = "#7d8790"
FAINT = "#dde2e7"
TINT = "#f2f5f8"
WHITE = "#ffffff"

Point = tuple[float, float]

_RISE = {"": 0.0, "super": 0.36, "sub": -0.16}
_BASELINE_BELOW_MIDDLE = 0.35
_SHARE_BEFORE_ANCHOR = {"left": 0.0, "center": 0.5, "right": 1.0}


@dataclass(frozen=True)
class Shape:
    points: Sequence[Point]
    stroke: str | None
    weight: float
    fill: str | None = None
    """A filled shape is closed."""
    dashes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Lettering:
    """Text in one style. `start` is the left end of its baseline."""

    text: str
    start: Point
    anchor: Point
    """The point of the baseline that stays put if a reader's font is wider or narrower."""
    align: Alignment
    size: float
    bold: bool
    italic: bool
    upwards: bool


@dataclass
class Sheet:
    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)
    lettering: list[Lettering] = field(default_factory=list)

    @property
    def inches(self) -> Point:
        return self.width / page.POINTS_PER_INCH, self.height / page.POINTS_PER_INCH

    @property
    def paper(self) -> Shape:
        """What lies under everything, out to beyond the edges."""
        right, bottom = self.width + 1, self.height + 1
        return Shape([(-1, -1), (right, -1), (right, bottom), (-1, bottom)], None, 0, WHITE)

    def line(
        self,
        points: Sequence[Point],
        colour: str = INK,
        weight: float = 0.6,
        dashes: tuple[float, ...] = (),
    ) -> None:
        self.shapes.append(Shape(points, colour, weight, dashes=dashes))

    def polygon(self, points: Sequence[Point], fill: str, stroke: str | None = None) -> None:
        self.shapes.append(Shape(points, stroke, 0.7, fill))

    def box(self, corner: Point, opposite: Point, fill: str, stroke: str | None = None) -> None:
        (left, top), (right, bottom) = corner, opposite
        self.polygon([corner, (right, top), opposite, (left, bottom)], fill, stroke)

    def dot(
        self, centre: Point, radius: float, fill: str, stroke: str | None = None, corners: int = 16
    ) -> None:
        turns = (tau * step / corners for step in range(corners))
        outline = [(centre[0] + radius * sin(a), centre[1] - radius * cos(a)) for a in turns]
        self.polygon(outline, fill, stroke)

    def arrowhead(self, tip: Point, direction: Point, colour: str) -> None:
        """`direction` has length 1."""
        (x, y), (dx, dy) = tip, direction
        base = [(x - 5 * dx + side * dy, y - 5 * dy + side * dx) for side in (-2.2, 2.2)]
        self.polygon([tip, *base], colour)

    def write(
        self,
        text: str | Text,
        at: Point,
        align: Alignment = "left",
        bold: bool = False,
        upwards: bool = False,
    ) -> None:
        """Set one line, with `at` halfway up its capitals."""

        def point(along: float, below: float) -> Point:
            return (at[0] + below, at[1] - along) if upwards else (at[0] + along, at[1] + below)

        spans = as_text(text)
        along = -_SHARE_BEFORE_ANCHOR[align] * width(spans, TYPE_SIZE, bold)
        for span in spans:
            letters = printable(span.text)
            # SVG drops the spaces at either end of a text, so they become distances.
            spaces = replace(span, text=" " * (len(letters) - len(letters.lstrip(" "))))
            below = TYPE_SIZE * (_BASELINE_BELOW_MIDDLE - _RISE[span.script])
            start = point(along + width((spaces,), TYPE_SIZE, bold), below)
            if letters.strip(" "):
                self.lettering.append(
                    Lettering(
                        letters.strip(" "),
                        start,
                        anchor=point(0, below) if len(spans) == 1 else start,
                        align=align if len(spans) == 1 else "left",
                        size=TYPE_SIZE * (SCRIPT_SCALE if span.script else 1),
                        bold=bold or span.bold,
                        italic=span.italic,
                        upwards=upwards,
                    )
                )
            along += width((span,), TYPE_SIZE, bold)

    def write_lines(
        self, lines: Sequence[Text], at: Point, align: Alignment = "left", bold: bool = False
    ) -> None:
        """Set wrapped text, with `at` halfway up the block."""
        for number, line in enumerate(lines):
            self.write(
                line, (at[0], at[1] + LEADING * (number - (len(lines) - 1) / 2)), align, bold
            )


def paginate(heights: Sequence[float], room: float) -> list[range]:
    """Share items among as few sheets as hold them, about equally."""

    def pack(limit: float) -> list[range]:
        sheets, used = [range(0)], 0.0
        for index, height in enumerate(heights):
            if used and used + height > limit:
                sheets.append(range(index, index))
                used = 0.0
            sheets[-1] = range(sheets[-1].start, index + 1)
            used += height
        return sheets

    sheets = pack(room)
    while 1 < len(sheets) < len(heights) and len(evener := pack(room := room * 0.97)) == len(
        sheets
    ):
        sheets = evener
    return sheets
