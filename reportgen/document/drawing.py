"""A chart laid out on the page, for the templates in charts/ to draw."""

from dataclasses import dataclass, field

import numpy as np

from reportgen.document import geometry
from reportgen.document.blocks import Chart, Intervals, Profile, Scatter, Trend
from reportgen.document.geometry import CHARACTER_WIDTH, Axis, Tick, shortened

WIDTH, HEIGHT = 330, 215
NARROW, WIDE = 215, 660
ROW_HEIGHT = 22
MOST_ROWS = 30


@dataclass(frozen=True)
class Series:
    """One line with its band, or for a category its points with their intervals."""

    line: str = ""
    band: str = ""
    bars: str = ""
    marks: str = ""
    label: str = ""
    label_y: float = 0.0


@dataclass(frozen=True)
class Plot:
    left: float
    right: float
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    dots: str = ""
    crowded: bool = False
    guide: str = ""
    series: list[Series] = field(default_factory=list)
    width: float = WIDTH
    height: float = HEIGHT
    top: float = 8
    bottom: float = HEIGHT - 38


@dataclass(frozen=True)
class Row:
    label: str
    y: float
    at: float | None
    low: float | None
    high: float | None
    text: str


@dataclass(frozen=True)
class Rows:
    """One labelled value to a row, with or without an interval."""

    left: float
    right: float
    zero: float | None
    x_ticks: list[Tick]
    rows: list[Row]
    hidden: int
    width: float
    height: float
    bottom: float
    bars: bool


def laid_out(chart: Chart) -> Plot | Rows | None:
    """None where its labels cannot be made to fit."""
    if isinstance(chart, Intervals):
        return _intervals(chart)
    if isinstance(chart, Scatter):
        return _scatter(chart)
    return _trend(chart) if isinstance(chart, Trend) else _profile(chart)


def _intervals(chart: Intervals) -> Rows:
    shown, width = chart.rows[:MOST_ROWS], WIDE if chart.wide else WIDTH
    labels = [shortened(row.label, 36 if chart.wide else 24) for row in shown]
    texts = [str(row.value) for row in shown]
    # In GBK an East Asian character takes two bytes, as it takes two widths.
    left = 10 + CHARACTER_WIDTH * max(len(label.encode("gbk", "replace")) for label in labels)
    right = width - 20 - CHARACTER_WIDTH * max(map(len, texts))
    figures = [(row.value.value, row.low, row.high) for row in shown]
    values = [chart.scale * value for own in figures for value in own if value is not None]
    axis = Axis([0.0, *values] if chart.from_zero else values, 6 if chart.wide else 3.5)
    if all(isinstance(row.value.value, int) for row in shown):
        axis.marks = [mark for mark in axis.marks if not mark[0] % 1]
    axis.spanning(left, right)

    def at(value: float | None) -> float | None:
        return None if value is None else axis.at(chart.scale * value)

    rows = [
        Row(labels[index], 14 + ROW_HEIGHT * index, at(value), at(low), at(high), texts[index])
        for index, (value, low, high) in enumerate(figures)
    ]
    bottom = 6 + ROW_HEIGHT * len(rows)
    return Rows(
        left,
        right,
        axis.at(0) if chart.from_zero else None,
        axis.ticks,
        rows,
        len(chart.rows) - len(rows),
        width,
        bottom + 38,
        bottom,
        chart.bars,
    )


def _frame(x: Axis, y: Axis, room_right: float = 0, width: float = WIDTH) -> tuple[float, float]:
    left, right = 24 + y.label_width, width - 12 - room_right
    x.spanning(left, right)
    y.spanning(HEIGHT - 38, 8)
    return left, right


def _scatter(chart: Scatter) -> Plot:
    """One of three in a row."""
    x, y, diagonal = chart.x, chart.y, chart.diagonal
    across, up = Axis([x], 3), Axis([y, x if diagonal else 0.0])
    frame = _frame(across, up, width=NARROW)
    ends = np.array([x.min(), x.max()] if diagonal else [across.low, across.high])
    guide = geometry.line_path(across(ends), up(ends * diagonal))
    return Plot(
        *frame,
        across.ticks,
        up.ticks,
        geometry.dots_path(across(x), up(y)),
        len(x) > 200,
        guide,
        width=NARROW,
    )


def _trend(chart: Trend) -> Plot:
    x, y, low, high, names = (
        chart.band.x,
        chart.band.y,
        chart.band.low,
        chart.band.high,
        chart.names,
    )
    across, up = Axis([x], plain=True), Axis([low, high, 0.0])
    if names:
        ends = np.unique(np.linspace(0, len(x) - 1, 3).round().astype(int)).tolist()
        across.marks = [(float(x[index]), names[index]) for index in ends]
    frame = _frame(across, up, 20 if names else 0)
    guide = geometry.line_path(np.array(frame), up(np.zeros(2)))
    at = across(x)
    own = Series(
        geometry.line_path(at, up(y)),
        geometry.band_path(at, up(low), up(high)),
        marks=geometry.dots_path(at[-1:], up(y[-1:])),
    )
    return Plot(*frame, across.ticks, up.ticks, guide=guide, series=[own])


def _profile(chart: Profile) -> Plot | None:
    bands, levels, points = chart.bands, chart.levels, chart.points
    # A band that flares at the edge of the data is cut off, so that the line stays readable.
    body = np.concatenate([points.y, *(band.y for band in bands)])
    reach = np.inf if levels else 2 * np.ptp(body) or np.inf
    edges = np.concatenate([(band.low, band.high) for band in bands], axis=None)
    up = Axis([body, edges.clip(body.min() - reach, body.max() + reach)])
    across = Axis([-0.4, len(levels) - 0.6] if levels else [bands[0].x], plain=chart.calendar)
    frame = _frame(across, up, 64 if len(bands) > 1 else 0)
    if levels:
        room = (frame[1] - frame[0]) / len(levels) / CHARACTER_WIDTH
        if room < min(7, max(map(len, levels))):
            return None
        across.marks = [(index, shortened(label, room)) for index, label in enumerate(levels)]
    series, last_label = [], -np.inf
    for index, band in sorted(enumerate(bands), key=lambda own: -own[1].y[-1]):
        y, low, high = up(band.y), up(band.low), up(band.high)
        last_label = max(float(y[-1]), last_label + 12)
        if levels:
            x = across(np.arange(len(levels)) + 0.12 * (index - (len(bands) - 1) / 2))
            paths = ("", "", geometry.bars_path(x, low, high), geometry.dots_path(x, y))
        else:
            x = across(band.x)
            paths = (geometry.line_path(x, y), geometry.band_path(x, low, high), "", "")
        series.append(Series(*paths, shortened(band.label, 12), last_label))
    dots = geometry.dots_path(across(points.x), up(points.y))
    return Plot(*frame, across.ticks, up.ticks, dots, len(points.x) > 200, series=series)
