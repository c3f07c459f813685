"""What each figure shows. `render.figures` decides how it looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from logitreport.report.text import Text
from logitreport.stats.statistic import Statistic


@dataclass(frozen=True)
class FlowBox:
    lines: tuple[str, ...]
    """The first line is the box's title."""
    excluded: tuple[str, ...] = ()
    """The lines of a side box that leaves the arrow into this box; its title comes first."""


@dataclass(frozen=True)
class FlowDiagram:
    boxes: tuple[FlowBox, ...]


@dataclass(frozen=True)
class Interval:
    """A limit may be infinite; or for a ratio, 0."""

    estimate: float
    lower: float
    upper: float


@dataclass(frozen=True)
class ForestLine:
    label: str
    before: tuple[str, ...]
    """The columns between the label and the plot, such as events/N."""
    after: tuple[str, ...]
    """The columns after the plot, such as the estimate and P."""
    interval: Interval | None = None
    indent: int = 0
    role: Literal["estimate", "secondary", "pooled", "reference", "group"] = "estimate"
    """Drawn as a filled square, a hollow square, a diamond, a small dot at 1, a bold heading."""


@dataclass(frozen=True)
class Forest:
    label_heading: Text
    before_headings: tuple[Text, ...]
    after_headings: tuple[Text, ...]
    lines: tuple[ForestLine, ...]
    axis: Text
    decimal_mark: str = "."
    is_ratio: bool = True
    """Whether the axis is logarithmic, through 1, or even, through 0."""


@dataclass(frozen=True)
class Curve:
    label: str
    x: tuple[float, ...]
    y: tuple[float, ...]


@dataclass(frozen=True)
class Roc:
    curves: tuple[Curve, ...]
    x_axis: Text
    y_axis: Text
    decimal_mark: str = "."


@dataclass(frozen=True)
class Series:
    x: tuple[float, ...]
    y: tuple[float, ...]
    lower: tuple[float, ...] = ()
    upper: tuple[float, ...] = ()
    """A band around a line, or bars on points."""
    look: Literal["line", "points", "guide"] = "line"
    """A guide is a thin line to judge the others by, such as OR = 1 or perfect calibration."""
    label: str = ""
    """Its entry in the legend, if it needs one."""

    @classmethod
    def of(
        cls,
        x: tuple[float, ...],
        values: Sequence[Statistic],
        look: Literal["line", "points"],
        label: str = "",
    ) -> "Series":
        y, lower, upper = zip(*((v.estimate, v.lower, v.upper) for v in values), strict=True)
        return cls(x, y, lower, upper, look, label)


@dataclass(frozen=True)
class Panel:
    x_axis: Text
    y_axis: Text
    series: tuple[Series, ...]
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    """By default, what the series need; a band that runs far out is cut off."""
    is_ratio: bool = False
    """Whether the y axis is logarithmic."""
    bin_edges: tuple[float, ...] = ()
    bin_counts: tuple[float, ...] = ()
    """A histogram along the foot, without an axis of its own."""
    marks: tuple[tuple[float, str], ...] = ()
    """Labelled upright lines."""
    remarks: tuple[Text, ...] = ()
    """Lines of text in an empty corner, such as P for non-linearity."""


@dataclass(frozen=True)
class Chart:
    panels: tuple[Panel, ...]
    """One, or two side by side."""
    decimal_mark: str = "."


@dataclass(frozen=True)
class Ruler:
    label: str
    ticks: tuple[tuple[float, str], ...]
    """Each tick's place, from 0 to 1 of the common width, and its text. Places may coincide."""


@dataclass(frozen=True)
class Nomogram:
    points: Ruler
    predictors: tuple[Ruler, ...]
    totals: tuple[Ruler, ...]
    """Total points, and under it the risk."""


@dataclass(frozen=True)
class Track:
    """One estimate over the runs."""

    title: Text
    y_axis: Text
    is_ratio: bool
    points: tuple[Interval | None, ...]
    """One for each run; None where it has no such estimate."""
    hollow: frozenset[int] = frozenset()
    """The runs in which it meant something else. They are left off the line."""


@dataclass(frozen=True)
class Tracks:
    runs: tuple[tuple[float, str], ...]
    """Where each run stands on the x axis, in rising order, and what it is called there."""
    x_axis: Text
    tracks: tuple[Track, ...]
    decimal_mark: str = "."


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    holds: bool
    """Whether it is significant, and so stands out."""
    label: str = ""


@dataclass(frozen=True)
class Volcano:
    spots: tuple[Spot, ...]
    """Where labels compete for room, the first wins."""
    threshold: float
    """The height of a dashed line."""
    x_axis: Text
    y_axis: Text
    decimal_mark: str = "."
    is_ratio: bool = True


Plot = FlowDiagram | Forest | Roc | Chart | Nomogram | Tracks | Volcano
