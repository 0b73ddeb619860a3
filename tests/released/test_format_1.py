"""What users stored with format 1 opens whole. write_format_1.py made the files."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from support import HOUSES

import reportgen


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "stored"))


def marks_of(students):
    kept = ("points", "verdict", "review", "reviewed")
    return {
        (student, question): [mark[key] for key in kept]
        for student, own in students.items()
        for question, mark in own.items()
    }


@pytest.mark.parametrize(("name", "sizes"), [("single", [120, 150]), ("batch", [77, 43, 93, 57])])
def test_a_history_is_listed_and_compared_with(stored, name, sizes):
    assert [run.models["main"]["n"] for run in reportgen.history(f"{name}.yaml", name)] == sizes
    HOUSES[:170].to_csv("houses.csv", index=False)
    done = reportgen.run(f"{name}.yaml", name)
    changes = [
        finding
        for report in done.reports
        for finding in report.results["models"]["main"]["findings"]
        if finding["topic"] == "rows_changed"
    ]
    assert done.ok
    assert sum(change["added"] for change in changes) == 20
    assert {(c["since"], c["removed"], c["complete"]) for c in changes} == {
        ("26 November 2026", 0, True)
    }


def test_an_assignment_is_issued_again_with_the_same_samples(stored):
    files = [*Path("course/handouts").glob("*/*.csv"), Path("course/assignment.json")]
    before = {path: path.read_bytes() for path in files}
    reportgen.assign("course.yaml", "course")
    assert {path: path.read_bytes() for path in files[:-1]} == {p: before[p] for p in files[:-1]}
    assert json.loads(files[-1].read_bytes())["code"] == json.loads(before[files[-1]])["code"]


@pytest.mark.parametrize("source", ["class.csv", "late.csv"])
def test_a_graded_course_keeps_its_late_work_and_typed_marks(stored, source):
    before = json.loads(Path("course/marks.json").read_bytes())["students"]
    grades = pd.read_csv("course/grades.csv")
    marks = reportgen.grade("course.yaml", source, "course").marks
    assert marks_of(marks) == marks_of(before)
    assert "Right method." in marks["008"]["q2"]["feedback"]
    assert pd.read_csv("course/grades.csv").equals(grades)
