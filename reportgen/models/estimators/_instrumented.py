"""Two-stage least squares, within groups if any are absorbed."""

import math
from dataclasses import replace

import numpy as np

from reportgen.design.terms import Design
from reportgen.errors import InputError, listed
from reportgen.models.details import Stages
from reportgen.models.estimands import MEAN, Estimand
from reportgen.models.estimators import Materials
from reportgen.models.estimators._absorbed_linear import as_within
from reportgen.models.estimators._groups import Absorbing
from reportgen.models.estimators.linear import least_squares
from reportgen.models.needs import Need
from reportgen.models.solvers.absorbing import GROUPS, within_groups
from reportgen.models.solvers.problem import Collinear, Problem, Solution

INSTRUMENTS = "instruments"


class Instrumented(Absorbing):
    offers = Need.INDEX | Need.LEVEL | Need.INTERCEPT | Need.ROW_ERRORS
    parts = ("instruments", "absorbed")
    errors = (*Absorbing.errors, "hac")
    small_sample = True

    @property
    def estimand(self) -> Estimand:
        return MEAN

    @property
    def lacks(self) -> Need:
        return Need.INTERCEPT if self.spec.parsed().absorbed else Need.NOTHING

    def subjects(self, design: Design) -> tuple[str, ...]:
        return design.formula.endogenous

    def completed(self, problem: Problem, design: Design, made: Materials) -> Problem:
        parts = made.formula.instruments
        assert parts is not None
        wanted = set(map(frozenset, parts.endogenous))
        marked = tuple(
            index
            for index, column in enumerate(design.columns)
            if frozenset(part.factor.written for part in column.parts) in wanted
        )
        if both := {name for term in parts.excluded for f in term for name in f.names()} & {
            *made.formula.endogenous,
            *made.formula.outcome.names(),
        }:
            raise InputError(f"{min(both)} cannot be an instrument for itself or its outcome.")
        exogenous = [term for term in made.formula.terms if frozenset(term) not in wanted]
        excluded = [term for term in parts.excluded if term not in exogenous]
        whole, x = made.matrix([*exogenous, *excluded], design.intercept)
        own = set(map(frozenset, excluded))
        kept = [
            index
            for index, column in enumerate(whole.columns)
            if frozenset(part.factor.written for part in column.parts) in own
        ]
        if len(kept) < len(marked):
            raise InputError(
                f"There are too few instruments: {len(kept)} for the {len(marked)} instrumented "
                f"{'term' if len(marked) == 1 else 'terms'} "
                f"({listed(design.columns[index].term for index in marked)}).",
                "Give at least one for each, that is not also a predictor.",
            )
        problem = super().completed(problem, design, made)
        return replace(problem, side={**problem.side, INSTRUMENTS: x[:, kept]}, marked=marked)

    def solve(self, problem: Problem) -> Solution:
        instruments, marked = problem.side[INSTRUMENTS], list(problem.marked)
        exogenous = np.column_stack([np.delete(problem.x, marked, axis=1), instruments])
        within, absorber, z = problem, None, exogenous
        if GROUPS in problem.side:
            within, absorber = within_groups(problem)
            z = np.column_stack(
                [np.delete(within.x, marked, axis=1), absorber.columns(instruments)]
            )
        within.orthonormal()
        weights = 1.0 if problem.weights is None else problem.weights[:, None]
        try:
            basis = Problem(z, within.y, problem.weights).orthonormal()[0]
            fitted = within.x.copy()
            fitted[:, marked] = basis @ (basis.T @ (weights * within.x[:, marked]))
            second = least_squares(replace(within, x=fitted))
        except Collinear:
            raise InputError(
                "The instruments add nothing to the other predictors and any absorbed groups, or "
                "repeat each other.",
                "Use instruments that vary in their own right.",
            ) from None
        linear, roots = within.x @ second.coefficients, np.sqrt(weights)
        residuals = (within.y - linear) * np.ravel(roots)
        used = basis.T @ (weights * fitted @ second.bread)
        spare = roots * basis @ np.linalg.svd(used)[0][:, used.shape[1] :]
        solution = Solution(
            second.coefficients,
            second.bread,
            linear,
            residuals,
            problem.root_weights,
            None,
            math.sqrt(float(residuals @ residuals) / (len(linear) - fitted.shape[1])),
            columns=fitted,
            detail=Stages(problem.marked, exogenous, instruments.shape[1], spare),
        )
        return as_within(solution, within, absorber) if absorber else solution


ESTIMATOR = Instrumented
