"""A linear mixed model, by REML, with Satterthwaite's degrees of freedom as lmerTest has them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement

import numpy as np
from scipy.optimize import minimize

from reportgen.data.table import numbered
from reportgen.design.terms import Design
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.formula import term_names
from reportgen.models.details import Component, Components
from reportgen.models.estimands import MEAN, Estimand
from reportgen.models.estimators import Estimator, Materials
from reportgen.models.estimators.linear import least_squares
from reportgen.models.inference import Test, joint_test
from reportgen.models.needs import Need
from reportgen.models.solvers.penalised import CrossProducts, Grouping, Reduced
from reportgen.models.solvers.problem import Problem, Solution

# A standard deviation below this share of the errors' is on the boundary, and is called zero.
BOUNDARY = 2e-3
STEP = 1e-3
FEWEST_GROUPS = 3


class _Restricted:
    """The REML criterion in theta, the entries of each grouping's lower triangular factor."""

    def __init__(self, groupings: Sequence[Grouping], x: Array, y: Array) -> None:
        self.groupings, self.spare = groupings, len(y) - int(x.shape[1])
        self.sums = CrossProducts(groupings, np.column_stack([x, y]))
        self._known: dict[bytes, Reduced] = {}

    def factors(self, theta: Array) -> list[Array]:
        found, start = [], 0
        for own in self.groupings:
            found.append(factor := np.zeros((own.width, own.width)))
            places = np.tril_indices(own.width)
            factor[places] = theta[start : (start := start + len(places[0]))]
        return found

    def at(self, theta: Array) -> tuple[float, Array]:
        """The log determinants, and the Cholesky factor of the reduced products."""
        if (key := theta.tobytes()) not in self._known:
            self._known[key] = replace(self.sums.reduced(self.factors(theta)), effects=[])
        lower = np.linalg.cholesky(self._known[key].products)
        return self._known[key].log_determinant + 2 * float(
            np.log(lower.diagonal()[:-1]).sum()
        ), lower

    def deviance(self, theta: Array, sigma: float | None = None) -> float:
        """With no sigma, at the best one."""
        try:
            determinants, lower = self.at(theta)
        except np.linalg.LinAlgError:
            return math.inf
        squares = float(lower[-1, -1]) ** 2
        variance = squares / self.spare if sigma is None else sigma**2
        return determinants + self.spare * math.log(2 * math.pi * variance) + squares / variance

    def best(self) -> Array:
        start = np.concatenate([np.eye(g.width)[np.tril_indices(g.width)] for g in self.groupings])
        # The criterion is even in each diagonal entry, so a variance of zero needs no bound.
        found = minimize(
            lambda theta: self.deviance(theta) / self.spare,
            start / 2,
            method="L-BFGS-B",
            jac="3-point",
            options={"ftol": 1e-14, "gtol": 1e-8},
        )
        if (
            not np.isfinite(found.fun)
            or np.abs(found.jac).max() > 1e-3
            or np.abs(found.x).max() > 1e4
        ):
            raise InputError(
                "The mixed model did not converge.",
                "Use fewer random slopes, or check that the outcome varies within the groups.",
            )
        return np.asarray(found.x)


@dataclass(frozen=True)
class _Satterthwaite:
    """df = 2 v² / (g'Ag), for a variance v with gradient g in parameters whose covariance is A."""

    criterion: _Restricted
    position: Array
    loadings: Array

    def _covariance(self, position: Array) -> Array:
        root = self.loadings @ np.linalg.inv(self.criterion.at(position[:-1])[1][:-1, :-1]).T
        return np.asarray(position[-1] ** 2 * root @ root.T)

    @cached_property
    def _parts(self) -> tuple[Array, Array, Array]:
        here, sizes = self.position, STEP * np.abs(self.position).clip(0.1)
        steps, bends = np.diag(sizes), np.empty((len(here), len(here)))

        def deviance(move: Array) -> float:
            return self.criterion.deviance((here + move)[:-1], float((here + move)[-1]))

        for a, b in combinations_with_replacement(range(len(here)), 2):
            total, gap = steps[a] + steps[b], steps[a] - steps[b]
            change = deviance(total) + deviance(-total) - deviance(gap) - deviance(-gap)
            bends[a, b] = bends[b, a] = change / (4 * sizes[a] * sizes[b])
        slopes = [self._covariance(here + own) - self._covariance(here - own) for own in steps]
        values, axes = np.linalg.eigh(bends)
        axes, values = axes[:, values > 1e-8], values[values > 1e-8]
        return (
            self._covariance(here),
            np.array(slopes) / (2 * sizes[:, None, None]),
            2 * axes / values @ axes.T,
        )

    def __call__(self, contrasts: Array) -> float:
        covariance, slopes, spread = self._parts
        variances, axes = np.linalg.eigh(contrasts @ covariance @ contrasts.T)
        rows = axes.T @ contrasts
        gradients = np.einsum("ij,pjk,ik->ip", rows, slopes, rows)
        each = (
            2 * variances**2 / np.einsum("ip,pq,iq->i", gradients, spread, gradients).clip(1e-300)
        )
        each = each.clip(1, self.criterion.spare)
        if len(each) == 1 or (each <= 2).any():
            return float(each[0] if len(each) == 1 else 2)
        expected = float((each / (each - 2)).sum())
        return 2 * expected / (expected - len(each))


