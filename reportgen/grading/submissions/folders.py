"""Answers in a folder that has a file, or a folder of files, for each student."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from reportgen.config.assignment import AssignmentSpec
from reportgen.config.source import decode, read_bytes
from reportgen.data.readers.workbook import WORKBOOKS
from reportgen.errors import InputError
from reportgen.execution.files import content_digest
from reportgen.grading.roster import Roster, Student
from reportgen.grading.submissions.labelled import labelled_answers
from reportgen.grading.submissions.pdf import pdf_answers
from reportgen.grading.submissions.submission import Responses, Submission, to_be_marked
from reportgen.grading.submissions.tables import TableReader
from reportgen.grading.submissions.word import word_text

# Beside a readable file, one of these may be the real answer. A chart or a data file is not.
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages")
LINE_BREAK = re.compile(r"<(?:br|/p|/li|/div|/h\d|/tr)\b[^>]*>", re.IGNORECASE)
DRAFT = re.compile(r"(?<![a-z])(draft|old|rough|wip)(?![a-z])", re.IGNORECASE)
FINAL = re.compile(r"(?<![a-z])(final|revised|resubmi\w+|corrected)(?![a-z])", re.IGNORECASE)
# Files that were unpacked or copied together have times this close, in no useful order.
SAME_TIME_SECONDS = 2


class FolderReader:
    def __init__(self, spec: AssignmentSpec, prompts: Mapping[str, str], roster: Roster) -> None:
        self.spec, self.prompts, self.roster = spec, prompts, roster

    def read_class(self, folder: Path) -> Responses:
        found = Responses()
        by_student: dict[str, tuple[Student, list[Path]]] = {}
        for entry in _visible(folder):
            student = self.roster.owner_of(entry.name if entry.is_dir() else entry.stem)
            by_student.setdefault(student.id.casefold(), (student, []))[1].append(entry)
        for student, entries in by_student.values():
            attempts, problems = self._attempts(entries, folder)
            found.unreadable += problems
            for own in attempts:
                named = self.roster.find(own.student.id)
                if named and named.id != student.id and self.roster.find(student.id):
                    found.mismatched.append(f"{entries[0].name} (says {named.id})")
                owner = student if self.roster.find(student.id) else named or student
                found.submissions.append(replace(own, student=owner, filed_as=entries[-1].name))
        return found

    def read_one(self, path: Path) -> Submission:
        attempts, problems = self._attempts([path], path)
        own = to_be_marked(attempts, self.spec.responses.repeats)
        if own.unread:
            raise InputError(" ".join(f"{name}: {cause}" for name, cause in problems))
        return own

    def _attempts(
        self, entries: Sequence[Path], root: Path
    ) -> tuple[list[Submission], list[tuple[str, str]]]:
        """One student's, oldest first, and each file that could not be read with the reason."""
        read: list[tuple[Path, Submission]] = []
        causes: dict[Path, str] = {}
        for file in sorted((file for entry in entries for file in _files(entry)), key=_age):
            try:
                read.append((file, self._in_file(file)))
            except InputError as error:
                causes[file] = f"{error.cause} {error.remedy}".strip()
                if file.suffix.lower() in DOCUMENTS:
                    read.append((file, _unread(file)))
        # A sheet that was never filled in often comes back beside the real answers.
        read = [(file, own) for file, own in read if not own.blank] or read
        if not read:
            read = [(entries[0], _unread(*(causes or entries)))]
            causes = causes or {entries[0]: "It holds no files."}
        elif not all(own.unread for _, own in read):
            causes = {file: causes[file] for file, _ in read if file in causes}
        problems = [(file.relative_to(root).as_posix(), why) for file, why in causes.items()]
        return _in_order(read), problems

    def _in_file(self, path: Path) -> Submission:
        """From a response sheet, or from text with "q1:" before each answer."""
        suffix = path.suffix.lower()
        if path.is_symlink():
            raise InputError("It is a link, not a file.")
        if suffix in (".csv", ".tsv", *WORKBOOKS):
            return TableReader(self.spec, self.prompts, self.roster).read_sheet(path)
        if suffix not in (".txt", ".md", ".docx", ".pdf", ".html", ".htm", ""):
            cause = f"Answers cannot be read from a {suffix} file."
            raise InputError(cause, "Use txt, csv, xlsx, docx or pdf.")
        content = read_bytes(path)
        if suffix == ".pdf":
            return pdf_answers(content, self.prompts)
        text = word_text(content, list(self.prompts)) if suffix == ".docx" else decode(content)
        if suffix.startswith(".htm"):
            # Moodle and Canvas save what was typed into their text boxes as a page.
            text = "\n".join(Markup(line).striptags() for line in LINE_BREAK.split(text))
        return labelled_answers(text, self.prompts)


def _unread(*files: Path) -> Submission:
    contents = [read_bytes(file) for file in files if file.is_file() and not file.is_symlink()]
    return Submission(Student(""), {}, unread=content_digest(b"".join(contents)))


def _visible(folder: Path) -> list[Path]:
    hidden = (".", "~", "__MACOSX", "Thumbs.db", "desktop.ini")
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith(hidden))


def _files(entry: Path) -> Iterator[Path]:
    if entry.is_dir() and not entry.is_symlink():
        for inner in _visible(entry):
            yield from _files(inner)
    else:
        yield entry


def _age(file: Path) -> tuple[bool, float, str]:
    """A draft comes before any other file, whatever their times."""
    return not DRAFT.search(file.stem), file.lstat().st_mtime, file.name


def _in_order(read: list[tuple[Path, Submission]]) -> list[Submission]:
    """Where the times of the last files say nothing, their names may; otherwise it is a doubt."""
    last = _age(read[-1][0])

    def is_tied(file: Path) -> bool:
        return _age(file)[0] == last[0] and last[1] - _age(file)[1] < SAME_TIME_SECONDS

    def by_name(pair: tuple[Path, Submission]) -> tuple[bool, list[int], float]:
        numbers = [int(digits) for digits in re.findall(r"\d{1,9}", pair[0].stem)]
        return bool(FINAL.search(pair[0].stem)), numbers, _age(pair[0])[1]

    tied = sorted((pair for pair in read if is_tied(pair[0])), key=by_name)
    attempts = [
        replace(own, saved=last[1] if is_tied(file) else _age(file)[1], draft=not _age(file)[0])
        for file, own in [*(pair for pair in read if not is_tied(pair[0])), *tied]
    ]
    finals = sum(bool(FINAL.search(file.stem)) for file, _ in tied)
    if finals != 1 and any(own.answers != attempts[-1].answers for _, own in tied):
        attempts[-1] = attempts[-1].doubted("which_file")
    return attempts
