"""The report as a Word file. python-docx packs it, and lends only its template's theme."""

from datetime import UTC, datetime
from io import BytesIO
from itertools import count
from pathlib import Path

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.shape import CT_Inline
from docx.package import Package
from docx.shared import Inches

from logitreport import filenames
from logitreport.errors import SetupError
from logitreport.render.docx import styles
from logitreport.render.docx.body import Body
from logitreport.render.docx.runs import Runs, field
from logitreport.render.docx.xml import Para, element, part, value
from logitreport.render.figures import Drawing
from logitreport.render.measure import printable, shortened
from logitreport.report.document import Document

_LONGEST_PROPERTY = 255
_RUNNING_HEAD = 56  # ems
_SETTINGS = part(
    "settings",
    value("characterSpacingControl", "compressPunctuation"),
    # Without this, Word opens the file in Compatibility Mode.
    element(
        "compat",
        element(
            "compatSetting",
            name="compatibilityMode",
            uri="http://schemas.microsoft.com/office/word",
            val=15,
        ),
    ),
    # Or it cuts the figures down to 220 dpi when it saves.
    element("doNotAutoCompressPictures"),
)


class _MainPart(Part):
    """`document.xml`, with the parts that it refers to."""

    def __init__(self, package: Package) -> None:
        super().__init__(PackURI("/word/document.xml"), CONTENT_TYPE.WML_DOCUMENT_MAIN)
        package.relate_to(self, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
        self.content = b""
        self._pictures = count(1)

    @property
    def blob(self) -> bytes:
        return self.content

    def attach(self, name: str, kind: str, content: bytes) -> str:
        """Add a part of a kind that python-docx names, such as `STYLES`, and give its id."""
        attached = Part(PackURI(f"/word/{name}.xml"), getattr(CONTENT_TYPE, f"WML_{kind}"), content)
        return self.relate_to(attached, getattr(RELATIONSHIP_TYPE, kind))

    def picture(self, drawing: Drawing, alt: str) -> str:
        try:
            bitmap = drawing.to_bytes("png")
        except SetupError as error:
            raise SetupError(
                f"report.docx was not written, for want of a figure.\n{error}"
            ) from error
        number = next(self._pictures)
        image = Part(PackURI(f"/word/media/image{number}.png"), CONTENT_TYPE.PNG, bitmap)
        relation = self.relate_to(image, RELATIONSHIP_TYPE.IMAGE)
        width, height = map(Inches, drawing.inches)
        inline = CT_Inline.new_pic_inline(number, relation, f"{drawing.name}.png", width, height)
        inline.docPr.set("descr", printable(alt))
        # LibreOffice takes a missing distance for 3 mm, and pushes the picture into the margin.
        inline.attrib.update(dict.fromkeys(["distT", "distB", "distL", "distR"], "0"))
        return element("r", element("drawing", str(inline.xml)))


def write(document: Document, templates: Path | None) -> dict[str, bytes]:
    package = Package()
    main = _MainPart(package)
    body = Body(document, main.picture)
    main.content = part("document", body.xml(_margins(document, main)))
    main.attach("styles", "STYLES", styles.styles(document.language))
    main.attach("numbering", "NUMBERING", styles.numbering(body.numbered_lists))
    main.attach("fontTable", "FONT_TABLE", styles.font_table())
    main.attach("settings", "SETTINGS", _SETTINGS)
    theme = docx.Document().part.part_related_by(RELATIONSHIP_TYPE.THEME)
    main.relate_to(theme, RELATIONSHIP_TYPE.THEME)
    about = package.core_properties
    about.title = printable(document.title)[:_LONGEST_PROPERTY]
    about.author = printable("; ".join(document.authors))[:_LONGEST_PROPERTY]
    about.last_modified_by = "logitreport"
    about.language = document.language
    about.created = datetime.now(UTC)
    file = BytesIO()
    package.save(file)
    return {filenames.WORD: file.getvalue()}


def _margins(document: Document, main: _MainPart) -> str:
    """The title heads every page but the first, and every page has its number."""
    runs = Runs(document)
    head = part("hdr", str(Para("Header", runs.of(shortened(document.title, _RUNNING_HEAD)))))
    foot = part("ftr", str(Para("Footer", field("PAGE", runs.of("1")))))
    margins = [("header", "default", head), ("footer", "default", foot), ("footer", "first", foot)]
    return "".join(
        f'<w:{kind}Reference w:type="{pages}" '
        f'r:id="{main.attach(f"{kind}{number}", kind.upper(), content)}"/>'
        for number, (kind, pages, content) in enumerate(margins, 1)
    )
