"""The standard errors of a model that names none."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from reportgen.config.models import ErrorsSpec, ModelSpec
from reportgen.data.table import Table
from reportgen.findings.diagnostics.dependence import ALLOWANCE_ALPHA, dependence
from reportgen.models.estimators import estimator_named
from reportgen.models.fit import Fit
from reportgen.models.variance import lags_for


def with_default_errors(spec: ModelSpec, table: Table, fitted: Callable[[ModelSpec], Fit]) -> Fit:
    """Clustered by group, robust with weights, Newey-West where errors carry over, or classical."""
    estimator, formula = estimator_named(spec.family).variant(spec), spec.parsed()
    offered = estimator.errors
    first = [table.panel] if spec.did and spec.did.treated else []
    groups = (*first, *(formula.groups if formula.absorbed else ()), table.panel)
    varied = (name for name in groups if name and np.nanstd(table.identifier(name).values) > 0)
    if "cluster" in offered and len(table) and (name := next(varied, None)):
        errors = ErrorsSpec.model_construct(kind="cluster", cluster=name)
        return replace(fitted(spec.model_copy(update={"errors": errors})), errors_for="groups")
    if spec.weights and not estimator.allows_for_weights:
        robust = ErrorsSpec.model_construct(kind="hc3" if "hc3" in offered else "hc1")
        fit = fitted(spec.model_copy(update={"errors": robust})).with_errors(robust, "weights")
    else:
        fit = fitted(spec)
        fit = fit.with_errors(fit.errors, "independence")
    if "hac" in offered and (carry := dependence(fit, ALLOWANCE_ALPHA).carry):
        lags = lags_for(carry, len(fit.predictor), len(fit.coefficients))
        return fit.with_errors(ErrorsSpec.model_construct(kind="hac", hac=lags), "carry_over")
    return fit
