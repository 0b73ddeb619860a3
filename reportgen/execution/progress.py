"""A progress bar on a terminal, and a few log lines elsewhere."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger("reportgen")
MOST_LINES = 10


@contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[str], None]]:
    """Yields the function to call as each item ends. Silent unless the logger is at INFO."""
    if total > 1 and log.isEnabledFor(logging.INFO) and sys.stderr.isatty():
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import MofNCompleteColumn, Progress

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        # No refresh thread: workers are forked while the bar is up.
        with Progress(
            *columns, console=Console(stderr=True), auto_refresh=False, transient=True
        ) as bar:
            task = bar.add_task(escape(what), total=total)
            yield lambda _: bar.update(task, advance=1, refresh=True)
        return
    done = 0

    def report(item: str) -> None:
        nonlocal done
        done += 1
        if total > 1 and done * MOST_LINES // total > (done - 1) * MOST_LINES // total:
            log.info("[%d/%d] %s", done, total, " ".join(item.split()))

    yield report
