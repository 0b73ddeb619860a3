"""Find where a parabola turns, and say whether that is its peak or its trough."""

from reportgen.findings.effects.turning import turning_point
from reportgen.findings.finding import Finding
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.reading.masking import Cast
from reportgen.grading.rubric import Judgement

# A square's coefficient is small, and so is often rounded to few digits.
SLACK = 0.02


class Question(InWords):
    ELEMENTS = {"value": 3, "shape": 1}
    NEEDS = ("term",)
    LINEAR_ONLY = False

    def prepare(self) -> Finding:
        name = self.variable(str(self.spec.term))
        role, self.subject = self.fit.roles[name], self.names.index(name, 1)
        single = role.parabola and not role.moderators
        point = turning_point(self.fit, name, self.alpha, None) if single else None
        if point is None:
            raise self.refusal(f"{name} is not in one parabola, such as {name} + {name}^2")
        self.point = point
        return Finding((name,))

    @property
    def cast(self) -> Cast:
        return Cast(self.spec.ask, self.subject)

    def facts(self) -> dict[str, object]:
        return {"point": self.point}

    def figures(self) -> list[float]:
        return [self.point.location.value]

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        right, wrong = ("peak", "trough") if self.point.peak else ("trough", "peak")
        judgement.fault_if(claims[wrong].as_an_error, "wrong_direction", "shape")
        if not claims[wrong].holds:
            judgement.fault_if(claims[right].denied, "missing_shape", "shape")
        offered, location = claims.figures("value"), self.point.location.value
        if not offered:
            self.no_figure(claims, judgement, "value")
        missed = [own for own in offered if not self._is_at(claims, own, location)]
        measure = claims.reading.lexicon.measures[self.subject]
        for figure in (own for own in offered if own.quantity.factor_to(measure) is None):
            judgement.fault("wrong_units", "value", at=figure.at).doubt("wrong_units")
        for figure in missed:
            judgement.fault("wrong_value", "value", at=figure.at)
            judgement.doubt("other_figures", len(missed) < len(offered))
            judgement.slip = "twice" * self._is_at(claims, figure, 2 * location)

    def _is_at(self, claims: Claims, figure: Figure, location: float) -> bool:
        quantity = figure.quantity
        factor = quantity.factor_to(claims.reading.lexicon.measures[self.subject]) or 1
        near = quantity.near(location, max(SLACK, self.spec.tolerance), factor)
        return near and quantity.negative == (location < 0)
