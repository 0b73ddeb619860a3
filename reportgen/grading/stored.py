"""assignment.json and marks.json, as they are read back."""

from typing import Any

from reportgen.execution.stored import Stored, StoredPart
from reportgen.grading.roster import Student


class StoredAssignment(Stored):
    """`questions` has what each one asks, apart from its wording and marking."""

    reportgen: str
    code: str
    questions: dict[str, list[Any]]
    students: list[Student]


class StoredMark(StoredPart):
    reviewed: bool
    blank: bool
    unmarked: bool = False


class StoredMarks(Stored):
    """By student, then by question."""

    students: dict[str, dict[str, StoredMark]]
