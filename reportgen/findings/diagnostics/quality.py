"""How well a model fits, by the measures that suit it."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.expressions.column import Array
from reportgen.findings.finding import Finding
from reportgen.models.details import Hazards
from reportgen.models.fit import Fit
from reportgen.models.needs import Need
from reportgen.models.sample import Sample


@dataclass(frozen=True)
class Quality(Finding):
    """Without an intercept, R² and the sums of squares are uncentred."""

    kind = topic = "fit"

    r_squared: float | None = None
    adj_r_squared: float | None = None
    sigma: float | None = None
    model_ss: float | None = None
    residual_ss: float | None = None
    log_likelihood: float | None = None
    null_log_likelihood: float | None = None
    aic: float | None = None
    pseudo_r_squared: float | None = None
    auc: float | None = None
    event_rate: float | None = None
    correlation: float | None = None
    overdispersion: float | None = None
    # With groups absorbed, r_squared is within them, and this counts their own effects too.
    overall_r_squared: float | None = None
    marginal_r_squared: float | None = None
    conditional_r_squared: float | None = None
    concordance: float | None = None
    accuracy: float | None = None

    @property
    def multiple_r(self) -> float | None:
        return self.r_squared and math.sqrt(self.r_squared)

    @property
    def total_ss(self) -> float:
        return (self.model_ss or 0) + (self.residual_ss or 0)


@dataclass(frozen=True)
class Source:
    """One line of an analysis of variance."""

    name: str
    df: int
    sum_of_squares: float
    mean_square: float | None = None

    @property
    def key(self) -> str:
        """What its figures are called in results.json."""
        return "model" if self.name == "regression" else self.name


def analysis_of_variance(fit: Fit, found: Quality) -> list[Source]:
    model, residual = found.model_ss, found.residual_ss
    slopes, df = len(fit.design.slopes), fit.residual_df
    if model is None or residual is None or not (slopes and df):
        return []
    return [
        Source("regression", slopes, model, model / slopes),
        Source("residual", df, residual, residual / df),
        Source("total", slopes + df, found.total_ss),
    ]


def quality(fit: Fit) -> Quality:
    by_loss = fit.sample and not fit.has(Need.SUMS_OF_SQUARES)
    found = _by_loss(fit, fit.rows) if by_loss else _by_squares(fit)
    if hazards := fit.detail(Hazards):
        found = replace(found, concordance=None if fit.spec.weights else hazards.concordance())
    measures: dict[str, Any] = dict(fit.measures)
    return replace(found, **measures)


def _by_squares(fit: Fit) -> Quality:
    df, slopes = fit.residual_df, len(fit.design.slopes)
    r_squared = sigma = model = residual = log_likelihood = None
    if fit.sample:
        explained = fit.sample.moments[fit.design.intercept : -1, -1]
        sigma, log_likelihood = fit.residuals.sigma, fit.log_likelihood
        model, residual = float(explained @ explained), sigma**2 * (df or 0)
        r_squared = model / (model + residual)
    elif fit.published and fit.has(Need.SUMS_OF_SQUARES):
        r_squared, sigma = fit.published.r_squared, fit.published.sigma
        if sigma and df and r_squared is not None and r_squared < 1:
            residual = sigma**2 * df
            model = residual * r_squared / (1 - r_squared)
    adjusted = 1 - (1 - r_squared) * (df + slopes) / df if df and r_squared is not None else None
    return Quality(
        variables=tuple(fit.design.variables),
        r_squared=r_squared,
        adj_r_squared=adjusted,
        sigma=sigma,
        model_ss=model,
        residual_ss=residual,
        log_likelihood=log_likelihood,
        aic=log_likelihood and 2 * ((fit.n or 0) - (df or 0) + 1 - log_likelihood),
    )


def _by_loss(fit: Fit, sample: Sample) -> Quality:
    """The pseudo-R² is the share by which the predictors cut what the estimator minimises."""
    has_baseline = fit.has(Need.POOLED) or fit.has(Need.LIKELIHOOD)
    empty, y = fit.on_variables([]) if has_baseline else None, sample.y
    predicted = fit.estimand.link.inverse(fit.predictor)
    binary = fit.outcome.event is not None and fit.estimand.name == "probability"
    if sample.offset is not None:
        # Counts follow their exposure whatever the model, so rates are compared instead.
        y, predicted = (values / np.exp(sample.offset) for values in (y, predicted))
    varies = bool(np.ptp(predicted) > 1e-12 * np.abs(predicted).max())
    comparable = fit.design.intercept and (fit.counted or not fit.has(Need.LIKELIHOOD))
    null = empty.loss if empty and comparable else None
    variances = {own.name: own.value for own in fit.parameters if own.role == "variance"}
    own = fit.log_likelihood
    # Absorbed groups and a restricted likelihood make it no guide between models.
    counted = fit.has(Need.LIKELIHOOD) and own is not None
    free = len(fit.parameters) - (fit.has(Need.INDEX) and not fit.has(Need.INTERCEPT))
    correlated = varies and fit.estimand.name == "rate"
    return Quality(
        variables=tuple(fit.design.variables),
        log_likelihood=own,
        null_log_likelihood=empty.log_likelihood if empty else None,
        aic=2 * (free - (own or 0)) if counted else None,
        pseudo_r_squared=max(0.0, 1 - (fit.loss or 0) / null) if null else None,
        auc=_area_under_curve(y, fit.predictor, sample.shares) if binary else None,
        event_rate=float(sample.shares @ y) if binary else None,
        correlation=_correlation(y, predicted, sample.shares) if correlated else None,
        overdispersion=variances.get("overdispersion"),
    )


def _correlation(a: Array, b: Array, shares: Array) -> float:
    moments = np.cov(a, b, aweights=shares)
    return float(moments[0, 1] / math.sqrt(moments[0, 0] * moments[1, 1]))


def _area_under_curve(y: Array, scores: Array, shares: Array) -> float:
    """The chance that a row with the event scores above one without, ties counting half."""
    _, rank = np.unique(scores.round(10), return_inverse=True)
    events, others = np.bincount(rank, shares * y), np.bincount(rank, shares * (1 - y))
    return float(events @ (np.cumsum(others) - others / 2)) / math.prod(
        (events.sum(), others.sum())
    )
