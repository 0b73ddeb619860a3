"""Dates that are stored as numbers: 20260131, 202601, 20261, 2026.01, and Excel's 46053."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reportgen.data.raw import spaced
from reportgen.errors import InputError
from reportgen.expressions.column import THURSDAY, Array, Column, Period
from reportgen.expressions.syntax import number_text

EXCEL_DAYS_TO_1970 = 25_569
FIRST_YEAR, LAST_YEAR = 1800, 2200
# So many distinct amounts do not all look like dates by chance.
BEYOND_CHANCE = 8
# For the last digits of a number that counts within a year: where they may start, and their most.
CYCLES = {
    10: (1, 1, 6),
    100: (1, 4, 53),
    1_000: (1, 4, 366),
    10_000: (FIRST_YEAR, LAST_YEAR, LAST_YEAR),
}
FISCAL = re.compile(
    r"(?P<prefix>FY ?)?(?P<first>[12]\d{3})(?:[-/–]?(?:19|20)??(?P<second>\d\d))?", re.I
)
TIME_WORD = re.compile(
    r"\b(year|yr|fy|quarter|qtr|month|mon|week|wk|day|weekday|season|date|dt|hour|time|period|wave|t|y+[mqwd]+)"
    r"s?\d*( (id|key|no|num|number|code|ending|starting|end|start))?$|^(year|date)"
)


def names_time(name: str) -> bool:
    return bool(TIME_WORD.search(spaced(name).lower()))


def _year_and_part(values: Array, digits: tuple[int, ...]) -> tuple[Array, Array]:
    """202601 and 2026.01 are 2026 and 1. Where there is no such year, both are NaN."""
    year, part = np.full((2, len(values)), np.nan)
    for count in digits:
        scaled = np.round(np.where(values < 10_000, values * 10**count, values), 6)
        years, parts = np.divmod(scaled, 10**count)
        fits = (years >= FIRST_YEAR) & (years <= LAST_YEAR) & (parts % 1 == 0) & np.isnan(year)
        year[fits], part[fits] = years[fits], parts[fits]
    return year, part


def _first_days(year: Array, month: Array) -> Array:
    valid = (month >= 1) & (month <= 12)
    months = np.where(valid, 12 * (year - 1970) + month - 1, 0).astype(int)
    return np.where(
        valid, months.astype("datetime64[M]").astype("datetime64[D]").astype(int), np.nan
    )


def _months(values: Array) -> Array:
    return _first_days(*_year_and_part(values, (2,)))


def _quarters(values: Array) -> Array:
    year, quarter = _year_and_part(values, (1, 2))
    return _first_days(year, 3 * quarter - 2)


def _weeks(values: Array) -> Array:
    """Each week's Monday, by ISO 8601. Other numberings may give a year a week more or less."""
    year, week = _year_and_part(values, (2,))
    week[(week > 53) | ((week == 0) & (values < 10_000))] = np.nan
    days, shift = np.full(len(values), np.nan), 0.0
    for number in np.unique(year[~np.isnan(week)]):
        fourth = _first_days(np.array([number, number + 1]), np.ones(2)) + 3
        start, end = fourth - (fourth + THURSDAY) % 7
        weeks = week[year == number]
        shift += 7 * (np.nanmin(weeks) == 0 and not np.isnan(days).all())
        days[year == number] = start + shift + 7 * (weeks - 1)
        if (last := np.nanmax(weeks)) >= 52:
            shift += start + 7 * last - end
    return days


def _days(values: Array) -> Array:
    """20260131, or with its hour 2026013109."""
    hourly = values >= 1e9
    date, hour = np.divmod(values, np.where(hourly, 100, 1))
    year, part = _year_and_part(np.where((date < 1e7) | (values % 1 > 0), np.nan, date), (4,))
    month, day = np.divmod(part, 100)
    start, end = _first_days(year, month), _first_days(year + (month == 12), month % 12 + 1)
    valid = (day >= 1) & (day <= end - start) & (hour <= 24)
    return np.where(valid, start + day - 1 + hour / 24, np.nan)


def _serial(values: Array) -> Array:
    """From 1927 on, so that a year is not taken for one."""
    days = np.round((values - EXCEL_DAYS_TO_1970) * 86_400) / 86_400
    return np.where((values >= 10_000) & (values < 100_000), days, np.nan)


@dataclass(frozen=True)
class Form:
    """`word` is what a column's name would hold, and `length` its period's usual days."""

    read: Callable[[Array], Array]
    word: str
    length: float
    period: Period = "day"


FORMS = {
    "year-month-day": Form(_days, "date|day", 1),
    "year-month": Form(_months, "mon|mth|ym", 365.25 / 12, "month"),
    "year-quarter": Form(_quarters, "quarter|qtr|yq", 365.25 / 4, "quarter"),
    "year-week": Form(_weeks, "week|wk|yw", 7),
    "excel": Form(_serial, "date|day", 1),
}


class Ambiguous(InputError):
    """Numbers that are dates in more than one form."""


def as_dates(column: Column, form: str) -> Column:
    """A value that is no date in this form is missing."""
    distinct, index = np.unique(
        np.nan_to_num(column.values, posinf=0, neginf=0), return_inverse=True
    )
    days = FORMS[form].read(distinct)[index]
    return Column(days, "date", label=column.label, period=FORMS[form].period)


