"""What any estimator returns, with or without data. Nothing outside models sees more than this."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from reportgen.config.specs import ErrorsSpec, ModelSpec
from reportgen.design.outcome import Outcome
from reportgen.design.roles import Role, role_of
from reportgen.design.terms import Design
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.clusters import Clustering
from reportgen.models.estimands import Estimand
from reportgen.models.estimators import Estimator
from reportgen.models.inference import Estimate, Test, estimate, joint_test, single_test
from reportgen.models.needs import Need
from reportgen.models.profile import Profile
from reportgen.models.sample import Residuals, Sample
from reportgen.models.solvers.problem import Collinear, Separated, Solution
from reportgen.models.variance import corrected_newey_west_root, lags_df, sandwich_root

ErrorsFor = Literal["independence", "weights", "carry_over"]


@dataclass(frozen=True)
class Parameter:
    name: str
    role: Literal["intercept", "slope", "variance"]
    value: float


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
    outcome: Outcome
    design: Design
    coefficients: Array
    n: int | None
    _estimator: Estimator
    sample: Sample | None = None
    _solution: Solution | None = None
    published: Published | None = None
    # Predictors that did not vary in this group's rows, or that Excel dropped.
    left_out: tuple[str, ...] = ()
    # What its standard errors were chosen for, if the config does not name them.
    errors_for: ErrorsFor | None = None

    @cached_property
    def estimand(self) -> Estimand:
        return self._estimator.estimand

    @property
    def options(self) -> dict[str, Any]:
        """The estimator's own, with their defaults."""
        return dict(self._estimator.options)

    @property
    def libraries(self) -> tuple[str, ...]:
        return self._estimator.libraries

    @cached_property
    def _offers(self) -> Need:
        if self._solution is None:
            return self._estimator.offers & ~Need.RESIDUALS
        return self._estimator.offers | Need.ROWS | (Need.NOTHING if self.perfect else Need.ERROR)

    def has(self, needs: Need) -> bool:
        return needs in self._offers

    @property
    def parameters(self) -> list[Parameter]:
        columns = zip(self.design.columns, self.coefficients.tolist(), strict=True)
        variances = self._solution.variances if self._solution else {}
        return [
            *(Parameter(c.term, "slope" if c.parts else "intercept", b) for c, b in columns),
            *(Parameter(name, "variance", value) for name, value in variances.items()),
        ]

    @property
    def rows(self) -> Sample:
        """The sample, for a finding that needs one."""
        assert self.sample is not None
        return self.sample

    @property
    def predictor(self) -> Array:
        """Each row's linear predictor."""
        assert self._solution is not None
        return self._solution.linear

    @cached_property
    def rows_by_predictor(self) -> Array:
        return np.argsort(self.predictor)

    @cached_property
    def residuals(self) -> Residuals:
        own = self._solution
        assert own is not None
        return Residuals(own.residuals, own.sigma, own.root_weights, own.bread, self.rows.x)

    @property
    def log_likelihood(self) -> float | None:
        return self._solution.log_likelihood if self._solution else None

    @property
    def loss(self) -> float | None:
        """What the estimator minimised, where that is not a sum of squares."""
        return self._solution.loss if self._solution else None

    @cached_property
    def roles(self) -> dict[str, Role]:
        values = self.sample.values if self.sample else {}
        return {
            name: role_of(self.design, name, values.get(name)) for name in self.design.variables
        }

    @cached_property
    def reported(self) -> tuple[str, ...]:
        """The predictors that are not controls."""
        return tuple(name for name in self.design.variables if name not in self.spec.controls)

    @cached_property
    def focus(self) -> tuple[str, ...]:
        names = self.spec.focus_among(self.reported)
        return tuple(name for name in names if name in self.reported)

    @cached_property
    def reported_slopes(self) -> list[int]:
        return sorted({index for name in self.reported for index in self.design.holding[name]})

    @property
    def errors(self) -> ErrorsSpec:
        return self.spec.errors

    @property
    def perfect(self) -> bool:
        return self._solution is not None and self._solution.perfect

    @cached_property
    def cases(self) -> int | None:
        """How many cases the rows stand for, where their weights count them."""
        weights = self.sample.weights if self.sample else None
        if weights is None or not self._estimator.counts_rows(weights):
            return None
        return int(weights.sum())

    @cached_property
    def counted(self) -> bool:
        """Whether the outcome is whole numbers, without which its likelihood means nothing."""
        return self.sample is None or not (self.sample.y % 1).any()

    @property
    def residual_df(self) -> int | None:
        if self.published and self.published.residual_df:
            return self.published.residual_df
        return None if self.n is None else self.n - len(self.coefficients)

    @cached_property
    def df(self) -> int | None:
        """Degrees of freedom for t and F, or None for z and chi-squared."""
        if self.errors_for == "carry_over":
            return min(lags_df(self.errors.hac or 0, self.n or 0), self.residual_df or 1)
        if not self._estimator.small_sample:
            return None
        return self._clustering.count - 1 if self._clustering else self.residual_df

    @cached_property
    def _clustering(self) -> Clustering | None:
        if not self.errors.cluster or self.sample is None or self.sample.clusters is None:
            return None
        return Clustering(self.design, self.sample, self.residuals, self.sample.clusters)

    def df_of(self, gradient: Array) -> float | None:
        """The degrees of freedom for one contrast."""
        return (self._clustering and self._clustering.few_df(gradient)) or self.df

    def rests_on_one_cluster(self, gradient: Array) -> bool:
        return bool(self._clustering and not self._clustering.can_test(gradient))

    @cached_property
    def _profile(self) -> Profile | None:
        if self.errors.kind != "classical" or not self.has(Need.LIKELIHOOD) or self.root is None:
            return None
        assert self._solution is not None
        std_errors = np.linalg.norm(self.root, axis=1)
        return Profile(self._estimator, self.rows._problem, self._solution, std_errors)

    def _likelihood_ratio(self, restrictions: Array) -> Test | None:
        """The test that some coefficients are zero, where Wald's would mislead."""
        if self._profile is None or np.count_nonzero(restrictions) != len(restrictions):
            return None
        columns = np.flatnonzero(restrictions.any(0)).tolist()
        misleads = any(map(self._profile.wald_misleads, columns))
        statistic = self._profile.statistic(columns) if misleads else None
        if statistic is None:
            return None
        test = joint_test(statistic, len(columns), None)
        if len(columns) == 1:
            sign = restrictions[0] @ self.coefficients
            test = single_test(math.copysign(math.sqrt(statistic), sign), None)
        return replace(test, likelihood_ratio=True)

    @cached_property
    def _spread(self) -> Array | None:
        if self._solution is None or self.perfect:
            return None
        if self.errors_for == "carry_over":
            return corrected_newey_west_root(self.residuals, self.errors.hac or 0)
        if self.errors.kind != "classical":
            return sandwich_root(self.residuals, self.errors, self.rows.clusters)
        if self._solution.classical is not None:
            return self._solution.classical
        return self._solution.sigma * np.eye(len(self.coefficients))

    @cached_property
    def root(self) -> Array | None:
        """A square root of the covariance. Working from it keeps digits that c'Vc would lose."""
        if self.sample is None or self._spread is None:
            return None
        return np.asarray(self.residuals.loadings @ self._spread)

    def std_error(self, gradient: Array) -> float | None:
        if self.rests_on_one_cluster(gradient):
            return None
        if self.root is not None:
            return float(np.linalg.norm(gradient @ self.root))
        used = np.flatnonzero(gradient)
        if self.published is None or len(used) != 1:
            return None
        return float(abs(gradient[used[0]]) * self.published.std_errors[used[0]])

    def estimate(self, gradient: Array, alpha: float, value: float | None = None) -> Estimate:
        """A combination of coefficients, or by the delta method a `value` with this gradient."""
        linear, std_error = float(gradient @ self.coefficients), self.std_error(gradient)
        if (
            value in (None, linear)
            and self._profile
            and (test := self._likelihood_ratio(gradient[None]))
        ):
            (column,) = np.flatnonzero(gradient).tolist()
            ends = self._profile.interval(column, alpha)
            low, high = sorted(float(gradient[column]) * end for end in ends)
            return Estimate(linear, std_error, low, high, test.statistic, test.p_value)
        value = linear if value is None else value
        if not std_error:
            return Estimate(value)
        # Two groups that are exactly alike differ by nothing, and not by the solver's rounding.
        value = 0.0 if abs(value) < 1e-11 * std_error else value
        return estimate(value, std_error, self.df_of(gradient), alpha)

    def selector(self, columns: Sequence[int]) -> Array:
        chosen = np.zeros((len(columns), len(self.coefficients)))
        chosen[range(len(columns)), list(columns)] = 1
        return chosen

    def wald(self, restrictions: Array, targets: Array | float = 0.0) -> Test | None:
        """None where the covariance is unknown, or has too few clusters to support the test."""
        gaps = restrictions @ self.coefficients - targets
        if any(map(self.rests_on_one_cluster, restrictions)):
            return None
        if not np.any(targets) and (test := self._likelihood_ratio(restrictions)):
            return test
        if len(gaps) == 1:
            std_error = self.std_error(restrictions[0])
            std_error = std_error if std_error and std_error > 0 else None
            return (
                single_test(float(gaps[0] / std_error), self.df_of(restrictions[0]))
                if std_error
                else None
            )
        if self.sample is None or self._spread is None or not len(gaps):
            return None
        directions, triangle = np.linalg.qr((restrictions @ self.residuals.loadings).T)
        axes, lengths, _ = np.linalg.svd(directions.T @ self._spread, full_matrices=False)
        if lengths[-1] <= 1e-6 * lengths[0]:
            return None
        scores = axes.T @ np.linalg.solve(triangle.T, gaps) / lengths
        statistic, count = float(scores @ scores), len(gaps)
        df = min(filter(None, map(self.df_of, restrictions)), default=None)
        if df and (self.errors_for == "carry_over" or df != self.df):
            # In Hotelling's form, since so few degrees of freedom must serve every restriction.
            spare = df - count + 1
            return joint_test(statistic * spare / df, count, spare) if spare >= 1 else None
        return joint_test(statistic, count, df)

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

    @cached_property
    def with_other_errors(self) -> "Fit":
        """With classical errors if its own are robust, and otherwise the safest robust ones."""
        robust = max(kind for kind in self._estimator.errors if kind.startswith("hc"))
        errors = ErrorsSpec.model_construct(
            kind=robust if self.errors.kind == "classical" else "classical"
        )
        return self.with_errors(errors)

    def with_errors(self, errors: ErrorsSpec, chosen_for: ErrorsFor | None = None) -> "Fit":
        spec = self.spec.model_copy(update={"errors": errors})
        other = replace(self, spec=spec, errors_for=chosen_for)
        # The basis is as large as the data, so the two share it.
        vars(other)["residuals"] = self.residuals
        return other

    def on_rows(self, rows: Array) -> "Fit | None":
        """The same design on some of the sample's rows, or None if they cannot support it."""
        if self.sample is None or len(rows) <= len(self.coefficients):
            return None
        clusters = self.sample.clusters
        if clusters is not None:
            clusters = np.unique(clusters[rows], return_inverse=True)[1]
            if not clusters.any():
                return None
        problem = replace(self.sample._problem.on_rows(rows), start=self.coefficients)
        values = {name: column[rows] for name, column in self.sample.values.items()}
        return self._refit(
            self.design, Sample(self.sample.table.take(rows), values, problem, clusters)
        )

    def without_rows(self, rows: Sequence[int]) -> "Fit | None":
        return self.on_rows(np.delete(np.arange(self.n or 0), list(rows)))

    def on_columns(self, kept: Sequence[int]) -> "Fit | None":
        """The same rows with some of the design's columns."""
        if self.sample is None:
            return None
        columns = tuple(self.design.columns[index] for index in kept)
        names = {name for column in columns for name in column.names}
        formula = self.design.formula.without(set(self.design.variables) - names)
        variables = {name: own for name, own in self.design.variables.items() if name in names}
        design = replace(self.design, formula=formula, variables=variables, columns=columns)
        return self._refit(
            design, replace(self.sample, _problem=self.sample._problem.on_columns(kept))
        )

    def on_variables(self, names: Sequence[str]) -> "Fit | None":
        return self.on_columns(self.design.within(names))

    def _refit(self, design: Design, sample: Sample) -> "Fit | None":
        try:
            solution = self._estimator.solve(sample._problem)
        except (Collinear, Separated, InputError):
            return None
        return replace(
            self,
            design=design,
            coefficients=solution.coefficients,
            n=len(sample.y),
            sample=sample,
            _solution=solution,
        )
