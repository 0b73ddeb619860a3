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
    # When its table says it was handed in, in days since 1970: with the month first, and the day.
    times: Sequence[float | None] = (None, None)
    # For a file of its own: when it was saved, in seconds since 1970, and whether it is a draft.
    saved: float | None = None
    draft: bool = False
    # If it could not be read at all, a digest of what it holds.
    unread: str = ""
    # By question, why the answer as read may not be the student's whole answer.
    doubts: dict[str, str] = field(default_factory=dict)
    # Its name in a folder, by which Moodle or Canvas knows where feedback belongs.
    filed_as: str = ""

    @property
    def blank(self) -> bool:
        """Moodle writes a dash for a question that was not reached."""
        return not self.unread and all(text in ("", "-") for text in self.answers.values())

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


def counting(attempts: Sequence[Submission], repeats: str) -> int:
    """Which of one student's counts. Unless their times say otherwise, they are oldest first."""
    return _preferred(attempts, repeats)[0][0]


def to_be_marked(attempts: Sequence[Submission], repeats: str) -> Submission:
    """The one that counts or, if that cannot be read, the next. Any doubt goes to review."""
    order, settled = _preferred(attempts, repeats)
    preferred = [attempts[index] for index in order]
    readable = next((own for own in preferred if not (own.unread or own.blank)), preferred[0])
    if readable is not preferred[0]:
        return readable.doubted("other_unread")
    return readable if settled else readable.doubted("which_file")


def _preferred(attempts: Sequence[Submission], repeats: str) -> tuple[list[int], bool]:
    """The one that counts first, and whether nothing speaks for another. An empty attempt or a
    draft never displaces finished work."""
    direction = -1 if repeats == "last" else 1

    def ordered(times: Sequence[float | None]) -> list[int]:
        keys = [
            (own.blank, own.draft, direction * (time or 0), direction * index)
            for index, (own, time) in enumerate(zip(attempts, times, strict=True))
        ]
        return sorted(range(len(attempts)), key=keys.__getitem__)

    readings = [[own.times[way] for own in attempts] for way in (0, 1)]
    own_way = [own.times[0] or own.times[1] for own in attempts]
    timed = [own for own in readings if None not in own] or [
        own for own in [own_way] if None not in own
    ]
    orders = [ordered(times) for times in timed]
    if orders and orders[0][0] == orders[-1][0]:
        return orders[0], True
    order = ordered([None] * len(attempts))
    saved = [own.saved for own in attempts]
    alternatives = [*orders, *([ordered(saved)] if None not in saved else [])]
    return order, all(
        attempts[own[0]].answers == attempts[order[0]].answers for own in alternatives
    )
