"""Answers in a table: a class's, a form's export, or one student's response sheet."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from reportgen.config.assignment import AssignmentSpec
from reportgen.data.cleaning.dates import read_dates
from reportgen.data.raw import folded
from reportgen.errors import InputError, Place, Problems, listed, suggest
from reportgen.execution.files import digest
from reportgen.expressions.syntax import read_number
from reportgen.grading.roster import ID_COLUMNS, Roster, Student, sums_up
from reportgen.grading.sheets import TextTable, read_text_table, unguarded
from reportgen.grading.submissions.submission import CODE_COLUMN, Responses, Submission

TIME_COLUMNS = ("timestamp", "completion time", "submitted")
ASKS_FOR_ID = re.compile(r"^(?!points|feedback).{0,20}student (id|(id )?(number|no))\b\W*$")
# Forms add a score and a feedback column beside each question.
BESIDE_A_QUESTION = re.compile(r"^(points|feedback) - |\[(score|feedback)\]$")


class TableReader:
    def __init__(self, spec: AssignmentSpec, prompts: Mapping[str, str], roster: Roster) -> None:
        self.spec, self.prompts, self.roster = spec, prompts, roster

    def _table(self, path: Path) -> TextTable:
        mapping = self.spec.responses
        expected = (mapping.student or "student", *self.prompts, *mapping.columns.values())
        return read_text_table(path, expected, self.roster.find)

    def read_class(self, path: Path) -> Responses:
        table, found = self._table(path), Responses()
        who, columns = self._student_column(table), self._question_columns(table)
        code, times = table.find(CODE_COLUMN), _times(table)
        canvas_id = table.find("id") if table.find("section_id") is not None else None
        for index in _by_attempt(table):
            line, row = table.rows[index]
            name, where = unguarded(row[who]), f"{path.name}, line {line}"
            student = self.roster.student(name)
            if canvas_id is not None and not student.canvas:
                student = replace(student, canvas={"ID": row[canvas_id]})
            if not self.roster.find(name) and sums_up(name, row):
                found.summaries.append(where)
            elif not name or name.casefold() == "anonymous":
                remedy = "If another column does, set responses: {student: ...}."
                found.unreadable.append((where, f"It names no student. {remedy}"))
            elif line in table.flaws or any(row[len(table.header) :]):
                cause = f"The row for {name} has more cells than the header."
                found.unreadable.append((where, table.flaws.get(line, cause)))
                found.submissions.append(
                    Submission(student, {}, times=times[index], unread=digest(row))
                )
            else:
                answers = {name: unguarded(row[at]) for name, at in columns.items()}
                sheet = "" if code is None else row[code]
                found.submissions.append(Submission(student, answers, sheet, times[index]))
        return found

    def read_sheet(self, path: Path) -> Submission:
        table = self._table(path)
        columns = self._question_columns(table)
        for flaw in table.flaws.values():
            raise InputError(flaw)
        if len(table.rows) != 1 or any(table.rows[0][1][len(table.header) :]):
            raise InputError("A response sheet has one row of answers, under its header.")
        row = table.rows[0][1]
        who, code = ("" if i is None else row[i] for i in map(table.find, ("student", CODE_COLUMN)))
        answers = {name: unguarded(row[index]) for name, index in columns.items()}
        return Submission(self.roster.student(who) if who else Student(""), answers, code)

    def _student_column(self, table: TextTable) -> int:
        if asked := self.spec.responses.student:
            if (index := table.find(asked, "student")) is None:
                raise InputError(
                    f"There is no column {asked}.", suggest(asked, table.header), Place(table.file)
                )
            return index
        # Microsoft Forms numbers its rows in a column called ID.
        names = [name for name in ID_COLUMNS if name != "id" or table.find("start time") is None]
        found = [index for name in names if (index := table.find(name)) is not None]
        found += [
            i for i, title in enumerate(map(folded, table.header)) if ASKS_FOR_ID.search(title)
        ]
        if not found:
            cause = f"No column identifies the student: {listed(table.header, 6)}."
            raise InputError(
                cause, "Name it under assignment: responses: student.", Place(table.file)
            )
        return max(
            found,
            key=lambda i: sum(self._identifies(r[i]) for _, r in table.rows),
        )

    def _identifies(self, cell: str) -> bool:
        return (
            bool(self.roster.find(cell)) if self.roster.students else cell not in ("", "anonymous")
        )

    def _question_columns(self, table: TextTable) -> dict[str, int]:
        titles = {
            i: t for i, t in enumerate(map(folded, table.header)) if not BESIDE_A_QUESTION.search(t)
        }
        # Canvas puts the question's number before its text.
        bare = {index: re.sub(r"^\d+: ", "", title) for index, title in titles.items()}
        columns: dict[str, int] = {}
        problems = Problems()
        for name, prompt in self.prompts.items():
            asked = self.spec.responses.columns.get(name)
            key = folded(asked or name)
            starts = re.compile(re.escape(key) + ("" if asked else r"(?!\w)"))
            candidates = (
                [i for i in titles if key in (titles[i], bare[i])]
                or [i for i in titles if starts.match(titles[i]) or starts.match(bare[i])]
                or [i for i in titles if (key if asked else folded(prompt)) in titles[i]]
                # Late work may come on reportgen's own sheet.
                or [i for i in titles if titles[i] == folded(name)]
            )
            if len(candidates) == 1 and candidates[0] not in columns.values():
                columns[name] = candidates[0]
                continue
            cause = f"{'More than one' if candidates else 'No'} column matches question {name}."
            remedy = (
                "Name its column under assignment: responses: columns. "
                f"{suggest(asked or name, table.header)}"
            )
            problems.add(InputError(cause, remedy, Place(table.file)))
        problems.raise_any()
        return columns


def _times(table: TextTable) -> list[tuple[float | None, ...]]:
    """When each row was handed in if the month comes first, and if the day does."""
    column = table.find(*TIME_COLUMNS)
    texts = ["" if column is None else row[column] for _, row in table.rows]
    ways = [read_dates(texts, day_first) for day_first in (False, True)]
    # One date that can be read only one way settles it for the whole table.
    most = max(np.isfinite(way).sum() for way in ways)
    ways = [way if np.isfinite(way).sum() == most else way + np.nan for way in ways]
    return [
        tuple(None if np.isnan(day) else float(day) for day in row)
        for row in zip(*ways, strict=True)
    ]


def _by_attempt(table: TextTable) -> list[int]:
    """As listed, unless the table numbers each student's attempts."""
    column = table.find("attempt")
    numbers = [0 if column is None else read_number(row[column]) for _, row in table.rows]
    return list(np.argsort(np.array(numbers, dtype=float), kind="stable").tolist())
