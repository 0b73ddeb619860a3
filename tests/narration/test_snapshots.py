"""What reports say, against the text in snapshots/.

After a deliberate change of wording, run with UPDATE_SNAPSHOTS=1 and read the diff.
"""

import os
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from scenarios import LABELS, frame_of, report_of, telling_scenarios
from support import config_file

import reportgen
from reportgen.locations import TEMPLATES

SNAPSHOTS = Path(__file__).with_name("snapshots")
SCENARIOS = telling_scenarios()
# These hold the libraries' versions, or a digest of bytes.
UNSTABLE = re.compile(r"Made with reportgen|fingerprint")


def lines_of(page):
    for tag in BeautifulSoup(page, "html.parser").main.select(
        "h2, h3, p, li, caption, tr, figcaption"
    ):
        cells = tag.find_all(["th", "td"]) or ([] if tag.find("p") else [tag])
        line = " | ".join(" ".join(cell.get_text().split()) for cell in cells)
        if line and not UNSTABLE.search(line):
            yield line


def assert_as_stored(name, lines):
    path = SNAPSHOTS / (re.sub(r"\W+", "-", name.partition(":")[0]) + ".txt")
    text = "\n".join([f"# {name}", *lines, ""])
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, "utf-8")
    assert text == path.read_text("utf-8")


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_report_says_what_it_said(name):
    report = report_of(*SCENARIOS[name])
    shown = list(lines_of(report.html))
    whole = " ".join(shown)
    texts = (" ".join(finding["text"].split()) for finding in report.findings())
    assert_as_stored(
        name, [*shown, "# Only in results.json", *(t for t in texts if t not in whole)]
    )


def test_a_series_of_runs_says_what_it_said(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    frame, formula, lines = frame_of(0, 150), "y ~ a + b + g", []
    runs = {
        "the first rows": (frame[:100], formula),
        "two wild rows": (frame[:102].assign(y=frame.y.where(frame.index < 100, 60)), formula),
        "columns reversed": (frame.assign(a=10 - frame.a, g=frame.g[::-1].values), formula),
        "columns restored": (frame, formula),
        "one row fewer": (frame[1:], formula),
        "another predictor": (frame[1:], formula + " + year"),
        "another outcome": (frame, "n ~ a"),
    }
    for name, (rows, own) in runs.items():
        config = config_file(tmp_path, rows, own, history=True, variables=LABELS["money"])
        findings = (
            reportgen.run(config, tmp_path / "o").reports[0].results["models"]["main"]["findings"]
        )
        lines += [f"# {name}", *(f["text"] for f in findings if f["kind"] == "change")]
    assert_as_stored("history", lines)


@pytest.mark.parametrize("name", list(SCENARIOS)[::3])
def test_the_sandbox_lets_every_built_in_template_through(name, tmp_path):
    frame, config = SCENARIOS[name]
    (tmp_path / "css").mkdir()
    (tmp_path / "css" / "custom.css").write_text("")
    own = config | {"report": config.get("report", {}) | {"templates": str(tmp_path)}}
    assert report_of(frame, own).results == report_of(frame, config).results
    assert list(lines_of(report_of(frame, own).html)) == list(
        lines_of(report_of(frame, config).html)
    )


@pytest.mark.parametrize("path", sorted(TEMPLATES.glob("sentences/**/*.txt")), ids=lambda p: p.stem)
def test_sentence_templates_neither_decide_nor_compute(path):
    source = path.read_text("utf-8")
    assert set(re.findall(r"{%-? (\w+)", source)) == {"block", "endblock"}
    for expression in re.findall(r"{{(.*?)}}", source, re.S):
        bare = re.sub(r'"[^"]*"', "", expression)
        assert not re.search(r"[-+*/%<>~]|==|\bif\b|\[[^\]]*:|family", bare), expression
