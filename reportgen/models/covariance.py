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
from reportgen.models.leverages import Leverages
from reportgen.models.placebo import Placebo
from reportgen.models.sample import Residuals, Sample
from reportgen.models.solvers.problem import Solution

ErrorsFor = Literal[
    "independence", "spread", "dispersion", "difference", "weights", "carry_over", "groups"
]
# What robust errors are chosen for, in rows that are independent and unweighted.
UNEVEN = ("spread", "dispersion", "difference")
# Such errors take Satterthwaite's degrees of freedom where those are fewer than this.
FEW_DF = 50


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
    def clustering(self) -> Clustering | None:
        if not self.errors.cluster or self.sample.clusters is None:
            return None
        fitted = self.solution, self.sample, self.residuals
        return Clustering(*fitted, self.errors.correction, self.corrected, self.design)

    @cached_property
    def _placebo(self) -> Placebo | None:
        return Placebo(self.sample, self.residuals) if self.errors.correction == "placebo" else None

    @cached_property
    def _rows(self) -> Leverages:
        return Leverages.of_rows(self.residuals.basis, self.residuals.leverage)

    def own_df(self, restrictions: Array) -> float | None:
        """For these contrasts together, where the errors give each contrast its own."""
        directions = self.whole(restrictions) @ self.solution.bread
        if not directions.any():
            return None
        found = None
        if source := self._placebo or self.clustering:
            found = source.df(directions)
        elif self.errors_for in UNEVEN and self.solution.scores is None:
            rows = self._rows.df(directions)
            found = rows if rows < min(FEW_DF * len(directions), self.residual_df) else None
        return found and max(1.0, round(found, 6))

    def df_of(self, gradient: Array) -> float | None:
        """The degrees of freedom for one contrast."""
        if self.solution.df_of:
            return self.solution.df_of(self.whole(gradient)[None])
        return self.own_df(gradient[None]) or self.df

    def rests_on_one_cluster(self, gradient: Array) -> bool:
        if self._placebo or not self.clustering:
            return False
        return not self.clustering.can_test(self.whole(gradient))

    def influences(self, directions: Array) -> Array:
        """How far each row moves these contrasts, which are on the basis."""
        if self.solution.scores:
            return np.asarray(self.solution.scores() @ directions.T)
        return np.asarray((directions @ self.residuals.basis.T * self.residuals.values).T)

    @cached_property
    def spread(self) -> Array | None:
        """A root of the covariance on the basis."""
        solution = self.solution
        if solution.perfect:
            return None
        if self.errors_for == "carry_over":
            return variance.corrected_newey_west_root(self.residuals, self.errors.hac or 0)
        if source := self._placebo or self.clustering:
            meat = source.meat()
            return None if meat is None else variance.root_of(meat)
        if self.errors.kind != "classical":
            return self._sandwich()
        if solution.classical is not None:
            return solution.classical
        return solution.sigma * np.eye(solution.bread.shape[1])

    def _sandwich(self) -> Array:
        errors, solution, rows = self.errors, self.solution, len(self.sample.y)
        if solution.scores:
            basis, factor = solution.scores(), np.ones(rows)
        else:
            basis, factor = self.residuals.basis, variance.inflated(self.residuals, errors.kind)
        if errors.kind == "survey":
            return variance.root_of(variance.survey_products(basis, factor, self.sample.table))
        meat = variance.cross_products(basis, factor, None, errors.hac)
        if errors.kind in ("hc1", "hac"):
            meat *= rows / self.residual_df
        if not solution.scores:
            # What one row decides alone leaves no residual, so has the classical variance.
            alone = basis[self.residuals.leverage > variance.FULL_LEVERAGE]
            meat += solution.sigma**2 * alone.T @ alone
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
        return self._joint(statistic, whole)

    def _joint(self, chi_squared: float, restrictions: Array) -> Test | None:
        count = len(restrictions)
        if self.solution.df_of:
            return joint_test(chi_squared, count, self.solution.df_of(restrictions))
        few = self.df if self.errors_for == "carry_over" else self.own_df(restrictions)
        if few:
            return hotelling_test(chi_squared, count, few)
        return joint_test(chi_squared, count, self.df)
