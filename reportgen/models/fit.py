"""The one record of a fitted model, for every family, with or without data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportgen.config.specs import ErrorsSpec, ModelSpec
from reportgen.data.table import Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.covariance import sandwich_root
from reportgen.models.design import Design
from reportgen.models.families import Family
from reportgen.models.inference import Estimate, Test, estimate, joint_test, single_test
from reportgen.models.outcome import Outcome
from reportgen.models.problem import Collinear, Problem, Separated, Solution, triangle_of
from reportgen.models.shapes import Role, role_of
from reportgen.models.variables import variance_divisor


def counts_rows(spec: ModelSpec, weights: Array) -> bool:
    """Whether a likelihood takes the weights for repeated rows. Any others are only relative."""
    return spec.errors.kind == "classical" and not (weights % 1).any()


@dataclass(frozen=True)
class Sample:
    """The rows that a model was fitted on, and what the estimator made of them."""

    table: Table
    values: Mapping[str, Array]
    problem: Problem
    solution: Solution
    clusters: Array | None = None

    @cached_property
    def basis(self) -> Array:
        """Orthonormal columns that span the weighted design."""
        basis = (self.solution.bread.T @ self.problem.x.T).T
        if self.solution.root_weights is not None:
            basis *= self.solution.root_weights[:, None]
        return np.asarray(basis)

    @cached_property
    def leverage(self) -> Array:
        return np.asarray(np.einsum("ij,ij->i", self.basis, self.basis))

    @cached_property
    def shares(self) -> Array:
        """Each row's weight in an average."""
        weights, rows = self.problem.weights, len(self.problem.y)
        return np.full(rows, 1 / rows) if weights is None else weights / weights.sum()

    @cached_property
    def means(self) -> Array:
        """Of the design's columns, and last of the outcome."""
        return np.append(self.shares @ self.problem.x, self.shares @ self.problem.y)

    @cached_property
    def centred(self) -> Array:
        """A square root of the covariance of the same columns."""
        triangle, weights = self.problem.triangle, self.problem.weights
        if (self.problem.x[:, 0] == 1).all():
            root = triangle[1:]
        else:
            deviations = np.column_stack([self.problem.x, self.problem.y]) - self.means
            root = triangle_of(deviations[:, :-1], deviations[:, -1], self.problem.root_weights)
        return np.asarray(root / np.sqrt(variance_divisor(len(self.problem.y), weights)))

    @cached_property
    def sds(self) -> Array:
        return np.asarray(np.linalg.norm(self.centred, axis=0))


@dataclass(frozen=True)
class Published:
    """What came with a model given by its estimates. An unknown standard error is NaN."""

    std_errors: Array
    r_squared: float | None = None
    sigma: float | None = None
    source: str = ""
    residual_df: int | None = None


