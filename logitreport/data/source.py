"""A variable's values before coding, with all that a message about them needs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from logitreport import limits
from logitreport.arrays import Floats, Integers, Mask
from logitreport.data.codes import Code, codes_of, glance, spellings
from logitreport.data.column import Column, DateColumn, NumberColumn, TextColumn
from logitreport.data.repeats import Repeats, tally
from logitreport.data.variable import Variable
from logitreport.errors import refusal
from logitreport.spec.place import Place
from logitreport.spec.schema import VariableSpec, VariableType

FEWEST_CONTINUOUS_VALUES = 10


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    spec: VariableSpec
    place: Place
    """The variable's block, or the first place that names it."""
    column: Column
    everyone: Mask
    """The rows that stand for someone, before any `include`."""
    locate: Callable[[int], str]
    file: str
    repeats: Repeats = None

    @cached_property
    def type(self) -> VariableType:
        spec = self.spec
        if spec.type:
            return spec.type
        if spec.cut or spec.quantiles:
            return "ordinal"
        if spec.per or spec.summary:
            return "continuous"
        if spec.levels or spec.reference or spec.event or isinstance(self.column, TextColumn):
            return "categorical"
        return "categorical" if self._holds_codes() else "continuous"

    @cached_property
    def codes(self) -> tuple[list[Code], Integers]:
        if isinstance(self.column, DateColumn):
            raise self._date_refusal()
        return codes_of(self.column)

    @property
    def numbers(self) -> Floats:
        if isinstance(self.column, DateColumn):
            raise self._date_refusal()
        if isinstance(self.column, NumberColumn):
            return self.column.values
        row = int((self.column.indices >= 0).argmax())
        raise refusal(
            self.place,
            f"{self.name} is used as a number, but it holds text.",
            f'At {self.locate(row)} it is "{self.column.texts[self.column.indices[row]]}". Remove '
            "the key that makes it a number, or compute one with `from: case when ... end`.",
        )

    def variable(self) -> Variable:
        label = self.spec.label or self.column.label or self.name
        return Variable(self.name, label, self.type, self.spec)

    def _holds_codes(self) -> bool:
        if not isinstance(self.column, NumberColumn):
            return False
        labelled = self.column.value_labels

        def could_be_codes(values: Floats) -> bool:
            few_and_whole = len(values) < FEWEST_CONTINUOUS_VALUES and not (values % 1).any()
            return few_and_whole or all(value in labelled for value in values.tolist())

        if not could_be_codes(glance(self.column.values, self.everyone)):
            return False
        codes, indices = self.codes
        values = np.array([code.value for code in codes], dtype=np.float64)
        if not self.everyone.all():
            values = values[rows_per_code(indices, len(codes), self.everyone) > 0]
        return could_be_codes(values)

    def _date_refusal(self) -> Exception:
        return refusal(
            self.place,
            f"{self.name} holds dates, which cannot be analysed as they are.",
            f"Compute a number or a group from it, such as `from: year({self.name})`.",
        )


def rows_per_code(indices: Integers, codes: int, rows: Mask, repeats: Repeats = None) -> Integers:
    return tally(indices if rows.all() else np.where(rows, indices, -1), repeats, codes)


def known_codes(source: Source) -> dict[float | str, str] | None:
    """What a condition may compare a categorical variable with: each code, and its label."""
    if isinstance(source.column, DateColumn) or source.type == "continuous":
        return None
    codes: dict[float | str, str]
    if isinstance(source.column, TextColumn) and len(source.column.texts) > limits.STRATA:
        # Identifiers, which take seconds to put in their natural order.
        codes = {text: source.column.value_labels.get(text, text) for text in source.column.texts}
    else:
        codes = {code.value: code.label for code in source.codes[0]}
    kind = str if isinstance(source.column, TextColumn) else float
    for word, label in (source.spec.levels or {}).items():
        codes.update({value: label for value in spellings(word) if isinstance(value, kind)})
    return codes
