"""Least squares within groups: fixed effects."""

import math
from dataclasses import replace

import numpy as np

from reportgen.errors import InputError
from reportgen.models.estimators import Estimator
from reportgen.models.estimators._groups import Absorbing
from reportgen.models.estimators.linear import Linear, least_squares
from reportgen.models.needs import Need
from reportgen.models.solvers.absorbing import Absorber, groups_of, within_groups
from reportgen.models.solvers.problem import Problem, Solution


def as_within(solution: Solution, within: Problem, absorber: Absorber) -> Solution:
    """With the degrees of freedom that the groups take."""
    groups, (rows, width) = groups_of(within), within.x.shape
    spare = rows - width - sum(int(codes.max()) for codes in groups)
    if spare < 1:
        raise InputError(
            "There are too few rows: the absorbed groups and the predictors use them all up.",
            "Absorb less, or add rows.",
        )
    return replace(
        solution,
        sigma=solution.sigma * math.sqrt((rows - width) / spare),
        within=within,
        absorbed=groups,
        absorb=absorber.of_weighted,
    )


class AbsorbedLinear(Absorbing, Linear):
    offers = Linear.offers & ~(Need.INTERCEPT | Need.POOLED)
    parts = ("absorbed",)

    def ungrouped(self) -> Estimator:
        return Linear(self.spec.model_copy(update={"formula": "y ~ 1"}))

    def solve(self, problem: Problem) -> Solution:
        within, absorber = within_groups(problem)
        if np.ptp(within.y) <= 1e-9 * np.ptp(problem.y):
            raise InputError(
                "The outcome does not vary within the absorbed groups.", "Absorb less."
            )
        solution = as_within(least_squares(within), within, absorber)
        centred = problem.y - np.average(problem.y, weights=problem.weights)
        total = centred @ (centred if problem.weights is None else centred * problem.weights)
        overall = 1 - float(solution.residuals @ solution.residuals / total)
        return replace(solution, measures={"overall_r_squared": overall})


ESTIMATOR = AbsorbedLinear
