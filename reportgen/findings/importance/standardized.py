"""Each predictor's effect with units removed, and whether two of them differ.

Intervals allow for the SDs being estimated: to the variance that comes from the coefficients they
add that of each row's influence on the SDs. For s = b sd(x) / sd(y), row i's influence through the
SDs is s (dx² / var(x) - dy² / var(y)) / 2, where dx and dy are its deviations from the means. This
is the delta method of Yuan and Chan (Psychometrika 76, 2011), with the errors that the model uses.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from reportgen.design.variables import sd_of
from reportgen.expressions.column import Array
from reportgen.findings.effects.contrasts import as_reported, starting_values
from reportgen.findings.effects.effect import unit_gradient
from reportgen.findings.effects.equation import column_sds
from reportgen.findings.finding import Finding
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, estimate, rejects, significant
from reportgen.models.needs import Need
from reportgen.models.prediction import Quantity, difference
from reportgen.models.sample import Sample
from reportgen.models.variance import cross_products

Basis = Literal["coefficient", "contrast", "spread"]


@dataclass(frozen=True)
class Standardized(Finding):
    """`size` is in SDs of the outcome for a linear model, else in probability or log rate.

    `basis` says whether it is one coefficient, an average one-SD contrast, or the spread of a
    category's level effects. `change` is the same step on the outcome's reported scale.
    """

    kind = topic = "standardized"

    basis: Basis
    size: Estimate
    change: Estimate
    sd: float | None
    raw: float | None
    significant: bool | None


@dataclass(frozen=True)
class Neighbours(Finding):
    """The first variable ranks above the second, by `gap` in absolute standardized size."""

    kind, topic = "comparison", "neighbours"

    sizes: tuple[float, float]
    gap: Estimate
    significant: bool | None


@dataclass(frozen=True)
class _OneSd:
    """The change for one SD, its gradient, and each row's influence through the predictor's SD."""

    basis: Basis
    value: float
    gradient: Array
    sd: float | None
    influence: Array | None = None


class Standardizer:
    def __init__(self, fit: Fit) -> None:
        self.fit = fit
        self.sds, outcome_sd = column_sds(fit)
        self.outcome_sd = outcome_sd if fit.estimand.linear else 1.0
        self._quantity: Quantity = "estimand" if fit.estimand.averaged else "predictor"
        self.steps: dict[str, _OneSd] = {}
        comparable = fit.has(Need.INDEX) and (fit.has(Need.LEVEL) or fit.has(Need.REFITS))
        names = list(fit.reported) if self.outcome_sd and comparable else []
        self.influences = np.zeros(
            (len(fit.rows.y), len(names)) if fit.sample else (0, 0), order="F"
        )
        for name in names:
            if step := self._one_sd(name):
                if step.influence is not None:
                    self.influences[:, len(self.steps)] = step.influence
                self.steps[name] = replace(step, influence=None)

    def standardized(self, name: str, alpha: float) -> Standardized:
        fit, step = self.fit, self.steps[name]
        columns, test = fit.design.holding[name], fit.test_of(name)
        size, change = (
            self._combined({name: 1.0}, alpha),
            fit.estimate(step.gradient, alpha, step.value),
        )
        if len(columns) == 1:
            own = fit.estimate(fit.selector(columns)[0], alpha)
            size, change = size.agreeing_with(own), change.agreeing_with(own)
        return Standardized(
            variables=(name,),
            basis=step.basis,
            size=size,
            change=as_reported(fit, change),
            sd=step.sd,
            raw=float(fit.coefficients[columns[0]])
            if fit.roles[name].plain and len(columns) == 1
            else None,
            significant=rejects(test, alpha),
        )

    def ranking(self) -> list[str]:
        # Rounding keeps exact ties in one order, whatever the order of rows and terms.
        return sorted(self.steps, key=lambda n: (-float(f"{abs(self.steps[n].value):.10g}"), n))

    def compare(self, first: str, second: str, alpha: float) -> Neighbours:
        ordered = [name for name in self.ranking() if name in (first, second)]
        high, low = (self.steps[name].value / (self.outcome_sd or 1) for name in ordered)
        signs = {ordered[0]: math.copysign(1, high), ordered[1]: -math.copysign(1, low)}
        gap = self._combined(signs, alpha)
        return Neighbours(tuple(ordered), (high, low), gap, significant(gap.p_value, alpha))

    def _combined(self, signs: dict[str, float], alpha: float) -> Estimate:
        fit, scale = self.fit, self.outcome_sd or 1.0
        value = sum(sign * self.steps[name].value for name, sign in signs.items()) / scale
        gradient = (
            np.sum([sign * self.steps[name].gradient for name, sign in signs.items()], 0) / scale
        )
        untestable = any(fit.rests_on_one_cluster(self.steps[name].gradient) for name in signs)
        if fit.sample is None or fit.root is None or untestable:
            return Estimate(value)
        df = fit.df_of(gradient)
        if fit.has(Need.SUMS_OF_SQUARES):
            root = fit.sample.centred[:, :-1]
            gradient = gradient - value * (root.T @ (root @ fit.coefficients)) / scale**2
        weights = np.array([signs.get(name, 0.0) for name in self.steps]) / scale
        variance = (
            float(((gradient @ fit.root[: len(gradient)]) ** 2).sum())
            + weights @ self._from_sds @ weights
        )
        return estimate(value, math.sqrt(max(variance, 0)), df, alpha)

    @cached_property
    def _from_sds(self) -> Array:
        fit, sample = self.fit, self.fit.rows
        influences = self.influences[:, : len(self.steps)]
        if fit.has(Need.SUMS_OF_SQUARES):
            linear = fit.predictor
            parts = (linear - sample.shares @ linear) ** 2 + (sample.y - linear) ** 2
            outcome = _on_sd(parts, sample)
        else:
            outcome = _on_sd((sample.y - sample.means[-1]) ** 2, sample)
        if fit.estimand.linear:
            for column, step in zip(influences.T, self.steps.values(), strict=True):
                column -= step.value * outcome
        found = cross_products(influences, sample.shares, sample.clusters, fit.errors.hac)
        # A row's imputations are not so many rows. A cluster already holds them together.
        return found * (sample.copies if sample.clusters is None else 1)

    def _one_sd(self, name: str) -> _OneSd | None:
        fit, role, sample = self.fit, self.fit.roles[name], self.fit.sample
        columns = fit.design.holding[name]
        single = role.plain and len(columns) == 1 and len(fit.design.variables[name].levels) <= 2
        if single and not fit.estimand.averaged:
            index = columns[0]
            if not (sd := self.sds[index]):
                return None
            # A column such as I(2026 - built) falls as its variable rises.
            move = unit_gradient(fit, name)
            falls = move is not None and move[index] < 0
            gradient = fit.selector(columns)[0] * (-sd if falls else sd)
            value = float(gradient @ fit.estimates[: len(gradient)])
            basis: Basis = "contrast" if falls else "coefficient"
            step = _OneSd(basis, value, gradient, self._own_sd(name))
            if sample is None:
                return step
            influence = value * _on_sd((sample.x[:, index] - sample.means[index]) ** 2, sample)
            return replace(step, influence=influence)
        if sample is None:
            return None
        if role.condition:
            return self._across_condition(name, sample)
        return (
            self._across_levels(name, sample)
            if role.shape == "category"
            else self._moved(name, sample)
        )

    def _own_sd(self, name: str) -> float | None:
        """In the variable's units, or for a logged one in natural logs."""
        sample, variable = self.fit.sample, self.fit.design.variables[name]
        if variable.levels or self.fit.roles[name].condition:
            return None
        if not self.fit.roles[name].proportional:
            return variable.summary.sd and variable.summary.sd * self._left_within(name)
        if sample is None:
            return (variable.summary.sd or 0) * math.log(variable.stored_log or math.e)
        return sd_of(np.log(sample.values[name]), sample.weights) * self._left_within(name)

    def _left_within(self, name: str) -> float:
        """The share of a variable's SD that is left within absorbed groups."""
        sample, index = self.fit.sample, self.fit.design.holding[name][0]
        if sample is None or sample.x is sample.whole_x:
            return 1.0
        return float(sample.sds[index]) / sd_of(sample.whole_x[:, index], sample.weights)

    def _moved(self, name: str, sample: Sample) -> _OneSd | None:
        fit, logged = self.fit, self.fit.roles[name].proportional
        sd, origin = self._own_sd(name) or 0.0, starting_values(fit, name)
        moved = origin * math.exp(sd) if logged else origin + sd
        change = difference(fit, {name: origin}, {name: moved}, self._quantity)
        if change is None:
            return None
        values = np.log(sample.values[name]) if logged else sample.values[name]
        through_sd = change.value * _on_sd((values - sample.shares @ values) ** 2, sample)
        return _OneSd(
            "contrast", change.value, change.gradient, sd, through_sd + change.by_row - change.value
        )

    def _across_condition(self, name: str, sample: Sample) -> _OneSd | None:
        (index,), (unmet, met) = self.fit.design.holding[name], self.fit.roles[name].sides
        change = difference(self.fit, {name: unmet}, {name: met}, "estimand")
        sd = float(sample.sds[index])
        return _OneSd("contrast", change.value * sd, change.gradient * sd, None) if change else None

    def _across_levels(self, name: str, sample: Sample) -> _OneSd | None:
        fit, levels = self.fit, self.fit.design.variables[name].levels
        values, gradients = np.zeros(len(levels)), np.zeros((len(levels), len(fit.coefficients)))
        for index, level in enumerate(levels[1:], 1):
            change = difference(fit, {name: levels[0].code}, {name: level.code}, self._quantity)
            if change is None:
                return None
            values[index], gradients[index] = change.value, change.gradient
        codes, shares = np.array([(level.code, level.share) for level in levels]).T
        order = np.argsort(codes)
        deviations = values - shares @ values
        by_row = deviations[order[np.searchsorted(codes[order], sample.values[name])]]
        spread = sd_of(by_row, sample.weights) * self._left_within(name)
        if not spread:
            return _OneSd("spread", 0.0, gradients[0], None)
        value = math.copysign(spread, values[1]) if len(levels) == 2 else spread
        gradient = value * (shares * deviations) @ gradients / (shares @ deviations**2)
        basis: Basis = "contrast" if len(levels) == 2 else "spread"
        return _OneSd(basis, value, gradient, None, value * _on_sd(by_row**2, sample))


def _on_sd(squares: Array, sample: Sample) -> Array:
    """Each row's influence on the log of an SD, from its squared deviation."""
    return np.asarray(squares * (0.5 / (sample.shares @ squares)) - 0.5)
