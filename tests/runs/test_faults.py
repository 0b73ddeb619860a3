"""Real kills, a really full disk, and real concurrent runs."""

import itertools
import json
import os
import resource
import signal
import subprocess
import time

import pytest
from support import COMMAND, HOUSES, command, config_file, synthetic

import reportgen


def assert_whole(out):
    for path in out.rglob("*.json"):
        json.loads(path.read_bytes())
    for path in out.rglob("*.html"):
        assert path.read_bytes().rstrip().endswith(b"</html>")


def rows_kept(path, out):
    return [run.models["main"]["n"] for run in reportgen.history(path, out)]


def killed_at(step, path, out):
    """Run in a child that gets SIGKILL just before its nth change to the disk."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    count = itertools.count()

    def guarded(call):
        return lambda *args, **kwargs: (
            os.kill(os.getpid(), signal.SIGKILL) if next(count) == step else call(*args, **kwargs)
        )

    os.replace, os.fsync, os.unlink = map(guarded, (os.replace, os.fsync, os.unlink))
    try:
        reportgen.run(path, out)
    finally:
        os._exit(0)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_sigkill_at_every_step_leaves_all_whole_and_the_next_run_recovers(tmp_path):
    keys = {"history": {"keep": 2}, "report": {"formats": "html", "style": "brief"}}
    for step in itertools.count():
        out = tmp_path / f"o{step}"
        for rows in (100, 110):
            reportgen.run(config_file(tmp_path, HOUSES[:rows], **keys), out)
        path = config_file(tmp_path, HOUSES[:120], **keys)
        if not killed_at(step, path, out):
            break
        assert_whole(out)
        assert json.loads((out / "results.json").read_bytes())["models"]["main"]["n"] in (110, 120)
        results = reportgen.run(path, out).results["models"]["main"]
        assert (results["n"], results["findings"][-1]["kind"]) == (120, "change")
        assert rows_kept(path, out) == [110, 120]
        assert not list(out.rglob("*.part"))
    assert step > 12


def test_a_killed_batch_resumes_and_leaves_no_worker_behind(tmp_path):
    frame = synthetic(0, 3000).assign(group=lambda own: own.index % 60)
    path = config_file(tmp_path, frame, "y ~ a + b", by="group")
    line = [*COMMAND, "run", path, "--out", "o", "--jobs", "2"]
    with subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        while "[6/" not in process.stderr.readline():
            assert process.poll() is None
        process.kill()
        # The pipe closes only when the workers, which hold it too, have gone.
        process.stderr.read()
    assert_whole(tmp_path / "o")
    statuses = [report.status for report in reportgen.run(path, tmp_path / "o").reports]
    assert statuses.count("unchanged") >= 5
    assert statuses.count("written") + statuses.count("unchanged") == 60


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", folder]
    if os.geteuid() or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("a small file system cannot be mounted here")
    yield folder
    subprocess.run(["umount", folder], check=True)


def test_a_full_disk(tmp_path, small_disk):
    reportgen.run(config_file(tmp_path, HOUSES[:100], history=True), small_disk)
    path = config_file(tmp_path, history=True)
    free = os.statvfs(small_disk)
    (small_disk / "ballast").write_bytes(bytes(free.f_bavail * free.f_frsize - 30_000))
    with pytest.raises(reportgen.ReportgenError, match="No space left"):
        reportgen.run(path, small_disk)
    assert_whole(small_disk)
    (small_disk / "ballast").unlink()
    assert reportgen.run(path, small_disk).ok
    assert rows_kept(path, small_disk) == [100, len(HOUSES)]


def test_a_write_that_the_system_cuts_short(tmp_path):
    reportgen.run(config_file(tmp_path, HOUSES[:100]), tmp_path / "o")
    before = (tmp_path / "o/report.html").read_bytes()
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))  # noqa: E731
    done = command(
        "run",
        config_file(tmp_path),
        "--out",
        "o",
        cwd=tmp_path,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=limit,
    )
    assert (done.returncode, "Cannot write" in done.stderr) == (1, True)
    assert (tmp_path / "o/report.html").read_bytes() == before


@pytest.mark.parametrize(
    "damage", [os.remove, lambda path: os.truncate(path, 0), lambda path: os.truncate(path, 2003)]
)
def test_an_absent_or_half_written_source(tmp_path, damage):
    path = config_file(tmp_path, history=True)
    before = reportgen.run(path, tmp_path / "o").results
    damage(tmp_path / "data.csv")
    with pytest.raises(reportgen.InputError):
        reportgen.run(path, tmp_path / "o")
    assert json.loads((tmp_path / "o/results.json").read_bytes()) == before
    assert reportgen.run(config_file(tmp_path, history=True), tmp_path / "o").ok
    assert rows_kept(path, tmp_path / "o") == [len(HOUSES)]


def test_two_runs_at_once_make_one_report(tmp_path):
    path = config_file(tmp_path, history=True)
    line = [*COMMAND, "run", path, "--out", "o"]
    processes = [
        subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, text=True) for _ in "12"
    ]
    outputs = [process.communicate()[0] for process in processes]
    assert sorted("nothing has changed" in output for output in outputs) == [False, True]
    assert rows_kept(path, tmp_path / "o") == [len(HOUSES)]


def test_watch_rebuilds_on_save_and_outlives_a_mistake(tmp_path):
    path = config_file(tmp_path)
    line = [*COMMAND, "run", path, "--out", "o", "--watch"]
    with subprocess.Popen(
        line, cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        said = ""
        for edit in (
            lambda: config_file(tmp_path, formula="price ~ aera"),
            lambda: config_file(tmp_path, HOUSES[:50]),
            process.terminate,
        ):
            while "Watching" not in (latest := process.stderr.readline()):
                assert process.poll() is None
                said += latest
            time.sleep(0.05)
            edit()
    assert "Did you mean area?" in said
    assert json.loads((tmp_path / "o/results.json").read_bytes())["models"]["main"]["n"] == 50
