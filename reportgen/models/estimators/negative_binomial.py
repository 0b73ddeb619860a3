"""Counts with variance mean + alpha * mean², where alpha is estimated."""

import math
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize_scalar
from statsmodels.genmod.families import NegativeBinomial, Poisson

from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.estimators._likelihood import Counts
from reportgen.models.solvers.problem import Problem, Solution
from reportgen.models.solvers.scoring import maximise

LOG_ALPHA_RANGE = (-14.0, 10.0)


def _best_alpha(problem: Problem, mean: Array) -> float:
    def loss(log_alpha: float) -> float:
        each = NegativeBinomial(alpha=math.exp(log_alpha)).loglike_obs(problem.y, mean)
        return -float(np.average(each, weights=problem.weights))

    return math.exp(minimize_scalar(loss, bounds=LOG_ALPHA_RANGE, options={"xatol": 1e-8}).x)


def _alternate(problem: Problem) -> Solution:
    """Alternate between the coefficients and alpha, as R's glm.nb does."""
    solution, alpha = maximise(problem, Poisson()), 0.0
    mean = np.exp(solution.linear)
    # Counts no more spread out than Poisson's put alpha at zero, where the two models are one.
    if np.average((problem.y - mean) ** 2 - problem.y, weights=problem.weights) <= 0:
        return replace(solution, variances={"overdispersion": 0.0})
    move = math.inf
    for _ in range(50):
        previous, alpha = alpha, _best_alpha(problem, np.exp(solution.linear))
        solution = maximise(problem, NegativeBinomial(alpha=alpha), solution.coefficients)
        last_move, move = move, abs(alpha - previous)
        # With counts in the millions, rounding in the likelihood stops the moves from shrinking.
        if move <= 1e-6 * alpha + 1e-7 or last_move <= move <= 1e-3 * alpha:
            return replace(solution, variances={"overdispersion": alpha})
    raise InputError(
        "The negative binomial's dispersion did not converge.", "Use poisson with errors: hc1."
    )


class OverdispersedCounts(Counts):
    def solve(self, problem: Problem) -> Solution:
        return _alternate(problem)


ESTIMATOR = OverdispersedCounts
