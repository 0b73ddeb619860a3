"""Test one variable."""

from reportgen.findings.hypotheses.tests import Decision, Significance, decide, significance
from reportgen.grading.questions._tests import TestQuestion
from reportgen.grading.reading.masking import Cast


class Question(TestQuestion):
    NEEDS = ("term",)
    STATED = TestQuestion.STATED | {"wrong_variable": tuple(TestQuestion.ELEMENTS)}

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
        return self.testable(found)

    @property
    def cast(self) -> Cast:
        return Cast(self.spec.ask, self.subject)
