"""A dataset's structure: its calendar, its series, when treatments began, and its codings.

All of it is read once, from every row, before a filter, a group or a missing value removes any.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from reportgen.config.config import Config
from reportgen.config.models import ModelSpec
from reportgen.config.specs import UNDESCRIBED
from reportgen.data.cleaning.numbered_dates import (
    Ambiguous,
    as_dates,
    fiscal_years,
    form_of,
    names_time,
    refuse_unread_periods,
)
from reportgen.data.lags import with_lags
from reportgen.data.periods import across_clock_changes, read_calendar
from reportgen.data.roles import matched_name
from reportgen.data.selection import computed
from reportgen.data.table import HIDDEN, TIMES, Table, numbered
from reportgen.errors import InputError, located
from reportgen.expressions.column import Array, Column
from reportgen.expressions.evaluate import evaluate
from reportgen.expressions.parser import parse
from reportgen.expressions.syntax import Node, spell


def start_key(treatment: str) -> str:
    """The period in which each row's unit was first treated, or infinity."""
    return f"{HIDDEN}start of {treatment}"


def with_structure(table: Table, config: Config, dataset: str) -> Table:
    models = list(config.models_on(dataset).values())
    table = replace(table, statuses=_statuses(table, models))
    if table.time is None:
        return table
    calls = {name: call for model in models for name, call in model.parsed().time_terms}
    treatments = {model.did.treated for model in models if model.did and model.did.treated}
    named = bool(calls) or any(model.forecast for model in models)
    with located(config.place("datasets", dataset, "time")):
        table = _with_times(table, config, dataset, named)
    if not (named or treatments) or np.isnan(table.times.values).all():
        return table
    parts = _conditions(parse(config.datasets[dataset].filter or "1", config.params))
    series = _series(table, config.by, parts)
    if (instants := across_clock_changes(table.times, series)) is not table.times:
        table = table.noting({TIMES: instants})
    rows = np.flatnonzero(_history(table, series, parts))
    if not len(rows):
        return table
    with located(config.place("datasets", dataset, "time")):
        past = over_time(table.take(rows), numbered(series[rows]), calls, treatments)
    noted = {}
    for name in past.identifiers.keys() - table.identifiers.keys():
        values = np.full(len(table), np.nan)
        values[rows] = past.identifiers[name].values
        noted[name] = past.identifiers[name].holding(values)
    noted = dict(sorted(noted.items()))
    return replace(table.noting(noted), calendar=past.calendar, faults=past.faults)


def over_time(
    table: Table, series: Array, calls: Mapping[str, Node], treatments: Iterable[str] = ()
) -> Table:
    """With the calendar, lags and starts of treatment that these rows show. Each has a time."""
    calendar = read_calendar(table.times, int(series.max()) + 1)
    table, index = replace(table, calendar=calendar), calendar.index_of(table.times)
    for name in (name for name in treatments if name in table.columns):
        treated = np.zeros(len(table), dtype=bool)
        # Any other value is refused by the model, if its row is kept.
        with suppress(InputError):
            treated = table.columns[name].numbers(name) == 1
        table = table.noting({start_key(name): Column(adoption(series, index, treated)[series])})
    return with_lags(table, series, calls)


def adoption(units: Array, periods: Array, treated: Array) -> Array:
    """Each unit's first treated period, or infinity."""
    first = np.full(units.max() + 1, np.inf)
    np.minimum.at(first, units[treated], periods[treated])
    return first


def periods_in(table: Table, needed_by: str) -> Array:
    """Each row's period, which no two rows of a unit may share. `needed_by` is the user's word."""
    assert table.calendar is not None
    index = table.calendar.index_of(table.times)
    keys = table.codes(*filter(None, [table.panel])) * (index.max() + 1) + index
    order = np.argsort(keys, kind="stable")
    if len(again := order[1:][np.diff(keys[order]) == 0]):
        row, within = int(again[0]), f" for one {table.panel}" if table.panel else ""
        raise InputError(
            f"The period {table.calendar.text(index[row])} is repeated{within}, and "
            f"{needed_by} needs one row for each.",
            "Remove or combine the repeats."
            if within
            else "If the rows are of several units, name their column as the dataset's panel.",
            table.place(row),
        )
    return index


