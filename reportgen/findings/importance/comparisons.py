"""Which predictor matters most, and when raw coefficients can or cannot say."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from reportgen.design.variables import Variable
from reportgen.findings.effects.effect import constant_elasticity
from reportgen.findings.finding import Finding, needs
from reportgen.findings.importance.standardized import Neighbours, Standardized
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, significant
from reportgen.models.needs import Need
from reportgen.models.prediction import difference
from reportgen.units import has_arbitrary_zero, one_spelling

# In capitals, so that no unit can be mistaken for it.
LOGGED = "LOG"

POSITION = re.compile(r"\b(?:ratings?|likert|stars|rank|satisfaction|trend|time index)\b", re.I)
LONGEST_SCALE = 10


@dataclass(frozen=True)
class Ranking(Finding):
    """`variables` is in order; `clear` is whether the first is significantly above the second."""

    kind, topic = "comparison", "ranking"

    sizes: tuple[float, ...]
    clear: bool | None


@dataclass(frozen=True)
class RawSizes(Finding):
    """The first variable has the larger raw coefficient, in other units than the second."""

    kind, topic = "comparison", "raw_sizes"

    raw: tuple[float, float]
    standardized: tuple[float, float] | None
    reverses: bool


@dataclass(frozen=True)
class LikeForLike(Finding):
    """Two coefficients that can be compared as they stand, the larger in size first.

    For logs `values` are per unit of the natural log; `restated` is whether the model's are not.
    """

    kind, topic = "comparison", "like_for_like"

    reason: Literal["unit", "log"]
    values: tuple[float, float]
    gap: Estimate
    significant: bool | None
    restated: bool


@dataclass(frozen=True)
class Elasticity(Finding):
    kind = topic = "elasticity"

    value: Estimate
    constant: bool


def ranking(ranked: Sequence[Standardized], neighbours: Sequence[Neighbours]) -> Ranking:
    names = tuple(finding.variables[0] for finding in ranked)
    return Ranking(names, tuple(f.size.value for f in ranked), neighbours[0].significant)


def _slopes(fit: Fit) -> dict[str, int]:
    """The variables whose whole effect is one coefficient."""
    holding = {name: fit.design.holding[name] for name in fit.reported if fit.has(Need.INDEX)}
    return {n: own[0] for n, own in holding.items() if len(own) == 1 and fit.roles[n].plain}


def _measure(fit: Fit, name: str) -> str | None:
    """What a variable's coefficient is per, where that is known."""
    column = fit.design.columns[fit.design.holding[name][0]]
    if fit.roles[name].shape == "log":
        return LOGGED
    bare = column.parts[0].factor.expression.op == "name"
    return one_spelling(fit.design.variables[name].unit) or None if bare else None


def raw_sizes(fit: Fit, ranked: Sequence[Standardized]) -> RawSizes | None:
    """The pair on which raw coefficients mislead most: a reversal high in the ranking if any."""
    raw = {name: float(fit.coefficients[index]) for name, index in _slopes(fit).items()}
    raw = {name: value for name, value in raw.items() if value}
    size = {finding.variables[0]: finding.size.value for finding in ranked}
    measures = {name: _measure(fit, name) for name in raw}
    order = sorted(raw, key=lambda name: (-abs(size.get(name, 0)), name))
    pairs = [
        (a, b) for a, b in combinations(order, 2) if not measures[a] or measures[a] != measures[b]
    ]
    if not pairs:
        return None
    reversals = [(a, b) for a, b in pairs if b in size and abs(raw[b]) > abs(raw[a])]
    numeric = [pair for pair in reversals if all(fit.roles[n].shape != "category" for n in pair)]
    reversals = numeric or reversals
    top = [pair for pair in reversals if pair[0] == reversals[0][0]]
    pair = max(top, key=lambda pair: abs(raw[pair[1]])) if top else pairs[0]
    a, b = sorted(pair, key=lambda name: -abs(raw[name]))
    sizes = (size[a], size[b]) if a in size and b in size else None
    if sizes and not reversals and abs(raw[a] * sizes[1]) < 2 * abs(raw[b] * sizes[0]):
        return None
    return RawSizes((a, b), (raw[a], raw[b]), sizes, bool(reversals))


