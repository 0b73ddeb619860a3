"""Ordinary and weighted least squares."""

import math

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.expressions.column import Array
from reportgen.models.estimands import MEAN, Estimand
from reportgen.models.estimators import Estimator, variant_named
from reportgen.models.inference import Density, joint_test
from reportgen.models.needs import Need
from reportgen.models.solvers.problem import Problem, Solution, unit_columns


def least_squares(problem: Problem) -> Solution:
    triangle, rows = problem.triangle, len(problem.y)
    scaled, lengths = unit_columns(triangle)
    # The triangle has the same least-squares solution as the data, at any number of rows.
    inverse = np.linalg.pinv(scaled, 1e-15) / lengths[:, None]
    coefficients, bread = inverse @ triangle[:, -1], inverse[:, : len(lengths)]
    # One step of refinement wins back the digits that an ill-conditioned design costs.
    coefficients += bread @ (
        bread.T @ (triangle[:, :-1].T @ (triangle @ np.append(-coefficients, 1)))
    )
    linear = problem.x @ coefficients
    residuals = problem.y - linear
    log_weights = 0.0
    if problem.root_weights is not None:
        residuals *= problem.root_weights
        log_weights = float(np.log(problem.root_weights).sum())
    squares = float(residuals @ residuals)
    if math.sqrt(squares) <= 1e-13 * np.linalg.norm(triangle[:, -1]):
        rounding = np.abs(coefficients) * lengths <= 1e-13 * np.linalg.norm(triangle[:, -1])
        exact = np.where(rounding, 0, coefficients)
        return Solution(
            exact, bread, linear, 0 * residuals, problem.root_weights, None, 0, perfect=True
        )
    log_likelihood = log_weights - rows / 2 * (math.log(2 * math.pi * squares / rows) + 1)
    sigma = math.sqrt(squares / (rows - len(lengths)))
    return Solution(
        coefficients, bread, linear, residuals, problem.root_weights, log_likelihood, sigma
    )


def _log_variance_slopes(problem: Problem, squares: Array) -> Array:
    """Zero unless Breusch and Pagan's test is clear at 1%; and then by a gamma regression."""
    columns, loadings = Problem(problem.x, squares).orthonormal()
    centred, position = squares - squares.mean(), np.zeros(columns.shape[1])
    explained = float(((centred @ columns) ** 2).sum()) / (float(centred.var()) or np.inf)
    if joint_test(explained, max(1, len(position) - 1), None).p_value < 0.01:
        for _ in range(8):
            position += (
                (squares * np.exp(-(columns @ position).clip(-5, 5)) - 1).clip(max=9) @ columns / 2
            )
    return np.asarray(loadings @ position)


class Linear(Estimator):
    offers = Need.REGRESSION | Need.RESIDUALS | Need.SUMS_OF_SQUARES
    small_sample = True

    @classmethod
    def variant(cls, spec: ModelSpec) -> type[Estimator]:
        parts = spec.parsed().optional_parts
        if spec.did and spec.did.treated:
            return variant_named("staggered")
        names = {"random": "mixed", "instruments": "instrumented", "absorbed": "absorbed_linear"}
        return next((variant_named(name) for part, name in names.items() if part in parts), cls)

    @property
    def estimand(self) -> Estimand:
        return MEAN

    def solve(self, problem: Problem) -> Solution:
        return least_squares(problem)

    def density(self, problem: Problem) -> Density:
        """Normal, with a spread that follows the predictors if it clearly does."""
        found, (rows, width) = least_squares(problem), problem.x.shape
        squares = (problem.y - found.linear) ** 2 * rows / (rows - width)
        variance = max(float(np.average(squares, weights=problem.weights)), 1e-12 * problem.y.var())
        slopes = _log_variance_slopes(problem, squares / variance)

        def at(x: Array, rows: Array) -> Array:
            spread = (x @ slopes).clip(-5, 5)
            errors = problem.y[rows] - x @ found.coefficients
            return np.asarray(-(spread + errors**2 / variance * np.exp(-spread)) / 2)

        return at


ESTIMATOR = Linear
