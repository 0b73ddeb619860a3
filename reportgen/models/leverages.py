"""How much each cluster decides of a fit, and what that does to a sandwich's bias and spread.

With Q the fit's orthonormal basis, a cluster's leverage is the matrix S = Q'Q over its rows. CR2
multiplies its score by (I - S)^(-1/2) (Bell and McCaffrey, Survey Methodology 28, 2002). The
degrees of freedom are Satterthwaite's, and for several restrictions Hotelling's, as in clubSandwich
(Pustejovsky and Tipton, JBES 36, 2018).
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.expressions.column import Array
from reportgen.models.variance import FULL_LEVERAGE

# A cluster with less leverage than this changes neither figure enough to count.
NEGLIGIBLE = 1e-3
# The share of a contrast's variance that may lie where single clusters leave no residual.
MOST_UNSEEN = 0.02
# Pairs of clusters add to the spread only where both are heavy, so the heaviest stand for all.
MOST_PAIRED, MOST_PRODUCTS = 120, 2e7


@dataclass(frozen=True)
class Leverages:
    """The eigenvectors, as rows, and the eigenvalues of each S. They are in order of `owners`."""

    axes: Array
    sizes: Array
    owners: Array

    @classmethod
    def of_rows(cls, basis: Array, leverage: Array) -> "Leverages":
        rows = np.flatnonzero(leverage > NEGLIGIBLE)
        return cls(basis[rows] / np.sqrt(leverage[rows, None]), leverage[rows], rows)

    @classmethod
    def of_clusters(
        cls, basis: Array, leverage: Array, clusters: Array, least: float = NEGLIGIBLE
    ) -> "Leverages":
        heavy = np.bincount(clusters, leverage) > least
        rows = np.flatnonzero(heavy[clusters])
        rows = rows[np.argsort(clusters[rows], kind="stable")]
        if len(rows) == heavy.sum():
            return cls(basis[rows] / np.sqrt(leverage[rows, None]), leverage[rows], clusters[rows])
        axes, sizes, owners = [], [], []
        for part in np.split(rows, np.flatnonzero(np.diff(clusters[rows])) + 1):
            block = basis[part]
            tall = len(block) > block.shape[1]
            values, vectors = np.linalg.eigh(block.T @ block if tall else block @ block.T)
            values, vectors = values[values > 1e-12], vectors[:, values > 1e-12].T
            axes.append(vectors if tall else vectors @ block / np.sqrt(values[:, None]))
            sizes.append(values)
            owners.append(np.full(len(values), clusters[part[0]]))
        return cls(np.concatenate(axes), np.concatenate(sizes), np.concatenate(owners))

    @cached_property
    def _inflation(self) -> Array:
        """What a cluster decides alone leaves no residual to inflate."""
        seen = self.sizes <= FULL_LEVERAGE
        return np.asarray(seen / np.sqrt(np.where(seen, 1 - self.sizes, 1)))

    @cached_property
    def _starts(self) -> Array:
        return np.flatnonzero(np.diff(self.owners, prepend=-1))

    def hides(self, direction: Array) -> bool:
        """Whether much of a contrast's error is a single cluster's, and so is in the estimate."""
        unseen = self.axes[self.sizes > FULL_LEVERAGE, : len(direction)] @ direction
        return bool(unseen @ unseen > MOST_UNSEEN * (direction @ direction))

    def corrected(self, scores: Array) -> Array:
        """CR2's, from a row of summed scores for each cluster."""
        along = np.einsum("ij,ij->i", self.axes, scores[self.owners]) * (self._inflation - 1)
        found = scores.copy()
        np.add.at(found, self.owners, self.axes * along[:, None])
        return found

    def _fitted(self, along: Array, chosen: Array) -> Array:
        """For each chosen cluster and contrast, what the fit takes of its corrected weights."""
        lengths = np.diff(self._starts, append=len(self.owners))[chosen]
        firsts = np.cumsum(lengths) - lengths
        rows = np.repeat(self._starts[chosen] - firsts, lengths) + np.arange(lengths.sum())
        pulls = along[rows] * (self.sizes * self._inflation)[rows, None]
        return np.add.reduceat(pulls[:, :, None] * self.axes[rows, None], firsts)

    def _parts(self, directions: Array) -> tuple[Array, Array]:
        """The contrasts along each axis, as they are and as parts of their variance."""
        along = self.axes[:, : directions.shape[1]] @ np.linalg.qr(directions.T)[0]
        return along, along * np.sqrt(self.sizes * (self._inflation > 0))[:, None]

    def df(self, directions: Array) -> float:
        """For contrasts that are the rows of `directions`, on the first columns of the basis."""
        if not len(self.owners):
            return np.inf
        count, width, (along, parts) = len(directions), self.axes.shape[1], self._parts(directions)
        shares = np.add.reduceat((parts**2).sum(1), self._starts)
        spread = 2 * float(shares @ shares)
        if count > 1 and len(shares) < len(self.owners):
            blocks = np.split(parts, self._starts[1:])
            spread = spread / 2 + sum(float(((block @ block.T) ** 2).sum()) for block in blocks)
        # The residuals of two clusters are correlated through the fit that they share.
        paired = int(min(MOST_PAIRED, (MOST_PRODUCTS / (count**2 * width)) ** 0.5))
        if len(chosen := np.argsort(-shares)[:paired]) > 1:
            flat = self._fitted(along, chosen).reshape(-1, width)
            pairs = (flat @ flat.T).reshape(len(chosen), count, len(chosen), count)
            between = np.einsum("gsht,gths->gh", pairs, pairs) + np.einsum("gshs->gh", pairs) ** 2
            spread += float(between.sum() - between.trace())
        return count * (count + 1) / spread if spread > 0 else np.inf

    def df_with_shared_errors(self, direction: Array, totals: Array, ratio: float) -> float:
        """Where a cluster's rows share an error, with `ratio` times the variance of their own.

        A large cluster then weighs far more (Imbens and Kolesár, Review of Economics and Statistics
        98, 2016). `totals` are the sums of the basis over each cluster's rows.
        """
        if not len(self.owners):
            return np.inf
        along, parts = self._parts(direction[None])
        shares = np.add.reduceat(parts[:, 0] ** 2, self._starts)
        reach = along[:, 0] * self._inflation * (self.axes * totals[self.owners]).sum(1)
        sums = np.add.reduceat(reach, self._starts)
        order = np.argsort(-shares - ratio * sums**2)
        chosen, rest = order[:MOST_PAIRED], order[MOST_PAIRED:]
        fitted = self._fitted(along, chosen)[:, 0]
        separate, shared = -fitted @ fitted.T, -fitted @ totals.T
        np.fill_diagonal(separate, shares[chosen])
        shared[range(len(chosen)), self.owners[self._starts[chosen]]] += sums[chosen]
        heavy, light = separate + ratio * shared @ shared.T, (shares + ratio * sums**2)[rest]
        spread = float((heavy**2).sum() + light @ light)
        return float(heavy.trace() + light.sum()) ** 2 / spread if spread > 0 else np.inf
