"""One run of one config: skip what is unchanged, build the rest, keep it, and send it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.config.config import Config
from reportgen.config.parameters import subject_params
from reportgen.errors import InputError, Place, ReportgenError, as_failure
from reportgen.execution.clock import now
from reportgen.execution.files import content_digest, digest, is_intact, locked, write_files
from reportgen.execution.progress import progress
from reportgen.execution.workers import Workers
from reportgen.messaging.delivery import Delivery
from reportgen.runs.delivery.ledger import Ledger
from reportgen.runs.fingerprints import file_digests, settings_key
from reportgen.runs.folders import INDEX, Folder
from reportgen.runs.history import History
from reportgen.runs.records import Record, ReportRun, Run
from reportgen.runs.storing import RESULTS, store

if TYPE_CHECKING:
    from reportgen.data.table import Table
    from reportgen.runs.build import Built, Task


@dataclass(frozen=True)
class Options:
    out: Path
    formats: tuple[str, ...]
    force: bool = False
    dry_run: bool = False


def run_config(config: Config, options: Options, workers: Workers) -> Run:
    """Raises if nothing could be reported. A group's failure is in the Run instead."""
    with locked(options.out):
        try:
            runner = _Runner(config, options, workers)
            reports = runner.reports()
        except Exception as error:
            failure = as_failure(error)
            _deliver(config, options, [ReportRun("", options.out, "failed", error=failure)])
            raise
        return Run(
            options.out,
            tuple(reports),
            _deliver(config, options, reports),
            runner.absent,
            runner.removed,
        )


def _deliver(config: Config, options: Options, reports: list[ReportRun]) -> tuple[Delivery, ...]:
    if not config.deliver:
        return ()
    from reportgen.runs.delivery.dispatch import deliver

    return tuple(deliver(config, options.out, reports, options.dry_run))


