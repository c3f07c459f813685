"""The filters that templates use to set text, tables and figures as HTML."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from markupsafe import Markup

from logitreport.render.columns import placed, wraps
from logitreport.render.figures import Drawing
from logitreport.render.layout import fit_table
from logitreport.render.measure import UNBROKEN, printable
from logitreport.report.document import Alignment, Block, Line, Section, Table
from logitreport.report.text import Span, Text, as_text

_BARRED = re.compile("[A-Za-z][\u0302\u0304\u0305]")
_SCRIPT_TAGS = {"super": "sup", "sub": "sub"}


@dataclass(frozen=True)
class HeadCell:
    text: Text
    align: Alignment
    columns: int
    rows: int
    is_group: bool
    """Whether it heads other headings, and so has a short rule below it."""


def rich(text: str | Text, wrapping: bool = True) -> Markup:
    return Markup("".join(_span(span, wrapping) for span in as_text(text)))


def _span(span: Span, wrapping: bool) -> str:
    pieces = UNBROKEN.split(printable(span.text)) if wrapping else [printable(span.text)]
    html = "".join(
        f'<span class="unbroken">{escape(piece)}</span>' if number % 2 else escape(piece)
        for number, piece in enumerate(pieces)
    )
    # Few fonts can place the bar of x̄ or the hat of p̂; the style sheet names some that can.
    html = _BARRED.sub(r'<span class="barred">\g<0></span>', html)
    for tag in (span.italic and "i", span.bold and "b", _SCRIPT_TAGS.get(span.script)):
        if tag:
            html = f"<{tag}>{html}</{tag}>"
    return f'<a href="#{escape(span.link)}">{html}</a>' if span.link else html


def head_rows(table: Table) -> list[list[HeadCell]]:
    """The head, with a heading that has nothing above or below it stretched over both rows."""
    rows = [{covered: cell for cell, covered in placed(row)} for row in table.head]
    tall = {}
    if len(rows) == 2:
        for covered, upper in rows[0].items():
            if (lower := rows[1].get(covered)) and not (upper.text and lower.text):
                tall[covered] = upper if upper.text else lower
        rows = [rows[0] | tall, {key: cell for key, cell in rows[1].items() if key not in tall}]
    return [
        [
            HeadCell(
                cell.text,
                "center" if cell.span > 1 else table.align[covered.start],
                cell.span,
                rows=2 if covered in tall else 1,
                is_group=row is not rows[-1] and covered not in tall and bool(cell.text),
            )
            for covered, cell in row.items()
        ]
        for row in rows
    ]


def row_groups(lines: Sequence[Line]) -> list[list[Line]]:
    """Each unindented line with those under it. A band stays with what follows it."""
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or not (line.indent or groups[-1][-1].role == "band"):
            groups.append([])
        groups[-1].append(line)
    return groups


def body_cells(line: Line, table: Table) -> Markup:
    """A line's cells. Written here since a loop in the sandbox is slow."""
    cells = []
    for cell, covered in placed(line.cells):
        align = table.align[covered.start]
        tag = "td" if covered.start else "th"
        wrapping = wraps(cell, align)
        classes = f"{align} words" if wrapping else align
        attributes = f' colspan="{cell.span}"' if cell.span > 1 else ""
        if not covered.start:
            attributes += ' scope="row"' if line.role == "body" else ' scope="rowgroup"'
            attributes += f' data-indent="{line.indent}"' if line.indent else ""
        cells.append(f'<{tag} class="{classes}"{attributes}>{rich(cell.text, wrapping)}</{tag}>')
    return Markup("".join(cells))


def lettering(drawing: Drawing) -> Markup:
    """A drawing's text as HTML, to lay over its shapes.

    WeasyPrint sets an SVG's text slowly, a letter at a time, and Chinese in its Japanese forms.
    """
    pieces = []
    for each in drawing.sheet.lettering:
        x, y = each.start
        style = f"left:{x:.2f}pt;top:{y:.2f}pt;font-size:{each.size:.2f}pt"
        style += ";font-weight:bold" * each.bold + ";font-style:italic" * each.italic
        style += ";transform-origin:0 0.35em;transform:rotate(-90deg)" * each.upwards
        pieces.append(f'<span style="{style}">{escape(each.text)}</span>')
    return Markup("".join(pieces))


def opens_landscape(block: Block) -> bool:
    """Whether a block starts on a turned page, where its headings must then go too."""
    if isinstance(block, Section):
        return any(map(opens_landscape, block.blocks[:1]))
    return isinstance(block, Table) and fit_table(block).landscape


def data_uri(drawing: Drawing) -> str:
    return "data:image/svg+xml;base64," + b64encode(drawing.to_bytes("svg")).decode()
