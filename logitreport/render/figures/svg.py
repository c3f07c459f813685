"""A sheet as SVG. Matplotlib's writer takes longer to import than a small report takes to draw."""

from xml.etree.ElementTree import Element, indent, tostring

from logitreport.render import fonts
from logitreport.render.figures.sheet import INK, Lettering, Shape, Sheet

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def svg(sheet: Sheet) -> bytes:
    width, height = f"{sheet.width:g}", f"{sheet.height:g}"
    root = Element(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width}pt",
        height=f"{height}pt",
        viewBox=f"0 0 {width} {height}",
    )
    root.extend([*map(_path, [sheet.paper, *sheet.shapes]), *map(_text, sheet.lettering)])
    indent(root)
    content: bytes = tostring(root, "utf-8", xml_declaration=True)
    return content


def _path(shape: Shape) -> Element:
    outline = " L ".join(f"{x:.2f} {y:.2f}" for x, y in shape.points)
    look = {"d": f"M {outline}{' Z' if shape.fill else ''}", "fill": shape.fill or "none"}
    if shape.stroke:
        look |= {"stroke": shape.stroke, "stroke-width": f"{shape.weight:g}"}
        look["stroke-linejoin"] = "miter" if shape.fill else "round"
    if shape.dashes:
        look["stroke-dasharray"] = ",".join(map(str, shape.dashes))
    return Element("path", look)


def _text(lettering: Lettering) -> Element:
    """It names the fonts that a reader may have, whatever this machine has."""
    chinese = fonts.CHINESE if any(map(fonts.is_wide, lettering.text)) else ()
    x, y = (f"{each:.2f}" for each in lettering.anchor)
    look = {
        "font-family": ", ".join(
            [*(f"'{name}'" for name in (*fonts.LATIN, *chinese)), "sans-serif"]
        ),
        "font-size": f"{lettering.size:g}",
        "text-anchor": _ANCHORS[lettering.align],
    }
    if lettering.bold:
        look["font-weight"] = "bold"
    if lettering.italic:
        look["font-style"] = "italic"
    if lettering.upwards:
        look["transform"] = f"rotate(-90 {x} {y})"
    text = Element("text", look, x=x, y=y, fill=INK)
    text.text = lettering.text
    return text
