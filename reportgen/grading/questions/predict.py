"""Predict the outcome for given values."""

from typing import ClassVar

import numpy as np

from reportgen.findings.effects.predictions import Prediction, prediction
from reportgen.grading.questions._levels import LevelQuestion
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims
from reportgen.grading.rubric import Judgement


class Question(LevelQuestion):
    ELEMENTS = {"value": 3, "units": 1}
    NEEDS: ClassVar[tuple[str, ...]] = ("at",)

    def prepare(self) -> Prediction:
        self.found = prediction(self.fit, self.spec.at, self.alpha)
        return self.found

    def predictions(self, claims: Claims) -> list[float]:
        """The exact one, and then those that fair working can give."""
        exact, reading = self.fit.coefficients, claims.reading
        # Students work from rounded coefficients, which can move the result by more than rounding.
        rounded = [np.array([float(f"{b:.{digits}g}") for b in exact]) for digits in (3, 4)]
        shown = [
            next((q.size * np.sign(b) for q in reading.quantities if q.near(b)), b) for b in exact
        ]
        values = [
            self.found.linear,
            *(float(np.dot(self.found.row, np.array(b))) for b in (*rounded, shown)),
        ]
        if self.found.mean and self.fit.outcome.scale == "percent":
            values.append(
                values[0]
                + self.fit.outcome.log_factor
                * float(np.log(self.found.mean / self.found.expected.value))
            )
        return values

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        values = self.predictions(claims)
        self.judge_level(claims, judgement, values)
        without = [values[0] - float(self.fit.coefficients[0])] * self.fit.design.intercept
        for figure in (
            claims.figures("value")[-1:] if without and "wrong_value" in judgement.faults else ()
        ):
            judgement.slip = "intercept" * (self.match(claims, figure, without) >= Match.NO_UNIT)

    def figures(self) -> list[float]:
        return [self.found.expected.value]
