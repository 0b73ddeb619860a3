"""Quantile regression, which minimises the sum of u (tau - [u < 0]) over the residuals u."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from pydantic import Field
from scipy.special import ndtri

from reportgen.config.base import Spec
from reportgen.data.table import Table
from reportgen.design.variables import Variable
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.estimands import IDENTITY, Estimand
from reportgen.models.estimators import Estimator
from reportgen.models.estimators.linear import least_squares
from reportgen.models.needs import Need
from reportgen.models.solvers.problem import Problem, Solution, weighted_products

# With fewer of a group's rows beyond the quantile, its test raises many false alarms.
LEAST_BEYOND = 2
MOST_STEPS = 200
# The duality gap at which to stop, for each row, in units of the residuals' mean size.
TOLERANCE = 1e-12
# A step stops this far along the way to the nearest bound.
DAMPING = 0.99995
# Two quantiles this close, in SDs of the residuals, are taken to be the same.
MEETING = 1e-5
ROUNDING = 1e-8
# Densities are cut to this many times the middle one, where that widens an error by this factor.
MOST_DENSE, MATERIAL_GAIN = 4, 1.25


def _longest_step(*pairs: tuple[Array, Array]) -> float:
    """How much of each change can be made, up to all of it, with every value staying positive."""
    steepest = max(float((-change / values).max()) for values, change in pairs)
    return min(1.0, DAMPING / steepest) if steepest > 0 else 1.0


def _minimise(x: Array, y: Array, tau: float) -> tuple[Array, Array]:
    """The coefficients and each row's score, for orthonormal x and a y of about unit size.

    This is the Frisch-Newton interior-point method (Portnoy and Koenker, Statistical Science 12,
    1997) on the dual: maximise y'a, where x'a = (1 - tau) x'1 and 0 <= a <= 1. Where many
    coefficients tie, as for the median of an even number of rows, it ends between them.
    statsmodels' reweighting only approaches the answer, and takes hundreds of steps.
    """
    rows, coefficients = len(y), np.zeros(x.shape[1])
    a, room = np.full(rows, 1 - tau), np.full(rows, tau)
    above, below = y.clip(0) + 0.1, (-y).clip(0) + 0.1
    for _ in range(MOST_STEPS):
        gap = float(a @ below + room @ above)
        if gap < TOLERANCE * rows:
            return coefficients, a - (1 - tau)
        weights = 1 / (above / room + below / a)
        inverse = np.linalg.pinv(weighted_products(x, np.sqrt(weights)), 1e-15, hermitian=True)
        # Mehrotra's predictor aims at a gap of zero, and his corrector at what that could reach.
        at_zero, at_one = np.zeros(rows), np.zeros(rows)
        for corrected in (False, True):
            pull = above - below + at_zero / a - at_one / room
            move = inverse @ (x.T @ (weights * pull))
            d_a = weights * (pull - x @ move)
            d_below = (at_zero - below * d_a) / a - below
            d_above = (at_one + above * d_a) / room - above
            dual = _longest_step((a, d_a), (room, -d_a))
            primal = _longest_step((below, d_below), (above, d_above))
            if not corrected:
                reached = (a + dual * d_a) @ (below + primal * d_below)
                reached += (room - dual * d_a) @ (above + primal * d_above)
                target = (reached / gap) ** 3 * gap / (2 * rows)
                at_zero, at_one = target - d_a * d_below, target + d_a * d_above
        a, room = a + dual * d_a, room - dual * d_a
        below, above = below + primal * d_below, above + primal * d_above
        coefficients = coefficients + primal * move
    raise InputError("The quantile regression did not converge.", "Use fewer predictors.")


def _bandwidth(tau: float, rows: int) -> float:
    """Hall and Sheather's (JRSS B 50, 1988), in probability."""
    z = float(ndtri(tau))
    height = math.exp(-z * z) / (2 * math.pi)
    width = float((ndtri(0.975) ** 2 * 1.5 * height / (2 * z * z + 1) / rows) ** (1 / 3))
    while not width < tau < 1 - width:
        width /= 2
    return width


