"""What an estimator is given and what it returns, and the linear algebra that all of them share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from reportgen.expressions.column import Array
from reportgen.models.inference import Parameter

BLOCK_ROWS = 4_096
# NIST's Filip, which can be solved, reaches 5e9; exact dependence gives about 1e16.
LARGEST_CONDITION = 1e12


@dataclass(frozen=True)
class Problem:
    x: Array
    y: Array
    weights: Array | None = None
    offset: Array | None = None
    # Coefficients near the answer, for an estimator that iterates.
    start: Array | None = None

    # What else an estimator needs of each row, such as its groups or its instruments.
    side: Mapping[str, Array] = field(default_factory=dict)
    # The columns that an estimator treats apart, such as those that are instrumented.
    marked: tuple[int, ...] = ()

    def on_rows(self, rows: Array) -> "Problem":
        weights, offset = (None if v is None else v[rows] for v in (self.weights, self.offset))
        side = {name: values[rows] for name, values in self.side.items()}
        x = self.x.T.take(rows, axis=1).T
        return Problem(x, self.y[rows], weights, offset, None, side, self.marked)

    def on_columns(self, columns: Sequence[int]) -> "Problem":
        marked = tuple(new for new, old in enumerate(columns) if old in self.marked)
        return replace(self, x=self.x[:, list(columns)], start=None, marked=marked)

    @cached_property
    def root_weights(self) -> Array | None:
        return None if self.weights is None else np.sqrt(self.weights)

    @cached_property
    def triangle(self) -> Array:
        """R of the weighted [x y]. Any regression among these columns can be run on it instead."""
        return triangle_of(self.x, self.y, self.root_weights)

    def orthonormal(self) -> tuple[Array, Array]:
        """Orthonormal columns, under the weights, and the matrix that makes them from x."""
        scaled, lengths = unit_columns(self.triangle)
        inverse = np.linalg.inv(scaled[: len(lengths)]) / lengths[:, None]
        return (inverse.T @ self.x.T).T, inverse

    def standardised(self) -> tuple[Array, Array]:
        """Likewise, but each with a mean square of one."""
        columns, inverse = self.orthonormal()
        scale = np.sqrt(len(self.y) if self.weights is None else self.weights.sum())
        return columns * scale, inverse * scale


@dataclass(frozen=True)
class Solution:
    """`bread @ bread.T` is the inverse of X'WX; `residuals` are weighted (Pearson) residuals.

    `loss` is what was minimised, where that is not a sum of squares.
    """

    coefficients: Array
    bread: Array
    linear: Array
    residuals: Array
    root_weights: Array | None
    log_likelihood: float | None
    sigma: float = 1.0
    perfect: bool = False
    loss: float | None = None
    # Parameters of the variance, by name.
    variances: Mapping[str, float] = field(default_factory=dict)
    # On the basis, a root of the covariance that the model itself implies, if not sigma's multiple.
    classical: Array | None = None
    # Parameters beyond the design's own. The bread has a row for each, after the coefficients'.
    further: tuple[Parameter, ...] = ()
    # The columns that the basis is made from, if not x; and the whole problem in their terms.
    columns: Array | None = None
    within: Problem | None = None
    # Each row's score on the basis, where that is not its residual times its columns.
    scores: Callable[[], Array] | None = None
    # The groups whose effects are taken out, and how to take them out of further weighted columns.
    absorbed: tuple[Array, ...] = ()
    absorb: Callable[[Array], Array] | None = None
    # The degrees of freedom for some contrasts, if they depend on which.
    df_of: Callable[[Array], float] | None = None
    # Measures of fit by their names in results.json, and what else the estimator has to tell.
    measures: Mapping[str, float] = field(default_factory=dict)
    detail: object = None


def weighted_sums(coefficients: Array, weights: Array, y: Array, residuals: Array) -> Solution:
    """For estimates that are `weights.T @ y`, whatever way the weights were found."""
    basis, triangle = np.linalg.qr(weights)
    columns = np.linalg.solve(triangle, basis.T).T
    return Solution(coefficients, triangle.T, y - residuals, residuals, None, None, columns=columns)


class Collinear(Exception):
    def __init__(self, columns: list[int]) -> None:
        self.columns = columns


class Absorbed(Collinear):
    """These columns do not vary within the groups that are absorbed."""


class Separated(Exception):
    """The likelihood keeps rising as the coefficients run off in one direction."""

    def __init__(self, direction: Array) -> None:
        self.direction = direction


def triangle_of(x: Array, y: Array, root_weights: Array | None) -> Array:
    """QR in blocks that stay in the cache, which is many times faster than one QR."""
    width = x.shape[1] + 1
    size = max(BLOCK_ROWS, 8 * width)
    triangle = np.zeros((0, width))
    for start in range(0, len(y), size):
        rows = slice(start, start + size)
        block = np.empty((len(y[rows]) + len(triangle), width), order="F")
        own = block[len(triangle) :]
        block[: len(triangle)], own[:, :-1], own[:, -1] = triangle, x[rows], y[rows]
        if root_weights is not None:
            own *= root_weights[rows, None]
        triangle = np.asarray(np.linalg.qr(block, mode="r"))
    return triangle


def unit_columns(triangle: Array) -> tuple[Array, Array]:
    """The predictors' part of a triangle with columns of length one, and the lengths."""
    lengths = np.linalg.norm(triangle[:, :-1], axis=0)
    scaled = triangle[:, :-1] / np.where(lengths > 0, lengths, 1)
    if scaled.size:
        _, singular, directions = np.linalg.svd(scaled)
        rank = int((singular * LARGEST_CONDITION > singular[0]).sum())
        if rank < len(lengths):
            raise Collinear(np.flatnonzero(np.abs(directions[rank:]).max(0) > 1e-6).tolist())
    return scaled, lengths


def weighted_products(columns: Array, factor: Array) -> Array:
    """X'WX for W = factor², in blocks that stay in the cache."""
    total = np.zeros((columns.shape[1],) * 2)
    for start in range(0, len(factor), BLOCK_ROWS):
        block = columns[start : start + BLOCK_ROWS] * factor[start : start + BLOCK_ROWS, None]
        total += block.T @ block
    return total
