"""Whether a model holds over time: as the sample grows, across a break, from period to period."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.data.periods import moment_text
from reportgen.expressions.column import Array, Column
from reportgen.findings.claims import AboutConclusion, Claim
from reportgen.findings.diagnostics.auxiliary import added_columns_test
from reportgen.findings.diagnostics.dependence import Dependence, period_ends
from reportgen.findings.effects.contrasts import as_reported
from reportgen.findings.effects.effect import unit_gradient
from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, Test
from reportgen.models.needs import Need

FEWEST_SHAKEN_PERIODS = 12
BREAK_POINTS = (0.15, 0.25, 0.35, 0.5, 0.65, 0.75, 0.85)


@dataclass(frozen=True)
class Stage:
    """The result from the rows up to `time`. `size` is None unless the effect is one number."""

    time: float
    until: str
    rows: int
    size: Estimate | None
    p_value: float
    significant: bool
    # The sign of a significant effect that is one number, and otherwise zero.
    direction: int = 0

    @property
    def verdict(self) -> tuple[bool, int]:
        return self.significant, self.direction


@dataclass(frozen=True)
class Growth(AboutConclusion):
    """`settled` is the stage from which the verdict has stood, and `before` the one before it.

    `opposite` is the last stage that was significant with the other sign than a later one, and
    `wavered` whether the decision changed more than once. `late` is that it changed only once,
    and with the latest data.
    """

    kind, topic = "stability", "growth"

    stages: tuple[Stage, ...]
    settled: Stage
    before: Stage | None
    periods_since: int
    late: bool
    opposite: Stage | None = None
    wavered: bool = False


@dataclass(frozen=True)
class Break(Finding):
    """The strongest of several Chow tests; `p_value` is Bonferroni-adjusted for their number."""

    kind, topic = "stability", "break"

    after: str
    test: Test
    tried: int
    p_value: float
    significant: bool


@needs(Need.ERROR | Need.REFITS | Need.LEVEL | Need.INDEX)
def stability(
    fit: Fit, claims: Sequence[Claim], alpha: float, dependence: Dependence
) -> list[Finding]:
    sample = fit.rows
    if sample.table.time is None or fit.design.formula.random:
        return []
    time = sample.table.times
    ends = period_ends(fit)
    found = [_break(fit, time, ends, alpha, dependence), dependence.serial]
    return [*_growth(fit, claims, time, ends, alpha), *filter(None, found)]


def _late_from(time: Column, ends: Array) -> int:
    """The rows before the last stretch: two periods, a tenth of the rows, or two years of many."""
    rows = len(time.values)
    starts = [ends[max(0, len(ends) - 3)], ends[max(0, int(np.searchsorted(ends, 0.9 * rows)) - 1)]]
    if time.kind == "date":
        starts.append(np.searchsorted(time.values, time.values[-1] - 730, side="left"))
    return int(min((start for start in starts if start >= 2 * rows / 3), default=rows))


def _growth(
    fit: Fit, claims: Sequence[Claim], time: Column, ends: Array, alpha: float
) -> list[Growth]:
    rows, late_from = len(time.values), _late_from(time, ends)
    first = max(len(fit.coefficients) + 5, rows // 4)
    costly = rows * len(fit.coefficients) > 200_000
    spaced = ends[np.searchsorted(ends, np.linspace(min(first, rows), rows, 5 if costly else 16))]
    cuts = {*spaced.tolist(), *ends[-3:].tolist(), late_from}
    # A trend or a season is itself a pattern over time.
    clocks = (
        [n for n, kind in fit.timing.kinds.items() if kind in ("trend", "season")]
        if fit.timing
        else []
    )
    followed = [c for c in claims if c.leads_for and not set(clocks).issuperset(c.variables)]
    stages: list[list[Stage]] = [[] for _ in followed]
    gradients = [_gradient(fit, claim) for claim in followed]
    for cut in sorted(cut for cut in cuts if cut >= first and followed):
        refit = fit if cut == rows else fit.on_rows(np.arange(cut))
        moment = float(time.values[cut - 1])
        until = moment_text(time, moment)
        for claim, gradient, found in zip(followed, gradients, stages, strict=True):
            begun = all(_well_under_way(fit, name, cut) for name in claim.variables)
            if refit and begun and (test := claim.test(refit)):
                decided, size, direction = test.p_value < alpha, None, 0
                if gradient is not None:
                    direction = int(np.sign(gradient @ refit.coefficients)) if decided else 0
                    if claim.subject == "variable" and not fit.estimand.averaged:
                        size = as_reported(fit, refit.estimate(gradient, alpha))
                found.append(Stage(moment, until, cut, size, test.p_value, decided, direction))
    return [
        _summed_up(claim, found, ends, late_from)
        for claim, found in zip(followed, stages, strict=True)
        if len(found) > 1 and found[-1].rows == rows
    ]


def _gradient(fit: Fit, claim: Claim) -> Array | None:
    """Of a claim that is one number, and so has a direction."""
    if len(claim.restrictions) > 1:
        return None
    if claim.subject != "variable":
        return np.asarray(claim.restrictions[0])
    return unit_gradient(fit, claim.variables[0]) if fit.roles[claim.variables[0]].plain else None


def _well_under_way(fit: Fit, name: str, rows: int) -> bool:
    """A law that has only just begun is untested so far, which says nothing of its effect."""
    levels, values = fit.design.variables[name].levels, fit.rows.values[name]
    if len(levels) != 2:
        return True
    seen = int(np.count_nonzero(values[:rows] == levels[1].code))
    counts = zip((rows - seen, seen), levels, strict=True)
    return all(2 * count * len(values) >= (level.rows or 0) * rows for count, level in counts)


def _summed_up(claim: Claim, stages: list[Stage], ends: Array, late_from: int) -> Growth:
    turns = [pair for pair in pairwise(stages) if pair[0].verdict != pair[1].verdict]
    before, settled = turns[-1] if turns else (None, stages[0])
    signed = [stage for stage in stages if stage.direction]
    opposite = next((s for s in reversed(signed) if s.direction != signed[-1].direction), None)
    late = bool(before and before.rows >= late_from and len(turns) == 1 and not opposite)
    since = int((ends > before.rows).sum()) if before else 0
    course = tuple(stages), settled, before, since, late, opposite, len(turns) > 1
    return Growth(claim.variables, *course, subject=claim.subject, leads_for=claim.leads_for)


@needs(Need.RESIDUALS)
def _break(
    fit: Fit, time: Column, ends: Array, alpha: float, dependence: Dependence
) -> Break | None:
    # A policy is a break by design, and two periods have no before and after but each other.
    if fit.spec.did or len(ends) < 3:
        return None
    # Where each period has a shock of its own, a few cannot show whether some were a break.
    if fit.rows.table.time in fit.errors.clusters and len(ends) < FEWEST_SHAKEN_PERIODS:
        return None
    rows, width = fit.residuals.basis.shape
    cuts = set(ends[np.searchsorted(ends, np.array(BREAK_POINTS) * rows)].tolist())
    tests = {}
    for cut in sorted(cut for cut in cuts if width < cut < rows - width):
        earlier = fit.residuals.basis.copy(order="F")
        earlier[cut:] = 0
        if test := added_columns_test(fit, earlier, dependence):
            tests[cut] = test
    if not tests:
        return None
    cut = min(tests, key=lambda cut: (tests[cut].p_value, -tests[cut].statistic))
    p_value = min(1.0, tests[cut].p_value * len(tests))
    return Break(
        (),
        moment_text(time, float(time.values[cut - 1])),
        tests[cut],
        len(tests),
        p_value,
        p_value < alpha,
    )
