"""What the tests of one variable and of the whole model share."""

from collections.abc import Mapping
from types import MappingProxyType

from reportgen.findings.hypotheses.tests import Decision
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement
from reportgen.models.inference import Test

# A p-value below this is often given as a bound, or as zero.
TINY = 1e-3
# Working from rounded output moves a test's figures by about this share.
SLACK = 0.03


class TestQuestion(InWords):
    ELEMENTS = {"hypotheses": 1, "evidence": 1, "conclusion": 2}
    STATED = {
        **dict.fromkeys(("wrong_hypotheses", "missing_hypotheses"), ("hypotheses",)),
        **dict.fromkeys(("missing_evidence", "p_value_misread"), ("evidence",)),
        **dict.fromkeys(("accepts_null", "p_value_as_importance"), ("conclusion",)),
    }
    LINEAR_ONLY = False
    decision: Decision
    # The tests that a student may make instead, by the name of the slip.
    mistaken: Mapping[str, Test] = MappingProxyType({})

    def testable(self, decision: Decision) -> Decision:
        if decision.test is None:
            raise self.refusal("the model does not have the figures for this test")
        self.decision = decision
        return decision

    def figures(self) -> list[float]:
        test = self.decision.test
        return [test.statistic, test.p_value] if test else []

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        right, wrong = (
            ("rejects", "retains") if self.decision.significant else ("retains", "rejects")
        )
        judgement.fault_if(claims[wrong].as_an_error, "wrong_decision", "conclusion")
        if not claims[wrong].holds:
            judgement.fault_if(claims[right].denied, "missing_evidence", "conclusion")
        assert self.decision.test is not None
        quoted = claims.figures("p_value", "statistic")
        sound = [own for own in quoted if _is_of(self.decision.test, own)]
        for figure in (own for own in quoted if own not in sound):
            slips = [name for name, test in self.mistaken.items() if _is_of(test, figure)]
            # The output's own figure may be quoted on the way to the right one.
            if not (slips and any(own.role == figure.role for own in sound)):
                judgement.fault("wrong_value", "evidence", at=figure.at)
                judgement.slip = next(iter(slips), "")


def _is_of(test: Test, figure: Figure) -> bool:
    quantity = figure.quantity
    if figure.role == "statistic":
        return quantity.near(test.statistic, SLACK)
    factor = 0.01 if quantity.dimension == "percent" else 1
    for size, place in ((size * factor, place * factor) for size, place in quantity.readings):
        bounded = quantity.side * (test.p_value - size) > 0
        if bounded or abs(size - test.p_value) < place or max(size, test.p_value) <= TINY:
            return True
    return quantity.near(test.p_value, SLACK, factor)
