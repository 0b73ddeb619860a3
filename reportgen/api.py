"""The public Python interface. Heavy libraries are imported only when a call needs them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.config.config import Config
from reportgen.config.load import ConfigLike, load_config
from reportgen.errors import InputError, Problems, located
from reportgen.execution.clock import now
from reportgen.execution.workers import Workers
from reportgen.runs.history import PastRun, past_runs
from reportgen.runs.records import Run
from reportgen.runs.runner import Options, run_config
from reportgen.writers.formats import KNOWN, chosen_formats

if TYPE_CHECKING:
    from reportgen.grading.course import Graded
    from reportgen.grading.issuing import Issued
    from reportgen.grading.reviewing.server import ReviewPage
    from reportgen.messaging.delivery import Delivery
    from reportgen.writers.report import Report

PathLike = str | os.PathLike[str]
Formats = str | Iterable[str] | None
Params = Mapping[str, Any] | None
PAGE_FORMATS = ("html", "pdf")


def _folder(config: Config, out: PathLike | None) -> Path:
    return Path("output", config.name) if out is None else Path(out)


def _formats(config: Config, formats: Formats, known: Sequence[str] = KNOWN) -> tuple[str, ...]:
    if formats and (
        chosen := chosen_formats([formats] if isinstance(formats, str) else formats, known)
    ):
        return chosen
    with located(config.place("report", "formats")):
        return tuple(name for name in chosen_formats(config.report.formats) if name in known) or (
            "html",
        )


def _using(workers: Workers | None) -> AbstractContextManager[Workers]:
    return nullcontext(workers) if workers else Workers()


def run(
    config: ConfigLike,
    out: PathLike | None = None,
    *,
    formats: Formats = None,
    params: Params = None,
    workers: Workers | None = None,
    force: bool = False,
    dry_run: bool = False,
) -> Run:
    """Write a config's reports to `out` (by default output/<config name>), and deliver them.

    `config` is the path of a YAML file, or the same keys as a mapping. Bad input raises
    InputError; in a batch, a group's failure is recorded in the result instead.
    """
    loaded = load_config(config, params)
    options = Options(_folder(loaded, out), _formats(loaded, formats), force, dry_run)
    with _using(workers) as own:
        return run_config(loaded, options, own)


def analyse(
    config: ConfigLike, *, data: Mapping[str, Any] | None = None, params: Params = None
) -> "Report":
    """A config's report in memory. `data` gives DataFrames for its datasets, by name."""
    from reportgen.data.load import load_tables
    from reportgen.document.document import Document
    from reportgen.studies import analyse as analysis
    from reportgen.writers.report import Report

    loaded = load_config(config, params)
    if loaded.by:
        raise InputError(
            "analyse makes one report, and by asks for several.", "Use run.", loaded.place("by")
        )
    return Report(Document(loaded, analysis.analyse(loaded, load_tables(loaded, data)), "", now()))


def regress(frame: Any, formula: str, **settings: Any) -> "Report":
    """The report on one model of a pandas DataFrame.

    `settings` are any keys of a config, a dataset, a model or a report: variables, alpha, filter,
    family, errors, predict, style and so on.
    """
    from reportgen.config.models import family_spelling
    from reportgen.config.shorthand import one_model_config
    from reportgen.models.estimators import estimator_named

    options = estimator_named(family_spelling(settings.get("family") or "linear")).Options
    return analyse(one_model_config(formula, settings, options.model_fields), data={"data": frame})


def explain(result: Any, **settings: Any) -> "Report":
    """The report on a model that was fitted with statsmodels' formula interface.

    `settings` are those of `regress` that leave the model as it is: variables, focus, style and
    so on. InputError says why, if reportgen cannot reproduce the model.
    """
    from reportgen.scaffold.fitted import confirm, translated

    frame, formula, own = translated(result, settings)
    report = regress(frame, formula, **own)
    confirm(result, report.results["models"]["main"])
    return report


def check(config: ConfigLike, *, params: Params = None) -> list[InputError]:
    """Every problem with a config and its data that can be found without writing anything."""
    from reportgen.runs.validation import validate

    problems = Problems()
    with problems.collect():
        loaded = load_config(config, params)
        validate(loaded, problems)
        if loaded.assignment:
            from reportgen.grading.exercise import prepare

            prepare(loaded)
    return problems.found


def init(
    data: PathLike,
    *,
    outcome: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    folder: PathLike = ".",
) -> str:
    """The text of a first config for a data file, to be saved in `folder`."""
    from reportgen.scaffold.starter import starter_config

    return starter_config(Path(data), outcome, sheet, encoding, Path(folder))