class _Runner:
    def __init__(self, config: Config, options: Options, workers: Workers) -> None:
        self.config, self.options, self.workers = config, options, workers
        self.out, self.now = options.out, now()
        self.settings = settings_key(config)
        subject = sorted((name, config.params[name]) for name in subject_params(config))
        self.filters = digest([spec.filter for spec in config.datasets.values()])
        self.folder = Folder(self.out, digest(config.by, subject))
        self.history = History(config, self.out, self.now) if config.history else None
        self.received = Ledger(config, self.out).last_received()
        self.absent: tuple[str, ...] = ()
        self.removed: tuple[str, ...] = ()

    def reports(self) -> list[ReportRun]:
        if (unchanged := self._all_unchanged()) is not None:
            return unchanged
        from reportgen.data.load import load_tables
        from reportgen.studies.analyse import check_models

        check_models(self.config)
        tables = load_tables(self.config)
        endings = self._line_endings(tables)
        reports = self._batch(tables) if self.config.by else [self._single(tables)]
        done = [(report, report.folder.name if report.group else "") for report in reports]
        # A group that failed keeps its last report, unless that was on another subject.
        made = {name for report, name in done if report.status != "failed"}
        kept = made if self.folder.rescoped else {name for _, name in done}
        self.removed = tuple(self.folder.settle(kept))
        sources = {name: table.origin.fingerprint for name, table in tables.items()}
        complete = all(report.error is None for report in reports)
        self.folder.remember(
            key=digest(self.settings, sources) if complete else None,
            reports=[[report.group, name] for report, name in done],
            ends_line=endings,
            filters=self.filters,
        )
        return reports

    def _line_endings(self, tables: Mapping[str, "Table"]) -> dict[str, bool | None]:
        """A program that ended its file with a line break last time has not finished this one."""
        before, endings = self.folder.state.get("ends_line", {}), {}
        for name, table in tables.items():
            path = str(self.config.datasets[name].path)
            endings[path] = table.origin.ends_line
            if before.get(path) and table.origin.ends_line is False and not self.options.force:
                raise InputError(
                    "The file is cut off: it used to end in a line break, and now stops mid-row.",
                    "If it is complete, end it with a line break, or pass --force.",
                    Place(table.origin.file),
                )
        return endings

    def _all_unchanged(self) -> list[ReportRun] | None:
        state = self.folder.state
        if self.options.force or not state.get("key"):
            return None
        if state["key"] != digest(self.settings, file_digests(self.config)):
            return None
        reports = [self._unchanged(group, folder) for group, folder in state["reports"]]
        indexed = not self.config.by or is_intact(self.out / INDEX, state.get("index"))
        return [report for report in reports if report] if indexed and all(reports) else None

    def _unchanged(self, group: str, folder: str, key: str | None = None) -> ReportRun | None:
        record, place = Record.read(self.out, folder), self.out / folder
        if self.options.force or key not in (None, record.key):
            return None
        if record.draft and not self.options.dry_run:
            return None
        names = [*record.files_in(self.options.formats), RESULTS]
        if not record.holds(place, names, self.now.timestamp()):
            return None
        files = tuple(place / name for name in names)
        return ReportRun(group, place, "unchanged", files, None, tuple(record.warnings))

    def _task(
        self, tables: Mapping[str, "Table"], group: str = "", folder: str = ""
    ) -> "Task | ReportRun":
        from reportgen.runs.build import Task

        # A report with no id column names rows by their lines, which other groups' rows can shift.
        lines = [
            digest(table.lines.tobytes())
            for table in tables.values()
            if group and table.origin.ordered and not table.id
        ]
        sources = [(table.origin.fingerprint, table.dropped) for table in tables.values()]
        key = digest(self.settings, sources, lines)
        if unchanged := self._unchanged(group, folder, key):
            return unchanged
        received = self.received.get(folder, ())
        earlier = self.history.earlier(folder, key, received) if self.history else []
        return Task(
            self.config, tables, self.options.formats, self.now, key, group, folder, earlier
        )

    def _single(self, tables: Mapping[str, "Table"]) -> ReportRun:
        from reportgen.runs.build import build

        task = self._task(tables)
        if isinstance(task, ReportRun):
            return task
        ((_, built),) = self.workers.map(build, [task], 1)
        if isinstance(built, Exception):
            raise built
        return self._store(task, built)

    def _batch(self, tables: Mapping[str, "Table"]) -> list[ReportRun]:
        from reportgen.data.groups import Groups, group_name
        from reportgen.runs.build import build
        from reportgen.runs.index import index_html
        from reportgen.studies.analyse import check_variables

        check_variables(self.config, tables)
        groups = Groups(tables, self.config.by)
        folders = self.folder.assign({repr(key): group_name(key) for key in groups.keys})
        outcomes: dict[str, ReportRun] = {}
        with progress(self.config.name, len(groups.keys)) as advance:

            def finish(folder: str, outcome: ReportRun) -> None:
                outcomes[folder] = outcome
                advance(f"{outcome.group}: {outcome.status}")

            def tasks() -> Iterator["Task"]:
                for key in groups.keys:
                    group, folder = group_name(key), folders[repr(key)]
                    try:
                        task = self._task(groups.tables(key), group, folder)
                    except InputError as error:
                        task = ReportRun(group, self.out / folder, "failed", error=error)
                    if isinstance(task, ReportRun):
                        finish(folder, task)
                    else:
                        yield task

            for task, built in self.workers.map(build, tasks(), len(groups.keys)):
                finish(task.folder, self._store_or_fail(task, built))
        ordered = [outcomes[folders[repr(key)]] for key in groups.keys]
        refiltered = self.folder.state.get("filters", self.filters) != self.filters
        excluded = set(map(group_name, groups.left_out)) if refiltered else set()
        for name, group in self.folder.others(outcomes).items():
            if self.folder.rescoped or group in excluded:
                continue
            error = ReportgenError(
                "It has no rows in this run, and had some before.",
                f"If it is gone for good, delete its folder, {name}.",
            )
            ordered.append(ReportRun(group, self.out / name, "failed", error=error))
            self.absent += (group,)
        reports = [(own, Record.read(self.out, own.folder.name).summary) for own in ordered]
        page = index_html(self.config, reports, tables, self.now).encode()
        write_files(self.out, {INDEX: page})
        self.folder.state["index"] = content_digest(page)
        return ordered

    def _store_or_fail(self, task: "Task", built: "Built | Exception") -> ReportRun:
        try:
            if isinstance(built, Exception):
                raise as_failure(built)
            return self._store(task, built)
        except ReportgenError as error:
            return ReportRun(
                task.group, self.out / task.folder, "failed", error=error.with_traceback(None)
            )

    def _store(self, task: "Task", built: "Built") -> ReportRun:
        history = None if self.options.dry_run else self.history
        outcome = store(self.out, task, built, history, self.received.get(task.folder, ()))
        damaged = self.history.damaged.get(task.folder, ()) if self.history else ()
        notes = [f"{folder} is damaged, so nothing is compared with it." for folder in damaged]
        return replace(outcome, warnings=(*outcome.warnings, *notes))
