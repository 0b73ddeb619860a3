"""The outcome: what is modelled, and the scale on which changes in it are stated."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportgen.design.coding import with_stored_logs
from reportgen.design.roles import is_polynomial, log_of, probe
from reportgen.design.variables import Level, Summary, Variable, summarise
from reportgen.errors import InputError, listed
from reportgen.expressions.column import TRUTH, Array, Column
from reportgen.expressions.evaluate import evaluate, log_base, with_constants
from reportgen.expressions.syntax import Node, read_number, spell

Scale = Literal["units", "percent", "points", "rate"]
"""In its own units; in percent, as it is logged; as a probability; in percent, as a count."""


@dataclass(frozen=True)
class Outcome:
    """`variable` is what sentences speak of; `label` is what the equation has on its left."""

    variable: Variable
    label: str
    scale: Scale
    event: Level | None = None
    # What is modelled is log_offset + log_factor * ln(variable), when the scale is percent.
    log_factor: float = 1.0
    log_offset: float = 0.0


def build_outcome(
    node: Node,
    scale: Scale,
    event: str | None,
    variables: Mapping[str, Variable],
    columns: Mapping[str, Column],
    weights: Array | None = None,
) -> tuple[Outcome, Array]:
    """The outcome and its values. `scale` is the family's own."""
    first = variables[node.names()[0]]
    two_groups = node.op == "name" and len(first.levels) == 2 and scale != "rate"
    if two_groups and (scale == "points" or event or _default_event(first)):
        level = first.level(event) if event else _default_event(first)
        if level is None:
            raise InputError(
                f"It is not clear which value of {first.name} is the event: "
                f"{listed(level.key for level in first.levels)}.",
                f'Set it on the model, as in event: "{first.levels[1].key}".',
            )
        happened = (columns[first.name].values == level.code).astype(float)
        return Outcome(first, first.label, "points", level), happened
    if event and node.op == "name":
        raise InputError(
            f"event applies to an outcome with two values, and {first.name} is not one."
        )
    spelt = with_stored_logs(node, variables)
    labels = {name: variables[name].label for name in node.names()}
    has_rows = len(columns[first.name].values) > 0
    expression = with_constants(spelt, columns) if has_rows else spelt
    try:
        values = evaluate(expression, columns)
    except InputError as error:
        remedy = "The outcome must be a number, or have two values with family: logit."
        raise InputError(error.cause, remedy) from None
    label = spell(spelt, labels)

    def made(source: Node, own: Array) -> Variable:
        summary = summarise(own, weights) if has_rows else Summary()
        return Variable(spell(source), spell(source, labels), summary=summary)

    if scale == "points" or (has_rows and scale == "units" and np.isin(values[:99], (0, 1)).all()):
        if np.isin(values, (0, 1)).all():
            variable = first if node.op == "name" else made(spelt, values)
            return Outcome(variable, label, "points", Level(1, "1", "1")), values
        if scale == "points":
            raise InputError(
                f"{spell(node)} has {len(np.unique(values)):,} values, but this family needs two.",
                f"Use family: linear, or model a condition, as in I({first.name} > 0) ~ ...",
            )
    if spelt.op == "name":
        return Outcome(made(spelt, values) if first.levels else first, label, scale), values
    if scale == "units" and len(labels) == 1 and not first.levels:
        grid = probe(first)
        curve = evaluate(expression, {first.name: Column(grid)})
        if is_polynomial(curve, log_of(grid), 1) and not is_polynomial(curve, grid, 1):
            factor = float((curve[-1] - curve[0]) / math.log(grid[-1] / grid[0]))
            offset = float(curve[0] - factor * math.log(grid[0]))
            if factor > 0:
                return Outcome(first, label, "percent", None, factor, offset), values
    if scale == "units" and spelt.calls("log", "log2", "log10"):
        factor = 1 / math.log(log_base(spelt))
        inner = made(spelt.args[0], np.exp(values / factor))
        return Outcome(inner, label, "percent", None, factor), values
    return Outcome(replace(made(spelt, values), label=label), label, scale), values


def _default_event(variable: Variable) -> Level | None:
    """1, true or yes, when the other value is 0, false or no."""
    truth = {TRUTH.get(v.key.casefold(), read_number(v.key)): v for v in variable.levels}
    return truth[1] if set(truth) == {0, 1} else None
