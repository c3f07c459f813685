"""Paint a sheet on one of matplotlib's renderers, for a PDF, PNG or TIFF file.

The sheet is already laid out, so no artist is made for a label: each would measure it again.
"""

# mypy: allow-untyped-calls
# Matplotlib's renderers have no annotations.

import zlib
from io import BytesIO

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Transform
from PIL import Image

from logitreport.render import fonts
from logitreport.render.figures.sheet import INK, Lettering, Shape, Sheet

DOTS_PER_INCH = 300
# Line art is mostly runs of one colour; zlib's search for other repeats takes long and gains 3%.
_COMPRESSION: dict[str, dict[str, object]] = {
    "png": {"compress_type": zlib.Z_RLE},
    "tiff": {"compression": "tiff_lzw"},
}


def pdf(sheet: Sheet) -> bytes:
    from matplotlib.figure import Figure  # slow to import, and only this format needs it

    file = BytesIO()
    # Journals refuse the default, Type 3 fonts.
    with matplotlib.rc_context(
        {"pdf.fonttype": 42, "pdf.use14corefonts": False, "savefig.bbox": None}
    ):
        figure = Figure(sheet.inches, frameon=False)
        figure.set_layout_engine("none")
        figure.add_artist(_PdfSheet(sheet))
        figure.savefig(file, format="pdf", metadata={"CreationDate": None})
    return file.getvalue()


def bitmap(sheet: Sheet, suffix: str) -> bytes:
    file = BytesIO()
    width, height = (round(DOTS_PER_INCH * each) for each in sheet.inches)
    renderer = RendererAgg(width, height, DOTS_PER_INCH)
    with matplotlib.rc_context({"text.hinting": "no_hinting"}):
        _paint(renderer, sheet, suffix)
    # Journals refuse an alpha channel.
    picture = Image.fromarray(np.asarray(renderer.buffer_rgba())).convert("RGB")
    picture.save(file, suffix, dpi=(DOTS_PER_INCH, DOTS_PER_INCH), **_COMPRESSION[suffix])
    return file.getvalue()


class _PdfSheet(Artist):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._sheet = sheet

    def draw(self, renderer: RendererBase) -> None:
        _paint(renderer, self._sheet, "pdf")


def _paint(renderer: RendererBase, sheet: Sheet, suffix: str) -> None:
    scale = float(np.asarray(renderer.points_to_pixels(1.0)))
    to_canvas = Affine2D().scale(scale, -scale).translate(0, scale * sheet.height)
    for shape in [sheet.paper, *sheet.shapes]:
        _paint_shape(renderer, shape, to_canvas)
    context = renderer.new_gc()
    context.set_foreground(INK)
    context.set_linewidth(0)
    for each in sheet.lettering:
        font = _font(each)
        x, y = each.start
        angle = 90 if each.upwards else 0
        if suffix == "pdf" and not all(map(fonts.is_truetype, font.get_family())):
            # Matplotlib would embed this font as if it were TrueType, which damages the file.
            vertices, codes = text_to_path.get_text_path(font, each.text, ismath=False)
            size = each.size / text_to_path.FONT_SCALE
            place = Affine2D().rotate_deg(angle).scale(size, -size).translate(x, y)
            renderer.draw_path(context, Path(vertices, codes), place + to_canvas, to_rgba(INK))
        else:
            y = y if renderer.flipy() else sheet.height - y
            renderer.draw_text(context, scale * x, scale * y, each.text, font, angle)
    context.restore()


def _font(lettering: Lettering) -> FontProperties:
    # The font of plain letters leads, since matplotlib takes the first that has a glyph.
    families = list(dict.fromkeys(filter(None, map(fonts.family_of, "a" + lettering.text))))
    bold = lettering.bold and all(map(fonts.has_bold, families))
    return FontProperties(
        family=families,
        style="italic" if lettering.italic else "normal",
        variant="normal",
        weight="bold" if bold else "normal",
        stretch="normal",
        size=lettering.size,
    )


def _paint_shape(renderer: RendererBase, shape: Shape, to_canvas: Transform) -> None:
    context = renderer.new_gc()
    context.set_foreground(shape.stroke or INK)
    context.set_linewidth(shape.weight if shape.stroke else 0)
    context.set_joinstyle("miter" if shape.fill else "round")
    context.set_dashes(0, shape.dashes or None)
    path = Path([*shape.points, shape.points[0]], closed=True) if shape.fill else Path(shape.points)
    renderer.draw_path(context, path, to_canvas, to_rgba(shape.fill) if shape.fill else None)
    context.restore()