def _densities(x: Array, residuals: Array, tau: float) -> Array:
    """Each row's density at its quantile: 2h over the gap between the fits at tau - h and tau + h.

    That is Hendricks and Koenker's estimate (JASA 87, 1992), and quantreg's se = "nid". Where the
    two fits meet or cross it says nothing, and Powell's kernel estimate stands in.
    """
    width, sd = _bandwidth(tau, len(residuals)), float(residuals.std(ddof=1))
    low, high = (_minimise(x, residuals / sd, own)[0] for own in (tau - width, tau + width))
    gaps = sd * x @ (high - low)
    quartiles = float(np.ptp(np.quantile(residuals, [0.25, 0.75]))) / 1.34
    # Where most rows tie, the quartiles meet too.
    spread = min(sd, quartiles) if quartiles > MEETING * sd else sd
    scale = float(ndtri(tau + width) - ndtri(tau - width)) * spread
    kernel = np.exp(-((residuals / scale) ** 2).clip(max=40) / 2) / (scale * math.sqrt(2 * math.pi))
    apart = gaps > MEETING * sd
    found = np.where(apart, 2 * width / np.where(apart, gaps, 1), kernel)
    # Just short of where they meet it is without bound, and a few rows would decide every error.
    capped = found.clip(max=MOST_DENSE * np.median(found))
    with_cap, without = (weighted_products(x, np.sqrt(each)) for each in (capped, found))
    gain = np.linalg.eigvals(np.linalg.solve(with_cap, without)).real.max(initial=1)
    return np.asarray(capped if gain > MATERIAL_GAIN else found)


class Quantile(Estimator):
    class Options(Spec):
        quantile: float = Field(0.5, gt=0, lt=1, description="For family: quantile, as in 0.9.")

    offers = Need.REGRESSION | Need.ROW_ERRORS
    small_sample = allows_for_weights = True
    errors = ("classical", "hc0", "hc1", "cluster", "hac", "survey")

    @property
    def estimand(self) -> Estimand:
        return Estimand("quantile", IDENTITY, "units", self.options.quantile)

    def check_outcome(self, y: Array, name: str, table: Table) -> None:
        if np.isin(y, (y.min(), y.max())).all():
            raise InputError(
                f"{name} has only two values, so a quantile of it is always one of them.",
                "Use family: logit.",
            )

    def check_predictors(self, variables: Iterable[Variable]) -> None:
        tau = self.options.quantile
        needed = math.ceil(LEAST_BEYOND / min(tau, 1 - tau) - 1e-9)
        for variable in variables:
            for level in variable.levels:
                if (level.rows or 0) < needed:
                    raise InputError(
                        f"{variable.name} is {level.key} in only {level.rows} of the rows, and "
                        f"quantile {tau:g} of a group needs at least {needed}.",
                        "Merge that level with another, filter it out, or choose a quantile "
                        "nearer 0.5.",
                    )

    def scaled(self, weights: Array) -> Array:
        return np.asarray(weights / weights.mean())

    def solve(self, problem: Problem) -> Solution:
        tau, (rows, width) = self.options.quantile, problem.x.shape
        if rows * min(tau, 1 - tau) < width - 1e-9:
            raise InputError(
                f"There are too few rows for quantile {tau:g}: of {rows:,}, fewer lie beyond it "
                f"than the model has coefficients ({width}).",
                "Add rows, use fewer predictors, or choose a quantile nearer 0.5.",
            )
        start = least_squares(problem)
        if start.perfect:
            return start
        # A weight multiplies its row, since the loss is linear in the residual.
        weights = np.ones(rows) if problem.weights is None else problem.weights
        weighted = Problem(problem.x * weights[:, None], (problem.y - start.linear) * weights)
        (basis, loadings), size = weighted.orthonormal(), float(np.abs(weighted.y).mean())
        move, scores = _minimise(basis, weighted.y / size, tau)
        coefficients = start.coefficients + loadings @ move * size
        # With tied outcomes a coefficient is often exactly zero, which the method only approaches.
        coefficients[np.abs(coefficients) * np.abs(problem.x).max(0) < ROUNDING * size] = 0
        linear = problem.x @ coefficients
        residuals = (problem.y - linear) * weights
        tied = int((np.abs(residuals) < ROUNDING * size).sum())
        if tied - width > (rows - width) / 2:
            raise InputError(
                f"{tied:,} of {rows:,} rows lie exactly on quantile {tau:g}, so it has no "
                "uncertainty to estimate.",
                "For counts use family: poisson, or choose a quantile beyond the tie.",
            )
        # Near the answer it is a regression weighted by the densities, whose bread this is.
        root_densities = np.sqrt(_densities(basis, residuals, tau))
        bread = replace(weighted, weights=root_densities**2).orthonormal()[1]
        meat = (bread.T @ weighted.triangle[:width, :width].T) * math.sqrt(tau * (1 - tau))
        return Solution(
            coefficients,
            bread,
            linear,
            scores / root_densities,
            root_densities * weights,
            log_likelihood=None,
            sigma=math.sqrt(tau * (1 - tau) / float((root_densities**2).mean())),
            # Rounded, so that a model which gains nothing has a pseudo-R² of exactly zero.
            loss=float(f"{residuals @ (tau - (residuals < 0)):.9g}"),
            classical=meat,
        )


ESTIMATOR = Quantile
