"""A solution's covariance under one kind of standard errors, and the tests that follow from it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from reportgen.config.models import ErrorsSpec
from reportgen.design.terms import Design
from reportgen.expressions.column import Array
from reportgen.models import variance
from reportgen.models.clusters import Clustering
from reportgen.models.inference import Test, hotelling_test, joint_test, single_test
from reportgen.models.sample import Residuals, Sample
from reportgen.models.solvers.problem import Solution

ErrorsFor = Literal["independence", "weights", "carry_over", "groups", "survey"]


def residuals_of(solution: Solution, sample: Sample) -> Residuals:
    x = sample.x if solution.columns is None else solution.columns
    return Residuals(
        solution.residuals,
        solution.sigma,
        solution.root_weights,
        solution.bread,
        x,
        solution.absorb,
    )


@dataclass(frozen=True)
class Covariance:
    """Gradients are of the design's coefficients, or of those and the further parameters."""

    solution: Solution
    sample: Sample
    residuals: Residuals
    errors: ErrorsSpec
    errors_for: ErrorsFor | None
    # Whether its tests are t and F, and whether a sandwich is scaled up for a small sample.
    small_sample: bool
    corrected: bool = True
    design: Design | None = None

    @cached_property
    def estimates(self) -> Array:
        return np.append(self.solution.coefficients, [p.value for p in self.solution.further])

    def whole(self, gradients: Array) -> Array:
        spare = len(self.estimates) - gradients.shape[-1]
        if not spare:
            return gradients
        return np.concatenate([gradients, np.zeros((*gradients.shape[:-1], spare))], axis=-1)

    @cached_property
    def residual_df(self) -> int:
        absorbed = sum(int(codes.max()) for codes in self.solution.absorbed)
        return len(self.sample.y) - int(self.solution.bread.shape[1]) - absorbed

    @cached_property
    def df(self) -> int | None:
        """Degrees of freedom for t and F, or None for z and chi-squared."""
        if self.errors_for == "carry_over":
            own = variance.lags_df(self.errors.hac or 0, len(self.sample.y))
            return min(own, self.residual_df or 1)
        if self.errors.kind == "survey":
            return variance.survey_df(self.sample.table, self.solution.bread.shape[1])
        if not self.small_sample:
            return None
        if self.errors.kind == "cluster" and self.sample.clusters is not None:
            return int(self.sample.clusters.max())
        return self.residual_df

    @cached_property
    def _clustering(self) -> Clustering | None:
        plain = self.design and self.solution.scores is None and self.solution.pooled is None
        if not (self.design and plain and self.errors.cluster) or self.sample.clusters is None:
            return None
        return Clustering(self.design, self.sample, self.residuals, self.sample.clusters)

    def df_of(self, gradient: Array) -> float | None:
        """The degrees of freedom for one contrast."""
        if self.solution.df_of:
            return self.solution.df_of(self.whole(gradient)[None])
        return (self._clustering and self._clustering.few_df(gradient)) or self.df

    def rests_on_one_cluster(self, gradient: Array) -> bool:
        return bool(self._clustering and not self._clustering.can_test(gradient))

    @cached_property
    def spread(self) -> Array | None:
        """A root of the covariance on the basis."""
        own = self.solution
        if own.perfect or own.pooled is not None:
            return own.pooled
        if self.errors_for == "carry_over":
            return variance.corrected_newey_west_root(self.residuals, self.errors.hac or 0)
        if self.errors.kind != "classical":
            return self._sandwich()
        return own.sigma * np.eye(own.bread.shape[1]) if own.classical is None else own.classical

    def _sandwich(self) -> Array:
        sample, errors, own = self.sample, self.errors, self.solution
        rows, width = len(sample.y), own.bread.shape[1]
        if own.scores:
            basis, factor = own.scores(), np.ones(rows)
        else:
            basis, factor = self.residuals.basis, variance.inflated(self.residuals, errors.kind)
        if errors.kind == "survey":
            return variance.root_of(variance.survey_products(basis, factor, sample.table))
        if errors.kind == "cluster" and sample.clusters is not None:
            meat = variance.cluster_products(basis, factor, sample.clusters, sample.crossed)
            if own.absorbed and sample.crossed is not None:
                # The intercept is no parameter here, and must not call for a repair of the rest.
                meat[0, 1:] = meat[1:, 0] = 0
            # As in fixest, groups that lie within the clusters cost no degrees of freedom.
            ways = [way for way in (sample.clusters, sample.crossed) if way is not None]
            apart = [g for g in own.absorbed if not any(variance.is_nested(g, w) for w in ways)]
            count, spare = sample.clusters.max() + 1, rows - width - sum(g.max() for g in apart)
            scale = count / (count - 1) * (rows - 1) / max(spare, 1)
            return variance.root_of(meat * (scale if self.corrected else 1))
        meat = variance.cross_products(basis, factor, None, errors.hac)
        if errors.kind in ("hc1", "hac"):
            meat *= rows / self.residual_df
        if not own.scores:
            # What one row decides alone leaves no residual, so has the classical variance.
            alone = basis[self.residuals.leverage > variance.FULL_LEVERAGE]
            meat += own.sigma**2 * alone.T @ alone
        return variance.root_of(meat)

    @cached_property
    def root(self) -> Array | None:
        """A square root of the covariance. Working from it keeps digits that c'Vc would lose."""
        return None if self.spread is None else np.asarray(self.solution.bread @ self.spread)

    def std_error(self, gradient: Array) -> float | None:
        if self.root is None or self.rests_on_one_cluster(gradient):
            return None
        return float(np.linalg.norm(self.whole(gradient) @ self.root))

    def wald(self, restrictions: Array, targets: Array | float = 0.0) -> Test | None:
        """None where there are too few clusters to support the test."""
        if self.spread is None or any(map(self.rests_on_one_cluster, restrictions)):
            return None
        whole = self.whole(restrictions)
        gaps, count = whole @ self.estimates - targets, len(whole)
        if count < 2:
            error = self.std_error(restrictions[0]) if count else None
            return (
                single_test(float(gaps[0] / error), self.df_of(restrictions[0])) if error else None
            )
        directions, triangle = np.linalg.qr((whole @ self.solution.bread).T)
        axes, lengths, _ = np.linalg.svd(directions.T @ self.spread, full_matrices=False)
        if len(lengths) < count or lengths[-1] <= 1e-6 * lengths[0]:
            return None
        scores = axes.T @ np.linalg.solve(triangle.T, gaps) / lengths
        statistic = float(scores @ scores)
        if self.solution.df_of:
            return joint_test(statistic, count, self.solution.df_of(whole))
        df = min(filter(None, map(self.df_of, restrictions)), default=None)
        if df and (self.errors_for == "carry_over" or df != self.df):
            return hotelling_test(statistic, count, df)
        return joint_test(statistic, count, df)
