"""A chart laid out on the page, for templates/charts/chart.html to draw. No label is ever cut."""

import math
from dataclasses import dataclass, field

import numpy as np

from reportgen.document import geometry
from reportgen.document.blocks import Figure, Intervals, Mark, Profile, Scatter, Trend
from reportgen.document.fonts import BOLD, Ruler
from reportgen.document.geometry import Axis, Marks
from reportgen.expressions.column import Array

NARROW, HALF, WIDE = 205, 310, 640
FONT_SIZE, LINE = 11, 13
PLOT_HEIGHT, ROW_PADDING = 130, 7
# The share of a chart's width that the names of its rows may take.
LABEL_SHARE = 0.4
MOST_ROWS = 30


@dataclass(frozen=True)
class Text:
    x: float
    y: float
    text: str
    anchor: str = "start"
    strong: bool = False


@dataclass(frozen=True)
class Shape:
    """`colour` is a series' number, or None for grey. Only a band is filled."""

    role: str
    path: str
    colour: int | None = None


@dataclass
class Drawing:
    width: float
    ruler: Ruler
    height: float = 0
    shapes: list[Shape] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)

    def draw(self, role: str, path: str, colour: int | None = None) -> None:
        if path:
            self.shapes.append(Shape(role, path, colour))

    def write(
        self, x: float, y: float, text: str, anchor: str = "start", strong: bool = False
    ) -> None:
        if anchor == "middle":
            half = self.ruler(text) / 2
            x = min(max(x, half), self.width - half)
        self.texts.append(Text(round(x, 1), round(y + 3.5, 1), text, anchor, strong))

    def paragraph(self, text: str, x: float = 0, anchor: str = "start") -> None:
        """Below all that is drawn so far."""
        room = self.width - (x if anchor == "start" else 0)
        for line in self.ruler.wrapped(text, room) if text else ():
            self.write(x, self.height + LINE / 2, line, anchor)
            self.height += LINE

    def x_axis(self, axis: Axis, title: str) -> None:
        for tick in axis.ticks:
            self.write(tick.at, self.height + 10, tick.text, "middle")
        self.height += 19
        self.paragraph(title, (axis.start + axis.end) / 2, "middle")
        self.height += 2


def width_of(figure: Figure) -> int:
    if isinstance(figure.chart, Scatter):
        return NARROW
    return WIDE if getattr(figure.chart, "wide", False) else HALF


def laid_out(figure: Figure, width: float, stretch: float = 1) -> Drawing:
    """`stretch` is how much wider the theme's font may be than the one that is measured."""
    drawing, chart = Drawing(width, Ruler(FONT_SIZE * stretch)), figure.chart
    if isinstance(chart, Intervals):
        _intervals(drawing, chart, figure.x_title)
    elif isinstance(chart, Scatter):
        _scatter(drawing, chart, figure)
    elif isinstance(chart, Trend):
        _trend(drawing, chart, figure)
    else:
        _profile(drawing, chart, figure)
    return drawing


def _intervals(drawing: Drawing, chart: Intervals, title: str) -> None:
    rows, ruler = chart.rows[:MOST_ROWS], Ruler(drawing.ruler.size * BOLD)
    labels = [ruler.wrapped(row.label, LABEL_SHARE * drawing.width) for row in rows]
    texts = [f"{row.value} {row.note}".strip() for row in rows]
    left = 10 + max(ruler(line) for lines in labels for line in lines)
    right = drawing.width - 12 - max(map(ruler, texts))

    def scaled(value: float | None) -> float | None:
        if value is not None and chart.ratios:
            return math.log(min(max(value, 1e-12), 1e12))
        return None if value is None else chart.scale * value

    marks = {
        index: Mark(scaled(row.value.value) or 0.0, scaled(row.low), scaled(row.high), row.muted)
        for index, row in enumerate(rows)
        if row.value.value is not None
    }
    counts = all(isinstance(row.value.value, int) for row in rows)
    reach = geometry.reach_of(list(marks.values()), chart.from_zero)
    axis = Axis(reach or [0.0], "ratio" if chart.ratios else "number", chart.suffix, counts)
    axis.across(left, right, drawing.ruler)
    middles = []
    for row, lines, text in zip(rows, labels, texts, strict=True):
        top = drawing.height + ROW_PADDING / 2
        middles.append(top + LINE * len(lines) / 2)
        for number, line in enumerate(lines):
            drawing.write(0, top + LINE * (number + 0.5), line, strong=row.strong)
        drawing.write(drawing.width, middles[-1], text, "end", row.strong)
        drawing.height += LINE * len(lines) + ROW_PADDING
    drawing.draw("grid", "".join(f"M{tick.at} 0V{drawing.height}" for tick in axis.ticks))
    drawing.draw("rule", f"M{axis.at(0)} 0V{drawing.height}" if chart.from_zero else "")
    for colour in (None, 0):
        own = [(m, middles[index]) for index, m in marks.items() if m.muted == (colour is None)]
        if chart.bars:
            drawing.draw(
                "bar", "".join(f"M{axis.at(0)} {y}H{axis.at(m.value)}" for m, y in own), colour
            )
            continue
        drawing.draw("line", "".join(geometry.interval_path(axis, *pair) for pair in own), colour)
        drawing.draw("mark", "".join(f"M{axis.at(m.value)} {y}h.1" for m, y in own), colour)
    drawing.x_axis(axis, title)


