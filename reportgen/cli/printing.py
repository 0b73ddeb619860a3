"""What the commands print, and the exit code that goes with it."""

import logging
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from reportgen.errors import ReportgenError, as_failure, listed

if TYPE_CHECKING:
    from reportgen.grading.course import Graded
    from reportgen.grading.issuing import Issued
    from reportgen.messaging.delivery import Delivery
    from reportgen.runs.history import PastRun
    from reportgen.runs.records import Run

MOST_ADVICE = 8
_handler = logging.StreamHandler()
# A cell or a label must not be able to send commands to the terminal.
CONTROLS = dict.fromkeys([*range(10), *range(11, 32), *range(127, 160)], " ")


def start_logging() -> None:
    log = logging.getLogger("reportgen")
    log.setLevel(logging.INFO)
    log.addHandler(_handler)


def log_times() -> None:
    _handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S %Z"))


def note(text: str) -> None:
    print(text.translate(CONTROLS), file=sys.stderr, flush=True)


def attempt(action: Callable[[], int]) -> int:
    """The action's exit code, or that of its failure, which is printed without a traceback."""
    try:
        return action()
    except Exception as error:
        if os.environ.get("REPORTGEN_DEBUG"):
            raise
        failure = as_failure(error)
        note(f"Error: {failure}")
        return failure.exit_code


def _ending(warnings: Iterable[str], error: ReportgenError | None) -> int:
    for warning in warnings:
        note(f"Warning: {warning}")
    if error:
        note(f"Error: {error}")
    return int(error is not None)


def run(done: "Run") -> int:
    first = done.reports[0]
    if first.group:
        counts = Counter(report.status for report in done.reports)
        print(f"{done.folder / 'index.html'}: {', '.join(f'{n} {s}' for s, n in counts.items())}")
    elif first.status == "unchanged":
        print(f"{done.folder}: nothing has changed. --force rebuilds it.")
    else:
        print("\n".join(f"Wrote {path}" for path in first.files))
    _ending(dict.fromkeys(warning for report in done.reports for warning in report.warnings), None)
    advice = Counter(text for report in done.reports for text in dict.fromkeys(report.advice))
    for text, count in advice.most_common(MOST_ADVICE):
        note(f"Advice{f' for {count:,} of the groups' if first.group else ''}: {text}")
    if done.removed:
        note(f"Removed the reports of groups that this run does not cover: {listed(done.removed)}.")
    for report in done.reports:
        if report.error:
            where = f" in {report.group}" if report.group else ""
            note(f"Error{where}: {report.error}")
    _deliveries(done.deliveries)
    sys.stdout.flush()
    return int(not done.ok)


def _deliveries(deliveries: "Iterable[Delivery]") -> None:
    for sent in deliveries:
        detail = f" ({sent.detail})" if sent.detail else ""
        note(f"{sent.status.capitalize()}: “{sent.subject}” to {sent.target}{detail}")


def mailed(deliveries: "list[Delivery]") -> int:
    _deliveries(own for own in deliveries if own.status != "sent before")
    counts = Counter(own.status for own in deliveries)
    print("; ".join(f"{status.capitalize()}: {count:,}" for status, count in counts.items()))
    return int("failed" in counts)


def browse(url: str) -> None:
    import webbrowser

    webbrowser.open(url)


def open_result(done: "Run") -> None:
    first = done.reports[0]
    browse((done.folder / "index.html" if first.group else first.files[0]).resolve().as_uri())


def issued(done: "Issued") -> int:
    print(
        f"Wrote {done.handouts:,} handout{'s' * (done.handouts > 1)} in {done.folder / 'handouts'}"
    )
    print(f"The key, which is not for students, is in {done.folder / 'key'}")
    return _ending(done.warnings, done.error)


def graded(done: "Graded") -> int:
    print(
        f"Marked {len(done.marks):,} student{'s' * (len(done.marks) > 1)}: "
        f"{done.folder / 'grades.csv'}"
    )
    if done.to_review:
        print(f"Provisional marks to review before you upload grades: {done.to_review:,}")
        print(f"Use reportgen review; or type in {done.folder / 'review.csv'}, and grade again.")
    lists = {"Nothing was marked for": done.missing, "Not on the roster": done.unknown}
    notes = [f"{what}: {listed(names)}." for what, names in lists.items() if names]
    return _ending([*notes, *done.warnings], done.error)


def history(runs: "list[PastRun]") -> None:
    if not runs:
        print("No runs are kept there. The config needs history, and --out must be the runs' own.")
    rows = [["Time", "Group", "Rows", "Data", "Folder"]] if runs else []
    for past in runs:
        sizes = ", ".join(str(own["n"] or "-") for own in past.models.values())
        data = ", ".join(dict.fromkeys(own["fingerprint"][:8] for own in past.models.values()))
        rows.append([past.time, past.group or "-", sizes, data, str(past.folder)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip().translate(CONTROLS))
