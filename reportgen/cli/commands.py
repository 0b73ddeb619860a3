"""Each command and its options."""

import json
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import reportgen
from reportgen.cli import printing
from reportgen.errors import InputError

app = typer.Typer(
    rich_markup_mode=None,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

Config = Annotated[Path, typer.Argument(metavar="CONFIG", help="A YAML config.")]
Configs = Annotated[list[Path], typer.Argument(metavar="CONFIG...", help="YAML configs.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="Default: output/<config name>.")]
Formats = Annotated[
    list[str] | None, typer.Option("--format", metavar="LIST", help="Such as html,pdf.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Set a parameter.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes. Default: one per core.")
]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]
Roster = Annotated[Path | None, typer.Option(metavar="FILE", help="A table with a student column.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would be sent; send nothing.")]


def _flag(name: str, words: str) -> object:
    return typer.Option(name, help=words)


def _params(settings: list[str] | None) -> dict[str, str]:
    for setting in settings or ():
        if "=" not in setting:
            raise InputError(f"--set {setting} has no value.", "Write it as --set NAME=VALUE.")
    return {name: value for name, _, value in (s.partition("=") for s in settings or ())}


def _show_version(asked: bool) -> None:
    if asked:
        print(f"reportgen {reportgen.__version__}")
        raise typer.Exit


@app.callback()
def top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Regression reports in correct plain English."""


@app.command()
def run(
    configs: Configs,
    out: Out = None,
    formats: Formats = None,
    settings: Settings = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    force: Annotated[bool, _flag("--force", "Rebuild even if nothing has changed.")] = False,
    dry_run: DryRun = False,
    watch: Annotated[bool, _flag("--watch", "Rebuild on every save; send nothing.")] = False,
    show: Annotated[bool, _flag("--open", "Open the result.")] = False,
) -> None:
    """Write the reports."""
    from reportgen import api

    params, folders = _params(settings), api.output_folders(configs, out)

    def once(opening: bool) -> int:
        def one(config: Path, folder: Path) -> int:
            options = {"force": force, "dry_run": dry_run or watch}
            done = api.run(
                config, folder, formats=formats, params=params, workers=workers, **options
            )
            if opening:
                printing.open_result(done)
            return printing.run(done)

        return max(
            [printing.attempt(partial(one, *pair)) for pair in zip(configs, folders, strict=True)]
        )

    with reportgen.Workers(jobs, cluster) as workers:
        if not watch:
            raise typer.Exit(once(show))
        for count, _ in enumerate(api.watch(configs, params=params)):
            started = time.perf_counter()
            once(show and not count)
            printing.note(f"Done in {time.perf_counter() - started:.2f} s. Watching; Ctrl-C stops.")


@app.command()
def init(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="A data file.")],
    outcome: Annotated[str | None, typer.Option(metavar="COLUMN", help="What to explain.")] = None,
    sheet: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Which worksheet, or which table of a database."),
    ] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Such as cp1251.")] = None,
) -> None:
    """Print a first config for a data file."""
    print(reportgen.init(data, outcome=outcome, sheet=sheet, encoding=encoding))


@app.command()
def check(config: Config, settings: Settings = None) -> None:
    """List every problem with a config and its data."""
    problems = reportgen.check(config, params=_params(settings))
    for problem in problems:
        printing.note(str(problem))
    if problems:
        raise typer.Exit(2)
    print(f"{config}: no problems found.")


@app.command()
def schema() -> None:
    """Print the config's JSON Schema, for editors."""
    print(json.dumps(reportgen.schema(), indent=2))


@app.command()
def assign(
    config: Config,
    roster: Roster = None,
    out: Out = None,
    formats: Formats = None,
    settings: Settings = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    force: Annotated[bool, _flag("--force", "Replace handouts made from other data.")] = False,
) -> None:
    """Write an assignment's handouts and key."""
    with reportgen.Workers(jobs, cluster) as workers:
        issued = reportgen.assign(
            config,
            out,
            roster=roster,
            formats=formats,
            params=_params(settings),
            workers=workers,
            force=force,
        )
    raise typer.Exit(printing.issued(issued))


@app.command()
def grade(
    config: Config,
    responses: Annotated[
        Path | None,
        typer.Argument(
            metavar="[RESPONSES]", help="A table or a folder. Default: those on record."
        ),
    ] = None,
    roster: Roster = None,
    worksheet: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Moodle's grading worksheet, to fill in.")
    ] = None,
    out: Out = None,
    formats: Formats = None,
    settings: Settings = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    force: Annotated[bool, _flag("--force", "Mark even if the data or model changed.")] = False,
) -> None:
    """Mark students' answers."""
    with reportgen.Workers(jobs, cluster) as workers:
        graded = reportgen.grade(
            config,
            responses,
            out,
            roster=roster,
            worksheet=worksheet,
            formats=formats,
            params=_params(settings),
            workers=workers,
            force=force,
        )
    raise typer.Exit(printing.graded(graded))


@app.command()
def review(
    config: Config,
    out: Out = None,
    settings: Settings = None,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="Default: any.")] = 0,
    show: Annotated[bool, typer.Option("--open/--no-open", help="Open a browser.")] = True,
) -> None:
    """Review the marks on a page in your browser."""
    with reportgen.review(config, out, params=_params(settings), port=port) as page:
        print(f"Review the marks at {page.url}", flush=True)
        printing.note("Each decision is saved at once. Press Finish there, or Ctrl-C here.")
        with suppress(KeyboardInterrupt):
            if show:
                printing.browse(page.url)
            page.wait()
    raise typer.Exit(printing.graded(page.graded) if page.graded else 0)


@app.command()
def send(
    config: Config,
    what: Annotated[str, typer.Argument(metavar="handouts|feedback")],
    out: Out = None,
    settings: Settings = None,
    dry_run: DryRun = False,
) -> None:
    """Email each student their own handout or feedback."""
    sent = reportgen.send(config, what, out, params=_params(settings), dry_run=dry_run)
    raise typer.Exit(printing.mailed(sent))


@app.command()
def schedule(configs: Configs, out: Out = None) -> None:
    """Run configs on their schedules, until stopped."""
    printing.log_times()
    reportgen.schedule(configs, out)


@app.command()
def history(config: Config, out: Out = None) -> None:
    """List the runs that are kept."""
    printing.history(reportgen.history(config, out))


@app.command(hidden=True)
def autograde(config: Config, root: Path) -> None:
    """What the Gradescope autograder runs."""
    from reportgen import api

    api.autograde(config, root)
