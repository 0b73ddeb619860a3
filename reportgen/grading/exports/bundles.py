"""Feedback and grades in the forms in which Moodle and Canvas take an assignment back."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from reportgen.errors import InputError, Place
from reportgen.expressions.syntax import read_number
from reportgen.grading.exports.gradebooks import feedback_html, total
from reportgen.grading.reviewing.decisions import Marks
from reportgen.grading.roster import EMAILS, Roster, Student
from reportgen.grading.sheets import as_csv, read_text_table, unguarded
from reportgen.writers.archives import zipped

MOODLE_ZIP, CANVAS_ZIP, WORKSHEET = (
    "moodle-feedback.zip",
    "canvas-feedback.zip",
    "moodle-worksheet.csv",
)
FROM_MOODLE = re.compile(r"([^_]+)_(\d+)_assignsubmission_")
# Canvas finds the submission by the first two numbers: the user's, and the attachment's.
FROM_CANVAS = re.compile(r"[^_]+_(?:LATE_)?\d+_\d+_", re.IGNORECASE)
REQUIRED = ("Identifier", "Grade", "Last modified (grade)")


@dataclass(frozen=True)
class Returned:
    """A student's page of feedback, and the name under which their work was downloaded."""

    student: Student
    filed_as: str
    suffix: str
    page: bytes


class Worksheet:
    """Moodle's offline grading worksheet, which can only be filled in, and never made."""

    def __init__(self, path: Path) -> None:
        self._table = table = read_text_table(path, REQUIRED)
        self._columns = {name: at for name in REQUIRED if (at := table.find(name)) is not None}
        for name in REQUIRED:
            if name not in self._columns:
                remedy = "Download the grading worksheet with Moodle's language set to English."
                raise InputError(f"There is no column {name}.", remedy, Place(str(path)))
        self._maximum = self._read_maximum(Place(str(path)))

    def _read_maximum(self, place: Place) -> float:
        """Moodle repeats it on every row."""
        at = self._table.find("Maximum Grade")
        cells = [] if at is None else [row[at].replace(",", ".") for _, row in self._table.rows]
        found = {own for own in map(read_number, cells) if own and 0 < own < math.inf}
        if len(found) != 1:
            raise InputError(
                "The worksheet does not give one Maximum Grade, so grades cannot be scaled to it.",
                "Have the assignment graded in points, and download the worksheet again.",
                place,
            )
        return found.pop()

    def as_csv(self) -> bytes:
        return self._written([row for _, row in self._table.rows])

    def _written(self, rows: list[list[str]]) -> bytes:
        return as_csv([self._table.header, *([*map(unguarded, row)] for row in rows)], False)

    def _rows(self, students: Sequence[Student]) -> list[tuple[Student, list[str]]]:
        table, roster = self._table, Roster(students)
        keys = [table.find(*EMAILS), table.find("ID number"), table.find("Full name")]
        owners = (
            (next(filter(None, (roster.find(row[at]) for at in keys if at is not None)), None), row)
            for _, row in table.rows
        )
        found = [(student, list(row)) for student, row in owners if student]
        # A namesake's row could be anyone's.
        counts = Counter(student.id for student, _ in found)
        return [(student, row) for student, row in found if counts[student.id] == 1]

    def participants(self, students: Sequence[Student]) -> dict[str, str]:
        """Each one's number in this assignment."""
        at = self._columns["Identifier"]
        return {own.id: re.sub(r"\D", "", row[at]) for own, row in self._rows(students)}

    def filled(
        self, everyone: Sequence[Student], final: Sequence[Student], marks: Marks, most: float
    ) -> bytes:
        """The grade is scaled to the sheet's maximum."""
        comments = self._table.find("Feedback comments")
        ready = {student.id for student in final}
        rows = [(student, row) for student, row in self._rows(everyone) if student.id in ready]
        for student, row in rows:
            row[self._columns["Grade"]] = f"{total(marks, student.id) * self._maximum / most:.2f}"
            if comments is not None:
                row[comments] = feedback_html(marks, student.id)
        return self._written([row for _, row in rows])


def bundles(
    returned: Sequence[Returned], participants: Mapping[str, str], when: datetime
) -> dict[str, bytes]:
    files: dict[str, dict[str, bytes]] = {MOODLE_ZIP: {}, CANVAS_ZIP: {}}
    for own in returned:
        moodle, canvas = FROM_MOODLE.match(own.filed_as), FROM_CANVAS.match(own.filed_as)
        if number := moodle[2] if moodle else participants.get(own.student.id):
            # Moodle goes by the number alone, and splits the name at each underscore.
            name = (
                re.sub(r"[\W_]+", " ", moodle[1] if moodle else own.student.name).strip()
                or "Student"
            )
            files[MOODLE_ZIP][f"{name}_{number}_assignsubmission_file_/feedback{own.suffix}"] = (
                own.page
            )
        elif canvas:
            files[CANVAS_ZIP][f"{canvas[0]}feedback{own.suffix}"] = own.page
    return {name: zipped(own, when) for name, own in files.items() if own}
