"""Checks of a model's assumptions."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import ndtr

from reportgen.expressions.column import Array
from reportgen.findings.diagnostics.auxiliary import (
    added_columns_test,
    gains_from_squares,
    score_test,
    squares_of,
)
from reportgen.findings.diagnostics.dependence import SECOND_TEST_STRICTNESS, Dependence
from reportgen.findings.diagnostics.shapiro import shapiro_wilk
from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.inference import Test, joint_test
from reportgen.models.needs import Need

# Shapiro-Wilk's p-value is not accurate past this many rows.
MOST_SHAPIRO_ROWS = 5_000
# The share of the residual variation that a missed curve must account for to matter.
MATERIAL_BEND = 0.05
# Chi-squared for each row, in a model of ratios, where a row tells less.
MATERIAL_BEND_IN_RATIOS = 0.01
MOST_SQUARES = 30
HIGH_INFLATION = 10
HIGH_DISPERSION = 1.2


@dataclass(frozen=True)
class Check(Finding):
    kind = "check"

    passed: bool


@dataclass(frozen=True)
class EqualVariance(Check):
    """Koenker's form of Breusch-Pagan. `variables` are the decisions that robust errors change."""

    topic = "equal_variance"

    test: Test
    # Glejser's test, on the fitted values and their squares, is reported where it alone objects.
    method: Literal["Breusch–Pagan", "Glejser"] = "Breusch–Pagan"


@dataclass(frozen=True)
class Linearity(Check):
    """Ramsey's RESET, on the square and cube of the linear predictor.

    Where that passes, `variables` may have one whose own square the model misses, by `square`.
    A model without residuals has only that, and `test` is of its strongest square.
    """

    topic = "linearity"

    test: Test
    square: Test | None = None
    method: Literal["RESET", "squares"] = "RESET"


@dataclass(frozen=True)
class Normality(Check):
    topic = "normality"

    method: Literal["Shapiro–Wilk", "Jarque–Bera"]
    p_value: float
    skewness: float
    kurtosis: float


@dataclass(frozen=True)
class Collinearity(Check):
    """Variance inflation by variable, per column for one with several. `variables` are high."""

    topic = "collinearity"

    inflation: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Calibration(Check):
    """Hosmer-Lemeshow. `groups` are (predicted, observed) shares, in order of prediction."""

    topic = "calibration"

    test: Test
    groups: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Overdispersion(Check):
    """Pearson's statistic over its degrees of freedom. `variables` would lose significance."""

    topic = "overdispersion"

    ratio: float
    test: Test


def _weights_may_be_a_survey_s(fit: Fit) -> bool:
    """Only classical errors take weights for precisions, by which residuals should be scaled."""
    return fit.rows.weights is not None and fit.errors.kind != "classical"


@needs(Need.ERROR | Need.RESIDUALS | Need.SUMS_OF_SQUARES)
def equal_variance(fit: Fit, alpha: float, dependence: Dependence) -> EqualVariance | None:
    if _weights_may_be_a_survey_s(fit):
        return None
    sample = fit.rows
    squares = dependence.innovations(fit.residuals.values) ** 2
    squares -= squares.mean()
    total, basis = float(squares @ squares), fit.residuals.basis[:, 1:]
    if sample.weights is not None or not fit.design.intercept:
        basis = centred_basis(sample.x)
    if not basis.shape[1] or total <= 1e-20 * len(squares) * fit.residuals.sigma**4:
        return None

    def against(columns: Array, sizes: Array) -> Test | None:
        if dependence.clusters is not None:
            return score_test(columns, sizes, dependence.clusters)
        explained = float(((sizes @ columns) ** 2).sum() / (sizes @ sizes))
        return joint_test(len(sizes) * explained, columns.shape[1], None)

    if (test := against(basis, squares)) is None:
        return None
    if test.p_value >= alpha and np.ptp(centred := fit.predictor - fit.predictor.mean()):
        # Breusch-Pagan cannot see a spread that grows towards both ends.
        sizes = np.abs(dependence.innovations(fit.residuals.values))
        ends = centred_basis(np.column_stack([centred, centred**2]))
        curved = against(ends, sizes - sizes.mean()) if sizes.std() > 1e-9 * sizes.mean() else None
        if curved and curved.p_value < alpha / SECOND_TEST_STRICTNESS:
            return EqualVariance((), False, curved, "Glejser")
    return EqualVariance((), test.p_value >= alpha, test)


