"""What intercept and prediction questions share: one value of the outcome."""

from collections.abc import Sequence

from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.amounts import Match, judge
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement


class LevelQuestion(InWords):
    def elements(self) -> list[str]:
        return self.value_elements()

    def match(self, claims: Claims, figure: Figure, values: Sequence[float]) -> Match:
        return max(
            judge(figure.quantity, self.target(own, False), claims.reading) for own in values
        )

    def judge_level(self, claims: Claims, judgement: Judgement, values: Sequence[float]) -> None:
        """The first of `values` is the exact one."""
        if not (offered := claims.figures("value")):
            self.no_figure(claims, judgement, "value", "units")
            return
        matches = {own: self.match(claims, own, values) for own in offered}
        self.judge_amounts(claims, judgement, matches, "value")
        last = offered[-1]
        unlogged = self.fit.outcome.scale == "percent" and not last.quantity.near(values[0])
        negative = values[0] < 0 and not unlogged
        if matches[last] and any(own.quantity.negative for own in offered) != negative:
            # A loss or a shortfall can stand for the sign.
            judgement.fault("wrong_direction", "value", at=last.at).doubt(
                "wrong_direction", negative
            )
