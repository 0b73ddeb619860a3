"""A Gradescope autograder: the zip to upload, and what it runs for each submission."""

import io
import json
from collections.abc import Sequence
from datetime import datetime
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import yaml

from reportgen.config.config import Config
from reportgen.data.table import Table
from reportgen.errors import InputError
from reportgen.execution.clock import now
from reportgen.execution.files import as_json, write_json
from reportgen.grading.exercise import Exercise, prepare
from reportgen.grading.marking import assignment_of
from reportgen.grading.papers import Batch, Paper, mark_papers
from reportgen.grading.roster import Roster, Student
from reportgen.grading.submissions.folders import FolderReader
from reportgen.grading.wording import Wording
from reportgen.locations import PACKAGE, TEMPLATES
from reportgen.models.fit import Fit
from reportgen.narration.templates import templates_for
from reportgen.writers.archives import zipped


def autograder_zip(
    exercise: Exercise, fit: Fit, students: Sequence[Student], when: datetime
) -> bytes:
    """It holds reportgen itself and the rows in use, so it needs no database or password."""
    config = exercise.config
    written = config.as_written
    model = written["models"][exercise.model]
    model = {"formula": model} if isinstance(model, str) else model
    model.pop("dataset", None)
    files = {"students.json": as_json([[student.id, student.email] for student in students])}
    files["code.txt"] = exercise.code.encode()
    variables = {
        variable.name: written.get("variables", {}).get(variable.name, {})
        | {"unit": variable.unit, "levels": {level.key: level.label for level in variable.levels}}
        | ({"label": variable.label} if variable.labelled else {})
        for variable in (fit.outcome.variable, *fit.design.variables.values())
        if variable.name in fit.design.formula.names
    }
    own: dict[str, Any] = {key: written[key] for key in ("alpha", "causal") if key in written}
    own |= {
        "variables": variables,
        "models": {exercise.model: model},
        "assignment": written["assignment"],
    }
    if exercise.pool is not None:
        files["data.parquet"] = _parquet(exercise.pool)
        own["datasets"] = {"data": {"path": "data.parquet", "time": exercise.pool.time}}
    elif workbook := fit.spec.workbook:
        files[name := "output" + Path(workbook.path).suffix] = config.attachments[workbook.path]
        model.pop("workbook", None)
        model["estimates"] = workbook.model_dump() | {"path": name}
    for name, content in config.attachments.items():
        if name.startswith("templates:"):
            files[name.replace(":", "/", 1)], own["report"] = content, {"templates": "templates"}
    files["assignment.yaml"] = yaml.safe_dump(own, allow_unicode=True, sort_keys=False).encode()
    files["requirements.txt"] = "\n".join([*_requirements(), ""]).encode()
    for script in ("setup.sh", "run_autograder"):
        files[script] = templates_for(config).render(f"gradescope/{script}").encode() + b"\n"
    for folder, root in {"reportgen": PACKAGE, "reportgen/templates": TEMPLATES}.items():
        for path in sorted(root.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                files[f"{folder}/{path.relative_to(root).as_posix()}"] = path.read_bytes()
    return zipped(files, when)


def _requirements() -> list[str]:
    """The core's, and those of the marking extra."""
    lines = (line.partition(";") for line in metadata.requires("reportgen") or ())
    return [needed for needed, _, extra in lines if not extra or "marking" in extra]


def _parquet(table: Table) -> bytes:
    import pyarrow.parquet

    columns = {
        name: column.values
        if column.kind == "number"
        else pa.array(
            [None if np.isnan(v) else column.exported(v) for v in column.values], pa.string()
        )
        for name, column in table.columns.items()
    }
    content = io.BytesIO()
    pyarrow.parquet.write_table(pa.table(columns), content)
    return content.getvalue()


def autograde(config: Config, root: Path) -> None:
    """`root` is /autograder. Any fault in the submission goes to the student as a message."""
    try:
        results = _results(config, root)
    except InputError as error:
        results = {"score": 0, "output": f"Your submission could not be marked. {error.brief}"}
    write_json(root / "results" / "results.json", results | {"output_format": "text"})


def _results(config: Config, root: Path) -> dict[str, Any]:
    spec, (exercise, questions) = assignment_of(config), prepare(config)
    exercise = exercise.as_issued((root / "source" / "code.txt").read_text("ascii"))
    known = json.loads((root / "source" / "students.json").read_bytes())
    roster = Roster([Student(name, email=email) for name, email in known])
    users = json.loads((root / "submission_metadata.json").read_bytes()).get("users", ())
    names = [str(user[key]) for user in users for key in ("sid", "email") if user.get(key)]
    student = next(filter(None, map(roster.find, names)), None)
    if student is None and spec.personalize:
        raise InputError("Your id and email are not on the roster.", "Please tell your instructor.")
    prompts = {
        question.name: question.prompt
        for question in Wording(config, exercise.model, questions).questions
    }
    found = FolderReader(spec, prompts, roster).read_one(root / "submission")
    paper = Paper(student or Student("student"), "", found.answers, doubts=found.doubts)
    (marks,) = mark_papers(Batch(exercise, [paper], (), now())).marks.values()
    tests = []
    for name, mark in marks.items():
        provisional = " This mark is provisional." if mark["review"] else ""
        tests.append(
            {
                "name": name,
                "score": mark["points"],
                "max_score": mark["max_points"],
                "output": mark["feedback"] + provisional,
                "output_format": "text",
                "tags": ["review"] if mark["review"] else [],
            }
        )
    # Students may submit again, so the model answers wait until grades are published.
    key = "\n\n".join(f"{name}: {mark['model_answer']}" for name, mark in marks.items())
    tests.append(
        {
            "name": "Model answers",
            "status": "passed",
            "output": key,
            "output_format": "text",
            "visibility": "after_published",
        }
    )
    score, most = (
        round(sum(mark[part] for mark in marks.values()), 2) for part in ("points", "max_points")
    )
    # While any test is hidden, Gradescope hides its own total too.
    return {"score": score, "output": f"Total: {score:g} out of {most:g}.", "tests": tests}
