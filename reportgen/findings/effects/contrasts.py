"""The steps that effects are stated for, and the scale that they are stated on."""

import math
from dataclasses import replace

from reportgen.design.terms import Situation
from reportgen.design.variables import Variable
from reportgen.expressions.column import Array
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, bounded_exp, estimate
from reportgen.models.needs import Need
from reportgen.models.prediction import Difference, difference, level_differences
from reportgen.models.variance import cross_products

ONE_PERCENT = 1.01
# Short of these, an interval in percentage points is the delta method's, as elsewhere.
MATERIALLY_WIDER, MATERIAL_BEND = 1.05, 0.15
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
    size = _within_bounds(in_probability(fit, change, alpha).agreeing_with(index))
    return as_reported(fit, size if index.low is not None else Estimate(size.value)), index


def in_probability(fit: Fit, change: Difference, alpha: float) -> Estimate:
    """An average change, by the delta method; and by chance in the rows, where that matters.

    Near separation a step moves the few rows at the edge all the way and the rest not at all, so
    the average depends more on how many happen to be there than on the coefficients.
    """
    size, sample = fit.estimate(change.gradient, alpha, change.value), fit.rows
    if not size.std_error or len(change.by_row) != len(sample.y):
        return size
    deviations = (change.by_row - change.value)[:, None]
    from_rows = float(cross_products(deviations, sample.shares, sample.clusters)[0, 0])
    if sample.clusters is None:
        from_rows *= sample.copies / (fit.cases / len(sample.y) if fit.cases else 1)
    std_error = math.sqrt(size.std_error**2 + from_rows)
    if std_error < MATERIALLY_WIDER * size.std_error:
        return size
    return estimate(size.value, std_error, fit.df_of(change.gradient), alpha)


def _within_bounds(size: Estimate) -> Estimate:
    """No probability changes by more than one. Near that, the ends take Fisher's transform."""
    if size.low is None or size.high is None or abs(size.value) >= 1:
        return size
    centre, stretch = math.atanh(size.value), 1 / (1 - size.value**2)
    bend = abs(size.value) * stretch * (size.high - size.low) / 2
    if bend < MATERIAL_BEND and max(-size.low, size.high) <= 1:
        return size
    low, high = (math.tanh(centre + (end - size.value) * stretch) for end in (size.low, size.high))
    if (low <= 0 <= high) != (size.low <= 0 <= size.high):
        low, high = max(size.low, -1), min(size.high, 1)
    return replace(size, low=low, high=high)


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
