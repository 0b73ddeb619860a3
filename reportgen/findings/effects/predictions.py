"""Predictions for given values, with the working."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from reportgen.design.variables import Level, matching_level
from reportgen.errors import InputError, listed, suggest
from reportgen.expressions.column import Array
from reportgen.expressions.syntax import read_number
from reportgen.findings.finding import Finding, Setting, setting
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, estimate
from reportgen.models.needs import Need


@dataclass(frozen=True)
class Prediction(Finding):
    """`expected` has the interval for the average, and `individual` the one for a single case.

    For a logged outcome `expected` is the median, and `mean` the smeared mean.
    """

    kind = topic = "prediction"

    at: tuple[Setting, ...]
    row: tuple[float, ...]
    linear: float
    expected: Estimate
    individual: Estimate | None
    mean: float | None
    exposure: float | None
    outside: tuple[str, ...]
    unusual: bool
    # The standard error for a single case, on the scale of `linear`.
    spread: float | None = None


@dataclass(frozen=True)
class Chances(Finding):
    """The probability of each of an outcome's several levels."""

    kind, topic = "prediction", "chances"
    at: tuple[Setting, ...]
    probabilities: tuple[Estimate, ...]
    outside: tuple[str, ...]


def probability(fit: Fit, value: float, gradient: Array, alpha: float) -> Estimate:
    """Worked in log odds, its interval stays possible."""
    value = min(max(value, 1e-12), 1 - 1e-12)
    own = fit.estimate(gradient / (value * (1 - value)), alpha, float(logit(value)))
    return Estimate(own.value, low=own.low, high=own.high).through(lambda end: float(expit(end)))


def outcome_values(fit: Fit, linear: Array) -> Array:
    """The linear predictor in the outcome's own units, or as a probability."""
    outcome = fit.outcome
    if outcome.scale in ("percent", "rate"):
        logs = (linear - outcome.log_offset) / outcome.log_factor
        return np.asarray(np.exp(np.minimum(logs, 700)))
    return fit.estimand.link.inverse(linear)


def on_outcome_scale(fit: Fit, linear: Estimate) -> Estimate:
    """With its interval alone: a test against zero says nothing of a prediction."""
    ends = Estimate(linear.value, low=linear.low, high=linear.high)
    return ends.through(lambda value: float(outcome_values(fit, np.array(value))))


def outside_range(fit: Fit, values: Mapping[str, float]) -> tuple[str, ...]:
    def outside(name: str) -> bool:
        about = fit.design.variables[name].summary
        if about.minimum is None or about.maximum is None:
            return False
        return not about.minimum <= values[name] <= about.maximum

    return tuple(filter(outside, values))


def read_situation(fit: Fit, given: Mapping[str, str]) -> dict[str, float]:
    """The predictors' values among those given."""
    variables = fit.design.variables
    for name in given:
        if name not in (*variables, *fit.left_out, fit.spec.exposure, fit.spec.weights):
            raise InputError(f"{name} is not a predictor in this model.", suggest(name, variables))
    for name in set(fit.left_out).intersection(given) if fit.sample else ():
        column = fit.rows.table.columns[name]
        own = column.text_of(column.values[0])
        if not matching_level(
            given[name], [Level(0, own, column.value_labels.get(column.values[0], own))]
        ):
            raise InputError(
                f'{name} is {own} in every row, so nothing is known of "{given[name]}".'
            )
    return {name: own.value_of(given[name]) for name, own in variables.items() if name in given}


def _amount(given: Mapping[str, str], name: str | None) -> float | None:
    if name is None or name not in given:
        return None
    value = read_number(given[name])
    if value is None or value <= 0:
        raise InputError(f'{name} needs a number above zero, not "{given[name]}".')
    return value


def _case(
    fit: Fit, given: Mapping[str, str]
) -> tuple[dict[str, float], Array, tuple[Setting, ...]]:
    values = read_situation(fit, given)
    if absent := [name for name in fit.design.variables if name not in values]:
        raise InputError(f"The prediction needs a value for {listed(absent)}.", "Add it.")
    row = fit.design.matrix(values)[0]
    if not (defined := np.abs(row) < 1e150).all():
        term = fit.design.columns[int(np.argmin(defined))].term
        raise InputError(f"{term} has no value for this prediction.", "Choose other values.")
    at = tuple(setting(fit.design.variables[name], value) for name, value in values.items())
    return values, row, at


def chances(fit: Fit, given: Mapping[str, str], alpha: float) -> Chances | None:
    if (levels := fit.detail(Levels)) is None:
        return None
    values, row, at = _case(fit, given)
    pairs = zip(*levels.shares(row[None], np.ones(1), fit.estimates), strict=True)
    each = tuple(probability(fit, float(value), gradient, alpha) for value, gradient in pairs)
    return Chances(tuple(values), at, each, outside_range(fit, values))


def prediction(fit: Fit, given: Mapping[str, str], alpha: float) -> Prediction:
    if not fit.has(Need.INTERCEPT):
        raise InputError(
            "This kind of model estimates differences, and does not predict for a single case.",
            "Use compare, to set one scenario against another.",
        )
    values, row, at = _case(fit, given)
    exposure = _amount(given, fit.spec.exposure)
    linear = fit.estimate(row, alpha, float(row @ fit.coefficients) + math.log(exposure or 1))
    expected = on_outcome_scale(fit, linear)
    individual, mean, unusual, spread = None, None, False, None
    if fit.has(Need.ROWS | Need.SUMS_OF_SQUARES):
        sample, residuals = fit.rows, fit.residuals
        typical = 1.0 if sample.weights is None else float(sample.weights.mean())
        weight = _amount(given, fit.spec.weights) or typical
        ordinary = residuals.leverage / (
            1 if residuals.root_weights is None else residuals.root_weights**2
        )
        unusual = bool(((row @ residuals.loadings) ** 2).sum() > 1.001 * ordinary.max())
        if linear.std_error and fit.outcome.scale != "points":
            spread = math.hypot(linear.std_error, residuals.sigma / math.sqrt(weight))
            individual = on_outcome_scale(fit, estimate(linear.value, spread, fit.df, alpha))
        if fit.outcome.scale == "percent":
            errors = (sample.y - fit.predictor) / fit.outcome.log_factor
            mean = expected.value * float(sample.shares @ np.exp(errors))
    return Prediction(
        variables=tuple(values),
        at=at,
        row=tuple(row.tolist()),
        linear=linear.value,
        expected=expected,
        individual=individual,
        mean=mean,
        exposure=exposure,
        outside=outside_range(fit, values),
        unusual=unusual,
        spread=spread,
    )
