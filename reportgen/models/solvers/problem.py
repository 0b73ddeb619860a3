"""What an estimator is given and what it returns, and the linear algebra that all of them share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from reportgen.expressions.column import Array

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

    def on_rows(self, rows: Array) -> "Problem":
        weights, offset = (None if v is None else v[rows] for v in (self.weights, self.offset))
        return Problem(self.x.T.take(rows, axis=1).T, self.y[rows], weights, offset)

    def on_columns(self, columns: Sequence[int]) -> "Problem":
        return replace(self, x=self.x[:, list(columns)], start=None)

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


class Collinear(Exception):
    def __init__(self, columns: list[int]) -> None:
        self.columns = columns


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
