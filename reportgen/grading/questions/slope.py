"""Interpret a slope."""

import math
from dataclasses import replace

from reportgen.findings.effects.equation import coefficients
from reportgen.grading.questions._changes import ChangeQuestion
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement


class Question(ChangeQuestion):
    ELEMENTS = {"size": 2, "direction": 2, "units": 1, "hold_constant": 1, "reference": 1}  # noqa: RUF012
    STATED = {  # noqa: RUF012
        "swapped_variables": ("size",),
        "wrong_variable": tuple(ELEMENTS),
        "reference_missing": ("reference",),
        "missing_hold_constant": ("hold_constant",),
    }

    def elements(self) -> list[str]:
        unneeded = {"hold_constant": len(self.names) < 3, "reference": not self.categorical}
        return [name for name in self.value_elements() if not unneeded.get(name)]

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        # Beside its interval, the change itself may be read as one of the bounds.
        values, slope = claims.figures("value") or claims.figures("bound"), self.unit_change.value
        if not values:
            self.no_figure(claims, judgement, "size", "units")
        else:
            steps = self.steps(claims, len(values) > 1)
            matches = {own: self.match(claims, own, slope, steps) for own in values}
            if max(matches.values()) >= Match.NO_UNIT:
                # The ends of its interval may be quoted beside the right change.
                ends = [end for end in (self.unit_change.low, self.unit_change.high) if end]
                matches = {
                    own: match
                    for own, match in matches.items()
                    if match >= Match.NO_UNIT
                    or all(self.match(claims, own, end, steps) < Match.NO_UNIT for end in ends)
                }
            elif steps and self.match(claims, values[-1], slope, [1.0]) == Match.RIGHT:
                # The slope itself, given for another step, is no mistake of units.
                matches = dict.fromkeys(values, Match.OTHER)
            self.judge_amounts(claims, judgement, matches, "size")
            if not max(matches.values()):
                # Another of its numbers may be a step that was not read as one.
                others = [replace(own, role="step") for own in claims.figures("aside", "step")]
                wider = self.steps(replace(claims, all_figures=tuple(others)), False)
                fits = self.match(claims, values[-1], slope, wider) >= Match.NO_UNIT
                judgement.doubt("other_figures", fits and claims.figures("aside"))
                judgement.slip = self._slip(claims, values[-1], steps)
        judgement.fault_if(
            claims["up" if slope > 0 else "down"].denied.as_an_error, "wrong_direction", "direction"
        )

    def _slip(self, claims: Claims, figure: Figure, steps: list[float]) -> str:
        def gives(per_unit: float, own: list[float]) -> bool:
            return bool(per_unit) and self.match(claims, figure, per_unit, own) >= Match.NO_UNIT

        rows, scale = coefficients(self.fit, self.alpha), math.log(1.01) if self.logged else 1
        if gives(self.unit_change.value, [1.0]):
            return "step"
        if any(gives(scale * row.estimate, steps) for row in rows):
            return "row"
        own = rows[self.index]
        return (
            "column"
            if any(gives(scale * (cell or 0), steps) for cell in (own.std_error, own.statistic))
            else ""
        )
