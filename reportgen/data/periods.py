"""The periods that a time column counts: years, months, working days and so on."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.data.table import Table
from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column, date_text

Unit = Literal["year", "quarter", "month", "week", "day", "working_day", "hour", "period"]
PER_YEAR = {"year": 1, "quarter": 4, "month": 12, "week": 365.25 / 7, "day": 365.25}
PER_YEAR |= {"working_day": 365.25 * 5 / 7}
# 1 January 1970 was a Thursday.
THURSDAY = 3


@dataclass(frozen=True)
class Calendar:
    """`index` numbers each row's period. Period i is at origin + i * step, counted in `basis`."""

    unit: Unit
    index: Array
    basis: Literal["number", "days", "months", "working_days"]
    origin: float
    step: float
    # Whether its numbers are years, as 1990.25 is.
    years: bool = False

    @property
    def per_year(self) -> float | None:
        return PER_YEAR.get(self.unit)

    def times(self, index: Array) -> Array:
        """As the column would hold them."""
        counts = self.origin + index * self.step
        if self.basis == "months":
            return counts.astype(int).astype("datetime64[M]").astype("datetime64[D]").astype(float)
        if self.basis == "working_days":
            return np.asarray(np.busday_offset(np.datetime64(0, "D"), counts.astype(int)), float)
        return np.asarray(counts)

    def text(self, index: int) -> str:
        time = float(self.times(np.array(index)))
        if self.basis != "number":
            year, month = date_text(time)[:4], int(date_text(time)[5:7])
        elif self.years and self.unit in ("quarter", "month"):
            years, months = divmod(round(12 * time), 12)
            year, month = str(years), months + 1
        else:
            return f"{time:.10g}"
        named = {
            "year": year,
            "quarter": f"{year} Q{(month + 2) // 3}",
            "month": f"{year}-{month:02}",
        }
        return named.get(self.unit) or date_text(time)

    def seasons(self, index: Array, length: int | None) -> tuple[str, Array]:
        """What kind of season each period has, and its number from zero."""
        if length:
            return "position", index % length
        times = self.times(index)
        if self.unit in ("year", "period"):
            raise InputError(
                "season() cannot tell how many periods make a year here.",
                "Give the number, as in season(12).",
            )
        if self.unit == "hour":
            return "hour", np.round(times % 1 * 24).astype(int) % 24
        if self.unit in ("day", "working_day"):
            return "weekday", (times.astype(int) + THURSDAY) % 7
        months = np.round(12 * times).astype(int) % 12 if self.years else _months(times) % 12
        return ("quarter", months // 3) if self.unit == "quarter" else ("month", months)


def _months(days: Array) -> Array:
    return np.asarray(
        np.floor(days).astype(int).astype("datetime64[D]").astype("datetime64[M]").astype(int)
    )


def calendar_of(table: Table, needed_by: str) -> Calendar:
    """No two rows of a unit may share a period. `needed_by` is what the user asked for."""
    if table.time is None:
        raise InputError(f"{needed_by} needs the rows' times.", "Set time on the dataset.")
    column = table.columns[table.time]
    calendar = _of_dates(column) if column.kind == "date" else _of_numbers(column.values)
    if calendar is None:
        raise InputError(
            f"{needed_by} needs evenly spaced periods, and the values of {table.time} are not.",
            "Give each row its day, week, month, quarter or year.",
        )
    units = table.codes(*filter(None, [table.panel]))
    keys = units * (calendar.index.max() + 1) + calendar.index
    order = np.argsort(keys, kind="stable")
    if len(again := order[1:][np.diff(keys[order]) == 0]):
        row, within = int(again[0]), f" for one {table.panel}" if table.panel else ""
        raise InputError(
            f"The period {calendar.text(calendar.index[row])} is repeated{within}, and "
            f"{needed_by} needs one row for each.",
            "Remove or combine the repeats."
            if within
            else "If the rows are of several units, name their column as the dataset's panel.",
            table.place(row),
        )
    return calendar


def moment_text(column: Column, moment: float) -> str:
    """A date of a monthly series, or a year such as 1951.91666667, is named as its month."""
    calendar = _of_dates(column) if column.kind == "date" else None
    if calendar and calendar.unit in ("month", "quarter", "year"):
        return calendar.text(calendar.index[np.argmax(column.values == moment)])
    if column.kind != "number" or not (column.values % 1).any():
        return column.text_of(moment)
    if (calendar := _of_numbers(column.values)) and calendar.years:
        return calendar.text(round((moment - calendar.origin) / calendar.step))
    return f"{moment:.6g}"


def _spacing(values: Array, tolerance: float = 1e-6) -> tuple[Array, float, float] | None:
    """Each value's count of steps from the first, the first, and the step; if that is regular."""
    distinct = np.unique(values)
    gaps = np.diff(distinct)
    step = float(gaps.min()) if len(gaps) else 1.0
    # Fractions of a year are often rounded, so the step is taken from many of them.
    step = float(gaps[gaps < 1.2 * step].mean()) if len(gaps) and tolerance > 1e-6 else step
    counts = (values - distinct[0]) / step
    index = np.round(counts).astype(int)
    regular = np.abs(counts - index).max() <= tolerance and index.max() < 20 * len(distinct)
    return (index, float(distinct[0]), step) if regular else None


def _of_numbers(values: Array) -> Calendar | None:
    spaced = _spacing(values, 0.15 if (values % 1).any() else 1e-6)
    if spaced is None:
        return None
    index, origin, step = spaced
    units: dict[Unit, float] = {"year": 1, "quarter": 1 / 4, "month": 1 / 12}
    for unit, length in units.items() if 1500 <= origin <= values.max() <= 2200 else ():
        if math.isclose(step, length, rel_tol=0.02):
            return Calendar(unit, index, "number", origin, length, years=True)
    return Calendar("period", index, "number", origin, step)


def _of_dates(column: Column) -> Calendar | None:
    days = column.local(column.values)
    if len(distinct := np.unique(days)) > 1 and np.diff(distinct).min() >= 28:
        names: dict[float, Unit] = {1: "month", 3: "quarter", 12: "year"}
        four_weekly = (np.diff(distinct) % 28 == 0).all() and len(distinct) > 2
        if not four_weekly and (spaced := _spacing(_months(days))):
            return Calendar(names.get(spaced[2], "period"), spaced[0], "months", *spaced[1:])
    if not (days % 1).any() and np.ptp(days) > 14 and np.diff(distinct).min() == 1:
        dates = days.astype(int).astype("datetime64[D]")
        if np.is_busday(dates).all() and (spaced := _spacing(np.busday_count("1970-01-01", dates))):
            return Calendar("working_day", spaced[0], "working_days", *spaced[1:])
    if (spaced := _spacing(days, 1e-3)) is None:
        return None
    hours: dict[float, Unit] = {1: "hour", 24: "day", 168: "week"}
    return Calendar(hours.get(round(24 * spaced[2], 3), "period"), spaced[0], "days", *spaced[1:])