def like_for_like(fit: Fit, alpha: float) -> list[LikeForLike]:
    """Within each set of variables in one unit, the two largest."""
    groups: dict[str, list[str]] = {}
    slopes = _slopes(fit)
    for name in slopes:
        if measure := _measure(fit, name):
            groups.setdefault(measure, []).append(name)
    found = []
    for measure, names in groups.items():
        if len(names) < 2:
            continue
        # A factor of e is one unit of the natural log, whatever base was used.
        low, high = (1.0, math.e) if measure == LOGGED else (0.0, 1.0)
        scale = fit.outcome.log_factor if measure == LOGGED else 1.0
        moves = {n: move for n in names if (move := difference(fit, {n: low}, {n: high}))}
        a, b = sorted(moves, key=lambda name: (-abs(moves[name].value), name))[:2]
        signed = [moves[n].gradient * (1 if moves[n].value > 0 else -1) / scale for n in (a, b)]
        gap = fit.estimate(signed[0] - signed[1], alpha)
        values = (moves[a].value / scale, moves[b].value / scale)
        reason: Literal["unit", "log"] = "log" if measure == LOGGED else "unit"
        restated = not all(map(math.isclose, values, fit.coefficients[[slopes[a], slopes[b]]]))
        decided = significant(gap.p_value, alpha)
        found.append(LikeForLike((a, b), reason, values, gap, decided, restated))
    return found


@needs(Need.LEVEL | Need.INDEX)
def elasticity(fit: Fit, name: str, alpha: float) -> Elasticity | None:
    """At the means, where both variables are on scales on which a percentage means something."""
    role, variable, scale = fit.roles[name], fit.design.variables[name], fit.outcome.scale
    if not role.plain or role.shape in ("category", "condition") or scale == "points":
        return None
    if role.shape == "log" and (constant := constant_elasticity(fit, name, alpha)):
        return Elasticity((name,), constant, True)
    level = fit.outcome.variable.summary.mean if scale == "units" else fit.outcome.log_factor
    needed = [variable] * (role.shape == "line") + [fit.outcome.variable] * (scale == "units")
    for about in needed:
        mean, least = about.summary.mean or 0, about.summary.minimum or 0
        if mean <= 0 or least < 0 or _arbitrary_zero(about) or _is_a_position(fit, about):
            return None
    low, high = (0.0, variable.summary.mean or 0) if role.shape == "line" else (1.0, math.e)
    change = difference(fit, {name: low}, {name: high})
    if change is None or not level:
        return None
    return Elasticity((name,), fit.estimate(change.gradient / level, alpha), False)


def _is_a_position(fit: Fit, variable: Variable) -> bool:
    """A time index or a rating: its numbers only put things in order."""
    if POSITION.search(f"{variable.unit} {variable.label}".replace("_", " ")):
        return True
    if fit.timing and fit.timing.kinds.get(variable.name) == "trend":
        return True
    if fit.sample is None or variable.name == fit.sample.table.time:
        return fit.sample is not None
    column, most = fit.sample.table.columns.get(variable.name), variable.summary.maximum or 0
    counts = variable.unit or variable.label.lower().startswith("number of")
    if counts or column is None or (variable.summary.minimum or 0) > 1 or (column.values % 1).any():
        return False
    sizes = np.bincount(column.values.astype(int))[1:] if 0 < most <= len(column.values) else [0]
    return bool(most <= LONGEST_SCALE or (np.ptp(sizes) == 0 and sizes[0] > 0))


def _arbitrary_zero(variable: Variable) -> bool:
    """Temperatures, dates and calendar years: 1% more of these means nothing."""
    least, most = variable.summary.minimum or 0, variable.summary.maximum or 0
    named = variable.since is not None or has_arbitrary_zero(f"{variable.unit} {variable.label}")
    return named or (least >= 1700 and most <= 2100 and not least % 1)
