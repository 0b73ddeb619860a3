"""Interpret a slope."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from reportgen.findings.effects.equation import coefficients
from reportgen.grading.questions._changes import ChangeQuestion
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement


class Question(ChangeQuestion):
    ELEMENTS = {"size": 2, "direction": 2, "units": 1, "hold_constant": 1, "reference": 1}
    STATED: ClassVar[Mapping[str, tuple[str, ...]]] = {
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
        if values := claims.figures("value") or claims.figures("bound"):
            self._judge_size(claims, judgement, values)
        else:
            self.no_figure(claims, judgement, "size", "units")
        stated = claims["up" if self.unit_change.value > 0 else "down"]
        judgement.fault_if(stated.denied.as_an_error, "wrong_direction", "direction")

    def _judge_size(self, claims: Claims, judgement: Judgement, values: list[Figure]) -> None:
        steps, slope = self.steps(claims, len(values) > 1), self.unit_change.value
        if not self.gives(claims, values[-1], [slope], steps) and claims.figures("aside"):
            # Figures that were read as asides may be the step, or its ends.
            others = [replace(own, role="step") for own in claims.figures("aside", "step")]
            wider = self.steps(replace(claims, all_figures=tuple(others)), False)
            if self.gives(claims, values[-1], [slope], wider := [own for own in wider if own != 1]):
                steps = [*steps, *wider]
                judgement.doubt("other_figures")
        matches = {own: self.match(claims, own, slope, steps) for own in values}
        if max(matches.values()) >= Match.NO_UNIT:
            matches = {
                own: match
                for own, match in matches.items()
                if match >= Match.NO_UNIT or not self.gives(claims, own, self.beside(), steps)
            }
        elif steps and self.match(claims, values[-1], slope, [1.0]) == Match.RIGHT:
            # The slope itself, for another step: for one of the wrong unit, or for several.
            several = any(own.quantity.size != 1 for own in claims.figures("step"))
            matches = dict.fromkeys(values, Match.OTHER if several else Match.FALSE_UNIT)
        self.judge_amounts(claims, judgement, matches, "size")
        if not max(matches.values()):
            slips = [
                own
                for own, sizes in self.slips().items()
                if self.gives(claims, values[-1], sizes, steps)
            ]
            unscaled = self.gives(claims, values[-1], [slope], [1.0])
            judgement.slip = "step" if unscaled else next(iter(slips), "")

    def gives(
        self, claims: Claims, figure: Figure, slopes: Iterable[float | None], steps: list[float]
    ) -> bool:
        return any(self.match(claims, figure, own, steps) >= Match.NO_UNIT for own in slopes if own)

    def beside(self) -> list[float | None]:
        """What may be quoted beside the right change."""
        return [self.unit_change.low, self.unit_change.high]

    def slips(self) -> dict[str, list[float]]:
        """The slopes that each likely slip would give."""
        rows, scale = coefficients(self.fit, self.alpha), self.column_step
        own = rows[self.index]
        return {
            "row": [scale * row.estimate for row in rows],
            "column": [scale * cell for cell in (own.std_error, own.statistic) if cell],
        }
