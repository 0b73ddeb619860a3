"""What each variable does, stated once whatever terms it enters."""

import math
from dataclasses import dataclass, replace

from reportgen.design.roles import Shape
from reportgen.expressions.column import Array
from reportgen.findings.effects.contrasts import (
    ONE_PERCENT,
    measured,
    ratio_of,
    representative,
    shifts,
    starting_values,
    step_of,
)
from reportgen.findings.effects.turning import TurningPoint, turning_point
from reportgen.findings.finding import Finding, Setting, setting
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, rejects, significant
from reportgen.models.needs import Need
from reportgen.models.prediction import difference

# Past this, a table holds more than anyone reads and sentences give way to it.
MOST_CONDITIONAL_CHANGES = 240


@dataclass(frozen=True)
class Change:
    """One step, or one `level` against the reference, from `start` and with `given` so.

    `size` is on the outcome's reported scale; `index` is the change in the linear predictor.
    """

    size: Estimate | None
    index: Estimate
    ratio: Estimate | None
    significant: bool | None
    level: str | None = None
    start: float | None = None
    given: Setting | None = None
    # For an outcome with several levels, the change in each one's probability.
    shifts: tuple[Estimate, ...] = ()


@dataclass(frozen=True)
class Effect(Finding):
    """`overall` has one change, or one for each level, averaged over the rows where it varies."""

    kind = topic = "effect"

    shape: Shape
    proportional: bool
    step: float
    held: tuple[str, ...]
    moderators: tuple[str, ...]
    overall: tuple[Change, ...]
    conditional: tuple[Change, ...]
    p_value: float | None
    significant: bool | None
    # Whether a step from each row's own value often leaves the data, so that the average misleads.
    overshoots: bool = False
    per_unit: Change | None = None
    doubling: Change | None = None
    elasticity: Estimate | None = None
    turning_points: tuple[TurningPoint, ...] = ()


def changes(
    fit: Fit,
    name: str,
    alpha: float,
    step: float | None = None,
    start: float | None = None,
    given: Setting | None = None,
) -> list[Change]:
    """`step` is in the variable's units, or in percent where it is logged."""
    fixed = {given.variable: given.value} if given else {}
    found = []
    for before, after, level in moves(fit, name, step, start):
        sides = {name: before, **fixed}, {name: after, **fixed}
        size, index = measured(fit, *sides, alpha)
        if index is not None:
            decided = significant(index.p_value, alpha)
            ratio, each = ratio_of(fit, index), shifts(fit, *sides, alpha)
            found.append(Change(size, index, ratio, decided, level, start, given, each))
    return found


def moves(
    fit: Fit, name: str, step: float | None = None, start: float | None = None
) -> list[tuple[Array | float, Array | float, str | None]]:
    variable, role = fit.design.variables[name], fit.roles[name]
    if variable.levels:
        reference, *others = variable.levels
        return [(reference.code, level.code, level.label) for level in others]
    if role.condition:
        return [(*role.sides, None)]
    if start is None and fit.sample is None and role.shape == "curve":
        return []
    origin = starting_values(fit, name) if start is None else start
    step = step or default_step(fit, name)
    return [(origin, origin * (1 + step / 100) if role.proportional else origin + step, None)]


def unit_gradient(fit: Fit, name: str) -> Array | None:
    """How each column moves with the step, or the first level, that the report states."""
    before, after, _ = moves(fit, name)[0]
    change = difference(fit, {name: before}, {name: after})
    return change.gradient if change else None


def default_step(fit: Fit, name: str) -> float:
    return 1.0 if fit.roles[name].proportional else step_of(fit.design.variables[name])


def effect(fit: Fit, name: str, alpha: float) -> Effect:
    role, step = fit.roles[name], default_step(fit, name)
    overall = changes(fit, name, alpha)
    givens = [
        setting(fit.design.variables[moderator], value)
        for moderator in role.moderators
        for value in representative(fit.design.variables[moderator]) or _anchors(fit, moderator)
    ]
    if role.moderators:
        room = MOST_CONDITIONAL_CHANGES // max(1, len(overall))
        shown = givens if len(givens) <= room else []
        starts = _starts(fit, name) if role.shape == "curve" and not fit.sample else [None]
        conditional = [
            c for g in shown for s in starts for c in changes(fit, name, alpha, None, s, g)
        ]
    elif role.shape == "curve":
        conditional = [
            c for start in _starts(fit, name) for c in changes(fit, name, alpha, None, start)
        ]
    else:
        conditional = []
    test = fit.test_of(name)
    found = Effect(
        variables=(name,),
        shape=role.shape,
        proportional=role.proportional,
        step=step,
        held=tuple(other for other in fit.design.variables if other != name),
        moderators=role.moderators,
        overall=tuple(overall),
        conditional=tuple(conditional),
        p_value=test.p_value if test else None,
        significant=rejects(test, alpha),
    )
    if role.shape == "curve" and fit.sample:
        beyond = fit.sample.values[name] > _last_start(fit, name)
        found = replace(found, overshoots=bool(beyond.mean() > 0.1))
    if role.parabola and fit.has(Need.INDEX):
        settings = [None] if not role.moderators else givens if len(givens) <= 4 else []
        points = (turning_point(fit, name, alpha, given) for given in settings)
        return replace(found, turning_points=tuple(point for point in points if point))
    if not role.plain or role.shape == "category":
        return found
    if role.shape == "log":
        about = fit.design.variables[name].summary
        spans_double = (about.maximum or 2) >= 2 * (about.minimum or 1)
        doubling = changes(fit, name, alpha, 100.0)[0] if spans_double else None
        return replace(found, elasticity=constant_elasticity(fit, name, alpha), doubling=doubling)
    return replace(
        found,
        per_unit=changes(fit, name, alpha, 1.0)[0] if step != 1 and not role.condition else None,
    )


def _anchors(fit: Fit, name: str) -> list[float]:
    """With no data and no means, the values at which the coefficients read most directly."""
    return [1.0, math.e] if fit.roles[name].proportional else [0.0, 1.0]


def _starts(fit: Fit, name: str) -> list[float | None]:
    """Representative values, moved back where a step from them would leave the data."""
    variable = fit.design.variables[name]
    if values := representative(variable):
        last = max(_last_start(fit, name), variable.summary.minimum or -math.inf)
        return [*sorted({min(value, last) for value in values})]
    turn = fit.roles[name].parabola and turning_point(fit, name, 0.05, None)
    if turn and turn.location.value > 0:
        return [float(f"{share * turn.location.value:.1g}") for share in (0.2, 0.7)]
    return [*_anchors(fit, name)]


def _last_start(fit: Fit, name: str) -> float:
    top, step = fit.design.variables[name].summary.maximum, default_step(fit, name)
    if top is None:
        return math.inf
    return top / (1 + step / 100) if fit.roles[name].proportional else top - step


def constant_elasticity(fit: Fit, name: str, alpha: float) -> Estimate | None:
    if fit.outcome.scale not in ("percent", "rate") or not fit.has(Need.LEVEL):
        return None
    origin = starting_values(fit, name)
    change = difference(fit, {name: origin}, {name: origin * ONE_PERCENT})
    per_log = fit.outcome.log_factor * math.log(ONE_PERCENT)
    return fit.estimate(change.gradient / per_log, alpha) if change else None
