"""submissions.json: every submission that was ever graded into a folder, so that none is lost."""

import difflib
import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from reportgen.execution.files import STATE_FOLDER, read_state
from reportgen.execution.stored import Stored
from reportgen.expressions.syntax import number_text, read_number
from reportgen.grading.roster import Roster, Student
from reportgen.grading.submissions.submission import Submission, counting, to_be_marked

RECORD = "submissions.json"
# Where the first release kept them.
RECEIVED = f"{STATE_FOLDER}/received.json"


@dataclass(frozen=True)
class Entry:
    """`order` rises with each grading that brings something new, and `issued` is the assignment's
    code at that time. A `replaced` entry was changed in its own file, and no longer counts.
    Nor does one that the instructor has marked `withdrawn`."""

    source: str
    order: int
    issued: str
    submission: Submission
    replaced: bool = False
    withdrawn: bool = False


class StoredSubmissions(Stored):
    submissions: list[Entry]


class Record:
    def __init__(self, out: Path, roster: Roster, repeats: str) -> None:
        self._out, self._roster, self._repeats = out, roster, repeats
        self.found = (out / RECORD).exists() or (out / RECEIVED).exists()
        stored = StoredSubmissions.read(out / RECORD)
        self._entries = stored.submissions if stored else self._migrated()
        self._source = ""
        self._repeated: list[str] = []
        self.departed: list[str] = []

    def _migrated(self) -> list[Entry]:
        state = read_state(self._out / RECEIVED)
        return [
            Entry(self._name_of(Path(source)), order, state["code"], _submission(own))
            for order, (source, stored) in enumerate(state.get("sources", {}).items())
            for own in stored
        ]

    def _name_of(self, source: Path) -> str:
        """From the output folder, so that the two can move together."""
        try:
            return Path(os.path.relpath(source.resolve(), self._out.resolve())).as_posix()
        except ValueError:  # another drive
            return source.resolve().as_posix()

    def _who(self, submission: Submission) -> str:
        return self._roster.student(submission.student.id).id.casefold()

    def _content(self, submission: Submission) -> tuple[Any, ...]:
        answers = sorted((name, _plain(text)) for name, text in submission.answers.items())
        return self._who(submission), submission.unread, *(pair for pair in answers if pair[1])

    def add(self, source: Path, submissions: Sequence[Submission], issued: str) -> None:
        """What was seen before keeps its place, so grading a file again undoes no resubmission."""
        self._source = self._name_of(source)
        attempts: dict[str, list[Submission]] = {}
        for own in submissions:
            attempts.setdefault(self._who(own), []).append(own)
        self._repeated = [own[0].student.id for own in attempts.values() if len(own) > 1]
        fresh = {who: to_be_marked(own, self._repeats) for who, own in attempts.items()}
        contents = {self._content(own) for own in fresh.values()}
        known = {
            self._content(entry.submission): entry
            for entry in sorted(self._copies(contents), key=lambda entry: -entry.order)
        }
        order = 1 + max((entry.order for entry in self._entries), default=0)
        newcomers = fresh.keys() - {self._who(entry.submission) for entry in self._entries}
        earlier = [e for e in self._entries if e.source == self._source and not e.replaced]
        # An answer that is corrected among others that stay is no later than it was.
        corrected = any(self._content(entry.submission) in contents for entry in earlier)
        places = {self._who(entry.submission): entry.order for entry in earlier if corrected}
        kept = []
        for entry in self._entries:
            if entry.source != self._source:
                kept.append(entry)
            elif self._content(entry.submission) not in contents:
                gone = self._who(entry.submission) in fresh or self._mistaken(
                    entry, newcomers, fresh
                )
                kept.append(replace(entry, replaced=entry.replaced or gone))
                self.departed += [] if kept[-1].replaced else [entry.submission.student.id]
        for who, own in fresh.items():
            first = known.get(self._content(own), Entry("", places.get(who, order), issued, own))
            own = replace(own, saved=first.submission.saved or own.saved)
            kept.append(replace(first, source=self._source, submission=own, replaced=False))
        self._entries = kept

    def _copies(self, contents: set[tuple[Any, ...]]) -> list[Entry]:
        """The entries of this file, and of any that it repeats for the most part."""
        live = [entry for entry in self._entries if not entry.replaced]
        sizes = Counter(entry.source for entry in live)
        again = Counter(e.source for e in self._entries if self._content(e.submission) in contents)
        # One student who goes back to an earlier answer has not copied a file.
        name = Path(self._source).stem
        alike = {
            source
            for source, size in sizes.items()
            if 2 * again[source] > size
            and (
                size > 1
                or re.fullmatch(rf"{re.escape(Path(source).stem)}\W*(copy|\(\d+\))?", name, re.I)
            )
        }
        return [entry for entry in self._entries if entry.source in (*alike, self._source)]

    def _mistaken(self, entry: Entry, newcomers: set[str], fresh: dict[str, Submission]) -> bool:
        """Whether it has left its file because its id was wrong, and not its student."""
        own = entry.submission
        if own.unread or self._roster.students:
            return bool(own.unread) or not self._roster.find(own.student.id)
        who, same = self._who(own), [n for n in newcomers if fresh[n].answers == own.answers]
        renamed = any(who.startswith((f"{name} ", f"{name}_")) for name in same)
        worded = sum(len(answer) for answer in own.answers.values()) > 20
        return renamed or (worded and bool(difflib.get_close_matches(who, same, 1, 0.5)))

    def _by_student(self) -> dict[str, list[Entry]]:
        """In the order in which they were first met."""
        found: dict[str, list[Entry]] = {}
        for entry in sorted(self._entries, key=lambda entry: entry.order):
            if not (entry.replaced or entry.withdrawn):
                found.setdefault(self._who(entry.submission), []).append(entry)
        return found

    def _chosen(self) -> list[Entry]:
        return [
            own[counting([entry.submission for entry in own], self._repeats)]
            for own in self._by_student().values()
        ]

    def counting(self) -> dict[str, Submission]:
        """The submission that counts for each student, by their id."""
        chosen = {}
        for entries in self._by_student().values():
            own = to_be_marked([entry.submission for entry in entries], self._repeats)
            listed = self._roster.find(own.student.id)
            student = (
                replace(listed, canvas=listed.canvas or own.student.canvas)
                if listed
                else own.student
            )
            chosen[student.id] = replace(own, student=student)
        return chosen

    def repeated(self) -> list[str]:
        """Each student who has several, with the file whose submission counts if that varies."""
        across = {
            entry.submission.student.id: Path(entry.source).name
            for entry, own in zip(self._chosen(), self._by_student().values(), strict=True)
            if len({self._content(other.submission) for other in own}) > 1
        }
        within = [name for name in self._repeated if name not in across]
        return [*within, *(f"{name} (in {file})" for name, file in across.items())]

    def earlier_sources(self) -> list[str]:
        sources = (entry.source for entry in self._chosen() if entry.source != self._source)
        return list(dict.fromkeys(Path(source).name for source in sources))

    def outdated(self, code: str) -> list[str]:
        chosen = self._chosen()
        return [e.submission.student.id for e in chosen if (e.submission.code or e.issued) != code]

    def as_json(self) -> bytes:
        stored = {
            "format": StoredSubmissions.LATEST,
            "submissions": list(map(asdict, self._entries)),
        }
        return json.dumps(stored, ensure_ascii=False, indent=1).encode() + b"\n"


def _plain(answer: str) -> str:
    """Without what saving it from a spreadsheet would change, such as 0.10 to 0.1."""
    number = read_number(answer)
    return " ".join(answer.split()) if number is None else number_text(number)


def _submission(stored: dict[str, Any]) -> Submission:
    fields = stored | {"student": Student(**stored["student"])}
    return Submission(**dict[str, Any](fields))
