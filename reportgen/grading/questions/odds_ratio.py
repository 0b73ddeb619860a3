"""Interpret a logit's coefficient as an odds ratio."""

from reportgen.findings.finding import Finding
from reportgen.grading.questions import slope
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement
from reportgen.models.inference import bounded_exp


class Question(slope.Question):
    ELEMENTS = {"size": 2, "direction": 2, "odds": 2, "hold_constant": 1, "reference": 1}
    STATED = {**slope.Question.STATED, "odds_misread": ("odds",), "wrong_variable": tuple(ELEMENTS)}
    LINEAR_ONLY = False

    def prepare(self) -> Finding:
        if self.fit.spec.family != "logit":
            raise self.refusal("only a logit has odds ratios")
        found = super().prepare()
        if self.logged:
            raise self.refusal(f"{self.name} is logged")
        return found

    def match(self, claims: Claims, figure: Figure, per_unit: float, steps: list[float]) -> Match:
        logs = [per_unit * step for step in steps]
        if any(self._is_ratio(claims, figure, sign * own) for own in logs for sign in (1, -1)):
            return Match.RIGHT
        quantity = figure.quantity
        raw = any(quantity.near(own) or quantity.near(100 * own) for own in logs)
        in_logs = raw and quantity.dimension != "percent" and claims.reading.has("log")
        return Match.NO_UNIT if in_logs else Match.LOG_MISREAD if raw else Match.OTHER

    def _is_ratio(self, claims: Claims, figure: Figure, log: float) -> bool:
        """As a multiple, a percentage change, or a percentage of the other's odds."""
        quantity, ratio, tolerance = figure.quantity, bounded_exp(log), self.spec.tolerance
        # Near one, a ratio's distance from one is all that it says.
        strict = min(tolerance, abs(log) / 20)
        if quantity.dimension != "percent":
            close = any(abs(size - ratio) <= abs(ratio - 1) / 2 for size, _ in quantity.readings)
            return close and quantity.near(ratio, strict)
        following = claims.reading.tokens[figure.at + 2 : figure.at + 3]
        share = following in (["of"], ["as"]) and quantity.near(100 * ratio, strict)
        # A percentage from a ratio that was rounded to two decimals is a whole number.
        rounded = quantity.size == round(100 * abs(ratio - 1)) > 0
        return share or rounded or quantity.near(100 * (ratio - 1), tolerance)

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        super().judge(claims, judgement)
        values = claims.figures("value")
        logs = [self.unit_change.value * step for step in self.steps(claims, len(values) > 1)]
        # Turned round, a rise of 50% is a fall of 33%, and only its words say which is meant.
        direct = any(self._is_ratio(claims, own, log) for own in values for log in logs)
        judgement.doubt("turned_round", not direct and judgement.verdict != "wrong")

    def facts(self) -> dict[str, object]:
        return super().facts() | {"ratio": bounded_exp(self.unit_change.value)}

    def figures(self) -> list[float]:
        return [ratio := bounded_exp(self.unit_change.value), 100 * (ratio - 1)]
