"""The steps that effects are stated for, and the scale that they are stated on."""

import math
from dataclasses import replace

from reportgen.design.terms import Situation
from reportgen.design.variables import Variable
from reportgen.expressions.column import Array
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, bounded_exp
from reportgen.models.needs import Need
from reportgen.models.prediction import difference, level_differences

ONE_PERCENT = 1.01
# The steps for a date, in days.
PERIODS = {"year": 365.25, "month": 365.25 / 12, "week": 7.0, "day": 1.0, "hour": 1 / 24}


def as_reported(fit: Fit, change: Estimate) -> Estimate:
    """A change in what is modelled, as the report states it: in units, percent or points."""
    if fit.outcome.scale in ("percent", "rate"):
        factor = fit.outcome.log_factor
        return change.through(lambda value: 100 * math.expm1(min(value / factor, 700)))
    return change.through(lambda value: 100 * value) if fit.outcome.scale == "points" else change


def measured(
    fit: Fit, before: Situation, after: Situation, alpha: float
) -> tuple[Estimate | None, Estimate | None]:
    """The change as reported, and the change in the linear predictor."""
    linear = difference(fit, before, after)
    if linear is None:
        return None, None
    if not fit.has(Need.INDEX):
        own = fit.estimate(linear.gradient, alpha, linear.value)
        return as_reported(fit, own), own
    index = fit.estimate(linear.gradient, alpha)
    if not fit.estimand.averaged:
        return as_reported(fit, index), index
    change = difference(fit, before, after, "estimand")
    if change is None:
        return None, index
    size = fit.estimate(change.gradient, alpha, change.value).agreeing_with(index)
    if (
        size.low is not None
        and size.high is not None
        and max(-size.low, size.high) > 1 > abs(size.value)
    ):
        # No probability changes by more than one. Fisher's transformation keeps the ends inside.
        centre, stretch = math.atanh(size.value), 1 / (1 - size.value**2)
        low, high = (
            math.tanh(centre + (end - size.value) * stretch) for end in (size.low, size.high)
        )
        same_story = (low <= 0 <= high) == (size.low <= 0 <= size.high)
        low, high = (low, high) if same_story else (max(size.low, -1), min(size.high, 1))
        size = replace(size, low=low, high=high)
    return as_reported(fit, size if index.low is not None else Estimate(size.value)), index


def shifts(fit: Fit, before: Situation, after: Situation, alpha: float) -> tuple[Estimate, ...]:
    """In percentage points, for each level of an outcome that has several."""
    found = level_differences(fit, before, after)
    return tuple(fit.estimate(100 * own.gradient, alpha, 100 * own.value) for own in found)


def ratio_of(fit: Fit, index: Estimate) -> Estimate | None:
    return index.through(bounded_exp) if fit.estimand.link.ratio and fit.has(Need.INDEX) else None


def step_of(variable: Variable) -> float:
    """As given; else one unit, or a power of ten where one unit is too coarse or too fine."""
    sd = variable.summary.sd
    if variable.since is not None and not variable.step:
        span = variable.summary.maximum or 0
        return next((days for days in PERIODS.values() if span >= 3 * days), PERIODS["hour"])
    if variable.step or not sd or 0.5 <= sd <= 100:
        return variable.step or 1.0
    return float(10.0 ** math.floor(math.log10(sd) + 1e-12))


def representative(variable: Variable) -> list[float]:
    """A category's levels, or the quartiles, rounded for reading."""
    if variable.levels:
        return [level.code for level in variable.levels]
    about = variable.summary
    if about.minimum is None or about.maximum is None:
        if about.mean is None:
            return []
        return [about.mean + sds * about.sd for sds in (-1, 0, 1)] if about.sd else [about.mean]
    quartiles = {
        value
        for value in (about.lower_quartile, about.median, about.upper_quartile)
        if value is not None
    }
    values = quartiles if len(quartiles) > 1 else {about.minimum, *quartiles, about.maximum}
    digits = 1 - math.floor(math.log10(max(values) - min(values)))
    inside = (r if about.minimum <= (r := round(v, digits)) <= about.maximum else v for v in values)
    return sorted(set(inside))


def starting_values(fit: Fit, name: str) -> Array | float:
    """Each row's own value where the answer depends on it, and otherwise any one value."""
    if fit.sample and (
        fit.roles[name].shape == "curve" or fit.estimand.averaged or fit.detail(Levels)
    ):
        return fit.sample.values[name]
    # Zero loses no digits in a difference; a log cannot start there.
    return (
        fit.design.variables[name].summary.median or 1.0 if fit.roles[name].shape != "line" else 0.0
    )
