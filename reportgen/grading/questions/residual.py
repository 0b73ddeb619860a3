"""Give one case's residual: its actual value less its predicted one."""

from dataclasses import replace

from reportgen.findings.effects.predictions import Prediction
from reportgen.grading.questions import predict
from reportgen.grading.reading.claims import Claims
from reportgen.grading.reading.masking import Cast
from reportgen.grading.rubric import Judgement


class Question(predict.Question):
    NEEDS = ("at", "actual")

    def prepare(self) -> Prediction:
        if self.fit.outcome.scale != "units":
            raise self.refusal("the outcome is not modelled in its own units")
        return super().prepare()

    @property
    def cast(self) -> Cast:
        """It is read as a prediction is: working, and then one figure."""
        return replace(super().cast, ask="predict")

    def facts(self) -> dict[str, object]:
        actual = self.spec.actual or 0.0
        return {"actual": actual, "residual": actual - self.found.linear}

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        # The prediction may be stated on the way, so only the last figure is the answer.
        last = replace(claims, all_figures=tuple(claims.figures("value")[-1:]))
        actual = self.spec.actual or 0.0
        self.judge_level(last, judgement, [actual - own for own in self.predictions(claims)])

    def figures(self) -> list[float]:
        return [(self.spec.actual or 0.0) - self.found.linear]
