"""What if: the model's prediction in one scenario against that in another."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.config.models import ComparisonSpec
from reportgen.design.terms import Situation
from reportgen.errors import InputError, listed
from reportgen.findings.claims import Claim, on_estimate
from reportgen.findings.effects.averages import Averager
from reportgen.findings.effects.contrasts import measured, ratio_of, shifts
from reportgen.findings.effects.effect import Change
from reportgen.findings.effects.predictions import outcome_values, outside_range, read_situation
from reportgen.findings.finding import Finding, Setting, setting
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, significant
from reportgen.models.needs import Need
from reportgen.models.prediction import difference


@dataclass(frozen=True)
class Scenario(Finding):
    """`variables` are those that change. Any that a scenario leaves out keep each row's value.

    `predictions` are for the two scenarios, averaged over those rows.
    """

    kind = topic = "scenario"
    before: tuple[Setting, ...]
    after: tuple[Setting, ...]
    held: tuple[str, ...]
    change: Change
    predictions: tuple[float, float] | None
    outside: tuple[str, ...]


def scenario(fit: Fit, spec: ComparisonSpec, alpha: float) -> Scenario:
    for name in {fit.spec.exposure, fit.spec.weights} & {*spec.before, *spec.after}:
        if name not in fit.design.variables:
            raise InputError(f"{name} is not a predictor.", "Take it out of the comparison.")
    before = read_situation(fit, spec.before)
    after = before | read_situation(fit, spec.after)
    changed = tuple(name for name in after if after[name] != before.get(name))
    if not changed:
        raise InputError("The two scenarios are the same.", "Give to a value that differs.")
    if fit.sample is None and (absent := [name for name in after if name not in before]):
        raise InputError(f"With no data, from needs a value for {listed(absent)}.", "Add it.")
    start = _start(fit, before, after)
    size, index = measured(fit, start, after, alpha)
    if index is None:
        remedy = "Give every variable that shares a term with them, and logs a value above zero."
        raise InputError(f"There is no prediction at these values of {listed(after)}.", remedy)
    variables, predictions = fit.design.variables, None
    if fit.has(Need.ROWS | Need.LEVEL):
        averager = Averager(fit, tuple(after))
        predictions = averager.at(start, alpha).value, averager.at(after, alpha).value
    elif fit.sample is None and len(after) == len(variables):
        linear = np.concatenate([fit.design.matrix(own) for own in (start, after)])
        low, high = outcome_values(fit, linear @ fit.coefficients).tolist()
        predictions = low, high
    return Scenario(
        variables=changed,
        before=tuple(setting(variables[name], value) for name, value in before.items()),
        after=tuple(setting(variables[name], value) for name, value in after.items()),
        held=tuple(name for name in variables if name not in after),
        change=Change(
            size,
            index,
            ratio_of(fit, index),
            significant(index.p_value, alpha),
            shifts=shifts(fit, start, after, alpha),
        ),
        predictions=predictions,
        outside=tuple(dict.fromkeys((*outside_range(fit, before), *outside_range(fit, after)))),
    )


def _start(fit: Fit, before: Mapping[str, float], after: Mapping[str, float]) -> Situation:
    return {name: before[name] if name in before else fit.rows.values[name] for name in after}


def scenario_claim(fit: Fit, found: Scenario, alpha: float) -> Claim:
    before, after = ({s.variable: s.value for s in side} for side in (found.before, found.after))

    def index(refit: Fit) -> Estimate | None:
        return measured(refit, _start(refit, before, after), after, alpha)[1]

    change = difference(fit, _start(fit, before, after), after)
    assert change is not None
    return on_estimate(
        index, change.gradient, change.value, variables=found.variables, subject="scenario"
    )
