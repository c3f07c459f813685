"""Finds the files that a spec names, and the reader of each."""

import glob
import hashlib
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from logitreport.data.read.cells import quoted
from logitreport.data.read.part import Part, Request
from logitreport.errors import did_you_mean, listing, refusal
from logitreport.spec.place import Place
from logitreport.spec.placeholders import ENVIRONMENT, with_environment

# Modules are named, not imported, so that a run loads only the libraries it needs.
_READERS = {
    **dict.fromkeys([".csv", ".tsv", ".txt"], "delimited"),
    **dict.fromkeys([".xlsx", ".xlsm", ".xls"], "workbook"),
    **dict.fromkeys([".sav", ".zsav", ".dta", ".sas7bdat", ".xpt"], "labelled"),
    ".parquet": "parquet",
}


@dataclass(frozen=True)
class File:
    path: Path
    source: str
    """The path as the spec would write it."""
    place: Place

    def read(self, request: Request) -> Part:
        reader = import_module(f"logitreport.data.read.{reader_of(self.path.name)}")
        try:
            part: Part = reader.read(self.path, self.source, request)
        except OSError as error:
            raise refusal(
                self.place,
                f"{self.source} cannot be opened ({error.strerror}).",
                "Close it in other programs, and check that you may read it.",
            ) from None
        return part


def reader_of(name: str) -> str | None:
    return _READERS.get(Path(name).suffix.lower())


def find_files(pattern: str, folder: Path, place: Place) -> list[File]:
    """The file of this name, brackets and all; else those that match it, in order of name."""
    spelt = with_environment(pattern, place)
    is_private = bool(ENVIRONMENT.search(pattern))
    try:
        os.fsencode(spelt)  # `exists` would only answer no
        written = Path(spelt).expanduser()
        names = [spelt] if (folder / written).exists() else _matches(str(written), folder)
        beside = (folder / written).parent
        others = [] if names else glob.glob("*", root_dir=beside)  # noqa: PTH207
    except UnicodeEncodeError:
        found = f"this system's locale cannot spell the name {quoted(pattern)}."
        raise refusal(place, found, "Set PYTHONUTF8=1, or rename the file.") from None
    except (OSError, RuntimeError, ValueError):
        raise refusal(place, f"{quoted(pattern)} is not a path that can be read.") from None
    if not names:
        advice = f"Looked in {beside.absolute()}. {did_you_mean(written.name, others)}".strip()
        advice = "Check the environment variable's value." if is_private else advice
        raise refusal(place, f'no file is named "{pattern}".', advice)
    files = [
        File(folder / Path(name).expanduser(), _shown(name, pattern) if is_private else name, place)
        for name in names
    ]
    for file in files:
        if not file.path.is_file():
            advice = "Name a file, or several with a pattern such as 'data/*.csv'."
            raise refusal(place, f'"{file.source}" is not a file.', advice)
        if reader_of(file.path.name) is None:
            advice = f"Save it as {listing(suffix[1:] for suffix in _READERS)}."
            raise refusal(place, f"{file.source} is not a kind of file that can be read.", advice)
    return files


def _shown(name: str, pattern: str) -> str:
    """A file's name, with nothing in it that came from the environment."""
    return pattern if ENVIRONMENT.search(Path(pattern).name) else Path(name).name


def _matches(pattern: str, folder: Path) -> list[str]:
    # Unlike Path.glob, this takes absolute patterns and passes over hidden files.
    names = glob.glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
    return sorted(name for name in names if not Path(name).name.startswith("~$"))  # Excel's locks


def refuse_copies(files: Sequence[File]) -> None:
    """A file that is stacked twice counts its people twice."""
    sizes = [file.path.stat().st_size for file in files]
    of_size = Counter(sizes)
    seen: dict[bytes, File] = {}
    for file in (file for file, size in zip(files, sizes, strict=True) if of_size[size] > 1):
        with file.path.open("rb") as stream:
            content = hashlib.file_digest(stream, "sha256").digest()
        if other := seen.get(content):
            same = file.path.samefile(other.path)
            raise refusal(
                file.place,
                f"{file.source} is {'named twice' if same else f'a copy of {other.source}'}.",
                "Its rows would be read twice. Leave one out.",
            )
        seen[content] = file
