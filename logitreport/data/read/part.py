"""What a format's reader is asked for, and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from logitreport.data.read.cells import Stored
from logitreport.data.repeats import Repeats
from logitreport.errors import InputError, refusal
from logitreport.names import fold
from logitreport.spec.place import Place
from logitreport.spec.schema import DatasetSpec


@dataclass(frozen=True)
class Request:
    spec: DatasetSpec
    place: Place
    wanted: frozenset[str] | None
    """Folded names; None for every column."""
    joined: bool = False
    """Whether the file is joined: then `sheet` and `header_row` apply only if they fit it."""
    may_merge: bool = False
    """Whether rows that are alike in the wanted columns may be read as one."""
    files: int = 1
    """How many are stacked: many small files need what a large one does."""

    def positions(self, names: Sequence[str]) -> list[int]:
        """Which of these columns to read. One without a name cannot be asked for."""
        return [
            position
            for position, name in enumerate(names)
            if name and (self.wanted is None or fold(name) in self.wanted)
        ]


@dataclass(frozen=True, eq=False)
class Part:
    """One file, or a data frame."""

    source: str
    names: Sequence[str]
    """Tidy, and empty for a column without a name."""
    rows: int
    load: Callable[[int], Stored]
    """The column at a position that the request asked for."""
    row_name: Callable[[int], str] = lambda row: f"row {row + 1}"
    totals: Mapping[int, str] = field(default_factory=dict)
    """Rows with a word such as "Total" in any column, asked for or not."""
    repeats: Repeats = None
    """Where it is set, a row is named as the first of those that it stands for."""

    def locate(self, row: int) -> str:
        return f"{self.source}, {self.row_name(row)}"


def column_letters(position: int) -> str:
    """A spreadsheet's name for the column at this position: A, B, ... AA."""
    before, letter = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + letter)


def damaged(source: str, kind: str, error: object) -> InputError:
    return refusal(
        source,
        f"it cannot be read as {kind} ({str(error).strip().rstrip('.')}).",
        "It may be cut short, or be another kind of file under this name. Save or copy it again.",
    )


def wrongly_encoded(where: str, request: Request) -> InputError:
    return refusal(
        where,
        f"the text is not {request.spec.encoding or 'UTF-8'}.",
        "State the file's `encoding` in the dataset, such as gb18030 (Chinese), cp1252 (Western "
        'European) or utf-16 (Excel\'s "Unicode Text"), or save the file as UTF-8.',
    )


def nested_cells(source: str, name: str) -> InputError:
    advice = "Put one number, text or date in each cell."
    return refusal(f"{source}, column {name}", "it holds lists or records.", advice)
