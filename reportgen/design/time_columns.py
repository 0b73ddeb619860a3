"""The columns that lag(), diff(), trend() and season() stand for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from reportgen.config.specs import UNDESCRIBED, VariableSpec
from reportgen.data.periods import Calendar, calendar_of
from reportgen.data.selection import refuse_undefined
from reportgen.data.table import Dropped, Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.formula import Formula
from reportgen.expressions.syntax import Node, spell
from reportgen.units import LOG_CHANGE

MONTHS = "January February March April May June July August September October November December"
SEASONS = {
    "month": MONTHS.split(),
    "quarter": ["Q1", "Q2", "Q3", "Q4"],
    "weekday": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(),
    "hour": [f"{hour}:00" for hour in range(24)],
}


@dataclass(frozen=True)
class Timing:
    """`kinds` says which function made each column. `about` has their labels and units too."""

    calendar: Calendar
    kinds: Mapping[str, str]
    about: Mapping[str, VariableSpec]
    # The rows as they were, with those that have no earlier period.
    table: Table


def with_time_columns(
    table: Table, formula: Formula, about: Mapping[str, VariableSpec]
) -> tuple[Table, Timing]:
    """A row is left out where the period that it looks back to is not in the data."""
    name = table.time or ""
    if table.time and (untimed := np.isnan(table.columns[name].values)).any():
        table = table.without(untimed, Dropped("missing", int(untimed.sum()), name))
    calendar = calendar_of(
        table, next((f"{call.text}()" for _, call in formula.time_terms), "A forecast")
    )
    columns, described = dict(table.columns), dict(about)
    absent = {name: np.zeros(len(table), dtype=bool) for name in columns}
    for name, call in formula.time_terms:
        columns[name], absent[name] = _column(
            call, replace(table, columns=columns), calendar, absent
        )
        described[name] = _described(call, calendar, described, columns)
    kinds = {name: call.text for name, call in formula.time_terms}
    table = replace(table, columns=columns)
    early = np.logical_or.reduce([absent[name] for name in formula.names])
    timing = Timing(calendar, kinds, described, table)
    return table.without(early, Dropped("lagged", int(early.sum()))), timing


def periods_of(call: Node) -> int:
    return int(call.args[1].number) if call.args[1:] else 1


def season_of(call: Node, calendar: Calendar, index: Array) -> Column:
    kind, numbers = calendar.seasons(index, int(call.args[0].number) if call.args else None)
    names = SEASONS.get(kind) or [f"season {own + 1}" for own in range(numbers.max() + 1)]
    return Column(numbers + 1.0, value_labels={own + 1.0: text for own, text in enumerate(names)})


def _earlier(table: Table, calendar: Calendar, periods: int) -> tuple[Array, Array]:
    """The row of the same unit so many periods before, and whether there is one."""
    units = table.codes(*filter(None, [table.panel]))
    keys = units * (calendar.index.max() + 1 + periods) + calendar.index
    order = np.argsort(keys)
    rows = order[np.searchsorted(keys[order], keys - periods)]
    return rows, keys[rows] == keys - periods


def _column(
    call: Node, table: Table, calendar: Calendar, absent: Mapping[str, Array]
) -> tuple[Column, Array]:
    """With the rows for which it would need a period that the data lack."""
    never = np.zeros(len(table), dtype=bool)
    if call.text == "trend":
        return Column(calendar.index + 1.0), never
    if call.text == "season":
        return season_of(call, calendar, calendar.index), never
    inner, (rows, found) = call.args[0], _earlier(table, calendar, periods_of(call))
    if not inner.names():
        raise InputError(f"{spell(call)} needs a column.")
    unknown = np.logical_or.reduce([absent[name] for name in inner.names()])
    if call.text == "lag":
        column = table.columns[inner.text]
        values = np.where(found, column.values[rows], np.nan)
        return replace(column, values=values, label=""), ~found | unknown[rows]
    values = evaluate(inner, table.columns)
    known = np.logical_and.reduce([~np.isnan(table.columns[n].values) for n in inner.names()])
    refuse_undefined(inner, known & ~np.isfinite(values), table)
    return Column(np.where(found, values - values[rows], np.nan)), ~found | unknown | unknown[rows]


def _described(
    call: Node, calendar: Calendar, about: Mapping[str, VariableSpec], columns: Mapping[str, Column]
) -> VariableSpec:
    """A label that the config gives for the term itself is kept."""
    if spell(call) in about:
        return about[spell(call)]
    unit = calendar.unit.replace("_", " ")
    if call.text == "trend":
        # A year is the step only where the data hold several.
        yearly = calendar.per_year and calendar.index.max() + 1 >= 2 * calendar.per_year
        label = "the trend" if "time" in columns else "time"
        keys = {"label": label, "unit": f"{unit}s", "step": calendar.per_year if yearly else 1}
        return UNDESCRIBED.model_copy(update={**keys, "type": "number"})
    if call.text == "season":
        return UNDESCRIBED.model_copy(update={"label": "season", "type": "category"})
    inner, periods = call.args[0], periods_of(call)
    labels = {n: (n in about and about[n].label) or columns[n].label or n for n in inner.names()}
    first, span = about.get(inner.names()[0], UNDESCRIBED), f"{periods} {unit}s"
    if call.text == "lag":
        label = f"{labels[inner.text]} {span if periods > 1 else f'one {unit}'} earlier"
        return first.model_copy(update={"label": label})
    over = f" over {span}" if periods > 1 else ""
    if (inner.calls("log") and not inner.args[1:]) or (inner.op == "name" and first.logged == np.e):
        label = f"growth in {spell(inner.args[0] if inner.args else inner, labels)}{over}"
        return UNDESCRIBED.model_copy(update={"label": label, "unit": LOG_CHANGE, "step": 0.01})
    own = first.unit if inner.op == "name" and not first.logged else ""
    own = "percentage points" if own in ("percent", "%") else own
    label = f"the change in {spell(inner, labels)}{over}"
    return UNDESCRIBED.model_copy(update={"label": label, "unit": own, "type": "number"})