def centred_basis(x: Array) -> Array:
    scaled = (x - x.mean(0)) / np.linalg.norm(x, axis=0).clip(1e-300)
    if x.shape[1] > 2:
        axes, sizes, _ = np.linalg.svd(scaled, full_matrices=False)
        return np.asarray(axes[:, sizes > 1e-11])
    sizes, axes = np.linalg.eigh(scaled.T @ scaled)
    kept = sizes > 1e-13 * sizes.max() + 1e-22
    return np.asarray(scaled @ (axes[:, kept] / np.sqrt(sizes[kept])))


@needs(Need.ERROR | Need.RESIDUALS)
def linearity(fit: Fit, alpha: float, dependence: Dependence) -> Linearity | None:
    linear = fit.rows.whole_x @ fit.coefficients
    if np.ptp(linear) <= 1e-10 * np.abs(linear).max():
        return None
    centred = (linear - linear.mean() * fit.design.intercept) / np.ptp(linear)
    added = np.empty((len(linear), 2), order="F")
    added[:, 0] = centred * centred
    added[:, 1] = added[:, 0] * centred
    if fit.residuals.root_weights is not None:
        added *= fit.residuals.root_weights[:, None]
    test = added_columns_test(fit, added, dependence)
    if test and test.p_value >= alpha and (missed := _missed_square(fit, alpha, dependence)):
        return Linearity((missed[0],), False, test, missed[1])
    return Linearity((), test.p_value >= alpha, test) if test else None


@needs(Need.ERROR | Need.INDEX | Need.REFITS)
def linearity_by_refitting(fit: Fit, alpha: float, dependence: Dependence) -> Linearity | None:
    """For a model of ratios alone. A curve in a control leaves it uncontrolled, so those count."""
    if fit.has(Need.LEVEL):
        return None
    names = _straight(fit, fit.design.variables)
    names = [name for name in names if len(np.unique(fit.rows.values[name])) > 2]
    if not 0 < len(names) <= MOST_SQUARES:
        return None
    if (curved := fit.with_squares([fit.design.holding[name][0] for name in names])) is None:
        return None
    added = enumerate(names, len(fit.coefficients))
    tests = {name: own for i, name in added if (own := curved.wald(curved.selector([i])))}
    if not tests:
        return None
    name, test = min(tests.items(), key=lambda each: each[1].p_value)
    if test.p_value < alpha / len(tests):
        return Linearity((name,), False, test, test, "squares")
    return Linearity((), True, test, None, "squares")


def _straight(fit: Fit, names: Iterable[str]) -> list[str]:
    return [n for n in names if fit.roles[n].plain and fit.roles[n].shape in ("line", "log")]


def _missed_square(fit: Fit, alpha: float, dependence: Dependence) -> tuple[str, Test] | None:
    """RESET can overlook a bend in one predictor among others. Only a material one counts."""
    straight = _straight(fit, fit.reported)
    if not (
        fit.has(Need.SUMS_OF_SQUARES) and fit.design.intercept and 0 < len(straight) <= MOST_SQUARES
    ):
        return None
    columns = [fit.design.holding[name][0] for name in straight]
    gains = gains_from_squares(fit, columns)
    best = int(gains.argmax())
    if gains[best] < MATERIAL_BEND:
        return None
    test = added_columns_test(fit, squares_of(fit, [columns[best]]), dependence)
    found = test and test.p_value < alpha / (SECOND_TEST_STRICTNESS * len(straight))
    return (straight[best], test) if test and found else None


@needs(Need.ERROR | Need.RESIDUALS | Need.SUMS_OF_SQUARES)
def normality(fit: Fit, alpha: float, dependence: Dependence) -> Normality | None:
    # A few clusters' shared errors would pass for a shape.
    if fit.outcome.event or dependence.clusters is not None or _weights_may_be_a_survey_s(fit):
        return None
    residuals = dependence.innovations(fit.residuals.values)
    residuals = residuals - residuals.mean()
    squares, rows = residuals * residuals, len(residuals)
    variance = float(squares.mean())
    if (fit.residual_df or 0) < 3 or variance <= 1e-20 * fit.residuals.sigma**2:
        return None
    skewness = float(squares @ residuals) / rows / variance**1.5
    kurtosis = float(squares @ squares) / rows / variance**2 - 3
    if rows <= MOST_SHAPIRO_ROWS:
        p_value = shapiro_wilk(residuals)
        return Normality((), p_value >= alpha, "Shapiro–Wilk", p_value, skewness, kurtosis)
    p_value = joint_test(rows * (skewness**2 / 6 + kurtosis**2 / 24), 2, None).p_value
    return Normality((), p_value >= alpha, "Jarque–Bera", p_value, skewness, kurtosis)


