"""Give and interpret the interval for one new case."""

import numpy as np

from reportgen.findings.effects.predictions import Prediction
from reportgen.grading.questions import predict
from reportgen.grading.questions._limits import LimitsQuestion
from reportgen.grading.reading.amounts import Match, judge
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement
from reportgen.models.inference import critical_value


class Question(predict.Question, LimitsQuestion):
    ELEMENTS = {"limits": 2, "units": 1, "meaning": 2}
    STATED = dict.fromkeys(("interval_misread", "missing_evidence"), ("meaning",))

    def prepare(self) -> Prediction:
        found = super().prepare()
        if found.spread is None:
            raise self.refusal("the model has no interval for a single case")
        # The normal's critical value, or its rounding, may stand for that of t.
        normal = critical_value(self.alpha, None)
        critical = (critical_value(self.alpha, self.fit.df), normal, round(normal, 1))
        self.margins = [own * found.spread for own in critical]
        return found

    def facts(self) -> dict[str, object]:
        return {"margin": self.margins[0]}

    def figures(self) -> list[float]:
        return [own.low or 0, own.high or 0] if (own := self.found.individual) else []

    def match_part(self, claims: Claims, figure: Figure, part: str) -> Match:
        if part == "margin":
            targets = (self.target(own, True) for own in self.margins)
            return max(judge(figure.quantity, own, claims.reading) for own in targets)
        sign = {"low": -1, "centre": 0, "high": 1}[part]
        centres = self.predictions(claims)
        return self.match(claims, figure, [c + sign * own for c in centres for own in self.margins])

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        pairs, own = self.judge_limits(claims, judgement), self.found.individual
        assert own is not None and own.low is not None and own.high is not None
        for figure, limit in (
            each for pair in pairs for each in zip(pair, (own.low, own.high), strict=True)
        ):
            if figure.quantity.negative != (limit < 0):
                judgement.fault("wrong_value", "limits", at=figure.at).doubt("wrong_direction")
        mean = self.fit.estimate(np.array(self.found.row), self.alpha)
        for figure in claims.figures("bound") if not pairs else ():
            if self.match(claims, figure, [mean.low or 0, mean.high or 0]) >= Match.NO_UNIT:
                judgement.slip = "mean"
