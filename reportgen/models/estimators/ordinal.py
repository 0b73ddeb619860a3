"""An ordered outcome, by proportional odds: P(y <= j) = expit(cut j - x'b), as in MASS's polr."""

import numpy as np
from scipy.special import expit, logit

from reportgen.config.specs import UNDESCRIBED
from reportgen.design.variables import Level, Variable, matching_level
from reportgen.errors import InputError, listed
from reportgen.expressions.column import Array
from reportgen.expressions.syntax import read_number
from reportgen.models.details import Levels
from reportgen.models.estimands import HIGHER_LEVEL, Estimand
from reportgen.models.estimators import Materials
from reportgen.models.estimators._levels import SeveralLevels
from reportgen.models.inference import Density, Parameter
from reportgen.models.needs import Need
from reportgen.models.solvers.newton import Derivatives, maximum
from reportgen.models.solvers.problem import Problem, Separated, Solution


class _Likelihood:
    """Its parameters are the slopes, and then the cut points."""

    def __init__(self, x: Array, y: Array, weights: Array) -> None:
        self.x, self.y, self.weights = x, y, weights
        cuts = np.eye(y.max() + 2)[:, 1:-1]
        # How the upper and the lower end of each row's level move with the parameters.
        self.upper, self.lower = (np.column_stack([-x, cuts[y + own]]) for own in (1, 0))

    def _ends(self, position: Array) -> tuple[Array, Array]:
        width = self.x.shape[1]
        cuts, linear = np.r_[-np.inf, position[width:], np.inf], self.x @ position[:width]
        return expit(cuts[self.y + 1] - linear), expit(cuts[self.y] - linear)

    def scores(self, position: Array) -> Array:
        high, low = self._ends(position)
        top, bottom = (own * (1 - own) / (high - low) for own in (high, low))
        return np.asarray(top[:, None] * self.upper - bottom[:, None] * self.lower)

    def __call__(self, position: Array) -> Derivatives:
        (high, low), weights, scores = self._ends(position), self.weights, self.scores(position)
        information = (scores.T * weights) @ scores
        for ends, own, sign in ((self.upper, high, -1), (self.lower, low, 1)):
            bend = own * (1 - own) * (1 - 2 * own) / (high - low)
            information += sign * (ends.T * (weights * bend)) @ ends
        return float(weights @ np.log(high - low)), weights @ scores, information


class Ordinal(SeveralLevels):
    offers = Need.INDEX | Need.REFITS | Need.POOLED | Need.LIKELIHOOD

    @property
    def estimand(self) -> Estimand:
        return HIGHER_LEVEL

    def ordered(self, variable: Variable, made: Materials) -> tuple[Level, ...]:
        """As the config lists them all; or else as numbers."""
        keys = made.about.get(variable.name, UNDESCRIBED).levels
        named = tuple(filter(None, (matching_level(key, variable.levels) for key in keys)))
        if len(named) == len(variable.levels):
            return named
        if all(read_number(level.key) is not None for level in variable.levels):
            return tuple(sorted(variable.levels, key=lambda level: float(level.key)))
        raise InputError(
            f"The order of the levels of {variable.name} is not known: "
            f"{listed(level.key for level in variable.levels)}.",
            "Under variables, list all of its levels from the lowest to the highest.",
        )

    def density(self, problem: Problem) -> Density:
        found, y = self.solve(problem), problem.y.astype(int)
        cuts = np.array([-np.inf, *(cut.value for cut in found.further), np.inf])

        def at(x: Array, rows: Array) -> Array:
            high, low = (expit(cuts[y[rows] + end] - x @ found.coefficients) for end in (1, 0))
            return np.asarray(np.log((high - low).clip(1e-300)))

        return at

    def solve(self, problem: Problem) -> Solution:
        y, width = problem.y.astype(int), problem.x.shape[1]
        weights = np.ones(len(y)) if problem.weights is None else problem.weights
        if not (totals := np.bincount(y, weights)).all():
            raise InputError("A level of the outcome has no rows.")
        columns, loadings = (own[:, 1:] for own in problem.standardised())
        likelihood, count = _Likelihood(columns, y, weights), len(totals) - 1
        start = np.append(np.zeros(width - 1), logit(totals.cumsum()[:-1] / totals.sum()))
        try:
            top = maximum(likelihood, start)
        except Separated as error:
            raise Separated(loadings @ error.direction[: width - 1]) from None
        # The columns were centred, which the cut points must take up, as there is no intercept.
        back = np.zeros((width + count, len(start)))
        back[1:width, : width - 1], back[width:, : width - 1] = loadings[1:], -loadings[0]
        back[width:, width - 1 :] = np.eye(count)
        coefficients, cuts = np.split(back @ top.position, [width])

        def shares(x: Array, parts: Array, estimates: Array) -> tuple[Array, Array]:
            below = expit(estimates[width:] - (x @ estimates[:width])[:, None])
            pull = parts[:, None] * below * (1 - below)
            gradient = np.column_stack([-pull.T @ x, np.diag(pull.sum(0))])
            return np.diff(parts @ below, prepend=0, append=1), np.diff(
                gradient, axis=0, prepend=0, append=0
            )

        return Solution(
            coefficients,
            back @ top.root,
            problem.x @ coefficients,
            np.empty(0),
            None,
            top.log_likelihood,
            loss=-top.log_likelihood,
            further=tuple(
                Parameter("cut", "cut", float(cut), level=j) for j, cut in enumerate(cuts)
            ),
            scores=lambda: weights[:, None] * likelihood.scores(top.position) @ top.root,
            detail=Levels(shares),
        )


ESTIMATOR = Ordinal
