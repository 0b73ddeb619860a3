"""What the questions on an interval share: two limits, or a centre and a margin."""

from dataclasses import replace

from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.amounts import Match
from reportgen.grading.reading.claims import Claims, Figure
from reportgen.grading.rubric import Judgement


class LimitsQuestion(InWords):
    def match_part(self, claims: Claims, figure: Figure, part: str) -> Match:
        """How a figure compares with the interval's low, high, centre or margin."""
        raise NotImplementedError

    def judge_limits(self, claims: Claims, judgement: Judgement) -> list[tuple[Figure, Figure]]:
        """Returns each pair of limits, the lower first, if all of them have the right digits."""
        bounds = claims.figures("bound")
        if len(bounds) < 2:
            self._judge_margin(claims, judgement)
            return []
        matches = {}
        for pair in map(_sharing_units, bounds[::2], bounds[1::2]):
            orders = {
                (low, high): min(
                    self.match_part(claims, low, "low"), self.match_part(claims, high, "high")
                )
                for low, high in (pair, pair[::-1])
            }
            best = max(orders, key=orders.__getitem__)
            matches[best] = orders[best]
        self.judge_amounts(
            claims, judgement, {low: own for (low, _), own in matches.items()}, "limits"
        )
        return list(matches) if min(matches.values()) else []

    def _judge_margin(self, claims: Claims, judgement: Judgement) -> None:
        """As in "125 ± 22 dollars"."""
        tokens = claims.reading.tokens
        at = max((at for at, token in enumerate(tokens) if token == "±"), default=-1)
        before = [own for own in claims.all_figures if own.at < at][-1:]
        after = [own for own in claims.all_figures if own.at > at][:1]
        if not (before and after):
            self.no_figure(claims, judgement, "limits", "units")
            return
        centre, margin = _sharing_units(*before, *after)
        match = min(
            self.match_part(claims, centre, "centre"), self.match_part(claims, margin, "margin")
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
