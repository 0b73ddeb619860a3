"""Test one variable, or one coefficient against any value and on either side."""

import re
from dataclasses import replace

from reportgen.errors import InputError
from reportgen.findings.hypotheses.tests import Decision, Significance, decide, significance
from reportgen.grading.questions._tests import TestQuestion
from reportgen.grading.reading.claims import Claims
from reportgen.grading.reading.masking import Cast, is_null_value
from reportgen.grading.rubric import Judgement
from reportgen.models.inference import critical_value

# A prompt with these words may ask for another test than the usual one.
ANOTHER_TEST = re.compile(
    r"\b(one|single|left|right|upper|lower)[- ](sided|tail)"
    r"|\b(positive|negative|increases|raises|decreases|reduces|lowers|exceeds)"
    r"|\b(greater|larger|higher|more|less|smaller|lower) than (zero|one|-?[\d.]+\b(?!%))"
    r"|(β|\bbeta|\bslope|\bcoefficient)\w* *[<>≤≥]"
    r"|(\bequals?( to)?|\bdiffer\w* from|(β|\bbeta)\w* *=) *(one|[-−]?[\d.]*[1-9])",
    re.IGNORECASE,
)


class Question(TestQuestion):
    NEEDS, MAY_TAKE = ("term",), ("alternative", "null_value")
    STATED = TestQuestion.STATED | {"wrong_variable": tuple(TestQuestion.ELEMENTS)}

    def prepare(self) -> Decision:
        fit, spec, term = self.fit, self.spec, str(self.spec.term)
        name = self.variable(term)
        self.subject = self.names.index(name, 1)
        said = ANOTHER_TEST.search(spec.prompt)
        if said and spec.model_fields_set.isdisjoint(self.MAY_TAKE):
            raise InputError(
                f'The prompt says "{said[0]}", but the test would be two-sided and against zero.',
                "Set alternative to greater, less or two-sided, and null_value if it is not zero.",
            )
        self.usual = spec.alternative == "two-sided" and not spec.null_value
        if term == name and self.usual:
            return self.testable(significance(fit, name, self.alpha))
        index = self.column(term)
        row = fit.selector([index])
        test = fit.wald(row, spec.null_value)
        if test and not self.usual:
            self.mistaken = {"two_sided": test, "against_zero": fit.wald(row) or test}
        if test and spec.alternative != "two-sided":
            expected = (test.statistic > 0) == (spec.alternative == "greater")
            test = replace(test, p_value=test.p_value / 2 if expected else 1 - test.p_value / 2)
        return self.testable(Significance((name,), (index,), *decide(test, self.alpha)))

    def facts(self) -> dict[str, object]:
        return {"usual": self.usual, "side": self.spec.alternative, "null": self.spec.null_value}

    @property
    def cast(self) -> Cast:
        side, null = self.spec.alternative, self.spec.null_value
        notes = (*[side] * (side != "two-sided"), *["shifted"] * bool(null))
        return Cast(self.spec.ask, self.subject, null_value=null, notes=notes)

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        super().judge(claims, judgement)
        if self.spec.alternative != "two-sided" and not claims.figures("p_value"):
            both, one = (
                any(
                    q.near(critical_value(alpha, df), 0.003)
                    for q in claims.reading.quantities
                    for df in (self.fit.df, None)
                )
                for alpha in (self.alpha, min(2 * self.alpha, 0.999))
            )
            if both and not one:
                judgement.fault("wrong_value", "evidence").doubt("other_figures")
                judgement.slip = "critical"
        null, stated = self.spec.null_value, not claims["missing_hypotheses"].holds
        if null and stated and not claims["wrong_hypotheses"].holds:
            # The value may be in words, as in "unit elastic", and its sign is not masked.
            signs = [q.negative for q in claims.reading.quantities if is_null_value(q, null)]
            judgement.doubt("wrong_hypotheses", (null < 0) not in signs)
