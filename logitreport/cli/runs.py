"""The commands that take a spec: `run`, `check` and `schedule`."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from logitreport.cli.common import (
    SPEC,
    Out,
    Settings,
    SpecPath,
    output_folder,
    parameters_of,
    reporting_errors,
)
from logitreport.errors import Faults

Address = Annotated[
    str | None,
    typer.Option(
        "--scheduler",
        metavar="ADDRESS",
        help="Fit on this Dask cluster, to which people's rows are then sent.",
    ),
]


class Scheduler(StrEnum):
    cron = "cron"
    systemd = "systemd"
    windows = "windows"
    github = "github"


def run(
    spec: SpecPath = SPEC,
    out: Out = None,
    formats: Annotated[
        str | None, typer.Option(help="Any of html, pdf, docx, xlsx and latex, with commas.")
    ] = None,
    language: Annotated[str | None, typer.Option(help="en or zh.")] = None,
    style: Annotated[str | None, typer.Option(help="default, jama, nejm or lancet.")] = None,
    settings: Settings = None,
    force: Annotated[bool, typer.Option("--force", help="Run though nothing changed.")] = False,
    no_changes: Annotated[
        bool, typer.Option("--no-changes", help='Leave "What changed" out of the report.')
    ] = False,
    send: Annotated[bool, typer.Option("--send", help="Mail the report, or the failure.")] = False,
    address: Address = None,
) -> None:
    """Fit the models and write the report."""
    from logitreport.render.background import expect_pdf, second_process

    names = None if formats is None else [name.strip().lower() for name in formats.split(",")]
    with reporting_errors():
        parameters = parameters_of(settings)
    with second_process():
        if "pdf" in (names or _formats_in(spec, parameters)):
            expect_pdf()  # WeasyPrint then loads on another core, while this process imports
        from logitreport.cli.running import Running
        from logitreport.pipeline import Overrides
        from logitreport.runs.report import Choices

        overrides = Overrides(names, language, style, parameters)
        choices = Choices(force, with_changes=not no_changes)
        running = Running(spec, output_folder(spec, out), overrides, choices, send, address)
        raise typer.Exit(running.status())


def _formats_in(spec: Path, parameters: Mapping[str, str]) -> Sequence[str]:
    from logitreport.spec.load import load_spec

    try:
        return load_spec(spec, Faults(), parameters).spec.report.formats
    except Exception:  # the run meets it again, and tells and mails it
        return ()


def check(spec: SpecPath = SPEC, settings: Settings = None) -> None:
    """Check a spec and its data, and print the coding and the plan. Nothing is fitted."""
    from logitreport.cli.plan import show_plan
    from logitreport.pipeline import Overrides, prepare

    with reporting_errors():
        show_plan(prepare(spec, {}, Overrides(parameters=parameters_of(settings))))


def schedule(
    spec: SpecPath = SPEC,
    scheduler: Annotated[
        Scheduler | None, typer.Option("--for", help="Default: cron; on Windows, windows.")
    ] = None,
    out: Out = None,
    settings: Settings = None,
    send: Annotated[
        bool | None,
        typer.Option("--send/--no-send", help="Default: --send if the spec has report.send."),
    ] = None,
    address: Address = None,
) -> None:
    """Print what makes a scheduler run the spec at the times of its `schedule`."""
    import sys

    from logitreport.delivery.schedule import recipe
    from logitreport.executor import checked_address
    from logitreport.spec.load import load_spec

    with reporting_errors():
        faults, parameters = Faults(), parameters_of(settings)
        loaded = load_spec(spec, faults, parameters)
        if send and not loaded.spec.report.send:
            advice = "Add `send` to the report, with `to`, `from` and `host`."
            faults.add("--send", "the spec does not say where to send the report.", advice)
        faults.raise_any()
        options = [word for pair in parameters.items() for word in ("--set", "=".join(pair))]
        options += ["--send"] * bool(loaded.spec.report.send and send is not False)
        options += [] if address is None else ["--scheduler", checked_address(address)]
        chosen = scheduler or (Scheduler.windows if sys.platform == "win32" else Scheduler.cron)
        made = recipe(chosen.value, loaded, spec, output_folder(spec, out), options)
    typer.echo(made.text, nl=False)
    typer.echo(made.advice, err=True)
