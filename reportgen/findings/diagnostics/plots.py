"""The numbers behind the charts of a model's residuals."""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.influence import cooks_distances
from reportgen.findings.finding import needs
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

# More points than this only blacken a chart, and slow the PDF.
MOST_POINTS = 600


@dataclass(frozen=True)
class ResidualPlots:
    fitted: Array
    residuals: Array
    normal_quantiles: Array
    sorted_residuals: Array
    leverage: Array
    standardized: Array


def shown_rows(fit: Fit) -> Array:
    """All rows, or a seeded sample of them together with the most extreme. None is imputed."""
    if not fit.has(Need.ROWS):
        return np.arange(0)
    rows: Array = np.arange(fit.n or 0)
    if fit.rows.copies > 1:
        columns = (fit.rows.table.columns[name].values for name in fit.design.variables)
        rows = rows[~np.isnan(list(columns)).any(0)]
    if len(rows) <= MOST_POINTS:
        return rows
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
