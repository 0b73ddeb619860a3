"""What questions on a coefficient share: a change in the outcome for a step in one predictor."""

import math
from dataclasses import replace
from typing import ClassVar

from reportgen.findings.effects.effect import changes, effect
from reportgen.findings.finding import Finding
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.amounts import Match, Target, judge
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.reading.masking import Cast
from reportgen.grading.reading.steps import between_ends, implied_steps, step_size, with_gaps
from reportgen.models.inference import bounded_exp


class ChangeQuestion(InWords):
    NEEDS: ClassVar[tuple[str, ...]] = ("term",)

    def prepare(self) -> Finding:
        fit, term = self.fit, str(self.spec.term)
        name = self.variable(term)
        if not fit.roles[name].plain or fit.roles[name].condition:
            raise self.refusal(
                f"{name} is in a curve or an interaction, so it has no one slope",
                "Ask for its marginal_effect.",
            )
        self.index = self.column(term)
        self.set_subject(name, fit.design.columns[self.index].parts[0].position)
        position = max(0, self.level - 1)
        self.unit_change = changes(fit, name, self.alpha, 1.0)[position].index
        found = effect(fit, name, self.alpha)
        return replace(found, overall=found.overall[position : position + 1], doubling=None)

    def set_subject(self, name: str, level: int) -> None:
        self.name, self.subject, self.level = name, self.names.index(name, 1), level
        self.logged = self.fit.roles[name].proportional
        # What one step moves its column by: a logged variable's step is 1%.
        self.column_step = math.log(1.01) if self.logged else 1
        if self.categorical and not self.fit.design.intercept:
            raise self.refusal("without an intercept there is no reference level")

    @property
    def categorical(self) -> bool:
        return bool(self.fit.design.variables[self.name].levels)

    def facts(self) -> dict[str, object]:
        return {"column": self.index}

    def figures(self) -> list[float]:
        own = self.unit_change
        sizes = [size for size in (own.value, own.low, own.high) if size]
        per_log = [size / self.column_step for size in sizes] * self.logged
        return [*sizes, *per_log, *map(self.reported, sizes)]

    def reported(self, change: float) -> float:
        """A change in the linear predictor, on the scale that sentences give it."""
        outcome = self.fit.outcome
        if outcome.scale == "percent":
            return 100 * (bounded_exp(change / outcome.log_factor) - 1)
        return change * (100 if outcome.scale == "points" else 1)

    def targets(self, per_unit: float, steps: list[float]) -> list[Target]:
        if not self.logged:
            return [self.target(per_unit * step, True) for step in steps]
        # An elasticity may be applied as it stands, or exactly, in either direction.
        per_log = per_unit / math.log(1.01)
        return [
            self.target(
                per_log * step / 100,
                True,
                (per_log * math.log1p(step / 100), per_log * math.log1p(-min(step, 99) / 100)),
            )
            for step in steps
        ]

    @property
    def cast(self) -> Cast:
        own = super().cast
        notes = (*own.notes, *["percent"] * self.logged, *["category"] * self.categorical)
        if (p_value := self.unit_change.p_value) is not None:
            # An answer may add a remark on this, which is then true or false.
            notes += ("significant" if p_value < self.alpha else "uncertain",)
        return replace(
            own, subject=self.subject, level=self.level if self.categorical else None, notes=notes
        )

    def steps(self, claims: Claims, restated: bool) -> list[float]:
        """Empty if the step is in a unit that the predictor cannot have.

        Where the change is `restated`, one statement of it may be for a step with no figure.
        """
        reading, variable = claims.reading, self.fit.design.variables[self.name]
        if self.categorical:
            return [1.0]
        stated = claims.figures("step")
        sizes = [
            size
            for own in stated
            for size in step_size(own.quantity, reading, self.subject, variable, self.logged)
        ]
        ends = between_ends([own.quantity for own in stated]) if self.logged else []
        if ends:
            return [*ends, *sizes]
        implied = implied_steps(reading, self.subject, self.logged)
        if not stated:
            return [*implied, *[1.0] * (restated or not implied)]
        return [*with_gaps(sizes), *[*implied, 1.0] * restated] if sizes else []

    def match(self, claims: Claims, figure: Figure, per_unit: float, steps: list[float]) -> Match:
        """How a figure compares with the right change for any of the steps."""
        reading, quantity = claims.reading, figure.quantity
        measures = reading.lexicon.measures
        # A mention of the unit may be the step's, where the two share one.
        spoken_for = int(measures[0].dimension == measures[self.subject].dimension)
        targets = self.targets(per_unit, steps or [1.0])
        match = max(judge(quantity, target, reading, spoken_for) for target in targets)
        if not steps:
            match = min(match, Match.FALSE_UNIT)
        coefficient = per_unit / self.column_step
        if (
            not match
            and quantity.same_digits(coefficient, slips=False)
            and any(not math.log10(s) % 1 for s in steps if s)
        ):
            match = Match(not quantity.bare or steps != [1.0] or self.logged)
        of_logs = self.logged or (not steps and self.fit.outcome.scale == "percent")
        return Match.LOG_MISREAD if of_logs and match == Match.FALSE_UNIT else match
