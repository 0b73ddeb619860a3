"""Poisson regression within groups, by reweighted least squares with the groups absorbed."""

from dataclasses import replace

import numpy as np
from scipy.special import gammaln, xlogy

from reportgen.data.table import Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.formula import Formula
from reportgen.models.estimators import Estimator
from reportgen.models.estimators._groups import Absorbing
from reportgen.models.estimators.linear import least_squares
from reportgen.models.estimators.poisson import Poisson
from reportgen.models.needs import Need
from reportgen.models.solvers.absorbing import groups_of, within_groups
from reportgen.models.solvers.problem import Problem, Separated, Solution

MOST_STEPS = 60
LONGEST_STEP = 5


class AbsorbedPoisson(Absorbing, Poisson):
    offers = Need.INDEX | Need.LEVEL | Need.REFITS | Need.RESIDUALS
    parts = ("absorbed",)
    libraries = ()

    def ungrouped(self) -> Estimator:
        return Poisson(self.spec.model_copy(update={"formula": "y ~ 1"}))

    def idle_groups(self, table: Table, formula: Formula, codes: Array, kept: Array) -> Array:
        counts = evaluate(formula.outcome, table.columns)
        return np.asarray(np.bincount(codes, kept * (counts != 0)) == 0)

    def solve(self, problem: Problem) -> Solution:
        y, offset = problem.y, 0.0 if problem.offset is None else problem.offset
        weights = 1.0 if problem.weights is None else problem.weights
        groups = groups_of(problem)
        # In a refit on fewer rows a group may have no counts, and its effect then has no end.
        live = np.logical_and.reduce([np.bincount(codes, y)[codes] > 0 for codes in groups])
        linear = np.log((y + y.mean()) / 2)
        for _ in range(MOST_STEPS):
            mean = np.exp(linear)
            target = linear - offset + (y - mean) / mean
            within, absorber = within_groups(replace(problem, y=target, weights=weights * mean))
            step = least_squares(within)
            move = target - (within.y - step.linear) + offset - linear
            linear = np.maximum(linear + move.clip(-LONGEST_STEP, LONGEST_STEP), -60)
            if np.abs(move[live]).max() < 1e-8 and (live.all() or linear[~live].max() < -20):
                break
        else:
            moving = np.abs(move) > 0.1
            if (y[moving & live] == 0).all() and (moving & live).any():
                raise Separated(step.coefficients)
            raise InputError("The estimates did not converge.", "Use fewer terms, or absorb less.")
        if (linear[live] <= -30).any():
            raise Separated(step.coefficients)
        mean, roots = np.exp(linear), within.root_weights
        assert roots is not None
        log_likelihood = float((weights * (xlogy(y, mean) - mean - gammaln(y + 1))).sum())
        return Solution(
            step.coefficients,
            step.bread,
            linear,
            (y - mean) / mean * roots,
            roots,
            log_likelihood,
            columns=within.x,
            absorbed=groups,
            absorb=absorber.of_weighted,
        )


ESTIMATOR = AbsorbedPoisson
