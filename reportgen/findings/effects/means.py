"""A category's adjusted means, and which of its levels differ once their number is allowed for."""

import math
from dataclasses import dataclass, replace
from itertools import combinations

from reportgen.findings.effects.averages import Average, Averager
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, significant
from reportgen.models.needs import Need

MOST_LEVELS = 12


@dataclass(frozen=True)
class LevelMean:
    """Levels that share one of `letters` do not differ significantly. The focus has `raw` too."""

    level: str
    rows: int
    adjusted: Estimate
    raw: Estimate | None
    letters: str = ""


@dataclass(frozen=True)
class Pair:
    """`higher` against `lower`. The interval and p-value are Šidák's, for all pairs at once."""

    higher: str
    lower: str
    size: Estimate
    p_value: float | None
    significant: bool | None


@dataclass(frozen=True)
class Means(Finding):
    kind = topic = "means"
    levels: tuple[LevelMean, ...]
    pairs: tuple[Pair, ...]


@needs(Need.ROWS | Need.LEVEL | Need.INDEX | Need.INDEX)
def means(fit: Fit, name: str, alpha: float) -> Means | None:
    levels, in_focus = fit.design.variables[name].levels, name in fit.focus
    if not 3 - in_focus <= len(levels) <= MOST_LEVELS:
        return None
    averager = Averager(fit, (name,))
    averages = {level.label: averager.average({name: level.code}) for level in levels}
    order = sorted(averages, key=lambda label: -averages[label].value)
    count = len(levels) * (len(levels) - 1) // 2
    pairs = [_pair(fit, averages, a, b, count, alpha) for a, b in combinations(order, 2)]
    letters = _letters(order, pairs) if count > 1 else {}
    alone = (
        fit.on_variables([name])
        if in_focus and fit.has(Need.POOLED) and name in _main_effects(fit)
        else None
    )
    raw = Averager(alone, (name,)) if alone else None
    found = (
        LevelMean(
            level.label,
            level.rows or 0,
            averager.estimate(averages[level.label], alpha),
            raw.at({name: level.code}, alpha) if raw else None,
            letters.get(level.label, ""),
        )
        for level in levels
    )
    return Means((name,), tuple(found), tuple(pairs) if count > 1 else ())


def _main_effects(fit: Fit) -> set[str]:
    """The variables that have a term to themselves, in a model that can be fitted on one alone."""
    if not fit.design.intercept:
        return {fit.design.own_intercepts or ""}
    return {column.names[0] for column in fit.design.columns if len(column.names) == 1}


def _pair(
    fit: Fit, averages: dict[str, Average], higher: str, lower: str, count: int, alpha: float
) -> Pair:
    high, low = averages[higher], averages[lower]
    each = -math.expm1(math.log1p(-alpha) / count)
    size = index = fit.estimate(high.row - low.row, each)
    if fit.estimand.averaged:
        size = fit.estimate(high.gradient - low.gradient, each, high.value - low.value)
        size = size.agreeing_with(index)
    p_value = index.p_value
    if p_value is not None and p_value < 1:
        p_value = -math.expm1(count * math.log1p(-p_value))
    size = replace(as_reported(fit, size), p_value=p_value)
    return Pair(higher, lower, size, p_value, significant(p_value, alpha))


def _letters(order: list[str], pairs: list[Pair]) -> dict[str, str]:
    """Piepho's insert-and-absorb display (J. Comput. Graph. Statist. 13, 2004)."""
    if any(pair.significant is None for pair in pairs):
        return {}
    groups = {frozenset(order)}
    for pair in (own for own in pairs if own.significant):
        ends = {pair.higher, pair.lower}
        split = {
            part
            for group in groups
            for part in ([group - {end} for end in ends] if ends <= group else [group])
        }
        groups = {group for group in split if not any(group < other for other in split)}
    ranked = sorted(groups, key=lambda group: sorted(map(order.index, group)))
    return {
        level: "".join(chr(ord("a") + index) for index, own in enumerate(ranked) if level in own)
        for level in order
    }
