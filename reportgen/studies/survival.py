"""Times to an event: Kaplan and Meier's curves, and whether hazards are proportional."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.finding import Finding
from reportgen.models.details import Hazards
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, critical_value, joint_test

MOST_CURVES = 4


@dataclass(frozen=True)
class Curve:
    """The share still free of the event after each of `times`. Its interval is worked in logs."""

    times: Array
    shares: Array
    low: Array
    high: Array
    # Every row's time, in order, from which to count those at risk.
    followed: Array

    def median_of(self, shares: Array) -> float | None:
        """Where the curve is exactly a half for a while, the middle of that stretch."""
        reached, passed = (np.flatnonzero(shares <= 0.5 + sign * 1e-9) for sign in (1, -1))
        if not len(reached):
            return None
        return (
            float(self.times[reached[0]] + self.times[passed[0] if len(passed) else reached[0]]) / 2
        )


@dataclass(frozen=True)
class Survival:
    """Of all rows, or of one `level`. A median that is not reached is None."""

    level: str | None
    rows: int
    events: int
    median: float | None
    low: float | None
    high: float | None
    _curve: Curve


@dataclass(frozen=True)
class Events(Finding):
    """`by_level` is for the category in `variables`, with nothing held constant."""

    kind = topic = "events"
    overall: Survival
    by_level: tuple[Survival, ...]
    censored: int


@dataclass(frozen=True)
class ProportionalHazards(Check):
    """`variables` are those whose hazard ratio drifts, and `rising` says in which direction."""

    topic = "proportional_hazards"
    test: Test
    by_variable: tuple[tuple[str, float], ...]
    rising: tuple[bool | None, ...]


def kaplan_meier(
    time: Array, event: Array, weights: Array | None, alpha: float, worth: float = 1.0
) -> Curve:
    """With Greenwood's variance. Weights count as an equally informative number of rows, and
    each row counts for `worth` of one."""
    weights = (
        np.ones(len(time)) if weights is None else weights * weights.sum() / (weights @ weights)
    )
    weights = weights * worth
    times, places = np.unique(time, return_inverse=True)
    at_risk = np.bincount(places, weights)[::-1].cumsum()[::-1]
    ended = np.bincount(places, weights * event)
    shares = np.cumprod((1 - ended / at_risk).clip(0))
    variance = np.cumsum(ended / at_risk / (at_risk - ended).clip(1e-12))
    margin = np.exp((critical_value(alpha, None) * np.sqrt(variance)).clip(max=50))
    high = np.where(shares > 1e-12, (shares * margin).clip(max=1), np.nan)
    return Curve(times, shares, shares / margin, high, np.sort(time))


def findings(fit: Fit, alpha: float) -> Iterator[Finding | None]:
    if (hazards := fit.detail(Hazards)) is None:
        return
    sample, variables = fit.rows, fit.design.variables

    def survival(level: str | None, rows: Array | slice, known: float = 1.0) -> Survival:
        time, events = sample.y[rows], np.tile(hazards.events, sample.copies)[rows]
        weights = None if sample.weights is None else sample.weights[rows]
        # Imputed rows shape a curve, and make it no surer than the rows whose level is known.
        curve = kaplan_meier(time, events, weights, alpha, known / sample.copies)
        curve = replace(curve, followed=curve.followed[:: sample.copies])
        medians = map(curve.median_of, (curve.shares, curve.low, curve.high))
        counts = (round(count / sample.copies) for count in (len(time), int(events.sum())))
        return Survival(
            level, next(counts), next(counts), next(medians), next(medians), next(medians), curve
        )

    def known_share(name: str) -> float:
        return 1 - float(np.isnan(sample.table.columns[name].values).mean())

    names = [
        n for n in (*fit.focus, *fit.reported) if 2 <= len(variables[n].levels) <= MOST_CURVES
    ][:1]
    by_level = [
        survival(v.label, sample.values[n] == v.code, known_share(n))
        for n in names
        for v in variables[n].levels
    ]
    overall = survival(None, slice(None))
    yield Events(tuple(names), overall, tuple(by_level), overall.rows - overall.events)
    yield _proportional(fit.unpooled, hazards, overall._curve, alpha) if fit.design.slopes else None


def _proportional(
    fit: Fit, hazards: Hazards, curve: Curve, alpha: float
) -> ProportionalHazards | None:
    """Against a drift in step with the Kaplan-Meier curve, which is cox.zph's default."""
    before = 1 - np.append(1, curve.shares)[np.searchsorted(curve.times, hazards.times)]
    if not np.ptp(before):
        return None
    scores, covariance = hazards.drift(before - before.mean())
    scale = np.sqrt(covariance.diagonal().clip(1e-300))
    scores, covariance = scores / scale, covariance / np.outer(scale, scale)
    if (weights := fit.rows.weights) is not None:
        # Unequal weights tell less than as many rows would.
        covariance *= (weights @ weights) / weights.sum()

    def tested(columns: list[int]) -> Test:
        own = [index - 1 for index in columns]
        statistic = scores[own] @ np.linalg.lstsq(covariance[np.ix_(own, own)], scores[own])[0]
        return joint_test(float(statistic), len(own), None)

    holding, whole = fit.design.holding, tested(fit.design.slopes)
    each = sorted(
        ((name, tested(own).p_value) for name, own in holding.items()), key=lambda own: own[1]
    )
    passed = whole.p_value >= alpha
    names = () if passed else tuple(name for name, p in each if p < alpha) or (each[0][0],)
    single = {n: own[0] for n, own in holding.items() if len(own) == 1 and fit.roles[n].plain}
    rising = tuple(bool(scores[single[n] - 1] > 0) if n in single else None for n in names)
    return ProportionalHazards(names, passed, whole, tuple(each), rising)
