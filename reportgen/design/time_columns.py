"""The columns that lag(), diff(), trend() and season() stand for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from reportgen.config.specs import UNDESCRIBED, VariableSpec
from reportgen.data.lags import FOLLOWS, clock_column, early_key, periods_of, value_key
from reportgen.data.periods import Calendar
from reportgen.data.structure import over_time, periods_in
from reportgen.data.table import Dropped, Table, raise_faults
from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column
from reportgen.expressions.formula import Formula
from reportgen.expressions.syntax import Node, spell
from reportgen.units import LOG_CHANGE


@dataclass(frozen=True)
class Timing:
    """`kinds` says which function made each column. `about` has their labels and units too."""

    calendar: Calendar
    kinds: Mapping[str, str]
    about: Mapping[str, VariableSpec]
    # The rows as they were, with those that have no earlier period; and the period of each.
    table: Table
    index: Array

    def column(self, call: Node, index: Array) -> Column:
        """trend() or season(), which count from the first of these rows."""
        return clock_column(call, self.table, index, int(self.index.min()))


def with_time_columns(
    table: Table, formula: Formula, about: Mapping[str, VariableSpec], forecasts: bool
) -> tuple[Table, Timing]:
    """A row is left out where the period that it looks back to is not in the data."""
    calls = dict(formula.time_terms)
    # A trend or a season needs each row's time, and the rest need one row for each period.
    stepwise = [f"{call.text}()" for call in calls.values() if call.calls("lag", "diff")]
    stepwise += ["A forecast"] if forecasts else []
    if table.time is None:
        needed_by = [*stepwise, *(f"{call.text}()" for call in calls.values())][0]
        raise InputError(f"{needed_by} needs the rows' times.", "Set time on the dataset.")
    untimed = np.isnan(table.times.values)
    if untimed.all():
        raise InputError(f"No row has a value of {table.time}.")
    table = table.without(untimed, Dropped("missing", int(untimed.sum()), table.time))
    if table.calendar is None or not (
        table.calendar.periodic and table.identifier(FOLLOWS).values.any()
    ):
        # These rows keep a calendar of their own, as a quarterly series does among monthly ones.
        table = over_time(table, table.codes(*filter(None, [table.panel])), calls)
        raise_faults(table.faults, table.lines)
    calendar = table.calendar
    assert calendar is not None
    if (stepwise and not calendar.periodic) or (forecasts and calendar.uneven):
        raise InputError(
            f"{stepwise[-1]} needs evenly spaced periods, and the values of {table.time} are not.",
            "Give each row its day, week, month, quarter or year.",
        )
    index = periods_in(table, stepwise[0]) if stepwise else calendar.index_of(table.times)
    columns, described = dict(table.columns), dict(about)
    early = np.zeros(len(table), dtype=bool)
    span = float(np.ptp(calendar.elapsed(index, int(index.min())))) + 1
    for name, call in calls.items():
        if call.calls("trend", "season"):
            columns[name] = clock_column(call, table, index, int(index.min()))
        else:
            columns[name] = table.identifier(value_key(name))
            if call.calls("lag"):
                # In a batch, a column's unit is known only once the groups are apart.
                columns[name] = replace(columns[name], unit=columns[call.args[0].text].unit)
            if name in formula.names:
                early |= table.identifier(early_key(name)).values > 0
        described[name] = _described(call, calendar, span, described, columns)
    table = replace(table, columns=columns)
    timing = Timing(calendar, {n: call.text for n, call in calls.items()}, described, table, index)
    return table.without(early, Dropped("lagged", int(early.sum()))), timing


def _described(
    call: Node,
    calendar: Calendar,
    length: float,
    about: Mapping[str, VariableSpec],
    columns: Mapping[str, Column],
) -> VariableSpec:
    """A label that the config gives for the term itself is kept. `length` is what trend() spans."""
    if spell(call) in about:
        return about[spell(call)]
    unit = calendar.unit.replace("_", " ")
    if call.text == "trend":
        # A year is the step only where the data hold several.
        yearly = calendar.per_year and length >= 2 * calendar.per_year
        label = "the trend" if "time" in columns else "time"
        unit = calendar.elapsed_unit.replace("_", " ")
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
