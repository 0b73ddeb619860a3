"""Interpret R²."""

from reportgen.findings.diagnostics.quality import Quality, quality
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.claims import Claims
from reportgen.grading.rubric import Judgement


class Question(InWords):
    ELEMENTS = {"value": 1, "meaning": 2}
    STATED = dict.fromkeys(
        ("r_squared_misread", "swapped_variables", "wrong_variable", "missing_evidence"),
        ("meaning",),
    )

    def prepare(self) -> Quality:
        self.found = quality(self.fit)
        if self.found.r_squared is None or len(self.names) < 2:
            raise self.refusal("the model has no R²")
        return self.found

    def figures(self) -> list[float]:
        return [self.found.r_squared or 0.0]

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        share, offered = self.found.r_squared or 0.0, claims.figures("value", "unexplained")
        if not offered:
            self.no_figure(claims, judgement, "value")
        for figure in offered:
            quantity, right = figure.quantity, share if figure.role == "value" else 1 - share
            factors = (0.01,) if quantity.dimension == "percent" else (1, 0.01)
            if not any(quantity.near(right, self.spec.tolerance / 2, own) for own in factors):
                judgement.fault("wrong_value", "value", at=figure.at)
                # A fraction in words, such as "two thirds", is meant roughly.
                judgement.doubt(
                    "other_figures", any(quantity.near(right, 0.08, own) for own in factors)
                )
                backwards = any(quantity.near(1 - right, factor=own) for own in factors)
                judgement.doubt("other_figures", backwards and len(offered) > 1)
                judgement.fault("r_squared_misread" if backwards else None, "meaning", at=figure.at)
