"""The values of lag() and diff(): each row's look back to an earlier period of its own series."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reportgen.data.selection import undefined_at
from reportgen.data.table import HIDDEN, Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.syntax import Node, spell

# Whether the dataset has the period before a row's own.
FOLLOWS = f"{HIDDEN}follows"
MONTHS = "January February March April May June July August September October November December"
SEASONS = {
    "month": MONTHS.split(),
    "quarter": ["Q1", "Q2", "Q3", "Q4"],
    "weekday": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(),
    "hour": [f"{hour}:00" for hour in range(24)],
}


def value_key(name: str) -> str:
    return f"{HIDDEN}value of {name}"


def early_key(name: str) -> str:
    """Marks the rows for which the term would need a period that the data lack."""
    return f"{HIDDEN}too early for {name}"


def periods_of(call: Node) -> int:
    return int(call.args[1].number) if call.args[1:] else 1


def clock_column(call: Node, table: Table, index: Array, first: int) -> Column:
    """trend() or season() in these periods, counted from period `first`."""
    assert table.calendar is not None
    if call.text == "trend":
        return Column(table.calendar.elapsed(index, first))
    if call.args:
        length = int(call.args[0].number)
        numbers, names = (index - first) % length, [f"season {n + 1}" for n in range(length)]
    else:
        kind, numbers = table.calendar.seasons(index)
        names = SEASONS[kind]
    return Column(numbers + 1.0, value_labels={n + 1.0: text for n, text in enumerate(names)})


def _earlier(series: Array, index: Array, periods: int) -> tuple[Array, Array]:
    """The row of the same series so many periods before, and whether there is one."""
    keys = series * (index.max() + 1 + periods) + index
    order = np.argsort(keys)
    rows = order[np.searchsorted(keys[order], keys - periods)]
    return rows, keys[rows] == keys - periods


def with_lags(table: Table, series: Array, calls: Mapping[str, Node]) -> Table:
    """Every row has a time. Each of `calls` comes after those whose columns it needs."""
    assert table.calendar is not None
    index = table.calendar.index_of(table.times)
    columns, faults = dict(table.columns), list(table.faults)
    early: dict[str, Array] = {}
    never = np.zeros(len(table), dtype=bool)
    noted = {FOLLOWS: Column(_earlier(series, index, 1)[1] * 1.0)}
    inside = {name for call in calls.values() for name in call.names()}
    for name, call in calls.items():
        if call.calls("trend", "season"):
            if name in inside:
                columns[name] = clock_column(call, table, index, int(index.min()))
            continue
        inner, (rows, found) = call.args[0], _earlier(series, index, periods_of(call))
        if not inner.names():
            raise InputError(f"{spell(call)} needs a column.")
        unknown = np.logical_or.reduce([early.get(n, never) for n in inner.names()])
        if call.text == "lag":
            column = columns[inner.text]
            columns[name] = replace(
                column, values=np.where(found, column.values[rows], np.nan), label=""
            )
            early[name] = ~found | unknown[rows]
        else:
            values = evaluate(inner, columns)
            known = np.logical_and.reduce([~np.isnan(columns[n].values) for n in inner.names()])
            if (undefined := known & ~np.isfinite(values)).any():
                faults.append(undefined_at(inner, undefined, replace(table, columns=columns), None))
                values = np.where(undefined, np.nan, values)
            columns[name] = Column(np.where(found, values - values[rows], np.nan))
            early[name] = ~found | unknown | unknown[rows]
        noted |= {value_key(name): columns[name], early_key(name): Column(early[name] * 1.0)}
    return replace(table.noting(noted), faults=tuple(faults))
