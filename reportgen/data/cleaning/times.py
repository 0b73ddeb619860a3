"""A column of dates, of times or of durations."""

from collections.abc import Callable
from datetime import timedelta

import numpy as np

from reportgen.config.specs import VariableSpec
from reportgen.data.cleaning import dates as calendar
from reportgen.data.cleaning.cells import TextCells
from reportgen.data.cleaning.durations import (
    DEFAULT_UNIT,
    has_two_parts,
    looks_like_duration,
    read_seconds,
)
from reportgen.data.cleaning.numbered_dates import declared_dates
from reportgen.data.cleaning.source import Source
from reportgen.errors import InputError
from reportgen.expressions.column import Array, Column
from reportgen.units import SECONDS_IN, seconds_in

SAMPLED_TEXTS = 50
CORRECT_IT = "Correct the cell, or list it under missing."


def _mostly(cells: TextCells, test: Callable[[str], bool]) -> bool:
    first = cells.distinct[:SAMPLED_TEXTS].to_pylist()
    if not (found := sum(map(test, first))):
        return False
    return bool(2 * found > len(first) - cells.markers[:SAMPLED_TEXTS].sum())


def holds_dates(cells: TextCells) -> bool:
    return _mostly(cells, calendar.looks_like_date)


def holds_durations(cells: TextCells) -> bool:
    return _mostly(cells, looks_like_duration)


def _first(cells: TextCells, test: Callable[[str], object]) -> tuple[int, str]:
    return cells.first(np.array([bool(test(text)) for text in cells.texts]))


def dates(source: Source, name: str, cells: TextCells) -> Column:
    stated = {"day-first": True, "month-first": False}.get(source.dataset.dates or "")
    day_first = calendar.day_comes_first(cells.texts) if stated is None else stated
    if day_first is None:
        row, text = _first(cells, calendar.YEAR_LAST.fullmatch)
        cause = f'In {name}, "{text}" could have the day or the month first.'
        raise source.error(row, cause, "Set dates: day-first or month-first on the dataset.")
    if calendar.could_be_days(cells.texts):
        row, text = _first(cells, calendar.SHORT_YEAR.fullmatch)
        cause = f'In {name}, "{text}" could be a month of some year, or a day with no year.'
        raise source.error(row, cause, "Write the years in full.")
    moments = calendar.read_moments(cells.texts, day_first)
    days = calendar.as_days(moments)
    source.unreadable(
        cells, np.isnan(days) & ~cells.markers, f"{name} is a column of dates", CORRECT_IT
    )
    if any(quarterly := [bool(calendar.QUARTER.fullmatch(text)) for text in cells.texts]):
        others = ~np.array(quarterly) & ~np.isnan(days)
        source.unreadable(cells, others, f"{name} holds quarters", "Keep to one kind of period.")
    zones = [moment.utcoffset() if moment else None for moment in moments]
    offsets = np.array([np.nan if zone is None else zone / timedelta(days=1) for zone in zones])
    zoned = ~np.isnan(offsets)
    if zoned.any() and (bare := ~zoned & ~np.isnan(days)).any():
        if cells.counts[bare].sum() > cells.counts[zoned].sum():
            odd, cause = zoned, f"The times in {name} have no zone"
        else:
            odd, cause = bare, f"The times in {name} have a zone"
        source.unreadable(cells, odd, cause, "Give every time its zone, or none.")
    return Column(
        cells.per_row(days),
        "date",
        period=calendar.period_of(cells.texts[:SAMPLED_TEXTS]),
        clock=calendar.clock_of(days[zoned], offsets[zoned]),
    )


def numbered(source: Source, name: str, values: Array) -> Column:
    column = declared_dates(name, values, source.dataset.dates)
    source.fault(
        np.isnan(column.values) > np.isnan(values),
        lambda row: f"{name} is marked as a date, but holds {values[row]:g}.",
        "Remove type: date for plain years.",
    )
    return column


def durations(source: Source, name: str, cells: TextCells, about: VariableSpec) -> Column:
    form = source.dataset.durations
    if form is None and any(map(has_two_parts, cells.texts)):
        # Beside 1:02:10, which a stopwatch shows past the hour, 59:30 is minutes and seconds.
        short = [int(t.lstrip("-").partition(":")[0]) for t in cells.texts if has_two_parts(t)]
        if max(short) > 59 or not any(text.count(":") == 2 for text in cells.texts):
            row, text = _first(cells, has_two_parts)
            raise source.error(
                row,
                f'In {name}, the duration "{text}" could be hours and minutes, or minutes and '
                "seconds.",
                'Set durations: "h:mm" or "m:ss" on the dataset. If the column is a category, '
                f"set variables: {{{name}: {{type: category}}}}.",
            )
    seconds = np.array([read_seconds(text, form == "h:mm") for text in cells.texts])
    source.unreadable(
        cells, np.isnan(seconds) & ~cells.markers, f"{name} is a column of durations", CORRECT_IT
    )
    return from_seconds(name, cells.per_row(seconds), about)


def from_seconds(name: str, seconds: Array, about: VariableSpec) -> Column:
    unit = about.unit or DEFAULT_UNIT
    if (length := seconds_in(unit)) is None:
        cause = f'{name} holds durations, which cannot be stated in "{unit}".'
        raise InputError(cause, f"Give it one of the units {', '.join(SECONDS_IN)}.")
    return Column(seconds / length, unit=unit)
