"""Where a class stands: who is in it, whose work counts, and what the instructor has decided."""

from pathlib import Path

from reportgen.config.config import Config
from reportgen.grading.exports.gradebooks import is_complete
from reportgen.grading.issuing import roster_for
from reportgen.grading.marking import assignment_of
from reportgen.grading.reviewing.decisions import Marks, Review
from reportgen.grading.roster import Roster, Student
from reportgen.grading.submissions.record import Record

REVIEW = "review.csv"


class Course:
    def __init__(self, config: Config, roster: Roster, record: Record, out: Path) -> None:
        self.config, self.roster, self.record, self.out = config, roster, record, out
        self.spec, self.submissions = assignment_of(config), record.counting()
        self.out_of = {name: question.points for name, question in self.spec.questions.items()}
        own = {name: submission.student for name, submission in self.submissions.items()}
        others = [student for student in own.values() if not roster.find(student.id)]
        self.everyone = [*(own.get(s.id, s) for s in roster.students), *others]
        self.unknown = [student.id for student in others if roster.students]

    @classmethod
    def as_graded(cls, config: Config, out: Path) -> "Course":
        roster = roster_for(config, None, out, as_graded=True)
        record = Record(out, roster, assignment_of(config).responses.repeats)
        return cls(config, roster, record, out)

    def review(self) -> Review:
        return Review(self.out / REVIEW, self.submissions, self.everyone, self.out_of)

    def final(self, marks: Marks) -> list[Student]:
        """One unknown user fails a whole import, and half a paper's points are not its grade."""
        known = (own for own in self.everyone if own.id in marks and own.id not in self.unknown)
        return [student for student in known if is_complete(marks, student.id)]
