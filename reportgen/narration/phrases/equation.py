"""The equation, and the units of its coefficients."""

from typing import TYPE_CHECKING

from reportgen.findings.effects.equation import Coefficient
from reportgen.narration import notation
from reportgen.narration.phrases.tests import HypothesisPhrases

if TYPE_CHECKING:
    pass


class EquationPhrases(HypothesisPhrases):
    def left_side(self, estimated: bool = False) -> str:
        m, name = self._m, self._m.modelled
        if m.event and not m.design.several_levels:
            name += f" = {m.event.label}" if m.event.label != "1" or not m.y.labelled else ""
            name = f"[{name}]" if m.linear else name
        left = self._estimand("left_side", name=name, link=m.link)
        return self._words("predicted", left=m.grammar.without_article(left)) if estimated else left

    def number(self, value: float, first: bool) -> str:
        """A coefficient in an equation, with its sign."""
        sign = ("−" if value < 0 else "") if first else "− " if value < 0 else "+ "
        return sign + (
            notation.figure(abs(value)) if self._m.has_data else notation.exact(abs(value), 5)
        )

    def right_side(self, estimated: bool = False, abridged: bool = False) -> list[str]:
        """The terms of the equation, each with its sign. `abridged` gathers up a long category."""
        m, terms = self._m, dict[str, None]()
        gathered = m.gathered if abridged else ()
        columns = zip(m.coefficients, m.analysis.fit.design.columns, strict=False)
        unshown = m.design.one_index and not m.design.has_intercept
        for index, (own, column) in enumerate(list(columns)[unshown:]):
            if set(gathered).intersection(own.variables):
                label = " × ".join(m.labels(own.variables))
                terms[("+ " if index else "") + self._words("terms_for", label=label)] = None
                continue
            symbol = f"+ {self.beta(own)}" if index else self.beta(own)
            factor = self.number(own.estimate, not index) if estimated else symbol
            terms[f"{factor} · {column.label}" if own.variables else factor] = None
        ends = [
            self._words("group_terms", groups=m.design.absorbed) if m.design.absorbed else "",
            m.estimator_words("further_terms"),
            f"+ ln({m.exposure})" if m.exposure else "",
            "" if estimated else self._estimand("error_term"),
        ]
        first, *rest = [*terms, *filter(None, ends)] or ["0"]
        return [first.removeprefix("+ "), *rest]

    def coefficient_unit(self, coefficient: Coefficient) -> str:
        """As in "thousands of dollars per square foot"."""
        m, y = self._m, self._m.y
        if not m.linear or m.scale == "points":
            unit = self._estimand("unit") or self._words(
                "unit_probability" if m.linear else f"unit_{m.link}"
            )
        elif m.scale == "percent":
            unit = self._words("units_of", label=m.modelled)
        elif y.unit.percent and coefficient.form != "intercept":
            unit = self._words("unit_points")
        else:
            unit = y.unit_text or y.things or self._words("units_of", label=y.label)
        return f"{unit} {self.per(coefficient)}" if coefficient.form in ("unit", "term") else unit

    def per(self, coefficient: Coefficient) -> str:
        v = self._m.v[coefficient.variables[0]]
        if coefficient.form != "unit":
            name = "per_group" if coefficient.form == "level" else "per_unit_of"
            return self._words(name, label=coefficient.label)
        if v.unit.percent:
            return self._words("per_point")
        unit = (
            v.gap(1, exact=True)
            if v.unit.scale != 1 or v.unit.symbol
            else v.unit.singular or v.thing
        )
        return self._words("per" if unit else "per_unit_of", unit=unit, label=v.label)
