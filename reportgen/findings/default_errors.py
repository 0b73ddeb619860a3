"""The standard errors of a model that names none."""

from collections.abc import Callable

from reportgen.config.specs import ErrorsSpec, ModelSpec
from reportgen.findings.diagnostics.dependence import ALLOWANCE_ALPHA, dependence
from reportgen.models.estimators import estimator_named
from reportgen.models.fit import Fit
from reportgen.models.variance import lags_for


def with_default_errors(spec: ModelSpec, fitted: Callable[[ModelSpec], Fit]) -> Fit:
    """Robust with weights, Newey-West for a series whose errors carry over, and else classical."""
    if spec.weights and "hc3" in estimator_named(spec.family).errors:
        robust = ErrorsSpec.model_construct(kind="hc3")
        fit = fitted(spec.model_copy(update={"errors": robust})).with_errors(robust, "weights")
    else:
        fit = fitted(spec)
        fit = fit.with_errors(fit.errors, "independence")
    if carry := dependence(fit, ALLOWANCE_ALPHA).carry:
        lags = lags_for(carry, len(fit.predictor), len(fit.coefficients))
        return fit.with_errors(ErrorsSpec.model_construct(kind="hac", hac=lags), "carry_over")
    return fit
