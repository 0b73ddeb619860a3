"""What differs between machines: Windows and macOS, imitated, and the memory."""

import concurrent.futures.process
import multiprocessing
import re
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from support import HOUSES, command, config_file

import reportgen
from reportgen import InputError
from reportgen.execution import files, workers
from reportgen.execution.files import sqlite_uri
from reportgen.runs import schedule

WINDOWS = SimpleNamespace(platform="win32", executable=sys.executable)


def test_sqlite_opens_a_file_on_a_network_share(tmp_path):
    """Here a share's path, //server/share/file, is one from the root, and so can be opened."""
    path = tmp_path / "sales #1.db"
    with closing(sqlite3.connect(path)) as database:
        HOUSES.to_sql("houses", database)
    share = PureWindowsPath(f"/{path}")
    with pytest.raises(sqlite3.OperationalError, match="invalid uri authority"):
        sqlite3.connect(f"{share.as_uri()}?mode=ro", uri=True)
    with closing(sqlite3.connect(f"{sqlite_uri(share)}?mode=ro", uri=True)) as database:
        assert database.execute("select count(*) from houses").fetchone() == (len(HOUSES),)
    assert sqlite_uri(PureWindowsPath(r"C:\my data\a.db")) == "file:///C:/my%20data/a.db"


def test_a_pool_on_windows_has_at_most_61_processes(monkeypatch):
    monkeypatch.setattr(workers, "sys", WINDOWS)
    monkeypatch.setattr(concurrent.futures.process, "sys", WINDOWS)
    monkeypatch.setattr(workers, "CAN_FORK", False)
    monkeypatch.setattr(workers.os, "cpu_count", lambda: 128)
    with reportgen.Workers() as own:
        assert own.jobs == 128
        assert list(own.map(abs, [-1], 200)) == [(-1, 1)]
    with pytest.raises(ValueError, match="61"):
        concurrent.futures.ProcessPoolExecutor(62, multiprocessing.get_context("spawn"))


def test_on_windows_a_scheduled_run_is_out_of_reach_of_ctrl_c_and_waits_are_short(
    tmp_path, monkeypatch
):
    started, waits = [], []

    def run(command, **options):
        started.append(options)
        # The exit code of a process that Windows has ended.
        return SimpleNamespace(returncode=0xC000013A)

    monkeypatch.setattr(schedule, "sys", WINDOWS)
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "run", run)
    job = schedule.Job(tmp_path / "c.yaml", tmp_path, schedule.Cron("0 0 1 1 *", "UTC"))
    job.run()
    assert started == [{"stdin": subprocess.DEVNULL, "creationflags": 0x200}]
    assert not (tmp_path / ".reportgen/schedule.json").exists()
    stopped = SimpleNamespace(wait=lambda seconds: waits.append(seconds) or True)
    monkeypatch.setattr(schedule, "threading", SimpleNamespace(Event=lambda: stopped))
    schedule.serve([job])
    assert waits == [1]


def holding(monkeypatch, method, name, times):
    """Makes a method of paths fail as it does on Windows while another program has the file."""
    original, left = getattr(Path, method), [times]

    def denied(path, *arguments, **options):
        target = arguments[0] if method == "replace" else path
        if target.name == name and left[0]:
            left[0] -= 1
            raise PermissionError(13, "Permission denied", str(path), None, str(target))
        return original(path, *arguments, **options)

    monkeypatch.setattr(Path, method, denied)
    monkeypatch.setattr(files, "HELD_WAITS", (0, 0))


@pytest.mark.parametrize(
    ("method", "name"), [("open", "data.csv"), ("open", "report.html"), ("replace", "report.html")]
)
def test_a_file_that_is_open_elsewhere_is_named_and_the_report_stays(
    tmp_path, monkeypatch, method, name
):
    reportgen.run(config_file(tmp_path), tmp_path / "o")
    path, before = config_file(tmp_path, title="New"), (tmp_path / "o/report.html").read_bytes()
    with monkeypatch.context() as patched:
        holding(patched, method, name, 99)
        with pytest.raises(InputError, match=f"{name}.* is open in another program"):
            reportgen.run(path, tmp_path / "o")
    assert (tmp_path / "o/report.html").read_bytes() == before


def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    holding(monkeypatch, "replace", "report.html", 2)
    assert reportgen.run(config_file(tmp_path), tmp_path / "o").ok


def test_a_batch_runs_in_processes_that_are_spawned(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "CAN_FORK", False)
    with reportgen.Workers(2) as own:
        done = reportgen.run(config_file(tmp_path, by="fireplace"), tmp_path / "o", workers=own)
    assert [report.status for report in done.reports] == ["written"] * 2


@pytest.mark.parametrize("linked", ["own/sentences/tables.txt", "own/sentences", "own"])
def test_overrides_are_followed_through_links(tmp_path, linked):
    (real := tmp_path / "real/own/sentences/tables.txt").parent.mkdir(parents=True)
    real.write_text("{% block std_error %}Our SE{% endblock %}")
    (tmp_path / linked).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / linked).symlink_to(tmp_path / "real" / linked)
    path = config_file(tmp_path, report={"templates": "own"})
    assert "Our SE" in reportgen.analyse(path).html
    if linked.endswith(".txt"):
        real.unlink()
        with pytest.raises(InputError, match="There is no file"):
            reportgen.analyse(path)


def test_a_model_too_large_for_the_memory_is_refused_before_it_is_built(tmp_path):
    rows = np.arange(900_000)
    frame = pd.DataFrame({"price": rows % 7, "store": rows % 500})
    path = config_file(tmp_path, frame, "price ~ C(store)")

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (6 * 10**9,) * 2)

    done = command("run", path, cwd=tmp_path, preexec_fn=limit)
    assert done.returncode == 2
    assert re.search(r"500 columns needs about 7\.\d GB of memory, and there is 6\.0", done.stderr)
