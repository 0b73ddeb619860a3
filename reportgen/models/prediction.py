"""The one mechanism behind every effect: the difference between two of a fit's predictions."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.design.terms import Situation
from reportgen.expressions.column import Array
from reportgen.models.details import Levels
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

Quantity = Literal["predictor", "estimand"]
"""The linear predictor, or what the model is of: a mean, a probability, a rate."""


@dataclass(frozen=True)
class Difference:
    """An average difference, its gradient in the coefficients, and the difference in each row."""

    value: float
    gradient: Array
    by_row: Array


def difference(
    fit: Fit, before: Situation, after: Situation, quantity: Quantity = "predictor"
) -> Difference | None:
    """Variables that the situations do not set keep each row's own value.

    It is None where it needs rows that a model without data lacks, or a value outside a function's
    domain.
    """
    design, sample = fit.design, fit.sample
    if not fit.has(Need.INDEX):
        each = level_differences(fit, before, after)
        return each[event_level(fit)] if each else None
    nonlinear = quantity == "estimand" and not fit.estimand.linear
    moved = [name for name in after if nonlinear or after[name] is not before[name]]
    columns = sorted({index for name in moved for index in design.holding[name]})
    own = sample.values if sample else {}
    needed = {name for index in columns for name in design.columns[index].names}
    if sample is None and (nonlinear or not needed.issubset(after)):
        return None
    start, end = (design.matrix({**own, **situation}, columns) for situation in (before, after))
    if not (np.isfinite(start).all() and np.isfinite(end).all()):
        return None
    if nonlinear:
        return _through_link(fit, columns, start, end)
    change, gradient = end - start, np.zeros(len(fit.coefficients))
    gradient[columns] = sample.shares @ change if sample and len(change) > 1 else change[0]
    by_row = change @ fit.coefficients[columns]
    return Difference(float(gradient @ fit.coefficients), gradient, by_row)


def event_level(fit: Fit) -> int:
    """Which of an outcome's levels stands for it, where only one can be shown."""
    event = fit.outcome.event
    return fit.outcome.variable.levels.index(event) if event else -1


def level_differences(fit: Fit, before: Situation, after: Situation) -> list[Difference]:
    """The change in each level's probability, for an outcome that has several."""
    if (levels := fit.detail(Levels)) is None:
        return []
    sample, found = fit.rows, []
    columns = sorted({index for name in after for index in fit.design.holding[name]})
    for situation in (before, after):
        x = sample.x.copy(order="F")
        x[:, columns] = fit.design.matrix({**sample.values, **situation}, columns)
        if not np.isfinite(x[:, columns]).all():
            return []
        found.append(levels.shares(x, sample.shares, fit.estimates))
    (start, from_start), (end, from_end) = found
    pairs = zip((end - start).tolist(), from_end - from_start, strict=True)
    return [Difference(value, gradient, np.array([value])) for value, gradient in pairs]


def _through_link(fit: Fit, columns: list[int], start: Array, end: Array) -> Difference:
    """`start` and `end` are the moved columns, with one row or one for each of the sample's."""
    sample, link, coefficients = fit.rows, fit.estimand.link, fit.coefficients[columns]
    x, kept = sample.x, np.arange(len(fit.coefficients))
    # Each level of a large category is a contrast, so its own columns must not be read each time.
    if 2 * len(columns) > len(kept):
        kept = np.delete(kept, columns)
        x = x[:, kept]
        rest = x @ fit.coefficients[kept] + (0 if sample.offset is None else sample.offset)
    else:
        rest = fit.predictor - x[:, columns] @ coefficients
    low, high = rest + start @ coefficients, rest + end @ coefficients
    pull_low, pull_high = (sample.shares * link.slope(linear) for linear in (low, high))
    gradient = np.zeros(len(fit.coefficients))
    gradient[kept] = (pull_high - pull_low) @ x
    gradient[columns] = _total(pull_high, end) - _total(pull_low, start)
    by_row = link.inverse(high) - link.inverse(low)
    return Difference(float(sample.shares @ by_row), gradient, by_row)


def _total(weights: Array, rows: Array) -> Array:
    return np.asarray(weights @ rows if len(rows) > 1 else weights.sum() * rows[0])
