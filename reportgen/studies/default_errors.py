"""The choice of a model's standard errors, so that a 95% interval holds 95% of the time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportgen.config.models import ErrorsSpec, ModelSpec
from reportgen.config.specs import VariableSpec
from reportgen.data.table import Table
from reportgen.expressions.column import Array
from reportgen.findings.diagnostics import checks
from reportgen.findings.diagnostics.dependence import ALLOWANCE_ALPHA, Dependence, dependence
from reportgen.models import placebo
from reportgen.models.covariance import ErrorsFor
from reportgen.models.estimation import fit_model
from reportgen.models.estimators import estimator_named
from reportgen.models.fit import Fit
from reportgen.models.inference import single_test
from reportgen.models.needs import Need
from reportgen.models.variance import inflated, lags_for
from reportgen.studies import units
from reportgen.studies.policy import with_treatment_noted

# With fewer clusters than this, or unequal ones that tell no more, CR1 is too small.
MANY_CLUSTERS = 50
# Below this many, CR2 has too few degrees of freedom to find a policy's effect.
FEW_UNITS = 8
# How many times the classical error a robust one must be to matter, and how surely.
MATERIAL, MATERIAL_ALPHA = 1.1, 0.1
# Where the outcome's mean fixes its variance, only a wrong model parts the two, so more is asked.
MATERIAL_BY_DESIGN, MATERIAL_BY_DESIGN_ALPHA = 1.25, 0.01


@dataclass(frozen=True)
class Fitting:
    """Fits a model of one config to a table, with the errors that suit it."""

    about: Mapping[str, VariableSpec]
    in_group: bool = False
    for_students: bool = False

    def as_specified(self, spec: ModelSpec, table: Table) -> Fit:
        return fit_model(spec, table, self.about, self.in_group)

    def __call__(self, spec: ModelSpec, table: Table) -> Fit:
        fitted = partial(self.as_specified, table=table)
        return with_chosen_errors(spec, table, fitted, self.for_students)


def with_chosen_errors(
    spec: ModelSpec, table: Table, fitted: Callable[[ModelSpec], Fit], for_students: bool
) -> Fit:
    """Students check a report against their own software, so for them nothing is chosen."""
    estimator = estimator_named(spec.family).variant(spec)
    if "errors" in spec.model_fields_set or (for_students and "classical" in estimator.errors):
        fit = fitted(spec)
        return fit if for_students or fit.errors.correction else _corrected(fit)
    if "cluster" not in estimator.errors:
        return replace(fitted(spec), errors_for="independence")
    reason: ErrorsFor = "independence"
    if unit := units.unit_of(spec, table):
        reason, errors = "groups", ErrorsSpec.model_construct(kind="cluster", cluster=unit)
        spec = spec.model_copy(update={"errors": errors})
    elif spec.weights and not estimator.allows_for_weights:
        reason, spec = "weights", spec.model_copy(update={"errors": estimator.safest_errors()})
    fit = replace(fitted(spec), errors_for=reason)
    if not fit.has(Need.ERROR) or not len(units.directions(fit)):
        return fit
    if clustered := units.clustered_errors(fit):
        return _corrected(fit.with_errors(clustered, "groups"))
    if "hac" in estimator.errors and (lags := _lags(fit)):
        return fit.with_errors(ErrorsSpec.model_construct(kind="hac", hac=lags), "carry_over")
    if (
        reason == "independence"
        and not estimator.allows_for_weights
        and (found := _unevenness(fit))
    ):
        return fit.with_errors(fit.robust_errors, found)
    return fit


def _lags(fit: Fit) -> int:
    """For Newey-West errors; or none, if a series' errors do not carry over."""
    found, rows, width = dependence(fit, ALLOWANCE_ALPHA), len(fit.predictor), len(fit.coefficients)
    lags = lags_for(found.carry, rows, width) if found.carry else 0
    if seasonal := found.seasonal:
        rounds = lags_for(seasonal.correlation, rows // seasonal.lag, 0)
        # As many as leave degrees of freedom to test with, and at least one round.
        lags = max(
            lags, seasonal.lag + 1, min(seasonal.lag * (rounds + 1), lags_for(1, rows, width))
        )
    return lags


def _corrected(fit: Fit) -> Fit:
    """Clustered errors, with what few or uneven clusters call for."""
    clustering = fit.covariance.clustering if fit.covariance and fit.has(Need.ERROR) else None
    if clustering is None or not len(units.directions(fit)):
        return fit
    if clustering.heaviest < 1 / MANY_CLUSTERS:
        return fit
    count = clustering.effective_count(units.directions(fit))
    if min(count, clustering.ways[0].max() + 1) >= MANY_CLUSTERS:
        return fit
    correction = "cr2"
    policy = fit.spec.did and fit.rows.table.time and fit.estimand.name == "mean"
    if policy and len(clustering.ways) == 1 and fit.rows.table.time not in fit.errors.clusters:
        few = (
            clustering.effective_count(units.directions(fit, units.policy_columns(fit))) < FEW_UNITS
        )
        if few and placebo.is_feasible(fit.rows):
            fit, correction = with_treatment_noted(fit), "placebo"
    return fit.with_errors(fit.errors.model_copy(update={"correction": correction}), fit.errors_for)


def _unevenness(fit: Fit) -> ErrorsFor | None:
    """Why independent rows need robust errors, if they do."""
    spread = checks.equal_variance(fit, ALLOWANCE_ALPHA, Dependence())
    if spread and not spread.passed:
        return "spread"
    dispersion = checks.overdispersion(fit, ALLOWANCE_ALPHA, Dependence())
    if dispersion and not dispersion.passed:
        return "dispersion"
    return "difference" if _robust_errors_are_larger(fit) else None


def _robust_errors_are_larger(fit: Fit) -> bool:
    """For a reported coefficient, by enough to matter and by more than chance."""
    classical, robust = fit.covariance, fit.with_other_errors.covariance
    if not (classical and robust) or classical.spread is None or robust.spread is None:
        return False
    free = fit.estimand.name in ("mean", "rate")
    least, alpha = (
        (MATERIAL, MATERIAL_ALPHA) if free else (MATERIAL_BY_DESIGN, MATERIAL_BY_DESIGN_ALPHA)
    )
    directions = units.directions(fit)
    usual, sturdy = (np.linalg.norm(directions @ c.spread, axis=1) for c in (classical, robust))
    for index in np.flatnonzero(sturdy > least * usual):
        if free:
            weights = (fit.residuals.basis @ directions[index]) ** 2
            squares = inflated(fit.residuals, "hc2") ** 2
            excess, spread = _excess(weights, squares, fit.estimand.name == "mean")
        else:
            squares = classical.influences(directions[index, None])[:, 0] ** 2
            excess, spread = squares.sum() - usual[index] ** 2, squares.std() * len(squares) ** 0.5
        if excess > 0 and single_test(excess / spread, None).p_value < 2 * alpha / len(directions):
            return True
    return False


def _excess(weights: Array, squares: Array, free_scale: bool) -> tuple[float, float]:
    """How much more the rows that weigh most vary than the model says, and its standard error."""
    expected = squares.mean() if free_scale else 1.0
    centred = weights - weights.mean() if free_scale else weights
    spread = float(np.linalg.norm(centred) * squares.std())
    return float(weights @ (squares - expected)), spread or np.inf
