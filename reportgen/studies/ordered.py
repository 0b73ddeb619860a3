"""Whether one odds ratio holds at every step of an ordered outcome."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.checks import Check
from reportgen.findings.finding import Finding
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, hotelling_test, joint_test
from reportgen.models.needs import Need
from reportgen.models.variance import cross_products

# A step with fewer rows than this on one side, for each coefficient, is too rare to compare.
LEAST_ROWS = 5
MOST_STEPS = 12


@dataclass(frozen=True)
class ProportionalOdds(Check):
    """Brant's test (Biometrics 46, 1990), on a logit for each step. `variables` fail it."""

    topic = "proportional_odds"
    test: Test


def findings(fit: Fit, alpha: float) -> Iterator[Finding]:
    if not (fit.detail(Levels) and fit.has(Need.INDEX) and fit.design.slopes):
        return
    fit = fit.unpooled
    sample, width = fit.rows, len(fit.coefficients)
    x = (sample.x - sample.means[:-1]) / sample.sds[:-1].clip(1e-300)
    x[:, 0] = 1
    weights = np.ones(len(x)) if sample.weights is None else sample.weights
    steps, cases = [], weights if fit.cases else np.ones(len(x))
    for level, cut in enumerate(fit.further):
        above = sample.y > level
        start = np.append(
            sample.means[:-1] @ fit.coefficients - cut.value,
            (fit.coefficients * sample.sds[:-1])[1:],
        )
        if min(cases @ above, cases @ ~above) >= LEAST_ROWS * width and (
            own := _logit(x, above, weights, start)
        ):
            steps.append((above, *own))
    if len(steps) < 2:
        return
    if fit.errors.kind == "classical":
        blocks = [
            [
                inverse @ (x.T * (weights * (np.minimum(p, q) - p * q))) @ x @ other
                for _, _, q, other in steps
            ]
            for _, _, p, inverse in steps
        ]
        covariance = np.block(blocks)
    else:
        influences = np.hstack(
            [(above - p)[:, None] * x @ inverse for above, _, p, inverse in steps]
        )
        covariance = cross_products(influences, weights, sample.clusters)
    estimates = np.concatenate([own[1] for own in steps])

    def tested(columns: list[int]) -> Test | None:
        contrasts = np.kron(np.diff(np.eye(len(steps)), axis=0), np.eye(width)[columns])
        gaps, count = contrasts @ estimates, len(contrasts)
        statistic = float(gaps @ np.linalg.lstsq(contrasts @ covariance @ contrasts.T, gaps)[0])
        if sample.clusters is None or fit.errors.kind == "classical":
            return joint_test(statistic, count, None)
        return hotelling_test(statistic, count, int(sample.clusters.max()))

    if whole := tested(fit.design.slopes):
        each = {name: tested(own) for name, own in fit.design.holding.items()}
        passed = whole.p_value >= alpha
        failed = (name for name, own in each.items() if own and own.p_value < alpha and not passed)
        yield ProportionalOdds(tuple(failed), passed, whole)


def _logit(x: Array, y: Array, weights: Array, start: Array) -> tuple[Array, Array, Array] | None:
    """Its coefficients, probabilities and inverse information; or None if it is separated."""
    position = start
    for _ in range(MOST_STEPS):
        chances = expit(x @ position)
        inverse = np.linalg.pinv((x.T * (weights * chances * (1 - chances))) @ x, hermitian=True)
        step = inverse @ ((weights * (y - chances)) @ x)
        if np.abs(step).max() < 1e-7:
            return position, chances, inverse
        position = position + step.clip(-2, 2)
    return None
