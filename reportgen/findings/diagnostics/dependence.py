"""Whether the rows' errors are independent. The other checks allow for what is found here."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.data.periods import read_calendar
from reportgen.data.table import numbered
from reportgen.expressions.column import Array
from reportgen.findings.finding import Finding
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, joint_test
from reportgen.models.needs import Need
from reportgen.models.variance import lag_correlation

LEAST_PERIODS = 10
# With fewer units than this, their spread says too little of a sum's variance.
LEAST_UNITS = 10
# What is allowed for does not depend on the level that the report tests at.
ALLOWANCE_ALPHA = 0.05
# A second test of one assumption is made at this fraction of alpha, to add few false alarms.
SECOND_TEST_STRICTNESS = 5
LEAST_CYCLES = 4


@dataclass(frozen=True)
class SerialCorrelation(Finding):
    """At one lag: within each unit of `within`, or else by Ljung-Box on each period's mean.

    The lag is one period, unless only that of a round of the seasons shows anything.
    """

    kind, topic = "stability", "serial_correlation"

    correlation: float
    durbin_watson: float
    test: Test
    significant: bool
    within: str | None = None
    lag: int = 1


@dataclass(frozen=True)
class Dependence:
    """`series` is whether there is one row for each period, and `carry` its errors' correlation
    if that is significant. `clusters` are groups of rows whose errors move together."""

    serial: SerialCorrelation | None = None
    series: bool = False
    carry: float = 0.0
    clusters: Array | None = None
    # Where errors also follow those of the same season.
    seasonal: SerialCorrelation | None = None

    def innovations(self, residuals: Array) -> Array:
        """What is new in each row's error."""
        return quasi_differenced(residuals, self.carry) if self.carry else residuals


def quasi_differenced(values: Array, carry: float) -> Array:
    """Prais and Winsten's transformation, which keeps the first row."""
    return np.concatenate([values[:1] * math.sqrt(1 - carry**2), values[1:] - carry * values[:-1]])


def period_ends(fit: Fit) -> Array:
    """The number of rows up to the end of each period; the sample is in time order."""
    table = fit.rows.table
    if table.time is None:
        return np.arange(1, len(table) + 1)
    return np.append(np.flatnonzero(np.diff(table.times.values)) + 1, len(table))


def dependence(fit: Fit, alpha: float) -> Dependence:
    if not (fit.has(Need.ERROR | Need.RESIDUALS) or fit.has(Need.ERROR | Need.ROW_ERRORS)):
        return Dependence()
    clusters, timed = fit.rows.clusters, fit.rows.table.time is not None
    # Newey-West errors take the file's order for time.
    if not timed and fit.errors.kind != "hac":
        return Dependence(clusters=clusters)
    ends = period_ends(fit)
    periods = np.repeat(np.arange(len(ends)), np.diff(ends, prepend=0))
    series = len(ends) == len(periods)
    name, units = (None, None) if series else _units(fit, periods)
    if name and units is not None:
        serial = within_units(fit, name, units, periods, alpha)
    else:
        serial = _between_periods(fit, ends, alpha)
    seasonal = _between_seasons(fit, serial, alpha) if serial and series and timed else None
    carries = serial and serial.test.p_value < ALLOWANCE_ALPHA
    if clusters is None and not series:
        shocks = periods if _share_shocks(fit.residuals.values, periods) else None
        clusters = units if carries and units is not None else shocks
    carry = serial.correlation if serial and carries and series and clusters is None else 0.0
    told = seasonal if seasonal and not carries else serial
    return Dependence(told if timed else None, series and timed, carry, clusters, seasonal)


def _units(fit: Fit, periods: Array) -> tuple[str | None, Array | None]:
    """A column that names the units of a panel, each seen at most once in a period."""
    table = fit.rows.table
    categories = [name for name, own in fit.design.variables.items() if own.levels]
    for name in filter(
        None, (table.panel, *fit.design.formula.groups, fit.errors.cluster, table.id, *categories)
    ):
        units = table.codes(name)
        pairs = units * (periods[-1] + 1) + periods
        if 3 * (units.max() + 1) <= len(units) == numbered(pairs).max() + 1:
            return name, units
    return None, None


