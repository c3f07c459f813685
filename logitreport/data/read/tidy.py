"""Gives a whole column its type: numbers, dates or text."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import isinf

import numpy as np

from logitreport.arrays import Floats
from logitreport.data.column import Column, DateColumn, NumberColumn, TextColumn
from logitreport.data.read.cells import Coded, Dates, Stored, narrowest, numbered, text_of, texts_of
from logitreport.data.read.dates import may_be_date, read_date, read_dates
from logitreport.data.read.missing import MissingCodes
from logitreport.data.read.numbers import NOT_AVAILABLE, is_number, read_number
from logitreport.data.read.strays import Strays
from logitreport.data.repeats import Repeats, tally
from logitreport.errors import refusal

_NOT_GIVEN = {"", *map(str.lower, NOT_AVAILABLE)}
_TRUTH = {"false": 0.0, "true": 1.0, "0": 0.0, "1": 1.0}
_FIRST_CELLS = 20
_LONG = re.compile(r"[+-]?0*[1-9][0-9]{15,}")
_PADDED = re.compile(r"0[0-9]+")


@dataclass(frozen=True)
class Tidier:
    stored: Stored
    missing: MissingCodes
    decimal: str | None
    keep_text: bool
    locate: Callable[[int], str]
    repeats: Repeats

    def column(self) -> Column:
        values = self.stored.values
        if isinstance(values, Coded):
            return self._from_cells(replace(values, cells=list(values.cells)))
        if values.dtype.kind == "M":
            return self._dates(values.astype("datetime64[s]"))
        return self._numbers(values.view(np.float64), {})

    def _from_cells(self, values: Coded) -> Column:
        """Decide on the distinct cells, keyed by their positions, and then spread over the rows."""
        texts = _held_texts(values)
        if self.missing.texts:
            texts = ["" if text in self.missing else text for text in texts]
        firsts = islice(filter(None, texts), _FIRST_CELLS)
        # One word settles it, which spares reading a million identifiers as numbers and as dates.
        if values.ordered or (self.keep_text and any(map(_is_word, firsts))):
            return self._text(values, texts)
        given = {at: text for at, text in enumerate(texts) if text.lower() not in _NOT_GIVEN}

        dated = [at for at, text in given.items() if may_be_date(text)]
        dates = np.full(len(texts) + 1, np.datetime64("NaT", "s"))
        dates[dated] = read_dates(texts[at] for at in dated)
        if 0 < np.count_nonzero(is_date := ~np.isnat(dates)) == len(given):
            return self._dates(dates[values.indices])
        if any(map(_LONG.fullmatch, given.values())):
            return self._text(values, texts)

        if all(text.lower() in _TRUTH for text in given.values()):
            truths = {at: _TRUTH[text.lower()] for at, text in given.items()}
            if spellings := {truths[at]: text for at, text in given.items() if text.isalpha()}:
                return NumberColumn(_spread(truths, values), self.stored.label, {}, spellings)

        numbers, doubt = self._read_numbers(values, given)
        if len(numbers) == len(given) and not doubt:
            padded = {numbers[at]: text for at, text in given.items() if _PADDED.fullmatch(text)}
            return self._numbers(_spread(numbers, values), padded)

        if not self.keep_text:
            strays = Strays(given, values, self.locate, self.repeats)
            strays.refuse(numbers, doubt, set(np.flatnonzero(is_date).tolist()), self.decimal)
        return self._text(values, texts)

    def _read_numbers(
        self, values: Coded, given: Mapping[int, str]
    ) -> tuple[dict[int, float], list[int]]:
        """The cells that are numbers, and those of them whose decimal mark is in doubt."""
        written = {at: text for at, text in given.items() if isinstance(values.cells[at], str)}
        numbers = _parse({at: text for at, text in given.items() if at not in written}, ".")
        if self.decimal:
            return numbers | _parse(written, self.decimal), []
        points = _parse(written, ".")
        comma_likely = self.stored.comma_likely
        if not comma_likely and not any("," in text or "，" in text for text in written.values()):
            return numbers | points, []
        commas = _parse(written, ",")
        only_point, only_comma = points.keys() - commas.keys(), commas.keys() - points.keys()
        if only_point and only_comma:
            doubt = list(only_comma if len(only_comma) <= len(only_point) else only_point)
        elif only_comma:
            doubt = [] if comma_likely else list(only_comma)
        elif only_point:
            doubt = []
        else:
            doubt = [at for at in points if points[at] != commas[at]]
        return numbers | (points | commas if only_comma else points), doubt

    def _numbers(self, values: Floats, spellings: Mapping[float, str]) -> NumberColumn:
        codes = self.missing.numbers
        if codes and (absent := np.isin(values, list(codes))).any():
            values = np.where(absent, np.nan, values)
        labels = {
            number: label
            for code, label in self.stored.value_labels.items()
            if (number := read_number(text_of(code))) is not None and number not in codes
        }
        spellings = {code: text for code, text in spellings.items() if code not in codes}
        column = NumberColumn(values, self.stored.label, labels, spellings)
        if any(map(isinf, column.extent[:2])):
            row = int(np.isinf(values).argmax())
            raise refusal(
                self.locate(row),
                f"the value is infinite ({values[row]}).",
                f"Correct it, or add {values[row]} to the variable's `missing`.",
            )
        return column

    def _dates(self, values: Dates) -> DateColumn:
        if codes := list(filter(None, map(read_date, self.missing.texts))):
            absent = np.isin(values, np.array(codes, dtype=values.dtype))
            values = np.where(absent, np.datetime64("NaT", "s"), values)
        days = values.astype("datetime64[D]")
        timeless = ((days == values) | np.isnat(values)).all()
        return DateColumn(days if timeless else values, self.stored.label)

    def _text(self, values: Coded, texts: Sequence[str]) -> TextColumn:
        labels = {
            text: label
            for code, label in self.stored.value_labels.items()
            if (text := text_of(code)) not in self.missing
        }
        distinct, indices = texts, values.indices.astype(narrowest(len(texts)), copy=False)
        if len({"", *texts}) <= len(texts):  # some are missing, or alike once tidied
            (_, *distinct), levels = numbered(["", *texts, ""])
            indices = (levels[1:] - 1)[indices]
        return TextColumn(indices, tuple(distinct), self.stored.label, labels, values.ordered)


def _is_word(text: str) -> bool:
    is_sign = text.lower() in (*_NOT_GIVEN, *_TRUTH)
    return not (is_sign or is_number(text) or may_be_date(text))


def _held_texts(values: Coded) -> Sequence[str]:
    """Empty for a cell that no row holds. The first rows mostly show that there is none."""
    texts = texts_of(values.cells)
    for rows in (values.indices[:2_000], values.indices):
        if (held := tally(rows, size=len(texts))).all():
            return texts
    return [text if rows else "" for text, rows in zip(texts, held.tolist(), strict=True)]


def _parse(texts: Mapping[int, str], mark: str) -> dict[int, float]:
    numbers = ((at, read_number(text, mark)) for at, text in texts.items())
    return {at: number for at, number in numbers if number is not None}


def _spread(numbers: Mapping[int, float], values: Coded) -> Floats:
    """Each row's number. The spare last entry serves the index -1."""
    lookup = np.full(len(values.cells) + 1, np.nan)
    lookup[list(numbers)] = list(numbers.values())
    return lookup[values.indices]
