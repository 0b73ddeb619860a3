"""The instructor's own question, which the instructor marks."""

from reportgen.findings.finding import Finding
from reportgen.grading.questions import Asked
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import BY_HAND, Judgement


class Question(Asked):
    ELEMENTS = {"answer": 1}
    NEEDS, MAY_TAKE = ("prompt",), ("answer",)
    LINEAR_ONLY = False

    def prepare(self) -> Finding:
        return Finding(())

    def facts(self) -> dict[str, object]:
        return {"answer": self.spec.answer}

    def mark(self, reading: Reading) -> Judgement:
        return Judgement().fault("off_topic").doubt(BY_HAND)