def form_of(name: str, values: Array, stated: str | None, is_time: bool) -> str | None:
    """How the numbers spell dates, if they do. One that is not known to be a time needs proof."""
    sample = values[:: 1 + len(values) // 1_000]
    sample = sample[np.isfinite(sample)]
    if not any(np.isfinite(form.read(sample)).all() for form in FORMS.values()):
        return None
    distinct = np.unique(values[np.isfinite(values)])
    readings = {key: form.read(distinct) for key, form in FORMS.items()}
    readings = {key: days for key, days in readings.items() if not np.isnan(days).any()}
    if stated in readings or len(distinct) < 2:
        return stated if stated in readings else None
    named = names_time(name)
    if "excel" in readings and not (is_time and _are_serials(distinct, named)):
        del readings["excel"]
    spans = {key: _span(FORMS[key], days, distinct[0] < 10_000) for key, days in readings.items()}
    if not is_time:
        # Few amounts look like days at all, but months and quarters must also follow on.
        proven = named or len(distinct) >= BEYOND_CHANCE
        dense = {key for key in spans if spans[key] < 2 * len(distinct) or key == "year-month-day"}
        spans = {key: spans[key] for key in spans if proven and key in dense}
    spans = {key: span for key, span in spans.items() if span < np.inf}
    by_name = [key for key in spans if re.search(FORMS[key].word, name.lower())]
    # Years that all stop at their 13th period, or their second, are not made of weeks or quarters.
    likely = by_name or [key for key in spans if not _stops_short(FORMS[key], readings[key])]
    likely = [key for key in likely if spans[key] == min(map(spans.__getitem__, likely))]
    if len(likely) > 1 and not set(likely) & {"excel"}:
        periods = [f"{key.removeprefix('year-')}s" for key in likely]
        raise Ambiguous(
            f"{name} runs from {number_text(distinct[0])} to {number_text(distinct[-1])}, which "
            f"could be {' or '.join(periods)}.",
            f"Set dates: {' or '.join(likely)} on the dataset.",
        )
    return next(iter(likely), None)


def _span(form: Form, days: Array, fractions: bool) -> float:
    """How many periods the dates span, counted in their shortest gap; infinity if they are none."""
    gaps = np.diff(days) if form.length == 1 else np.round(np.diff(days) / form.length)
    # 1990.25 and 1990.5 are fractions of a year, and not its 25th and 50th weeks.
    if gaps.min() <= 0 or (fractions and np.median(gaps) != 1):
        return np.inf
    return float(gaps.sum() / gaps.min())


def _stops_short(form: Form, days: Array) -> bool:
    gaps = np.round(np.diff(days) / form.length)
    long = gaps[gaps > 1]
    return bool(
        form.length > 1 and 1 < len(long) <= (gaps == 1).sum() and np.ptp(long) <= 1 < long[0] - 1
    )


def refuse_unread_periods(name: str, values: Array) -> None:
    """Numbers that count up and then jump, as 1812 does to 1901, are no count of periods."""
    distinct = np.unique(values[np.isfinite(values)])
    if (distinct % 1).any():
        return
    gaps = np.diff(distinct)
    for base, (lowest_start, highest_start, highest) in CYCLES.items():
        high, low = np.divmod(distinct, base)
        turns = np.diff(high) > 0
        if turns.sum() < (2 if base == 10 else 1) or turns.all() or np.median(gaps[~turns]) > 1:
            continue
        starts = low[1:][turns]
        if lowest_start <= starts.min() <= starts.max() <= highest_start and low.max() <= highest:
            before, after = map(number_text, distinct[np.argmax(turns) :][:2])
            raise InputError(
                f"{name} jumps from {before} to {after}, so it seems to join a year and a period "
                "in a way that is not certain.",
                "Write the times as dates, such as 2019-01, or count the periods from 1. For plain "
                f"numbers, give {name} type: number under variables.",
            )


def fiscal_years(column: Column) -> Column | None:
    """The first of its two years, if each value is like 2019-20, 201920 or FY2019."""
    distinct = np.unique(column.values[np.isfinite(column.values)])
    if len(distinct) < 3 or not FISCAL.fullmatch(column.text_of(distinct[0])):
        return None
    years = []
    for found in (FISCAL.fullmatch(column.text_of(value)) for value in distinct):
        if not found or not (found["second"] or found["prefix"]):
            return None
        if found["second"] and (int(found["first"]) + 1 - int(found["second"])) % 100:
            return None
        years.append(float(found["first"]))
    return Column(np.append(years, np.nan)[np.searchsorted(distinct, column.values)])


def _are_serials(distinct: Array, named: bool) -> bool:
    """From 1968 to 2064, under a date's name or with gaps of weekends, weeks or months."""
    gaps = np.diff(distinct)
    dated = np.isin(gaps, (3, 7, 28, 29, 30, 31, 90, 91, 92, 365, 366)).mean() > 0.1
    return bool(25_000 <= distinct[0] <= distinct[-1] <= 60_000 and (named or dated))


def declared_dates(name: str, values: Array, stated: str | None) -> Column:
    """For a column that the config calls a date. A value that is none is missing."""
    try:
        form = form_of(name, values, stated, True)
    except Ambiguous:
        form = None
    if form:
        return as_dates(Column(values), form)
    # Each value is then read by itself. Plain years would pass for the first month of each.
    column = Column(np.where(values < 10_000, np.nan, values))
    days, months, serials = (
        as_dates(column, key) for key in ("year-month-day", "year-month", "excel")
    )
    found = np.fmin.reduce([days.values, months.values, serials.values])
    return (days if np.isnan(months.values).all() else months).holding(found)
