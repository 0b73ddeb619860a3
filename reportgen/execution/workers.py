"""Running tasks here, in local processes that stay warm, or on a Dask cluster."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from typing import Any, Self, TypeVar

from reportgen.errors import InputError, ReportgenError, import_extra

Task = TypeVar("Task")
Result = TypeVar("Result")

# A forked worker starts with every import done. Elsewhere forking is not safe.
CAN_FORK = sys.platform == "linux"
# Long enough for a cluster that starts its workers alongside the run.
WORKER_WAIT_SECONDS = 60
POLL_SECONDS = 1
# Python refuses a larger pool there, as Windows cannot wait on more processes at once.
MOST_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _begin() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
    # Sweeping what was inherited would copy every page of it.
    gc.freeze()


def local_pool(size: int) -> Executor:
    """Processes that are started at once."""
    from concurrent.futures import ProcessPoolExecutor

    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
    pool = ProcessPoolExecutor(size, context, _begin)
    # Python warns of any thread at a fork; ours are pyarrow's idle ones, which no task uses.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pool.submit(int)
    return pool


class Workers:
    """Nothing is started until there is more than one task."""

    def __init__(self, jobs: int | None = None, cluster: str | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise InputError("The number of jobs must be at least 1.")
        self.jobs, self.cluster = jobs or cores(), cluster
        self._executor: Executor | None = None
        self._open = ExitStack()
        # Dask's own error for a closed client, known only once Dask is imported.
        self._disconnected: tuple[type[Exception], ...] = ()
        self._client: Any = None
        self._last_worker_seen = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()
        self._executor = self._client = None

    def _started(self, count: int) -> Executor:
        if self._executor is None and self.cluster:
            distributed = import_extra("distributed", "cluster")
            try:
                client = self._open.enter_context(
                    distributed.Client(self.cluster, timeout=15, set_as_default=False)
                )
            except (OSError, ValueError):
                raise ReportgenError(f"Cannot reach a Dask scheduler at {self.cluster}.") from None
            try:
                # Otherwise the scheduler would queue the tasks for ever.
                client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
            except OSError:
                raise ReportgenError(
                    f"No worker joined the Dask scheduler at {self.cluster} "
                    f"within {WORKER_WAIT_SECONDS} seconds.",
                    f"Start one with: dask worker {self.cluster}",
                ) from None
            self._disconnected = (distributed.client.ClosedClientError,)
            self.jobs = max(2, sum(client.nthreads().values()))
            self._client, self._executor = client, client.get_executor(pure=False)
            self._last_worker_seen = time.monotonic()
        if self._executor is None:
            self._executor = local_pool(min(self.jobs, count))
            self._open.callback(self._executor.shutdown, cancel_futures=True)
        return self._executor

    def map(
        self, function: Callable[[Task], Result], tasks: Iterable[Task], count: int
    ) -> Iterator[tuple[Task, Result | Exception]]:
        """Each task with its result or its failure, as they finish. Few are held at a time."""
        if not self.cluster and min(self.jobs, count) <= 1:
            for task in tasks:
                try:
                    result: Result | Exception = function(task)
                except Exception as error:
                    result = error
                yield task, result
            return
        running: dict[Future[Result], Task] = {}
        for task in tasks:
            try:
                running[self._started(count).submit(function, task)] = task
            except BrokenExecutor:
                yield from self._finished(function, running, 0)
                self.__exit__()
                running[self._started(count).submit(function, task)] = task
            except self._disconnected:
                raise self._lost("The connection to the Dask scheduler at {} was lost.") from None
            yield from self._finished(function, running, 3 * self.jobs)
        yield from self._finished(function, running, 0)

    def _finished(
        self, function: Callable[[Task], Result], running: dict[Future[Result], Task], leave: int
    ) -> Iterator[tuple[Task, Result | Exception]]:
        while len(running) > leave:
            # On Windows, Ctrl-C is noticed only between waits.
            done = wait(running, POLL_SECONDS, FIRST_COMPLETED).done
            if self._client:
                self._check_cluster(any(future.cancelled() for future in done) or not done)
            for future in done:
                task, outcome = running.pop(future), _outcome(future)
                if isinstance(outcome, BrokenExecutor):
                    # One worker's death fails every task in flight, so each gets a try alone.
                    with local_pool(1) as alone:
                        outcome = _outcome(alone.submit(function, task))
                yield task, outcome

    def _check_cluster(self, stalled: bool) -> None:
        """A scheduler with no workers would keep the tasks for ever."""
        try:
            working = not stalled or self._client.sync(
                self._client.scheduler.ncores, callback_timeout=WORKER_WAIT_SECONDS
            )
        except Exception:  # Dask has no one error for a scheduler that has gone
            raise self._lost("The connection to the Dask scheduler at {} was lost.") from None
        if working:
            self._last_worker_seen = time.monotonic()
        elif time.monotonic() - self._last_worker_seen > WORKER_WAIT_SECONDS:
            raise self._lost(
                f"The Dask scheduler at {{}} has had no worker for {WORKER_WAIT_SECONDS} seconds."
            )

    def _lost(self, cause: str) -> ReportgenError:
        self.__exit__()
        return ReportgenError(cause.format(self.cluster), "Check that it is up, and run again.")


def _outcome(future: Future[Any]) -> Any:
    try:
        return future.result()
    except Exception as error:
        return error