@dataclass(frozen=True)
class Fit:
    spec: ModelSpec
    family: Family
    outcome: Outcome
    design: Design
    coefficients: Array
    n: int | None
    sample: Sample | None = None
    published: Published | None = None
    # Predictors that did not vary in this group's rows, or that Excel dropped.
    left_out: tuple[str, ...] = ()

    @cached_property
    def roles(self) -> dict[str, Role]:
        values = self.sample.values if self.sample else {}
        return {
            name: role_of(self.design, name, values.get(name)) for name in self.design.variables
        }

    @property
    def errors(self) -> ErrorsSpec:
        return self.spec.errors

    @property
    def perfect(self) -> bool:
        return self.sample is not None and self.sample.solution.perfect

    @cached_property
    def cases(self) -> int | None:
        """How many cases the rows stand for, where their weights count them."""
        weights = self.sample.problem.weights if self.sample else None
        if weights is None or self.family.least_squares or not counts_rows(self.spec, weights):
            return None
        return int(weights.sum())

    @cached_property
    def counted(self) -> bool:
        """Whether the outcome is whole numbers, without which its likelihood means nothing."""
        return self.sample is None or not (self.sample.problem.y % 1).any()

    @property
    def residual_df(self) -> int | None:
        if self.published and self.published.residual_df:
            return self.published.residual_df
        return None if self.n is None else self.n - len(self.coefficients)

    @cached_property
    def df(self) -> int | None:
        """Degrees of freedom for t and F, or None for z and chi-squared."""
        if not self.family.least_squares:
            return None
        if self.errors.cluster and self.sample and self.sample.clusters is not None:
            return int(self.sample.clusters.max())
        return self.residual_df

    @cached_property
    def _spread(self) -> Array | None:
        if self.sample is None or self.perfect:
            return None
        sample, solution = self.sample, self.sample.solution
        if self.errors.kind == "classical":
            return solution.sigma * np.eye(len(self.coefficients))
        return sandwich_root(
            sample.basis,
            solution.residuals,
            sample.leverage,
            solution.sigma,
            self.errors,
            sample.clusters,
        )

    @cached_property
    def root(self) -> Array | None:
        """A square root of the covariance. Working from it keeps digits that c'Vc would lose."""
        if self.sample is None or self._spread is None:
            return None
        return np.asarray(self.sample.solution.bread @ self._spread)

    def std_error(self, gradient: Array) -> float | None:
        if self.root is not None:
            return float(np.linalg.norm(gradient @ self.root))
        used = np.flatnonzero(gradient)
        if self.published is None or len(used) != 1:
            return None
        return float(abs(gradient[used[0]]) * self.published.std_errors[used[0]])

    def estimate(self, gradient: Array, alpha: float, value: float | None = None) -> Estimate:
        """A combination of coefficients, or by the delta method a `value` with this gradient."""
        value = float(gradient @ self.coefficients) if value is None else value
        return estimate(value, self.std_error(gradient), self.df, alpha)

    def selector(self, columns: Sequence[int]) -> Array:
        chosen = np.zeros((len(columns), len(self.coefficients)))
        chosen[range(len(columns)), list(columns)] = 1
        return chosen

    def wald(self, restrictions: Array, targets: Array | float = 0.0) -> Test | None:
        """None where the covariance is unknown, or has too few clusters to support the test."""
        gaps = restrictions @ self.coefficients - targets
        if len(gaps) == 1:
            std_error = self.std_error(restrictions[0])
            known = std_error is not None and std_error > 0
            return single_test(float(gaps[0] / std_error), self.df) if known else None
        if self.sample is None or self._spread is None or not len(gaps):
            return None
        directions, triangle = np.linalg.qr((restrictions @ self.sample.solution.bread).T)
        axes, lengths, _ = np.linalg.svd(directions.T @ self._spread, full_matrices=False)
        if lengths[-1] <= 1e-6 * lengths[0]:
            return None
        scores = axes.T @ np.linalg.solve(triangle.T, gaps) / lengths
        return joint_test(float(scores @ scores), len(gaps), self.df)

    def test_of(self, name: str) -> Test | None:
        """The joint test of every term that holds the variable. Many findings ask for it."""
        if name not in self._tests:
            self._tests[name] = self.wald(self.absence_of(name, self.design.holding[name]))
        return self._tests[name]

    @cached_property
    def _tests(self) -> dict[str, Test | None]:
        return {}

    def absence_of(self, name: str, columns: Sequence[int]) -> Array:
        """The restrictions under which the variable makes no difference through these columns.

        Where every level has a column, as without an intercept, that is that the levels are equal.
        """
        rows, references = self.selector(columns), self.design.reference_columns(name)
        for row, index in zip(rows, columns, strict=True):
            if index in references:
                row[references[index]] -= 1
        return np.asarray(rows[rows.any(1)])

    def with_errors(self, kind: str) -> "Fit":
        errors = ErrorsSpec.model_construct(kind=kind)
        return replace(self, spec=self.spec.model_copy(update={"errors": errors}))

    def on_rows(self, rows: Array) -> "Fit | None":
        """The same design on some of the sample's rows, or None if they cannot support it."""
        if self.sample is None or len(rows) <= len(self.coefficients):
            return None
        clusters = self.sample.clusters
        if clusters is not None:
            clusters = np.unique(clusters[rows], return_inverse=True)[1]
            if not clusters.any():
                return None
        problem = replace(self.sample.problem.on_rows(rows), start=self.coefficients)
        try:
            solution = self.family.solve(problem)
        except (Collinear, Separated, InputError):
            return None
        values = {name: column[rows] for name, column in self.sample.values.items()}
        sample = Sample(self.sample.table.take(rows), values, problem, solution, clusters)
        return replace(self, coefficients=solution.coefficients, n=len(rows), sample=sample)

    def without_rows(self, rows: Sequence[int]) -> "Fit | None":
        return self.on_rows(np.delete(np.arange(self.n or 0), list(rows)))

    def on_variables(self, names: Sequence[str]) -> "Fit | None":
        """The same rows with fewer predictors."""
        if self.sample is None:
            return None
        kept = self.design.within(names)
        formula = self.design.formula.without(set(self.design.variables) - set(names))
        variables = {name: self.design.variables[name] for name in formula.predictors}
        columns = tuple(self.design.columns[index] for index in kept)
        design = replace(self.design, formula=formula, variables=variables, columns=columns)
        problem = self.sample.problem.on_columns(kept)
        try:
            solution = self.family.solve(problem)
        except (Collinear, Separated, InputError):
            return None
        sample = replace(self.sample, problem=problem, solution=solution)
        return replace(self, design=design, coefficients=solution.coefficients, sample=sample)
