"""Which rows a model uses. They are chosen once, before anything is computed."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reportgen.config.models import ModelSpec
from reportgen.config.specs import VariableSpec
from reportgen.data.selection import refuse_undefined
from reportgen.data.table import Dropped, Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column
from reportgen.expressions.evaluate import evaluate, with_constants
from reportgen.expressions.formula import Formula


def _needed(table: Table, spec: ModelSpec, formula: Formula) -> list[str]:
    names = (*formula.names, *spec.side_columns.values(), table.time, table.panel)
    return list(dict.fromkeys(filter(None, names)))


def lacking(table: Table, spec: ModelSpec, formula: Formula) -> Array:
    """Whether each row is without a value that the model needs."""
    columns = (table.columns[name].values for name in _needed(table, spec, formula))
    return np.asarray(np.logical_or.reduce([np.isnan(values) for values in columns]))


def complete_rows(table: Table, spec: ModelSpec, formula: Formula) -> Table:
    """A row that lacks several values is counted under the first."""
    gone, causes = np.zeros(len(table), dtype=bool), []
    for name in _needed(table, spec, formula):
        missing = np.isnan(table.columns[name].values)
        if count := int(np.count_nonzero(missing > gone)):
            causes.append(Dropped("missing", count, name))
            gone |= missing
    if causes:
        table = replace(table.take(~gone), dropped=(*table.dropped, *causes))
    if spec.weights:
        zero = measure(table, spec.weights, "a weight", zero_allowed=True) == 0
        table = table.without(zero, Dropped("zero_weight", int(zero.sum()), spec.weights))
    return table


def measure(table: Table, name: str, what: str, zero_allowed: bool = False) -> Array:
    values = table.columns[name].numbers(name)
    if (bad := values < 0 if zero_allowed else values <= 0).any():
        raise InputError(
            f"{name} is {what}, but is {'negative' if zero_allowed else 'zero or negative'} in "
            f"{int(bad.sum()):,} of the rows, starting here.",
            "Correct them, or filter them out.",
            table.place(int(np.argmax(bad))),
        )
    return values


def check_defined(table: Table, formula: Formula) -> None:
    terms = [*formula.terms, *(term for own in formula.random for term in own.terms)]
    terms += formula.instruments.excluded if formula.instruments else ()
    for node in dict.fromkeys((formula.outcome, *(factor for term in terms for factor in term))):
        inner = node.args[0] if node.calls("C", "poly", "bs", "ns") else node
        if inner.op != "name":
            values = evaluate(with_constants(inner, table.columns), table.columns)
            refuse_undefined(inner, ~(np.abs(values) < 1e150), table)


def in_original_units(
    table: Table,
    names: tuple[str, ...],
    about: Mapping[str, VariableSpec],
    like: Table | None = None,
) -> dict[str, Column]:
    """Stored logs are undone, and a date becomes the days since the first, here or in `like`."""
    columns = {}
    for name in names:
        column, spec = table.columns[name], about.get(name)
        if spec and spec.logged:
            logs = column.numbers(name)
            if np.abs(logs).max(initial=0) * np.log(spec.logged) > 200:
                cause = f"{name} is marked as logged, but holds values too large to be logs."
                raise InputError(cause, f"Remove logged, and write log({name}) in the formula.")
            column = Column(spec.logged**logs, label=column.label)
        elif column.kind == "date" and not (spec and spec.categorical):
            first = float((table if like is None else like).columns[name].values.min())
            since = float(column.local(first))
            column = Column(column.values - first, label=column.label, unit="days", since=since)
        columns[name] = column
    return columns
