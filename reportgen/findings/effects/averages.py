"""Predictions averaged over the sample's rows, with some variables set: predictive margins."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.design.terms import Situation
from reportgen.expressions.column import Array
from reportgen.findings.effects.predictions import on_outcome_scale, probability
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, bounded_exp
from reportgen.models.needs import Need
from reportgen.models.prediction import event_level


@dataclass(frozen=True)
class Average:
    """`row` is the average design row. `value` is the average of what the model predicts."""

    row: Array
    value: float
    gradient: Array


def level_unknown(fit: Fit) -> bool:
    """Where each group has its own intercept, only differences have a standard error."""
    if fit.detail(Levels):
        return False
    return not fit.has(Need.INTERCEPT) or fit.rests_on_one_cluster(fit.rows.means[:-1])


class Averager:
    """For the variables in `names`. With `most_rows`, so many rows stand for all of them.

    `level` picks one of an outcome that has several.
    """

    def __init__(
        self,
        fit: Fit,
        names: tuple[str, ...],
        most_rows: int | None = None,
        level: int | None = None,
    ) -> None:
        self.level = level
        self.fit, sample, design = fit, fit.rows, fit.design
        self.columns = sorted({index for name in names for index in design.holding[name]})
        others = {n for i in self.columns for n in design.columns[i].names}.difference(names)
        rows: Array | slice = slice(None)
        if most_rows and most_rows < len(sample.y) and (others or not fit.estimand.linear):
            # Evenly spaced in the order of their predictions, a few thousand stand well for all.
            spaced = (np.arange(most_rows) + 0.5) * len(sample.y) / most_rows
            rows = fit.rows_by_predictor[spaced.astype(int)]
        self.own = {name: sample.values[name][rows] for name in (*others, *names)}
        self.shares = sample.shares[rows]
        if not isinstance(rows, slice):
            self.shares = self.shares / self.shares.sum()
        if not fit.estimand.linear:
            self.x = sample.x[rows]
            whole = fit.predictor if sample.offset is None else fit.predictor - sample.offset
            self.rest = whole[rows] - self.x[:, self.columns] @ fit.coefficients[self.columns]

    def average(self, situation: Situation) -> Average:
        fit, link = self.fit, self.fit.estimand.link
        moved = fit.design.matrix({**self.own, **situation}, self.columns)
        row = fit.rows.means[:-1].copy()
        row[self.columns] = self.shares @ moved if len(moved) > 1 else moved[0]
        if fit.estimand.linear:
            return Average(row, float(row @ fit.coefficients), row)
        if levels := fit.detail(Levels):
            x, level = self.x.copy(), event_level(fit) if self.level is None else self.level
            x[:, self.columns] = moved
            shares, gradients = levels.shares(x, self.shares, fit.estimates)
            return Average(row, float(shares[level]), gradients[level])
        linear = (self.rest + moved @ fit.coefficients[self.columns]).clip(-300, 300)
        pull = self.shares * link.slope(linear)
        gradient = pull @ self.x
        gradient[self.columns] = pull @ moved if len(moved) > 1 else pull.sum() * moved[0]
        return Average(row, float(self.shares @ link.inverse(linear)), gradient)

    def estimate(self, average: Average, alpha: float) -> Estimate:
        """In the outcome's units. Worked in logs, a rate's interval stays above zero."""
        fit, value = self.fit, average.value
        if usual := self._usual:
            # The interval is then that of its difference from the sample's own average.
            average = Average(average.row - usual.row, value, average.gradient - usual.gradient)
        if fit.estimand.linear:
            return on_outcome_scale(fit, fit.estimate(average.row, alpha, value))
        if fit.estimand.averaged or fit.detail(Levels) is not None:
            return probability(fit, value, average.gradient, alpha)
        own = fit.estimate(average.gradient / value, alpha, float(np.log(value)))
        return Estimate(own.value, low=own.low, high=own.high).through(bounded_exp)

    @cached_property
    def _usual(self) -> Average | None:
        return self.average({}) if level_unknown(self.fit) else None

    def at(self, situation: Situation, alpha: float) -> Estimate:
        return self.estimate(self.average(situation), alpha)