def _span(columns: Array) -> Array:
    axes, sizes, _ = np.linalg.svd(columns, full_matrices=False)
    return np.asarray(axes[:, sizes > 1e-11])


@needs(Need.ERROR)
def collinearity(fit: Fit) -> Collinearity | None:
    """Among main effects only: a square or product is bound to follow its own variables."""
    columns, sample = fit.design.columns, fit.rows
    own = {
        n: [i for i in held if len(columns[i].names) == 1] for n, held in fit.design.holding.items()
    }
    scaled = sample.centred[:, :-1] / sample.sds[:-1].clip(1e-300)
    # A control is meant to overlap with the rest, so only what it leaves of them is looked at.
    if held := [index for name in own if name not in fit.reported for index in own[name]]:
        controls = _span(scaled[:, held])
        scaled = scaled - controls @ (controls.T @ scaled)
    spans = {name: _span(scaled[:, own[name]]) for name in fit.reported if own[name]}
    spans = {name: span for name, span in spans.items() if span.size}
    if len(spans) < 2:
        return None
    _, sizes, axes = np.linalg.svd(np.column_stack(list(spans.values())), full_matrices=False)
    inverse_root, start, inflation = axes.T / sizes.clip(1e-12), 0, []
    for name, span in spans.items():
        block = inverse_root[start : (start := start + span.shape[1])]
        inflation.append((name, math.exp(2 * np.log(np.linalg.svdvals(block)).mean())))
    inflation.sort(key=lambda item: -item[1])
    high = tuple(name for name, value in inflation if value >= HIGH_INFLATION)
    return Collinearity(high, not high, tuple(inflation))


@needs(Need.ERROR | Need.RESIDUALS, "probability")
def calibration(fit: Fit, alpha: float, dependence: Dependence) -> Calibration | None:
    if dependence.carry or dependence.clusters is not None:
        return None
    sample = fit.rows
    predicted, y = fit.estimand.link.inverse(fit.predictor), sample.y
    # Where weights count cases, the groups are tenths of the cases and not of the rows.
    counts = sample.weights if fit.cases and sample.weights is not None else np.ones(len(y))
    order, cases = np.argsort(predicted), int(counts.sum())
    ranks = np.linspace(0, cases - 1, min(10, cases // 10) + 1)[1:-1].round(6) // 1
    edges = predicted[order[np.searchsorted(counts[order].cumsum(), ranks, "right")]].round(10)
    _, group = np.unique(np.searchsorted(edges, predicted.round(10)), return_inverse=True)
    if group.max() < 2:
        return None
    shares = sample.shares
    size, expected, observed = (np.bincount(group, shares * v) for v in (1, predicted, y))
    rate = expected / size
    variance = (
        (size / fit.cases if fit.cases else np.bincount(group, shares**2)) * rate * (1 - rate)
    )
    test = joint_test(
        float(((observed - expected) ** 2 / variance.clip(1e-300)).sum()), len(size) - 2, None
    )
    groups = tuple(zip(rate.tolist(), (observed / size).tolist(), strict=True))
    return Calibration((), test.p_value >= alpha, test, groups)


@needs(Need.ERROR | Need.RESIDUALS, "rate")
def overdispersion(fit: Fit, alpha: float, dependence: Dependence) -> Overdispersion | None:
    if not fit.counted:
        return None
    residuals = fit.residuals.values
    df = max(1, (fit.residual_df or 0) + (fit.cases or len(residuals)) - len(residuals))
    test = joint_test(float(residuals @ residuals), df, None)
    ratio, expected = test.statistic / df, fit.estimand.link.inverse(fit.predictor)
    if float(np.mean(1 / expected.clip(1e-100))) > 1:
        # Where counts below one are expected, a single event swamps Pearson's sum. The ratio of
        # the robust variance to the model's own weighs each row by its say in the estimates.
        weights = fit.residuals.leverage / len(fit.coefficients)
        repeats = fit.rows.weights if fit.cases and fit.rows.weights is not None else 1
        squares = residuals**2 / (1 if fit.rows.weights is None else fit.rows.weights)
        ratio = float(weights @ squares)
        spread = math.sqrt(float(((weights * (squares - ratio)) ** 2 / repeats).sum()))
        z = (ratio - 1) / max(spread, 1e-12)
        test = Test("z", z, float(ndtr(-z)))
    passed = test.p_value >= alpha or ratio < HIGH_DISPERSION
    return Overdispersion((), passed, ratio, test)
