"""Likelihood-ratio inference for a coefficient whose Wald test cannot be trusted.

Near separation a standard error grows faster than its coefficient, so the stronger the effect, the
weaker it looks (Hauck and Donner, JASA 72, 1977).
"""

import math
from dataclasses import dataclass, field

import numpy as np

from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.estimators import Estimator
from reportgen.models.inference import critical_value
from reportgen.models.solvers.problem import Collinear, Problem, Separated, Solution

# Only a coefficient that moves the predictor this far, and yet is in doubt, is worth a refit.
LARGE_SWING, DOUBTFUL_Z = 3.0, 4.0
# How many times the Wald statistic the likelihood ratio's must be.
DISAGREEMENT = 1.5
MOST_DOUBLINGS = 12


@dataclass(frozen=True)
class Profile:
    estimator: Estimator
    problem: Problem
    solution: Solution
    std_errors: Array
    _misleads: dict[int, bool] = field(default_factory=dict)
    _intervals: dict[tuple[int, float], tuple[float, float]] = field(default_factory=dict)

    def statistic(self, columns: list[int], value: float = 0.0) -> float | None:
        """Twice the log-likelihood lost by fixing these coefficients at the value."""
        x, others = self.problem.x, np.delete(np.arange(len(self.std_errors)), columns)
        offset = value * x[:, columns].sum(1)
        offset += 0 if self.problem.offset is None else self.problem.offset
        fixed = Problem(x[:, others], self.problem.y, self.problem.weights, offset)
        try:
            lower = self.estimator.solve(fixed).log_likelihood if len(others) else None
        except (Collinear, Separated, InputError):
            return None
        return None if lower is None else max(0, 2 * ((self.solution.log_likelihood or 0) - lower))

    def wald_misleads(self, column: int) -> bool:
        if column not in self._misleads:
            size = abs(float(self.solution.coefficients[column]))
            z = size / self.std_errors[column]
            suspect = z < DOUBTFUL_Z and size * np.ptp(self.problem.x[:, column]) > LARGE_SWING
            ratio = self.statistic([column]) if suspect else None
            self._misleads[column] = bool(ratio and ratio > DISAGREEMENT * z * z)
        return self._misleads[column]

    def interval(self, column: int, alpha: float) -> tuple[float, float]:
        """The values that the likelihood-ratio test would not reject, as R's confint gives."""
        if (column, alpha) not in self._intervals:
            self._intervals[column, alpha] = (
                self._end(column, alpha, -1),
                self._end(column, alpha, 1),
            )
        return self._intervals[column, alpha]

    def _end(self, column: int, alpha: float, side: int) -> float:
        from scipy.optimize import brentq

        centre, critical = float(self.solution.coefficients[column]), critical_value(alpha, None)

        def excess(distance: float) -> float:
            found = self.statistic([column], centre + side * distance) if distance else 0.0
            # So far out that the other coefficients cannot be fitted, the value is ruled out.
            return critical if found is None else math.sqrt(found) - critical

        reach = float(self.std_errors[column]) / 2
        for _ in range(MOST_DOUBLINGS):
            if excess(reach) > 0:
                return centre + side * float(brentq(excess, 0, reach, xtol=1e-7 * reach))
            reach *= 2
        return centre + side * reach
