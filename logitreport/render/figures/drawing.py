"""From a sheet to an SVG, PDF, PNG or TIFF file. With no dates in them, the bytes repeat."""

from dataclasses import replace

from logitreport.render import fonts
from logitreport.render.figures.sheet import Sheet
from logitreport.render.figures.svg import svg


class Drawing:
    """A figure, or one page of a tall one."""

    def __init__(self, name: str, sheet: Sheet) -> None:
        self.name = name
        """The stem of its files."""
        self.inches = sheet.inches
        """Its width and height."""
        self.sheet = sheet
        self._files: dict[str, bytes] = {}

    def to_bytes(self, suffix: str) -> bytes:
        """The `svg`, `pdf`, `png` or `tiff` file. All but SVG need a font for each character."""
        if suffix not in self._files:
            self._files[suffix] = self._make(suffix)
        return self._files[suffix]

    def unlettered(self) -> "Drawing":
        return Drawing(self.name, replace(self.sheet, lettering=[]))

    def _make(self, suffix: str) -> bytes:
        if suffix == "svg":
            return svg(self.sheet)
        if missing := fonts.undrawable("".join(each.text for each in self.sheet.lettering)):
            raise fonts.missing_glyphs(f"{self.name}.{suffix}", missing)
        from logitreport.render.figures import paint  # slow to import

        return paint.pdf(self.sheet) if suffix == "pdf" else paint.bitmap(self.sheet, suffix)
