"""Issuing an assignment, and noticing if it has changed since."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import mode
from typing import Any

from reportgen.config.config import Config
from reportgen.errors import InputError, ReportgenError, located
from reportgen.execution.clock import now
from reportgen.execution.files import Staging, as_json, locked
from reportgen.execution.workers import Workers
from reportgen.grading.exercise import Exercise, prepare
from reportgen.grading.exports.gradescope import autograder_zip
from reportgen.grading.exports.quiz import moodle_quiz
from reportgen.grading.handouts import class_key, hand_out, handout_folder, to_print
from reportgen.grading.marking import assignment_of
from reportgen.grading.papers import Batch, Paper, pages_of, papers_for, work_through
from reportgen.grading.roster import Roster, Student, read_roster
from reportgen.grading.stored import StoredAssignment, marks_in
from reportgen.version import VERSION

ISSUED, PRINT, QUIZ = "assignment.json", "print.pdf", "key/moodle-quiz.xml"


@dataclass(frozen=True)
class Issued:
    """What `reportgen.assign` wrote. `error` is a format that could not be made."""

    folder: Path
    handouts: int
    warnings: tuple[str, ...]
    error: ReportgenError | None


def roster_for(config: Config, given: Path | None, out: Path, as_graded: bool = False) -> Roster:
    """The one given, or last graded with, or the config's, or the one that handouts went out to."""
    if given:
        return read_roster(given)
    if as_graded and (students := marks_in(out).roster):
        return Roster(students)
    if path := assignment_of(config).roster:
        with located(config.place("assignment", "roster")):
            return read_roster(config.resolve(path))
    issued = StoredAssignment.read_if_whole(out / ISSUED)
    return Roster(issued.students if issued else [])


def assign(
    config: Config,
    roster: Path | None,
    out: Path,
    formats: tuple[str, ...],
    workers: Workers,
    force: bool,
) -> Issued:
    spec, (exercise, questions) = assignment_of(config), prepare(config)
    students = roster_for(config, roster, out).students
    if spec.personalize and not students:
        place = config.place("assignment", "personalize")
        raise InputError("personalize needs a roster.", "Give --roster, or set roster.", place)
    papers = papers_for(students) if spec.personalize else [Paper(Student(""), "")]
    issued = (StoredAssignment.read_if_whole if force else StoredAssignment.read)(out / ISSUED)
    exercise = exercise.as_issued(issued.code if issued else "")
    for paper in papers:
        exercise.questions_for(paper.student.id)
    if issued and issued.code != exercise.code and not force:
        cause = f"The data or the model has changed since the handouts in {out} were issued."
        raise InputError(
            cause, "Restore it, or pass --force to issue afresh.", config.place("assignment")
        )
    with locked(out), Staging() as staging:
        earlier = papers_for(issued.students) if issued else None
        batch = Batch(exercise, papers, formats, now())
        done = work_through(hand_out, batch, out, workers, staging)
        asked = {name: _asked(config, name) for name in questions}
        record = StoredAssignment(
            format=StoredAssignment.LATEST,
            reportgen=VERSION,
            code=exercise.code,
            questions=asked,
            students=list(students),
        )
        archive = autograder_zip(exercise, next(iter(questions.values())).fit, students, batch.now)
        staging.remove(out / name for name in _handout_files(earlier))
        files = {"key/gradescope.zip": archive, QUIZ: moodle_quiz(exercise, batch.now)}
        if spec.personalize:
            files |= {f"key/{name}": own for name, own in class_key(batch, done.worded).items()}
            pages = [
                staging.content(out / handout_folder(own.file) / "handout.pdf") for own in papers
            ]
            files[PRINT] = to_print(filter(None, pages)) if all(pages) else None
        files[ISSUED] = as_json(record.model_dump())
        staging.add(out, {name: content for name, content in files.items() if content})
    for paper in earlier or ():
        with suppress(OSError):
            (out / "handouts" / paper.file).rmdir()
    return Issued(out, len(papers), tuple(done.warnings), done.shortfall)


def _handout_files(papers: Sequence[Paper] | None) -> Iterator[str]:
    """All that an earlier issue may have written, whether or not it was personalized."""
    yield from () if papers is None else (PRINT, QUIZ, "key/class-key.html", "key/class-key.csv")
    for file in [] if papers is None else ["", *(paper.file for paper in papers)]:
        yield from pages_of(f"handouts/{file}/handout")
        yield from pages_of(f"key/{file or 'key'}")
        yield from (f"handouts/{file}/{name}.csv" for name in ("responses", "data"))


def _asked(config: Config, name: str) -> list[Any]:
    """What a question asks, apart from its wording and marking."""
    spec = assignment_of(config).questions[name]
    asked = [spec.ask, spec.term, list(spec.terms), spec.at, spec.of, spec.alpha or config.alpha]
    # Each of these is recorded only where it is set.
    sides = None if spec.alternative == "two-sided" else spec.alternative
    more = (spec.decimals, spec.actual, *spec.options, sides, spec.null_value or None)
    more += (spec.omitted, spec.with_outcome, spec.with_term)
    return asked + [own for own in more if own is not None]


def changes_since_issue(exercise: Exercise, out: Path, sheet_codes: Iterable[str]) -> list[str]:
    issued, config = StoredAssignment.read(out / ISSUED), exercise.config
    changes = [
        f"Question {name} has changed since the handouts were issued."
        for name, asked in (issued.questions.items() if issued else ())
        if name in assignment_of(config).questions and asked != _asked(config, name)
    ]
    codes = list(filter(None, sheet_codes))
    most_differ = 2 * codes.count(exercise.code) < len(codes)
    if most_differ or (issued and issued.code != exercise.code):
        changes.append("The data or the model has changed since the handouts were issued.")
    return changes


def as_issued(exercise: Exercise, out: Path, sheet_codes: Iterable[str] = ()) -> Exercise:
    """By the record of the issue or, without one, by most of the response sheets."""
    issued, codes = StoredAssignment.read(out / ISSUED), list(filter(None, sheet_codes))
    return exercise.as_issued(issued.code if issued else mode(codes) if codes else "")
