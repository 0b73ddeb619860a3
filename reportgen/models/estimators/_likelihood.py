"""What the estimators that maximise a likelihood share."""

from typing import ClassVar

from reportgen.data.table import Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.estimands import RATE, Estimand
from reportgen.models.estimators import Estimator
from reportgen.models.needs import Need


class MaximumLikelihood(Estimator):
    offers = Need.REGRESSION | Need.RESIDUALS | Need.LIKELIHOOD
    libraries: ClassVar[tuple[str, ...]] = ("statsmodels",)

    def counts_rows(self, weights: Array) -> bool:
        return self.spec.errors.kind == "classical" and not (weights % 1).any()

    def scaled(self, weights: Array) -> Array:
        """Weights that do not count rows are only relative."""
        return weights if self.counts_rows(weights) else weights / weights.mean()


class Counts(MaximumLikelihood):
    takes_exposure = True

    @property
    def estimand(self) -> Estimand:
        return RATE

    @property
    def takes_fractions(self) -> bool:
        return False

    def check_outcome(self, y: Array, name: str, table: Table) -> None:
        if (bad := (y < 0) | ((y % 1 != 0) & (not self.takes_fractions))).any():
            raise InputError(
                f"{name} must be a count (0, 1, 2, ...), but is {y[bad][0]:g} here.",
                "For a rate, model the count and set exposure; otherwise use family: linear.",
                table.place(int(bad.argmax())),
            )
