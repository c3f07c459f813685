"""Figures. Each kind of plot is laid out on sheets, which then become files."""

from logitreport.render.figures.chart import chart_sheets
from logitreport.render.figures.drawing import Drawing
from logitreport.render.figures.flow import flow_sheets
from logitreport.render.figures.forest import forest_sheets
from logitreport.render.figures.nomogram import nomogram_sheets
from logitreport.render.figures.roc import roc_sheets
from logitreport.render.figures.tracks import track_sheets
from logitreport.render.figures.volcano import volcano_sheets
from logitreport.render.remember import while_in_use
from logitreport.report.document import Figure
from logitreport.report.plots import Chart, FlowDiagram, Forest, Nomogram, Roc, Tracks, Volcano

__all__ = ["Drawing", "draw_figure"]


@while_in_use
def draw_figure(figure: Figure) -> tuple[Drawing, ...]:
    """One drawing, or several where the figure is too tall for a page."""
    match figure.plot:
        case FlowDiagram():
            sheets = flow_sheets(figure.plot)
        case Forest():
            sheets = forest_sheets(figure.plot)
        case Roc():
            sheets = roc_sheets(figure.plot)
        case Chart():
            sheets = chart_sheets(figure.plot)
        case Nomogram():
            sheets = nomogram_sheets(figure.plot)
        case Tracks():
            sheets = track_sheets(figure.plot)
        case Volcano():
            sheets = volcano_sheets(figure.plot)
    return tuple(
        Drawing(figure.id if len(sheets) == 1 else f"{figure.id}-part-{number}", sheet)
        for number, sheet in enumerate(sheets, 1)
    )
