"""Interpret the intercept."""

from reportgen.findings.effects.equation import Intercept, intercept
from reportgen.grading.questions._levels import LevelQuestion
from reportgen.grading.reading.claims import Claims
from reportgen.grading.rubric import Judgement


class Question(LevelQuestion):
    ELEMENTS = {"value": 2, "units": 1, "at_zero": 2}  # noqa: RUF012
    STATED = {"wrong_variable": tuple(ELEMENTS), "missing_hold_constant": ("at_zero",)}  # noqa: RUF012

    def prepare(self) -> Intercept:
        found = intercept(self.fit, self.alpha)
        if found is None or found.prediction is None or not found.at:
            raise self.refusal("the model has no intercept that is the prediction for one case")
        return found

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        self.judge_level(claims, judgement, [float(self.fit.coefficients[0])])
