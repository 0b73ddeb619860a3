"""Maximum likelihood by Fisher scoring, for any of statsmodels' generalized linear families."""

import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.solvers.problem import Problem, Separated, Solution, weighted_products

MOST_STEPS = 100
MOST_HALVINGS = 30
# At a true maximum a further step moves nothing. Under separation it never stops moving some rows.
RUNAWAY_STEP = 0.003


@dataclass(frozen=True)
class _Point:
    """The likelihood at one value of the linear predictor."""

    problem: Problem
    distribution: Any
    linear: Array

    @cached_property
    def mean(self) -> Array:
        return np.asarray(self.distribution.link.inverse(self.linear))

    @cached_property
    def weights(self) -> Array | float:
        return 1.0 if self.problem.weights is None else self.problem.weights

    @cached_property
    def deviance(self) -> float:
        return float(self.distribution.deviance(self.problem.y, self.mean, self.weights))

    @cached_property
    def working(self) -> tuple[Array, Array]:
        """The roots of the working weights, and the Pearson residuals."""
        spread = np.sqrt(self.distribution.variance(self.mean) / self.weights)
        # A row far out in the tail overflows the derivative, which is zero there.
        slope = np.nan_to_num(self.distribution.link.inverse_deriv(self.linear))
        return slope / spread, (self.problem.y - self.mean) / spread


def maximise(problem: Problem, distribution: Any, start: Array | None = None) -> Solution:
    start = problem.start if start is None else start
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        point, coefficients, bread, converged = _climb(problem, distribution, start)
        root_weights, residuals = point.working
        each = distribution.loglike_obs(problem.y, point.mean)
    step = bread @ (bread.T @ ((root_weights * residuals) @ problem.x))
    if (np.abs(problem.x @ step) / (1 + np.abs(point.linear))).max() > RUNAWAY_STEP:
        raise Separated(step)
    if not converged:
        raise InputError(
            "The estimates did not converge.",
            "Look for extreme values, take logs of skewed predictors, or use fewer terms.",
        )
    log_likelihood = float((each * point.weights).sum())
    return Solution(
        coefficients,
        bread,
        point.linear,
        residuals,
        root_weights,
        log_likelihood,
        loss=-log_likelihood,
    )


def _climb(
    problem: Problem, distribution: Any, start: Array | None
) -> tuple[_Point, Array, Array, bool]:
    """The top, its coefficients, a root of their covariance, and whether it was reached.

    statsmodels' own loop takes an SVD of the data at every step, and a report refits many times.
    """
    # On orthonormal columns, neither units nor near-collinearity can upset the iteration.
    columns, to_coefficients = problem.orthonormal()
    offset = 0.0 if problem.offset is None else problem.offset
    if start is None:
        guess = distribution.link(distribution.starting_mu(problem.y)) - offset
    else:
        guess = problem.x @ start
    position = (guess if problem.weights is None else guess * problem.weights) @ columns
    point, converged = _Point(problem, distribution, columns @ position + offset), False
    # A deviance is a small difference between sums as large as the counts, and has their rounding.
    rounding = 1e-9 + 1e-14 * float(np.sum(point.weights * problem.y))
    for _ in range(MOST_STEPS):
        root_weights, residuals = point.working
        try:
            information = np.asarray_chkfinite(weighted_products(columns, root_weights))
            root = np.linalg.inv(np.linalg.cholesky(information)).T
            score = np.asarray_chkfinite((root_weights * residuals) @ columns @ root)
        except (ValueError, np.linalg.LinAlgError):
            raise Separated(to_coefficients @ position) from None
        if converged:
            break
        converged = score @ score <= 1e-11 + 1e-14 * point.deviance
        step, ceiling = root @ score, point.deviance * (1 + 1e-9) + rounding
        for _ in range(MOST_HALVINGS):
            point = _Point(problem, distribution, columns @ (position + step) + offset)
            if converged or point.deviance <= ceiling:
                break
            step = step / 2
        position = position + step
    return point, to_coefficients @ position, to_coefficients @ root, bool(converged)
