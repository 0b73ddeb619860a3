"""Answers in a table: a class's, a form's export, or one student's response sheet."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from reportgen.config.assignment import AssignmentSpec
from reportgen.data.cleaning.dates import day_comes_first, read_dates
from reportgen.data.raw import folded
from reportgen.errors import InputError, Place, Problems, listed, suggest
from reportgen.expressions.column import Array
from reportgen.expressions.syntax import read_number
from reportgen.grading.roster import ID_COLUMNS, Roster, Student, sums_up
from reportgen.grading.sheets import OPEN_QUOTE, TextTable, read_text_table, unguarded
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
        for index in _oldest_first(table, times):
            line, row = table.rows[index]
            name, where = unguarded(row[who]), f"{path.name}, line {line}"
            student = self.roster.student(name)
            if canvas_id is not None and not student.canvas:
                student = replace(student, canvas={"ID": row[canvas_id]})
            time = None if np.isnan(times[index]) else float(times[index])
            if not self.roster.find(name) and sums_up(name, row):
                found.summaries.append(where)
            elif not name or name.casefold() == "anonymous":
                remedy = "If another column does, set responses: {student: ...}."
                found.unreadable.append((where, f"It names no student. {remedy}"))
            elif line in table.unclosed or any(row[len(table.header) :]):
                cause = f"The row for {name} has more cells than the header."
                found.unreadable.append((where, OPEN_QUOTE if line in table.unclosed else cause))
                found.submissions.append(Submission(student, {}, time=time, unread=True))
            else:
                answers = {name: unguarded(row[at]) for name, at in columns.items()}
                sheet = "" if code is None else row[code]
                found.submissions.append(Submission(student, answers, sheet, time))
        return found

    def read_sheet(self, path: Path) -> Submission:
        table = self._table(path)
        columns = self._question_columns(table)
        if table.unclosed:
            raise InputError(OPEN_QUOTE)
        if len(table.rows) != 1 or any(table.rows[0][1][len(table.header) :]):
            raise InputError("A response sheet has one row of answers, under its header.")
        row = table.rows[0][1]
        who, code = ("" if i is None else row[i] for i in map(table.find, ("student", CODE_COLUMN)))
        answers = {name: unguarded(row[index]) for name, index in columns.items()}
        return Submission(self.roster.student(who) if who else Student(""), answers, code)

    def _student_column(self, table: TextTable) -> int:
        if asked := self.spec.responses.student:
            if (index := table.find(asked)) is None:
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


def _times(table: TextTable) -> Array:
    """When each row was handed in, or NaN where that is not clear."""
    if (column := table.find(*TIME_COLUMNS)) is not None:
        texts = [row[column] for _, row in table.rows]
        if (day_first := day_comes_first(texts)) is not None:
            return read_dates(texts, day_first)
    return np.full(len(table.rows), np.nan)


def _oldest_first(table: TextTable, times: Array) -> list[int]:
    """By attempt or by time where the table gives them. Rows that have neither come last."""
    order = times
    if (attempt := table.find("attempt")) is not None:
        order = np.array([read_number(row[attempt]) for _, row in table.rows], dtype=float)
    return list(np.argsort(order, kind="stable").tolist())