def schema() -> dict[str, Any]:
    """The config's JSON Schema."""
    from reportgen.config.schema import config_schema
    from reportgen.grading.questions import question_kinds
    from reportgen.models.estimators import estimator_named, estimator_names

    options = {name: estimator_named(name).Options for name in estimator_names()}
    return config_schema(options, list(KNOWN), question_kinds())


def history(config: ConfigLike, out: PathLike | None = None) -> list[PastRun]:
    """The runs that are kept, oldest first."""
    return past_runs(_folder(load_config(config), out))


def watch(
    configs: Sequence[PathLike], *, params: Mapping[str, str] | None = None
) -> Iterator[None]:
    """Yields at once, and again whenever a config or a file that it uses is saved."""
    from reportgen.runs.watch import saves

    return saves([Path(config) for config in configs], dict(params or {}))


def output_folders(configs: Sequence[PathLike], out: PathLike | None) -> list[Path]:
    """Where each config writes. Several get a folder each inside `out`."""
    if out is not None and len(configs) == 1:
        return [Path(out)]
    folders = [Path(out or "output", Path(config).stem) for config in configs]
    if len({str(folder).casefold() for folder in folders}) < len(folders):
        raise InputError("Two configs have the same name, and would share a folder.", "Rename one.")
    return folders


def schedule(configs: Sequence[PathLike], out: PathLike | None = None) -> None:
    """Run configs on their schedules, until SIGTERM or Ctrl-C."""
    from reportgen.runs.schedule import Job, cron_of, serve

    pairs = zip(configs, output_folders(configs, out), strict=True)
    serve([Job(Path(config), folder, cron_of(load_config(config))) for config, folder in pairs])


def assign(
    config: ConfigLike,
    out: PathLike | None = None,
    *,
    roster: PathLike | None = None,
    formats: Formats = None,
    params: Params = None,
    workers: Workers | None = None,
    force: bool = False,
) -> "Issued":
    """Write the handouts, and apart from them the key and a Gradescope autograder."""
    from reportgen.grading import issuing

    loaded = load_config(config, params)
    chosen = _formats(loaded, formats, PAGE_FORMATS)
    with _using(workers) as own:
        return issuing.assign(
            loaded, Path(roster) if roster else None, _folder(loaded, out), chosen, own, force
        )


def grade(
    config: ConfigLike,
    responses: PathLike | None = None,
    out: PathLike | None = None,
    *,
    roster: PathLike | None = None,
    worksheet: PathLike | None = None,
    formats: Formats = None,
    params: Params = None,
    workers: Workers | None = None,
    force: bool = False,
) -> "Graded":
    """Mark a table or a folder of responses, and write feedback, grades and the class report.

    Without `responses`, those that were graded into `out` before are marked again. `worksheet` is
    Moodle's grading worksheet, to be filled in.
    """
    from reportgen.grading import course

    loaded = load_config(config, params)
    folder = _folder(loaded, out)
    before = (
        [] if responses else [own for own in PAGE_FORMATS if (folder / f"class.{own}").exists()]
    )
    chosen = _formats(loaded, formats or before, PAGE_FORMATS)
    sources = course.Sources(
        *(Path(own) if own else None for own in (responses, roster, worksheet))
    )
    with _using(workers) as own:
        return course.grade(loaded, sources, folder, chosen, own, force)


def review(
    config: ConfigLike, out: PathLike | None = None, *, params: Params = None, port: int = 0
) -> "ReviewPage":
    """The page on which to review the marks in `out`. It is served inside a `with` block."""
    from reportgen.grading.reviewing.desk import Desk
    from reportgen.grading.reviewing.server import ReviewPage

    loaded = load_config(config, params)
    desk = Desk(loaded, _folder(loaded, out))
    return ReviewPage(desk, lambda: grade(config, None, out, params=params), port)


def send(
    config: ConfigLike,
    what: str,
    out: PathLike | None = None,
    *,
    params: Params = None,
    dry_run: bool = False,
) -> "list[Delivery]":
    """Email each student their "handouts" or their "feedback", unless they have had it."""
    from reportgen.grading import mailing

    loaded = load_config(config, params)
    return mailing.send(loaded, what, _folder(loaded, out), dry_run)


def autograde(config: ConfigLike, root: PathLike) -> None:
    """Mark the one submission in a Gradescope container, whose folder is `root`."""
    from reportgen.grading.exports import gradescope

    gradescope.autograde(load_config(config), Path(root))
