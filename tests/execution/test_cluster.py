"""A real Dask scheduler and two workers on loopback, each worker in a folder of its own."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

import distributed
import pytest
from support import COMMAND, DATA, ROOT, command, config_file, synthetic

import reportgen
from reportgen import ReportgenError

LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:

        def start(name, role, *arguments):
            (tmp_path / name).mkdir()
            line = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, *LOCAL]
            process = stack.enter_context(
                subprocess.Popen(line, cwd=tmp_path / name, stderr=subprocess.DEVNULL)
            )
            stack.callback(process.kill)
            return process

        def wait_for(found):
            for _ in range(600):
                if value := found():
                    return value
                time.sleep(0.1)
            pytest.fail("the cluster did not start")

        file = tmp_path / "scheduler.json"
        start("scheduler", "scheduler", "--port", "0", "--scheduler-file", file)
        address = json.loads(wait_for(lambda: file.exists() and file.read_text()))["address"]
        yield (
            address,
            [start(f"w{n}", "worker", address, "--no-nanny", "--nthreads", "1") for n in "12"],
        )


def test_a_batch_and_grading_survive_a_killed_worker(tmp_path, cluster):
    address, workers = cluster
    (tmp_path / "t/sentences").mkdir(parents=True)
    (tmp_path / "t/sentences/fit.txt").write_text("From an override: {{ m.n }}.")
    frame = synthetic(0, 2000).assign(group=lambda own: own.index % 40)
    path = config_file(
        tmp_path, frame, "y ~ a + b", by="group", report={"formats": "html", "templates": "t"}
    )
    line = [*COMMAND, "run", path.name, "--out", "remote", "--cluster", address]
    with subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        while "[8/" not in process.stderr.readline():
            assert process.poll() is None
        workers[0].kill()
        log = process.stderr.read()
    assert process.returncode == 0, log
    for report in reportgen.run(path, tmp_path / "local").reports:
        remote = json.loads(
            (tmp_path / "remote" / report.folder.name / "results.json").read_bytes()
        )
        assert remote == report.results
        assert "From an override: 50." in str(remote)
    arguments = (ROOT / "configs/assignment.yaml", DATA / "synthetic-responses.csv")
    done = command(
        "grade",
        *arguments,
        "--out",
        "graded",
        "--format",
        "html",
        "--cluster",
        address,
        cwd=tmp_path,
    )
    assert done.returncode == 0, done.stderr
    local = reportgen.grade(*arguments, tmp_path / "here", formats="html")
    assert json.loads((tmp_path / "graded/marks.json").read_bytes())["students"] == local.marks


def test_a_scheduler_with_no_workers_is_an_error(monkeypatch):
    monkeypatch.setattr("reportgen.execution.workers.WORKER_WAIT_SECONDS", 0.2)
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=0, **options) as empty,
        reportgen.Workers(cluster=empty.scheduler_address) as workers,
        pytest.raises(ReportgenError, match="No worker joined"),
    ):
        list(workers.map(abs, [-1], 1))


def test_a_closed_connection_is_an_error_and_the_next_batch_reconnects(cluster):
    with reportgen.Workers(cluster=cluster[0]) as workers:
        workers._started(1)._client.close()
        with pytest.raises(ReportgenError, match=r"connection to the Dask scheduler .* was lost"):
            list(workers.map(abs, [-1], 1))
        assert list(workers.map(abs, [-1], 1)) == [(-1, 1)]


def test_a_cluster_that_loses_every_worker_is_an_error(cluster, monkeypatch):
    address, processes = cluster
    with reportgen.Workers(cluster=address) as workers:
        results = workers.map(time.sleep, [0, *[600] * 3], 4)
        next(results)
        monkeypatch.setattr("reportgen.execution.workers.WORKER_WAIT_SECONDS", 2)
        for process in processes:
            process.kill()
        with pytest.raises(ReportgenError, match="has had no worker for 2 seconds"):
            list(results)
