"""Whether a link between series that trend is any more than their trends."""

import math

import numpy as np

from reportgen.data.table import numbered
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.dependence import Dependence
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, rejects, single_test
from reportgen.models.variance import lag_correlation

LEAST_PERIODS, LEAST_TO_SHOW_STEADY = 5, 20
# A series trends if its slope in time has this t statistic; or if it moves this slowly.
CLEAR_TREND, SLOW = 2.5, 0.6
# Errors that carry over less than this do not wander.
STEADY = 0.3
# The share of an estimate that must go with the trend, and not only its significance.
LEAST_LOST = 0.4


def lost_with_the_trend(
    fit: Fit, alpha: float, dependence: Dependence, steady_errors: bool
) -> dict[str, Test]:
    """The trending predictors whose significance does not survive, each with its test.

    It survives if the changes from period to period show it; or, where the errors do not wander,
    if it stays once a trend is held constant. A panel's many units cannot all wander together.
    """
    table, residuals = fit.rows.table, fit.residuals
    if table.time is None or not (dependence.series or table.panel) or fit.spec.did:
        return {}
    if numbered(times := table.times.values).max() + 1 < LEAST_PERIODS:
        return {}
    times = (times - times.mean()) / times.std()
    roots = np.ones(len(times)) if residuals.root_weights is None else residuals.root_weights
    # For a count or a probability this is the working outcome, on the scale of the coefficients.
    y = fit.rows.x @ fit.coefficients + residuals.values / roots
    if not _trends(y, times, dependence.series):
        return {}
    long_enough = len(times) >= LEAST_TO_SHOW_STEADY and lag_correlation(residuals.values) < STEADY
    steady, lost = steady_errors or long_enough or not dependence.series, {}
    for name in fit.reported:
        index, *more = fit.design.holding[name]
        column = fit.rows.x[:, index]
        if more or fit.design.variables[name].levels or not rejects(fit.test_of(name), alpha):
            continue
        if is_its_own_past(fit, name):
            continue
        if _is_time(fit.rows.values[name], times) or not _trends(column, times, dependence.series):
            continue
        tests = [_in_changes(fit.rows.x, y, roots, index)] if dependence.series else []
        if steady:
            left, test = _detrended(fit, times * roots, index)
            tests.append(None if left > 1 - LEAST_LOST else test)
        sign = math.copysign(1, fit.coefficients[index])
        if all(test and (test.p_value >= alpha or sign * test.statistic < 0) for test in tests):
            lost[name] = next(filter(None, reversed(tests)))
    return lost


def is_its_own_past(fit: Fit, name: str) -> bool:
    formula = fit.design.formula
    return not set(formula.in_the_data([name])).isdisjoint(
        formula.in_the_data(formula.outcome.names())
    )


def _is_time(values: Array, times: Array) -> bool:
    return bool(abs(np.corrcoef(values, times)[0, 1]) > 0.9999)


def _trends(values: Array, times: Array, series: bool) -> bool:
    share = float(np.corrcoef(values, times)[0, 1]) ** 2
    clear = share * (len(values) - 2) > CLEAR_TREND**2 * (1 - share)
    return clear or (series and lag_correlation(values) > SLOW)


def _tested(value: float, weights: Array, errors: Array, df: float) -> Test | None:
    """Of an estimate that is a weighted sum, allowing for errors that carry over."""
    carry = float(np.clip(lag_correlation(weights) * lag_correlation(errors), 0, 0.8))
    variance = (weights @ weights) * (errors @ errors) / max(df, 1) * (1 + carry) / (1 - carry)
    return single_test(value / math.sqrt(variance), df) if df >= 1 and variance > 0 else None


def _in_changes(x: Array, y: Array, roots: Array, index: int) -> Test | None:
    weights = 1 / np.hypot(1 / roots[1:], 1 / roots[:-1])
    changes = np.column_stack([np.diff(x, axis=0), np.ones(len(weights))]) * weights[:, None]
    changes /= np.linalg.norm(changes, axis=0).clip(1e-300)
    inverse, moves = np.linalg.pinv(changes, 1e-10), np.diff(y) * weights
    df = len(moves) - round(float(np.einsum("ij,ji", inverse, changes)))
    return _tested(inverse[index] @ moves, inverse[index], moves - changes @ (inverse @ moves), df)


def _detrended(fit: Fit, times: Array, index: int) -> tuple[float, Test | None]:
    """The share of a coefficient that is left with time added to the model, and its test."""
    residuals, direction = fit.residuals, fit.residuals.loadings[index]
    added = residuals.absorb(times[:, None])[:, 0] if residuals.absorb else times
    position = added @ residuals.basis
    added = added - residuals.basis @ position
    if (size := float(added @ added)) <= 1e-8 * float(times @ times):
        return 1.0, None
    slope, shared = float(added @ residuals.values) / size, float(direction @ position)
    value = float(fit.coefficients[index]) - shared * slope
    weights = residuals.basis @ direction - shared * added / size
    errors, clusters = residuals.values - slope * added, fit.rows.clusters
    if clusters is None:
        test = _tested(value, weights, errors, (fit.residual_df or 0) - 1)
    else:
        error = float(np.linalg.norm(np.bincount(clusters, weights * errors)))
        test = single_test(value / error, int(clusters.max())) if error else None
    return value / float(fit.coefficients[index]), test
