"""Who is in the class, and the other names by which each may turn up."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations_with_replacement
from pathlib import Path

from reportgen.data.cleaning.kinds import kind_of
from reportgen.data.cleaning.source import first_garbled
from reportgen.errors import InputError, Place, listed
from reportgen.grading.sheets import read_text_table

ID_COLUMNS: tuple[str, ...] = (
    "student",
    "student id",
    "student number",
    "student id number",
    "sis user id",
    "sis_id",
    "sid",
    "id number",
)
EMAILS = ("email", "email address", "e-mail", "e-mail address")
ID_COLUMNS += ("id", *EMAILS, "username")
FIRST_NAMES = ("first name", "firstname", "given name", "forename")
LAST_NAMES = ("last name", "lastname", "family name", "surname")
MOODLE_DOWNLOAD = re.compile(r"(.+?)_\d+_assignsubmission_")
ABOUT_THE_WORK = re.compile(
    r"(hw|homework|assignment|ps|pset|problem|set|answers?|responses?|final|draft|late|v|q)?\d{0,2}",
    re.IGNORECASE,
)
SUMMARY = re.compile(
    r"((class|overall|grand) )?(totals?|average|mean|median|points possible)( students)?\W*\d*",
    re.IGNORECASE,
)
COUNT = re.compile(r"\d+ \w+")
CANVAS_COLUMNS = ("ID", "SIS User ID", "SIS Login ID", "Section")
# A student's id is the first of these that their row has.
CANVAS_IDS = ("SIS User ID", "SIS Login ID", "ID")


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""
    email: str = ""
    canvas: dict[str, str] = field(default_factory=dict)


class Roster:
    def __init__(self, students: Sequence[Student] = ()) -> None:
        self.students = list(students)
        self._known = _unambiguous(students, _other_ids)
        self._known |= {student.id.casefold(): student for student in students}
        self._named = _unambiguous(students, _names)

    def find(self, text: str) -> Student | None:
        """By any id or email, or by a name that only one student has."""
        return self._known.get(text.strip().casefold()) or self._named.get(_joined(text))

    def student(self, text: str) -> Student:
        """The one on the roster, or else a newcomer."""
        return self.find(text) or Student(text, email=text if "@" in text else "")

    def owner_of(self, file: str) -> Student:
        """By a file's name, which students and learning platforms add to as they please."""
        # Moodle's number is the participant's, and may well be another student's id.
        if moodle := MOODLE_DOWNLOAD.match(file):
            return self.student(moodle[1])
        if address := re.search(r"[^\s_]+@[^\s_]+", file):
            return self.find(file) or self.student(address[0])
        # Canvas puts its own id second, or third after LATE.
        first, *rest = file.split("_")
        canvas = [own for own in self.students if own.canvas.get("ID") in rest[:2]]
        if student := self.find(file) or next(iter(canvas), None) or self.find(first):
            return student
        words = list(re.finditer(r"[^\s_.,()-]+", file))
        found = {}
        for start, end in combinations_with_replacement(range(len(words)), 2):
            text, others = (
                file[words[start].start() : words[end].end()],
                words[:start] + words[end + 1 :],
            )
            # One word may be anyone's, as in Zed Quinn STAT 101, unless it leads or stands alone.
            alone = all(ABOUT_THE_WORK.fullmatch(word[0]) for word in others)
            leads = not start and any(map(str.isdigit, text))
            if (own := self.find(text)) and (leads or end > start or (alone and len(text) > 2)):
                found[own.id] = own
        if len(found) == 1:
            return next(iter(found.values()))
        leading = re.match(r"(\w?\d{3,})[\s_-]", file)
        return self.student(leading[1] if leading else file)


def _unambiguous(
    students: Sequence[Student], keys: Callable[[Student], set[str]]
) -> dict[str, Student | None]:
    found: dict[str, Student | None] = {}
    for student in students:
        for key in keys(student) - {""}:
            found[key] = None if key in found else student
    return found


def _other_ids(student: Student) -> set[str]:
    # A spreadsheet may have dropped an id's leading zeros.
    ids = (student.email, student.id.lstrip("0"), *(student.canvas.get(c, "") for c in CANVAS_IDS))
    logins = (own.partition("@")[0] for own in (student.email, student.id))
    return {own.casefold() for own in (*ids, *logins)}


def _names(student: Student) -> set[str]:
    login = student.email.partition("@")[0]
    return _spellings(student.name) | ({_joined(login)} if not re.search(r"\d", login) else set())


def _joined(name: str) -> str:
    """Without the spaces, accents and capitals that file names lose."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _spellings(name: str) -> set[str]:
    """ "Ann Lee" may be filed as annlee or leeann."""
    words = name.split()
    return {_joined("".join(words[turn:] + words[:turn])) for turn in range(len(words))}


def sums_up(name: str, row: Sequence[str]) -> bool:
    """Whether a row is the class's total or average: it is labelled so, and holds only figures."""
    words = [cell for cell in row if kind_of(cell) == "text"]
    labelled = bool(words) and bool(SUMMARY.fullmatch(name or words[0]))
    return labelled and all(COUNT.fullmatch(cell) for cell in words[1:])


def _is_test_student(name: str, canvas: dict[str, str]) -> bool:
    """Canvas adds one for Student View. Its name may be translated, but its login is a hash."""
    named = _joined(name) in _spellings("Test Student")
    hashed = re.fullmatch(r"[0-9a-f]{40}", canvas["SIS Login ID"]) is not None
    return not canvas.get("SIS User ID") and (named or hashed)


def read_roster(path: Path) -> Roster:
    table = read_text_table(path, (*ID_COLUMNS, *FIRST_NAMES, *LAST_NAMES))
    # In a Canvas gradebook export, Student is the name.
    from_canvas = table.find("SIS Login ID") is not None and table.find("Section") is not None
    keys = [i for i in map(table.find, CANVAS_IDS if from_canvas else ID_COLUMNS) if i is not None]
    if not keys:
        cause = f"The roster has no student column, only {listed(table.header)}."
        raise InputError(cause, "Call the column of ids student.", Place(str(path)))
    whole = (
        table.find("student") if from_canvas else table.find("name", "full name", "student name")
    )
    parts = [table.find(*FIRST_NAMES), table.find(*LAST_NAMES)]
    email = table.find(*EMAILS)
    canvas = {title: table.find(title) for title in CANVAS_COLUMNS if from_canvas}
    students: dict[str, Student] = {}
    for line, row in table.rows:
        own = {title: row[index] for title, index in canvas.items() if index is not None}
        name = " ".join(row[i] for i in (parts if whole is None else [whole]) if i is not None)
        # A student with no id goes by the next thing that their row has, such as their email.
        who = next(filter(None, (row[index] for index in keys)), "")
        # Canvas's Points Possible row has no id.
        if sums_up(who, row) or (from_canvas and (not who or _is_test_student(name, own))):
            continue
        if not who or who.casefold() in students:
            cause = f"{who} is on the roster twice." if who else "This student has no id."
            raise InputError(
                cause, "Give each student one row, with an id.", Place(str(path), line)
            )
        login = own.get("SIS Login ID", who)
        address = ("" if email is None else row[email]) or (login if "@" in login else "")
        students[who.casefold()] = Student(who, name.strip(), address, own)
    if not students:
        raise InputError("The roster lists no students.", "", Place(str(path)))
    if table.assumed_western and (name := first_garbled(s.name for s in students.values()) or ""):
        cause = f'The name "{name}" is not Western text, so the encoding is another.'
        raise InputError(cause, "Save the roster as UTF-8.", Place(str(path)))
    return Roster(list(students.values()))
