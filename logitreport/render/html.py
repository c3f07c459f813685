"""The report as one HTML file that needs nothing else."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from markupsafe import Markup

from logitreport import filenames
from logitreport.render import columns, fonts, grid, markup, measure, page
from logitreport.render.figures import draw_figure
from logitreport.render.layout import fit_table
from logitreport.render.templates import fill_template
from logitreport.report.document import Document, Section
from logitreport.report.index import Index
from logitreport.report.text import as_text, plain

_FILTERS: dict[str, Callable[..., Any]] = {
    "rich": markup.rich,
    "plain": lambda text: measure.printable(plain(as_text(text))),
    "shortened": measure.shortened,
    "kind": lambda block: type(block).__name__.lower(),
    "sections": lambda blocks: [block for block in blocks if isinstance(block, Section)],
    "layout": fit_table,
    "head_rows": markup.head_rows,
    "row_groups": markup.row_groups,
    "held_lines": grid.held_lines,
    "lead_ins": grid.lead_ins,
    "body_cells": markup.body_cells,
    "drawings": draw_figure,
    "lettering": markup.lettering,
    "opens_landscape": markup.opens_landscape,
    "data_uri": markup.data_uri,
}
# What tables and figures were measured with, for the style sheets to follow.
_MEASURES = {
    "fonts": Markup(", ".join(f'"{family}"' for family in fonts.FAMILIES)),
    "side_margin": page.SIDE_MARGIN,
    "top_margin": page.TOP_MARGIN,
    "bottom_margin": page.BOTTOM_MARGIN,
    "padding": columns.PADDING,
    "indent": columns.INDENT,
    "script": measure.SCRIPT_SCALE,
}


def report_html(document: Document, templates: Path | None, pdf: bool) -> str:
    context = {"document": document, "pdf": pdf, "measures": _MEASURES}
    return fill_template("report.html", context, _FILTERS, templates)


def index_html(index: Index, templates: Path | None) -> str:
    # Under the names that the report's style sheet, which it shares, expects.
    context = {"document": index, "pdf": False, "measures": _MEASURES}
    return fill_template("index.html", context, _FILTERS, templates)


def write(document: Document, templates: Path | None) -> dict[str, bytes]:
    return {filenames.HTML: report_html(document, templates, pdf=False).encode()}
