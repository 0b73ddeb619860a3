"""Predict the outcome for given values."""

import numpy as np

from reportgen.findings.effects.predictions import Prediction, prediction
from reportgen.grading.questions import Asked
from reportgen.grading.questions._levels import mark_level
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement


class Question(Asked):
    ELEMENTS = {"value": 3, "units": 1}  # noqa: RUF012
    NEEDS = ("at",)

    def prepare(self) -> Prediction:
        self.found = prediction(self.fit, self.spec.at, self.alpha)
        return self.found

    def elements(self) -> list[str]:
        return self.value_elements()

    def mark(self, reading: Reading) -> Judgement:
        exact = self.fit.coefficients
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
        givens = [*(setting.value for setting in self.found.at), *exact.tolist(), 1.0]
        return mark_level(reading, [self.target(value, False) for value in values], givens)
