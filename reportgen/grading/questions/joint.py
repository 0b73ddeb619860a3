"""Test all the slopes together."""

from reportgen.findings.diagnostics.quality import quality
from reportgen.findings.hypotheses.tests import Decision, joint
from reportgen.grading.questions._tests import TestQuestion


class Question(TestQuestion):
    STATED = TestQuestion.STATED | {"all_significant": ("conclusion",)}

    def prepare(self) -> Decision:
        if len(self.names) < 2:
            raise self.refusal("the model has no predictors")
        return self.testable(joint(self.fit, quality(self.fit), self.alpha))