def _frame(drawing: Drawing, x: Axis, y: Axis, figure: Figure, named: Marks | None = None) -> None:
    """The y axis has its title above it, where a long one has room and is the right way up."""
    drawing.paragraph(figure.y_title)
    top = drawing.height + 6
    drawing.height = top + PLOT_HEIGHT
    y.upright(drawing.height, top)
    left = 6 + max((drawing.ruler(tick.text) for tick in y.ticks), default=0)
    x.across(left, drawing.width - 6, drawing.ruler, named)
    for tick in y.ticks:
        drawing.write(left - 5, tick.at, tick.text, "end")
    drawing.draw("grid", "".join(f"M{left:g} {tick.at}H{x.end}" for tick in y.ticks))
    stubs = "".join(f"M{tick.at} {drawing.height}v3" for tick in x.ticks)
    drawing.draw("rule", f"M{left:g} {drawing.height}H{x.end}{stubs}")
    drawing.x_axis(x, figure.x_title)


def _dots(drawing: Drawing, x: Array, y: Array, colour: int | None) -> None:
    drawing.draw("crowd" if len(x) > 200 else "dots", geometry.dots_path(x, y), colour)


def _scatter(drawing: Drawing, chart: Scatter, figure: Figure) -> None:
    x, y, diagonal = chart.x, chart.y, chart.diagonal
    across, up = Axis([x]), Axis([y, x if diagonal else 0.0])
    _frame(drawing, across, up, figure)
    ends = np.array([x.min(), x.max()] if diagonal else [across.low, across.high])
    drawing.draw("guide", geometry.line_path(across(ends), up(ends * diagonal)))
    _dots(drawing, across(x), up(y), 0)


def _trend(drawing: Drawing, chart: Trend, figure: Figure) -> None:
    band = chart.band
    marks = map(Mark, band.y.tolist(), band.low.tolist(), band.high.tolist())
    across, up = Axis([band.x], chart.scale), Axis(geometry.reach_of(list(marks), True))
    _frame(drawing, across, up, figure, list(zip(band.x.tolist(), chart.names, strict=False)))
    at = across(band.x)
    drawing.draw("guide", f"M{across.start:g} {up.at(0)}H{across.end}")
    drawing.draw("band", geometry.band_path(at, up(band.low), up(band.high)), 0)
    drawing.draw("line", geometry.line_path(at, up(band.y)), 0)
    drawing.draw("mark", geometry.dots_path(at[-1:], up(band.y[-1:])), 0)


def _legend(drawing: Drawing, entries: list[tuple[str, int | None]]) -> None:
    x = 0.0
    for place, (label, colour) in enumerate(entries):
        needed = 30 + drawing.ruler(label)
        if place and x + needed <= drawing.width:
            drawing.height -= LINE
        else:
            x = 0
        drawing.draw("line", f"M{x:g} {drawing.height + LINE / 2}h14", colour)
        drawing.paragraph(label, x + 18)
        x += needed
    drawing.height += 3


def _profile(drawing: Drawing, chart: Profile, figure: Figure) -> None:
    bands, points = chart.bands, chart.points
    lines = np.concatenate([band.y for band in bands])
    # A band that flares at the edge of the data is cut off, so that the line stays readable.
    body = np.concatenate([points.y, lines, [0.0] * chart.whiskers])
    reach = np.ptp(body) * (geometry.OUTSIZED if chart.whiskers else 1) or np.inf
    edges = np.concatenate([end for band in bands for end in (band.low, band.high)])
    edges = edges.clip(body.min() - reach, body.max() + reach).clip(*chart.limits)
    across = Axis([*(band.x for band in bands), points.x], chart.scale, whole=chart.whiskers)
    up, coloured = Axis([body, edges]), list(zip(bands, chart.colours, strict=True))
    if len(entries := [(band.label, colour) for band, colour in coloured if band.label]) > 1:
        _legend(drawing, entries)
    _frame(drawing, across, up, figure, list(chart.names))
    _dots(drawing, across(points.x), up(points.y), None)
    drawing.draw("guide", f"M{across.start:g} {up.at(0)}H{across.end}" * chart.whiskers)
    for band, colour in coloured:
        x, low, high = across(band.x), up(band.low), up(band.high)
        if chart.whiskers:
            stems = (f"M{a:g} {b:g}V{c:g}" for a, b, c in zip(x, low, high, strict=True))
            drawing.draw("line", "".join(stems), colour)
            drawing.draw("mark", geometry.dots_path(x, up(band.y)), colour)
            continue
        drawing.draw(
            "band", geometry.band_path(x, low, high) if (low != high).any() else "", colour
        )
        drawing.draw("line", geometry.line_path(x, up(band.y)), colour)
