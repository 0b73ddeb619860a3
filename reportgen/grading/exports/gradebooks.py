"""Marks as tables: by question, and in the forms that Canvas and Moodle import."""

import re
from collections.abc import Mapping, Sequence
from html import escape

from reportgen.grading.reviewing.decisions import Marks
from reportgen.grading.roster import CANVAS_COLUMNS, CANVAS_IDS, Student
from reportgen.grading.sheets import as_csv


def total(marks: Marks, student: str) -> float:
    return float(round(sum(mark["points"] for mark in marks[student].values()), 2))


def is_complete(marks: Marks, student: str) -> bool:
    return not any(mark["unmarked"] for mark in marks[student].values())


def grades_csv(
    students: Sequence[Student],
    marks: Marks,
    out_of: Mapping[str, float],
    statuses: Mapping[str, str],
) -> bytes:
    """A student who submitted nothing has empty cells, which is not the same as zero."""
    rows: list[list[object]] = [
        ["student", "name", *out_of, "total", "out_of", "to_review", "status"]
    ]
    for student in students:
        if own := marks.get(student.id):
            points = ["" if own[name]["unmarked"] else own[name]["points"] for name in out_of]
            complete = is_complete(marks, student.id)
            status = statuses.get(student.id, "marked" if complete else "partly marked")
            figures = [
                *points,
                total(marks, student.id) if complete else "",
                sum(out_of.values()),
                sum(m["review"] for m in own.values()),
                status,
            ]
        else:
            figures = [
                *[""] * (len(out_of) + 1),
                sum(out_of.values()),
                "",
                statuses.get(student.id, "missing"),
            ]
        rows.append([student.id, student.name, *figures])
    return as_csv(rows)


def canvas_csv(students: Sequence[Student], marks: Marks, title: str, most: float) -> bytes:
    """Only marked students are listed: to Canvas, an empty cell erases an existing grade."""
    # Canvas ignores a column whose title reads like one of its own totals.
    column = re.sub(r"(?i)\b(current|final|override) (score|points|grade)", r"\1-\2", title)
    rows: list[list[object]] = [
        ["Student", *CANVAS_COLUMNS, column],
        ["Points Possible", "", "", "", "", most],
    ]
    for student in students:
        ids = {"SIS User ID": student.id, "SIS Login ID": student.email or student.id}
        ids = student.canvas if any(map(student.canvas.get, CANVAS_IDS)) else ids
        rows.append(
            [
                student.name or student.id,
                *(ids.get(name, "") for name in CANVAS_COLUMNS),
                total(marks, student.id),
            ]
        )
    return as_csv(rows, signature=False)


def feedback_html(marks: Marks, student: str) -> str:
    return "<br>".join(
        escape(f"{name}{' (provisional)' * mark['review']}: {mark['feedback']}")
        for name, mark in marks[student].items()
    )


def moodle_csv(students: Sequence[Student], marks: Marks, title: str) -> bytes:
    """For the gradebook's CSV import."""
    rows: list[list[object]] = [["ID number", "Email address", title, "Feedback"]]
    for student in students:
        points, feedback = total(marks, student.id), feedback_html(marks, student.id)
        # Given a blank email, Moodle gives the mark to the student of the row before.
        rows.append([student.id, student.email or student.id, points, feedback])
    return as_csv(rows, signature=False)
