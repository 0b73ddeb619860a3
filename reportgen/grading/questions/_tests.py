"""What the tests of one variable and of the whole model share."""

from reportgen.findings.hypotheses.tests import Decision
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement

# A p-value below this is often given as a bound, or as zero.
TINY = 1e-3
# Working from rounded output moves a test's figures by about this share.
SLACK = 0.03


class TestQuestion(InWords):
    ELEMENTS = {"hypotheses": 1, "evidence": 1, "conclusion": 2}  # noqa: RUF012
    STATED = {  # noqa: RUF012
        **dict.fromkeys(("wrong_hypotheses", "missing_hypotheses"), ("hypotheses",)),
        **dict.fromkeys(("missing_evidence", "p_value_misread"), ("evidence",)),
        **dict.fromkeys(("accepts_null", "p_value_as_importance"), ("conclusion",)),
    }
    LINEAR_ONLY = False
    decision: Decision

    def testable(self, decision: Decision) -> Decision:
        if decision.test is None:
            raise self.refusal("the model does not have the figures for this test")
        self.decision = decision
        return decision

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        right, wrong = (
            ("rejects", "retains") if self.decision.significant else ("retains", "rejects")
        )
        judgement.fault_if(claims[wrong].as_an_error, "wrong_decision", "conclusion")
        if not claims[wrong].holds:
            judgement.fault_if(claims[right].denied, "missing_evidence", "conclusion")
        for figure in claims.figures("p_value", "statistic"):
            if not self._is_right(claims, figure):
                judgement.fault("wrong_value", "evidence", at=figure.at)

    def _is_right(self, claims: Claims, figure: Figure) -> bool:
        test, quantity = self.decision.test, figure.quantity
        assert test is not None
        if figure.role == "statistic":
            return quantity.near(test.statistic, SLACK)
        factor = 0.01 if quantity.dimension == "percent" else 1
        before = claims.reading.tokens[max(0, figure.at - 2) : figure.at]
        for size, place in ((size * factor, place * factor) for size, place in quantity.readings):
            bounded = ("<" in before and test.p_value < size) or (
                ">" in before and test.p_value > size
            )
            if bounded or abs(size - test.p_value) < place or max(size, test.p_value) <= TINY:
                return True
        return quantity.near(test.p_value, SLACK, factor)