def _between_periods(fit: Fit, ends: Array, alpha: float) -> SerialCorrelation | None:
    periods, sizes = len(ends), np.diff(ends, prepend=0)
    means = np.add.reduceat(fit.residuals.values, ends - sizes) / sizes
    total = float(means @ means)
    if periods < LEAST_PERIODS or total <= 1e-16 * periods * fit.residuals.sigma**2:
        return None
    correlation = lag_correlation(means)
    statistic = periods * (periods + 2) * correlation**2 / (periods - 1)
    test = joint_test(statistic / _clumping(means, correlation), 1, None)
    durbin_watson = float((np.diff(means) ** 2).sum()) / total
    return SerialCorrelation((), correlation, durbin_watson, test, test.p_value < alpha)


def _between_seasons(fit: Fit, serial: SerialCorrelation, alpha: float) -> SerialCorrelation | None:
    """In what is new each period, so that slow drift does not pass for it."""
    errors, cycle = fit.residuals.values, read_calendar(fit.rows.table.times).cycle
    if not cycle or len(errors) < LEAST_CYCLES * cycle:
        return None
    fresh = errors[1:] - serial.correlation * errors[:-1]
    correlation, count = float(fresh[cycle:] @ fresh[:-cycle] / (fresh @ fresh)), len(fresh)
    test = joint_test(count * (count + 2) * correlation**2 / (count - cycle), 1, None)
    # A dummy for each season leaves a small negative correlation, which is no fault.
    if correlation < 0 or test.p_value >= ALLOWANCE_ALPHA / SECOND_TEST_STRICTNESS:
        return None
    significant = test.p_value < alpha
    return SerialCorrelation((), correlation, serial.durbin_watson, test, significant, lag=cycle)


def _clumping(errors: Array, correlation: float) -> float:
    """How much noisy stretches inflate a correlation's variance, if they clearly do; else one."""
    last, new = errors[:-1] ** 2, (errors[1:] - correlation * errors[:-1]) ** 2
    ratio = float((last * new).mean()) / (float(last.mean() * new.mean()) or 1.0)
    # With an even spread its standard error is about 2 / sqrt(n).
    return ratio if ratio > 1 + 3 / math.sqrt(len(errors)) else 1.0


def within_units(
    fit: Fit, name: str, units: Array, periods: Array, alpha: float
) -> SerialCorrelation | None:
    """Whether the products of a unit's successive residuals average what independence implies.

    That is zero, or -var/T where each unit has its own intercept (Born and Breitung, Econometric
    Reviews 35, 2016).
    """
    order = np.lexsort((periods, units))
    residuals, units, periods = fit.residuals.values[order], units[order], periods[order]
    paired = (np.diff(units) == 0) & (np.diff(periods) == 1)
    sizes, owners = np.bincount(units), units[1:][paired]
    squares = np.bincount(units, residuals**2)
    products = (residuals[1:] * residuals[:-1])[paired]
    if name in (*fit.design.variables, *fit.design.formula.groups):
        products += (squares / sizes / np.maximum(sizes - 1, 1))[owners]
    sums = np.bincount(owners, products)[np.unique(owners)]
    scale = float((squares / sizes)[owners].sum())
    if len(products) < LEAST_PERIODS or not float(np.abs(sums).sum()) > 1e-9 * scale:
        return None
    if len(sums) >= LEAST_UNITS:
        test = _mean_is_zero(sums)
        # A few large units swamp that test, so each is also given an equal say.
        equal = _mean_is_zero(sums / squares[np.unique(owners)].clip(1e-300))
        if equal.p_value < alpha / SECOND_TEST_STRICTNESS and test.p_value >= alpha:
            test = equal
    else:
        test = joint_test(float(sums.sum() ** 2 / (products @ products)), 1, None)
    correlation = float(np.clip(sums.sum() / scale, -1, 1))
    durbin_watson = float((np.diff(residuals)[paired] ** 2).sum()) / scale
    return SerialCorrelation((), correlation, durbin_watson, test, test.p_value < alpha, name)


def _mean_is_zero(values: Array) -> Test:
    statistic = values.sum() ** 2 / (len(values) * values.var(ddof=1) or np.inf)
    return joint_test(float(statistic), 1, len(values) - 1)


def _share_shocks(residuals: Array, periods: Array) -> bool:
    """Whether rows of one period have more in common than chance gives, by a one-way ANOVA."""
    sizes = np.bincount(periods)
    count, spare = len(sizes), len(periods) - len(sizes)
    between = float((np.bincount(periods, residuals) ** 2 / sizes).sum())
    within = float(residuals @ residuals) - between
    if count < LEAST_PERIODS or within <= 0:
        return False
    return joint_test(between / within * spare, count - 1, spare).p_value < ALLOWANCE_ALPHA
