"""Test one variable."""

from reportgen.findings.hypotheses.tests import Decision, Significance, decide, significance
from reportgen.grading.questions._tests import TestQuestion
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement


class Question(TestQuestion):
    NEEDS = ("term",)

    def prepare(self) -> Decision:
        fit, term = self.fit, str(self.spec.term)
        name = self.variable(term)
        self.subject = self.names.index(name, 1)
        found = significance(fit, name, self.alpha)
        if term != name:
            index = self.column(term)
            found = Significance(
                (name,), (index,), *decide(fit.wald(fit.selector([index])), self.alpha)
            )
        if len(found.columns) == 1:
            own = fit.estimate(fit.selector(found.columns)[0], self.alpha)
            self.supporting = (own.low or 0.0, own.high or 0.0)
        return self.testable(found)

    def check_conclusion(
        self, reading: Reading, stood_behind: list[str], judgement: Judgement
    ) -> list[str]:
        others = reading.surely_named(reading.line) - {0, self.subject}
        if (
            others
            and not reading.names(self.subject)
            and not reading.has(r"control\w*|hold\w*|given|once|after|account\w*")
        ):
            judgement.fault("wrong_variable", *self.ELEMENTS)
        # A remark on another variable's significance is no verdict on this one.
        return [
            clause
            for clause in stood_behind
            if reading.names(self.subject, clause)
            or not reading.names(self.subject)
            or not reading.has(r"V\d+ (?:is|are|was)", clause)
            or not reading.surely_named(clause) - {0}
        ]
