"""A series' next periods, and how the same method would have done on its last ones."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.config.models import ForecastSpec
from reportgen.config.specs import UNDESCRIBED, VariableSpec
from reportgen.data.lags import periods_of
from reportgen.design.rows import in_original_units
from reportgen.design.time_columns import Timing
from reportgen.design.variables import Variable, describe
from reportgen.errors import InputError, suggest
from reportgen.expressions.column import Array
from reportgen.findings.effects.predictions import outcome_values
from reportgen.findings.finding import Finding
from reportgen.models.fit import Fit
from reportgen.models.needs import Need
from reportgen.studies.paths import Paths, level_of, unbroken

PATHS = 4_001
# The share of outcomes that the fan's inner band holds.
LIKELY = 0.5
FEWEST_PERIODS = 10


@dataclass(frozen=True)
class Period:
    time: str
    value: float
    low: float
    high: float
    likely_low: float
    likely_high: float


@dataclass(frozen=True)
class HeldOut:
    """Mean absolute errors in the last `periods`. The naive forecast looks `back` so many."""

    periods: int
    error: float
    naive_error: float
    back: int


@dataclass(frozen=True)
class Forecast(Finding):
    """`given` are the predictors whose future values were supplied, and are taken as certain."""

    kind = topic = "forecast"
    periods: tuple[Period, ...]
    last_time: str
    last_value: float
    held_out: HeldOut | None
    error_order: int
    given: tuple[str, ...]
    _variable: Variable
    _timing: Timing
    _index: Array
    _history: Array


def forecast(
    fit: Fit, spec: ForecastSpec, about: Mapping[str, VariableSpec], alpha: float
) -> Forecast:
    table = fit.rows.table
    if not fit.has(Need.REGRESSION | Need.SUMS_OF_SQUARES) or fit.outcome.event or fit.spec.weights:
        raise InputError(
            "A forecast is supported only for an unweighted linear model of one series."
        )
    if table.panel and table.codes(table.panel).any():
        raise InputError(
            "A forecast is of one series, and this is a panel.",
            f"Set by: {table.panel}, for a report on each.",
        )
    if len(table) < FEWEST_PERIODS:
        raise InputError(
            f"A forecast needs at least {FEWEST_PERIODS} periods, and there are {len(table)}."
        )
    timing = fit.timing
    assert timing is not None
    calendar, rows = timing.calendar, np.flatnonzero(np.isin(timing.table.lines, table.lines))
    index = timing.index[rows]
    _refuse_closed_hours(timing, index, spec.periods)
    name = level_of(fit)[0]
    variable, history = fit.outcome.variable, outcome_values(fit, fit.rows.y)
    if name:
        column = in_original_units(table, (name,), about)[name]
        variable, history = (
            describe(name, column, about.get(name, UNDESCRIBED), None, False),
            column.values,
        )
    futures = _futures(fit, timing, spec, int(index[-1]))
    paths, periods = Paths(fit, timing, index, PATHS), []
    shares = [alpha / 2, 1 - alpha / 2, (1 - LIKELY) / 2, (1 + LIKELY) / 2]
    for known in futures:
        with np.errstate(all="ignore"):
            values = paths.step(known)
        ends = np.nanquantile(values, shares).tolist()
        periods.append(Period(calendar.text(paths.index), float(values[0]), *ends))
    return Forecast(
        variables=(),
        periods=tuple(periods),
        last_time=calendar.text(int(index[-1])),
        last_value=float(history[-1]),
        held_out=_held_out(fit, timing, rows, history, spec.periods),
        error_order=len(paths.errors),
        given=tuple(own for own in _supplied(fit) if own != table.time and own in futures[0]),
        _variable=variable,
        _timing=timing,
        _index=index,
        _history=history,
    )


def _refuse_closed_hours(timing: Timing, index: Array, periods: int) -> None:
    calendar, ahead = timing.calendar, index[-1] + 1 + np.arange(periods)
    if calendar.unit == "hour" and np.ptp(index) > 72:
        closed = ~np.isin(calendar.seasons(ahead)[1], calendar.seasons(index)[1])
        if closed.any():
            raise InputError(
                f"The forecast would be for {calendar.text(ahead[closed][0])}, and no day has data "
                "at that hour.",
                "Count the open hours from 1 in a column, and make that the time.",
            )


def _supplied(fit: Fit) -> list[str]:
    """The data's columns that the predictors need, besides the outcome's own."""
    formula = fit.design.formula
    own = formula.in_the_data(formula.outcome.names())
    return [name for name in formula.in_the_data(formula.predictors) if name not in own]


def _futures(fit: Fit, timing: Timing, spec: ForecastSpec, last: int) -> list[dict[str, float]]:
    """From the config; else from rows that have no outcome yet; and for the time, the calendar."""
    names, table, calendar = _supplied(fit), timing.table, timing.calendar
    rows = dict(zip(timing.index.tolist(), range(len(table)), strict=True))
    futures: list[dict[str, float]] = [{} for _ in range(spec.periods)]
    for name, texts in spec.future.items():
        if name not in names:
            raise InputError(f"{name} is not a predictor.", suggest(name, names))
        if len(texts) not in (1, spec.periods):
            raise InputError(
                f"{name} has {len(texts)} future values, for {spec.periods} periods.",
                "Give one, or one for each.",
            )
    for index, known in enumerate(futures, last + 1):
        for name in names:
            if texts := spec.future.get(name, ()):
                known[name] = _stored(fit, timing, name, texts[(index - last - 1) % len(texts)])
            elif name == table.time and table.columns[name].kind == table.times.kind:
                known[name] = float(calendar.times(np.array(index)))
            elif index in rows and not np.isnan(value := table.columns[name].values[rows[index]]):
                known[name] = float(value)
    return futures


def _stored(fit: Fit, timing: Timing, name: str, text: str) -> float:
    column = timing.table.columns[name]
    known = column.holding(column.values[~np.isnan(column.values)])
    about = timing.about.get(name, UNDESCRIBED).model_copy(update={"logged": None})
    return describe(name, known, about, None, False).value_of(text)


def _held_out(fit: Fit, timing: Timing, rows: Array, history: Array, wanted: int) -> HeldOut | None:
    """With the predictors' true values, so that only the model is on trial."""
    index = timing.index[rows]
    count = min(max(wanted, 4), len(rows) // 4, unbroken(index) - 1)
    kept = len(rows) - count
    if count < 2 or kept < FEWEST_PERIODS or (earlier := fit.on_rows(np.arange(kept))) is None:
        return None
    paths, columns = Paths(earlier, timing, index[:kept], 1), timing.table.columns
    steps = (
        {name: float(columns[name].values[row]) for name in _supplied(fit)} for row in rows[kept:]
    )
    try:
        foretold = np.array([paths.step(known)[0] for known in steps])
    except InputError:
        # It looks back to a period that is missing, or to a level that the earlier rows lack.
        return None
    looked_back = [periods_of(call) for _, call in fit.design.formula.time_terms if call.args[1:]]
    seasons = [
        len(v.levels) for n, v in fit.design.variables.items() if timing.kinds.get(n) == "season"
    ]
    # The rival is the best of repeating the last value, the last season and the last year.
    cycles = {1, max(1, round(timing.calendar.per_year or 1)), *looked_back, *seasons}

    def miss(values: Array) -> float:
        return float(np.abs(values - history[kept:]).mean())

    naive = [
        (miss(history[kept - b + np.arange(count) % b]), b)
        for b in sorted(cycles)
        if b <= unbroken(index[:kept])
    ]
    return HeldOut(count, miss(foretold), *min(naive))
