"""Interpret a slope's confidence interval."""

from reportgen.findings.finding import Finding
from reportgen.grading.questions._changes import ChangeQuestion
from reportgen.grading.questions._limits import LimitsQuestion
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement


class Question(ChangeQuestion, LimitsQuestion):
    ELEMENTS = {"limits": 2, "units": 1, "confidence": 2}
    STATED = {
        "swapped_variables": ("limits",),
        "wrong_variable": tuple(ELEMENTS),
        **dict.fromkeys(("interval_misread", "accepts_null", "missing_evidence"), ("confidence",)),
    }

    def prepare(self) -> Finding:
        found = super().prepare()
        if self.unit_change.low is None:
            raise self.refusal("the coefficient has no standard error")
        return found

    def elements(self) -> list[str]:
        return self.value_elements()

    @property
    def direction(self) -> str:
        low, high = self.unit_change.low or 0, self.unit_change.high or 0
        return "up" if low > 0 else "down" if high < 0 else "either_way"

    def match_part(self, claims: Claims, figure: Figure, part: str) -> Match:
        own, steps = self.unit_change, self.steps(claims, len(claims.figures("bound")) > 2)
        sizes = {"low": own.low, "high": own.high, "centre": own.value}
        sizes["margin"] = (own.high or 0) - own.value
        return self.match(claims, figure, sizes[part] or 0.0, steps)

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        pairs, straddles = self.judge_limits(claims, judgement), self.direction == "either_way"
        for low, high in pairs:
            signs = low.quantity.negative, high.quantity.negative
            if straddles and signs == (True, False):
                return
            if straddles and (signs[1] or claims.reading.pointing(low.at) > 0):
                # Only a comparison that is turned round too could make that right.
                judgement.fault("wrong_direction", "limits", at=low.at).doubt("wrong_direction")
            # A dash between the limits is no minus sign.
            dashed = "-" in claims.reading.tokens[low.at : high.at]
            if not straddles and signs[0] != signs[1] and not dashed:
                judgement.fault("wrong_value", "limits", at=high.at).doubt("wrong_direction")
        if pairs:
            stated = claims[self.direction]
            judgement.fault_if(stated.denied.as_an_error, "wrong_direction", "limits")
