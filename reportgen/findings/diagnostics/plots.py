"""The numbers behind the charts of a model's rows."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit, ndtri

from reportgen.design.terms import Design
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.influence import cooks_distances
from reportgen.findings.effects.contrasts import representative
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.finding import Setting, needs, setting
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate
from reportgen.models.needs import Need
from reportgen.models.sample import Sample

# More points than this only blacken a chart, and slow the PDF.
MOST_POINTS = 600
MOST_AVERAGED = 2_000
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
    """Predictions along one variable, averaged over the others, with partial residuals."""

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
    lines = [
        _line(fit, sample, name, grid, given, rows, alpha)
        if fit.estimand.linear
        else _averaged_line(fit, name, grid, given, alpha)
        for given in givens
    ]
    if not all(np.isfinite(np.stack([line.y, line.low, line.high])).all() for line in lines):
        return None
    if role.shared or variable.levels or fit.outcome.scale not in ("units", "percent"):
        return Profile(tuple(lines), np.empty(0), np.empty(0))
    own = design.holding[name]
    effect = (sample.x[rows[:, None], own] - sample.means[own]) @ fit.coefficients[own]
    residuals = sample.y[rows] - fit.predictor[rows]
    adjusted = sample.means[:-1] @ fit.coefficients + effect + residuals
    return Profile(tuple(lines), sample.values[name][rows], outcome_values(fit, adjusted))


def _moved_by(
    design: Design, name: str, given: Setting | None
) -> tuple[dict[str, float], list[int], set[str]]:
    """What a line fixes, the columns that it moves, and the other variables in those columns."""
    fixed = {given.variable: given.value} if given else {}
    columns = sorted({index for own in (name, *fixed) for index in design.holding[own]})
    others = {n for i in columns for n in design.columns[i].names} - {name, *fixed}
    return fixed, columns, others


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
    fixed, columns, others = _moved_by(design, name, given)
    matrix = np.tile(sample.means[:-1], (len(grid), 1))
    repeats = len(rows) if others else 1
    situation = {other: np.tile(sample.values[other][rows], len(grid)) for other in others}
    each = design.matrix({**situation, **fixed, name: np.repeat(grid, repeats)}, columns)
    matrix[:, columns] = each.reshape(len(grid), repeats, -1).mean(1)
    ends = [fit.estimate(row, alpha) for row in matrix]
    y, low, high = (outcome_values(fit, own) for own in _columns_of(ends))
    return Line(grid, y, low, high, given)


def _columns_of(estimates: list[Estimate]) -> Array:
    """Values, lows and highs. One with no interval is drawn without a band."""
    rows = [(e.value,) * 3 if e.low is None else (e.value, e.low, e.high) for e in estimates]
    return np.array(rows).T


def _averaged_line(fit: Fit, name: str, grid: Array, given: Setting | None, alpha: float) -> Line:
    """Each row's prediction with the variable so set, averaged: what the sentences compare."""
    sample, design, link = fit.rows, fit.design, fit.estimand.link
    # Evenly spaced in the order of their predictions, a few thousand rows stand well for all.
    count = min(len(sample.y), MOST_AVERAGED)
    spaced = ((np.arange(count) + 0.5) * len(sample.y) / count).astype(int)
    rows = fit.rows_by_predictor[spaced]
    x, shares = sample.x[rows], sample.shares[rows] / sample.shares[rows].sum()
    fixed, columns, others = _moved_by(design, name, given)
    situation = {other: sample.values[other][rows] for other in others} | fixed
    rest = x @ fit.coefficients - x[:, columns] @ fit.coefficients[columns]
    to_scale, back = (logit, expit) if fit.estimand.averaged else (np.log, np.exp)
    ends = []
    for value in grid.tolist():
        moved = design.matrix({**situation, name: value}, columns)
        linear = (rest + moved @ fit.coefficients[columns]).clip(-300, 300)
        mean, pull = float(shares @ link.inverse(linear)), shares * link.slope(linear)
        gradient = pull @ x
        gradient[columns] = pull @ np.broadcast_to(moved, (count, len(columns)))
        # On the scale of log odds or logs, the band stays within what is possible.
        mean = float(np.clip(mean, 1e-12, 1 - 1e-12)) if fit.estimand.averaged else mean
        slope = mean * (1 - mean) if fit.estimand.averaged else mean
        ends.append(fit.estimate(gradient / slope, alpha, float(to_scale(mean))))
    y, low, high = back(_columns_of(ends).clip(-300, 300))
    return Line(grid, y, low, high, given)
