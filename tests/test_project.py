"""The examples, the manual's examples, and the package as it installs."""

import os
import re
import shlex
import shutil
import site
import subprocess
import sys
import zipfile

import pytest
import yaml
from support import ROOT, command

import reportgen
from reportgen import limits
from reportgen.config.load import load_config

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(yaml|sh|python|jinja)\n(.*?)^```", re.M | re.S)


@pytest.mark.parametrize(
    "path", sorted((ROOT / "configs").glob("*.yaml")), ids=lambda path: path.stem
)
def test_each_example_runs(path, tmp_path):
    done = reportgen.run(path, tmp_path, formats="html")
    assert done.ok
    assert all(model["findings"] for model in done.reports[0].results["models"].values())


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda path: path.stem
)
def test_the_manual_s_examples_run(page, tmp_path, monkeypatch):
    """A block that starts with a file's name is saved; other YAML is part of a config."""
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    monkeypatch.chdir(tmp_path)
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(text, {})
        elif language == "sh":
            for line in text.splitlines():
                words, _, target = line.partition(" > ")
                done = command(*shlex.split(words)[1:], cwd=tmp_path)
                assert done.returncode == 0, done.stderr
                (tmp_path / (target or "printed")).write_text(done.stdout, encoding="utf-8")
        elif name := re.match(r"\{?# (\S+\.(?:yaml|txt))", text):
            (tmp_path / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name[1]).write_text(text, encoding="utf-8")
        else:
            load_config({"datasets": {"d": {}}, "models": {"m": "y ~ x"}, **yaml.safe_load(text)})


def test_the_manual_has_every_key_and_limit_and_no_dead_link():
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    schema = reportgen.schema()
    parts = [schema, *(part.get("anyOf", [part])[0] for part in schema["$defs"].values())]
    keys = {key for part in parts for key in part["properties"]}
    assert [key for key in keys if not re.search(rf"`{key}`|\b{key}:", manual)] == []
    assert [
        name
        for name, limit in vars(limits).items()
        if name.isupper() and f"{limit:,}" not in manual
    ] == []
    for page in PAGES:
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), link


def test_an_installed_wheel_runs_outside_the_checkout(tmp_path):
    for name in ("reportgen", "templates"):
        shutil.copytree(
            ROOT / name, tmp_path / "source" / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path / "source")
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run(
        [*install, "--target", tmp_path / "site", tmp_path / "source"],
        check=True,
        capture_output=True,
    )
    # -S leaves out the editable install, so only the wheel's own files can be found.
    path = os.pathsep.join([str(tmp_path / "site"), *site.getsitepackages()])
    line = [
        sys.executable,
        "-S",
        "-m",
        "reportgen",
        "run",
        ROOT / "configs/houses.yaml",
        "--format",
        "html",
    ]
    subprocess.run(
        line, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, check=True, capture_output=True
    )
    assert "Significance F" in (tmp_path / "output/houses/report.html").read_text("utf-8")


def test_a_clone_runs_with_nothing_of_it_installed(tmp_path):
    """`python -m` imports the working folder, so this is what the README's commands run."""
    line = [sys.executable, "-S", "-m", "reportgen", "run", "configs/houses.yaml"]
    libraries = {"PYTHONPATH": os.pathsep.join(site.getsitepackages())}
    subprocess.run(
        [*line, "--format", "html", "--out", tmp_path],
        cwd=ROOT,
        env=os.environ | libraries,
        check=True,
        capture_output=True,
    )
    assert "Significance F" in (tmp_path / "report.html").read_text("utf-8")


def test_only_grading_needs_the_marking_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    config, data = ROOT / "configs/assignment.yaml", ROOT / "configs/data"
    reportgen.assign(config, tmp_path, formats="html")
    with zipfile.ZipFile(next(tmp_path.rglob("gradescope.zip"))) as bundle:
        assert b"onnxruntime>=" in bundle.read("requirements.txt")
    with pytest.raises(reportgen.InputError, match=r'pip install "\.\[marking\]"'):
        reportgen.grade(config, data / "synthetic-responses.csv", tmp_path, formats="html")
    assert not (tmp_path / "marks.json").exists()
