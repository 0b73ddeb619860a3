"""A least-squares regression on the side, with a model's own kind of standard errors."""

import numpy as np

from reportgen.data.table import numbered
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.covariance import Covariance, residuals_of
from reportgen.models.estimators._absorbed_linear import as_within
from reportgen.models.estimators.linear import least_squares
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, estimate
from reportgen.models.sample import Sample
from reportgen.models.solvers.absorbing import GROUPS, Absorber, within_groups
from reportgen.models.solvers.problem import Collinear, Problem, weighted_sums


def regression(fit: Fit, x: Array, y: Array, rows: Array | None = None) -> Covariance | None:
    """With the model's weights and absorbed groups, on all of its rows or on `rows`."""
    sample = fit.rows
    problem = Problem(x, y, sample.weights, side=sample._problem.side)
    table, ways = sample.table, (sample.clusters, sample.crossed)
    if rows is not None:
        problem, table = problem.on_rows(rows), table.take(rows)
        first, second = (None if way is None else numbered(way[rows]) for way in ways)
        ways = first, second
    if len(problem.y) <= x.shape[1] or (ways[0] is not None and not ways[0].any()):
        return None
    try:
        if GROUPS in problem.side:
            within, absorber = within_groups(problem)
            solution = as_within(least_squares(within), within, absorber)
        else:
            solution = least_squares(problem)
    except (Collinear, InputError):
        return None
    own = Sample(table, {}, problem, ways[0], _within=solution.within, crossed=ways[1])
    return Covariance(solution, own, residuals_of(solution, own), fit.errors, fit.errors_for, True)


def weighted_sum(
    fit: Fit, value: float, weights: Array, residuals: Array, alpha: float
) -> Estimate:
    """An estimate that is `weights @ y`, with the model's own kind of standard errors."""
    solution = weighted_sums(np.array([value]), weights[:, None], fit.rows.y, residuals)
    left = residuals_of(solution, fit.rows)
    covariance = Covariance(solution, fit.rows, left, fit.errors, fit.errors_for, True, False)
    return contrast(covariance, np.ones(1), alpha)


def contrast(covariance: Covariance, gradient: Array, alpha: float) -> Estimate:
    value, std_error = float(gradient @ covariance.estimates), covariance.std_error(gradient)
    return estimate(value, std_error, covariance.df_of(gradient), alpha)


def without_groups(factors: list[Array], columns: Array) -> Array:
    """What is left of each column within the groups."""
    return np.asarray(Absorber(factors, None).columns(columns) - columns.mean(0))


def last_columns(covariance: Covariance, count: int) -> Array:
    """The restrictions that the last coefficients are zero."""
    return np.eye(len(covariance.estimates))[-count:]
