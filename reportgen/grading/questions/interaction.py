"""Interpret the coefficient of an interaction: how one slope depends on another variable."""

from dataclasses import replace

from reportgen.findings.finding import Finding
from reportgen.grading.questions import slope
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.reading.masking import Cast
from reportgen.grading.reading.steps import step_size


class Question(slope.Question):
    ELEMENTS = {"size": 2, "direction": 2, "units": 1, "meaning": 2}
    STATED = {"interaction_misread": ("meaning", "direction"), "wrong_variable": tuple(ELEMENTS)}

    def prepare(self) -> Finding:
        fit = self.fit
        self.index = self.column(str(self.spec.term))
        column = fit.design.columns[self.index]
        # The slope is that of a number, where one of the two is.
        parts = sorted(column.parts, key=lambda part: part.factor.category is not None)
        if len(parts) != 2 or len(column.names) != 2:
            raise self.refusal(f"{column.term} is not the product of two variables")
        (name,), (self.moderator,) = (part.factor.names for part in parts)
        shapes = fit.roles[name].shape, fit.roles[self.moderator].shape
        if shapes[0] not in ("line", "log", "category") or shapes[1] not in ("line", "category"):
            raise self.refusal(f"{column.term} is not a difference in one slope")
        alone = [own for own in fit.design.columns if own.parts in [(part,) for part in parts]]
        if len(alone) < 2 or not fit.design.intercept:
            raise self.refusal("the model lacks the intercept or a variable's own term")
        self.set_subject(name, parts[0].position)
        self.moderator_level = parts[1].position if parts[1].factor.category else None
        own_row = fit.design.columns.index(next(own for own in alone if own.names == (name,)))
        self.base = self.column_step * float(fit.coefficients[own_row])
        self.unit_change = fit.estimate(
            self.column_step * fit.selector([self.index])[0], self.alpha
        )
        return Finding((name, self.moderator))

    def steps(self, claims: Claims, restated: bool) -> list[float]:
        """A step may be in either variable, or one in each."""
        own = super().steps(claims, restated)
        if self.moderator_level is not None:
            return own
        about = (claims.reading, self.names.index(self.moderator, 1))
        variable = self.fit.design.variables[self.moderator]
        stated = (step_size(f.quantity, *about, variable, False) for f in claims.figures("step"))
        others = [1.0, *(size for sizes in stated for size in sizes)]
        return [first * second for first in (*own, 1.0) for second in others]

    def match(self, claims: Claims, figure: Figure, per_unit: float, steps: list[float]) -> Match:
        """Two percentage changes differ by percentage points."""
        if figure.quantity.dimension in ("pp", "point") and self.fit.outcome.scale == "percent":
            figure = replace(figure, quantity=replace(figure.quantity, dimension="percent"))
        return super().match(claims, figure, per_unit, steps)

    def beside(self) -> list[float | None]:
        return [*super().beside(), self.base, self.base + self.unit_change.value]

    @property
    def cast(self) -> Cast:
        own, grouped = super().cast, self.moderator_level is not None
        # "A stronger effect" is a fall in the slope, if that is negative.
        notes = (*own.notes, *["groups"] * grouped, *["falling"] * (self.base < 0))
        second = self.names.index(self.moderator, 1)
        return replace(own, second=second, second_level=self.moderator_level, notes=notes)

    def facts(self) -> dict[str, object]:
        own, other = (self.fit.design.variables[name] for name in self.finding.variables)
        return {
            "column": self.index,
            "level": own.levels[self.level].label if own.levels else None,
            "group": other.levels[self.moderator_level].label if self.moderator_level else None,
            "logged": self.logged,
            "size": 100 * self.unit_change.value / self.fit.outcome.log_factor
            if self.fit.outcome.scale == "percent"
            else self.reported(self.unit_change.value),
        }
