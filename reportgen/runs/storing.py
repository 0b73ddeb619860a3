"""Putting a built report in its folder and in the history, with nothing left of an earlier one."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.execution.files import Staging, content_digest, read_state
from reportgen.runs.history import History
from reportgen.runs.records import Record, ReportRun
from reportgen.writers.formats import KNOWN

if TYPE_CHECKING:
    from reportgen.runs.build import Built, Task

RESULTS = "results.json"
# Nobody edits these, so beside our results.json they are ours even where the record is lost.
PRINTED = ("report.html", "report.pdf")


def store(
    out: Path, task: "Task", built: "Built", history: History | None, awaited: Collection[str]
) -> ReportRun:
    """With no `history`, the run is not kept. `awaited` are keys that pruning must spare."""
    folder, before = out / task.folder, Record.read(out, task.folder)
    others = [
        name
        for name in before.files_in(KNOWN)
        if name not in built.files and (folder / name).is_file()
    ]
    if not before.files and others and "reportgen" in read_state(folder / RESULTS):
        before = replace(before, files=[name for name in others if name in PRINTED])
    ours = before.untouched(folder, [name for name in others if name in before.files])
    # Other formats of this very report stay.
    current = [path.name for path in ours] if before.key == task.key else []
    digests = {name: content_digest(content) for name, content in built.files.items()}
    record = replace(
        built.record,
        files=[*built.files, *current],
        digests={name: before.digests[name] for name in current if name in before.digests}
        | digests,
        # A trial must not become what the next real run is compared with.
        draft=bool(task.config.history) and history is None,
    )
    with Staging() as staging:
        if before.key:
            # Until the new files are all in place, the record must match no input.
            unsettled = replace(before, key="", files=sorted({*before.files, *built.files}))
            staging.add(out, unsettled.as_file(task.folder))
        staging.remove(path for path in ours if path.name not in current)
        paths = staging.add(folder, built.files)
        if history:
            staging.add(*history.entry(task, built))
    if history:
        history.prune(task.folder, awaited)
    record.write(out, task.folder)
    foreign = [folder / name for name in others if folder / name not in ours]
    warnings = [
        *record.warnings,
        *(
            f"{path} is not from this run, and is left as it may hold your edits."
            for path in foreign
        ),
    ]
    notes = tuple(warnings), tuple(record.advice)
    return ReportRun(task.group, folder, "written", tuple(paths), built.shortfall, *notes)
