"""Give one figure from the output."""

from dataclasses import asdict

from reportgen.errors import InputError, suggest
from reportgen.findings.diagnostics.quality import Quality, quality
from reportgen.findings.effects.equation import coefficients
from reportgen.findings.hypotheses.tests import joint
from reportgen.grading.questions import Asked
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

OF_A_TERM = (
    "estimate",
    "std_error",
    "statistic",
    "p_value",
    "conf_low",
    "conf_high",
    "standardized",
)
SHARES = ("r_squared", "adj_r_squared", "p_value", "pseudo_r_squared", "auc")


class Question(Asked):
    ELEMENTS = {"value": 1}
    MAY_TAKE = ("term", "of", "decimals")
    LINEAR_ONLY = False

    def prepare(self) -> Quality:
        fit, measures = self.fit, quality(self.fit)
        self.label, self.of = "", self.spec.of or "estimate"
        if self.spec.term:
            row = coefficients(fit, self.alpha)[self.column(self.spec.term)]
            self.label, figures = row.label, {name: getattr(row, name) for name in OF_A_TERM}
        else:
            test = joint(fit, measures, self.alpha).test if fit.design.slopes else None
            figures = {
                name: value for name, value in asdict(measures).items() if name != "variables"
            }
            figures |= {"n": fit.n, "df": fit.residual_df}
            figures |= {"statistic": test and test.statistic, "p_value": test and test.p_value}
        if self.of not in figures:
            raise InputError(
                "A number question needs of, naming a figure.", suggest(self.of, figures)
            )
        if figures[self.of] is None:
            raise self.refusal(f"the model has no {self.of}")
        self.value = float(figures[self.of])
        return measures

    def facts(self) -> dict[str, object]:
        return {
            "of": self.of,
            "label": self.label,
            "value": self.value,
            "decimals": self.spec.decimals,
        }

    def figures(self) -> list[float]:
        return [self.value]

    def mark(self, reading: Reading) -> Judgement:
        # What follows the last equals sign is the result, and what comes before is working.
        parts = [part for part in reading.line.split("=") if "Q" in part or "0" in part.split()]
        if not parts:
            return Judgement().fault("off_topic")
        offered = [
            q
            for q in reading.quantities_in(parts[-1])
            if not (q.dimension == "percent" and q.near(100 - 100 * self.alpha, 0))
        ] or reading.quantities_in(parts[-1])
        tiny = self.of == "p_value" and self.value < 0.0005
        right = [
            q.size == self.value
            if self.of in ("n", "df")
            else (tiny and q.size <= 0.001)
            or q.near(
                self.value,
                self.spec.tolerance,
                0.01 if q.dimension == "percent" and self.of in SHARES else 1,
            )
            or q.near(
                self.value, self.spec.tolerance, q.factor_to(reading.lexicon.measures[0]) or 1
            )
            for q in offered
        ] or [tiny]
        if (decimals := self.spec.decimals) is not None:
            # It may have more decimals than were asked for, but must round to the same.
            shares = self.of in SHARES
            sizes = [
                q.size / (100 if shares and q.dimension == "percent" else 1) for q in offered
            ] or [0.0]
            right = [round(size, decimals) == round(abs(self.value), decimals) for size in sizes]
        if any(right) and not all(right):
            return Judgement().fault("contradiction").doubt("other_figures", not reading.has("or"))
        if not all(right):
            return Judgement().fault("wrong_value", "value")
        backwards = any(q.negative != (self.value < 0) for q in offered[:1])
        return Judgement().fault("wrong_direction" if backwards else None, "value")
