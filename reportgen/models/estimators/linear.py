"""Ordinary and weighted least squares."""

import math

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.models.estimands import MEAN, Estimand
from reportgen.models.estimators import Estimator, variant_named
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


ESTIMATOR = Linear
