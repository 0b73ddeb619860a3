"""The numbers behind the charts of a model's rows."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.influence import cooks_distances
from reportgen.findings.effects.contrasts import representative
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.finding import Setting, needs, setting
from reportgen.models.fit import Fit
from reportgen.models.inference import critical_value
from reportgen.models.needs import Need
from reportgen.models.sample import Sample

# More points than this only blacken a chart, and slow the PDF.
MOST_POINTS = 600
MOST_LINES = 4
MOST_LEVELS = 12
GRID_POINTS = 25


@dataclass(frozen=True)
class Line:
    x: Array
    y: Array
    low: Array
    high: Array
    given: Setting | None = None


@dataclass(frozen=True)
class Profile:
    """Predictions along one variable, the others at their means, with partial residuals."""

    lines: tuple[Line, ...]
    x: Array
    y: Array


@dataclass(frozen=True)
class ResidualPlots:
    fitted: Array
    residuals: Array
    normal_quantiles: Array
    sorted_residuals: Array
    leverage: Array
    standardized: Array


def shown_rows(fit: Fit) -> Array:
    """All rows, or a seeded sample of them together with the most extreme."""
    rows = len(fit.rows.y) if fit.has(Need.ROWS) else 0
    if rows <= MOST_POINTS:
        return np.arange(rows)
    drawn = np.random.default_rng(0).choice(rows, MOST_POINTS - 4, replace=False)
    if not fit.has(Need.RESIDUALS):
        return np.sort(drawn)
    residuals = fit.residuals
    extremes = [residuals.values.argmin(), residuals.values.argmax(), residuals.leverage.argmax()]
    if not fit.perfect:
        extremes.append(cooks_distances(fit).argmax())
    return np.union1d(drawn, extremes)


@needs(Need.ERROR | Need.RESIDUALS)
def residual_plots(fit: Fit, rows: Array) -> ResidualPlots:
    residuals, count = fit.residuals, len(fit.predictor)
    standardized = residuals.values / (
        residuals.sigma * np.sqrt((1 - residuals.leverage).clip(1e-8))
    )
    ranks = np.unique(np.linspace(0, count - 1, min(count, MOST_POINTS)).round().astype(int))
    return ResidualPlots(
        fitted=fit.estimand.link.inverse(fit.predictor[rows]),
        residuals=residuals.values[rows],
        normal_quantiles=ndtri((ranks + 0.5) / count),
        sorted_residuals=np.sort(standardized)[ranks],
        leverage=residuals.leverage[rows],
        standardized=standardized[rows],
    )


@needs(Need.ROWS)
def profile(fit: Fit, name: str, rows: Array, alpha: float) -> Profile | None:
    design, role, sample = fit.design, fit.roles[name], fit.rows
    variable = design.variables[name]
    if len(variable.levels) > MOST_LEVELS:
        return None
    grid = np.array([level.code for level in variable.levels])
    if not variable.levels:
        straight = role.shape == "line" and fit.outcome.scale == "units"
        ends = variable.summary.minimum or 0, variable.summary.maximum or 0
        count = GRID_POINTS // 2 if straight else GRID_POINTS
        grid = np.geomspace(*ends, count) if role.proportional else np.linspace(*ends, count)
    givens: list[Setting | None] = [None]
    if role.moderators:
        moderator = design.variables[role.moderators[0]]
        if len(values := representative(moderator)) <= MOST_LINES:
            givens = [setting(moderator, value) for value in values]
    lines = [_line(fit, sample, name, grid, given, rows, alpha) for given in givens]
    if not all(np.isfinite(np.stack([line.y, line.low, line.high])).all() for line in lines):
        return None
    if role.shared or variable.levels or fit.outcome.scale not in ("units", "percent"):
        return Profile(tuple(lines), np.empty(0), np.empty(0))
    own = design.holding[name]
    effect = (sample.x[rows[:, None], own] - sample.means[own]) @ fit.coefficients[own]
    residuals = sample.y[rows] - fit.predictor[rows]
    adjusted = sample.means[:-1] @ fit.coefficients + effect + residuals
    return Profile(tuple(lines), sample.values[name][rows], outcome_values(fit, adjusted))


def _line(
    fit: Fit,
    sample: Sample,
    name: str,
    grid: Array,
    given: Setting | None,
    rows: Array,
    alpha: float,
) -> Line:
    design = fit.design
    fixed = {given.variable: given.value} if given else {}
    columns = sorted({index for own in (name, *fixed) for index in design.holding[own]})
    others = {n for i in columns for n in design.columns[i].names} - {name, *fixed}
    matrix = np.tile(sample.means[:-1], (len(grid), 1))
    repeats = len(rows) if others else 1
    situation = {other: np.tile(sample.values[other][rows], len(grid)) for other in others}
    each = design.matrix({**situation, **fixed, name: np.repeat(grid, repeats)}, columns)
    matrix[:, columns] = each.reshape(len(grid), repeats, -1).mean(1)
    linear = matrix @ fit.coefficients
    margin = (
        0
        if fit.root is None
        else critical_value(alpha, fit.df) * np.linalg.norm(matrix @ fit.root, axis=1)
    )
    y, low, high = (outcome_values(fit, v) for v in (linear, linear - margin, linear + margin))
    return Line(grid, y, low, high, given)
