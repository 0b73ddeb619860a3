"""Emailing each student their own handout or feedback, once."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from reportgen.config.config import Config
from reportgen.config.operations import ADDRESS
from reportgen.errors import InputError, ReportgenError, suggest
from reportgen.execution.files import STATE_FOLDER, digest, locked, read_state, write_json
from reportgen.execution.progress import progress
from reportgen.grading.exports.gradebooks import total
from reportgen.grading.handouts import handout_folder
from reportgen.grading.issuing import ISSUED, roster_for
from reportgen.grading.marking import assignment_of
from reportgen.grading.papers import pages_of, papers_for
from reportgen.grading.roster import Student
from reportgen.grading.standing import Course
from reportgen.grading.stored import StoredAssignment, marks_in
from reportgen.messaging.delivery import Delivery
from reportgen.messaging.mail import Mailer
from reportgen.messaging.transports import Message, stops_the_rest, with_retries
from reportgen.narration.templates import templates_for

LEDGER = f"{STATE_FOLDER}/mailed.json"
NEXT = " is next"
MARKUP = re.compile(r"<style\b.*?</style>|<[^>]+>", re.DOTALL)
# The first date on a page is its byline's.
DAY = re.compile(r"\b\d\d? [A-Z][a-z]+ \d{4}\b")


@dataclass(frozen=True)
class _Parcel:
    """`version` changes with what it says, and not with the day on which it was made."""

    student: Student
    files: list[Path]
    version: str
    points: float | None = None
    held: str = ""
    out_of: float | None = None
    # A ledger may name a handout by its assignment alone. That holds until the files are remade.
    coded_version: str = ""


def send(config: Config, what: str, out: Path, dry_run: bool) -> list[Delivery]:
    kinds = {"handouts": _handouts, "feedback": _feedback}
    if what not in kinds:
        raise InputError(f"There is nothing called {what} to send.", suggest(what, kinds))
    with locked(out):
        parcels, post = list(kinds[what](config, out)), _Post(config, what, out, dry_run)
        uses = Counter(parcel.student.email.casefold() for parcel in parcels)
        deliveries = []
        with progress("Sending", 0 if dry_run else len(parcels)) as advance:
            for parcel in parcels:
                deliveries.append(post.send(parcel, uses[parcel.student.email.casefold()] > 1))
                advance(deliveries[-1].status)
        return deliveries


def _page(out: Path, stem: str) -> list[Path]:
    """The PDF, if there is one."""
    return [out / name for name in pages_of(stem) if (out / name).exists()][-1:]


def _contents(path: Path) -> bytes | list[str]:
    """A sheet's bytes; or a page's words, but for the day on which it was made."""
    if path.suffix == ".pdf":
        import pypdf

        text = " ".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    elif path.suffix == ".html":
        text = MARKUP.sub(" ", path.read_text("utf-8"))
    else:
        return path.read_bytes()
    return DAY.sub("", " ".join(text.split()), 1).split()


def _handouts(config: Config, out: Path) -> Iterator[_Parcel]:
    issued = StoredAssignment.read(out / ISSUED)
    if issued is None or not issued.students:
        raise InputError(f"No handouts were issued to a roster in {out}.", "Run assign with one.")
    roster = roster_for(config, None, out)
    addresses = {student.id: student for student in roster.students}
    contents = cache(_contents)
    for paper in papers_for(issued.students):
        folder = handout_folder(paper.file if assignment_of(config).personalize else "")
        page = _page(out, f"{folder}handout")
        sheets = [
            own for name in ("responses", "data") if (own := out / folder / f"{name}.csv").exists()
        ]
        student = addresses.get(paper.student.id, paper.student)
        files = page and [*page, *sheets]
        version = digest([contents(path) for path in files])
        yield _Parcel(student, files, version, coded_version=digest(issued.code, issued.questions))


def _feedback(config: Config, out: Path) -> Iterator[_Parcel]:
    marks, course = marks_in(out).as_marks(), Course.as_graded(config, out)
    decisions = course.review().decisions
    for paper in (own for own in papers_for(course.everyone) if own.student.id in marks):
        name, own = paper.student.id, marks[paper.student.id]
        unapplied = any(
            decision.points not in (None, own[question]["points"])
            or decision.comment not in own[question]["feedback"]
            for question, decision in decisions.get(name, {}).items()
        )
        reasons = {
            "not on the roster": name in course.unknown,
            "review.csv has changed, so grade again": unapplied,
            "some marks await review": any(mark["review"] for mark in own.values()),
        }
        held = next((reason for reason, applies in reasons.items() if applies), "")
        version = digest([(mark["points"], mark["feedback"]) for mark in own.values()])
        out_of = round(sum(mark["max_points"] for mark in own.values()), 2)
        page = _page(out, f"feedback/{paper.file}")
        yield _Parcel(paper.student, page, version, total(marks, name), held, out_of)


class _Post:
    def __init__(self, config: Config, what: str, out: Path, dry_run: bool) -> None:
        self._config, self._what, self._dry_run = config, what, dry_run
        self._path, self._mailer = out / LEDGER, Mailer()
        self._ledger = {k: v for k, v in read_state(self._path).items() if not k.endswith(NEXT)}
        self._recorded = self._path.stat().st_mtime if self._ledger else 0.0
        # A server that has failed its retries is not waited for again.
        self._down: ReportgenError | None = None

    def _was_sent(self, key: str, parcel: _Parcel) -> bool:
        if self._ledger.get(key) == parcel.coded_version:
            return all(path.stat().st_mtime <= self._recorded for path in parcel.files)
        return self._ledger.get(key) == parcel.version

    def send(self, parcel: _Parcel, shared_address: bool) -> Delivery:
        student, key = (
            parcel.student,
            digest(self._what, parcel.student.id, parcel.student.email)[:32],
        )
        values = {"title": self._config.heading, "student": student, "points": parcel.points}
        values |= {"again": key in self._ledger, "files": [path.name for path in parcel.files]}
        values["out_of"] = parcel.out_of
        text = templates_for(self._config).render(f"messages/{self._what}.mail", **values)
        message = Message.of(text, parcel.files, digest(key, parcel.version)[:32])
        done = partial(Delivery, student.email or student.id, message.subject)
        faults = {
            "The roster has no email address for them.": not ADDRESS.fullmatch(student.email),
            "Another student has the same address.": shared_address,
            "Their page is no longer there.": not parcel.files,
        }
        if self._was_sent(key, parcel):
            return done("sent before")
        if parcel.held:
            return done("held back", parcel.held)
        if fault := next((cause for cause, applies in faults.items() if applies), ""):
            return done("failed", fault)
        attached = ", ".join(
            path.relative_to(self._path.parents[1]).as_posix() for path in parcel.files
        )
        if self._dry_run:
            return done("would send", attached)
        if not self._down:
            # A message that could not be recorded would be sent again on every run.
            write_json(self._path, self._ledger | {key + NEXT: parcel.version})
        try:
            if self._down:
                raise self._down
            with_retries(partial(self._mailer.send, student.email, message))
        except ReportgenError as error:
            self._down = error if stops_the_rest(error) else None
            return done("failed", error.brief)
        self._ledger[key] = parcel.version
        write_json(self._path, self._ledger)
        return done("sent", attached)
