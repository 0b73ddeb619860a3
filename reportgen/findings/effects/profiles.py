"""The numbers behind the chart of one variable: the model's predictions along it."""

from dataclasses import dataclass

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.effects.averages import Averager
from reportgen.findings.effects.contrasts import representative
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.finding import Setting, needs, setting
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

MOST_AVERAGED = 2_000
MOST_LINES = 4
MOST_LEVELS = 12
GRID_POINTS = 25
# A value is far out past this many times the span of the middle 80% of the rows.
FAR_OUT = 1.5


@dataclass(frozen=True)
class Line:
    x: Array
    y: Array
    low: Array
    high: Array
    given: Setting | None = None
    # Which of an outcome's several levels it is the probability of.
    level: int | None = None


@dataclass(frozen=True)
class Profile:
    """Predictions along one variable, averaged over the others, with partial residuals.

    `beyond` rows have values so far out that the lines stop short of them.
    """

    lines: tuple[Line, ...]
    x: Array
    y: Array
    beyond: int = 0


def _usual_range(values: Array) -> tuple[float, float]:
    low, high = np.quantile(values[:: max(1, len(values) // 20_000)], [0.1, 0.9])
    reach = FAR_OUT * (high - low) or np.inf
    usual = values[(low - reach <= values) & (values <= high + reach)]
    return float(usual.min()), float(usual.max())


@needs(Need.ROWS)
def profile(fit: Fit, name: str, rows: Array, alpha: float) -> Profile | None:
    several = len(fit.outcome.variable.levels) if fit.detail(Levels) else 0
    if not (several or fit.has(Need.LEVEL)):
        return None
    design, role, sample = fit.design, fit.roles[name], fit.rows
    variable, values = design.variables[name], sample.values[name]
    if len(variable.levels) > MOST_LEVELS:
        return None
    grid, beyond = np.array([level.code for level in variable.levels]), 0
    if not variable.levels:
        straight = role.shape == "line" and fit.outcome.scale == "units"
        # A turning point is shown wherever it lies.
        low, high = (values.min(), values.max()) if role.parabola else _usual_range(values)
        count = GRID_POINTS // 2 if straight else GRID_POINTS
        grid = (np.geomspace if role.proportional else np.linspace)(low, high, count)
        beyond = round(np.count_nonzero((values < low) | (values > high)) / sample.copies)
    givens: list[Setting | None] = [None]
    if role.moderators and not several:
        moderator = design.variables[role.moderators[0]]
        if len(shown := representative(moderator)) <= MOST_LINES:
            givens = [setting(moderator, value) for value in shown]
    # Of many levels of an outcome, only the two ends or the first few are drawn.
    ends = [0, several - 1] if fit.has(Need.INDEX) else range(MOST_LINES)
    levels = ends if several > MOST_LINES else range(several) or [None]
    lines = tuple(_line(fit, name, grid, g, level, alpha) for g in givens for level in levels)
    if not all(np.isfinite(np.stack([line.y, line.low, line.high])).all() for line in lines):
        return None
    if role.shared or variable.levels or fit.outcome.scale not in ("units", "percent"):
        return Profile(lines, np.empty(0), np.empty(0), beyond)
    own, rows = design.holding[name], rows[(grid[0] <= values[rows]) & (values[rows] <= grid[-1])]
    effect = (sample.whole_x[rows[:, None], own] - sample.means[own]) @ fit.coefficients[own]
    residuals = sample.y[rows] - fit.predictor[rows]
    adjusted = sample.means[:-1] @ fit.coefficients + effect + residuals
    return Profile(lines, values[rows], outcome_values(fit, adjusted), beyond)


def _line(
    fit: Fit, name: str, grid: Array, given: Setting | None, level: int | None, alpha: float
) -> Line:
    fixed = {given.variable: given.value} if given else {}
    # A category's figures are printed, and so are worked on every row.
    most = None if fit.design.variables[name].levels else MOST_AVERAGED
    averager = Averager(fit, (name, *fixed), most, level)
    estimates = (averager.at({name: value, **fixed}, alpha) for value in grid.tolist())
    # One with no interval is drawn without a band.
    ends = [(e.value,) * 3 if e.low is None else (e.value, e.low, e.high) for e in estimates]
    y, low, high = np.array(ends).T
    return Line(grid, y, low, high, given, level)
