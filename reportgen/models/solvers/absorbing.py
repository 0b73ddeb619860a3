"""Taking groups' effects out of columns, by solving the normal equations of their dummies.

The factor with most levels is eliminated exactly. What is left is as large as the other factors'
levels, and not the rows, and is solved directly or by conjugate gradients.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.data.table import numbered
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.solvers.problem import Absorbed, Problem

GROUPS = "groups"
# Past this many cells, the counts of two factors together are held as a sparse matrix.
MOST_DENSE_CELLS = 4_000_000
MOST_DIRECT = 600
MOST_STEPS = 10_000
# A column is absorbed if less than this share of its spread is left.
LEAST_LEFT = 1e-7


def groups_of(problem: Problem) -> tuple[Array, ...]:
    return tuple(numbered(codes) for codes in problem.side[GROUPS].T)


class Absorber:
    def __init__(self, factors: Sequence[Array], weights: Array | None) -> None:
        self.first, *others = sorted(factors, key=np.max, reverse=True)
        starts = np.cumsum([0, *(codes.max() + 1 for codes in others)])
        self.others = [codes + start for codes, start in zip(others, starts, strict=False)]
        self.weights, self.width = weights, int(starts[-1])
        self.sizes = np.bincount(self.first, weights).clip(1e-300)

    def _counts(self, rows: Sequence[Array], height: int) -> Any:
        pairs = [(a, b) for a in rows for b in self.others]
        if height * self.width <= MOST_DENSE_CELLS:
            cells = (
                np.bincount(a * self.width + b, self.weights, height * self.width) for a, b in pairs
            )
            return sum(cells, np.zeros(height * self.width)).reshape(height, self.width)
        from scipy.sparse import csr_array

        weights = np.ones(len(self.first)) if self.weights is None else self.weights
        return sum(csr_array((weights, pair), (height, self.width)) for pair in pairs)

    @cached_property
    def _cross(self) -> Any:
        return self._counts([self.first], len(self.sizes))

    @cached_property
    def _among(self) -> Any:
        return self._counts(self.others, self.width)

    @cached_property
    def _inverse(self) -> Array:
        reduced = self._among - self._cross.T @ (self._cross / self.sizes[:, None])
        scale = 1 / np.sqrt(self._among.diagonal().clip(1e-300))
        sizes, axes = np.linalg.eigh(np.asarray(reduced) * np.outer(scale, scale))
        axes = axes[:, sizes > 1e-11] * scale[:, None]
        return np.asarray(axes / sizes[sizes > 1e-11] @ axes.T)

    def _solved(self, totals: Array) -> Array:
        if self.width <= MOST_DIRECT:
            return np.asarray(self._inverse @ totals)
        from scipy.sparse.linalg import LinearOperator, cg

        def reduced(effects: Array) -> Array:
            return np.asarray(
                self._among @ effects - self._cross.T @ (self._cross @ effects / self.sizes)
            )

        shape, diagonal = (self.width,) * 2, self._among.diagonal().clip(1e-300)
        scaling = LinearOperator(shape, lambda values: values / diagonal)
        found, failed = cg(
            LinearOperator(shape, reduced),
            totals,
            rtol=1e-10,
            atol=1e-10,
            maxiter=MOST_STEPS,
            M=scaling,
        )
        if failed:
            raise InputError("The absorbed effects did not converge.", "Absorb fewer factors.")
        return np.asarray(found)

    def effects(self, weighted: Array) -> Array:
        """Each row's sum of the effects that have the same group totals as these values."""
        first = np.bincount(self.first, weighted) / self.sizes
        if not self.others:
            return np.asarray(first[self.first])
        totals = np.sum([np.bincount(own, weighted, self.width) for own in self.others], axis=0)
        scale = float(np.abs(totals).max()) or 1.0
        rest = self._solved((totals - self._cross.T @ first) / scale) * scale
        fitted = (first - self._cross @ rest / self.sizes)[self.first]
        for codes in self.others:
            fitted += rest[codes]
        return np.asarray(fitted)

    def within(self, values: Array) -> Array:
        """What is left of a column, about its own mean."""
        centred = values - (mean := np.average(values, weights=self.weights))
        centred -= self.effects(centred if self.weights is None else centred * self.weights)
        return np.asarray(centred + mean)

    def columns(self, x: Array, checked: bool = False) -> Array:
        """When `checked`, the first is the intercept, and any other must still vary."""
        left = np.empty(x.shape, order="F")
        for index, column in enumerate(x.T):
            left[:, index] = 1 if checked and not index else self.within(column)
        rows = slice(None) if self.weights is None or self.weights.all() else self.weights > 0
        gone = [
            i
            for i in range(1, x.shape[1])
            if checked and np.ptp(left[rows, i]) <= LEAST_LEFT * np.ptp(x[:, i]) > 0
        ]
        if gone:
            raise Absorbed(gone)
        return left

    def of_weighted(self, columns: Array) -> Array:
        """For columns that already carry the roots of the weights."""
        if self.weights is None:
            return self.columns(columns)
        roots = np.sqrt(self.weights)[:, None]
        return np.asarray(self.columns(columns / roots) * roots)


def within_groups(problem: Problem) -> tuple[Problem, Absorber]:
    absorber = Absorber(groups_of(problem), problem.weights)
    x, y = absorber.columns(problem.x, checked=True), absorber.within(problem.y)
    return replace(problem, x=x, y=y), absorber
