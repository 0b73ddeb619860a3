"""The periods that a time column counts: years, months, working days, waves and so on."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportgen.errors import InputError
from reportgen.expressions.column import THURSDAY, Array, Clock, Column, date_text

Unit = Literal["year", "quarter", "month", "week", "day", "working_day", "hour", "wave", "period"]
YEAR, HOUR = 365.25, 1 / 24
# A closure may last this many working days. A longer one, or many of them, is missing data.
LONGEST_HOLIDAY, MOST_HOLIDAYS = 7, 0.15


@dataclass(frozen=True)
class Calendar:
    """Period i is at origin + i * step, counted in `basis`; or else it is the i-th of `listed`."""

    unit: Unit
    basis: Literal["number", "days", "months"]
    origin: float = 0.0
    step: float = 1.0
    per_year: float | None = None
    # Whether its numbers are years, as 1990.25 is.
    years: bool = False
    listed: Array | None = None
    # For working days: which weekdays they are, from Monday, and the dates that were holidays.
    weekdays: tuple[bool, ...] = ()
    holidays: tuple[float, ...] = ()
    # Periods shorter than a day are counted in UTC, and named by this.
    clock: Clock = ()
    # False for scattered times, in which nothing is one period before anything else.
    periodic: bool = True

    @property
    def uneven(self) -> bool:
        return self.listed is not None and not self.weekdays

    @property
    def cycle(self) -> int | None:
        """How many periods make a round of its seasons."""
        lengths = {
            "quarter": 4,
            "month": 12,
            "day": 7,
            "working_day": sum(self.weekdays),
            "hour": 24,
        }
        return lengths.get(self.unit)

    def index_of(self, column: Column) -> Array:
        """Each row's period."""
        times = column.values if self.clock else column.local(column.values)
        if self.listed is not None:
            return np.asarray(np.searchsorted(self.listed, times))
        counts = _months(times) if self.basis == "months" else times
        return np.asarray(np.round((counts - self.origin) / self.step).astype(int))

    def times(self, index: Array) -> Array:
        """As the column would hold them."""
        if self.listed is not None:
            last = len(self.listed) - 1
            if not self.weekdays:
                return np.asarray(self.listed[index])
            day = np.datetime64(int(self.listed[last]), "D")
            ahead = np.busday_offset(day, np.maximum(index - last, 0), "backward", self.weekdays)
            return np.where(index > last, ahead.astype(float), self.listed[np.minimum(index, last)])
        counts = self.origin + index * self.step
        if self.basis == "months":
            return counts.astype(int).astype("datetime64[M]").astype("datetime64[D]").astype(float)
        return np.asarray(counts)

    def elapsed(self, index: Array, first: int) -> Array:
        """What trend() counts, from 1: periods, or between uneven ones the time itself."""
        if not self.uneven:
            return np.asarray(index - first + 1.0)
        return np.asarray((self.times(index) - self.times(np.array(first))) / self.step + 1)

    @property
    def elapsed_unit(self) -> str:
        if not self.uneven:
            return self.unit
        return {1: "year", YEAR: "day", None: "period"}[self.per_year]

    def _shown(self, index: Array) -> Array:
        return Column(index, "date", clock=self.clock).local(self.times(index))

    def text(self, index: int) -> str:
        time = float(self._shown(np.array(index)))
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

    def seasons(self, index: Array) -> tuple[str, Array]:
        """What kind of season each period has, and its number from zero."""
        if self.unit in ("year", "wave", "period"):
            raise InputError(
                "season() cannot tell how many periods make a year here.",
                "Give the number, as in season(12).",
            )
        times = self._shown(index)
        if self.unit == "hour":
            return "hour", np.floor(times % 1 * 24 + 1e-4).astype(int) % 24
        if self.unit in ("day", "working_day"):
            return "weekday", _weekdays(times)
        months = np.round(12 * times).astype(int) % 12 if self.years else _months(times) % 12
        return ("quarter", months // 3) if self.unit == "quarter" else ("month", months)


def _months(days: Array) -> Array:
    return np.asarray(
        np.floor(days).astype(int).astype("datetime64[D]").astype("datetime64[M]").astype(int)
    )


def _weekdays(days: Array) -> Array:
    return np.asarray((np.floor(days).astype(int) + THURSDAY) % 7)


def read_calendar(column: Column, units: int = 1) -> Calendar:
    """From times with none missing, of so many units."""
    local = np.unique(column.local(column.values))
    even = _of_dates(column, local) if column.kind == "date" else _of_numbers(local)
    shared = units > 1 and 2 * len(column.values) >= units * len(local)
    if even:
        gaps = np.diff(np.unique(even.index_of(column)))
        # Where a panel skips more often than not, it was surveyed now and then.
        if not (shared and 2 * (gaps == 1).sum() < len(gaps)):
            return even
    years = column.kind != "date" and _are_years(local)
    waves = shared or (years and not (local % 1).any())
    uneven = Calendar("wave", "number", per_year=1 if years else None, listed=local, periodic=waves)
    if column.kind != "date":
        return uneven
    step = YEAR if np.ptp(local) >= 2 * YEAR else 1
    return replace(uneven, basis="days", step=step, per_year=YEAR / step)


def moment_text(column: Column, moment: float) -> str:
    """A date of a monthly series, or a year such as 1951.91666667, is named as its month."""
    if column.kind == "text" or (column.kind == "number" and not (column.values % 1).any()):
        return column.text_of(moment)
    calendar = read_calendar(column)
    if calendar.unit in ("month", "quarter", "year") or calendar.years:
        return calendar.text(int(calendar.index_of(column.holding(np.array(moment)))))
    return column.text_of(moment) if column.kind == "date" else f"{moment:.6g}"


def _step(distinct: Array, tolerance: float = 1e-6, step: float | None = None) -> float | None:
    """The shortest gap, if every value is a whole number of them from the first."""
    gaps = np.diff(distinct)
    if not len(gaps):
        return 1.0
    # Fractions of a year are often rounded, so the step is taken from many of them.
    step = step or float(gaps[gaps < gaps.min() * (1.2 if tolerance > 1e-6 else 1 + 1e-9)].mean())
    counts = (distinct - distinct[0]) / step
    index = np.round(counts)
    regular = np.abs(counts - index).max() <= tolerance and index[-1] < 20 * len(distinct)
    return step if regular and np.diff(index).all() else None


def _are_years(distinct: Array) -> bool:
    return bool(1500 <= distinct[0] <= distinct[-1] <= 2200)


def _of_numbers(distinct: Array) -> Calendar | None:
    if (step := _step(distinct, 0.15 if (distinct % 1).any() else 1e-6)) is None:
        return None
    origin = float(distinct[0])
    if not _are_years(distinct):
        return Calendar("period", "number", origin, step)
    counts: dict[Unit, int] = {"year": 1, "quarter": 4, "month": 12}
    for unit, count in counts.items():
        if math.isclose(step * count, 1, rel_tol=0.02):
            return Calendar(unit, "number", origin, 1 / count, count, years=True)
    return Calendar("period", "number", origin, step, 1 / step)


def _of_dates(column: Column, local: Array) -> Calendar | None:
    gaps = np.diff(local)
    if not len(gaps):
        return Calendar("day", "days", float(local[0]), per_year=YEAR)
    if gaps.min() < 1 - 1e-6:
        instants = np.unique(column.values)
        if (step := _step(instants, 1e-3)) is None:
            return None
        unit: Unit = "hour" if math.isclose(step, HOUR, rel_tol=1e-3) else "period"
        return Calendar(unit, "days", float(instants[0]), step, clock=column.clock)
    # The last working days of two months may be as few as 25 days apart.
    four_weekly = (gaps % 28 == 0).all() and len(gaps) > 1
    months = _months(local)
    if gaps.min() >= 25 and not four_weekly and np.diff(months).all() and (step := _step(months)):
        names: dict[float, Unit] = {1: "month", 3: "quarter", 12: "year"}
        return Calendar(names.get(step, "period"), "months", months[0], step, 12 / step)
    if working := _working_days(local):
        return working
    # A week's date may be moved a day or two by a holiday.
    step = _step(local, 0.3, 7) if np.median(gaps) == 7 else None
    if (step := step or _step(local, 1e-3)) is None:
        return None
    days: dict[float, Unit] = {1: "day", 7: "week"}
    return Calendar(days.get(round(step, 4), "period"), "days", float(local[0]), step, YEAR / step)


def _working_days(days: Array) -> Calendar | None:
    """Where some weekdays are all but absent, a day that no row has is a holiday."""
    counts = np.bincount(_weekdays(days), minlength=7)
    usual = 4 * counts > counts.max()
    if (days % 1).any() or np.ptp(days) <= 14 or not 2 <= usual.sum() <= 6:
        return None
    if np.ptp(days) > 20 * len(days):
        return None
    span = np.arange(days[0], days[-1] + 1)
    absent = np.setdiff1d(span[usual[_weekdays(span)]], days)
    if len(absent) > len(days) or (not usual[_weekdays(days)].mean() > 0.95):
        return None
    closure = np.searchsorted(days, absent)
    holiday = np.bincount(closure, minlength=1)[closure] <= LONGEST_HOLIDAY
    holiday &= holiday.sum() <= MOST_HOLIDAYS * len(days)
    listed = np.union1d(days, absent[~holiday])
    per_year = YEAR * usual.sum() / 7 * len(listed) / (len(listed) + holiday.sum())
    return Calendar(
        "working_day",
        "days",
        per_year=float(per_year),
        listed=listed,
        weekdays=tuple(usual.tolist()),
        holidays=tuple(absent[holiday].tolist()),
    )


def across_clock_changes(column: Column, series: Array) -> Column:
    """Times with no zone, as instants, where they skip or repeat the hour that clocks change in.

    Of an hour that a series has twice, the first rows in the file are the earlier.
    """
    times = column.values
    if column.kind != "date" or column.clock or not np.nanmax(times % 1, initial=0):
        return column
    distinct = np.unique(times[~np.isnan(times)])
    gaps = np.diff(distinct)
    if not len(gaps) or (step := gaps.min()) > 1.001 * HOUR:
        return column

    def at_a_change(moments: Array) -> Array:
        """In the small hours of a Sunday, in spring or autumn."""
        seasons = np.isin(_months(moments) % 12 + 1, (3, 4, 9, 10, 11))
        return np.asarray(seasons & (_weekdays(moments) == 6) & (moments % 1 < 4 * HOUR))

    skipped = distinct[1:][np.isclose(gaps, step + HOUR) & at_a_change(distinct[1:])]
    rows = np.flatnonzero(at_a_change(np.nan_to_num(times)))
    rows = rows[np.lexsort((times[rows], series[rows]))]
    again = rows[1:][(np.diff(times[rows]) == 0) & (np.diff(series[rows]) == 0)]
    changes = [(float(moment), HOUR, again[:0]) for moment in skipped]
    for day in np.unique(np.floor(times[again])):
        repeats = again[np.floor(times[again]) == day]
        if np.ptp(times[repeats]) > 0.999 * HOUR:
            return column
        changes.append((float(times[repeats].min()), -HOUR, repeats))
    instants, offset, clock = times.copy(), 0.0, [(float(distinct[0]), 0.0)]
    for moment, move, repeats in sorted(changes, key=lambda change: change[0]):
        later = times >= moment + (0.999 * HOUR if len(repeats) else 0)
        later[repeats] = True
        instants[later] -= move
        offset += move
        clock.append((moment - offset - 1e-6, offset))
    if not changes:
        return column
    return replace(column, values=np.round(instants * 86_400) / 86_400, clock=tuple(clock))
