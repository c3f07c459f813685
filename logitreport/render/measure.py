"""Measure and wrap text in the type of tables and figures. Lengths are in points."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise

from logitreport.render.fonts import advance, is_wide
from logitreport.report.text import Text, as_text, plain

SCRIPT_SCALE = 0.72
"""The size of superscripts and subscripts, as a share of their line's."""

_UNBROKEN_FORMS = (
    r" [=<>≤≥] [−\d.·,]{1,12}(?![\d.·,]*[–～])",  # n = 59
    r"[\d.·]{1,5}% CI",
    r"[<>≤≥$€£¥−]{0,2}\d[\d.·,]{0,11}[–～][$€£¥−]?[\d.·,]{0,11}\d",  # 1.15–5.51
    r"[<>≤≥$€£¥]{0,2}\d{1,3}(?:,\d{3}){1,4}",  # $7,000
    r"(?<![\w.])\.\d{2,12}",  # .001
    r"\b[A-Za-zµμ]{1,4}/[A-Za-z]{1,2}[²³]?\b",  # kg/m²
    r"（\w{1,3}）",
)
UNBROKEN = re.compile(f"({'|'.join(_UNBROKEN_FORMS)})")
"""What reads badly across two lines."""

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_NEVER_FIRST = frozenset(" ，。、；：！？）》】」』”’％,.;:!?)]%")
_NEVER_LAST = frozenset("（《【「『“‘([<>≤≥")


def printable(text: str) -> str:
    """Put a space for each control character: XML forbids them, and no font draws them."""
    return _UNPRINTABLE.sub(" ", text)


def width(text: str | Text, size: float, bold: bool = False) -> float:
    return size * sum(_advances(as_text(text), bold))


def longest_word(text: str | Text, size: float, bold: bool = False) -> float:
    """The least width that `text` wraps into with no word broken."""
    text = as_text(text)
    letters, advances = printable(plain(text)), _advances(text, bold)
    widths = (sum(advances[start:end]) for start, end in _words(letters))
    return size * max(widths, default=0.0)


def wrap(text: str | Text, size: float, room: float, bold: bool = False) -> list[Text]:
    """Break text into lines no wider than `room`, inside a word only where it alone is wider."""
    text = as_text(text)
    letters = printable(plain(text))
    edges = [0.0, *accumulate(size * each for each in _advances(text, bold))]
    room += 1e-6
    lines: list[tuple[int, int]] = []
    for start, end in _words(letters):
        if lines and edges[end] - edges[lines[-1][0]] <= room:
            lines[-1] = (lines[-1][0], end)
            continue
        for position in range(start + 1, end):
            if edges[position + 1] - edges[start] > room:
                lines.append((start, position))
                start = position
        lines.append((start, end))
    return [_between(text, start, end) for start, end in lines]


def shortened(text: str | Text, ems: float) -> str:
    lines = wrap(text, 1, ems)
    return "".join(map(plain, lines[:1])) + ("…" if len(lines) > 1 else "")


def line_count(text: str | Text, size: float, room: float, bold: bool = False) -> int:
    """How many lines a cell with this text is tall."""
    return 1 if width(text, size, bold) <= room else len(wrap(text, size, room, bold)) or 1


def grow(widths: Sequence[float], wanted: Sequence[float], room: float) -> list[float]:
    """Move `widths` towards `wanted`, each by the same share of its shortfall, within `room`."""
    shortfalls = [max(want - have, 0.0) for have, want in zip(widths, wanted, strict=True)]
    share = min(1.0, max(room - sum(widths), 0.0) / (sum(shortfalls) or 1.0))
    return [have + share * short for have, short in zip(widths, shortfalls, strict=True)]


def _advances(text: Text, bold: bool) -> list[float]:
    advances: list[float] = []
    for span in text:
        advances += _run(span.text, bold or span.bold, span.italic, bool(span.script))
    return advances


@lru_cache(maxsize=20_000)
def _run(letters: str, bold: bool, italic: bool, script: bool) -> tuple[float, ...]:
    scale = SCRIPT_SCALE if script else 1
    return tuple(advance(character, bold, italic) * scale for character in printable(letters))


@lru_cache(maxsize=20_000)
def _words(letters: str) -> tuple[tuple[int, int], ...]:
    """Where each unbreakable run starts and ends. Chinese breaks between any two characters."""
    joined = {inside for run in UNBROKEN.finditer(letters) for inside in range(*run.span())[1:]}
    starts = [
        position
        for position, (before, after) in enumerate(pairwise(letters), 1)
        if position not in joined and _may_break(before, after)
    ]
    return tuple(
        (start, start + len(word))
        for start, end in pairwise([0, *starts, len(letters)])
        if (word := letters[start:end].rstrip(" "))
    )


def _may_break(before: str, after: str) -> bool:
    if before == " ":
        return after != " "
    opening = is_wide(before) or is_wide(after) or (before in "-/" and after.isalpha())
    return opening and after not in _NEVER_FIRST and before not in _NEVER_LAST


def _between(text: Text, start: int, end: int) -> Text:
    offsets = accumulate((len(span.text) for span in text), initial=0)
    return tuple(
        replace(span, text=printable(piece))
        for span, offset in zip(text, offsets, strict=False)
        if (piece := span.text[max(start - offset, 0) : max(end - offset, 0)])
    )
