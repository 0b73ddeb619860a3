"""The variance of a policy's effect where few units were treated, or few were not.

A few units' own residuals cannot say how far chance would move them: one unit's say nothing. So the
same comparison is made in all units, as a placebo, and the spread of those stands for theirs. This
is Conley and Taber's idea (Review of Economics and Statistics 93, 2011), as a covariance between
periods, so that it serves gaps in the panel and several starting dates alike.
"""

from functools import cached_property

import numpy as np

from reportgen.data.table import HIDDEN, numbered
from reportgen.expressions.column import Array
from reportgen.models.inference import joint_test
from reportgen.models.sample import Residuals, Sample

# Whether a row is treated; and when its unit began, which is infinity if it never did.
TREATED, COHORT = f"{HIDDEN}treated", f"{HIDDEN}cohort"
MOST_CELLS, MOST_PERIODS = 20_000_000, 2_000
# To take the few for noisier than they are costs less than the reverse.
NOISIER_ALPHA = 0.2


def is_feasible(sample: Sample) -> bool:
    assert sample.clusters is not None
    periods = int(numbered(sample.table.times.values).max()) + 1
    cells = (int(sample.clusters.max()) + 1) * periods * sample.x.shape[1]
    return periods <= MOST_PERIODS and cells <= MOST_CELLS


class Placebo:
    """Its arrays have a row for each cluster and a column for each period."""

    def __init__(self, sample: Sample, residuals: Residuals) -> None:
        units, table = sample.clusters, sample.table
        assert units is not None
        periods = numbered(table.times.values)
        shape = int(units.max()) + 1, int(periods.max()) + 1

        def totals(values: Array) -> Array:
            return np.bincount(units * shape[1] + periods, values, shape[0] * shape[1]).reshape(
                shape
            )

        roots = np.ones(len(units)) if residuals.root_weights is None else residuals.root_weights
        sizes = totals(roots**2)
        self.seen = sizes > 0
        self.errors = totals(residuals.values * roots) / np.where(self.seen, sizes, 1)
        self.untreated = self.seen & (totals(table.identifier(TREATED).values) == 0)
        self.cohorts = np.full(shape[0], np.inf)
        np.minimum.at(self.cohorts, units, table.identifier(COHORT).values)
        self._weights = np.stack([totals(column * roots) for column in residuals.basis.T], axis=2)

    def _scatter(self, cells: Array) -> Array:
        """For each pair of periods, the squares of the units' changes about their mean; and the
        degrees of freedom. On the diagonal it is that of the errors themselves."""
        held = cells.any(1)
        there, errors = cells[held] * 1.0, (self.errors * cells)[held]
        counts, sums, squares = there.T @ there, errors.T @ there, (errors**2).T @ there
        scatter = (
            squares + squares.T - 2 * errors.T @ errors - (sums - sums.T) ** 2 / counts.clip(1)
        )
        np.fill_diagonal(scatter, (squares - sums**2 / counts.clip(1)).diagonal())
        return np.array([scatter, (counts - 1).clip(0)])

    @cached_property
    def _pooled(self) -> tuple[Array, Array]:
        """The errors' covariance between periods, and its degrees of freedom.

        Units that began together share an effect, so their changes are taken about their own mean.
        """
        total = self._scatter(self.untreated)
        for start in np.unique(self.cohorts[np.isfinite(self.cohorts)]):
            members = (self.cohorts == start)[:, None]
            if members.sum() > 1:
                total += self._scatter(self.seen & members) - self._scatter(
                    self.untreated & members
                )
        scatter, df = total[0].clip(0), total[1].clip(0)
        apart = ~np.eye(len(df), dtype=bool)
        mean_squares = scatter / df.clip(1)
        for part in (apart, ~apart):
            mean_squares[part & (df == 0)] = mean_squares[part].max(initial=0)
        levels = mean_squares.diagonal()
        return (levels[:, None] + levels - mean_squares * apart) / 2, df

    @cached_property
    def _noise(self) -> tuple[Array, float]:
        """Each unit's variance as a multiple of the rest's, with that figure's degrees of freedom.

        It is one, unless the few changed clearly more from period to period while untreated.
        """
        ever = np.isfinite(self.cohorts)
        few = (ever if 2 * ever.sum() <= len(ever) else ~ever)[:, None]
        paired, changes = self.untreated[:, 1:] & self.untreated[:, :-1], np.diff(self.errors)
        others = (paired & ~few).sum(0)
        changes -= (changes * (paired & ~few)).sum(0) / others.clip(1)
        compared = paired & few & (others > 1)
        usual = (changes**2 * (paired & ~few)).sum(0) / (others - 1).clip(1)
        expected = float((usual * (1 + 1 / others.clip(1)) * compared).sum())
        if expected > 0:
            # Successive changes share a period, so three of them tell about as much as two.
            ratio, df = (
                float((changes[compared] ** 2).sum()) / expected,
                1 + 2 * (compared.sum() - 1) / 3,
            )
            if joint_test(ratio * df, df, (others - 1).clip(0).sum()).p_value < NOISIER_ALPHA:
                return np.where(few, ratio, 1.0), float(df)
        return np.ones(few.shape), np.inf

    def meat(self) -> Array | None:
        """None where no two units can be compared."""
        covariance, df = self._pooled
        if not df[~np.eye(len(df), dtype=bool)].any():
            return None
        weights = self._weights * np.sqrt(self._noise[0])[:, :, None]
        return np.asarray(np.tensordot(weights, covariance @ weights, ((0, 1), (0, 1))))

    def df(self, directions: Array) -> float:
        """The harmonic mean over the pairs of periods that the contrasts compare."""
        weights = self._weights @ directions.T
        pairs = np.abs(np.tensordot(weights, weights, ((0, 2), (0, 2))))
        df = self._pooled[1]
        pairs *= (df > 0) & ~np.eye(len(df), dtype=bool)
        pooled = pairs.sum() / (pairs / df.clip(1)).sum() if pairs.any() else 1.0
        return max(1.0, min(float(pooled), self._noise[1]))
