"""The smallest jobs, where waiting is felt, and the largest, where memory runs out."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import pyarrow as pa
import pyarrow.csv
import yaml
from measuring import ENVIRONMENT, REPORTGEN, cost, print_row, slopes, table

RUN = [*REPORTGEN, "run", "config.yaml", "--format", "html", "--out", "out"]


def prepare(folder, rows, predictors, firms=0):
    frame, formula = table(rows, predictors), f"y ~ {slopes(predictors)}"
    if firms:
        rng, formula = np.random.default_rng(0), f"{formula} | firm + year"
        frame = frame.assign(firm=rng.integers(0, firms, rows), year=rng.integers(2000, 2020, rows))
    pyarrow.csv.write_csv(pa.table(frame), folder / "data.csv")
    config = {"datasets": {"d": {"path": "data.csv"}}, "models": {"m": formula}}
    (folder / "config.yaml").write_text(yaml.safe_dump(config))


def rebuilds(folder):
    """Seconds from each save of the config to the new report."""
    config, report = folder / "config.yaml", folder / "out" / "report.html"
    text, quiet = config.read_text(), subprocess.DEVNULL
    with subprocess.Popen(
        [*RUN, "--watch"], cwd=folder, env=ENVIRONMENT, stdout=quiet, stderr=quiet
    ) as watcher:
        try:
            for draft in range(8):
                time.sleep(2 if draft == 0 else 0.5)
                start = time.perf_counter()
                config.write_text(f"{text}title: Draft {draft}\n")
                while f"Draft {draft}" not in report.read_text("utf-8"):
                    assert watcher.poll() is None
                    time.sleep(0.005)
                yield time.perf_counter() - start
        finally:
            watcher.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        prepare(folder, 100, 4)
        cost(RUN, folder)
        print_row("Job", "Seconds", "MB")
        for name, command in {"`--help`": [*REPORTGEN, "--help"], "An unchanged run": RUN}.items():
            seconds, megabytes = sorted(cost(command, folder) for _ in range(5))[2]
            print_row(name, f"{seconds:.2f}", f"{megabytes:.0f}")
        print_row("A rebuild under `--watch`", f"{median(rebuilds(folder)):.2f}", "")
        prepare(folder, 1_000_000, 10, firms=20_000)
        seconds, megabytes = cost(RUN, folder)
        print_row(
            "A million rows by 10, within 20,000 firms", f"{seconds:.1f}", f"{megabytes:,.0f}"
        )
        prepare(folder, 10_000_000, 10)
        seconds, megabytes = cost(RUN, folder)
        print_row("Ten million rows by 10", f"{seconds:.0f}", f"{megabytes:,.0f}")
