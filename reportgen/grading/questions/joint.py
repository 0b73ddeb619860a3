"""Test all the slopes together, or with `terms` some of them."""

from reportgen.findings.diagnostics.quality import quality
from reportgen.findings.hypotheses.tests import Decision, Joint, decide, joint
from reportgen.grading.questions._tests import TestQuestion
from reportgen.grading.reading.masking import Cast
from reportgen.models.needs import Need


class Question(TestQuestion):
    MAY_TAKE = ("terms",)
    STATED = TestQuestion.STATED | {"all_significant": ("conclusion",)}

    def prepare(self) -> Decision:
        fit, design = self.fit, self.fit.design
        if len(self.names) < 2:
            raise self.refusal("the model has no predictors")
        overall = joint(fit, quality(fit), self.alpha)
        named = (design.holding.get(term) or [self.column(term)] for term in self.spec.terms)
        columns = sorted({index for own in named for index in own})
        self.partial = bool(columns) and tuple(columns) != overall.columns
        if not self.partial:
            return self.testable(overall)
        if len(columns) < 2:
            raise self.refusal("terms has one coefficient, which a significance question tests")
        self.mistaken = {"overall": overall.test} if overall.test else {}
        names = dict.fromkeys(name for index in columns for name in design.columns[index].names)
        test = fit.wald(fit.selector(columns))
        return self.testable(Joint(tuple(names), tuple(columns), *decide(test, self.alpha)))

    def facts(self) -> dict[str, object]:
        """Two models' sums of squares give the statistic only if the errors are classical."""
        fit, smaller = self.fit, None
        if self.partial and fit.has(Need.SUMS_OF_SQUARES) and fit.errors.kind == "classical":
            every = range(len(fit.design.columns))
            smaller = fit.on_columns([own for own in every if own not in self.decision.columns])
        return {
            "partial": self.partial,
            "smaller": smaller and quality(smaller),
            "larger": quality(fit),
        }

    @property
    def cast(self) -> Cast:
        if not self.partial:
            return super().cast
        tested = tuple(self.names.index(name, 1) for name in self.decision.variables)
        return Cast(
            self.spec.ask, together=tested, notes=("partial", str(len(self.decision.columns)))
        )
