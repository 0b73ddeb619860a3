"""The rows that a model was fitted on, and what is left of each once it is fitted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from reportgen.data.table import Table
from reportgen.design.variables import variance_divisor
from reportgen.expressions.column import Array
from reportgen.models.solvers.problem import Problem, triangle_of


@dataclass(frozen=True)
class Sample:
    """`values` has each predictor in its own units, and `x` the design's columns."""

    table: Table
    values: Mapping[str, Array]
    _problem: Problem
    clusters: Array | None = None
    # Each column in these rows, and in those that were left out for a missing value.
    kept_and_lost: Mapping[str, tuple[Array, Array]] = field(default_factory=dict)
    # With groups absorbed, `x` and `y` are what is left of them, about their overall means.
    _within: Problem | None = None
    # With two-way clusters, the way that has more of them.
    crossed: Array | None = None
    # Under imputation it holds the table's rows this many times, each time filled in afresh.
    copies: int = 1

    @property
    def x(self) -> Array:
        return (self._within or self._problem).x

    @property
    def y(self) -> Array:
        return (self._within or self._problem).y

    @property
    def whole_x(self) -> Array:
        """With nothing absorbed."""
        return self._problem.x

    @property
    def whole_y(self) -> Array:
        return self._problem.y

    @property
    def weights(self) -> Array | None:
        return self._problem.weights

    @property
    def offset(self) -> Array | None:
        return self._problem.offset

    @property
    def moments(self) -> Array:
        """The triangular square root of the weighted cross-products of x and, last, y."""
        return (self._within or self._problem).triangle

    @cached_property
    def shares(self) -> Array:
        """Each row's weight in an average."""
        weights, rows = self.weights, len(self.y)
        return np.full(rows, 1 / rows) if weights is None else weights / weights.sum()

    @cached_property
    def means(self) -> Array:
        """Of the design's columns, and last of the outcome."""
        return np.append(self.shares @ self.x, self.shares @ self.y)

    @cached_property
    def centred(self) -> Array:
        """A square root of the covariance of the same columns."""
        if (self.x[:, 0] == 1).all():
            root = self.moments[1:]
        else:
            deviations = np.column_stack([self.x, self.y]) - self.means
            root = triangle_of(deviations[:, :-1], deviations[:, -1], self._problem.root_weights)
        return np.asarray(root / np.sqrt(variance_divisor(len(self.y), self.weights)))

    @cached_property
    def sds(self) -> Array:
        return np.asarray(np.linalg.norm(self.centred, axis=0))


@dataclass(frozen=True)
class Residuals:
    """The fit as a weighted regression near its answer. A row's score is basis times residual.

    `values` are weighted (Pearson) residuals, whose SD the model puts at `sigma`. `loadings` takes
    a position on the basis to the coefficients.
    """

    values: Array
    sigma: float
    root_weights: Array | None
    loadings: Array
    _x: Array
    absorb: Callable[[Array], Array] | None = None

    @cached_property
    def basis(self) -> Array:
        """Orthonormal columns that span the weighted design."""
        basis = (self.loadings.T @ self._x.T).T
        if self.root_weights is not None:
            basis *= self.root_weights[:, None]
        return np.asarray(basis)

    @cached_property
    def leverage(self) -> Array:
        return np.asarray(np.einsum("ij,ij->i", self.basis, self.basis))
