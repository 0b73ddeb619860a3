"""Running configs on their cron lines, each run in a process of its own."""

import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger
from cronsim import CronSim, CronSimError

from reportgen.config.config import Config
from reportgen.errors import InputError, ReportgenError, located, suggest
from reportgen.execution.files import STATE_FOLDER, read_state, write_json
from reportgen.execution.progress import log


class Cron(BaseTrigger):  # type: ignore[misc]
    """APScheduler's own cron trigger counts weekdays from Monday, needs both day fields to match,
    and can skip or repeat a run when the clocks change. cronsim follows Debian's cron."""

    def __init__(self, line: str, timezone: str) -> None:
        try:
            self.line, self.zone = line, ZoneInfo(timezone)
            self.after(datetime.now(UTC))
        except (KeyError, ValueError, OSError):
            remedy = suggest(timezone, sorted(available_timezones()))
            raise InputError(f"There is no time zone {timezone}.", remedy) from None
        except (CronSimError, StopIteration) as error:
            remedy = 'Give minute, hour, day, month and weekday, as in "0 6 * * mon".'
            raise InputError(f'"{line}" is not a cron line that fires ({error}).', remedy) from None

    def after(self, moment: datetime) -> datetime:
        # In UTC, because Python compares two times of one zone by their clock faces.
        times = (time.astimezone(UTC) for time in CronSim(self.line, moment.astimezone(self.zone)))
        return next(time for time in times if time > moment)

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return self.after(previous_fire_time or now)


@dataclass(frozen=True)
class Job:
    file: Path
    out: Path
    cron: Cron

    @property
    def _state(self) -> Path:
        return self.out / STATE_FOLDER / "schedule.json"

    def first_time(self) -> datetime:
        """The first time due since the last run, which is past if one was missed."""
        last = read_state(self._state).get("last")
        if last is None:
            self._note(datetime.now(UTC))
        due = self.cron.after(datetime.fromisoformat(last) if last else datetime.now(UTC))
        return max(due, datetime.now(UTC))

    def run(self) -> None:
        started = datetime.now(UTC)
        log.info("%s: starting", self.file)
        command = [
            sys.executable,
            "-P",
            "-m",
            "reportgen",
            "run",
            f"--out={self.out}",
            "--",
            str(self.file),
        ]
        code = subprocess.run(command, stdin=subprocess.DEVNULL, **_apart()).returncode
        log.info("%s: %s", self.file, f"failed with exit code {code}" if code else "done")
        self.announce(self.cron.after(datetime.now(UTC)))
        # Any other code is of a run that was killed, and is still owed.
        if code in (0, 1, 2):
            self._note(started)

    def announce(self, due: datetime) -> None:
        log.info(
            "%s: next run at %s", self.file, f"{due.astimezone(self.cron.zone):%Y-%m-%d %H:%M %Z}"
        )

    def _note(self, moment: datetime) -> None:
        try:
            write_json(self._state, {"last": moment.isoformat()})
        except ReportgenError as error:
            log.warning("%s", error)


def _apart() -> dict[str, Any]:
    """A run is kept out of the terminal's group, so that Ctrl-C lets it finish."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


def cron_of(config: Config) -> Cron:
    with located(config.place("schedule")):
        if config.schedule is None:
            raise InputError("The config has no schedule.", 'Add: schedule: {cron: "0 6 * * mon"}')
        return Cron(config.schedule.cron, config.schedule.timezone)


def serve(jobs: Sequence[Job]) -> None:
    """Until SIGTERM or Ctrl-C, and then until the runs in progress end."""
    stop = threading.Event()
    before = {
        kind: signal.signal(kind, lambda *_: stop.set()) for kind in (signal.SIGTERM, signal.SIGINT)
    }
    scheduler = BackgroundScheduler(
        timezone=UTC, executors={"default": ThreadPoolExecutor(len(jobs))}
    )
    for job in jobs:
        first = job.first_time()
        job.announce(first)
        scheduler.add_job(
            job.run,
            job.cron,
            name=str(job.file),
            next_run_time=first,
            max_instances=1,
            coalesce=True,
            misfire_grace_time=None,
        )
    scheduler.start()
    try:
        # The scheduler's own timer stops while the machine sleeps, so it is woken regularly.
        # The wait is short because Windows runs a signal's handler only once it is over.
        while not stop.wait(1):
            scheduler.wakeup()
    finally:
        scheduler.shutdown(wait=True)
        for kind, handler in before.items():
            signal.signal(kind, handler)
    log.info("Stopped.")
