"""Whether many rows were lost to missing values, and how those kept differ from them."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.design.variables import Variable
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.finding import needs
from reportgen.models.fit import Fit
from reportgen.models.inference import single_test
from reportgen.models.needs import Need

NOTABLE_LOSS, HEAVY_LOSS = 0.05, 0.2
LEAST_COMPARED = 5
MOST_GAPS = 2


@dataclass(frozen=True)
class Gap:
    """The mean, or the share at `level`, in the rows kept and in those lost that have a value."""

    variable: str
    level: str | None
    kept: float
    lost: float
    statistic: float
    p_value: float


@dataclass(frozen=True)
class Completeness(Check):
    """Only a heavy or a selective loss is reported. `column` is missing most, and `compared` is
    whether any variable is known in enough of the lost rows."""

    topic = "missing_rows"

    lost: int
    total: int
    share: float
    column: str
    compared: bool
    gaps: tuple[Gap, ...]


def _gaps(variable: Variable, kept: Array, lost: Array) -> list[Gap]:
    """Welch's test for a number, and the pooled test of two shares for each level."""
    lost, found = lost[~np.isnan(lost)], []
    if len(lost) < LEAST_COMPARED:
        return []
    levels = variable.levels[1:] if len(variable.levels) == 2 else variable.levels
    for level in levels or [None]:
        a, b = (own if level is None else (own == level.code) * 1.0 for own in (kept, lost))
        pooled = None if level is None else np.append(a, b).var()
        variance = sum((pooled or own.var(ddof=1)) / len(own) for own in (a, b))
        if variance > 0:
            statistic = float(a.mean() - b.mean()) / math.sqrt(variance)
            p_value = single_test(statistic, min(len(a), len(b)) - 1).p_value
            means = float(a.mean()), float(b.mean())
            found.append(
                Gap(variable.name, level.label if level else None, *means, statistic, p_value)
            )
    return found


@needs(Need.ROWS)
def completeness(fit: Fit, alpha: float) -> Completeness | None:
    causes = [cause for cause in fit.rows.table.dropped if cause.cause == "missing"]
    lost = sum(cause.rows for cause in causes)
    total = lost + (fit.n or 0)
    if lost < NOTABLE_LOSS * total:
        return None
    values = fit.rows.kept_and_lost
    variables = [fit.outcome.variable, *fit.design.variables.values()]
    by_variable = [_gaps(own, *values[own.name]) for own in variables if own.name in values]
    tests = sum(map(len, by_variable))
    widest = [min(gaps, key=lambda gap: gap.p_value) for gaps in by_variable if gaps]
    clear = sorted(
        (g for g in widest if g.p_value * tests < alpha), key=lambda g: -abs(g.statistic)
    )
    if lost < HEAVY_LOSS * total and not clear:
        return None
    column = max(causes, key=lambda cause: cause.rows).subject
    return Completeness(
        (), False, lost, total, lost / total, column, tests > 0, (*clear[:MOST_GAPS],)
    )
