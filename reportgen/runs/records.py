"""What a run did, and what is remembered of it so that the next can skip or resume."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from reportgen.errors import ReportgenError
from reportgen.execution.files import STATE_FOLDER, as_json, is_intact, read_state, write_files
from reportgen.messaging.delivery import Delivery
from reportgen.writers.formats import CHART_FORMATS


@dataclass(frozen=True)
class ReportRun:
    """What became of one report. `group` is empty unless the config has `by`."""

    group: str
    folder: Path
    status: Literal["written", "unchanged", "failed"]
    files: tuple[Path, ...] = ()
    error: ReportgenError | None = None
    warnings: tuple[str, ...] = ()
    # What its author could change in the config.
    advice: tuple[str, ...] = ()

    @property
    def results(self) -> dict[str, Any]:
        """The contents of its results.json."""
        return dict(json.loads((self.folder / "results.json").read_bytes()))


@dataclass(frozen=True)
class Run:
    """What `reportgen.run` did with one config."""

    folder: Path
    reports: tuple[ReportRun, ...]
    deliveries: tuple[Delivery, ...] = ()
    # Groups that have a report here and no rows now. Each is among the failed reports.
    absent: tuple[str, ...] = ()
    # Groups whose reports were removed, as they belong to another filter or subject.
    removed: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether every report was made in every format, and every message sent."""
        made = all(report.error is None for report in self.reports)
        return made and all(delivery.status != "failed" for delivery in self.deliveries)

    @property
    def results(self) -> dict[str, Any]:
        """The contents of results.json, for a config without `by`."""
        (report,) = self.reports
        return report.results


@dataclass
class Record:
    """The state of one report's folder. It is written last, so it never claims too much.

    `key` digests everything that the report was made from, and `figures` what it found.
    """

    key: str = ""
    figures: str = ""
    files: list[str] = field(default_factory=list)
    digests: dict[str, str] = field(default_factory=dict)
    charts: int = 0
    # When the data become too old for `expect`, in seconds since 1970.
    expires: float | None = None
    summary: dict[str, Any] = field(default_factory=dict)
    # What changed since each earlier report, by its key, that is the last that somebody was sent.
    changes_since: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    # Made by a dry run, and so not in the history yet.
    draft: bool = False

    @staticmethod
    def path(out: Path, name: str) -> Path:
        return out / STATE_FOLDER / (f"groups/{name}.json" if name else "report.json")

    @classmethod
    def read(cls, out: Path, name: str) -> "Record":
        stored = read_state(cls.path(out, name))
        return cls(**{key: stored[key] for key in vars(cls()) if key in stored})

    def as_file(self, name: str) -> dict[str, bytes]:
        return {str(self.path(Path(), name)): as_json(vars(self))}

    def write(self, out: Path, name: str) -> None:
        write_files(out, self.as_file(name))

    def files_in(self, formats: Sequence[str]) -> list[str]:
        """The names that this report has in those formats."""
        charts = [own for own in formats if own in CHART_FORMATS]
        return [
            *(f"report.{own}" for own in formats if own not in charts),
            *(f"figure-{number + 1}.{own}" for own in charts for number in range(self.charts)),
        ]

    def holds(self, folder: Path, files: list[str], now: float) -> bool:
        """Whether these files are all as they were written, and not past their date."""
        whole = all(is_intact(folder / name, self.digests.get(name)) for name in files)
        return whole and (self.expires is None or now <= self.expires)

    def untouched(self, folder: Path, files: list[str]) -> list[Path]:
        """Those of the files that nobody is known to have edited since."""
        return [
            folder / name
            for name in files
            if not (self.key and name in self.digests)
            or is_intact(folder / name, self.digests[name])
        ]
