"""Tests, their statistics and their decisions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from reportgen.findings.claims import AboutConclusion, Decided
from reportgen.findings.effects.equation import Coefficient
from reportgen.findings.hypotheses.tests import Decision
from reportgen.models.inference import Test
from reportgen.narration import notation
from reportgen.narration.nouns import Noun, Subject
from reportgen.narration.phrases.base import MOST_LISTED, Phrasing

if TYPE_CHECKING:
    pass

SYMBOLS = {"chi2": "χ²"}


class HypothesisPhrases(Phrasing):
    def symbol(self, test: Test) -> str:
        return SYMBOLS.get(test.distribution, test.distribution) + (
            f"({', '.join(f'{round(df, 1):g}' if df % 1 else str(int(df)) for df in test.df)})"
            if test.df
            else ""
        )

    def statistic(self, test: Test) -> str:
        """As in "F(4, 83) = 43.3"."""
        write = notation.ratio if abs(test.statistic) < 10 else notation.rounded
        return f"{self.symbol(test)} = {write(test.statistic)}"

    def result(self, test: Test) -> str:
        return f"{self.statistic(test)}, {self._m.p(test.p_value)}"

    def beta(self, coefficient: Coefficient) -> str:
        return f"β{notation.subscript(coefficient.number)}"

    def all_zero(self, columns: Sequence[int], equal: bool = False) -> str:
        if equal or len(columns) > MOST_LISTED:
            return self._words("levels_equal" if equal else "all_zero", count=len(columns))
        return " = ".join([*(self.beta(self._m.coefficients[index]) for index in columns), "0"])

    def decision(self, found: Decision) -> str:
        assert found.test is not None
        p_value = found.test.p_value
        shown = "p" if notation.is_bounded(p_value, self._m.alpha) else self._m.p_cell(p_value)
        sign = "<" if found.significant else ">" if p_value > found.alpha else "="
        return self._words(
            "because", p=shown, sign=sign, alpha=found.alpha, rejected=found.significant
        )

    def no_test(self, columns: Sequence[int] = ()) -> str:
        """Why a test of these coefficients could not be made."""
        m = self._m
        reasons = {
            "perfect": m.perfect,
            "given": not m.has_data,
            "one_cluster": m.cluster and any(m.coefficients[i].std_error is None for i in columns),
            "clusters": m.cluster or m.errors == "survey",
        }
        return self._words("untestable_" + next((k for k, v in reasons.items() if v), "robust"))

    def conclusion(self, found: AboutConclusion | Decided) -> Noun | Subject:
        """What a decision is about, as in "the interaction of price and promotion"."""
        m = self._m
        v = m.v[found.variables[0]]
        if found.subject == "variable" and not found.in_appendix:
            return v
        labels = m.labels(found.variables)
        text = self._words(
            f"conclusion_{found.subject}",
            v=v,
            labels=labels,
            cause=m.phrase.treatment,
            causal=m.is_cause(v.name),
        )
        return Subject(text, found.subject == "variable" and v.plural)

    def conclusions(self, found: Sequence[AboutConclusion | Decided]) -> str:
        """Those that a reader has seen come first."""
        ordered = sorted(found, key=lambda decided: decided.in_appendix)
        return self._m.phrase.some_of([str(self.conclusion(decided)) for decided in ordered])

    def errors_name(self, kind: str) -> str:
        return self._words(
            "errors_robust" if kind.startswith("hc") else f"errors_{kind}", kind=kind
        )
