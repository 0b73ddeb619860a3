"""What any estimator returns, with or without data. Nothing outside models sees more than this."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from reportgen.config.models import ErrorsSpec, ModelSpec
from reportgen.data.table import numbered
from reportgen.design.outcome import Outcome
from reportgen.design.roles import Role, role_of
from reportgen.design.terms import Design
from reportgen.design.time_columns import Timing
from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column
from reportgen.models.clusters import clusters_of
from reportgen.models.covariance import Covariance, ErrorsFor, residuals_of
from reportgen.models.estimands import Estimand
from reportgen.models.estimators import Estimator
from reportgen.models.inference import (
    Density,
    Estimate,
    Parameter,
    Test,
    estimate,
    joint_test,
    single_test,
)
from reportgen.models.needs import Need
from reportgen.models.profile import Profile
from reportgen.models.sample import Residuals, Sample
from reportgen.models.solvers.problem import Collinear, Separated, Solution

Detail = TypeVar("Detail")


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
    # For a formula with lags or the like.
    timing: Timing | None = None
    # What it lacks of what its estimator offers, as several fits that are pooled do.
    lacks: Need = Need.NOTHING
    # What a study that composed it has to tell.
    study: object = None
    # Where several fits are pooled: their covariance, and the first of them.
    _pooled: "tuple[Covariance, Fit] | None" = None

    @property
    def unpooled(self) -> "Fit":
        """For a check that needs each row once."""
        return self._pooled[1] if self._pooled else self

    @cached_property
    def estimand(self) -> Estimand:
        return self._estimator.estimand

    @property
    def options(self) -> dict[str, Any]:
        """The estimator's own, with their defaults."""
        return dict(self._estimator.options)

    @property
    def method(self) -> str:
        """The estimator's name, which is the family's unless the formula calls for a variant."""
        return self._estimator.name

    def detail(self, kind: type[Detail]) -> Detail | None:
        """What only some estimators and studies have to tell."""
        found = (self._solution and self._solution.detail, self.study)
        return next((own for own in found if isinstance(own, kind)), None)

    @property
    def measures(self) -> Mapping[str, float]:
        return self._solution.measures if self._solution else {}

    @property
    def libraries(self) -> tuple[str, ...]:
        return self._estimator.libraries

    @cached_property
    def _offers(self) -> Need:
        if self._solution is None:
            return self._estimator.offers & ~Need.RESIDUALS
        own = self._estimator.offers & ~(self.lacks | self._estimator.lacks)
        return own | Need.ROWS | (Need.NOTHING if self.perfect else Need.ERROR)

    def has(self, needs: Need) -> bool:
        return needs in self._offers

    @property
    def parameters(self) -> list[Parameter]:
        columns = zip(self.design.columns, self.coefficients.tolist(), strict=True)
        variances = self._solution.variances if self._solution else {}
        return [
            *(Parameter(c.term, "slope" if c.parts else "intercept", b) for c, b in columns),
            *self.further,
            *(Parameter(name, "variance", value) for name, value in variances.items()),
        ]

    @property
    def further(self) -> tuple[Parameter, ...]:
        """Cut points and other equations' coefficients. A gradient may run on to cover them."""
        return self._solution.further if self._solution else ()

    @cached_property
    def estimates(self) -> Array:
        return np.append(self.coefficients, [own.value for own in self.further])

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
        assert self._solution is not None
        return (
            self._pooled[0].residuals if self._pooled else residuals_of(self._solution, self.rows)
        )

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
        """The predictors that are neither controls nor the two sides of a before-and-after."""
        did = self.spec.did
        aside = (*self.spec.controls, *((did.group, did.after) if did else ()))
        return tuple(name for name in self.design.variables if name not in aside)

    @property
    def causes(self) -> tuple[str, ...]:
        """The predictors whose effects the design sets out to identify."""
        return self._estimator.subjects(self.design)

    @cached_property
    def focus(self) -> tuple[str, ...]:
        names = self.spec.focus_among(self.reported) or self.causes
        return tuple(name for name in names if name in self.reported)

    @property
    def assigned(self) -> tuple[str, ...]:
        """The focus without its subgroups: in an experiment, what was assigned."""
        subgroups = self.spec.subgroups_among(self.reported)
        return tuple(name for name in self.focus if name not in subgroups)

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

    @cached_property
    def covariance(self) -> Covariance | None:
        if self._solution is None:
            return None
        if self._pooled:
            return self._pooled[0]
        own = self._estimator
        about = (self.errors, self.errors_for, own.small_sample, own.corrected, self.design)
        return Covariance(self._solution, self.rows, self.residuals, *about)

    @property
    def residual_df(self) -> int | None:
        if self.covariance:
            return self.covariance.residual_df
        if self.published and self.published.residual_df:
            return self.published.residual_df
        return None if self.n is None else self.n - len(self.coefficients)

    @property
    def df(self) -> int | None:
        """Degrees of freedom for t and F, or None for z and chi-squared."""
        if self.covariance:
            return self.covariance.df
        return self.residual_df if self._estimator.small_sample else None

    def df_of(self, gradient: Array) -> float | None:
        return self.covariance.df_of(gradient) if self.covariance else self.df

    def rests_on_one_cluster(self, gradient: Array) -> bool:
        return bool(self.covariance and self.covariance.rests_on_one_cluster(gradient))

    @cached_property
    def _profile(self) -> Profile | None:
        if (
            self.errors.kind != "classical"
            or not self.has(Need.LIKELIHOOD | Need.REGRESSION)
            or self.root is None
        ):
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

    @property
    def root(self) -> Array | None:
        return self.covariance.root if self.covariance else None

    def std_error(self, gradient: Array) -> float | None:
        if self.covariance:
            return self.covariance.std_error(gradient)
        used = np.flatnonzero(gradient)
        if self.published is None or len(used) != 1:
            return None
        return float(abs(gradient[used[0]]) * self.published.std_errors[used[0]])

    def estimate(self, gradient: Array, alpha: float, value: float | None = None) -> Estimate:
        """A combination of coefficients, or by the delta method a `value` with this gradient."""
        linear = float(gradient @ self.estimates[: len(gradient)])
        std_error = self.std_error(gradient)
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
        """A row for each of their coefficients, in every equation."""
        width = len(self.coefficients)
        others = [width + i for i, own in enumerate(self.further) if own.column in columns]
        chosen = np.zeros((len(columns) + len(others), len(self.estimates) if others else width))
        chosen[range(len(chosen)), [*columns, *others]] = 1
        return chosen

    def wald(self, restrictions: Array, targets: Array | float = 0.0) -> Test | None:
        """None where the covariance is unknown, or has too few clusters to support the test."""
        if self.covariance:
            test = None if np.any(targets) else self._likelihood_ratio(restrictions)
            return test or self.covariance.wald(restrictions, targets)
        std_error = self.std_error(restrictions[0]) if len(restrictions) == 1 else None
        if not (std_error and std_error > 0):
            return None
        gap = restrictions @ self.coefficients - targets
        return single_test(float(gap[0] / std_error), self.df)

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
        for row, index in zip(rows, columns, strict=False):
            if index in references:
                row[references[index]] -= 1
        return np.asarray(rows[rows.any(1)])

    @cached_property
    def with_other_errors(self) -> "Fit":
        """With classical errors if its own are robust, and otherwise the safest robust ones."""
        classical = ErrorsSpec.model_construct()
        return self.with_errors(
            self.robust_errors if self.errors.kind == "classical" else classical
        )

    @property
    def robust_errors(self) -> ErrorsSpec:
        return self._estimator.safest_errors()

    def with_errors(self, errors: ErrorsSpec, chosen_for: ErrorsFor | None = None) -> "Fit":
        spec, sample = self.spec.model_copy(update={"errors": errors}), self.rows
        if errors.cluster and (errors.clusters, errors.span) != (
            self.errors.clusters,
            self.errors.span,
        ):
            clusters, crossed = clusters_of(sample.table, errors, self.design.formula)
            sample = replace(sample, clusters=clusters, crossed=crossed)
        other = replace(self, spec=spec, sample=sample, errors_for=chosen_for)
        # The basis is as large as the data, so the two share it.
        vars(other)["residuals"] = self.residuals
        return other

    def noting(self, columns: Mapping[str, Column]) -> "Fit":
        """With more that is known of each row."""
        return replace(self, sample=replace(self.rows, table=self.rows.table.noting(columns)))

    def on_rows(self, rows: Array) -> "Fit | None":
        """The same design on some of the sample's rows, or None if they cannot support it."""
        if self.sample is None or len(rows) <= len(self.coefficients):
            return None
        clusters, crossed = (
            None if own is None else numbered(own[rows])
            for own in (self.sample.clusters, self.sample.crossed)
        )
        if clusters is not None and not clusters.any():
            return None
        problem = replace(self.sample._problem.on_rows(rows), start=self.coefficients)
        values = {name: column[rows] for name, column in self.sample.values.items()}
        sample = Sample(self.sample.table.take(rows), values, problem, clusters, crossed=crossed)
        return self._refit(self.design, sample)

    def on_values(self, values: Mapping[str, Array]) -> "Fit | None":
        """The same rows and design, with other values of the predictors."""
        problem = replace(self.rows._problem, x=self.design.matrix(values), start=self.coefficients)
        return self._refit(self.design, replace(self.rows, values=values, _problem=problem))

    def density(self, x: Array, weights: Array) -> Density | None:
        """The outcome's, from the same estimator with other columns and weights."""
        try:
            return self._estimator.density(replace(self.rows._problem, x=x, weights=weights))
        except (Collinear, Separated):
            return None

    def ungrouped(self) -> "Fit":
        """To refit from, with no groups absorbed."""
        return replace(self, _estimator=self._estimator.ungrouped())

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

    def with_squares(self, columns: Sequence[int]) -> "Fit | None":
        """With each of these columns' squares after the last column, to be tested."""
        x, design = self.rows._problem.x, self.design
        squares = (x[:, list(columns)] - x[:, list(columns)].mean(0)) ** 2
        problem = replace(self.rows._problem, x=np.column_stack([x, squares]), start=None)
        design = replace(design, columns=(*design.columns, *(design.columns[i] for i in columns)))
        return self._refit(design, replace(self.rows, _problem=problem))

    def on_variables(self, names: Sequence[str]) -> "Fit | None":
        return self.on_columns(self.design.within(names))

    def _refit(self, design: Design, sample: Sample) -> "Fit | None":
        if not self.has(Need.REFITS):
            return None
        try:
            solution = self._estimator.solve(sample._problem)
        except (Collinear, Separated, InputError):
            return None
        return replace(
            self,
            design=design,
            coefficients=solution.coefficients,
            n=len(sample.y),
            sample=replace(sample, _within=solution.within),
            _solution=solution,
        )
