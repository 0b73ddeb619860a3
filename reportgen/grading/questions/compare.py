"""Say which of two predictors matters more."""

from reportgen.errors import InputError
from reportgen.findings.importance.standardized import Neighbours, Standardizer
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.claims import Claims
from reportgen.grading.reading.masking import Cast
from reportgen.grading.rubric import Judgement

# Working from rounded output moves a standardized effect by about this share.
SLACK = 0.03


class Question(InWords):
    ELEMENTS = {"winner": 1, "reason": 1}
    STATED = dict.fromkeys(
        ("raw_coefficient_comparison", "p_value_as_importance", "missing_evidence"), ("reason",)
    )
    NEEDS = ("terms",)

    def prepare(self) -> Neighbours:
        names = list(dict.fromkeys(map(self.variable, self.spec.terms)))
        if len(names) != 2:
            raise InputError("A compare question needs two different variables under terms.")
        standardizer = Standardizer(self.fit)
        for name in names:
            if name not in standardizer.steps or standardizer.steps[name].basis != "coefficient":
                raise self.refusal(f"{name} has no single standardized coefficient")
        self.found = standardizer.compare(names[0], names[1], self.alpha)
        self.pair = [self.names.index(name, 1) for name in self.found.variables]
        self.one_sd = [standardizer.steps[name] for name in self.found.variables]
        # These may be quoted on the way.
        self.sds = [self.fit.design.variables[name].summary.sd for name in names]
        return self.found

    @property
    def cast(self) -> Cast:
        return Cast(self.spec.ask, min(self.pair), second=max(self.pair))

    def figures(self) -> list[float]:
        return list(self.found.sizes)

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        right = "first_wins" if self.pair[0] < self.pair[1] else "second_wins"
        judgement.fault_if(claims[right].denied.as_an_error, "wrong_decision", "winner")
        for figure in claims.figures("standardized"):
            quantity = figure.quantity
            in_sds = any(
                quantity.near(size, SLACK) or abs(quantity.size - abs(size)) <= 0.01
                for size in self.found.sizes
            )
            in_units = any(quantity.same_digits(own.value, SLACK) for own in self.one_sd)
            if not (in_sds or in_units or any(map(quantity.near, self.sds))):
                judgement.fault("wrong_value", "reason", at=figure.at)
                # It may be a raw coefficient that is quoted on the way.
                judgement.doubt("other_figures", len(claims.all_figures) > 2)
