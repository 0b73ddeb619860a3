"""Interpret the intercept."""

from reportgen.findings.effects.equation import Intercept, intercept
from reportgen.grading.questions import Asked
from reportgen.grading.questions._levels import mark_level
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

AT_ZERO = (
    r"0|zeros?|zeroes|zeroed|no|without|none|nothing|absent|nil|weightless|newborn|brand new|H0"
)
ALL_OF_THEM = (
    r"all|every|everything|each|both|predictors|variables|regressors|xs|inputs|others|rest|else"
    r"|anything|nothing|any"
)
AS_A_SLOPE = (
    r"(?:each|every|per) (?:additional|extra|unit|Q\d+)"
    r"|(?:increases?|decreases?|rises?|falls?|drops?|up|down) by"
)


class Question(Asked):
    ELEMENTS = {"value": 2, "units": 1, "at_zero": 2}  # noqa: RUF012

    def prepare(self) -> Intercept:
        found = intercept(self.fit, self.alpha)
        if found is None or found.prediction is None or not found.at:
            raise self.refusal("the model has no intercept that is the prediction for one case")
        self.found = found
        return found

    def elements(self) -> list[str]:
        return self.value_elements()

    def mark(self, reading: Reading) -> Judgement:
        target = self.target(float(self.fit.coefficients[0]), False)
        judgement = mark_level(reading, [target], [1.0])
        if "off_topic" in judgement.faults:
            return judgement
        at_one = any(s.value and s.level is None for s in self.found.at) and any(
            q.size == 1 for q in reading.quantities
        )
        named = sum(reading.names(index) for index in range(1, len(self.names)))
        if reading.has(AS_A_SLOPE) and not reading.has("0"):
            return judgement.fault("wrong_variable", *self.ELEMENTS)
        if not (reading.has(AT_ZERO) or at_one):
            misread = reading.has(r"average|mean|minimum|lowest|typical|least")
            judgement.fault("wrong_value" if misread else "missing_hold_constant", "at_zero")
            return judgement.doubt("at_zero", len(judgement.faults) == 1)
        if not reading.has(ALL_OF_THEM) and named < len(self.names) - 1:
            partly = 0 < named <= (len(self.names) - 1) / 2
            judgement.fault("missing_hold_constant" if partly else None, "at_zero")
            judgement.doubt("at_zero", partly and judgement.verdict != "wrong")
        return judgement
