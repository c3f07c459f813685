"""Rows that are not data: a second header, units, totals and footnotes."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from logitreport.data.read.cells import quoted
from logitreport.data.read.dates import read_date
from logitreport.data.read.header import Header
from logitreport.data.read.missing import MissingCodes
from logitreport.data.read.numbers import NOT_AVAILABLE, is_number
from logitreport.data.read.totals import SUMMARY, SURE_TOTAL, TOTAL, totals_row
from logitreport.errors import refusal
from logitreport.names import fold
from logitreport.spec.schema import DatasetSpec

_NOTE = re.compile(
    r"(notes?|sources?|abbreviations?|注|备注|说明|(数据|资料)?来源) ?[:：]|[*†]", re.I
)
_MANY_ROWS = 20


def suspect_pattern(header: Header) -> str:
    """What the first value of a summary row or a second header matches, in `re` and in RE2."""
    names = [re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", name) for name in header.names if name]
    return "|".join([SUMMARY.pattern, *(f"\ufeff?{name}" for name in names[:50])])


@dataclass(frozen=True)
class Intruders:
    names: Sequence[str]
    size: int
    sample: Mapping[int, Sequence[str]]
    """The first and last rows that are not empty, as text, by position."""
    suspects: Mapping[int, Sequence[str]]
    locate: Callable[[int], str]

    def refuse(self, spec: DatasetSpec) -> None:
        if self.size < 2:
            return
        codes = [*NOT_AVAILABLE, *spec.missing]
        for variable in spec.variables.values():
            codes += [*variable.missing, *(variable.levels or ())]
        declared = MissingCodes.of(codes, {})
        self._second_header()
        self._units(declared)
        self._summaries()
        self._footnote(declared)

    def _second_header(self) -> None:
        names = {fold(name) for name in self.names if name}
        repeats = [
            at
            for at, row in self.suspects.items()
            if len(names.intersection(map(fold, row))) > max(1, len(names) / 2)
        ]
        # The columns "smoker" and "case" can hold the values "smoker" and "case".
        if repeats and (self._has_numbers() or len(repeats) <= max(1, self.size / 50)):
            raise refusal(
                self.locate(repeats[0]),
                "this row repeats the header's column names.",
                "Delete it, and check that the columns below it are in the same order as those "
                "above. To combine files, list them in `path`.",
            )

    def _units(self, declared: MissingCodes) -> None:
        first, *others = self.sample
        row = self.sample[first]
        cells = {column: text for column, text in enumerate(row) if text and text not in declared}
        is_data = any(
            is_number(text.lstrip("<>≤≥ "))
            or read_date(text)
            or text in self._column(column, others)
            for column, text in cells.items()
        )
        if is_data or any(map(SUMMARY.fullmatch, row)):
            return
        if over_numbers := [column for column in cells if self._is_numeric(column, others)]:
            column = over_numbers[0]
            raise refusal(
                f"{self.locate(first)}, column {self.names[column]}",
                f"{quoted(row[column])} stands above numbers, in what looks like a row of units "
                "or labels.",
                "Delete the row. A variable's `unit` and `label` go in the pipeline file.",
            )

    def _summaries(self) -> None:
        labelled = {
            at: column
            for at, row in self.suspects.items()
            if SUMMARY.fullmatch(row[column := _first_filled(row)])
        }
        if not labelled:
            return
        uses = Counter(fold(self.suspects[at][column]) for at, column in labelled.items())
        ordinary = [at for at in self.sample if at not in labelled]
        full = self._full(ordinary) or ordinary
        first, last = min(full, default=-1), max(full, default=-1)
        numeric = {column: self._is_numeric(column, ordinary) for column in set(labelled.values())}
        for at, column in labelled.items():
            row = self.suspects[at]
            label = row[column]
            # "Total" is also an operation, and "Average" an answer: the word needs support.
            apart = uses[fold(label)] == 1 and not first < at < last
            apart = apart and label not in self._column(column, ordinary)
            sparse = any(name and not text for name, text in zip(self.names, row, strict=False))
            telling = TOTAL.fullmatch(label) or sparse or (at > last and self.size >= _MANY_ROWS)
            if SURE_TOTAL.fullmatch(label) or numeric[column] or (apart and telling):
                raise totals_row(self.locate(at), label)

    def _footnote(self, declared: MissingCodes) -> None:
        """Text alone in its row, below the table."""
        if not (full := self._full(list(self.sample))):
            return
        for at in (at for at in self.sample if at > full[-1]):
            column = _first_filled(self.sample[at])
            text = self.sample[at][column]
            if is_number(text) or text in declared or text in self._column(column, full):
                continue
            set_off = at - 1 not in self.sample and (" " in text or not text.isascii())
            if _NOTE.match(text) or set_off or self._is_numeric(column, full):
                raise refusal(
                    self.locate(at),
                    f"{quoted(text)} looks like a note below the table, not a row of data.",
                    "Delete the row.",
                )

    def _full(self, rows: Sequence[int]) -> list[int]:
        return [at for at in rows if sum(map(bool, self.sample[at])) > 1]

    def _column(self, column: int, rows: Sequence[int]) -> list[str]:
        cells = (self.sample[at][column : column + 1] for at in rows)
        return [cell[0] for cell in cells if cell and cell[0]]

    def _is_numeric(self, column: int, rows: Sequence[int]) -> bool:
        texts = [text for text in self._column(column, rows) if text not in NOT_AVAILABLE]
        return column < len(self.names) and sum(map(is_number, texts)) > 0.9 * len(texts)

    def _has_numbers(self) -> bool:
        return any(is_number(text) for row in self.sample.values() for text in row)


def _first_filled(row: Sequence[str]) -> int:
    return next(column for column, text in enumerate(row) if text)
