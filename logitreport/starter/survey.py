"""What each column of a file seems to be."""

import re
from dataclasses import dataclass, field

import numpy as np

from logitreport.arrays import Floats
from logitreport.data.column import DateColumn, NumberColumn, TextColumn
from logitreport.data.evident import looks_missing
from logitreport.data.labels import distinct_labels
from logitreport.data.read import Table
from logitreport.data.source import Source, rows_per_code
from logitreport.data.suspects import likely_missing_codes
from logitreport.data.variable import Level, number_text
from logitreport.errors import InputError
from logitreport.names import fold
from logitreport.spec.place import Place
from logitreport.spec.schema import VariableSpec
from logitreport.starter.quoting import is_writable

MOST_LEVELS = 30
IDENTIFIER = "it looks like an identifier."
_IDENTIFIER = re.compile(
    r"(.*[ _.])?(id|seqn|no\.?|pid)|(pat|patient|subj|subject|study|case|record)id|subject"
    r"|.*(编号|序号|住院号|病案号|姓名)"
)


@dataclass(eq=False)
class Finding:
    name: str
    label: str = ""
    problem: str = ""
    """Why it cannot be analysed as it is."""
    values: Floats = field(default_factory=lambda: np.empty(0))
    """Each row's number, or its position in `levels`; NaN where missing or suspect."""
    numbers: Floats = field(default_factory=lambda: np.empty(0))
    """As the file has them; empty unless it is a column of numbers."""
    levels: list[Level] = field(default_factory=list)
    suspects: list[str] = field(default_factory=list)
    """Codes that probably mean missing."""

    @property
    def known(self) -> Floats:
        return self.values[~np.isnan(self.values)]

    @property
    def gaps(self) -> int:
        return int(np.isnan(self.values).sum())

    @property
    def held(self) -> list[int]:
        """The rows in each level."""
        return list(np.bincount(self.known.astype(np.intp)).tolist())

    @property
    def could_count(self) -> bool:
        numbers = self.numbers
        return len(numbers) > 0 and bool(((numbers >= 0) & (numbers == np.floor(numbers))).all())


def examine(table: Table, name: str) -> Finding:
    try:
        column = table.column(name)
    except InputError as error:
        return Finding(name, problem=f"{error.faults[0].where}: {error.faults[0].found}")
    finding = Finding(name, column.label if is_writable(column.label) else "")
    if isinstance(column, DateColumn):
        finding.problem = "dates; use them in `from` or `include`."
        return finding
    everyone, spec = np.ones(table.rows, dtype=bool), VariableSpec()
    source = Source(name, spec, Place(table.source), column, everyone, table.locate, table.source)
    apart: list[float] = []
    if isinstance(column, NumberColumn):
        finding.numbers, apart = column.values, likely_missing_codes(column, everyone)
    if source.type == "continuous":
        finding.suspects = list(map(number_text, apart))
        finding.values = np.where(np.isin(source.numbers, apart), np.nan, source.numbers)
    else:
        _add_levels(finding, source, apart)
    finding.problem = finding.problem or _problem(finding)
    return finding


def _add_levels(finding: Finding, source: Source, apart: list[float]) -> None:
    column = source.column
    count = len(column.texts if isinstance(column, TextColumn) else source.codes[0])
    if count > MOST_LEVELS:
        finding.problem = f"{count:,} different values; group them with `levels` or `from`."
        return
    codes, indices = source.codes
    labels, held = distinct_labels(codes), rows_per_code(indices, len(codes), source.everyone)
    spelt: dict[str, list[int]] = {}  # "Male" and "male" become one level
    for at, code in enumerate(codes):
        is_bare = code.label == code.text and isinstance(code.value, float)
        if code.value in apart if is_bare else looks_missing(code.label):
            finding.suspects.append(code.text)
        elif held[at]:
            spelt.setdefault(fold(labels[code]), []).append(at)
    positions = np.full(len(codes) + 1, np.nan)
    for position, members in enumerate(spelt.values()):
        commonest = codes[max(members, key=held.__getitem__)]
        finding.levels.append(Level(labels[commonest], tuple(codes[at].text for at in members)))
        positions[members] = position
    finding.values = positions[indices]


def _problem(finding: Finding) -> str:
    words = [word for level in finding.levels for word in (level.label, *level.codes)]
    distinct, rows = np.unique(finding.known), len(finding.values)
    if not all(map(is_writable, [finding.name, *words])):
        return "its name or one of its values cannot be written in a spec."
    if len(distinct) < 2:
        return "it has only one value." if len(distinct) else "it is empty."
    is_serial = len(distinct) == rows == np.ptp(distinct) + 1 and finding.could_count
    is_named = _IDENTIFIER.fullmatch(fold(finding.name)) and len(distinct) > 2
    return IDENTIFIER if is_named or (is_serial and not finding.levels) else ""
