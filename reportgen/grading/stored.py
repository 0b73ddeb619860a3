"""assignment.json and marks.json, as they are read back."""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from reportgen.errors import InputError
from reportgen.execution.stored import Stored, StoredPart
from reportgen.grading.roster import Student

MARKS = "marks.json"


class StoredAssignment(Stored):
    """`questions` has what each one asks, apart from its wording and marking."""

    reportgen: str
    code: str
    questions: dict[str, list[Any]]
    students: list[Student]


class StoredMark(StoredPart):
    model_config = ConfigDict(extra="allow")

    reviewed: bool
    blank: bool
    unmarked: bool = False


class StoredMarks(Stored):
    """`students` is by student, then by question."""

    code: str = ""
    students: dict[str, dict[str, StoredMark]]
    roster: list[Student] = Field([])

    def as_marks(self) -> dict[str, dict[str, dict[str, Any]]]:
        return dict(self.model_dump(include={"students"})["students"])


def marks_in(out: Path) -> StoredMarks:
    if (stored := StoredMarks.read(out / MARKS)) is None:
        raise InputError(f"Nothing has been graded into {out}.", "Grade the responses first.")
    return stored
