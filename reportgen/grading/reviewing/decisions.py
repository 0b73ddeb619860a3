"""review.csv: the answers that need a second look, and the instructor's decisions on them.

Whatever the instructor has typed is kept through every re-grade.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportgen.config.source import read_bytes
from reportgen.errors import InputError, Place, suggest
from reportgen.execution.files import digest, write_files
from reportgen.expressions.syntax import number_text, read_number
from reportgen.grading.roster import Roster, Student
from reportgen.grading.sheets import as_csv, read_text_table, unguarded
from reportgen.grading.submissions.submission import Submission

COLUMNS = (
    "student",
    "question",
    "answer",
    "why",
    "suggested",
    "out_of",
    "points",
    "comment",
    "status",
    "key",
)
OURS = set(COLUMNS) - {"points", "comment"}
DATE_AS_SHOWN = re.compile(r"\d+[-/. ]+\w+([-/. ]\d+)?|[A-Z][a-z]{2}[- ]\d+")
SHOWN_CHARACTERS = 5_000
Marks = Mapping[str, Mapping[str, Mapping[str, Any]]]


@dataclass(frozen=True)
class Override:
    points: float | None
    comment: str


class SavedMeanwhile(Exception):
    """review.csv was saved again after it was read."""


def _key(student: str, question: str, answer: str) -> str:
    """Finds the row even if a spreadsheet alters the id, and shows if the answer changed."""
    return f"k{digest(student, question)[:12]}-{digest(' '.join(answer.split()))[:8]}"


class Review:
    def __init__(
        self,
        path: Path,
        submissions: Mapping[str, Submission],
        students: Sequence[Student],
        out_of: Mapping[str, float],
    ) -> None:
        """`students` includes those with no submission, whose work may be marked by hand."""
        self.submissions, self.columns = submissions, list(COLUMNS)
        self.decisions: dict[str, dict[str, Override]] = {}
        self._current: dict[tuple[str, str], dict[str, str]] = {}
        self._outdated: list[dict[str, str]] = []
        self._path, self._as_read = path, _content(path)
        if self._as_read is None:
            return
        table = read_text_table(path, COLUMNS)
        titles = [
            title.lower() if title.lower() in COLUMNS else title or f"column {i + 1}"
            for i, title in enumerate(table.header)
        ]
        for name in ("student", "question", "points"):
            if name not in titles:
                raise InputError(
                    f"The column {name} is gone.",
                    "Put it back, or move the file away.",
                    Place(str(path)),
                )
        roster = Roster(students)
        by_key = {_key(s.id, q, "").partition("-")[0]: (s.id, q) for s in students for q in out_of}
        for line, cells in table.rows:
            titles += [f"column {index + 1}" for index in range(len(titles), len(cells))]
            row = dict(zip(titles, map(unguarded, cells), strict=False))
            if not any(value for name, value in row.items() if name not in OURS):
                continue
            self.columns += [name for name in row if name not in self.columns]
            about, key = _subject(row, roster, by_key, out_of)
            place = Place(str(path), line)
            if about and about[1] not in out_of:
                raise InputError(
                    f"There is no question {about[1]}.", suggest(about[1], out_of), place
                )
            # Marks typed for work on paper are not for any one file.
            if not about or (
                key and key not in (self.key(*about), _key(*about, self.answer(*about)))
            ):
                self._outdated.append(
                    row
                    | {"status": "not applied: this student or answer is not among the responses"}
                )
                continue
            if about in self._current:
                raise InputError(f"{about[0]} has two decisions on {about[1]}.", "Keep one.", place)
            self._current[about] = row
            points = _points(row["points"], out_of[about[1]], place)
            self.decisions.setdefault(about[0], {})[about[1]] = Override(
                points, row.get("comment", "")
            )

    def answer(self, student: str, question: str) -> str:
        found = self.submissions.get(student)
        return found.answers.get(question, "") if found else ""

    def key(self, student: str, question: str) -> str:
        found = self.submissions.get(student)
        return _key(student, question, (found and found.unread) or self.answer(student, question))

    def decide(self, student: str, question: str, decision: Override) -> None:
        points = "" if decision.points is None else number_text(decision.points)
        row = self._current.get((student, question), {})
        self._current[student, question] = row | {"points": points, "comment": decision.comment}

    @property
    def outdated(self) -> list[str]:
        return [f"{row['student']} {row['question']}" for row in self._outdated]

    def save(self, marks: Marks) -> None:
        content = self._as_csv(marks)
        if _content(self._path) != self._as_read:
            raise SavedMeanwhile
        if content != self._as_read:
            write_files(self._path.parent, {self._path.name: content})

    def _status(self, student: str, question: str, mark: Mapping[str, Any]) -> str:
        typed = self._current.get((student, question), {}).get("points")
        return "to review" if mark["doubts"] and not typed else "applied"

    def _as_csv(self, marks: Marks) -> bytes:
        rows = [
            self._current.get((student, question), {})
            | {
                "student": student,
                "question": question,
                "answer": self.answer(student, question)[:SHOWN_CHARACTERS],
                "why": " ".join(mark["doubts"]),
                "suggested": "" if mark["unmarked"] else number_text(mark["suggested_points"]),
                "out_of": number_text(mark["max_points"]),
                "status": self._status(student, question, mark),
                "key": self.key(student, question),
            }
            for student, own in marks.items()
            for question, mark in own.items()
            if mark["review"] or (student, question) in self._current
        ]
        rows += [
            row for about, row in self._current.items() if about[0] not in marks
        ] + self._outdated
        return as_csv(
            [self.columns, *([row.get(name, "") for name in self.columns] for row in rows)]
        )


def _content(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None


def _subject(
    row: Mapping[str, str],
    roster: Roster,
    by_key: Mapping[str, tuple[str, str]],
    questions: Mapping[str, float],
) -> tuple[tuple[str, str] | None, str]:
    """The student and question that a row names, and its key if that is theirs.

    A row that was copied and given another name keeps the key of the first.
    """
    key, typed, asked = row.get("key", ""), row["student"], row["question"]
    keyed = by_key.get(key.partition("-")[0])
    found = roster.find(typed)
    student = found.id if found else None
    if keyed and student != keyed[0] and _altered(keyed[0], typed, found is not None):
        student = keyed[0]
    question = next((q for q in (asked, asked.lower(), asked.upper()) if q in questions), asked)
    if keyed and question not in questions and _altered(keyed[1], asked, False):
        question = keyed[1]
    if student is None or (key and not keyed and question not in questions):
        return None, key
    return (student, question), key if keyed == (student, question) else ""


def _altered(original: str, typed: str, names_another: bool) -> bool:
    """Whether a spreadsheet could have made one of the other: 007 to 7, 1-2 to a date."""
    before, after = read_number(original), read_number(typed.replace(",", "."))
    if before is not None and after is not None:
        rounded = "e+" in typed.lower() or len(original) > 15
        alike = before == after or (rounded and abs(before - after) <= 1e-2 * abs(before))
        return alike and not (names_another and rounded)
    dated = re.fullmatch(r"\d+[-/.]\d+([-/.]\d+)?|[a-z]{3,9}-?\d\d?", original, re.IGNORECASE)
    return not names_another and bool(dated) and bool(DATE_AS_SHOWN.fullmatch(typed))


def _points(text: str, most: float, place: Place) -> float | None:
    if not text:
        return None
    points = read_number(text.replace(",", "."))
    if points is None or not 0 <= points <= most:
        raise InputError(
            f'points is "{text}".', f"Give a number from 0 to {most:g}, or leave it empty.", place
        )
    return points
