"""Interpret a slope's confidence interval."""

from dataclasses import replace

from reportgen.findings.effects.effect import Effect
from reportgen.grading.questions._changes import ChangeQuestion
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement


class Question(ChangeQuestion):
    ELEMENTS = {"limits": 2, "units": 1, "confidence": 2}  # noqa: RUF012
    STATED = {  # noqa: RUF012
        "swapped_variables": ("limits",),
        "wrong_variable": tuple(ELEMENTS),
        **dict.fromkeys(("interval_misread", "accepts_null", "missing_evidence"), ("confidence",)),
    }

    def prepare(self) -> Effect:
        found = super().prepare()
        if self.unit_change.low is None:
            raise self.refusal("the coefficient has no standard error")
        return found

    def elements(self) -> list[str]:
        return self.value_elements()

    @property
    def direction(self) -> str:
        low, high = self.unit_change.low or 0, self.unit_change.high or 0
        return "up" if low > 0 else "down" if high < 0 else "either_way"

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        bounds = claims.figures("bound")
        if len(bounds) < 2 and "±" in claims.reading.tokens:
            self._judge_margin(claims, judgement)
            return
        if len(bounds) < 2:
            self.no_figure(claims, judgement, "limits", "units")
            return
        limits = self.unit_change.low or 0.0, self.unit_change.high or 0.0
        steps, matches, signed = self.steps(claims, len(bounds) > 2), {}, False
        for pair in map(_sharing_units, bounds[::2], bounds[1::2]):
            orders = [
                [
                    self.match(claims, own, limit, steps)
                    for own, limit in zip(order, limits, strict=True)
                ]
                for order in (pair, pair[::-1])
            ]
            best = max(orders, key=min)
            matches[pair[0]] = min(best)
            low, high = pair if best is orders[0] else pair[::-1]
            signed = signed or (low.quantity.negative and not high.quantity.negative)
        self.judge_amounts(claims, judgement, matches, "limits")
        if not (signed and self.direction == "either_way") and min(matches.values()):
            judgement.fault_if(
                claims[self.direction].denied.as_an_error, "wrong_direction", "limits"
            )

    def _judge_margin(self, claims: Claims, judgement: Judgement) -> None:
        """As in "125 ± 22 dollars"."""
        at, steps = claims.reading.tokens.index("±"), self.steps(claims, False)
        before = [own for own in claims.all_figures if own.at < at][-1:]
        after = [own for own in claims.all_figures if own.at > at][:1]
        if not (before and after):
            judgement.fault("wrong_value", "limits").doubt("no_size")
            return
        centre, margin = _sharing_units(*before, *after)
        value = self.unit_change.value
        match = min(
            self.match(claims, centre, value, steps),
            self.match(claims, margin, (self.unit_change.high or 0) - value, steps),
        )
        self.judge_amounts(claims, judgement, {centre: match}, "limits")
        judgement.doubt("other_figures", match < Match.NO_UNIT)


def _sharing_units(first: Figure, second: Figure) -> tuple[Figure, Figure]:
    """In "between 2 and 5 thousand dollars", the unit is said once for both."""
    a, b = first.quantity, second.quantity
    if not a.dimension or a.dimension == b.dimension:
        scale = b.scale if a.scale == 1 and a.size < 100 * b.size else a.scale
        size = a.unit_size if a.dimension else b.unit_size
        a = replace(
            a, dimension=b.dimension, unit_size=size, scale=scale, period=a.period or b.period
        )
    elif not b.dimension:
        a = replace(a, scale=b.scale) if a.scale == 1 and a.size < 100 * b.size else a
        b = replace(b, dimension=a.dimension, unit_size=a.unit_size, scale=a.scale)
    return replace(first, quantity=a), replace(second, quantity=b)
