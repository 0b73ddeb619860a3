import json
import resource
import subprocess
import sys

import pandas as pd
import pytest
import yaml
from support import HOUSES, command, config_file


def test_run_writes_to_the_default_folder_and_bad_input_leaves_it_whole(tmp_path):
    done = command("run", config_file(tmp_path).name, "--format", "html,pdf", cwd=tmp_path)
    out = tmp_path / "output/config"
    assert done.returncode == 0
    assert {line.partition(":")[0] for line in done.stderr.splitlines()} == {"Advice"}
    assert (out / "report.pdf").read_bytes().startswith(b"%PDF")
    before = {path: path.read_bytes() for path in out.glob("re*")}
    done = command("run", config_file(tmp_path, formula="price ~ aera").name, cwd=tmp_path)
    assert done.returncode == 2
    assert (
        done.stderr
        == "Error: config.yaml, line 6: There is no column aera in data.csv. Did you mean area?\n"
    )
    assert {path: path.read_bytes() for path in out.glob("re*")} == before


def test_one_bad_config_stops_no_other(tmp_path):
    config_file(tmp_path).rename(tmp_path / "good.yaml")
    done = command("run", "absent.yaml", "good.yaml", "--out", "o", cwd=tmp_path)
    assert done.returncode == 2
    assert json.loads((tmp_path / "o/good/results.json").read_bytes())["models"]["main"][
        "n"
    ] == len(HOUSES)


def test_without_pango_html_is_written_and_the_install_line_given(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    done = command(
        "run",
        config_file(tmp_path),
        "--format",
        "pdf",
        cwd=tmp_path,
        env={"PYTHONPATH": str(tmp_path)},
    )
    assert (done.returncode, "install" in done.stderr, "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )
    assert (tmp_path / "output/config/report.html").exists()


def test_a_missing_extra_names_its_install_command(tmp_path):
    (tmp_path / "xlsxwriter.py").write_text("raise ImportError")
    done = command(
        "run",
        config_file(tmp_path),
        "--format",
        "xlsx",
        cwd=tmp_path,
        env={"PYTHONPATH": str(tmp_path)},
    )
    assert (done.returncode, 'pip install ".[office]"' in done.stderr) == (2, True)


@pytest.mark.parametrize("arguments", [["--help"], ["run", "config.yaml"]])
def test_help_and_an_unchanged_run_load_no_numerical_library(tmp_path, arguments):
    config_file(tmp_path)
    for _ in range(2):
        line = [sys.executable, "-X", "importtime", "-m", "reportgen", *arguments]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "typer" in done.stderr
    assert "numpy" not in done.stderr


def test_open_hands_the_report_to_the_browser(tmp_path):
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "$1" > opened\n')
    browser.chmod(0o755)
    command("run", config_file(tmp_path), "--open", cwd=tmp_path, env={"BROWSER": str(browser)})
    assert (tmp_path / "opened").read_text().strip() == (
        tmp_path / "output/config/report.html"
    ).as_uri()


def formula(text, **keys):
    return yaml.safe_dump({"datasets": {"d": {"path": "wide.csv"}}, "models": {"m": text}, **keys})


NAMES = [f"x{n}" for n in range(40)]
ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
TOO_MUCH = {
    "bytes in the config": "title: " + "x" * 5_000_000,
    "nests deeper": "title: " + "[" * 100_000,
    "levels of nesting in the config": "title: &loop [*loop]",
    "aliases expanded": ALIASES,
    "characters in one expression": formula("y ~ " + "x + " * 9_000 + "x"),
    "levels of nesting in one expression": formula("y ~ " + "(" * 5_000 + "x" + ")" * 5_000),
    "terms in the formula": formula("y ~ " + " * ".join(NAMES)),
    "products in the formula": formula(f"y ~ ({' + '.join(NAMES)})^40"),
    "from 1 to 30": formula("y ~ poly(x, 1000000000)"),
    "customer alone makes 29,999": formula("y ~ x + customer"),
    "Too many groups": formula("y ~ x", by="customer"),
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_past_a_limit_the_refusal_is_quick_and_small(tmp_path, message):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))

    rows = range(30_000)
    pd.DataFrame(
        {"y": rows, "x": [n % 7 for n in rows], "customer": [f"c{n}" for n in rows]}
    ).to_csv(tmp_path / "wide.csv")
    (tmp_path / "c.yaml").write_text(TOO_MUCH[message])
    done = command("run", "c.yaml", "--format", "html", cwd=tmp_path, preexec_fn=cap)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr[:500]
