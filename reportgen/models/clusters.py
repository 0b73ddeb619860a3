"""Which comparisons clustered standard errors can test, and on how many degrees of freedom."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.design.terms import Design
from reportgen.expressions.column import Array
from reportgen.models.sample import Residuals, Sample
from reportgen.models.variance import FULL_LEVERAGE

FEW_ON_ONE_SIDE = 5
# The share of a contrast's variance that may lie where single clusters leave no residual.
MOST_UNSEEN = 0.02


@dataclass(frozen=True)
class Clustering:
    design: Design
    sample: Sample
    residuals: Residuals
    clusters: Array

    @cached_property
    def count(self) -> int:
        return int(self.clusters.max()) + 1

    @cached_property
    def _unseen(self) -> Array:
        """As rows, the directions among the coefficients that one cluster decides alone."""
        basis, found = self.residuals.basis, []
        leverages = np.bincount(self.clusters, self.residuals.leverage)
        for cluster in np.flatnonzero(leverages > FULL_LEVERAGE):
            block = basis[self.clusters == cluster]
            if len(block) > block.shape[1]:
                block = np.linalg.qr(block, mode="r")
            sizes, axes = np.linalg.eigh(block @ block.T)
            found.append(axes[:, sizes > FULL_LEVERAGE].T @ block)
        return np.concatenate([basis[:0], *found])

    def can_test(self, gradient: Array) -> bool:
        """Not where one cluster is a side of the comparison: its error is then in the estimate."""
        # Absorbed periods spread one cluster's column over the others, which hides it below.
        if self.residuals.absorb and gradient[self._sides == 1].any():
            return False
        if not len(self._unseen):
            return True
        direction = gradient @ self.residuals.loadings
        unseen = self._unseen @ direction
        return bool(unseen @ unseen <= MOST_UNSEEN * (direction @ direction))

    def _holding(self, rows: Array) -> int:
        return int(np.count_nonzero(np.bincount(self.clusters[rows]))) or self.count

    @cached_property
    def _sides(self) -> Array:
        """For a column that compares groups of rows, the fewest clusters that one group lies in."""
        found = np.full(len(self.design.columns), self.count)
        for index in self.design.slopes:
            column = self.sample.whole_x[:, index]
            top = column == column.max()
            if (top | (column == column.min())).all():
                found[index] = min(self._holding(top), self._holding(~top))
        for name, variable in self.design.variables.items():
            if variable.levels:
                own, rows = self.design.holding[name], self.sample.values[name]
                found[own] = found[own].clip(max=self._holding(rows == variable.levels[0].code))
        return found

    def few_df(self, gradient: Array) -> float | None:
        """Satterthwaite's degrees of freedom for a lopsided comparison, and otherwise None.

        The variance is a quadratic form in the errors. With them independent its matrix is
        M = diag(a_g'a_g) - BB', where a is the contrast's weight on each row and row g of B is
        a_g' times the cluster's basis; df = tr(M)² / tr(M²) (Bell and McCaffrey, 2002).
        """
        if not gradient[self._sides < min(FEW_ON_ONE_SIDE, self.count)].any():
            return None
        basis = self.residuals.basis
        weights = basis @ (gradient @ self.residuals.loadings)
        own = np.bincount(self.clusters, weights**2)
        fitted = np.column_stack([np.bincount(self.clusters, weights * c) for c in basis.T])
        lengths = (fitted**2).sum(1)
        squares = own @ own - 2 * own @ lengths + ((fitted.T @ fitted) ** 2).sum()
        df = (own - lengths).sum() ** 2 / squares if squares > 0 else 1
        return round(float(np.clip(df, 1, self.count - 1)), 1)
