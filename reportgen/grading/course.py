"""Grading what comes back: every submission on record, marked, and the files that tell of it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from reportgen.config.config import Config
from reportgen.errors import InputError, ReportgenError, listed
from reportgen.execution.clock import now
from reportgen.execution.files import Staging, as_json, locked, refuse_open_files
from reportgen.execution.workers import Workers
from reportgen.grading.classroom import class_summary
from reportgen.grading.exercise import Exercise, prepare
from reportgen.grading.exports import gradebooks
from reportgen.grading.issuing import changes_since_issue, roster_for
from reportgen.grading.marking import assignment_of
from reportgen.grading.papers import (
    NOT_READ,
    Batch,
    Paper,
    mark_papers,
    pages_of,
    papers_for,
    work_through,
)
from reportgen.grading.review import Marks, Review, SavedMeanwhile
from reportgen.grading.roster import Roster, Student
from reportgen.grading.stored import StoredMarks
from reportgen.grading.submissions.folders import FolderReader
from reportgen.grading.submissions.record import RECORD, Record
from reportgen.grading.submissions.submission import Responses, Submission
from reportgen.grading.submissions.tables import TableReader
from reportgen.grading.wording import Wording

MARKS, REVIEW = "marks.json", "review.csv"
TABLES = (REVIEW, "grades.csv", "canvas.csv", "moodle.csv")


@dataclass(frozen=True)
class Graded:
    """What `reportgen.grade` found. `marks` is as in marks.json: by student, then by question."""

    folder: Path
    marks: dict[str, dict[str, dict[str, Any]]]
    to_review: int
    missing: tuple[str, ...]
    unknown: tuple[str, ...]
    warnings: tuple[str, ...]
    error: ReportgenError | None


def grade(
    config: Config,
    source: Path,
    roster_path: Path | None,
    out: Path,
    formats: tuple[str, ...],
    workers: Workers,
    force: bool,
) -> Graded:
    refuse_open_files(out / name for name in TABLES)
    spec, (exercise, questions) = assignment_of(config), prepare(config)
    wording, roster = (
        Wording(config, exercise.model, questions),
        roster_for(config, roster_path, out),
    )
    prompts = {question.name: question.prompt for question in wording.questions}
    reader = FolderReader if source.is_dir() else TableReader
    responses = reader(spec, prompts, roster).read_class(source)
    notes = [f"{where} could not be read. {why}" for where, why in responses.unreadable]
    if all(own.unread for own in responses.submissions) and not (out / MARKS).exists():
        raise InputError(f"{source} holds no submission.", " ".join(notes[:1]))
    codes = (own.code for own in responses.submissions)
    if (changes := changes_since_issue(exercise, out, codes)) and not force:
        remedy = "Restore what was issued, or pass --force to mark against the present version."
        raise InputError(" ".join(changes), remedy, config.place("assignment"))
    notes += [
        f"{change} Answers that were right then may be marked wrong now." for change in changes
    ]
    with locked(out):
        record = Record(out, roster, spec.responses.repeats)
        record.add(source, responses.submissions, exercise.code)
        notes += _notes(responses, record, exercise)
        grading = _Grading(exercise, wording, roster, record, out, notes)
        if not force:
            grading.refuse_losing_marks()
        while True:
            # Marks typed while this ran are not overwritten, but applied.
            try:
                return grading.write(Batch(exercise, [], formats, now()), workers)
            except SavedMeanwhile:
                continue


class _Grading:
    def __init__(
        self,
        exercise: Exercise,
        wording: Wording,
        roster: Roster,
        record: Record,
        out: Path,
        notes: list[str],
    ) -> None:
        self.exercise, self.wording, self.roster = exercise, wording, roster
        self.record, self.out, self.notes = record, out, notes
        self.spec, self.submissions = assignment_of(exercise.config), record.counting()
        self.out_of = {name: question.points for name, question in self.spec.questions.items()}
        own = {name: submission.student for name, submission in self.submissions.items()}
        others = [student for student in own.values() if not roster.find(student.id)]
        self.everyone = [*(own.get(s.id, s) for s in roster.students), *others]
        self.unknown = [student.id for student in others if roster.students]
        stored = StoredMarks.read_if_whole(out / MARKS)
        self.before = stored.students if stored else {}

    def refuse_losing_marks(self) -> None:
        """Where the record of submissions is gone, marks.json still shows who had handed in."""
        known = {name.casefold() for name in self.submissions}
        lost = [
            name
            for name, own in self.before.items()
            if self.roster.student(name).id.casefold() not in known
            and not all(mark.reviewed or mark.unmarked or mark.blank for mark in own.values())
        ]
        if lost and not self.record.found:
            raise InputError(
                f"{self.out / RECORD} is gone, so this would drop the marks of {listed(lost)}.",
                "Restore it, or pass --force and then grade their files again.",
            )

    def write(self, batch: Batch, workers: Workers) -> Graded:
        review = Review(self.out / REVIEW, self.submissions, self.everyone, self.out_of)
        batch = replace(batch, papers=self._papers(review))
        notes = self.notes + _listing(
            {"Not applied from review.csv, as the answer or student has changed": review.outdated}
        )
        with Staging() as staging:
            staging.add(self.out, {RECORD: self.record.as_json()})
            done = work_through(mark_papers, batch, self.out, workers, staging)
            marks = {paper.student.id: done.marks[paper.student.id] for paper in batch.papers}
            missing = [student.id for student in self.roster.students if student.id not in marks]
            summary = class_summary(marks, self.wording)
            lists = {"missing": missing, "unknown": self.unknown}
            about = {"subtitle": "How the class did", "notes": notes, **lists, **summary}
            done.add_page(batch, "class", "class", **about)
            stored = {
                "format": StoredMarks.LATEST,
                "code": self.exercise.code,
                "students": marks,
                **lists,
            }
            staging.add(self.out, done.files | self._tables(marks) | {MARKS: as_json(stored)})
            earlier = papers_for([*map(Student, self.before)]) + papers_for(self.everyone)
            stems = ["class", *(f"feedback/{paper.file}" for paper in earlier)]
            staging.remove(self.out / page for stem in stems for page in pages_of(stem))
            staging.check()
            review.save(marks)
        warnings = (*notes, *done.warnings)
        unknown, to_review = tuple(self.unknown), summary["to_review"]
        return Graded(self.out, marks, to_review, tuple(missing), unknown, warnings, done.shortfall)

    def _papers(self, review: Review) -> list[Paper]:
        papers = []
        for paper in papers_for(self.everyone):
            name = paper.student.id
            own = self.submissions.get(name, Submission(paper.student, {}))
            # A student who is not on the roster was issued no sample to be marked against.
            unsampled = self.spec.personalize and name in self.unknown
            if not unsampled and (own.answers or name in review.decisions):
                unseen = {
                    question: NOT_READ for question in self.out_of if question not in own.answers
                }
                decisions = review.decisions.get(name, {})
                papers.append(
                    replace(
                        paper, answers=own.answers, decisions=decisions, doubts=own.doubts | unseen
                    )
                )
        if not papers:
            cause = f"Nobody who answered is on the roster: {listed(self.unknown)}."
            raise InputError(cause, "Check the ids.")
        return papers

    def _tables(self, marks: Marks) -> dict[str, bytes]:
        statuses = {
            name: "unreadable" for name in self.submissions if name not in marks
        } | dict.fromkeys(self.unknown, "not on the roster")
        # One unknown user fails a whole import, and half a paper's points are not its grade.
        final = [
            student
            for student in self.everyone
            if student.id in marks
            and student.id not in self.unknown
            and gradebooks.is_complete(marks, student.id)
        ]
        title = self.exercise.config.heading
        return {
            "grades.csv": gradebooks.grades_csv(self.everyone, marks, self.out_of, statuses),
            "canvas.csv": gradebooks.canvas_csv(final, marks, title, sum(self.out_of.values())),
            "moodle.csv": gradebooks.moodle_csv(final, marks, title),
        }


def _notes(responses: Responses, record: Record, exercise: Exercise) -> list[str]:
    repeats = assignment_of(exercise.config).responses.repeats
    return _listing(
        {
            f"More than one submission, of which the {repeats} counts": record.repeated(),
            "Submissions were kept from an earlier grading of": record.earlier_sources(),
            "No longer in this file, and kept on record": record.departed,
            "Answered another version of the assignment": record.outdated(exercise.code),
            "Named for one student, on a sheet that names another": responses.mismatched,
            "Left out as a summary of the class": responses.summaries,
        }
    )


def _listing(lists: dict[str, list[str]]) -> list[str]:
    return [f"{note}: {listed(names)}." for note, names in lists.items() if names]
