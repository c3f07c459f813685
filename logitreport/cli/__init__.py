"""The `logitreport` command. Each command imports what it needs, so that --help answers at once."""

import atexit
import gc
import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from logitreport.cli import history, runs
from logitreport.cli.common import reporting_errors
from logitreport.errors import SetupError, refusal
from logitreport.version import __version__

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
Encoding = Annotated[str | None, typer.Option(help="Such as gb18030 or cp1252.")]
Sheet = Annotated[str | None, typer.Option(help="The sheet of a workbook.")]
HeaderRow = Annotated[int | None, typer.Option(min=1, help="The row of column names.")]
DecimalMark = Annotated[str | None, typer.Option(help="The decimal mark: . or ,")]


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"logitreport {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Logistic regression and odds-ratio reports, ready for a journal, from one YAML file."""
    # Imports and page layout make many objects and few cycles; the usual sweeps cost a tenth.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)  # and the sweeps on the way out, another tenth
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a log in a legacy encoding has no χ


app.command()(runs.run)
app.command()(runs.check)
app.command()(runs.schedule)
app.command()(history.history)
app.command()(history.diff)


@app.command()
def predict(
    model: Annotated[Path, typer.Argument(help="A file from the output's models folder.")],
    data: Annotated[Path, typer.Argument(help="The people to score.")],
    out: Annotated[Path | None, typer.Option(help="A CSV file to write. Default: print.")] = None,
    keep: Annotated[
        list[str] | None, typer.Option(help="A column to copy, such as an id. May be repeated.")
    ] = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    header_row: HeaderRow = None,
    decimal: DecimalMark = None,
) -> None:
    """Score new people by a saved prediction model."""
    from logitreport.model.saved import load_model
    from logitreport.scoring import predictions_csv, score
    from logitreport.spec.load import reading_of
    from logitreport.spec.place import Place

    with reporting_errors():
        if out and out.exists() and any(p.exists() and out.samefile(p) for p in (data, model)):
            raise refusal(out, "the predictions would overwrite this file.", "Name another.")
        reading = reading_of(
            data, encoding=encoding, sheet=sheet, header_row=header_row, decimal=decimal
        )
        content = predictions_csv(score(load_model(model), reading, Place(str(model)), keep or []))
        if out is None:
            typer.echo(content, nl=False)
            return
        try:
            out.write_bytes(content)
        except OSError as error:
            raise SetupError(f"{out} cannot be written: {error.strerror}.") from None
    typer.echo(f"Wrote {out}")


@app.command()
def init(
    data: Annotated[Path, typer.Argument(help="The data file.")],
    out: Annotated[Path, typer.Option(help="The spec to write.")] = Path("pipeline.yaml"),
    outcome: Annotated[str | None, typer.Option(help="The outcome's column.")] = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    header_row: HeaderRow = None,
    decimal: DecimalMark = None,
) -> None:
    """Write a commented spec for a data file, ready to run and to edit."""
    from logitreport.starter import write_starter

    options = {"encoding": encoding, "sheet": sheet, "header_row": header_row, "decimal": decimal}
    with reporting_errors():
        chosen = write_starter(data, out, outcome, options)
    typer.echo(f"Wrote {out}, with {chosen} as the outcome. Read it, then: logitreport run {out}")


@app.command()
def example(
    name: Annotated[str | None, typer.Argument(help="Leave it out to list them.")] = None,
    out: Annotated[Path | None, typer.Option(help="The folder to make. Default: NAME.")] = None,
) -> None:
    """Copy an example, with its data, into a new folder."""
    from logitreport import resources

    with reporting_errors():
        if name is None:
            for each, title in resources.example_titles().items():
                typer.echo(f"{each:<22}{title}")
            return
        folder = out or Path(name)
        resources.copy_example(name, folder)
    script = folder / "grow.py"  # builds a database, and reports on it as it grows
    command = (
        f"python {script}" if script.exists() else f"logitreport run {folder / 'pipeline.yaml'}"
    )
    typer.echo(f"Copied. To run it: {command}")


@app.command()
def templates(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Copy the templates, styles and languages into a folder, to edit."""
    from logitreport import resources

    with reporting_errors():
        resources.copy_folder(resources.TEMPLATES, folder)
    typer.echo(
        f"Copied. Delete the files that you leave as they are, and add to your spec:\n"
        f"report:\n  templates: {folder}"
    )


@app.command()
def schema() -> None:
    """Print the JSON Schema of a spec, with which editors complete and check it."""
    import json

    from logitreport.spec.reference import json_schema

    typer.echo(json.dumps(json_schema(), indent=2))