class Mixed(Estimator):
    offers = Need.INDEX | Need.LEVEL | Need.INTERCEPT | Need.REFITS
    parts = ("random",)
    errors = ("classical",)
    small_sample, takes_weights = True, False

    @property
    def estimand(self) -> Estimand:
        return MEAN

    def completed(self, problem: Problem, design: Design, made: Materials) -> Problem:
        side: dict[str, Array] = {}
        self.labels: list[tuple[str, ...]] = []
        for index, term in enumerate(made.formula.random):
            codes, name = (
                made.table.codes(*term_names(term.group)),
                ":".join(term_names(term.group)),
            )
            own, z = made.matrix(term.terms, term.intercept)
            self.labels.append(tuple(c.label if c.parts else "" for c in own.columns))
            if (count := codes.max() + 1) < FEWEST_GROUPS:
                raise InputError(
                    f"{name} has only {count} {'group' if count == 1 else 'groups'}, too few to "
                    "estimate how groups vary.",
                    f"Make it a predictor, as C({name}).",
                )
            if count * z.shape[1] >= len(codes):
                raise InputError(
                    f"{name} has {count:,} groups, with {z.shape[1]} random "
                    f"{'effect' if z.shape[1] == 1 else 'effects'} each, in {len(codes):,} rows, "
                    "so their variation cannot be told from the errors'.",
                    "It needs more rows in each group, or fewer random slopes.",
                )
            side |= {f"codes {index}": codes, f"z {index}": z}
        return replace(problem, side=side)

    def solve(self, problem: Problem) -> Solution:
        start = least_squares(problem)
        if start.perfect:
            return start
        (x, loadings), scale = problem.standardised(), start.sigma
        y = (problem.y - start.linear) / scale
        # Each grouping's columns are made orthonormal, so that units and origins do not matter.
        scaled = [
            Problem(problem.side[f"z {i}"], y).standardised() for i in range(len(problem.side) // 2)
        ]
        given = [
            Grouping(numbered(problem.side[f"codes {i}"]), z) for i, (z, _) in enumerate(scaled)
        ]
        order = sorted(range(len(given)), key=lambda i: -given[i].count * given[i].width)
        criterion = _Restricted([given[i] for i in order], x, y)
        theta = criterion.best()
        lower, factors = criterion.at(theta)[1], criterion.factors(theta)
        position = np.linalg.solve(lower[:-1, :-1].T, lower[-1, :-1])
        sigma = float(lower[-1, -1]) / math.sqrt(criterion.spare)
        effects = criterion.sums.reduced(factors).effects
        terms = []
        for index, grouping in enumerate(given):
            place = order.index(index)
            axes, sizes, _ = np.linalg.svd(factors[place])
            root = scale * sigma * axes * np.where(sizes < BOUNDARY, 0, sizes)
            own = (
                scale
                * effects[place]
                @ np.append(-position, 1)
                @ factors[place].T
                @ scaled[index][1].T
            )
            covariance = scaled[index][1] @ root @ root.T @ scaled[index][1].T
            terms.append(
                Component(
                    grouping.codes,
                    self.labels[index],
                    covariance,
                    float((root**2).sum()),
                    own,
                    sizes[-1] < BOUNDARY,
                )
            )

        def added(columns: Array, df: float) -> Test | None:
            try:
                wider = _Restricted(criterion.groupings, np.column_stack([x, columns]), y).at(
                    theta
                )[1]
            except np.linalg.LinAlgError:
                return None
            gain = float((wider[-1, x.shape[1] : -1] ** 2).sum())
            return joint_test(gain / sigma**2, columns.shape[1], df)

        coefficients = start.coefficients + scale * loadings @ position
        linear = problem.x @ coefficients
        fixed, between = float(linear.var(ddof=1)), sum(term.variance for term in terms)
        total = fixed + between + (scale * sigma) ** 2
        # Standardising the columns and the outcome changed the criterion by a constant.
        shift = 2 * criterion.spare * math.log(scale) - 2 * float(np.linalg.slogdet(loadings)[1])
        return Solution(
            coefficients,
            loadings @ np.linalg.inv(lower[:-1, :-1]).T,
            linear,
            problem.y - linear,
            None,
            -(criterion.deviance(theta) + shift) / 2,
            scale * sigma,
            df_of=_Satterthwaite(criterion, np.append(theta, sigma), loadings),
            measures={
                "marginal_r_squared": fixed / total,
                "conditional_r_squared": (fixed + between) / total,
            },
            detail=Components(tuple(terms), scale * sigma, added),
        )


ESTIMATOR = Mixed
