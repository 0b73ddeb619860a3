"""Predictions averaged over the sample's rows, with some variables set: predictive margins."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit, logit

from reportgen.design.terms import Situation
from reportgen.expressions.column import Array
from reportgen.findings.effects.predictions import on_outcome_scale
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, bounded_exp


@dataclass(frozen=True)
class Average:
    """`row` is the average design row. `value` is the average of what the model predicts."""

    row: Array
    value: float
    gradient: Array


def _probability(log_odds: float) -> float:
    return float(expit(log_odds))


class Averager:
    """For the variables in `names`. With `most_rows`, so many rows stand for all of them."""

    def __init__(self, fit: Fit, names: tuple[str, ...], most_rows: int | None = None) -> None:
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
            self.x, kept = sample.x[rows], fit.coefficients.copy()
            kept[self.columns] = 0
            self.rest = self.x @ kept

    def average(self, situation: Situation) -> Average:
        fit, link = self.fit, self.fit.estimand.link
        moved = fit.design.matrix({**self.own, **situation}, self.columns)
        row = fit.rows.means[:-1].copy()
        row[self.columns] = self.shares @ moved if len(moved) > 1 else moved[0]
        if fit.estimand.linear:
            return Average(row, float(row @ fit.coefficients), row)
        linear = (self.rest + moved @ fit.coefficients[self.columns]).clip(-300, 300)
        pull = self.shares * link.slope(linear)
        gradient = pull @ self.x
        gradient[self.columns] = pull @ moved if len(moved) > 1 else pull.sum() * moved[0]
        return Average(row, float(self.shares @ link.inverse(linear)), gradient)

    def estimate(self, average: Average, alpha: float) -> Estimate:
        """In the outcome's units. Worked in logs or log odds, its interval stays possible."""
        fit, value = self.fit, average.value
        if fit.estimand.linear:
            return on_outcome_scale(fit, fit.estimate(average.row, alpha, value))
        if fit.estimand.averaged:
            value = min(max(value, 1e-12), 1 - 1e-12)
            own = fit.estimate(average.gradient / (value * (1 - value)), alpha, float(logit(value)))
            return Estimate(own.value, low=own.low, high=own.high).through(_probability)
        own = fit.estimate(average.gradient / value, alpha, float(np.log(value)))
        return Estimate(own.value, low=own.low, high=own.high).through(bounded_exp)

    def beside_the_average(self, situation: Situation, alpha: float) -> Estimate:
        """With the interval of its difference from the sample's own average."""
        own, usual = self.average(situation), self._usual
        return self.estimate(
            Average(own.row - usual.row, own.value, own.gradient - usual.gradient), alpha
        )

    @cached_property
    def _usual(self) -> Average:
        return self.average({})

    def at(self, situation: Situation, alpha: float) -> Estimate:
        return self.estimate(self.average(situation), alpha)
