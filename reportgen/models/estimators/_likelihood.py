"""What the estimators that maximise a likelihood share."""

from typing import ClassVar

import numpy as np

from reportgen.data.table import Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.estimands import RATE, Estimand
from reportgen.models.estimators import Estimator
from reportgen.models.inference import Density
from reportgen.models.needs import Need
from reportgen.models.solvers.problem import Problem


class MaximumLikelihood(Estimator):
    offers = Need.REGRESSION | Need.RESIDUALS | Need.LIKELIHOOD
    libraries: ClassVar[tuple[str, ...]] = ("statsmodels",)

    def counts_rows(self, weights: Array) -> bool:
        return self.spec.errors.kind == "classical" and not (weights % 1).any()

    def scaled(self, weights: Array) -> Array:
        """Weights that do not count rows are only relative."""
        return weights if self.counts_rows(weights) else weights / weights.mean()


class YesOrNo(MaximumLikelihood):
    def density(self, problem: Problem) -> Density:
        coefficients, chance = self.solve(problem).coefficients, self.estimand.link.inverse
        signs = 2 * problem.y - 1
        return lambda x, rows: np.log(chance(signs[rows] * (x @ coefficients)).clip(1e-300))


class Counts(MaximumLikelihood):
    takes_exposure = True

    @property
    def estimand(self) -> Estimand:
        return RATE

    @property
    def takes_fractions(self) -> bool:
        return False

    def density(self, problem: Problem) -> Density:
        """Negative binomial whatever the family, as Poisson's may be too sure of each count."""
        found, y = self.solve(problem), problem.y
        offset = np.zeros(len(y)) if problem.offset is None else problem.offset
        mean = np.exp(found.linear)
        extra = max(float((((y - mean) ** 2 - y) / mean).sum() / mean.sum()), 1e-8)

        def at(x: Array, rows: Array) -> Array:
            linear = (x @ found.coefficients + offset[rows]).clip(max=300)
            return np.asarray(
                y[rows] * linear - (y[rows] + 1 / extra) * np.log1p(extra * np.exp(linear))
            )

        return at

    def check_outcome(self, y: Array, name: str, table: Table) -> None:
        if (bad := (y < 0) | ((y % 1 != 0) & (not self.takes_fractions))).any():
            raise InputError(
                f"{name} must be a count (0, 1, 2, ...), but is {y[bad][0]:g} here.",
                "For a rate, model the count and set exposure; otherwise use family: linear.",
                table.place(int(bad.argmax())),
            )
