"""An unordered outcome: each level's log odds against the first are linear in the predictors."""

from dataclasses import replace

import numpy as np
from scipy.special import log_softmax, softmax

from reportgen.design.outcome import Outcome
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.details import Levels
from reportgen.models.estimands import SHARES, Estimand
from reportgen.models.estimators import Materials
from reportgen.models.estimators._levels import SeveralLevels
from reportgen.models.inference import Density, Parameter
from reportgen.models.needs import Need
from reportgen.models.solvers.newton import Derivatives, maximum
from reportgen.models.solvers.problem import Problem, Separated, Solution

FEWEST_ROWS = 5


def _logits(x: Array, position: Array) -> Array:
    return np.column_stack([np.zeros(len(x)), x @ position.reshape(-1, x.shape[1]).T])


class Multinomial(SeveralLevels):
    offers = Need.LEVEL | Need.REFITS | Need.LIKELIHOOD

    @property
    def estimand(self) -> Estimand:
        return SHARES

    def outcome(self, made: Materials) -> tuple[Outcome, Array]:
        """Where one level must stand for the outcome, it is `event` or else the first."""
        outcome, y = super().outcome(made)
        variable = outcome.variable
        for level in variable.levels:
            if (level.rows or 0) < FEWEST_ROWS:
                raise InputError(
                    f"The level {level.key} of {variable.name} is too rare: it is in {level.rows} "
                    f"of the rows, and each level needs {FEWEST_ROWS}.",
                    "Merge it with another, or filter it out.",
                )
        event = variable.level(self.spec.event) if self.spec.event else variable.levels[0]
        return replace(outcome, event=event), y

    def density(self, problem: Problem) -> Density:
        found, y = self.solve(problem), problem.y.astype(int)
        position = np.append(found.coefficients, [slope.value for slope in found.further])
        return lambda x, rows: log_softmax(_logits(x, position), axis=1)[np.arange(len(x)), y[rows]]

    def solve(self, problem: Problem) -> Solution:
        y, (rows, width) = problem.y.astype(int), problem.x.shape
        weights = np.ones(rows) if problem.weights is None else problem.weights
        (x, loadings), count = problem.standardised(), int(y.max())
        chosen = np.eye(count + 1)[y, 1:]

        def at(position: Array) -> Derivatives:
            logs = log_softmax(_logits(x, position), axis=1)
            each = np.exp(logs[:, 1:])
            blocks = [[np.empty(0)] * count for _ in range(count)]
            for a, b in zip(*np.triu_indices(count), strict=True):
                blocks[a][b] = blocks[b][a] = (
                    x.T * (weights * each[:, a] * ((a == b) - each[:, b]))
                ) @ x
            gradient = ((chosen - each).T * weights) @ x
            return float(weights @ logs[np.arange(rows), y]), gradient.ravel(), np.block(blocks)

        try:
            top = maximum(at, np.zeros(count * width))
        except Separated as error:
            directions = error.direction.reshape(count, width)
            raise Separated(np.abs(directions @ loadings.T).max(0)) from None
        back = np.kron(np.eye(count), loadings)
        estimates = back @ top.position

        def shares(own: Array, parts: Array, position: Array) -> tuple[Array, Array]:
            each = softmax(_logits(own, position), axis=1)
            gradients = [
                ((parts * each[:, j] * (np.eye(count + 1)[j, 1:] - each[:, 1:]).T) @ own).ravel()
                for j in range(count + 1)
            ]
            return parts @ each, np.array(gradients)

        def scores() -> Array:
            left = weights[:, None] * (chosen - softmax(_logits(x, top.position), axis=1)[:, 1:])
            return np.asarray((left[:, :, None] * x[:, None]).reshape(rows, -1) @ top.root)

        right = _logits(x, top.position).argmax(1) == y
        return Solution(
            estimates[:width],
            back @ top.root,
            problem.x @ estimates[:width],
            np.empty(0),
            None,
            top.log_likelihood,
            loss=-top.log_likelihood,
            further=tuple(
                Parameter("slope", "slope", float(value), index % width, index // width + 2)
                for index, value in enumerate(estimates[width:])
            ),
            scores=scores,
            measures={"accuracy": float(weights @ right / weights.sum())},
            detail=Levels(shares),
        )


ESTIMATOR = Multinomial
