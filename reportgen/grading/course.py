"""Grading what comes back: every submission on record, marked, and the files that tell of it."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from reportgen.config.config import Config
from reportgen.errors import InputError, ReportgenError, listed
from reportgen.execution.clock import now
from reportgen.execution.files import STATE_FOLDER, Staging, as_json, locked, refuse_open_files
from reportgen.execution.workers import Workers
from reportgen.grading.classmates import matches
from reportgen.grading.classroom import class_summary
from reportgen.grading.exercise import Exercise, prepare
from reportgen.grading.exports import gradebooks
from reportgen.grading.exports.bundles import (
    CANVAS_ZIP,
    MOODLE_ZIP,
    WORKSHEET,
    Returned,
    Worksheet,
    bundles,
)
from reportgen.grading.issuing import as_issued, changes_since_issue, roster_for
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
from reportgen.grading.reading import learned
from reportgen.grading.reviewing.decisions import Marks, Review, SavedMeanwhile
from reportgen.grading.roster import Roster, Student
from reportgen.grading.standing import REVIEW, Course
from reportgen.grading.stored import MARKS, StoredMarks, marks_in
from reportgen.grading.submissions.folders import FolderReader
from reportgen.grading.submissions.record import RECORD, Record
from reportgen.grading.submissions.submission import Responses, Submission
from reportgen.grading.submissions.tables import TableReader
from reportgen.grading.wording import Wording

TABLES = (REVIEW, "grades.csv", "canvas.csv", "moodle.csv", WORKSHEET)
KEPT_WORKSHEET = f"{STATE_FOLDER}/worksheet.csv"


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


@dataclass(frozen=True)
class Sources:
    """Without `responses`, what is on record is marked again."""

    responses: Path | None = None
    roster: Path | None = None
    worksheet: Path | None = None


def grade(
    config: Config,
    sources: Sources,
    out: Path,
    formats: tuple[str, ...],
    workers: Workers,
    force: bool,
) -> Graded:
    # Before anything is read or written, so that its absence is not blamed on an answer.
    learned.runtime()
    refuse_open_files(out / name for name in TABLES)
    spec, (exercise, questions) = assignment_of(config), prepare(config)
    wording, source = Wording(config, exercise.model, questions), sources.responses
    roster = roster_for(config, sources.roster, out, source is None)
    worksheet = sources.worksheet or out / KEPT_WORKSHEET
    sheet = Worksheet(worksheet) if sources.worksheet or worksheet.exists() else None
    responses = _read(source, config, wording, roster, out) if source else Responses()
    notes = [f"{where} could not be read. {why}" for where, why in responses.unreadable]
    codes = [own.code for own in responses.submissions] or [marks_in(out).code] * (not source)
    exercise = as_issued(exercise, out, codes)
    if (changes := changes_since_issue(exercise, out, codes)) and not force:
        remedy = "Restore what was issued, or pass --force to mark against the present version."
        raise InputError(" ".join(changes), remedy, config.place("assignment"))
    notes += [
        f"{change} Answers that were right then may be marked wrong now." for change in changes
    ]
    with locked(out):
        record = Record(out, roster, spec.responses.repeats)
        if source:
            record.add(source, responses.submissions, exercise.code)
        notes += _notes(responses, record, exercise)
        grading = _Grading(Course(config, roster, record, out), wording, notes, sheet)
        if not force:
            grading.refuse_losing_marks()
        while True:
            # Marks typed while this ran are not overwritten, but applied.
            try:
                return grading.write(Batch(exercise, [], formats, now()), workers)
            except SavedMeanwhile:
                continue


def _read(source: Path, config: Config, wording: Wording, roster: Roster, out: Path) -> Responses:
    prompts = {question.name: question.prompt for question in wording.questions}
    reader = FolderReader if source.is_dir() else TableReader
    responses = reader(assignment_of(config), prompts, roster).read_class(source)
    if all(own.unread for own in responses.submissions) and not (out / MARKS).exists():
        reasons = [f"{where} could not be read. {why}" for where, why in responses.unreadable[:1]]
        raise InputError(f"{source} holds no submission.", " ".join(reasons))
    return responses


class _Grading:
    def __init__(
        self, course: Course, wording: Wording, notes: list[str], worksheet: Worksheet | None
    ) -> None:
        self.course, self.wording, self.notes, self.worksheet = course, wording, notes, worksheet
        stored = StoredMarks.read_if_whole(course.out / MARKS)
        self.before = stored.students if stored else {}

    def refuse_losing_marks(self) -> None:
        """Where the record of submissions is gone, marks.json still shows who had handed in."""
        course = self.course
        known = {name.casefold() for name in course.submissions}
        lost = [
            name
            for name, own in self.before.items()
            if course.roster.student(name).id.casefold() not in known
            and not all(mark.reviewed or mark.unmarked or mark.blank for mark in own.values())
        ]
        if lost and not course.record.found:
            raise InputError(
                f"{course.out / RECORD} is gone, so this would drop the marks of {listed(lost)}.",
                "Restore it, or pass --force and then grade their files again.",
            )

    def write(self, batch: Batch, workers: Workers) -> Graded:
        course, out, review = self.course, self.course.out, self.course.review()
        batch = replace(batch, papers=self._papers(review))
        notes = self.notes + _listing(
            {"Not applied from review.csv, as the answer or student has changed": review.outdated}
        )
        with Staging() as staging:
            staging.add(out, {RECORD: course.record.as_json()})
            done = work_through(mark_papers, batch, out, workers, staging)
            ids = [own.student.id for own in batch.papers]
            if alike := matches({own: done.figures[own] for own in ids if own in done.figures}):
                again = [
                    replace(own, matches=alike[own.student.id])
                    for own in batch.papers
                    if own.student.id in alike
                ]
                done.absorb(
                    work_through(mark_papers, replace(batch, papers=again), out, workers, staging)
                )
                notes += _listing({"Gave figures that match a classmate's sample": list(alike)})
            marks = {own: done.marks[own] for own in ids}
            missing = [student.id for student in course.roster.students if student.id not in marks]
            summary = class_summary(marks, self.wording)
            lists = {"missing": missing, "unknown": course.unknown}
            about = {"subtitle": "How the class did", "notes": notes, **lists, **summary}
            done.add_page(batch, "class", "class", **about)
            stored = {"format": StoredMarks.LATEST, "code": batch.exercise.code, "students": marks}
            stored |= lists | {"roster": list(map(asdict, course.roster.students))}
            files = self._tables(marks) | self._uploads(batch, marks, staging)
            staging.add(out, done.files | files | {MARKS: as_json(stored)})
            earlier = papers_for([*map(Student, self.before)]) + papers_for(course.everyone)
            stems = ["class", *(f"feedback/{paper.file}" for paper in earlier)]
            staging.remove(out / page for stem in stems for page in pages_of(stem))
            staging.remove(out / name for name in (MOODLE_ZIP, CANVAS_ZIP))
            staging.check()
            review.save(marks)
        warnings = (*notes, *done.warnings)
        unknown, to_review = tuple(course.unknown), summary["to_review"]
        return Graded(out, marks, to_review, tuple(missing), unknown, warnings, done.shortfall)

    def _papers(self, review: Review) -> list[Paper]:
        course, papers = self.course, []
        for paper in papers_for(course.everyone):
            name = paper.student.id
            own = course.submissions.get(name, Submission(paper.student, {}))
            # A student who is not on the roster was issued no sample to be marked against.
            unsampled = course.spec.personalize and name in course.unknown
            if not unsampled and (own.answers or name in review.decisions):
                unseen = {
                    question: NOT_READ for question in course.out_of if question not in own.answers
                }
                decisions = review.decisions.get(name, {})
                papers.append(
                    replace(
                        paper, answers=own.answers, decisions=decisions, doubts=own.doubts | unseen
                    )
                )
        if not papers:
            cause = f"Nobody who answered is on the roster: {listed(course.unknown)}."
            raise InputError(cause, "Check the ids.")
        return papers

    def _tables(self, marks: Marks) -> dict[str, bytes]:
        course, final = self.course, self.course.final(marks)
        statuses = {
            name: "unreadable" for name in course.submissions if name not in marks
        } | dict.fromkeys(course.unknown, "not on the roster")
        title, most = course.config.heading, sum(course.out_of.values())
        tables = {
            "grades.csv": gradebooks.grades_csv(course.everyone, marks, course.out_of, statuses),
            "canvas.csv": gradebooks.canvas_csv(final, marks, title, most),
            "moodle.csv": gradebooks.moodle_csv(final, marks, title),
        }
        if self.worksheet:
            tables[KEPT_WORKSHEET] = self.worksheet.as_csv()
            tables[WORKSHEET] = self.worksheet.filled(course.everyone, final, marks, most)
        return tables

    def _uploads(self, batch: Batch, marks: Marks, staging: Staging) -> dict[str, bytes]:
        course, returned = self.course, []
        final = {student.id for student in course.final(marks)}
        participants = self.worksheet.participants(course.everyone) if self.worksheet else {}
        for paper in (own for own in batch.papers if own.student.id in final):
            filed_as = course.submissions.get(
                paper.student.id, Submission(paper.student, {})
            ).filed_as
            for suffix in (".pdf", ".html") if filed_as or participants else ():
                if page := staging.content(course.out / f"feedback/{paper.file}{suffix}"):
                    returned.append(Returned(paper.student, filed_as, suffix, page))
                    break
        return bundles(returned, participants, batch.now)


def _notes(responses: Responses, record: Record, exercise: Exercise) -> list[str]:
    repeats = assignment_of(exercise.config).responses.repeats
    return _listing(
        {
            f"More than one submission, of which the {repeats} counts": record.repeated(),
            "Submissions were kept from an earlier grading of": record.earlier_sources()
            if responses.submissions
            else [],
            "No longer in this file, and kept on record": record.departed,
            "Answered another version of the assignment": record.outdated(exercise.code),
            "Named for one student, on a sheet that names another": responses.mismatched,
            "Left out as a summary of the class": responses.summaries,
        }
    )


def _listing(lists: dict[str, list[str]]) -> list[str]:
    return [f"{note}: {listed(names)}." for note, names in lists.items() if names]
