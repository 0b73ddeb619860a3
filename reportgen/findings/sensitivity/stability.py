"""Whether a model holds over time: as the sample grows, across a break, from period to period."""

from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array, Column
from reportgen.findings.diagnostics.auxiliary import added_columns_test
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.effect import unit_gradient
from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, Test, joint_test
from reportgen.models.needs import Need

BREAK_POINTS = (0.15, 0.25, 0.35, 0.5, 0.65, 0.75, 0.85)
LEAST_PERIODS = 10


@dataclass(frozen=True)
class Stage:
    """The result from the rows up to `time`. `size` is None unless the effect is one number."""

    time: float
    until: str
    rows: int
    size: Estimate | None
    p_value: float
    significant: bool


@dataclass(frozen=True)
class Growth(Finding):
    """`settled` is the stage from which the decision has stood, and `before` the one before it."""

    kind, topic = "stability", "growth"

    stages: tuple[Stage, ...]
    settled: Stage
    before: Stage | None
    periods_since: int
    late: bool


@dataclass(frozen=True)
class Break(Finding):
    """The strongest of several Chow tests; `p_value` is Bonferroni-adjusted for their number."""

    kind, topic = "stability", "break"

    after: str
    test: Test
    tried: int
    p_value: float
    significant: bool


@dataclass(frozen=True)
class SerialCorrelation(Finding):
    """Ljung-Box at one lag, on each period's mean residual."""

    kind, topic = "stability", "serial_correlation"

    correlation: float
    durbin_watson: float
    test: Test
    significant: bool


@needs(Need.ERROR)
def stability(fit: Fit, alpha: float) -> list[Finding]:
    sample = fit.rows
    if sample.table.time is None:
        return []
    time = sample.table.columns[sample.table.time]
    # The number of rows up to the end of each period; the sample is in time order.
    ends = np.append(np.flatnonzero(np.diff(time.values)) + 1, len(time.values))
    found = [_break(fit, time, ends, alpha), _serial(fit, ends, alpha)]
    return [*_growth(fit, time, ends, alpha), *filter(None, found)]


def _late_from(time: Column, ends: Array) -> int:
    """The rows before the last stretch: two periods, a tenth of the rows, or two years of many."""
    rows = len(time.values)
    starts = [ends[max(0, len(ends) - 3)], ends[max(0, int(np.searchsorted(ends, 0.9 * rows)) - 1)]]
    if time.kind == "date":
        starts.append(np.searchsorted(time.values, time.values[-1] - 730, side="left"))
    return int(min((start for start in starts if start >= 2 * rows / 3), default=rows))


def _growth(fit: Fit, time: Column, ends: Array, alpha: float) -> list[Growth]:
    rows, late_from = len(time.values), _late_from(time, ends)
    first = max(len(fit.coefficients) + 5, rows // 4)
    costly = rows * len(fit.coefficients) > 200_000
    spaced = ends[np.searchsorted(ends, np.linspace(min(first, rows), rows, 5 if costly else 16))]
    cuts = {*spaced.tolist(), *ends[-3:].tolist(), late_from}
    stages: dict[str, list[Stage]] = {name: [] for name in fit.design.variables}
    gradients = {}
    for name, columns in fit.design.holding.items():
        if fit.roles[name].plain and len(columns) == 1 and not fit.estimand.averaged:
            gradients[name] = unit_gradient(fit, name)
    for cut in sorted(cut for cut in cuts if cut >= first):
        refit = fit if cut == rows else fit.on_rows(np.arange(cut))
        moment = float(time.values[cut - 1])
        for name, own in stages.items():
            if refit and (test := refit.test_of(name)):
                gradient = gradients.get(name)
                size = (
                    None if gradient is None else as_reported(fit, refit.estimate(gradient, alpha))
                )
                own.append(
                    Stage(
                        moment, time.text_of(moment), cut, size, test.p_value, test.p_value < alpha
                    )
                )
    found = []
    for name, own in stages.items():
        if len(own) > 1 and own[-1].rows == rows:
            differing = [
                i for i, stage in enumerate(own) if stage.significant != own[-1].significant
            ]
            last = own[differing[-1]] if differing else None
            since = int((ends > last.rows).sum()) if last else 0
            settled = own[differing[-1] + 1] if differing else own[0]
            found.append(
                Growth(
                    (name,), tuple(own), settled, last, since, bool(last and last.rows >= late_from)
                )
            )
    return found


@needs(Need.RESIDUALS)
def _break(fit: Fit, time: Column, ends: Array, alpha: float) -> Break | None:
    rows, width = fit.residuals.basis.shape
    cuts = set(ends[np.searchsorted(ends, np.array(BREAK_POINTS) * rows)].tolist())
    tests = {}
    for cut in sorted(cut for cut in cuts if width < cut < rows - width):
        earlier = fit.residuals.basis.copy(order="F")
        earlier[cut:] = 0
        if test := added_columns_test(fit, earlier):
            tests[cut] = test
    if not tests:
        return None
    cut = min(tests, key=lambda cut: (tests[cut].p_value, -tests[cut].statistic))
    p_value = min(1.0, tests[cut].p_value * len(tests))
    return Break(
        (), time.text_of(time.values[cut - 1]), tests[cut], len(tests), p_value, p_value < alpha
    )


@needs(Need.RESIDUALS)
def _serial(fit: Fit, ends: Array, alpha: float) -> SerialCorrelation | None:
    periods, sizes = len(ends), np.diff(ends, prepend=0)
    means = np.add.reduceat(fit.residuals.values, ends - sizes) / sizes
    total = float(means @ means)
    if periods < LEAST_PERIODS or total <= 1e-16 * periods * fit.residuals.sigma**2:
        return None
    centred = means - means.mean()
    correlation = float(centred[1:] @ centred[:-1]) / (float(centred @ centred) or total)
    test = joint_test(periods * (periods + 2) * correlation**2 / (periods - 1), 1, None)
    durbin_watson = float((np.diff(means) ** 2).sum()) / total
    return SerialCorrelation((), correlation, durbin_watson, test, test.p_value < alpha)
