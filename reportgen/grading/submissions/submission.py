"""What a student handed in, and which of several counts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from reportgen.grading.roster import Student

CODE_COLUMN = "assignment"


@dataclass(frozen=True)
class Submission:
    """`code` is the one on the response sheet, which says which handout it answers."""

    student: Student
    answers: dict[str, str]
    code: str = ""
    # When it was handed in, in days since 1970, if its table says.
    time: float | None = None
    # Whether it could not be read at all.
    unread: bool = False
    # By question, why the answer as read may not be the student's whole answer.
    doubts: dict[str, str] = field(default_factory=dict)

    def doubted(self, reason: str) -> "Submission":
        return replace(self, doubts=dict.fromkeys(self.answers, reason) | self.doubts)


@dataclass
class Responses:
    """All that one table or folder holds. `submissions` are oldest first."""

    submissions: list[Submission] = field(default_factory=list)
    # Where, and why.
    unreadable: list[tuple[str, str]] = field(default_factory=list)
    # Files named for one student whose sheet names another.
    mismatched: list[str] = field(default_factory=list)
    # Rows that sum up the class.
    summaries: list[str] = field(default_factory=list)


def counting(attempts: Sequence[Submission], repeats: str) -> Submission:
    """Of one student's, oldest first. If that cannot be read, the next is marked, for review."""
    preferred = list(reversed(attempts) if repeats == "last" else attempts)
    readable = next((own for own in preferred if not own.unread), preferred[0])
    return readable if readable is preferred[0] else readable.doubted("other_unread")
