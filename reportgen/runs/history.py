"""Earlier runs, kept under history/<run>/, or history/<run>/<group>/ in a batch."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.config.config import Config
from reportgen.config.parameters import param_digests, subject_params
from reportgen.execution.files import as_json, draft_of, read_state
from reportgen.execution.stored import Damaged, Stored, StoredPart
from reportgen.version import VERSION

if TYPE_CHECKING:
    from reportgen.findings.stored import StoredResults
    from reportgen.runs.build import Built, Task

MANIFEST = "run.json"
RUNS_CHARTED = 52
ROW_DIGEST_BYTES = 8


class KeptModel(StoredPart):
    """`rows` names the file of its rows' digests. Each coefficient comes with its interval."""

    n: int | None
    fingerprint: str
    rows: str
    coefficients: dict[str, list[float | None]]
    # A digest of what its coefficients are coefficients of.
    subject: str = ""


class Manifest(Stored):
    group: str
    time: str
    key: str
    version: str
    models: dict[str, KeptModel]
    files: list[str]
    params: dict[str, str] | None = None


@dataclass(frozen=True)
class PastRun:
    """One kept report. `models` has each model's rows, data fingerprint and coefficients."""

    folder: Path
    group: str
    time: str
    key: str
    version: str
    models: dict[str, Any]
    files: list[str]
    # A digest of each parameter's value.
    params: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Earlier:
    """What a new report is compared with: the last run in full, and the coefficients of several."""

    key: str
    time: str
    results: "StoredResults"
    rows: dict[str, bytes]
    runs: list[tuple[str, dict[str, Any]]]


def _read(path: Path) -> PastRun | None:
    stored = Manifest.read_if_whole(path)
    if stored is None:
        return None
    params = stored.params
    if params is None:
        # The first release kept the values themselves, with the results.
        params = param_digests(read_state(path.with_name("results.json")).get("params", {}))
    return PastRun(path.parent, **stored.model_dump(exclude={"format", "params"}), params=params)


def past_runs(out: Path, name: str | None = None) -> list[PastRun]:
    """Oldest first: those of the group with this folder name, or with None all of them."""
    runs = sorted((out / "history").glob("[0-9]*"))
    if name is None:
        manifests = [
            path for run in runs for path in (run / MANIFEST, *sorted(run.glob(f"*/{MANIFEST}")))
        ]
    else:
        manifests = [run / name / MANIFEST for run in runs]
    return [run for run in map(_read, manifests) if run]


class History:
    """The runs on the same subject as this one. Another client's are never looked at."""

    def __init__(self, config: Config, out: Path, now: datetime) -> None:
        self._config, self._out, self._now = config, out, now
        self._params = param_digests(config.params)
        self._subject = {name: self._params[name] for name in subject_params(config)}
        # The entries that could not be read, by their group's folder.
        self.damaged: dict[str, list[Path]] = {}
        # Numbered, so that runs keep their order whatever the clock does.
        numbers = (path.name.partition("-")[0] for path in (out / "history").glob("[0-9]*"))
        last = max((int(number) for number in numbers if number.isdecimal()), default=0)
        self._run = f"{last + 1:06}-{now:%Y-%m-%d}"

    def _runs(self, name: str) -> list[PastRun]:
        return [
            run
            for run in past_runs(self._out, name)
            if all(run.params.get(own, value) == value for own, value in self._subject.items())
        ]

    def earlier(self, name: str, key: str, received: Collection[str]) -> list[Earlier]:
        """The last run before this one, and then those with the `received` keys."""
        runs = self._runs(name)
        # A forced or resumed run replaces its own last entry, and is compared with the one before.
        while runs and runs[-1].key == key:
            runs.pop()
        found: dict[str, Earlier] = {}
        for index, run in reversed(list(enumerate(runs))):
            if not found or (run.key in received and run.key not in found):
                try:
                    found[run.key] = _in_full(runs[max(0, index + 1 - RUNS_CHARTED) : index + 1])
                except (OSError, ValueError, Damaged):
                    self.damaged.setdefault(name, []).append(run.folder)
        return list(found.values())

    def entry(self, task: "Task", built: "Built") -> tuple[Path, dict[str, bytes]]:
        """Where to keep a run, and its files. The manifest is last, so a listed entry is whole."""
        files = built.files | built.kept
        _clear_unfinished(self._out, task.folder, [*files, MANIFEST])
        again = [run for run in self._runs(task.folder)[-1:] if run.key == task.key]
        manifest = {
            "format": Manifest.LATEST,
            "group": task.group,
            "time": self._now.isoformat(timespec="seconds"),
            "key": task.key,
            "version": VERSION,
            "models": built.models,
            "files": sorted({*files, *(file for run in again for file in run.files)}),
            "params": self._params,
        }
        folder = again[0].folder if again else self._out / "history" / self._run / task.folder
        return folder, files | {MANIFEST: as_json(manifest)}

    def prune(self, name: str, spared: Collection[str]) -> None:
        if self._config.history and (most := self._config.history.keep):
            runs = self._runs(name)
            latest = {run.key: run for run in runs}
            for run in runs[:-most]:
                if run.key not in spared or latest[run.key] is not run:
                    _remove(run.folder, [*run.files, MANIFEST], name)


def _in_full(runs: list[PastRun]) -> Earlier:
    from reportgen.findings.stored import StoredResults

    last = runs[-1]
    results = StoredResults.read(last.folder / "results.json")
    rows = {name: (last.folder / own["rows"]).read_bytes() for name, own in last.models.items()}
    fitted = {name: own["n"] for name, own in last.models.items() if own["fingerprint"]}
    cut_short = any(len(rows[name]) != ROW_DIGEST_BYTES * count for name, count in fitted.items())
    if results is None or cut_short:
        raise ValueError(last.folder)
    return Earlier(last.key, last.time, results, rows, [(run.time, run.models) for run in runs])


def _clear_unfinished(out: Path, name: str, files: list[str]) -> None:
    """What a killed run left of an entry that never got its manifest."""
    for run in sorted((out / "history").glob("[0-9]*"))[-3:]:
        if (run / name).is_dir() and not (run / name / MANIFEST).exists():
            _remove(run / name, [*files, *(draft_of(Path(file)).name for file in files)], name)


def _remove(folder: Path, files: list[str], name: str) -> None:
    """Only files that reportgen wrote, and folders that this leaves empty."""
    for file in files:
        (folder / Path(file).name).unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()
        if name:
            folder.parent.rmdir()
