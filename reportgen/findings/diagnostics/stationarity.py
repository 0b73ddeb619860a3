"""Whether a series' errors return to zero. If they wander, its tests mean nothing."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.diagnostics.dependence import Dependence
from reportgen.findings.diagnostics.shared_trend import is_its_own_past, lost_with_the_trend
from reportgen.findings.finding import needs
from reportgen.models.fit import Fit
from reportgen.models.needs import Need
from reportgen.models.variance import lag_correlation

# Engle and Granger's tables are not for fewer periods than this.
LEAST_ROWS = 20
# MacKinnon's tables go to this many series.
MOST_SERIES = 6
# Beyond the 0.1% point of any of those tables, so that they need not be loaded.
CLEARLY_STEADY = -6.8
MOST_LAGS = 12


@dataclass(frozen=True)
class Stationarity(Check):
    """Engle and Granger's test of the residuals. `variables` are the predictors that trend.

    `p_value` is None where it is below 0.001. With `trend_aside`, the test is instead of the link
    that is left between those predictors and the outcome once their trends are taken out.
    """

    topic = "stationarity"

    statistic: float
    p_value: float | None
    trend_aside: bool = False


def dickey_fuller(values: Array) -> float:
    """The t statistic of the last level, in a regression of the change on it and on past changes.

    The number of past changes is chosen by BIC, on the rows that the longest choice can use.
    """
    changes, most = np.diff(values), min(MOST_LAGS, int(len(values) ** (1 / 3)))

    def triangle(lags: int) -> Array:
        past = [changes[lags - lag : len(changes) - lag] for lag in range(1, lags + 1)]
        columns = np.column_stack([values[lags:-1], *past, changes[lags:]])
        return np.asarray(np.linalg.qr(columns, mode="r"))

    rows, left = len(changes) - most, np.cumsum(triangle(most)[::-1, -1] ** 2)[::-1][1:]
    lags = int(np.argmin(rows * np.log(left.clip(1e-300)) + np.arange(most + 1) * math.log(rows)))
    own = triangle(lags)
    first = np.linalg.pinv(own[:-1, :-1])[0]
    sigma = abs(own[-1, -1]) / math.sqrt(len(changes) - 2 * lags - 1)
    return float(first @ own[:-1, -1] / max(sigma * np.linalg.norm(first), 1e-300))


@needs(Need.ERROR | Need.RESIDUALS)
def stationarity(fit: Fit, alpha: float, dependence: Dependence) -> Stationarity | None:
    found = _engle_granger(fit, alpha, dependence)
    if found and not found.passed:
        return found
    # Errors return to zero too where two series each rise steadily, for reasons of their own.
    if lost := lost_with_the_trend(fit, alpha, dependence, steady_errors=found is not None):
        test = min(lost.values(), key=lambda test: test.p_value)
        return Stationarity(tuple(lost), False, test.statistic, test.p_value, trend_aside=True)
    return found


@needs(Need.SUMS_OF_SQUARES)
def _engle_granger(fit: Fit, alpha: float, dependence: Dependence) -> Stationarity | None:
    sample, rows = fit.rows, len(fit.predictor)
    if not dependence.series or rows < LEAST_ROWS:
        return None
    # A random walk's correlation with its last value is rarely below this.
    persistent = 1 - min(0.5, 20 / rows)
    trending, walks, trend = [], 0, False
    for name, variable in fit.design.variables.items():
        values = sample.values[name]
        if not variable.levels and lag_correlation(values) > persistent:
            steady = np.ptp(np.diff(values)) < 0.15 * abs(np.diff(values).mean())
            # Time itself is no series that could share a trend by chance.
            is_time = steady and fit.timing and name in fit.timing.kinds
            trending += [] if is_time or is_its_own_past(fit, name) else [name]
            walks, trend = walks + (not steady), trend or steady
    statistic = dickey_fuller(sample.y - fit.predictor)
    if statistic < CLEARLY_STEADY:
        return Stationarity(tuple(trending), True, statistic, None)
    from statsmodels.tsa.adfvalues import mackinnonp

    p_value = float(mackinnonp(statistic, "ct" if trend else "c", min(walks + 1, MOST_SERIES)))
    # In a short series the test has little power, and its silence alone is no sign of wandering.
    wanders = dependence.carry > 0 and lag_correlation(sample.y) > persistent
    if p_value >= alpha and not wanders:
        return None
    return Stationarity(tuple(trending), p_value < alpha, statistic, p_value)
