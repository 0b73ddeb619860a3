"""Give the slope of a variable in a curve or an interaction, at stated values."""

from dataclasses import replace

from reportgen.errors import InputError, listed
from reportgen.expressions.restriction import parse_term
from reportgen.findings.effects.predictions import read_situation
from reportgen.findings.finding import Finding, setting
from reportgen.grading.questions import slope
from reportgen.grading.reading.amounts import Target
from reportgen.grading.reading.masking import Cast
from reportgen.models.inference import Estimate
from reportgen.models.prediction import difference


class Question(slope.Question):
    ELEMENTS = {"size": 2, "direction": 1, "units": 1}
    STATED = {"swapped_variables": ("size",), "wrong_variable": tuple(ELEMENTS)}
    NEEDS = ("term", "at")

    def prepare(self) -> Finding:
        fit, term = self.fit, str(self.spec.term)
        name = self.variable(term)
        role, levels = fit.roles[name], fit.design.variables[name].levels
        if role.plain or role.condition or role.parabola == "log":
            raise self.refusal(f"{name} has no slope that varies with stated values")
        if len(levels) > 2 and term == name:
            raise self.refusal(f"{name} has several levels", f"Name one: {name}[{levels[1].key}].")
        own = fit.design.find(parse_term(term)) if len(levels) > 2 else None
        self.set_subject(
            name, fit.design.columns[own].parts[0].position if own else int(bool(levels))
        )
        self.at = read_situation(fit, self.spec.at)
        needed = [*[name] * (role.shape == "curve"), *role.moderators]
        if absent := [own for own in needed if own not in self.at]:
            raise InputError(f"at needs a value for {listed(absent)}.", "Add it.")
        self.index, start = fit.design.holding[name][0], self.at.get(name, 1.0)
        if levels:
            derivative = self._change(levels[0].code, levels[self.level].code)
        elif self.logged:
            derivative = self._change(1.0, 1.01)
        else:
            nudge = 1e-5 * max(abs(start), 1e-3)
            derivative = self._change(start - nudge, start + nudge) / (2 * nudge)
        self.unit_change = Estimate(derivative)
        return Finding((name,))

    def _change(self, before: float, after: float) -> float:
        found = difference(self.fit, self.at | {self.name: before}, self.at | {self.name: after})
        if found is None:
            raise self.refusal(f"the model has no value for {self.name} there", "Change at.")
        return found.value

    def targets(self, per_unit: float, steps: list[float]) -> list[Target]:
        """Along a curve, the exact change over the step is as right as the derivative."""
        found = super().targets(per_unit, steps)
        if per_unit != self.unit_change.value or self.fit.roles[self.name].shape != "curve":
            return found
        start = self.at[self.name]
        ends = [{**self.at, self.name: start + step} for step in steps]
        exact = (difference(self.fit, self.at, end) for end in ends)
        return [*found, *(self.target(own.value, True) for own in exact if own)]

    def slips(self) -> dict[str, list[float]]:
        alone = float(self.fit.coefficients[self.index]) * self.column_step
        squared = self.fit.roles[self.name].parabola
        return {"alone": [alone], "twice": [(alone + self.unit_change.value) / 2] * bool(squared)}

    def beside(self) -> list[float | None]:
        return [*self.slips()["alone"]]

    @property
    def cast(self) -> Cast:
        moderators = [self.names.index(own, 1) for own in self.fit.roles[self.name].moderators]
        return replace(super().cast, ask="slope_at", second=next(iter(moderators), None))

    def facts(self) -> dict[str, object]:
        variables = self.fit.design.variables
        return {
            "at": [setting(variables[name], value) for name, value in self.at.items()],
            "level": variables[self.name].levels[self.level].label if self.categorical else None,
            "logged": self.logged,
            "size": self.reported(self.unit_change.value),
            "index": self.unit_change.value,
        }
