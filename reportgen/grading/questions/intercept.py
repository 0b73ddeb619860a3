"""Interpret the intercept."""

from dataclasses import replace

from reportgen.findings.effects.equation import Intercept, intercept
from reportgen.grading.questions._levels import LevelQuestion
from reportgen.grading.reading.claims import Claims
from reportgen.grading.reading.masking import Cast
from reportgen.grading.rubric import Judgement


class Question(LevelQuestion):
    ELEMENTS = {"value": 2, "units": 1, "at_zero": 2}
    STATED = {"wrong_variable": tuple(ELEMENTS), "missing_hold_constant": ("at_zero",)}

    def prepare(self) -> Intercept:
        found = intercept(self.fit, self.alpha)
        if found is None or found.prediction is None or not found.at:
            raise self.refusal("the model has no intercept that is the prediction for one case")
        return found

    @property
    def cast(self) -> Cast:
        """A logged predictor's term is zero where the predictor is one."""
        own, logged = super().cast, any(role.proportional for role in self.fit.roles.values())
        return replace(own, notes=(*own.notes, *["percent"] * logged))

    def figures(self) -> list[float]:
        return [float(self.fit.coefficients[0])]

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        self.judge_level(claims, judgement, [float(self.fit.coefficients[0])])