def with_dated_slopes(table: Table, config: Config, dataset: str) -> Table:
    """As a predictor, 202301 is a date. It is 89 more than the month before only as a number."""
    if config.for_students:
        return table
    slopes, computed_with = set[str](), set[str]()
    for model in config.models_on(dataset).values():
        for factor in (factor for term in model.parsed().terms for factor in term):
            inner = (
                factor.args[0] if factor.calls("poly", "bs", "ns") or factor.op == "^" else factor
            )
            if not factor.calls("C"):
                (slopes if inner.op == "name" else computed_with).update(inner.names())
    for name in sorted(slopes & table.columns.keys()):
        column, about = table.columns[name], config.variables.get(name, UNDESCRIBED)
        if column.kind != "number" or about.type or about.categorical or about.logged:
            continue
        form = None
        # Within one year, months and weeks are both counted rightly by the numbers themselves.
        with suppress(Ambiguous):
            form = form_of(name, column.values, config.datasets[dataset].dates, name == table.time)
        if form and form != "excel":
            if name in computed_with:
                raise InputError(
                    f"{name} holds dates, such as {column.text_of(np.nanmin(column.values))}, and "
                    "a formula has it both as a slope and in arithmetic.",
                    f"Move the arithmetic to derive, or give {name} type: number under variables.",
                    config.place("datasets", dataset),
                )
            table = replace(table, columns={**table.columns, name: as_dates(column, form)})
    return table


def _statuses(table: Table, models: Sequence[ModelSpec]) -> dict[str, frozenset[float]]:
    found = {}
    for event in filter(None, (model.parsed().event for model in models)):
        # One that cannot be read is refused with its model.
        with suppress(InputError, KeyError):
            values = np.atleast_1d(evaluate(event, table.columns))
            found[spell(event)] = frozenset(np.unique(values[~np.isnan(values)]).tolist())
    return found


def _with_times(table: Table, config: Config, dataset: str, named: bool) -> Table:
    """`named` is whether a model names the periods, so that months must be told from weeks."""
    name = str(table.time)
    column, as_written = (
        table.columns[name],
        config.variables.get(name, UNDESCRIBED).type == "number",
    )
    if not as_written and (years := fiscal_years(column)):
        return table.noting({TIMES: years})
    if column.kind == "text":
        try:
            column = Column(column.numbers(name))
        except InputError as error:
            raise InputError(error.cause, "A time column holds dates or numbers.") from None
        table = replace(table, columns={**table.columns, name: column})
    if column.kind == "date" or as_written:
        return table
    try:
        form = form_of(name, column.values, config.datasets[dataset].dates, True)
    except Ambiguous:
        if named:
            raise
        return table
    if form is None and named:
        refuse_unread_periods(name, column.values)
    return table.noting({TIMES: as_dates(column, form)}) if form else table


def _conditions(node: Node) -> list[Node]:
    if node.op == "and" or (node.op == "sum" and len(node.args) == 1):
        return [part for side in node.args for part in _conditions(side)]
    return [node]


def _repeats(series: Array, periods: Array) -> int:
    """How many rows have the period of another in their series."""
    keys = series * (periods.max(initial=0) + 1) + periods
    return len(keys) - int(numbered(keys).max(initial=-1)) - 1


def _series(table: Table, by: Sequence[str], conditions: Sequence[Node]) -> Array:
    """Each row's series: its unit, and any group or label without which periods would repeat."""
    names, periods = list(filter(None, [table.panel])), numbered(table.times.values)
    labels = filter(None, map(matched_name, conditions))
    for name in dict.fromkeys((*by, *labels)):
        apart = _repeats(table.codes(*names, name), periods) < _repeats(
            table.codes(*names), periods
        )
        if not (apart or table.panel):
            # One client's rows are not another's past, nor are those of two that take turns.
            in_turns = np.diff(table.codes(name)[np.argsort(periods)]).all()
            apart = bool(in_turns or name in by) and not names_time(name)
        names += [name] if apart else []
    return table.codes(*names)


def _history(table: Table, series: Array, conditions: Sequence[Node]) -> Array:
    """The rows that pass the filter, and all others that would not repeat a period of theirs."""
    timed, periods = ~np.isnan(table.times.values), numbered(table.times.values)
    if not _repeats(series[timed], periods[timed]):
        return timed
    met = [np.abs(computed(condition, table)) > 0 for condition in conditions]
    needed = dict(enumerate(met))

    def repeats(masks: Iterable[Array]) -> int:
        rows = np.logical_and.reduce([timed, *masks])
        return _repeats(series[rows], periods[rows])

    for place in range(len(met)):
        if repeats(mask for other, mask in needed.items() if other != place) == repeats(met):
            del needed[place]
    return np.asarray(np.logical_and.reduce([timed, *needed.values()]))
